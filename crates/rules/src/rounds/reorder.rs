//! Moving someone in the order of turns, for the rest of the fight.

use super::delay::Exception;
use super::event::{RoundEvent, RoundRefusal};
use super::fight::Fight;
use super::turn_order::Turn;
use crate::chance::Chance;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reorder {
    /// An extra moves with their group, since they share a turn.
    pub who: Id,
    pub other: Id,
    pub goes_after: bool,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The present turn stays with whoever has it, and nobody gains or loses a turn in this round.
    pub fn reorder(&mut self, order: Reorder) -> Result<(), Halt> {
        let (mut fight, old) = (self.fight()?, self.scene.turn_order(self.rules));
        [order.who, order.other].into_iter().try_for_each(|who| self.require_on_stage(who))?;
        let (moved, mut rest): (Vec<&Turn>, Vec<_>) = old.iter().partition(|turn| turn.who.contains(&order.who));
        let place = rest.iter().position(|turn| turn.who.contains(&order.other));
        let place =
            place.filter(|_| !moved.is_empty()).ok_or(RoundRefusal::NoOtherTurn)? + usize::from(order.goes_after);
        rest.splice(place..place, moved);
        fight.order = rest.iter().flat_map(|turn| turn.who.clone()).collect();
        self.scene.world_mut().fight = Some(fight.clone());

        if let Some(was) = fight.turn.clone() {
            let new = self.scene.turn_order(self.rules);
            let holder = new.iter().find(|turn| turn.who.iter().any(|who| was.who.contains(who)));
            let now = Turn { pass: was.pass, who: was.who.clone(), ..holder.unwrap_or(&was).clone() };
            let late = fight.next_delay();
            for before in &old {
                let after = new.iter().find(|turn| turn.who == before.who).unwrap_or(before);
                let exception = match (was.has_passed(before), now.has_passed(after)) {
                    (true, false) => Exception { delayed: before.delayed, from_pass: was.pass + 1 },
                    (false, true) => Exception { delayed: late, from_pass: was.pass },
                    _ => continue,
                };
                fight.exceptions.extend(before.who.iter().map(|&who| (who, exception)));
            }
            self.scene.world_mut().fight = Some(Fight { turn: Some(now), ..fight });
        }
        self.tell(order.who, || RoundEvent::Reordered(order));
        Ok(())
    }
}

impl Turn {
    /// Whether the other's turn in this pass is this one, or came before it.
    fn has_passed(&self, other: &Turn) -> bool {
        Turn { pass: self.pass, ..other.clone() } <= *self || other.who.iter().any(|who| self.who.contains(who))
    }
}
