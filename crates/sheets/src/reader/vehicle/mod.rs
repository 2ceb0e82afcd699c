//! Turning the entries of a vehicle's block into a sheet.

mod battery;
mod crew;
mod figures;
mod ranges;
mod ship;
mod weapon;

use wilddie_dice::Rating;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{Kind, Scale, Sheet, Shields, SkillId, Supplies, WeaponClass};

use super::scale::is_scale_value;
use super::{Reader, compact};
use crate::layout::{Entry, Term, Vehicle, tidy_name};
use crate::text::{Page, Span};
use crate::{Block, Warning};

pub use battery::follow_name;

/// The class that a mounted weapon of this name is taken for.
pub fn class_by_name(name: &str) -> WeaponClass {
    weapon::class(Page::new(name).all())
}

pub fn read(vehicle: &Vehicle, page: &Page, rules: &Ruleset, warnings: &mut Vec<Warning>) -> Block {
    let mut reader = Reader::new(Sheet::new(Kind::Vehicle), Supplies::default(), page, rules, warnings);
    let value_of = |term| vehicle.entries.iter().find(|entry| entry.term == term).map(|entry| entry.value());
    let title = value_of(Term::Name).filter(|_| vehicle.title.is_empty()).unwrap_or(vehicle.title);
    let name = reader.title(title).or_else(|| value_of(Term::Craft).or(value_of(Term::Type)).and_then(tidy_name));

    let mut seen = Vec::new();
    for &entry in &vehicle.entries {
        match entry.term {
            Term::Name if entry.value().start == title.start => {}
            Term::Craft if entry.heading.has(pattern!("^model")) && value_of(Term::Space).is_some() => {}
            Term::Unknown if entry.heading.is_empty() => reader.opening(entry.whole, &mut seen),
            Term::Weapons if seen.contains(&entry.term) && entry.heading.has(pattern!("^weapons")) => {
                reader.warn(entry.heading, "starts a second list of weapons; check that they are this vehicle's");
                reader.vehicle_entry(entry);
            }
            term if seen.contains(&term) && is_single(term) => reader.second(entry),
            _ => reader.vehicle_entry(entry),
        }
        seen.push(entry.term);
    }
    // The crew's skills are told apart by the vehicle's own, wherever that stands.
    if let Some(&entry) = vehicle.entries.iter().find(|entry| entry.term == Term::CrewSkill) {
        reader.crew_skill(entry);
    }
    let flies_solo = value_of(Term::Crew).is_some_and(|crew| crew.has(pattern!(r"^1( \([^()\d]*\))?$")));
    for weapon in &vehicle.weapons {
        reader.mounted(weapon, flies_solo);
    }

    let is_ship = reader.vehicle.space.is_some();
    if is_ship {
        reader.model(&vehicle.entries);
        if !seen.contains(&Term::Scale) {
            reader.sheet.scale = rules.starship_scale();
        }
    }
    // A ship with no Atmosphere cannot enter one, as is usual for the largest.
    if is_ship && !seen.contains(&Term::Move) {
        reader.sheet.movement = 0;
        seen.extend((reader.sheet.scale >= rules.starship.capital_scale).then_some(Term::Move));
    }
    let top = vehicle.entries.first().filter(|_| title.is_empty()).map_or(title, |entry| entry.whole).first_line();
    let sheet = &reader.sheet;
    let needed = [
        (Term::Scale, format!("gives no Scale, so it is {} above character scale; check it", sheet.scale)),
        (Term::Body, format!("gives no Body Strength or Hull, so it has {}; check it", reader.vehicle.body)),
        (Term::Move, format!("gives no Move or Atmosphere, so its Move is {}; check it", sheet.movement)),
    ];
    for (_, remark) in needed.iter().filter(|(term, _)| !seen.contains(term)) {
        reader.warn(top, remark);
    }
    let (sheet, supplies) = reader.finish();
    Block::new(name, sheet, supplies)
}

/// Whether a sheet has one place for it.
fn is_single(term: Term) -> bool {
    use Term::*;
    matches!(term, Body | Maneuverability | Shields | Move | Space | Cover | Cost | CrewSkill | Scale | Skill)
}

