//! Finding the damage among an item's figures.

use wilddie_rules::sheet::Damage;

use super::compact;
use super::gear::Item;
use crate::text::Span;

/// A figure that could be damage.
pub struct Stated<'a> {
    pub text: Span<'a>,
    /// `None` when it is misprinted.
    pub damage: Option<Damage>,
    /// Whether the words call it damage. If not, only the item's name can say that it is.
    pub explicit: bool,
    pub is_stun: bool,
}

/// The figures that could be damage, in the order written.
pub fn stated(item: Item) -> Vec<Stated> {
    let figures = item.details.find_all(pattern!(
        r"<strength>(\sroll)?\s?[+-]\s?(<code>|\d+\b)|\+ ?(<code>|\d+\b)|<code>(\s?/\s?<code>)*|<strength>"
    ));
    figures.into_iter().filter_map(|figure| judge(item, figure)).collect()
}

fn judge<'a>(item: Item<'a>, text: Span<'a>) -> Option<Stated<'a>> {
    let (before, after) = (item.details.before(text).tail(40), item.details.after(text).head(60));
    if before.has(pattern!(r"\b(max|maximum|control|accuracy)(\sdamage|\sof)?[:.]?\s?$|[\s(]-$")) {
        return None;
    }
    let named_before = before.has(pattern!(r"\b(damage|dmg|dam|stun)(\sis|\sof)?[:.]?\s?$"));
    let named_after = after.has(pattern!(r"^\s((points\sof|of|in)\s)?(([a-z-]+\s){0,2}damage|dmg|stun)\b"))
        && !after.has(pattern!(r"^\s(to|against|vs|when|for)\b"));
    let called_damage = named_before || named_after || text.has(pattern!("damage"));
    let stands_alone = before.has(pattern!(r"(^|[(:,;-]|\b(do|does|inflicts?))\s?$"))
        && after.has(pattern!(r"^\s?($|[(),;.\[]|(ion|energy|physical|each|ranges?|max)\b)"));
    let adds_to_blows = after.has(pattern!(r"^\s(bonus\s)?to\s(\w+\s){0,5}damage")) && !after.has(pattern!("resist"));

    let (written, explicit) = match (text.has(pattern!("^<strength>")), text.find(pattern!(r"(?s)[+-].*"))) {
        // `Strength -1D` is as often a penalty.
        (true, Some(penalty)) if penalty.text.starts_with('-') => {
            if !called_damage && !stands_alone {
                return None;
            }
            (format!("STR{}", compact(penalty)), called_damage || text.has(pattern!(r"^str\b")))
        }
        (true, Some(bonus)) => (compact(bonus), !after.has(pattern!(r"^\s(to|for|when)\s(resist|lift|climb)"))),
        (true, None) if called_damage && before.has(pattern!(r"^[(:]\s?(do(es)?\s)?$")) => ("STR".to_owned(), false),
        // `Rage: +1D damage` improves other attacks, but `sap (damage +1D)` is one.
        (false, Some(bonus)) if bonus.start == text.start && (called_damage || stands_alone || adds_to_blows) => {
            (compact(text), before.has(pattern!(r"\(damage:?\s$")))
        }
        (false, _) if !text.text.starts_with('+') && (called_damage || stands_alone) => (compact(text), called_damage),
        _ => return None,
    };
    // What a being takes from heat or thirst is not what it deals.
    let suffered = before.has(pattern!(r"\b(take|taking|suffer|receive|resist|heal|absorb|ignore)s?\s(\w+\s){0,2}$"));
    let misprinted = after.has(pattern!(r"^( ?\+|/\w)"));
    Some(Stated {
        text,
        damage: written.parse().ok().filter(|_| !misprinted),
        explicit: explicit && !suffered,
        is_stun: after.has(pattern!(r"^\s\(?((of|in)\s)?stun\b")) || before.has(pattern!(r"\bstun(\sdamage)?:?\s$")),
    })
}
