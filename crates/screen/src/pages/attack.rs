//! The forms for an attack and for a grenade.

use maud::{Markup, html};
use wilddie_campaign::view::{ChoiceView, Control, Cover, EntityView, WeaponClass, WeaponView};
use wilddie_language::combat::{AttackArgs, ThrowArgs};
use wilddie_language::flag;
use wilddie_language::movement::MovementVerb;

use super::controls::*;
use super::hit::{no_fire, part};
use super::{Screen, Selection};

pub(super) const RANGES: [(&str, &str); 4] =
    [("point-blank", "Point-blank"), ("short", "Short"), ("medium", "Medium"), ("long", "Long")];
const COVERS: [(Cover, &str); 5] = [
    (Cover::None, "None"),
    (Cover::Quarter, "¼"),
    (Cover::Half, "½"),
    (Cover::ThreeQuarters, "¾"),
    (Cover::Full, "Full"),
];
pub(super) const SIZES: [&str; 3] = ["medium", "small", "tiny"];
/// More than this are left to the command line.
const MOST_LISTED: usize = 40;

fn is_grenade(weapon: &&WeaponView) -> bool {
    !weapon.rings.is_empty()
}

/// It starts at words for leaving the range to the rules.
fn range_or(usual: &str) -> Markup {
    select_as(
        "Range",
        flag!(AttackArgs.range),
        [("", usual)].into_iter().chain(RANGES).map(|(band, text)| (band, text.to_lowercase())),
    )
}

fn reactions(choices: &[(&str, &str)]) -> Markup {
    select_as("Reaction", "flag", [("", "none")].iter().chain(choices).map(|&(flag, text)| (flag, text.to_owned())))
}

/// The rules pick a dodge or a parry. Someone who can parry bolts may dodge them all the same.
pub(super) fn reaction(parries_bolts: bool) -> Markup {
    match parries_bolts {
        true => reactions(&[
            (flag!(AttackArgs.react), "parry"),
            (flag!(AttackArgs.full_react), "full parry"),
            (flag!(AttackArgs.dodge), "dodge"),
        ]),
        false => reactions(&[(flag!(AttackArgs.react), "dodge or parry"), (flag!(AttackArgs.full_react), "full")]),
    }
}

pub(super) fn dodging() -> Markup {
    reactions(&[(flag!(MovementVerb::Ram.dodge), "dodge"), (flag!(MovementVerb::Ram.full_dodge), "full")])
}

impl Screen {
    pub(super) fn attack(&self, actor: &Selection, choices: &[ChoiceView]) -> Markup {
        let Some(target) = self.target() else {
            return html! {
                p.hint { "Pick a target: click its crosshair in the roster, or press Shift and its letter." }
            };
        };
        let (lead, victim) = (actor.lead(), target.lead());
        let able: Vec<_> = actor.members.iter().filter(|member| member.cannot_act.is_none()).collect();
        let choose_members = (2..=MOST_LISTED).contains(&able.len());
        let leaders = self.on_stage().filter(|one| one.side == lead.side && one.cannot_act.is_none()).take(MOST_LISTED);
        let leaders = leaders.map(|one| (one.name.as_str(), one.name.clone()));
        let held = victim.sheet.weapons.iter().map(|weapon| (weapon.name.as_str(), weapon.name.clone()));
        let nobody = || [("", "–".to_owned())].into_iter();
        let runs = |one: &EntityView| {
            let name = one.place.as_ref().map_or(&one.name, |place| &place.name);
            self.view.chase.iter().flat_map(|chase| &chase.runners).any(|runner| runner.name == *name)
        };
        let cover = victim.cover.unwrap_or(Cover::None);

        let fields = html! {
            @if choose_members {
                fieldset.members data-all=(actor.name) {
                    legend { "Who fires" }
                    @for member in &able {
                        label.tick id={ "fires-" (member.id) } {
                            input type="checkbox" name="list" value=(member.name) checked; (member.name)
                        }
                    }
                }
            } @else {
                input type="hidden" name="word" value=(actor.name);
            }
            input type="hidden" name="word" value=(target.name);
            .row {
                label.field {
                    span { "Weapon, against " b { (target.title()) } }
                    select name=(flag!(AttackArgs.weapon)) data-remember=(actor.name) {
                        @for choice in choices {
                                                    @if let Control::Attack { weapon, is_melee } = &choice.control {
                                                        option value=(weapon) data-melee[*is_melee] { (choice.label) }
                                                    }
                                                }
                    }
                }
                span.contents data-remember=(actor.name) { (tick("Stun", flag!(AttackArgs.stun))) }
                (part(victim))
            }
            @if runs(lead) && runs(victim) {
                p.hint { "The chase sets the range." }
            } @else {
                .ranged data-remember=(actor.name) { (segments("Range", flag!(AttackArgs.range), &RANGES, "short")) }
            }
            .row {
                .counter role="group" aria-label="Cover, which stays until changed" {
                    span { "Cover" }
                    @for (value, text) in COVERS {
                        button type="button" data-line=(line(&["set", target.name, &format!("cover={value}")]))
                            aria-pressed=(value == cover) {
                            (text)
                        }
                    }
                }
                (reaction(victim.parries_bolts))
            }
            details.more {
                summary { "Points, smoke and more" }
                (effort())
                .row data-stays {
                    (select("Smoke", flag!(AttackArgs.smoke), ["", "light", "thick", "very-thick"]))
                    (select("Light", flag!(AttackArgs.light), ["", "poor", "moonlight", "darkness"]))
                    (field("Meters", flag!(AttackArgs.range), ""))
                    (field("Cover strength", flag!(AttackArgs.cover_strength), "3D"))
                }
                .row {
                    @if target.single().is_some() && held.len() > 0 {
                        (select_as("Aim at", flag!(AttackArgs.at), nobody().chain(held)))
                        (optional("Its size", flag!(AttackArgs.size), SIZES))
                    } @else if victim.site.is_some() {
                        (optional("Mark", flag!(AttackArgs.size), SIZES))
                    }
                    @if !lead.sheet.is_being {
                        (select("Arc", flag!(AttackArgs.arc), ["", "front", "back", "left", "right"]))
                    }
                    (field("Own difficulty", flag!(AttackArgs.difficulty), ""))
                    @if victim.site.is_some() {
                        (no_fire())
                    } @else {
                        (tick("Spares armor", flag!(AttackArgs.uncovered)))
                    }
                }
                @if able.len() > 1 {
                    .row {
                        (select_as("Combine under", flag!(AttackArgs.leader), nobody().chain(leaders)))
                        (field("Command difficulty", flag!(AttackArgs.command_difficulty), ""))
                        (field("Share on damage", flag!(AttackArgs.on_damage), "1D"))
                    }
                }
                @if lead.sheet.weapons.iter().any(|weapon| weapon.class == WeaponClass::Lightsaber) {
                    .row {
                        (field("Control dice on a lightsaber's damage, or off it", flag!(AttackArgs.control), "all on"))
                    }
                }
            }
        };
        action(&format!("shot-{}-{}", victim.id, able.len()), &["attack"], "Attack", fields)
    }

