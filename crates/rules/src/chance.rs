//! Where the rules get their dice and their decisions. Play and odds differ in nothing else.

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::refusal::Halt;
use crate::roll::Roll;

/// Ask for the coarsest answer that serves, and ask about each roll once, for all that the rule needs: two
/// questions about one roll would be answered as two independent rolls.
pub trait Chance {
    /// Which of the test's edges the margin reaches.
    fn test(&mut self, test: &Test, log: &mut impl Log) -> Result<Outcome, Halt>;

    /// For a roll that is used more than once, or whose very number matters.
    fn total(&mut self, roll: &Roll, log: &mut impl Log) -> Result<i32, Halt>;

    /// For a roll that matters only once the clock moves.
    fn duration(&mut self, roll: &Roll, log: &mut impl Log) -> Result<i32, Halt>;

    fn choose(&mut self, question: Question) -> Result<Answer, Halt>;

    /// The very margin of the last test, where there was one throw to tell it.
    fn last_margin(&self) -> Option<i32> {
        None
    }

    /// Whether the table has given its own result for this roll, which is about to be made.
    fn is_given(&self, _roll: &Roll) -> bool {
        false
    }

    /// What was added to this roll after it was first seen. Asked just before the roll itself.
    fn second_thoughts(&mut self, _roll: &Roll) -> SecondThoughts {
        SecondThoughts::default()
    }

    /// The most seconds that anyone will look ahead.
    fn horizon(&self) -> u64 {
        u64::MAX
    }

    /// Whether what becomes of this participant is of any interest. Odds follow one target at a time.
    fn follows(&self, _who: Id) -> bool {
        true
    }

    /// A stretch of a rule starts, and two with the same key go alike. Odds answer true if they have yet to try the
    /// ways through it.
    fn explores(&mut self, _key: impl FnOnce() -> u64) -> bool {
        false
    }

    /// One way through the stretch has been tried, and taken back. True if there is another.
    fn explores_further(&mut self, _ending: u64) -> bool {
        false
    }
}

/// Its margin is the roll, less the opposing roll, less the difficulty.
#[derive(Clone, Copy, Debug)]
pub struct Test<'a> {
    pub roll: &'a Roll,
    pub opposed: Option<&'a Roll>,
    /// `None` when the roll is only set against the other, as damage is.
    pub difficulty: Option<i32>,
    /// The margins at which the result changes, in any order.
    pub edges: &'a [i32],
    /// Whether the rule needs to know of a wild 1: on the opposing roll if there is one, else on the roll itself.
    pub heeds_wild_one: bool,
}

impl Test<'_> {
    pub fn outcome(&self, margin: i32, wild_one: bool) -> Outcome {
        let reached = self.edges.iter().copied().filter(|&edge| edge <= margin).max().unwrap_or(i32::MIN);
        Outcome { reached, wild_one: wild_one && self.heeds_wild_one }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome {
    /// The highest edge that the margin reached, or `i32::MIN`.
    pub reached: i32,
    pub wild_one: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct SecondThoughts {
    pub points: u8,
    pub bonus: Pool,
}

named! {
    pub enum Topic { StayAwake, React, CharacterPoint, WildOne, GoOn, Ignite, Shields }
}

named! {
    /// `Dodge` and `FullDodge` are `Yes` and `Full` from someone who could parry the shot, and would rather not.
    pub enum Answer { Yes, No, Full, Dodge, FullDodge, Complication, Drop }
}

impl Topic {
    /// The first is the default.
    pub fn answers(self) -> &'static [Answer] {
        match self {
            Topic::StayAwake | Topic::GoOn | Topic::Ignite => &[Answer::Yes, Answer::No],
            Topic::React => &[Answer::No, Answer::Yes, Answer::Full],
            Topic::CharacterPoint | Topic::Shields => &[Answer::No, Answer::Yes],
            Topic::WildOne => &[Answer::Complication, Answer::Drop],
        }
    }

    /// Those that are open to this participant. A full reaction is not, once they have other actions.
    pub fn answers_for(self, who: Entity) -> impl Iterator<Item = Answer> {
        let has_acted = who.has_other_actions();
        self.answers().iter().copied().filter(move |&answer| !(answer == Answer::Full && has_acted))
    }

    pub fn default_answer(self) -> Answer {
        self.answers()[0]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub topic: Topic,
    pub who: Id,
    /// Which step of a group's command raised it; for `GoOn`, how badly hurt they are by then.
    pub step: u32,
}
