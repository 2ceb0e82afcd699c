//! What the screen is told of the open campaign's file and of the folder around it.

use std::sync::Arc;

use wilddie_campaign::Error;
use wilddie_disk::{Backup, can_be_restored, list_backups};
use wilddie_screen::pages::{BackupView, Edition, Network, OnlineView, WifiView};
use wilddie_screen::routes::screen::Place;

use crate::addresses;
use crate::app::App;
use crate::doors::Door;
use crate::open::OpenCampaign;

pub struct FilePlace {
    app: Arc<App>,
    open: OpenCampaign,
    door: Door,
}

impl FilePlace {
    pub fn boxed(app: &Arc<App>, open: &OpenCampaign, door: Door) -> Box<dyn Place> {
        Box::new(FilePlace { app: app.clone(), open: open.clone(), door })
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
        self.app.shelf.names()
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

    fn edition(&self, in_full: bool) -> Edition {
        let is_own_computer = self.door == Door::Own;
        let addresses = if in_full && is_own_computer { addresses::of_this_computer() } else { Vec::new() };
        let network = self.app.network.borrow();
        let wifi = network.wifi.as_ref();
        Edition::Program(Network {
            is_own_computer,
            wifi: wifi.map(|wifi| WifiView { address: wifi.address.ip().to_string(), url: wifi.url() }),
            addresses: addresses.into_iter().map(|address| (address.ip.to_string(), address.adapter)).collect(),
            online: network.online.as_ref().map(|online| OnlineView { url: online.url.to_string(), port: online.port }),
            tablet_link: wifi.and_then(|wifi| wifi.tablet_link()).filter(|_| is_own_computer),
            connected: self.app.guests.connected(),
        })
    }
}
