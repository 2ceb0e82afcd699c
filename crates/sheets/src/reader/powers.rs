//! The names of Force powers.

use super::Reader;
use crate::text::Span;

const MOST_WORDS_IN_A_POWER: usize = 6;

impl Reader<'_> {
    pub(super) fn powers(&mut self, text: Span) {
        // Books group the powers under the skills that they need: `Control and Sense:`.
        let headings = text.find_outside(pattern!(
            r"\b(control|sense|alter)((,\s|,?\sand\s|\s&\s|\s?/\s?)(control|sense|alter))*(\spowers)?:"
        ));
        let starts = [text.start].into_iter().chain(headings.iter().map(|heading| heading.end()));
        let ends = headings.iter().map(|heading| heading.start).chain([text.end()]);
        for group in starts.zip(ends).map(|(start, end)| text.from(start).to(end)) {
            let separator = if group.text.contains(',') { pattern!(r"[,;|]|\.\s") } else { pattern!(r"[;|\n]|\.\s") };
            for power in group.split(separator) {
                if power.has(pattern!(r"<code>|:")) || power.word_count() > MOST_WORDS_IN_A_POWER {
                    self.not_understood(power);
                } else if !power.has(pattern!("^none$")) {
                    self.being.powers.push(power.prose().to_lowercase().trim_start_matches("and ").into());
                }
            }
        }
    }
}
