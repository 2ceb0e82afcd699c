//! Weapons and armor: from the stock list, defined in a line, or found on a sheet.

use wilddie_rules::internal::*;

use super::value::{self, or_none, parse, word};
use super::{Interpreter, names};
use crate::Error;

const WEAPON_TERMS: [&str; 13] = [
    "damage",
    "class",
    "skill",
    "range",
    "difficulty",
    "max",
    "deals",
    "nature",
    "stun-setting",
    "rings",
    "scale",
    "count",
    "status",
];

/// The place of a weapon on its owner's sheet.
pub(super) fn carried(owner: &Participant, typed: &str) -> Result<usize, Error> {
    let names: Vec<&str> = owner.sheet.weapons.iter().map(|weapon| &*weapon.name).collect();
    names::pick(typed, &names, || format!("{} carries no \"{typed}\" (`give` hands one over)", owner.name))
}

pub(super) fn belonging(owner: &Participant, typed: &str) -> Result<Item, Error> {
    let sheet = &owner.sheet;
    let weapons = sheet.weapons.iter().enumerate().map(|(place, weapon)| (&*weapon.name, Item::Weapon(place)));
    let armor = sheet.armor.iter().map(|armor| (&*armor.name, Item::Armor));
    let gear = sheet.gear.iter().enumerate().map(|(place, name)| (&**name, Item::Gear(place)));
    let (names, items): (Vec<&str>, Vec<Item>) = weapons.chain(armor).chain(gear).unzip();
    Ok(items[names::pick(typed, &names, || format!("{} has no \"{typed}\"", owner.name))?])
}

impl Interpreter<'_> {
    /// Terms change an item that the owner already has by that name, or else one from the stock list.
    pub(super) fn gift(&self, owner: &Participant, words: &[String], plain_gear: bool) -> Result<Edit, Error> {
        let (name, terms) = words.split_at(words.iter().position(|word| word.contains('=')).unwrap_or(words.len()));
        let name = value::name(&name.join(" "))?;
        let terms = terms.iter().map(|term| value::pair(term).map(|(key, text)| (value::kebab(key), text)));
        let terms: Vec<(String, &str)> = terms.collect::<Result<_, _>>()?;
        let term = |wanted: &str| terms.iter().find(|(key, _)| key == wanted).map(|(_, text)| *text);
        if plain_gear {
            return if terms.is_empty() {
                Ok(Edit::Keep(name))
            } else {
                Err(Error::bad_value("--gear takes no terms"))
            };
        }

        let is_named = |other: &str| value::kebab(other) == value::kebab(&name);
        let (own, stock) = (&owner.sheet, &self.rules.gear);
        let changing = !terms.is_empty();
        let weapon =
            own.weapons.iter().filter(|_| changing).chain(&stock.weapons).find(|weapon| is_named(&weapon.name));
        let armor = own.armor.iter().filter(|_| changing).chain(&stock.armor).find(|armor| is_named(&armor.name));
        match (weapon, armor, term("damage"), term("armor")) {
            (Some(weapon), _, _, None) => self.weapon(weapon.clone(), &terms),
            (_, Some(armor), None, _) => self::armor(armor.clone(), &terms),
            (.., Some(damage), _) => self.weapon(self.new_weapon(&name, parse(damage)?, own.kind), &terms),
            (.., Some(_)) => self::armor(Armor::new(&name), &terms),
            _ => self.stock_item(&name, &terms),
        }
    }

    fn stock_item(&self, typed: &str, terms: &[(String, &str)]) -> Result<Edit, Error> {
        let Gear { weapons, armor } = &self.rules.gear;
        let names: Vec<&str> = weapons.iter().map(|one| &*one.name).chain(armor.iter().map(|one| &*one.name)).collect();
        let ways = "damage=4D defines a weapon, armor=+1D/+1 armor, and --gear anything else";
        let place =
            names::pick(typed, &names, || format!("\"{typed}\" is not on the list that `gear` shows ({ways})"))?;
        match weapons.get(place) {
            Some(weapon) => self.weapon(weapon.clone(), terms),
            None => self::armor(armor[place - weapons.len()].clone(), terms),
        }
    }

    /// One that is named like a stock weapon starts as that; otherwise its damage suggests its class.
    fn new_weapon(&self, name: &str, damage: Damage, wielder: Kind) -> Weapon {
        match self.rules.gear.model_of(name) {
            Some(model) => Weapon { name: name.into(), ..model.clone() },
            None => Weapon::new(name, class_for(&damage, wielder), damage),
        }
    }

    fn weapon(&self, mut weapon: Weapon, terms: &[(String, &str)]) -> Result<Edit, Error> {
        for (key, text) in terms {
            self.set_term(&mut weapon, key, text).map_err(|error| error.at(key))?;
        }
        if weapon.class == WeaponClass::Grenade && weapon.blast(self.rules).count() < weapon.damage.codes().count() {
            return Err(Error::bad_value("each damage code needs a ring; add them as rings=2/4/6/10/15"));
        }
        Ok(Edit::Carry(Box::new(weapon)))
    }

    fn set_term(&self, weapon: &mut Weapon, key: &str, text: &str) -> Result<(), Error> {
        match key {
            "damage" => weapon.damage = parse(text)?,
            "class" => weapon.class = word(text)?,
            "skill" => weapon.skill = or_none(text, |text| value::name(&skill_key(text)))?,
            "range" | "ranges" => weapon.ranges = or_none(text, parse)?,
            "difficulty" => weapon.difficulty = or_none(text, parse)?,
            "max" => weapon.max_damage = or_none(text, parse)?,
            "deals" => weapon.deals = word(text)?,
            "nature" => weapon.nature = Some(word(text)?),
            "stun-setting" => weapon.stun_setting = Some(value::yes_or_no(text)?),
            "scale" => weapon.scale = or_none(text, |text| value::scale(text, self.rules))?,
            "count" => weapon.count = or_none(text, value::number)?,
            "status" => match word(text)? {
                Status::Undamaged => weapon.status = None,
                status if self.rules.ladders.item.has(status) => weapon.status = Some(status),
                _ => {
                    return Err(value::not_one_of(
                        text,
                        self.rules.ladders.item.statuses().map(Into::into).chain(["undamaged"]),
                    ));
                }
            },
            "rings" => {
                weapon.rings = text.split('/').map(parse).collect::<Result<_, _>>()?;
                if !weapon.rings.is_sorted() {
                    return Err(Error::bad_value("give rising meters, such as 2/4/6/10"));
                }
            }
            _ => return Err(value::not_one_of(key, WEAPON_TERMS)),
        }
        Ok(())
    }
}

pub(super) fn class_for(damage: &Damage, wielder: Kind) -> WeaponClass {
    match wielder {
        Kind::Creature if damage.adds_strength => WeaponClass::Natural,
        _ if damage.adds_strength => WeaponClass::Melee,
        _ if damage.outer_rings.is_empty() => WeaponClass::Blaster,
        _ => WeaponClass::Grenade,
    }
}

fn armor(mut armor: Armor, terms: &[(String, &str)]) -> Result<Edit, Error> {
    for (key, text) in terms {
        match key.as_str() {
            "armor" => armor.protection = value::protection(text)?,
            "dexterity" => armor.dexterity = parse(text)?,
            _ => return Err(value::not_one_of(key, ["armor", "dexterity"])),
        }
    }
    Ok(Edit::Wear(armor))
}
