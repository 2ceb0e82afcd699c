//! The form for damage that needs no attack roll, and the fields that attacks share with it.

use maud::{Markup, html};
use wilddie_campaign::view::EntityView;

use super::Screen;
use super::controls::*;

/// What only some targets offer: a cybernetic part to strike, or a wall to breach.
pub(super) fn part(target: &EntityView) -> Markup {
    let parts = target.sheet.cybernetics.iter().map(|part| part.name.as_str());
    html! {
        @if parts.len() > 0 { (once(optional("It strikes the part", "--part", parts))) }
        @if target.sheet.kind == "section" { (tick("To breach", "--breach")) }
    }
}

pub(super) fn no_fire() -> Markup {
    html! { label.tick { input type="checkbox" name="--choose" value="ignite=no"; "No fire" } }
}

impl Screen {
    pub(super) fn scale(&self, name: &str) -> Markup {
        optional("Scale", name, self.gear.scales.iter().map(String::as_str))
    }

    pub(super) fn hit(&self, name: &str, target: &EntityView) -> Markup {
        let fields = html! {
            .row {
                (required("Damage, as a code or a total", "word", "5D"))
                (self.scale("--scale"))
                @if target.sheet.kind == "section" { (no_fire()) }
            }
            .row { (segments("Kind", "flag", &[("", "Normal"), ("--stun", "Stun"), ("--ion", "Ion")], "")) (tick("Physical", "--physical")) (part(target)) }
            @if target.sheet.is_being {
                (folded("Resistance and armor", html! { .row { (boost()) } .row { (tick("Spares armor", "--uncovered")) } }))
            }
        };
        action("hit", &["hit", name], "Hit", fields)
    }
}
