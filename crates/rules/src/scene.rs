use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::force::Power;
use crate::harm::Body;
use crate::healing::Medicine;
use crate::map::Maps;
use crate::movement::Chase;
use crate::participant::{Id, Participant};
use crate::rounds::{Countdown, Fight, Time};
use crate::sheet::Name;
use crate::vehicles::{Place, Seat};

/// Everything that the rules act on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scene {
    pub world: World,
    pub notes: Vec<Note>,
    /// In order of id.
    participants: Vec<Participant>,
}

/// What belongs to no one participant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct World {
    pub now: Time,
    pub fight: Option<Fight>,
    pub chase: Option<Chase>,
    /// The scene being played. Those who belong to another wait off stage.
    pub stage: Name,
    pub last_id: u32,
    /// The last number given to each name, in lower case, so that there is only ever one Trooper 3.
    pub numbers: BTreeMap<Name, u32>,
    /// The Force powers that the GM has defined.
    pub powers: BTreeMap<Name, Power>,
    pub medicines: BTreeMap<Name, Medicine>,
    /// Credits that have gone on treatments and repairs.
    pub spent: u64,
    /// The scenes that are in space.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub space: BTreeSet<Name>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub countdowns: Vec<Countdown>,
    /// They are large and seldom change, so a campaign stores them apart from the rest.
    #[serde(skip)]
    pub maps: Maps,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub at: Time,
    pub text: Name,
    /// The scene that it belongs to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scene: Option<Name>,
}

impl Default for World {
    fn default() -> World {
        World {
            now: Time::default(),
            fight: None,
            chase: None,
            stage: "Opening".into(),
            last_id: 0,
            numbers: BTreeMap::new(),
            powers: BTreeMap::new(),
            medicines: BTreeMap::new(),
            spent: 0,
            space: BTreeSet::new(),
            countdowns: Vec::new(),
            maps: Maps::default(),
        }
    }
}

impl Scene {
    pub fn new(world: World, notes: Vec<Note>, mut participants: Vec<Participant>) -> Scene {
        participants.sort_by_key(|participant| participant.id);
        Scene { world, notes, participants }
    }

    pub fn participants(&self) -> &[Participant] {
        &self.participants
    }

    #[inline]
    pub fn get(&self, id: Id) -> Option<&Participant> {
        self.place(id).map(|place| &self.participants[place])
    }

    pub fn named(&self, name: &str) -> Option<&Participant> {
        let name = name.to_lowercase();
        let is_called =
            |own: &str| if own.is_ascii() { own.eq_ignore_ascii_case(&name) } else { own.to_lowercase() == name };
        self.participants.iter().find(|participant| is_called(&participant.name))
    }

    /// A copy that holds only these participants and those who bear on their rolls, and none of the GM's notes.
    pub fn narrowed(&self, cast: &[Id]) -> Scene {
        self.with_only(self.bearing_on(cast).into_iter().map(|who| self[who].clone()).collect())
    }

    /// The same world with other participants, and none of the GM's notes.
    pub fn with_only(&self, participants: Vec<Participant>) -> Scene {
        Scene::new(World { numbers: BTreeMap::new(), ..self.world.clone() }, Vec::new(), participants)
    }

    /// The same as a copy, but it keeps the memory that it has.
    pub fn reset_to(&mut self, other: &Scene) {
        self.world.clone_from(&other.world);
        self.notes.clone_from(&other.notes);
        self.participants.clear();
        self.participants.extend_from_slice(&other.participants);
    }

    /// In place of the one with its id, if there is one.
    pub fn put(&mut self, participant: Participant) {
        match self.participants.binary_search_by_key(&participant.id, |one| one.id) {
            Ok(place) => self.participants[place] = participant,
            Err(place) => self.participants.insert(place, participant),
        }
    }

    /// Drops those who fail the test.
    pub fn retain(&mut self, stays: impl Fn(Id) -> bool) {
        self.participants.retain(|one| stays(one.id));
    }

    /// These participants and those who bear on their rolls, in order of id.
    pub fn bearing_on(&self, cast: &[Id]) -> Vec<Id> {
        let host = |&who: &Id| Some(self.get(who)?.condition.place?.at);
        let cast: Vec<Id> = cast.iter().flat_map(|&who| std::iter::successors(Some(who), host)).collect();
        let holders = cast.iter().filter_map(|&who| self.get(who)).flat_map(|Participant { condition, .. }| {
            [condition.vehicle.held.as_ref().map(|hold| hold.by), condition.held_by, condition.holding]
        });
        let cast: Vec<Id> = cast.iter().copied().chain(holders.flatten()).collect();
        let sites =
            cast.iter().filter_map(|&who| self.get(who)).flat_map(|one| [one.sheet.part_of(), one.sheet.within()]);
        let cast: Vec<Id> = cast.iter().copied().chain(sites.flatten()).collect();
        let is_crew = |one: &Participant| {
            // A droid may hold the coordinates for a jump from any seat.
            let serves = |place: Place| {
                place.seat != Seat::Passenger
                    || (one.sheet.kind().bodies().contains(&Body::Machine) && self[place.at].sheet.ship().is_some())
            };
            one.condition.place.is_some_and(|place| cast.contains(&place.at) && serves(place))
        };
        let is_busy = |who: Id| self.get(who).is_some_and(|one| one.condition.care.busy_until > Some(self.world.now));
        let is_patient = |one: &Participant| {
            one.condition.care.treatments.iter().any(|work| cast.contains(&work.by) && is_busy(work.by))
        };
        let bears = |one: &&Participant| cast.contains(&one.id) || is_crew(one) || is_patient(one);
        self.participants.iter().filter(bears).map(|one| one.id).collect()
    }

    pub(crate) fn participants_mut(&mut self) -> &mut Vec<Participant> {
        &mut self.participants
    }

    #[inline]
    fn place(&self, id: Id) -> Option<usize> {
        // Ids mostly run on without gaps from the first.
        let likely = id.0.wrapping_sub(self.participants.first()?.id.0) as usize;
        if self.participants.get(likely).is_some_and(|participant| participant.id == id) {
            return Some(likely);
        }
        self.search(id)
    }

    #[cold]
    #[inline(never)]
    fn search(&self, id: Id) -> Option<usize> {
        self.participants.binary_search_by_key(&id, |participant| participant.id).ok()
    }
}

impl Index<Id> for Scene {
    type Output = Participant;

    #[inline]
    fn index(&self, id: Id) -> &Participant {
        self.get(id).expect("a command names only participants of its scene")
    }
}

impl IndexMut<Id> for Scene {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut Participant {
        let place = self.place(id).expect("a command names only participants of its scene");
        &mut self.participants[place]
    }
}
