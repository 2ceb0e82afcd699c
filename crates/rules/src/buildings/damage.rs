//! From a hit on a wall or a door to its status and its building's systems.

use wilddie_dice::{Pool, Rating};

use super::{Blaze, BuildingEvent};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Blow, Body, DamageType, HarmEvent, Status};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::sheet::Kind;

impl Entity<'_> {
    pub(crate) fn wall_pool(&self, blow: &Blow) -> Parts {
        let mut parts = Parts::new(Reason::Structure, self.strength().pool());
        if self.sheet.kind() == Kind::Section {
            parts.add(Reason::Armor, (self.building().sheet.wall_armor() + self.sheet.wall_armor()).pool());
        }
        parts.add(Reason::Shields, self.shielding(blow).pool());
        parts
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn strike_site(&mut self, who: Id, mut damage: Roll, mut resistance: Roll, blow: &Blow) -> Result<(), Halt> {
        let (chart, part) = (&self.rules.structure.chart, self.entity(who));
        let (building, shields) = (part.building().id, part.shielding(blow));
        let Some(row) =
            chart.result(self.test(&mut damage, Some(&mut resistance), None, chart.edges(), false)?.reached)
        else {
            self.report(who, Body::Machine, || HarmEvent::Unharmed);
            return Ok(());
        };
        let result = match row.status {
            _ if blow.deals == DamageType::Ion => {
                return self.ionize(building, if row.ion_kills { u8::MAX } else { row.ion });
            }
            None if shields == Rating::ZERO => return self.ionize(building, 1),
            None => {
                self.blow_shields(building, blow.nature);
                return Ok(());
            }
            Some(result) => result,
        };

        let layer = self.entity(who).layer(Body::Machine);
        let (before, status) = (layer.status(), layer.ladder().worsen(layer.status(), result));
        self.report(who, Body::Machine, || HarmEvent::Wounded { status, result });
        self.enter(who, status, false)?;
        self.start_care_over(who, Body::Machine)?;
        // A lesser hit on a ruined wall is felt as what it is; one that adds up, as what it comes to.
        let felt = if status > before { status } else { result };
        if felt >= Status::SeverelyDamaged && shields > Rating::ZERO {
            self.test_shields(building, shields)?;
        }
        match self.scene[who].sheet.within() {
            Some(section) => self.damage_door(who, section, status, felt, blow),
            None => self.damage_section(who, before, felt, blow),
        }
    }

    /// Each result raises the stage, and its time starts anew.
    fn ionize(&mut self, building: Id, results: u8) -> Result<(), Halt> {
        let stages = &self.rules.structure.ionized;
        let stage = self.entity(building).ionized_stage().saturating_add(results).min(stages.len() as u8);
        let code =
            stages.get(usize::from(stage).wrapping_sub(1)).filter(|_| !self.scene[building].sheet.is_unpowered());
        let Some(&code) = code else {
            self.tell(building, || BuildingEvent::NoSystems);
            return Ok(());
        };
        let rounds = self.duration(building, code)?;
        self.site(building).ionized = Some((stage, self.in_rounds(rounds)));
        let penalty = self.entity(building).systems_penalty();
        self.tell(building, || BuildingEvent::Ionized {
            penalty,
            rounds,
            cuts_power: usize::from(stage) == stages.len(),
        });
        Ok(())
    }

    fn test_shields(&mut self, building: Id, shields: Rating) -> Result<(), Halt> {
        let flicker = &self.rules.structure.flicker;
        let roll = self.gm_roll(Some(building), RollName::Shields, Parts::new(Reason::Shields, shields.pool()));
        if !self.meets(roll, flicker.difficulty)? {
            let rounds = self.duration(building, flicker.rounds)?;
            self.site(building).shields_off_until = Some(self.in_rounds(rounds));
            self.tell(building, || BuildingEvent::ShieldsFlicker { rounds });
        }
        Ok(())
    }

    pub fn restore_systems(&mut self, building: Id) {
        let now = self.now();
        if self.site(building).ionized.take_if(|(_, until)| *until <= now).is_some() {
            self.tell(building, || BuildingEvent::Reboots);
        }
        if self.site(building).shields_off_until.take_if(|until| *until <= now).is_some() {
            self.tell(building, || BuildingEvent::ShieldsReturn);
        }
    }

    /// It hurts nobody behind it, and brings nothing down; but a hole in it lets the air out like any other.
    fn damage_door(&mut self, door: Id, section: Id, status: Status, felt: Status, blow: &Blow) -> Result<(), Halt> {
        self.tell(door, || BuildingEvent::DoorGives(status));
        if status.is_final() {
            let frames = &mut self.site(section).frames;
            *frames = *frames + Rating::PIP;
        }
        let holed = self.breach(door, felt, blow.spot);
        if holed && self.entity(door).building().sheet.is_in_vacuum() { self.vent(section) } else { Ok(()) }
    }

    fn damage_section(&mut self, section: Id, before: Status, felt: Status, blow: &Blow) -> Result<(), Halt> {
        let (building, breaching) = (self.entity(section).building().id, &self.rules.structure.breaching);
        let holed = self.breach(section, felt, blow.spot);
        if !holed {
            let cracks = &mut self.site(building).cracks;
            *cracks = *cracks + Rating::PIP;
            let left = self.entity(building).strength();
            self.tell(building, || BuildingEvent::Cracked { left });
        } else {
            let rounds = breaching.clearing_rounds.get(&felt).copied().filter(|_| blow.breach);
            let cleared_at = rounds.map(|rounds| self.rules.after_rounds(self.now(), rounds));
            let state = self.site(section);
            state.cleared_at = cleared_at.or(state.cleared_at);
            self.tell(section, || BuildingEvent::Breached { result: felt, rounds });
        }
        if before == Status::SeverelyDamaged {
            self.disturb(section, false);
        }
        let vents = holed && self.scene[building].sheet.is_in_vacuum();
        if !vents {
            self.try_to_ignite(section, felt, Blaze::lit_by(felt), blow)?;
        }
        let over_penetration = if blow.breach && felt.is_final() { breaching.over_penetration } else { Pool::ZERO };
        self.shake(section, felt, over_penetration)?;
        self.shake_next_door(section, felt)?;
        if vents {
            self.vent(section)?;
        }
        if felt.is_final() { self.spread_collapse(section) } else { Ok(()) }
    }
}
