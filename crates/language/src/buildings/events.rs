//! What happened to a building and to those inside, and the same in short.

use wilddie_rules::buildings::{BuildingEvent, BuildingRefusal, CannotWork};
use wilddie_rules::entity::Entity;
use wilddie_rules::event::{Event, Fact};
use wilddie_rules::harm::Status;
use wilddie_rules::participant::Id;
use wilddie_rules::sheet::Kind;

use crate::narrator::{Hearing, Narrator};
use crate::phrases::{count, span, spoken};
use crate::report::Tone::{Good, Grave, Hurt, Plain, Quiet};
use crate::report::{Line, Tone};

impl Narrator<'_> {
    pub(crate) fn building_event(&self, who: Id, event: &BuildingEvent) -> Line {
        let (name, rules) = (self.name(who), &self.rules.structure);
        let jam = || rules.jammed.signed();
        let (tone, text) = match event {
            BuildingEvent::Caught { section, next_door } => {
                let place = if *next_door { "next to" } else { "in" };
                return Line::Heading(format!("{name} is caught {place} {}", self.name(*section)));
            }
            BuildingEvent::Tested => {
                let falls = self.entity(who).is_some_and(|section| section.is_dead());
                return Line::Heading(format!("{name} {}", if falls { "comes down" } else { "groans" }));
            }
            BuildingEvent::Digs { who: victim } if *victim == who => {
                return Line::Heading(format!("{name} heaves at the wreckage"));
            }
            BuildingEvent::Digs { who: victim } => {
                return Line::Heading(format!("{name} digs for {}", self.name(*victim)));
            }
            BuildingEvent::PlacesCharge { by } => {
                return Line::Heading(format!("{} sets a charge on {name}", self.name(*by)));
            }
            BuildingEvent::Detonates { upgraded } => {
                let placed = if *upgraded { ", placed to the best effect" } else { "" };
                return Line::Heading(format!("The charge on {name} goes off{placed}"));
            }
            BuildingEvent::Ionized { rounds, cuts_power: true, .. } => (
                Grave,
                format!(
                    "{name} loses all power for {}; working anything by hand is {} harder.",
                    count(*rounds, "round"),
                    rules.by_hand
                ),
            ),
            BuildingEvent::Ionized { penalty, rounds, .. } => (
                Hurt,
                format!(
                    "{name}'s systems are ionized: {} to work them, for {}.",
                    penalty.signed(),
                    count(*rounds, "round")
                ),
            ),
            BuildingEvent::WorkedByHand => {
                (Quiet, format!("{name} has no power, which makes it {} harder.", rules.by_hand))
            }
            BuildingEvent::NoSystems => (Plain, format!("{name} has no systems to ionize.")),
            BuildingEvent::Reboots => (Good, format!("{name}'s systems come back.")),
            BuildingEvent::ShieldsFlicker { rounds } => {
                (Hurt, format!("{name}'s shields flicker out for {}.", count(*rounds, "round")))
            }
            BuildingEvent::ShieldsReturn => (Good, format!("{name}'s shields come back.")),
            BuildingEvent::Cracked { left } => (Hurt, format!("{name} loses a pip of Structure, to {left}.")),
            BuildingEvent::Breached { result, rounds } => {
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
            BuildingEvent::Passable => (Good, format!("The breach in {name} can be passed.")),
            BuildingEvent::DoorGives(Status::LightlyDamaged) => {
                (Plain, format!("It is dented, and {} to open.", jam()))
            }
            BuildingEvent::DoorGives(Status::HeavilyDamaged) => {
                (Plain, format!("It has a hole of 1 by 1 m, and is {} to open.", jam()))
            }
            BuildingEvent::DoorGives(Status::SeverelyDamaged) => {
                (Plain, "It is blown through, and can be passed.".into())
            }
            BuildingEvent::DoorGives(_) => (Plain, "It is gone, and its wall loses a pip.".into()),
            BuildingEvent::HitsWall => (Plain, format!("The shot goes wide of its mark, into {name}.")),

            BuildingEvent::Disturbed { in_danger: true } => {
                (Hurt, format!("{name} may come down at the end of this round."))
            }
            BuildingEvent::Disturbed { .. } => {
                (Plain, format!("{name} is in no danger from that: only a severely damaged section is."))
            }
            BuildingEvent::Holds => (Plain, format!("{name} holds.")),
            BuildingEvent::Collapses => (Grave, format!("{name} collapses.")),
            BuildingEvent::MayIgnite { difficulty } => (
                Quiet,
                format!("A total has no dice to roll for a fire, which starts on {difficulty}. The GM may light one."),
            ),
            BuildingEvent::Burns(blaze) => (Hurt, format!("{name} is burning: a {blaze} fire.")),
            BuildingEvent::Weakens { left } => (Hurt, format!("The fire weakens {name} to {left}.")),
            BuildingEvent::FireOut => (Good, format!("The fire in {name} is out.")),
            BuildingEvent::Vents => (Grave, format!("{name} is open to the vacuum, until a bulkhead is closed.")),
            BuildingEvent::Sealed => (Good, format!("A bulkhead closes, and {name} holds air again.")),
            BuildingEvent::FixtureStruck { name: fixture, status } => {
                (Hurt, format!("The {fixture} is {}.", spoken(status)))
            }

            BuildingEvent::Chokes { trouble, penalty } => {
                (Hurt, format!("{name} chokes on the {trouble}: {} this round.", penalty.signed()))
            }
            BuildingEvent::Trapped => (Grave, format!("{name} is trapped.")),
            BuildingEvent::Freed(true) => (Good, format!("{name} is free.")),
            BuildingEvent::Freed(false) => (Plain, format!("{name} is still trapped.")),
            BuildingEvent::InRubble => (Quiet, "The way is over rubble.".into()),
            BuildingEvent::Dud => (Plain, "The charge is a dud.".into()),
            BuildingEvent::Mishap => (Grave, "With the wild 1, the charge goes off in their hands.".into()),
            BuildingEvent::Fuse { seconds } => (Plain, format!("It goes off in {}.", span(*seconds))),
            BuildingEvent::Patched { left } => (Good, format!("{name} is patched, to {left}.")),
        };
        Line::Says(tone, text)
    }

    /// For a command that shook people about or brought something down, and nothing for any other.
    pub(crate) fn summary(&self, events: &[Event]) -> Vec<(Tone, String)> {
        let is_havoc = |event: &Event| {
            matches!(event, Event::About(_, Fact::Building(BuildingEvent::Caught { .. } | BuildingEvent::Collapses)))
        };
        if !events.iter().any(is_havoc) {
            return Vec::new();
        }
        let old = |new: &Entity| self.before.get(new.id).map(|old| Entity::new(self.before, self.rules, old));
        let beings = self.after.participants().map(|one| Entity::new(self.after, self.rules, one));
        let pairs: Vec<(Entity, Entity)> = beings
            .filter_map(|new| Some((old(&new)?, new)))
            .filter(|(old, new)| old.participant != new.participant)
            .collect();
        let gather = |tone, label: &str, item: &dyn Fn(Entity, Entity) -> Option<String>| {
            let items: Vec<String> = pairs.iter().filter_map(|&(old, new)| item(old, new)).collect();
            (!items.is_empty()).then(|| (tone, format!("{label}: {}.", items.join(", "))))
        };
        let named = |entity: Entity, test: bool| test.then(|| entity.name.to_string());
        let lines = [
            gather(Tone::Grave, "Dead", &|old, new| {
                named(new, new.sheet.kind().is_being() && new.is_dead() && !old.is_dead())
            }),
            gather(Tone::Grave, "Collapsed", &|old, new| {
                named(new, new.sheet.kind() == Kind::Section && new.is_dead() && !old.is_dead())
            }),
            gather(Tone::Grave, "Damaged", &|old, new| {
                hurt(old, new).filter(|_| (new.sheet.kind() == Kind::Section && !new.is_dead()) || new.is_vehicle())
            }),
            gather(Tone::Grave, "Breached", &|old, new| {
                let [was, is] = [old, new].map(|one| &one.participant.condition.site);
                named(new, !new.is_dead() && (is.hole != was.hole || is.gaps.len() > was.gaps.len()))
            }),
            gather(Tone::Hurt, "Hurt", &|old, new| {
                hurt(old, new).filter(|_| new.sheet.kind().is_being() && !new.is_dead())
            }),
            gather(Tone::Grave, "Trapped", &|old, new| named(new, new.condition.trapped > old.condition.trapped)),
            gather(Tone::Hurt, "Knocked down", &|old, new| {
                named(new, new.condition.prone && !old.condition.prone && hurt(old, new).is_none() && !new.is_dead())
            }),
            gather(Tone::Hurt, "Burning", &|_, new| named(new, new.condition.site.fire.is_some())),
            gather(Tone::Hurt, "Open to the vacuum", &|_, new| named(new, new.condition.site.vented)),
            gather(Tone::Hurt, "May fall", &|_, new| {
                named(new, new.sheet.kind() == Kind::Section && new.status() == Status::SeverelyDamaged)
            }),
        ];
        let lines: Vec<_> = lines.into_iter().flatten().collect();
        if lines.is_empty() { vec![(Tone::Plain, "Nobody is hurt.".to_owned())] } else { lines }
    }
}

