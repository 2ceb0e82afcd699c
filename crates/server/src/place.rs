//! What the screen is told of the open campaign's file and of the folder around it.

use wilddie_campaign::Error;
use wilddie_disk::{Backup, Shelf, can_be_restored, list_backups};
use wilddie_screen::pages::BackupView;
use wilddie_screen::pages::Network;
use wilddie_screen::routes::screen::Place;

use crate::app::App;
use crate::open::OpenCampaign;

pub struct FilePlace {
    open: OpenCampaign,
    shelf: Shelf,
    lan_url: Option<String>,
    connected: Vec<String>,
}

impl FilePlace {
    pub fn new(app: &App, open: &OpenCampaign) -> FilePlace {
        FilePlace {
            open: open.clone(),
            shelf: app.shelf.clone(),
            lan_url: app.lan_url(),
            connected: app.guests.connected(),
        }
    }
}

impl Place for FilePlace {
    fn name(&self) -> String {
        self.open.name()
    }

    fn mark(&self) -> String {
        self.open.mark()
    }

    fn location(&self) -> String {
        self.open.path().display().to_string()
    }

    fn campaigns(&self) -> Vec<String> {
        self.shelf.names()
    }

    fn backups(&self) -> Vec<BackupView> {
        let view = |backup: Backup| BackupView {
            summary: backup.summary(),
            is_readable: backup.contents.is_some(),
            is_suggested: backup.is_suggested(),
            name: backup.name,
            made: backup.made,
        };
        list_backups(self.open.path()).into_iter().map(view).collect()
    }

    fn can_be_restored(&self, trouble: &Error) -> bool {
        can_be_restored(self.open.path(), trouble)
    }

    fn network(&self) -> Network {
        Network { url: self.lan_url.clone(), connected: self.connected.clone() }
    }
}
