//! Where a block ends, when what follows it is no block but an article about something else.

use super::label::{Label, Mark};
use crate::text::{Page, Span};

const LEAST_WORDS_IN_PROSE: usize = 6;
const MOST_WORDS_IN_A_TITLE: usize = 6;

/// A block's text up to the title of the next article. `marks` are the block's, from the last of its core onwards.
pub fn without_sequel<'a>(page: &Page, block: Span<'a>, marks: &[Mark]) -> Span<'a> {
    // Until its Move is given, a block is not finished, and a title is a page's header.
    let last_figure = marks.iter().find(|mark| mark.label == Label::Move).or(marks.first());
    let rest = block.from(last_figure.map_or(block.end(), |mark| mark.text.end()));
    let lines: Vec<Span> = rest.find_all(pattern!(r"\n[^\n]+")).iter().map(|line| line.from(line.start + 1)).collect();
    let own_level = page.line(block.trim()).level;
    let starts_sequel = |&title: &Span| {
        let (line, below) = (page.line(title), block.after(title).head(400));
        let marks_above = marks.partition_point(|mark| mark.text.start < title.end());
        let field = marks[..marks_above].last();
        let is_labelled = field.is_some_and(|mark| mark.text.end() > title.start);
        let in_list = field.is_some_and(|mark| matches!(mark.label, Label::Abilities | Label::Powers));
        let stands_out = match line.level {
            Some(level) => own_level.is_none_or(|own| level <= own),
            None if is_shouted(title) => line.follows_blank || !in_list,
            None => line.follows_blank && !in_list && (is_subject(title, below) || stands_alone(page, title, below)),
        };
        // A heading like the block's own needs only a sentence under it, however short.
        let is_peer = own_level.is_some() && line.is_heading() && below.has(pattern!(r"^\n[a-z][^\n:]*[.!?]\n"));
        stands_out && !is_labelled && is_title(title) && (is_peer || is_article(below))
    };
    lines.into_iter().find(starts_sequel).map_or(block, |title| block.before(title))
}

pub fn is_shouted(line: Span) -> bool {
    line.has(pattern!("[a-z]{3}")) && !line.text.contains(char::is_lowercase)
}

/// The usual subheadings are about the block above them.
fn is_title(line: Span) -> bool {
    line.word_count() <= MOST_WORDS_IN_A_TITLE
        && !line.has(pattern!(r"<code>|[:|,(]|\.$"))
        && !line.has(pattern!(r"\b(tactics|combat|history|appearance|role ?playing|motivations?|hooks?|behaviou?r)\b"))
}

/// Whether the prose under a title speaks of its last word.
fn is_subject(title: Span, below: Span) -> bool {
    let word = title.text.rsplit(' ').next().unwrap_or_default().to_lowercase();
    title.text.starts_with(char::is_uppercase) && word.len() > 3 && below.text.to_lowercase().contains(&word)
}

/// Whether a line has a capital to each word, and a blank line under it.
fn stands_alone(page: &Page, title: Span, below: Span) -> bool {
    title.text.split(' ').all(|word| word.starts_with(char::is_uppercase)) && page.line(below.trim()).follows_blank
}

/// Whether text opens with a sentence, and is not the description of a mounted weapon.
fn is_article(text: Span) -> bool {
    let opening = text.trim().first_line();
    opening.word_count() >= LEAST_WORDS_IN_PROSE
        && opening.text.starts_with(|first: char| !first.is_lowercase())
        && !opening.head(30).has(pattern!(":"))
        && !text.has(pattern!(r"^(\n[^\n]*){1,3}\n(\| |: )?(fire (arc|control)|damage):"))
}
