//! The one worker that has the storage. It answers the page as a server would.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use wilddie_campaign::store::copies::without_history;
use wilddie_campaign::store::packed_library;
use wilddie_campaign::{Campaign, Error, Templates};
use wilddie_screen::pages::{self, Durability};
use wilddie_screen::routes::table::MAX_BODY_BYTES;
use wilddie_screen::{Queue, Refusal, Response};

use crate::browser::{Browser, Library};
use crate::database::{Database, Files};
use crate::place::BrowserPlace;
use crate::shelf::{Entry, Shelf};
use crate::{Aside, Request, copies};

/// Restoring takes several copies of it in memory, of which a worker has at most 4 GiB.
const MAX_BACKUP_BYTES: usize = 256 << 20;

pub enum Answer {
    Response(Response),
    Backup(Vec<u8>),
    /// The page is to hand the same request, with this, to the worker for that queue.
    Aside(Queue, Aside),
}

pub struct Keeper {
    shelf: Shelf,
    entry: Entry,
    open: Database,
    /// Whether the files outlast the tab.
    is_saved: bool,
    /// A backup that has failed for want of room is not tried again after every command.
    makes_backups: bool,
}

#[derive(Deserialize, Serialize)]
struct Named {
    name: String,
}

impl Keeper {
    pub fn open(files: Rc<dyn Files>, is_saved: bool) -> Result<Keeper, Error> {
        let shelf = Shelf::open(files)?;
        let entry = shelf.entries()?.swap_remove(0);
        let open = shelf.database(&entry.file);
        shelf.keep_before_upgrade(&entry, &open)?;
        Ok(Keeper { shelf, entry, open, is_saved, makes_backups: is_saved })
    }

    pub fn answer(&mut self, request: Request) -> Answer {
        self.route(request).unwrap_or_else(|refusal| Answer::Response(refusal.into()))
    }

    fn route(&mut self, request: Request) -> Result<Answer, Refusal> {
        if request.mark.as_ref().is_some_and(|meant| *meant != self.entry.file) {
            return Err(Refusal::campaign_changed());
        }
        let change: fn(&mut Keeper, &str) -> Result<(), Error> = match request.path() {
            "/ui/campaigns/new" => Keeper::make,
            "/ui/campaigns/switch" => Keeper::switch_to,
            "/ui/campaigns/rename" => Keeper::rename,
            "/ui/campaigns/delete" => Keeper::delete,
            "/ui/campaigns/go-back" => Keeper::go_back,
            "/ui/campaigns/restore" => return self.restore(request),
            "/ui/campaigns/backup" => return Ok(Answer::Backup(self.backup()?)),
            "/ui/table" => return Ok(Answer::Response(self.table_view())),
            _ => return self.run(request),
        };
        let named: Named = request.call(MAX_BODY_BYTES)?.json()?;
        change(self, &named.name)?;
        Ok(Answer::Response(Response::json(&named)))
    }

    fn library(&self) -> Library {
        Library(self.shelf.index.clone())
    }

    fn campaign(&self) -> Campaign {
        Campaign::new(self.open.clone(), Browser(self.library()))
    }

    fn run(&mut self, request: Request) -> Result<Answer, Refusal> {
        let (mut campaign, is_cancelled) = (self.campaign(), request.is_cancelled);
        let before = campaign.revision().ok();
        let place = self.place(before.unwrap_or_default(), request.is_persistent)?;
        let job = request.job(place)?;
        if is_cancelled {
            job.progress.cancel();
        } else if job.queue != Queue::Quick {
            let present = copies::to_bytes(self.open.with(|open| without_history(open))?)?;
            return Ok(Answer::Aside(job.queue, Aside { present, templates: self.library().names() }));
        }
        let response = job.run(&mut campaign)?;
        if self.makes_backups && campaign.revision().ok() != before {
            // The command is safe already, so it does not fail with its backup.
            self.makes_backups = self.shelf.keep_routine(&self.entry, &self.open).is_ok();
        }
        Ok(Answer::Response(response))
    }

    fn place(&self, revision: u64, is_persistent: bool) -> Result<BrowserPlace, Error> {
        let durability = match (self.is_saved, is_persistent) {
            (false, _) => Durability::Unsaved,
            (true, false) => Durability::Evictable,
            (true, true) => Durability::Persistent,
        };
        Ok(BrowserPlace {
            name: self.entry.name.clone(),
            mark: self.entry.file.clone(),
            campaigns: self.shelf.names()?,
            backups: self.shelf.backups(&self.entry)?,
            keeping: self.shelf.keeping(&self.entry, revision, durability)?,
        })
    }

    fn table_view(&self) -> Response {
        Response::html(match self.campaign().table_view() {
            Ok(view) => pages::phone(&view, &self.entry.name, &self.entry.file),
            Err(error) => pages::shut_out(&error.message),
        })
    }

    fn switch_to(&mut self, name: &str) -> Result<(), Error> {
        let entry = self.shelf.find(name)?;
        // The browser's files take one connection each, and this may be the file that is open.
        self.open.close();
        let open = self.shelf.database(&entry.file);
        self.shelf.keep_before_upgrade(&entry, &open)?;
        // With the storage full, the GM must still get to each campaign, to download it.
        self.shelf.remember(&entry).ok();
        (self.entry, self.open, self.makes_backups) = (entry, open, self.is_saved);
        Ok(())
    }

    fn make(&mut self, name: &str) -> Result<(), Error> {
        self.shelf.add(name, &copies::blank()?)?;
        self.switch_to(name)
    }

    fn rename(&mut self, name: &str) -> Result<(), Error> {
        self.shelf.rename(&self.entry, name)?;
        self.switch_to(name)
    }

    fn delete(&mut self, name: &str) -> Result<(), Error> {
        let entry = self.shelf.find(name)?;
        if entry.id == self.entry.id {
            return Err(Error::bad_value("that campaign is open; open another one first"));
        }
        self.makes_backups = self.is_saved;
        self.shelf.erase(&entry)
    }

    fn go_back(&mut self, backup: &str) -> Result<(), Error> {
        self.shelf.go_back(&self.entry, &self.open, backup)?;
        self.switch_to(&self.entry.name.clone())?;
        self.shelf.sweep()
    }

    /// A backup becomes a new campaign beside the others, so restoring can never lose anything.
    fn restore(&mut self, request: Request) -> Result<Answer, Refusal> {
        let call = request.call(MAX_BACKUP_BYTES)?;
        let named: Named = call.query()?;
        self.shelf.check_name(&named.name, None)?;
        let (campaign, library) = copies::uploaded(&call.body)?;
        library.unpack(&self.library())?;
        self.shelf.add(&named.name, &campaign)?;
        self.switch_to(&named.name)?;
        self.note_backup();
        Ok(Answer::Response(Response::json(&named)))
    }

    fn backup(&self) -> Result<Vec<u8>, Error> {
        let backup = self.open.with(|open| copies::backup_of(open))?;
        packed_library::pack(&backup, &self.library())?;
        copies::to_bytes(backup).inspect(|_| self.note_backup())
    }

    /// With the storage full this may fail, just when the backup is needed most.
    fn note_backup(&self) {
        self.campaign().revision().and_then(|revision| self.shelf.note_download(&self.entry, revision)).ok();
    }
}
