//! Turning the fields of one block into a sheet.

mod abilities;
mod armor;
mod attributes;
mod class;
mod damage;
mod defenses;
mod gear;
mod kind;
mod money;
mod numbers;
mod powers;
mod remarks;
mod scale;
mod skills;
pub mod vehicle;
mod weapon;

use gear::Source;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{BeingSheet, Details, Kind, Sheet, Supplies, VehicleSheet};

use crate::layout::{Entity, Field, Label, tidy_name};
use crate::text::{Page, Span, one_line};
use crate::{Block, Warning};

pub use class::of_name as class_by_name;
pub use kind::is_droid;

/// A sheet that is being filled in. Each file of this folder adds the methods for one part of it.
struct Reader<'a> {
    page: &'a Page,
    rules: &'a Ruleset,
    sheet: Sheet,
    supplies: Supplies,
    /// Whichever of these two suits the sheet becomes its details at the end.
    being: BeingSheet,
    vehicle: VehicleSheet,
    warnings: &'a mut Vec<Warning>,
    /// The labels whose number has been read, so that a second one does not replace it.
    numbers_read: Vec<Label>,
}

pub fn read(being: &Entity, page: &Page, rules: &Ruleset, warnings: &mut Vec<Warning>) -> Block {
    let mut reader = Reader::new(Sheet::new(Kind::Character), Supplies::default(), page, rules, warnings);
    let value_of = |label| being.fields.iter().find(|field| field.label == label).map(|field| field.value);
    let title = value_of(Label::Name).filter(|_| being.title.is_empty()).unwrap_or(being.title).trim();
    let name = reader.title(title);

    // Skills are checked against attributes, and weapons are classed by skills, wherever each stands.
    for list in reader.attributes(&being.fields) {
        reader.skills(list);
    }
    for &field in &being.fields {
        reader.field(field, title);
    }
    for &field in &being.fields {
        reader.size(field);
    }
    being
        .fields
        .iter()
        .filter(|field| field.label == Label::Static)
        .for_each(|&field| reader.check_static_scores(field));

    reader.being.kind = kind::of(being, title, &reader.being.ratings, &rules.skills);
    let (sheet, supplies) = reader.finish();
    // A creature's Type describes it, but a character's is what the table would call them.
    let by_type = || value_of(Label::Type).filter(|_| sheet.kind() != Kind::Creature).and_then(tidy_name);
    Block::new(name.or_else(by_type), sheet, supplies)
}

/// Adds to a sheet the equipment that another tool keeps as free text.
pub fn equip(block: Block, page: &Page, rules: &Ruleset, warnings: &mut Vec<Warning>) -> Block {
    let mut reader = Reader::new(block.sheet, block.supplies, page, rules, warnings);
    reader.gear(page.all(), Source::Gear);
    let (sheet, supplies) = reader.finish();
    Block { sheet, supplies, ..block }
}

impl<'a> Reader<'a> {
    fn new(
        sheet: Sheet,
        supplies: Supplies,
        page: &'a Page,
        rules: &'a Ruleset,
        warnings: &'a mut Vec<Warning>,
    ) -> Reader<'a> {
        let (being, vehicle) =
            (sheet.being().cloned().unwrap_or_default(), sheet.vehicle().cloned().unwrap_or_default());
        Reader { page, rules, sheet, supplies, being, vehicle, warnings, numbers_read: Vec::new() }
    }

    fn finish(self) -> (Sheet, Supplies) {
        let details =
            if self.sheet.vehicle().is_some() { Details::Vehicle(self.vehicle) } else { Details::Being(self.being) };
        (Sheet { details, ..self.sheet }, self.supplies)
    }

    /// The name in a title. Whatever else it says is a note.
    fn title(&mut self, title: Span) -> Option<String> {
        let name = tidy_name(title);
        if title.has(pattern!("<code>")) {
            self.not_understood(title);
        } else if title.word_count() > name.as_ref().map_or(0, |name| name.split(' ').count()) {
            self.note(title);
        }
        name
    }

    fn field(&mut self, field: Field, title: Span) {
        match field.label {
            Label::AllStats | Label::OtherStats | Label::Attribute | Label::Skills | Label::ForceSkill => {}
            Label::Name if field.value.trim().start == title.start => {}
            Label::Name | Label::Type | Label::Identity | Label::Vehicle if field.value.has(pattern!("<code>")) => {
                self.not_understood(field.whole);
            }
            Label::Name | Label::Type | Label::Identity | Label::Vehicle => self.note(field.whole),
            Label::Kind if kind::stated(field).is_some() => {}
            Label::Kind => self.describe(field.whole),
            Label::InlineVehicle => self.not_understood(field.whole),
            Label::Static => self.description(field.heading, field.whole),
            Label::Description => self.description(field.heading, field.whole),
            Label::Remark => self.remark(field),
            Label::Powers => self.powers(field.value),
            Label::Abilities => self.abilities(field.value),
            Label::Gear => self.gear(field.value, Source::Gear),
            Label::Weapons => self.gear(field.value, Source::Weapons),
            Label::Armor => self.gear(field.value, Source::Armor),
            Label::Move
            | Label::Scale
            | Label::Cost
            | Label::Credits
            | Label::CharacterPoints
            | Label::ForcePoints
            | Label::DarkSidePoints
            | Label::BodyPoints
            | Label::BothPoints => self.number(field),
        }
    }

    fn note(&mut self, text: Span) {
        if !text.trim().is_empty() {
            self.sheet.notes.push(text.prose().into());
        }
    }

    fn warn(&mut self, text: Span, remark: &str) {
        self.warnings.push(self.page.warning(text, remark));
    }

    /// Keeps text off the sheet proper, and says why.
    fn leave_out(&mut self, text: Span, why: &str) {
        self.note(text);
        self.warn(text, &format!("{why}; it is kept as a note"));
    }

    fn not_understood(&mut self, text: Span) {
        self.leave_out(text, "is not understood");
    }

    /// `Note:` says only that a note follows, so it is no part of the note.
    fn description(&mut self, heading: Span, whole: Span) {
        let (notes, prose) = (self.sheet.notes.len(), whole.after(heading));
        self.describe(whole);
        if heading.has(pattern!("^note:")) && !prose.trim().is_empty() {
            self.sheet.notes[notes] = one_line(prose.text).into();
        }
    }

    /// Keeps prose as a note, with a warning only if a weapon or armor seems to hide in it.
    fn describe(&mut self, text: Span) {
        self.note(text);
        let figure = text.find(pattern!(
            r"<strength> ?(\+ ?\d|-\d)|\(<code>[),;/]|<code>\s(\w+\s)?damage|damage(:|\sof)?\s\+?<code>"
            r"|armou?r(\svalue)?:?\s<bonus>"
            r"|<bonus>\s(\w+\.?\s){0,4}(armou?r|energy|physical([,)]|\s(and|damage|attack))|resist\w*\s(\w+\s)?damage)"
        ));
        if let Some(figure) = figure {
            let line = text.before(figure).last_line().tail(30);
            self.warn(text.from(line.start), "may be a weapon or armor, but is not read as one; it is kept as a note");
        }
    }
}

/// A die code as the dice crate reads it: on one line, with no spaces.
fn compact(code: Span) -> String {
    code.text.split_whitespace().collect()
}