impl Reader<'_> {
    fn vehicle_entry(&mut self, entry: Entry) {
        let value = entry.value();
        match entry.term {
            Term::Body => self.vehicle.body = self.code(entry).unwrap_or(self.vehicle.body),
            Term::Maneuverability => self.vehicle.maneuverability = self.code(entry).unwrap_or_default(),
            Term::Shields => self.sheet.shields = Shields::Whole(self.code(entry).unwrap_or_default()),
            Term::Scale => self.sheet.scale = self.scale(entry).unwrap_or(self.sheet.scale),
            Term::Skill => self.vehicle.skill = self.skill(entry),
            Term::Move => self.vehicle_move(entry),
            Term::Space => self.space(entry),
            Term::Cover => self.cover(entry),
            Term::Cost => self.cost(entry),
            Term::CrewSkill => {}
            Term::Armor | Term::Weapons if value.is_empty() || is_none(value) => {}
            Term::Armor => self.leave_out(entry.whole, "is not added to the body"),
            Term::Weapons => self.leave_out(value, "has no readable damage"),
            Term::Sensors if value.is_empty() => {}
            Term::Sensors => self.sensors(entry),
            Term::Remark if entry.heading.has(pattern!("hyperdrive")) => self.hyperdrive(entry),
            Term::Remark if entry.heading.has(pattern!("^nav")) => self.nav_computer(entry),
            Term::Description => self.description(entry.heading, entry.whole),
            Term::Unknown => self.not_understood(entry.whole),
            _ => self.vehicle_remark(entry),
        }
    }

    /// Words with no term, such as the `Speeder, piloting 3D` with which a paragraph opens.
    fn opening(&mut self, text: Span, seen: &mut Vec<Term>) {
        for item in text.split(pattern!(r"[,;]\s")) {
            match self.scale_named(item).filter(|_| item.word_count() == 1 && !seen.contains(&Term::Scale)) {
                Some(scale) => {
                    self.sheet.scale = scale;
                    seen.push(Term::Scale);
                }
                None if self.crew_member(item) => {}
                None => self.not_understood(item),
            }
        }
    }

    fn vehicle_remark(&mut self, entry: Entry) {
        if entry.value().has(pattern!("<code>")) {
            self.leave_out(entry.whole, "has a die code that is not read");
        } else {
            self.note(entry.whole);
        }
    }

    fn second(&mut self, entry: Entry) {
        self.leave_out(entry.whole, "is the second of its kind in this block");
    }

    /// Keeps an entry as a note if it says more than the part that was read.
    fn keep_rest(&mut self, entry: Entry, read: Span) {
        let rest = entry.value().after(read);
        if rest.has(pattern!("<code>")) {
            self.leave_out(entry.whole, "has a second figure, which is not read");
        } else if !rest.trim().is_empty() {
            self.note(entry.whole);
        }
    }

    fn code(&mut self, entry: Entry) -> Option<Rating> {
        let value = entry.value();
        if is_none(value) {
            return Some(Rating::ZERO);
        }
        if value.has(pattern!(r"^- ?\d")) {
            self.leave_out(entry.whole, "is below 0D, which a sheet cannot hold");
            return None;
        }
        let Some(figure) = value.find(pattern!(r"^(\+? ?<figure>|\+\d+\b|0\b)")) else {
            self.leave_out(entry.whole, "has no readable die code, such as 3D or 3D+1");
            return None;
        };
        let rating = self.rating(entry.whole.to(figure.end()), figure)?;
        self.keep_rest(entry, figure);
        Some(rating)
    }

    fn scale(&mut self, entry: Entry) -> Option<Scale> {
        let value = entry.value();
        if is_scale_value(entry.heading, value) {
            let pips = value.find(pattern!(r"^[+-]?\d+"))?;
            self.keep_rest(entry, pips);
            return self.scale_value(entry.whole.to(pips.end()));
        }
        let word = value.find(pattern!(r"^(\+?<code>|(death\s)?[a-z]+([\s-]scale)?)"));
        let scale = word
            .and_then(|word| self.scale_named(word).or_else(|| compact(word).parse::<Rating>().ok().map(Scale::from)));
        match word.filter(|_| scale.is_some()) {
            Some(word) => self.keep_rest(entry, word),
            None => self.leave_out(entry.whole, "is no known scale"),
        }
        scale
    }

    /// The broad skill, by which the rules find a pilot's or a gunner's own specialization.
    fn skill(&mut self, entry: Entry) -> Option<SkillId> {
        let value = entry.value();
        let wraps = |end: &Span| end.text == "\n" && value.after(*end).text.starts_with(char::is_lowercase);
        let end = value.find_all(pattern!(r"[\n,;:(|]| - |\sor\s|<code>")).into_iter().find(|end| !wraps(end));
        let name = end.map_or(value, |end| value.before(end)).trim();
        if !name.has(pattern!("^[a-z]")) || name.word_count() > 10 {
            self.not_understood(entry.whole);
            return None;
        }
        self.keep_rest(entry, name);
        (!is_none(name)).then(|| SkillId::new(&name.prose()))
    }
}

fn is_none(value: Span) -> bool {
    value.has(pattern!(r"^(none|no|n/a|nil|0|-*)$"))
}
