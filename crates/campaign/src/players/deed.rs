//! What a player can ask for, and the command that it becomes.

use serde::Deserialize;
use wilddie_language::line::{Amend, EntryArgs, Verb};
use wilddie_language::printer::{Printer, Words};
use wilddie_language::report::{Line, RollLine};
use wilddie_language::{flag, verb};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::Id;
use wilddie_rules::play::Asking;

use super::downtime::Gift;
use super::order::{Order, not_offered};
use super::{Aim, Guest, PlayerView, downtime};
use crate::audience::not_now;
use crate::store::{Invocation, Pending, State, Task, Transaction};
use crate::{Code, Error, Request, amend, creation};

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
    Answer {
        mark: String,
        value: String,
    },
    Cancel {
        mark: String,
    },
    Spend {
        mark: String,
        roll: String,
    },
    /// A total of real dice that was mistyped.
    Correct {
        mark: String,
        roll: String,
        value: String,
    },
    Choose(Box<Order>),
    Aim(Aim),
    Improve {
        choice: String,
    },
    Hand(Gift),
    /// A new character, for the GM to approve.
    Apply {
        terms: Vec<String>,
    },
}

impl Deed {
    pub(super) fn carry_out(&self, transaction: &Transaction, guest: &Guest) -> Result<(), Error> {
        let view = PlayerView::new(transaction, guest)?;
        let (Some(who), Some(character)) = (guest.link.who, &view.character) else {
            return Err(Error::new(Code::BadLink, "the table view only shows the game"));
        };
        if view.making.is_some() != matches!(self.act, Act::Apply { .. }) {
            return Err(not_offered());
        }
        let State { scene, rules, .. } = &guest.state;
        let print_and_perform = |command: Command| {
            perform(transaction, guest, who, &Printer::new(scene, rules).print(&command).ok_or_else(not_now)?, &command)
        };
        let open = |mark: &String| view.question.as_ref().filter(|question| question.mark == *mark);
        match (&self.act, transaction.pending::<Pending>()?) {
            (Act::Answer { mark, value }, Some(pending)) if open(mark).is_some() => {
                // `auto` would answer for everyone who is asked after them.
                let value = if value.trim().eq_ignore_ascii_case("auto") { "" } else { value };
                return answer(transaction, pending, who, value);
            }
            (Act::Cancel { mark }, Some(pending)) if open(mark).is_some_and(|question| question.can_cancel) => {
                return pending.cancel(transaction, "").map(drop);
            }
            (Act::Answer { .. } | Act::Cancel { .. }, _) => {
                let message = "that question has been answered or taken back, so nothing was changed";
                return Err(Error::new(Code::StaleAnswer, message));
            }
            (_, Some(_)) => return Err(Error::new(Code::QuestionOpen, "the table is waiting for an answer")),
            (Act::Spend { mark, roll }, None) => {
                let (entry, _) = own_roll(&view, &character.name, mark, roll)?;
                let words = [verb!(Amend::Spend), &character.name, "1", flag!(Amend::Spend.on), roll];
                think_again(transaction, who, entry, &words)?;
            }
            (Act::Correct { mark, roll, value }, None) => {
                let (entry, rolled) = own_roll(&view, &character.name, mark, roll)?;
                if !rolled.typed {
                    return Err(not_offered());
                }
                think_again(
                    transaction,
                    who,
                    entry,
                    &[verb!(Amend::Amend), "-r", &format!("{roll}={}", value.trim())],
                )?;
            }
            (Act::Choose(order), None) => {
                let (words, command) = order.complete(&guest.state, who, &view, character)?;
                perform(transaction, guest, who, &words, &command)?;
            }
            (Act::Improve { choice }, None) => print_and_perform(downtime::improvement(&view, who, choice)?)?,
            (Act::Hand(gift), None) => print_and_perform(gift.command(scene, &view, who)?)?,
            (Act::Apply { terms }, None) => creation::apply(transaction, who, terms)?,
            (Act::Aim(aim), None) => {
                let (words, command) = aim.complete(guest)?;
                perform(transaction, guest, who, &words, &command)?;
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

fn perform(transaction: &Transaction, guest: &Guest, who: Id, words: &Words, command: &Command) -> Result<(), Error> {
    let request = Request::from_words(words.to_words()).map_err(|_| not_now())?;
    // The order of turns is only a guide, but the GM should hear when it is broken.
    let State { scene, rules, .. } = &guest.state;
    let waits = scene.world.fight.is_some() && !Entity::new(scene, rules, &scene[who]).has_turn();
    let remark = if waits && command.needs_turn() { ", out of turn" } else { "" };
    let invocation = Invocation { player: Some(who), ..Invocation::new(transaction, &request)? };
    let task = Task::new(format!("{} # from a phone{remark}", words.line()), invocation);
    Task { player: Some(who), ..task }.perform(transaction, Asking::Ask).map(drop)
}

fn answer(transaction: &Transaction, mut pending: Pending, who: Id, text: &str) -> Result<(), Error> {
    pending.task.invocation.player = Some(who);
    pending.answer(transaction, text).map(drop)
}

/// A player's second thoughts are about their own rolls alone. It comes with the number of its entry.
fn own_roll<'a>(view: &'a PlayerView, name: &str, mark: &str, reference: &str) -> Result<(u64, &'a RollLine), Error> {
    let sighting = view.log.iter().find(|sighting| sighting.mark.as_deref() == Some(mark));
    let sighting =
        sighting.ok_or_else(|| Error::new(Code::StaleAnswer, "play has moved on from that roll, so it stands"))?;
    let roll = sighting.lines.iter().find_map(|line| match line {
        Line::Roll(roll) if roll.roller.as_deref() == Some(name) && roll.reference == reference => Some(&**roll),
        _ => None,
    });
    Ok((sighting.origin, roll.ok_or_else(not_offered)?))
}

fn think_again(transaction: &Transaction, who: Id, entry: u64, words: &[&str]) -> Result<(), Error> {
    let entry = entry.to_string();
    let words = [words, &[flag!(EntryArgs.entry), &entry]].concat().into_iter().map(str::to_owned);
    let request = Request::from_words(words.collect()).map_err(|_| not_now())?;
    let Some(Verb::Amend(thought)) = &request.line.verb else { return Err(not_now()) };
    amend::amend(transaction, thought, &request, Asking::Ask, Some(who)).map(drop)
}
