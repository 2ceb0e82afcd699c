//! What came of moving, and why some moves cannot be made.

use wilddie_rules::checks::Difficulty;
use wilddie_rules::combat::Meters;
use wilddie_rules::entity::Entity;
use wilddie_rules::movement::{Ending, Gait, Immobile, MovementEvent, MovementRefusal, Speed};
use wilddie_rules::participant::Id;
use wilddie_rules::scene::Scene;
use wilddie_rules::starships::Unit;

use crate::narrator::{Hearing, Narrator};
use crate::phrases::{count, distance, length, list, span, spoken};
use crate::report::Line;
use crate::report::Tone::{Good, Hurt, Plain, Quiet};

/// `moderate terrain`, or `terrain of 12`.
pub fn terrain(terrain: Difficulty) -> String {
    match terrain {
        Difficulty::Number(number) => format!("terrain of {number}"),
        level => format!("{} terrain", spoken(level)),
    }
}

/// It follows a name.
pub(crate) fn immobile(why: &Immobile, scene: &Scene) -> String {
    let far = |meters: &Meters| length(meters, scene.unit());
    match why {
        Immobile::TooFast { top: Speed::Stopped } => "cannot move at all".into(),
        Immobile::TooFast { top } => format!("can go no faster than {top} speed"),
        Immobile::Acceleration { from, slowest, fastest } => {
            let now = if *from == Speed::Stopped { "is at rest".to_owned() } else { format!("is at {from} speed") };
            format!("{now}, and this round can go from {slowest} to {fastest}")
        }
        Immobile::AlreadyMoved => "has already moved this round, and can again in the next".into(),
        Immobile::AllOutAlone => "has other actions this round, which all-out speed does not allow; high does".into(),
        Immobile::Spinning => "is out of control, and cannot move this round".into(),
        Immobile::MustRest { seconds } => format!("has to rest for another {}", span(*seconds)),
        Immobile::Frozen { speed } => format!("has frozen controls, and can only go straight on ({speed})"),
        Immobile::PartialMove { least, most, unit } => {
            format!("covers from {least} to {} at that speed", length(most, *unit))
        }
        Immobile::Held(by) => {
            format!("is held by the tractor beam of {}", scene.get(*by).map_or("another ship", |by| &by.name))
        }
        Immobile::NoAtmosphere => {
            "cannot fly in an atmosphere, and this scene is not in space; add --space to `scene`, or set its move"
                .into()
        }
        Immobile::ManeuverUnfit { name, flying: Some(true), .. } => {
            format!("has to be flying for the {}", spoken(name))
        }
        Immobile::ManeuverUnfit { name, top_speed: Some(top), .. } => format!("can {name} at {top} speed at most"),
        Immobile::ManeuverUnfit { name, .. } => format!("has to be on the ground for the {}", spoken(name)),
        Immobile::ManeuverRange { name, least, most } => {
            let most = most.map_or("or more".to_owned(), |most| format!("to {most}"));
            format!("adds {least} {most} for the {}", spoken(name))
        }
        Immobile::OutOfRammingReach { gap, ahead: true, reach } => {
            format!("is {} behind the target, and covers {} at that speed", far(gap), far(reach))
        }
        Immobile::OutOfRammingReach { gap, .. } => {
            format!("is {} past the target, and can ram only what is ahead or alongside", far(gap))
        }
        Immobile::OutOfArc { weapon, target, arcs } => {
            format!("cannot fire the {weapon} to the {target}; it bears {}", list(arcs.iter().map(Into::into), "and"))
        }
        Immobile::ShortCrew { weapon, needs, has } => {
            format!("needs {} for the {weapon}, and has {has}", count(*needs, "gunner"))
        }
        Immobile::NoPilot => "has nobody at the controls; `put` someone in --as pilot, or set its crew-skill".into(),
        Immobile::Aboard(host) => {
            format!("is only a passenger of {}", scene.get(*host).map_or("a vehicle", |host| &host.name))
        }
        Immobile::Trapped => "is trapped; `free` digs them out".into(),
        Immobile::Grappled(holder) => crate::combat::held_by(*holder, scene),
        Immobile::NotTrapped => "is not trapped".into(),
        Immobile::Immovable => "is a building or part of one, and does nothing by itself".into(),
        Immobile::NotAboard => "is not aboard anything".into(),
        Immobile::NotAVehicle => "is not a vehicle".into(),
        Immobile::NotMoving => "is not moving; give a speed".into(),
        Immobile::NoAllOutRam => "cannot ram at all-out speed, which allows no second action; high does".into(),
        Immobile::Unarmed => "has no weapon; `give` mounts one".into(),
    }
}

