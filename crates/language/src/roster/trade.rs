//! The words for buying things, and for handing them over.

use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::roster::{Edit, Item, RosterCommand};

use super::gear;
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::{Error, value};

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

    /// The owner and the thing, if a gift would only take the place of one that they have.
    fn replaced_by<'a>(&'a self, gift: &'a Command) -> Option<(&'a str, &'a str)> {
        let Command::Roster(RosterCommand::Edit(who, edits)) = gift else { return None };
        let (owner, sheet) = (&self.scene[*who], &self.scene[*who].sheet);
        let old = match &edits[..] {
            [Edit::Carry(new)] => {
                let place = sheet.weapons.iter().position(|own| own.name.eq_ignore_ascii_case(&new.weapon.name))?;
                owner.supplies.weapons.get(place).is_none().then_some(&new.weapon.name)
            }
            [Edit::Wear(new)] => sheet.armor().map(|own| &own.name).filter(|own| own.eq_ignore_ascii_case(&new.name)),
            _ => None,
        };
        Some((&owner.name, old?))
    }

    /// Each gift is paid for, at the GM's price or else at its own.
    pub(super) fn paid_for(&self, gifts: Command, payer: &str, cost: &Option<String>) -> Result<Command, Error> {
        let (payer, cost) = (self.one(payer)?, value::optional(cost, value::number)?);
        let price = |gift: &Command| match gift {
            Command::Roster(RosterCommand::Edit(_, edits)) => match &edits[..] {
                [Edit::Carry(one)] => one.weapon.value.map(|each| each.saturating_mul(one.count.unwrap_or(1))),
                [Edit::Wear(armor)] => armor.value,
                _ => None,
            },
            _ => None,
        };
        if let Some((owner, item)) = gifts.steps().iter().find_map(|gift| self.replaced_by(gift)) {
            return Err(Error::bad_value(format!(
                "{owner} has a {item} already; for a spare, give it with --gear and --cost"
            )));
        }
        let prices: Option<Vec<u32>> = gifts.steps().iter().map(|gift| cost.or_else(|| price(gift))).collect();
        let prices = prices.ok_or_else(|| Error::bad_value("that has no price; give one with --cost"))?;
        let pay = RosterCommand::Pay { who: payer, to: None, credits: prices.into_iter().fold(0, u32::saturating_add) };
        Ok(Command::each([pay.into()].into_iter().chain(gifts.steps().iter().cloned())))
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
