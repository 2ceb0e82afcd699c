//! How a chase ends: the quarry is caught or gets away, or someone reaches the finish.

use super::event::MovementRefusal;
use super::{Chase, ChaseRole};
use crate::chance::Chance;
use crate::combat::Meters;
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::rounds::Departure;

#[derive(Clone, Copy, Debug)]
pub enum Ending {
    Caught {
        quarry: Id,
        by: Id,
    },
    Escaped {
        lead: Meters,
    },
    Finished(Id),
    /// Nobody who was being chased is on the track any more.
    NoQuarry,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// At the end of a round, once everyone has moved.
    pub(crate) fn judge_chase(&mut self) -> Result<(), Halt> {
        let Some(ending) = self.scene.world.chase.as_ref().map(|chase| self.ending(chase)) else { return Ok(()) };
        let alongside = self.pursuers_alongside();
        let chase = self.scene.world_mut().chase.as_mut().ok_or(MovementRefusal::NoChase)?;
        let (ends, earlier) = (chase.until_caught, std::mem::replace(&mut chase.alongside, alongside.clone()));
        match ending {
            Some(Ending::Caught { quarry, .. }) => {
                for by in alongside.into_iter().filter(|one| ends || !earlier.contains(one)) {
                    self.note(|| Event::ChaseTurns(Ending::Caught { quarry, by }));
                }
                if ends { self.end_chase() } else { Ok(()) }
            }
            Some(ending) => {
                let gone = if matches!(ending, Ending::Escaped { .. }) {
                    self.runners_against_the_party()
                } else {
                    Vec::new()
                };
                self.note(|| Event::ChaseTurns(ending));
                self.end_chase()?;
                gone.into_iter().try_for_each(|who| self.leave(who, Some(Departure::OutOfReach)))
            }
            None => Ok(()),
        }
    }

    /// Nobody, if there are player characters on both sides or on neither.
    fn runners_against_the_party(&self) -> Vec<Id> {
        let runners = self.scene.runners(self.rules).into_iter().map(|(one, _)| one);
        let (quarry, pursuers): (Vec<Entity>, Vec<Entity>) = runners.partition(|one| one.condition.motion.quarry);
        let is_played = |side: &[Entity]| {
            side.iter().flat_map(|&one| one.occupants().chain([one])).any(|one| one.casting.role == Role::Pc)
        };
        let against = match (is_played(&quarry), is_played(&pursuers)) {
            (true, false) => pursuers,
            (false, true) => quarry,
            _ => Vec::new(),
        };
        against.iter().filter(|one| !one.is_dead()).map(|one| one.id).collect()
    }

    /// Those who are level with the hindmost quarry or past it, the foremost first.
    fn pursuers_alongside(&self) -> Vec<Id> {
        let Some((_, behind)) = self.scene.contenders(self.rules, ChaseRole::Quarry).pop() else { return Vec::new() };
        let pursuers = self.scene.contenders(self.rules, ChaseRole::Pursuer).into_iter();
        pursuers.filter(|(one, at)| *at >= behind && one.is_in_the_running()).map(|(one, _)| one.id).collect()
    }

    fn ending(&self, chase: &Chase) -> Option<Ending> {
        let runners = self.scene.runners(self.rules);
        let winner = runners.first().filter(|(_, furthest)| chase.finish.is_some_and(|finish| *furthest >= finish));
        if let Some((winner, _)) = winner {
            return Some(Ending::Finished(winner.id));
        }
        let Some((quarry, behind)) = self.scene.contenders(self.rules, ChaseRole::Quarry).pop() else {
            // A race needs no quarry.
            return (chase.finish.is_none() || runners.is_empty()).then_some(Ending::NoQuarry);
        };
        if let Some(&by) = self.pursuers_alongside().first() {
            return Some(Ending::Caught { quarry: quarry.id, by });
        }
        let &(_, nearest) = self.scene.contenders(self.rules, ChaseRole::Pursuer).first()?;
        let lead = behind - nearest;
        chase.escape.is_some_and(|escape| behind > nearest && lead >= escape).then_some(Ending::Escaped { lead })
    }
}
