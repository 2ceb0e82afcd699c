//! Buildings. A building, each of its sections and each of its doors is a participant of its own.

mod breach;
mod collapse;
mod command;
mod damage;
mod event;
mod fire;
mod inside;
mod plan;
mod upkeep;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use wilddie_dice::{Pool, Rating};

use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::Status;
use crate::is_default;
use crate::map::{Gap, Point};
use crate::participant::Id;
use crate::referee::Referee;
use crate::roll::{Parts, Reason};
use crate::rounds::Time;
use crate::sheet::{Kind, Scale};

pub use breach::{Charge, Demolition};
pub use command::BuildingCommand;
pub(crate) use command::offer;
pub use event::{BuildingEvent, BuildingRefusal, CannotWork};
pub use fire::{Blaze, Fire};
pub(crate) use plan::FIRST_SECTION;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct SiteState {
    /// Of a building: what light damage has cost all of it.
    pub cracks: Rating,
    /// The stage that its systems are ionized to, and until when.
    pub ionized: Option<(u8, Time)>,
    pub shields_off_until: Option<Time>,
    pub lost_second_shields: Rating,

    /// Of a section: what it has lost to doors torn from their frames, and to fire.
    pub frames: Rating,
    pub burnt: Rating,
    pub fire: Option<Fire>,
    /// The worst breach that it has had, which stays until it is rebuilt.
    pub hole: Option<Status>,
    /// Where its breaches are on the map.
    #[serde(skip_serializing_if = "is_default")]
    pub gaps: Vec<Gap>,
    /// Of a door.
    #[serde(skip_serializing_if = "is_default")]
    pub open: bool,
    /// When a breaching shot's hole will be passable.
    pub cleared_at: Option<Time>,
    pub vented: bool,
    /// The end of a round in which there was heavy activity.
    pub collapse_check: Option<Time>,
    pub charges: Vec<Charge>,
}

