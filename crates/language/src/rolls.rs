//! Rolls, and the questions about them.

use wilddie_dice::{Pool, WildMode};
use wilddie_rules::chance::{Answer, Topic};
use wilddie_rules::entity::Entity;
use wilddie_rules::event::{Event, Fact};
use wilddie_rules::play::{Ask, Rolled, TypedRoll};
use wilddie_rules::roll::{Parts, Reason, Roll, RollName};
use wilddie_rules::rounds::Timer;
use wilddie_rules::ruleset::GameWords;
use wilddie_rules::starships::{LocationSize, ShipEvent};

use crate::games::called;
use crate::narrator::Narrator;
use crate::phrases::{count, span, spoken};
use crate::report::{Prompt, RollLine};

/// What a timer may do to someone, after "may".
fn peril(timer: Option<&Timer>) -> &'static str {
    match timer {
        Some(Timer::RestEnds | Timer::PowerEnds(_)) => "get worse from a bad healing roll",
        Some(Timer::TreatmentEnds(_)) => "get worse from a treatment",
        Some(Timer::Doom) => "be lost with their vehicle",
        Some(Timer::Detonates) => "be caught by a charge",
        Some(Timer::CollapseCheck) => "be caught in a collapse",
        Some(Timer::Jump) => "be hurt by a bad jump",
        _ => "come to harm",
    }
}

fn reason(reason: &Reason, words: &GameWords) -> String {
    match reason {
        Reason::Given => String::new(),
        Reason::Skill(skill) => skill.to_string(),
        Reason::Named(name) => name.to_string(),
        Reason::StrengthDamage => "Strength Damage".into(),
        Reason::HalfStamina => "half stamina".into(),
        Reason::Armor => "armor".into(),
        Reason::NaturalArmor => "natural armor".into(),
        Reason::NaturalResistance => "natural resistance".into(),
        Reason::Trouble(trouble) => trouble.to_string(),
        Reason::Speed(speed) => format!("{speed} speed"),
        Reason::Angle(angle) => angle.to_string(),
        Reason::Severity => "severity".into(),
        Reason::Give => "soft obstacle".into(),
        Reason::Hull => "body".into(),
        Reason::Shields => "shields".into(),
        Reason::Maneuverability => "maneuverability".into(),
        Reason::FireControl => "fire control".into(),
        Reason::Controls => "damaged controls".into(),
        Reason::Structure => "Structure".into(),
        Reason::Debris => "debris".into(),
        Reason::Fallen => "fallen".into(),
        Reason::NextDoor => "next door".into(),
        Reason::AtImpact => "at the impact".into(),
        Reason::OverPenetration => "over-penetration".into(),
        Reason::Sheltered => "cover".into(),
        Reason::OnOneself => "on oneself".into(),
        Reason::Pace(pace) => spoken(pace),
        Reason::Rest(manner) => format!("{manner} rest"),
        Reason::Organic => "organic".into(),
        Reason::Status(status) => called(words, status),
        Reason::Stuns(stuns) => count(*stuns as i64, "stun"),
        Reason::Ionizations(ionizations) => count(*ionizations as i64, "ionization"),
        Reason::Actions(actions) => count(*actions, "action"),
        Reason::ForcePoint => words.point.to_string(),
        Reason::Scale => "scale".into(),
        Reason::Cover(cover) => format!("{cover} cover"),
        Reason::Smoke(smoke) => format!("{} smoke", spoken(smoke)),
        Reason::Light(light) => format!("light: {light}"),
        Reason::CalledShot(size) => format!("{size} mark"),
        Reason::Armed => "against bare hands".into(),
        Reason::CombinedFire => "combined fire".into(),
        Reason::CombinedAction => "combined action".into(),
        Reason::Jammed => "jammed".into(),
        Reason::IonizedSystems => "ionized systems".into(),
        Reason::WeaponMaximum => "weapon's maximum".into(),
        Reason::ParticleShields => "no particle shields".into(),
        Reason::ExtraPower => "extra power".into(),
        Reason::OneBarrel => "one barrel".into(),
        Reason::Location(LocationSize::Subsection) => "subsection".into(),
        Reason::Location(size) => format!("{size} location"),
        Reason::Sensors(mode) => format!("{mode} mode"),
        Reason::CapitalTarget => "capital ship".into(),
        Reason::DarkSide => "dark side".into(),
        Reason::Targets(targets) => count(*targets as i64, "target"),
        Reason::Aimed => "aimed".into(),
        Reason::BodyPart(part) => part.to_string(),
        Reason::Prone => "prone".into(),
        Reason::DamagedWeapon => "damaged weapon".into(),
        Reason::Bonus => "modifier".into(),
    }
}

