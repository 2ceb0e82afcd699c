//! Where a block starts: at its name, or else at its first label.

mod flavor;

use std::ops::Range;

use super::label::{Label, Mark, marks_in};
use crate::text::{Page, Span};

/// How far above the attributes a header may start, in bytes.
const LONGEST_HEADER: usize = 3000;
const LONGEST_NAME_LINE: usize = 100;

/// The offset at which a block starts. `gap` holds the marks between the last block's core and this one's.
pub fn start(page: &Page, marks: &[Mark], gap: Range<usize>) -> usize {
    let anchor = marks[gap.end];
    let floor = gap.start.checked_sub(1).map_or(0, |last| marks[last].text.end());
    let room = page.all().from(floor).before(anchor.text).tail(LONGEST_HEADER);
    let gap = &marks[gap];
    let gap = &gap[gap.partition_point(|mark| mark.text.start < room.start)..];
    let head = Head { page, room, marks: gap };

    let on_own_line = head.marks_in(room.last_line()).is_empty();
    // A vehicle's paragraph has words of its own between the name and the first mark.
    let in_paragraph = anchor.label == Label::Vehicle && room.text.ends_with(", ");
    let line = room.last_line();
    if (anchor.label == Label::InlineVehicle || in_paragraph)
        && line.start > room.start
        && !line.has(pattern!(r"^(\| )?(scale|move|cost|crew|skill|type)\b"))
    {
        return line.start;
    }
    if let Some(name) = head.name_on_line(anchor.text.start).filter(|_| on_own_line) {
        return name;
    }
    match head.first_label() {
        Some(mark) if mark.label == Label::Name => mark.text.start,
        Some(mark) => {
            let start = mark.text.start;
            head.name_on_line(start).or_else(|| head.name_above(start, false)).unwrap_or(start)
        }
        None => {
            // A paragraph has no header, so any labels above it are the last block's.
            let has_header = anchor.label != Label::AllStats;
            let start = anchor.text.start;
            // A vehicle's header is long, and many of its lines look like names.
            let is_long = anchor.label == Label::Vehicle && !anchor.text.has(pattern!("^craft"));
            let heading = head.last_heading(room).filter(|_| is_long).map(|heading| head.name_under(heading));
            let name = heading.or_else(|| head.name_on_line(start)).or_else(|| head.name_above(start, has_header));
            let first_mark = gap.first().filter(|_| floor == 0).unwrap_or(&anchor);
            name.unwrap_or(first_mark.text.start)
        }
    }
}

/// The text in which a header may stand.
struct Head<'a> {
    page: &'a Page,
    room: Span<'a>,
    marks: &'a [Mark<'a>],
}

