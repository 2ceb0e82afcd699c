//! What a player can ask for, and the command that it becomes.

use serde::Deserialize;
use wilddie_rules::internal::{Asking, Id};

use super::{Character, Guest, PlayerView, not_now};
use crate::grammar::{Verb, join};
use crate::invocation::{Invocation, Pending};
use crate::report::Line;
use crate::store::Transaction;
use crate::{Code, Error, Request, amend};

/// It names no actor: that is always the character whose link it came by.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deed {
    act: Act,
    /// Stop at each of the player's rolls, for real dice.
    #[serde(default)]
    real_dice: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "verb", rename_all = "kebab-case", deny_unknown_fields)]
enum Act {
    Answer { mark: String, value: String },
    Spend { mark: String, roll: String },
    Check { skill: String },
    Attack { target: String, weapon: String, range: Option<String>, stun: Option<String> },
    Help { method: String, patient: String },
    Move { speed: String },
    Declare { actions: String },
    Power { power: String },
    Simple { what: String },
}

/// Each is the start of a command that takes only the character's name.
const SIMPLE: [&str; 8] =
    ["dodge", "dodge --full", "dodge --in-person", "parry", "stand", "prone", "force-point", "rest"];

/// What was asked for, if the player's page offers it. The refusal is the same for a secret as for nonsense.
fn offered<'a>(asked: &str, mut choices: impl Iterator<Item = &'a str>) -> Result<&'a str, Error> {
    let gone = || Error::bad_value("that is not among your choices any more; look again, or ask the GM");
    choices.find(|choice| *choice == asked).ok_or_else(gone)
}

impl Deed {
    pub(super) fn carry_out(&self, transaction: &Transaction, guest: &Guest) -> Result<(), Error> {
        let view = PlayerView::new(transaction, guest)?;
        let (Some(who), Some(character)) = (guest.link.who, &view.character) else {
            return Err(Error::new(Code::BadLink, "the table view only shows the game"));
        };
        match (&self.act, transaction.pending::<Pending>()?) {
            (Act::Answer { mark, value }, Some(pending))
                if view.question.as_ref().is_some_and(|open| open.mark == *mark) =>
            {
                // `auto` would answer for everyone who is asked after them.
                return answer(
                    transaction,
                    pending,
                    who,
                    if value.trim().eq_ignore_ascii_case("auto") { "" } else { value },
                );
            }
            (Act::Answer { .. }, _) => {
                let message = "that question has been answered or taken back, so nothing was changed";
                return Err(Error::new(Code::StaleAnswer, message));
            }
            (_, Some(_)) => return Err(Error::new(Code::QuestionOpen, "the table is waiting for an answer")),
            (act, None) => {
                let request = Request::from_words(act.words(&view, character)?).map_err(|_| not_now())?;
                match &request.line.verb {
                    Some(Verb::Amend(spend)) => amend::amend(transaction, spend, &request, Asking::Ask, Some(who))?,
                    _ => Invocation { player: Some(who), ..Invocation::new(transaction, &request)? }.perform(
                        transaction,
                        format!(
                            "{} # from a phone{}",
                            join(&request.words),
                            if act.is_out_of_turn(&view, character) { ", out of turn" } else { "" }
                        ),
                        0,
                        Asking::Ask,
                    )?,
                };
            }
        }
        let is_own_roll =
            |pending: &Pending| pending.prompt.code.is_some() && pending.prompt.who.as_ref() == Some(&character.name);
        while let Some(pending) = transaction.pending()?.filter(|pending| !self.real_dice && is_own_roll(pending)) {
            answer(transaction, pending, who, "")?;
        }
        Ok(())
    }
}

fn answer(transaction: &Transaction, mut pending: Pending, who: Id, text: &str) -> Result<(), Error> {
    pending.invocation.player = Some(who);
    pending.answer(transaction, text).map(drop)
}

impl Act {
    /// The order of turns is only a guide, but the GM should hear when it is broken.
    fn is_out_of_turn(&self, view: &PlayerView, character: &Character) -> bool {
        let has_turn = view.figures.iter().any(|figure| figure.acting && figure.name == character.name);
        view.fighting && !has_turn && matches!(self, Act::Attack { .. } | Act::Help { .. } | Act::Power { .. })
    }

    fn words(&self, view: &PlayerView, character: &Character) -> Result<Vec<String>, Error> {
        let me = character.name.as_str();
        let words = match self {
            Act::Answer { .. } => return Err(not_now()),
            Act::Spend { mark, roll } => {
                let last = view.log.iter().find(|sighting| sighting.mark.as_ref() == Some(mark));
                let late = || Error::new(Code::StaleAnswer, "play has moved on from that roll, so no point was spent");
                let own = last.ok_or_else(late)?.lines.iter().filter_map(|line| match line {
                    Line::Roll(roll) if roll.roller.as_deref() == Some(me) => Some(roll.reference.as_str()),
                    _ => None,
                });
                vec!["spend", me, "1", "--on", offered(roll, own)?]
            }
            Act::Check { skill } => {
                let listed = character.attributes.iter().chain(&character.skills).map(|(name, _)| name);
                vec!["check", me, offered(skill, listed.chain(&character.untrained).map(String::as_str))?]
            }
            Act::Attack { target, weapon, range, stun } => {
                let target = offered(target, view.figures.iter().map(|figure| figure.name.as_str()))?;
                let weapons = character.weapons.iter().map(|weapon| weapon.handle.as_str());
                let mut words = vec!["attack", me, target, "--weapon", offered(weapon, weapons)?];
                let shoots = character.weapons.iter().any(|own| own.handle == *weapon && !own.melee);
                if let Some(range) = range.as_deref().filter(|_| shoots) {
                    words.extend(["--range", offered(range, ["point-blank", "short", "medium", "long"].into_iter())?]);
                }
                words.extend(stun.as_ref().map(|_| "--stun"));
                words
            }
            Act::Help { method, patient } => {
                let friends = view.figures.iter().filter(|figure| figure.friend).map(|figure| figure.name.as_str());
                vec![offered(method, ["medpac", "stabilize", "revive"].into_iter())?, me, offered(patient, friends)?]
            }
            Act::Move { speed } => {
                vec!["move", me, offered(speed, character.paces.iter().map(|pace| pace.speed.as_str()))?]
            }
            Act::Declare { actions } => vec!["declare", me, offered(actions, ["1", "2", "3", "4"].into_iter())?],
            Act::Power { power } => {
                let up = character.powers.iter().any(|(name, up)| name == power && *up);
                let power = offered(power, character.powers.iter().map(|(name, _)| name.as_str()))?;
                vec![if up { "drop" } else { "raise" }, me, power]
            }
            Act::Simple { what } => offered(what, SIMPLE.into_iter())?.split(' ').chain([me]).collect(),
        };
        Ok(words.into_iter().map(str::to_owned).collect())
    }
}
