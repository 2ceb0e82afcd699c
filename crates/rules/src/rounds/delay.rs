//! Turns that are taken later than usual.

use serde::{Deserialize, Serialize};

use super::event::{RoundEvent, RoundRefusal};
use super::fight::Fight;
use super::turn_order::Turn;
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;

/// How someone's turns differ from the usual in this round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Exception {
    pub(super) delayed: u32,
    /// They have had their turns in the passes before this one.
    pub(super) from_pass: u32,
}

impl Fight {
    pub(super) fn exception(&self, who: Id) -> Exception {
        self.exceptions.iter().rfind(|(one, _)| *one == who).map(|(_, exception)| *exception).unwrap_or_default()
    }

    /// The next place at the end of the round.
    pub(super) fn next_delay(&self) -> u32 {
        self.exceptions.iter().map(|(_, exception)| exception.delayed).max().unwrap_or(0) + 1
    }
}

impl Entity<'_> {
    /// Whether it has put its turn off, and is still waiting for it.
    pub fn is_delaying(&self) -> bool {
        let fight = self.scene.world.fight.as_ref();
        fight.is_some_and(|fight| {
            fight.turn.as_ref().is_some_and(|turn| fight.exception(self.id).delayed > turn.delayed)
        })
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Puts off the turns that they have left, until everyone else has had all of theirs.
    pub fn delay(&mut self, delayers: &[Id]) -> Result<(), Halt> {
        let mut fight = self.fight()?;
        let later = fight.turn.iter().flat_map(|turn| self.scene.turns_after(self.rules, Some(turn)));
        let left: Vec<Turn> = fight.turn.clone().into_iter().chain(later).collect();
        let (delayed, before) = (fight.next_delay(), fight.exceptions.len());
        for &who in delayers {
            let own = left.iter().filter(|turn| turn.who.contains(&who) && self.entity(who).can_act());
            if let Some(from_pass) = own.map(|turn| turn.pass).min() {
                fight.exceptions.push((who, Exception { delayed, from_pass }));
                self.tell(who, || RoundEvent::Delays);
            }
        }
        if let Some(&first) = delayers.first().filter(|_| fight.exceptions.len() == before) {
            return Err(RoundRefusal::NoTurnLeft(first).into());
        }
        self.scene.world_mut().fight = Some(fight);
        self.pass_turn_from(delayers);
        Ok(())
    }
}
