//! Who is in the campaign, and the GM's changes to them.

use std::sync::Arc;

use crate::chance::Chance;
use crate::combat::{Meters, Shelter};
use crate::event::{Event, Fact, Log};
use crate::harm::{ArmorWear, Body, Status};
use crate::healing::Subject;
use crate::movement::Speed;
use crate::participant::{Casting, Condition, Id, Participant};
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Refusal};
use crate::scene::Note;
use crate::sheet::{Armor, Cybernetic, Fixture, Kind, Name, Sheet, Weapon};

#[derive(Clone, Debug)]
pub struct Recruit {
    pub name: Name,
    pub casting: Casting,
    pub sheet: Arc<Sheet>,
    /// With a count, each gets a number after the name.
    pub count: Option<u32>,
    pub edits: Vec<Edit>,
    /// For a building.
    pub layout: Option<Name>,
}

/// The GM's word, which no rule gainsays.
#[derive(Clone, Debug)]
pub enum Edit {
    Name(Name),
    Casting(Casting),
    Sheet(Arc<Sheet>),
    /// Puts on armor as new, in place of any other.
    Wear(Armor),
    /// Replaces a weapon of the same name.
    Carry(Box<Weapon>),
    Keep(Name),
    /// Replaces a part of the same name.
    Implant(Cybernetic),
    Discard(Item),
    /// Takes the weapon at this place in hand.
    Wield(usize),
    /// Starts whatever timers the status brings.
    Status(Status),
    Wake,
    ClearStuns,
    Prone(bool),
    Shelter(Shelter),
    Inside(bool),
    Cosmetic(u8),
    Obliterated(bool),
    NextTo(Vec<Id>),
    Trapped(Option<Status>),
    /// Replaces a fixture of the same name.
    Furnish(Fixture),
    Speed(Speed),
    Flying(bool),
    /// In the chase; `None` drops out of it.
    Position(Option<Meters>),
}

/// Something on a sheet, by its place in its list.
#[derive(Clone, Copy, Debug)]
pub enum Item {
    Weapon(usize),
    Armor,
    Gear(usize),
    Part(usize),
    Fixture(usize),
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn add(&mut self, recruit: &Recruit) -> Result<(), Halt> {
        let count = recruit.count.unwrap_or(1);
        Limit::Participants.allows(self.scene.participants().len() + count as usize)?;
        let mut added = Vec::new();
        for _ in 0..count {
            let name = if recruit.count.is_some() { self.numbered(&recruit.name) } else { recruit.name.clone() };
            added.push(self.enlist(name, recruit.casting.clone(), recruit.sheet.clone())?);
        }
        self.note(|| Event::Added(added.clone()));
        for who in added {
            if recruit.sheet.kind == Kind::Structure {
                self.furnish(who, recruit.layout.as_ref())?;
                self.keep_together(who)?;
            }
            self.make_edits(who, &recruit.edits)?;
        }
        Ok(())
    }

    pub fn enlist(&mut self, name: Name, casting: Casting, sheet: Arc<Sheet>) -> Result<Id, Halt> {
        let id = Id(self.scene.world.last_id + 1);
        self.claim_name(id, &name)?;
        self.scene.world.last_id = id.0;
        self.scene.participants_mut().push(Participant { id, name, casting, sheet, condition: Condition::default() });
        Ok(id)
    }

    pub fn rename(&mut self, who: Id, name: &Name) -> Result<(), Halt> {
        self.claim_name(who, name)?;
        self.participant(who).name = name.clone();
        Ok(())
    }

    fn numbered(&self, name: &str) -> Name {
        let last = self.scene.world.numbers.get(name.to_lowercase().as_str());
        format!("{name} {}", last.map_or(1, |&last| u64::from(last) + 1)).into()
    }

    /// A name that ends in a number uses that number up, whoever chose it.
    fn claim_name(&mut self, who: Id, name: &Name) -> Result<(), Refusal> {
        if let Some(holder) = self.scene.named(name).filter(|holder| holder.id != who) {
            return Err(Refusal::NameTaken(holder.name.clone()));
        }
        if let Some((stem, Ok(number))) = name.rsplit_once(' ').map(|(stem, last)| (stem, last.parse::<u32>())) {
            let last = self.scene.world.numbers.entry(stem.to_lowercase().into()).or_default();
            *last = number.max(*last);
        }
        Ok(())
    }

