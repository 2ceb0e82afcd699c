use std::fmt;
use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};

use crate::house_rules::Shape;

const MAX_DIFFICULTY: i32 = 1000;
const LEVEL: Shape = Shape::Whole(1..=MAX_DIFFICULTY as i64);
const PAST_HEROIC: i32 = 10;
/// OpenD6 names one more level, which is a band above heroic.
const LEGENDARY: i32 = 5;

named! {
    #[derive(strum::FromRepr)]
    pub enum Level { VeryEasy, Easy, Moderate, Difficult, VeryDifficult, Heroic }
}

/// A number, or a level with something on top: `17`, `moderate`, `heroic+10`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, SerializeDisplay, DeserializeFromStr)]
pub enum Difficulty {
    Number(i32),
    Level(Level, i32),
}

impl Difficulty {
    pub const VERY_EASY: Difficulty = Difficulty::Level(Level::VeryEasy, 0);

    /// So many levels harder. Each step past Heroic is 10 more, and nothing is easier than Very Easy.
    pub fn shifted(self, levels: i32) -> Difficulty {
        match self {
            Difficulty::Number(number) => Difficulty::Number((number + 5 * levels).max(1)),
            Difficulty::Level(level, plus) => {
                let past_heroic = if level == Level::Heroic { plus / PAST_HEROIC } else { 0 };
                let step = (level as i32 + past_heroic + levels).max(0);
                let level = Level::from_repr(step as usize).unwrap_or(Level::Heroic);
                Difficulty::Level(level, plus + (step - level as i32 - past_heroic) * PAST_HEROIC)
            }
        }
    }
}

settings! {
    /// The number that each level stands for.
    pub struct Levels {
        very_easy: i32 => LEVEL,
        easy: i32 => LEVEL,
        moderate: i32 => LEVEL,
        difficult: i32 => LEVEL,
        very_difficult: i32 => LEVEL,
        heroic: i32 => LEVEL,
    }
}

impl Levels {
    /// The level whose band holds a number.
    pub fn level_of(&self, number: i32) -> Difficulty {
        let mut levels = (0..).map_while(Level::from_repr).map(|level| Difficulty::Level(level, 0));
        levels.find(|&level| number <= self.number(level)).unwrap_or(Difficulty::Level(Level::Heroic, 0))
    }

    /// The hardest level that a total meets.
    pub fn reached_by(&self, total: i32) -> Option<Level> {
        (0..).map_while(Level::from_repr).filter(|&level| total >= self.number(Difficulty::Level(level, 0))).last()
    }

    pub fn number(&self, difficulty: Difficulty) -> i32 {
        match difficulty {
            Difficulty::Number(number) => number,
            Difficulty::Level(Level::VeryEasy, plus) => self.very_easy + plus,
            Difficulty::Level(Level::Easy, plus) => self.easy + plus,
            Difficulty::Level(Level::Moderate, plus) => self.moderate + plus,
            Difficulty::Level(Level::Difficult, plus) => self.difficult + plus,
            Difficulty::Level(Level::VeryDifficult, plus) => self.very_difficult + plus,
            Difficulty::Level(Level::Heroic, plus) => self.heroic + plus,
        }
    }
}

#[derive(Clone, Debug, thiserror::Error)]
#[error(
    "\"{0}\" is not a difficulty; give a number up to {MAX_DIFFICULTY}, or very-easy, easy, moderate, difficult, \
     very-difficult, heroic or heroic+10"
)]
pub struct DifficultyError(String);

impl FromStr for Difficulty {
    type Err = DifficultyError;

    fn from_str(text: &str) -> Result<Difficulty, DifficultyError> {
        let number = |digits: &str| digits.trim().parse().ok().filter(|n| (0..=MAX_DIFFICULTY).contains(n));
        let (level, plus) = text.split_once('+').unwrap_or((text, "0"));
        let level = level.trim().to_lowercase().replace([' ', '_'], "-").parse().ok();
        let legendary =
            text.trim().eq_ignore_ascii_case("legendary").then_some(Difficulty::Level(Level::Heroic, LEGENDARY));
        let by_level = level.zip(number(plus)).map(|(level, plus)| Difficulty::Level(level, plus));
        number(text).map(Difficulty::Number).or(by_level).or(legendary).ok_or_else(|| DifficultyError(text.to_owned()))
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Difficulty::Number(number) => write!(f, "{number}"),
            Difficulty::Level(level, 0) => write!(f, "{level}"),
            Difficulty::Level(level, plus) => write!(f, "{level}+{plus}"),
        }
    }
}
