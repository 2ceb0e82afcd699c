//! The forms for moving, ramming, travelling and taking a seat.

use maud::{Markup, html};
use wilddie_campaign::view::{ChoiceView, Control, EntityView, Gait, Kind, Speed, SpeedChoice};
use wilddie_language::flag;
use wilddie_language::movement::{LegArgs, MovementVerb};
use wilddie_language::phrases::{capitalized, percent};
use wilddie_language::vehicles::{PutArgs, VehicleVerb};

use super::attack::dodging;
use super::controls::{choice_form, *};
use super::{Screen, Selection};

pub(super) const SPEEDS: [&str; 4] = ["cautious", "cruising", "high", "all-out"];
pub(super) const RAMMING_SPEEDS: [&str; 3] = ["high", "cruising", "cautious"];

pub(super) fn usual_speed_first() -> impl Iterator<Item = &'static str> {
    SPEEDS.into_iter().cycle().skip(1).take(SPEEDS.len())
}

fn gaits(present: Gait) -> Markup {
    let flag = |gait| match gait {
        Gait::Run => flag!(MovementVerb::Move.run),
        Gait::Swim => flag!(MovementVerb::Move.swim),
        Gait::Climb => flag!(MovementVerb::Move.climb),
    };
    let gaits = [(flag(Gait::Run), "Run"), (flag(Gait::Swim), "Swim"), (flag(Gait::Climb), "Climb")];
    segments("Way", "flag", &gaits, flag(present))
}

/// A button for each speed, with its difficulty and its chance of a crash.
pub(super) fn speed_buttons(name: &str, now: Speed, choices: &[SpeedChoice]) -> Markup {
    html! {
        .speeds role="group" aria-label={ "Move " (name) } {
            @for choice in choices {
                @let command = line(&["move", name, choice.speed.into()]);
                button.current[choice.speed == now] type="button" data-line=(command)
                    title=(choice.risk.as_ref().err().unwrap_or(&command))
                        aria-disabled=[choice.risk.is_err().then_some("true")] {
                    b { (capitalized(choice.speed.into())) } small { (choice.meters) " m" }
                    @match choice.risk {
                        Ok(risk) => @match risk.difficulty {
                            Some(difficulty) => span title={ (percent(risk.fails)) " to miss the roll" } {
                                "needs " (difficulty) " · "
                                span.risk[risk.crashes >= 0.05] { (percent(risk.crashes)) " crash" }
                            },
                            None => span { "no roll" },
                        },
                        Err(_) => span { "not now" },
                    }
                }
            }
        }
    }
}

impl Screen {
    pub(super) fn move_form(&self, id: &str, mover: &EntityView, name: &str) -> Markup {
        let on_foot = self.conveyance(mover).is_none() && mover.sheet.vehicle.is_none();
        let rare = html! {
            .row {
                (exact_difficulty("Terrain as a number", "word"))
                (select_as("A failure strikes", flag!(LegArgs.into), self.obstacles(mover)))
            }
            (effort())
        };
        let fields = html! {
            .row {
                (select("Speed", "word", usual_speed_first().chain(["stopped"])))
                (level("Terrain", "word", "as it is"))
                (self.maneuver(id, on_foot))
            }
            .row {
                @if on_foot { (gaits(mover.gait)) } @else { (tick("Nothing to hit", flag!(LegArgs.clear))) }
                (field("Only meters", flag!(LegArgs.meters), "")) (field("Soft obstacle", flag!(LegArgs.give), "1D"))
            }
            (folded("Points and more", rare))
        };
        action(id, &["move", name], "Move", fields)
    }

    fn maneuver(&self, form: &str, on_foot: bool) -> Markup {
        let list = format!("{form}-maneuvers");
        html! {
            label.field {
                span { "Maneuver" }
                input name=(flag!(LegArgs.maneuver)) list=(list) placeholder=(if on_foot { "+6" } else { "jump=12" });
                datalist id=(list) {
                    @if !on_foot { @for maneuver in &self.gear.maneuvers { option value=(maneuver) {} } }
                }
            }
        }
    }

    /// The vehicle or the mount that carries someone.
    fn conveyance(&self, rider: &EntityView) -> Option<&EntityView> {
        let place = rider.place.as_ref()?;
        self.view.participants.iter().find(|host| host.name == place.name && host.site.is_none())
    }

    fn obstacles(&self, mover: &EntityView) -> impl Iterator<Item = (&str, String)> {
        let mover = self.conveyance(mover).unwrap_or(mover).id;
        let others = self.named(move |one| one.id != mover && self.conveyance(one).is_none());
        [("", "the terrain".to_owned())].into_iter().chain(others)
    }

