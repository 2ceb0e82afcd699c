use wilddie_rules::force::{CannotUsePower, ForceEvent, ForceRefusal};
use wilddie_rules::participant::Id;

use crate::narrator::{Hearing, Narrator};
use crate::report::Line;
use crate::report::Tone::{Good, Plain};

impl Narrator<'_> {
    pub(crate) fn force_event(&self, who: Id, event: &ForceEvent) -> Line {
        let name = self.name(who);
        let (tone, text) = match event {
            ForceEvent::Raises(power) => return Line::Heading(format!("{name} calls on {power}")),

            ForceEvent::PowerWorks { power, kept_up: true } => (Good, format!("{name} keeps up {power}.")),
            ForceEvent::PowerWorks { power, .. } => (Good, format!("{name}'s {power} works.")),
            ForceEvent::PowerFails(power) => (Plain, format!("{name}'s {power} fails.")),
            ForceEvent::PowerDrops(power) => (Plain, format!("{name} drops {power}.")),
        };
        Line::Says(tone, text)
    }

    pub(crate) fn force_hearing(&self, event: &ForceEvent) -> Hearing {
        use ForceEvent::*;
        match event {
            Raises(..) | PowerWorks { .. } | PowerFails(..) | PowerDrops(..) => Hearing::Friends,
        }
    }
}

impl Narrator<'_> {
    pub(crate) fn force_refusal(&self, refusal: &ForceRefusal) -> String {
        match refusal {
            ForceRefusal::NoSuchPower(power) => format!("no power is called {power}"),
            ForceRefusal::PowerIsUp(who, power) => format!("{} is already keeping up {power}", self.name(*who)),
            ForceRefusal::PowerIsDown(who, power) => format!("{} is not keeping up {power}", self.name(*who)),
        }
    }
}

/// It follows a name.
pub(crate) fn cannot_use_power(why: &CannotUsePower) -> String {
    match why {
        CannotUsePower::NoBoltParried => "has no parried bolt to send back this round".into(),
        CannotUsePower::PowerFailed(power) => format!("has failed at {power}, and cannot try again in this fight"),
    }
}