impl Narrator<'_> {
    pub(crate) fn movement_event(&self, who: Id, event: &MovementEvent) -> Line {
        let (name, unit) = (self.name(who), self.unit_of(who));
        let (tone, text) = match event {
            MovementEvent::SetsOff { speed: Speed::Stopped, .. } => return Line::Heading(format!("{name} stops")),
            MovementEvent::SetsOff { speed, gait, terrain: ground, maneuver } => {
                let goes = match gait {
                    Gait::Run => "moves",
                    Gait::Swim => "swims",
                    Gait::Climb => "climbs",
                };
                let maneuver = maneuver
                    .as_ref()
                    .map(|(name, added)| format!(", {} +{added}", spoken(name.as_deref().unwrap_or("maneuver"))));
                return Line::Heading(format!(
                    "{name} {goes} at {speed} speed: {}{}",
                    terrain(*ground),
                    maneuver.unwrap_or_default()
                ));
            }
            MovementEvent::Rams { target, speed, terrain: ground } => {
                return Line::Heading(format!(
                    "{name} rams {} at {speed} speed: {}",
                    self.name(*target),
                    terrain(*ground)
                ));
            }
            MovementEvent::Collides { with, angle, speed } => {
                let with = with.map(|with| format!(" into {}", self.name(with))).unwrap_or_default();
                let angle = angle.map(|angle| format!(", {angle}")).unwrap_or_default();
                return Line::Heading(format!("{name} crashes{with} at {speed} speed{angle}"));
            }
            MovementEvent::Falls(meters) => return Line::Heading(format!("{name} falls {meters} m")),
            MovementEvent::Travels { speed, terrain: ground, with } => {
                let with = if *with > 0 {
                    format!(" and {} travel", count(*with as i64, "other"))
                } else {
                    " travels".to_owned()
                };
                return Line::Heading(format!("{name}{with} at {speed} speed: {}", terrain(*ground)));
            }
            MovementEvent::Covers { meters, position: Some(position) } => {
                (Plain, format!("{name} covers {}, to {}.", length(meters, unit), length(position, unit)))
            }
            MovementEvent::Covers { meters, .. } => (Plain, format!("{name} covers {}.", length(meters, unit))),
            MovementEvent::Fails { mishap, driver, now, next, rounds, crashes } => {
                let driver = if *driver == who { String::new() } else { format!(" for {}", self.name(*driver)) };
                let lost = match (self.entity(who).is_some_and(|mover| mover.is_vehicle()), crashes) {
                    (true, true) => format!("no moving, and no actions{driver},"),
                    (true, false) => "no moving".to_owned(),
                    (false, _) => "no actions".to_owned(),
                };
                let effects = [
                    (*rounds > 0)
                        .then(|| format!("{lost} this round{}", if *rounds > 1 { " or the next" } else { "" })),
                    (!now.is_zero()).then(|| format!("{} this round{driver}", now.signed())),
                    (!next.is_zero()).then(|| format!("{} next round", next.signed())),
                ];
                let effects = effects.into_iter().flatten().collect::<Vec<_>>().join(", ");
                (Hurt, format!("It is a {}{}{effects}.", spoken(mishap), if effects.is_empty() { "" } else { ": " }))
            }
            MovementEvent::RamMisses => (Plain, "The ram misses.".into()),
            MovementEvent::TooSoft => (Plain, format!("That is too slight to hurt {name}.")),
            MovementEvent::Runaway => (Hurt, format!("Nobody is in control of {name}.")),
            MovementEvent::Arrives { meters, seconds } => {
                let far = if unit == Unit::Space { length(meters.round(), unit) } else { distance(*meters) };
                (Good, format!("That is {far} in {}.", span(*seconds)))
            }
            MovementEvent::Winded { seconds } => {
                (Hurt, format!("{name} can go no further, and has to rest for {}.", span(*seconds)))
            }
            MovementEvent::ComesToRest => (Quiet, format!("{name} comes to a stop.")),
            MovementEvent::Rested => (Quiet, format!("{name} is fit to go on.")),
            MovementEvent::BreaksDown => (Hurt, format!("{name} breaks down, and stands until it is repaired.")),
        };
        Line::Says(tone, text)
    }

    pub(crate) fn chase(&self, starts: bool) -> String {
        let runners = self.after.runners(self.rules);
        let place = |(runner, position): &(Entity, Meters)| {
            format!(
                "{}{} at {}",
                runner.name,
                if runner.condition.motion.quarry { " (quarry)" } else { "" },
                length(position, self.after.unit())
            )
        };
        let places: Vec<String> = runners.iter().map(place).collect();
        let ground = runners.first().map(|(leader, _)| format!(" The leader is in {}.", terrain(leader.terrain())));
        let opening = if starts { "A chase starts" } else { "The chase goes on" };
        format!("{opening}: {}.{}", list(places.iter().map(String::as_str), "and"), ground.unwrap_or_default())
    }

    pub(crate) fn ending(&self, ending: Ending) -> String {
        match ending {
            Ending::Caught { quarry, by } => format!("{} has caught up with {}.", self.name(by), self.name(quarry)),
            Ending::Escaped { lead } => format!("The quarry gets away, {} ahead.", length(lead, self.after.unit())),
            Ending::NoQuarry => "Nobody is left to chase.".to_owned(),
            Ending::Finished(winner) => format!("{} is first over the line.", self.name(winner)),
        }
    }
}

