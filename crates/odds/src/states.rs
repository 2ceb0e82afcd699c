//! The scenes that a command may have led to so far, with their chances, in a bounded amount of memory.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::{BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::io;
use std::sync::Arc;

use wilddie_rules::participant::Participant;
use wilddie_rules::scene::Scene;

/// Two sets are held at once: those before a step, and those after it.
const MOST_BYTES: usize = 28 << 20;

/// Equal scenes are merged, so that the cost of repeats grows with their number and not exponentially.
#[derive(PartialEq, Eq)]
struct State(Scene);

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.participants().iter().for_each(|participant| participant.condition.hash(hasher));
    }
}

pub struct States<'a> {
    /// The scenes share their sheets with this one, until the rules change them.
    start: &'a Scene,
    /// With a fixed hasher, weights are summed in one order, and so to the same last digit every time.
    weights: HashMap<State, f64, BuildHasherDefault<DefaultHasher>>,
    bytes: usize,
}

impl<'a> States<'a> {
    pub fn new(start: &'a Scene) -> States<'a> {
        States { start, weights: HashMap::default(), bytes: 0 }
    }

    pub fn add(&mut self, scene: Scene, weight: f64) {
        match self.weights.entry(State(scene)) {
            Entry::Occupied(mut known) => *known.get_mut() += weight,
            Entry::Vacant(new) => {
                self.bytes += size_of_scene(&new.key().0, self.start);
                new.insert(weight);
            }
        }
    }

    pub fn is_too_large(&self) -> bool {
        self.bytes > MOST_BYTES
    }

    pub fn into_scenes(self) -> impl Iterator<Item = (Scene, f64)> + use<> {
        self.weights.into_iter().map(|(state, weight)| (state.0, weight))
    }
}

/// An estimate. What a scene keeps in lists and maps is taken to be as long as its JSON, so a new field needs no code
/// here.
fn size_of_scene(scene: &Scene, start: &Scene) -> usize {
    let mut length = Length(0);
    serde_json::to_writer(&mut length, &scene.world).ok();
    for one in scene.participants() {
        let is_shared = start.get(one.id).is_some_and(|first| Arc::ptr_eq(&first.sheet, &one.sheet));
        match is_shared {
            true => serde_json::to_writer(&mut length, &one.condition).ok(),
            false => serde_json::to_writer(&mut length, one).ok(),
        };
        length.0 += size_of::<Participant>() + if is_shared { 0 } else { 2 * size_of_val(&*one.sheet) };
    }
    // A hash table has room to spare, and is copied as it grows.
    length.0 + 3 * size_of::<Scene>()
}

struct Length(usize);

impl io::Write for Length {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
