//! What the GM's board has over its ground: rooms, doors, tokens, and the odds against each foe.

use maud::{Markup, html};
use wilddie_campaign::map::{DoorMark, Drawing, Room, TokenMark};
use wilddie_campaign::view::{Cover, EntityView, Kind, Plight, Point, Sign};
use wilddie_language::combat::CombatVerb;
use wilddie_language::line::quote;
use wilddie_language::map::{GoArgs, MapVerb, spelt, surroundings};
use wilddie_language::phrases::{list, percent};
use wilddie_language::roster::RosterVerb;
use wilddie_language::{flag, stat, verb};

use super::board::{Handles, TokenLook, corner, room_for_name};
use crate::pages::building::own_name;
use crate::pages::controls::line;
use crate::pages::state::{headline, ladder, remarks};
use crate::pages::{Screen, Selection};

/// The nearest so many foes have their odds on the map.
const MOST_WEIGHED: usize = 24;

fn cover_sign(cover: Cover) -> Option<&'static str> {
    match cover {
        Cover::Quarter => Some("¼"),
        Cover::Half => Some("½"),
        Cover::ThreeQuarters => Some("¾"),
        Cover::None | Cover::Full => None,
    }
}

impl Screen {
    /// The one who is picked, if they could attack from where they stand, with each foe that they have a line to.
    fn shots(&self) -> Option<(&EntityView, Vec<&EntityView>)> {
        let attacker =
            self.actor()?.single().filter(|one| one.site.is_none() && one.at.is_some() && one.cannot_act.is_none())?;
        let is_open =
            |foe: &&EntityView| self.bearing(attacker, foe).is_some_and(|bearing| bearing.cover != Cover::Full);
        Some((attacker, self.foes(attacker).into_iter().filter(is_open).take(MOST_WEIGHED).collect()))
    }

    /// Where the picked section or door would be struck, once the GM has clicked its wall.
    pub(in crate::pages) fn spot(&self, part: &EntityView) -> Option<Point> {
        self.snapshot.spot_on(part.id, self.focus.spot.as_deref()?.parse().ok()?)
    }

    pub(super) fn underlay(&self, drawing: &Drawing) -> Markup {
        let (picked, shots) = (self.actor(), self.shots());
        let is_picked = |id: u32| picked.as_ref().is_some_and(|picked| picked.any(|one| one.id == id));
        let rooms = || drawing.rooms.iter().filter_map(|room| Some((room, self.with_id(room.id)?)));
        html! {
            @for (room, section) in rooms() {
                polygon.floor.picked[is_picked(room.id)] points=(spelt(&room.outline)) data-room=(section.name) {}
            }
            // The walls come after all the floors, so that no floor takes a click that is meant for a wall.
            @for (room, section) in rooms().filter(|(_, section)| !section.dead) {
                polygon.face points=(spelt(&room.outline)) data-part=(section.name)
                    data-erases=(self.removal(section)) {}
            }
            @for (attacker, foes) in shots.iter() {
                @for (from, to) in foes.iter().filter_map(|foe| attacker.at.zip(foe.at)) {
                    line.fire x1=(from.x) y1=(from.y) x2=(to.x) y2=(to.y) {}
                }
            }
        }
    }

    pub(super) fn map_marks(&self, drawing: &Drawing) -> Markup {
        let picked = self.actor();
        let spot = picked.as_ref().and_then(|picked| self.spot(picked.single()?));
        let blast = self.snapshot.log.entries.last().and_then(|entry| entry.report.figures.landed);
        html! {
            @for room in &drawing.rooms { (self.room_name(room)) }
            @for door in &drawing.doors { (door_mark(door)) }
            @if let Some(at) = blast { i.burst data-at=(at) title="The grenade went off here" {} }
            @if let Some(at) = spot { i.spot data-at=(at) {} }
            @for token in &drawing.tokens { (self.token(token, picked.as_ref())) }
            @for (attacker, foes) in self.shots().iter() { @for foe in foes { (self.chance(attacker, foe)) } }
        }
    }

    fn is_only_room(&self, section: &EntityView) -> bool {
        let whole = section.site.as_ref().and_then(|site| self.select(&site.building)?.lead().site.as_ref());
        whole.is_some_and(|whole| whole.parts.iter().filter(|part| part.kind == Kind::Section).count() == 1)
    }

