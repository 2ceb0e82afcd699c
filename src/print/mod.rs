//! Replies as text or JSON. Colour is dropped for pipes and under `NO_COLOR`.

pub mod backups;
mod chase;
mod links;
mod lists;
mod map;
mod odds;
mod page;
mod recovery;
mod report;
mod roster;
mod rules;
mod transcript;

use std::io::Write;
use std::path::Path;

use page::{BOLD, DIM, HURT, PLAIN, Page, RED};
use serde::Serialize;
use serde_json::json;
use wilddie_campaign::view::{CampaignView, ExportView, Failure, PendingView};
use wilddie_campaign::{Code, Error, Reply};
use wilddie_language::phrases::printable;
use wilddie_language::report::Report;

pub use transcript::Transcript;

fn json_text(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a view has only strings for keys")
}

fn print_json(value: &impl Serialize) {
    // It has no colours to strip, and looking for them takes longer than making it.
    std::io::stdout().write_all((json_text(value) + "\n").as_bytes()).ok();
}

pub fn reply(reply: &Reply, json: bool) {
    if json {
        return print_json(reply);
    }
    let (output, warnings) = pages(reply);
    output.print();
    warnings.print_error();
}

/// What goes to standard output, and what to standard error.
fn pages(reply: &Reply) -> (Page, Page) {
    let mut page = Page::default();
    match reply {
        Reply::Done(done) => {
            done.participants.iter().flatten().for_each(|imported| page.imported(imported));
            page.report(&done.report);
            page.summary(&done.report);
        }
        Reply::Pending { pending } => page.pending(pending),
        Reply::Campaign(campaign) => page.roster(campaign),
        Reply::Entity(entity) => page.entity(entity),
        Reply::Odds(odds) => page.odds(odds),
        Reply::Table(table) => page.odds_table(table),
        Reply::Sim(sim) => page.sim(sim),
        Reply::Recovery(recovery) => page.recovery(recovery),
        Reply::Speeds(speeds) => page.speeds(speeds),
        Reply::Measure(measure) => measure.text.iter().for_each(|line| page.line(PLAIN, line)),
        Reply::Map(map) => page.map(map),
        Reply::Log(log) => page.log(log),
        Reply::Links(links) => page.links(links),
        Reply::Gear(gear) => page.gear(gear),
        Reply::Rules(rules) => page.rules(rules),
        Reply::Export(export) => page = Page::raw(export.export.clone()),
        Reply::Library(library) => page.library(library),
        Reply::Repeated(first) => page = Page::raw(json_text(first) + "\n"),
    }
    let said = match reply {
        Reply::Done(done) => &done.warnings[..],
        Reply::Export(export) => &export.warnings,
        Reply::Library(library) => &library.warnings,
        _ => &[],
    };
    (page, warnings(said))
}

fn warnings(warnings: &[String]) -> Page {
    let mut page = Page::default();
    warnings.iter().for_each(|warning| page.spans([(HURT, "warning:"), (PLAIN, warning)]));
    page
}

pub fn warn(said: &[String]) {
    warnings(said).print_error();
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
    printable(&match pending.safest_first().split_first() {
        Some((default, others)) => format!("{} [{}/{}]: ", pending.question, default.to_uppercase(), others.join("/")),
        None => format!("{} [Enter rolls]: ", pending.question),
    })
}
