//! What a command did, for the GM's log and the phones alike. The outcome leads, and the dice follow.

use maud::{Markup, html};
use wilddie_language::phrases::{count, spoken};
use wilddie_language::report::{Line, RollLine, Tone};
use wilddie_rules::roll::RollName;

/// With more parts than this, such as the shots of a volley, the dice are folded away.
const MOST_PARTS_IN_FULL: usize = 2;

/// What the reader can do about a roll. It goes under the dice.
pub(super) type SecondThoughts<'a> = &'a dyn Fn(&RollLine) -> Markup;

/// A `summary` stands in place of the lines, which are then in the fold with their dice.
pub(super) fn report(lines: &[Line], summary: &[(Tone, String)], thoughts: SecondThoughts) -> Markup {
    let parts: Vec<&[Line]> = lines.chunk_by(|_, next| !matches!(next, Line::Heading(_))).collect();
    let is_roll = |line: &&Line| matches!(line, Line::Roll(_));
    let with_dice = parts.iter().filter(|part| part.iter().any(|line| is_roll(&line))).count();
    let in_full = html! { @for part in &parts { (outcome(part)) (workings(part, thoughts)) } };
    if summary.is_empty() && with_dice <= MOST_PARTS_IN_FULL {
        return in_full;
    }
    html! {
        @if summary.is_empty() {
            @for part in &parts { .brief { (outcome(part)) } }
        } @else {
            @if let Some(Line::Heading(text)) = lines.first() { h3 { (text) } }
            @for (tone, text) in summary { (says(*tone, text)) }
        }
        details.more.rolls { summary { (count(lines.iter().filter(is_roll).count() as i64, "roll")) } (in_full) }
    }
}

fn says(tone: Tone, text: &str) -> Markup {
    html! { p.says.(<&str>::from(tone)) { (text) } }
}

/// Quiet lines go after the dice, unless they are all that there is to say.
fn has_asides(part: &[Line]) -> bool {
    let is_loud = |line: &Line| !matches!(line, Line::Roll(_) | Line::Says(Tone::Quiet, _));
    part.iter().any(|line| matches!(line, Line::Roll(_))) && part.iter().any(is_loud)
}

fn outcome(part: &[Line]) -> Markup {
    let follows = has_asides(part);
    html! {
        @for line in part {
            @match line {
                Line::Heading(text) => h3 { (text) },
                Line::Says(Tone::Quiet, _) if follows => {},
                Line::Says(tone, text) => { " " (says(*tone, text)) },
                Line::Roll(_) => {},
            }
        }
    }
}

fn workings(part: &[Line], thoughts: SecondThoughts) -> Markup {
    let opposed = RollName::Opposed.to_string();
    let is_contest = part.iter().any(|line| matches!(line, Line::Roll(roll) if roll.name == opposed));
    let follows = has_asides(part);
    html! {
        @for line in part {
            @match line {
                Line::Roll(rolled) => (roll(rolled, is_contest, thoughts(rolled))),
                Line::Says(Tone::Quiet, text) if follows => (says(Tone::Quiet, text)),
                Line::Heading(_) | Line::Says(..) => {},
            }
        }
    }
}

fn die(face: u8, kind: &str, dropped: bool) -> Markup {
    html! { i.die.(kind).dropped[dropped] data-face=(face) {} }
}

fn roll(roll: &RollLine, is_contest: bool, thoughts: Markup) -> Markup {
    html! {
        .roll {
            span.name { (spoken(&roll.name)) " " span.code { (roll.shown_code()) } }
            span.dice role="img" aria-label=(roll.sum()) {
                @for &face in &roll.wild { (die(face, "wild", roll.dropped)) }
                @for (place, &face) in roll.plain.iter().enumerate() {
                    (die(face, "plain", roll.dropped_die == Some(place)))
                }
                @for &face in &roll.bought { (die(face, "bought", false)) }
                @if roll.has_faces() && roll.pips != 0 { span { (format!("{:+}", roll.pips)) } }
                @if roll.typed && !roll.has_faces() { span.hint { "real dice" } }
                @for extra in &roll.extra { span.extra { "+" (extra) } }
            }
            b.total { (roll.total) }
            .under {
                @if let Some(who) = roll.who.as_ref().filter(|_| is_contest || roll.label() != roll.name) {
                    span.parts.whose { (who) }
                }
                @if roll.parts.len() > 1 { span.parts { (roll.parts.join(", ")) } }
                span.verdict.good[roll.succeeded() == Some(true)].hurt[roll.wild_one] { (roll.verdict()) }
                @if !thoughts.0.is_empty() { .thoughts { (thoughts) } }
            }
        }
    }
}
