//! The present state, kept as one row of JSON for each participant and note, so that a command writes only what
//! it touched.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use rusqlite::OptionalExtension;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wilddie_rules::house_rules::{HouseRules, Preset};
use wilddie_rules::participant::{Id, Participant};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::{Scene, World};

use super::maps::{self, MAP};
use super::{Transaction, damaged, decode, encode_readably, from_sqlite};
use crate::Error;
use crate::creation::Applicants;
use crate::evening::Recap;

const WORLD: &str = "world";
const RULES: &str = "rules";
const HABITS: &str = "habits";
const RECAP: &str = "recap";
const APPLICANTS: &str = "applicants";
const PARTICIPANT: &str = "participant/";
const NOTE: &str = "note/";

#[derive(Clone, Debug)]
pub struct State {
    pub scene: Scene,
    pub house_rules: HouseRules,
    pub rules: Arc<Ruleset>,
}

/// How someone last attacked. The weapon and the range are as the options of `attack` take them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Habit {
    pub weapon: Option<String>,
    pub range: Option<String>,
    pub stun: bool,
}

pub type Habits = BTreeMap<Id, Habit>;

/// One row, before and after a command. `None` is no row.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Change {
    key: String,
    before: Option<String>,
    after: Option<String>,
}

/// Every page and every command asks for the same rules, and checking them costs more than most commands do.
pub fn ruleset(house_rules: &HouseRules) -> Result<Arc<Ruleset>, Error> {
    thread_local!(static LAST: RefCell<Option<(HouseRules, Arc<Ruleset>)>> = const { RefCell::new(None) });

    LAST.with_borrow_mut(|last| match last {
        Some((known, rules)) if known == house_rules => Ok(rules.clone()),
        _ => Ok(last.insert((house_rules.clone(), house_rules.ruleset()?)).1.clone()),
    })
}

