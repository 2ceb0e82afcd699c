//! What a jump does to the scene: who is out of the fight when a ship goes, and where it is when it comes out.

use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::healing::Manner;
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::rounds::Departure;
use crate::sheet::Name;

const ARRIVAL: &str = "After the jump";

impl Entity<'_> {
    /// Whether the story goes where this ship does, though someone else may fly it.
    fn carries_the_party(&self) -> bool {
        let has_player = || self.occupants().any(|one| one.casting.role == Role::Pc);
        self.casting.scene.is_none() || (self.scene.is_on_stage(self) && has_player())
    }

    pub fn is_taking_the_party_away(&self) -> bool {
        self.is_in_hyperspace() && self.carries_the_party()
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// The ship is off the map, the track and the list of foes. With nothing else to do aboard, the wounded rest.
    pub(super) fn leave_realspace(&mut self, ship: Id) -> Result<(), Halt> {
        let was_here = self.scene.is_on_stage(&self.scene[ship]);
        let aboard: Vec<Id> = self.entity(ship).occupants().map(|one| one.id).collect();
        self.put_token(ship, None);
        let was_running = self.scene[ship].condition.motion.position.is_some();
        self.leave_track(ship);
        if (was_here && self.scene.counts_actions()) || !self.entity(ship).carries_the_party() {
            self.set_departure(ship, Some(Departure::Fled));
        }
        if was_running {
            self.judge_chase()?;
        }
        if was_here && !self.scene.beaten_sides(self.rules).is_empty() {
            self.end_fight()?;
        }
        for who in aboard {
            let one = self.entity(who);
            if one.is_untended() && one.condition.living.dying.is_none() {
                self.rest(who, Manner::Normal)?;
            }
        }
        Ok(())
    }

    /// The party is where play is again, but never beside those whom it left. Anyone else has gone for good, unless the
    /// GM brings them back.
    pub(super) fn return_to_realspace(&mut self, ship: Id, left: Option<&Name>) -> Result<(), Halt> {
        if !self.entity(ship).carries_the_party() {
            return Ok(());
        }
        self.set_departure(ship, None);
        let here = self.scene.world.stage.clone();
        let has_gone = |one: Entity| one.id == ship || one.is_taking_the_party_away();
        let others = self.scene.on_stage().map(|one| self.entity(one.id));
        let others: Vec<Entity> = others.filter(|one| !has_gone(one.conveyance())).collect();
        if left != Some(&here) || others.is_empty() {
            return Ok(());
        }
        let has_player_left = others.iter().any(|one| one.casting.role == Role::Pc && !one.is_dead());
        let followers: Vec<Id> = others.iter().filter(|one| one.casting.scene.is_none()).map(|one| one.id).collect();
        let arrival = self.scene_of_arrival();
        self.scene.world_mut().space.insert(arrival.clone());
        if has_player_left {
            // Play stays with the one who was left, who may be in the middle of a fight.
            self.send_to(ship, Some(arrival));
            let aboard: Vec<Id> = self.entity(ship).occupants().map(|one| one.id).collect();
            aboard.into_iter().for_each(|who| self.mention_absence(who));
            return Ok(());
        }
        followers.into_iter().for_each(|who| self.send_to(who, Some(here.clone())));
        if self.scene[ship].casting.scene.is_some() {
            self.send_to(ship, Some(arrival.clone()));
        }
        self.set_scene(&arrival, true)
    }

    /// A new scene, or one in which others of the party wait after their own jump.
    fn scene_of_arrival(&self) -> Name {
        let (scene, known) = (&*self.scene, self.scene.scenes());
        let is_new = |name: &Name| !known.iter().any(|old| old.eq_ignore_ascii_case(name));
        let mut waiting = scene.participants().filter(|one| one.casting.role == Role::Pc && !scene.is_on_stage(one));
        let met = waiting.find_map(|one| scene.scene_of(one).filter(|name| name.starts_with(ARRIVAL)));
        let numbered = (2..).map(|number| Name::from(format!("{ARRIVAL} {number}")));
        let mut names = std::iter::once(ARRIVAL.into()).chain(numbered);
        met.cloned().or_else(|| names.find(is_new)).expect("the numbers never run out")
    }

    fn set_departure(&mut self, ship: Id, departure: Option<Departure>) {
        let all: Vec<Id> = self.entity(ship).occupants().map(|one| one.id).chain([ship]).collect();
        all.into_iter().for_each(|one| self.participant(one).condition.departed = departure);
    }
}
