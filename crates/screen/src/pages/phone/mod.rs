//! A player's page, and the table view. Each control is a form whose fields are a `Deed`.
//!
//! What has happened takes a fixed share of the screen, so that the choices under it never move.

mod choices;
mod downtime;
mod map;
mod news;
mod powers;
mod ship;

use maud::{Markup, html};
use wilddie_campaign::players::{Character, Figure, PlayerView};
use wilddie_campaign::view::Plight;
use wilddie_language::phrases::{capitalized, clock, count};

use super::icons::Icon;
use super::state::{burden, headline, ladder, remarks};

pub fn shut_out(why: &str) -> Markup {
    html! { main #phone.shut { section.card { h1 { "wilddie" } p { (capitalized(why)) "." } } } }
}

/// `mark` stands for the campaign in what the page sends.
pub fn phone(view: &PlayerView, campaign: &str, mark: &str) -> Markup {
    if let Some((applicant, form)) = &view.making {
        return html! {
            main #phone data-mark=(mark) data-time=(view.time) { (downtime::making(applicant, form.as_deref())) }
        };
    }
    let acting: Vec<&str> = view.figures.iter().filter(|one| one.acting).map(|one| one.name.as_str()).collect();
    let own = view.character.as_ref();
    let is_own_turn = own.is_some_and(|own| acting.contains(&own.name.as_str()));
    let table = html! {
        section #figures.card aria-label="Who is here" { (figures(&view.figures)) }
        @if !view.log.is_empty() {
            section #earlier.card aria-label="What has happened" {
                @if let Some(bridge) = view.ship.as_ref().filter(|_| view.map.is_none()) { (ship::at_a_glance(bridge)) }
                @for one in &view.log { (news::sighting(one, own)) }
            }
        }
    };
    html! {
        main #phone.tv[own.is_none()].asked[view.question.is_some()] data-mark=(mark) data-time=(view.time)
            data-in-rounds[view.round.is_some()] tabindex=[own.is_none().then_some(0)] {
            header #when.turn[is_own_turn] {
                small {
                    span { (campaign) } " "
                    span { @if let Some(round) = view.round { "Round " (round) } @else { (clock(view.time)) } }
                }
                p {
                    @match acting[..] {
                        _ if is_own_turn => strong { (Icon::Turn) "Your turn" },
                        [] => {},
                        [only] => span { (Icon::Turn) (only) },
                        [first, ..] => span { (Icon::Turn) (first.trim_end_matches(|end: char| end.is_ascii_digit())) },
                    }
                }
                @for countdown in &view.countdowns { p.countdown role="timer" { (Icon::Timer) " " (countdown) } }
            }
            @match own {
                None => {
                    (news::waiting(view))
                    @if let Some((number, recap)) = &view.recap {
                        section #recap.card {
                            h2 { "Session " (number) " in short" } (super::evening::sentences(recap))
                        }
                    }
                    @if let Some(drawing) = &view.map { (map::board(view, drawing, mark)) }
                    (table)
                },
                Some(own) => {
                    #play.page { #mine { (news::news(view, own)) (standing(own)) } (choices::choices(view, own)) }
                    @if let Some(drawing) = &view.map {
                        #map-page.page role="region" aria-label="The map" {
                            (map::board(view, drawing, mark)) (map::aiming(view, own))
                        }
                    }
                    @if let Some((bridge, _)) = &own.ship {
                        #ship.page tabindex="0" role="region" aria-label="Your ship" {
                            section.card { (ship::at_a_glance(bridge)) }
                        }
                    }
                    #table.page tabindex="0" role="region" aria-label="The table" { (table) }
                    #sheet.page tabindex="0" role="region" aria-label="Your sheet" { (sheet(own)) }
                    (pages(view.map.is_some(), own.ship.is_some()))
                },
            }
        }
    }
}

fn pages(has_map: bool, has_ship: bool) -> Markup {
    html! {
        nav #pages aria-label="Pages" {
            @for (page, label) in
                [("play", "Play"), ("map", "Map"), ("ship", "Ship"), ("table", "Table"), ("sheet", "Sheet")] {
                @if (has_map || page != "map") && (has_ship || page != "ship") {
                    label id={ "to-" (page) } {
                        input type="radio" name="page" value=(page) checked[page == "play"];
                        (label)
                    }
                }
            }
        }
    }
}

fn standing(own: &Character) -> Markup {
    let tally = |(what, tally): &(String, u32)| count(*tally, what.trim_end_matches('s'));
    let points: Vec<String> = own.points.iter().take(2).map(tally).collect();
    html! {
        section #standing.card.(own.plight) {
            .title { h1 { (own.name) } (ladder(&own.ladder, own.status, own.body_points)) }
            p.remarks {
                (headline(own.plight, &own.headline))
                @if !own.penalties.is_empty() && own.plight != Plight::Dead { " " b.penalty { (own.penalty) } }
                (remarks(&own.remarks))
            }
            p.hint { (points.join(" · ")) }
        }
    }
}

fn sheet(own: &Character) -> Markup {
    html! {
        section.card {
            dl.points { @for (what, count) in &own.points { div { dt { (what) } dd { (count) } } } }
            (burden(&own.penalty, &own.penalties))
        }
        section.card { dl { @for (what, text) in &own.belongings { dt { (what) } dd { (text) } } } }
        section.card {
            dl {
                @for (name, code) in own.attributes.iter().chain(&own.skills) {
                    dt { (capitalized(name)) } dd { (code) }
                }
            }
        }
    }
}

fn figures(figures: &[Figure]) -> Markup {
    html! {
        @for side in figures.chunk_by(|one, other| one.side == other.side) {
            .side.(if side[0].friend { "side-party" } else { "side-1" }) {
                h2 { (side[0].side) }
                ul {
                    @for one in side {
                        li.figure.(one.plight).acting[one.acting] {
                            b { @if one.acting { (Icon::Turn) } (one.name) }
                            span.remarks {
                                (headline(one.plight, &one.status))
                                @for remark in &one.remarks { " " span.remark { (remark) } }
                            }
                        }
                    }
                }
            }
        }
        @if figures.is_empty() { p.hint { "Nobody is here yet." } }
    }
}
