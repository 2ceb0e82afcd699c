//! Everyone who is hurt or damaged, with each way to mend them side by side.

use maud::{Markup, html};
use wilddie_campaign::view::{CasualtyView, EntityView, RemedyView};
use wilddie_language::checks::PaceArgs;
use wilddie_language::healing::{BuildArgs, HealingVerb, MEDICINE_TERMS, RepairArgs, WorkArgs};
use wilddie_language::phrases::count;
use wilddie_language::{flag, stat, verb};
use wilddie_rules::command::Command;
use wilddie_rules::healing::{HealingCommand, Manner};
use wilddie_rules::participant::Id;
use wilddie_rules::rounds::RoundCommand;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::Kind;

use super::Screen;
use super::buttons::reason;
use super::charts::bar;
use super::controls::*;
use super::site::rebuild;
use super::state::{remarks, state};

impl Screen {
    pub(super) fn recovery(&self) -> Markup {
        let helpers: Vec<_> = self.named(|one| one.sheet.is_being && one.conscious).collect();
        let helper = self.focus.helper.as_deref().filter(|helper| helpers.iter().any(|(name, _)| name == helper));
        let recovery = self.snapshot.recovery(None, helper).unwrap_or_default();
        let ids = |test: fn(&EntityView) -> bool| {
            self.on_stage().filter(|one| test(one)).map(|one| Id(one.id)).collect::<Vec<_>>()
        };
        let (party, mending) =
            (ids(|one| one.scene.is_none() && one.sheet.is_being && !one.dead), ids(|one| one.mending));
        let resters = if party.is_empty() { ids(|one| one.sheet.is_being && !one.dead) } else { party };
        let rest = Command::each(resters.iter().map(|&who| HealingCommand::Rest(who, Manner::Normal)));
        let ruins: Vec<&EntityView> =
            self.on_stage().filter(|one| one.dead && matches!(one.sheet.kind, Kind::Section | Kind::Door)).collect();
        let trapped: Vec<&EntityView> = self.on_stage().filter(|one| one.trapped && !one.dead).collect();
        html! {
            section #recovery.view aria-labelledby="view-title" {
                .heading {
                    h2 #view-title { "Recovery" }
                    @if recovery.spent > 0 {
                        small { "Care has cost " (count(recovery.spent as i64, &self.rules().game.words.money)) }
                    }
                    @if !(recovery.casualties.is_empty() || resters.is_empty()) {
                        (self.button("Everyone rests", rest))
                    }
                    @if !mending.is_empty() { (self.button("Let the time pass", RoundCommand::WaitFor(mending))) }
                    (opens("medicine", "Medicines…"))
                }
                .scroll.padded tabindex="0" role="region" aria-label="Casualties" {
                    @if recovery.casualties.is_empty() && ruins.is_empty() && trapped.is_empty() {
                        p.hint { "Nobody here needs care." }
                    } @else {
                        label.tick {
                            "Who helps"
                            select #helper {
                                option value="" { "whoever is best at each remedy" }
                                @for (name, _) in &helpers {
                                    option value=(name) selected[helper == Some(name)] { (name) }
                                }
                            }
                        }
                    }
                    @for victim in trapped.iter().take(super::MOST_CHOICES) {
                        article.casualty id={ "trapped-" (victim.id) } {
                            h3 { (victim.name) " is trapped" } (self.dig(victim))
                        }
                    }
                    @for casualty in &recovery.casualties { (self.casualty(casualty)) }
                    @for ruin in ruins.iter().take(super::MOST_CHOICES) {
                        article.casualty id={ "casualty-" (ruin.id) } {
                            .buttons { h3 { (ruin.name) } (state(ruin)) p.remarks { (remarks(&ruin.remarks())) } }
                            @if ruin.mending { .buttons { (self.care_buttons(ruin)) } } @else { (rebuild(ruin)) }
                        }
                    }
                    @if recovery.more > 0 {
                        p.hint { "And " (recovery.more) " more; pick one in the roster to see its remedies." }
                    }
                }
            }
        }
    }

    fn casualty(&self, casualty: &CasualtyView) -> Markup {
        let Some(entity) = self.select(&casualty.name).map(|one| one.lead()) else { return html! {} };
        html! {
            article.casualty id={ "casualty-" (entity.id) } {
                .buttons {
                    h3 { (casualty.name) } (state(entity)) p.remarks { (remarks(&entity.remarks())) }
                    (self.care_buttons(entity))
                }
                (remedies(casualty, self.rules()))
                (own_terms(casualty, entity, self.rules(), self.payer(flag!(WorkArgs.paid_by))))
            }
        }
    }

    fn care_buttons(&self, entity: &EntityView) -> Markup {
        let who = Id(entity.id);
        html! {
            @if entity.mending {
                (self.button("Wait for it", RoundCommand::WaitFor(vec![who])))
                (self.button("Interrupt", HealingCommand::Interrupt(who)))
            }
            @if entity.casualty { (self.button("Heal a level", HealingCommand::Heal { who, levels: 1 })) }
            @for medicine in &self.gear.medicines {
                (self.button(&format!("Give {medicine}"), HealingCommand::Dose(who, medicine.as_str().into())))
            }
        }
    }

    /// For the action panel: what a helper, or else the best one, can do for a casualty.
    pub(super) fn care(&self, patient: &EntityView, by: Option<&str>) -> Option<Markup> {
        let casualty = self.snapshot.recovery(Some(&patient.name), by).ok()?.casualties.pop()?;
        Some(html! {
            (remedies(&casualty, self.rules()))
            (own_terms(&casualty, patient, self.rules(), self.payer(flag!(WorkArgs.paid_by))))
            .buttons { (self.care_buttons(patient)) }
        })
    }

    pub(super) fn medicines(&self) -> Markup {
        html! {
            @if !self.gear.medicines.is_empty() { p { "Defined: " (self.gear.medicines.join(", ")) "." } }
            form #medicine data-command=(verb!(HealingVerb::Medicine)) data-closes autocomplete="off" {
                .row { (required("Name", "word", "knitwort")) (number("Cost", stat!("cost" in MEDICINE_TERMS), 0)) }
                .row data-needs="Fill in at least one thing that it does." {
                    (field("Bonus to treatment", stat!("bonus" in MEDICINE_TERMS), "+1D"))
                    (field("Bonus to healing rolls", stat!("stamina" in MEDICINE_TERMS), "+1D"))
                    (field("Healing takes", stat!("time" in MEDICINE_TERMS), "50%")) button.primary { "Define" }
                }
            }
        }
    }
}

