//! What follows when someone falls, passes out, gives up, boards, leaves or is removed.
//!
//! A rule changes only what it is about. Everyone whom it touched is then checked here, from their state alone, so
//! it makes no difference whether a blow, the clock or the GM's word brought them there.

use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::movement::Speed;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;

impl Entity<'_> {
    /// Whether it has fled or surrendered, or the one who steers it has.
    pub(crate) fn has_given_up(&self) -> bool {
        let has_left = |one: &Entity| one.condition.departed.is_some();
        has_left(self) || self.pilot().as_ref().is_some_and(has_left)
    }

    /// The fastest that it can still be going when a command is over.
    fn lasting_speed(&self) -> Speed {
        let carried = self.conveyance().id != self.id;
        if self.condition.prone
            || carried
            || self.condition.vehicle.held.is_some()
            || self.condition.held_by.is_some()
            || self.has_given_up()
        {
            Speed::Stopped
        } else {
            self.speed()
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Follows up everyone who has been touched since the last time, and then whoever that touches in turn.
    pub(crate) fn follow_up(&mut self) -> Result<(), Halt> {
        while let Some(who) = self.next_touched() {
            if self.scene.get(who).is_some() {
                self.keep_speed_possible(who);
                self.keep_track_on_stage(who);
                self.keep_flyer_out_of_rooms(who);
                self.time_momentum(who);
                self.time_fire(who);
                self.end_grapples(who, false);
                self.end_parted_powers(who)?;
                self.drop_work_if_down(who)?;
                if self.entity(who).is_vehicle() {
                    self.end_broken_holds();
                    self.rejudge_jump(who)?;
                }
            }
        }
        Ok(())
    }

    /// Or standing up, waking or a repair would bring the old speed back.
    fn keep_speed_possible(&mut self, who: Id) {
        let speed = self.scene[who].condition.motion.speed;
        if speed > Speed::Stopped && self.entity(who).lasting_speed() < speed {
            self.scene[who].condition.motion.speed = self.entity(who).lasting_speed();
        }
    }

    fn keep_track_on_stage(&mut self, who: Id) {
        if self.scene[who].condition.motion.position.is_some() && !self.scene.is_on_stage(&self.scene[who]) {
            self.leave_track(who);
        }
    }

    /// A vehicle is in the room under it only while it is on the ground.
    fn keep_flyer_out_of_rooms(&mut self, who: Id) {
        if self.scene[who].condition.token.is_some() && self.entity(who).is_vehicle() {
            self.find_room(who);
        }
    }

    /// Outside an encounter no round ends a speed or gets anyone up, so the clock does.
    fn time_momentum(&mut self, who: Id) {
        if self.scene.counts_actions() {
            return;
        }
        let entity = self.entity(who);
        // A prepared scene stays as the GM set it until play gets there.
        let unsettled = (entity.condition.motion.speed > Speed::Stopped || entity.could_get_up())
            && self.scene.is_on_stage(&entity);
        let due = entity.condition.comes_to_rest.unwrap_or(self.rules.after_rounds(self.now(), 2));
        self.scene[who].condition.comes_to_rest = unsettled.then_some(due);
    }

    fn drop_work_if_down(&mut self, helper: Id) -> Result<(), Halt> {
        if self.scene[helper].condition.care.busy_until <= Some(self.now()) {
            return Ok(());
        }
        self.abandon_work(|by, patient| by.id == helper && !by.can_work_on(patient))
    }
}
