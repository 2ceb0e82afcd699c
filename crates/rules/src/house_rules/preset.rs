//! The built-in rule sets.

use std::sync::LazyLock;

use toml::{Table, Value};

use super::patch::overlay;
use super::{Key, Shape, Shaped};
use crate::ruleset::Ruleset;

const HOUSE: &str = concat!(
    include_str!("../../presets/house.toml"),
    include_str!("../../presets/care.toml"),
    include_str!("../../presets/movement.toml"),
    include_str!("../../presets/starships.toml"),
    include_str!("../../presets/structures.toml"),
    include_str!("../../presets/map.toml"),
    include_str!("../../presets/force.toml"),
    include_str!("../../presets/skills.toml"),
    include_str!("../../presets/gear.toml"),
);
const STOCK: &str = include_str!("../../presets/stock.toml");

named! {
    #[derive(Default)]
    pub enum Preset {
        #[default]
        House,
        /// The rules as they were published.
        Stock,
    }
}

impl Preset {
    pub fn settings(self) -> &'static Value {
        fn patched(patch: &str) -> Value {
            let table = |text: &str| text.parse::<Table>().expect("a preset is valid TOML");
            let settings = overlay(&table(HOUSE), &table(patch)).into();
            Ruleset::whole_shape().conform(&settings, &Key::default()).expect("a preset has the shape of a rule set")
        }
        static SETTINGS: [LazyLock<Value>; 2] = [LazyLock::new(|| patched("")), LazyLock::new(|| patched(STOCK))];
        &SETTINGS[self as usize]
    }
}

impl Ruleset {
    /// Read with no checks, because most runs of the program need nothing else. A test makes them.
    pub fn house() -> &'static Ruleset {
        static RULES: LazyLock<Ruleset> = LazyLock::new(|| {
            // Reading it straight from the text would put a second reader of every chart into the program.
            toml::from_str::<Value>(HOUSE).and_then(Value::try_into).expect("the preset is a rule set")
        });
        &RULES
    }

    pub fn whole_shape() -> &'static Shape {
        static SHAPE: LazyLock<Shape> = LazyLock::new(Ruleset::shape);
        &SHAPE
    }
}
