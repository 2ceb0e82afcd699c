//! Where a wound landed. It colours the story, and changes nothing.

use wilddie_dice::Pool;

use super::HarmEvent;
use crate::chance::Chance;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::RollName;

named! {
    pub enum Location { Head, Torso, LeftArm, RightArm, LeftLeg, RightLeg }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn locate(&mut self, who: Id) -> Result<(), Halt> {
        let total = self.total(self.plain_roll(who, RollName::Location, Pool::dice(2)))?;
        if let Some(&location) = self.rules.charts.location.result(total) {
            self.report(who, self.entity(who).main_layer().body, || HarmEvent::Located(location));
        }
        Ok(())
    }
}