/// `Rhea (wounded)`.
fn hurt(old: Entity, new: Entity) -> Option<String> {
    if let Some((before, now)) = old.body_points().zip(new.body_points())
        && now.left < before.left
    {
        return Some(format!("{} ({} of {} Body Points left)", new.name, now.left, now.max));
    }
    let worse = new.layers().map(|layer| layer.status()).find(|&status| status > old.layer(status.body()).status());
    let stuns = |entity: Entity| entity.layers().map(|layer| layer.harm().stuns.len()).sum::<usize>();
    let dazed = if old.is_conscious() && !new.is_conscious() {
        Some("knocked out")
    } else {
        (stuns(new) > stuns(old)).then_some("stunned")
    };
    Some(format!("{} ({})", new.name, worse.map(spoken).or(dazed.map(str::to_owned))?))
}

impl Narrator<'_> {
    pub(crate) fn building_hearing(&self, who: Id, event: &BuildingEvent) -> Hearing {
        use BuildingEvent::*;
        match event {
            Detonates { .. } => Hearing::Reworded(Line::Heading(format!("A charge goes off on {}", self.name(who)))),
            PlacesCharge { by } => Hearing::FriendsOf(*by),
            Collapses | Burns(_) | FireOut | Breached { .. } | Trapped | Freed(_) => Hearing::Everyone,
            Caught { .. } | Digs { .. } | Chokes { .. } => Hearing::Friends,
            Ionized { .. } => {
                Hearing::Reworded(Line::Says(Hurt, format!("{} is struck, and its systems falter.", self.name(who))))
            }
            NoSystems
            | Reboots
            | WorkedByHand
            | ShieldsFlicker { .. }
            | ShieldsReturn
            | Cracked { .. }
            | Passable
            | DoorGives(..)
            | HitsWall
            | Disturbed { .. }
            | Tested
            | Holds
            | MayIgnite { .. }
            | Weakens { .. }
            | Vents
            | Sealed
            | FixtureStruck { .. }
            | InRubble
            | Dud
            | Mishap
            | Fuse { .. }
            | Patched { .. } => Hearing::Nobody,
        }
    }
}

impl Narrator<'_> {
    pub(crate) fn building_refusal(&self, refusal: &BuildingRefusal) -> String {
        match refusal {
            BuildingRefusal::NotBurning(who) => format!("nothing is burning in {}", self.name(*who)),
            BuildingRefusal::NowhereToSpread(who) => {
                format!("{} has no neighbour that could burn more", self.name(*who))
            }
            BuildingRefusal::NotVented(who) => format!("{} is not open to a vacuum", self.name(*who)),
            BuildingRefusal::NotNeighbours(one, other) => {
                format!("{} cannot be next to {}; name another section", self.name(*one), self.name(*other))
            }
            BuildingRefusal::LastSection(who) => {
                format!("{} is its building's last section; remove the building", self.name(*who))
            }
        }
    }
}

/// It follows a name.
pub(crate) fn cannot_work(why: &CannotWork) -> String {
    match why {
        CannotWork::NoPower => "has no power".into(),
        CannotWork::Holed => "has a hole in it, and holds no air".into(),
        CannotWork::AlreadyDug => "has already dug this round, and can again in the next".into(),
        CannotWork::TooMuchShelter { most } => format!("can have at most {most} of shelter from debris"),
    }
}
