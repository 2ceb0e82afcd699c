//! The emplacements that damage puts out of action.

use wilddie_dice::Pool;

use super::VehicleEvent;
use crate::chance::Chance;
use crate::event::Log;
use crate::harm::Status;
use crate::healing::Subject;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::RollName;
use crate::sheet::Weapon;

/// In picking a weapon at random.
const MOST_THROWS: u32 = 20;

/// How much of a weapon a hit takes out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Extent {
    Emplacement,
    /// Every emplacement of one type in one arc.
    Battery,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// It strikes the weapon that was aimed at, or else one of those that it could leave worse off. False if there is
    /// none.
    pub(super) fn knock_out_weapon(
        &mut self,
        who: Id,
        aimed: Option<usize>,
        extent: Extent,
        status: Status,
    ) -> Result<bool, Halt> {
        let harm = if status.is_final() { status } else { Status::LightlyDamaged };
        let chances = |(place, weapon): (usize, &Weapon)| {
            let left = if aimed.is_none_or(|aimed| aimed == place) { weapon.better_than(harm) } else { 0 };
            std::iter::repeat_n(place, if extent == Extent::Battery { left.min(1) } else { left } as usize)
        };
        let lots: Vec<usize> = self.scene[who].sheet.weapons.iter().enumerate().flat_map(chances).collect();
        let is_one_weapon = lots.first() == lots.last();
        let Some(&place) = lots.get(if is_one_weapon { 0 } else { self.draw_lot(who, lots.len())? }) else {
            self.tell(who, || VehicleEvent::NoWeaponToLose);
            return Ok(false);
        };
        let weapon = &mut self.participant(who).sheet_mut().weapons[place];
        weapon.knock_out(if extent == Extent::Battery { weapon.mount.count() } else { 1 }, status);
        let (weapon, left) = (weapon.name.clone(), weapon.working());
        self.set_back(who, &Subject::Weapon(weapon.clone()));
        self.tell(who, || VehicleEvent::WeaponHit { weapon, is_destroyed: status.is_final(), left });
        Ok(true)
    }

    pub(super) fn knock_out_all_weapons(&mut self, who: Id, status: Status) {
        for weapon in &mut self.participant(who).sheet_mut().weapons {
            weapon.knock_out(weapon.mount.count(), status);
        }
        self.tell(who, || VehicleEvent::AllWeaponsHit { are_destroyed: status.is_final() });
    }

    /// Each is as likely as the next: dice are the digits of a number, thrown anew if it is too high.
    fn draw_lot(&mut self, who: Id, lots: usize) -> Result<usize, Halt> {
        let (mut number, mut span) = (0, 1);
        for _ in 0..MOST_THROWS {
            if span < lots {
                let face = self.incidental(self.plain_roll(who, RollName::Weapon, Pool::dice(1)))?;
                (number, span) = (number * 6 + face.clamp(1, 6) as usize - 1, span * 6);
            } else if number >= span - span % lots {
                (number, span) = (0, 1);
            }
        }
        Ok(number % lots)
    }
}
