//! The words for buying things, and for handing them over.

use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::roster::{Edit, Item, RosterCommand};

use super::gear;
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::{Error, value};

fn sole_edit(gift: &Command) -> Option<(Id, &Edit)> {
    let Command::Roster(RosterCommand::Edit(who, edits)) = gift else { return None };
    if let [edit] = &edits[..] { Some((*who, edit)) } else { None }
}

impl Interpreter<'_> {
    pub(super) fn hand(&self, from: &str, to: &str, what: &str) -> Result<Command, Error> {
        let (from, to) = (self.one(from)?, self.one(to)?);
        if from == to {
            return Err(Error::bad_value("name two different participants: who gives, and who gets it"));
        }
        Ok(Command::Roster(match what.split_once('=').filter(|(key, _)| value::kebab(key) == "credits") {
            Some((_, sum)) => RosterCommand::Pay { who: from, to: Some(to), credits: value::number(sum)? },
            None => RosterCommand::HandOver { from, to, item: gear::belonging(&self.scene[from], what)? },
        }))
    }

    /// Each gift is paid for, at the GM's price or else at its own.
    pub(super) fn paid_for(&self, gifts: Command, payer: &str, cost: &Option<String>) -> Result<Command, Error> {
        let (payer, cost) = (self.one(payer)?, value::optional(cost, value::number)?);
        let duplicate = |gift| {
            let (who, edit) = sole_edit(gift)?;
            Some((&self.scene[who].name, edit.duplicate_for(&self.scene[who])?))
        };
        let price = |gift| sole_edit(gift)?.1.price();
        if let Some((owner, item)) = gifts.steps().iter().find_map(duplicate) {
            return Err(Error::bad_value(format!(
                "{owner} has a {item} already, so a spare is bought as other gear; use --gear and --cost"
            )));
        }
        let prices: Option<Vec<u32>> = gifts.steps().iter().map(|gift| cost.or_else(|| price(gift))).collect();
        let prices =
            prices.ok_or_else(|| Error::bad_value("that has no list price, so say what it costs; use --cost"))?;
        let pay = RosterCommand::Pay { who: payer, to: None, credits: prices.into_iter().fold(0, u32::saturating_add) };
        let bought = gifts.steps().iter().map(|gift| match sole_edit(gift) {
            Some((who, edit)) => RosterCommand::Edit(who, vec![edit.as_bought(&self.scene[who])]).into(),
            None => gift.clone(),
        });
        Ok(Command::each([pay.into()].into_iter().chain(bought)))
    }
}

impl Printer<'_> {
    pub(super) fn hand(&self, from: Id, to: Id, item: Item) -> Option<Words> {
        let sheet = &self.scene[from].sheet;
        let name = match item {
            Item::Weapon(place) => &sheet.weapons[place].name,
            Item::Armor => &sheet.armor()?.name,
            Item::Gear(place) => &sheet.gear[place],
            Item::Part(_) | Item::Fixture(_) => return None,
        };
        Some(self.by("hand", from).word(self.name(to)).word(name))
    }
}
