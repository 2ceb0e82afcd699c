//! Armor, worn or grown: what it adds to resistance, and what it does to Dexterity.

use wilddie_dice::{Pool, Rating};
use wilddie_rules::sheet::{Armor, Protection};

use super::gear::{Item, Source};
use super::{Reader, compact};
use crate::text::Span;

#[derive(Default)]
struct Figures {
    physical: Option<Rating>,
    energy: Option<Rating>,
    /// Against damage of no particular nature.
    any: Option<Rating>,
    dexterity: Option<Pool>,
    /// Whether some figure is none of these.
    has_others: bool,
}

impl Reader<'_> {
    /// Whether the item is armor. If so, it is now on the sheet, or a warning says why not.
    pub(super) fn armor(&mut self, item: Item) -> bool {
        let grown = item
            .name
            .has(pattern!(r"\b(hide|skin|fur|scales|shell|carapace|chitin\w*|exoskelet\w+|natural|blubber)\b"));
        let named = grown
            || item.source == Source::Armor
            || item.name.has(pattern!(r"armou?r|(vest|helmet|suit|mail|shield|plate|jacket)s?\b|\b(plating|tough)"));
        let outright = item.details.has(pattern!(
            r"armou?r\svalue|resist\w*\s(\w+\s){0,3}damage|phys\w*\W+(and\s|<bonus>\W*)*energy"
            r"|\d\w?\s(phys\w*|energy)[,;)]"
            r"|\b(against|vs\.?|versus|from)\s(all\s)?(physical|energy)\s(and\s\w+\s)?(damage|attacks)"
        ));
        let is_weapon = item.details.has(pattern!(r"<strength> ?\+|^\(<over-strength>|\((damage\s)?<code>[,;)]"));
        if (is_weapon || !named) && !outright {
            return false;
        }

        let figures = read_figures(item.details, named);
        let (physical, energy) = (figures.physical.or(figures.any), figures.energy.or(figures.any));
        // Without a name like armor's, `+1D to resist damage` may be a rage or a trance, which does not last.
        if (physical.is_none() && energy.is_none())
            || (!named && item.details.has(pattern!(r"\b(when|while|if|during)\s[^r]")))
        {
            return false;
        }
        let protection = Protection { physical: physical.unwrap_or_default(), energy: energy.unwrap_or_default() };
        let is_animal = !self.being.ratings.has_attribute(&self.rules.skills, &self.rules.skills.roles.wits)
            && item.name.has(pattern!("^armou?r$"));
        let is_natural =
            item.source == Source::Abilities || is_animal || (grown && !item.name.has(pattern!(r"(hide|skin|fur) \w")));

        let taken =
            if is_natural { self.being.natural_armor != Protection::default() } else { self.being.armor.is_some() };
        if taken {
            self.leave_out(item.whole, "is a second armor, and a sheet holds one");
            return true;
        }
        if figures.has_others || (is_natural && figures.dexterity.is_some()) {
            self.leave_out(item.whole, "has figures besides its protection, which are not applied");
        }
        if is_natural {
            self.being.natural_armor = protection;
        } else {
            let name = if item.name.is_empty() { "armor".to_owned() } else { item.name.prose() };
            let dexterity = figures.dexterity.unwrap_or_default();
            self.being.armor = Some(Armor { name: name.into(), protection, dexterity, value: item.cost() });
        }
        true
    }
}

fn read_figures(details: Span, named: bool) -> Figures {
    let mut figures = Figures::default();
    // `+1D physical, energy` is one clause, and the stop of `vs.` ends none.
    let breaks = details.find_all(pattern!(r"vs\.|, (and )?energy ?([,;)]|$)|[,;.|]"));
    for clause in details.cut(breaks.iter().filter(|found| found.text.len() == 1).map(|found| found.start)) {
        let codes = clause.find_all(pattern!("<bonus>|<code>"));
        let Some(&last) = codes.last() else { continue };
        // `+2D physical and +1D energy`, or `physical +2D and energy +1D`.
        let words_follow = clause.after(last).has(pattern!("[a-z]"));
        for (place, &code) in codes.iter().enumerate() {
            let start = codes[..place].last().map_or(clause.start, |earlier| earlier.end());
            let end = codes.get(place + 1).map_or(clause.end(), |later| later.start);
            let words = match (codes.len(), words_follow) {
                (1, _) => clause,
                (_, true) => clause.from(code.start).to(end),
                (_, false) => clause.from(start).to(code.end()),
            };
            let stands_alone = named && codes.len() == 1 && clause.start == details.trim().start;
            if clause.after(code).has(pattern!(r"^\+")) || figures.add(code, words, stands_alone).is_none() {
                figures.has_others = true;
            }
        }
    }
    figures
}

impl Figures {
    /// Files a code by the words around it. `None` when they do not say what it is for.
    fn add(&mut self, code: Span, words: Span, stands_alone: bool) -> Option<()> {
        let exception = words.after(code).find(pattern!(r"\b(but|not|no|none|nothing|except)\b"));
        let words = exception.map_or(words, |exception| words.before(exception));
        if words.has(pattern!(r"\b(dex|dexterity|agility|reflexes)\b")) {
            let pool: Pool = compact(code).parse().ok()?;
            let lowers = pool.in_pips() > 0 && words.has(pattern!(r"reduc|penal|lower|subtract|decreas"));
            return once(&mut self.dexterity, if lowers { -pool } else { pool });
        }

        let rating: Rating = compact(code).parse().ok()?;
        let physical = words.has(pattern!(r"\bphys(ical)?\b"));
        let energy = words.has(pattern!(r"\b(energy|eng|en|blasters?)\b"));
        if physical {
            once(&mut self.physical, rating)?;
        }
        if energy {
            once(&mut self.energy, rating)?;
        }
        if physical || energy {
            return Some(());
        }
        let general = words.has(pattern!(
            r"armou?r|\bav\b|protection\W*$"
            r"|(resist\w*|against|vs\.?)\s((all|any)\s)?(damage|attacks)\W*$|damage\sresistance"
        ));
        let bare = stands_alone && words.has(pattern!(r"^\(?<bonus>(\sto\s<strength>)?\)?(\s\(\w+\))?$"));
        (general || bare).then(|| once(&mut self.any, rating))?
    }
}

/// Fills a slot, or gives `None` if it is full.
fn once<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.is_none().then(|| *slot = Some(value))
}
