//! The road that each kind of request takes.

use std::rc::Rc;

use rusqlite::Connection;
use wilddie_language::line::{self, Evening, ExportArgs, History, Invite, MapArgs, OddsOf, Query, Verb, join};
use wilddie_language::names;
use wilddie_language::report::Report;
use wilddie_rules::play::Asking;

use crate::creation::Maker;
use crate::map::Preview;
use crate::players::{self, Aim, Deed, PlayerView};
use crate::store::copies::Contents;
use crate::store::{Invocation, Pending, State, Storage, Store, StoredPicture, Task, Transaction};
use crate::view::{Done, EntityView, ExportView, LogView, MapView, Reply, SceneMapView};
use crate::{
    Code, Error, FixedHost, Host, Request, Snapshot, amend, creation, doubts, evening, export, house_rules, import,
    invocation, library, map, odds, odds_table, sample, sim,
};

pub struct Campaign {
    store: Store,
}

impl Campaign {
    pub fn new(storage: impl Storage + 'static, host: impl Host + 'static) -> Campaign {
        Campaign { store: Store { storage: Box::new(storage), host: Rc::new(host) } }
    }

    /// For tests: it is never saved, and its dice and its players' links are the same on every run.
    pub fn in_memory() -> Campaign {
        Campaign::new(Connection::open_in_memory().expect("there is memory for a database"), FixedHost::default())
    }

    pub fn run(&mut self, request: &Request, asking: Asking) -> Result<Reply, Error> {
        self.run_once(request, asking, None)
    }

    /// A change with a key that was seen before is not made again, and gets the reply that it had then.
    pub fn run_once(&mut self, request: &Request, asking: Asking, key: Option<&str>) -> Result<Reply, Error> {
        self.run_unless(request, asking, key, |_| Ok(()))
    }

    /// For the GM's screen, which asks once about what may be a slip, such as a total that the dice cannot show.
    pub fn run_with_care(&mut self, request: &Request, key: Option<&str>) -> Result<Reply, Error> {
        self.run_unless(request, Asking::Ask, key, |transaction| doubts::raise(transaction, request))
    }

    fn run_unless(
        &mut self,
        request: &Request,
        asking: Asking,
        key: Option<&str>,
        check: impl Fn(&Transaction) -> Result<(), Error>,
    ) -> Result<Reply, Error> {
        if let Some(count) = reads_only(request) {
            return self.snapshot(count)?.answer(request);
        }
        self.write(|transaction| {
            if let Some(reply) = key.map(|key| transaction.receipt(key)).transpose()?.flatten() {
                return Ok(Reply::Repeated(reply));
            }
            check(transaction)?;
            let reply = change(transaction, request, asking)?;
            key.map(|key| transaction.keep_receipt(key, &reply)).transpose()?;
            Ok(reply)
        })
    }

    /// Runs all of the requests, or on an error none. Each is labelled with where it came from. A reply goes to `tell`
    /// as soon as it is known, so that none is kept, and holds only if all of them succeed.
    pub fn run_each(
        &mut self,
        requests: &[(String, Request)],
        mut tell: impl FnMut(&Request, Reply) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if let Some((place, _)) = requests.iter().find(|(_, request)| changes_library(request)) {
            // That could not be taken back if a later line failed.
            let message = "a script cannot change the library; do that as a command of its own";
            return Err(Error::new(Code::Usage, message).at(place));
        }
        // Without the write lock, a long script of odds holds up nobody.
        if requests.iter().all(|(_, request)| reads_only(request).is_some()) {
            return requests.iter().try_for_each(|(place, request)| {
                tell(request, self.run(request, Asking::TakeDefaults).map_err(|error| error.at(place))?)
            });
        }
        let run = |transaction: &Transaction, (place, request): &(String, Request)| {
            let reply = match reads_only(request) {
                Some(count) => Snapshot::take(transaction, count).and_then(|snapshot| snapshot.answer(request)),
                None => change(transaction, request, Asking::TakeDefaults),
            };
            reply.map_err(|error| error.at(place))
        };
        self.store.rehearse(|transaction| requests.iter().try_for_each(|line| run(transaction, line).map(drop)))?;
        self.store.write(|transaction| requests.iter().try_for_each(|line| tell(&line.1, run(transaction, line)?)))
    }

    /// The same, for a caller that wants no replies.
    pub fn run_all(&mut self, requests: &[(String, Request)]) -> Result<(), Error> {
        self.run_each(requests, |_, _| Ok(()))
    }

    /// With the last so many entries of the log.
    pub fn snapshot(&mut self, entries: usize) -> Result<Snapshot, Error> {
        self.store.read(|transaction| Snapshot::take(transaction, entries))
    }

    /// The same, but without the entries that later ones have replaced.
    pub fn snapshot_as_it_stands(&mut self, entries: usize) -> Result<Snapshot, Error> {
        self.store.read(|transaction| Snapshot::take_standing(transaction, entries))
    }

