//! What wounds do to the armor that they come through.

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use super::{Body, HarmEvent, Status};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::healing::Subject;
use crate::participant::Id;
use crate::referee::Referee;
use crate::sheet::Protection;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct ArmorWear {
    /// Off both its figures.
    pub lost: Rating,
    /// The worst that it has taken.
    pub status: Option<Status>,
}

impl Entity<'_> {
    pub fn worn_protection(&self) -> Protection {
        let wear = self.condition.armor;
        let useless = wear.status.is_some_and(|status| !self.rules.armor_wear.contains_key(&status));
        let new = self.sheet.armor().filter(|_| !useless).map(|armor| armor.protection).unwrap_or_default();
        Protection { physical: new.physical - wear.lost, energy: new.energy - wear.lost }
    }

    /// Worn and natural armor together.
    pub fn protection(&self) -> Protection {
        self.worn_protection().plus(self.sheet.natural_armor())
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn damage_armor(&mut self, who: Id, body: Body, degree: Status) {
        let loss = self.rules.armor_wear.get(&degree).copied().unwrap_or_default();
        let participant = self.participant(who);
        if participant.sheet.armor().is_some() {
            let wear = &mut participant.condition.armor;
            *wear = ArmorWear { lost: wear.lost + loss, status: wear.status.max(Some(degree)) };
            self.report(who, body, || HarmEvent::ArmorDamaged(degree));
            self.set_back(who, &Subject::Armor);
        }
    }
}
