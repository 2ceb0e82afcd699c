//! The form for an attack. It starts as the attacker's last one was, and a click on a target makes it.

use maud::{Markup, html};
use wilddie_campaign::view::{Bearing, ChoiceView, Control, Cover, EntityView, Plight, WeaponClass};
use wilddie_language::combat::{AttackArgs, CombatVerb};
use wilddie_language::map::surroundings;
use wilddie_language::movement::MovementVerb;
use wilddie_language::phrases::{capitalized, length, unit_name};
use wilddie_language::roster::RosterVerb;
use wilddie_language::{flag, stat, verb};
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::Weapon;
use wilddie_rules::starships::Unit;

use super::controls::*;
use super::hit::{no_fire, part};
use super::ship::against_ship;
use super::state::headline;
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
const SHIP_PARTS: [&str; 5] = ["engines", "thrusters", "shields", "hyperdrive", "bridge"];
/// Any other is picked in the roster.
const MOST_TARGETS: usize = 8;

/// It starts at words for leaving the range to the rules.
pub(super) fn range_or(usual: &str) -> Markup {
    let ranges = [("", usual)].into_iter().chain(RANGES).map(|(band, text)| (band, text.to_lowercase()));
    select_as("Range", flag!(AttackArgs.range), ranges)
}

fn reactions(choices: &[(&str, &str)]) -> Markup {
    let choices = [("", "none")].iter().chain(choices).map(|&(flag, text)| (flag, text.to_owned()));
    select_as("The target's reaction", "flag", choices)
}

