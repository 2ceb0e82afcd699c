//! Collapse: the check that heavy activity calls for, and the failure that spreads.

use std::collections::{BTreeSet, VecDeque};

use wilddie_dice::Pool;

use super::BuildingEvent;
use crate::chance::Chance;
use crate::event::Log;
use crate::harm::Status;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, RollName};

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// A severely damaged section is checked at the end of the round, once however much happens in it.
    pub fn disturb(&mut self, section: Id, by_the_gm: bool) {
        let (in_danger, round_end) = (self.entity(section).status() == Status::SeverelyDamaged, self.in_rounds(1));
        // A fuse can run out just as a check falls due, and must not put that check off.
        let news = in_danger && self.site(section).collapse_check.is_none();
        if news {
            self.site(section).collapse_check = Some(round_end);
        }
        if news || by_the_gm {
            self.tell(section, || BuildingEvent::Disturbed { in_danger });
        }
    }

    /// Someone runs, fights hand to hand, or is in a blast; or a wall or a door is what is fought or blasted.
    pub fn stir(&mut self, who: Id) {
        let entity = self.entity(who);
        if let Some(section) = entity.wall().or(entity.room()).map(|section| section.id) {
            self.disturb(section, false);
        }
    }

    pub fn check_collapse(&mut self, section: Id) -> Result<(), Halt> {
        self.site(section).collapse_check = None;
        let in_danger = self.entity(section).status() == Status::SeverelyDamaged;
        if in_danger && self.gives_way(section, self.rules.structure.collapse)? {
            self.spread_collapse(section)
        } else {
            Ok(())
        }
    }

    /// Structure less its losses, with no armor and no scale.
    fn gives_way(&mut self, section: Id, difficulty: i32) -> Result<bool, Halt> {
        self.tell(section, || BuildingEvent::Tested);
        let parts = Parts::new(Reason::Structure, self.entity(section).strength().pool());
        if self.meets(self.gm_roll(Some(section), RollName::Collapse, parts), difficulty)? {
            self.tell(section, || BuildingEvent::Holds);
            return Ok(false);
        }
        self.enter(section, Status::Destroyed, false)?;
        self.tell(section, || BuildingEvent::Collapses);
        self.shake(section, Status::Destroyed, Pool::ZERO)?;
        if self.entity(section).building().sheet.is_in_vacuum() {
            self.vent(section)?;
        }
        Ok(true)
    }

    /// From one that has fallen. Each section rolls once, so it ends however they are linked.
    pub(super) fn spread_collapse(&mut self, first: Id) -> Result<(), Halt> {
        let (mut tested, mut waiting, mut fallen) = (BTreeSet::from([first]), VecDeque::from([first]), BTreeSet::new());
        while let Some(section) = waiting.pop_front() {
            fallen.insert(section);
            for next in self.scene[section].sheet.next_to().to_vec() {
                let stands = self.scene.get(next).is_some() && !self.entity(next).is_dead();
                if stands && tested.insert(next) && self.gives_way(next, self.rules.structure.spreading)? {
                    waiting.push_back(next);
                }
            }
        }
        self.lay_waste(&fallen)
    }

    /// Doors go with their walls, and rubble has no timers but those of a fire and a fuse.
    pub(super) fn lay_waste(&mut self, fallen: &BTreeSet<Id>) -> Result<(), Halt> {
        for &section in fallen {
            let state = self.site(section);
            (state.collapse_check, state.cleared_at, state.hole) = (None, None, Some(Status::Destroyed));
            state.fire.iter_mut().for_each(|fire| fire.weakens_at = None);
            self.change_wreckage(section, Some(Status::Destroyed));
        }
        let doors =
            self.scene.participants().filter(|one| one.sheet.within().is_some_and(|within| fallen.contains(&within)));
        doors
            .map(|door| door.id)
            .collect::<Vec<_>>()
            .into_iter()
            .try_for_each(|door| self.enter(door, Status::Destroyed, false))
    }
}
