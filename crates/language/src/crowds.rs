//! Groups and sides, and telling them apart from someone who has the same name.

use std::collections::{BTreeMap, BTreeSet};

use wilddie_rules::participant::Participant;
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Name;

use crate::names::plain;

/// `group:Guard` and `side:foes` mean those, whoever else has the name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Crowd {
    Group,
    Side,
}

const CROWDS: [Crowd; 2] = [Crowd::Group, Crowd::Side];

impl Crowd {
    fn of(self, member: &Participant) -> Option<&Name> {
        match self {
            Crowd::Group => member.casting.group.as_ref(),
            Crowd::Side => Some(&member.casting.side),
        }
    }
}

/// The names that a plain word stands for: itself, and if it is a plural, its singular.
fn readings(word: &str) -> impl Iterator<Item = String> {
    let endings = [("", ""), ("s", ""), ("ies", "y"), ("es", "")];
    endings.into_iter().filter_map(|(plural, singular)| Some(format!("{}{singular}", word.strip_suffix(plural)?)))
}

/// Whether it starts like `group:Guard`.
pub(crate) fn is_handle(text: &str) -> bool {
    text.split_once(':').is_some_and(|(crowd, _)| crowd.parse::<Crowd>().is_ok())
}

/// Those of the group or the side that was typed.
pub(crate) fn members<'a>(among: &[&'a Participant], typed: &str) -> Vec<&'a Participant> {
    let exact = typed
        .split_once(':')
        .and_then(|(crowd, name)| Some((crowd.parse::<Crowd>().ok()?, name.trim().to_lowercase())));
    let wanted = plain(typed);
    let belongs = |one: &&Participant| match &exact {
        Some((crowd, name)) => crowd.of(one).is_some_and(|own| own.to_lowercase() == *name),
        None => CROWDS
            .iter()
            .filter_map(|crowd| crowd.of(one))
            .map(|own| plain(own))
            .any(|own| readings(&wanted).any(|name| name == own)),
    };
    among.iter().copied().filter(belongs).collect()
}

/// What a command has to call each group and side on stage: its name, unless that alone would mean someone else.
pub struct Handles(BTreeMap<Crowd, BTreeMap<Name, String>>);

impl Handles {
    pub fn group<'a>(&'a self, name: &'a str) -> &'a str {
        self.of(Crowd::Group, name)
    }

    pub fn side<'a>(&'a self, name: &'a str) -> &'a str {
        self.of(Crowd::Side, name)
    }

    fn of<'a>(&'a self, crowd: Crowd, name: &'a str) -> &'a str {
        self.0.get(&crowd).and_then(|handles| handles.get(name)).map_or(name, String::as_str)
    }

    pub fn new(scene: &Scene) -> Handles {
        let crowds: BTreeSet<(Crowd, &Name)> = scene
            .on_stage()
            .flat_map(|one| CROWDS.into_iter().filter_map(|crowd| Some((crowd, crowd.of(one)?))))
            .collect();
        let people: BTreeSet<String> = scene.participants().map(|one| one.name.to_lowercase()).collect();
        let mut spellings: BTreeMap<String, usize> = BTreeMap::new();
        crowds.iter().for_each(|(_, name)| *spellings.entry(plain(name)).or_default() += 1);

        let mut handles: BTreeMap<Crowd, BTreeMap<Name, String>> = BTreeMap::new();
        for (crowd, name) in crowds {
            let meanings: usize = readings(&plain(name)).filter_map(|reading| spellings.get(&reading)).sum();
            if meanings > 1 || people.contains(&name.to_lowercase()) {
                handles.entry(crowd).or_default().insert(name.clone(), format!("{crowd}:{name}"));
            }
        }
        Handles(handles)
    }
}
