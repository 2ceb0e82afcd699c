use wilddie_rules::checks::Aim;
use wilddie_rules::force::{Allegiance, CannotUsePower, Choosing, ForceEvent, ForceRefusal};
use wilddie_rules::participant::Id;

use crate::checks::effect_on;
use crate::narrator::{Hearing, Narrator};
use crate::phrases::{count, list, span};
use crate::report::Line;
use crate::report::Tone::{Good, Grave, Hurt, Plain, Quiet};

impl Narrator<'_> {
    pub(crate) fn force_event(&self, who: Id, event: &ForceEvent) -> Line {
        let name = self.name(who);
        let (tone, text) = match event {
            ForceEvent::Raises { power, targets } if targets.is_empty() => {
                return Line::Heading(format!("{name} calls on {power}"));
            }
            ForceEvent::Raises { power, targets } => {
                let targets = list(targets.iter().map(|&target| self.name(target)), "and");
                return Line::Heading(format!("{name} uses {power} on {targets}"));
            }
            ForceEvent::CallsOnTheDarkSide => return Line::Heading(format!("{name} calls on the dark side")),
            ForceEvent::PartRaised { power, next } => {
                (Plain, format!("{name} is part of the way to {power}. The {next} roll is for the next round."))
            }
            ForceEvent::RaisingLapses(power) => {
                (Plain, format!("{name} made no roll for {power} this round, and has to start it over."))
            }
            ForceEvent::PowerWorks { power, kept_up, seconds, for_the_gm } => {
                let works =
                    if *kept_up { format!("{name} keeps up {power}.") } else { format!("{name}'s {power} works.") };
                let when = seconds.map(|seconds| format!(" It takes effect in {}.", span(seconds))).unwrap_or_default();
                (Good, works + &when + if *for_the_gm { " The GM says what comes of it." } else { "" })
            }
            ForceEvent::PowerFails(power) => (Plain, format!("{name}'s {power} fails.")),
            ForceEvent::HeldIn(power) => (Plain, format!("{name} holds in the {power}.")),
            ForceEvent::PowerStarts(power) => (Good, format!("{name}'s {power} takes effect.")),
            ForceEvent::PowerDrops(power) => (Plain, format!("{name} drops {power}.")),
            ForceEvent::PowerEnds(power) => (Quiet, format!("{name} is no longer under {power}.")),
            ForceEvent::Prolonged { power, rounds } => {
                (Plain, format!("{name}'s {power} now has {} to run.", count(*rounds as i64, "round")))
            }
            ForceEvent::Modifies { modifier, on, rounds } => {
                let lasts = rounds.map(|rounds| format!(" for {}", count(rounds as i64, "round"))).unwrap_or_default();
                let what = match on {
                    Aim::Combat => format!("{} on attacks, dodges and parries", modifier.signed()),
                    Aim::Powers => format!("{} to resist powers", modifier.signed()),
                    _ => effect_on(*modifier, on),
                };
                (Plain, format!("{name} has {what}{lasts}."))
            }
            ForceEvent::Absorbs => (Good, format!("{name} absorbs it, and takes no damage.")),
            ForceEvent::ShrugsOffStun => (Good, format!("{name} shrugs off the stun.")),
            ForceEvent::Pushed { meters, wall: true } => {
                (Hurt, format!("{name} is thrown back up to {meters} m, into a wall."))
            }
            ForceEvent::Pushed { meters, wall: false } => {
                (Plain, format!("{name} is thrown back {meters} m, and falls."))
            }
            ForceEvent::HealsFaster => (Plain, format!("{name} heals faster.")),
            ForceEvent::CheatsDeath => (Hurt, format!("{name} lives, with a lasting injury of the GM's choosing.")),
            ForceEvent::Sustained { seconds } => {
                (Good, format!("{name} will live for {}, unless hurt again.", span(*seconds)))
            }
            ForceEvent::GivesUpForcePoint { left } => {
                (Plain, format!("It costs {name} a {} ({left} left).", self.rules.game.words.point))
            }
            ForceEvent::Stained { count, is_paid } => {
                let pay = if *is_paid { ", and a Character Point with it" } else { "" };
                (Hurt, format!("{name} gains a Dark Side Point (now {count}){pay}."))
            }
            ForceEvent::Turns => (Grave, format!("{name} turns to the dark side.")),
            ForceEvent::DarkSideAnswers => {
                (Hurt, format!("It answers: {name}'s dice are doubled, as by a Force Point."))
            }
            ForceEvent::DarkSideTakes { points, is_paid: true } => {
                (Hurt, format!("It does not answer, and takes {} from {name}.", count(*points, "Character Point")))
            }
            ForceEvent::DarkSideTakes { points, is_paid: false } => (
                Grave,
                format!(
                    "It does not answer. {name} cannot pay {}, and has to give up 1D of an attribute or a Force skill.",
                    count(*points, "Character Point")
                ),
            ),
        };
        Line::Says(tone, text)
    }

    pub(crate) fn force_hearing(&self, event: &ForceEvent) -> Hearing {
        use ForceEvent::*;
        match event {
            Absorbs | Pushed { .. } => Hearing::Everyone,
            Raises { .. }
            | PartRaised { .. }
            | RaisingLapses(_)
            | PowerWorks { .. }
            | PowerFails(_)
            | HeldIn(_)
            | PowerStarts(_)
            | PowerDrops(_)
            | PowerEnds(_)
            | Prolonged { .. }
            | Modifies { .. }
            | ShrugsOffStun
            | HealsFaster
            | CheatsDeath
            | Sustained { .. }
            | GivesUpForcePoint { .. }
            | Stained { .. }
            | Turns
            | CallsOnTheDarkSide
            | DarkSideAnswers
            | DarkSideTakes { .. } => Hearing::Friends,
        }
    }

    pub(crate) fn force_refusal(&self, refusal: &ForceRefusal) -> String {
        match refusal {
            ForceRefusal::NoSuchPower(power) => format!("no {} is called {power}", self.rules.game.words.power),
            ForceRefusal::PowerIsUp(who, power) => format!("{} is already keeping up {power}", self.name(*who)),
            ForceRefusal::PowerIsDown(who, power) => format!("{} is not keeping up {power}", self.name(*who)),
            ForceRefusal::NeedsTarget(power) => format!("{power} needs a target; name one with --target"),
            ForceRefusal::NeedsChoice(power, Choosing::Attribute) => {
                format!("{power} is for one attribute; name it with --on")
            }
            ForceRefusal::NeedsChoice(power, _) => format!("{power} needs a skill to help; name it with --on"),
            ForceRefusal::UnwantedTerm(power, term) => format!("{power} has no {term}, so leave that out"),
            ForceRefusal::NoDarkSide => "this game has neither the Force nor its dark side".into(),
            ForceRefusal::TooHeavy => "that is heavier than any weight that the rules list".into(),
            ForceRefusal::CannotBeProlonged(power) => format!("Character Points do not make {power} last longer"),
        }
    }
}

/// It follows a name.
pub(crate) fn cannot_use_power(why: &CannotUsePower) -> String {
    match why {
        CannotUsePower::OneARound => "has tried one already this round".into(),
        CannotUsePower::NoBoltParried => "has no parried bolt to send back this round".into(),
        CannotUsePower::PowerFailed(power) => format!("has failed at {power}, and cannot try again in this fight"),
        CannotUsePower::OnlyFor(power, Allegiance::Dark) => {
            format!("has not turned to the dark side, as {power} needs")
        }
        CannotUsePower::OnlyFor(power, Allegiance::Light) => format!("has turned to the dark side, which bars {power}"),
        CannotUsePower::NoFreshBlow(power) => format!("can use {power} only in the round of a blow, or the next"),
        CannotUsePower::NextRollNextRound(power) => format!("is raising {power} slowly, and rolls again next round"),
        CannotUsePower::NotAlive(power) => format!("is not a living being, so {power} does nothing"),
        CannotUsePower::NoNeedOfPower(power) => format!("has nothing that {power} could mend"),
        CannotUsePower::TriedAlready(power, seconds) => format!("cannot have {power} again for {}", span(*seconds)),
        CannotUsePower::Stilled(power) => format!("can do nothing while {power} lasts"),
    }
}
