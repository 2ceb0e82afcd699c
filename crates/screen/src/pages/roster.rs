//! Everyone on stage, by side and in turn order.

use std::collections::HashMap;

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Plight, Status};
use wilddie_language::phrases::{count, list, spoken};

use super::Screen;
use super::controls::opens;

/// A larger group starts folded.
const OPEN_UP_TO: usize = 12;
/// About so much of a member's name fits its row.
const LETTERS_SHOWN: usize = 12;

/// What every row needs to know.
struct Marks<'a> {
    actor: Option<&'a str>,
    target: Option<&'a str>,
    keys: HashMap<&'a str, char>,
}

pub fn ladder(entity: &EntityView) -> Markup {
    rungs(&entity.ladder, entity.status)
}

pub fn rungs(ladder: &[Status], status: Status) -> Markup {
    let rung = ladder.iter().position(|&rung| rung == status).unwrap_or(0);
    html! { span.ladder aria-hidden="true" { @for step in 1..ladder.len() { i.on[step <= rung] {} } } }
}

/// Under its building or its group. A long name would be cut off before the number that tells members apart.
fn as_member(member: &EntityView) -> String {
    let number = member.group.as_ref().and_then(|group| member.name.strip_prefix(group)?.strip_prefix(' '));
    match number {
        _ if member.site.is_some() => member.name.rsplit('/').next().unwrap_or_default().to_owned(),
        Some(number) if member.name.chars().count() > LETTERS_SHOWN => format!("No. {number}"),
        _ => member.name.clone(),
    }
}

fn veiled(entity: &EntityView) -> Markup {
    html! { @if entity.hidden { span.badge { "hidden" } " " } }
}

pub(super) fn same_group(one: &&EntityView, other: &&EntityView) -> bool {
    one.group.is_some() && one.group == other.group
}

impl Screen {
    pub(super) fn roster(&self) -> Markup {
        let here: Vec<&EntityView> = self.on_stage().collect();
        let (actor, target) = (self.actor(), self.target());
        let marks =
            Marks { actor: actor.map(|one| one.name), target: target.map(|one| one.name), keys: self.keys(&here) };
        let elsewhere = self.view.participants.len() - here.len();
        html! {
            section #roster aria-labelledby="roster-title" {
                .heading { h2 #roster-title { "Roster" } (opens("add", "+ Add")) }
                .scroll {
                    @for side in here.chunk_by(|one, other| one.side == other.side) {
                        h3 { (side[0].side) }
                        ul id={ "side-" (side[0].id) } {
                            @for unit in side.chunk_by(same_group) {
                                @match (unit, &unit[0].group) {
                                    ([building, parts @ ..], Some(_))
                                    if building.site.is_some() => (self.building(building, parts, &marks)),
                                    ([_, _, ..], Some(group)) => (self.group(group, unit, &marks)),
                                    _ => (self.row(unit[0], false, &marks)),
                                }
                            }
                        }
                    }
                    @if here.is_empty() { p.hint { "Nobody is here yet." } }
                    @if elsewhere > 0 {
                        p.hint {
                            button.link type="button" data-dialog="scenes" { (elsewhere) " waiting in other scenes" }
                        }
                    }
                }
            }
        }
    }

    fn group(&self, title: &str, members: &[&EntityView], marks: &Marks) -> Markup {
        let name = self.handles.group(title);
        let open = (members.len() <= OPEN_UP_TO) != self.focus.flipped.iter().any(|flipped| flipped == name);
        let up = members.iter().filter(|member| member.conscious && member.out.is_none()).count();
        html! {
            li.unit.group.acting[self.turn() == Some(name)] id={ "group-" (members[0].id) } {
                (pick(name, marks, html! {
                    b { (title) }
                    span.remarks {
                        @if members.iter().all(|one| one.hidden) { (veiled(members[0])) }
                        (up) " of " (count(members.len() as i64, "member")) " standing"
                    }
                }))
                button.fold type="button" data-fold=(name) aria-expanded=(open) aria-label={ "Show each " (title) } {
                    @if open { "▾" } @else { "▸" }
                }
                (aim(name, marks))
            }
            @if open { @for member in members { (self.row(member, true, marks)) } }
        }
    }

