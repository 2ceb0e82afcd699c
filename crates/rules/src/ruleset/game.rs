//! What a game has, and what it calls things. The pages leave out what it lacks.

use crate::house_rules::{Shape, Spelling};
use crate::sheet::Name;

const WORD: Shape = Shape::Name(Spelling::AsWritten);

settings! {
    pub struct Game {
        /// With it come the built-in powers, the dark side, blasters, lightsabers, ion damage, Shards and Mareens.
        pub star_wars: bool,
        pub starships: bool,
        /// Droids or robots, cybernetics and shields.
        pub machines: bool,
        pub words: GameWords,
    }

    /// Each is in the singular.
    #[derive(Default)]
    pub struct GameWords {
        /// What the stat `force-points` counts.
        pub point: Name => WORD,
        pub power: Name => WORD,
        /// The treatment that the command `medpac` gives.
        pub medpac: Name => WORD,
        /// What `weapon=4D` hands over.
        pub gun: Name => WORD,
        pub droid: Name => WORD,
        pub money: Name => WORD,
        pub heavily_wounded: Name => WORD,
    }
}
