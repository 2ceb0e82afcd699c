//! From what the GM typed to who or what is meant.

use wilddie_rules::participant::{Id, Participant};
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Name;

use crate::phrases::list;
use crate::value::{MAX_NAME, did_you_mean};
use crate::{Code, Error, crowds};

/// Lower case, with hyphens and slashes as spaces.
pub(crate) fn plain(name: &str) -> String {
    let (lower, mut plain) = (name.to_lowercase(), String::with_capacity(name.len()));
    for word in lower
        .split(|letter: char| letter.is_whitespace() || matches!(letter, '-' | '_' | '/'))
        .filter(|word| !word.is_empty())
    {
        plain.extend([if plain.is_empty() { "" } else { " " }, word]);
    }
    plain
}

/// Whether no way of typing could tell them apart.
pub fn is_same_name(one: &str, other: &str) -> bool {
    plain(one) == plain(other)
}

/// "trooper 3" and "t3" as a stem and a number.
fn numbered(name: &str) -> Option<(&str, u32)> {
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    Some((stem.trim_end(), name[stem.len()..].parse().ok()?))
}

/// How well `typed` fits a name, both being plain. Lower is better.
fn fit(typed: &str, name: &str) -> Option<u8> {
    let starts = |name: &str, start: &str| {
        let mut letters = name.bytes().filter(|&letter| letter != b' ');
        start.bytes().filter(|&letter| letter != b' ').all(|letter| letters.next() == Some(letter))
    };
    let by_stem = |typed: &str, name: &str| {
        let later_word = || name.match_indices(' ').any(|(space, _)| starts(&name[space..], typed));
        if starts(name, typed) { Some(1) } else { later_word().then_some(2) }
    };
    match (numbered(typed), numbered(name)) {
        _ if typed.is_empty() => None,
        _ if typed == name => Some(0),
        (Some((stem, number)), Some((whole, own))) if number == own => by_stem(stem, whole),
        // A number is never shortened: t3 is not Trooper 30.
        (Some((stem, _)), Some((whole, _))) if by_stem(stem, whole).is_some() && by_stem(typed, whole).is_none() => {
            None
        }
        _ => by_stem(typed, name),
    }
}

pub fn fit_of(typed: &str, name: &str) -> Option<u8> {
    fit(&plain(typed), &plain(name))
}

/// The candidates that fit best. A full name wins over a shortening.
fn best<'a, T: Copy>(typed: &str, candidates: impl IntoIterator<Item = T>, name: impl Fn(T) -> &'a str) -> Vec<T> {
    let typed = plain(typed);
    let mut fitting: Vec<_> =
        candidates.into_iter().filter_map(|one| Some((fit(&typed, &plain(name(one)))?, one))).collect();
    let best = fitting.iter().map(|(fit, _)| *fit).min();
    fitting.retain(|(fit, _)| Some(*fit) == best);
    fitting.into_iter().map(|(_, one)| one).collect()
}

fn ambiguous<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Error {
    Error::new(Code::AmbiguousName, format!("\"{typed}\" could be {}; say which", list(names, "or")))
}

/// The place of the one name in a list that is meant. `missing` starts the message if there is none.
pub fn pick(typed: &str, names: &[&str], missing: impl FnOnce() -> String) -> Result<usize, Error> {
    let found = best(typed, 0..names.len(), |place| names[place]);
    match found[..] {
        [first, ..] if found.iter().all(|&place| names[place] == names[first]) => Ok(first),
        [] => Err(Error::new(Code::UnknownName, missing() + &did_you_mean(typed, names.iter().copied()))),
        _ => Err(ambiguous(typed, found.iter().map(|&place| names[place]))),
    }
}

pub fn side(scene: &Scene, typed: &str) -> Result<Name, Error> {
    let sides = scene.sides();
    let names: Vec<&str> = sides.iter().map(|side| &**side).collect();
    Ok(sides[pick(typed, &names, || format!("nobody here is on a side called \"{typed}\""))?].clone())
}

