use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;
use wilddie_dice::Pool;
use wilddie_language::checks::effect_on;
use wilddie_language::phrases::scale_name;
use wilddie_language::refusal::unable;
use wilddie_language::rolls::part;
use wilddie_rules::combat::{Cover, ReactionKind};
use wilddie_rules::entity::Entity;
use wilddie_rules::force::power_key;
use wilddie_rules::harm::{Body, Dying, Status};
use wilddie_rules::healing::Method;
use wilddie_rules::movement::{Gait, Speed};
use wilddie_rules::participant::{Participant, Role};
use wilddie_rules::rounds::Departure;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::{Kind, Shields};
use wilddie_rules::starships::Unit;
use wilddie_rules::vehicles::Seat;

use super::defenses::{BodyPointsView, StaticView};
use super::glance::{Remark, short_of_a_wound, tags, why_down};
use super::timers::{TimerView, timers};
use super::{PointView, SheetView, SiteView, VehicleView, strings};

/// A participant as it stands now.
#[derive(Clone, Debug, Serialize, ToSchema)]
#[schema(as = BeingView)]
pub struct EntityView {
    /// It never changes, and is never used again.
    pub id: u32,
    pub name: String,
    /// `extra`, `important` or `pc`.
    #[schema(value_type = String)]
    pub role: Role,
    pub side: String,
    pub group: Option<String>,
    pub hidden: bool,
    /// The scene that it belongs to. The party has none.
    pub scene: Option<String>,
    pub on_stage: bool,

    /// Of a Mareen, its own; of a Shard-droid, its body's; of a building, its worst section's.
    #[schema(value_type = String)]
    pub status: Status,
    /// The part of it that is in the flesh, while a cyborg's parts share the blame.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub organic_status: Option<Status>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suit: Option<SuitView>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shard: Option<ShardView>,
    /// All that now lowers a skill roll.
    #[schema(value_type = String)]
    pub penalty: Pool,
    /// The reasons for it, for people to read.
    pub penalties: Vec<String>,
    pub conscious: bool,
    pub prone: bool,
    pub trapped: bool,
    pub can_act: bool,
    /// `fled` or `surrendered`.
    #[schema(value_type = Option<String>)]
    pub out: Option<Departure>,
    pub resting: bool,
    /// Mortally wounded, and for now not rolling against death.
    pub stable: bool,
    /// The treatments and repairs under way, such as `bacta`.
    #[schema(value_type = Vec<String>)]
    pub treatments: Vec<Method>,
    #[schema(value_type = String)]
    pub speed: Speed,
    #[schema(value_type = String)]
    pub top_speed: Speed,
    /// What it is in, or on.
    pub place: Option<PlaceView>,
    /// Where it is on the map of its scene. For a building or a part of one, the top left corner of its plan.
    pub at: Option<PointView>,
    /// On the map, in degrees clockwise from up.
    pub facing: Option<u16>,
    /// Who is in it, or on it.
    pub occupants: Vec<String>,
    /// Where the game counts them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body_points: Option<BodyPointsView>,
    /// Where defenses are static, before scale.
    #[serde(rename = "static", skip_serializing_if = "Option::is_none")]
    pub static_scores: Option<StaticView>,
    pub stuns: usize,
    pub ionizations: usize,
    /// Before armor.
    pub resistance: String,
    /// Of a droid or a suit that has them, as they now roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub personal_shields: Option<String>,
    pub strength_damage: String,
    /// In medium objects.
    pub carry: i32,
    #[schema(value_type = Option<String>)]
    pub cover: Option<Cover>,
    pub actions_declared: u32,
    pub actions_taken: u32,
    /// The totals that stand for this round.
    pub dodge: Option<i32>,
    pub parry: Option<i32>,
    pub effects: Vec<EffectView>,
    pub kept_up: Vec<String>,
    /// Each power that is in force, by its hyphenated name: its own, and those that others have put on it.
    pub raised: IndexMap<String, bool>,
    pub force_sensitive: bool,
    /// To the dark side.
    pub turned: bool,
    /// Since the last adventure ended.
    pub force_points_spent: u32,
    /// The shots left in each weapon that counts them.
    pub ammo: IndexMap<String, u32>,
    /// Whoever grapples it, or the ship whose tractor beam holds it.
    pub held_by: Option<String>,
    /// The soonest first.
    pub timers: Vec<TimerView>,
    #[serde(flatten)]
    pub sheet: SheetView,
    #[serde(flatten)]
    pub site: Option<SiteView>,

