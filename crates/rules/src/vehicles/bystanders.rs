//! Whose wounds can make no difference to a vehicle under fire. Odds leave those out, since the wounds of a whole crew
//! would multiply with the vehicle's damage past what can be counted.

use super::Seat;
use crate::combat::Attack;
use crate::entity::Entity;
use crate::harm::DamageType;
use crate::participant::{Id, Role};

impl Entity<'_> {
    /// Those aboard who can be hurt by one of these shots with no effect on the later ones. Every shot is at this
    /// vehicle. `may_agree` says that a player who is asked may choose to dodge, or to raise the shields.
    pub fn bystanders(&self, shots: &[&Attack], may_agree: bool) -> Vec<Id> {
        let shooters = || shots.iter().map(|shot| Entity::new(self.scene, self.rules, &self.scene[shot.who]));
        let (Some(&first), Some(shooter)) = (shots.first(), shooters().next()) else { return Vec::new() };
        if !self.is_vehicle() || shooters().any(|one| one.conveyance().id == self.id) {
            return Vec::new();
        }
        let are_alike = shooters().all(|one| one.sheet.weapons == shooter.sheet.weapons)
            && shots.iter().all(|shot| (shot.arm, shot.react, shot.shields) == (first.arm, first.react, first.shields));
        let may_seize = shooter.sheet.weapons.iter().any(|weapon| weapon.deals == DamageType::Tractor);
        let controls_matter = !are_alike || may_seize || self.may_need_pilot(first, may_agree);
        let controls_matter = controls_matter || self.may_need_shield_operator(first, may_agree);
        let matters = |one: &Entity| {
            let seat = one.condition.place.map(|place| place.seat);
            one.passes_harm_on()
                || (controls_matter && matches!(seat, Some(Seat::Pilot | Seat::Copilot | Seat::Shields)))
        };
        self.occupants().filter(|one| !matters(one)).map(|one| one.id).collect()
    }

    /// After the first shot. In a fight, a dodge that is made then stands for the rest.
    fn may_need_pilot(&self, shot: &Attack, may_agree: bool) -> bool {
        let may_have_to_land = self.condition.vehicle.flying && !self.is_in_space();
        let may_dodge_later = if shot.react.is_some() { !self.scene.counts_actions() } else { may_agree };
        self.rules.has_static_defenses() || may_have_to_land || may_dodge_later
    }

    /// After the first shot. The station of someone who goes down falls to another, who may choose otherwise.
    fn may_need_shield_operator(&self, shot: &Attack, may_agree: bool) -> bool {
        if !self.is_starship() || self.shields().in_pips() == 0 {
            return false;
        }
        if self.rules.options.capital_shield_overload && self.is_capital_ship() {
            return true;
        }
        let in_fight = self.scene.counts_actions();
        let ready = self.operator(Seat::Shields).filter(|by| by.can_add_roll(self.shields_skill()));
        let ready = ready.filter(|_| in_fight && !self.is_surprised());
        let is_settled = match shot.shields {
            Some(true) => ready.is_some(),
            Some(false) => true,
            None if ready.is_some_and(|by| by.casting.role == Role::Pc) => true,
            None => !in_fight || !(may_agree || self.has_nameless_crew_at(Seat::Shields)),
        };
        !is_settled && !self.condition.round.shields_settled
    }
}
