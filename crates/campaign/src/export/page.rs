//! Sheets to print, as one HTML file that loads nothing.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use wilddie_language::phrases::{capitalized, spoken};
use wilddie_rules::participant::{Id, Participant, Role};
use wilddie_rules::ruleset::{Ruleset, Skills};
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Ratings;

use super::blocks::parts_of;
use crate::view::EntityView;

const STYLE: &str = include_str!("page.css");

pub fn sheets(scene: &Scene, rules: &Ruleset, cast: &[Id]) -> String {
    let title = if let [only] = cast { &*scene[*only].name } else { "Sheets" };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { main { @for &id in cast { (sheet(scene, rules, &scene[id])) } } }
        }
    };
    page.into_string() + "\n"
}

fn sheet(scene: &Scene, rules: &Ruleset, one: &Participant) -> Markup {
    let (view, kind) = (EntityView::new(scene, rules, one), one.sheet.kind());
    let entries = view.sheet.entries().into_iter().filter(|(label, _)| !["attributes", "skills"].contains(label));
    html! {
        // A player takes their page away.
        article.own-page[one.casting.role == Role::Pc] {
            header { h1 { (one.name) } p { (spoken(kind)) " · " (one.casting.side) } }
            @if kind.is_being() { (attributes(one.sheet.ratings(), &rules.skills)) }
            dl {
                @for (label, items) in entries {
                    dt { (capitalized(label)) }
                    dd { ul { @for item in items { li { (item) } } } }
                }
                @if kind.is_being() {
                    dt { "In a fight" }
                    dd {
                        (view.combat_figures().iter().map(|(name, figure)| format!(
                            "{name} {figure}"
                        )).collect::<Vec<_>>().join(", "))
                    }
                }
                @if kind.is_site() {
                    dt { "As a whole" } dd { (site(&view)) }
                    @for part in parts_of(scene, one.id) {
                        @let part = EntityView::new(scene, rules, part);
                        dt { (own_name(&part.name)) }
                        dd {
                            (site(&part))
                            @for note in &part.sheet.notes { "; " (note) }
                            (ladder(&part))
                        }
                    }
                } @else {
                    dt { "Status" } dd { (ladder(&view)) }
                }
            }
        }
    }
}

fn own_name(part: &str) -> &str {
    part.rsplit('/').next().unwrap_or(part)
}

/// Each attribute with its skills, and last those that are under none.
fn attributes(ratings: &Ratings, skills: &Skills) -> Markup {
    let mut attributes = ratings.attributes.clone();
    if attributes.iter().all(|(name, _)| skills.attributes.contains_key(name)) {
        attributes = skills.attributes.keys().map(|name| ratings.attribute(skills, name)).collect();
    }
    let place = |skill: &str| {
        let behind = ratings.attribute_behind(skills, &ratings.find(skills, skill)?)?;
        attributes.iter().position(|(name, _)| skills.same(name, &behind))
    };
    let under = |wanted| {
        html! {
            @for (name, skill) in ratings.skills.iter().filter(|(name, _)| place(name) == wanted) {
                li { @if skill.is_advanced(skills, name) { "(A) " } (name) span { (skill.rating) } }
            }
        }
    };
    html! {
        .attributes {
            @for (place, (name, rating)) in attributes.iter().enumerate() {
                section { h2 { (capitalized(name)) span { (rating) } } ul { (under(Some(place))) } }
            }
            @if ratings.skills.keys().any(|name| place(name).is_none()) {
                section { h2 { "Other skills" } ul { (under(None)) } }
            }
        }
    }
}

/// Boxes to tick, with the present status ticked.
fn ladder(view: &EntityView) -> Markup {
    html! {
        ul.ladder {
            @for rung in &view.ladder { li { (if *rung == view.status { "☒ " } else { "☐ " }) (spoken(rung)) } }
        }
    }
}

fn site(view: &EntityView) -> String {
    let Some(site) = &view.site else { return String::new() };
    let (strength, [_, armor, shields]) = (&site.as_built, &site.when_new);
    let neighbours: Vec<&str> = site.next_to.iter().map(|next| own_name(next)).collect();
    let facts = [
        Some(format!("{}, strength {strength}", view.sheet.kind)),
        (armor != "0D").then(|| format!("armor {armor}")),
        (shields != "0D").then(|| format!("shields {shields}")),
        site.within.as_ref().map(|section| format!("in {}", own_name(section))),
        (!neighbours.is_empty()).then(|| format!("next to {}", neighbours.join(", "))),
    ];
    let fixtures = site.fixtures.iter().map(|fixture| format!("holds {}", fixture.name));
    facts.into_iter().flatten().chain(fixtures).collect::<Vec<_>>().join("; ")
}
