//! The board, as the GM's screen, the phones and the table view all draw it. Every figure on it is in meters.
//!
//! The ground is SVG. What can be pressed or read is HTML over it, which `marks.js` puts at its `data-at`.

use std::fmt::Write;

use maud::{Markup, Render, html};
use wilddie_campaign::map::{Area, Drawing, TokenMark};
use wilddie_campaign::view::{BarrierKind, Point};
use wilddie_language::map::spelt;
use wilddie_rules::starships::Unit;

use crate::pages::icons::Icon;

/// In the order in which they are painted.
const KINDS: [BarrierKind; 7] = [
    BarrierKind::Gap,
    BarrierKind::Hole,
    BarrierKind::Open,
    BarrierKind::Low,
    BarrierKind::Wall,
    BarrierKind::Window,
    BarrierKind::Door,
];

pub(in crate::pages) struct Board<'a> {
    pub drawing: &'a Drawing,
    pub subject: String,
    /// Another campaign has other pictures under the same numbers.
    pub campaign: &'a str,
    /// SVG that lies between the floor and the walls.
    pub under: Markup,
    pub marks: Markup,
}

fn strokes(drawing: &Drawing, kind: BarrierKind) -> String {
    let mut path = String::new();
    for (_, [from, to]) in drawing.walls.iter().filter(|(own, _)| *own == kind) {
        write!(path, "M{from} {to}").ok();
    }
    path
}

/// The top corner that is furthest to the left, where a name is out of the way of tokens.
pub(super) fn corner(outline: &[Point]) -> Point {
    outline.iter().copied().min_by_key(|point| point.0 + point.1).unwrap_or_default()
}

/// How far an outline reaches to the right of that corner.
pub(super) fn room_for_name(outline: &[Point]) -> f64 {
    outline.iter().map(|point| point.meters()[0] - corner(outline).meters()[0]).fold(0.0, f64::max)
}

fn area(area: &Area) -> Markup {
    html! {
        @for look in area.looks.iter().chain(area.looks.is_empty().then_some(&"named")) {
            polygon.area.(look) points=(spelt(&area.outline)) {}
        }
    }
}

fn patterns() -> Markup {
    html! {
        defs {
            pattern #rough width="1" height="1" patternUnits="userSpaceOnUse" { path d="M0,1 1,0" {} }
            pattern #flames width="2" height="2" patternUnits="userSpaceOnUse" {
                rect width="2" height="2" {}
                path
                    d="M.5,.1q.35,.4 .3,.6a.3,.28 0 0 1 -.6,0q0,-.2 .3,-.6M1.5,1.1q.35,.4 .3,.6a.3,.28 0 0 1 \
                       -.6,0q0,-.2 .3,-.6" {}
            }
            pattern #rubble width="1.6" height="1.6" patternUnits="userSpaceOnUse" {
                path d="M.1,.5 .4,.1 .7,.45zM.9,.9 1.4,.8 1.45,1.2 1.05,1.35zM.25,1.2 .5,1.05 .55,1.4z" {}
            }
        }
    }
}

