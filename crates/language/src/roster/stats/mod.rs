//! The table of stats: all that `add` and `set` take as `STAT=VALUE`, apart from attributes and skills.
//!
//! Reading a line, completion, the help, the hints after a slip and the sheet editor all come from it, so a new stat is
//! one new entry.

mod beings;
mod buildings;
mod common;
mod draft;
mod field;
mod map;
mod ratings;
mod starships;
mod vehicles;

use wilddie_dice::Rating;
use wilddie_rules::entity::Entity;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::Kind;
use wilddie_rules::sheet::Kind::*;

use crate::interpreter::Interpreter;
use crate::{Error, games, value};

pub(super) use draft::Draft;
pub use field::Field;

/// The parts of the table, each with its heading in the help.
const TABLE: [(&str, &[Stat]); 6] = [
    ("Stats", common::STATS),
    ("Stats of beings", beings::STATS),
    ("Stats of vehicles", vehicles::STATS),
    ("Stats of starships", starships::STATS),
    ("Stats of buildings, sections and doors", buildings::STATS),
    ("Stats on the map", map::STATS),
];

const ANYTHING: &[Kind] = &[Character, Creature, Droid, Shard, ShardDroid, Mareen, Vehicle, Structure, Section, Door];
const BEINGS: &[Kind] = &[Character, Creature, Droid, Shard, ShardDroid, Mareen];
const BEINGS_AND_VEHICLES: &[Kind] = &[Character, Creature, Droid, Shard, ShardDroid, Mareen, Vehicle];

/// Takes the text after the `=` into the draft.
type Read = fn(&mut Interpreter, &mut Draft, &str) -> Result<(), Error>;

type Show = fn(Entity) -> Option<Field>;

pub struct Stat {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The kinds that have it.
    pub kinds: &'static [Kind],
    /// A value that it takes.
    pub example: &'static str,
    pub help: &'static str,
    read: Read,
    order: Order,
    elsewhere: Elsewhere,
    /// Its label and its field on a sheet, if it has one.
    editor: Option<(&'static str, Show)>,
    /// Whether a game has a use for its field.
    is_in_game: fn(&Ruleset) -> bool,
}

/// When a stat is read, wherever it stands in the line. Some change what another has set.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Order {
    First,
    Usual,
    /// A bonus counts from its attribute.
    Bonus,
    /// A specialization's bonus counts from its skill.
    NarrowBonus,
    Last,
}

/// What happens when a stat is given for a kind that does not have it.
#[derive(Clone, Copy)]
enum Elsewhere {
    /// A being takes it for the name of a skill, and anything else refuses it.
    Unknown,
    /// A building or a part of one refuses it with this advice.
    Advise(&'static str),
    /// It is read anyway, because the rules know best whether it applies.
    LeftToTheRules,
}

impl Stat {
    const fn new(
        name: &'static str,
        example: &'static str,
        help: &'static str,
        kinds: &'static [Kind],
        read: Read,
    ) -> Stat {
        let (order, elsewhere) = (Order::Usual, Elsewhere::Unknown);
        Stat { name, aliases: &[], kinds, example, help, read, order, elsewhere, editor: None, is_in_game: |_| true }
    }

    const fn edited(self, label: &'static str, show: Show) -> Stat {
        Stat { editor: Some((label, show)), ..self }
    }

    const fn only_if(self, is_in_game: fn(&Ruleset) -> bool) -> Stat {
        Stat { is_in_game, ..self }
    }

    /// Its label and its field on this participant's sheet.
    pub fn field(&self, entity: Entity) -> Option<(String, Field)> {
        let (label, show) = self.editor.filter(|_| (self.is_in_game)(entity.rules))?;
        Some((games::label(&entity.rules.game.words, label), show(entity)?))
    }

    /// For [`stat!`](crate::stat), which asks as it compiles.
    pub const fn exists(name: &str) -> bool {
        let (mut part, mut place) = (0, 0);
        while part < TABLE.len() {
            match TABLE[part].1.split_at(place).1.first() {
                Some(stat) if stat.name.eq_ignore_ascii_case(name) => return true,
                Some(_) => place += 1,
                None => (part, place) = (part + 1, 0),
            }
        }
        false
    }

    const fn also(self, aliases: &'static [&'static str]) -> Stat {
        Stat { aliases, ..self }
    }

    const fn order(self, order: Order) -> Stat {
        Stat { order, ..self }
    }

    const fn elsewhere(self, elsewhere: Elsewhere) -> Stat {
        Stat { elsewhere, ..self }
    }

    pub fn all() -> impl Iterator<Item = &'static Stat> {
        TABLE.into_iter().flat_map(|(_, stats)| stats)
    }

    pub fn of(kind: Kind) -> impl Iterator<Item = &'static Stat> {
        Stat::all().filter(move |stat| stat.kinds.contains(&kind))
    }

    /// By its name or an alias, in kebab-case.
    pub fn named(key: &str) -> Option<&'static Stat> {
        Stat::all().find(|stat| stat.name == key || stat.aliases.contains(&key))
    }
}

