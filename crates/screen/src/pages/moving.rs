//! The forms for moving, ramming, travelling and taking a seat.

use maud::{Markup, html};
use wilddie_campaign::view::{ChoiceView, Control, EntityView, Gait, Seat, Speed, SpeedChoice};
use wilddie_language::movement::{LegArgs, MovementVerb};
use wilddie_language::phrases::{capitalized, length, percent, unit_name};
use wilddie_language::vehicles::{PutArgs, VehicleVerb};
use wilddie_language::{flag, verb};
use wilddie_rules::starships::Unit;
use wilddie_rules::vehicles::VehicleCommand;

use super::attack::dodging;
use super::buttons::reason;
use super::controls::choice_form;
use super::controls::*;
use super::{Screen, Selection};

pub(super) const SPEEDS: [&str; 4] = ["cautious", "cruising", "high", "all-out"];

const RAMMING_SPEEDS: [&str; 3] = ["high", "cruising", "cautious"];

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
                @let command = line(&[verb!(MovementVerb::Move), name, choice.speed.into()]);
                button.current[choice.speed == now].barred[choice.risk.is_err()] type="button" data-line=(command)
                    title=[choice.risk.as_ref().err().map(|why| reason(why))] {
                    b { (capitalized(choice.speed.into())) } small { (length(choice.meters, choice.unit)) }
                    @match choice.risk {
                        Ok(risk) => @match risk.difficulty {
                            Some(difficulty) => span title={ (percent(risk.fails)) " to miss the roll" } {
                                "needs " (difficulty) " "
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
    fn move_form(&self, mover: &EntityView, name: &str) -> Markup {
        let on_foot = self.conveyance(mover).is_none() && mover.sheet.vehicle.is_none();
        let rare = html! {
            .row {
                (exact_difficulty("Terrain as a number", "word"))
                (either("obstacle", select_as("A failure strikes", flag!(LegArgs.into), self.obstacles(mover))))
            }
            (effort(self.rules()))
        };
        let fields = html! {
            .row {
                (select("Speed", "word", usual_speed_first().chain(["stopped"])))
                (level("Terrain", "word", "as it is"))
            }
                .row { (self.maneuver(on_foot)) }
            .row {
                @if on_foot {
                    (gaits(mover.gait))
                } @else {
                    (either("obstacle", tick("Nothing to hit", flag!(LegArgs.clear))))
                }
                (field(&format!("Only {}", unit_name(mover.unit)), flag!(LegArgs.meters), ""))
                (field("Soft obstacle", flag!(LegArgs.give), "1D"))
            }
            (folded("Points and more", rare))
        };
        action("move", &[verb!(MovementVerb::Move), name], "Move", fields)
    }

    /// On foot there is no list of them, so the GM says what it adds.
    fn maneuver(&self, on_foot: bool) -> Markup {
        let (name, known) = (flag!(LegArgs.maneuver), self.gear.maneuvers.iter().map(String::as_str));
        html! {
            @if !on_foot {
                (joined(name, "=", html! {
                    (optional("Maneuver", "part", known)) (usually("It adds", "part", "its least"))
                }))
            }
            (field(if on_foot { "A maneuver adds" } else { "Or your own adds" }, name, "6"))
        }
    }

    /// The vehicle or the mount that carries someone.
    pub(super) fn conveyance(&self, rider: &EntityView) -> Option<&EntityView> {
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
            @if steers && lead.at.is_some() && !self.is_in_chase(lead) {
                (self.go_form(actor))
                (folded("Move without a path", self.move_form(lead, name)))
            } @else if steers {
                (self.move_form(lead, name))
            }
            @if steers { (self.travel(actor)) }
            (errand("fall", &[verb!(MovementVerb::Fall), name], "Fall", html! {
                (required("Meters fallen", "word", "7"))
                (select("Gravity", flag!(MovementVerb::Fall.gravity), ["standard", "low", "high"]))
            }))
            (errand_with("collide", &[verb!(MovementVerb::Collide), name], "Crash", crash, softly))
            @if let Some(land) = choices.iter().find(|choice| choice.control == Control::Land) {
                (folded(&format!("{}, at your own difficulty", land.label), choice_form("land", land, html! {
                    .row {
                        (level("Difficulty", flag!(VehicleVerb::Land.difficulty), "the usual"))
                        (exact_difficulty("Or a number", flag!(VehicleVerb::Land.difficulty)))
                    }
                    (effort(self.rules()))
                })))
            }
        }
    }

    fn travel(&self, actor: &Selection) -> Markup {
        let lead = actor.lead();
        let speeds = self.snapshot.speeds_at_move(self.conveyance(lead).unwrap_or(lead).sheet.movement).speeds;
        let with_kmh = |speed: &'static str| {
            let kmh = speeds.iter().find(|one| <&str>::from(one.speed) == speed)?.kmh;
            Some((speed, if lead.unit == Unit::Space { speed.to_owned() } else { format!("{speed}, {kmh:.0} km/h") }))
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
                (usually("Fatigue, levels harder", flag!(MovementVerb::Travel.arduous), "0"))
                (tick("Forced", flag!(MovementVerb::Travel.forced)))
            }
        };
        errand_with(
            "travel",
            &[verb!(MovementVerb::Travel), actor.name],
            "Go",
            fields,
            folded("Terrain and fatigue", rare),
        )
    }

    /// Those that any vehicle here has.
    pub(super) fn seats(&self) -> impl Iterator<Item = &'static str> {
        let has_ships = self.on_stage().any(|one| one.ship().is_some());
        let is_usual = |seat: &Seat| matches!(seat, Seat::Pilot | Seat::Copilot | Seat::Gunner | Seat::Passenger);
        Seat::ALL.into_iter().filter(move |seat| has_ships || is_usual(seat)).map(Into::into)
    }

    fn seating(&self, actor: &Selection) -> Markup {
        let (name, lead) = (actor.name, actor.lead());
        let able = self.snapshot.hosts_for(lead.id);
        let mounts = self
            .on_stage()
            .filter(|one| able.contains(&one.id) && one.site.is_none() && !actor.any(|own| own.id == one.id));
        let hosts: Vec<_> = self.named(|one| able.contains(&one.id)).chain(self.crowds(mounts)).collect();
        let riders =
            [(name, actor.title().to_owned()), (self.handles.side(&lead.side), format!("all of {}", lead.side))];
        html! {
            @if !hosts.is_empty() {
                @let seat = html! {
                    (select_as("Who", "word", riders)) (select_as("In or on", "word", hosts))
                    (optional("As", flag!(PutArgs.seat), self.seats()))
                };
                @let spared = html! {
                    @if lead.sheet.is_being {
                        (folded(
                            "Out of harm's way", tick("Unhurt unless the vehicle is destroyed", flag!(PutArgs.safe)),
                        ))
                    }
                };
                (errand_with("put", &[verb!(VehicleVerb::Put)], "Put", seat, spared))
            }
            @if lead.place.is_some() {
                .buttons { (self.button_for(actor, "Take out", |who| VehicleCommand::Put(who, None))) }
            }
        }
    }

    pub(super) fn ram(&self, actor: &Selection, choices: &[ChoiceView]) -> Option<Markup> {
        let rammer = actor.single().filter(|_| choices.iter().any(|choice| choice.control == Control::Ram))?;
        let targets = self.targets(actor).into_iter().map(|one| (one.name.as_str(), one.name.clone()));
        let fields = html! {
            .row { (select_as("Rams", "word", targets)) (select("Speed", "word", RAMMING_SPEEDS)) }
            .row { (level("Terrain", "word", "as it is")) (dodging()) }
            (self.ram_options())
        };
        Some(action("ram", &[verb!(MovementVerb::Ram), &rammer.name], "Ram", fields))
    }

    fn ram_options(&self) -> Markup {
        let fields = html! {
            .row { (self.maneuver(false)) }
            .row {
                (exact_difficulty("Terrain as a number", "word"))
                (field(&format!("Only {}", unit_name(self.view.unit())), flag!(LegArgs.meters), ""))
            }
            (effort(self.rules()))
        };
        folded("Maneuver, points and more", fields)
    }
}