    /// Its parts start folded, but for those that are damaged, burning or lived in.
    fn building(&self, building: &EntityView, parts: &[&EntityView], marks: &Marks) -> Markup {
        let open = self.focus.flipped.contains(&building.name);
        let matters = |part: &EntityView| {
            part.plight() != Plight::Fine
                || !part.occupants.is_empty()
                || part.site.as_ref().is_some_and(|site| site.burning)
        };
        html! {
            li.unit.group id={ "group-" (building.id) } {
                (pick(&building.name, marks, html! {
                    b { (building.name) } span.remarks { (veiled(building)) (building.tags.join(" · ")) }
                }))
                button.fold type="button" data-fold=(building.name) aria-expanded=(open)
                    aria-label={ "Show each part of " (building.name) } {
                    @if open { "▾" } @else { "▸" }
                }
                (aim(&building.name, marks))
            }
            @for part in parts.iter().filter(|part| open || (matters(part) && parts.len() <= OPEN_UP_TO)) {
                (self.row(part, true, marks))
            }
        }
    }

    fn row(&self, entity: &EntityView, member: bool, marks: &Marks) -> Markup {
        let burdened = !entity.penalties.is_empty() && !entity.dead;
        let reasons = entity.penalties.iter().filter(|_| burdened && entity.penalties.len() > 1);
        let timers = entity.timers.iter().map(|timer| timer.summary());
        let crew = (!entity.occupants.is_empty())
            .then(|| format!("with {}", list(entity.occupants.iter().map(String::as_str), "and")));
        let remarks: Vec<String> = reasons.chain(&entity.tags).cloned().chain(timers).chain(crew).collect();
        let summary = html! {
                    b title=(entity.name) { @if member { (as_member(entity)) } @else { (entity.name) } }
            (ladder(entity))
            span.status { (spoken(entity.status)) }
            span.penalty title=(entity.penalties.join(", ")) { @if burdened { (entity.penalty) } }
            @if entity.hidden || !remarks.is_empty() {
                span.remarks title=(remarks.join(" · ")) { (veiled(entity)) (remarks.join(" · ")) }
            }
        };
        html! {
            li.unit.(entity.plight()).member[member].acting[self.view.turn.as_ref() == Some(&entity.name)]
                id={ "being-" (entity.id) } {
                (pick(&entity.name, marks, summary))
                (aim(&entity.name, marks))
            }
        }
    }

    /// A letter for each of the first 26, by age and not by turn order, so that a new initiative does not move them.
    fn keys<'a>(&'a self, here: &[&'a EntityView]) -> HashMap<&'a str, char> {
        let mut by_age = here.to_vec();
        by_age.sort_by_key(|entity| entity.id);
        let units = by_age.chunk_by(same_group).flat_map(|unit| {
            let group = self.group_of(unit[0]).filter(|_| unit.len() > 1 && unit[0].site.is_none());
            group.into_iter().chain(
                unit.iter()
                    .take(if unit[0].site.is_some() { 1 } else { OPEN_UP_TO })
                    .filter(|one| unit.len() <= OPEN_UP_TO || one.site.is_some())
                    .map(|entity| entity.name.as_str()),
            )
        });
        units.zip('a'..='z').collect()
    }
}

fn pick(name: &str, marks: &Marks, summary: Markup) -> Markup {
    let key = marks.keys.get(name);
    html! {
        button.pick type="button" data-actor=(name) aria-pressed=(marks.actor == Some(name)) aria-keyshortcuts=[key] {
            kbd aria-hidden="true" { @if let Some(key) = key { (key) } }
            (summary)
        }
    }
}

fn aim(name: &str, marks: &Marks) -> Markup {
    let key = marks.keys.get(name).map(|key| format!("Shift+{key}"));
    html! {
        button.aim type="button" data-target=(name) aria-pressed=(marks.target == Some(name)) aria-keyshortcuts=[key]
            aria-label={ "Target " (name) } title={ "Target " (name) } {
            svg viewBox="0 0 20 20" aria-hidden="true" {
                circle cx="10" cy="10" r="5.5" {} path d="M10 1v6M10 13v6M1 10h6M13 10h6" {}
            }
        }
    }
}
