//! Everyone who is hurt or damaged, with each way to mend them side by side.

use maud::{Markup, html};
use wilddie_campaign::view::{CasualtyView, EntityView, RemedyView};
use wilddie_language::checks::PaceArgs;
use wilddie_language::flag;
use wilddie_language::healing::{BuildArgs, HealingVerb, RepairArgs, WorkArgs};
use wilddie_language::phrases::{capitalized, spoken};
use wilddie_language::rounds::RoundVerb;

use super::Screen;
use super::charts::bar;
use super::controls::*;

impl Screen {
    pub(super) fn recovery(&self) -> Markup {
        let recovery = self.snapshot.recovery(None, None).unwrap_or_default();
        let party: Vec<&EntityView> = self.on_stage().filter(|entity| entity.scene.is_none()).collect();
        let waited_on = if party.is_empty() { self.on_stage().collect() } else { party };
        let mut sides: Vec<&str> = waited_on.iter().map(|entity| self.handles.side(&entity.side)).collect();
        sides.dedup();
        let sides = sides.join(",");
        let idle = (!waited_on.iter().any(|entity| entity.mending)).then_some("Start a treatment or a rest first");
        html! {
            section #recovery.view aria-labelledby="view-title" {
                .heading {
                    h2 #view-title { "Recovery" }
                    @if recovery.spent > 0 { span.state { "Care has cost " (recovery.spent) " credits" } }
                    @if !recovery.casualties.is_empty() {
                        (button("Everyone rests", &["rest", &sides]))
                        (button_unless(idle, "Let the time pass", &["wait", flag!(RoundVerb::Wait.patients), &sides]))
                    }
                    (opens("medicine", "Medicines…"))
                }
                .scroll.padded tabindex="0" role="region" aria-label="Casualties" {
                    @if recovery.casualties.is_empty() { p.hint { "Nobody here needs care." } }
                    @for casualty in &recovery.casualties { (self.casualty(casualty)) }
                    @if recovery.more > 0 {
                        p.hint { "And " (recovery.more) " more; pick one in the roster to see its remedies." }
                    }
                }
            }
        }
    }

    fn casualty(&self, casualty: &CasualtyView) -> Markup {
        let entity = self.view.participants.iter().find(|entity| entity.name == casualty.name);
        html! {
            article.casualty id=[entity.map(|entity| format!("casualty-{}", entity.id))] {
                .buttons {
                    h3 { (casualty.name) }
                    span.hurt[entity.is_none_or(|entity| entity.casualty)] {
                        span.status { (spoken(casualty.status)) }
                    }
                    small { (casualty.remarks.join(" · ")) }
                    @if let Some(entity) = entity { (self.care_buttons(entity)) }
                }
                (remedies(casualty, true))
                @if let Some(entity) = entity { (own_terms(casualty, entity)) }
            }
        }
    }

    fn care_buttons(&self, entity: &EntityView) -> Markup {
        let name = entity.name.as_str();
        html! {
            @if entity.mending {
                (button("Wait for it", &["wait", flag!(RoundVerb::Wait.patients), name]))
                (button("Interrupt", &["interrupt", name]))
            }
            @if entity.casualty { (button("Heal a level", &["heal", name])) }
            @for medicine in &self.gear.medicines { (button(&format!("Give {medicine}"), &["dose", name, medicine])) }
        }
    }

    /// For the action panel: what a helper, or else the best one, can do for a casualty.
    pub(super) fn care(&self, patient: &EntityView, by: Option<&str>) -> Option<Markup> {
        let casualty = self.snapshot.recovery(Some(&patient.name), by).ok()?.casualties.pop()?;
        Some(html! {
            (remedies(&casualty, false)) (own_terms(&casualty, patient)) .buttons { (self.care_buttons(patient)) }
        })
    }

    pub(super) fn medicines(&self) -> Markup {
        html! {
            @if !self.gear.medicines.is_empty() { p { "Defined: " (self.gear.medicines.join(", ")) "." } }
            form #medicine data-command="medicine" data-closes autocomplete="off" {
                .row { (required("Name", "word", "knitwort")) (number("Cost", "cost=", 0)) }
                .row {
                    (field("Bonus to treatment", "bonus=", "+1D")) (field("Bonus to healing rolls", "stamina=", "+1D"))
                    (field("Healing takes", "time=", "50%")) button.primary { "Define" }
                }
            }
        }
    }
}

