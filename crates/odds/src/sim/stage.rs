//! The scene made ready for trials: who fights on which side, in what order and how.

use wilddie_rules::entity::Entity;
use wilddie_rules::participant::{Id, Participant, Role};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::{Kind, Name};

use super::field::Field;
use super::tactics::Habits;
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
    /// Those whose fates are told.
    pub notable: Vec<Id>,
}

impl Stage {
    pub fn new(scene: &Scene, rules: &Ruleset, tactics: &Tactics) -> Result<Stage, Unplayable> {
        let (field, mut scene) = (Field::new(scene, rules, tactics), unshared(scene));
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
        Ok(Stage { scene, sides, fighters, field, notable })
    }

    pub fn fighter(&self, who: Id) -> Option<&Fighter> {
        self.fighters.iter().flatten().find(|fighter| fighter.id == who)
    }

    pub fn side_of(&self, who: Id) -> Option<usize> {
        self.sides.iter().position(|side| *side == self.scene[who].casting.side)
    }
}

/// Those on stage, sharing no memory with the original: threads that count references to the same names and sheets
/// slow each other down.
fn unshared(scene: &Scene) -> Scene {
    let kept = (&scene.world, scene.on_stage().collect::<Vec<_>>());
    let copy = serde_json::to_value(kept).and_then(serde_json::from_value);
    let (world, mut participants): (_, Vec<Participant>) = copy.expect("a scene reads back as it was written");
    // The map has been measured, and the trials go without it.
    participants.iter_mut().for_each(|one| one.condition.token = None);
    Scene::new(world, Vec::new(), participants)
}
