//! How someone is doing: the wound ladder, a word for it, and the remarks.

use maud::{Markup, html};
use wilddie_campaign::view::{BodyPointsView, EntityView, Plight, Remark, Status, rung};

use super::icons::Icon;

/// Body Points fill it by the share that is lost.
pub(super) fn ladder(rungs: &[Status], status: Status, points: Option<BodyPointsView>) -> Markup {
    let rung = rung(rungs, status, points);
    html! { span.ladder aria-hidden="true" { @for step in 1..rungs.len() { i.on[step <= rung] {} } } }
}

pub(super) fn headline(plight: Plight, text: &str) -> Markup {
    html! { span.status { @if let Some(icon) = Icon::of_plight(plight) { (icon) } (text) } }
}

/// The ladder with its word, for a heading.
pub(super) fn state(entity: &EntityView) -> Markup {
    let plight = entity.plight();
    html! {
        span.state.(plight) {
            (ladder(&entity.ladder, entity.status, entity.body_points)) (headline(plight, &entity.headline()))
        }
    }
}

pub(super) fn remarks(remarks: &[Remark]) -> Markup {
    html! {
        @for remark in remarks {
            " "
            span.remark.(<&str>::from(remark.sign)) {
                @if let Some(icon) = Icon::of_sign(remark.sign) { (icon) }
                (remark.text)
            }
        }
    }
}

/// The total penalty, with its reasons.
pub(super) fn burden(penalty: &str, reasons: &[String]) -> Markup {
    html! { @if !reasons.is_empty() { p.burden { b { (penalty) } " on every skill: " (reasons.join(", ")) } } }
}
