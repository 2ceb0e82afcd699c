//! Attributes, and the default that stands in for those that a block does not list.

use wilddie_dice::Rating;
use wilddie_rules::sheet::SkillId;

use super::skills::SkillList;
use super::{Reader, compact};
use crate::layout::{Field, Label, attribute_name};
use crate::text::Span;

/// The mightiest beings in print stay below this, so more is likely a slip.
const MOST_LIKELY_DICE: i32 = 25;

impl Reader<'_> {
    /// Reads the attributes, and returns the lists of skills that stand between them.
    pub(super) fn attributes<'a>(&mut self, fields: &[Field<'a>]) -> Vec<SkillList<'a>> {
        let (mut lists, mut default) = (Vec::new(), None);
        for (place, field) in fields.iter().enumerate() {
            let figure = field.value.find(pattern!(r"<figure>|\+ ?[12]\b|\b[12] pips?\b")).unwrap_or(field.value);
            let (stated, rest) = (field.whole.to(figure.end()), field.value.after(figure));
            let (text, attribute) = match field.label {
                Label::AllStats | Label::OtherStats => {
                    default = self.rating(stated, figure);
                    let except = rest.find(pattern!(r"^[\s,;]*(except(\sfor)?|but)\b"));
                    (except.map_or(rest, |except| rest.after(except)), None)
                }
                Label::Attribute => {
                    let name = attribute_name(field.heading);
                    self.attribute(&name, stated, figure);
                    // `DEX 3D (blaster 4D)` has its skills in the brackets.
                    let holds_skills = |remark: &Span| remark.has(pattern!(r"^ ?\([a-z][^()]*(<code>|\+\d)"));
                    let remark = self.remark_after(rest).filter(|remark| !holds_skills(remark)).unwrap_or(rest.head(0));
                    self.keep_remark(field.whole.to(remark.end()), remark.trim());
                    (rest.after(remark), Some(SkillId::new(&name)))
                }
                Label::Skills => {
                    // `Skills:` under each attribute belongs to it; a single one after them all does not.
                    let recurs = fields.iter().filter(|other| other.label == Label::Skills).nth(2).is_some();
                    let above = fields[..place].last().filter(|above| recurs && above.label == Label::Attribute);
                    (field.value, above.map(|above| SkillId::new(&attribute_name(above.heading))))
                }
                Label::ForceSkill => (field.whole, None),
                _ => continue,
            };
            lists.push(SkillList { text, attribute });
        }

        // Exceptions to a default come in any order, and so do skills after a bare row of attributes.
        let mut under_attributes = lists.iter().filter(|list| list.attribute.is_some()).rev();
        let interleaved = under_attributes.by_ref().skip(1).any(|list| !list.text.trim().is_empty());
        let last = fields.iter().rfind(|field| field.label == Label::Attribute);
        let grouped = interleaved || last.is_some_and(|last| self.page.starts_line(last.heading));
        if !grouped || fields.iter().any(|field| field.label == Label::AllStats) {
            lists.iter_mut().for_each(|list| list.attribute = None);
        }
        if let Some(default) = default {
            self.fill_in(default, fields, &lists);
        }
        lists
    }

    fn attribute(&mut self, name: &str, stated: Span, figure: Span) {
        if self.being.ratings.has_attribute(&self.rules.skills, name) {
            self.leave_out(stated, "repeats an attribute");
        } else if let Some(rating) = self.rating(stated, figure) {
            self.being.ratings.set_attribute(name, rating);
        }
    }

    /// An exception that could not be read is still an exception, so the default does not apply to it.
    fn fill_in(&mut self, default: Rating, fields: &[Field], lists: &[SkillList]) {
        let skills = &self.rules.skills;
        let labelled = fields.iter().filter(|field| field.label == Label::Attribute);
        let mut mentioned: Vec<String> = labelled.map(|field| attribute_name(field.heading)).collect();
        for item in lists.iter().flat_map(|list| list.text.split(pattern!(r"[,;|]|\. "))) {
            let name = item.capture(pattern!(r"^(\w+)(?:$|:?\s[^a-z]|:?\s\w{1,2}\b)"));
            mentioned.extend(name.and_then(|name| self.attribute_like(&name.text.to_lowercase())));
        }
        // Star Wars knows the other games' attributes by aliases. Elsewhere the rest are those of the block's own game.
        let game = self.being.ratings.foreign_game(self.rules).filter(|_| !self.rules.game.star_wars);
        for name in game
            .map_or(skills, |game| &game.ruleset().skills)
            .normal_attributes()
            .filter(|name| !mentioned.iter().any(|other| skills.same(other, name)))
        {
            self.being.ratings.set_attribute(name, default);
        }
        self.being.ratings.attributes.sort();
    }

    /// The attribute that a name is at most one slip away from.
    pub(super) fn attribute_like(&self, name: &str) -> Option<String> {
        let name = name.replace(' ', "");
        let close = |known: &&SkillId| known.len().abs_diff(name.len()) <= 1 && strsim::osa_distance(known, &name) <= 1;
        self.rules.skills.attributes.keys().find(close).map(|known| known.to_string())
    }

    /// The rating that `figure` gives, which is the last part of `stated`.
    pub(super) fn rating(&mut self, stated: Span, figure: Span) -> Option<Rating> {
        let pips = figure.capture(pattern!(r"^(\d) pip"));
        let code = pips.map_or_else(|| compact(figure), |pips| format!("+{}", pips.text));
        let Ok(rating) = code.parse::<Rating>() else {
            let why = match figure {
                _ if figure.has(pattern!("<code>[/-]<code>")) => "gives a range and not one die code",
                _ => "has no readable die code, such as 3D or 3D+1",
            };
            self.leave_out(stated, why);
            return None;
        };
        if figure.has(pattern!(r"d6? ?(\+\s*([3-9]|\d\d)|-\d)")) {
            self.warn(stated, &format!("has unusual pips, and is read as {rating}; check it"));
        } else if rating.dice() > MOST_LIKELY_DICE {
            self.warn(stated, "is unusually high; check it");
        }
        Some(rating)
    }
}
