use wilddie_rules::participant::Id;
use wilddie_rules::rounds::RoundEvent;

use crate::narrator::{Hearing, Narrator};
use crate::phrases::count;
use crate::report::Line;
use crate::report::Tone::Plain;

impl Narrator<'_> {
    pub(crate) fn round_event(&self, who: Id, event: &RoundEvent) -> Line {
        let name = self.name(who);
        let (tone, text) = match event {
            RoundEvent::Declares(actions) => (Plain, format!("{name} declares {}.", count(*actions, "action"))),
            RoundEvent::Reordered(order) => {
                let turns = self.after.turn_order(self.rules);
                let holder =
                    |who| turns.iter().find(|turn| turn.who.contains(&who)).map(|turn| self.after.turn_name(&turn.who));
                let [moved, other] = [who, order.other].map(|who| holder(who).unwrap_or_default());
                (Plain, format!("{moved} now acts {} {other}.", if order.goes_after { "after" } else { "before" }))
            }
            RoundEvent::Delays => (Plain, format!("{name} waits until the end of the round.")),
        };
        Line::Says(tone, text)
    }

    pub(crate) fn round_hearing(&self, event: &RoundEvent) -> Hearing {
        match event {
            RoundEvent::Declares(_) | RoundEvent::Delays => Hearing::Friends,
            // The other may be hidden.
            RoundEvent::Reordered(_) => Hearing::Nobody,
        }
    }
}
