//! A player's own character.

use wilddie_language::games::{label, powers_title};
use wilddie_language::phrases::spoken;
use wilddie_language::sight::{Sight, UNSEEN};
use wilddie_odds::Budget;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::{Body, Status};
use wilddie_rules::participant::{Id, Participant};
use wilddie_rules::ruleset::ForceRules;
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Weapon;
use wilddie_rules::starships::Unit;
use wilddie_rules::vehicles::Seat;

use super::aim::grenades;
use super::menu::Menu;
use super::powers::OwnPower;
use crate::speeds::speed_choice;
use crate::store::{Habit, State};
use crate::view::{BodyPointsView, Bridge, ChoiceView, Control, EntityView, Plight, Remark, SpeedChoice};

const MOST_PATIENTS: usize = 20;
const MOST_TARGETS_TRIED: usize = 12;

/// The GM's notes on the sheet are not part of it.
pub struct Character {
    pub name: String,
    pub ladder: Vec<Status>,
    pub status: Status,
    pub headline: String,
    pub plight: Plight,
    pub penalty: String,
    pub penalties: Vec<String>,
    /// The most urgent first.
    pub remarks: Vec<Remark>,
    pub cannot_act: Option<String>,
    pub actions: u32,
    /// Each with its name.
    pub points: Vec<(String, u32)>,
    pub body_points: Option<BodyPointsView>,
    /// The most Fate Points or Hero Points that they could put on one roll.
    pub luck_on_a_roll: u32,
    pub powers_title: String,
    pub can_stun: bool,
    pub attributes: Vec<(String, String)>,
    pub skills: Vec<(String, String)>,
    /// Those that roll their attribute.
    pub untrained: Vec<String>,
    /// Those of the three lists above that cannot be rolled now, such as for want of dice.
    pub unrollable: Vec<String>,
    /// What they can do with no target.
    pub choices: Vec<ChoiceView>,
    /// Each way to attack, if there is an enemy: a weapon, a grenade, a ram or a parried bolt.
    pub attacks: Vec<ChoiceView>,
    /// For the nearest enemies, by name: the labels of the attacks that the rules would let through.
    pub open_attacks: Vec<(String, Vec<String>)>,
    pub habit: Habit,
    pub powers: Vec<OwnPower>,
    pub force_rules: ForceRules,
    pub has_dark_side: bool,
    pub has_dark_dice: bool,
    /// Those that the rules let them aim at.
    pub body_parts: Vec<&'static str>,
    /// Each friend who could use first aid, with the ways to give it.
    pub patients: Vec<(String, Vec<ChoiceView>)>,
    /// Each line with its heading.
    pub belongings: Vec<(&'static str, String)>,
    /// What they could hand to a friend.
    pub movables: Vec<String>,
    /// For one who walks, or who steers.
    pub paces: Vec<Pace>,
    /// What their next move would cross.
    pub terrain: String,
    pub is_in_chase: bool,
    /// The ship that they are aboard, if it is their side's, and their seat.
    pub ship: Option<(Bridge, Seat)>,
    /// A scan of one ship.
    pub focus: Option<ChoiceView>,
    /// They move by the map, and these are the grenades that they could throw at a point of it.
    pub on_map: Option<Vec<String>>,
}

/// A speed that could be chosen.
pub struct Pace {
    pub choice: ChoiceView,
    pub meters: f64,
    pub unit: Unit,
    /// `None` when no roll is needed.
    pub difficulty: Option<i32>,
    pub current: bool,
}

fn paces(who: Entity, choices: &[ChoiceView]) -> Vec<Pace> {
    let pace = |choice: &ChoiceView| {
        let Control::Move(speed) = choice.control else { return None };
        let SpeedChoice { meters, unit, risk, .. } = speed_choice(who, speed, Budget::GLANCE);
        let difficulty = risk.ok().and_then(|risk| risk.difficulty);
        Some(Pace { choice: choice.clone(), meters, unit, difficulty, current: speed == who.conveyance().speed() })
    };
    choices.iter().filter_map(pace).collect()
}

impl Character {
    /// `scene` is masked by `sight`.
    pub(super) fn new(state: &State, scene: &Scene, sight: &Sight, who: Id, habit: Habit) -> Character {
        let (rules, mut menu) = (&state.rules, Menu::new(state, who));
        let entity = EntityView::new(scene, rules, &scene[who]);
        let sheet = &entity.sheet;
        let carried = sheet.weapons.iter().map(|weapon| ("Weapon", format!("{}: {}", weapon.name, weapon.summary)));
        let belongings = [("Move", sheet.movement.to_string())]
            .into_iter()
            .chain(entity.combat_figures())
            .chain(sheet.armor.summary().map(|armor| ("Armor", armor)))
            .chain(carried)
            .chain(sheet.medpacs.map(|packs| ("Medpacs", format!("{} wound, {} stun", packs.wound, packs.stun))))
            .chain(sheet.cybernetics.iter().map(|part| ("Cybernetic", format!("{}: {}", part.name, part.summary()))))
            .chain(sheet.gear.iter().map(|item| ("Gear", sheet.with_bonus(item))))
            .chain(
                sheet.powers.iter().map(|power| (if rules.game.star_wars { "Power" } else { "Spell" }, power.clone())),
            )
            .chain(sheet.injuries.iter().map(|injury| ("Injury", injury.clone())));
        let seen = || scene.on_stage().filter(|one| sight.sees(one.id));
        let choices = menu.views(None, |_| true);
        let mut against = |target: Id, is_wanted: fn(&Control) -> bool| menu.views(Some(target), is_wanted);
        let own = Entity::new(scene, rules, &scene[who]);
        let enemies =
            seen().map(|one| Entity::new(scene, rules, one)).filter(|one| !sight.is_friend(one.id) && !one.is_dead());
        let mut enemies: Vec<Entity> = enemies.collect();
        // A building comes last, and its parts after it, or they would use up the few that are tried.
        enemies.sort_by_cached_key(|&one| {
            (
                one.sheet.kind().is_site(),
                one.sheet.part_of().is_some(),
                !own.has_line_of_fire(one),
                own.bearing(one, None).map(|way| way.meters),
            )
        });
        let enemy = enemies.first().copied();
        let is_attack = |control: &Control| {
            matches!(
                control,
                Control::Attack { .. }
                    | Control::Throw(_)
                    | Control::Ram
                    | Control::Deflect
                    | Control::Aim
                    | Control::Grapple
            )
        };
        // Nothing may be on offer against the nearest, such as a building that has partly fallen.
        let mut ways = enemies.iter().take(MOST_TARGETS_TRIED).map(|enemy| against(enemy.id, is_attack));
        let mut attacks = ways.find(|ways| !ways.is_empty());
        attacks
            .iter_mut()
            .for_each(|ways| ways.sort_by_key(|way| matches!(way.control, Control::Aim | Control::Grapple)));
        let open_against = |enemy: &Entity| {
            let open = against(enemy.id, is_attack).into_iter().filter(|way| way.barred.is_none());
            (enemy.name.to_string(), open.map(|way| way.label).collect())
        };
        let open_attacks = enemies.iter().take(MOST_TARGETS_TRIED).map(open_against).collect();
        let is_focus = |choice: &ChoiceView| choices.iter().all(|sweep| sweep.label != choice.label);
        let focus =
            enemy.and_then(|enemy| against(enemy.id, |control| *control == Control::Scan).into_iter().find(is_focus));
        let ship = own.starship().filter(|ship| sight.is_friend(ship.id) && !ship.is_dead());
        let needs_help =
            |one: &Participant| Entity::new(scene, rules, one).is_casualty() || one.condition.trapped.is_some();
        let hurt = seen().filter(|one| sight.is_friend(one.id) && needs_help(one));
        let patients = hurt
            .take(MOST_PATIENTS)
            .map(|one| (one.name.to_string(), against(one.id, |control| *control == Control::FirstAid)));
        let friends = seen()
            .map(|one| Entity::new(scene, rules, one))
            .filter(|one| one.id != who && sight.is_friend(one.id) && one.has(Body::Living) && !one.is_dead());
        let neediest = friends.max_by_key(|one| one.layer(Body::Living).status()).map(|one| one.id);
        let listed = |name: &String| sheet.attributes.contains_key(name) || sheet.skills.contains_key(name);
        let usable = rules.skills.names().filter(|name| own.find(name).is_ok());
        let untrained: Vec<String> = usable.map(ToString::to_string).filter(|name| !listed(name)).collect();
        let patients = patients.filter(|(_, aid)| !aid.is_empty()).collect();
        let unrollable = menu.unrollable(sheet.attributes.keys().chain(sheet.skills.keys()).chain(&untrained));
        Character {
            plight: entity.plight(),
            headline: entity.headline(),
            remarks: entity.remarks().into_iter().filter(|remark| !remark.text.contains(UNSEEN)).collect(),
            terrain: spoken(own.conveyance().terrain()),
            is_in_chase: own.position().is_some(),
            ship: ship.map(|ship| Bridge::new(ship).without(UNSEEN)).zip(own.condition.place.map(|place| place.seat)),
            focus,
            habit,
            powers: choices
                .iter()
                .filter_map(|choice| {
                    OwnPower::new(Entity::new(&state.scene, rules, &state.scene[who]), choice, neediest)
                })
                .collect(),
            force_rules: rules.force.clone(),
            body_parts: rules.combat.body_shots.keys().map(Into::into).collect(),
            has_dark_side: rules.game.star_wars,
            has_dark_dice: !own.dark_side_dice().is_zero(),
            on_map: Some(own)
                .filter(|one| one.token().is_some() && one.position().is_none())
                .map(|one| grenades(one).map(|(_, name)| name.to_owned()).collect()),
            actions: entity.actions_declared.max(entity.actions_taken).max(1),
            points: [
                Some(("Character Points", sheet.character_points)),
                Some(("Force Points", sheet.force_points)),
                rules.game.star_wars.then_some(("Dark Side Points", sheet.dark_side_points)),
                Some(("credits", sheet.credits)),
            ]
            .into_iter()
            .flatten()
            .map(|(what, tally)| (label(&rules.game.words, what), tally))
            .collect(),
            body_points: entity.body_points,
            luck_on_a_roll: sheet.force_points.min(rules.most_points_on_a_roll().into()),
            powers_title: powers_title(rules),
            can_stun: rules.game.star_wars || own.sheet.weapons.iter().any(Weapon::can_stun),
            attributes: sheet.attributes.clone().into_iter().collect(),
            skills: sheet.skills.clone().into_iter().collect(),
            untrained,
            unrollable,
            attacks: attacks.unwrap_or_default(),
            open_attacks,
            patients,
            belongings: belongings.collect(),
            movables: super::downtime::movables(&own.sheet).map(|(name, _)| name.to_string()).collect(),
            paces: paces(own, &choices),
            choices,
            name: entity.name,
            ladder: entity.ladder,
            status: entity.status,
            penalty: entity.penalty.signed(),
            penalties: entity.penalties,
            cannot_act: entity.cannot_act,
        }
    }
}