pub fn one(scene: &Scene, typed: &str) -> Result<Id, Error> {
    match several(scene, typed)?[..] {
        [only] => Ok(only),
        ref all => Err(ambiguous(typed, all.iter().map(|&id| &*scene[id].name))),
    }
}

/// The items of a list. A comma that is part of someone's full name parts nothing.
fn items<'a>(scene: &Scene, list: &'a str) -> Vec<&'a str> {
    let (mut items, mut rest) = (Vec::new(), list);
    while !rest.is_empty() {
        let ends = rest.match_indices(',').map(|(comma, _)| comma).chain([rest.len()]);
        let mut candidates: Vec<&str> = ends.take(MAX_NAME).map(|end| &rest[..end]).collect();
        let first = candidates.remove(0);
        let is_name = |item: &&str| item.chars().count() <= 2 * MAX_NAME && scene.named(item.trim()).is_some();
        let item = candidates.into_iter().rev().find(is_name).unwrap_or(first);
        items.push(item);
        rest = rest.get(item.len() + 1..).unwrap_or_default();
    }
    items.retain(|item| !item.trim().is_empty());
    items
}

/// A name, a group, a side, a range such as `t1-3`, or a list of these with commas.
pub fn several(scene: &Scene, typed: &str) -> Result<Vec<Id>, Error> {
    if let Some(participant) = scene.named(typed.trim()) {
        return Ok(vec![participant.id]);
    }
    let items = if typed.contains(',') { items(scene, typed) } else { Vec::new() };
    // Full names with commas between them are a list, even where they would also shorten some other name.
    let is_list = !items.is_empty() && items.iter().all(|item| scene.named(item.trim()).is_some());
    // Whoever is on stage is meant before anyone who waits in another scene.
    let (here, elsewhere): (Vec<&Participant>, Vec<_>) = scene.participants().partition(|one| scene.is_on_stage(one));
    for among in [here, elsewhere].into_iter().filter(|_| !is_list) {
        let found = find(&among, typed)?;
        if !found.is_empty() {
            return Ok(found);
        }
    }
    let mut all = Vec::new();
    for item in items {
        let more: Vec<Id> = several(scene, item)?.into_iter().filter(|id| !all.contains(id)).collect();
        all.extend(more);
    }
    if !all.is_empty() {
        return Ok(all);
    }
    let hint = match scene.participants().len() {
        0 => "; add someone with `add` or `import`".to_owned(),
        _ => did_you_mean(typed, scene.participants().map(|one| &*one.name)),
    };
    Err(Error::new(Code::UnknownName, format!("nobody is called \"{typed}\"{hint}")))
}

fn find(among: &[&Participant], typed: &str) -> Result<Vec<Id>, Error> {
    let ids = |found: &[&Participant]| found.iter().map(|one| one.id).collect::<Vec<_>>();
    let members = crowds::members(among, typed);
    if !members.is_empty() {
        return Ok(ids(&members));
    }

    let found = match range(among, typed) {
        found if found.is_empty() => best(typed, among.iter().copied(), |one| &one.name),
        found => found,
    };
    // Several are meant only if they differ in nothing but their number.
    let stem = |one: &Participant| numbered(&one.name).map(|(stem, _)| stem.to_lowercase());
    match &found[..] {
        [first, _, ..] if found.iter().any(|one| stem(one).is_none() || stem(one) != stem(first)) => {
            Err(ambiguous(typed, found.iter().map(|one| &*one.name)))
        }
        _ => Ok(ids(&found)),
    }
}

/// Numbers that are no longer there are passed over.
fn range<'a>(among: &[&'a Participant], typed: &str) -> Vec<&'a Participant> {
    let bounds =
        typed.rsplit_once(['-', '–']).and_then(|(start, end)| Some((numbered(start)?, end.trim().parse().ok()?)));
    let Some(((stem, first), last)) = bounds else { return Vec::new() };
    let numbered = among.iter().filter_map(|&one| Some((one, numbered(&one.name)?)));
    let within = numbered.filter(|(_, (_, number))| (first..=last).contains(number));
    best(stem, within, |(_, (stem, _))| stem).into_iter().map(|(one, _)| one).collect()
}