/// What is barred for one reason shares a line.
fn remedies(casualty: &CasualtyView, rules: &Ruleset) -> Markup {
    let (barred, open): (Vec<&RemedyView>, Vec<_>) =
        casualty.remedies.iter().partition(|remedy| remedy.barred.is_some());
    html! {
        @if !open.is_empty() { ul.remedies { @for remedy in open { (row(remedy, rules)) } } }
        @for alike in barred.chunk_by(|one, other| one.barred == other.barred) {
            p.barred {
                b { (alike.iter().map(|remedy| remedy.name.as_str()).collect::<Vec<_>>().join(", ")) ": " }
                (reason(alike[0].barred.as_deref().unwrap_or_default())) "."
            }
        }
    }
}

fn row(remedy: &RemedyView, rules: &Ruleset) -> Markup {
    let prospects = remedy.prospects.unwrap_or_default();
    let [better, _, time, cost] = remedy.prospects.map(|prospects| prospects.columns()).unwrap_or_default();
    let same = 1.0 - prospects.better - prospects.worse;
    let doubt = (prospects.worse > 0.5)
        .then(|| format!("{} is likely to make things worse: {}.", remedy.name, remedy.risks.join(", ")));
    let who_rolls: Vec<&str> = remedy.by.iter().chain(&remedy.roll).map(String::as_str).collect();
    html! {
        li {
            button type="button" data-line=(remedy.command) data-asks=[doubt] { (remedy.name) }
            .outlook {
                p {
                    b.good { (better) } " " (remedy.achieves.as_deref().unwrap_or_default())
                    @for risk in &remedy.risks { " · " span.risk { (risk) } }
                }
                (bar(&[("success", prospects.better), ("grade-0", same.max(0.0)), ("grade-4", prospects.worse)]))
            }
            small.by { (who_rolls.join(": ")) }
            span.price { (time) @if !cost.is_empty() { br; small { (cost) " " (rules.game.words.money) "s" } } }
        }
    }
}

/// Any remedy, with the GM's figures in place of the chart's. Only the fields that the chosen one takes are shown.
fn own_terms(casualty: &CasualtyView, patient: &EntityView, rules: &Ruleset, payer: Markup) -> Markup {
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
            (number("Cost", flag!(WorkArgs.cost), 0)) (payer)
            (field("Skill", flag!(RepairArgs.skill), ""))
            (optional("Open only", flag!(HealingVerb::Medpac.pack), ["wound", "stun"]))
            (usually("Quirks accepted", flag!(BuildArgs.quirks), "0"))
        }
        .row data-if-taken {
            (either("pace", html! {
                (tick("Rushed", flag!(PaceArgs.rush))) (tick("Careful", flag!(PaceArgs.careful)))
            }))
            (either("extent", tick("Staged", flag!(RepairArgs.staged))))
            (either("extent", tick("Cheap", flag!(RepairArgs.leave_superficial))))
            (tick("Rent a habitat", flag!(BuildArgs.habitat)))
            (tick("Another model", flag!(HealingVerb::Install.other_model)))
        }
        (effort(rules))
    };
    html! {
        @if !remedies.is_empty() {
            (folded("On your own terms", action(&format!("terms-{}", patient.id), &[], "Start", fields)))
        }
    }
}