impl<'a> Head<'a> {
    fn marks_in(&self, text: Span) -> &'a [Mark<'a>] {
        marks_in(text, self.marks)
    }

    /// The first of the labels around the nearest `Name:` or `Type:`, unless a heading comes after that.
    fn first_label(&self) -> Option<Mark<'a>> {
        let nearest = self.marks.iter().rposition(|mark| matches!(mark.label, Label::Name | Label::Type))?;
        if self.last_heading(self.room.after(self.marks[nearest].text)).is_some() {
            return None;
        }
        let mut first = nearest;
        while first > 0 && self.marks[first].label != Label::Name {
            let above = self.marks[first - 1];
            let lines_between = self.room.after(above.text).before(self.marks[first].text).text.matches('\n').count();
            if !matches!(above.label, Label::Name | Label::Identity) || lines_between > 1 {
                break;
            }
            first -= 1;
        }
        Some(self.marks[first])
    }

    fn last_heading(&self, text: Span) -> Option<usize> {
        let mut lines = text.find_all(pattern!(r"\n[^\n]+")).into_iter().map(Span::trim);
        lines.rfind(|&line| self.page.line(line).is_heading() && self.marks_in(line).is_empty()).map(|line| line.start)
    }

    /// A name that leads up to `offset` on the same line, perhaps after the end of the last block.
    fn name_on_line(&self, offset: usize) -> Option<usize> {
        let mut line = self.room.to(offset).last_line();
        let shared = self.marks_in(line).last().map(|mark| mark.text.end());
        let follows_block = shared.is_some() || (line.start == self.room.start && line.start > 0);
        line = line.from(shared.unwrap_or(0));
        // The full stop of `Lt. Orrin` or of `Guard.` ends no sentence before the name.
        let closes = |ending: &Span| {
            let is_rank = ending.text.starts_with(char::is_uppercase) && ending.has(pattern!(r"^[a-z]{1,4}\."));
            !ending.has(pattern!("^[a-z]")) || (!is_rank && !line.after(*ending).is_empty())
        };
        let ending = line.find_all(pattern!(r"(\b[a-z]+|[\d)]|\dd)\. |<code>\)? ")).into_iter().rfind(closes);
        let name = match ending {
            Some(ending) => line.after(ending),
            None if follows_block && line.has(pattern!(r"^ ?\d+ .*: $")) => {
                line.from(line.find(pattern!("[a-z]"))?.start)
            }
            None if follows_block => shouted_ending(line),
            None => line,
        };
        let name = name.trim();
        (name.has(pattern!("[a-z]")) && name.text.len() <= LONGEST_NAME_LINE).then_some(name.start)
    }

    /// A name on the line above `offset`, or above the labelled lines there.
    fn name_above(&self, offset: usize, past_labels: bool) -> Option<usize> {
        let mut above = self.room.to(offset);
        loop {
            let newline = above.last_line().start.checked_sub(1).filter(|&newline| newline > self.room.start)?;
            above = above.to(newline);
            let line = above.last_line();
            let is_labelled = !self.marks_in(line).is_empty()
                || line.has(pattern!(r"^[|a-z ]{1,20}: \S|^(modules|in-system drive) \("));
            if !is_labelled || self.page.line(line).is_heading() && self.marks_in(line).is_empty() {
                return self.name_over_flavor(above).or(self.is_name(above, line).then_some(line.start));
            }
            if !past_labels {
                return None;
            }
        }
    }

    /// Where a vehicle's name starts: at its heading, unless that is a chapter's, with a name on the next line.
    fn name_under(&self, heading: usize) -> usize {
        let next = self.room.from(heading).capture(pattern!(r"^[^\n]*\n([a-z][^\n:(]*)\n(?:\| )?[a-z ]+: "));
        next.filter(|&line| !self.is_flavor(line) && self.marks_in(line).is_empty()).map_or(heading, |line| line.start)
    }

    /// `line` is the last of `above`.
    fn is_name(&self, above: Span, line: Span) -> bool {
        if line.start == self.room.start || line.has(pattern!("<code>")) {
            return false;
        }
        let is_first = self.room.start == 0 && self.marks_in(above).is_empty();
        let ends_list = above.before(line).has(pattern!(r"[,:]\n$")) && !line.text.starts_with(char::is_uppercase);
        let carries_on = ends_list || line.has(pattern!(r"^\||^[^(]*\)|,$|^\d+$"));
        let is_sentence =
            line.text.ends_with('.') && (line.word_count() > 4 || line.text.starts_with(char::is_lowercase));
        let fits = line.text.len() <= LONGEST_NAME_LINE && !is_sentence && (is_first || !carries_on);
        self.page.line(line).is_heading() || fits
    }
}

/// The words in capitals at the end of a line: all that sets a name apart when line breaks are lost.
fn shouted_ending(line: Span) -> Span {
    let words = line.find_all(pattern!(r"\S+"));
    let shouted = words.iter().rev().take_while(|word| !word.text.contains(char::is_lowercase));
    line.from(shouted.filter(|word| word.has(pattern!("[a-z]"))).last().map_or(line.end(), |word| word.start))
}
