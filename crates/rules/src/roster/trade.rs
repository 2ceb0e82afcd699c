//! Money and things changing hands.

use super::{Award, Edit, Item, RosterEvent, RosterRefusal};
use crate::chance::Chance;
use crate::event::Log;
use crate::participant::{Id, Participant};
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};
use crate::sheet::{CountedWeapon, Name, WeaponClass};

impl Edit {
    /// What the thing that it gives costs, if that has a price.
    pub fn price(&self) -> Option<u32> {
        match self {
            Edit::Carry(one) => one.weapon.value.map(|each| each.saturating_mul(one.count.unwrap_or(1))),
            Edit::Wear(armor) => armor.value,
            _ => None,
        }
    }

    /// The same gift when it is paid for. What is bought comes on top of what is left. A price buys one grenade, and
    /// not a supply that never runs out.
    pub fn as_bought(&self, owner: &Participant) -> Edit {
        let Edit::Carry(new) = self else { return self.clone() };
        let counted = |count| Box::new(CountedWeapon { weapon: new.weapon.clone(), count: Some(count) });
        let owned = owner.sheet.place_of_weapon(&new.weapon.name);
        match (owned.map(|place| (place, owner.supplies.weapons.get(place))), new.count) {
            (Some((place, Some(left))), Some(more)) => Edit::AlterWeapon(place, counted(left.saturating_add(more))),
            (None, None) if new.weapon.class == WeaponClass::Grenade => Edit::Carry(counted(1)),
            _ => self.clone(),
        }
    }

    /// The name of what it gives, if that would only take the place of one that the owner has.
    pub fn duplicate_for(&self, owner: &Participant) -> Option<&Name> {
        match self {
            Edit::Carry(new) => {
                let place = owner.sheet.place_of_weapon(&new.weapon.name)?;
                owner.supplies.weapons.get(place).is_none().then_some(&new.weapon.name)
            }
            Edit::Wear(new) => owner.sheet.armor()?.name.eq_ignore_ascii_case(&new.name).then_some(&new.name),
            _ => None,
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// With nobody to take them, the credits leave the campaign.
    pub(crate) fn pay(&mut self, who: Id, to: Option<Id>, credits: u32) -> Result<(), Halt> {
        let has = self.scene[who].supplies.credits;
        let left = has.checked_sub(credits).ok_or(RosterRefusal::TooFewCredits { who, has, needs: credits })?;
        self.participant(who).supplies.credits = left;
        self.tell(who, || RosterEvent::Pays { credits, left });
        let Some(to) = to else { return Ok(()) };
        self.award(to, Award { credits: credits.try_into().unwrap_or(i32::MAX), ..Award::default() })
    }

    /// It goes as it is, with its damage, its count and its bonus.
    pub(super) fn hand_over(&mut self, from: Id, to: Id, item: Item) -> Result<(), Halt> {
        let (giver, taker) = (self.scene[from].clone(), self.scene[to].clone());
        let has_one = |name: &Name| Halt::from(RosterRefusal::HasOneAlready(to, name.clone()));
        self.discard(from, item)?;
        match item {
            Item::Weapon(place) => {
                let (weapon, count) = (giver.sheet.weapons[place].clone(), giver.supplies.weapons.get(place));
                let same = taker.sheet.place_of_weapon(&weapon.name);
                match same.map(|own| (own, taker.supplies.weapons.get(own).zip(count))) {
                    None => self.carry(to, &CountedWeapon { weapon, count }),
                    Some((own, Some((had, more)))) => {
                        self.alter_weapon(to, own, &CountedWeapon { weapon, count: Some(had.saturating_add(more)) })
                    }
                    Some(_) => return Err(has_one(&weapon.name)),
                }
                let fired =
                    giver.condition.fired.iter().filter(|fired| fired.weapon == giver.sheet.weapons[place].name);
                self.participant(to).condition.fired.extend(fired.cloned());
            }
            Item::Armor => {
                let Some(armor) = giver.sheet.armor() else { return Ok(()) };
                if taker.sheet.armor().is_some_and(|own| own.name.eq_ignore_ascii_case(&armor.name)) {
                    return Err(has_one(&armor.name));
                }
                self.wear(to, armor);
                if taker.sheet.being().is_some() {
                    self.participant(to).condition.armor = giver.condition.armor;
                }
            }
            Item::Gear(place) => {
                let name = &giver.sheet.gear[place];
                self.keep_aid(to, name, giver.sheet.aids().find(|(own, _)| *own == name).map(|(_, aid)| aid));
            }
            Item::Part(_) | Item::Fixture(_) => return Err(RosterRefusal::BuiltIn.into()),
        }
        Limit::Weapons.allows(self.scene[to].sheet.weapons.len())?;
        Ok(Limit::Notes.allows(self.scene[to].sheet.gear.len())?)
    }
}
