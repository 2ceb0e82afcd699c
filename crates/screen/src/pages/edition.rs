//! What differs between the program and the standalone edition: who else can reach it, and where campaigns are kept.

use maud::{Markup, html};
use wilddie_language::phrases::count;

use super::network::Network;

pub enum Edition {
    Program(Network),
    Standalone(Keeping),
}

/// How safe the open campaign is in the browser.
#[derive(Clone, Default)]
pub struct Keeping {
    pub durability: Durability,
    /// When a backup was last downloaded, in local time.
    pub downloaded: Option<String>,
    pub changes_since: u64,
    pub is_backup_due: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Durability {
    /// The browser gives no storage, so it lasts as long as the tab.
    #[default]
    Unsaved,
    /// The browser may erase it to make room. No browser tells a page whether its window is a private one.
    Evictable,
    Persistent,
}

impl Edition {
    pub(super) fn network(&self) -> Option<&Network> {
        if let Edition::Program(network) = self { Some(network) } else { None }
    }

    fn keeping(&self) -> Option<&Keeping> {
        if let Edition::Standalone(keeping) = self { Some(keeping) } else { None }
    }

    pub(super) fn where_it_is_saved(&self) -> Markup {
        html! {
            @match self.keeping().map(|keeping| keeping.durability) {
                None => p.hint { "Everything is saved as it happens, on this computer only." },
                Some(Durability::Persistent) => p.hint.kept {
                    "Everything is saved as it happens, in this browser on this device only. "
                    "Clearing the browser's site data erases it, so download a backup after each evening."
                },
                Some(Durability::Evictable) => p.caution.kept {
                    "Everything is saved as it happens, in this browser on this device only. "
                    b { "A private window erases it on closing," }
                    " and any browser may when it needs room. So download a backup after each evening."
                },
                Some(Durability::Unsaved) => p.caution.kept {
                    b { "Nothing is saved in this window." } " Download a backup before you close it."
                },
            }
        }
    }

    /// For the dialog of campaigns.
    pub(super) fn safety(&self) -> Markup {
        let Some(keeping) = self.keeping() else { return html! {} };
        html! {
            (self.where_it_is_saved())
            @if keeping.durability == Durability::Evictable {
                .buttons { button type="button" data-persist { "Ask the browser to keep it" } }
            }
            p.hint #last-backup {
                @match (&keeping.downloaded, keeping.changes_since) {
                    (None, _) => "You have not downloaded a backup of this campaign.",
                    (Some(when), 0) => { "The campaign has not changed since your backup of " (when) "." },
                    (Some(when), changes) => { (count(changes as i64, "change")) " since your backup of " (when) "." },
                }
                " A backup has your library too. It opens here, in any other browser, and in the wilddie program."
            }
        }
    }

    /// For the top of the screen.
    pub(super) fn reminder(&self, campaign: &str) -> Markup {
        let label = match self.keeping() {
            Some(Keeping { durability: Durability::Unsaved, changes_since: 1.., .. }) => "Not saved: back up",
            Some(Keeping { is_backup_due: true, .. }) => "Backup due",
            _ => return html! {},
        };
        html! { span #backup-due title="Downloads a copy of this campaign" { (backup_button(campaign, label)) } }
    }

    pub(super) fn fate_of_the_deleted(&self) -> &'static str {
        match self {
            Edition::Program(_) => "It moves to the folder “deleted”, beside the other campaigns.",
            Edition::Standalone(_) => {
                "It is erased for good, with its automatic backups. To keep a copy, open it and download one first."
            }
        }
    }
}

pub(super) fn backup_button(campaign: &str, label: &str) -> Markup {
    html! {
        button type="button" data-download="/ui/campaigns/backup" data-file={ (campaign) " backup.wilddie" } { (label) }
    }
}
