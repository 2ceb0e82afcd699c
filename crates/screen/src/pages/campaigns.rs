//! The other campaigns and the backups: in a dialog, and in place of a campaign that cannot be opened.

use maud::{Markup, html};
use wilddie_language::phrases::capitalized;

use super::Edition;
use super::controls::required;

pub struct ShelfView {
    /// The name of the open campaign, and the mark by which requests say that they are meant for it.
    pub open: String,
    pub mark: String,
    pub names: Vec<String>,
    /// Of the open campaign, the newest first.
    pub backups: Vec<BackupView>,
}

#[derive(Clone)]
pub struct BackupView {
    pub name: String,
    /// In local time, such as `2026-03-14 21:05`.
    pub made: String,
    /// It says enough to tell one backup from another.
    pub summary: String,
    pub is_readable: bool,
    pub is_suggested: bool,
}

impl ShelfView {
    /// Every way to another campaign. `first` heads the list.
    pub(super) fn others(&self, edition: &Edition, first: Markup) -> Markup {
        html! {
            ul.items.shelf data-fate=(edition.fate_of_the_deleted()) {
                (first)
                @for name in self.names.iter().filter(|name| **name != self.open) {
                    li {
                        span { (name) }
                        button type="button" data-switch=(name) aria-label={ "Open " (name) } { "Open" }
                        button type="button" data-discard=(name) aria-label={ "Delete " (name) } { "Delete" }
                    }
                }
            }
            form #new-campaign.row autocomplete="off" { (required("A new campaign", "name", "")) button { "Make it" } }
            form #restore.row autocomplete="off" {
                label.field { span { "Restore a backup" } input type="file" name="file" required; }
                (required("As a new campaign called", "name", ""))
                button { "Restore" }
            }
        }
    }

    pub(super) fn backups(&self) -> Markup {
        let newest = self.backups.iter().position(|backup| backup.is_suggested);
        html! {
            ul #backups.items.shelf {
                @for (place, backup) in self.backups.iter().enumerate() {
                    li {
                        span {
                            b { (backup.made) } " " span.hint { (backup.name) }
                            small title=(backup.summary) { (backup.summary) }
                        }
                        @if backup.is_readable {
                            button.primary[newest == Some(place)] type="button"
                                data-go-back=(backup.name) data-made=(backup.made)
                                aria-label={ "Go back to this: " (backup.name) } { "Go back to this" }
                        }
                    }
                }
            }
        }
    }

    /// What stands in place of the screen. `trouble` is an error that starts with `file`.
    pub fn rescue(&self, edition: &Edition, version: &str, file: &str, trouble: &str) -> Markup {
        // What follows the cause is advice for the terminal.
        let cause = trouble.strip_prefix(file).map_or(trouble, |rest| rest.trim_start_matches(": "));
        let cause = cause.rsplit_once("; ").map_or(cause, |(cause, _)| cause);
        let is_file = edition.network().is_some();
        html! {
            #screen data-version=(version) data-campaign=(self.open) data-mark=(self.mark) {
                main #rescue {
                    section.stack {
                        h1 { (self.open) " cannot be opened" }
                        p {
                            (capitalized(cause)) "."
                            @if is_file { " If you put the file back or mend it, play goes on here at once." }
                        }
                        p { code { (file) } }
                        h2 { "Go back to a backup" }
                        @if self.backups.is_empty() {
                            p.hint { "It has no automatic backups. If you have downloaded one, restore it below." }
                        } @else {
                            @if is_file {
                                p.hint { "What is left of the file is kept with the backups. Players need new links." }
                            }
                            (self.backups())
                        }
                        h2 { "Or play another campaign" }
                        (self.others(edition, html! {}))
                    }
                }
            }
        }
    }
}