    pub(super) fn moving(&self, actor: &Selection, choices: &[ChoiceView]) -> Markup {
        let (name, lead) = (actor.name, actor.lead());
        let steers = choices.iter().any(|choice| matches!(choice.control, Control::Move(_)));
        let crash = html! {
            (select_as("Into", "word", self.obstacles(lead)))
            (optional("At", flag!(MovementVerb::Collide.speed), SPEEDS))
            (optional("Angle", flag!(MovementVerb::Collide.angle), ["head-on", "t-bone", "sideswipe"]))
        };
        let softly = folded(
            "Into something soft",
            html! { .row { (field("It takes off the damage", flag!(LegArgs.give), "1D")) } },
        );
        html! {
        (self.seating(actor))
        @if steers { (self.move_form("move", lead, name)) (self.travel(actor)) }
        (errand("fall", &["fall", name], "Fall", html! {
            (required("Meters fallen", "word", "7"))
            (select("Gravity", flag!(MovementVerb::Fall.gravity), ["standard", "low", "high"]))
        }))
        (errand_with("collide", &["collide", name], "Crash", crash, softly))
        @if let Some(land) = choices.iter().find(|choice| choice.control == Control::Land) {
                    (folded(&format!("{}, at your own difficulty", land.label), choice_form("land", land, html! {
                .row {
                    (level("Difficulty", flag!(VehicleVerb::Land.difficulty), "the usual"))
                    (exact_difficulty("Or a number", flag!(VehicleVerb::Land.difficulty)))
                }
                (effort())
            })))
        }
        }
    }

    fn travel(&self, actor: &Selection) -> Markup {
        let lead = actor.lead();
        let speeds = self.snapshot.speeds_at_move(self.conveyance(lead).unwrap_or(lead).sheet.movement).speeds;
        let with_kmh = |speed| {
            let kmh = speeds.iter().find(|one| <&str>::from(one.speed) == speed)?.kmh;
            Some((speed, format!("{speed}, {kmh:.0} km/h")))
        };
        let fields = html! {
            (select_as("Travel at", "word", usual_speed_first().filter_map(with_kmh))) (required("For", "word", "3h"))
        };
        let rare = html! {
            .row {
                (level("Over", flag!(MovementVerb::Travel.terrain), "very easy"))
                (exact_difficulty("Or a number", flag!(MovementVerb::Travel.terrain)))
            }
            .row {
                (field("Fatigue, levels harder", flag!(MovementVerb::Travel.arduous), "0"))
                (tick("Forced", flag!(MovementVerb::Travel.forced)))
            }
        };
        errand_with("travel", &["travel", actor.name], "Go", fields, folded("Terrain and fatigue", rare))
    }

    fn seating(&self, actor: &Selection) -> Markup {
        let (name, lead) = (actor.name, actor.lead());
        let holds = |one: &EntityView| {
            one.sheet.kind == Kind::Section
                || (lead.sheet.is_being && matches!(one.sheet.kind, Kind::Vehicle | Kind::Creature))
        };
        let hosts: Vec<_> = self.named(|one| one.id != lead.id && holds(one)).collect();
        html! {
            @if !hosts.is_empty() {
                @let seat = html! {
                    (select_as("In or on", "word", hosts))
                    (optional("As", flag!(PutArgs.seat), ["pilot", "gunner", "passenger"]))
                };
                @let spared = html! {
                    @if lead.sheet.is_being {
                        (folded(
                            "Out of harm's way", tick("Unhurt unless the vehicle is destroyed", flag!(PutArgs.safe)),
                        ))
                    }
                };
                (errand_with("put", &["put", name], "Put", seat, spared))
            }
            @if lead.place.is_some() { .buttons { (button("Take out", &["put", name, "out"])) } }
        }
    }

    pub(super) fn ram(&self, vehicle: &EntityView) -> Markup {
        let Some(target) = self.target().and_then(|target| target.single()) else {
            return html! { p.hint { "Pick a target: click its crosshair in the roster." } };
        };
        let fields = html! {
            .row { (select("Speed", "word", RAMMING_SPEEDS)) (level("Terrain", "word", "as it is")) (dodging()) }
            (self.ram_options("ram"))
        };
        action(&format!("ram-{}", target.id), &["ram", &vehicle.name, &target.name], "Ram", fields)
    }

    pub(super) fn ram_options(&self, form: &str) -> Markup {
        let fields = html! {
            .row {
                (self.maneuver(form, false)) (exact_difficulty("Terrain as a number", "word"))
                (field("Only meters", flag!(LegArgs.meters), ""))
            }
            (effort())
        };
        folded("Maneuver, points and more", fields)
    }
}
