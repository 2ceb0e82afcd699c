//! The fields of a vehicle's block, which has terms of its own and a smaller block for each weapon.

mod carried;
mod term;
mod weapons;

use crate::text::Span;
pub use carried::carried_craft;
pub use term::{Entry, Term};

pub struct Vehicle<'a> {
    /// What stands before the first term.
    pub title: Span<'a>,
    pub entries: Vec<Entry<'a>>,
    pub weapons: Vec<Mounted<'a>>,
}

pub struct Mounted<'a> {
    /// Empty when the block gives none.
    pub name: Span<'a>,
    pub entries: Vec<Entry<'a>>,
    pub whole: Span<'a>,
}

pub fn vehicle(text: Span<'_>) -> Vehicle<'_> {
    let (mut title, mut entries) = term::entries(text);
    let inline = text.asides().into_iter().find(|&aside| aside.start < title.end() && is_inline(aside));
    if let Some(aside) = inline {
        let (opening, inner) = term::entries(aside.inside());
        let (closing, outer) = term::entries(text.after(aside));
        let [opening, closing] = [opening, closing].map(|text| vec![Entry::unlabelled(Term::Unknown, text)]);
        (title, entries) = (text.before(aside).trim(), [opening, inner, closing, outer].concat());
    } else if let Some(name) = title.find(pattern!(r"^[^\n]*?(\w{4}\.|:) |^[^\n]*\n")) {
        // `Skiff. Speeder, piloting 3D, maneuverability 1D` has figures between its name and its first term.
        let rest = title.after(name);
        if rest.has(pattern!("<code>")) || text.after(title).text.starts_with(',') {
            entries.insert(0, Entry::unlabelled(Term::Unknown, rest));
            title = name.trim();
        }
    }
    let (entries, weapons) = weapons::part(text, entries);
    Vehicle { title, entries, weapons }
}

/// Whether these brackets hold a whole vehicle, as in `Skiff (maneuverability 1D, move 30, body strength 2D)`.
pub fn is_inline(aside: Span) -> bool {
    aside.has(pattern!(r"[(,;]\s?(body(\sstrength)?|hull(\stoughness)?):?\s\+?<figure>"))
        && aside.has(pattern!(r"[(,;]\s?(maneuverability|mnv|move|space):?\s"))
}