/// A modifier with its reason: `wounded -1D`.
pub fn part((why, pool): &(Reason, Pool), words: &GameWords) -> String {
    format!("{} {}", reason(why, words), pool.signed())
}

fn parts(parts: &Parts, points: u8, game: &GameWords) -> Vec<String> {
    let mut parts = parts.iter();
    let base = parts.next().map(|(why, pool)| (reason(why, game), pool));
    let mut words: Vec<String> = parts.map(|one| part(one, game)).collect();
    words.extend((points > 0).then(|| format!("{} +{points}D", count(points, "Character Point"))));
    match base {
        Some((why, pool)) if !why.is_empty() => words.insert(0, format!("{why} {pool}")),
        Some((_, pool)) if !words.is_empty() && !pool.is_zero() => words.insert(0, pool.to_string()),
        _ => {}
    }
    words
}

impl Narrator<'_> {
    /// `nth` counts the command's rolls of this name that concern the same participant.
    pub(crate) fn roll(&self, rolled: &Rolled, nth: usize, events: &[Event]) -> RollLine {
        let Rolled { roll, hand, throw, .. } = rolled;
        let who = roll.who.map(|who| self.name(who));
        let prefix = who.map(|who| format!("{who}.")).unwrap_or_default();
        let suffix = if nth > 1 { format!("#{nth}") } else { String::new() };
        let spender = roll.roller.and_then(|roller| self.entity(roller));
        let spender =
            spender.filter(|entity| entity.can_add_point(roll) && !self.before.had_force_point(entity.id, events));
        RollLine {
            name: roll.name.to_string(),
            who: who.map(str::to_owned),
            roller: roll.roller.map(|roller| self.name(roller).to_owned()),
            points_open: spender.map_or(0, |entity| {
                entity.supplies.character_points.min((roll.point_limit - roll.points_spent()).into())
            }),
            reference: format!("{prefix}{}{suffix}", roll.name),
            code: (hand.code() + Pool::dice(roll.bought_later.into())).to_string(),
            parts: if roll.name == RollName::Extra {
                Vec::new()
            } else {
                parts(&roll.parts, roll.points_spent(), &self.rules.game.words)
            },
            wild: throw.wild.clone(),
            plain: throw.plain.clone(),
            bought: throw.bought.clone(),
            pips: hand.pool.pips,
            extra: rolled.extra.clone(),
            typed: rolled.typed,
            total: rolled.total,
            difficulty: rolled.difficulty,
            wild_one: rolled.wild_one,
            dropped: rolled.other_total.is_some() && hand.wild == WildMode::Drop,
            dropped_die: throw.dropped(hand.wild),
            other_total: rolled.other_total,
        }
    }

    pub fn unneeded(&self, typed: &TypedRoll) -> String {
        let who = typed.who.map(|who| format!("{}.", self.name(who))).unwrap_or_default();
        format!("the typed roll {who}{}={} was not needed", typed.name, typed.value)
    }

    pub fn prompt(&self, ask: &Ask, so_far: &[Event]) -> Prompt {
        let who = ask.who().map(|who| self.name(who).to_owned());
        let name = who.as_deref().unwrap_or_default();
        let (topic, text) = match ask {
            Ask::Roll { roll, difficulty, .. } => return self.roll_prompt(roll, *difficulty),
            Ask::WildOne { key, kept, dropped } => {
                let whose = key.who.map(|who| format!(" ({})", self.name(who))).unwrap_or_default();
                (
                    Topic::WildOne,
                    format!("A wild 1 on {}{whose}: a complication at {kept}, or drop to {dropped}?", key.name),
                )
            }
            Ask::Choice { question, .. } => match question.topic {
                Topic::React
                    if self
                        .after
                        .get(question.who)
                        .is_some_and(|one| Entity::new(self.after, self.rules, one).is_at_station()) =>
                {
                    (question.topic, format!("Does {name} dodge with the ship? It costs an action"))
                }
                Topic::React => (question.topic, format!("Does {name} dodge or parry? It costs an action")),
                Topic::Shields => {
                    let side = so_far.iter().rev().find_map(|event| {
                        if let Event::About(_, Fact::Ship(ShipEvent::UnderFire(arc))) = event {
                            Some(*arc)
                        } else {
                            None
                        }
                    });
                    let side = side.map_or("the side under fire".to_owned(), |arc| format!("the {arc}"));
                    (question.topic, format!("Does {name} raise the shields to {side}? It costs an action"))
                }
                Topic::GoOn => {
                    let dying = self.find(question.who).is_some_and(|who| who.condition.living.dying.is_some());
                    let ahead = so_far.iter().rev().find_map(|event| match event {
                        Event::PerilAhead(due, timer) => Some((due.since(self.before.world.now), timer)),
                        _ => None,
                    });
                    let peril = if dying { "die" } else { peril(ahead.map(|(_, timer)| timer)) };
                    let when = ahead.map(|(seconds, _)| format!("After {}, ", span(seconds))).unwrap_or_default();
                    (question.topic, format!("{when}{name} may {peril} if the clock runs on. Go on?"))
                }
                Topic::CharacterPoint => {
                    let margin = so_far
                        .iter()
                        .rev()
                        .find_map(|event| if let Event::Margin(by) = event { Some(*by) } else { None });
                    let left = self.find(question.who).map_or(0, |who| who.supplies.character_points);
                    let by = margin.map(|by| format!(" (by {by})")).unwrap_or_default();
                    (
                        question.topic,
                        format!("{name} is going down{by}. Spend a Character Point on resistance? {left} left"),
                    )
                }
                _ => (question.topic, format!("Does {name} try to stay awake?")),
            },
        };
        let asked = ask.who().and_then(|who| self.entity(who));
        let open: Vec<Answer> =
            asked.map_or_else(|| topic.answers().to_vec(), |asked| topic.answers_for(asked).collect());
        let answers = open.iter().map(ToString::to_string).collect();
        Prompt { name: topic.to_string(), who, text, code: None, answers }
    }

    fn roll_prompt(&self, roll: &Roll, difficulty: Option<i32>) -> Prompt {
        let (who, code) = (roll.roller.map(|who| self.name(who)), roll.hand().code());
        let deed = match roll.name {
            RollName::Resistance if roll.roller.is_some() && roll.roller != roll.who => "rolls the hull".to_owned(),
            RollName::Resistance | RollName::InnerResistance => "resists".to_owned(),
            RollName::Attack => "attacks".to_owned(),
            RollName::Dodge => "dodges".to_owned(),
            RollName::Parry => "parries".to_owned(),
            RollName::Death => "holds on to life".to_owned(),
            RollName::Extra if roll.parts.sum().is_zero() => "rolls for Character Points".to_owned(),
            RollName::Extra => "rolls the dice that the correction adds".to_owned(),
            // One blast asks for a roll for each who is caught in it.
            RollName::Damage if let Some(victim) = roll.who.filter(|_| roll.who != roll.roller) => {
                format!("rolls damage to {}", self.name(victim))
            }
            RollName::Move => "rolls to move".to_owned(),
            RollName::Check => "rolls".to_owned(),
            RollName::Opposed => "rolls to oppose".to_owned(),
            name => format!("rolls {}", spoken(name)),
        };
        let makings =
            Some(parts(&roll.parts, roll.bought, &self.rules.game.words)).filter(|_| roll.name != RollName::Extra);
        let makings = makings.map(|parts| format!(" ({})", parts.join(", "))).unwrap_or_default();
        let against = difficulty.map(|difficulty| format!(" against {difficulty}")).unwrap_or_default();
        Prompt {
            name: roll.name.to_string(),
            who: who.map(str::to_owned),
            text: format!("{} {deed}, {code}{makings}{against}", who.unwrap_or("The GM")),
            code: Some(code.to_string()),
            answers: Vec::new(),
        }
    }
}
