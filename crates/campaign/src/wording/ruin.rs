//! What happened to a building and to those inside, and the same in short.

use wilddie_rules::internal::*;

use super::{Narrator, count, list, span, spoken};
use crate::report::{Line, Tone};

impl Narrator<'_> {
    pub(super) fn ruin(&self, who: Id, ruin: &Ruin) -> Line {
        use Tone::{Good, Grave, Hurt, Plain, Quiet};
        let (name, rules) = (self.name(who), &self.rules.structure);
        let jam = || rules.jammed.signed();
        let (tone, text) = match ruin {
            Ruin::Caught { section, next_door } => {
                let place = if *next_door { "next to" } else { "in" };
                return Line::Heading(format!("{name} is caught {place} {}", self.name(*section)));
            }
            Ruin::Tested => return Line::Heading(format!("{name} groans")),
            Ruin::Digs { who: victim } if *victim == who => {
                return Line::Heading(format!("{name} heaves at the wreckage"));
            }
            Ruin::Digs { who: victim } => return Line::Heading(format!("{name} digs for {}", self.name(*victim))),
            Ruin::PlacesCharge { by } => return Line::Heading(format!("{} sets a charge on {name}", self.name(*by))),
            Ruin::Detonates { upgraded } => {
                let placed = if *upgraded { ", placed to the best effect" } else { "" };
                return Line::Heading(format!("The charge on {name} goes off{placed}"));
            }
            Ruin::Ionized { rounds, cuts_power: true, .. } => (
                Grave,
                format!(
                    "{name} loses all power for {}; working anything by hand is {} harder.",
                    count(*rounds, "round"),
                    rules.by_hand
                ),
            ),
            Ruin::Ionized { penalty, rounds, .. } => (
                Hurt,
                format!(
                    "{name}'s systems are ionized: {} to work them, for {}.",
                    penalty.signed(),
                    count(*rounds, "round")
                ),
            ),
            Ruin::WorkedByHand => (Quiet, format!("{name} has no power, which makes it {} harder.", rules.by_hand)),
            Ruin::NoSystems => (Plain, format!("{name} has no systems to ionize.")),
            Ruin::Reboots => (Good, format!("{name}'s systems come back.")),
            Ruin::ShieldsFlicker { rounds } => {
                (Hurt, format!("{name}'s shields flicker out for {}.", count(*rounds, "round")))
            }
            Ruin::ShieldsReturn => (Good, format!("{name}'s shields come back.")),
            Ruin::Cracked { left } => (Hurt, format!("{name} loses a pip of Structure, to {left}.")),
            Ruin::Breached { result, rounds } => {
                let clearing = rounds
                    .map(|rounds| format!(" It takes {} to clear.", count(rounds as i64, "round")))
                    .unwrap_or_default();
                let what = match result {
                    Status::HeavilyDamaged => "A gap of 1 by 2 m opens, and its doors jam.",
                    Status::SeverelyDamaged => "A gap of 2 by 2 m opens, and heavy activity may bring it down.",
                    _ => "It falls in.",
                };
                (Hurt, format!("{what}{clearing}"))
            }
            Ruin::Passable => (Good, format!("The breach in {name} can be passed.")),
            Ruin::DoorGives(Status::LightlyDamaged) => (Plain, format!("It is dented, and {} to open.", jam())),
            Ruin::DoorGives(Status::HeavilyDamaged) => {
                (Plain, format!("It has a hole of 1 by 1 m, and is {} to open.", jam()))
            }
            Ruin::DoorGives(Status::SeverelyDamaged) => (Plain, "It is blown through, and can be passed.".into()),
            Ruin::DoorGives(_) => (Plain, "It is gone, and its wall loses a pip.".into()),
            Ruin::HitsWall => (Plain, format!("The shot goes wide of its mark, into {name}.")),

            Ruin::Disturbed { in_danger: true } => (Hurt, format!("{name} may come down at the end of this round.")),
            Ruin::Disturbed { .. } => {
                (Plain, format!("{name} is in no danger from that: only a severely damaged section is."))
            }
            Ruin::Holds => (Plain, format!("{name} holds.")),
            Ruin::Collapses => (Grave, format!("{name} collapses.")),
            Ruin::MayIgnite { difficulty } => (
                Quiet,
                format!("A total has no dice to roll for a fire, which starts on {difficulty}; `ignite` lights one."),
            ),
            Ruin::Burns(blaze) => (Hurt, format!("{name} is burning: a {blaze} fire.")),
            Ruin::Weakens { left } => (Hurt, format!("The fire weakens {name} to {left}.")),
            Ruin::FireOut => (Good, format!("The fire in {name} is out.")),
            Ruin::Vents => (Grave, format!("{name} is open to the vacuum; `seal` closes a bulkhead.")),
            Ruin::Sealed => (Good, format!("A bulkhead closes, and {name} holds air again.")),
            Ruin::FixtureStruck { name: fixture, status } => (Hurt, format!("The {fixture} is {}.", spoken(status))),

            Ruin::Chokes { trouble, penalty } => {
                (Hurt, format!("{name} chokes on the {trouble}: {} this round.", penalty.signed()))
            }
            Ruin::Trapped => (Grave, format!("{name} is trapped.")),
            Ruin::Freed(true) => (Good, format!("{name} is free.")),
            Ruin::Freed(false) => (Plain, format!("{name} is still trapped.")),
            Ruin::InRubble => (Quiet, "The way is over rubble.".into()),
            Ruin::Dud => (Plain, "The charge is a dud.".into()),
            Ruin::Mishap => (Grave, "With the wild 1, the charge goes off in their hands.".into()),
            Ruin::Fuse { seconds } => (Plain, format!("It goes off in {}.", span(*seconds))),
            Ruin::Patched { left } => (Good, format!("{name} is patched, to {left}.")),
        };
        Line::Says(tone, text)
    }

    /// For a command that shook people about or brought something down, and nothing for any other.
    pub(super) fn summary(&self, events: &[Event]) -> Vec<(Tone, String)> {
        let is_havoc =
            |event: &Event| matches!(event, Event::About(_, Fact::Site(Ruin::Caught { .. } | Ruin::Collapses)));
        if !events.iter().any(is_havoc) {
            return Vec::new();
        }
        let old = |new: &Being| self.before.get(new.id).map(|old| Being::new(self.before, self.rules, old));
        let beings = self.after.participants().iter().map(|one| Being::new(self.after, self.rules, one));
        let pairs: Vec<(Being, Being)> = beings
            .filter_map(|new| Some((old(&new)?, new)))
            .filter(|(old, new)| old.participant != new.participant)
            .collect();
        let gather = |tone, label: &str, item: &dyn Fn(Being, Being) -> Option<String>| {
            let items: Vec<String> = pairs.iter().filter_map(|&(old, new)| item(old, new)).collect();
            (!items.is_empty()).then(|| (tone, format!("{label}: {}.", list(items.iter().map(String::as_str), "and"))))
        };
        let named = |being: Being, test: bool| test.then(|| being.name.to_string());
        let lines = [
            gather(Tone::Grave, "Damaged", &|old, new| {
                hurt(old, new).filter(|_| new.sheet.kind == Kind::Section || new.is_vehicle())
            }),
            gather(Tone::Hurt, "Hurt", &|old, new| hurt(old, new).filter(|_| new.sheet.kind.is_being())),
            gather(Tone::Grave, "Trapped", &|old, new| named(new, new.condition.trapped > old.condition.trapped)),
            gather(Tone::Hurt, "Burning", &|_, new| named(new, new.condition.site.fire.is_some())),
            gather(Tone::Hurt, "Open to the vacuum", &|_, new| named(new, new.condition.site.vented)),
            gather(Tone::Hurt, "May fall", &|_, new| {
                named(new, new.sheet.kind == Kind::Section && new.status() == Status::SeverelyDamaged)
            }),
        ];
        let lines: Vec<_> = lines.into_iter().flatten().collect();
        if lines.is_empty() { vec![(Tone::Plain, "Nobody is hurt.".to_owned())] } else { lines }
    }
}

/// `Rhea (wounded)`.
fn hurt(old: Being, new: Being) -> Option<String> {
    let worse = new.layers().map(|layer| layer.status()).find(|&status| status > old.layer(status.body()).status());
    let stuns = |being: Being| being.layers().map(|layer| layer.harm().stuns.len()).sum::<usize>();
    let dazed = if old.is_conscious() && !new.is_conscious() {
        Some("knocked out")
    } else {
        (stuns(new) > stuns(old)).then_some("stunned")
    };
    Some(format!("{} ({})", new.name, worse.map(spoken).or(dazed.map(str::to_owned))?))
}
