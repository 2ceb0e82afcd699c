//! The scenes that a command may have led to so far, each once, in a bounded amount of memory.
//!
//! Equal scenes are merged, so that the cost of repeats grows with their number and not exponentially. Unequal ones
//! mostly differ in one participant, or only in the dodge that someone has rolled, so their parts are kept apart.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;
use wilddie_rules::participant::{Id, Participant};
use wilddie_rules::rounds::Round;
use wilddie_rules::scene::{Scene, World};

const MOST_BYTES: usize = 48 << 20;

#[derive(PartialEq, Eq)]
struct KeptWorld(World);

impl Hash for KeptWorld {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.0.now, self.0.spent).hash(hasher);
    }
}

/// Without what it has done this round.
#[derive(PartialEq, Eq)]
struct KeptParticipant(Participant);

impl Hash for KeptParticipant {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.0.id, &self.0.condition, &self.0.supplies).hash(hasher);
    }
}

/// The place of its world, and those of each participant and its round.
type Places = (u32, SmallVec<[(u32, u32); 2]>);

pub struct States<'a> {
    /// The scenes share their sheets with this one, until the rules change them.
    start: &'a Scene,
    worlds: IndexSet<KeptWorld, FxBuildHasher>,
    participants: IndexSet<KeptParticipant, FxBuildHasher>,
    rounds: IndexSet<Round, FxBuildHasher>,
    scenes: IndexSet<Places, FxBuildHasher>,
    /// Of the parts.
    bytes: usize,
}

/// The place of a part in its set. A new one adds its size, with what a table has to spare.
fn keep<T: Hash + Eq>(
    set: &mut IndexSet<T, FxBuildHasher>,
    part: T,
    bytes: &mut usize,
    size: impl Fn(&T) -> usize,
) -> u32 {
    let (place, is_new) = set.insert_full(part);
    *bytes += if is_new { 2 * size_of::<T>() + size(&set[place]) } else { 0 };
    place as u32
}

impl<'a> States<'a> {
    pub fn new(start: &'a Scene) -> States<'a> {
        let (worlds, participants, rounds, scenes) = Default::default();
        States { start, worlds, participants, rounds, scenes, bytes: 0 }
    }

    pub fn len(&self) -> usize {
        self.scenes.len()
    }

    pub fn scene(&self, place: usize) -> Scene {
        let (world, cast) = &self.scenes[place];
        let whole = |&(participant, round): &(u32, u32)| {
            let mut one = self.participants[participant as usize].0.clone();
            one.condition.round = self.rounds[round as usize].clone();
            one
        };
        Scene::new(self.worlds[*world as usize].0.clone(), Vec::new(), cast.iter().map(whole).collect())
    }

    pub fn place_of(&mut self, scene: Scene, without: &[Id]) -> usize {
        let ((world, cast), bytes) = (scene.into_parts(|who| !without.contains(&who)), &mut self.bytes);
        let world = keep(&mut self.worlds, KeptWorld(world), bytes, |world| json_length(&world.0));
        let places = |mut one: Participant| {
            let round = keep(&mut self.rounds, std::mem::take(&mut one.condition.round), bytes, |_| 0);
            (keep(&mut self.participants, KeptParticipant(one), bytes, |one| size_beyond(&one.0, self.start)), round)
        };
        self.scenes.insert_full((world, cast.map(places).collect())).0
    }

    /// `weights` goes by place. Those scenes that have none are dropped from both.
    pub fn drop_unreached(&mut self, weights: &mut Vec<f64>) {
        let mut in_turn = weights.iter();
        self.scenes.retain(|_| in_turn.next().is_some_and(|&weight| weight > 0.0));
        weights.retain(|&weight| weight > 0.0);
    }

    /// From 0 up. Past 1, it is too large. Each scene also has its weights and its moves, which are kept elsewhere.
    pub fn fullness(&self) -> f64 {
        let cast = self.scenes.last().map_or(0, |(_, cast)| size_of_val(&cast[..]));
        (self.bytes + self.scenes.len() * (5 * size_of::<Places>() + cast)) as f64 / MOST_BYTES as f64
    }
}

/// An estimate of what it keeps in lists and maps. That is taken to be as long as its JSON, so a new field needs no
/// code here.
fn size_beyond(one: &Participant, start: &Scene) -> usize {
    match start.get(one.id).is_some_and(|first| Arc::ptr_eq(&first.sheet, &one.sheet)) {
        true => json_length(&one.condition),
        false => json_length(one) + 2 * size_of_val(&*one.sheet),
    }
}

fn json_length(value: &impl serde::Serialize) -> usize {
    serde_json::to_vec(value).map_or(0, |json| json.len())
}
