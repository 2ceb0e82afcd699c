//! The scenes that a command may have led to so far, each once, in a bounded amount of memory.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxBuildHasher;
use wilddie_rules::participant::Participant;
use wilddie_rules::scene::Scene;

/// Both those before a step and those after it count.
const MOST_BYTES: usize = 64 << 20;

/// Equal scenes are merged, so that the cost of repeats grows with their number and not exponentially.
#[derive(PartialEq, Eq)]
pub struct State(pub Scene);

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.world.now.hash(hasher);
        self.0
            .participants()
            .iter()
            .for_each(|participant| (&participant.condition, &participant.supplies).hash(hasher));
    }
}

pub struct States<'a> {
    /// The scenes share their sheets with this one, until the rules change them.
    start: &'a Scene,
    /// Each with its size.
    scenes: IndexMap<State, usize, FxBuildHasher>,
    world_bytes: usize,
    bytes: usize,
}

impl<'a> States<'a> {
    pub fn new(start: &'a Scene) -> States<'a> {
        States { start, scenes: IndexMap::default(), world_bytes: json_length(&start.world), bytes: 0 }
    }

    pub fn len(&self) -> usize {
        self.scenes.len()
    }

    pub fn scene(&self, place: usize) -> &Scene {
        &self.scenes.get_index(place).expect("a place is that of a scene that was added").0.0
    }

    pub fn place_of(&mut self, scene: Scene) -> usize {
        match self.scenes.entry(State(scene)) {
            Entry::Occupied(known) => known.index(),
            Entry::Vacant(new) => {
                let (place, size) = (new.index(), self.world_bytes + size_of_scene(&new.key().0, self.start));
                self.bytes += size;
                new.insert(size);
                place
            }
        }
    }

    /// `weights` goes by place. Those scenes that have none are dropped from both.
    pub fn drop_unreached(&mut self, weights: &mut Vec<f64>) {
        let mut in_turn = weights.iter();
        self.scenes.retain(|_, _| in_turn.next().is_some_and(|&weight| weight > 0.0));
        weights.retain(|&weight| weight > 0.0);
        self.bytes = self.scenes.values().sum();
    }

    /// From 0 up. Past 1, it is too large.
    pub fn fullness(&self) -> f64 {
        self.bytes as f64 / MOST_BYTES as f64
    }
}

/// An estimate. What a condition keeps in lists is taken to be as long as what it hashes, so a new field needs no code
/// here.
fn size_of_scene(scene: &Scene, start: &Scene) -> usize {
    let mut length = Length(0);
    for one in scene.participants() {
        one.condition.hash(&mut length);
        let is_shared = start.get(one.id).is_some_and(|first| Arc::ptr_eq(&first.sheet, &one.sheet));
        length.0 +=
            size_of::<Participant>() + if is_shared { 0 } else { 2 * size_of_val(&*one.sheet) + json_length(one) };
    }
    // A table has room to spare, and is copied as it grows.
    length.0 + 3 * size_of::<Scene>()
}

fn json_length(value: &impl serde::Serialize) -> usize {
    serde_json::to_vec(value).map_or(0, |json| json.len())
}

struct Length(usize);

impl Hasher for Length {
    fn write(&mut self, bytes: &[u8]) {
        self.0 += bytes.len();
    }

    fn finish(&self) -> u64 {
        self.0 as u64
    }
}