/// The list that follows the help of `add` and `set`.
pub(super) fn help() -> String {
    let line = |typed: String, help: &str| format!("\n  {typed:<26}{help}");
    let mut text = "Attributes and skills:".to_owned();
    text += &line("strength=3D".into(), "or first-aid=5D, or blaster:rifle=6D; =none removes one");
    text +=
        &line("blaster=+2D".into(), "over its attribute; likewise strength=+1 or credits=+200 adds to what is there");
    text += &line("max-strength=5D".into(), "its species' maximum for an attribute, which the stock rules use");
    for (heading, stats) in TABLE {
        text += &format!("\n\n{heading}:");
        for Stat { name, aliases, example, help, .. } in stats {
            let others = if aliases.is_empty() { String::new() } else { format!(" (also {})", aliases.join(", ")) };
            text += &line(format!("{name}={example}"), &format!("{help}{others}"));
        }
    }
    text
}

fn no_such_stat(kind: Kind) -> String {
    format!("a {kind} has no such stat")
}

fn names_of(kind: Kind) -> impl Iterator<Item = &'static str> {
    Stat::of(kind).map(|stat| stat.name)
}

fn put<T>(new: T, place: &mut T) -> Result<(), Error> {
    *place = new;
    Ok(())
}

/// A number, or with a sign so much more or less.
fn count(text: &str, place: &mut u32) -> Result<(), Error> {
    put(value::number_over(*place, text)?, place)
}

/// A code, or with a sign so much more or less.
fn code(text: &str, place: &mut Rating) -> Result<(), Error> {
    put(value::rating_over(*place, text)?, place)
}

#[cfg(test)]
mod tests {
    use strum::VariantNames;
    use wilddie_rules::scene::Scene;
    use wilddie_rules::sheet::Sheet;

    use wilddie_rules::play::{Asking, Played, Script, play};
    use wilddie_rules::referee::Authority;

    use super::*;
    use crate::Request;
    use crate::line::Verb;
    use crate::roster::CastArgs;

    #[test]
    fn each_name_means_one_stat() {
        for stat in Stat::all() {
            for name in stat.aliases.iter().chain([&stat.name]) {
                assert!(std::ptr::eq(Stat::named(name).unwrap().help, stat.help), "{name} is in the table twice");
            }
        }
    }

    #[test]
    fn every_kind_has_the_stats_of_anything() {
        assert_eq!(ANYTHING.iter().map(|&kind| kind.into()).collect::<Vec<&str>>(), Kind::VARIANTS);
    }

    #[test]
    fn setting_a_field_to_what_it_shows_changes_nothing() {
        let (mut scene, rules) = (Scene::default(), Ruleset::house());
        let command = |scene: &Scene, words: &[&str]| {
            let request = Request::from_words(words.iter().map(|&word| word.to_owned()).collect()).unwrap();
            let Some(Verb::Act(act)) = request.line.verb else { panic!("{words:?} is no act") };
            let command = Interpreter::new(scene, rules).command(&act).unwrap();
            let played = play(scene, rules, &command, Authority::Rules, &mut Script::new(1), Asking::TakeDefaults);
            let Ok(Played::Done(after, _)) = played else { panic!("{words:?} is refused") };
            after
        };
        for line in [
            "add character Ana armor=+1D/+2 armor-dexterity=-1D natural-armor=+1/0 medpacs=2 cover=1/2 value=9",
            "add mareen Fin shields=1D",
            "add shard-droid Opal",
            "add vehicle Cart shields=1D cover=1/4 crew-skill=3D skill=piloting speed=high",
            "add vehicle Kite space=4 hyperdrive=1/2 sensor-scan=25/1D crew-shields=3D model=courier",
            "add structure Inn layout=cantina quality=shoddy condition=-1 shields=1D/2D armor=1D",
        ] {
            scene = command(&scene, &line.split(' ').collect::<Vec<_>>());
        }
        for one in scene.participants() {
            let entity = Entity::new(&scene, rules, one);
            let fields =
                |entity| Stat::of(one.sheet.kind()).filter_map(move |stat| Some((stat.name, stat.field(entity)?.1)));
            for (name, field) in fields(entity) {
                let value = match field {
                    Field::Text(value) | Field::OneOf { chosen: value, .. } => value,
                    Field::Optional(value) => value.unwrap_or("none".to_owned()),
                };
                let after = command(&scene, &["set", &one.name, &format!("{name}={value}")]);
                let shown = Stat::of(one.sheet.kind())
                    .filter_map(|stat| stat.field(Entity::new(&after, rules, &after[one.id])));
                assert!(
                    shown.map(|(_, field)| field).eq(fields(entity).map(|(_, field)| field)),
                    "{} {name}",
                    one.name
                );
            }
        }
    }

    /// Sections and doors need a building, so the cases cover them.
    #[test]
    fn each_kind_takes_the_example_of_each_of_its_stats() {
        let scene = Scene::default();
        for &kind in BEINGS_AND_VEHICLES.iter().chain([&Structure]) {
            for Stat { name, example, .. } in Stat::of(kind) {
                let mut stats = vec![format!("{name}={example}")];
                stats.extend((kind == Vehicle).then(|| "weapon=4D".to_owned()));
                let mut interpreter = Interpreter::new(&scene, Ruleset::house());
                let added = interpreter.add(Sheet::new(kind), "Ana", &stats, &CastArgs::default());
                assert_eq!(added.err().map(|error| error.message), None, "{kind} {name}");
                assert_eq!(interpreter.warnings, [""; 0], "{kind} {name}");
            }
        }
    }
}
