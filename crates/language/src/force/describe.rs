//! A power's figures in a line.

use wilddie_rules::force::{Allegiance, Opposed, Power, PowerRoll};
use wilddie_rules::ruleset::ForceRules;

use crate::checks::effect_on;
use crate::phrases::{count, span, spoken};

/// `control easy to difficult`, `sense opposed`.
fn roll(PowerRoll { skill, needs, .. }: PowerRoll) -> String {
    let mut levels: Vec<_> = needs.situations.iter().map(|one| one.difficulty).collect();
    levels.sort();
    let fixed = levels.first().zip(levels.last()).map(|(least, most)| match least == most {
        true => spoken(least),
        false => format!("{} to {}", spoken(least), spoken(most)),
    });
    match (fixed, needs.opposed) {
        (Some(fixed), None) => format!("{skill} {fixed}"),
        (Some(fixed), Some(Opposed::Adds)) => format!("{skill} {fixed} plus the target's roll"),
        (Some(fixed), Some(Opposed::Replaces)) => format!("{skill} {fixed} or opposed"),
        (None, _) => format!("{skill} opposed"),
    }
}

/// Its rolls, its time and its price. Where it has no summary to say what it does, that too.
pub fn figures(power: &Power, force: &ForceRules) -> String {
    let rounds = |rounds: u64| count(rounds as i64, "round");
    let mut facts: Vec<String> = power.rolls(force).map(roll).collect();
    facts.extend(power.takes.map(span).or(power.takes_rounds.map(rounds)).map(|time| format!("takes {time}")));
    facts.extend(power.kept_up.then(|| "kept up".to_owned()));
    facts.extend(power.dark.then(|| format!("costs {}", count(power.dark_points.unwrap_or(1), "Dark Side Point"))));
    facts.extend(power.only_for.map(|side| {
        if side == Allegiance::Dark { "only for those who have turned" } else { "not for those who have turned" }
            .to_owned()
    }));
    if power.summary.is_none() {
        facts.extend((!power.modifier.is_zero()).then(|| effect_on(power.modifier, &power.on)));
        facts.extend(power.ignores.map(|what| format!("ignores {what}")));
        facts.extend(power.damage.map(|how| match power.dice.is_zero() {
            true => format!("damage by {}", spoken(how)),
            false => format!("{} of {how} damage", power.dice),
        }));
        facts.extend(power.heals.map(|how| format!("heals: {}", spoken(how))));
        facts.extend(power.absorbs.then(|| "absorbs energy".to_owned()));
        facts.extend(power.moves.then(|| "moves a thing".to_owned()));
        facts.extend(power.seconds.map(span).or(power.rounds.map(rounds)).map(|time| format!("lasts {time}")));
    }
    facts.join(", ")
}
