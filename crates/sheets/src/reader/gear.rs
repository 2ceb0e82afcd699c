//! Lists of equipment, in which each item may be a weapon, armor, money or none of them.

use super::Reader;
use super::numbers::sum;
use crate::layout::{Label, tells_of_vehicle};
use crate::text::Span;

/// More words than this make a sentence, and not the name of a thing.
const MOST_WORDS_IN_A_NAME: usize = 9;

/// The kind of list that an item stands in, which settles what a bare figure means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Gear,
    Weapons,
    Armor,
    /// The being's own body.
    Abilities,
}

/// `blaster pistol (4D)` or `Claws: do STR+1D damage`, as a name and what is said of it.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub whole: Span<'a>,
    pub name: Span<'a>,
    pub details: Span<'a>,
    pub source: Source,
}

impl<'a> Item<'a> {
    pub fn new(whole: Span<'a>, source: Source) -> Item<'a> {
        let details = whole.find(pattern!(
            r"[(:,]| - |\n(damage|range|skill)|\b(do|does|inflicts?)\s|(\bdamage\s)?(<over-strength>|\+ ?\d|<code>)"
        ));
        let name = details.map_or(whole, |details| whole.before(details));
        let article = name.find(pattern!(r"^(and|with|an?)\s")).map_or(name.start, Span::end);
        Item { whole, name: name.from(article).trim(), details: whole.after(name), source }
    }

    /// Whether the details say more than the sheet's fields can hold.
    fn says_more(self) -> bool {
        let routine = pattern!(
            r"^(damage|do|does|stun|ion|str|strength|max|maximum|ranges?|scale|difficulty|very|easy|moderate|difficult"
            r"|physical|phys|energy|eng|armou?r|value|dex|dexterity|related|skills|resist|against|all|and|to|vs)$"
            r"|^(cost|radius|setting|no|heroic|left)$|:"
        );
        let words = self.details.find_all(pattern!(r"\b(class|skill|scale): [a-z][a-z /-]*|[a-z]{2,}"));
        words.iter().any(|word| !word.has(routine))
    }

    /// Whether what passes for its name is a piece of a sentence, as in `They swing oars for STR+2D damage`.
    fn is_in_sentence(self) -> bool {
        self.name.has(pattern!(
            r"^(that|which|who|they|it|he|she|or|but|when|if)(\s|$)"
            r"|^(\S+\s){3,}(for|that|which|and|deals?|dealing|doing|causes?|causing|inflicting)$"
        ))
    }

    /// A price that stands among the details, as in `knife (STR+1D, cost 25)`.
    pub(super) fn cost(self) -> Option<u32> {
        sum(self
            .details
            .capture(pattern!(r"\bcost:?\s(\d[\d,.]*\s?(?:k|thousand|million)|\d+(?:,\d{3})*)(?:[,;)]|\scr|$)"))?)
    }
}

impl Reader<'_> {
    pub(super) fn gear(&mut self, text: Span, source: Source) {
        let lines = text.find_all(pattern!(r"\n[^\n]+")).into_iter().map(|line| line.from(line.start + 1));
        let story =
            lines.filter(|&line| self.page.line(line).follows_blank).find(|line| is_story(text.from(line.start)));
        for item in items(story.map_or(text, |story| text.before(story))) {
            self.item(item, source);
        }
        story.into_iter().for_each(|story| self.note(text.from(story.start)));
    }

    pub(super) fn item(&mut self, text: Span, source: Source) {
        let money = text.has(pattern!(r"^([\d,]+|[\d,.]+\s?(k|thousand|million))\s(standard\s)?credits$"))
            && !self.numbers_read.contains(&Label::Credits);
        if let Some(credits) = sum(text).filter(|_| money) {
            self.supplies.credits = self.supplies.credits.saturating_add(credits);
        } else if has_figure(text) {
            if !self.weapon_or_armor(Item::new(text, source)) {
                self.leave_out(text, "has a figure that is not read as damage or armor");
            }
        } else if text.has(pattern!(r"^(scale|size)\s(value|modifier)\b")) {
            self.note(text);
        } else if !text.has(pattern!("^none$")) {
            self.sheet.gear.push(text.prose().into());
        }
    }

    /// Whether the item was taken for either.
    pub(super) fn weapon_or_armor(&mut self, item: Item) -> bool {
        if item.is_in_sentence() || item.name.word_count() > MOST_WORDS_IN_A_NAME || tells_of_vehicle(item.whole) {
            return false;
        }
        let notes = self.sheet.notes.len();
        let taken = self.armor(item) || self.weapon(item);
        if taken && item.says_more() && self.sheet.notes.len() == notes {
            self.note(item.whole);
        }
        taken
    }
}

/// Whether it is the prose that goes on under a block in a chapter, and no more of the list.
fn is_story(text: Span) -> bool {
    !has_figure(text)
        && text.first_line().has(pattern!(r"\b(is|are|was|were|has|have|will|can|if|when|they|he|she|the \w+ \w+s)\b"))
        && text.has(pattern!(r"[.!?]"))
}

/// A misprint such as `(SD)` or `+ID` counts, so that a weapon never passes quietly for plain gear.
fn has_figure(text: Span) -> bool {
    text.has(pattern!(r"<code>|<over-strength>|\+ ?(\d|[ilo]d)|\(([\dilosb]{1,2}d|\d0)[)+/,;]|\([^)]*\bdamage"))
}

/// The items of a list, whether bullets, commas or line breaks part them.
pub fn items(text: Span) -> Vec<Span> {
    let outside = |pattern| !text.trim().find_outside(pattern).is_empty();
    let separator = if text.has(pattern!(r"^\s*\|")) {
        pattern!(r"\|")
    } else if text.text.starts_with('\n') && !outside(pattern!(r",\n")) {
        pattern!(r"[;|\n]|,\s")
    } else {
        pattern!(r"[;|]|[,.]\s")
    };

    // Figures with no name of their own go with the item before: `Blaster rifle, 5D, range 3-30/100/300`.
    let mut starts: Vec<usize> = Vec::new();
    for piece in text.split(separator) {
        let is_details = piece.has(pattern!(
            r"^(\(|<code>|<bonus>|<over-strength>|(damage|ranges?|ammo|max|difficulty|skill)\b:?\s*(\d|\+|str)"
            r"|(skill|difficulty):|[\d\s-]+/\d)"
        ));
        if !is_details || starts.is_empty() {
            starts.push(piece.start);
        }
    }
    text.cut(starts).into_iter().flat_map(part_after_figures).collect()
}

/// `pistol (4D) and knife (STR+1D)` is two items, and so are two lines that each end in brackets.
fn part_after_figures(text: Span) -> Vec<Span> {
    let mut asides = text.asides();
    asides.retain(|aside| aside.has(pattern!(r"<code>|\+\d")));
    let last = asides.last().map_or(0, |aside| aside.start);
    asides.retain(|aside| {
        let rest = text.after(*aside);
        rest.has(pattern!(r"^(\n[a-z\d]|, [a-z])")) && !rest.has(pattern!(r"^\nwith"))
            || (aside.start < last && rest.has(pattern!(r"^,?\s[a-z\d]")))
    });
    text.cut(asides.into_iter().map(Span::end))
}
