//! What a player can do. Whatever comes and goes as others act stands last, so that the rest stays put.

use maud::{Markup, html};
use wilddie_campaign::players::{Character, Figure, Pace, PlayerView};
use wilddie_campaign::view::{ChoiceView, Control, Plight};
use wilddie_language::phrases::{capitalized, count, length, spoken};

use crate::pages::attack::RANGES;
use crate::pages::controls::{folded, optional, segments};
use crate::pages::odds::why_not;
use crate::pages::panel::drawer;
use crate::pages::quick::declarations;

pub(super) fn choices(view: &PlayerView, own: &Character) -> Markup {
    let having = |is_wanted: fn(&Control) -> bool| -> Vec<&ChoiceView> {
        own.choices.iter().filter(|choice| is_wanted(&choice.control)).collect()
    };
    let rare = having(|control| *control == Control::RareButton);
    let is_target = |one: &&Figure| !one.friend && one.plight != Plight::Dead && !one.is_out_of_reach;
    let mut targets: Vec<&Figure> = view.figures.iter().filter(is_target).collect();
    // A chase leaves the others behind. A building comes last, since it may be the one that the party is holding.
    targets.sort_by_key(|one| (one.is_building, one.is_in_chase != own.is_in_chase, !one.is_in_the_open));
    let is_flying =
        own.on_map.is_none() && own.ship.as_ref().is_some_and(|(ship, _)| !ship.is_in_hyperspace && ship.can_fly);
    let shows_paces = (own.is_in_chase || is_flying) && !own.paces.is_empty();
    let attacks = (!targets.is_empty() && !own.attacks.is_empty()).then(|| attack(own, &targets));
    // A pilot with no gun should not find a ram under the button that everyone else fires with.
    let only_rams = own.ship.is_some() && own.attacks.iter().all(|choice| choice.control == Control::Ram);
    // Nor should anyone find the walls around them there, when no foe is in sight.
    let only_walls = targets.iter().all(|one| one.is_building);
    let aside = only_rams.then_some("Ram").or(only_walls.then_some("Attack a building"));
    html! {
        section #deeds aria-label="Actions" tabindex="0" {
            (super::downtime::between_sessions(view, own))
            @match &own.cannot_act {
                Some(why) => (why_not(&format!("{} {why}", own.name))),
                None => {
                    (super::ship::stations(own, &targets, true))
                    @if shows_paces { (paces(own)) }
                    @if aside.is_none() && let Some(form) = &attacks { (form) }
                    @if shows_paces { (gaps(view)) }
                    @if own.on_map.is_some() && !own.paces.is_empty() {
                        button type="button" data-page="map" { "Move on the map" }
                    }
                    (declaring(own))
                },
            }
            @let is_shown = |choice: &&ChoiceView| (
                choice.control.is_button() || choice.control == Control::DropPower
            ) && (own.cannot_act.is_none() || choice.barred.is_none());
            form.quick data-verb="choose" { @for choice in own.choices.iter().filter(is_shown) { (choose(choice)) } }
            @if own.plight < Plight::Down {
                (super::ship::stations(own, &targets, false))
                (super::ship::change_station(own))
                @if let Some((title, form)) = aside.zip(attacks) { (drawer("ram", title, false, form)) }
                @for check in having(|control| *control == Control::Check) {
                    (drawer("skills", "Roll a skill", false, skills(own, check)))
                }
                @if !shows_paces && own.ship.is_none() && own.on_map.is_none() && !own.paces.is_empty() {
                    (drawer("move", "Move", false, paces(own)))
                }
                @if !own.powers.is_empty() || !having(|control| *control == Control::DarkSide).is_empty() {
                    (drawer("force", &own.powers_title, false, super::powers::powers(view, own)))
                }
                @if !own.patients.is_empty() { (drawer("help", "First aid", false, first_aid(own))) }
                @if let Some(forms) = super::downtime::handing_over(view, own) {
                    (drawer("hand", "Hand something over", false, forms))
                }
                @if !rare.is_empty() {
                    (drawer(
                        "rare",
                        if view.round.is_some() { "Leave the fight" } else { "Leave" },
                        false,
                        buttons(&rare),
                    ))
                }
            }
            label.tick data-keep { input #real-dice type="checkbox"; "I throw real dice" }
        }
    }
}

/// A barred one is greyed. A tap on it is answered with the reason, since a phone shows no tooltips.
pub(super) fn choose(choice: &ChoiceView) -> Markup {
    html! { button.barred[choice.barred.is_some()] name="choice" value=(choice.label) { (choice.label) } }
}

pub(super) fn buttons(choices: &[&ChoiceView]) -> Markup {
    html! { form.buttons data-verb="choose" { @for choice in choices { (choose(choice)) } } }
}

fn declaring(own: &Character) -> Markup {
    let counts = declarations(&own.choices);
    html! {
        @if counts.clone().next().is_some() {
            form.counter data-verb="choose" aria-label="Declare actions" {
                span { "Actions this round" }
                @for (actions, choice) in counts {
                    button.barred[choice.barred.is_some()] name="choice" value=(choice.label)
                        aria-pressed=(own.actions == actions) { (actions) }
                }
            }
        }
    }
}

fn first_aid(own: &Character) -> Markup {
    html! {
        @for (patient, ways) in &own.patients {
            form.buttons data-verb="choose" aria-label={ "First aid for " (patient) } {
                input type="hidden" name="target" value=(patient);
                b { (patient) }
                @for way in ways { (choose(way)) }
            }
        }
    }
}

