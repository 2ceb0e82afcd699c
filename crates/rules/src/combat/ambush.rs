//! An attack gives the attacker away.

use super::event::CombatEvent;
use crate::chance::Chance;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// So too whatever they attack from: a vehicle, a mount, or a section and its building.
    pub(crate) fn reveal(&mut self, who: Id) {
        let Some(one) = self.scene.get(who) else { return };
        let (hidden, around) = (one.casting.hidden, one.surroundings());
        if hidden {
            self.participant(who).casting.hidden = false;
            self.tell(who, || CombatEvent::Revealed);
        }
        if let Some(around) = around {
            self.reveal(around);
        }
    }
}
