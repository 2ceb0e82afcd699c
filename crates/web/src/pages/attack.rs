//! The forms for an attack and for a grenade.

use maud::{Markup, html};
use wilddie_campaign::view::{BeingView, WeaponView};

use super::controls::*;
use super::hit::{no_fire, part};
use super::{Screen, Selection};

pub(super) const RANGES: [(&str, &str); 4] =
    [("point-blank", "Point-blank"), ("short", "Short"), ("medium", "Medium"), ("long", "Long")];
const COVERS: [(&str, &str); 5] = [("none", "None"), ("1/4", "¼"), ("1/2", "½"), ("3/4", "¾"), ("full", "Full")];
pub(super) const SIZES: [&str; 3] = ["medium", "small", "tiny"];
/// More than this are left to the command line.
const MOST_LISTED: usize = 40;

fn is_grenade(weapon: &&WeaponView) -> bool {
    !weapon.rings.is_empty()
}

pub(super) fn reaction(ordinary: &str) -> Markup {
    let choices = [("", "none"), ("--dodge", ordinary), ("--full-dodge", "full")];
    select_as("Reaction", "flag", choices.map(|(flag, text)| (flag, text.to_owned())))
}

impl Screen {
    pub(super) fn attack(&self, actor: &Selection) -> Markup {
        let Some(target) = self.target() else {
            return html! { p.hint { "Pick a target: click its crosshair in the roster, or press Shift and its letter." } };
        };
        let (lead, victim) = (actor.lead(), target.lead());
        let able: Vec<_> = actor.members.iter().filter(|member| member.cannot_act.is_none()).collect();
        let choose_members = (2..=MOST_LISTED).contains(&able.len());
        let leaders = self.on_stage().filter(|one| one.side == lead.side && one.cannot_act.is_none()).take(MOST_LISTED);
        let leaders = leaders.map(|one| (one.name.as_str(), one.name.clone()));
        let held = victim.sheet.weapons.iter().map(|weapon| (weapon.name.as_str(), weapon.name.clone()));
        let nobody = || [("", "–".to_owned())].into_iter();
        let vehicle =
            lead.place.as_ref().filter(|place| place.seat != "passenger").and_then(|place| self.select(&place.name));
        let mounted = vehicle
            .map(|vehicle| vehicle.lead())
            .filter(|host| host.sheet.vehicle.is_some())
            .into_iter()
            .flat_map(|host| &host.sheet.weapons);
        let runs = |one: &BeingView| {
            let name = one.place.as_ref().map_or(&one.name, |place| &place.name);
            self.view.chase.iter().flat_map(|chase| &chase.runners).any(|runner| runner.name == *name)
        };
        let cover = victim.cover.as_deref().unwrap_or("none");

        let fields = html! {
            @if choose_members {
                fieldset.members data-all=(actor.name) {
                    legend { "Who fires" }
                    @for member in &able { label.tick { input type="checkbox" name="list" value=(member.name) checked; (member.name) } }
                }
            } @else {
                input type="hidden" name="word" value=(actor.name);
            }
            input type="hidden" name="word" value=(target.name);
            .row {
                label.field {
                    span { "Weapon, against " b { (target.name) } }
                    select name="--weapon" data-remember=(actor.name) {
                        @for weapon in lead.sheet.weapons.iter().filter(|weapon| !is_grenade(weapon)) {
                            option value=(weapon.name) data-melee[weapon.melee] { (weapon.name) " (" (weapon.damage) ")" }
                        }
                        @for weapon in mounted { option value=(weapon.name) { (weapon.name) " (" (weapon.damage) ", mounted)" } }
                        @if lead.sheet.is_being { option value="brawl" data-melee { "bare hands" } }
                    }
                }
                (tick("Stun", "--stun"))
                (part(victim))
            }
            @if runs(lead) && runs(victim) {
                p.hint { "The chase sets the range." }
            } @else {
                .ranged data-remember=(actor.name) { (segments("Range", "--range", &RANGES, "short")) }
            }
            .row {
                .counter role="group" aria-label="Cover, which stays until changed" {
                    span { "Cover" }
                    @for (value, text) in COVERS {
                        button type="button" data-line=(line(&["set", target.name, &format!("cover={value}")])) aria-pressed=(value == cover) { (text) }
                    }
                }
                (reaction("dodge or parry"))
            }
            details.more {
                summary { "Points, smoke and more" }
                (effort())
                .row {
                    (select("Smoke", "--smoke", ["", "light", "thick", "very-thick"]))
                    (select("Light", "--light", ["", "poor", "moonlight", "darkness"]))
                    (field("Meters", "--range", ""))
                    (field("Cover strength", "--cover-strength", "3D"))
                }
                .row {
                    @if target.single().is_some() && held.len() > 0 {
                        (select_as("Aim at", "--at", nobody().chain(held))) (optional("Its size", "--size", SIZES))
                    } @else if victim.site.is_some() {
                        (optional("Mark", "--size", SIZES))
                    }
                    @if !lead.sheet.is_being { (select("Arc", "--arc", ["", "front", "back", "left", "right"])) }
                    (field("Own difficulty", "--difficulty", ""))
                    @if victim.site.is_some() { (no_fire()) } @else { (tick("Spares armor", "--uncovered")) }
                }
                @if able.len() > 1 {
                    .row {
                        (select_as("Combine under", "--leader", nobody().chain(leaders)))
                        (field("Command difficulty", "--command-difficulty", ""))
                        (field("Share on damage", "--on-damage", "1D"))
                    }
                }
                @if lead.sheet.weapons.iter().any(|weapon| weapon.class == "lightsaber") {
                    .row { (field("Control dice on a lightsaber's damage, or off it", "--control", "all on")) }
                }
            }
        };
        action(&format!("shot-{}-{}", victim.id, able.len()), &["attack"], "Attack", fields)
    }

    /// Ticking someone into a ring puts them in the middle of it.
    pub(super) fn throw(&self, actor: &Selection) -> Option<Markup> {
        let thrower = actor.single()?;
        let grenades = thrower.sheet.weapons.iter().filter(is_grenade).filter(|grenade| grenade.count != Some(0));
        let forms = grenades.enumerate().map(|(nth, grenade)| {
            let fields = html! {
                p { b { (grenade.name) } " " small { (grenade.summary) } }
                (segments("Range", "--range", &RANGES, "short"))
                table.rings {
                    thead { tr { th { "In the blast" } th { "no" } @for ring in &grenade.rings { th { (ring.reach) " m" br; (ring.damage) } } } }
                    tbody {
                        @for being in self.on_stage().filter(|being| !being.dead).take(MOST_LISTED) {
                            @let name = format!("{}=", being.name);
                            tr {
                                th scope="row" { (being.name) }
                                td { input type="radio" name=(name) value="" checked aria-label={ (being.name) " is clear" }; }
                                @for ring in &grenade.rings {
                                    td { input type="radio" name=(name) value=(ring.middle) aria-label={ (being.name) " within " (ring.reach) " m" }; }
                                }
                            }
                        }
                    }
                }
                (folded("Points and more", html! { (effort()) @if self.on_stage().any(|one| one.site.is_some()) { .row { (no_fire()) } } }))
            };
            action(&format!("grenade-{nth}"), &["throw", &thrower.name, &grenade.name], "Throw", fields)
        });
        let forms: Vec<Markup> = forms.collect();
        (!forms.is_empty()).then(|| html! { @for form in forms { (form) } })
    }
}
