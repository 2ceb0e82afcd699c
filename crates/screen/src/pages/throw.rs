//! The form for a grenade.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, WeaponView};
use wilddie_language::combat::{CombatVerb, ThrowArgs};
use wilddie_language::{flag, verb};

use super::attack::{RANGES, range_or};
use super::controls::*;
use super::hit::no_fire;
use super::{Screen, Selection};

/// More than this are left to the command line.
const MOST_LISTED: usize = 40;

impl Screen {
    pub(super) fn throw(&self, actor: &Selection) -> Option<Markup> {
        let thrower = actor.single()?;
        let grenades =
            thrower.sheet.weapons.iter().filter(|weapon| !weapon.rings.is_empty() && weapon.count != Some(0));
        let forms = grenades.enumerate().map(|(nth, grenade)| {
            if thrower.at.is_some() && !self.is_in_chase(thrower) {
                return self.throw_on_map(nth, thrower, grenade);
            }
            let fields = html! {
                p { b { (grenade.name) } " " small { (grenade.summary) } }
                .row {
                    @if self.view.chase.is_some() {
                        (range_or("as the chase has it"))
                    } @else {
                        (segments("Range", flag!(ThrowArgs.range), &RANGES, "short"))
                    }
                    (tick("They dodge", flag!(ThrowArgs.dodge)))
                }
                (self.rings(nth, grenade))
                (folded("Points and more", html! {
                    (effort(self.rules()))
                    .row { (field("Own difficulty", flag!(ThrowArgs.difficulty), "")) }
                    @if self.on_stage().any(|one| one.site.is_some()) { .row { (no_fire()) } }
                }))
            };
            action(
                &format!("grenade-{nth}"),
                &[verb!(CombatVerb::Throw), &thrower.name, &grenade.name],
                "Throw",
                fields,
            )
        });
        let forms: Vec<Markup> = forms.collect();
        (!forms.is_empty()).then(|| html! { @for form in forms { (form) } })
    }

    /// Ticking someone into a ring puts them in the middle of it.
    fn rings(&self, nth: usize, grenade: &WeaponView) -> Markup {
        let place = |entity: &EntityView, meters: String, label: String| {
            html! {
                td {
                    label.tick {
                        input type="radio" name={ (entity.name) "=" } value=(meters) checked[meters.is_empty()]
                            aria-label={ (entity.name) " " (label) };
                    }
                }
            }
        };
        html! {
            table.rings data-once data-needs="Put at least one of them in the blast." {
                thead {
                    tr {
                        th { "In the blast" } th { "no" }
                        @for ring in &grenade.rings { th { (ring.reach) " m" br; (ring.damage) } }
                    }
                }
                tbody {
                    @for entity in self.on_stage().filter(|entity| !entity.dead).take(MOST_LISTED) {
                        tr id={ "ring-" (nth) "-" (entity.id) } {
                            th scope="row" { (entity.name) }
                            (place(entity, String::new(), "is clear".to_owned()))
                            @for ring in &grenade.rings {
                                (place(entity, ring.middle.to_string(), format!("within {} m", ring.reach)))
                            }
                        }
                    }
                }
            }
        }
    }
}
