//! What the table says about dice: typed rolls, answers in advance, and references to a roll that was made.

use strum::VariantNames;
use wilddie_rules::chance::{Answer, Topic};
use wilddie_rules::participant::Id;
use wilddie_rules::play::{GivenAnswer, Rolled, TypedRoll};
use wilddie_rules::roll::RollName;
use wilddie_rules::scene::Scene;

use crate::value::{did_you_mean, parse, word};
use crate::{Code, Error, names, value};

/// Splits `Rhea.resistance`. A name may hold dots of its own.
fn concerning<'a>(scene: &Scene, text: &'a str) -> Result<(Option<Id>, &'a str), Error> {
    match text.rsplit_once('.') {
        Some((who, rest)) => Ok((Some(names::one(scene, who)?), rest)),
        None => Ok((None, text)),
    }
}

fn roll_name(text: &str) -> Result<RollName, Error> {
    value::kebab(text).parse().map_err(|_| {
        let hint = match did_you_mean(text, RollName::VARIANTS.iter().copied()) {
            hint if hint.is_empty() => format!("; the rolls are {}", RollName::VARIANTS.join(", ")),
            hint => hint,
        };
        Error::new(Code::UnknownRoll, format!("no roll is called \"{text}\"{hint}"))
    })
}

pub fn typed_roll(scene: &Scene, text: &str) -> Result<TypedRoll, Error> {
    let (key, value) = value::last_pair(text)?;
    let (who, name) = concerning(scene, key)?;
    Ok(TypedRoll { who, name: roll_name(name)?, value: parse(value)? })
}

pub fn choice(scene: &Scene, text: &str) -> Result<GivenAnswer, Error> {
    let (key, value) = value::last_pair(text)?;
    let (who, topic) = concerning(scene, key)?;
    let topic = word(topic)?;
    Ok(GivenAnswer { who, topic, answer: answer(topic, value)? })
}

/// By the word, or by its start.
pub fn answer(topic: Topic, text: &str) -> Result<Answer, Error> {
    let typed = match value::kebab(text).as_str() {
        "dodge" if topic == Topic::React => return Ok(Answer::Dodge),
        "full-dodge" if topic == Topic::React => return Ok(Answer::FullDodge),
        "parry" if topic == Topic::React => "yes".to_owned(),
        "full-parry" => "full".to_owned(),
        other => other.to_owned(),
    };
    let fitting = topic.answers().iter().find(|answer| answer.to_string().starts_with(&typed));
    fitting.copied().ok_or_else(|| value::not_one_of(text, topic.answers().iter().map(Into::into)))
}

/// `attack`, `Rhea.resistance` or `Rhea.resistance#2`.
pub struct RollReference {
    pub who: Option<Id>,
    pub name: RollName,
    nth: usize,
}

impl RollReference {
    pub fn read(scene: &Scene, text: &str) -> Result<RollReference, Error> {
        let (who, rest) = concerning(scene, text)?;
        let (name, nth) = rest.split_once('#').unwrap_or((rest, "1"));
        Ok(RollReference { who, name: roll_name(name)?, nth: value::number(nth)? as usize })
    }

    pub fn find<'a>(&self, rolls: impl IntoIterator<Item = &'a Rolled>) -> Option<&'a Rolled> {
        let fits =
            |rolled: &&Rolled| rolled.roll.name == self.name && self.who.is_none_or(|who| rolled.roll.who == Some(who));
        rolls.into_iter().filter(fits).nth(self.nth.checked_sub(1)?)
    }
}
