use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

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
    /// In order of id. Copies of a scene share each one until it changes, so a command costs little more in a crowd.
    participants: Vec<Arc<Participant>>,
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
        Scene { world, notes, participants: participants.into_iter().map(Arc::new).collect() }
    }

    pub fn participants(&self) -> impl ExactSizeIterator<Item = &Participant> + DoubleEndedIterator + Clone {
        self.participants.iter().map(|one| &**one)
    }

    /// Its world, and those of its participants who pass the test.
    pub fn into_parts(self, stays: impl Fn(Id) -> bool) -> (World, impl Iterator<Item = Participant>) {
        (self.world, self.participants.into_iter().filter(move |one| stays(one.id)).map(Arc::unwrap_or_clone))
    }

    /// Those who are new, or otherwise than they were.
    pub fn changed_since<'a>(&'a self, before: &'a Scene) -> impl Iterator<Item = &'a Participant> {
        // Two that are shared are not compared.
        let is_changed =
            |one: &&Arc<Participant>| before.place(one.id).is_none_or(|place| before.participants[place] != **one);
        self.participants.iter().filter(is_changed).map(|one| &**one)
    }

    /// For going through everyone while changing them.
    pub(crate) fn ids(&self) -> SmallVec<[Id; 16]> {
        self.participants().map(|one| one.id).collect()
    }

    /// The same participant, as copies of the scene share it.
    #[inline]
    pub(crate) fn shared(&self, id: Id) -> Option<&Arc<Participant>> {
        self.place(id).map(|place| &self.participants[place])
    }

    #[inline]
    pub fn get(&self, id: Id) -> Option<&Participant> {
        self.shared(id).map(|one| &**one)
    }

    pub fn named(&self, name: &str) -> Option<&Participant> {
        let name = name.to_lowercase();
        let is_called =
            |own: &str| if own.is_ascii() { own.eq_ignore_ascii_case(&name) } else { own.to_lowercase() == name };
        self.participants().find(|participant| is_called(&participant.name))
    }

    /// A copy that holds only these participants and those who bear on their rolls, and none of the GM's notes.
    pub fn narrowed(&self, cast: &[Id]) -> Scene {
        let mut narrowed = Scene::new(World { numbers: BTreeMap::new(), ..self.world.clone() }, Vec::new(), Vec::new());
        narrowed.take_in(self, &self.bearing_on(cast));
        narrowed
    }

    pub fn without_notes(&self) -> Scene {
        Scene { world: self.world.clone(), notes: Vec::new(), participants: self.participants.clone() }
    }

    /// Brings these in from another scene, as they are there.
    pub fn take_in(&mut self, other: &Scene, joining: &[Id]) {
        joining.iter().filter_map(|&who| other.shared(who)).for_each(|one| self.put(one.clone()));
    }

    /// The same as a copy, but into the memory that it has, and so with nothing left to copy at the first change.
    pub fn reset_to(&mut self, other: &Scene) {
        self.world.clone_from(&other.world);
        self.notes.clone_from(&other.notes);
        if self.participants.len() != other.participants.len() {
            self.participants.clone_from(&other.participants);
        }
        for (own, other) in self.participants.iter_mut().zip(other.participants()) {
            Arc::make_mut(own).clone_from(other);
        }
    }

    /// In place of the one with its id, if there is one.
    pub fn put(&mut self, participant: impl Into<Arc<Participant>>) {
        let participant = participant.into();
        match self.participants.binary_search_by_key(&participant.id, |one| one.id) {
            Ok(place) => self.participants[place] = participant,
            Err(place) => self.participants.insert(place, participant),
        }
    }

    /// These participants and those who bear on their rolls, in order of id.
    pub fn bearing_on(&self, cast: &[Id]) -> Vec<Id> {
        let host = |&who: &Id| Some(self.get(who)?.condition.place?.at);
        let cast: Vec<Id> = cast.iter().flat_map(|&who| std::iter::successors(Some(who), host)).collect();
        let holders = cast.iter().filter_map(|&who| self.get(who)).flat_map(|Participant { condition, .. }| {
            [condition.vehicle.held.as_ref().map(|hold| hold.by), condition.held_by, condition.holding]
        });
        // A blow on either end of a power that is kept up may end it.
        let kept_up = cast
            .iter()
            .filter_map(|&who| self.get(who))
            .flat_map(|one| &one.condition.powers)
            .filter(|up| up.power.kept_up);
        let linked = kept_up.flat_map(|up| up.targets.iter().copied().chain(up.by));
        let cast: Vec<Id> = cast.iter().copied().chain(holders.flatten()).chain(linked).collect();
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
        self.participants().filter(bears).map(|one| one.id).collect()
    }

    /// Someone, then what they are in or on, and so on.
    pub fn outwards(&self, who: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(who), |&one| self.get(one)?.surroundings())
    }

    pub(crate) fn participants_mut(&mut self) -> &mut Vec<Arc<Participant>> {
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
        Arc::make_mut(&mut self.participants[place])
    }
}
