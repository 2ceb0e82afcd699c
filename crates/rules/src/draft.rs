//! A scene that is being changed, and can be put back as it was.

use std::ops::{Deref, Index, IndexMut};
use std::sync::Arc;

use smallvec::SmallVec;

use crate::participant::{Id, Participant};
use crate::rounds::Round;
use crate::scene::{Note, Scene, World};

/// Past this many, it is quicker to keep everyone than to search those who are kept.
const MOST_KEPT_SINGLY: usize = 8;

/// It reads as the scene. Every way to change it keeps the old value first, while a [`Savepoint`] is open.
pub(crate) struct Draft<'a> {
    scene: &'a mut Scene,
    kept: SmallVec<[Kept; 2]>,
    /// Where in `kept` the innermost savepoint starts.
    since: Option<usize>,
    stops_at_a_test: bool,
}

/// Something as it was before its first change.
enum Kept {
    Round(Id, Round),
    One(Arc<Participant>),
    Everyone(Vec<Arc<Participant>>),
    World(Box<World>),
    Notes(usize),
}

/// A moment to go back to.
#[must_use]
pub(crate) struct Savepoint {
    start: usize,
    outer: Option<usize>,
}

impl<'a> Draft<'a> {
    pub fn new(scene: &'a mut Scene) -> Draft<'a> {
        Draft { scene, kept: SmallVec::new(), since: None, stops_at_a_test: false }
    }

    pub fn keep_only_until_tested(&mut self) {
        self.stops_at_a_test = true;
    }

    /// Dice are about to decide something.
    pub fn note_test(&mut self) {
        if self.stops_at_a_test {
            self.since = None;
            self.kept.clear();
        }
    }

    pub fn savepoint(&mut self) -> Savepoint {
        let start = self.kept.len();
        Savepoint { start, outer: self.since.replace(start) }
    }

    /// Lets the changes stand, unless an outer savepoint is gone back to.
    pub fn release(&mut self, savepoint: Savepoint) {
        self.since = savepoint.outer;
        if self.since.is_none() {
            self.kept.clear();
        }
    }

    pub fn go_back(&mut self, savepoint: Savepoint) {
        self.since = savepoint.outer;
        for kept in self.kept.drain(savepoint.start.min(self.kept.len())..).rev() {
            match kept {
                Kept::Round(id, round) => self.scene[id].condition.round = round,
                Kept::One(participant) => self.scene.put(participant),
                Kept::Everyone(participants) => *self.scene.participants_mut() = participants,
                Kept::World(world) => self.scene.world = *world,
                Kept::Notes(count) => self.scene.notes.truncate(count),
            }
        }
    }

    /// Whether a savepoint is open, and has not yet kept anything that passes the test.
    fn has_yet_to_keep(&self, is_it: impl Fn(&Kept) -> bool) -> bool {
        self.since.is_some_and(|since| !self.kept[since..].iter().any(is_it))
    }

    pub fn world_mut(&mut self) -> &mut World {
        if self.has_yet_to_keep(|kept| matches!(kept, Kept::World(_))) {
            self.kept.push(Kept::World(Box::new(self.scene.world.clone())));
        }
        &mut self.scene.world
    }

    pub fn participants_mut(&mut self) -> &mut Vec<Arc<Participant>> {
        if self.has_yet_to_keep(|kept| matches!(kept, Kept::Everyone(_))) {
            self.kept.push(Kept::Everyone(self.scene.participants_mut().clone()));
        }
        self.scene.participants_mut()
    }

    /// Most attacks change nothing else, and a simulation would be slowed by keeping the whole participant for each.
    pub fn round_mut(&mut self, id: Id) -> &mut Round {
        let round = &mut self.scene[id].condition.round;
        let is_kept = |since: usize| matches!(self.kept[since..], [.., Kept::Round(last, _)] if last == id);
        if self.since.is_some_and(|since| !is_kept(since)) {
            self.kept.push(Kept::Round(id, round.clone()));
        }
        round
    }

    #[inline(never)]
    fn keep(&mut self, id: Id) {
        let holds_it =
            |kept: &Kept| matches!(kept, Kept::Everyone(_)) || matches!(kept, Kept::One(one) if one.id == id);
        if self.has_yet_to_keep(holds_it) {
            let is_crowded = self.since.is_some_and(|since| self.kept.len() - since >= MOST_KEPT_SINGLY);
            match is_crowded {
                true => self.kept.push(Kept::Everyone(self.scene.participants_mut().clone())),
                false => self.kept.extend(self.scene.shared(id).cloned().map(Kept::One)),
            }
        }
    }

    pub fn add_note(&mut self, note: Note) {
        if self.has_yet_to_keep(|kept| matches!(kept, Kept::Notes(_))) {
            self.kept.push(Kept::Notes(self.scene.notes.len()));
        }
        self.scene.notes.push(note);
    }
}

impl Deref for Draft<'_> {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        self.scene
    }
}

impl Index<Id> for Draft<'_> {
    type Output = Participant;

    #[inline]
    fn index(&self, id: Id) -> &Participant {
        &self.scene[id]
    }
}

impl IndexMut<Id> for Draft<'_> {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut Participant {
        if self.since.is_some() {
            self.keep(id);
        }
        &mut self.scene[id]
    }
}