    /// A building goes with its last room.
    fn removal(&self, section: &EntityView) -> String {
        let building = section.site.as_ref().filter(|_| self.is_only_room(section)).map(|site| &site.building);
        line(&[verb!(RosterVerb::Remove), building.unwrap_or(&section.name)])
    }

    fn room_name(&self, room: &Room) -> Markup {
        let Some((section, site)) = self.with_id(room.id).and_then(|one| Some((one, one.site.as_ref()?))) else {
            return html! {};
        };
        let is_only_room = self.is_only_room(section);
        let urgent: Vec<_> = section.remarks().into_iter().filter(|remark| remark.sign <= Sign::Fire).collect();
        html! {
            button.room-name.(section.plight()) type="button" id={ "room-" (room.id) } data-at=(corner(&room.outline))
                data-size=(room_for_name(&room.outline)) data-actor=(section.name) title=(section.name)
                data-erases=(self.removal(section)) {
                (if is_only_room { &site.building } else { own_name(section) })
                @if section.plight() != Plight::Fine { " " (headline(section.plight(), &section.headline())) }
                (remarks(&urgent))
                @if let Some(risk) = self.snapshot.collapse_risk(&section.name) {
                    " " span.remark.peril { "falls " (percent(risk)) }
                }
            }
        }
    }

    /// While its whole group is picked, dragging one moves them all.
    fn token(&self, token: &TokenMark, picked: Option<&Selection>) -> Markup {
        let Some(one) = self.with_id(token.id) else { return html! {} };
        let is_it =
            |other: &EntityView| other.id == one.id || self.conveyance(other).is_some_and(|host| host.id == one.id);
        let picked = picked.filter(|picked| picked.any(is_it));
        let mover = match picked.filter(|picked| picked.members.len() > 1) {
            Some(group) => line(&[group.name, flag!(GoArgs.lead), &one.name]),
            None => quote(&one.name),
        };
        let aboard = (!one.occupants.is_empty())
            .then(|| format!("with {}", list(one.occupants.iter().map(String::as_str), "and")));
        let trapped = one.trapped.then(|| "trapped".to_owned());
        let status = [Some(one.headline()), one.prone.then(|| "prone".to_owned()), trapped, aboard];
        let status = status.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let erases = line(&[verb!(RosterVerb::Set), &one.name, &format!("{}none", stat!("at"))]);
        html! {
            (TokenLook {
                token,
                colour: &self.colour(&one.side),
                status: &status,
                badge: html! {
                    @if one.plight() == Plight::Hurt { (ladder(&one.ladder, one.status, one.body_points)) }
                },
                is_prone: one.prone && one.conscious,
                is_acting: self.view.acting.iter().any(|name| *name == one.name || one.occupants.contains(name)),
                is_picked: picked.is_some(),
                is_hidden: one.hidden,
                handles: Some(Handles { mover, erases }),
            })
        }
    }

    /// A click picks the foe as the target. The script fills in the range band and the odds.
    fn chance(&self, attacker: &EntityView, foe: &EntityView) -> Markup {
        let Some((bearing, at)) = self.bearing(attacker, foe).zip(foe.at) else { return html! {} };
        html! {
            button.chip type="button" id={ "chance-" (foe.id) } data-at={ (at.x) "," (at.y) } data-target=(foe.name)
                aria-pressed=(self.focus.target.as_ref() == Some(&foe.name)) data-odds
                data-weighs=(line(&[verb!(CombatVerb::Attack), &attacker.name, &foe.name])) {
                span.sr-only { "Target " (foe.name) ": " (surroundings(&bearing)) }
                span.chances data-keep {}
                @if let Some(sign) = cover_sign(bearing.cover) { span.cover { (sign) " cover" } }
            }
        }
    }
}

fn door_mark(door: &DoorMark) -> Markup {
    let (swing, label) = if door.is_open { (verb!(MapVerb::Shut), "Shut") } else { (verb!(MapVerb::Open), "Open") };
    let erases = if door.id.is_some() { verb!(RosterVerb::Remove) } else { verb!(MapVerb::Erase) };
    html! {
        button.door-mark.open[door.is_open].window[door.is_window] type="button" data-at=(door.at)
            data-line=(line(&[swing, &door.name])) data-erases=(line(&[erases, &door.name]))
            aria-label={ (label) " " (door.name) } title={ (label) " " (door.name) } {}
    }
}
