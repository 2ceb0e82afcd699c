//! Which scene everyone is in, and going from one scene to another.

use super::event::RosterEvent;
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::participant::{Id, Participant, Role};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::rounds::{Countdown, Span};
use crate::scene::Scene;
use crate::sheet::Name;

impl Scene {
    /// Whoever is in or on something is in its scene, whatever their own.
    fn placed_in<'a>(&'a self, participant: &'a Participant) -> Option<&'a Name> {
        match participant.condition.place.and_then(|place| self.get(place.at)) {
            Some(host) => self.placed_in(host),
            None => participant.casting.scene.as_ref(),
        }
    }

    pub fn is_on_stage(&self, participant: &Participant) -> bool {
        self.placed_in(participant).is_none_or(|scene| *scene == self.world.stage)
    }

    /// The scene that it is in. The party has none while it is where play is.
    pub fn scene_of<'a>(&'a self, participant: &'a Participant) -> Option<&'a Name> {
        match self.is_on_stage(participant) {
            true => participant.casting.scene.as_ref().map(|_| &self.world.stage),
            false => self.placed_in(participant),
        }
    }

    /// The scene that it is in, which for the party is the one being played.
    pub fn whereabouts<'a>(&'a self, participant: &'a Participant) -> &'a Name {
        self.placed_in(participant).unwrap_or(&self.world.stage)
    }

    pub fn on_stage(&self) -> impl Iterator<Item = &Participant> {
        self.participants().filter(|participant| self.is_on_stage(participant))
    }

    /// The scene being played, then those that someone waits in, that are in space, or that have a map, a note or a
    /// countdown.
    pub fn scenes(&self) -> Vec<Name> {
        let mut scenes = vec![self.world.stage.clone()];
        let mapped = self.world.maps.iter().filter(|(_, map)| !map.is_blank()).map(|(scene, _)| scene);
        for scene in self
            .participants()
            .filter_map(|participant| self.scene_of(participant))
            .chain(mapped)
            .chain(&self.world.space)
            .chain(self.notes.iter().filter_map(|note| note.scene.as_ref()))
            .chain(self.world.countdowns.iter().filter_map(Countdown::waits_in))
        {
            if !scenes.contains(scene) {
                scenes.push(scene.clone());
            }
        }
        scenes
    }

    /// The scenes in an order that play does not change: by who was put there first, then by their notes and names.
    pub fn scenes_as_prepared(&self) -> Vec<Name> {
        let players = self.participants().filter(|one| one.casting.role == Role::Pc);
        let sides: Vec<&Name> = players.map(|one| &one.casting.side).collect();
        // What belongs to the players goes from scene to scene, so it does not count.
        let others = || self.participants().filter(|one| !sides.contains(&&one.casting.side));
        let mut scenes = self.scenes();
        scenes.sort_by_cached_key(|name| {
            let first_there = others().position(|one| self.scene_of(one) == Some(name));
            let first_note = self.notes.iter().position(|note| note.scene.as_ref() == Some(name));
            (first_there.unwrap_or(usize::MAX), first_note.unwrap_or(usize::MAX), name.clone())
        });
        scenes
    }
}