impl<'a> Entity<'a> {
    /// For anything but a part of one, itself.
    pub fn building(&self) -> Entity<'a> {
        self.sheet.part_of().and_then(|building| self.other(building)).unwrap_or(*self)
    }

    /// A building's sections and doors.
    pub fn parts(&self) -> impl Iterator<Item = Entity<'a>> + use<'a> {
        let Entity { scene, rules, participant } = *self;
        let parts = scene.participants().filter(move |one| one.sheet.part_of() == Some(participant.id));
        parts.map(move |one| Entity::new(scene, rules, one))
    }

    /// A building is as bad as its worst section, and destroyed only when none stands. Anything else has its own
    /// status.
    pub fn overall_status(&self) -> Status {
        if self.sheet.kind() != Kind::Structure {
            return self.status();
        }
        let sections = || self.parts().filter(|part| part.sheet.kind() == Kind::Section);
        let worst = sections().map(|section| section.status()).max().unwrap_or(Status::Undamaged);
        if sections().all(|section| section.is_dead()) { worst } else { worst.min(Status::SeverelyDamaged) }
    }

    /// A building is repaired where it is worst. Anything else is repaired as a whole.
    pub fn first_to_repair(&self) -> Entity<'a> {
        let damaged = self.parts().filter(|part| !part.is_dead() && !part.ailments().is_empty());
        damaged.min_by_key(|part| Reverse(part.status())).unwrap_or(*self)
    }

    /// A building is burning when any of its sections is.
    pub fn is_burning(&self) -> bool {
        let parts = (self.sheet.kind() == Kind::Structure).then(|| self.parts());
        parts.into_iter().flatten().chain([*self]).any(|part| part.condition.site.fire.is_some())
    }

    /// What a hit on it strikes: for a building, its first section.
    pub fn face(&self) -> Entity<'a> {
        let first = || self.parts().find(|part| part.sheet.kind() == Kind::Section);
        (self.sheet.kind() == Kind::Structure).then(first).flatten().unwrap_or(*self)
    }

    /// The section that it is in.
    pub fn room(&self) -> Option<Entity<'a>> {
        self.conveyance().host().filter(|host| host.sheet.kind() == Kind::Section)
    }

    /// The section that a door is in; for a section, itself.
    pub(crate) fn wall(&self) -> Option<Entity<'a>> {
        if self.sheet.kind() == Kind::Section { Some(*self) } else { self.other(self.sheet.within()?) }
    }

    pub fn scale(&self) -> Scale {
        match self.sheet.kind() {
            _ if self.sheet.part().is_some_and(|part| part.own_scale) => self.sheet.scale,
            Kind::Door if self.rules.options.doors_at_character_scale => Scale::PERSON,
            _ => self.building().sheet.scale,
        }
    }

    /// Its Structure with its quality and condition, before any loss.
    pub fn strength_when_new(&self) -> Rating {
        let Some(own) = self.participant.sheet.construction() else { return Rating::ZERO };
        let built = self.building().participant.sheet.construction().filter(|_| own.strength.is_none()).unwrap_or(own);
        let quality = own.quality.as_ref().or(built.quality.as_ref()).map_or(0, |(_, modifier)| modifier.in_pips());
        let condition = own.condition.or(built.condition).unwrap_or(0);
        Rating::from_pips(built.strength.unwrap_or_default().in_pips() + quality + condition)
    }

    /// Its Structure, less all losses.
    pub fn strength(&self) -> Rating {
        let (building, state) = (self.building(), &self.condition.site);
        let new = self.strength_when_new();
        let weakening = self.rules.structure.weakening.get(&self.status()).copied().unwrap_or_default();
        match self.sheet.kind() {
            _ if self.is_dead() => Rating::ZERO,
            Kind::Door => new,
            _ => new - building.condition.site.cracks - weakening - state.frames - state.burnt,
        }
    }

    pub fn ionized_stage(&self) -> u8 {
        self.building().condition.site.ionized.map_or(0, |(stage, _)| stage)
    }

    pub fn is_powered(&self) -> bool {
        !self.building().sheet.is_unpowered() && usize::from(self.ionized_stage()) < self.rules.structure.ionized.len()
    }

    /// For each stage of ionization short of the one that cuts the power.
    pub fn systems_penalty(&self) -> Pool {
        let rules = &self.rules.structure;
        let stages = usize::from(self.ionized_stage()).min(rules.ionized.len().saturating_sub(1));
        std::iter::repeat_n(rules.ionized_penalty, stages).sum()
    }

    /// What comes off a roll to open or work it, and what goes on the difficulty while ionization has cut the power.
    pub(crate) fn stiffness(&self) -> (Parts, Option<i32>) {
        let (rules, cut) = (&self.rules.structure, self.ionized_stage() > 0 && !self.is_powered());
        let mut parts = Parts::default();
        parts.add(Reason::Jammed, if self.is_jammed() { rules.jammed } else { Pool::ZERO });
        parts.add(Reason::IonizedSystems, if cut { Pool::ZERO } else { self.systems_penalty() });
        (parts, cut.then_some(rules.by_hand))
    }

    /// A door sticks when it is dented, or when the wall around it is breached.
    pub fn is_jammed(&self) -> bool {
        let wall = self.sheet.within().and_then(|section| self.other(section));
        let dented = matches!(self.status(), Status::LightlyDamaged | Status::HeavilyDamaged);
        wall.is_some_and(|wall| {
            dented || (wall.status() >= Status::HeavilyDamaged && self.status() < Status::SeverelyDamaged)
        })
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    fn site(&mut self, who: Id) -> &mut SiteState {
        &mut self.participant(who).condition.site
    }

    /// Records the hole that this result makes, if it makes one. `spot` is near where it was struck.
    fn breach(&mut self, who: Id, result: Status, spot: Option<Point>) -> bool {
        let hole = (result >= Status::HeavilyDamaged).then_some(result);
        self.site(who).hole = self.site(who).hole.max(hole);
        self.open_gap(who, result, spot);
        hole.is_some()
    }

    fn in_rounds(&self, rounds: i32) -> Time {
        self.rules.after_rounds(self.now(), rounds.max(1).unsigned_abs().into())
    }
}
