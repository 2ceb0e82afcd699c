//! Everyone on stage, by side and in turn order.

use std::collections::HashMap;

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Plight, Sign};
use wilddie_language::rounds::RoundVerb;
use wilddie_language::verb;

use super::Screen;
use super::controls::{line, opens, part};
use super::icons::Icon;
use super::state::{headline, ladder, remarks};

/// A larger group starts folded.
const OPEN_UP_TO: usize = 12;
/// A row has room for remarks of about so many letters. The urgent ones are shown in any case, and the panel has all.
const ROOM_FOR_REMARKS: usize = 46;
const SIDE_COLOURS: usize = 4;

/// What every row needs to know.
pub(super) struct Marks<'a> {
    actor: Option<&'a str>,
    target: Option<&'a str>,
    turn: Option<&'a str>,
    keys: HashMap<&'a str, char>,
}

pub(super) fn same_group(one: &&EntityView, other: &&EntityView) -> bool {
    one.group.is_some() && one.group == other.group
}

/// It is not a part of a building.
pub(super) fn is_whole(one: &EntityView) -> bool {
    one.site.as_ref().is_none_or(|site| site.building == one.name)
}

fn hidden(is_hidden: bool) -> Markup {
    html! { @if is_hidden { " " span.remark { (Icon::Hidden) "hidden" } } }
}

fn fold(name: &str, is_open: bool, label: &str) -> Markup {
    html! {
        button.fold type="button" data-fold=(name) aria-expanded=(is_open) aria-label=(label) {
            @if is_open { "▾" } @else { "▸" }
        }
    }
}

fn brief_remarks(entity: &EntityView) -> Markup {
    let (all, mut letters) = (entity.remarks(), entity.headline().len());
    let shown = all.iter().take_while(|remark| {
        letters += remark.text.len();
        remark.sign <= Sign::Seat || letters <= ROOM_FOR_REMARKS
    });
    let shown = shown.count();
    html! { (remarks(&all[..shown])) @if shown < all.len() { " " span.remark { "+" (all.len() - shown) " more" } } }
}

impl Screen {
    /// The party has a colour of its own, and the other sides take theirs in the order in which they came.
    pub(super) fn colour(&self, side: &str) -> String {
        let members = self.view.participants.iter().filter(|one| one.side == side);
        match members.min_by_key(|one| (one.scene.is_some(), one.id)) {
            Some(first) if first.site.is_some() => "side-site".to_owned(),
            Some(first) if first.scene.is_some() => {
                let earlier = self.view.participants.iter().filter(|one| one.id < first.id && one.scene.is_some());
                let mut sides: Vec<&str> = earlier.filter(|one| one.site.is_none()).map(|one| &*one.side).collect();
                sides.sort_unstable();
                sides.dedup();
                format!("side-{}", sides.len() % SIDE_COLOURS + 1)
            }
            _ => "side-party".to_owned(),
        }
    }

