//! Which side goes first.

use std::cmp::Reverse;

use crate::chance::Chance;
use crate::event::{Event, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal};
use crate::roll::RollName;
use crate::scene::Scene;
use crate::sheet::Name;

/// Pools with no dice would tie for ever.
const MAX_TIES: u32 = 10;

#[derive(Clone, Debug, Default)]
pub struct Initiative {
    /// The GM's word, in place of a roll.
    pub first: Option<Name>,
    /// The side that wins the roll chooses to go last.
    pub winner_last: bool,
}

impl Scene {
    /// Those on stage, in the order in which they first appeared.
    pub fn sides(&self) -> Vec<Name> {
        let mut sides = Vec::new();
        for participant in self.on_stage().filter(|one| !one.sheet.kind.is_site()) {
            if !sides.contains(&participant.casting.side) {
                sides.push(participant.casting.side.clone());
            }
        }
        sides
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// A surprised side makes no roll, and goes last.
    pub(super) fn order_sides(&mut self, initiative: &Initiative, surprised: Option<&Name>) -> Result<Vec<Name>, Halt> {
        let mut sides = self.scene.sides();
        if let Some(unknown) = initiative.first.iter().chain(surprised).find(|side| !sides.contains(side)) {
            return Err(Refusal::NoSuchSide(unknown.clone()).into());
        }
        sides.retain(|side| Some(side) != surprised);
        match &initiative.first {
            Some(first) => sides.sort_by_key(|side| side != first),
            None => {
                sides = self.roll_off(sides, MAX_TIES)?;
                if initiative.winner_last && !sides.is_empty() {
                    sides.rotate_left(1);
                }
            }
        }
        sides.extend(surprised.cloned());
        self.note(|| Event::SidesOrdered(sides.clone()));
        Ok(sides)
    }

    /// Highest first; those who tie roll again among themselves.
    fn roll_off(&mut self, sides: Vec<Name>, tries: u32) -> Result<Vec<Name>, Halt> {
        if sides.len() < 2 || tries == 0 {
            return Ok(sides);
        }
        let mut rolled = Vec::new();
        for side in sides {
            let total = self.keenest(&side).map(|who| self.roll_initiative(who)).transpose()?;
            rolled.push((Reverse(total), side));
        }
        rolled.sort_by_key(|(total, _)| *total);
        let mut order = Vec::new();
        for tied in rolled.chunk_by(|one, other| one.0 == other.0) {
            order.extend(self.roll_off(tied.iter().map(|(_, side)| side.clone()).collect(), tries - 1)?);
        }
        Ok(order)
    }

    fn keenest(&self, side: &Name) -> Option<Id> {
        let members = self.scene.on_stage().filter(|one| one.casting.side == *side).map(|one| self.being(one.id));
        let present = members.filter(|being| {
            being.is_conscious() && being.condition.departed.is_none() && being.find("perception").is_ok()
        });
        present.min_by_key(|being| Reverse(being.rating("perception"))).map(|being| being.id)
    }

    /// Wounds and stuns lower it; the number of actions does not.
    fn roll_initiative(&mut self, who: Id) -> Result<i32, Halt> {
        let (parts, _) = self.being(who).skill_pool("perception", 1)?;
        self.total(self.roll_by(who, RollName::Initiative, parts))
    }
}
