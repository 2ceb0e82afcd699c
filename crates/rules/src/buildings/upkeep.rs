//! Patching, bracing, shoring and rebuilding.

use std::collections::BTreeSet;

use wilddie_dice::Rating;

use super::{BuildingEvent, SiteState};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::Status;
use crate::healing::{Method, Prognosis, Subject, Tend, Untreatable};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Unable, refused};
use crate::sheet::Kind;

impl Entity<'_> {
    /// Its status, or light damage while it has a pip to patch. A building's cracks show on the sections that took
    /// them.
    pub(crate) fn disrepair(&self) -> Option<Status> {
        let state = &self.condition.site;
        let pips =
            state.frames + state.burnt > Rating::ZERO || (state.cracks > Rating::ZERO && !self.shows_cracks(self.id));
        self.condition.machine.status.or(pips.then_some(Status::LightlyDamaged))
    }

    fn shows_cracks(&self, apart_from: Id) -> bool {
        let mut sections =
            self.building().parts().filter(|part| part.sheet.kind() == Kind::Section && part.id != apart_from);
        sections.any(|section| section.status() == Status::LightlyDamaged)
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Shoring and bracing each take off a level. A patch gives back one pip.
    pub fn mend_site(&mut self, who: Id) -> Result<(), Halt> {
        let part = self.entity(who);
        let (before, building, kind) = (part.status(), part.building().id, part.sheet.kind());
        if before == Status::SeverelyDamaged {
            self.site(who).collapse_check = None;
            return self.change_status(who, Status::HeavilyDamaged);
        }
        if before < Status::HeavilyDamaged && kind != Kind::Door {
            self.patch(who, building);
        }
        let cracked = self.scene[building].condition.site.cracks > Rating::ZERO
            && kind == Kind::Section
            && before != Status::Undamaged;
        let status =
            if cracked && !self.entity(who).shows_cracks(who) { Status::LightlyDamaged } else { Status::Undamaged };
        if status == before { Ok(()) } else { self.change_status(who, status) }
    }

    fn patch(&mut self, who: Id, building: Id) {
        let state = &self.scene[who].condition.site;
        let cracked = self.scene[building].condition.site.cracks > Rating::ZERO;
        let lost = match self.entity(who).status() {
            Status::LightlyDamaged if cracked => &mut self.site(building).cracks,
            _ if state.frames > Rating::ZERO => &mut self.site(who).frames,
            _ if state.burnt > Rating::ZERO => &mut self.site(who).burnt,
            _ => &mut self.site(building).cracks,
        };
        *lost = *lost - Rating::PIP;
        let left = self.entity(who).strength();
        self.tell(who, || BuildingEvent::Patched { left });
    }

    /// A project with no roll, whose time and cost are the GM's. A door needs its wall first.
    pub fn rebuild(&mut self, tend: &Tend) -> Result<(), Halt> {
        let part = self.entity(tend.patient);
        if !matches!(part.sheet.kind(), Kind::Section | Kind::Door) {
            return Err(refused(part.id, Untreatable::WrongKind(Method::Rebuild)));
        }
        if part.disrepair().or(part.condition.site.hole).is_none() {
            return Err(refused(part.id, Untreatable::NothingToMend(Method::Rebuild)));
        }
        if let Some(wall) = part.wall().filter(|wall| wall.id != part.id && wall.is_dead()) {
            self.refuse_if(wall.id, Some(Unable::Destroyed))?;
        }
        self.attend(tend, Method::Rebuild, &Subject::MACHINE)?;
        self.begin(tend, Method::Rebuild, Subject::MACHINE, 0, Prognosis::Rebuilds);
        if tend.cost.is_some() {
            self.charge(tend.patient, tend.cost);
        }
        Ok(())
    }

    pub fn finish_rebuilding(&mut self, who: Id) -> Result<(), Halt> {
        self.make_whole(who);
        self.change_status(who, Status::Undamaged)
    }

    /// After the GM's override, which hurts nobody and spreads nowhere.
    pub fn follow_site_status(&mut self, who: Id, status: Status) -> Result<(), Halt> {
        match status {
            Status::Undamaged => self.make_whole(who),
            Status::Destroyed => return self.lay_waste(&BTreeSet::from([who])),
            _ => _ = self.breach(who, status, None),
        }
        Ok(())
    }

    /// New walls neither put out a fire nor defuse a charge.
    fn make_whole(&mut self, who: Id) {
        let state = self.site(who);
        *state = SiteState {
            fire: state.fire,
            open: state.open,
            charges: std::mem::take(&mut state.charges),
            ..SiteState::default()
        };
        self.change_wreckage(who, None);
    }
}