impl Entity<'_> {
    /// Whether the GM's giving it this scene sends it away from what it is in or on.
    pub(crate) fn would_be_parted_from_host(&self, scene: Option<&Name>) -> bool {
        let stage = &self.scene.world.stage;
        let is_elsewhere =
            |host: Entity| self.scene.scene_of(host.participant).unwrap_or(stage) != scene.unwrap_or(stage);
        scene != self.casting.scene.as_ref() && self.host().is_some_and(is_elsewhere)
    }

    /// A mount cannot leave without its trapped rider.
    fn is_pinned(&self) -> bool {
        self.condition.trapped.is_some() || self.occupants().any(|rider| rider.condition.trapped.is_some())
    }

    /// Whether it is one of the party, and in or on something that does not go where the party does.
    fn would_be_left_behind(&self) -> bool {
        let stays = |host: Entity| host.casting.scene.is_some() && !host.is_taking_the_party_away();
        self.casting.scene.is_none() && self.host().is_some_and(stays)
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The party goes, with all who are aboard its vehicles. The trapped and everyone else wait where they are.
    pub fn set_scene(&mut self, name: &Name, in_space: bool) -> Result<(), Halt> {
        let is_new = self.scene.world.stage != *name;
        if is_new {
            self.leave_scene(name, in_space)?;
        }
        self.note(|| Event::SceneSet(name.clone()));
        let notes = self.scene.notes.iter().filter(|note| is_new && note.scene.as_ref() == Some(name));
        for text in notes.map(|note| note.text.clone()).collect::<Vec<_>>() {
            self.note(|| Event::Noted(text, None));
        }
        self.start_countdowns()
    }

    fn leave_scene(&mut self, next: &Name, in_space: bool) -> Result<(), Halt> {
        if self.scene.world.fight.is_some() {
            self.end_fight()?;
        }
        if self.scene.world.chase.is_some() {
            self.end_chase()?;
        }
        let here: Vec<Id> = self.scene.on_stage().map(|one| one.id).collect();
        if in_space && !self.scene.world.space.contains(&self.scene.world.stage) {
            here.iter().for_each(|&who| self.keep_on_the_ground(who));
        }
        for &who in &here {
            self.end_span(who, Span::Scene);
            if self.entity(who).would_be_left_behind() && !self.entity(who).is_pinned() {
                self.get_out(who);
            }
        }
        // Nobody can leave a ship in hyperspace, so one that is not the party's own comes along.
        let is_hired = |ship: Entity| ship.casting.scene.is_some() && ship.is_taking_the_party_away();
        let hired: Vec<Id> = here.iter().copied().filter(|&who| is_hired(self.entity(who))).collect();
        hired.into_iter().for_each(|ship| self.send_to(ship, Some(next.clone())));
        self.scene.world_mut().stage = next.clone();
        for who in here {
            match self.scene.is_on_stage(&self.scene[who]) {
                true => self.end_span(who, Span::Stay),
                false => self.mention_absence(who),
            }
        }
        self.gather_party();
        // Whatever was set moving here starts to count its time now.
        let found: Vec<Id> = self.scene.on_stage().map(|one| one.id).collect();
        found.into_iter().for_each(|who| self.touch(who));
        Ok(())
    }

    /// A vehicle of the party that is no starship waits where the party leaves for space.
    fn keep_on_the_ground(&mut self, who: Id) {
        let (entity, ground) = (self.entity(who), self.scene.world.stage.clone());
        let is_loose = entity.casting.scene.is_none() && entity.conveyance().id == who;
        if is_loose && entity.is_vehicle() && !entity.is_starship() {
            self.send_to(who, Some(ground.clone()));
            self.tell(who, || RosterEvent::WaitsIn(ground));
        }
    }

    /// Player characters who were waiting in this scene go on with the party, and so does whatever they steer.
    fn gather_party(&mut self) {
        let players = self.scene.on_stage().filter(|one| one.casting.role == Role::Pc);
        for (who, place) in players.map(|one| (one.id, one.condition.place)).collect::<Vec<_>>() {
            self.participant(who).casting.scene = None;
            if let Some(place) = place {
                self.follow_pilot(place.at, who);
            }
        }
    }

    /// The GM should not have to notice that a player character is no longer here.
    pub(crate) fn mention_absence(&mut self, who: Id) {
        let one = &self.scene[who];
        let is_missed = one.casting.role == Role::Pc && !self.scene.is_on_stage(one);
        if let Some(scene) = self.scene.scene_of(one).filter(|_| is_missed).cloned() {
            self.tell(who, || RosterEvent::WaitsIn(scene));
        }
    }

    /// Someone whom the GM sends to another scene, with all aboard, leaves their helpers and patients.
    pub(crate) fn part_from_those_elsewhere(&mut self, who: Id) -> Result<(), Halt> {
        let is_sent = |one: Entity| one.id == who || one.conveyance().id == who;
        let whereabouts = |one: Entity| one.scene.whereabouts(&one).clone();
        self.abandon_work(|by, patient| (is_sent(by) || is_sent(patient)) && whereabouts(by) != whereabouts(patient))
    }
}
