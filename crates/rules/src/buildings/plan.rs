//! How a building's parts hang together.

use std::sync::Arc;

use super::BuildingEvent;
use super::event::{BuildingRefusal, CannotWork};
use crate::chance::Chance;
use crate::event::Log;
use crate::harm::Status;
use crate::participant::{Casting, Id};
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Unable};
use crate::ruleset::Ruleset;
use crate::sheet::{Kind, Name, Sheet};

pub(crate) const FIRST_SECTION: &str = "main";

impl Ruleset {
    pub fn door_of(&self, material: &Name) -> Sheet {
        let mut door = Sheet::new(Kind::Door);
        if let Some((built, &strength)) = door.construction_mut().zip(self.structure.doors.get(material)) {
            built.strength = Some(strength);
        }
        door
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Gives a new building its first section, and those of its layout.
    pub fn furnish(&mut self, building: Id, layout: Option<&Name>) -> Result<(), Halt> {
        let rules = &self.rules.structure;
        let mut sections = vec![(FIRST_SECTION, self.add_part(building, FIRST_SECTION, Sheet::new(Kind::Section))?)];
        let Some(layout) = layout.and_then(|layout| rules.layouts.get(layout)) else { return Ok(()) };
        let find =
            |sections: &[(&str, Id)], name: &str| sections.iter().find(|(own, _)| *own == name).map(|&(_, id)| id);
        for section in &layout.sections {
            let id = self.add_part(building, &section.name, Sheet::new(Kind::Section))?;
            self.link(id, &section.next_to.iter().filter_map(|next| find(&sections, next)).collect::<Vec<_>>())?;
            sections.push((&section.name, id));
        }
        for door in &layout.doors {
            self.add_door(building, &door.name, find(&sections, &door.within), &door.material)?;
        }
        Ok(())
    }

    pub(crate) fn add_door(
        &mut self,
        building: Id,
        name: &str,
        within: Option<Id>,
        material: &Name,
    ) -> Result<Id, Halt> {
        let mut door = self.rules.door_of(material);
        door.place_in(None, within);
        self.add_part(building, name, door)
    }

    pub(crate) fn add_part(&mut self, building: Id, name: &str, mut sheet: Sheet) -> Result<Id, Halt> {
        Limit::Participants.allows(self.scene.participants().len() + 1)?;
        sheet.place_in(Some(building), sheet.within());
        let whole = &self.scene[building];
        self.enlist(format!("{}/{name}", whole.name).into(), whole.casting.clone(), Arc::new(sheet))
    }

    /// Its neighbours from now on, both ways.
    pub fn link(&mut self, section: Id, neighbours: &[Id]) -> Result<(), Halt> {
        let is_section = |who: Id| self.scene[who].sheet.kind() == Kind::Section;
        if let Some(&odd) =
            neighbours.iter().find(|&&next| next == section || !is_section(next) || !is_section(section))
        {
            return Err(BuildingRefusal::NotNeighbours(section, odd).into());
        }
        for old in self.scene[section].sheet.next_to().to_vec() {
            self.change_neighbours(old, |list| list.retain(|&next| next != section));
        }
        self.change_neighbours(section, |list| *list = neighbours.to_vec());
        neighbours.iter().for_each(|&next| self.change_neighbours(next, |list| list.push(section)));
        Ok(())
    }

    pub(crate) fn change_neighbours(&mut self, section: Id, change: impl FnOnce(&mut Vec<Id>)) {
        if let Some(sheet) = self.participant(section).sheet_mut().section_mut() {
            change(&mut sheet.next_to);
        }
    }

    /// A building's parts bear its name, and are where it is.
    pub fn keep_together(&mut self, building: Id) -> Result<(), Halt> {
        let name = self.scene[building].name.clone();
        let casting = Casting { group: Some(name.clone()), ..self.scene[building].casting.clone() };
        self.participant(building).casting = casting.clone();
        for part in self.entity(building).parts().map(|part| part.id).collect::<Vec<_>>() {
            let old = self.scene[part].name.clone();
            let renamed: Name = format!("{name}/{}", old.rsplit('/').next().unwrap_or(&old)).into();
            if renamed != old {
                self.rename(part, &renamed)?;
            }
            self.participant(part).casting = casting.clone();
        }
        Ok(())
    }

    /// What goes with it when it is removed. A building keeps at least one section.
    pub fn dismantle(&mut self, who: Id) -> Result<Vec<Id>, Halt> {
        let site = self.entity(who);
        if site.sheet.kind() == Kind::Section {
            if site.building().parts().all(|part| part.id == who || part.sheet.kind() != Kind::Section) {
                return Err(BuildingRefusal::LastSection(who).into());
            }
            self.link(who, &[])?;
        }
        let belongs = |sheet: &Sheet| sheet.part_of() == Some(who) || sheet.within() == Some(who);
        Ok(self.scene.participants().filter(|one| belongs(&one.sheet)).map(|one| one.id).collect())
    }

    /// An emergency bulkhead closes over a breach to vacuum, and is a door like any other from then on.
    pub fn seal(&mut self, section: Id) -> Result<(), Halt> {
        let room = self.entity(section);
        if !room.condition.site.vented {
            return Err(BuildingRefusal::NotVented(section).into());
        }
        let (building, whole) = (room.building().id, format!("{} bulkhead", room.name));
        let bulkhead = self.scene.named(&whole).map(|door| (door.id, door.condition.machine.status));
        self.refuse_if(
            section,
            if room.is_dead() {
                Some(Unable::Destroyed)
            } else {
                (!room.is_powered()).then_some(CannotWork::NoPower.into())
            },
        )?;
        if let Some((door, status)) = bulkhead {
            self.refuse_if(door, (status >= Some(Status::HeavilyDamaged)).then_some(CannotWork::Holed))?;
        }
        self.site(section).vented = false;
        self.tell(section, || BuildingEvent::Sealed);
        if bulkhead.is_none() {
            self.add_door(
                building,
                whole.rsplit('/').next().unwrap_or(&whole),
                Some(section),
                &self.rules.structure.bulkhead,
            )?;
        }
        Ok(())
    }
}
