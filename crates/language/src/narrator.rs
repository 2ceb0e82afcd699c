//! Tells a command's events, in order. Each topic has the words for its own.

use std::collections::BTreeMap;

use wilddie_rules::checks::CheckEvent;
use wilddie_rules::combat::CombatEvent;
use wilddie_rules::entity::Entity;
use wilddie_rules::event::{Event, Fact};
use wilddie_rules::force::ForceEvent;
use wilddie_rules::healing::HealingEvent;
use wilddie_rules::map::MapEvent;
use wilddie_rules::movement::{Ending, MovementEvent};
use wilddie_rules::participant::{Id, Participant};
use wilddie_rules::rounds::{Countdown, Start};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Name;
use wilddie_rules::starships::{Finding, ShipEvent, Unit};

use crate::phrases::{clock, list, span};
use crate::report::{Figures, Line, Report, Tone};

/// Tells what happened between two states of a scene.
pub struct Narrator<'a> {
    pub(crate) rules: &'a Ruleset,
    pub(crate) before: &'a Scene,
    pub(crate) after: &'a Scene,
}

/// Which players are told of an event, among those who can see the participant that it is about.
pub(crate) enum Hearing {
    Nobody,
    /// Those on the participant's side. Its words must hold nobody else's figures.
    Friends,
    /// Those on this other participant's side.
    FriendsOf(Id),
    /// Its words must hold no figure from a sheet.
    Everyone,
    /// Everyone, in these words, because the GM's would give away a roll.
    Reworded(Line),
    /// Friends hear all of it. Anyone else hears only this, after the participant's name.
    InOutline(Tone, String),
}

impl<'a> Narrator<'a> {
    pub fn new(rules: &'a Ruleset, before: &'a Scene, after: &'a Scene) -> Narrator<'a> {
        Narrator { rules, before, after }
    }

    pub(crate) fn find(&self, who: Id) -> Option<&'a Participant> {
        self.after.get(who).or(self.before.get(who))
    }

    pub(crate) fn name(&self, who: Id) -> &'a str {
        self.find(who).map_or("the newcomer", |participant| &participant.name)
    }

    pub(crate) fn entity(&self, who: Id) -> Option<Entity<'a>> {
        self.find(who).map(|participant| Entity::new(self.after, self.rules, participant))
    }

    pub(crate) fn unit_of(&self, who: Id) -> Unit {
        self.entity(who).map_or(Unit::Meters, |one| one.unit())
    }

    /// `margin` is that of the last test.
    pub(crate) fn fact(&self, who: Id, fact: &Fact, margin: i32) -> Line {
        match fact {
            Fact::Roster(event) => self.roster_event(who, event),
            Fact::Check(event) => self.check_event(who, event),
            Fact::Round(event) => self.round_event(who, event),
            Fact::Combat(event) => self.combat_event(who, event, margin),
            Fact::Harm(body, event) => self.harm_event(who, *body, event, margin),
            Fact::Healing(event) => self.healing_event(who, event),
            Fact::Movement(event) => self.movement_event(who, event),
            Fact::Vehicle(event) => self.vehicle_event(who, event),
            Fact::Ship(event) => self.ship_event(who, event),
            Fact::Building(event) => self.building_event(who, event),
            Fact::Force(event) => self.force_event(who, event),
            Fact::Map(event) => self.map_event(who, event),
        }
    }

    pub(crate) fn hearing(&self, who: Id, fact: &Fact) -> Hearing {
        match fact {
            Fact::Roster(event) => self.roster_hearing(event),
            Fact::Check(event) => self.check_hearing(event),
            Fact::Round(event) => self.round_hearing(event),
            Fact::Combat(event) => self.combat_hearing(who, event),
            Fact::Harm(body, event) => self.harm_hearing(who, *body, event),
            Fact::Healing(event) => self.healing_hearing(event),
            Fact::Movement(event) => self.movement_hearing(event),
            Fact::Vehicle(event) => self.vehicle_hearing(event),
            Fact::Ship(event) => self.ship_hearing(who, event),
            Fact::Building(event) => self.building_hearing(who, event),
            Fact::Force(event) => self.force_hearing(event),
            Fact::Map(event) => self.map_hearing(event),
        }
    }
}