impl Transaction<'_> {
    pub fn state(&self) -> Result<State, Error> {
        let mut known = self.known.borrow_mut();
        let state = known.take().map_or_else(|| self.read_state(&[]), Ok)?;
        Ok(known.insert(state).clone())
    }

    /// As it was before these changes, the latest first.
    pub fn state_before(&self, changes: &[Change]) -> Result<State, Error> {
        if changes.is_empty() { self.state() } else { self.read_state(changes) }
    }

    /// Keeps the known state just as reading it anew would give it, or else forgets it.
    fn learn(&self, key: &str, body: Option<&str>) -> Result<(), Error> {
        let mut known = self.known.borrow_mut();
        match (&mut *known, key, body) {
            (None, ..) | (_, HABITS | RECAP | APPLICANTS, _) => {}
            (Some(State { scene, .. }), WORLD, Some(body)) => {
                scene.world = World { maps: scene.world.maps.clone(), ..decode(body)? }
            }
            (Some(State { scene, .. }), _, Some(body)) if key.starts_with(PARTICIPANT) => {
                scene.put(decode::<Participant>(body)?)
            }
            _ => *known = None,
        }
        Ok(())
    }

    fn read_state(&self, changes: &[Change]) -> Result<State, Error> {
        let mut query = self.connection.prepare("SELECT key, body FROM facts").map_err(from_sqlite)?;
        let rows = query.query_map([], |row| Ok((row.get(0)?, Some(row.get(1)?)))).map_err(from_sqlite)?;
        let mut rows: BTreeMap<String, Option<String>> = rows.collect::<Result<_, _>>().map_err(from_sqlite)?;
        rows.extend(changes.iter().map(|change| (change.key.clone(), change.before.clone())));

        let (mut world, mut house_rules) = (World::default(), HouseRules::default());
        let (mut notes, mut participants, mut map_rows) = (Vec::new(), Vec::new(), Vec::new());
        for (key, body) in rows {
            let Some(body) = body else { continue };
            match key.as_str() {
                WORLD => world = decode(&body)?,
                RULES => house_rules = decode(&body)?,
                HABITS | RECAP | APPLICANTS => {}
                key if key.starts_with(PARTICIPANT) => participants.push(decode(&body)?),
                key if key.starts_with(NOTE) => notes.push(decode(&body)?),
                key if let Some(rest) = key.strip_prefix(MAP) => map_rows.push((rest.to_owned(), body)),
                key => return Err(damaged(format!("an unknown row, {key}"))),
            }
        }
        world.maps = maps::read(map_rows)?;
        let rules = ruleset(&house_rules).map_err(damaged)?;
        Ok(State { scene: Scene::new(world, notes, participants), house_rules, rules })
    }

    /// What it takes to get from one scene to another.
    pub fn scene_changes(&self, before: &Scene, after: &Scene) -> Result<Vec<Change>, Error> {
        let mut changes = self.map_changes(&before.world.maps, &after.world.maps)?;
        if before.world != (World { maps: before.world.maps.clone(), ..after.world.clone() }) {
            changes.push(self.change(WORLD.to_owned(), Some(&after.world))?);
        }
        let removed = before.participants().filter(|old| after.get(old.id).is_none());

        for id in removed.chain(after.changed_since(before)).map(|participant| participant.id) {
            changes.push(self.change(format!("{PARTICIPANT}{}", id.0), after.get(id))?);
        }
        for place in 0..before.notes.len().max(after.notes.len()) {
            if before.notes.get(place) != after.notes.get(place) {
                // Padded, because rows are read in the order of their keys.
                changes.push(self.change(format!("{NOTE}{place:06}"), after.notes.get(place))?);
            }
        }
        Ok(changes)
    }

    pub fn habits(&self) -> Result<Habits, Error> {
        Ok(self.row(HABITS)?.as_deref().map(decode).transpose()?.unwrap_or_default())
    }

    pub fn habits_change(&self, habits: &Habits) -> Result<Option<Change>, Error> {
        (self.habits()? != *habits).then(|| self.change(HABITS.to_owned(), Some(habits))).transpose()
    }

    pub fn recap(&self) -> Result<Option<Recap>, Error> {
        self.row(RECAP)?.as_deref().map(decode).transpose()
    }

    pub fn recap_change(&self, recap: &Recap) -> Result<Change, Error> {
        self.change(RECAP.to_owned(), Some(recap))
    }

    pub fn applicants(&self) -> Result<Applicants, Error> {
        Ok(self.row(APPLICANTS)?.as_deref().map(decode).transpose()?.unwrap_or_default())
    }

    pub fn applicants_change(&self, applicants: &Applicants) -> Result<Change, Error> {
        self.change(APPLICANTS.to_owned(), Some(applicants))
    }

    pub fn rules_change(&self, house_rules: &HouseRules) -> Result<Change, Error> {
        self.change(RULES.to_owned(), Some(house_rules))
    }

    /// The table's rules as they were when it last played by this preset. The journal has them in full, as the row that
    /// a later command replaced.
    pub fn last_rules_of(&self, preset: Preset) -> Result<Option<HouseRules>, Error> {
        let mut query = self
            .connection
            .prepare(
                "SELECT changes FROM journal WHERE id <= (SELECT last_done FROM head) AND instr(changes, ?1) \
             ORDER BY id DESC",
            )
            .map_err(from_sqlite)?;
        for changes in
            query.query_map([format!(r#""key":"{RULES}""#)], |row| row.get::<_, String>(0)).map_err(from_sqlite)?
        {
            let changes: Vec<Change> = decode(&changes.map_err(from_sqlite)?)?;
            let Some(row) = changes.into_iter().find(|change| change.key == RULES) else { continue };
            let rules: HouseRules = row.before.as_deref().map(decode).transpose()?.unwrap_or_default();
            if rules.preset == preset {
                return Ok(Some(rules));
            }
        }
        Ok(None)
    }

    pub(super) fn change(
        &self,
        key: String,
        after: Option<&(impl Serialize + DeserializeOwned)>,
    ) -> Result<Change, Error> {
        Ok(Change { before: self.row(&key)?, key, after: after.map(encode_readably).transpose()? })
    }

    fn row(&self, key: &str) -> Result<Option<String>, Error> {
        let mut query = self.connection.prepare_cached("SELECT body FROM facts WHERE key = ?1").map_err(from_sqlite)?;
        query.query_row([key], |row| row.get(0)).optional().map_err(from_sqlite)
    }

    pub(super) fn make(&self, changes: &[Change]) -> Result<(), Error> {
        changes.iter().try_for_each(|change| self.put(&change.key, &change.after))
    }

    pub(super) fn unmake(&self, changes: &[Change]) -> Result<(), Error> {
        changes.iter().try_for_each(|change| self.put(&change.key, &change.before))
    }

    fn put(&self, key: &str, body: &Option<String>) -> Result<(), Error> {
        match body {
            Some(body) => self
                .connection
                .prepare_cached("INSERT OR REPLACE INTO facts VALUES (?1, ?2)")
                .map_err(from_sqlite)?
                .execute((key, body))
                .map_err(from_sqlite)?,
            None => self
                .connection
                .prepare_cached("DELETE FROM facts WHERE key = ?1")
                .map_err(from_sqlite)?
                .execute([key])
                .map_err(from_sqlite)?,
        };
        self.learn(key, body.as_deref())
    }
}
