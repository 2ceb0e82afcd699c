//! Telling a vehicle's weapons from the vehicle, and from one another.

use super::Mounted;
use super::term::{Entry, Term, entries};
use crate::text::Span;

const LONGEST_NAME_LINE: usize = 120;

/// The vehicle's own entries, and its weapons in the order written.
pub fn part<'a>(text: Span<'a>, entries: Vec<Entry<'a>>) -> (Vec<Entry<'a>>, Vec<Mounted<'a>>) {
    let (listed, mut weapons) = sub_blocks(with_lists_whole(text, with_weapons_own(entries)));
    let mut own = Vec::new();
    for entry in listed {
        one_liners(entry, &mut own, &mut weapons);
    }
    own.retain(|entry| !entry.whole.trim().is_empty());
    weapons.sort_by_key(|weapon| weapon.whole.start);
    (own, weapons)
}

fn is_detail(entry: &Entry) -> bool {
    entry.term.is_weapons_own() || entry.term == Term::WeaponRemark
}

/// Between two figures of a weapon, Space and Atmosphere are its ranges, and a Cost or a Length is its own.
fn with_weapons_own(mut entries: Vec<Entry<'_>>) -> Vec<Entry<'_>> {
    let is_speed = |entry: &Entry| entry.term == Term::Space || entry.heading.has(pattern!("^atmos"));
    let list = entries.iter().position(|entry| entry.term == Term::Weapons).unwrap_or(entries.len());
    for place in list + 1..entries.len() {
        let (above, entry) = (entries[place - 1].term, entries[place]);
        let next = entries[place + 1..].iter().take(2).find(|next| next.term.is_weapons_own() || !is_speed(next));
        let is_open =
            above != Term::Damage && (above.is_weapons_own() || above.is_shared() || above == Term::WeaponRemark);
        if is_open && next.is_some_and(|next| next.term.is_weapons_own()) {
            entries[place].term = match entry.term {
                Term::Space => Term::SpaceRange,
                Term::Move if is_speed(&entry) => Term::AtmosphereRange,
                Term::Type | Term::Cost | Term::Remark => Term::WeaponRemark,
                term => term,
            };
        }
    }
    entries
}

/// Keeps `Weapons: 4 guns (3D), Range: 10/30/50; mortar (5D)` as one entry, though terms stand between its items.
fn with_lists_whole<'a>(text: Span<'a>, entries: Vec<Entry<'a>>) -> Vec<Entry<'a>> {
    let mut whole = Vec::new();
    for run in entries.chunk_by(|_, next| is_detail(next)) {
        let (list, last) = (run[0], run[run.len() - 1]);
        let ends_in_damage = list.value().tail(60).has(pattern!(r"\((damage:? )?<code>[^()]*\)$|[a-z] <code>$"));
        if list.term == Term::Weapons && ends_in_damage && run.iter().all(|entry| entry.term != Term::Damage) {
            whole.push(Entry { whole: text.from(list.whole.start).to(last.whole.end()), ..list });
        } else {
            whole.extend(run);
        }
    }
    whole
}

/// Weapons that have a name and then entries of their own. The name is the end of whatever entry comes before.
fn sub_blocks(mut entries: Vec<Entry<'_>>) -> (Vec<Entry<'_>>, Vec<Mounted<'_>>) {
    let (mut own, mut weapons) = (Vec::new(), Vec::new());
    let (mut place, mut in_list) = (0, false);
    while let Some(&entry) = entries.get(place) {
        let run = &entries[place..place + length(&entries[place..])];
        let may_open = entry.term.is_weapons_own() || (in_list && entry.term.is_shared());
        // A lone Range is how far the vehicle can travel.
        let is_weapon = run.iter().any(|entry| entry.term.is_weapons_own() && (in_list || entry.term != Term::Range));
        if !may_open || !is_weapon {
            in_list =
                entry.term == Term::Weapons || (in_list && matches!(entry.term, Term::Description | Term::Unknown));
            own.push(place);
            place += 1;
            continue;
        }
        let end = place + run.len();
        let name = entries[..place].last().and_then(|&above| name_ending(above)).unwrap_or(entry.whole.head(0));
        if let Some(above) = entries[..place].last_mut() {
            above.whole = above.whole.before(name);
        }
        weapons.push((name, place..end));
        (place, in_list) = (end, true);
    }
    let weapons = weapons.into_iter().map(|(name, run)| {
        let whole = if name.is_empty() { entries[run.start].whole } else { name };
        Mounted { name, entries: entries[run].to_vec(), whole }
    });
    (own.into_iter().map(|place| entries[place]).collect(), weapons.collect())
}

/// How many of these entries describe one weapon: it ends where a term repeats, or at a name after its damage.
fn length(entries: &[Entry]) -> usize {
    let ends_it = |&(place, entry): &(usize, &Entry)| {
        let earlier = &entries[..place];
        let has = |term| earlier.iter().any(|entry| entry.term == term);
        let is_named = || {
            let Some(&above) = earlier.last() else { return false };
            let after_ending = |name| above.whole.before(name).has(pattern!(r"(\.|<code>)[\s|]*$"));
            name_ending(above).is_some_and(|name| !name.text.starts_with(char::is_lowercase) || after_ending(name))
        };
        match entry.term {
            Term::WeaponRemark | Term::Unknown => false,
            _ if entry.heading.is_empty() && has(entry.term) => false,
            Term::Description => !entry.heading.has(pattern!("^(note|special)")),
            term if term.is_shared() || term.is_weapons_own() => has(term) || (has(Term::Damage) && is_named()),
            _ => true,
        }
    };
    // No weapon has more entries than this.
    let entries = &entries[..entries.len().min(20)];
    entries.iter().enumerate().find(ends_it).map_or(entries.len(), |(place, _)| place)
}

/// The name with which an entry ends, if it seems to have one.
fn name_ending(entry: Entry<'_>) -> Option<Span<'_>> {
    let value = entry.value();
    let mut lines = value.split(pattern!(r"[\n|]"));
    let mut last = lines.pop()?;
    // A name may wrap. After a damage that has its line to itself, the second line can be nothing else.
    let wraps = match (entry.term, &lines[..]) {
        (Term::Weapons, _) => !value.has(pattern!("<code>")),
        (Term::Damage, [damage, above]) => {
            damage.word_count() == 1
                && above.has(pattern!(r"^(\d+ )?[a-z][^.|]*$"))
                && !above.text.starts_with(char::is_lowercase)
        }
        _ => false,
    };
    if wraps || last.text.starts_with('(') {
        last = value.from(lines.pop().unwrap_or(last).start);
    }
    let name = match entry.term {
        _ if !lines.is_empty() => last,
        Term::Weapons => last,
        // With line breaks lost, it follows the damage or the last sentence.
        Term::Damage => {
            value.after(value.find(pattern!(r"^<figure>( (stun|ion\w*)( damage)?\b[,.;])?( \([^()]*\))?"))?)
        }
        Term::Description => value.after(value.find_outside(pattern!(r"\. ")).pop()?),
        _ => return None,
    };
    let name = name.trim();
    let is_sentence = entry.term == Term::Description && entry.whole.after(name).text.starts_with('.');
    let is_name = name.has(pattern!("[a-z]{3}")) && !name.has(pattern!(r"^(stun|ion\w*|none)( damage)?$|damage:? \d"));
    (is_name && !is_sentence && name.text.len() <= LONGEST_NAME_LINE).then_some(name)
}

/// Takes from an entry the weapons that are an item each: `2 lasers (fire control 1D, damage 4D)`, or `laser 4D`.
fn one_liners<'a>(entry: Entry<'a>, own: &mut Vec<Entry<'a>>, weapons: &mut Vec<Mounted<'a>>) {
    let (value, is_list) = (entry.value(), entry.term == Term::Weapons);
    let separator = if is_list { pattern!(r"[,;.]\s|[|\n]") } else { pattern!(r"[,;.]\s|\||\n\d") };
    let mut cuts: Vec<usize> = value.find_outside(separator).iter().map(|found| found.start).collect();
    cuts.retain(|&cut| {
        let follows_term = value.to(cut).text.ends_with(':');
        !follows_term && !value.from(cut).trim().has(pattern!(r"^(\(|<code>)"))
    });
    cuts.extend(value.asides().into_iter().filter(|aside| aside.has(pattern!("<code>"))).map(Span::end));
    cuts.sort_unstable();

    let (mut rest, mut kept) = (Vec::new(), entry);
    for item in value.cut(cuts).into_iter().filter(|_| entry.term != Term::Description) {
        let is_own_value = !is_list && !entry.heading.is_empty() && item.start == value.start;
        let last = weapons.last_mut().filter(|weapon| is_list && value.start <= weapon.whole.start);
        let last = last.filter(|weapon| weapon.whole.start < item.start);
        if let Some((weapon, details)) = last.zip(details(item)) {
            weapon.entries.extend(details);
        } else if let Some(weapon) = one_liner(item, is_list).filter(|_| !is_own_value) {
            kept.whole = kept.whole.before(item);
            weapons.push(weapon);
        } else if item.start >= kept.whole.end() {
            rest.push(Entry::unlabelled(Term::Unknown, item));
        }
    }
    own.push(kept);
    own.extend(rest);
}

/// The entries of an item that only says more of the weapon before it: `Range: 10/30/50`.
fn details(item: Span<'_>) -> Option<Vec<Entry<'_>>> {
    let (name, entries) = entries(item);
    (name.is_empty() && entries.first().is_some_and(is_detail)).then_some(entries)
}

fn one_liner(item: Span<'_>, in_list: bool) -> Option<Mounted<'_>> {
    let item = item.find(pattern!(r"^and\s")).map_or(item, |and| item.after(and));
    let aside = item.asides().pop().filter(|aside| aside.has(pattern!(r"<code>|\bdamage")));
    let (name, details) = match aside {
        Some(aside) => (item.before(aside), aside.inside()),
        None => {
            let code = *item.find_outside(pattern!(r"[+-]?<code>")).first()?;
            (item.before(code), item.from(code.start))
        }
    };
    if name.trim().is_empty() || !(in_list || (aside.is_some() && details.has(pattern!(r"\b(damage|fire\scontrol)\b"))))
    {
        return None;
    }
    let (opening, mut entries) = entries(details);
    // In a list of weapons, a code with no term can only be damage.
    let has_damage = entries.iter().any(|entry| entry.term == Term::Damage);
    for piece in opening.split(pattern!(r"[,;]\s")).into_iter().filter(|piece| !piece.has(pattern!("^each$"))) {
        let term = if !has_damage && piece.has(pattern!("^<code>")) { Term::Damage } else { Term::WeaponRemark };
        entries.push(Entry::unlabelled(term, piece));
    }
    Some(Mounted { name: name.trim(), entries, whole: item })
}
