//! What the screen asks about once before it goes ahead. Scripts and the API are taken at their word.

use wilddie_dice::Typed;
use wilddie_language::line::{Act, History, Verb};
use wilddie_language::roster::RosterVerb;
use wilddie_rules::play::{Ask, Asking};

use crate::answer::incredible;
use crate::store::{Pending, Transaction};
use crate::{Code, Error, Request};

/// Fails with [`Code::Doubtful`], unless the request overrules.
pub fn raise(transaction: &Transaction, request: &Request) -> Result<(), Error> {
    let doubt = match &request.line.verb {
        _ if request.line.options.overrule => None,
        Some(Verb::History(History::Answer { id, value })) => about_dice(transaction, *id, &value.join(" "))?,
        Some(Verb::Act(Act::Roster(RosterVerb::Scene { name }))) => {
            let world = transaction.state()?.scene.world;
            let running = world.fight.map(|_| "fight").or(world.chase.map(|_| "chase"));
            let leaves = world.stage.to_lowercase() != name.join(" ").to_lowercase();
            running.filter(|_| leaves).map(|what| format!("going there ends the {what} that is running"))
        }
        _ => None,
    };
    doubt.map_or(Ok(()), |doubt| Err(Error::new(Code::Doubtful, doubt)))
}

fn about_dice(transaction: &Transaction, id: u64, text: &str) -> Result<Option<String>, Error> {
    let pending = transaction.pending::<Pending>()?.filter(|pending| pending.id == id);
    let (Some(mut pending), Ok(typed)) = (pending, text.parse::<Typed>()) else { return Ok(None) };
    let question = pending.task.plan(transaction, Asking::Ask)?.question;
    Ok(question.and_then(|question| match *question.ask {
        Ask::Roll { roll, .. } => incredible(&typed, roll.hand()),
        Ask::Choice { .. } | Ask::WildOne { .. } => None,
    }))
}
