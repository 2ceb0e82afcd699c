//! The built-in rule sets. Each is a stack of files, in which a later one patches those before it.

use std::sync::{Arc, LazyLock, OnceLock};

use strum::VariantNames;
use toml::{Table, Value};

use super::patch::overlay;
use super::{HouseRules, Key, Shape, Shaped};
use crate::ruleset::Ruleset;

/// What every game starts from. It lists no skills and no gear, so that a game need not take those of another away.
macro_rules! common {
    () => {
        concat!(
            include_str!("../../presets/house.toml"),
            include_str!("../../presets/care.toml"),
            include_str!("../../presets/movement.toml"),
            include_str!("../../presets/starships.toml"),
            include_str!("../../presets/structures.toml"),
            include_str!("../../presets/map.toml"),
            include_str!("../../presets/force.toml"),
        )
    };
}

const COMMON: &str = common!();
const HOUSE: &str =
    concat!(common!(), include_str!("../../presets/skills.toml"), include_str!("../../presets/gear.toml"));
const STOCK: &str = include_str!("../../presets/stock.toml");
const OPEND6: &str = include_str!("../../presets/games/opend6.toml");
const SPACE: &str = include_str!("../../presets/games/space.toml");
const ADVENTURE: &str = include_str!("../../presets/games/adventure.toml");
const FANTASY: &str = include_str!("../../presets/games/fantasy.toml");
const MINIMAL: &str = include_str!("../../presets/games/minimal.toml");

named! {
    #[derive(Default, strum::FromRepr)]
    pub enum Preset {
        #[default]
        House,
        /// The rules as they were published.
        Stock,
        #[strum(serialize = "opend6-space")]
        Space,
        #[strum(serialize = "opend6-adventure")]
        Adventure,
        #[strum(serialize = "opend6-fantasy")]
        Fantasy,
        Minimal,
    }
}

const PRESETS: usize = Preset::VARIANTS.len();

impl Preset {
    pub fn all() -> impl Iterator<Item = Preset> + Clone {
        (0..).map_while(Preset::from_repr)
    }

    /// The preset that stands for its game. Presets of one game share their sheets.
    pub fn game(self) -> Preset {
        if self == Preset::Stock { Preset::House } else { self }
    }

    pub fn games() -> impl Iterator<Item = Preset> {
        Preset::all().filter(|preset| preset.game() == *preset)
    }

    fn files(self) -> &'static [&'static str] {
        match self {
            Preset::House => &[HOUSE],
            Preset::Stock => &[HOUSE, STOCK],
            Preset::Space => &[COMMON, OPEND6, SPACE],
            Preset::Adventure => &[COMMON, OPEND6, ADVENTURE],
            Preset::Fantasy => &[COMMON, OPEND6, FANTASY],
            Preset::Minimal => &[COMMON, OPEND6, MINIMAL],
        }
    }

    pub fn settings(self) -> &'static Value {
        static SETTINGS: [OnceLock<Value>; PRESETS] = [const { OnceLock::new() }; PRESETS];
        SETTINGS[self as usize].get_or_init(|| {
            let tables = self.files().iter().map(|text| text.parse::<Table>().expect("a preset is valid TOML"));
            let settings = tables.reduce(|base, patch| overlay(&base, &patch)).unwrap_or_default().into();
            Ruleset::whole_shape().conform(&settings, &Key::default()).expect("a preset has the shape of a rule set")
        })
    }

    pub fn ruleset(self) -> &'static Ruleset {
        static RULES: [OnceLock<Arc<Ruleset>>; PRESETS] = [const { OnceLock::new() }; PRESETS];
        RULES[self as usize].get_or_init(|| HouseRules::of(self).ruleset().expect("a preset is coherent"))
    }
}

impl Ruleset {
    /// Read from JSON that the build makes, and with no checks, because most runs of the program need nothing else. A
    /// test makes them.
    pub fn house() -> &'static Arc<Ruleset> {
        static RULES: LazyLock<Arc<Ruleset>> = LazyLock::new(|| {
            serde_json::from_str(include_str!(concat!(env!("OUT_DIR"), "/house.json")))
                .expect("the preset is a rule set")
        });
        &RULES
    }

    pub fn whole_shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(Ruleset::shape);
        &SHAPE
    }
}
