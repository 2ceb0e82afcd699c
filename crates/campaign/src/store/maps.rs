//! Each scene's map is up to three rows among the facts, so that a move or an opened door does not rewrite the walls.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use wilddie_rules::map::{Map, Maps, Scenery};
use wilddie_rules::sheet::Name;

use super::{Change, Transaction, damaged, decode};
use crate::Error;

/// A key goes on with the part, a slash and the scene.
pub(super) const MAP: &str = "map/";
const WALLS: &str = "walls";
const DRESSING: &str = "dressing";
const SEEN: &str = "seen";

thread_local! {
    /// The walls that were last read, by their row. Reading and indexing them costs more than a command does.
    static WALLS_READ: RefCell<BTreeMap<Name, (String, Arc<Scenery>)>> = const { RefCell::new(BTreeMap::new()) };
}

/// Each row comes with what follows [`MAP`] in its key.
pub(super) fn read(rows: Vec<(String, String)>) -> Result<Maps, Error> {
    let (mut maps, mut earlier) = (BTreeMap::<Name, Map>::new(), WALLS_READ.take());
    for (key, body) in rows {
        let (part, scene) = key.split_once('/').unwrap_or_default();
        let map = maps.entry(scene.into()).or_default();
        match part {
            WALLS => {
                let known = earlier.remove(scene).filter(|(row, _)| *row == body);
                map.scenery = known.map_or_else(|| decode(&body), |(_, walls)| Ok(walls))?;
                WALLS_READ.with_borrow_mut(|read| read.insert(scene.into(), (body, map.scenery.clone())));
            }
            DRESSING => map.dressing = decode(&body)?,
            SEEN => map.seen = decode(&body)?,
            _ => return Err(damaged(format!("an unknown row, {MAP}{key}"))),
        }
    }
    Ok(Arc::new(maps))
}

impl Transaction<'_> {
    pub(super) fn map_changes(&self, before: &Maps, after: &Maps) -> Result<Vec<Change>, Error> {
        let (blank, mut changes) = (Map::default(), Vec::new());
        for scene in before.keys().chain(after.keys()).collect::<BTreeSet<_>>() {
            let [old, new] = [before, after].map(|maps| maps.get(scene).unwrap_or(&blank));
            let key = |part: &str| format!("{MAP}{part}/{scene}");
            if old.scenery != new.scenery {
                changes.push(self.change(key(WALLS), Some(&new.scenery).filter(|walls| **walls != blank.scenery))?);
            }
            if old.dressing != new.dressing {
                changes.push(self.change(key(DRESSING), Some(&new.dressing).filter(|rest| **rest != blank.dressing))?);
            }
            if old.seen != new.seen {
                changes.push(self.change(key(SEEN), Some(&new.seen).filter(|seen| !seen.is_empty()))?);
            }
        }
        Ok(changes)
    }
}