/// The rules pick a dodge or a parry. Someone who can parry bolts may dodge them all the same.
pub(super) fn reaction(parries_bolts: bool, rules: &Ruleset) -> Markup {
    match parries_bolts {
        _ if rules.has_static_defenses() => reactions(&[(flag!(AttackArgs.full_dodge), "full dodge")]),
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

/// It stays on the target until it is changed.
fn cover(target: &Selection) -> Markup {
    let lead = target.lead();
    let present = lead.cover.unwrap_or(Cover::None);
    html! {
        @if lead.sheet.is_being {
            .counter role="group" aria-label="Cover, which stays until changed" {
                span { "Cover" }
                @for (value, text) in COVERS {
                    @let set = line(&[verb!(RosterVerb::Set), target.name, &format!("{}{value}", stat!("cover"))]);
                    button type="button" data-line=(set) aria-pressed=(value == present) { (text) }
                }
            }
        }
    }
}

/// The script fills in its odds.
fn target_button(target: &EntityView, bearing: Option<Bearing>) -> Markup {
    html! {
        button.target.(target.plight()).walled[bearing.is_some_and(|bearing| bearing.cover == Cover::Full)]
            name="word" value=(target.name) id={ "at-" (target.id) } data-odds {
            span {
                b { (target.name) }
                " "
                small {
                    @if target.plight() != Plight::Fine {
                        (headline(target.plight(), &target.headline())) (if bearing.is_some() { " · " } else { " " })
                    }
                    @for (arc, dice) in
                        target.ship().iter().flat_map(|ship| &ship.arcs).filter(|(_, dice)| *dice != "0D") {
                        (arc) " shields " (dice) " "
                    }
                    @match bearing {
                        Some(bearing) => (surroundings(&Bearing {
                            cover: bearing.cover.max(target.cover.unwrap_or(Cover::None)),
                            ..bearing
                        })),
                        None => @if let Some(cover) = target.cover { (cover) " cover" },
                    }
                }
            }
            span.chances data-keep {}
        }
    }
}

impl Screen {
    pub(super) fn attack(&self, actor: &Selection, choices: &[ChoiceView]) -> Markup {
        if actor.single().is_none() {
            return self.volley(actor, choices);
        }
        let (lead, targets, picked) = (actor.lead(), self.targets(actor), self.target());
        let Some(&first) = targets.first() else { return html! {} };
        let id = format!("shot-{}-{}", lead.id, picked.as_ref().map_or(0, |_| first.id));
        let terms = self.terms(actor, first, choices, reaction(first.parries_bolts, self.rules()));
        let more = self.rare_terms(lead, picked.as_ref().and_then(Selection::single));
        let words = [verb!(CombatVerb::Attack), actor.name];
        match &picked {
            Some(target) => action(
                &id,
                &words,
                "Attack",
                html! {
                    input type="hidden" name="word" value=(target.name);
                    .row.spread { p { "Against " b { (target.title()) } } (cover(target)) }
                    (terms)
                    .row { (part(first)) }
                    (more)
                },
            ),
            None => html! {
                form id=(id) data-command=(line(&words)) autocomplete="off" {
                    (terms)
                    .targets role="group" aria-label="Attack" {
                        @for target in targets.iter().take(MOST_TARGETS) {
                            (target_button(target, self.bearing(lead, target)))
                        }
                    }
                    @if targets.len() > MOST_TARGETS { p.hint { "For any other, click its crosshair in the roster." } }
                    (more)
                }
            },
        }
    }

    /// The weapon, its setting and the range. What the GM changes here stays, whoever is picked in between.
    pub(super) fn terms(
        &self,
        actor: &Selection,
        target: &EntityView,
        choices: &[ChoiceView],
        beside: Markup,
    ) -> Markup {
        let habit = self.snapshot.habit(actor.lead().id);
        let range = habit.range.as_deref().unwrap_or("short");
        let (lead, meters) = (actor.lead(), length(range, actor.lead().unit));
        let can_stun = self.rules().game.star_wars
            || self.snapshot.scene()[Id(lead.id)].sheet.weapons.iter().any(Weapon::can_stun);
        let is_used_up = |name: &str| lead.sheet.weapons.iter().any(|one| one.name == name && one.count == Some(0));
        let own_range = RANGES.iter().all(|(band, _)| *band != range).then_some((range, meters.as_str()));
        let ranges: Vec<_> = RANGES.into_iter().chain(own_range).collect();
        html! {
            .row {
                label.field.wide data-remember=(actor.name) {
                    span { "Weapon" }
                    select name=(flag!(AttackArgs.weapon)) {
                        @if
                            !actor.members.iter().all(
                                |one| one.sheet.weapons.len() == actor.lead().sheet.weapons.len(),
                            ) {
                            option value="" { "each their own" }
                        }
                        @for choice in choices {
                            @if let Control::Attack { weapon, is_melee, .. } = &choice.control {
                                option value=(weapon) data-melee[*is_melee]
                                    selected[habit.weapon.as_ref() == Some(weapon)] {
                                    (choice.label)
                                    @if is_used_up(weapon) { ", none left" }
                                }
                            }
                        }
                    }
                }
                @if self.conveyance(lead).unwrap_or(lead).unit == Unit::Meters && can_stun {
                    label.tick data-remember=(actor.name) {
                        input type="checkbox" name=(flag!(AttackArgs.stun)) value="" checked[habit.stun]; "Stun"
                    }
                }
                (beside)
            }
            @if self.is_in_chase(actor.lead()) && self.is_in_chase(target) {
                p.hint { "The chase sets the range." }
            } @else if actor.lead().at.is_none() || target.at.is_none() {
                .ranged data-remember=(actor.name) { (segments("Range", flag!(AttackArgs.range), &ranges, range)) }
                @if
                    target.ship().is_some_and(|_| target.sheet.vehicle.as_ref().is_some_and(|ship| ship.when_new[
                        1
                    ] != "0D")) {
                    div data-remember=(actor.name) { (against_ship()) }
                }
            }
            @if self.conveyance(lead).unwrap_or(lead).sheet.weapons.iter().any(|weapon| weapon.mounts > 1) &&
                actor.single().is_some() {
                (folded("Fire several guns together", html! {
                    .row {
                        (field("How many", flag!(AttackArgs.guns), "all"))
                        (field("Share of the bonus on damage", flag!(AttackArgs.on_damage), "1D"))
                    }
                    p.hint { "Each gun adds a pip, if a moderate command roll succeeds." }
                }))
            }
        }
    }

    pub(super) fn aim_or_grapple(&self, actor: &Selection, choices: &[ChoiceView]) -> Option<Markup> {
        let has = |control| choices.iter().any(|choice| choice.control == control);
        let (can_aim, can_grapple) = (has(Control::Aim), has(Control::Grapple) && actor.single().is_some());
        let targets = self.targets(actor);
        let whom =
            |label: &str| select_as(label, "word", targets.iter().map(|one| (one.name.as_str(), one.name.clone())));
        let grapple = html! {
            .row {
                (whom("Take hold of"))
                @if !self.rules().has_static_defenses() { (tick("They parry", flag!(CombatVerb::Grapple.parry))) }
            }
            (folded("Points and more", effort(self.rules())))
        };
        (can_aim || can_grapple).then(|| html! {
            @if can_aim {
                (errand("aim", &[verb!(CombatVerb::Aim), actor.name], "Take aim", whom("Spend the round aiming at")))
                p.hint {
                    @if self.rules().options.aim_adds_each_round {
                        "The next shot at them gains 1D for each round, up to 3D."
                    } @else {
                        "The next shot at them gains 1D after a round, 2D after three and 3D after seven."
                    }
                }
            }
            @if can_grapple { (action("grapple", &[verb!(CombatVerb::Grapple), actor.name], "Grapple", grapple)) }
        })
    }

    /// Some are only for a target that the GM has picked.
    pub(super) fn rare_terms(&self, attacker: &EntityView, target: Option<&EntityView>) -> Markup {
        let held = target.iter().flat_map(|target| &target.sheet.weapons).map(|weapon| weapon.name.as_str());
        // With nobody picked, a ship's shots are at ships.
        let is_ship = target.map_or(attacker.unit == Unit::Space, |target| target.ship().is_some());
        let is_linked =
            self.conveyance(attacker).unwrap_or(attacker).sheet.weapons.iter().any(|weapon| weapon.linked.is_some());
        let shields = [
            ("", "as its crew decide"),
            (flag!(AttackArgs.shields), "go up on that side"),
            (flag!(AttackArgs.no_shields), "stay as they are"),
        ];
        let body = self.rules().combat.body_shots.keys().map(|&part| -> &str { part.into() });
        let body = body.filter(|_| target.is_none_or(|target| target.sheet.is_being));
        let is_site = target.is_some_and(|target| target.site.is_some());
        let fields = html! {
            (effort(self.rules()))
            .row data-stays {
                (optional("Smoke", flag!(AttackArgs.smoke), ["light", "thick", "very-thick"]))
                (optional("Light", flag!(AttackArgs.light), ["poor", "moonlight", "darkness"]))
                (field(&capitalized(unit_name(attacker.unit)), flag!(AttackArgs.range), ""))
                @if attacker.at.is_some() {
                    (optional("Cover", flag!(AttackArgs.cover), ["none", "1/4", "1/2", "3/4"]))
                }
                (field("Cover strength", flag!(AttackArgs.cover_strength), "3D"))
            }
            .row {
                @if is_ship {
                    (optional("Aim at", flag!(AttackArgs.at), SHIP_PARTS.into_iter().chain(held)))
                    (optional("Its size", flag!(AttackArgs.size), ["primary", "subsection", "specific"]))
                    (select_as("Its shields", "flag", shields.map(|(flag, text)| (flag, text.to_owned()))))
                } @else if body.clone().chain(held.clone()).next().is_some() {
                    (optional("Called shot at", flag!(AttackArgs.at), body.chain(held.clone())))
                    @if held.clone().next().is_some() { (optional("The weapon's size", flag!(AttackArgs.size), SIZES)) }
                } @else if is_site {
                    (optional("Mark", flag!(AttackArgs.size), SIZES))
                }
                @if !attacker.sheet.is_being {
                    (optional("Arc", flag!(AttackArgs.arc), ["front", "back", "left", "right"]))
                }
                (field("Own difficulty", flag!(AttackArgs.difficulty), ""))
                @if is_linked { (tick("One barrel only", flag!(AttackArgs.unlinked))) }
                @if is_site {
                    (no_fire())
                } @else if self.rules().game.star_wars {
                    (tick("Spares armor", flag!(AttackArgs.uncovered)))
                }
            }
            @if attacker.sheet.weapons.iter().any(|weapon| weapon.class == WeaponClass::Lightsaber) {
                .row {
                    (usually("Control dice on a lightsaber's damage, or off it", flag!(AttackArgs.control), "all on"))
                }
            }
        };
        folded(if is_ship { "Points, aimed shots and more" } else { "Points, smoke and more" }, fields)
    }
}