impl Figures {
    /// `unit` gives what someone's moves are counted in.
    fn take_in(&mut self, event: &Event, unit: impl Fn(Id) -> Unit) {
        let Event::About(who, fact) = event else { return };
        match *fact {
            Fact::Healing(HealingEvent::UnderWay { seconds }) => self.seconds = Some(seconds),
            Fact::Healing(HealingEvent::Costs { credits: Some(credits), .. }) => {
                *self.cost.get_or_insert(0) += u64::from(credits)
            }
            Fact::Movement(MovementEvent::SetsOff { speed, .. }) => self.speed = self.speed.or(Some(speed)),
            Fact::Map(MapEvent::Lands { at, scatter, .. }) => {
                (self.landed, self.clock) = (Some(at), scatter.map(|(_, face)| wilddie_rules::combat::clock(face)))
            }
            Fact::Combat(CombatEvent::Scatters { clock, .. }) => self.clock = Some(clock),
            Fact::Force(ForceEvent::PowerWorks { seconds, .. }) => (self.success, self.seconds) = (Some(true), seconds),
            Fact::Check(CheckEvent::Reaches(level)) if self.result.is_none() => {
                self.result = Some(level.map_or("none".to_owned(), |level| level.to_string()))
            }
            Fact::Force(ForceEvent::PowerFails(_) | ForceEvent::HeldIn(_)) => self.success = Some(false),
            Fact::Ship(ShipEvent::Foreseen { result, plotting, lasts }) if self.result.is_none() => {
                (self.result, self.seconds) = (Some(result.to_string()), Some(plotting + lasts))
            }
            Fact::Ship(ShipEvent::Finds { finding, .. }) if self.result.is_none() => {
                self.result = Some(finding.to_string())
            }
            Fact::Ship(ShipEvent::Contacts { .. }) if self.result.is_none() => {
                self.result = Some(Finding::Nothing.to_string())
            }
            Fact::Ship(ShipEvent::ReeledIn { units, .. }) => self.units = self.units.or(Some(units.into())),
            Fact::Ship(ShipEvent::BreaksFree(_)) => self.units = self.units.or(Some(0.0)),
            Fact::Movement(MovementEvent::Covers { meters, .. }) if unit(*who) == Unit::Space => {
                self.units = self.units.or(Some(meters.into()))
            }
            Fact::Movement(MovementEvent::Arrives { meters, seconds }) if unit(*who) == Unit::Space => {
                (self.units, self.seconds) = (Some(meters), Some(seconds))
            }
            Fact::Movement(MovementEvent::Covers { meters, .. }) => self.meters = self.meters.or(Some(meters.into())),
            Fact::Movement(MovementEvent::Arrives { meters, seconds }) => {
                (self.meters, self.seconds) = (Some(meters), Some(seconds))
            }
            _ => {}
        }
    }
}

