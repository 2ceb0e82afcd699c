//! A command as players saw it: all about their own side, and of anyone else what shows from outside.
//!
//! Every match here lists what may be told, so a new kind of event stays untold until somebody adds it.

use std::collections::BTreeMap;

use wilddie_rules::internal::*;

use super::{Narrator, spoken};
use crate::Error;
use crate::players::{Onlooker, Sight};
use crate::report::{Line, Prompt, RollLine, Tone};

/// A phone has no use for more of one command.
const MOST_LINES: usize = 200;

pub struct Witness<'a> {
    rules: &'a Ruleset,
    sight: Sight,
    before: Scene,
    after: Scene,
}

/// Other difficulties may hold an enemy's dodge.
fn has_open_difficulty(roll: RollName) -> bool {
    use RollName::*;
    matches!(
        roll,
        Check | Willpower | Stamina | Death | FirstAid | Medicine | Repair | Reboot | Build | Lifting | Sense | Alter
    )
}

impl<'a> Witness<'a> {
    pub fn new(rules: &'a Ruleset, before: &Scene, after: &Scene, onlooker: &Onlooker) -> Witness<'a> {
        let sight = Sight::new(after, onlooker);
        Witness { rules, before: sight.mask(before), after: sight.mask(after), sight }
    }

    fn narrator(&self) -> Narrator<'_> {
        Narrator::new(self.rules, &self.before, &self.after)
    }

    fn is_ours(&self, roll: &Roll) -> bool {
        roll.roller.is_some_and(|roller| self.sight.is_friend(roller))
            && roll.who.is_none_or(|who| self.sight.sees(who))
    }

    pub fn lines(&self, events: &[Event]) -> Vec<Line> {
        let (narrator, mut made) = (self.narrator(), BTreeMap::new());
        let line = |event: &Event| match event {
            Event::Rolled(rolled) => {
                let roll = &rolled.roll;
                let nth = *made.entry((roll.name, roll.who)).and_modify(|nth| *nth += 1).or_insert(1);
                let difficulty = rolled.difficulty.filter(|_| has_open_difficulty(roll.name));
                self.is_ours(roll).then(|| Line::Roll(Box::new(RollLine { difficulty, ..narrator.roll(rolled, nth) })))
            }
            Event::About(who, fact) if self.sight.sees(*who) => self.fact(*who, fact),
            Event::FightStarts { .. } => narrator.event(&Event::FightStarts { surprised: None }),
            Event::Chase { starts: true } => Some(Line::Heading("A chase starts".into())),
            Event::ChaseTurns(Ending::Caught { quarry, by }) if self.sight.sees(*quarry) && self.sight.sees(*by) => {
                narrator.event(event)
            }
            Event::ChaseTurns(Ending::Finished(winner)) if self.sight.sees(*winner) => narrator.event(event),
            Event::ChaseTurns(Ending::Escaped { .. }) => Some(Line::Says(Tone::Good, "The quarry gets away.".into())),
            Event::FightEnds | Event::ChaseEnds | Event::RoundStarts(_) | Event::TimePassed(_) => narrator.event(event),
            _ => None,
        };
        events.iter().filter_map(line).take(MOST_LINES).collect()
    }

    fn fact(&self, who: Id, fact: &Fact) -> Option<Line> {
        let narrator = self.narrator();
        let name = narrator.name(who);
        let says = |tone, text: &str| Some(Line::Says(tone, format!("{name} {text}.")));
        let friend = self.sight.is_friend(who);
        match fact {
            // A margin would give away the other side's roll.
            Fact::Suffers(body, HarmEvent::Wounded { status, .. }) => {
                let tone = if status.is_final() { Tone::Grave } else { Tone::Hurt };
                Some(Line::Says(tone, format!("{} is {}.", narrator.body_name(who, *body), spoken(status))))
            }
            Fact::ItemStruck { item, status: Some(status) } => {
                Some(Line::Says(Tone::Hurt, format!("{name}'s {item} is {}.", spoken(status))))
            }
            _ if shows(fact) || (friend && is_known_to_friends(fact)) => {
                Some(narrator.fact(who, fact, 0)).filter(|line| !matches!(line, Line::Says(Tone::Secret, _)))
            }
            Fact::Suffers(_, HarmEvent::Stunned { ion, .. }) => {
                says(Tone::Hurt, if *ion { "is ionized" } else { "is stunned" })
            }
            Fact::Suffers(_, HarmEvent::KnockedOut { further: false, .. }) => says(Tone::Hurt, "goes down"),
            Fact::Reacts { kind: ReactionKind::Dodge, .. } => says(Tone::Quiet, "dodges"),
            Fact::Reacts { .. } => says(Tone::Quiet, "parries"),
            Fact::Moves(MovementEvent::SetsOff { speed: Speed::Stopped, .. }) => says(Tone::Plain, "stops"),
            Fact::Moves(MovementEvent::SetsOff { speed, .. }) => says(Tone::Plain, &format!("moves at {speed} speed")),
            Fact::Site(BuildingEvent::Detonates { .. }) => Some(Line::Heading(format!("A charge goes off on {name}"))),
            Fact::Site(BuildingEvent::PlacesCharge { by }) if self.sight.is_friend(*by) => {
                Some(narrator.fact(who, fact, 0))
            }
            Fact::Moves(MovementEvent::Fails { mishap, .. }) => says(Tone::Hurt, &format!("has a {}", spoken(mishap))),
            _ => None,
        }
    }

