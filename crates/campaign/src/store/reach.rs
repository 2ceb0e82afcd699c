//! Which entries of the journal still stand, and how far back second thoughts can go.

use wilddie_rules::scene::Scene;

use super::Entry;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// A later entry ran its command again.
    Replaced,
    /// It can be run again, with all that came after it.
    InReach,
    Past,
}

/// It is shown the entries one by one, the latest first. In a fight or a chase it reaches back to the command that
/// began the round, and otherwise to the last one. It never passes what cannot be run again, such as an import.
pub struct Reach {
    /// The time of the round that is being played.
    round: Option<u64>,
    replaced: usize,
    has_ended: bool,
}

impl Reach {
    pub fn new(scene: &Scene) -> Reach {
        Reach { round: scene.counts_actions().then_some(scene.world.now.0), replaced: 0, has_ended: false }
    }

    pub fn next(&mut self, entry: &Entry) -> Standing {
        if self.replaced > 0 {
            self.replaced -= 1;
            return Standing::Replaced;
        }
        self.replaced = entry.replaces;
        let is_in_reach = !self.has_ended && entry.invocation.is_some();
        self.has_ended = !is_in_reach || self.round != Some(entry.at) || entry.starts_rounds;
        if is_in_reach { Standing::InReach } else { Standing::Past }
    }
}
