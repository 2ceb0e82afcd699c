//! What a mounted weapon's name tells of it: how many there are, and what they fire.

use wilddie_rules::harm::DamageType;
use wilddie_rules::sheet::{FireArc, Mount, Weapon};

use crate::layout::Entry;
use crate::text::{Page, Span, spelt_number};

/// How many weapons a name counts, if several.
fn counted(name: Span) -> Option<u32> {
    if name.has(pattern!(r"^\w+\s(mm|cm|inch|pounder|(mega|kilo)?ton)\b")) {
        return None;
    }
    let in_words =
        name.capture(pattern!(r"^([a-z]+)\s")).and_then(|word| spelt_number(word.text)).filter(|&count| count > 1);
    let forms = [pattern!(r"^(\d+) ?x?\s"), pattern!(r"\sx ?(\d+)\b"), pattern!(r"\(x? ?(\d+) ?x?[),;]")];
    let in_digits = || forms.into_iter().find_map(|form| name.capture(form))?.text.parse().ok();
    in_words.or_else(in_digits).filter(|&count| count > 1)
}

fn says_linked(text: Span) -> bool {
    text.has(pattern!(r"\b(fire\s?)?linked")) && !text.has(pattern!(r"\b(not|be)\s(fire[\s-]?)?linked"))
}

/// Those that a name counts are barrels of one weapon if they are fire-linked, and otherwise emplacements.
pub(super) fn read_name(name: Span, details: &[Entry], on_ship: bool, weapon: &mut Weapon) {
    let is_linked = details.iter().map(|entry| entry.whole).chain([name]).any(says_linked);
    let count = counted(name).and_then(Mount::several);
    *(if is_linked { &mut weapon.mount.linked } else { &mut weapon.mount.emplacements }) = count;
    weapon.mount.missile = on_ship && is_missile(name);
    if name.has(pattern!(r"\btractor")) {
        weapon.deals = DamageType::Tractor;
    }
}

fn is_missile(name: Span) -> bool {
    name.has(pattern!(r"missile|torpedo|\bbombs?\b|rocket")) && !name.has(pattern!(r"anti[\s-]?(missile|torpedo)"))
}

/// The same for a file that has only the name to go by.
pub fn follow_name(weapon: &mut Weapon, on_ship: bool) {
    read_name(Page::new(&weapon.name.clone()).all().trim(), &[], on_ship, weapon);
}

/// A starship's `20 front, 10 left, 10 right` is a weapon for each arc, since damage takes them out by the arc.
pub(super) fn by_arc(weapon: &Weapon, arcs: Span) -> Option<Vec<Weapon>> {
    let share = |item: Span| {
        let (count, _) = super::figures::number(item)?;
        let [arc] = super::weapon::arcs_named(item)[..] else { return None };
        Some((count, arc))
    };
    let mut shares: Vec<(FireArc, u32)> = Vec::new();
    for (count, arc) in arcs.split(pattern!(r"[,;]\s|\sand\s")).into_iter().map(share).collect::<Option<Vec<_>>>()? {
        match shares.iter_mut().find(|(known, _)| *known == arc) {
            Some((_, sum)) => *sum = sum.saturating_add(count),
            None => shares.push((arc, count)),
        }
    }
    let total = shares.iter().fold(0_u32, |sum, (_, count)| sum.saturating_add(*count));
    let stem =
        weapon.name.split_once(' ').filter(|(first, _)| first.parse::<u32>().is_ok() || spelt_number(first).is_some());
    let stem: String = stem.map_or(&*weapon.name, |(_, stem)| stem).chars().take(50).collect();
    let one = |&(arc, count): &(FireArc, u32)| Weapon {
        name: format!("{arc} {stem}").into(),
        mount: Mount { arcs: vec![arc], emplacements: Mount::several(count), ..weapon.mount.clone() },
        ..weapon.clone()
    };
    (shares.len() > 1 && total == weapon.mount.count()).then(|| shares.iter().map(one).collect())
}
