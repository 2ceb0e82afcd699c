//! Shields as they now roll, after their losses and whatever ails the machine that makes them.

use wilddie_dice::Rating;

use super::{Blow, Body, Nature};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::healing::Subject;
use crate::participant::{Id, Participant};
use crate::referee::Referee;
use crate::sheet::{Details, Shields};
use crate::starships::Source;
use crate::vehicles::{System, VehicleEvent};

impl Participant {
    /// Its own shields, less the dice that have been blown.
    pub(crate) fn shields_left(&self, nature: Nature) -> Rating {
        let (shields, condition) = (self.sheet.shields, &self.condition);
        let lost =
            if shields.is_met_by_first(nature) { condition.lost_shields } else { condition.site.lost_second_shields };
        shields.against(nature) - lost
    }

    /// What both its sets have lost.
    pub fn lost_shields(&self) -> Rating {
        self.condition.lost_shields + self.condition.site.lost_second_shields
    }

    pub(crate) fn restore_shields(&mut self) {
        (self.condition.lost_shields, self.condition.site.lost_second_shields) = (Rating::ZERO, Rating::ZERO);
    }
}

impl Entity<'_> {
    /// A section or a door has its building's.
    pub fn shields_against(&self, nature: Nature) -> Rating {
        let owner = self.building();
        if owner.sheet.shields == Shields::NONE {
            return Rating::ZERO;
        }
        let left = owner.shields_left(nature);
        match owner.sheet.details {
            // A droid's or a suit's stop when the machine does, and each ionization lowers them.
            Details::Being(_) => {
                let machine = self.layer(Body::Machine);
                let lowered = machine.harm().biting_stuns(self.now()) as i32 * self.rules.stuns.penalty.in_pips();
                let is_up = !self.is_bare() && machine.is_up();
                if is_up { Rating::from_pips(left.in_pips() + lowered) } else { Rating::ZERO }
            }
            Details::Vehicle(_) if self.ship_state().generator_off || self.is_drained(&Source::Shields) => Rating::ZERO,
            Details::Vehicle(_) => left - self.controls_penalty(),
            Details::Building(_) | Details::Section(_) | Details::Door(_) => {
                let is_up = owner.is_powered() && owner.condition.site.shields_off_until.is_none();
                if is_up { left } else { Rating::ZERO }
            }
        }
    }

    /// Of two sets, the higher.
    pub fn shields(&self) -> Rating {
        self.shields_against(Nature::Physical).max(self.shields_against(Nature::Energy))
    }

    /// What its shields add to the roll to resist this blow.
    pub(crate) fn shielding(&self, blow: &Blow) -> Rating {
        match blow.meets_shields() {
            true if self.is_starship() => self.shields_on(blow.side),
            true => self.shields_against(blow.nature),
            false => Rating::ZERO,
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The set that meets such damage loses a die, or what is left of one.
    pub(crate) fn blow_shields(&mut self, who: Id, nature: Nature) {
        self.lose_shields_against(who, nature, Rating::from_dice(1));
    }

    /// For a vehicle, which has one set.
    pub(crate) fn lose_shields(&mut self, who: Id, most: Rating) {
        self.lose_shields_against(who, Nature::Energy, most);
    }

    fn lose_shields_against(&mut self, who: Id, nature: Nature, most: Rating) {
        let left = self.scene[who].shields_left(nature);
        let (loss, Participant { sheet, condition, .. }) = (left.min(most), self.participant(who));
        let lost = match sheet.shields.is_met_by_first(nature) {
            true => &mut condition.lost_shields,
            false => &mut condition.site.lost_second_shields,
        };
        *lost = *lost + loss;
        self.tell(who, || VehicleEvent::ShieldsBlown { left: left - loss });
        self.set_back(who, &Subject::System(System::Shields));
    }
}
