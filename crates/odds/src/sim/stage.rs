//! The scene made ready for trials: who fights on which side, in what order and how.

use rustc_hash::FxHashMap;
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::event::Silence;
use wilddie_rules::participant::{Id, Participant, Role};
use wilddie_rules::referee::{Authority, apply};
use wilddie_rules::rounds::{FightStart, Initiative, RoundCommand};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::{Kind, Name};

use super::field::Field;
use super::sampler::Sampler;
use super::tactics::Habits;
use super::tricks::Tricks;
use super::{Tactics, Unplayable};

/// For a chase whose runners are all on one side.
const CHASE_SIDES: [&str; 2] = ["pursuers", "quarry"];

#[derive(Clone, Copy)]
pub struct Fighter {
    pub id: Id,
    /// Its place among the stage's sides.
    pub side: usize,
    pub habits: Habits,
    /// Its turn had already passed in the round that is under way.
    pub has_gone: bool,
}

pub struct Stage {
    pub scene: Scene,
    pub sides: Vec<Name>,
    /// For each side, in the order of their turns.
    pub fighters: Vec<Vec<Fighter>>,
    pub field: Field,
    pub(super) tricks: FxHashMap<Id, Tricks>,
    /// Those whose fates are told.
    pub notable: Vec<Id>,
    /// What settles who goes first, unless a fight that is under way has.
    pub opening: Option<Command>,
}

impl Stage {
    pub fn new(scene: &Scene, rules: &Ruleset, tactics: &Tactics) -> Result<Stage, Unplayable> {
        let (field, mut scene) = (Field::new(scene, rules, tactics), unshared(scene, rules));
        let standing = |scene: &Scene| {
            let mut sides = scene.sides();
            sides.retain(|side| {
                scene.on_stage().any(|one| one.casting.side == *side && Entity::new(scene, rules, one).stands())
            });
            sides
        };
        if scene.world.chase.is_some() && standing(&scene).len() < 2 {
            for id in scene.on_stage().map(|one| one.id).collect::<Vec<_>>() {
                let flees = Entity::new(&scene, rules, &scene[id]).conveyance().condition.motion.quarry;
                scene[id].casting.side = CHASE_SIDES[usize::from(flees)].into();
            }
        }
        let mut sides = standing(&scene);
        // With nobody to fight, they fire on the buildings.
        let besieged =
            |one: &Participant| one.sheet.kind() == Kind::Section && Entity::new(&scene, rules, one).stands();
        let walls = scene.on_stage().find(|one| sides.len() == 1 && besieged(one) && one.casting.side != sides[0]);
        let walls = walls.map(|section| section.casting.side.clone());
        sides.extend(walls.clone());
        if sides.len() < 2 {
            return Err(Unplayable::OneSide);
        }

        if tactics.first.as_ref().is_some_and(|first| !scene.sides().contains(first)) {
            return Err(Unplayable::FirstIsAbsent);
        }

        let turn = scene.world.fight.as_ref().filter(|_| tactics.first.is_none()).map(|fight| fight.turn.clone());
        let mut fighters = vec![Vec::new(); sides.len()];
        for own in scene.turn_order(rules) {
            let has_gone = turn.as_ref().is_some_and(|turn| turn.as_ref().is_none_or(|turn| own < *turn));
            for entity in own.who.iter().map(|&id| Entity::new(&scene, rules, &scene[id])) {
                let counts = !entity.sheet.kind().is_site() || (walls.is_some() && besieged(&entity));
                if let Some(side) = sides.iter().position(|side| counts && *side == entity.casting.side) {
                    fighters[side].push(Fighter {
                        id: entity.id,
                        side,
                        habits: field.habits(tactics, entity),
                        has_gone,
                    });
                }
            }
        }
        let is_notable =
            |one: &&Participant| one.casting.role != Role::Extra && !Entity::new(&scene, rules, one).is_dead();
        let notable = scene.on_stage().filter(is_notable).map(|one| one.id).collect();
        if let Some(chase) = &mut scene.world.chase {
            chase.until_caught |= chase.finish.is_none();
        }
        let everyone = scene.turn_order(rules).into_iter().flat_map(|turn| turn.who);
        if let Some(fight) = &mut scene.world.fight {
            if !fight.order.is_empty() {
                fight.order = everyone.collect();
            }
            (fight.unguided, fight.turn) = (true, None);
            let latecomers: Vec<Name> = sides.iter().filter(|side| !fight.sides.contains(side)).cloned().collect();
            fight.sides.extend(latecomers);
        }
        let mut tricks = FxHashMap::default();
        for &Fighter { id, .. } in fighters.iter().flatten().filter(|_| tactics.has_tricks()) {
            let own = Tricks::new(tactics, Entity::new(&scene, rules, &scene[id]));
            // Where nobody has counted them, there is one.
            if let Some(place) = own.grenade.filter(|&place| scene[id].supplies.weapons.get(place).is_none()) {
                scene[id].supplies.weapons.set(place, Some(1));
            }
            tricks.insert(id, own);
        }
        let opening = opening(&mut scene, rules, tactics);
        Ok(Stage { scene, sides, fighters, field, tricks, notable, opening })
    }

    pub fn fighter(&self, who: Id) -> Option<&Fighter> {
        self.fighters.iter().flatten().find(|fighter| fighter.id == who)
    }

    pub fn side_of(&self, who: Id) -> Option<usize> {
        self.sides.iter().position(|side| *side == self.scene[who].casting.side)
    }
}

/// All of starting a fight but the roll for initiative is the same in every trial, and so is done here.
fn opening(scene: &mut Scene, rules: &Ruleset, tactics: &Tactics) -> Option<Command> {
    let is_under_way = scene.world.fight.is_some();
    if !is_under_way {
        let initiative = Initiative { first: scene.sides().into_iter().next(), winner_last: false };
        let start = RoundCommand::StartFight(FightStart { initiative, surprised: None, unguided: true });
        // With no fight nobody has a turn, so a refusal leaves every trial undecided.
        apply(scene, rules, &start.into(), Authority::Rules, &mut Sampler::new(0), &mut Silence).ok();
    }
    let initiative = Initiative { first: tactics.first.clone(), winner_last: false };
    (!is_under_way || tactics.first.is_some()).then(|| RoundCommand::Initiative(initiative).into())
}

/// Those on stage, sharing no memory with the original: threads that count references to the same names and sheets
/// slow each other down.
fn unshared(scene: &Scene, rules: &Ruleset) -> Scene {
    let kept = (&scene.world, scene.on_stage().collect::<Vec<_>>());
    // Text is what campaigns are read from, so the standalone edition needs no second set of readers for this.
    let copy = serde_json::to_string(&kept).and_then(|text| serde_json::from_str(&text));
    let (world, mut participants): (_, Vec<Participant>) = copy.expect("a scene reads back as it was written");
    for one in &mut participants {
        // The map has been measured, and the trials go without it.
        one.condition.token = None;
        one.sheet = one.sheet.with_shortcuts(&rules.skills);
    }
    Scene::new(world, Vec::new(), participants)
}
