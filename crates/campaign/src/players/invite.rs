//! Making and revoking links.

use wilddie_language::line::Invite;
use wilddie_language::names;
use wilddie_rules::participant::{Id, Role};
use wilddie_rules::scene::Scene;

use super::PATH;
use crate::store::{Link, Transaction};
use crate::view::{LinkView, LinksView, Reply};
use crate::{Error, Snapshot};

pub fn invite(transaction: &Transaction, verb: &Invite) -> Result<Reply, Error> {
    let (scene, links) = (transaction.state()?.scene, transaction.links()?);
    match verb {
        Invite::Invite { who, table, .. } => return invite_each(transaction, guests(&scene, who.as_deref(), *table)?),
        Invite::Revoke { who, table } => {
            let named = who.as_deref().map(|who| names::several(&scene, who)).transpose()?.unwrap_or_default();
            let ended: Vec<&Link> =
                links.iter().filter(|link| link.who.map_or(*table, |who| named.contains(&who))).collect();
            if ended.is_empty() {
                return Err(Error::bad_value("there is no such link to revoke; `invite` makes them"));
            }
            ended.into_iter().try_for_each(|link| transaction.revoke_link(link))?;
        }
    }
    Ok(Reply::Links(listing(&scene, &transaction.links()?)))
}

/// Whoever has a link keeps it.
pub fn invite_each(transaction: &Transaction, guests: impl IntoIterator<Item = Option<Id>>) -> Result<Reply, Error> {
    let links = transaction.links()?;
    for who in guests.into_iter().filter(|who| links.iter().all(|link| link.who != *who)) {
        let token = format!("{:016x}{:016x}", transaction.host.seed()?, transaction.host.seed()?);
        transaction.add_link(&Link { token, who })?;
    }
    Ok(Reply::Links(listing(&transaction.state()?.scene, &transaction.links()?)))
}

/// `None` is the table view.
fn guests(scene: &Scene, named: Option<&str>, table: bool) -> Result<Vec<Option<Id>>, Error> {
    let candidates = match named {
        Some(named) => names::several(scene, named)?,
        None if table => Vec::new(),
        None => scene.participants().map(|one| one.id).collect(),
    };
    let mut guests: Vec<_> =
        candidates.into_iter().filter(|&who| scene[who].casting.role == Role::Pc).map(Some).collect();
    match named {
        Some(named) if guests.is_empty() => {
            return Err(Error::bad_value(format!(
                "only a player character gets a link; `set {named} role=pc` makes one"
            )));
        }
        Some(_) if !table => {}
        _ => guests.push(None),
    }
    Ok(guests)
}

fn listing(scene: &Scene, links: &[Link]) -> LinksView {
    let view = |link: &Link| LinkView {
        who: link.who.map(|who| scene[who].name.to_string()),
        path: format!("{PATH}{}", link.token),
    };
    LinksView { links: links.iter().filter(|link| link.is_valid(scene)).map(view).collect() }
}

impl Snapshot {
    pub fn links(&self) -> LinksView {
        listing(&self.state.scene, &self.links)
    }
}
