//! Making, listing and restoring backups.

use std::path::Path;

use serde_json::json;
use wilddie_disk::{Backup, Restored};
use wilddie_language::phrases::count;

use super::page::{BOLD, DIM, PLAIN, Page};
use super::print_json;

pub fn made(file: &Path, json: bool) {
    match json {
        true => print_json(&json!({ "backup": file.to_string_lossy() })),
        false => Page::of(PLAIN, &format!("The campaign is copied to {}.", file.display())).print(),
    }
}

pub fn list(campaign: &Path, backups: &[Backup], json: bool) {
    if json {
        let entry = |one: &Backup| json!({ "name": one.name, "file": one.path.to_string_lossy(), "made": one.made, "readable": one.contents.is_some() });
        return print_json(&json!({ "backups": backups.iter().map(entry).collect::<Vec<_>>() }));
    }
    if backups.is_empty() {
        let text =
            format!("{} has no automatic backups. `restore FILE` takes one that `backup` wrote.", campaign.display());
        return Page::of(PLAIN, &text).print();
    }
    let mut page = Page::of(BOLD, &format!("The backups of {}, newest first", campaign.display()));
    let row = |one: &Backup| vec![(PLAIN, one.made.clone()), (BOLD, one.name.clone()), (DIM, one.summary())];
    page.table(&backups.iter().map(row).collect::<Vec<_>>());
    page.line(DIM, "`restore --latest` goes back to the newest automatic one, and `restore \"NAME\"` to another.");
    page.print();
}

pub fn restored(backup: &Path, Restored { replaced, links }: &Restored, json: bool) {
    if json {
        let replaced = replaced.as_ref().map(|file| file.to_string_lossy());
        return print_json(&json!({ "restored": backup.to_string_lossy(), "replaced": replaced, "links": links }));
    }
    let mut page = Page::of(PLAIN, &format!("The campaign is restored from {}.", backup.display()));
    if let Some(replaced) = replaced {
        page.line(PLAIN, &format!("What was there is kept as {}.", replaced.display()));
    }
    page.line(
        DIM,
        &format!("It has {} for players; `invite` makes any that are missing.", count(*links as i64, "link")),
    );
    page.print();
}
