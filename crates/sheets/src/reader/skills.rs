//! Lists of skills and specializations, as totals or as bonuses over an attribute.

use wilddie_dice::Rating;
use wilddie_rules::house_rules::Preset;
use wilddie_rules::sheet::{Skill, SkillId, skill_key};

use super::Reader;
use super::gear::Source;
use crate::text::Span;

const MOST_WORDS_IN_A_SKILL: usize = 5;

pub struct SkillList<'a> {
    pub text: Span<'a>,
    /// The attribute that the layout puts it under.
    pub attribute: Option<SkillId>,
}

/// The last skill that was no specialization, for those that follow without naming it.
struct Parent {
    key: String,
    rating: Rating,
    indent: usize,
}

impl Reader<'_> {
    pub(super) fn skills(&mut self, list: SkillList) {
        let mut text = list.text;
        // `DEX 3D (blaster 4D, dodge 4D)`
        if let Some(aside) = text.asides().first().filter(|aside| text.before(**aside).trim().is_empty())
            && aside.has(pattern!(r"^\([a-z][^()]*\d[^()]*\)$"))
            && !aside.has(pattern!(r"^\((in|with|when|or)\b"))
        {
            text = text.after(*aside);
            self.skills(SkillList { text: aside.inside(), attribute: list.attribute.clone() });
        }

        // In a paragraph with no Move, only a full stop parts the skills from the gear.
        let rated = text.find_outside(pattern!("<code>|<bonus>")).last().map_or(text.start, |figure| figure.end());
        let gear = text.from(rated).find_outside(pattern!(r"\.\s")).first().map(|stop| text.after(*stop));

        let mut parent = None;
        for item in self.skill_items(gear.map_or(text, |gear| text.before(gear))) {
            self.skill_item(item, list.attribute.as_ref(), &mut parent);
        }
        if let Some(gear) = gear {
            self.gear(gear, Source::Gear);
        }
    }

    /// An item ends at a comma, or at its figure and any remark after that: commas get lost at the ends of lines.
    fn skill_items<'a>(&self, text: Span<'a>) -> Vec<Span<'a>> {
        let mut items = Vec::new();
        // The commas of a remark after a dash part no items.
        let dashes = text.find_outside(pattern!(r"<code> (-|#|//) "));
        let figure_ends = dashes.iter().filter_map(|dash| dash.find(pattern!("<code>")));
        let remarks: Vec<Span> = figure_ends.filter_map(|figure| self.remark_after(text.after(figure))).collect();
        let mut cuts: Vec<usize> = text.find_outside(pattern!(r"[,;|]")).iter().map(|found| found.start).collect();
        cuts.retain(|cut| !remarks.iter().any(|remark| (remark.start..remark.end()).contains(cut)));
        for piece in text.cut(cuts) {
            let mut ends: Vec<usize> = Vec::new();
            for figure in figures(piece) {
                if ends.last().is_none_or(|&end| end <= figure.start) {
                    let rest = piece.after(figure);
                    let aside = || rest.find(pattern!(r"^ ?\([^()]{2,}\)|^ (\w+ )?damage"));
                    ends.push(self.remark_after(rest).or_else(aside).unwrap_or(figure).end());
                }
            }
            items.extend(piece.cut(ends));
        }
        items
    }

    fn skill_item(&mut self, item: Span, listed_under: Option<&SkillId>, parent: &mut Option<Parent>) {
        if self.is_gear(item) {
            return self.item(item, Source::Gear);
        }
        let Some(&figure) = figures(item).first() else { return self.not_understood(item) };
        let name = self.without_stray_line(item.before(figure).trim());
        let stated = item.from(name.start).to(figure.end());
        let is_bonus = figure.text.starts_with('+');
        let narrowed = parent.as_ref().filter(|parent| self.narrows(parent, name, is_bonus));
        let Some(key) = self.key(name, narrowed) else { return self.not_understood(item) };
        let Some(written) = self.rating(stated, figure) else {
            *parent = None;
            return;
        };

        let skills = &self.rules.skills;
        let broad = key.split(':').next().unwrap_or(&key);
        // Only Star Wars has advanced skills that go unmarked. In OpenD6 and Mini Six, medicine is a plain skill.
        let is_plain = skills.is_advanced(&key) && !name.has(pattern!(r"\(a\)")) && self.is_of_another_game();
        let advanced = name.has(pattern!(r"\(a\)")) || (skills.is_advanced(&key) && !is_plain);
        let learning = is_plain.then(|| self.being.ratings.attribute(skills, &skills.roles.wits).0);
        let listed_under = listed_under.or(learning.as_ref());
        let stands_alone = advanced || skills.is_force(&key);
        let floor = if stands_alone { None } else { self.floor(broad, listed_under) };
        let rating = match narrowed.map(|parent| parent.rating).or(floor) {
            Some(base) if is_bonus => base + written,
            None if is_bonus && !stands_alone => return self.leave_out(stated, "is a bonus to an unknown attribute"),
            _ => written,
        };
        if self.being.ratings.skills.get(key.as_str()).is_some_and(|skill| skill.rating != rating) {
            return self.leave_out(stated, "repeats a skill");
        }
        if let Some(floor) = floor.filter(|&floor| rating < floor) {
            self.warn(stated, &format!("is below its attribute of {floor}; check it"));
        }

        let attribute = listed_under.filter(|_| is_plain || !skills.is_known(broad)).cloned();
        self.being.ratings.skills.insert(key.as_str().into(), Skill { rating, attribute, advanced });
        if !key.contains(':') {
            *parent = Some(Parent { key, rating, indent: self.page.line(name).indent });
        }
        self.keep_remark(item, item.after(figure).trim());
    }

    /// Terse notes put `claws STR+1D` and `blaster pistol (4D)` among the skills.
    fn is_gear(&self, item: Span) -> bool {
        let rated_in_brackets = item.capture(pattern!(r"^([^(]*[a-z][^(]*)\(.*<code>"));
        let is_skill = figures(item).first().is_some_and(|&figure| self.is_skill(item.before(figure)));
        let is_skill = is_skill && !item.has(pattern!(r"^(<strength>|[^(]*damage)"));
        !is_skill && item.has(pattern!(r"<over-strength>|\bdamage\b|(^|\s)armou?r:?\s?(value|\(|\+)"))
            || rated_in_brackets.is_some_and(|name| !self.is_skill(name) && figures(item).is_empty())
    }

    fn is_of_another_game(&self) -> bool {
        self.being.ratings.foreign_game(self.rules).is_some_and(|game| game != Preset::House)
    }

    /// Whether a name is a specialization of the skill before it: indented, marked `(S)`, or as in
    /// `search 3D: scent +1D`.
    fn narrows(&self, parent: &Parent, name: Span, is_bonus: bool) -> bool {
        let before = self.page.all().before(name).tail(12);
        let indented = self.page.line(name).indent > parent.indent && before.has(pattern!(r"[^,]\n(\| )?$"));
        (indented && is_bonus) || before.has(pattern!(r"<code>:\s$")) || name.has(pattern!(r"^\(s\)[^:]*$"))
    }

    /// The rating of a skill's attribute, if the sheet has it.
    fn floor(&self, skill: &str, listed_under: Option<&SkillId>) -> Option<Rating> {
        let skills = &self.rules.skills;
        let attribute = listed_under.or(skills.attribute_of(skill))?;
        self.being.ratings.has_attribute(skills, attribute).then(|| self.being.ratings.attribute(skills, attribute).1)
    }

    pub(super) fn is_skill(&self, name: Span) -> bool {
        self.rules.skills.is_known(&skill_key(&name.prose()))
    }

    /// A name may wrap, but a page heading above `Dodge 4D` is no part of it.
    fn without_stray_line<'a>(&mut self, name: Span<'a>) -> Span<'a> {
        let (above, last) = (name.before(name.last_line()), name.last_line());
        let wrapped =
            self.is_skill(name) || above.has(pattern!(r"[:(/]")) || !last.text.starts_with(char::is_uppercase);
        if above.is_empty() || wrapped || !self.is_skill(last) {
            return name;
        }
        self.not_understood(above);
        last
    }

    /// The sheet's key for a skill, in whichever way its specialization is written.
    fn key(&self, name: Span, parent: Option<&Parent>) -> Option<String> {
        let written = name.prose().to_lowercase().replace("(a)", "").replace("(s)", "").replace('(', ":");
        let key = skill_key(written.replace([')', '[', ']'], "").trim_start_matches("and "));
        let broad = key.split(':').next()?;
        let is_plain =
            broad.starts_with(char::is_alphabetic) && !broad.contains(|c: char| c.is_ascii_digit() || "+?".contains(c));
        if let Some(parent) = parent.filter(|_| !key.is_empty() && !key.contains(':')) {
            return Some(format!("{}: {key}", parent.key));
        }
        // A skill by another name for one of the sheet's attributes would be rolled in its place.
        let is_attribute = self.being.ratings.has_attribute(&self.rules.skills, &key)
            || self.attribute_like(&key).is_some_and(|attribute| attribute != key || !self.is_of_another_game());
        if !is_plain || broad.split(' ').count() > MOST_WORDS_IN_A_SKILL || is_attribute {
            return None;
        }
        // `melee combat vibroaxe` has lost its colon.
        let mut splits =
            key.rmatch_indices(' ').take(MOST_WORDS_IN_A_SKILL).map(|(space, _)| (&key[..space], &key[space + 1..]));
        let is_weapon_of = |(skill, weapon): &(&str, &str)| {
            self.rules
                .gear
                .model_of(weapon)
                .is_some_and(|stock| self.rules.skills.same(stock.skill(&self.rules.skills).as_str(), skill))
        };
        Some(splits.find(is_weapon_of).map_or_else(|| key.clone(), |(skill, weapon)| format!("{skill}: {weapon}")))
    }
}

/// The figures outside brackets. A bare number counts only where it ends an item: `DL 30 pistol` is a name.
fn figures(text: Span) -> Vec<Span> {
    let mut figures = text.find_outside(pattern!(r"\+ ?<figure>|<figure>|\+ ?\d+\b"));
    figures.retain(|figure| {
        let in_name = text.before(*figure).tail(2).has(pattern!(r"\w-$"));
        let is_bare = figure.has(pattern!(r"^\d+$"));
        !in_name && (!is_bare || text.after(*figure).head(2).has(pattern!(r"^($|[\n,;.])")))
    });
    figures
}
