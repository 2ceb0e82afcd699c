//! How someone is doing: the wound ladder, a word for it, and the remarks.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Plight, Remark, Status};

use super::icons::Icon;

pub(super) fn ladder(rungs: &[Status], status: Status) -> Markup {
    let rung = rungs.iter().position(|&rung| rung == status).unwrap_or(0);
    html! { span.ladder aria-hidden="true" { @for step in 1..rungs.len() { i.on[step <= rung] {} } } }
}

pub(super) fn headline(plight: Plight, text: &str) -> Markup {
    html! { span.status { @if let Some(icon) = Icon::of_plight(plight) { (icon) } (text) } }
}

/// The ladder with its word, for a heading.
pub(super) fn state(entity: &EntityView) -> Markup {
    let plight = entity.plight();
    html! { span.state.(plight) { (ladder(&entity.ladder, entity.status)) (headline(plight, &entity.headline())) } }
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