    pub fn edit(&mut self, who: Id, edits: &[Edit]) -> Result<(), Halt> {
        if !edits.iter().all(Edit::is_about_gear) {
            self.tell(who, || Fact::Edited);
        }
        self.make_edits(who, edits)
    }

    fn make_edits(&mut self, who: Id, edits: &[Edit]) -> Result<(), Halt> {
        for edit in edits {
            match edit {
                Edit::Name(name) => self.rename(who, name)?,
                Edit::NextTo(neighbours) => self.link(who, neighbours)?,
                Edit::Trapped(trapped) => self.participant(who).condition.trapped = *trapped,
                Edit::Furnish(fixture) => self.put_fixture(who, fixture),
                Edit::Casting(casting) => self.recast(who, casting)?,
                Edit::Sheet(sheet) => self.rewrite(who, sheet),
                Edit::Status(status) => self.set_status(who, *status)?,
                Edit::Wake => self.wake_early(who)?,
                Edit::ClearStuns => {
                    [Body::Living, Body::Machine].into_iter().for_each(|body| self.harm(who, body).stuns.clear())
                }
                Edit::Speed(speed) => self.participant(who).condition.motion.speed = *speed,
                Edit::Flying(flying) => self.participant(who).condition.vehicle.flying = *flying,
                Edit::Position(position) => self.set_position(who, *position)?,
                Edit::Inside(inside) => self.set_inside(who, *inside)?,
                Edit::Cosmetic(level) => self.set_cosmetic_level(who, *level)?,
                Edit::Obliterated(obliterated) => self.confirm_obliterated(who, *obliterated)?,
                Edit::Implant(part) => self.implant(who, part)?,
                Edit::Prone(prone) => self.participant(who).condition.prone = *prone,
                Edit::Shelter(shelter) => self.participant(who).condition.shelter = *shelter,
                Edit::Wear(armor) => self.wear(who, armor),
                Edit::Carry(weapon) => self.carry(who, weapon),
                Edit::Keep(item) => {
                    self.participant(who).sheet_mut().gear.push(item.clone());
                    self.tell(who, || Fact::Given(item.clone()));
                }
                Edit::Discard(item) => self.discard(who, *item)?,
                Edit::Wield(place) => {
                    let weapons = &mut self.participant(who).sheet_mut().weapons;
                    weapons[..=*place].rotate_right(1);
                    let weapon = weapons[0].name.clone();
                    self.tell(who, || Fact::Wields(weapon));
                }
            }
        }
        self.drop_needless_work(who)?;
        if self.scene[who].sheet.kind.is_site()
            && edits.iter().any(|edit| matches!(edit, Edit::Name(_) | Edit::Casting(_)))
        {
            self.keep_together(self.being(who).building().id)?;
        }
        let sheet = &self.scene[who].sheet;
        Limit::Weapons.allows(sheet.weapons.len())?;
        Limit::Parts.allows(sheet.cybernetics.len() + sheet.site.fixtures.len())?;
        Limit::Skills.allows(sheet.skills.len() + sheet.attributes.len())?;
        Ok(Limit::Notes.allows(sheet.notes.len() + sheet.gear.len() + sheet.injuries.len())?)
    }

    /// A new role brings another ladder, which may lack the rung that the participant is on.
    fn recast(&mut self, who: Id, casting: &Casting) -> Result<(), Halt> {
        self.participant(who).casting = casting.clone();
        let moved: Vec<Status> = self.being(who).layers().filter_map(|layer| layer.rung().becomes).collect();
        moved.into_iter().try_for_each(|status| self.set_status(who, status))
    }

    /// Armor with new figures is new armor.
    fn rewrite(&mut self, who: Id, sheet: &Arc<Sheet>) {
        let protection = |sheet: &Sheet| sheet.armor.as_ref().map(|armor| armor.protection);
        let participant = self.participant(who);
        if protection(&participant.sheet) != protection(sheet) {
            participant.condition.armor = ArmorWear::default();
        }
        let neighbours = participant.sheet.site.next_to.clone();
        participant.sheet = sheet.clone();
        // An earlier step of the same command may have linked it.
        if sheet.site.next_to != neighbours {
            participant.sheet_mut().site.next_to = neighbours;
        }
    }

