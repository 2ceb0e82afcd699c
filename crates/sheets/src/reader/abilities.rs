//! Special abilities: prose, in which a claw or a hide may have figures.

use super::gear::{Item, Source, items};
use super::{Reader, class};
use crate::text::Span;

const MOST_WORDS_IN_A_HEADING: usize = 5;

impl Reader<'_> {
    pub(super) fn abilities(&mut self, text: Span) {
        for entry in entries(text) {
            self.ability(entry);
        }
    }

    /// What follows a field's value: the gear of a paragraph, or text whose label is unknown.
    pub(super) fn unlabelled(&mut self, text: Span) {
        let in_paragraph = text.has(pattern!(r"^ ?[.,;|]"));
        for entry in entries(text) {
            let is_prose = entry
                .split(pattern!(r"[,;|]|\.\s"))
                .iter()
                .any(|piece| piece.find_outside(pattern!(r"[a-z]+")).len() > 10);
            if !entry.find_outside(pattern!(":")).is_empty() {
                if !self.weapon_or_armor(Item::new(entry, Source::Abilities)) {
                    self.not_understood(entry);
                }
            } else if entry.has(pattern!(r"<code>|\+\d")) || (in_paragraph && !is_prose) {
                self.gear(entry, Source::Gear);
            } else {
                self.not_understood(entry);
            }
        }
    }

    fn ability(&mut self, entry: Span) {
        // `claws (damage +1D), fur (armor value +2)` is a list, with a heading or without.
        let colon = entry.find_outside(pattern!(":")).first().copied();
        let list = items(colon.map_or(entry, |colon| entry.after(colon)));
        let rated = list.iter().filter(|item| item.has(pattern!(r"^[a-z][a-z\s]{0,30}\([^)]*(<code>|\+\d)"))).count();
        let is_list = rated > 1 || (colon.is_none() && rated > 0);
        for text in if is_list { list } else { vec![entry] } {
            let item = Item::new(text, Source::Abilities);
            if self.weapon_or_armor(item) || text.has(pattern!("^none$")) {
                continue;
            }
            let is_attack = class::by_name(item, &self.being.ratings, &self.rules.gear).is_some();
            if is_attack && text.has(pattern!(r"(?s)(\d|\+).*damage|damage.*\d")) {
                self.leave_out(text, "has damage that cannot be read");
            } else {
                self.describe(text);
            }
        }
    }
}

/// Cuts text at each bullet and before each `Heading:`.
fn entries(text: Span) -> Vec<Span> {
    let mut entries = Vec::new();
    for piece in text.split(pattern!(r"\|")) {
        let colons = piece.find_outside(pattern!(":"));
        entries.extend(piece.cut(colons.iter().filter_map(|colon| heading_start(piece.before(*colon).tail(80)))));
    }
    entries
}

/// Where the heading that ends this text starts. With line breaks lost, as in `Claws: 4D damage Keen Sight`, only
/// its capitals and the end of the figures before it show that.
fn heading_start(before: Span) -> Option<usize> {
    let before = before.find(pattern!(r" ?\([^()]*\)$")).map_or(before, |aside| before.before(aside));
    if before.has(pattern!(r"\b(damage|ranges?|difficulty|max|maximum|skill|physical|energy|value)$"))
        && !before.has(pattern!(r"(^|\n)[a-z]+ [a-z]+$"))
    {
        return None;
    }
    let ending = before.find_all(pattern!(r"[.,;:!?)\n]|\bdamage\s|<code>")).pop();
    let clause = ending.map_or(before, |ending| before.after(ending));
    let words = clause.find_all(pattern!(r"\S+"));
    let words = &words[words.len().saturating_sub(MOST_WORDS_IN_A_HEADING)..];
    let is_capital = |word: &Span| word.text.starts_with(char::is_uppercase);
    let Some(last) = words.iter().rposition(is_capital) else { return Some(words.first()?.start) };
    let run = words[..=last].iter().rev().take_while(|word| is_capital(word) || word.has(pattern!("^(and|of|&)$")));
    run.filter(|word| is_capital(word)).last().map(|word| word.start)
}
