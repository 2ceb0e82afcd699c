//! Several who roll against several others, as a party that sneaks past sentries.

use wilddie_dice::Pool;

use super::{Check, CheckEvent, Effort};
use crate::chance::Chance;
use crate::event::{Event, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Parts, Roll, RollName};
use crate::sheet::SkillId;

/// Everyone rolls once. The opponents' rolls are no actions, and lose a tie.
#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    pub checks: Vec<Check>,
    pub opponents: Vec<Id>,
    /// What the opponents roll.
    pub skill: SkillId,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn contest(&mut self, Contest { checks, opponents, skill }: &Contest) -> Result<(), Halt> {
        let mut totals = Vec::new();
        for who in self.those_able(opponents.iter().copied())? {
            self.tell(who, || CheckEvent::Checks(skill.clone()));
            let roll = self.forced_roll(who, RollName::Opposed, skill, &Effort::default())?;
            totals.push((self.total(roll)?, who));
        }
        totals.sort();
        let best = totals.last().map_or(0, |&(total, _)| total);
        let mut edges: Vec<i32> = totals.iter().map(|(total, _)| total - best).collect();
        edges.dedup();
        let rollers = self.those_able(checks.iter().map(|check| check.who))?;
        for check in checks.iter().filter(|check| rollers.contains(&check.who)) {
            let (mut roll, _) = self.begin_check(check, Pool::ZERO)?;
            // As a difficulty, the total to beat would be shown to the players.
            let mut to_beat = Roll { made: Some(best), ..self.gm_roll(None, RollName::Opposed, Parts::default()) };
            let reached = self.test(&mut roll, Some(&mut to_beat), None, &edges, false)?.reached;
            let beaten_by = totals.iter().filter(|(total, _)| reached < total - best).map(|&(_, who)| who).collect();
            self.tell(check.who, || CheckEvent::Vies { beaten_by });
        }
        Ok(())
    }

    /// The others sit it out. It is refused if that leaves nobody.
    fn those_able(&mut self, named: impl Iterator<Item = Id>) -> Result<Vec<Id>, Halt> {
        let (mut able, mut last) = (Vec::new(), None);
        for who in named {
            match self.entity(who).why_cannot_do_anything() {
                None => able.push(who),
                Some(why) => {
                    self.note(|| Event::SitsOut(who, why.clone()));
                    last = Some(refused(who, why));
                }
            }
        }
        last.filter(|_| able.is_empty()).map_or(Ok(able), Err)
    }
}