    fn wear(&mut self, who: Id, armor: &Armor) {
        self.participant(who).sheet_mut().armor = Some(armor.clone());
        self.participant(who).condition.armor = ArmorWear::default();
        self.tell(who, || Fact::Given(armor.name.clone()));
    }

    fn carry(&mut self, who: Id, weapon: &Weapon) {
        let weapons = &mut self.participant(who).sheet_mut().weapons;
        match weapons.iter_mut().find(|carried| carried.name.eq_ignore_ascii_case(&weapon.name)) {
            Some(carried) => *carried = weapon.clone(),
            None => weapons.push(weapon.clone()),
        }
        self.tell(who, || Fact::Given(weapon.name.clone()));
    }

    fn put_fixture(&mut self, who: Id, fixture: &Fixture) {
        let fixtures = &mut self.participant(who).sheet_mut().site.fixtures;
        fixtures.retain(|old| !old.name.eq_ignore_ascii_case(&fixture.name));
        fixtures.push(fixture.clone());
        self.tell(who, || Fact::Given(fixture.name.clone()));
    }

    fn implant(&mut self, who: Id, part: &Cybernetic) -> Result<(), Halt> {
        let parts = &mut self.participant(who).sheet_mut().cybernetics;
        match parts.iter_mut().find(|old| old.name == part.name) {
            Some(old) => *old = part.clone(),
            None => parts.push(part.clone()),
        }
        self.tell(who, || Fact::Given(part.name.clone()));
        self.set_back(who, &Subject::Part(part.name.clone()));
        if part.status.is_none() { self.forget_wounds_to(who, &part.name) } else { Ok(()) }
    }

    fn discard(&mut self, who: Id, item: Item) -> Result<(), Halt> {
        let participant = self.participant(who);
        let name = match item {
            Item::Weapon(place) => Some(participant.sheet_mut().weapons.remove(place).name),
            Item::Gear(place) => Some(participant.sheet_mut().gear.remove(place)),
            Item::Part(place) => Some(participant.sheet_mut().cybernetics.remove(place).name),
            Item::Fixture(place) => Some(participant.sheet_mut().site.fixtures.remove(place).name),
            Item::Armor => {
                participant.condition.armor = ArmorWear::default();
                participant.sheet_mut().armor.take().map(|armor| armor.name)
            }
        };
        let Some(name) = name else { return Ok(()) };
        self.tell(who, || Fact::Taken(name.clone()));
        if matches!(item, Item::Part(_)) { self.forget_wounds_to(who, &name) } else { Ok(()) }
    }

    pub fn remove(&mut self, who: Id) -> Result<(), Halt> {
        // In a list, it may have gone already with its building.
        if self.scene.get(who).is_none() {
            return Ok(());
        }
        self.tell(who, || Fact::Removed);
        let parts = self.dismantle(who)?;
        self.scene.participants_mut().retain(|participant| participant.id != who && !parts.contains(&participant.id));
        for participant in self
            .scene
            .participants_mut()
            .iter_mut()
            .filter(|one| one.sheet.site.next_to.iter().any(|next| parts.contains(next)))
        {
            participant.sheet_mut().site.next_to.retain(|next| !parts.contains(next));
        }
        self.mend_turn();
        self.mend_places();
        Ok(())
    }

    /// Whoever belongs to the old scene waits there; a fight does not follow the party.
    pub fn set_scene(&mut self, name: &Name) -> Result<(), Halt> {
        if self.scene.world.fight.is_some() && self.scene.world.stage != *name {
            self.end_fight()?;
        }
        if self.scene.world.chase.is_some() && self.scene.world.stage != *name {
            self.end_chase()?;
        }
        self.scene.world.stage = name.clone();
        self.mend_places();
        self.note(|| Event::SceneSet(name.clone()));
        Ok(())
    }

    pub fn take_note(&mut self, text: &Name) -> Result<(), Halt> {
        let note = Note { at: self.now(), text: text.clone() };
        self.scene.notes.push(note);
        self.note(|| Event::Noted(text.clone()));
        Ok(Limit::Notes.allows(self.scene.notes.len())?)
    }
}

impl Edit {
    fn is_about_gear(&self) -> bool {
        matches!(
            self,
            Edit::Wear(_)
                | Edit::Carry(_)
                | Edit::Keep(_)
                | Edit::Furnish(_)
                | Edit::Implant(_)
                | Edit::Discard(_)
                | Edit::Wield(_)
        )
    }
}
