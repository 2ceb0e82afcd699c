//! A phone outside the action: making a character, the recap, improving, and handing things over.

use maud::{Markup, html};
use wilddie_campaign::creation::{Applicant, Maker};
use wilddie_campaign::players::{Character, PlayerView};
use wilddie_campaign::view::{Lesson, Plight};
use wilddie_language::phrases::{capitalized, count};
use wilddie_language::roster::study_word;

use crate::pages::controls::select_as;
use crate::pages::evening::sentences;
use crate::pages::maker;
use crate::pages::panel::drawer;

pub(super) fn making(applicant: &Applicant, form: Option<&Maker>) -> Markup {
    html! {
        @match form {
            Some(form) => section #making {
                h1 { "Make your character" }
                @if let Some(remark) = &applicant.remark { p.why-not { "The GM says: " (remark) } }
                (maker::frame(form, None))
            },
            None => section #sent.card role="status" {
                h1 { (applicant.name().unwrap_or_default()) }
                p { "The GM has your character. This page turns into its sheet once it is approved." }
            },
        }
    }
}

pub(super) fn between_sessions(view: &PlayerView, own: &Character) -> Markup {
    let [known, new] = &view.lessons;
    let points = own.points.first().map_or(0, |(_, points)| *points);
    let option = |one: &'_ Lesson| format!("{}, for {}", one.label, one.cost);
    let improving = html! {
        p.hint { "You have " (count(points, "Character Point")) ". A tap buys one pip." }
        form.skills data-verb="improve" {
            @for one in known {
                button.barred[one.cost > points] name="choice" value=(study_word(&one.study)) {
                    span { (capitalized(&one.label)) } " " b { "for " (one.cost) }
                }
            }
        }
        form.row data-verb="improve" {
            (select_as("Something new", "choice", new.iter().map(|one| (study_word(&one.study), option(one)))))
            button { "Learn" }
        }
    };
    html! {
        @if let Some((number, recap)) = &view.recap {
            // It stands apart from the other drawers, of which one that is open would keep it shut.
            details #recap.drawer open { summary { "Session " (number) " in short" } (sentences(recap)) }
        }
        @if !known.is_empty() { (drawer("improve", "Improve your character", false, improving)) }
    }
}

/// `None` with nobody at hand.
pub(super) fn handing_over(view: &PlayerView, own: &Character) -> Option<Markup> {
    let at_hand = |friend: bool| {
        let able =
            view.figures.iter().filter(|one| one.plight != Plight::Dead && !one.is_building && !one.is_out_of_reach);
        able.filter(move |one| one.friend == friend && one.name != own.name)
            .map(|one| (one.name.as_str(), one.name.clone()))
    };
    let has_friend = at_hand(true).next().is_some();
    let (money, has) = own.points.last()?;
    (has_friend || (*has > 0 && at_hand(false).next().is_some())).then(|| {
        html! {
            @if has_friend && !own.movables.is_empty() {
                form.row data-verb="hand" {
                    (select_as("What", "item", own.movables.iter().map(|name| (name.as_str(), name.clone()))))
                    (select_as("To", "target", at_hand(true))) button { "Hand over" }
                }
            }
            @if *has > 0 {
                form.row data-verb="hand" {
                    label.field { span { (money) } input type="number" name="credits" min="1" max=(has) required; }
                    (select_as("To", "target", at_hand(true).chain(at_hand(false)))) button { "Pay" }
                }
            }
        }
    })
}
