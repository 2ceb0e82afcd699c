//! The GM's form for each of a ship's stations.

use maud::{Markup, html};
use wilddie_campaign::view::{Bridge, EntityView, Seat};
use wilddie_language::combat::AttackArgs;
use wilddie_language::phrases::capitalized;
use wilddie_language::roster::RosterVerb;
use wilddie_language::starships::{JumpArgs, RouteArgs, ScanArgs, ShipVerb};
use wilddie_language::{flag, stat, verb};
use wilddie_rules::ruleset::Ruleset;

use super::card::{codes_up_to, shares};
use crate::pages::Screen;
use crate::pages::controls::*;

const SIDES: [(&str, &str); 4] = [("front", "Front"), ("back", "Back"), ("left", "Left"), ("right", "Right")];
const HIDING: [(&str, &str); 5] = [
    ("", "in the open"),
    ("5", "on passive sensors, +5"),
    ("10", "masked, or behind a planet, +10"),
    ("15", "running silent, +15"),
    ("20", "among asteroids, +20"),
];
const TRICKS: [(&str, &str); 3] = [("", "nothing"), ("5", "a decoy, +5"), ("10", "jamming, +10")];
const PLOTTING: [(&str, &str); 4] = [
    ("", "a common route"),
    ("30m", "known systems, 30 min"),
    ("3h", "a new system, 3 h"),
    ("1d", "the ship is lost, 1 day"),
];

fn labelled<const N: usize>(choices: [(&'static str, &str); N]) -> impl Iterator<Item = (&'static str, String)> {
    choices.into_iter().map(|(value, text)| (value, text.to_owned()))
}

/// The side that a shot strikes, where no map or chase says.
pub fn against_ship() -> Markup {
    segments("Its side that is struck", flag!(AttackArgs.from), &SIDES, "front")
}

pub(super) fn shields(name: &str, bridge: &Bridge, rules: &Ruleset) -> Markup {
    let fields = html! {
        p.hint { "Share up to " (bridge.shields) ". Each further arc is harder." }
        div data-needs="Give some dice to at least one arc." { (shares(bridge.shields, |arc| format!("{arc}="))) }
        (folded("Points and more", effort(rules)))
    };
    action("shields", &[verb!(ShipVerb::Shields), name], "Raise", fields)
}

/// The GM says what the route is. Then the navigator can plot it, here or on a phone.
pub(super) fn jump(name: &str, ship: &EntityView, bridge: &Bridge, rules: &Ruleset) -> Markup {
    let route = html! {
        (required("The trip, at x1", "word", "16h"))
        (level("Difficulty", flag!(RouteArgs.difficulty), "moderate"))
    };
    let rare = html! {
        .row {
            (select_as("Plotting is for", flag!(RouteArgs.plotting), labelled(PLOTTING)))
            (usually("Obstacles add", flag!(RouteArgs.modifier), "0"))
            (exact_difficulty("Difficulty as a number", flag!(RouteArgs.difficulty)))
        }
    };
    let has_backup = ship.ship().and_then(|ship| ship.hyperdrive.as_ref()).is_some_and(|drive| drive.backup.is_some());
    let plot = |route: &str| {
        html! {
            p { (route) }
            .row {
                (usually("Extra hours (-3 saves three)", flag!(JumpArgs.hours), "0"))
                (tick("In haste", flag!(JumpArgs.hasty)))
                @if has_backup { (tick("On the backup", flag!(JumpArgs.backup))) }
                (once(tick("Run the clock to its end", flag!(JumpArgs.finish))))
            }
            (folded("Points and more", effort(rules)))
        }
    };
    let setting = errand_with(
        "route",
        &[verb!(ShipVerb::Route), name],
        "Set the route",
        route,
        folded("Plotting and obstacles", rare),
    );
    html! {
        @match &bridge.route {
            Some(route) => {
                (action("jump", &[verb!(ShipVerb::Jump), name], "Plot", plot(route)))
                (folded("Another route", setting))
            },
            None => (setting),
        }
    }
}

/// `None` for a ship with fewer than two systems to move power between.
pub(super) fn power(name: &str, ship: &EntityView, bridge: &Bridge, rules: &Ruleset) -> Option<Markup> {
    let has_shields = bridge.stations.iter().any(|station| station.seat == Seat::Shields);
    let weapons = || ship.sheet.weapons.iter().map(|weapon| weapon.name.as_str());
    let sources = html! {
        @for source in weapons().chain(has_shields.then_some("shields")) { (one_of_list(source, source, false)) }
    };
    let codes = codes_up_to(rules.starship.power.most);
    let outlet = |label: &str, name: &str| optional(label, &format!("{name}="), codes.iter().map(String::as_str));
    let fields = html! {
        (any_of("Takes all power from", sources))
        p.hint {
            "A weapon frees its damage dice, and the shields theirs. It may take some rounds to arrive. It goes to:"
        }
        .row data-needs="Give the power to at least one system." {
            @for weapon in weapons() { (outlet(&capitalized(weapon), weapon)) }
            @for (arc, label) in SIDES.iter().filter(|_| has_shields) { (outlet(&format!("{label} shields"), arc)) }
        }
    };
    (weapons().count() + usize::from(has_shields) > 1)
        .then(|| action("reroute", &[verb!(ShipVerb::Reroute), name], "Reroute", fields))
}

impl Screen {
    pub(super) fn sensors(&self, name: &str, ship: &EntityView) -> Markup {
        let others = self.named(|one| one.sheet.vehicle.is_some() && one.id != ship.id && !one.dead);
        let modes = ship.ship().into_iter().flat_map(|ship| &ship.sensors);
        let modes = modes.map(|(mode, sensor)| (mode.as_str(), format!("{mode}, {sensor}")));
        let rare = html! {
            .row {
                (select_as("It fools them with", flag!(ScanArgs.to_identify), labelled(TRICKS)))
                (optional("A search looks to the", flag!(ScanArgs.arc), SIDES.map(|(arc, _)| arc)))
            }
            (effort(self.rules()))
        };
        let fields = html! {
            .row {
                (select_as("Looks for", "word", [("", "any other ship".to_owned())].into_iter().chain(others)))
                (select_as("Mode", "word", modes))
            }
            .row {
                (select_as("It is", flag!(ScanArgs.modifier), labelled(HIDING)))
                (field("Units away", flag!(ScanArgs.range), ""))
            }
            (folded("Decoys, points and more", rare))
        };
        action("scan", &[verb!(ShipVerb::Scan), name], "Scan", fields)
    }

    pub(super) fn nameless_crew(&self, ship: &EntityView) -> Markup {
        html! {
            p.hint { "An empty station falls to the copilot, then the pilot, then a nameless crew." }
            (errand(
                "crew-skill",
                &[verb!(RosterVerb::Set), &ship.name],
                "Set",
                required("The nameless crew's skill", stat!("crew-skill"), "4D"),
            ))
        }
    }
}
