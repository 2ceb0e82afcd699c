//! Fields that hold one short value: Move, points, Body Points, Cost and Scale.

use wilddie_dice::Rating;
use wilddie_rules::refusal::Limit;
use wilddie_rules::sheet::Scale;

use super::scale::is_scale_value;
use super::{Reader, compact, money};
use crate::layout::{Field, Label};
use crate::text::Span;

impl Reader<'_> {
    pub(super) fn number(&mut self, field: Field) {
        let value = value_of(field);
        let stated = field.whole.to(value.end());
        if field.label == Label::Scale && is_scale_value(field.heading, value) {
            self.note(stated);
        } else if self.numbers_read.contains(&field.label) {
            self.leave_out(stated, "is the second of its kind in this block");
        } else if self.set(field.label, value).is_some() {
            self.numbers_read.push(field.label);
            if !value.has(pattern!(r"^[\d,]+( credits| cr)?$"))
                && !matches!(field.label, Label::Scale | Label::BothPoints)
            {
                self.note(stated);
            }
        } else if field.label == Label::Cost && !value.has(pattern!(r"\d")) && !money::is_rounded(value) {
            self.note(stated);
        } else if !value.has(pattern!("^none$")) {
            self.leave_out(stated, "has no readable figure");
        }
        self.unlabelled(field.value.after(value));
    }

    /// A value that no rule uses. It may run on, unless gear or abilities follow it.
    pub(super) fn remark(&mut self, field: Field) {
        let value = value_of(field);
        let rest = field.value.after(value);
        if field.whole.has(pattern!(r"^(this\scharacter\sis\sforce[\s-]?sensitive|force[\s-]?sensitive\W*y(es)?\b)")) {
            self.being.force_sensitive = Some(true);
        }
        if rest.has(pattern!("<code>|<bonus>")) {
            self.describe(field.whole.to(value.end()));
            self.unlabelled(rest);
        } else if field.heading.has(pattern!("damage")) {
            self.note(field.whole);
        } else {
            self.describe(field.whole);
        }
    }

    /// `None` when the value cannot be read.
    fn set(&mut self, label: Label, value: Span) -> Option<()> {
        // `10/12` is a Move and its limit, but `0-5` points is a choice that is left to the GM.
        let exact = || whole_number(value).filter(|_| !value.has(pattern!(r"^[\d,]+ ?(-|to\b|/) ?\d")));
        match label {
            Label::Move => self.sheet.movement = whole_number(value)?,
            Label::Cost => self.sheet.value = Some(sum(value)?),
            Label::Credits if money::is_rounded(value) => self.supplies.credits = sum(value)?,
            Label::Credits => self.supplies.credits = exact()?,
            Label::CharacterPoints => self.supplies.character_points = exact()?,
            Label::ForcePoints => self.supplies.force_points = exact()?,
            Label::DarkSidePoints => self.supplies.dark_side_points = exact()?,
            Label::BodyPoints => {
                self.being.body_points = Some(
                    whole_number(value)
                        .filter(|&points| Limit::BodyPoints.allows(points as usize).is_ok() && points > 0)?,
                )
            }
            Label::BothPoints => {
                let force_points = whole_number(value.capture(pattern!(r"/ ?(\d+)$"))?)?;
                (self.supplies.character_points, self.supplies.force_points) = (whole_number(value)?, force_points);
            }
            Label::Scale if value.has(pattern!("^(creature|droid)")) => {}
            Label::Scale => {
                self.sheet.scale =
                    self.scale_named(value).or_else(|| compact(value).parse::<Rating>().ok().map(Scale::from))?
            }
            _ => return None,
        }
        Some(())
    }
}

/// A value ends with its line or sentence, or where a list of gear begins.
fn value_of(field: Field) -> Span {
    let text = field.value.from(field.value.find(pattern!(r"^[ :]*\n?")).map_or(0, Span::end));
    let is_number = text.has(pattern!(r"^\d"));
    let ends = text.find_outside(pattern!(r"[.;](\s|$)|\n|\||,\s[a-z]"));
    let end = ends.into_iter().find(|end| is_number || !end.text.starts_with(','));
    let value = end.map_or(text, |end| text.before(end));
    let number_before_gear = value.capture(pattern!(r"^(\d+),? .*<code>")).filter(|_| field.label != Label::Remark);
    number_before_gear.unwrap_or(value).trim()
}

/// The sum of money that a value starts with.
pub fn sum(value: Span) -> Option<u32> {
    if money::is_rounded(value) { money::rounded(value).map(|(sum, _)| sum) } else { whole_number(value) }
}

/// The number that a value starts with, unless it is part of a die code, a fraction or a misprint.
pub fn whole_number(value: Span) -> Option<u32> {
    let digits = value.capture(pattern!(r"^(\d{1,3}(?:,\d{3})+|\d+)(?:$|[\s/(-]|,\s|m\b|cr)"))?;
    let is_grouped = value.after(digits).has(pattern!(r"^ \d{3}\b"));
    digits.text.replace(',', "").parse().ok().filter(|_| !is_grouped)
}
