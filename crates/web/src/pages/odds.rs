//! Odds as bars.

use maud::{Markup, html};
use wilddie_campaign::view::{Chances, OddsView};
use wilddie_campaign::wording::{capitalized, percent, spoken};

const MOST_TARGETS: usize = 6;

pub fn why_not(message: &str) -> Markup {
    html! { p.why-not { (capitalized(message)) } }
}

pub fn odds(odds: &OddsView) -> Markup {
    html! {
        .odds {
            @if let (Some(chance), Some(code)) = (odds.chance, &odds.code) {
                p.chance { b { (percent(chance)) } @if odds.attack { " to hit with " } @else { " to succeed with " } (code) }
                @if odds.targets.is_empty() { (bar(&[("success", chance), ("grade-0", 1.0 - chance)])) }
            }
            @for target in odds.targets.iter().take(if odds.unfinished { 0 } else { MOST_TARGETS }) {
                @if let Some(chance) = target.breached { p.chance { b { (percent(chance)) } " that the wall is breached" } }
                @let named = odds.targets.len() > 1 || target.bodies().count() > 1;
                @for (name, chances) in target.bodies() { (fate(named.then_some(&name), chances, if name == target.name { target.stunned } else { 0.0 })) }
            }
            @if let Some(margin) = odds.margin_of_error { p.hint { "Sampled, to within " (format!("{:.1}", margin * 100.0)) " points." } }
        }
    }
}

/// Colours run from the first status to the last, however long the ladder is.
fn fate(name: Option<&str>, chances: &Chances, stunned: f64) -> Markup {
    const GRADES: [&str; 6] = ["grade-0", "grade-1", "grade-2", "grade-3", "grade-4", "grade-5"];
    let last = chances.len().saturating_sub(1).max(1);
    let graded = chances
        .iter()
        .enumerate()
        .map(|(rung, (status, &chance))| (GRADES[(rung * 5).div_ceil(last).min(5)], status, chance));
    let shares: Vec<_> = graded.filter(|(.., chance)| *chance > 0.0).collect();
    html! {
        .fate {
            (bar(&shares.iter().map(|&(grade, _, chance)| (grade, chance)).collect::<Vec<_>>()))
            p.legend {
                @if let Some(name) = name { b { (capitalized(name)) } " " }
                @for (grade, status, chance) in &shares { span { i.(grade) {} (spoken(status)) " " b { (percent(*chance)) } } " " }
                @if stunned > 0.0 { span { "(stunned " b { (percent(stunned)) } ")" } }
            }
        }
    }
}

/// Drawn with attributes, because the content security policy allows no inline style.
pub(super) fn bar(shares: &[(&str, f64)]) -> Markup {
    let starts = shares.iter().scan(0.0, |end, (_, share)| Some(std::mem::replace(end, *end + share)));
    html! {
        svg.bar viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true" {
            @for ((class, share), start) in shares.iter().zip(starts) { rect class=(class) x=(format!("{start:.4}")) width=(format!("{share:.4}")) height="1" {} }
        }
    }
}
