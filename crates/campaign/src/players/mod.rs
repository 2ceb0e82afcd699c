//! What players may see and do.
//!
//! Nothing here is the GM's view with its secrets taken out. A player's view is built from allowed fields, their
//! account of a command from allowed events, and their command from a choice that they were offered.

mod aim;
mod character;
mod deed;
mod downtime;
mod invite;
mod menu;
mod order;
mod powers;
mod view;

use std::hash::{DefaultHasher, Hash, Hasher};

use subtle::ConstantTimeEq;
use wilddie_language::line::Invite;
use wilddie_language::phrases::without_commands;
use wilddie_language::report::Account;
use wilddie_language::sight::{Onlooker, Sight};

use crate::audience::not_now;
use crate::creation::{Applicant, Maker};
use crate::map::{Drawing, Preview};
use crate::store::{Link, State, Store, StoredPicture, Transaction};
use crate::{Code, Error};

pub use aim::Aim;
pub use character::{Character, Pace};
pub use deed::Deed;
pub(crate) use invite::{invite, invite_each};
pub use powers::OwnPower;
pub use view::{Figure, PlayerView, Question, Sighting};

pub const PATH: &str = "/play/";

/// Whoever holds a valid link.
struct Guest {
    link: Link,
    state: State,
}

pub(crate) fn view_for(store: &mut Store, token: &str) -> Result<PlayerView, Error> {
    store.read(|transaction| PlayerView::new(transaction, &Guest::find(transaction, token)?)).map_err(for_a_player)
}

/// Its link is made if it is missing, because the players' account of a command is kept only while there is one.
pub(crate) fn table_view(store: &mut Store) -> Result<PlayerView, Error> {
    let token = |transaction: &Transaction| {
        Ok(transaction.links()?.into_iter().find(|link| link.who.is_none()).map(|link| link.token))
    };
    let make = |transaction: &Transaction| {
        invite(transaction, &Invite::Invite { who: None, table: true, new: None })?;
        token(transaction)
    };
    let found = store.read(token).and_then(|found| if found.is_some() { Ok(found) } else { store.write(make) });
    view_for(store, &found.map_err(for_a_player)?.unwrap_or_default())
}

pub(crate) fn picture_for(store: &mut Store, token: &str) -> Result<Option<StoredPicture>, Error> {
    let read = |transaction: &Transaction| {
        let guest = Guest::find(transaction, token)?;
        let shown =
            Drawing::as_seen(&guest.state.scene, &guest.state.rules, &guest.sight(), None).and_then(|map| map.picture);
        shown.map_or(Ok(None), |number| transaction.picture(number))
    };
    store.read(read).map_err(for_a_player)
}

pub(crate) fn maker_for(store: &mut Store, token: &str, terms: &[String]) -> Result<Maker, Error> {
    let read = |transaction: &Transaction| {
        let guest = Guest::find(transaction, token)?;
        guest.applicant(transaction)?.ok_or_else(not_now)?;
        Maker::new(&guest.state, &**transaction.host, terms, true).map_err(|error| Error::bad_value(error.message))
    };
    store.read(read).map_err(for_a_player)
}

pub(crate) fn preview_for(store: &mut Store, token: &str, aim: &Aim) -> Result<Preview, Error> {
    store.read(|transaction| aim.preview(&Guest::find(transaction, token)?)).map_err(for_a_player)
}

pub(crate) fn act_for(store: &mut Store, token: &str, deed: &Deed, key: &str) -> Result<(), Error> {
    let key = format!("{token}\n{key}");
    // A stranger never gets to hold the write lock.
    store.read(|transaction| Guest::find(transaction, token)).map_err(for_a_player)?;
    let done = store.write(|transaction| {
        if transaction.receipt(&key)?.is_none() {
            deed.carry_out(transaction, &Guest::find(transaction, token)?)?;
            transaction.keep_receipt(&key, &())?;
        }
        Ok(())
    });
    done.map_err(for_a_player)
}

impl Guest {
    fn find(transaction: &Transaction, token: &str) -> Result<Guest, Error> {
        let invalid = || {
            Error::new(
                Code::BadLink,
                "this link is not for the campaign that is open, or does not work any more; ask the GM",
            )
        };
        let link = transaction.links()?.into_iter().find(|link| link.token.as_bytes().ct_eq(token.as_bytes()).into());
        let (link, state) = (link.ok_or_else(invalid)?, transaction.state()?);
        if link.is_valid(&state.scene) { Ok(Guest { link, state }) } else { Err(invalid()) }
    }

    /// `None` once they have a character.
    fn applicant(&self, transaction: &Transaction) -> Result<Option<Applicant>, Error> {
        let mut applicants = transaction.applicants()?;
        Ok(self.link.who.and_then(|who| applicants.remove(&who)))
    }

    fn sight(&self) -> Sight {
        Sight::new(&self.state.scene, &self.state.rules, &Onlooker::new(&self.state.scene, self.link.who))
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

/// Only errors that were worded for players get through. The others name files, or commands of the GM's.
fn for_a_player(error: Error) -> Error {
    match error.code {
        Code::BadLink | Code::QuestionOpen | Code::StaleAnswer | Code::BadValue | Code::Refused { .. } => {
            Error { message: without_commands(&error.message), ..error }
        }
        Code::Busy | Code::Storage | Code::NotACampaign | Code::NewerFormat => {
            Error::new(error.code, "the campaign cannot be used just now; tell the GM")
        }
        _ => not_now(),
    }
}