fn paces(own: &Character) -> Markup {
    let pace = |Pace { choice, meters, unit, difficulty, current }: &Pace| {
        html! {
            button.barred[choice.barred.is_some()] name="choice" value=(choice.label)
                aria-current=[current.then_some("true")] {
                b { (choice.label) }
                small { (length(meters, *unit)) @if let Some(difficulty) = difficulty { " · needs " (difficulty) } }
            }
        }
    };
    html! {
        form.paces data-verb="choose" aria-label="Move" {
            @for one in &own.paces { (pace(one)) }
            p.hint { "Terrain" br; b { (own.terrain) } }
        }
    }
}

/// Whoever picks a speed needs to know how far off the other side is.
fn gaps(view: &PlayerView) -> Markup {
    let running = view.figures.iter().filter(|one| one.stands);
    let gaps = running.filter_map(|one| Some(format!("{} is {}.", one.name, one.gap.as_ref()?)));
    let gaps = gaps.collect::<Vec<_>>().join(" ");
    html! { @if !gaps.is_empty() { p.hint { (gaps) } } }
}

fn attack(own: &Character, targets: &[&Figure]) -> Markup {
    let is_measured = |one: &Figure| one.bearing.is_some() || (own.is_in_chase && one.is_in_chase);
    let first_standing = targets.iter().position(|one| one.stands && !one.is_building);
    let is_habit = |choice: &ChoiceView| match &choice.control {
        Control::Attack { weapon, .. } => own.habit.weapon.as_ref() == Some(weapon),
        _ => false,
    };
    let is_melee =
        |choice: &ChoiceView| matches!(choice.control, Control::Attack { is_melee: true, .. } | Control::Grapple);
    let needs_range = |choice: &ChoiceView| matches!(choice.control, Control::Attack { is_melee: false, .. });
    let range =
        RANGES.iter().find(|(band, _)| own.habit.range.as_deref() == Some(band)).map_or("short", |(band, _)| band);
    let open_against = |one: &Figure| {
        let Some((_, open)) = own.open_attacks.iter().find(|(name, _)| *name == one.name) else {
            // Only the nearest are tried by the rules, but a wall is known to stop any attack.
            return (!one.is_in_the_open).then(String::new);
        };
        let places = own.attacks.iter().enumerate().filter(|(_, choice)| open.contains(&choice.label));
        Some(places.map(|(place, _)| place.to_string()).collect::<Vec<_>>().join(" "))
    };
    let is_useless = |choice: &ChoiceView| own.open_attacks.iter().all(|(_, open)| !open.contains(&choice.label));
    html! {
        form #attack data-verb="choose" {
            select name="target" aria-label="Target" {
                @for (place, one) in targets.iter().enumerate() {
                    option value=(one.name) data-down[!one.stands] data-measured[is_measured(one)]
                        data-open=[open_against(one)] selected[first_standing == Some(place)] {
                        (one.name)
                        @if !one.stands && one.plight != Plight::Fine { " (down)" }
                        @if let Some(bearing) = &one.bearing { " · " (bearing) }
                    }
                }
            }
            .row {
                select name="choice" aria-label="With" {
                    @for choice in &own.attacks {
                        option value=(choice.label) data-no-stun[matches!(choice.control, Control::Attack { can_stun: false, .. })]
                            data-measured[is_melee(choice)] selected[is_habit(choice)]
                            class=[is_useless(choice).then_some("barred")] {
                            (choice.label)
                        }
                    }
                }
                @if own.ship.is_none() && own.can_stun {
                    label.tick { input type="checkbox" name="stun" value="" checked[own.habit.stun]; "Stun" }
                }
            }
            @if !own.body_parts.is_empty() && own.ship.is_none() {
                (folded("A called shot", optional("At the", "at", own.body_parts.iter().copied())))
            }
            @if !targets.iter().all(|one| is_measured(one)) && own.attacks.iter().any(needs_range) {
                .ranged { (segments("Range", "range", &RANGES, range)) }
            }
            (luck(own))
            button.primary { "Attack" }
            @for bolt in own.attacks.iter().filter(|choice| choice.control == Control::Deflect) {
                button #deflect name="choice" value=(bolt.label) { "Send the bolt at this target" }
            }
        }
    }
}

/// For a game whose points go on one roll.
pub(super) fn luck(own: &Character) -> Markup {
    let point = own.points[1].0.trim_end_matches('s');
    html! {
        @match own.luck_on_a_roll {
            0 => {},
            1 => label.tick.luck { input type="checkbox" name="luck" value="1"; "Spend a " (point) " on it" },
            most => select.luck name="luck" aria-label={ (point) "s on it" } {
                option value="" { "No " (point) "s" }
                @for points in 1..=most { option value=(points) { "Spend " (count(points, point)) } }
            },
        }
    }
}

fn skills(own: &Character, check: &ChoiceView) -> Markup {
    let is_barred = |name: &String| own.unrollable.contains(name);
    let can_roll_none = own.attributes.iter().chain(&own.skills).all(|(name, _)| is_barred(name));
    if let Some(why) = check.barred.as_ref().filter(|_| can_roll_none) {
        return why_not(why);
    }
    let choice = html! { input type="hidden" name="choice" value=(check.label); };
    html! {
        form data-verb="choose" {
            (choice) (luck(own))
            @for list in [&own.attributes, &own.skills] {
                .skills {
                    @for (name, code) in list {
                        button.barred[is_barred(name)] name="skill" value=(name) {
                            span { (capitalized(name)) } " " b { (code) }
                        }
                    }
                }
            }
        }
        form.row data-verb="choose" {
            (choice)
            label.field {
                span { "Another" }
                select #other-skill name="skill" {
                    @for name in &own.untrained { option.barred[is_barred(name)] value=(name) { (spoken(name)) } }
                }
            }
            button { "Roll" }
        }
    }
}
