//! Adding and removing participants, and the GM's changes to them.

use std::sync::Arc;

use super::belongings::Item;
use super::event::{RosterEvent, RosterRefusal};
use crate::chance::Chance;
use crate::checks::Aim;
use crate::combat::{Meters, Shelter};
use crate::event::{Event, Log};
use crate::harm::{ArmorWear, Body, HarmRefusal, Status};
use crate::map::Point;
use crate::movement::Speed;
use crate::participant::{Casting, Condition, Id, Participant};
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Refusal};
use crate::scene::Note;
use crate::sheet::{Aid, Armor, CountedWeapon, Cybernetic, Fixture, Kind, Name, Sheet, Supplies};

#[derive(Clone, Debug, PartialEq)]
pub struct Recruit {
    pub name: Name,
    pub casting: Casting,
    pub sheet: Arc<Sheet>,
    pub supplies: Supplies,
    /// With a count, each gets a number after the name.
    pub count: Option<u32>,
    pub edits: Vec<Edit>,
    /// For a building.
    pub layout: Option<Name>,
}

/// The GM's word, which no rule gainsays.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Name(Name),
    Casting(Casting),
    /// The two go together, because weapons are counted by their places on the sheet.
    Sheet(Arc<Sheet>, Supplies),
    Wear(Armor),
    /// Changes the armor that is worn.
    AlterArmor(Armor),
    Carry(Box<CountedWeapon>),
    /// Changes the weapon at this place.
    AlterWeapon(usize, Box<CountedWeapon>),
    Keep(Name),
    /// Gear that helps. It changes the bonus of what is already carried by that name.
    KeepAid(Name, Aid),
    /// Replaces a part of the same name.
    Implant(Cybernetic),
    Discard(Item),
    /// Takes the weapon at this place in hand.
    Wield(usize),
    /// Starts whatever timers the status brings.
    Status(Status),
    PointsLeft(u32),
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
    ParticleShields(bool),
    /// In the chase; `None` drops out of it.
    Position(Option<Meters>),
    /// On the map; `None` lifts it off. For a building, this is the top left corner of its plan.
    At(Option<Point>),
    Facing(u16),
    /// Towards someone else on the map.
    Face(Id),
    /// With no points, these two take a section or a door off the map.
    Outline(Vec<Point>),
    Span(Vec<Point>),
    Open(bool),
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn add(&mut self, recruit: &Recruit) -> Result<(), Halt> {
        let count = recruit.count.unwrap_or(1);
        Limit::Participants.allows(self.scene.participants().len() + count as usize)?;
        let mut added = Vec::new();
        for _ in 0..count {
            let name = if recruit.count.is_some() { self.numbered(&recruit.name) } else { recruit.name.clone() };
            let who = self.enlist(name, recruit.casting.clone(), recruit.sheet.clone())?;
            self.participant(who).supplies = recruit.supplies.clone();
            added.push(who);
        }
        self.note(|| Event::Added(added.clone()));
        for who in added {
            if recruit.sheet.kind() == Kind::Structure {
                self.furnish(who, recruit.layout.as_ref())?;
                self.keep_together(who)?;
            }
            self.make_edits(who, &recruit.edits)?;
            if count > 1 {
                self.step_aside(who);
            }
        }
        Ok(())
    }

    pub fn enlist(&mut self, name: Name, casting: Casting, sheet: Arc<Sheet>) -> Result<Id, Halt> {
        let id = Id(self.scene.world.last_id + 1);
        self.claim_name(id, &name)?;
        self.scene.world_mut().last_id = id.0;
        let (supplies, condition) = (Supplies::default(), Condition::default());
        self.scene.participants_mut().push(Arc::new(Participant { id, name, casting, sheet, supplies, condition }));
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
            return Err(RosterRefusal::NameTaken(holder.name.clone()).into());
        }
        if let Some((stem, Ok(number))) = name.rsplit_once(' ').map(|(stem, last)| (stem, last.parse::<u32>())) {
            let last = self.scene.world_mut().numbers.entry(stem.to_lowercase().into()).or_default();
            *last = number.max(*last);
        }
        Ok(())
    }

    pub fn edit(&mut self, who: Id, edits: &[Edit]) -> Result<(), Halt> {
        if edits.is_empty() || !edits.iter().all(Edit::has_own_words) {
            self.tell(who, || RosterEvent::Edited);
        }
        self.make_edits(who, edits)
    }

    fn make_edits(&mut self, who: Id, edits: &[Edit]) -> Result<(), Halt> {
        for edit in edits {
            match edit {
                Edit::Name(name) => self.rename(who, name)?,
                Edit::NextTo(neighbours) => self.link(who, neighbours)?,
                Edit::Trapped(trapped) => self.set_trapped(who, *trapped),
                Edit::Furnish(fixture) => self.put_fixture(who, fixture),
                Edit::Casting(casting) => self.recast(who, casting)?,
                Edit::Sheet(sheet, supplies) => {
                    let before = self.entity(who).body_points();
                    self.rewrite(who, sheet, supplies);
                    self.follow_new_maximum(who, before)?
                }
                Edit::Status(status) => self.set_status(who, *status)?,
                Edit::PointsLeft(left) => {
                    self.roll_body_points(who)?;
                    self.entity(who).body_points().ok_or(HarmRefusal::NoBodyPoints(who))?;
                    self.set_points_left(who, *left)?
                }
                Edit::Wake => self.wake_early(who)?,
                Edit::ClearStuns => {
                    [Body::Living, Body::Machine].into_iter().for_each(|body| self.harm(who, body).stuns.clear())
                }
                Edit::Speed(speed) => self.set_speed(who, *speed),
                Edit::Flying(flying) => self.participant(who).condition.vehicle.flying = *flying,
                Edit::ParticleShields(are_up) => self.set_particle_shields(who, *are_up),
                Edit::At(at) => self.place_at(who, *at)?,
                Edit::Facing(degrees) => self.turn_token(who, *degrees)?,
                Edit::Face(other) => self.face(who, *other)?,
                Edit::Outline(outline) => self.set_outline(who, outline.clone())?,
                Edit::Span(span) => self.set_span(who, span.clone())?,
                Edit::Open(is_open) => self.swing_door(who, *is_open),
                Edit::Position(position) => self.set_position(who, *position)?,
                Edit::Inside(inside) => self.set_inside(who, *inside)?,
                Edit::Cosmetic(level) => self.set_cosmetic_level(who, *level)?,
                Edit::Obliterated(obliterated) => self.confirm_obliterated(who, *obliterated)?,
                Edit::Implant(part) => self.implant(who, part)?,
                Edit::Prone(prone) => self.participant(who).condition.prone = *prone,
                Edit::Shelter(shelter) => self.participant(who).condition.shelter = *shelter,
                Edit::Wear(armor) => self.wear(who, armor),
                Edit::AlterArmor(armor) => self.alter_armor(who, armor),
                Edit::Carry(weapon) => self.carry(who, weapon),
                Edit::AlterWeapon(place, weapon) => self.alter_weapon(who, *place, weapon),
                Edit::Keep(item) => self.keep(who, item),
                Edit::KeepAid(item, aid) => {
                    if let Aim::Skill(skill) = &aid.on {
                        self.entity(who).find(skill)?;
                    }
                    self.keep_aid(who, item, Some(aid))
                }
                Edit::Discard(item) => self.discard(who, *item)?,
                Edit::Wield(place) => self.wield(who, *place),
            }
        }
        Limit::BodyPoints
            .allows(self.scene[who].sheet.being().and_then(|being| being.body_points).unwrap_or(0) as usize)?;
        self.roll_body_points(who)?;
        self.drop_needless_work(who)?;
        if self.scene[who].sheet.kind().is_site()
            && edits.iter().any(|edit| matches!(edit, Edit::Name(_) | Edit::Casting(_)))
        {
            self.keep_together(self.entity(who).building().id)?;
        }
        // An imported sheet may come with its plan, and a building may have come from another scene.
        if self.scene[who].sheet.kind().is_site() {
            self.find_rooms_around(who);
        }
        let sheet = &self.scene[who].sheet;
        Limit::Weapons.allows(sheet.weapons.len())?;
        Limit::Parts.allows(sheet.cybernetics().len() + sheet.fixtures().len())?;
        Limit::Skills.allows(sheet.ratings().skills.len() + sheet.ratings().attributes.len())?;
        Ok(Limit::Notes.allows(sheet.notes.len() + sheet.gear.len() + sheet.injuries().len())?)
    }

    /// A new role brings another ladder, which may lack the rung that the participant is on.
    fn recast(&mut self, who: Id, casting: &Casting) -> Result<(), Halt> {
        if self.entity(who).would_be_parted_from_host(casting.scene.as_ref()) {
            self.get_out(who);
        }
        let old = self.scene[who].casting.clone();
        self.send_to(who, casting.scene.clone());
        self.participant(who).casting = casting.clone();
        if let Some(place) =
            self.scene[who].condition.place.filter(|_| (&old.side, &old.scene) != (&casting.side, &casting.scene))
        {
            self.follow_pilot(place.at, who);
        }
        if old.scene != casting.scene {
            self.part_from_those_elsewhere(who)?;
        }
        let moved: Vec<Status> = self.entity(who).layers().filter_map(|layer| layer.rung().becomes).collect();
        moved.into_iter().try_for_each(|status| self.set_status(who, status))
    }

    /// Armor with new figures is new armor.
    fn rewrite(&mut self, who: Id, sheet: &Arc<Sheet>, supplies: &Supplies) {
        let protection = |sheet: &Sheet| sheet.armor().map(|armor| armor.protection);
        let participant = self.participant(who);
        if protection(&participant.sheet) != protection(sheet) {
            participant.condition.armor = ArmorWear::default();
        }
        let neighbours = participant.sheet.next_to().to_vec();
        (participant.sheet, participant.supplies) = (sheet.clone(), supplies.clone());
        // An earlier step of the same command may have linked it.
        if sheet.next_to() != neighbours {
            self.change_neighbours(who, |list| *list = neighbours);
        }
    }

    /// One of the party who was left behind under wreckage rejoins it on being let go.
    fn set_trapped(&mut self, who: Id, trapped: Option<Status>) {
        self.participant(who).condition.trapped = trapped;
        let one = &self.scene[who];
        if trapped.is_none() && one.casting.scene.is_none() && !self.scene.is_on_stage(one) {
            self.get_out(who);
        }
    }

    pub fn remove(&mut self, who: Id) -> Result<(), Halt> {
        // In a list, it may have gone already with its building.
        if self.scene.get(who).is_none() {
            return Ok(());
        }
        self.tell(who, || RosterEvent::Removed);
        self.end_all_powers(who)?;
        self.end_grapples(who, true);
        let parts = self.dismantle(who)?;
        self.abandon_work(|by, patient| by.id == who && patient.id != who)?;
        // Those who stood in it stay where they are on the map.
        parts.iter().chain([&who]).for_each(|&part| self.erase_plan(part));
        let inside = parts.iter().chain([&who]).flat_map(|&host| self.entity(host).occupants().map(|one| one.id));
        inside.collect::<Vec<_>>().into_iter().for_each(|one| self.get_out(one));
        self.scene.participants_mut().retain(|participant| participant.id != who && !parts.contains(&participant.id));
        let bordering =
            self.scene.participants().filter(|one| one.sheet.next_to().iter().any(|next| parts.contains(next)));
        for section in bordering.map(|one| one.id).collect::<Vec<_>>() {
            self.change_neighbours(section, |list| list.retain(|next| !parts.contains(next)));
        }
        self.end_broken_holds();
        self.mend_turn();
        Ok(())
    }

    pub fn take_note(&mut self, text: &Name, scene: Option<&Name>) -> Result<(), Halt> {
        let note = Note { at: self.now(), text: text.clone(), scene: scene.cloned() };
        let elsewhere = scene.filter(|scene| **scene != self.scene.world.stage).cloned();
        self.scene.add_note(note);
        self.note(|| Event::Noted(text.clone(), elsewhere));
        Ok(Limit::Notes.allows(self.scene.notes.len())?)
    }
}

impl Edit {
    fn has_own_words(&self) -> bool {
        matches!(
            self,
            Edit::At(_)
                | Edit::ParticleShields(_)
                | Edit::Open(_)
                | Edit::Wear(_)
                | Edit::AlterArmor(_)
                | Edit::Carry(_)
                | Edit::AlterWeapon(..)
                | Edit::Keep(_)
                | Edit::KeepAid(..)
                | Edit::Furnish(_)
                | Edit::Implant(_)
                | Edit::Discard(_)
                | Edit::Wield(_)
        )
    }
}
