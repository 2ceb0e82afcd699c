//! Odds as bars.

use maud::{Markup, html};
use wilddie_campaign::view::{Chances, FateView, OddsView, Status, TableView, Total};
use wilddie_language::phrases::{capitalized, percent, spoken};

use super::buttons::reason;
use super::charts::{bar, columns, grade};

const MOST_TARGETS: usize = 6;
const MOST_CELLS: usize = 40;

pub fn why_not(message: &str) -> Markup {
    html! { p.why-not { (reason(message)) } }
}

/// For a button: the chance of the roll, and for an attack that of putting the target out.
pub fn odds_in_short(odds: &OddsView) -> Markup {
    let about = if odds.exact { "" } else { "~" };
    let down = odds.targets.first().filter(|_| odds.attack).and_then(|target| match target.predicaments.first() {
        Some((what, &chance)) if target.keeps_its_status() => Some((chance, what.as_str())),
        _ if target.is_being => Some((1.0 - target.conscious, "down")),
        _ => target
            .status
            .get(<&str>::from(Status::Destroyed))
            .filter(|_| target.breached.is_none())
            .map(|&chance| (chance, "down")),
    });
    html! {
        @if let Some((_, Some(band))) = &odds.on_map { span.band { (band) } }
        @if let Some(chance) = odds.chance {
            span { b { (about) (percent(chance)) } @if odds.attack { " hit" } }
            @if let Some(inside) = odds.inside.as_ref().filter(|_| down.is_none()) {
                " " span.fells { "(" b { "~" (percent(inside.anyone_hurt)) } " hurt inside)" }
            }
            @if let Some((down, what)) = down { " " span.fells { b { (about) (percent(down.max(0.0))) } " " (what) } }
            @if odds.harm_on_a_miss().is_some() { " " span.fells { "(misses harm too)" } }
        }
    }
}

pub fn odds(odds: &OddsView, charts: bool) -> Markup {
    html! {
        .odds {
            @if let Some(text) = odds.uneventful() { p.chance { (text) } }
            @if let (Some(chance), Some(code)) = (odds.chance, &odds.code) {
                p.chance {
                    b { (percent(chance)) }
                    @if odds.attack { " to hit with " } @else { " to succeed with " }
                    (code)
                    @if odds.attack && odds.has_several_steps { small { ", on the first shot" } }
                }
                @if odds.targets.is_empty() { (bar(&[("success", chance), ("grade-0", 1.0 - chance)])) }
            }
            @if let Some(inside) = &odds.inside {
                p.chance.risk { b { "~" (percent(inside.anyone_hurt)) } " that someone inside is hurt" }
            }
            @if !odds.unfinished { (fates(&odds.targets, odds.targets.len() > 1 || odds.passes_time, odds)) }
            @if let Some(inside) = &odds.inside {
                .inside {
                    (fates(&inside.occupants, true, odds)) (sampled("Those inside are sampled", inside.margin_of_error))
                }
            }
            @for text in odds.by_the_map().as_deref().into_iter().chain(odds.harm_on_a_miss()) { p.hint { (text) } }
            @if charts { (totals(odds)) }
            @for change in &odds.what_if { p.what-if { (change.label()) ": " b { (change.summary()) } } }
            @if let Some(margin) = odds.margin_of_error { (sampled("Sampled", margin)) }
        }
    }
}

fn sampled(what: &str, margin_of_error: f64) -> Markup {
    html! { p.hint { (what) ", to within " (format!("{:.1}", margin_of_error * 100.0)) " points." } }
}

