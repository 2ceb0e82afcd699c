//! Answering the open question.

use wilddie_dice::{Hand, Typed};
use wilddie_language::report::Report;
use wilddie_language::{given_rolls, value};
use wilddie_rules::chance::{Answer, Topic};
use wilddie_rules::play::{Ask, Asking};

use crate::store::{Pending, Transaction};
use crate::task::Question;
use crate::view::Done;
use crate::{Error, Reply};

/// What is wrong with real dice that this hand cannot have shown.
pub fn incredible(typed: &Typed, hand: Hand) -> Option<String> {
    let shown = match typed {
        Typed::Total { total, wild_one: true } => format!("come to {total} with a 1 on the wild die"),
        Typed::Total { total, .. } => format!("come to {total}"),
        Typed::Faces { .. } => "show so many sixes".to_owned(),
    };
    (!typed.is_credible(hand)).then(|| format!("{} cannot {shown}", hand.code()))
}

/// The GM's word is taken for any total, but on a phone's keys one that the dice cannot show is a slip.
pub fn check_players_dice(typed: &Typed, hand: Hand) -> Result<(), Error> {
    incredible(typed, hand).map_or(Ok(()), |why| Err(Error::bad_value(why + "; count again, or have the GM enter it")))
}

impl Pending {
    /// No text is the default: the program rolls, or the usual choice is made.
    pub fn answer(self, transaction: &Transaction, text: &str) -> Result<Reply, Error> {
        let (text, mut task) = (text.trim().to_lowercase(), self.task.clone());
        if text == "auto" {
            return task.perform(transaction, Asking::TakeDefaults);
        }
        if text == "cancel" {
            return self.cancel(transaction, &text);
        }
        let mut plan = task.plan(transaction, Asking::Ask)?;
        let Some(Question { ask, later, .. }) = plan.question.take() else {
            // Every die is settled, so what is left is whether to go ahead.
            let agrees =
                self.prompt.name != crate::task::REPLAY || given_rolls::answer(Topic::GoOn, &text)? == Answer::Yes;
            return if agrees { plan.record(transaction) } else { self.cancel(transaction, "cancel") };
        };
        let is_players = task.invocation.player.is_some();
        let script = &mut later.map_or(&mut task.invocation, |place| &mut task.later[place].invocation).script;
        match &*ask {
            Ask::Roll { key, .. } if text.is_empty() || text == "roll" => script.answer_roll(*key, None),
            Ask::Roll { key, roll, .. } => {
                let typed: Typed = value::parse(&text)?;
                if is_players {
                    check_players_dice(&typed, roll.hand())?;
                }
                script.answer_roll(*key, Some(typed))
            }
            Ask::Choice { question, .. } => script.answer(&ask, given_rolls::answer(question.topic, &text)?),
            Ask::WildOne { .. } => script.answer(&ask, given_rolls::answer(Topic::WildOne, &text)?),
        }
        task.perform(transaction, Asking::Ask)
    }

    /// `by` is the line that gave it up.
    pub fn cancel(&self, transaction: &Transaction, by: &str) -> Result<Reply, Error> {
        transaction.set_pending(None::<&Pending>)?;
        let report = Report::saying(format!("Cancelled: {}", self.task.command));
        Ok(Reply::Done(Done::new(by.to_owned(), report, Vec::new())))
    }
}
