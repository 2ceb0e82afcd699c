//! Taglines and descriptions, which stand where a name is sought.

use super::Head;
use crate::layout::tail::is_shouted;
use crate::text::Span;

/// How many lines of description may stand between a name and its figures.
const MOST_LINES_OF_FLAVOR: usize = 12;

impl Head<'_> {
    /// The name that a tagline or a description stands under, if this text ends in one.
    pub(super) fn name_over_flavor(&self, text: Span) -> Option<usize> {
        let last = text.last_line();
        if self.page.line(last).is_heading() || !self.is_flavor(last) {
            return None;
        }
        let mut above = text;
        for lines_between in 0..MOST_LINES_OF_FLAVOR {
            above = above.to(above.last_line().start.checked_sub(1).filter(|&newline| newline > self.room.start)?);
            let line = above.last_line();
            if !self.marks_in(line).is_empty() || line.has(pattern!("<code>")) {
                return None;
            }
            // A plain line could end the last block, unless it is the first of all or has a blank line above it.
            let is_plain_name = self.page.line(line).follows_blank
                && !self.is_flavor(line)
                && (reads_as_prose(last) || (lines_between == 0 && self.is_set_apart(last)))
                && line.word_count() <= 6
                && !line.text.ends_with('.');
            if self.page.line(line).is_heading() || ((is_shouted(line) || is_plain_name) && self.is_name(above, line)) {
                return Some(line.start);
            }
        }
        None
    }

    pub(super) fn is_flavor(&self, line: Span) -> bool {
        self.is_set_apart(line) || (!line.has(pattern!("<code>")) && reads_as_prose(line))
    }

    fn is_set_apart(&self, line: Span) -> bool {
        self.page.line(line).italic || (line.text.starts_with(['"', '“', '(']) && line.text.ends_with(['"', '”', ')']))
    }
}

/// `Dock guard.` may be a name, but `Fond of eels.` and `A dock guard` are not.
fn reads_as_prose(line: Span) -> bool {
    let small_words = line.text.split(' ').filter(|word| word.starts_with(char::is_lowercase)).count();
    if line.text.trim_end_matches(['"', '”', ')']).ends_with(['.', '!', '?', '…']) {
        small_words >= 2 || line.text.starts_with(char::is_lowercase)
    } else {
        let links = line.find_all(pattern!(r"^an? |,|\b(of|the|and|but|with|in|from|who|that)\b"));
        !links.is_empty() && small_words >= 2 + links.iter().filter(|link| link.has(pattern!("^[a-z]{2,}$"))).count()
    }
}
