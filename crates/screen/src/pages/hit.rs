//! The form for damage that needs no attack roll, and the fields that attacks share with it.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Kind};
use wilddie_language::harm::{HarmVerb, HitArgs};
use wilddie_language::line::Options;
use wilddie_language::{flag, verb};
use wilddie_rules::chance::{Answer, Topic};
use wilddie_rules::sheet::FireArc;

use super::Screen;
use super::controls::*;

/// What only some targets offer: a cybernetic part to strike, or a wall to breach.
pub(super) fn part(target: &EntityView) -> Markup {
    let parts = target.sheet.cybernetics.iter().map(|part| part.name.as_str());
    html! {
        @if parts.len() > 0 { (once(optional("It strikes the part", flag!(HitArgs.part), parts))) }
        @if target.sheet.kind == Kind::Section { (tick("To breach", flag!(HitArgs.breach))) }
    }
}

pub(super) fn no_fire() -> Markup {
    let answer = format!("{}={}", Topic::Ignite, Answer::No);
    html! { label.tick { input type="checkbox" name=(flag!(Options.choices)) value=(answer); "No fire" } }
}

impl Screen {
    pub(super) fn scale(&self, name: &str) -> Markup {
        optional("Scale", name, self.gear.scales.iter().map(String::as_str))
    }

    /// What strikes a starship is mostly another.
    fn scale_against(&self, target: &EntityView) -> Markup {
        let own = target.ship().and_then(|_| self.snapshot.scale_name(target.id));
        let Some(own) = own else { return self.scale(flag!(HitArgs.scale)) };
        let others = self.gear.scales.iter().map(String::as_str).filter(|&scale| scale != own);
        select("Scale", flag!(HitArgs.scale), [own].into_iter().chain(others))
    }

    pub(super) fn hit(&self, name: &str, target: &EntityView) -> Markup {
        let kinds = [("", "Normal"), (flag!(HitArgs.stun), "Stun"), (flag!(HitArgs.ion), "Ion")];
        let is_star_wars = self.rules().game.star_wars;
        let fields = html! {
            .row {
                (required("Damage, as a code or a total", "word", "5D"))
                (self.scale_against(target))
                @if target.ship().is_some() {
                    (select("From the", flag!(HitArgs.from), FireArc::SIDES.map(Into::into)))
                }
                @if target.sheet.kind == Kind::Section { (no_fire()) }
            }
            .row {
                (segments("Kind", "flag", if is_star_wars { &kinds } else { &kinds[..2] }, ""))
                @if is_star_wars || target.sheet.armor.single.is_none() { (tick("Physical", flag!(HitArgs.physical))) }
                (part(target))
                (self.spot_field(target, flag!(HitArgs.spot)))
            }
            @if target.sheet.is_being {
                (folded("Resistance and armor", html! {
                    .row { (boost(self.rules())) }
                    @if is_star_wars { .row { (tick("Spares armor", flag!(HitArgs.uncovered))) } }
                }))
            }
        };
        action("hit", &[verb!(HarmVerb::Hit), name], "Hit", fields)
    }
}
