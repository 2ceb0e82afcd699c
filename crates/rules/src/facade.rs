//! The public face of the crate. Everything here is promised to keep working, so it is kept small.

use std::fmt;
use std::sync::Arc;

use wilddie_dice::{CodeError, Pool};

use crate::checks::{Against, Check, CheckCommand, Difficulty};
use crate::combat::{Attack, CombatCommand, Range};
use crate::command::Command;
use crate::entity::Entity;
use crate::event::Event;
use crate::harm::{Amount, HarmCommand, Hit};
use crate::participant::{Casting, Id, Role};
use crate::play::{Asking, Played, Script, play};
use crate::referee::Authority;
use crate::refusal::Refusal;
use crate::roster::{Recruit, RosterCommand};
use crate::rounds::RoundCommand;
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::sheet::{
    BeingSheet, Damage, Details, Kind, Ratings, Sheet, Skill, SkillId, Supplies, Weapon, WeaponClass, skill_key,
};

/// A character to bring to a [`Table`]. Attributes that are left out are 2D.
#[derive(Clone, Debug)]
pub struct Character {
    name: String,
    role: Role,
    ratings: Ratings,
    weapons: Vec<Weapon>,
}

impl Character {
    /// An extra: two wounds put them down.
    pub fn new(name: &str) -> Character {
        Character { name: name.to_owned(), role: Role::Extra, ratings: Ratings::default(), weapons: Vec::new() }
    }

    /// Uses the longer wound ladder of player characters.
    pub fn important(self) -> Character {
        Character { role: Role::Important, ..self }
    }

    /// Sets an attribute or a skill to a die code such as `4D+1`. A skill's code includes its attribute.
    pub fn with(mut self, attribute_or_skill: &str, code: &str) -> Result<Character, Error> {
        let (name, rating) = (skill_key(attribute_or_skill), code.parse().map_err(Error::bad_code)?);
        if Ruleset::house().skills.is_attribute(&name) {
            self.ratings.set_attribute(&name, rating);
        } else {
            self.ratings.skills.insert(SkillId::new(&name), Skill::new(rating));
        }
        Ok(self)
    }

    /// Hands them a blaster that does this damage, with the ranges of a pistol.
    pub fn with_blaster(mut self, damage: &str) -> Result<Character, Error> {
        let damage = Damage::fixed(damage.parse().map_err(Error::bad_code)?);
        self.weapons.insert(0, Weapon::new("blaster pistol", WeaponClass::Blaster, damage));
        Ok(self)
    }
}

/// Characters and their clock, under the default rules. A call that fails changes nothing.
#[derive(Clone, Debug)]
pub struct Table {
    scene: Scene,
    seed: u64,
}

/// One roll that a call made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RollMade {
    /// Such as `attack`, `damage` or `resistance`.
    pub name: &'static str,
    /// The pool after all modifiers, such as `3D+4`.
    pub code: String,
    pub total: i32,
    /// The number to meet, where there was one.
    pub difficulty: Option<i32>,
    /// Whether the wild die's first throw was a 1.
    pub wild_one: bool,
}

/// How a character is doing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Health {
    /// `healthy`, `wounded`, `heavily-wounded`, `incapacitated`, `mortally-wounded` or `killed`.
    pub status: &'static str,
    pub conscious: bool,
    /// Those that count towards a knockout.
    pub stuns: usize,
    /// All that now lowers a skill roll, such as `-1D`.
    pub penalty: String,
}

impl Table {
    /// The same seed and the same calls give the same dice.
    pub fn new(seed: u64) -> Table {
        Table { scene: Scene::default(), seed }
    }