    pub fn export(&mut self, args: &ExportArgs) -> Result<ExportView, Error> {
        self.snapshot(export::entries_needed(args))?.export(args)
    }

    pub fn picture(&mut self, number: u32) -> Result<Option<StoredPicture>, Error> {
        self.store.read(|transaction| {
            let maps = transaction.state()?.scene.world.maps;
            let is_used = maps.values().any(|map| map.dressing.backdrop.is_some_and(|one| one.picture == Some(number)));
            if is_used { transaction.picture(number) } else { Ok(None) }
        })
    }

    /// That of the scene being played, if the GM has shared it.
    pub fn picture_for(&mut self, token: &str) -> Result<Option<StoredPicture>, Error> {
        players::picture_for(&mut self.store, token)
    }

    /// What a player's move or throw would come to, as far as they can know.
    pub fn preview_for(&mut self, token: &str, aim: &Aim) -> Result<Preview, Error> {
        players::preview_for(&mut self.store, token, aim)
    }

    pub fn revision(&mut self) -> Result<u64, Error> {
        self.store.read(|transaction| transaction.revision())
    }

    /// Those of all the players' links, even of one that sleeps.
    pub fn tokens(&mut self) -> Result<Vec<String>, Error> {
        self.store.read(|transaction| Ok(transaction.links()?.into_iter().map(|link| link.token).collect()))
    }

    /// For a host that shows the table view itself, and hands out no link.
    pub fn table_view(&mut self) -> Result<PlayerView, Error> {
        players::table_view(&mut self.store)
    }

    pub fn view_for(&mut self, token: &str) -> Result<PlayerView, Error> {
        players::view_for(&mut self.store, token)
    }

    /// For a player who is making a character: the form, after these choices.
    pub fn maker_for(&mut self, token: &str, terms: &[String]) -> Result<Maker, Error> {
        players::maker_for(&mut self.store, token, terms)
    }

    /// A deed with a key that was seen before is not done again. While a command waits for an answer, any other deed
    /// fails with [`Code::QuestionOpen`], and can be tried again later.
    pub fn act_for(&mut self, token: &str, deed: &Deed, key: &str) -> Result<(), Error> {
        players::act_for(&mut self.store, token, deed, key)
    }

    pub fn contents(&mut self) -> Result<Contents, Error> {
        self.store.read(|transaction| transaction.contents())
    }

    /// Looks for damage on every page of the database, and not only on those that a command needs.
    pub fn examine(&mut self) -> Result<(), Error> {
        self.store.read(|transaction| transaction.examine())
    }

    fn write<T>(&mut self, work: impl Fn(&Transaction) -> Result<T, Error>) -> Result<T, Error> {
        self.store.rehearse(|transaction| work(transaction).map(drop))?;
        self.store.write(work)
    }
}

/// For a request that changes nothing, the entries of the log that it needs.
fn reads_only(request: &Request) -> Option<usize> {
    match &request.line.verb {
        Some(Verb::Query(Query::Rules(args))) => args.reads_only().then_some(0),
        Some(Verb::History(History::Log(args))) => Some(evening::entries_needed(args)),
        Some(Verb::Evening(Evening::Create(args))) => (args.dry_run || args.list).then_some(0),
        Some(Verb::Host(line::Host::Import { how, .. })) => how.dry_run.then_some(0),
        Some(Verb::Query(Query::Export(args))) => Some(export::entries_needed(args)),
        Some(Verb::Library(args)) => (!args.changes_campaign()).then_some(0),
        Some(Verb::Map(args)) => args.change.is_none().then_some(0),
        Some(Verb::Query(_)) => Some(0),
        _ => None,
    }
}

fn changes_library(request: &Request) -> bool {
    matches!(&request.line.verb, Some(Verb::Library(args)) if args.changes_library())
}

