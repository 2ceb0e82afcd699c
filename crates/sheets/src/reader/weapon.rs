//! Weapons, with the figures that stand beside their damage.

use wilddie_rules::combat::{Meters, Ranges};
use wilddie_rules::harm::DamageType;
use wilddie_rules::sheet::{SkillId, Weapon, WeaponClass};

use super::gear::{Item, Source};
use super::{Reader, class, compact, damage};
use crate::text::Span;

const NUMBER_WORDS: [&str; 6] = ["one", "two", "three", "four", "five", "six"];

impl Reader<'_> {
    /// Whether the item is a weapon. If so, it is now on the sheet.
    pub(super) fn weapon(&mut self, item: Item) -> bool {
        let figures = damage::stated(item);
        let stated_class = item.details.capture(pattern!(r"\bclass:\s([a-z]+)"));
        let stated_class = stated_class.and_then(|class| class.text.to_lowercase().parse().ok());
        let named_class = stated_class.or_else(|| class::by_name(item, &self.being.ratings, &self.rules.gear));
        let rows = pattern!(r"\b(\d[\d.,]*\s?-\s?)?\d[\d.,]*(\s?/\s?(\d[\d.,]*-)?\d[\d.,]*){2,}(\s?km)?");
        let ranges = item.details.find(rows);
        let surely_a_weapon = named_class.is_some() || item.source == Source::Weapons || ranges.is_some();
        let Some(first) = figures.iter().find(|figure| figure.explicit || surely_a_weapon) else { return false };
        let Some(damage) = first.damage.clone().filter(|_| !item.name.is_empty()) else { return false };

        let class = named_class.unwrap_or_else(|| class::by_figures(item, &damage, ranges.is_some()));
        let (count, name) = counted(item.name);
        let is_used_up = class == WeaponClass::Grenade || item.name.has(pattern!(r"\bthrowing"));
        let count = count.filter(|_| is_used_up);
        let mut weapon = Weapon::new(&if count.is_some() { name } else { item.name }.prose(), class, damage);
        weapon.skill = class::ranged_skill(item.name).filter(|_| class == WeaponClass::Ranged).map(Into::into);
        if first.is_stun || item.name.has(pattern!(r"\bstun")) {
            weapon.deals = DamageType::Stun;
        } else if item.whole.has(pattern!(r"\bion(ization)?\b")) {
            weapon.deals = DamageType::Ion;
        } else if item.details.has(pattern!(r"\bstun\ssetting"))
            || (class != WeaponClass::Natural && figures.iter().any(|figure| figure.is_stun))
        {
            weapon.stun_setting = Some(!item.details.has(pattern!(r"\bno\sstun")));
        }
        self.particulars(item, &mut weapon);

        if let Some(ranges) = ranges.filter(|ranges| !item.details.before(*ranges).has(pattern!(r"radius:?\s$"))) {
            weapon.ranges = read_ranges(ranges);
            if weapon.ranges.is_none() {
                self.leave_out(item.whole, "has ranges that cannot be read");
            }
        }
        let other_codes = item.details.find_all(pattern!("<code>")).len()
            > first.text.find_all(pattern!("<code>")).len() + usize::from(weapon.max_damage.is_some());
        if figures.len() > 1 || (other_codes && item.source != Source::Abilities) {
            self.leave_out(item.whole, &format!("has more figures than its damage of {}", weapon.damage));
        }
        let left = item.details.capture(pattern!(r"[(,;]\s?(\d+)\sleft\b")).and_then(|left| left.text.parse().ok());
        self.supplies.weapons.set(self.sheet.weapons.len(), left.or(count));
        self.sheet.weapons.push(weapon);
        true
    }

    fn particulars(&self, item: Item, weapon: &mut Weapon) {
        let details = item.details;
        weapon.value = item.cost();
        if let Some(skill) = details.capture(pattern!(r"\bskill:\s([a-z][a-z /-]*)(?:[,;:)\n]|$)")) {
            weapon.skill = Some(SkillId::new(skill.text));
        }
        let nature = details.capture(pattern!(r"\d\w?\s(energy|physical)\sdamage"));
        weapon.nature = nature.and_then(|nature| nature.text.to_lowercase().parse().ok());

        let most = details.capture(pattern!(r"\bmax(?:imum)?(?:\sdamage|\sof)?[:.]?\s?(<code>)"));
        weapon.max_damage = most.and_then(|code| compact(code).parse().ok());

        let difficulty = details.capture(pattern!(
            r"difficulty:?\s(\d+|(?:very\s)?[a-z]+)"
            r"|[(,;]\s?((?:very\s)?(?:easy|difficult)|moderate|heroic)(?:[,;)]|\sdifficulty)"
        ));
        weapon.difficulty = difficulty.filter(|_| weapon.class.is_melee()).and_then(|level| level.prose().parse().ok());

        let scale = item.whole.capture(pattern!(r"\bscale:\s([a-z]+)|\b([a-z]+)[\s-]scale\b"));
        weapon.scale = scale.and_then(|scale| self.scale_named(scale));

        let radius = details.capture(pattern!(r"radius:?\s(?:0\s?-\s?)?(\d+(?:/\d+)+)"));
        let rings = radius
            .and_then(|rings| rings.text.split('/').map(|ring| ring.parse().ok()).collect::<Option<Vec<Meters>>>());
        weapon.rings =
            rings.filter(|rings| rings.is_sorted() && rings.len() == weapon.damage.codes().count()).unwrap_or_default();
    }
}

/// `3 grenades` as a number and a name.
fn counted(name: Span) -> (Option<u32>, Span) {
    let Some(word) = name.capture(pattern!(r"^(\w+)\s")) else { return (None, name) };
    let spelt = (1..).zip(NUMBER_WORDS).find(|(_, number)| word.text.eq_ignore_ascii_case(number));
    (word.text.trim_end_matches('x').parse().ok().or(spelt.map(|(count, _)| count)), name.after(word))
}

/// Reads `3-10/30/120`, and `3-10/11-30/31-120`. Kilometers are refused: books mix them with meters in one row.
fn read_ranges(text: Span) -> Option<Ranges> {
    let written = compact(text.trim()).replace(',', "");
    let (short, rest) = written.split_once('/')?;
    let ends: Vec<&str> = rest.split('/').filter_map(|band| band.rsplit('-').next()).collect();
    format!("{short}/{}", ends.join("/")).parse().ok()
}
