//! What a hit or a collapse does to those inside, and to what they have there.

use wilddie_dice::Pool;

use super::BuildingEvent;
use super::event::CannotWork;
use crate::chance::Chance;
use crate::checks::{Effort, Trouble, unaided};
use crate::combat::CombatEvent;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Blow, Body, DamageType, Shock, Status};
use crate::movement::{Immobile, MovementEvent};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Parts, Reason, RollName};
use crate::ruleset::{Choking, Inside};
use crate::sheet::Scale;

impl Entity<'_> {
    pub(super) fn breathes(&self) -> bool {
        self.has(Body::Living) && !self.sheet.kind().is_shard() && !self.is_dead()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// A vehicle keeps debris and bad air from its crew, but a mount does not from its riders.
    pub(super) fn those_in(&self, section: Id) -> Vec<Id> {
        let inside = self.entity(section).occupants().flat_map(|one| {
            let riders = one.sheet.kind().is_being().then(|| one.occupants());
            std::iter::once(one).chain(riders.into_iter().flatten())
        });
        inside.filter(|one| !one.is_dead()).map(|one| one.id).collect()
    }

    pub(super) fn shake(&mut self, section: Id, result: Status, more: Pool) -> Result<(), Halt> {
        let Some(row) = self.rules.structure.inside.get(&result) else { return Ok(()) };
        for who in self.those_in(section) {
            self.bury(who, section, result, more)?;
        }
        (0..self.scene[section].sheet.fixtures().len()).try_for_each(|place| self.strike_fixture(section, place, row))
    }

    /// What pins anyone in a section, once it has been destroyed or made whole without a blow.
    pub(super) fn change_wreckage(&mut self, section: Id, wreckage: Option<Status>) {
        for who in self.those_in(section) {
            let trapped = &mut self.participant(who).condition.trapped;
            if std::mem::replace(trapped, trapped.and(wreckage)).is_some() && wreckage.is_none() {
                self.tell(who, || BuildingEvent::Freed(true));
            }
        }
    }

    /// Only the impact reaches them.
    pub(super) fn shake_next_door(&mut self, section: Id, result: Status) -> Result<(), Halt> {
        let (rules, neighbours) = (&self.rules.structure, self.scene[section].sheet.next_to().to_vec());
        let Some(row) = rules.inside.get(&result) else { return Ok(()) };
        let near: Vec<Id> = neighbours
            .into_iter()
            .filter(|&next| self.scene.get(next).is_some())
            .flat_map(|next| self.those_in(next))
            .collect();
        for who in near {
            self.tell(who, || BuildingEvent::Caught { section, next_door: true });
            self.pelt(who, row, Parts::from_iter([(Reason::NextDoor, rules.next_door)]))?;
        }
        Ok(())
    }

    /// Balance comes first, because a fall adds to the damage.
    pub(super) fn bury(&mut self, who: Id, section: Id, result: Status, more: Pool) -> Result<(), Halt> {
        let rules = &self.rules.structure;
        let Some(row) = rules.inside.get(&result) else { return Ok(()) };
        self.tell(who, || BuildingEvent::Caught { section, next_door: false });
        let is_being = self.scene[who].sheet.kind().is_being();
        let falls = is_being && !self.is_nimble(who, RollName::Balance, row.balance)?;
        if falls && !std::mem::replace(&mut self.participant(who).condition.prone, true) {
            self.tell(who, || CombatEvent::FallsProne);
        }

        let mut modifiers = Parts::default();
        modifiers.add(Reason::Fallen, if falls { row.if_fallen } else { Pool::ZERO });
        modifiers.add(Reason::OverPenetration, more);
        if self.entity(who).conveyance().condition.place.is_some_and(|place| place.at_impact) {
            modifiers.add(Reason::AtImpact, rules.at_impact);
        }
        self.pelt(who, row, modifiers)?;
        if !is_being || self.entity(who).is_dead() {
            return Ok(());
        }
        if let Some(dust) = &row.dust {
            self.choke(who, Trouble::Dust, dust)?;
        }
        // Whoever is already pinned cannot get out of the way.
        let pinned = self.scene[who].condition.trapped.is_some();
        if row.traps.is_some() && (pinned || !self.is_nimble(who, RollName::Entrapment, row.traps)?) {
            let trapped = &mut self.participant(who).condition.trapped;
            *trapped = (*trapped).max(Some(result));
            self.tell(who, || BuildingEvent::Trapped);
        }
        Ok(())
    }

    /// Whoever is out, or is given no difficulty to meet, fails without a roll.
    fn is_nimble(&mut self, who: Id, name: RollName, difficulty: Option<i32>) -> Result<bool, Halt> {
        let Some(difficulty) = difficulty.filter(|_| self.entity(who).is_stirring()) else { return Ok(false) };
        let roll = self.forced_roll(who, name, &self.rules.skills.roles.balance, &Effort::default())?;
        self.meets(roll, difficulty)
    }

    fn pelt(&mut self, who: Id, row: &Inside, modifiers: Parts) -> Result<(), Halt> {
        let mut damage = Parts::new(Reason::Debris, row.damage);
        damage.append(modifiers);
        let place = self.entity(who).conveyance().condition.place;
        damage.add(Reason::Sheltered, -place.map(|place| place.shelter).unwrap_or_default().pool());
        if damage.sum().dice <= 0 {
            self.tell(who, || MovementEvent::TooSoft);
            return Ok(());
        }
        let deals = if row.stun { DamageType::Stun } else { DamageType::Normal };
        self.strike(who, Blow { deals, ..Blow::impact(damage, Scale::PERSON) })
    }

    /// More dust in the same round is the same cloud, so only the worst failure binds.
    pub(super) fn choke(&mut self, who: Id, trouble: Trouble, choking: &Choking) -> Result<(), Halt> {
        if !self.entity(who).breathes() || !self.entity(who).is_aware() {
            return Ok(());
        }
        let roll = self.forced_roll(who, RollName::Stamina, &self.rules.skills.roles.stamina, &Effort::default())?;
        if !self.meets(roll, choking.difficulty)? {
            let earlier =
                self.participant(who).condition.timed_penalties.extract_if(.., |timed| timed.trouble == trouble);
            let penalties = earlier.map(|timed| timed.penalty).chain([choking.penalty]);
            let penalty = penalties.min_by_key(|penalty| penalty.in_pips()).unwrap_or_default();
            self.hamper(who, trouble, penalty, 0);
            self.tell(who, || BuildingEvent::Chokes { trouble, penalty });
        }
        Ok(())
    }

    fn strike_fixture(&mut self, section: Id, place: usize, row: &Inside) -> Result<(), Halt> {
        let (fixture, chart) = (self.scene[section].sheet.fixtures()[place].clone(), &self.rules.charts.item);
        let before = fixture.status.unwrap_or(Status::Undamaged);
        if before.is_final() {
            return Ok(());
        }
        let damage = Parts::new(Reason::Debris, if fixture.sturdy { row.sturdy } else { row.fragile });
        let body = Parts::new(
            Reason::Named(fixture.name.clone()),
            fixture.body.unwrap_or(self.rules.structure.fixture_body).pool(),
        );
        let mut damage = self.gm_roll(Some(section), RollName::Contents, damage);
        let mut body = self.gm_roll(Some(section), RollName::Body, body);
        if let Some(&result) =
            chart.result(self.test(&mut damage, Some(&mut body), None, chart.edges(), false)?.reached)
        {
            let status = self.rules.ladders.item.worsen(before, result);
            if let Some(sheet) = self.participant(section).sheet_mut().section_mut() {
                sheet.fixtures[place].status = Some(status);
            }
            self.tell(section, || BuildingEvent::FixtureStruck { name: fixture.name, status });
        }
        Ok(())
    }

    /// The air goes, and any fire with it. What the vacuum does after that is the GM's to say.
    pub(super) fn vent(&mut self, section: Id) -> Result<(), Halt> {
        if std::mem::replace(&mut self.site(section).vented, true) {
            return Ok(());
        }
        self.tell(section, || BuildingEvent::Vents);
        if self.site(section).fire.take().is_some() {
            self.tell(section, || BuildingEvent::FireOut);
        }
        for who in self.those_in(section) {
            if self.entity(who).breathes() {
                let roll =
                    self.forced_roll(who, RollName::Stamina, &self.rules.skills.roles.stamina, &Effort::default())?;
                if !self.meets(roll, self.rules.structure.decompression)?
                    && self.shock(who, Body::Living, Shock::Stun, DamageType::Stun)?
                {
                    self.break_concentration(who, false)?;
                }
            }
        }
        Ok(())
    }

    /// One action a round, by the victim or a helper. Rescue is not the heavy activity that brings a section down.
    pub fn free(&mut self, helper: Id, who: Id, effort: &Effort) -> Result<(), Halt> {
        let difficulty = self.scene[who].condition.trapped.and_then(|status| self.rules.structure.freeing.get(&status));
        let difficulty = *difficulty.ok_or_else(|| refused(who, Immobile::NotTrapped))?;
        self.require_on_stage(who)?;
        self.require_in_reach(helper, who, None)?;
        let pinned = helper != who && self.scene[helper].condition.trapped.is_some();
        self.refuse_if(helper, pinned.then_some(Immobile::Trapped))?;
        let counted = self.scene.counts_actions();
        let again = std::mem::replace(&mut self.participant(helper).condition.round.dug, counted);
        self.refuse_if(helper, again.then_some(CannotWork::AlreadyDug))?;
        let roll = self.action_roll(helper, RollName::Lifting, &self.rules.skills.roles.lifting, effort, unaided)?;
        self.tell(helper, || BuildingEvent::Digs { who });
        let freed = self.meets(roll, difficulty)?;
        self.participant(who).condition.trapped.take_if(|_| freed);
        self.tell(who, || BuildingEvent::Freed(freed));
        Ok(())
    }
}
