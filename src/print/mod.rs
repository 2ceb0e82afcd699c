//! Replies as text or JSON. Colour is dropped for pipes and under `NO_COLOR`.

mod chase;
mod links;
mod lists;
mod odds;
mod page;
mod recovery;
mod report;
mod roster;
mod rules;

use std::path::Path;

use serde::Serialize;
use serde_json::json;
use wilddie_campaign::report::Report;
use wilddie_campaign::view::{CampaignView, ExportView, Failure, PendingView};
use wilddie_campaign::wording::printable;
use wilddie_campaign::{Code, Error, Reply};

use page::{BOLD, DIM, HURT, PLAIN, Page, RED};

fn print_json(value: &impl Serialize) {
    let json = serde_json::to_string(value).expect("a view has only strings for keys");
    Page::raw(json + "\n").print();
}

pub fn reply(reply: &Reply, json: bool) {
    if json {
        return print_json(reply);
    }
    let mut page = Page::default();
    match reply {
        Reply::Done(done) => {
            done.participants.iter().flatten().for_each(|imported| page.imported(imported));
            page.report(&done.report);
            page.summary(&done.report);
        }
        Reply::Pending { pending } => page.pending(pending),
        Reply::Campaign(campaign) => page.roster(campaign),
        Reply::Being(being) => page.being(being),
        Reply::Odds(odds) => page.odds(odds),
        Reply::Table(table) => page.odds_table(table),
        Reply::Sim(sim) => page.sim(sim),
        Reply::Recovery(recovery) => page.recovery(recovery),
        Reply::Speeds(speeds) => page.speeds(speeds),
        Reply::Log(log) => page.log(log),
        Reply::Links(links) => page.links(links),
        Reply::Gear(gear) => page.gear(gear),
        Reply::Rules(rules) => page.rules(rules),
        Reply::Export(export) => page = Page::raw(export.export.clone()),
        Reply::Library(library) => page.library(library),
        Reply::Repeated(first) => return print_json(first),
    }
    page.print();
    match reply {
        Reply::Done(done) => warn(&done.warnings),
        Reply::Export(export) => warn(&export.warnings),
        Reply::Library(library) => warn(&library.warnings),
        _ => {}
    }
}

fn warn(warnings: &[String]) {
    let mut page = Page::default();
    warnings.iter().for_each(|warning| page.spans([(HURT, "warning:"), (PLAIN, warning)]));
    page.print_error();
}

pub fn exported(export: &ExportView, file: &Path, json: bool) {
    if json {
        return print_json(
            &json!({ "file": file.to_string_lossy(), "format": export.format, "warnings": export.warnings }),
        );
    }
    Page::of(PLAIN, &format!("Exported to {}.", file.display())).print();
    warn(&export.warnings);
}

pub fn report(report: &Report) {
    let mut page = Page::default();
    page.report(report);
    page.print();
}

/// The commands of a script, each with its reply.
pub fn transcript(steps: Vec<(String, Reply)>, json: bool) {
    if json {
        return print_json(&json!({ "results": steps.into_iter().map(|(_, reply)| reply).collect::<Vec<_>>() }));
    }
    for (command, answer) in steps {
        Page::of(DIM, &format!("> {command}")).print();
        reply(&answer, false);
    }
}

pub fn backup(file: &Path, json: bool) {
    match json {
        true => print_json(&json!({ "backup": file.to_string_lossy() })),
        false => Page::of(PLAIN, &format!("The campaign is copied to {}.", file.display())).print(),
    }
}

pub fn failure(error: &Error, json: bool) {
    if error.code == Code::Help {
        return Page::of(PLAIN, &error.message).print();
    }
    let failure = Failure::from(error);
    let mut page = Page::default();
    page.spans([(RED, if error.code == Code::Usage { "error:" } else { "refused:" }), (PLAIN, &error.message)]);
    if failure.error.can_overrule {
        page.line(DIM, "To do it anyway, add --overrule.");
    }
    page.print_error();
    if json {
        print_json(&json!(failure));
    }
}

pub fn greeting(campaign: &Path) {
    let mut page = Page::of(BOLD, &format!("wilddie: {}", campaign.display()));
    page.line(DIM, "Tab completes, `help` lists the commands, `show` is the roster, and `quit` leaves.");
    page.print();
}

pub fn prompt_label(campaign: &CampaignView) -> String {
    printable(&match (campaign.round, &campaign.turn) {
        (Some(round), Some(turn)) => format!("round {round}, {turn}> "),
        (Some(round), None) => format!("round {round}> "),
        _ => "wilddie> ".to_owned(),
    })
}

pub fn question(pending: &PendingView) -> String {
    printable(&match pending.answers.split_first() {
        Some((default, others)) => format!("{} [{}/{}]: ", pending.question, default.to_uppercase(), others.join("/")),
        None => format!("{} [Enter rolls]: ", pending.question),
    })
}
