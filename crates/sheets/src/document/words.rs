//! The format's single values: text, die codes, and its closed sets of words.

use std::fmt;
use std::ops::Deref;

use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de};
use wilddie_rules as rules;
use wilddie_rules::sheet::Name;

use crate::limits::MAX_TEXT;
use crate::text::{is_unprintable, quoted};

/// One line of text.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
#[schemars(inline)]
pub struct Text(String);

impl TryFrom<String> for Text {
    type Error = String;

    fn try_from(text: String) -> Result<Text, String> {
        let fits = !text.trim().is_empty() && text.len() <= 2 * MAX_TEXT && !text.contains(is_unprintable);
        if fits { Ok(Text(text)) } else { Err("give one line of text, with no control characters".to_owned()) }
    }
}

impl Text {
    pub fn new(text: impl AsRef<str>) -> Text {
        Text(text.as_ref().to_owned())
    }

    pub fn name(self) -> Name {
        self.0.into()
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A figure in the game's own notation, such as `3D+1`, `STR+1D`, `3-10/30/120` or `moderate`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Code<T>(pub T);

impl<T> JsonSchema for Code<T> {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Code".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        schemars::json_schema!({
            "description": "A figure as a sheet writes it, such as 3D+1, STR+1D, 3-10/30/120 or moderate.",
            "type": "string",
        })
    }
}

pub fn bare<T>(code: Option<Code<T>>) -> Option<T> {
    code.map(|Code(figure)| figure)
}

/// The word that was typed, in any case, and with spaces or underscores for its hyphens.
fn one_of<T: Copy + Serialize>(typed: &str, words: &[T]) -> Result<T, String> {
    let spelling = |word: &T| serde_json::json!(word).as_str().unwrap_or_default().to_owned();
    let plain = typed.trim().to_lowercase().replace([' ', '_'], "-");
    words.iter().copied().find(|word| spelling(word) == plain).ok_or_else(|| {
        format!("{} is not one of {}", quoted(typed), words.iter().map(spelling).collect::<Vec<_>>().join(", "))
    })
}

/// Declares a set of words that mirrors one of the rules'. If the rules gain a word, this stops compiling.
macro_rules! words {
    ($name:ident = $topic:ident::$own:ident { $($(#[$meta:meta])* $word:ident),+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        pub enum $name { $($(#[$meta])* $word),+ }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(from: D) -> Result<$name, D::Error> {
                one_of(&String::deserialize(from)?, &[$($name::$word),+]).map_err(de::Error::custom)
            }
        }

        impl From<rules::$topic::$own> for $name {
            fn from(word: rules::$topic::$own) -> $name {
                match word { $(rules::$topic::$own::$word => $name::$word),+ }
            }
        }

        impl From<$name> for rules::$topic::$own {
            fn from(word: $name) -> rules::$topic::$own {
                match word { $($name::$word => rules::$topic::$own::$word),+ }
            }
        }
    };
}

words!(Kind = sheet::Kind { Character, Creature, Droid, Shard, ShardDroid, Mareen, Vehicle, Structure, Section, Door });
words!(Role = participant::Role { Extra, Important, Pc });
words!(Seat = vehicles::Seat { Pilot, Copilot, Gunner, Shields, Sensors, Navigator, Passenger });
words!(Class = sheet::WeaponClass { Blaster, Ranged, Grenade, Melee, Lightsaber, Natural, Brawl });
words!(Nature = harm::Nature { Physical, Energy });
words!(Deals = harm::DamageType { Normal, Stun, Ion, Tractor });
words!(FireArc = sheet::FireArc { Front, Back, Left, Right, Turret });
words!(
    Cover = combat::Cover {
        None,
        #[serde(rename = "1/4")]
        Quarter,
        #[serde(rename = "1/2")]
        Half,
        #[serde(rename = "3/4")]
        ThreeQuarters,
        Full
    }
);
words!(
    Status = harm::Status {
        Healthy,
        Wounded,
        HeavilyWounded,
        Incapacitated,
        MortallyWounded,
        Killed,
        Undamaged,
        SlightlyDamaged,
        LightlyDamaged,
        HeavilyDamaged,
        SeverelyDamaged,
        CriticallyDamaged,
        Destroyed
    }
);
