//! A whole file as clean text, with the way back to its line numbers.

use super::markup::plain_lines;
use super::span::{Span, fold};
use super::words::LONGEST_QUOTE;
use crate::{Place, Warning};

const SOFT_HYPHEN: char = '\u{ad}';

/// Blank lines are gone, because a PDF puts them anywhere, even inside a word.
pub struct Page {
    text: String,
    folded: Vec<u8>,
    lines: Vec<Line>,
}

#[derive(Clone, Copy, Default)]
pub struct Line {
    start: usize,
    number: usize,
    pub indent: usize,
    pub heading: bool,
}

/// The lines of a file, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

impl Page {
    pub fn new(file: &str) -> Page {
        let (mut text, mut table) = (String::new(), Vec::new());
        for (number, line) in (1..).zip(lines(file)).filter(|(_, line)| !line.is_empty()) {
            for plain in plain_lines(line) {
                for (place, word) in plain.text.split(' ').enumerate() {
                    append(&mut text, if place == 0 { '\n' } else { ' ' }, word);
                    if place == 0 {
                        let start = text.len().saturating_sub(word.len());
                        table.push(Line { start, number, indent: plain.indent, heading: plain.heading });
                    }
                }
            }
        }
        text.push('\n');
        Page { folded: fold(&text), text, lines: table }
    }

    /// It starts and ends with a line break.
    pub fn all(&self) -> Span<'_> {
        Span::new(&self.text, &self.folded)
    }

    /// The line on which some text starts.
    pub fn line(&self, text: Span) -> Line {
        let lines_begun = self.lines.partition_point(|line| line.start <= text.start);
        self.lines.get(lines_begun.saturating_sub(1)).copied().unwrap_or_default()
    }

    /// Whether only a bullet comes before this text on its line.
    pub fn starts_line(&self, text: Span) -> bool {
        self.all().before(text).tail(3).has(pattern!(r"\n(\| )?$"))
    }

    /// A warning that quotes some text and says something of it.
    pub fn warning(&self, text: Span, remark: &str) -> Warning {
        let text = text.trim();
        let quote = text.head(LONGEST_QUOTE);
        let more = if quote.end() < text.end() { "..." } else { "" };
        Place::Line(self.line(text).number).warning(format!("\"{}{more}\" {remark}", quote.prose()))
    }
}

/// Adds a word, or the rest of one that was hyphenated at the end of a printed line: `Coordi- nation`.
fn append(text: &mut String, gap: char, word: &str) {
    let mut ending = text.chars().rev();
    let carries_on = |last: char| {
        let same_case = |next: char| next.is_lowercase() || (next.is_uppercase() && last.is_uppercase());
        last.is_alphabetic() && word.starts_with(same_case) && !matches!(word, "and" | "or")
    };
    // The `D` of `3D- blaster` is not half a word.
    let broken = match (ending.next(), ending.next(), ending.next()) {
        (Some(SOFT_HYPHEN), ..) => true,
        (Some('-'), Some(last), Some(earlier)) => carries_on(last) && !earlier.is_ascii_digit(),
        _ => false,
    };
    if broken {
        text.pop();
    } else {
        text.push(gap);
    }
    text.extend(word.chars().filter(|&c| c != SOFT_HYPHEN));
    if word.ends_with(SOFT_HYPHEN) {
        text.push(SOFT_HYPHEN);
    }
}
