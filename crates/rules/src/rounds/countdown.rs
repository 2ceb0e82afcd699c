//! Timers of the GM's own, which belong to nobody.

use serde::{Deserialize, Serialize};

use super::{RoundRefusal, Time};
use crate::chance::Chance;
use crate::event::{Event, Log};
use crate::referee::Referee;
use crate::refusal::{Halt, Limit};
use crate::sheet::Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Countdown {
    pub name: Name,
    pub seconds: u64,
    pub start: Start,
    /// The scene that started it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub home: Option<Name>,
    /// The players see it too.
    pub is_shown: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Start {
    At(Time),
    /// When play gets to this scene.
    InScene(Name),
}

impl Countdown {
    /// `None` until it has started.
    pub fn due(&self) -> Option<Time> {
        if let Start::At(start) = self.start { Some(start.after(self.seconds)) } else { None }
    }

    pub fn waits_in(&self) -> Option<&Name> {
        if let Start::InScene(scene) = &self.start { Some(scene) } else { None }
    }

    fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.to_lowercase()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// It replaces one of the same name that is running, or that waits in the same scene.
    pub(crate) fn set_countdown(&mut self, countdown: &Countdown) -> Result<(), Halt> {
        let mut new = countdown.clone();
        if new.waits_in() == Some(&self.scene.world.stage) {
            (new.start, new.home) = (Start::At(self.now()), new.waits_in().cloned());
        }
        let all = &mut self.scene.world_mut().countdowns;
        all.retain(|old| !old.is_called(&new.name) || old.waits_in() != new.waits_in());
        all.push(new.clone());
        Limit::Countdowns.allows(all.len())?;
        self.note(|| Event::CountdownSet(new));
        Ok(())
    }

    /// `scene` is where it waits, if it has not started.
    pub(super) fn stop_countdown(&mut self, name: &Name, scene: Option<&Name>) -> Result<(), Halt> {
        let all = &mut self.scene.world_mut().countdowns;
        let stopped = all.extract_if(.., |one| one.is_called(name) && one.waits_in() == scene).last();
        let stopped = stopped.ok_or_else(|| RoundRefusal::NoSuchCountdown(name.clone()))?;
        self.note(|| Event::CountdownStopped(stopped.name));
        Ok(())
    }

    /// Those that were waiting for the scene that play has come to. One whose scene is left again before any time has
    /// passed goes back to waiting, so that the GM can look in on a scene to prepare it.
    pub(crate) fn start_countdowns(&mut self) -> Result<(), Halt> {
        let world = self.scene.world_mut();
        for countdown in world.countdowns.iter_mut().filter(|one| one.start == Start::At(world.now)) {
            if let Some(home) = countdown.home.take_if(|home| *home != world.stage) {
                countdown.start = Start::InScene(home);
            }
        }
        let waiting: Vec<_> = world.countdowns.extract_if(.., |one| one.waits_in() == Some(&world.stage)).collect();
        waiting.iter().try_for_each(|countdown| self.set_countdown(countdown))
    }

    /// Moves the clock, and tells of each countdown that has run out by then.
    pub(super) fn set_clock(&mut self, now: Time) {
        let world = self.scene.world_mut();
        world.now = now;
        let mut over: Vec<_> = world.countdowns.extract_if(.., |one| one.due().is_some_and(|due| due <= now)).collect();
        over.sort_by_key(Countdown::due);
        over.into_iter().for_each(|countdown| self.note(|| Event::TimeIsUp(countdown)));
    }
}