/// What is barred for one reason shares a line.
fn remedies(casualty: &CasualtyView, roomy: bool) -> Markup {
    let (barred, open): (Vec<&RemedyView>, Vec<_>) =
        casualty.remedies.iter().partition(|remedy| remedy.barred.is_some());
    html! {
        @if !open.is_empty() {
            table.remedies {
                thead {
                    tr {
                        th { span.sr-only { "Remedy" } } th { "By" }
                        @if roomy { th { span.sr-only { "Odds" } } }
                        th { "Better" } th { "Worse" } th { "Time" } th { "Cost" }
                    }
                }
                tbody { @for remedy in open { (row(remedy, roomy)) } }
            }
        }
        @for alike in barred.chunk_by(|one, other| one.barred == other.barred) {
            p.barred {
                b { (alike.iter().map(|remedy| remedy.name.as_str()).collect::<Vec<_>>().join(", ")) ": " }
                (capitalized(alike[0].barred.as_deref().unwrap_or_default())) "."
            }
        }
    }
}

fn row(remedy: &RemedyView, roomy: bool) -> Markup {
    let prospects = remedy.prospects.unwrap_or_default();
    let [better, worse, time, cost] = remedy.prospects.map(|prospects| prospects.columns()).unwrap_or_default();
    let same = 1.0 - prospects.better - prospects.worse;
    html! {
        tr {
            th scope="row" { button type="button" data-line=(remedy.command) title=(remedy.command) { (remedy.name) } }
            td { (remedy.by.as_deref().unwrap_or_default()) }
            @if roomy {
                td.odds {
                    (bar(&[("success", prospects.better), ("grade-0", same.max(0.0)), ("grade-4", prospects.worse)]))
                }
            }
            td { b { (better) } } td.risk { (worse) } td { (time) } td { (cost) }
        }
    }
}

/// Any remedy, with the GM's figures in place of the chart's. Only the fields that the chosen one takes are shown.
fn own_terms(casualty: &CasualtyView, patient: &EntityView) -> Markup {
    let remedies: Vec<&RemedyView> = casualty.remedies.iter().filter(|remedy| !remedy.takes.is_empty()).collect();
    let fields = html! {
        .row {
            label.field {
                span { "Remedy" }
                select name="line" {
                    @for remedy in &remedies {
                        option value=(remedy.command) data-takes=(remedy.takes.join(" ")) {
                            (remedy.name)
                            @if let Some(by) = &remedy.by { ", by " (by) }
                        }
                    }
                }
            }
        }
        .row data-if-taken {
            (field("Difficulty", flag!(WorkArgs.difficulty), "")) (field("Time", flag!(WorkArgs.time), "2h"))
            (number("Cost", flag!(WorkArgs.cost), 0))
            (field("Skill", flag!(RepairArgs.skill), ""))
            (optional("Open only", flag!(HealingVerb::Medpac.pack), ["wound", "stun"]))
            (field("Quirks accepted", flag!(BuildArgs.quirks), "0"))
        }
        .row data-if-taken {
            (tick("Rushed", flag!(PaceArgs.rush))) (tick("Careful", flag!(PaceArgs.careful)))
            (tick("Staged", flag!(RepairArgs.staged))) (tick("Cheap", flag!(RepairArgs.leave_superficial)))
            (tick("Rent a habitat", flag!(BuildArgs.habitat)))
            (tick("Another model", flag!(HealingVerb::Install.other_model)))
        }
        (effort())
    };
    html! {
        @if !remedies.is_empty() {
            (folded("On your own terms", action(&format!("terms-{}", patient.id), &[], "Start", fields)))
        }
    }
}
