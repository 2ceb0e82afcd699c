//! What players may see and do.
//!
//! Nothing here is the GM's view with its secrets taken out. A player's view is built from allowed fields, their
//! account of a command from allowed events, and their command from a choice that they were offered.

mod character;
mod deed;
mod invite;
mod menu;
mod view;

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use subtle::ConstantTimeEq;
use wilddie_language::report::Account;
use wilddie_language::sight::Onlooker;
use wilddie_language::witness::Witness;
use wilddie_rules::participant::{Id, Role};
use wilddie_rules::play::Played;
use wilddie_rules::refusal::Refusal;
use wilddie_rules::scene::Scene;

use crate::store::{Link, State, Transaction};
use crate::{Campaign, Code, Error};

pub use character::{Character, Pace};
pub use deed::Deed;
pub(crate) use invite::invite;
pub use view::{Figure, PlayerView, Question, Sighting};

pub const PATH: &str = "/play/";

/// Whoever holds a valid link.
struct Guest {
    link: Link,
    state: State,
}

impl Campaign {
    pub fn view_for(&mut self, token: &str) -> Result<PlayerView, Error> {
        self.store
            .read(|transaction| PlayerView::new(transaction, &Guest::find(transaction, token)?))
            .map_err(for_a_player)
    }

    /// A deed with a key that was seen before is not done again. While a command waits for an answer, any other deed
    /// fails with [`Code::QuestionOpen`], and can be tried again later.
    pub fn act_for(&mut self, token: &str, deed: &Deed, key: &str) -> Result<(), Error> {
        let key = format!("{token}\n{key}");
        // A stranger never gets to hold the write lock.
        self.store.read(|transaction| Guest::find(transaction, token)).map_err(for_a_player)?;
        let done = self.store.write(|transaction| {
            if transaction.receipt(&key)?.is_none() {
                deed.carry_out(transaction, &Guest::find(transaction, token)?)?;
                transaction.keep_receipt(&key, &())?;
            }
            Ok(())
        });
        done.map_err(for_a_player)
    }
}

impl Link {
    /// It sleeps while its character is gone, or is no longer a player's.
    fn is_valid(&self, scene: &Scene) -> bool {
        self.who.is_none_or(|who| scene.get(who).is_some_and(|one| one.casting.role == Role::Pc))
    }
}

impl Guest {
    fn find(transaction: &Transaction, token: &str) -> Result<Guest, Error> {
        let invalid = || Error::new(Code::BadLink, "this link does not work any more; ask the GM for a new one");
        let link = transaction.links()?.into_iter().find(|link| link.token.as_bytes().ct_eq(token.as_bytes()).into());
        let (link, state) = (link.ok_or_else(invalid)?, transaction.state()?);
        if link.is_valid(&state.scene) { Ok(Guest { link, state }) } else { Err(invalid()) }
    }

    /// Stands for the id of a question or an entry, which would tell how much the GM has done out of sight.
    fn mark(&self, id: u64) -> String {
        let mut hasher = DefaultHasher::new();
        (&self.link.token, id).hash(&mut hasher);
        format!("{:016x}", hasher.finish())
    }

    fn account<'a>(&self, accounts: &'a [Account]) -> Option<&'a Account> {
        accounts.iter().find(|account| account.told.contains(&self.link.who.map(|who| who.0)))
    }
}

/// What each holder of a link saw of a command. Those who saw the same share one account.
pub(crate) fn accounts(transaction: &Transaction, before: &State, played: &Played) -> Result<Vec<Account>, Error> {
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

pub(crate) fn refusal(State { scene, rules, .. }: &State, player: Id, refusal: &Refusal) -> Error {
    Witness::new(rules, scene, scene, &Onlooker::new(scene, Some(player))).refusal(refusal).unwrap_or_else(not_now)
}

pub(crate) fn not_now() -> Error {
    Error::new(Code::NotNow, "that cannot be done now; ask the GM")
}

/// Only errors that were worded for players get through. The others name files, or commands of the GM's.
fn for_a_player(error: Error) -> Error {
    match error.code {
        Code::BadLink | Code::QuestionOpen | Code::StaleAnswer | Code::BadValue | Code::Refused { .. } => error,
        Code::Busy | Code::Storage | Code::NotACampaign | Code::NewerFormat => {
            Error::new(error.code, "the campaign cannot be used just now; tell the GM")
        }
        _ => not_now(),
    }
}