    /// Names ignore case, and no two may be the same.
    pub fn add(&mut self, character: Character) -> Result<(), Error> {
        let casting = Casting { role: character.role, side: "table".into(), group: None, hidden: false, scene: None };
        let details = Details::Being(BeingSheet { ratings: character.ratings, ..BeingSheet::default() });
        let sheet = Sheet { details, weapons: character.weapons, ..Sheet::new(Kind::Character) };
        let (name, sheet) = (character.name.into(), Arc::new(sheet));
        self.play(Command::Roster(RosterCommand::Add(Box::new(Recruit {
            name,
            casting,
            sheet,
            supplies: Supplies::default(),
            count: None,
            edits: Vec::new(),
            layout: None,
        }))))
        .map(drop)
    }

    /// Rolls a skill or attribute against a difficulty number.
    pub fn check(&mut self, who: &str, skill: &str, difficulty: u8) -> Result<Vec<RollMade>, Error> {
        let (who, skill, difficulty) = (self.id(who)?, SkillId::new(skill), Difficulty::Number(difficulty.into()));
        self.play(Command::Check(CheckCommand::Check(Check::new(who, skill, Some(Against::Difficulty(difficulty))))))
    }

    /// Attacks with a blaster, or failing that with bare hands. `range` is a band such as `medium`, or meters.
    pub fn attack(&mut self, who: &str, target: &str, range: &str) -> Result<Vec<RollMade>, Error> {
        let range = Some(range.parse::<Range>().map_err(|_| Error("bad-range"))?);
        self.play(Command::Combat(CombatCommand::Attack(Attack {
            range,
            ..Attack::new(self.id(who)?, self.id(target)?)
        })))
    }

    /// Deals normal energy damage, given as a die code.
    pub fn hit(&mut self, target: &str, damage: &str) -> Result<Vec<RollMade>, Error> {
        let damage: Pool = damage.parse().map_err(Error::bad_code)?;
        self.play(Command::Harm(HarmCommand::Hit(Hit::new(self.id(target)?, Amount::Code(damage)))))
    }

    /// Moves the clock: stuns fade, the unconscious wake and the dying roll. A round is five seconds.
    pub fn wait(&mut self, seconds: u64) -> Result<Vec<RollMade>, Error> {
        self.play(Command::Round(RoundCommand::Wait { seconds }))
    }

    /// How someone is doing now.
    pub fn health(&self, who: &str) -> Result<Health, Error> {
        let entity = Entity::new(&self.scene, Ruleset::house(), &self.scene[self.id(who)?]);
        Ok(Health {
            status: entity.status().into(),
            conscious: entity.is_conscious(),
            stuns: entity.condition.living.stuns.len(),
            penalty: entity.penalties().sum().to_string(),
        })
    }

    fn id(&self, name: &str) -> Result<Id, Error> {
        self.scene.named(name).map(|participant| participant.id).ok_or(Error("unknown-name"))
    }

    fn play(&mut self, command: Command) -> Result<Vec<RollMade>, Error> {
        let mut script = Script::new(self.seed);
        let played = play(&self.scene, Ruleset::house(), &command, Authority::Rules, &mut script, Asking::TakeDefaults);
        let (Played::Done(scene, events) | Played::Waiting(scene, events, _)) = played.map_err(Error::refused)?;
        // A long stride, so that tables with neighbouring seeds do not throw each other's dice one call later.
        (self.scene, self.seed) = (scene, self.seed.wrapping_add(0x9e37_79b9_7f4a_7c15));
        let rolls = events.into_iter().filter_map(|event| match event {
            Event::Rolled(rolled) => Some(RollMade {
                name: rolled.roll.name.into(),
                code: rolled.hand.code().to_string(),
                total: rolled.total,
                difficulty: rolled.difficulty,
                wild_one: rolled.wild_one,
            }),
            _ => None,
        });
        Ok(rolls.collect())
    }
}

/// Why a call was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(&'static str);

impl Error {
    /// A word that programs can rely on, such as `unknown-name`, `bad-code` or `unconscious`.
    pub fn code(&self) -> &'static str {
        self.0
    }

    fn bad_code(_: CodeError) -> Error {
        Error("bad-code")
    }

    fn refused(refusal: Refusal) -> Error {
        Error(refusal.code())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl std::error::Error for Error {}