    /// For someone who has parried a bolt this round.
    pub(super) fn deflect(&self, choices: &[ChoiceView]) -> Option<Markup> {
        let (choice, target) = (choices.iter().find(|choice| choice.control == Control::Deflect)?, self.target()?);
        let usual = if self.view.chase.is_some() { "as the chase has it" } else { "that the bolt came from" };
        let fields = html! { .row { (range_or(usual)) } (folded("Points and more", effort())) };
        Some(choice_form(&format!("deflect-{}", target.lead().id), choice, fields))
    }

    /// Ticking someone into a ring puts them in the middle of it.
    pub(super) fn throw(&self, actor: &Selection) -> Option<Markup> {
        let thrower = actor.single()?;
        let grenades = thrower.sheet.weapons.iter().filter(is_grenade).filter(|grenade| grenade.count != Some(0));
        let forms = grenades.enumerate().map(|(nth, grenade)| {
            let fields = html! {
                p { b { (grenade.name) } " " small { (grenade.summary) } }
                .row {
                    @if self.view.chase.is_some() {
                        (range_or("as the chase has it"))
                    } @else {
                        (segments("Range", flag!(AttackArgs.range), &RANGES, "short"))
                    }
                    (tick("They dodge", flag!(ThrowArgs.dodge)))
                }
                table.rings data-once {
                    thead {
                        tr {
                            th { "In the blast" } th { "no" }
                            @for ring in &grenade.rings { th { (ring.reach) " m" br; (ring.damage) } }
                        }
                    }
                    tbody {
                        @for entity in self.on_stage().filter(|entity| !entity.dead).take(MOST_LISTED) {
                            @let name = format!("{}=", entity.name);
                            tr id={ "ring-" (nth) "-" (entity.id) } {
                                th scope="row" { (entity.name) }
                                td {
                                    input type="radio" name=(name) value="" checked
                                        aria-label={ (entity.name) " is clear" };
                                }
                                @for ring in &grenade.rings {
                                    td {
                                        input type="radio" name=(name) value=(ring.middle)
                                            aria-label={ (entity.name) " within " (ring.reach) " m" };
                                    }
                                }
                            }
                        }
                    }
                }
                (folded("Points and more", html! {
                    (effort())
                    @if self.on_stage().any(|one| one.site.is_some()) { .row { (no_fire()) } }
                }))
            };
            action(&format!("grenade-{nth}"), &["throw", &thrower.name, &grenade.name], "Throw", fields)
        });
        let forms: Vec<Markup> = forms.collect();
        (!forms.is_empty()).then(|| html! { @for form in forms { (form) } })
    }
}