    /// Every status that it can have, from best to worst.
    #[serde(skip)]
    pub ladder: Vec<Status>,
    #[serde(skip)]
    plight: Plight,
    #[serde(skip)]
    pub dead: bool,
    /// It has something that care could mend.
    #[serde(skip)]
    pub casualty: bool,
    /// A treatment or a period of rest is running.
    #[serde(skip)]
    pub mending: bool,
    /// Why it cannot act, to follow its name.
    #[serde(skip)]
    pub cannot_act: Option<String>,
    #[serde(skip)]
    pub parries_bolts: bool,
    /// `run`, `swim` or `climb`.
    #[serde(skip)]
    pub gait: Gait,
    #[serde(skip)]
    pub uses_the_force: bool,
    /// It is still in the fight.
    #[serde(skip)]
    pub stands: bool,
    /// It has the turn, and has done all that it can with it.
    #[serde(skip)]
    pub has_finished_turn: bool,
    #[serde(skip)]
    pub could_run: bool,
    /// Itself, or aboard a ship that is.
    #[serde(skip)]
    pub is_in_hyperspace: bool,
    /// What its own moves and ranges are counted in.
    #[serde(skip)]
    pub unit: Unit,
    #[serde(skip)]
    pub(super) why_down: Option<&'static str>,
    #[serde(skip)]
    pub(super) short_of_a_wound: Option<&'static str>,
    /// Whatever else a GM should see at a glance.
    #[serde(skip)]
    pub tags: Vec<Remark>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PlaceView {
    pub name: String,
    /// `pilot`, `copilot`, `gunner`, `shields`, `sensors`, `navigator` or `passenger`.
    #[schema(value_type = String)]
    pub seat: Seat,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SuitView {
    /// Its function alone.
    #[schema(value_type = String)]
    pub status: Status,
    /// From 0 to 5.
    pub cosmetic: u8,
    pub worn: bool,
    pub running: bool,
    /// For the GM alone: the difficulty of each step of its building that left one.
    pub quirks: Vec<String>,
    #[serde(skip)]
    pub ladder: Vec<Status>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ShardView {
    #[schema(value_type = String)]
    pub status: Status,
    pub conscious: bool,
    pub installed: bool,
    #[serde(skip)]
    pub ladder: Vec<Status>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct EffectView {
    pub label: String,
    /// For people to read: `-1D on blaster`.
    pub modifier: String,
}

/// How someone is doing, at a glance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Plight {
    Fine,
    Hurt,
    Down,
    Dead,
}

impl Plight {
    pub(crate) fn of(entity: Entity) -> Plight {
        let (is_unharmed, suit) =
            (entity.overall_status() == entity.main_layer().body.unharmed(), entity.layer(Body::Machine));
        match entity.is_conscious() {
            _ if entity.is_dead() => Plight::Dead,
            false => Plight::Down,
            true if is_unharmed && !entity.is_hurt() && (!suit.is_suit() || suit.is_up()) => Plight::Fine,
            true => Plight::Hurt,
        }
    }
}

impl EntityView {
    pub fn plight(&self) -> Plight {
        self.plight
    }

    pub fn ship(&self) -> Option<&super::ShipView> {
        self.sheet.vehicle.as_ref()?.ship.as_ref()
    }

    pub(crate) fn new(scene: &Scene, rules: &Ruleset, participant: &Participant) -> EntityView {
        let entity = Entity::new(scene, rules, participant);
        let Participant { casting, condition, .. } = participant;
        let (living, machine, penalties) =
            (entity.layer(Body::Living), entity.layer(Body::Machine), entity.penalties());
        let all_stuns = || entity.layers().flat_map(|layer| &layer.harm().stuns);
        let suit = machine.is_suit().then(|| SuitView {
            status: machine.status(),
            cosmetic: condition.suit.cosmetic,
            worn: entity.is_inside(),
            running: machine.is_up(),
            quirks: strings(&condition.suit.quirks),
            ladder: machine.statuses().collect(),
        });
        let shard = (participant.sheet.kind() == Kind::ShardDroid).then(|| ShardView {
            status: living.status(),
            conscious: entity.is_aware(),
            installed: entity.is_inside(),
            ladder: living.statuses().collect(),
        });
        let mut sheet = SheetView::new(&participant.sheet, &participant.supplies, rules);
        sheet.armor.physical = entity.protection().physical.to_string();
        sheet.armor.energy = entity.protection().energy.to_string();
        sheet.armor.status = condition.armor.status;
        sheet.vehicle = VehicleView::new(entity);
        sheet.scale = scale_name(rules, entity.scale());

        let effects = condition.effects.iter();
        EntityView {
            id: participant.id.0,
            name: participant.name.to_string(),
            role: casting.role,
            side: casting.side.to_string(),
            group: casting.group.as_deref().map(str::to_owned),
            hidden: casting.hidden,
            scene: scene.scene_of(participant).map(ToString::to_string),
            on_stage: scene.is_on_stage(participant),
            status: entity.overall_status(),
            organic_status: (!condition.wounds.is_empty()).then(|| entity.organic_status()),
            suit,
            shard,
            penalty: penalties.sum(),
            penalties: penalties.iter().map(|one| part(one, &rules.game.words)).collect(),
            conscious: entity.is_conscious(),
            prone: condition.prone,
            trapped: condition.trapped.is_some(),
            site: participant.sheet.kind().is_site().then(|| SiteView::new(entity)),
            can_act: entity.can_act(),
            out: condition.departed,
            resting: condition.resting_since.is_some() || condition.care.recovery.is_some(),
            stable: matches!(condition.living.dying, Some(Dying::Stabilized { .. } | Dying::InCare { .. })),
            treatments: condition.care.treatments.iter().map(|treatment| treatment.method).collect(),
            speed: entity.speed(),
            top_speed: entity.top_speed(),
            place: condition
                .place
                .zip(entity.host())
                .map(|(place, host)| PlaceView { name: host.name.to_string(), seat: place.seat }),
            at: entity.at().map(Into::into),
            facing: entity.token().map(|token| token.facing),
            occupants: if entity.may_hold_others() {
                strings(entity.occupants().map(|one| one.name.clone()))
            } else {
                Vec::new()
            },
            stuns: all_stuns().filter(|stun| !stun.ion).count(),
            ionizations: all_stuns().filter(|stun| stun.ion).count(),
            resistance: entity.resistance().to_string(),
            personal_shields: (participant.sheet.kind().is_being() && participant.sheet.shields != Shields::NONE)
                .then(|| entity.shields().to_string()),
            strength_damage: entity.strength_damage().to_string(),
            carry: entity.carry(),
            cover: condition.shelter.cover,
            actions_declared: condition.round.declared,
            actions_taken: condition.round.taken,
            dodge: entity.standing(ReactionKind::Dodge).map(|dodge| dodge.total),
            parry: entity.standing(ReactionKind::Parry).map(|parry| parry.total),
            effects: effects
                .map(|one| EffectView { label: one.label.to_string(), modifier: effect_on(one.modifier, &one.on) })
                .collect(),
            kept_up: strings(entity.kept_up().map(|up| &up.name)),
            raised: condition
                .powers
                .iter()
                .filter(|up| up.starts.is_none())
                .map(|up| (power_key(&up.name), true))
                .collect(),
            force_sensitive: entity.is_force_sensitive(),
            turned: entity.is_turned(),
            force_points_spent: condition.adventure.force_points_spent,
            ammo: participant
                .sheet
                .weapons
                .iter()
                .filter_map(|one| Some((one.name.to_string(), entity.shots_left(one)?)))
                .collect(),
            held_by: entity.holder().or_else(|| entity.other(condition.held_by?)).map(|holder| holder.name.to_string()),
            timers: timers(entity),
            sheet,
            ladder: entity.main_layer().statuses().collect(),
            plight: Plight::of(entity),
            dead: entity.is_dead(),
            stands: entity.stands(),
            has_finished_turn: entity.has_turn() && entity.has_finished_turn(),
            could_run: entity.could_run(),
            is_in_hyperspace: entity.conveyance().is_in_hyperspace(),
            unit: entity.conveyance().unit(),
            why_down: why_down(entity),
            short_of_a_wound: short_of_a_wound(entity),
            body_points: entity.body_points().map(Into::into),
            static_scores: entity.static_scores().map(Into::into),
            casualty: entity.is_casualty(),
            mending: entity.rest_ends().is_some() || !condition.care.treatments.is_empty(),
            cannot_act: entity.why_cannot_act().map(|why| unable(&why, scene, rules)),
            parries_bolts: entity.can_parry_bolts(),
            gait: entity.gait(),
            uses_the_force: entity.has_use_for_powers(),
            tags: if entity.is_dead() && !participant.sheet.kind().is_site() { Vec::new() } else { tags(entity) },
        }
    }
}
