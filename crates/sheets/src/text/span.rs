//! A stretch of a page that knows where it came from.

use std::ops::Range;

use regex::bytes::Regex;

/// A bracket that stays open for longer than this has lost its partner.
const LONGEST_ASIDE: usize = 600;

#[derive(Clone, Copy, Debug)]
pub struct Span<'a> {
    pub text: &'a str,
    /// The same bytes in lower case and in ASCII, which is what patterns see.
    folded: &'a [u8],
    /// Its offset in the page.
    pub start: usize,
}

/// Every byte outside ASCII passes for a letter, so offsets hold in both forms of the text.
pub fn fold(text: &str) -> Vec<u8> {
    text.bytes().map(|byte| if byte.is_ascii() { byte.to_ascii_lowercase() } else { b'q' }).collect()
}

impl<'a> Span<'a> {
    pub fn new(text: &'a str, folded: &'a [u8]) -> Span<'a> {
        Span { text, folded, start: 0 }
    }

    pub fn end(self) -> usize {
        self.start + self.text.len()
    }

    pub fn is_empty(self) -> bool {
        self.text.is_empty()
    }

    fn slice(self, range: Range<usize>) -> Span<'a> {
        let end = self.text.floor_char_boundary(range.end);
        let start = self.text.floor_char_boundary(range.start).min(end);
        Span { text: &self.text[start..end], folded: &self.folded[start..end], start: self.start + start }
    }

    /// The part of it from an offset in the page onwards.
    pub fn from(self, offset: usize) -> Span<'a> {
        self.slice(offset.saturating_sub(self.start)..self.text.len())
    }

    /// The part of it up to an offset in the page.
    pub fn to(self, offset: usize) -> Span<'a> {
        self.slice(0..offset.saturating_sub(self.start))
    }

    pub fn before(self, part: Span) -> Span<'a> {
        self.to(part.start)
    }

    pub fn after(self, part: Span) -> Span<'a> {
        self.from(part.end())
    }

    pub fn head(self, bytes: usize) -> Span<'a> {
        self.slice(0..bytes)
    }

    pub fn tail(self, bytes: usize) -> Span<'a> {
        self.from(self.end().saturating_sub(bytes))
    }

    pub fn first_line(self) -> Span<'a> {
        self.head(self.text.find('\n').unwrap_or(self.text.len()))
    }

    pub fn last_line(self) -> Span<'a> {
        self.slice(self.text.rfind('\n').map_or(0, |newline| newline + 1)..self.text.len())
    }

    /// What a pair of brackets holds.
    pub fn inside(self) -> Span<'a> {
        self.slice(1..self.text.len().saturating_sub(1))
    }

    /// Without the spaces and punctuation around it.
    pub fn trim(self) -> Span<'a> {
        let loose = |c: char| " \n,;:|/=".contains(c);
        let rest = self.text.trim_start_matches(|c| loose(c) || c == '.');
        let rest = rest.strip_prefix("- ").unwrap_or(rest);
        let start = self.text.len() - rest.len();
        self.slice(start..start + rest.trim_end_matches(|c| loose(c) || ".-".contains(c)).len())
    }

    /// On one line, to be shown or stored.
    pub fn prose(self) -> String {
        self.trim().text.replace("\n|", ";").replace(" |", ";").replace('\n', " ").replace(":;", ":")
    }

    pub fn word_count(self) -> usize {
        self.text.split_whitespace().count()
    }

    pub fn has(self, pattern: &Regex) -> bool {
        pattern.is_match(self.folded)
    }

    pub fn find(self, pattern: &Regex) -> Option<Span<'a>> {
        pattern.find(self.folded).map(|found| self.slice(found.range()))
    }

    pub fn find_all(self, pattern: &Regex) -> Vec<Span<'a>> {
        pattern.find_iter(self.folded).map(|found| self.slice(found.range())).collect()
    }

    /// The first group that takes part in the first match.
    pub fn capture(self, pattern: &Regex) -> Option<Span<'a>> {
        pattern.captures(self.folded)?.iter().skip(1).flatten().next().map(|group| self.slice(group.range()))
    }

    /// The matches outside brackets. The pattern sees whatever is between `(` and `)` as a row of `~`.
    pub fn find_outside(self, pattern: &Regex) -> Vec<Span<'a>> {
        let mut masked = self.folded.to_vec();
        for aside in self.asides() {
            masked[aside.start - self.start + 1..aside.end() - self.start - 1].fill(b'~');
        }
        pattern.find_iter(&masked).map(|found| self.slice(found.range())).collect()
    }

    /// Each outermost pair of round brackets, with what it holds.
    pub fn asides(self) -> Vec<Span<'a>> {
        let (mut open, mut asides) = (Vec::new(), Vec::<Span>::new());
        for (at, byte) in self.text.bytes().enumerate() {
            if byte == b'(' {
                open.push(at);
            } else if byte == b')'
                && let Some(start) = open.pop().filter(|start| at - start <= LONGEST_ASIDE)
            {
                while asides.pop_if(|inner| inner.start > self.start + start).is_some() {}
                asides.push(self.slice(start..at + 1));
            }
        }
        asides
    }

    /// The trimmed pieces that cutting at these rising offsets leaves, without the empty ones.
    pub fn cut(self, offsets: impl IntoIterator<Item = usize>) -> Vec<Span<'a>> {
        let mut rest = self;
        let mut piece = |offset| {
            let piece = rest.to(offset);
            rest = rest.from(offset);
            piece.trim()
        };
        offsets.into_iter().chain([self.end()]).map(&mut piece).filter(|piece| !piece.is_empty()).collect()
    }

    /// The pieces between separators that stand outside brackets.
    pub fn split(self, separator: &Regex) -> Vec<Span<'a>> {
        self.cut(self.find_outside(separator).iter().map(|found| found.start))
    }
}
