//! Weapons and armor: from the stock list, defined in a line, or found on a sheet.

use std::num::NonZeroU16;

use wilddie_rules::checks::Aim;
use wilddie_rules::combat::Ranges;
use wilddie_rules::harm::Status;
use wilddie_rules::healing::Subject;
use wilddie_rules::participant::Participant;
use wilddie_rules::roster::{Edit, Item};
use wilddie_rules::ruleset::{Gear, Ruleset};
use wilddie_rules::sheet::{Aid, Armor, CountedWeapon, Cybernetic, Damage, Kind, Mount, Name, Weapon, WeaponClass};

use crate::interpreter::Interpreter;
use crate::value::{or_none, parse, word};
use crate::{Error, names, value};

pub const PART_TERMS: [&str; 2] = ["internal", "status"];
pub const WEAPON_TERMS: [&str; 23] = [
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
    "ammo",
    "fire-rate",
    "status",
    "value",
    "fire-control",
    "arc",
    "crew",
    "space-range",
    "mounts",
    "linked",
    "missile",
];

/// `Skiff/blaster` names the Skiff's weapon, where someone aboard has one of the same name.
fn without_owner<'a>(owner: &Participant, typed: &'a str) -> &'a str {
    let own =
        typed.split_at_checked(owner.name.len()).filter(|(start, _)| start.to_lowercase() == owner.name.to_lowercase());
    own.and_then(|(_, rest)| rest.strip_prefix('/')).unwrap_or(typed)
}

/// How well what was typed fits any of the owner's weapons. Lower is better.
pub(crate) fn weapon_fit(owner: &Participant, typed: &str) -> Option<u8> {
    owner.sheet.weapons.iter().filter_map(|weapon| names::fit_of(without_owner(owner, typed), &weapon.name)).min()
}

/// The place of a weapon on its owner's sheet.
pub(crate) fn carried(owner: &Participant, typed: &str) -> Result<usize, Error> {
    let typed = without_owner(owner, typed);
    let names: Vec<&str> = owner.sheet.weapons.iter().map(|weapon| &*weapon.name).collect();
    names::pick(typed, &names, || format!("{} carries no \"{typed}\" (`give` hands one over)", owner.name))
}

pub(crate) fn belonging(owner: &Participant, typed: &str) -> Result<Item, Error> {
    let sheet = &owner.sheet;
    let weapons = sheet.weapons.iter().enumerate().map(|(place, weapon)| (&*weapon.name, Item::Weapon(place)));
    let armor = sheet.armor().into_iter().map(|armor| (&*armor.name, Item::Armor));
    let gear = sheet.gear.iter().enumerate().map(|(place, name)| (&**name, Item::Gear(place)));
    let parts = sheet.cybernetics().iter().enumerate().map(|(place, part)| (&*part.name, Item::Part(place)));
    let fixtures = sheet.fixtures().iter().enumerate().map(|(place, fixture)| (&*fixture.name, Item::Fixture(place)));
    let any_armor =
        sheet.armor().into_iter().map(|_| ("armor", Item::Armor)).filter(|_| typed.eq_ignore_ascii_case("armor"));
    let (names, items): (Vec<&str>, Vec<Item>) =
        weapons.chain(armor).chain(any_armor).chain(parts).chain(fixtures).chain(gear).unzip();
    Ok(items[names::pick(typed, &names, || format!("{} has no \"{typed}\"", owner.name))?])
}

pub(crate) fn repairable(owner: &Participant, typed: &str) -> Result<Subject, Error> {
    match belonging(owner, typed)? {
        Item::Armor => Ok(Subject::Armor),
        Item::Weapon(place) => Ok(Subject::Weapon(owner.sheet.weapons[place].name.clone())),
        Item::Part(place) => Ok(Subject::Part(owner.sheet.cybernetics()[place].name.clone())),
        Item::Gear(_) | Item::Fixture(_) => {
            Err(Error::bad_value("that has no chart for repairs; roll for it with `check`"))
        }
    }
}