    pub(super) fn marks(&self) -> Marks<'_> {
        let (actor, target) = (self.actor().map(|one| one.name), self.target().map(|one| one.name));
        Marks { actor, target, turn: self.turn(), keys: self.keys() }
    }

    pub(super) fn roster(&self) -> Markup {
        let (here, marks): (Vec<&EntityView>, _) = (self.on_stage().collect(), self.marks());
        let elsewhere = self.view.participants.iter().filter(|one| !one.on_stage && is_whole(one)).count();
        html! {
            section #roster aria-labelledby="roster-title" {
                .heading { h2 #roster-title { "Roster" } (opens("add", "+ Add")) }
                .scroll {
                    @for side in here.chunk_by(|one, other| one.side == other.side) {
                        .side.(self.colour(&side[0].side)) id={ "side-" (side[0].id) } {
                            h3 { (side[0].side) }
                            ul.units { @for unit in side.chunk_by(same_group) { (self.unit(unit, &marks)) } }
                        }
                    }
                    @if here.is_empty() { p.hint { "Nobody is here yet." } }
                    @if elsewhere > 0 {
                        p.hint {
                            button.link type="button" data-dialog="scenes" { (elsewhere) " waiting in other scenes" }
                        }
                    }
                }
                @if self.view.round.is_none() && self.has_foes(None) {
                    (self.verdict(None, self.snapshot.fingerprint()))
                }
            }
        }
    }

    fn unit(&self, unit: &[&EntityView], marks: &Marks) -> Markup {
        match (unit, &unit[0].group) {
            ([building, parts @ ..], Some(_)) if building.site.is_some() => self.building(building, parts, marks),
            ([_, _, ..], Some(group)) => self.group(group, unit, marks),
            _ => self.row(unit[0], false, marks),
        }
    }

    /// In a fight, a row is dragged by this to another place in the order.
    fn grip(&self, name: &str) -> Markup {
        html! {
            @if self.view.round.is_some() && self.focus.view.is_none() {
                span.grip data-order=(line(&[verb!(RoundVerb::Order), name])) data-name=(line(&[name]))
                    title="Drag to another place in the order" { (Icon::Grip) }
            }
        }
    }

    fn group(&self, title: &str, members: &[&EntityView], marks: &Marks) -> Markup {
        let name = self.handles.group(title);
        let is_open = (members.len() <= OPEN_UP_TO) != self.focus.flipped.iter().any(|flipped| flipped == name);
        let up = members.iter().filter(|member| member.stands).count();
        html! {
            li.unit.group.acting[marks.turn == Some(name)] id={ "group-" (members[0].id) } {
                (self.grip(name))
                (pick(name, marks, html! {
                    b { @if marks.turn == Some(name) { (Icon::Turn) } (title) }
                    span.remarks {
                        (up) " of " (members.len()) @if members[0].sheet.is_being { " standing" } @else { " running" }
                        (hidden(members.iter().all(|one| one.hidden)))
                    }
                }))
                (fold(name, is_open, &format!("Show each {title}")))
                (aim(name, members.iter().any(|one| !one.dead), marks))
            }
            @if is_open { @for member in members { (self.row(member, true, marks)) } }
        }
    }

    /// Its parts start folded, but for those that are damaged, burning or lived in.
    fn building(&self, building: &EntityView, parts: &[&EntityView], marks: &Marks) -> Markup {
        let is_open = self.focus.flipped.contains(&building.name);
        let matters = |part: &EntityView| {
            part.plight() != Plight::Fine
                || !part.occupants.is_empty()
                || part.site.as_ref().is_some_and(|site| site.burning)
        };
        html! {
            li.unit.group id={ "group-" (building.id) } {
                (pick(&building.name, marks, html! {
                    b { (building.name) } span.remarks { (remarks(&building.tags)) (hidden(building.hidden)) }
                }))
                (fold(&building.name, is_open, &format!("Show each part of {}", building.name)))
                (aim(&building.name, !building.dead, marks))
            }
            @for part in parts.iter().filter(|part| is_open || (matters(part) && parts.len() <= OPEN_UP_TO)) {
                (self.row(part, true, marks))
            }
        }
    }

    pub(super) fn row(&self, entity: &EntityView, is_member: bool, marks: &Marks) -> Markup {
        let is_acting = marks.turn == Some(&entity.name);
        let name = if entity.site.is_some() { super::building::own_name(entity) } else { &entity.name };
        let summary = html! {
            b { @if is_acting { (Icon::Turn) } (name) }
            (ladder(&entity.ladder, entity.status, entity.body_points))
            span.penalty { @if !entity.penalties.is_empty() && !entity.dead { (entity.penalty.signed()) } }
            span.remarks {
                (headline(entity.plight(), &entity.headline())) (hidden(entity.hidden)) (brief_remarks(entity))
            }
        };
        part(html! {
            li.unit.(entity.plight()).member[is_member].acting[is_acting] id={ "being-" (entity.id) } {
                @if !is_member { (self.grip(&entity.name)) }
                (pick(&entity.name, marks, summary))
                (aim(&entity.name, !entity.dead, marks))
            }
        })
    }

    /// A letter for each of the first 26, by age and not by turn order, so that a new initiative does not move them.
    fn keys(&self) -> HashMap<&str, char> {
        let mut by_age: Vec<&EntityView> = self.on_stage().collect();
        by_age.sort_by_key(|entity| entity.id);
        let units = by_age.chunk_by(same_group).flat_map(|unit| {
            let is_site = unit[0].site.is_some();
            let group = self.group_of(unit[0]).filter(|_| unit.len() > 1 && !is_site);
            let singles = if is_site { 1 } else { unit.len() * usize::from(unit.len() <= OPEN_UP_TO) };
            group.into_iter().chain(unit.iter().take(singles).map(|entity| entity.name.as_str()))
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

/// A second press lets the target go. The dead cannot be one.
fn aim(name: &str, is_alive: bool, marks: &Marks) -> Markup {
    let (key, is_target) = (marks.keys.get(name).map(|key| format!("Shift+{key}")), marks.target == Some(name));
    html! {
        button.aim type="button" data-target=(name) aria-pressed=(is_target) aria-keyshortcuts=[key]
            disabled[!is_alive] aria-label={ "Target " (name) } title={ "Target " (name) } { (Icon::Aim) }
    }
}