    /// `None` when it is not theirs to answer.
    pub fn question(&self, ask: &Ask) -> Option<Prompt> {
        let ask = match ask {
            Ask::Roll { key, roll, difficulty } if self.is_ours(roll) => Ask::Roll {
                key: *key,
                roll: roll.clone(),
                difficulty: difficulty.filter(|_| has_open_difficulty(roll.name)),
            },
            // Whether the clock runs on is for the whole table.
            Ask::Choice { question, .. } if self.sight.is_friend(question.who) && question.topic != Topic::GoOn => {
                ask.clone()
            }
            _ => return None,
        };
        Some(self.narrator().prompt(&ask, &[]))
    }

    /// `None` when the reason is not theirs to know.
    pub fn refusal(&self, refusal: &Refusal) -> Option<Error> {
        let narrator = self.narrator();
        let error = narrator.refusal(refusal);
        match refusal {
            Refusal::Unable(who, _) | Refusal::FewerActions { who, .. } if self.sight.is_friend(*who) => Some(error),
            Refusal::Misfit(..) | Refusal::NoFight | Refusal::PowerIsUp(..) | Refusal::PowerIsDown(..) => Some(error),
            Refusal::FullCover(who) => {
                Some(Error { message: format!("{} has full cover", narrator.name(*who)), ..error })
            }
            _ => None,
        }
    }
}

/// Anyone can see it, and its words hold no figure from a sheet.
fn shows(fact: &Fact) -> bool {
    use HarmEvent::*;
    match fact {
        Fact::Revealed | Fact::Attacks { .. } | Fact::Throws { .. } | Fact::Misses | Fact::Hit(_) => true,
        Fact::DodgesBlast | Fact::HitsCover | Fact::CoverHolds | Fact::CutsSelf | Fact::Stands | Fact::FallsProne => {
            true
        }
        Fact::Leaves(_)
        | Fact::Returns
        | Fact::Placed(_)
        | Fact::Alights(_)
        | Fact::Mends(HealingEvent::Tended { .. }) => true,
        Fact::Suffers(_, suffering) => matches!(suffering, Unharmed | Dies | Wakes | LastWords(_)),
        Fact::Moves(progress) => {
            matches!(
                progress,
                MovementEvent::Rams { .. }
                    | MovementEvent::RamMisses
                    | MovementEvent::Collides { .. }
                    | MovementEvent::Falls(_)
            )
        }
        Fact::Vehicle(wreckage) => {
            matches!(wreckage, VehicleEvent::Succumbs(_) | VehicleEvent::RollsToAStop | VehicleEvent::Lands)
        }
        Fact::Site(ruin) => matches!(
            ruin,
            BuildingEvent::Collapses
                | BuildingEvent::Burns(_)
                | BuildingEvent::FireOut
                | BuildingEvent::Breached { .. }
                | BuildingEvent::Trapped
                | BuildingEvent::Freed(_)
        ),
        _ => false,
    }
}

/// It speaks of nobody's figures but those of the one whom it is about.
fn is_known_to_friends(fact: &Fact) -> bool {
    use Fact::*;
    match fact {
        Given(_) | Taken(_) | Wields(_) | Awarded(_) | Improved { .. } | EffectStarts(_) | EffectEnds(_) => true,
        Replaced(_) | Altered(_) | Counts { .. } | Stows(_) | EffectReplaced(_) | ForcePointUnused => true,
        Checks(_) | SpendsForcePoint { .. } | SpendsCharacterPoints { .. } | Declares(_) | Reacts { .. } => true,
        ParriesBolt | Scatters { .. } | InBlast { .. } | ClimbsIn | ClimbsOut => true,
        Raises(_) | PowerWorks { .. } | PowerFails(_) | PowerDrops(_) | Suffers(..) | Moves(_) | Vehicle(_) => true,
        Mends(mending) => !matches!(mending, HealingEvent::MedpacsLeft { .. }),
        Site(ruin) => {
            matches!(ruin, BuildingEvent::Caught { .. } | BuildingEvent::Digs { .. } | BuildingEvent::Chokes { .. })
        }
        _ => false,
    }
}