impl Narrator<'_> {
    pub fn report(&self, events: &[Event]) -> Report {
        let (mut lines, mut figures) = (Vec::new(), Figures::default());
        let (mut margin, mut made, mut moment) = (0, BTreeMap::new(), None);
        let (mut due, mut timers_run, mut place) = (None, false, &self.after.world.stage);
        for event in events {
            figures.take_in(event, |who| self.unit_of(who));
            due.take_if(|_| matches!(event, Event::About(_, Fact::Movement(MovementEvent::Arrives { .. }))));
            // A moment gets its heading only if something is told of it. Late in a long wait, many read alike.
            if matches!(event, Event::Rolled(_) | Event::About(..)) {
                lines.extend(due.take().filter(|line: &Line| moment.replace(line.clone()).as_ref() != Some(line)));
            }
            // Under the heading before it, a death in another scene would read as the result of what happened here.
            timers_run |= matches!(event, Event::FallsDue(_));
            if let Some(scene) = self.where_it_happens(event).filter(|&scene| timers_run && scene != place) {
                place = scene;
                lines.push(Line::Heading(format!("Meanwhile, in {scene}")));
            }
            match event {
                Event::Margin(by) => margin = *by,
                Event::Rolled(rolled) => {
                    let nth = made.entry((rolled.roll.name, rolled.roll.who)).and_modify(|nth| *nth += 1).or_insert(1);
                    lines.push(Line::Roll(Box::new(self.roll(rolled, *nth, events))));
                }
                Event::About(who, fact) => lines.push(self.fact(*who, fact, margin)),
                Event::FallsDue(_) => due = self.event(event),
                Event::TimePassed(_) => {
                    due = None;
                    lines.extend(self.event(event));
                }
                _ => lines.extend(self.event(event)),
            }
        }
        Report { lines, figures, summary: self.summary(events), accounts: Vec::new() }
    }

    /// The scene of whoever the event is about. Whoever changes scene in the command is in none.
    fn where_it_happens(&self, event: &Event) -> Option<&Name> {
        let who = match event {
            Event::Rolled(rolled) => rolled.roll.who?,
            Event::About(who, _) => *who,
            _ => return None,
        };
        let [was, is] = [self.before, self.after].map(|scene| Some(scene.whereabouts(scene.get(who)?)));
        is.filter(|_| was == is && self.before.world.stage == self.after.world.stage)
    }

    pub(crate) fn event(&self, event: &Event) -> Option<Line> {
        let (start, end) = (self.before.world.now, self.after.world.now);
        let one_round = end.since(start) <= self.rules.time.round;
        let says = |text| Line::Says(Tone::Plain, text);
        Some(match event {
            Event::Overruled(who, why) => {
                Line::Says(Tone::Hurt, format!("Overruled by the GM: {}.", self.unable(*who, why)))
            }
            Event::SitsOut(who, why) => Line::Says(Tone::Plain, format!("Skipped: {}.", self.unable(*who, why))),
            Event::Added(added) => says(self.added(added)),
            Event::SceneSet(name) => {
                let wholes = self.after.on_stage().filter(|one| one.sheet.part_of().is_none());
                let here = list(wholes.map(|one| &*one.name), "and");
                Line::Heading(if here.is_empty() {
                    format!("Scene: {name}")
                } else {
                    format!("Scene: {name}, with {here}")
                })
            }
            Event::SceneInSpace(name, true) => says(format!("{name} is in space, where starships go by Space units.")),
            Event::SceneInSpace(name, false) => says(format!("{name} is not in space.")),
            Event::Map(drawing) => says(self.drawing(drawing)),
            Event::Noted(text, None) => says(format!("Note: {text}")),
            Event::Noted(text, Some(scene)) => says(format!("Note for {scene}: {text}")),
            Event::CountdownSet(Countdown { name, seconds, start, is_shown, .. }) => {
                let who = if *is_shown { "The players see it." } else { "Only you see it." };
                says(match start {
                    Start::At(_) => format!("Countdown: {name} in {}. {who}", span(*seconds)),
                    Start::InScene(scene) => {
                        format!("Countdown: {name}, {} after play gets to {scene}. {who}", span(*seconds))
                    }
                })
            }
            Event::CountdownStopped(name) => says(format!("The countdown to {name} is stopped.")),
            Event::TimeIsUp(countdown) => {
                let ago = countdown.due().map(|due| end.since(due)).filter(|&ago| ago > 0);
                Line::Says(
                    Tone::Grave,
                    format!(
                        "Time is up: {}{}.",
                        countdown.name,
                        ago.map(|ago| format!(", {} ago", span(ago))).unwrap_or_default()
                    ),
                )
            }
            Event::PowerDefined(name) if self.before.powers(self.rules).any(|(known, _)| known == name) => {
                says(format!("The power {name} is defined anew, in place of what it was."))
            }
            Event::MedicineDefined(name) if self.before.world.medicines.contains_key(name) => {
                says(format!("The medicine {name} is defined anew, in place of what it was."))
            }
            Event::PowerDefined(name) => says(if self.rules.game.star_wars {
                format!("The power {name} can now be raised.")
            } else {
                format!("The {} {name} can now be cast.", self.rules.game.words.power)
            }),
            Event::MedicineDefined(name) => says(format!("The medicine {name} can now be given.")),
            Event::WaitStopped(who) => {
                Line::Says(Tone::Hurt, format!("The clock stops, for {}'s sake.", self.name(*who)))
            }
            Event::NotResting(hurt) => {
                let names = list(hurt.iter().map(|&who| self.name(who)), "and");
                Line::Says(Tone::Hurt, format!("Hurt and not resting: {names}. Their healing starts when they rest."))
            }
            Event::FightStarts { surprised: None } => Line::Heading("A fight starts".into()),
            Event::FightStarts { surprised: Some(side) } => {
                Line::Heading(format!("A fight starts, with {side} surprised"))
            }
            Event::SidesOrdered(sides) => says(format!("Order: {}.", sides.join(", then "))),
            Event::Chase { starts } => says(self.chase(*starts)),
            Event::ChaseTurns(ending @ Ending::Caught { .. }) => Line::Says(Tone::Hurt, self.ending(*ending)),
            Event::ChaseTurns(ending) => Line::Says(Tone::Good, self.ending(*ending)),
            Event::ChaseEnds => says("The chase is over.".into()),
            Event::AdventureEnds => Line::Heading("The adventure is over".into()),
            Event::FightEnds => says("The fight is over.".into()),
            Event::RoundStarts(number) => Line::Heading(format!("Round {number}")),
            Event::Turn { who, .. } if who.is_empty() => says("Nobody is left to act this round.".into()),
            Event::Turn { who, pass: 1 } => says(format!("Turn: {}.", self.after.turn_name(who))),
            Event::Turn { who, pass } => says(format!("Turn: {}, action {pass}.", self.after.turn_name(who))),
            Event::FallsDue(time) if !one_round => Line::Heading(format!("After {}", span(time.since(start)))),
            Event::TimePassed(seconds) if !one_round || !self.before.counts_actions() => {
                says(format!("{} went by. It is {}.", span(*seconds), clock(end.0)))
            }
            Event::PerilAhead(..) | Event::FallsDue(_) | Event::TimePassed(_) => return None,
            // `report` tells these, since they need what came before them.
            Event::Rolled(_) | Event::Margin(_) | Event::About(..) => return None,
        })
    }

    fn added(&self, added: &[Id]) -> String {
        let names = match added {
            [first, _, .., last] => format!("{} to {}", self.name(*first), self.name(*last)),
            few => list(few.iter().map(|&who| self.name(who)), "and"),
        };
        let Some(first) = added.first().and_then(|&who| self.find(who)) else { return names };
        let waiting = first.casting.scene.as_ref().filter(|_| !self.after.is_on_stage(first));
        let waiting = waiting.map(|scene| format!(", waiting in {scene}")).unwrap_or_default();
        format!("Added {names} ({}){waiting}.", first.casting.side)
    }
}
