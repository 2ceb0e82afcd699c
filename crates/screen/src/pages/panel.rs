//! What the selection can do now.

use maud::{Markup, html};
use wilddie_campaign::view::{ChoiceView, Control, EntityView, Kind, PowerView};
use wilddie_language::checks::CheckVerb;
use wilddie_language::flag;
use wilddie_language::phrases::{clock, spoken};

use super::controls::*;
use super::quick::{choice_button, quick};
use super::roster::ladder;
use super::{Screen, Selection};

const NOTES_SHOWN: usize = 5;

pub(super) fn drawer(id: &str, title: &str, open: bool, content: Markup) -> Markup {
    html! { details.drawer id=(id) name="drawer" open[open] { summary { (title) } (content) } }
}

impl Screen {
    pub(super) fn panel(&self) -> Markup {
        html! {
            section #panel aria-label="Actions" {
                @match self.actor() {
                    Some(actor) => (self.actions(&actor)),
                    None if self.view.participants.is_empty() => (welcome()),
                    None => (self.standing()),
                }
            }
        }
    }

    /// With nobody selected: how to begin, and the GM's last notes.
    fn standing(&self) -> Markup {
        html! {
            .heading { h2 { "Actions" } }
            .scroll.padded #standing {
                ol.steps {
                    li { "Pick who acts: click a name, or press its letter." }
                    li { "Pick a target: click its crosshair, or press Shift and its letter." }
                    li { "Read the odds, and press Attack or Enter." }
                }
                (errand("roll", &["roll"], "Roll", html! {
                    (required("Just roll dice", "word", "4D+2")) (field("Against", flag!(CheckVerb::Roll.vs), "15"))
                }))
                h3 { "Notes" }
                @for note in self.view.notes.iter().rev().take(NOTES_SHOWN) {
                    p.note { small { (clock(note.time)) } (note.text) }
                }
                (errand("note", &["note", "--"], "Keep", required("New note", "word", "")))
            }
        }
    }

    fn actions(&self, actor: &Selection) -> Markup {
        let (lead, choices) = (actor.lead(), self.choices(actor));
        // New ids give each selection new forms, in which nothing typed for another is left.
        let id = |what: &str| format!("{what}-{}-{}", actor.members[0].id, actor.members.len());
        let why_not = lead.cannot_act.as_ref().map(|why| format!("{} {why}", lead.name));
        html! {
            .heading {
                h2 { (actor.title()) }
                @if let Some(entity) = actor.single() {
                    span.state.(entity.plight()) { (ladder(entity)) " " span.status { (spoken(entity.status)) } }
                    (opens(&format!("sheet/{}", entity.id), "Sheet"))
                } @else {
                    span.state { "group of " (actor.members.len()) }
                }
                @if self.focus.actor.is_some() {
                    button type="button" data-actor="" aria-label="Clear the selection" title="Clear (Esc)" { "✕" }
                }
            }
            .scroll.padded id=(id("actions")) {
                @if actor.single().is_some() && !lead.dead && !lead.penalties.is_empty() {
                    p.burden { b { (lead.penalty) } " on every skill: " (lead.penalties.join(", ")) }
                }
                @if let Some(why) = &why_not { p.why-not { (why) "." } }
                .buttons role="group" aria-label="Quick actions" {
                    (quick(lead, &choices))
                                        @if lead.sheet.vehicle.is_some() { (button("Remove", &["remove", actor.name])) }
                                    }
                                    @if let Some(deflect) = self.deflect(&choices) { (deflect) }
                                    @if lead.sheet.kind == Kind::Structure {
                    (self.extend(lead))
                    .buttons {
                        button type="button" data-view="building" { "Show its plan" }
                        (button("Remove", &["remove", &lead.name]))
                    }
                } @else if lead.site.is_some() {
                    (self.site_actions(lead))
                } @else if lead.sheet.vehicle.is_some() {
                    @if !lead.dead {
                        (drawer(&id("move"), "Move", lead.sheet.weapons.is_empty(), self.moving(actor, &choices)))
                        @if !lead.sheet.weapons.is_empty() {
                            (drawer(&id("attack"), "Attack", true, self.attack(actor, &choices)))
                        }
                        (drawer(&id("ram"), "Ram", false, self.ram(lead)))
                        @if let Some(care) = self.care(lead, None) { (drawer(&id("care"), "Be repaired", false, care)) }
                        (drawer(&id("hit"), "Take damage", false, self.hit(actor.name, lead)))
                    }
                } @else if lead.dead {
                    (self.death(lead, &id("death")))
                } @else {
                    @let own_care = actor.single().and_then(|entity| self.care(entity, None));
                    @let needs_care_first = own_care.is_some() && !lead.conscious;
                    (drawer(&id("attack"), "Attack", !needs_care_first, self.attack(actor, &choices)))
                    @if let Some((patient, care)) = self.help(actor) {
                        (drawer(&id("help"), &format!("Help {}", patient.name), false, care))
                    }
                    @if let Some(care) = own_care {
                        (drawer(&id("care"), "Be healed or repaired", needs_care_first, care))
                    }
                    @if let Some(throw) = self.throw(actor) { (drawer(&id("throw"), "Throw a grenade", false, throw)) }
                    @if lead.uses_the_force {
                        (drawer(&id("force"), "The Force", false, force(lead, &choices, &self.gear.powers)))
                    }
                    (drawer(&id("move"), "Move, ride or fall", false, self.moving(actor, &choices)))
                    (drawer(&id("check"), "Roll a skill", false, self.check(actor)))
                    (drawer(&id("hit"), "Take damage", false, self.hit(actor.name, lead)))
                    (drawer(&id("more"), "Effects, gear and awards", false, self.more(actor)))
                }
            }
        }
    }

    /// What one who is able can do for the target.
    fn help(&self, actor: &Selection) -> Option<(&EntityView, Markup)> {
        let helper = actor.single().filter(|helper| helper.conscious)?;
        let patient = self.target()?.single()?;
        Some((patient, self.care(patient, Some(&helper.name))?))
    }

    fn more(&self, actor: &Selection) -> Markup {
        let name = actor.name;
        let effect = html! {
            (required("Effect", "word", "poison")) (required("Modifier", "word", "-1D"))
            (field("On", flag!(CheckVerb::Effect.on), "all")) (field("For", flag!(CheckVerb::Effect.lasting), "10m"))
        };
        html! {
            (errand("effect", &["effect", name], "Apply", effect))
            @if !actor.lead().effects.is_empty() {
                .buttons {
                    @for effect in &actor.lead().effects {
                        (button(
                            &format!("End {}", effect.label),
                            &["effect", name, &effect.label, flag!(CheckVerb::Effect.end)],
                        ))
                    }
                }
            }
            (self.give_from_stock("give", name))
            (self.own_gear(actor))
            (award("award", name))
            .buttons {
                @if actor.any(|one| !one.hidden) { (button("Hide from players", &["hide", name])) }
                (button("Remove", &["remove", name]))
            }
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
                (errand("last-words", &["last-words", name, "--"], "Speak", required("Last words", "word", "")))
                @if maims { (errand("maim", &["maim", name], "Spare", injury)) }
                .buttons { (button("Remove", &["remove", name])) }
            }
        }
    }
}

