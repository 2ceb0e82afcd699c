//! How a rule asks for dice and for decisions.

use wilddie_dice::{Pool, WildMode};

use super::Referee;
use crate::chance::{Answer, Chance, Outcome, Question, Test, Topic};
use crate::event::Log;
use crate::harm::Body;
use crate::participant::Id;
use crate::refusal::{Halt, Limit};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::rounds::Time;

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// A participant's own roll.
    pub fn roll_by(&self, who: Id, name: RollName, parts: Parts) -> Roll {
        Roll { roller: Some(who), point_limit: self.rules.points.limit, ..self.gm_roll(Some(who), name, parts) }
    }

    pub fn gm_roll(&self, who: Option<Id>, name: RollName, parts: Parts) -> Roll {
        let wild = self.rules.options.wild_one.mode();
        Roll {
            name,
            is_attempt: name.is_attempt(),
            who,
            roller: None,
            step: self.step,
            parts,
            wild,
            bought: 0,
            point_limit: 0,
            bought_later: 0,
            made: None,
        }
    }

    /// Durations and table look-ups have no wild die.
    pub fn plain_roll(&self, who: Id, name: RollName, code: Pool) -> Roll {
        Roll { wild: WildMode::Off, ..self.gm_roll(Some(who), name, Parts::new(Reason::Given, code)) }
    }

    pub fn meets(&mut self, mut roll: Roll, difficulty: i32) -> Result<bool, Halt> {
        Ok(self.test(&mut roll, None, Some(difficulty), &[0], false)?.reached >= 0)
    }

    pub fn test(
        &mut self,
        roll: &mut Roll,
        mut opposed: Option<&mut Roll>,
        difficulty: Option<i32>,
        edges: &[i32],
        heeds_wild_one: bool,
    ) -> Result<Outcome, Halt> {
        self.settle(roll)?;
        if let Some(opposed) = &mut opposed {
            self.settle(opposed)?;
        }
        self.scene.note_test();
        self.chance.test(&Test { roll, opposed: opposed.as_deref(), difficulty, edges, heeds_wild_one }, self.log)
    }

    pub fn total(&mut self, mut roll: Roll) -> Result<i32, Halt> {
        self.settle(&mut roll)?;
        self.chance.total(&roll, self.log)
    }

    /// For what is added to a difficulty. A flat figure needs no roll.
    pub fn added_total(&mut self, roll: Roll) -> Result<i32, Halt> {
        match roll.parts.sum() {
            Pool { dice: 0, pips } => Ok(pips),
            _ => self.total(roll),
        }
    }

    pub fn duration(&mut self, who: Id, code: Pool) -> Result<i32, Halt> {
        self.incidental(self.plain_roll(who, RollName::Time, code))
    }

    /// A roll of minutes, multiplied by `times`. A simulation leaves unrolled what cannot end before it does.
    pub fn minutes(&mut self, who: Id, code: Pool, times: i32) -> Result<i32, Halt> {
        match (code.dice + code.pips) * times {
            least if Time::default().after_minutes(least.max(0)) > Time(self.chance.horizon()) => Ok(least),
            _ => Ok(self.duration(who, code)? * times),
        }
    }

    /// A roll that changes no outcome while the clock stands still, so that odds need not branch on it.
    pub fn incidental(&mut self, mut roll: Roll) -> Result<i32, Halt> {
        self.settle(&mut roll)?;
        Ok(self.chance.duration(&roll, self.log)?.max(0))
    }

    /// The margin of the last test, for a figure that matters only once the clock moves. Odds do not branch on it, and
    /// make do with the edge that it reached.
    pub fn margin_or(&self, reached: i32) -> i32 {
        self.chance.last_margin().unwrap_or(reached)
    }

    pub fn is_given(&self, roll: &Roll) -> bool {
        self.chance.is_given(roll)
    }

    pub fn choose(&mut self, who: Id, topic: Topic) -> Result<Answer, Halt> {
        self.chance.choose(Question { topic, who, step: self.step })
    }

    /// Asked anew each time that they are worse off.
    pub fn may_go_on(&mut self, who: Id) -> Result<bool, Halt> {
        let step = self.entity(who).layer(Body::Living).status().degree().into();
        Ok(self.chance.choose(Question { topic: Topic::GoOn, who, step })? == Answer::Yes)
    }

    /// Takes in second thoughts, and charges for every point on the roll.
    fn settle(&mut self, roll: &mut Roll) -> Result<(), Halt> {
        if roll.made.is_some() {
            return Ok(());
        }
        let thoughts = self.chance.second_thoughts(roll);
        roll.parts.add(Reason::Bonus, thoughts.bonus);
        roll.bought_later = thoughts.points;
        Limit::Dice.allows(roll.hand().code().dice as usize)?;
        self.spend_points(roll)
    }
}
