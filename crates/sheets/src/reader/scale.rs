//! A being's scale: by its name, in dice, or as the scale value of OpenD6, which is in pips.

use wilddie_rules::sheet::Scale;

use super::Reader;
use crate::layout::{Field, Label};
use crate::text::Span;

impl Reader<'_> {
    pub(super) fn scale_named(&self, text: Span) -> Option<Scale> {
        let name = text.prose().to_lowercase().replace(' ', "-");
        self.rules.scales.iter().find(|(scale, _)| name.starts_with(&***scale)).map(|(_, &scale)| scale)
    }

    /// OpenD6 gives a being's size among its advantages or abilities: `Size: Large (R2), scale value 6`.
    pub(super) fn size(&mut self, field: Field) {
        // What is said of a weapon or a ride is not said of its owner.
        if matches!(field.label, Label::Gear | Label::Weapons | Label::Armor) {
            return;
        }
        let phrase = pattern!(r"\b(scale|size)\s(value|modifier)(\sof|\sis)?\s?[:=]?\s?[+-]?\d+\b");
        for stated in field.whole.find_all(phrase) {
            let clause = self.page.all().before(stated).tail(60);
            let is_own = clause.has(pattern!(r"\b(size|large|big|huge|giant|small|tiny)\b[^.;]*$|[\n.,;|(:] ?$"));
            if !is_own || self.numbers_read.contains(&Label::Scale) {
                self.warn(stated, "is not applied; give the scale with `set` if it is this being's");
            } else if let Some(scale) = self.scale_value(stated) {
                self.sheet.scale = scale;
                self.numbers_read.push(Label::Scale);
            }
        }
    }

    /// The scale for a phrase that ends in a scale value. The words around it say whether that is large or small.
    pub(super) fn scale_value(&mut self, stated: Span) -> Option<Scale> {
        let pips = stated.find(pattern!(r"[+-]?\d+$"))?.text.parse::<i16>().ok();
        let all = self.page.all();
        let is_small = all.before(stated).tail(40).has(pattern!(r"\b(small|smaller|tiny|diminutive)\b[^.;\n]*\n?$"))
            || all.after(stated).head(20).has(pattern!(r"^,? \(?(small|smaller|tiny|diminutive)\b"));
        let scale = pips.map(i32::from).and_then(|pips| Scale::from_pips(if is_small { -pips.abs() } else { pips }));
        if scale.is_none() {
            self.warn(stated, "is too large, so it is not applied");
        }
        scale
    }
}

/// Whether a field's heading and value are a scale value, and no scale by name or in dice.
pub fn is_scale_value(heading: Span, value: Span) -> bool {
    heading.has(pattern!("value|modifier")) && value.has(pattern!(r"^[+-]?\d+($|[\s,;.])"))
}