impl Render for Board<'_> {
    fn render(&self) -> Markup {
        let drawing = self.drawing;
        let in_view: String = drawing.in_view.iter().flatten().map(|outline| format!("M{}z", spelt(outline))).collect();
        html! {
            #board.fogged[drawing.in_view.is_some()].pictured[drawing.picture.is_some()] data-subject=(self.subject)
                data-unit=(if drawing.unit == Unit::Space { "units" } else { "m" })
                data-bounds=[drawing.bounds().map(|corners| spelt(&corners))] {
                .layer {
                    @if let Some(corner) = drawing.frame {
                        .frame data-size=(corner) {
                            @if let Some(number) = drawing.picture {
                                img id={ "picture-" (self.campaign) "-" (number) } alt="" draggable="false"
                                    data-picture=(number) data-keep;
                            }
                        }
                    }
                    svg #ground aria-hidden="true" {
                        (patterns())
                        g.scaled {
                            path.in-view d=(in_view) {}
                            g { (self.under) }
                            g { @for one in &drawing.areas { (area(one)) } }
                            @for kind in KINDS { path.barrier.(kind) d=(strokes(drawing, kind)) {} }
                        }
                    }
                    // It is a layer of its own, so that a drag does not paint all the walls again.
                    svg #overlay aria-hidden="true" { g #sketch.scaled data-keep {} }
                    #marks {
                        @for one in drawing.areas.iter().filter(|one| !one.label.is_empty()) {
                            small.area-name data-at=(corner(&one.outline)) data-size=(room_for_name(&one.outline)) {
                                (one.label)
                            }
                        }
                        @for (name, points) in &drawing.landmarks {
                            small.area-name.above data-at=(corner(points)) data-size=(room_for_name(points)) { (name) }
                        }
                        (self.marks)
                    }
                }
                #ruler data-keep aria-hidden="true" {}
                .zoom role="group" aria-label="Zoom" {
                    button type="button" data-zoom="in" aria-label="Zoom in" { "+" }
                    button type="button" data-zoom="out" aria-label="Zoom out" { "−" }
                    button type="button" data-zoom="fit" { "Fit" }
                }
            }
        }
    }
}

/// What a page adds to a token.
pub(in crate::pages) struct TokenLook<'a> {
    pub token: &'a TokenMark,
    pub colour: &'a str,
    pub status: &'a str,
    /// It shows under the token.
    pub badge: Markup,
    pub is_prone: bool,
    pub is_acting: bool,
    pub is_picked: bool,
    pub is_hidden: bool,
    /// For the GM: what a click picks, and what a drag moves.
    pub handles: Option<Handles>,
}

pub(in crate::pages) struct Handles {
    pub mover: String,
    pub erases: String,
}

/// The first letters of two words, or of one word; a number at the end is kept.
fn initials(name: &str) -> String {
    let words: Vec<&str> = name.split_whitespace().collect();
    let first = |word: &str, letters| word.chars().take(letters).collect::<String>();
    match words[..] {
        [one, .., number] if number.len() <= 3 && number.parse::<u16>().is_ok() => first(one, 1) + number,
        [one, .., last, numeral] if numeral.chars().all(|letter| "IVX".contains(letter)) => {
            first(one, 1) + &first(last, 1)
        }
        [one, .., last] => first(one, 1) + &first(last, 1),
        _ => first(name, 2),
    }
}

impl Render for TokenLook<'_> {
    fn render(&self) -> Markup {
        let TokenLook { token, colour, status, handles, .. } = self;
        let strides = token.strides.iter().map(|(speed, meters, is_open)| format!("{speed}:{meters}:{is_open}"));
        let handles = handles.as_ref();
        html! {
            button.token.(colour).(token.plight).acting[self.is_acting].unseen[self.is_hidden].prone[self.is_prone]
                type="button" id=[handles.map(|_| format!("token-{}", token.id))] data-name=(token.name)
                data-at=(token.at) data-size=(token.meters_across) data-facing=[token.facing]
                data-strides=[(!token.strides.is_empty()).then(|| strides.collect::<Vec<_>>().join(" "))]
                data-actor=[handles.map(|_| &token.name)] data-mover=[handles.map(|handles| &handles.mover)]
                data-erases=[handles.map(|handles| &handles.erases)] aria-pressed=(self.is_picked) {
                span.sr-only { (token.name) ", " (status) ", at " (token.at) }
                @let letters = initials(&token.name);
                b.long[letters.chars().count() > 2] aria-hidden="true" { (letters) }
                (self.badge)
                @if let Some(icon) = Icon::of_plight(token.plight) { (icon) }
                span.name aria-hidden="true" { (token.name) @if !status.is_empty() { " " small { (status) } } }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn initials_tell_the_members_of_a_group_apart() {
        let names = ["Rhea", "Guard 12", "Old Tam Varro", "É", "Bo Lark III"];
        assert_eq!(names.map(super::initials), ["Rh", "G12", "OV", "É", "BL"]);
    }
}
