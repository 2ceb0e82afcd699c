use wilddie_rules::participant::Id;
use wilddie_rules::roster::{Award, RosterEvent, RosterRefusal, Study};

use crate::narrator::{Hearing, Narrator};
use crate::phrases::{count, list};
use crate::report::Line;
use crate::report::Tone::{Good, Hurt, Plain, Quiet};

impl Narrator<'_> {
    pub(crate) fn roster_event(&self, who: Id, event: &RosterEvent) -> Line {
        let name = self.name(who);
        let (tone, text) = match event {
            RosterEvent::Edited => (Quiet, format!("{name} {}.", self.edited(who))),
            RosterEvent::Replaced(item) => {
                (Plain, format!("{name} has a new {item}, in place of the old one{}.", self.old_figures(who, item)))
            }
            RosterEvent::Altered(item) => (Plain, format!("{name}'s {item} is changed{}.", self.count_left(who, item))),
            RosterEvent::WaitsIn(scene) => (Hurt, format!("{name} is apart from the party, in {scene}.")),
            RosterEvent::Counts { item, count } => (Plain, format!("{name} has one more {item}: {count} in all.")),
            RosterEvent::Stows(armor) => (Plain, format!("{name} takes off the {armor}, and keeps it as gear.")),
            RosterEvent::Removed => (Plain, format!("{name} is removed.")),
            RosterEvent::Given(item) => (Plain, format!("{name} has: {item}.")),
            RosterEvent::Taken(item) => (Plain, format!("{name} no longer has: {item}.")),
            RosterEvent::Wields(weapon) => (Plain, format!("{name} wields: {weapon}.")),
            RosterEvent::Awarded(award) => (Plain, format!("{name}: {}.", self.award(who, award))),
            RosterEvent::Pays { credits, left } => {
                (Plain, format!("{name} pays {} ({left} left).", count(*credits, &self.rules.game.words.money)))
            }
            RosterEvent::Learns { study, cost } => {
                let gain = match study {
                    Study::Move => format!("raises Move to {}", self.find(who).map_or(0, |one| one.sheet.movement)),
                    Study::ForceSensitivity => "becomes Force-sensitive, and gains a Force Point,".to_owned(),
                    other => format!("learns {}", super::study_word(other)),
                };
                (Good, format!("{name} {gain} for {}.", count(*cost, "Character Point")))
            }
            RosterEvent::HeldBack { attribute, back } => (
                Plain,
                format!("{name}'s {attribute} does not rise, and {} come back.", count(*back, "Character Point")),
            ),
            RosterEvent::ForcePointsLost(lost) => {
                (Plain, format!("{name} can hold no more {}s, and loses {lost}.", self.rules.game.words.point))
            }
            RosterEvent::Judged { conduct, spent, back } => {
                (Plain, format!("{name} {}.", self.say(&super::advancement::judged(*conduct, *spent, *back))))
            }
            RosterEvent::Improved { skill, to, cost } => {
                (Good, format!("{name} raises {skill} to {to} for {}.", count(*cost, "Character Point")))
            }
        };
        Line::Says(tone, text)
    }

    pub(crate) fn roster_hearing(&self, event: &RosterEvent) -> Hearing {
        use RosterEvent::*;
        match event {
            Edited | Removed | WaitsIn(_) => Hearing::Nobody,
            Given(..)
            | Replaced(..)
            | Altered(..)
            | Counts { .. }
            | Stows(..)
            | Taken(..)
            | Wields(..)
            | Awarded(..)
            | Pays { .. }
            | Improved { .. }
            | Learns { .. }
            | HeldBack { .. }
            | ForcePointsLost(_)
            | Judged { .. } => Hearing::Friends,
        }
    }

    fn edited(&self, who: Id) -> String {
        let flies = [self.before, self.after].map(|scene| scene.get(who).map(|one| one.condition.vehicle.flying));
        match [self.before, self.after].map(|scene| scene.get(who).map(|one| &one.casting)) {
            _ if flies == [Some(false), Some(true)] => "is in the air".to_owned(),
            _ if flies == [Some(true), Some(false)] => "is on the ground".to_owned(),
            [Some(old), Some(new)] if new.hidden && !old.hidden => "is hidden from the players".to_owned(),
            [Some(old), Some(new)] if old.hidden && !new.hidden => "is revealed to the players".to_owned(),
            [Some(old), Some(new)] if old.side != new.side => format!("is now on the side {}", new.side),
            _ => "is updated".to_owned(),
        }
    }

    fn count_left(&self, who: Id, item: &str) -> String {
        let left = self.find(who).and_then(|one| {
            one.supplies.weapons.get(one.sheet.weapons.iter().position(|weapon| *weapon.name == *item)?)
        });
        left.map(|count| format!(": {count} left")).unwrap_or_default()
    }

    /// What it would take to give a replaced weapon back.
    fn old_figures(&self, who: Id, item: &str) -> String {
        let weapons = self.before.get(who).into_iter().flat_map(|one| &one.sheet.weapons);
        let old = weapons.into_iter().find(|weapon| weapon.name.eq_ignore_ascii_case(item));
        old.map(|weapon| format!(" ({})", crate::games::damage(self.rules, &weapon.damage))).unwrap_or_default()
    }

    fn award(&self, who: Id, award: &Award) -> String {
        let Some(supplies) = self.find(who).map(|who| &who.supplies) else { return String::new() };
        let (luck, money) = (self.say("Force Points"), self.say("credits"));
        let tallies = [
            ("Character Points", award.character_points, supplies.character_points),
            (&luck, award.force_points, supplies.force_points),
            ("Dark Side Points", award.dark_side_points, supplies.dark_side_points),
            (&money, award.credits, supplies.credits),
        ];
        let changed = tallies.iter().filter(|(_, change, _)| *change != 0);
        let words: Vec<String> = changed.map(|(what, change, now)| format!("{what} {change:+} (now {now})")).collect();
        if words.is_empty() { "no change".into() } else { list(words.iter().map(String::as_str), "and") }
    }
}

impl Narrator<'_> {
    pub(crate) fn roster_refusal(&self, refusal: &RosterRefusal) -> String {
        match refusal {
            RosterRefusal::NameTaken(taken) => {
                format!("there is already someone called {taken}; choose another name, or number them with --count")
            }
            RosterRefusal::TooFewCredits { who, has, needs } => {
                format!("{} needs {} and has {has}", self.name(*who), count(*needs, &self.rules.game.words.money))
            }
            RosterRefusal::HasOneAlready(who, item) => {
                format!("{} has a {item} already, which has to go first", self.name(*who))
            }
            RosterRefusal::BuiltIn => "that is built in, and cannot be handed over".into(),
            RosterRefusal::SceneHasMap(scene) => {
                format!("{scene} has a map already; clear it, or import into a new campaign")
            }
            RosterRefusal::AtMaximum(skill) => format!("{skill} cannot go any higher"),
            RosterRefusal::BelowZero(who) => format!("{} does not have that many to lose", self.name(*who)),
        }
    }
}
