//! What the screen is told of the open campaign and of the shelf around it.

use wilddie_campaign::{Code, Error};
use wilddie_screen::pages::{BackupView, Edition, Keeping};
use wilddie_screen::routes::screen::Place;

#[derive(Default)]
pub struct BrowserPlace {
    pub name: String,
    pub mark: String,
    pub campaigns: Vec<String>,
    pub backups: Vec<BackupView>,
    pub keeping: Keeping,
}

impl Place for BrowserPlace {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn mark(&self) -> String {
        self.mark.clone()
    }

    fn location(&self) -> String {
        "This browser's storage".to_owned()
    }

    fn campaigns(&self) -> Vec<String> {
        self.campaigns.clone()
    }

    fn backups(&self) -> Vec<BackupView> {
        self.backups.clone()
    }

    fn can_be_restored(&self, trouble: &Error) -> bool {
        trouble.code == Code::Storage
    }

    fn edition(&self, _: bool) -> Edition {
        Edition::Standalone(self.keeping.clone())
    }
}
