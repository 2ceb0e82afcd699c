use wilddie_dice::Pool;
use wilddie_rules::checks::{Aim, CannotRoll, CheckEvent, CheckRefusal, Effect};
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::{Luck, Ruleset};
use wilddie_rules::sheet::broad_skill;

use crate::narrator::{Hearing, Narrator};
use crate::phrases::{count, list, span, spoken};
use crate::report::Line;
use crate::report::Tone::{Good, Hurt, Plain, Quiet};
use crate::value::did_you_mean;

/// Such as `-1D on blaster`.
pub fn effect_on(modifier: Pool, on: &Aim) -> String {
    on.word().map_or_else(|| modifier.signed(), |rolls| format!("{} on {rolls}", modifier.signed()))
}

impl Narrator<'_> {
    pub(crate) fn check_event(&self, who: Id, event: &CheckEvent) -> Line {
        let (name, point) = (self.name(who), &self.rules.game.words.point);
        let (tone, text) = match event {
            CheckEvent::Checks(skill) => return Line::Heading(format!("{name} rolls {skill}")),
            CheckEvent::LeadsWork { workers } => {
                return Line::Heading(format!("{name} leads {workers} in a combined action"));
            }
            CheckEvent::ForcePointUnused => (Hurt, format!("{name}'s {point} goes unused.")),
            CheckEvent::EffectReplaced(Effect { label, modifier, on, .. }) => {
                (Plain, format!("It takes the place of the earlier {label}, {}.", effect_on(*modifier, on)))
            }
            CheckEvent::EffectStarts(Effect { label, modifier, on, until }) => {
                let lasting = until.map(|until| format!(" for {}", span(until.since(self.after.world.now))));
                (Plain, format!("{name}: {label}, {}{}.", effect_on(*modifier, on), lasting.unwrap_or_default()))
            }
            CheckEvent::EffectEnds(label) => (Plain, format!("{name}: {label} ends.")),

            CheckEvent::SpendsForcePoint { left, for_the_round } => {
                let span = if *for_the_round { "this round" } else { "for one action" };
                (Good, format!("{name} spends a {point} ({left} left): own dice are doubled {span}."))
            }
            CheckEvent::SpendsLuck { spent, left, bonus } => {
                let gain = match self.rules.options.luck {
                    Luck::Hero if bonus.is_zero() => String::new(),
                    Luck::Hero => format!(": {} on this roll", bonus.signed()),
                    Luck::Force | Luck::Fate => ": own dice are doubled on this roll".to_owned(),
                };
                (Good, format!("{name} spends {} ({left} left){gain}.", count(*spent, point)))
            }
            CheckEvent::SpendsCharacterPoints { spent, left } => {
                (Quiet, format!("{name} spends {} ({left} left).", count(*spent, "Character Point")))
            }
            CheckEvent::Contends { opponent, wins: true } => {
                (Good, format!("{name} wins against {}.", self.name(*opponent)))
            }
            CheckEvent::Contends { opponent, .. } => (Plain, format!("{name} loses to {}.", self.name(*opponent))),

            CheckEvent::Vies { beaten_by } if beaten_by.is_empty() => (Good, format!("{name} wins against them all.")),
            CheckEvent::Vies { beaten_by } => {
                (Hurt, format!("{name} loses to {}.", list(beaten_by.iter().map(|&who| self.name(who)), "and")))
            }
            CheckEvent::Reaches(Some(level)) => {
                (Plain, format!("That is enough for a task that is {}.", spoken(level)))
            }
            CheckEvent::Reaches(None) => (Plain, "That is not enough for even a very easy task.".into()),
            CheckEvent::CombinedBonus(bonus) if bonus.is_zero() => {
                (Plain, "The effort is ragged, and gains nothing.".into())
            }
            CheckEvent::CombinedBonus(bonus) => (Good, format!("The best among them gains {}.", bonus.signed())),
        };
        Line::Says(tone, text)
    }

    pub(crate) fn check_hearing(&self, event: &CheckEvent) -> Hearing {
        use CheckEvent::*;
        match event {
            LeadsWork { .. } | CombinedBonus(_) => Hearing::Nobody,
            // An enemy's roll against a hero may be a secret, such as a lie or a sneak.
            Contends { .. } | Reaches(_) => Hearing::Friends,
            // A word for a win, and silence for a loss to someone unseen, would give that one away.
            Vies { .. } => Hearing::Nobody,
            EffectStarts(..)
            | EffectReplaced(..)
            | EffectEnds(..)
            | Checks(..)
            | SpendsForcePoint { .. }
            | SpendsLuck { .. }
            | SpendsCharacterPoints { .. }
            | ForcePointUnused => Hearing::Friends,
        }
    }
}

impl Narrator<'_> {
    pub(crate) fn check_refusal(&self, refusal: &CheckRefusal) -> String {
        match refusal {
            CheckRefusal::UnknownSkill(who, skill) => {
                let own = self.find(*who).into_iter().flat_map(|who| who.sheet.ratings().skills.keys());
                match did_you_mean(skill, own.chain(self.rules.skills.names()).map(|name| &**name)) {
                    hint if hint.is_empty() => {
                        format!("{} has no skill \"{skill}\"; add it with `set`, or roll an attribute", self.name(*who))
                    }
                    hint => format!("{} has no skill \"{skill}\"{hint}", self.name(*who)),
                }
            }
            CheckRefusal::Untrained(who, skill)
                if let skills = &self.rules.skills
                    && let attribute = skills.attribute_of(broad_skill(skill)).unwrap_or(skill)
                    && skills.is_extranormal(attribute) =>
            {
                format!("{} cannot try {skill} with no dice in {attribute}; `set` adds them", self.name(*who))
            }
            CheckRefusal::Untrained(who, skill) => {
                format!("{} has not learnt {skill}, which cannot be tried untrained; `set` adds it", self.name(*who))
            }
            CheckRefusal::NoHeroPoints => self
                .say("this game has no Hero Points to spend that way; a Force Point goes on a roll with --force-point"),
            CheckRefusal::NoSuchEffect(who, label) => format!("{} has no effect called {label}", self.name(*who)),
        }
    }
}

/// It follows a name.
pub(crate) fn cannot_roll(why: &CannotRoll, rules: &Ruleset) -> String {
    let point = &rules.game.words.point;
    match why {
        CannotRoll::NoSkills => "is too groggy to use skills".into(),
        CannotRoll::NoDice { skill, pool } => format!("has no dice left for {skill} ({pool})"),
        CannotRoll::NoForcePoints => format!("has no {point}s"),
        CannotRoll::TooFewHeroPoints(has) => format!("has only {}", count(*has, point)),
        CannotRoll::HeroPointLimit(most) => format!("can put at most {} on one roll", count(*most, point)),
        CannotRoll::OnceAFight => "has made light of a wound once in this fight already".into(),
        CannotRoll::ForcePointSpent => format!("has already spent a {point} this round"),
        CannotRoll::PointsDoNotMix => {
            let span = if rules.options.luck == Luck::Force { "in one round" } else { "on one roll" };
            format!("cannot spend a {point} and Character Points {span}")
        }
        CannotRoll::PointLimit { roll, limit: 0 } => {
            format!("cannot put Character Points on that {roll} roll in this game")
        }
        CannotRoll::TooFewPoints { has, needs } => format!("needs {} and has {has}", count(*needs, "Character Point")),
        CannotRoll::PointLimit { roll, limit } => {
            format!("can put at most {} on that {roll} roll", count(*limit, "Character Point"))
        }
    }
}
