//! Chance at the table: typed rolls first, else seeded dice, and questions for those who can be asked.
//!
//! A question stops the command, and its answer runs it again from the start. So does a second thought. The
//! [`Script`] holds all that is needed to do so without changing a die that has been seen.

mod dice;
mod real_dice;
mod script;

use wilddie_dice::{Hand, Throw};

use crate::chance::Question;
use crate::command::Command;
use crate::event::Event;
use crate::participant::Id;
use crate::referee::{Authority, Referee};
use crate::refusal::{Halt, Refusal};
use crate::roll::Roll;
use crate::ruleset::Ruleset;
use crate::scene::Scene;

pub use script::{Amendment, GivenAnswer, RollKey, Script, TypedRoll};

/// A roll that was made.
#[derive(Clone, Debug)]
pub struct Rolled {
    pub key: RollKey,
    pub roll: Roll,
    /// As it was thrown, after any ruling on a wild 1.
    pub hand: Hand,
    /// Empty when a total was typed.
    pub throw: Throw,
    pub typed: bool,
    /// What dice added afterwards: those that a correction put into a pool of real dice, then those bought with
    /// Character Points.
    pub extra: Vec<i32>,
    pub total: i32,
    pub wild_one: bool,
    /// The total if the GM ruled the other way on the wild 1.
    pub other_total: Option<i32>,
    pub difficulty: Option<i32>,
}

/// What a command is waiting for.
#[derive(Clone, Debug)]
pub enum Ask {
    /// A player's real dice.
    Roll {
        key: RollKey,
        roll: Roll,
        difficulty: Option<i32>,
    },
    /// `after` is the roll that a Character Point would go on.
    Choice {
        question: Question,
        after: Option<RollKey>,
    },
    WildOne {
        key: RollKey,
        kept: i32,
        dropped: i32,
    },
}

/// Whether anyone is there to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asking {
    Ask,
    TakeDefaults,
}

pub enum Played {
    Done(Scene, Vec<Event>),
    /// The events so far, and the scene that they speak of.
    Waiting(Scene, Vec<Event>, Box<Ask>),
}

/// Plays a command on a copy of the scene, and adds to the script whatever was settled on the way.
pub fn play(
    scene: &Scene,
    rules: &Ruleset,
    command: &Command,
    authority: Authority,
    script: &mut Script,
    asking: Asking,
) -> Result<Played, Refusal> {
    loop {
        let (mut after, mut events) = (scene.clone(), Vec::new());
        let mut dice = dice::TableDice::new(scene, rules, script, asking);
        let done = Referee::new(&mut after, rules, authority, &mut dice, &mut events).run(command);
        match done {
            Ok(()) => {
                after.look_around(scene, rules);
                return Ok(Played::Done(after, events));
            }
            Err(Halt::Ask(ask)) => return Ok(Played::Waiting(after, events, ask)),
            Err(Halt::Refused(refusal)) => return Err(refusal),
            Err(Halt::Replay) => {}
        }
    }
}

impl Ask {
    /// Whose question it is. `None` is the GM's.
    pub fn who(&self) -> Option<Id> {
        match self {
            Ask::Roll { roll, .. } => roll.roller,
            Ask::Choice { question, .. } => Some(question.who),
            Ask::WildOne { .. } => None,
        }
    }
}
