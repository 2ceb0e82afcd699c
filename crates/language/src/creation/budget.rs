//! What is left to spend on a character, and what is wrong with it.

use wilddie_dice::Rating;
use wilddie_rules::creation::{Allowance, Breach, Budget};
use wilddie_rules::ruleset::Ruleset;

use crate::phrases::count;

/// So many pips, either way, as a code.
pub fn dice(pips: i64) -> String {
    match Rating::from_pips(pips.unsigned_abs().try_into().unwrap_or(i32::MAX)) {
        rating if rating.dice() == 0 && pips != 0 => count(pips.abs(), "pip"),
        rating => rating.to_string(),
    }
}

/// As a clause.
pub fn breach(breach: &Breach, rules: &Ruleset) -> String {
    let words = &rules.game.words;
    match breach {
        Breach::Overspent(Allowance::AttributeDice, tally) => format!("the attributes are {} over", dice(tally.left())),
        Breach::Overspent(Allowance::SkillDice, tally) => format!("the skills are {} over", dice(tally.left())),
        Breach::Overspent(Allowance::Powers, tally) => format!("there is room for {}", count(tally.most, &words.power)),
        Breach::Overspent(_, tally) => format!("the gear costs {} too much", count(-tally.left(), &words.money)),
        Breach::OutOfRange(attribute, range) => format!("{attribute} goes from {} to {}", range.start(), range.end()),
        Breach::SkillTooHigh(skill, most) => format!("{skill} can have at most {most} added"),
        Breach::Needs(what, skill, Rating::PIP) => format!("{what} needs some dice in {skill}"),
        Breach::Needs(what, skill, rating) if **what == *skill.as_str() => {
            format!("{what} starts with a whole {rating}")
        }
        Breach::Needs(what, skill, rating) => format!("{what} needs {rating} in {skill}"),
        Breach::NotSensitive(skill) => format!("{skill} is only for the Force-sensitive"),
        Breach::CannotBeSensitive => "this character cannot be Force-sensitive".to_owned(),
        Breach::NotForSale(item) => format!("the {item} is not for sale"),
    }
}

/// Dice that are not spent are lost, so each is worth a word.
pub fn left_over(budget: &Budget) -> Vec<String> {
    let tallies = [("attributes", budget.attributes), ("skills", budget.skills)];
    let left = tallies.into_iter().filter(|(_, tally)| tally.left() > 0);
    left.map(|(what, tally)| format!("{} for {what} is not spent", dice(tally.left()))).collect()
}