/// Of a crowd, only those in the greatest danger.
fn fates(everyone: &[FateView], are_named: bool, odds: &OddsView) -> Markup {
    let mut everyone: Vec<&FateView> = everyone.iter().collect();
    if everyone.len() > MOST_TARGETS {
        let danger = |one: &FateView| 1.0 - one.status.values().next().unwrap_or(&0.0) + 1.0 - one.conscious;
        everyone.sort_by(|one, other| danger(other).total_cmp(&danger(one)));
    }
    let (shown, left_out) = everyone.split_at(everyone.len().min(MOST_TARGETS));
    html! {
        @for one in shown { (odds_for(one, are_named, odds)) }
        @if !left_out.is_empty() { p.hint { "And " (left_out.len()) " more, who are in no greater danger." } }
    }
}

fn odds_for(target: &FateView, is_named: bool, odds: &OddsView) -> Markup {
    let in_words = |chances: &Chances| -> Chances {
        chances.iter().map(|(status, &chance)| (target.word(status, &odds.words), chance)).collect()
    };
    let named = is_named || target.bodies().count() > 1;
    html! {
        @if let Some(chance) = target.breached { p.chance { b { (percent(chance)) } " that the wall is breached" } }
        @if !target.predicaments.is_empty() {
            p.legend {
                @for (what, &chance) in &target.predicaments {
                    span { (capitalized(&spoken(what))) " " b { (percent(chance)) } } " "
                }
            }
        }
        @for (name, chances) in target.bodies().filter(|_| !target.keeps_its_status()) {
            @let stunned = if name == target.name { target.stunned } else { 0.0 };
            (fate(named.then_some(&name), &in_words(chances), stunned))
        }
        @if let Some(points) = target.points() { p.what-if { (capitalized(&points)) } }
    }
}

pub fn odds_table(table: &TableView, charts: bool) -> Markup {
    let band = |margin: i32| grade(table.edges.partition_point(|&edge| edge <= margin), table.results.len());
    let margins: Vec<_> =
        Total::likely(&table.margins).iter().map(|one| (one.total.to_string(), band(one.total), one.chance)).collect();
    html! {
        .odds {
            @for cell in table.cells.iter().take(if charts { MOST_CELLS } else { 1 }) {
                @let chances = table.results.iter().cloned().zip(cell.bands.iter().copied()).collect();
                (fate(Some(&format!("{} against {}", cell.damage, cell.resistance)), &chances, 0.0))
            }
            @if charts && table.cells.len() > MOST_CELLS {
                p.hint { "These are the first " (MOST_CELLS) "; the terminal prints them all." }
            }
            @if charts && !margins.is_empty() { (columns("Damage less resistance", &margins, None)) }
        }
    }
}

fn totals(odds: &OddsView) -> Markup {
    let class =
        |total| if odds.difficulty.is_none_or(|difficulty| total >= difficulty) { "success" } else { "grade-0" };
    let totals: Vec<_> =
        Total::likely(&odds.totals).iter().map(|one| (one.total.to_string(), class(one.total), one.chance)).collect();
    html! {
        @if let (Some(code), Some(mean)) = (&odds.code, odds.mean) {
            (columns(&format!("{code} averages {mean:.1}"), &totals, None))
        }
    }
}

pub(super) fn fate(name: Option<&str>, chances: &Chances, stunned: f64) -> Markup {
    let graded =
        chances.iter().enumerate().map(|(rung, (status, &chance))| (grade(rung, chances.len()), status, chance));
    let shares: Vec<_> = graded.filter(|(.., chance)| *chance > 0.0).collect();
    let bar = bar(&shares.iter().map(|&(grade, _, chance)| (grade, chance)).collect::<Vec<_>>());
    let legend = html! {
        p.legend {
            @if let Some(name) = name { b { (capitalized(name)) } " " }
            @for (grade, status, chance) in &shares {
                span { i.(grade) {} (spoken(status)) " " b { (percent(*chance)) } } " "
            }
            @if stunned > 0.0 { span { "(stunned " b { (percent(stunned)) } ")" } }
        }
    };
    // In a list, a bar is read as belonging to the name above it.
    html! { .fate { @if name.is_some() { (legend) (bar) } @else { (bar) (legend) } } }
}
