//! Reading the log by its words, and by session.

use wilddie_language::line::LogArgs;

use crate::view::{EntryView, LogView};

const USUAL_COUNT: usize = 20;

/// Of the latest, to find those that are asked for.
pub fn entries_needed(args: &LogArgs) -> usize {
    match args.find.is_some() || args.session.is_some() {
        true => LogView::WHOLE,
        false => args.count.map_or(USUAL_COUNT, |count| count as usize),
    }
}

impl LogView {
    /// More entries than any journal has.
    pub const WHOLE: usize = i32::MAX as usize;

    /// Those that are asked for, the oldest first. Sessions are counted from its first entry.
    pub fn found(&self, args: &LogArgs) -> Vec<&EntryView> {
        let wanted = args.find.as_deref().unwrap_or_default().to_lowercase();
        let has_words = |entry: &&EntryView| {
            let text = format!("{} {}", entry.command, entry.text.join(" ")).to_lowercase();
            wanted.split_whitespace().all(|word| text.contains(word))
        };
        let sessions = (1..).zip(self.entries.split_inclusive(|entry| entry.ends_session));
        let chosen = sessions.filter(|(number, _)| args.session.is_none_or(|session| session == *number));
        let mut found: Vec<&EntryView> = chosen.flat_map(|(_, entries)| entries).filter(has_words).collect();
        let usual = if args.session.is_some() { LogView::WHOLE } else { USUAL_COUNT };
        found.split_off(found.len().saturating_sub(args.count.map_or(usual, |count| count as usize)))
    }
}
