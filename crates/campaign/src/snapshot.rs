//! One moment of a campaign, from which every query is answered.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::rc::Rc;

use wilddie_language::crowds::Handles;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::creation::Applicants;
use crate::evening::Recap;
use crate::store::{Habits, Link, Pending, Reach, Standing, State, Transaction};
use crate::view::{CampaignView, EntryView, GearView, LogView};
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
    pub(crate) habits: Habits,
    pub(crate) recap: Option<Recap>,
    pub(crate) applicants: Applicants,
}

impl Snapshot {
    pub(crate) fn take(transaction: &Transaction, entries: usize) -> Result<Snapshot, Error> {
        let state = transaction.state()?;
        Ok(Snapshot {
            revision: transaction.revision()?,
            can_redo: transaction.next_undone()?.is_some(),
            log: LogView::new(&state.scene, transaction.entries(entries)?),
            state,
            habits: transaction.habits()?,
            recap: transaction.recap()?,
            applicants: transaction.applicants()?,
            host: transaction.host.clone(),
            pending: transaction.pending()?,
            links: transaction.links()?,
        })
    }

    pub(crate) fn take_standing(transaction: &Transaction, count: usize) -> Result<Snapshot, Error> {
        let mut snapshot = Snapshot::take(transaction, 0)?;
        let (mut reach, entries) = (Reach::new(&snapshot.state.scene), &mut snapshot.log.entries);
        for row in transaction.leaf_through() {
            let (id, entry) = row?;
            match reach.next(&entry) {
                Standing::Replaced => {}
                _ if entries.len() == count => break,
                standing => entries.push(EntryView::new(id, entry, standing)),
            }
        }
        entries.reverse();
        Ok(snapshot)
    }

    /// It changes whenever anything does that a simulation of this scene could notice.
    pub fn fingerprint(&self) -> u64 {
        let (State { scene, house_rules, .. }, mut hasher) = (&self.state, DefaultHasher::new());
        let maps = Vec::from_iter(scene.world.maps.values().map(|map| (&map.scenery, &map.dressing)));
        serde_json::to_string(&(&scene.world, maps, Vec::from_iter(scene.participants()), house_rules))
            .ok()
            .hash(&mut hasher);
        hasher.finish()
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
