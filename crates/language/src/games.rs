//! The games that can be played, and the words in which they differ.

use wilddie_rules::house_rules::Preset;
use wilddie_rules::ruleset::{GameWords, Luck, Ruleset};
use wilddie_rules::sheet::{Converted, Damage};

use crate::narrator::Narrator;
use crate::phrases::{capitalized, list, spoken};
use crate::printer::Printer;
use crate::words;

pub fn title(preset: Preset) -> &'static str {
    match preset {
        Preset::House => "Star Wars, with house rules",
        Preset::Stock => "Star Wars, as published",
        Preset::Space => "OpenD6 Space",
        Preset::Adventure => "OpenD6 Adventure",
        Preset::Fantasy => "OpenD6 Fantasy",
        Preset::Minimal => "Minimal OpenD6",
    }
}

/// The name of its game, whichever rules of it are played.
pub fn game_name(preset: Preset) -> &'static str {
    if preset.game() == Preset::House { "Star Wars D6" } else { title(preset) }
}

pub fn about(preset: Preset) -> &'static str {
    match preset {
        Preset::House => "Detailed wounds, droids, chases and buildings. Each side rolls initiative.",
        Preset::Stock => "The character rules of the Revised and Expanded edition.",
        Preset::Space => "Science fiction. A passive defense of 10, Fate Points, and wounds or Body Points.",
        Preset::Adventure => "The modern world. A passive defense of 10, Fate Points, and wounds or Body Points.",
        Preset::Fantasy => "Swords and spells. A passive defense of 10, Fate Points, and wounds or Body Points.",
        Preset::Minimal => "After Mini Six. Four attributes, static defenses, Hero Points and rounds of ten seconds.",
    }
}

/// One of wilddie's own phrases, which are written for Star Wars, as this game would put it. Never give it users' text.
pub fn reworded(words: &GameWords, phrase: &str) -> String {
    let GameWords { point, power, medpac, gun: _, droid, money, heavily_wounded } = words;
    let pairs = [
        ("Force Point", point),
        ("Force power", power),
        ("medpac", medpac),
        ("droid", droid),
        ("credit", money),
        ("heavily wounded", heavily_wounded),
    ];
    pairs.into_iter().fold(phrase.to_owned(), |text, (usual, own)| {
        text.replace(usual, own).replace(&capitalized(usual), &capitalized(own))
    })
}

/// A line of the log, with the names that this game gives to its verb and its flags. Both forms can be typed.
pub fn line(rules: &Ruleset, typed: &str) -> String {
    let Ok(mut words) = words::split(typed) else { return typed.to_owned() };
    let mut is_changed = false;
    for (place, word) in words.iter_mut().enumerate() {
        let own = match (place, word.as_str(), rules.options.luck) {
            (0, "medpac", _) if rules.healing.medpac.field_aid => "first-aid",
            (0, "force-point", Luck::Fate) => "fate-point",
            (0, "force-point", Luck::Hero) => "hero-point",
            (0, "raise", _) if !rules.game.star_wars => "cast",
            (_, "--force-point", Luck::Fate) => "--fate-point",
            _ => continue,
        };
        (*word, is_changed) = (own.to_owned(), true);
    }
    if is_changed { words::join(&words) } else { typed.to_owned() }
}

/// The same for a label, which starts with a capital.
pub fn label(words: &GameWords, phrase: &str) -> String {
    capitalized(&reworded(words, phrase))
}

/// A status or a kind, as it reads in a sentence of this game.
pub fn called(words: &GameWords, word: impl ToString) -> String {
    reworded(words, &spoken(word))
}

/// Only Star Wars has `STR`. The other games write what a weapon adds, such as `+2D`.
pub fn damage(rules: &Ruleset, damage: &Damage) -> String {
    match damage.code {
        _ if rules.game.star_wars || !damage.adds_strength => damage.to_string(),
        code if code.is_zero() => "+0D".to_owned(),
        code => code.signed(),
    }
}

/// The heading for all that has to do with powers or spells.
pub fn powers_title(rules: &Ruleset) -> String {
    if rules.game.star_wars { "The Force".to_owned() } else { label(&rules.game.words, "Force powers") }
}

/// Such as `agility 3D (from dexterity), marksmanship 5D (from blaster)`.
pub fn conversion(changes: &[Converted]) -> String {
    let one = |Converted { from, to, rating }: &Converted| {
        format!("{to} {rating} (from {})", list(from.iter().map(|source| source.as_str()), "and"))
    };
    changes.iter().map(one).collect::<Vec<_>>().join(", ")
}

impl Narrator<'_> {
    pub(crate) fn say(&self, phrase: &str) -> String {
        reworded(&self.rules.game.words, phrase)
    }

    pub(crate) fn called(&self, word: impl ToString) -> String {
        called(&self.rules.game.words, word)
    }
}

impl Printer<'_> {
    pub(crate) fn say(&self, phrase: &str) -> String {
        label(&self.rules.game.words, phrase)
    }
}

/// What is done with a power or a spell, for a button.
pub fn raise_word(is_star_wars: bool) -> &'static str {
    if is_star_wars { "Raise" } else { "Cast" }
}
