//! The map as a simulation takes it: the range and cover between everyone, measured once at the start.

use rustc_hash::{FxHashMap, FxHashSet};
use wilddie_rules::combat::{Cover, Meters};
use wilddie_rules::entity::Entity;
use wilddie_rules::map::Bearing;
use wilddie_rules::movement::{Gait, Speed};
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use super::Tactics;
use super::stage::Fighter;
use super::tactics::Habits;

#[derive(Default)]
pub struct Field {
    bearings: FxHashMap<(Id, Id), Bearing>,
    /// Each who has only a melee weapon, with a foe to whom there is no way.
    cut_off: FxHashSet<(Id, Id)>,
    /// How far each of those has to go to their nearest foe.
    nearest: FxHashMap<Id, Meters>,
    /// For grenades: who is near each token with no wall between them, and how near.
    neighbours: FxHashMap<Id, Vec<(Id, Meters)>>,
}

impl Field {
    pub fn new(scene: &Scene, rules: &Ruleset, tactics: &Tactics) -> Field {
        let everyone: Vec<Entity> = scene.on_stage().map(|one| Entity::new(scene, rules, one)).collect();
        let mut field = Field::default();
        let grenades = everyone.iter().flat_map(|one| &one.sheet.weapons).filter(|weapon| !weapon.is_aimed());
        let widest_blast = grenades.map(|grenade| grenade.blast_reach(rules)).max().unwrap_or_default();
        // Ships in a dogfight do not stay where they are.
        for one in everyone.iter().filter(|one| one.token().is_some() && !one.is_in_space()) {
            if tactics.grenades.is_some() {
                let others = everyone.iter().filter(|other| {
                    other.id != one.id && other.sheet.kind().is_being() && other.conveyance().id == other.id
                });
                let near = |other: &Entity| {
                    Some((other.id, one.at()?.to(other.at()?)))
                        .filter(|&(_, meters)| meters <= widest_blast && one.has_line_of_fire(*other))
                };
                field.neighbours.insert(one.id, others.filter_map(near).collect());
            }
            for other in everyone.iter().filter(|other| other.casting.side != one.casting.side) {
                let Some(bearing) = one.bearing(*other, None) else { continue };
                field.bearings.insert((one.id, other.id), bearing);
                let is_after = other.stands() && tactics.habits(*one).closes_for.is_some();
                let Some(token) = other.token().filter(|_| is_after) else { continue };
                match one.meters_to_walk(token.at) {
                    None => _ = field.cut_off.insert((one.id, other.id)),
                    Some(way) => {
                        let meters = (way - rules.map.reach).max(Meters::ZERO);
                        field.nearest.entry(one.id).and_modify(|least| *least = meters.min(*least)).or_insert(meters);
                    }
                }
            }
        }
        field
    }

    /// `None` off the map.
    pub(super) fn neighbours(&self, who: Id) -> Option<&[(Id, Meters)]> {
        self.neighbours.get(&who).map(Vec::as_slice)
    }

    pub fn is_empty(&self) -> bool {
        self.bearings.is_empty()
    }

    /// Someone with only a melee weapon runs at high speed, until a move at cruising speed brings them to a foe.
    pub(super) fn habits(&self, tactics: &Tactics, entity: Entity) -> Habits {
        let habits = tactics.habits(entity);
        let Some(&gap) = self.nearest.get(&entity.id).filter(|_| tactics.range.is_none()) else { return habits };
        let [last, each] = [Speed::Cruising, Speed::High].map(|speed| f64::from(entity.distance_at(speed, Gait::Run)));
        let rounds = ((f64::from(gap) - last).max(0.0) / each.max(0.01)).ceil() as u32;
        Habits { closes_for: habits.closes_for.map(|_| rounds), ..habits }
    }

    pub(super) fn can_hit(&self, attacker: &Fighter, target: &Fighter, round: u32) -> bool {
        !self.cut_off.contains(&(attacker.id, target.id))
            && self.bearing(attacker, target, round).is_none_or(|bearing| bearing.cover != Cover::Full)
    }

    /// `None` once either has closed for melee, and so is no longer where the map had it.
    pub(super) fn bearing(&self, attacker: &Fighter, target: &Fighter, round: u32) -> Option<Bearing> {
        let has_closed = |one: &Fighter| {
            self.nearest.contains_key(&one.id) && one.habits.closes_for.is_some_and(|rounds| round > rounds)
        };
        let bearing = self.bearings.get(&(attacker.id, target.id)).copied();
        bearing.filter(|_| attacker.habits.closes_for.is_none() && !has_closed(target))
    }
}
