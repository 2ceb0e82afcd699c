//! Handing over weapons, armor and other things, and taking them away. Nothing is replaced without a word.

use super::event::RosterEvent;
use crate::chance::Chance;
use crate::event::Log;
use crate::harm::ArmorWear;
use crate::healing::Subject;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::{Aid, Armor, BeingSheet, CountedWeapon, Cybernetic, Fixture, Name, SectionSheet};

/// Something on a sheet, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Item {
    Weapon(usize),
    Armor,
    Gear(usize),
    Part(usize),
    Fixture(usize),
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Puts on armor as new. Other armor that was worn is kept as gear, with its figures. A vehicle or a
    /// building cannot wear armor, and so only holds it.
    pub(crate) fn wear(&mut self, who: Id, armor: &Armor) {
        let stowed = armor.with_figures();
        if self.scene[who].sheet.being().is_none() {
            return self.keep(who, &stowed.into());
        }
        let participant = self.participant(who);
        participant.condition.armor = ArmorWear::default();
        let sheet = participant.sheet_mut();
        // Armor that was taken off earlier is put on again, and not doubled.
        if let Some(place) = sheet.gear.iter().position(|item| **item == *stowed) {
            sheet.gear.remove(place);
        }
        let old = sheet.being_mut().and_then(|being| being.armor.replace(armor.clone()));
        self.set_back(who, &Subject::Armor);
        match old {
            Some(old) if old.name.eq_ignore_ascii_case(&armor.name) => {
                self.tell(who, || RosterEvent::Replaced(old.name))
            }
            Some(old) => {
                self.participant(who).sheet_mut().gear.push(old.with_figures().into());
                self.tell(who, || RosterEvent::Given(armor.name.clone()));
                self.tell(who, || RosterEvent::Stows(old.name));
            }
            None => self.tell(who, || RosterEvent::Given(armor.name.clone())),
        }
    }

    /// Armor with new figures is new armor, but a new price mends nothing.
    pub(crate) fn alter_armor(&mut self, who: Id, armor: &Armor) {
        let participant = self.participant(who);
        let old = participant.sheet_mut().being_mut().and_then(|being| being.armor.replace(armor.clone()));
        if old.is_none_or(|old| old.protection != armor.protection) {
            participant.condition.armor = ArmorWear::default();
        }
        self.tell(who, || RosterEvent::Altered(armor.name.clone()));
    }

    /// One more of a weapon that is counted adds to the count. Any other takes the place of one with its name.
    pub(crate) fn carry(&mut self, who: Id, CountedWeapon { weapon, count }: &CountedWeapon) {
        let (name, owner) = (weapon.name.clone(), self.participant(who));
        let place = owner.sheet.place_of_weapon(&name);
        owner.condition.fired.retain(|fired| !fired.weapon.eq_ignore_ascii_case(&name));
        let counts = &mut owner.supplies.weapons;
        let fact = match place.map(|place| (place, counts.get(place))) {
            Some((place, Some(left))) if count.is_none() => {
                let count = left.saturating_add(1);
                counts.set(place, Some(count));
                RosterEvent::Counts { item: name, count }
            }
            Some((place, _)) => {
                counts.set(place, *count);
                owner.sheet_mut().weapons[place] = weapon.clone();
                RosterEvent::Replaced(name)
            }
            None => {
                counts.set(owner.sheet.weapons.len(), *count);
                owner.sheet_mut().weapons.push(weapon.clone());
                RosterEvent::Given(name)
            }
        };
        self.tell(who, || fact);
    }

    pub(crate) fn alter_weapon(&mut self, who: Id, place: usize, CountedWeapon { weapon, count }: &CountedWeapon) {
        self.participant(who).sheet_mut().weapons[place] = weapon.clone();
        self.participant(who).supplies.weapons.set(place, *count);
        self.tell(who, || RosterEvent::Altered(weapon.name.clone()));
    }

    pub(crate) fn keep(&mut self, who: Id, item: &Name) {
        self.participant(who).sheet_mut().gear.push(item.clone());
        self.tell(who, || RosterEvent::Given(item.clone()));
    }

    pub(crate) fn keep_aid(&mut self, who: Id, item: &Name, aid: Option<&Aid>) {
        let sheet = self.participant(who).sheet_mut();
        let is_new = aid.is_none() || !sheet.gear.contains(item);
        if let Some((being, aid)) = sheet.being_mut().zip(aid) {
            being.aids.insert(item.clone(), aid.clone());
        }
        if is_new { self.keep(who, item) } else { self.tell(who, || RosterEvent::Altered(item.clone())) }
    }

    pub(crate) fn wield(&mut self, who: Id, place: usize) {
        let counts = &mut self.participant(who).supplies.weapons;
        let count = counts.remove(place);
        counts.insert(0, count);
        let weapons = &mut self.participant(who).sheet_mut().weapons;
        weapons[..=place].rotate_right(1);
        let weapon = weapons[0].name.clone();
        self.tell(who, || RosterEvent::Wields(weapon));
    }

    pub(crate) fn put_fixture(&mut self, who: Id, fixture: &Fixture) {
        let Some(SectionSheet { fixtures, .. }) = self.participant(who).sheet_mut().section_mut() else { return };
        let replaced = fixtures.extract_if(.., |old| old.name.eq_ignore_ascii_case(&fixture.name)).count() > 0;
        fixtures.push(fixture.clone());
        self.tell(who, || if replaced { RosterEvent::Replaced } else { RosterEvent::Given }(fixture.name.clone()));
    }

    pub(crate) fn implant(&mut self, who: Id, part: &Cybernetic) -> Result<(), Halt> {
        let Some(BeingSheet { cybernetics: parts, .. }) = self.participant(who).sheet_mut().being_mut() else {
            return Ok(());
        };
        match parts.iter_mut().find(|old| old.name == part.name) {
            Some(old) => *old = part.clone(),
            None => parts.push(part.clone()),
        }
        self.tell(who, || RosterEvent::Given(part.name.clone()));
        self.set_back(who, &Subject::Part(part.name.clone()));
        if part.status.is_none() { self.forget_wounds_to(who, &part.name) } else { Ok(()) }
    }

    pub(crate) fn discard(&mut self, who: Id, item: Item) -> Result<(), Halt> {
        let participant = self.participant(who);
        let name = match item {
            Item::Weapon(place) => {
                participant.supplies.weapons.remove(place);
                Some(participant.sheet_mut().weapons.remove(place).name)
            }
            Item::Gear(place) => {
                let sheet = participant.sheet_mut();
                let name = sheet.gear.remove(place);
                if !sheet.gear.contains(&name)
                    && let Some(being) = sheet.being_mut()
                {
                    being.aids.remove(&name);
                }
                Some(name)
            }
            Item::Part(place) => participant.sheet_mut().being_mut().map(|being| being.cybernetics.remove(place).name),
            Item::Fixture(place) => {
                participant.sheet_mut().section_mut().map(|section| section.fixtures.remove(place).name)
            }
            Item::Armor => {
                participant.condition.armor = ArmorWear::default();
                participant.sheet_mut().being_mut().and_then(|being| being.armor.take()).map(|armor| armor.name)
            }
        };
        let Some(name) = name else { return Ok(()) };
        self.tell(who, || RosterEvent::Taken(name.clone()));
        if matches!(item, Item::Part(_)) { self.forget_wounds_to(who, &name) } else { Ok(()) }
    }
}
