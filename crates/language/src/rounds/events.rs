use wilddie_rules::participant::Id;
use wilddie_rules::rounds::{Countdown, RoundEvent, RoundRefusal, Time};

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

impl Narrator<'_> {
    pub(crate) fn round_refusal(&self, refusal: &RoundRefusal) -> String {
        match refusal {
            RoundRefusal::FewerActions { who, taken } => {
                format!("{} has already taken {} this round", self.name(*who), count(*taken, "action"))
            }
            RoundRefusal::NoSuchCountdown(name) => {
                format!("no countdown is called {name}; one that has not started needs its --scene")
            }
            RoundRefusal::NoFight => {
                "no fight is running; `fight start` begins one, and `next round` moves the clock without".into()
            }
            RoundRefusal::FightRunning => "a fight is already running; `fight end` ends it".into(),
            RoundRefusal::NoTurnLeft(who) => format!("{} has no turn left in this round", self.name(*who)),
            RoundRefusal::NoOtherTurn => "name two who are in this scene, and who do not share a turn".into(),
            RoundRefusal::NobodyToFight => "nobody is there who can fight".into(),
            RoundRefusal::NoSuchSide(side) => format!("nobody here is on the side {side}"),
            RoundRefusal::EndOfTime => "the clock runs for 10,000 years, and that would pass its end".into(),
        }
    }
}

/// Such as `reinforcements in 15 s`. `None` until it has started.
pub fn time_left(countdown: &Countdown, now: Time) -> Option<String> {
    Some(format!("{} in {}", countdown.name, crate::phrases::span(countdown.due()?.since(now))))
}
