//! A command as players saw it: all about their own side, and of anyone else what shows from outside.
//!
//! Each topic says who hears each of its events, and a new event does not compile until it does.

use std::collections::BTreeMap;

use wilddie_rules::chance::Topic;
use wilddie_rules::checks::CheckRefusal;
use wilddie_rules::combat::CombatRefusal;
use wilddie_rules::event::{Event, Fact};
use wilddie_rules::movement::Ending;
use wilddie_rules::participant::Id;
use wilddie_rules::play::Ask;
use wilddie_rules::refusal::Refusal;
use wilddie_rules::roll::{Roll, RollName};
use wilddie_rules::roster::RosterRefusal;
use wilddie_rules::rounds::RoundRefusal;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::Error;
use crate::narrator::{Hearing, Narrator};
use crate::report::{Line, Prompt, RollLine, Tone};
use crate::sight::{Onlooker, Sight, UNSEEN};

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
        Check | Willpower | Stamina | Death | FirstAid | Medicine | Repair | Reboot | Build | Lifting | Shields
    )
}

impl<'a> Witness<'a> {
    pub fn new(rules: &'a Ruleset, before: &Scene, after: &Scene, onlooker: &Onlooker) -> Witness<'a> {
        let sight = Sight::new(after, rules, onlooker);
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
                let line = || RollLine { difficulty, ..narrator.roll(rolled, nth, events) };
                self.is_ours(roll).then(|| Line::Roll(Box::new(line())))
            }
            Event::About(who, fact) if self.sight.sees(*who) => self.fact(*who, fact),
            Event::FightStarts { .. } => narrator.event(&Event::FightStarts { surprised: None }),
            Event::Chase { starts: true } => Some(Line::Heading("A chase starts".into())),
            Event::ChaseTurns(Ending::Caught { quarry, by }) if self.sight.sees(*quarry) && self.sight.sees(*by) => {
                narrator.event(event)
            }
            Event::ChaseTurns(Ending::Finished(winner)) if self.sight.sees(*winner) => narrator.event(event),
            Event::ChaseTurns(Ending::Escaped { .. }) => Some(Line::Says(Tone::Good, "The quarry gets away.".into())),
            Event::AdventureEnds
            | Event::FightEnds
            | Event::ChaseEnds
            | Event::RoundStarts(_)
            | Event::TimePassed(_) => narrator.event(event),
            Event::TimeIsUp(countdown) => narrator.event(event).filter(|_| countdown.is_shown),
            Event::About(..) | Event::Chase { starts: false } | Event::ChaseTurns(_) => None,
            Event::Margin(_)
            | Event::Overruled(..)
            | Event::SitsOut(..)
            | Event::Added(_)
            | Event::SceneSet(_)
            | Event::SceneInSpace(..)
            | Event::Noted(..)
            | Event::CountdownSet(_)
            | Event::CountdownStopped(_)
            | Event::Map(_)
            | Event::PowerDefined(_)
            | Event::MedicineDefined(_)
            | Event::SidesOrdered(_)
            | Event::Turn { .. }
            | Event::FallsDue(_)
            | Event::PerilAhead(..)
            | Event::WaitStopped(_)
            | Event::NotResting(_) => None,
        };
        // Even to say that someone unseen did a thing would tell that they are there.
        let is_about_the_unseen = |line: &Line| match line {
            Line::Heading(text) | Line::Says(_, text) => text.to_lowercase().contains(UNSEEN),
            Line::Roll(_) => false,
        };
        events.iter().filter_map(line).filter(|line| !is_about_the_unseen(line)).take(MOST_LINES).collect()
    }

    fn fact(&self, who: Id, fact: &Fact) -> Option<Line> {
        let narrator = self.narrator();
        let in_full = |is_told: bool| is_told.then(|| narrator.fact(who, fact, 0));
        match narrator.hearing(who, fact) {
            Hearing::Nobody => None,
            Hearing::Friends => in_full(self.sight.is_friend(who)),
            Hearing::FriendsOf(other) => in_full(self.sight.is_friend(other)),
            Hearing::Everyone => in_full(true),
            Hearing::Reworded(line) => Some(line),
            Hearing::InOutline(tone, deed) => in_full(self.sight.is_friend(who))
                .or_else(|| Some(Line::Says(tone, format!("{} {deed}.", narrator.name(who))))),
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
            Refusal::Unable(who, _) | Refusal::Round(RoundRefusal::FewerActions { who, .. }) => {
                self.sight.is_friend(*who).then_some(error)
            }
            Refusal::Misfit(..) | Refusal::Ship(_) | Refusal::Round(RoundRefusal::NoFight) | Refusal::Force(_) => {
                Some(error)
            }
            Refusal::Check(CheckRefusal::Untrained(who, _))
            | Refusal::Roster(RosterRefusal::TooFewCredits { who, .. } | RosterRefusal::HasOneAlready(who, _)) => {
                self.sight.is_friend(*who).then_some(error)
            }
            Refusal::Combat(CombatRefusal::FullCover(who)) => {
                Some(Error { message: format!("{} has full cover", narrator.name(*who)), ..error })
            }
            _ => None,
        }
    }
}
