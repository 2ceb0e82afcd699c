//! One moment of a campaign, from which every query is answered.

use std::rc::Rc;

use wilddie_language::crowds::Handles;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::store::{Link, Pending, State, Transaction};
use crate::view::{CampaignView, GearView, LogView};
use crate::{Error, Host};

pub struct Snapshot {
    /// It grows with every change, an undo too.
    pub revision: u64,
    pub can_redo: bool,
    pub log: LogView,
    pub(crate) state: State,
    pub(crate) host: Rc<dyn Host>,
    pending: Option<Pending>,
    pub(crate) links: Vec<Link>,
}

impl Snapshot {
    pub(crate) fn take(transaction: &Transaction, entries: usize) -> Result<Snapshot, Error> {
        Ok(Snapshot {
            revision: transaction.revision()?,
            can_redo: transaction.next_undone()?.is_some(),
            log: LogView::new(transaction.entries(entries)?),
            state: transaction.state()?,
            host: transaction.host.clone(),
            pending: transaction.pending()?,
            links: transaction.links()?,
        })
    }

    pub fn scene(&self) -> &Scene {
        &self.state.scene
    }

    pub fn ruleset(&self) -> &Ruleset {
        &self.state.rules
    }

    pub fn view(&self) -> CampaignView {
        CampaignView::new(&self.state, self.pending.as_ref())
    }

    pub fn handles(&self) -> Handles {
        Handles::new(&self.state.scene)
    }

    pub fn gear(&self) -> GearView {
        GearView::new(&self.state)
    }
}
