//! Rewriting a participant, one `STAT=VALUE` after another.

use std::sync::Arc;

use wilddie_rules::combat::Shelter;
use wilddie_rules::command::Command;
use wilddie_rules::participant::Casting;
use wilddie_rules::participant::Id;
use wilddie_rules::roster::{Edit, RosterCommand};
use wilddie_rules::sheet::{BeingSheet, BuildingSheet, Construction, Name, Sheet, Supplies, VehicleSheet};

use super::{Elsewhere, Order, Stat, names_of, no_such_stat};
use crate::interpreter::Interpreter;
use crate::{Error, names, value};

/// A participant being rewritten.
pub(crate) struct Draft {
    pub name: Name,
    pub casting: Casting,
    pub sheet: Sheet,
    pub supplies: Supplies,
    pub shelter: Shelter,
    /// Changes to its condition, which are for the rules to make.
    pub edits: Vec<Edit>,
    pub is_new: bool,
    pub layout: Option<Name>,
}

impl Draft {
    pub fn new(name: Name, casting: Casting, sheet: Sheet, supplies: Supplies, shelter: Shelter) -> Draft {
        Draft { name, casting, sheet, supplies, shelter, edits: Vec::new(), is_new: false, layout: None }
    }

    pub(super) fn edit(&mut self, edit: Edit) -> Result<(), Error> {
        self.edits.push(edit);
        Ok(())
    }

    /// A part of the sheet that only some kinds have.
    pub(super) fn details<T>(&mut self, part: fn(&mut Sheet) -> Option<&mut T>) -> Result<&mut T, Error> {
        let kind = self.sheet.kind();
        part(&mut self.sheet).ok_or_else(|| Error::bad_value(no_such_stat(kind)))
    }

    pub(super) fn being(&mut self) -> Result<&mut BeingSheet, Error> {
        self.details(Sheet::being_mut)
    }

    pub(super) fn vehicle(&mut self) -> Result<&mut VehicleSheet, Error> {
        self.details(Sheet::vehicle_mut)
    }

    pub(super) fn building(&mut self) -> Result<&mut BuildingSheet, Error> {
        self.details(Sheet::building_mut)
    }

    pub(super) fn construction(&mut self) -> Result<&mut Construction, Error> {
        self.details(Sheet::construction_mut)
    }
}

impl Interpreter<'_> {
    pub(crate) fn set(&mut self, who: &str, stats: &[String]) -> Result<Command, Error> {
        let mut steps = Vec::new();
        let named = names::several(self.scene, who)?;
        for &who in &named {
            let old = &self.scene[who];
            let (sheet, supplies) = ((*old.sheet).clone(), old.supplies.clone());
            let mut draft = Draft::new(old.name.clone(), old.casting.clone(), sheet, supplies, old.condition.shelter);
            self.revise(&mut draft, &self.meant_for(who, &named, stats))?;
            if draft.name != old.name {
                self.check_name(&draft.name, &draft.casting.side)?;
            }
            if draft.casting != old.casting
                && let Some(building) = old.sheet.part_of().filter(|building| !named.contains(building))
            {
                let whole = &self.scene[building].name;
                return Err(Error::bad_value(format!(
                    "that goes for the whole building; name {whole} and not {}",
                    old.name
                )));
            }
            let is_rewritten = draft.sheet != *old.sheet || draft.supplies != old.supplies;
            let changes = [
                (draft.name != old.name).then_some(Edit::Name(draft.name)),
                is_rewritten.then(|| Edit::Sheet(Arc::new(draft.sheet), draft.supplies)),
                (draft.casting != old.casting).then_some(Edit::Casting(draft.casting)),
                (draft.shelter != old.condition.shelter).then_some(Edit::Shelter(draft.shelter)),
            ];
            let mut edits: Vec<Edit> = changes.into_iter().flatten().collect();
            edits.append(&mut draft.edits);
            steps.push(RosterCommand::Edit(who, edits));
        }
        Ok(Command::each(steps))
    }

    /// In a list or on a side, a vehicle or a building passes over the stats that only the others have.
    fn meant_for(&self, who: Id, named: &[Id], stats: &[String]) -> Vec<String> {
        let has = |stat: &Stat, one: Id| stat.kinds.contains(&self.scene[one].sheet.kind());
        let is_for_others = |typed: &str| {
            let stat = typed.split_once('=').and_then(|(key, _)| Stat::named(&value::kebab(key)));
            stat.is_some_and(|stat| !has(stat, who) && named.iter().any(|&one| has(stat, one)))
        };
        let is_being = self.scene[who].sheet.kind().is_being();
        stats.iter().filter(|typed| is_being || !is_for_others(typed)).cloned().collect()
    }

    pub(crate) fn revise(&mut self, draft: &mut Draft, stats: &[String]) -> Result<(), Error> {
        let mut stats: Vec<&String> = stats.iter().collect();
        stats.sort_by_cached_key(|stat| {
            stat.split_once('=').map_or(Order::Usual, |(key, text)| self.order_of(key, text))
        });
        for stat in stats {
            let (key, text) = value::pair(stat)?;
            self.revise_one(draft, &value::kebab(key), text).map_err(|error| error.at(key))?;
        }
        // The status comes first, so that `conscious=yes` can speak of it.
        draft.edits.sort_by_key(|edit| !matches!(edit, Edit::Status(_)));
        Ok(())
    }

    fn order_of(&self, key: &str, text: &str) -> Order {
        let key = value::kebab(key);
        match Stat::named(&key).map_or(Order::Usual, |stat| stat.order) {
            Order::Usual if value::has_sign(text) && !self.rules.skills.is_attribute(&key) => {
                if key.contains(':') {
                    Order::NarrowBonus
                } else {
                    Order::Bonus
                }
            }
            order => order,
        }
    }

    fn revise_one(&mut self, draft: &mut Draft, key: &str, text: &str) -> Result<(), Error> {
        let kind = draft.sheet.kind();
        match Stat::named(key) {
            Some(stat) if stat.kinds.contains(&kind) => (stat.read)(self, draft, text),
            Some(Stat { elsewhere: Elsewhere::LeftToTheRules, read, .. }) => read(self, draft, text),
            Some(Stat { elsewhere: Elsewhere::Advise(advice), .. }) if kind.is_site() => Err(Error::bad_value(*advice)),
            _ if kind.is_being() => self.rate(draft, key, text),
            Some(_) => Err(Error::bad_value(no_such_stat(kind))),
            None => Err(Error::bad_value(no_such_stat(kind) + &value::did_you_mean(key, names_of(kind)))),
        }
    }
}