impl Snapshot {
    fn answer(self, request: &Request) -> Result<Reply, Error> {
        let State { scene, rules, .. } = &self.state;
        Ok(match &request.line.verb {
            Some(Verb::Query(Query::Show { name: None })) => Reply::Campaign(Box::new(self.view())),
            Some(Verb::Query(Query::Show { name: Some(name) })) => {
                Reply::Entity(Box::new(EntityView::new(scene, rules, &scene[names::one(scene, name)?])))
            }
            Some(Verb::Query(Query::Odds { of: OddsOf::Act(act), times })) => {
                Reply::Odds(odds::thorough(&self.state, act, *times, request)?)
            }
            Some(Verb::Query(Query::Odds { of: OddsOf::Table(args), times })) => {
                Reply::Table(odds_table::table(rules, args, *times)?)
            }
            Some(Verb::Query(Query::Sim(args))) => Reply::Sim(sim::simulate(&self.state, &*self.host, args, request)?),
            Some(Verb::Query(Query::Recovery { who, by })) => {
                Reply::Recovery(self.recovery(who.as_deref(), by.as_deref())?)
            }
            Some(Verb::Query(Query::Speeds { of, at })) => Reply::Speeds(self.speeds(of, at)?),
            Some(Verb::Query(Query::Measure { from, to })) => Reply::Measure(self.measure(from, to)?),
            Some(Verb::Map(_)) => Reply::Map(SceneMapView { map: MapView::new(scene), drawing: self.drawing() }),
            Some(Verb::Query(Query::Gear)) => Reply::Gear(self.gear()),
            Some(Verb::Query(Query::Rules(args))) => house_rules::show(&self.state, args)?,
            Some(Verb::Host(line::Host::Import { how, .. })) => {
                Reply::Done(import::read(&self.state, request, how)?.preview(&*self.host)?)
            }
            Some(Verb::Query(Query::Export(args))) => Reply::Export(self.export(args)?),
            Some(Verb::Library(args)) => library::answer(&self.state, &*self.host, request, args)?,
            Some(Verb::Evening(Evening::Create(args))) => creation::preview(&self.state, &*self.host, request, args)?,
            Some(Verb::Query(Query::Recap { players })) => self.tell_recap(request, *players)?,
            Some(Verb::History(History::Log(args))) => {
                Reply::Log(LogView { entries: self.log.found(args).into_iter().cloned().collect() })
            }
            _ => Reply::Log(self.log),
        })
    }
}

fn change(transaction: &Transaction, request: &Request, asking: Asking) -> Result<Reply, Error> {
    let pending: Option<Pending> = transaction.pending()?;
    match (&request.line.verb, pending) {
        (Some(Verb::Invite(Invite::Invite { new: Some(number), .. })), None) => players::invite_each(
            transaction,
            creation::invite_new(transaction, request, *number)?.into_iter().map(Some),
        ),
        (Some(Verb::Invite(verb)), _) if !matches!(verb, Invite::Invite { new: Some(_), .. }) => {
            players::invite(transaction, verb)
        }
        (Some(Verb::History(History::Answer { id, value })), pending) => {
            let stale = || Error::new(Code::StaleAnswer, format!("question {id} is no longer open"));
            pending.filter(|pending| pending.id == *id).ok_or_else(stale)?.answer(transaction, &value.join(" "))
        }
        (Some(Verb::History(History::Cancel | History::Undo)), Some(pending)) => {
            pending.cancel(transaction, &join(&request.words))
        }
        (_, Some(Pending { id, task: Task { command, .. }, prompt, .. })) => Err(Error::new(
            Code::QuestionOpen,
            format!(
                "`{command}` is waiting for an answer ({}); settle it with `answer {id} VALUE` or `cancel`",
                prompt.text
            ),
        )),

        (Some(Verb::Act(_)), None) => {
            Task::new(join(&request.words), Invocation::new(transaction, request)?).perform(transaction, asking)
        }
        (Some(Verb::Evening(verb)), None) => match verb {
            Evening::Create(args) => creation::create(transaction, request, args),
            Evening::Approve { who, changes } => creation::approve(transaction, request, who, changes),
            Evening::Decline { who, text } => creation::decline(transaction, request, who, text),
            Evening::Session { verb } => evening::close(transaction, request, verb),
        },
        (Some(Verb::Sample { scene }), None) => sample::add(transaction, scene, request),
        (Some(Verb::Amend(amend)), None) => amend::amend(transaction, amend, request, asking, None),
        (Some(Verb::Query(Query::Rules(args))), None) => house_rules::change(transaction, request, args),
        (Some(Verb::Host(line::Host::Import { how, .. })), None) => {
            import::read(&transaction.state()?, request, how)?.add(transaction, request)
        }
        (Some(Verb::Map(MapArgs { change: Some(change) })), None) => map::change(transaction, request, change),
        (Some(Verb::Library(args)), None) => library::add(transaction, request, args),
        (Some(Verb::History(History::Undo)), None) => {
            let entry =
                transaction.undo()?.ok_or_else(|| Error::new(Code::NothingToUndo, "there is nothing to undo"))?;
            Ok(said(request, format!("Undid: {}", entry.command)))
        }
        (Some(Verb::History(History::Redo)), None) => {
            let entry =
                transaction.redo()?.ok_or_else(|| Error::new(Code::NothingToRedo, "there is nothing to redo"))?;
            Ok(said(request, format!("Redid: {}", entry.command)))
        }
        (Some(Verb::History(_)), None) => Err(Error::new(Code::StaleAnswer, "no question is open")),
        (Some(_), None) => Err(invocation::terminal_only(request)),
        (None, None) => Err(Error::new(Code::Usage, "give a command; `help` lists them")),
    }
}

fn said(request: &Request, text: String) -> Reply {
    Reply::Done(Done::new(join(&request.words), Report::saying(text), Vec::new()))
}
