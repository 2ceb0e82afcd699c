//! Finding the stat blocks on a page, and the fields of each.
//!
//! Line breaks and blank lines cannot be trusted, so a block is known by its attributes: a second Dexterity is a
//! second being. Its name and header are then sought backwards from there.

mod core;
mod game;
mod head;
mod label;
mod name;
mod tail;
mod vehicle;

use wilddie_rules::ruleset::Skills;

use crate::ImportError;
use crate::text::{Page, Span};
pub use label::{Label, attribute_name, full_attribute_name};
use label::{Mark, marks_in};
pub use name::{tidy_name, tidy_words};
pub use vehicle::{Entry, Mounted, Term, Vehicle};

/// No stat block is this long. The limit keeps a book that follows a block out of that block's notes.
const LONGEST_BLOCK: usize = crate::limits::MAX_TEXT;

pub enum Part<'a> {
    Entity(Entity<'a>),
    Vehicle(Vehicle<'a>),
    /// Text with figures that belongs to no block.
    Stray(Span<'a>),
}

pub struct Entity<'a> {
    /// What stands before the first label.
    pub title: Span<'a>,
    pub fields: Vec<Field<'a>>,
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub label: Label,
    /// The label as it is written.
    pub heading: Span<'a>,
    /// Everything from there to the next label.
    pub value: Span<'a>,
    /// Both together.
    pub whole: Span<'a>,
}

pub fn parts<'a>(page: &'a Page, skills: &Skills) -> Result<Vec<Part<'a>>, ImportError> {
    let all = page.all();
    let (marks, cores) = core::find(page, &label::marks(page, skills), skills)?;
    let floors = [0].into_iter().chain(cores.iter().map(|core| core.last + 1));
    let starts: Vec<usize> =
        cores.iter().zip(floors).map(|(core, floor)| head::start(page, &marks, floor..core.first)).collect();

    let mut parts = Vec::new();
    let preamble = all.to(starts.first().copied().unwrap_or(0));
    parts.extend(preamble.find(pattern!(r"[^\n]*<code>[^\n]*")).map(Part::Stray));
    for (place, core) in cores.iter().enumerate() {
        let text = all.from(starts[place]).to(starts.get(place + 1).copied().unwrap_or(all.end()));
        let block =
            if text.text.len() > LONGEST_BLOCK { text.before(text.head(LONGEST_BLOCK).last_line()) } else { text };
        if block.end() <= marks[core.first].text.start {
            return Err(ImportError::LongBlock(page.line(marks[core.first].text).number));
        }
        let block = tail::without_sequel(page, block, marks_in(block, &marks[core.last..]));
        parts.push(if core.is_vehicle {
            Part::Vehicle(vehicle::vehicle(block))
        } else {
            Part::Entity(being(page, block, &marks, skills))
        });
        parts.extend(Some(text.after(block)).filter(|rest| !rest.trim().is_empty()).map(Part::Stray));
    }
    Ok(parts)
}

/// A page that is known to hold one being, or one vehicle, and nothing else.
pub fn only_being<'a>(page: &'a Page, skills: &Skills) -> Entity<'a> {
    being(page, page.all(), &label::marks(page, skills), skills)
}

pub fn only_vehicle(page: &Page) -> Vehicle<'_> {
    vehicle::vehicle(page.all())
}

fn being<'a>(page: &Page, text: Span<'a>, marks: &[Mark<'a>], skills: &Skills) -> Entity<'a> {
    let marks = game::without_skills(page, marks_in(text, marks), skills);
    let ends = marks.iter().skip(1).map(|mark| mark.text.start).chain([text.end()]);
    let fields = marks.iter().zip(ends).map(|(mark, end)| {
        let whole = text.from(mark.text.start).to(end);
        Field { label: mark.label, heading: mark.text, value: whole.after(mark.text), whole }
    });
    Entity { title: marks.first().map_or(text, |mark| text.before(mark.text)).trim(), fields: fields.collect() }
}

/// Whether a figure that only vehicles have is given here, in brackets or not.
pub fn tells_of_vehicle(text: Span) -> bool {
    text.has(pattern!(r"\b(body\sstrength|hull(\stoughness)?|maneuverability|mnv):?\s*\+?<figure>"))
}
