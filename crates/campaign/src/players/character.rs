//! A player's own character.

use wilddie_rules::internal::{Entity, Id, Ruleset, Scene};

use crate::speeds::speed_choices;
use crate::view::{ArmView, EntityView, SpeedChoice};

/// The GM's notes on the sheet are not part of it.
pub struct Character {
    pub name: String,
    pub ladder: Vec<String>,
    pub status: String,
    pub plight: &'static str,
    pub penalty: String,
    pub penalties: Vec<String>,
    pub tags: Vec<String>,
    pub timers: Vec<String>,
    pub cannot_act: Option<String>,
    pub prone: bool,
    pub actions: u32,
    pub force_points: u32,
    /// Each with its name.
    pub points: [(&'static str, u32); 4],
    pub attributes: Vec<(String, String)>,
    pub skills: Vec<(String, String)>,
    /// Those that roll their attribute.
    pub untrained: Vec<String>,
    /// Those that are aimed, with the guns of a vehicle whose controls they have.
    pub weapons: Vec<ArmView>,
    /// The vehicle that they pilot.
    pub dodges_with: Option<String>,
    /// Each line with its heading.
    pub belongings: Vec<(&'static str, String)>,
    /// Each with whether it is being kept up.
    pub powers: Vec<(String, bool)>,
    /// In a chase, for one who runs or steers in it.
    pub paces: Vec<Pace>,
}

/// A speed that could be chosen.
pub struct Pace {
    pub speed: String,
    pub meters: f64,
    /// `None` when no roll is needed.
    pub difficulty: Option<i32>,
    pub open: bool,
    pub current: bool,
}

fn paces(scene: &Scene, rules: &Ruleset, who: Id) -> Vec<Pace> {
    let mover = Entity::new(scene, rules, &scene[who]).conveyance();
    let steers = mover.id == who || mover.pilot().is_some_and(|pilot| pilot.id == who);
    if !(steers && scene.runners(rules).iter().any(|(runner, _)| runner.id == mover.id)) {
        return Vec::new();
    }
    let pace = |SpeedChoice { speed, meters, risk }| Pace {
        current: speed == mover.speed().to_string(),
        open: risk.is_ok(),
        difficulty: risk.ok().and_then(|risk| risk.difficulty),
        speed,
        meters,
    };
    speed_choices(scene, rules, &scene[who]).into_iter().map(pace).collect()
}

impl Character {
    pub(super) fn new(scene: &Scene, rules: &Ruleset, who: Id) -> Character {
        let entity = EntityView::new(scene, rules, &scene[who]);
        let sheet = &entity.sheet;
        let host = scene[who].condition.place.map(|place| EntityView::new(scene, rules, &scene[place.at]));
        let carried = sheet.weapons.iter().map(|weapon| ("Weapon", format!("{}: {}", weapon.name, weapon.summary)));
        let belongings = [("Move", sheet.movement.to_string()), ("Resistance", entity.resistance.clone())]
            .into_iter()
            .chain(sheet.armor.summary().map(|armor| ("Armor", armor)))
            .chain(carried)
            .chain(sheet.medpacs.map(|packs| ("Medpacs", format!("{} wound, {} stun", packs.wound, packs.stun))))
            .chain(sheet.cybernetics.iter().map(|part| ("Cybernetic", format!("{}: {}", part.name, part.summary()))))
            .chain(sheet.gear.iter().map(|item| ("Gear", item.clone())))
            .chain(sheet.injuries.iter().map(|injury| ("Injury", injury.clone())));
        // The GM may have defined powers that are an enemy's secret.
        let known = |name: &str| {
            rules.powers.contains_key(name) || sheet.powers.iter().any(|own| own.eq_ignore_ascii_case(name))
        };
        let powers =
            scene.powers(rules).map(|(name, _)| (name.to_string(), entity.kept_up.iter().any(|up| **up == **name)));
        let listed = |name: &String| sheet.attributes.contains_key(name) || sheet.skills.contains_key(name);
        Character {
            plight: entity.plight(),
            timers: entity.timers.iter().map(|timer| timer.summary()).collect(),
            actions: entity.actions_declared.max(entity.actions_taken).max(1),
            force_points: sheet.force_points,
            points: [
                ("Character Points", sheet.character_points),
                ("Force Points", sheet.force_points),
                ("Dark Side Points", sheet.dark_side_points),
                ("Credits", sheet.credits),
            ],
            attributes: sheet.attributes.clone().into_iter().collect(),
            skills: sheet.skills.clone().into_iter().collect(),
            untrained: rules.skills.names().map(ToString::to_string).filter(|name| !listed(name)).collect(),
            weapons: entity.arms(host.as_ref()),
            belongings: belongings.collect(),
            powers: powers.filter(|(name, up)| entity.uses_the_force && (*up || known(name))).collect(),
            paces: paces(scene, rules, who),
            name: entity.name,
            dodges_with: entity.dodges_with,
            ladder: entity.ladder,
            status: entity.status,
            penalty: entity.penalty,
            penalties: entity.penalties,
            tags: entity.tags,
            cannot_act: entity.cannot_act,
            prone: entity.prone,
        }
    }
}
