//! What the selection can do now. The likely choices come first, and the rest are in drawers that can be searched.

use maud::{Markup, html};
use wilddie_campaign::view::{ChoiceView, Control, EntityView, Kind};
use wilddie_language::checks::CheckVerb;
use wilddie_language::games::powers_title;
use wilddie_language::harm::HarmVerb;
use wilddie_language::roster::RosterVerb;
use wilddie_language::{flag, verb};
use wilddie_rules::checks::CheckCommand;
use wilddie_rules::roster::RosterCommand;
use wilddie_rules::rounds::RoundCommand;

use super::controls::*;
use super::icons::Icon;
use super::moving::speed_buttons;
use super::odds::why_not;
use super::quick::{declaring, quick, rare};
use super::roster::is_whole;
use super::state::{burden, remarks, state};
use super::welcome::sample;
use super::{Screen, Selection};

const NOTES_SHOWN: usize = 5;

pub(super) fn drawer(id: &str, title: &str, open: bool, content: Markup) -> Markup {
    part(html! { details.drawer id=(id) name="drawer" open[open] { summary { (title) } (content) } })
}

impl Screen {
    pub(super) fn panel(&self) -> Markup {
        html! {
            section #panel aria-label="Actions" {
                @match self.actor() {
                    Some(actor) => (self.actions(&actor)),
                    None if self.view.participants.is_empty() => (self.welcome()),
                    None => (self.idle()),
                }
            }
        }
    }

    /// With nobody selected: how to begin, and the GM's last notes.
    fn idle(&self) -> Markup {
        let is_on_map = self.focus.view.as_deref() == Some("map");
        html! {
            .heading { h2 { "Actions" } }
            .scroll.padded #standing {
                (self.applicants())
                ol.steps {
                    li {
                        @if is_on_map {
                            "Pick who acts: click a token."
                        } @else {
                            "Pick who acts: click a name" span.with-keys { ", or press its letter" } "."
                        }
                    }
                    li {
                        "Read the odds beside each foe, and click " (if is_on_map { "them" } else { "one" })
                        " to attack."
                    }
                    @if is_on_map {
                        li { "To shoot at a building or blow it open, click its wall." }
                    } @else {
                        li { "For any other target, or to give first aid, click a crosshair." }
                    }
                }
                (errand("roll", &[verb!(CheckVerb::Roll)], "Roll", html! {
                    (required("Just roll dice", "word", "4D+2"))
                    (field("Against", flag!(CheckVerb::Roll.vs), "15"))
                }))
                .buttons {
                    (opens("make", "Make a character")) (opens("prepare", "Prepare a scene"))
                    (opens("evening", "Close the evening…"))
                    @if self.snapshot.recap().is_some() { (opens("recap", "Last session")) }
                }
                @if self.rules().game.star_wars && self.view.participants.iter().all(|one| one.scene.is_none()) {
                    .buttons { (sample("adventure", "", false)) }
                }
                (self.notes("note", None, NOTES_SHOWN))
            }
        }
    }

    fn actions(&self, actor: &Selection) -> Markup {
        let (lead, choices) = (actor.lead(), self.choices(actor));
        // New ids give each selection new forms, in which nothing typed for another is left.
        let id = |what: &str| format!("{what}-{}-{}", actor.members[0].id, actor.members.len());
        // Beside a map or a track, the ship's figures would push its weapons out of sight.
        let is_cramped = matches!(self.focus.view.as_deref(), Some("map" | "chase"));
        html! {
            .heading.side.(self.colour(&lead.side)) {
                h2 { (actor.title()) }
                @match actor.single() {
                    Some(entity) => (opens(&format!("sheet/{}", entity.id), "Sheet")),
                    None => (opens(&format!("group/{}", lead.id), "Sheet for all")),
                }
                @if self.focus.actor.is_some() {
                    button type="button" data-actor="" aria-label="Clear the selection" { (Icon::Close) }
                }
            }
            .scroll.padded id=(id("actions")) {
                @if let Some(entity) = actor.single() {
                    p.remarks { (state(entity)) (remarks(&entity.remarks())) }
                    @if entity.conscious { (burden(&entity.penalty.signed(), &entity.penalties)) }
                }
                @if !is_cramped { (self.ship(actor)) }
                @if let Some(vehicle) = actor.single().filter(|one| one.sheet.vehicle.is_some() && !one.dead) {
                    (self.crew(vehicle))
                }
                @if let Some(victim) = actor.single().filter(|one| one.trapped && !one.dead) { (self.dig(victim)) }

                @match (&lead.cannot_act, actor.single()) {
                    _ if matches!(lead.sheet.kind, Kind::Section | Kind::Door) => (self.dig_or_shoot(lead)),
                    (Some(why), Some(_)) => (why_not(&format!("{} {why}", lead.name))),
                    (Some(_), None) => (why_not("none of them can act")),
                    (None, _) => (self.likely(actor, &choices)),
                }
                .row.spread {
                    (quick(lead, &choices, &self.gear.powers))
                    @if lead.cannot_act.is_none() { (declaring(lead, &choices)) }
                }
                @if is_cramped { (self.ship(actor)) }
                @if lead.dead && lead.sheet.is_being { (self.death(lead, &id("death"))) }
                label.finder {
                    kbd aria-hidden="true" { ";" }
                    input #finder type="search" placeholder="Find another action" aria-label="Find another action";
                }
                @match lead.sheet.kind {
                    Kind::Structure => .buttons {
                        button type="button" data-view=(if lead.at.is_some() { "map" } else { "building" }) {
                            "Show its plan"
                        }
                    },
                    Kind::Section | Kind::Door => (self.site_actions(lead)),
                    _ if lead.dead => {},
                    _ => (self.drawers(actor, &choices, &id)),
                }
                .buttons.rare {
                    (rare(&choices))
                    (self.token_buttons(actor))
                    @if is_whole(lead) {
                        @if actor.any(|one| !one.hidden) {
                            (button("Hide from players", &[verb!(RosterVerb::Hide), actor.name]))
                        }
                    }
                    (self.button_for(actor, "Remove", RosterCommand::Remove))
                }
            }
            @if self.turn() == Some(actor.name) { (self.end_of_turn(actor)) }
        }
    }

    /// Whoever steers sees the speeds first, and anyone else their weapon.
    fn likely(&self, actor: &Selection, choices: &[ChoiceView]) -> Markup {
        let steers = choices.iter().any(|choice| matches!(choice.control, Control::Move(_)));
        let vehicle = actor.single().map(|one| self.conveyance(one).unwrap_or(one));
        // The track has a runner's speeds already.
        let is_on_the_track = self.focus.view.as_deref() == Some("chase") && self.is_in_chase(actor.lead());
        let is_dragged = actor.lead().at.is_some() && !self.is_in_chase(actor.lead());
        let driven =
            vehicle.filter(|vehicle| steers && vehicle.sheet.vehicle.is_some() && !is_on_the_track && !is_dragged);
        html! {
            @if let Some(deflect) = self.deflect(self.targets(actor).first().copied(), choices) { (deflect) }
            @if let Some(vehicle) = driven {
                (speed_buttons(actor.name, vehicle.speed, &self.snapshot.speed_choices(actor.name)))
            }
            @if choices.iter().any(|choice| matches!(choice.control, Control::Attack { .. })) {
                (self.attack(actor, choices))
            }
        }
    }

    fn drawers(&self, actor: &Selection, choices: &[ChoiceView], id: &dyn Fn(&str) -> String) -> Markup {
        let lead = actor.lead();
        let patient =
            self.target().and_then(|target| target.single()).filter(|_| lead.conscious && lead.sheet.is_being);
        let help =
            patient.zip(actor.single()).and_then(|(patient, by)| Some((patient, self.care(patient, Some(&by.name))?)));
        html! {
            @if let Some((patient, care)) = help {
                (drawer(&id("help"), &format!("Help {}", patient.name), false, care))
            }
            @if let Some(care) = actor.single().and_then(|entity| self.care(entity, None)) {
                (drawer(&id("care"), "Be healed or repaired", !lead.conscious, care))
            }
            // The GM may overrule the rules, so the attack is still there for someone who cannot act.
            @if lead.cannot_act.is_some() && choices.iter().any(|choice| matches!(choice.control, Control::Attack {
                ..
            })) {
                (drawer(&id("attack"), "Attack anyway", false, self.attack(actor, choices)))
            }
            (self.stations(actor, id))
            @if lead.cannot_act.is_none() { (self.deeds(actor, choices, id)) }
            (drawer(&id("move"), "Move, ride or fall", false, self.moving(actor, choices)))
            @if lead.sheet.is_being { (drawer(&id("check"), "Roll a skill", false, self.check(actor))) }
            (drawer(&id("hit"), "Take damage", false, self.hit(actor.name, lead)))
            @if lead.sheet.is_being { (drawer(&id("more"), "Effects and awards", false, self.effects(actor))) }
        }
    }

    /// The drawers that are only for someone who can act.
    fn deeds(&self, actor: &Selection, choices: &[ChoiceView], id: &dyn Fn(&str) -> String) -> Markup {
        let force = actor.lead().uses_the_force.then(|| self.force(actor.lead(), choices));
        let deeds = [
            ("combine", "Combine fire", self.combined_fire(actor, choices)),
            ("throw", "Throw a grenade", self.throw(actor)),
            ("options", "Aim or grapple", self.aim_or_grapple(actor, choices)),
            ("ram", "Ram", self.ram(actor, choices)),
            ("force", &powers_title(self.rules()), force),
        ];
        html! {
            @for (what, title, form) in deeds { @if let Some(form) = form { (drawer(&id(what), title, false, form)) } }
        }
    }

    /// It stands out once there is nothing left to do in the turn.
    fn end_of_turn(&self, actor: &Selection) -> Markup {
        let is_done = actor.members.iter().all(|one| one.has_finished_turn);
        html! {
            footer.pass {
                button #pass.primary[is_done] type="button" data-line=(self.line(RoundCommand::NextTurn)) {
                    "Next: " (self.view.next_turn.as_deref().unwrap_or("a new round"))
                }
            }
        }
    }

    fn effects(&self, actor: &Selection) -> Markup {
        let effect = html! {
            (required("Effect", "word", "poison")) (required("Modifier", "word", "-1D"))
            (usually("On", flag!(CheckVerb::Effect.on), "every skill"))
            (field("For", flag!(CheckVerb::Effect.lasting), "10m"))
        };
        html! {
            (errand("effect", &[verb!(CheckVerb::Effect), actor.name], "Apply", effect))
            .buttons {
                @for effect in &actor.lead().effects {
                    @let end = |who| CheckCommand::EndEffect(who, effect.label.as_str().into());
                    (self.button_for(actor, &format!("End {}", effect.label), end))
                }
            }
            (self.award("award", actor.name))
        }
    }

    fn death(&self, entity: &EntityView, id: &str) -> Markup {
        let name = entity.name.as_str();
        let maims = self.view.options.get("severe-injuries").is_some_and(|on| on == "yes");
        let injury = html! {
            (select("Leave them", "word", ["incapacitated", "heavily-wounded", "wounded"]))
            (required("With the injury", "word", "a lost hand"))
        };
        html! {
            .stack id=(id) {
                (errand(
                    "last-words",
                    &[verb!(HarmVerb::LastWords), name, "--"],
                    "Speak",
                    required("Last words", "word", ""),
                ))
                @if maims { (errand("maim", &[verb!(HarmVerb::Maim), name], "Spare", injury)) }
            }
        }
    }
}
