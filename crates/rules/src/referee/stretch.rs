//! Stretches of a rule in which many throws of the dice come to the same thing.
//!
//! Odds try each way through a stretch once, and afterwards run only one way for each ending. In play, a stretch is
//! simply run.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Referee;
use crate::chance::Chance;
use crate::event::Log;
use crate::participant::Id;
use crate::refusal::Halt;
use crate::scene::Scene;

pub(crate) fn fingerprint(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// `key` must cover all that decides which dice the work asks for, and what it makes of them. `ending` must tell
    /// apart any two ways that leave something different behind.
    pub fn stretch<T>(
        &mut self,
        key: impl FnOnce(&Scene) -> u64,
        mut work: impl FnMut(&mut Self) -> Result<T, Halt>,
        ending: impl Fn(&Scene, T) -> u64,
    ) -> Result<T, Halt> {
        let mut explores = self.chance.explores(|| key(&self.scene));
        while explores {
            let (savepoint, touched, spenders) = (self.scene.savepoint(), self.touched.len(), self.spenders.len());
            let ended = work(self).map(|answer| ending(&self.scene, answer));
            self.scene.go_back(savepoint);
            self.touched.truncate(touched);
            self.spenders.truncate(spenders);
            explores = self.chance.explores_further(ended?);
        }
        work(self)
    }

    /// For a stretch whose dice change nothing but its answer.
    pub fn reckon<T: Hash>(
        &mut self,
        key: impl Hash,
        work: impl FnMut(&mut Self) -> Result<T, Halt>,
    ) -> Result<T, Halt> {
        self.stretch(|_| fingerprint(key), work, |_, answer| fingerprint(answer))
    }

    /// Whether it makes any difference to the odds what becomes of this participant. In play it always does.
    pub fn follows(&self, who: Id) -> bool {
        self.chance.follows(who)
    }
}
