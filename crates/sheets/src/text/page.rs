//! A whole file as clean text, with the way back to its line numbers.

use super::markup::{plain_lines, underline};
use super::span::{Span, fold};
use super::spelling::respell;
use super::words::{LONGEST_QUOTE, has_code};
use crate::{Place, Warning};

const SOFT_HYPHEN: char = '\u{ad}';

/// Blank lines are gone, because a PDF puts them anywhere, even inside a word.
pub struct Page {
    text: String,
    folded: Vec<u8>,
    lines: Vec<Line>,
    /// One for each misspelt label that was put right.
    pub respellings: Vec<Warning>,
}

#[derive(Clone, Copy, Default)]
pub struct Line {
    start: usize,
    pub number: usize,
    pub indent: usize,
    /// Of a heading: 1 for the highest.
    pub level: Option<usize>,
    pub italic: bool,
    pub follows_blank: bool,
}

impl Line {
    pub fn is_heading(self) -> bool {
        self.level.is_some()
    }
}

/// The lines of a file, however they end.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

impl Page {
    pub fn new(file: &str) -> Page {
        let (mut text, mut table, mut respellings) = (String::new(), Vec::new(), Vec::new());
        let (mut file, mut above) = ((1..).zip(lines(file)).peekable(), "");
        while let Some((number, line)) = file.next() {
            let follows_blank = !std::mem::replace(&mut above, line).contains(char::is_alphanumeric);
            if line.is_empty() {
                continue;
            }
            // Under a line with figures, a rule only parts two blocks.
            let underlined = file.peek().and_then(|(_, below)| underline(below));
            let underlined = underlined.filter(|_| follows_blank && !line.contains([':', '|']) && !has_code(line));
            for plain in plain_lines(line) {
                let (words, changes) = respell(&plain.text);
                let warning = |(word, meant)| Place::Line(number).warning(format!("\"{word}\" is read as {meant}"));
                respellings.extend(changes.into_iter().map(warning));
                let (level, indent, italic) = (plain.level.or(underlined), plain.indent, plain.italic);
                let line_break = if finishes_code(&text, &words) { ' ' } else { '\n' };
                for (place, word) in words.split(' ').enumerate() {
                    append(&mut text, if place == 0 { line_break } else { ' ' }, word);
                    if place == 0 {
                        let start = text.len().saturating_sub(word.len());
                        table.push(Line { start, number, indent, level, italic, follows_blank });
                    }
                }
            }
        }
        text.push('\n');
        Page { folded: fold(&text), text, lines: table, respellings }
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

/// Whether a line starts with the rest of the die code that ends the text above it: `4D`, and then `+2`.
fn finishes_code(text: &str, line: &str) -> bool {
    let (ending, line) = (&text.as_bytes()[text.len().saturating_sub(4)..], line.as_bytes());
    let is_bonus = || pattern!(r"(?i)^\+\d (pips? )?(to|bonus|for|on|when)\b");
    if pattern!(r"(?i)\dd6?$").is_match(ending) {
        pattern!(r"^\+([12]\b| [12]($|[,;.)]))").is_match(line) && !is_bonus().is_match(line)
    } else if ending.ends_with(b"STR") {
        pattern!(r"^[+-]\d").is_match(line)
    } else {
        ending.last().is_some_and(u8::is_ascii_digit) && pattern!(r"^D(\+[12]\b|$|[,;)])").is_match(line)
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