impl Narrator<'_> {
    pub(crate) fn movement_hearing(&self, event: &MovementEvent) -> Hearing {
        use MovementEvent::*;
        match event {
            SetsOff { speed: Speed::Stopped, .. } => Hearing::InOutline(Plain, "stops".into()),
            SetsOff { speed, .. } => Hearing::InOutline(Plain, format!("moves at {speed} speed")),
            Fails { mishap, .. } => Hearing::InOutline(Hurt, format!("has a {}", spoken(mishap))),
            Rams { .. } | RamMisses | Collides { .. } | Falls(_) => Hearing::Everyone,
            Covers { .. }
            | TooSoft
            | Runaway
            | Travels { .. }
            | Arrives { .. }
            | Winded { .. }
            | Rested
            | ComesToRest
            | BreaksDown => Hearing::Friends,
        }
    }
}

impl Narrator<'_> {
    pub(crate) fn movement_refusal(&self, refusal: &MovementRefusal) -> String {
        match refusal {
            MovementRefusal::NoSuchManeuver(maneuver) => format!("no maneuver is called {maneuver}"),
            MovementRefusal::NoChase => "no chase is running; `chase QUARRY PURSUER --gap 50` starts one".into(),
            MovementRefusal::OwnPursuer(who) => {
                format!("{} cannot be both the quarry and the pursuer; name someone else", self.name(*who))
            }
            MovementRefusal::AlreadyChasing(who) => {
                let mover = self.entity(*who).map(|one| one.conveyance().id).filter(|mover| mover != who);
                let aboard = mover.map(|mover| format!(", aboard {}", self.name(mover))).unwrap_or_default();
                format!("{} is in the chase already{aboard}; `set WHO position=METERS` moves a runner", self.name(*who))
            }
            MovementRefusal::NoGap => "a gap needs a quarry and a pursuer on the track; `chase WHO` adds one".into(),
            MovementRefusal::TravelInAction => {
                "a journey cannot start during a fight or a chase; end that first, or use `move`".into()
            }
        }
    }
}
