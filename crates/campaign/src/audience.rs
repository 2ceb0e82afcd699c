//! What the players are told of a command, or of its refusal.

use std::collections::BTreeMap;

use wilddie_language::report::Account;
use wilddie_language::sight::Onlooker;
use wilddie_language::witness::Witness;
use wilddie_rules::participant::Id;
use wilddie_rules::play::Played;
use wilddie_rules::refusal::Refusal;

use crate::store::{State, Transaction};
use crate::{Code, Error};

/// What each holder of a link saw of a command. Those who saw the same share one account.
pub fn accounts(transaction: &Transaction, before: &State, played: &Played) -> Result<Vec<Account>, Error> {
    let (Played::Done(after, events) | Played::Waiting(after, events, _)) = played;
    let mut audiences: BTreeMap<Onlooker, Vec<Option<u32>>> = BTreeMap::new();
    for link in transaction.links()?.iter().filter(|link| link.is_valid(after)) {
        audiences.entry(Onlooker::new(after, link.who)).or_default().push(link.who.map(|who| who.0));
    }
    let account = |(onlooker, told)| {
        let witness = Witness::new(&before.rules, &before.scene, after, &onlooker);
        let question = if let Played::Waiting(.., ask) = played { witness.question(ask) } else { None };
        Account { told, lines: witness.lines(events), question }
    };
    Ok(audiences.into_iter().map(account).collect())
}

pub fn refusal(State { scene, rules, .. }: &State, player: Id, refusal: &Refusal) -> Error {
    Witness::new(rules, scene, scene, &Onlooker::new(scene, Some(player))).refusal(refusal).unwrap_or_else(not_now)
}

pub fn not_now() -> Error {
    Error::new(Code::NotNow, "that cannot be done now; ask the GM")
}
