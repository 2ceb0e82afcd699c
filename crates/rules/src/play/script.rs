//! Everything that chance and the table have said about one command.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_with::{As, Same, Seq};
use wilddie_dice::{Hand, Pool, Typed, WildMode};

use super::Ask;
use super::real_dice::RealDice;
use crate::chance::{Answer, Question, Topic};
use crate::participant::Id;
use crate::roll::{Roll, RollName};

/// Tells a roll from every other of its command, in a way that no change to another roll can shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct RollKey {
    pub step: u32,
    pub name: RollName,
    pub who: Option<Id>,
    pub occurrence: u32,
    /// For the dice bought for that roll afterwards: which spending it was.
    #[serde(default)]
    pub extra: Option<u32>,
    /// For dice that a correction added to real ones: which correction it was.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub added: Option<u32>,
}

/// A roll made with real dice, before it is known which roll it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TypedRoll {
    pub who: Option<Id>,
    pub name: RollName,
    pub value: Typed,
}

/// An answer given in advance.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct GivenAnswer {
    pub who: Option<Id>,
    pub topic: Topic,
    pub answer: Answer,
}

impl GivenAnswer {
    /// One given for this very participant goes before one given for anyone.
    pub fn answer(choices: &[GivenAnswer], topic: Topic, who: Option<Id>) -> Option<Answer> {
        let find = |who| choices.iter().rfind(|choice| choice.topic == topic && choice.who == who);
        find(who).or_else(|| find(None)).map(|choice| choice.answer)
    }
}

/// A second thought about a roll.
#[derive(Clone, Debug)]
pub enum Amendment {
    Points(u8),
    Bonus(Pool),
    Wild(WildMode),
    /// The highest die of a typed total, which goes with a wild 1 that is dropped.
    Highest(u8),
    Retype(Typed),
}

/// What is settled about one roll.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Settled {
    pub real: Option<RealDice>,
    /// Each spending of Character Points after the throw.
    pub points: Vec<u8>,
    pub bonus: Pool,
    pub wild: Option<WildMode>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub highest: Option<u8>,
    pub no_more_points: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Script {
    pub seed: u64,
    /// Those that no roll has taken yet, in order.
    pub typed: Vec<TypedRoll>,
    pub choices: Vec<GivenAnswer>,
    /// A roll that is listed here has been seen, or left to the program, so nobody is asked for it again.
    #[serde(with = "As::<Seq<(Same, Same)>>")]
    pub(super) rolls: BTreeMap<RollKey, Settled>,
    pub(super) answers: Vec<(Question, Answer)>,
}

impl Script {
    pub fn new(seed: u64) -> Script {
        Script { seed, ..Script::default() }
    }

    pub fn amend(&mut self, key: RollKey, amendment: Amendment) {
        let settled = self.rolls.entry(key).or_default();
        match amendment {
            Amendment::Points(points) => settled.points.push(points),
            Amendment::Bonus(bonus) => settled.bonus += bonus,
            Amendment::Wild(mode) => settled.wild = Some(mode),
            Amendment::Highest(face) => settled.highest = Some(face),
            Amendment::Retype(value) => (settled.real, settled.highest) = (Some(value.into()), None),
        }
    }

    /// `None` leaves the roll to the program.
    pub fn answer_roll(&mut self, key: RollKey, typed: Option<Typed>) {
        self.rolls.entry(key).or_default().real = typed.map(RealDice::from);
    }

    /// For any question but a roll.
    pub fn answer(&mut self, ask: &Ask, answer: Answer) {
        match *ask {
            Ask::Choice { after: Some(key), .. } if answer == Answer::Yes => self.amend(key, Amendment::Points(1)),
            Ask::Choice { after: Some(key), .. } => self.rolls.entry(key).or_default().no_more_points = true,
            Ask::Choice { question, after: None } => self.answers.push((question, answer)),
            Ask::WildOne { key, .. } if answer == Answer::Drop => self.amend(key, Amendment::Wild(WildMode::Drop)),
            Ask::WildOne { key, .. } => self.amend(key, Amendment::Wild(WildMode::Complication)),
            Ask::Roll { key, .. } => self.answer_roll(key, None),
        }
    }

    /// Lets answers given in advance take the place of those that were settled before they were given.
    pub fn reopen_choices(&mut self) {
        self.answers
            .retain(|(question, _)| GivenAnswer::answer(&self.choices, question.topic, Some(question.who)).is_none());
    }

    /// The dice that a roll has gained since its real ones were thrown. Those that it has lost again are forgotten.
    pub(super) fn added_dice(&mut self, key: RollKey, hand: Hand) -> Vec<Hand> {
        let Some(real) = self.rolls.get_mut(&key).and_then(|settled| settled.real.as_mut()) else { return Vec::new() };
        let (standing, added) = (real.account_for(hand) as u32, real.added.clone());
        let is_stale = |other: &RollKey| other.added >= Some(standing) && RollKey { added: None, ..*other } == key;
        self.rolls.retain(|other, _| !is_stale(other));
        added
    }

    /// One typed for this very participant goes before one with a bare name.
    pub(super) fn typed_for(&self, roll: &Roll) -> Option<usize> {
        let place = |who| self.typed.iter().position(|typed| typed.name == roll.name && typed.who == who);
        place(roll.who).or_else(|| place(None))
    }

    pub(super) fn take_typed(&mut self, roll: &Roll) -> Option<Typed> {
        self.typed_for(roll).map(|place| self.typed.remove(place).value)
    }
}