/// The place of a cybernetic part on its owner's sheet.
pub(crate) fn implanted(owner: &Participant, typed: &str) -> Result<usize, Error> {
    let names: Vec<&str> = owner.sheet.cybernetics().iter().map(|part| &*part.name).collect();
    names::pick(typed, &names, || format!("{} has no part \"{typed}\" (`give --cybernetic` fits one)", owner.name))
}

type Terms<'a> = Vec<(String, &'a str)>;

fn name_and_terms(words: &[String]) -> Result<(Name, Terms<'_>), Error> {
    let (name, terms) = words.split_at(words.iter().position(|word| word.contains('=')).unwrap_or(words.len()));
    let terms = terms.iter().map(|term| value::pair(term).map(|(key, text)| (value::kebab(key), text)));
    Ok((value::name(&name.join(" "))?, terms.collect::<Result<_, _>>()?))
}

/// How a thing is given.
#[derive(Clone, Copy)]
pub(crate) struct Giving {
    /// It is no weapon or armor, whatever its name.
    pub is_plain_gear: bool,
    pub is_paid_for: bool,
}

impl Interpreter<'_> {
    /// Terms change an item that the owner already has by that name, or else one from the stock list.
    pub(crate) fn gift(&self, owner: &Participant, words: &[String], giving: Giving) -> Result<Edit, Error> {
        let (name, terms) = name_and_terms(words)?;
        let term = |wanted: &str| terms.iter().find(|(key, _)| key == wanted).map(|(_, text)| *text);
        if term("bonus").or(term("on")).is_some() {
            return aid(owner, name, &terms);
        }
        if giving.is_plain_gear || (terms.is_empty() && self.is_plain_gear(owner, &name)) {
            return if terms.is_empty() {
                Ok(Edit::Keep(name))
            } else {
                Err(Error::bad_value("plain gear takes only bonus= and on="))
            };
        }

        let (own, stock) = (&owner.sheet, &self.rules.gear);
        let is_new = term("damage").or(term("armor")).is_some();
        let has = |name: &str| {
            let own = own.weapons.iter().map(|weapon| &weapon.name).chain(own.armor().map(|armor| &armor.name));
            own.into_iter().any(|own| value::kebab(own) == value::kebab(name))
        };
        let count = |place| owner.supplies.weapons.get(place);
        let is_counted =
            |&(place, one): &(usize, &Weapon)| count(place).is_some() && value::kebab(&one.name) == value::kebab(&name);
        if let Some((_, counted)) = own.weapons.iter().enumerate().find(is_counted).filter(|_| terms.is_empty()) {
            return Ok(Edit::Carry(Box::new(counted.clone().into())));
        }
        let name = if is_new || (has(&name) && !terms.is_empty()) { name } else { self.stock_name(&name)? };
        let is_named = |other: &str| value::kebab(other) == value::kebab(&name);

        let carried = own.weapons.iter().position(|weapon| is_named(&weapon.name));
        if let Some(place) = carried.filter(|_| !terms.is_empty() && term("armor").is_none()) {
            let weapon = own.weapons[place].clone();
            // A count that is paid for says how many are bought, and not how many there are.
            return Ok(if giving.is_paid_for && term("count").is_some() {
                Edit::Carry(self.weapon(weapon.into(), &terms)?)
            } else {
                Edit::AlterWeapon(place, self.weapon(CountedWeapon { weapon, count: count(place) }, &terms)?)
            });
        }
        if let Some(worn) =
            own.armor().filter(|worn| is_named(&worn.name) && !terms.is_empty() && term("damage").is_none())
        {
            return armor(worn.clone(), &terms).map(Edit::AlterArmor);
        }
        let weapon = stock.weapons.iter().find(|weapon| is_named(&weapon.name));
        match (weapon, stock.armor.iter().find(|armor| is_named(&armor.name)), term("damage"), term("armor")) {
            (Some(weapon), _, _, None) => self.weapon(weapon.clone().into(), &terms).map(Edit::Carry),
            (_, Some(stock), None, _) => armor(stock.clone(), &terms).map(Edit::Wear),
            (.., Some(damage), _) => {
                self.weapon(self.new_weapon(&name, parse(damage)?, own.kind()).into(), &terms).map(Edit::Carry)
            }
            _ => armor(Armor::new(&name), &terms).map(Edit::Wear),
        }
    }

    /// Without terms, a part that is already there is replaced by a new one.
    pub(crate) fn implant(&self, owner: &Participant, words: &[String]) -> Result<Edit, Error> {
        if !matches!(owner.sheet.kind(), Kind::Character | Kind::Creature | Kind::Mareen) {
            return Err(Error::bad_value(format!("{} has no flesh to fit a cybernetic part to", owner.name)));
        }
        let (name, terms) = name_and_terms(words)?;
        let old = owner.sheet.cybernetics().iter().find(|part| value::kebab(&part.name) == value::kebab(&name));
        let mut part = old.cloned().unwrap_or(Cybernetic { name, internal: false, status: None });
        part.status.take_if(|_| terms.is_empty());
        for (key, text) in terms {
            match key.as_str() {
                "internal" => part.internal = value::yes_or_no(text)?,
                "status" => part.status = self.item_status(text)?,
                _ => return Err(value::not_one_of(&key, PART_TERMS)),
            }
        }
        Ok(Edit::Implant(part))
    }

    fn item_status(&self, text: &str) -> Result<Option<Status>, Error> {
        let ladder = &self.rules.ladders.item;
        match word(text)? {
            Status::Undamaged => Ok(None),
            status if ladder.has(status) => Ok(Some(status)),
            _ => Err(value::not_one_of(text, ["undamaged"].into_iter().chain(ladder.statuses().map(Into::into)))),
        }
    }

    /// A name that is close to that of a weapon or armor is more likely a slip, and is not taken for plain gear.
    fn is_plain_gear(&self, owner: &Participant, name: &str) -> bool {
        let stock = self.rules.shop().into_iter().map(|(name, _)| name);
        let known: Vec<&str> =
            stock.chain(owner.sheet.weapons.iter().map(|weapon| &weapon.name)).map(|name| &**name).collect();
        known.iter().all(|known| names::fit_of(name, known).is_none())
            && value::nearest(name, known.iter().copied()).is_none()
    }

    fn stock_name(&self, typed: &str) -> Result<Name, Error> {
        let Gear { weapons, armor } = &self.rules.gear;
        let names: Vec<&str> = weapons.iter().map(|one| &*one.name).chain(armor.iter().map(|one| &*one.name)).collect();
        let ways = "damage=4D defines a weapon, armor=+1D/+1 armor, and --gear anything else";
        let place =
            names::pick(typed, &names, || format!("\"{typed}\" is not on the stock list (`gear` shows it, {ways})"))?;
        Ok(names[place].into())
    }

    /// One that is named like a stock weapon starts as that; otherwise its damage suggests its class.
    fn new_weapon(&self, name: &str, damage: Damage, wielder: Kind) -> Weapon {
        match self.rules.gear.model_of(name).filter(|_| wielder.is_being()) {
            Some(model) => Weapon { name: name.into(), ..model.clone() },
            None => Weapon::new(name, class_for(&damage, wielder, self.rules), damage),
        }
    }

    fn weapon(&self, mut counted: CountedWeapon, terms: &[(String, &str)]) -> Result<Box<CountedWeapon>, Error> {
        for (key, text) in terms {
            self.set_term(&mut counted, key, text).map_err(|error| error.at(key))?;
        }
        let weapon = &counted.weapon;
        if weapon.class == WeaponClass::Grenade && weapon.blast(self.rules).count() < weapon.damage.codes().count() {
            return Err(Error::bad_value("each damage code needs a ring; add them as rings=2/4/6/10/15"));
        }
        Ok(Box::new(counted))
    }

    fn set_term(&self, counted: &mut CountedWeapon, key: &str, text: &str) -> Result<(), Error> {
        let CountedWeapon { weapon, count } = counted;
        match key {
            "damage" => weapon.damage = parse(text)?,
            "class" => weapon.class = word(text)?,
            "skill" => weapon.skill = or_none(text, value::skill)?,
            "range" | "ranges" => weapon.ranges = or_none(text, parse)?,
            "difficulty" => weapon.difficulty = or_none(text, parse)?,
            "max" => weapon.max_damage = or_none(text, parse)?,
            "deals" => weapon.deals = word(text)?,
            "nature" => weapon.nature = Some(word(text)?),
            "stun-setting" => weapon.stun_setting = Some(value::yes_or_no(text)?),
            "scale" => weapon.scale = or_none(text, |text| value::scale(text, self.rules))?,
            "count" => *count = or_none(text, |text| value::number_over(count.unwrap_or(0), text))?,
            "ammo" => weapon.ammo = or_none(text, value::number)?,
            "fire-rate" => weapon.fire_rate = or_none(text, parse)?,
            "status" => weapon.set_status(self.item_status(text)?),
            "value" => weapon.value = or_none(text, value::number)?,
            "fire-control" => weapon.mount.fire_control = parse(text)?,
            "arc" | "arcs" => weapon.mount.arcs = text.split([',', '/']).map(word).collect::<Result<_, _>>()?,
            "crew" => weapon.mount.crew = value::number(text)?,
            "space-range" | "space-ranges" => {
                weapon.mount.space_ranges = or_none(text, |text| Ranges::in_space(text).map_err(Error::bad_value))?
            }
            "mounts" => {
                weapon.mount.emplacements = several(text)?;
                if weapon.mount.out.values().sum::<u32>() > weapon.mount.count() {
                    weapon.mount.out.clear();
                }
            }
            "linked" => weapon.mount.linked = several(text)?,
            "missile" => weapon.mount.missile = value::yes_or_no(text)?,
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

fn aid(owner: &Participant, name: Name, terms: &[(String, &str)]) -> Result<Edit, Error> {
    let term = |wanted: &str| terms.iter().find(|(key, _)| key == wanted).map(|(_, text)| *text);
    let Some((bonus, on)) = term("bonus").zip(term("on")).filter(|_| terms.len() == 2 && owner.sheet.kind().is_being())
    else {
        return Err(Error::bad_value("gear that helps is for a being, and takes two terms, as in bonus=+1D on=search"));
    };
    let own = owner.sheet.gear.iter().find(|own| names::is_same_name(own, &name));
    Ok(Edit::KeepAid(own.cloned().unwrap_or(name), Aid { bonus: parse(bonus)?, on: Aim::named(&value::skill(on)?) }))
}

/// A number of emplacements or of barrels.
fn several(text: &str) -> Result<Option<NonZeroU16>, Error> {
    match value::number(text)? {
        count @ 1..=Mount::MOST_EMPLACEMENTS => Ok(Mount::several(count)),
        _ => Err(Error::bad_value(format!("give a number from 1 to {}", Mount::MOST_EMPLACEMENTS))),
    }
}

pub(crate) fn class_for(damage: &Damage, wielder: Kind, rules: &Ruleset) -> WeaponClass {
    match wielder {
        Kind::Creature if damage.adds_strength => WeaponClass::Natural,
        _ if damage.adds_strength => WeaponClass::Melee,
        _ if damage.outer_rings.is_empty() && rules.game.star_wars => WeaponClass::Blaster,
        _ if damage.outer_rings.is_empty() => WeaponClass::Ranged,
        _ => WeaponClass::Grenade,
    }
}

fn armor(mut armor: Armor, terms: &[(String, &str)]) -> Result<Armor, Error> {
    for (key, text) in terms {
        match key.as_str() {
            "armor" => armor.protection = value::protection(text)?,
            "hindrance" | "dexterity" => armor.dexterity = parse(text)?,
            "value" => armor.value = or_none(text, value::number)?,
            _ => return Err(value::not_one_of(key, ["armor", "hindrance", "value"])),
        }
    }
    Ok(armor)
}