fn force(being: &EntityView, choices: &[ChoiceView], powers: &[PowerView]) -> Markup {
    let summary = |name: &str| powers.iter().find(|power| power.name == name).map_or("", |power| &power.summary);
    let down = choices.iter().filter_map(|choice| match &choice.control {
        Control::Raise(power) => Some((&**power, format!("{power} ({})", summary(power)))),
        _ => None,
    });
    let down: Vec<(&str, String)> = down.collect();
    html! {
        .buttons {
            @for choice in choices.iter().filter(|choice| choice.control == Control::DropPower) {
                (choice_button(choice))
            }
            (opens("power", "Define a power…"))
        }
        @if !down.is_empty() {
            (action("raise", &["raise", &being.name], "Raise", html! { (select_as("Power", "word", down)) (effort()) }))
        }
    }
}

pub(super) fn award(id: &str, name: &str) -> Markup {
    let fields = html! {
        (field("Char. Points", "cp=", "")) (field("Force", "fp=", "")) (field("Dark Side", "dsp=", ""))
        (field("Credits", "credits=", ""))
    };
    errand(id, &["award", name], "Award", fields)
}

fn welcome() -> Markup {
    html! {
        .scroll.welcome #welcome {
            img src="/assets/icon.svg" alt="" width="64" height="64";
            h2 { "Welcome to wilddie" }
            p {
                "It keeps every wound, stun and timer of a D6 fight, "
                "shows the odds before you roll, and can undo anything."
            }
            button.primary type="button" data-line="sample" { "Play the sample fight" }
            button type="button" data-line="sample chase" data-view="chase" { "Play the sample chase" }
            button type="button" data-line="sample siege" data-view="building" { "Play the sample siege" }
            (opens("add", "Paste a stat block"))
            p.hint { "Everything is saved as it happens, on this computer only." }
        }
    }
}
