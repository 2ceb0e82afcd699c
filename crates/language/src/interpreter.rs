//! From a parsed line to a command of the rules. Each topic reads its own verbs; what they share is here.

use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::{Error, names};

pub struct Interpreter<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) rules: &'a Ruleset,
    pub warnings: Vec<String>,
}

impl<'a> Interpreter<'a> {
    pub fn new(scene: &'a Scene, rules: &'a Ruleset) -> Interpreter<'a> {
        Interpreter { scene, rules, warnings: Vec::new() }
    }

    pub(crate) fn entity(&self, who: Id) -> Entity<'a> {
        Entity::new(self.scene, self.rules, &self.scene[who])
    }

    pub(crate) fn one(&self, typed: &str) -> Result<Id, Error> {
        names::one(self.scene, typed)
    }

    /// What a hit on it strikes: for a building, its first section.
    pub(crate) fn face(&self, who: Id) -> Id {
        self.entity(who).face().id
    }

    pub(crate) fn target(&self, typed: &str) -> Result<Id, Error> {
        self.one(typed).map(|who| self.face(who))
    }

    /// A command with a step for each who is named.
    pub(crate) fn each<S: Into<Command>>(
        &self,
        typed: &str,
        step: impl FnMut(Id) -> Result<S, Error>,
    ) -> Result<Command, Error> {
        steps(names::several(self.scene, typed)?, step)
    }

    /// The same, but vehicles and buildings on a side or in a list are passed over.
    pub(crate) fn each_being<S: Into<Command>>(
        &self,
        typed: &str,
        step: impl FnMut(Id) -> Result<S, Error>,
    ) -> Result<Command, Error> {
        steps(self.beings(typed)?, step)
    }

    /// The same, but those who ride in a vehicle that is named too are left to go with it.
    pub(crate) fn each_mover<S: Into<Command>>(
        &self,
        typed: &str,
        step: impl FnMut(Id) -> Result<S, Error>,
    ) -> Result<Command, Error> {
        steps(self.movers(typed)?, step)
    }

    pub(crate) fn movers(&self, typed: &str) -> Result<Vec<Id>, Error> {
        let named = names::several(self.scene, typed)?;
        let carried = |who: Id| self.scene[who].condition.place.is_some_and(|place| named.contains(&place.at));
        Ok(named.iter().copied().filter(|&who| !carried(who)).collect())
    }

    pub(crate) fn being(&self, typed: &str) -> Result<Id, Error> {
        let who = self.one(typed)?;
        if self.scene[who].sheet.kind().is_being() { Ok(who) } else { Err(self.only_a_thing(who)) }
    }

    pub(crate) fn beings(&self, typed: &str) -> Result<Vec<Id>, Error> {
        let (beings, things): (Vec<Id>, Vec<Id>) =
            names::several(self.scene, typed)?.into_iter().partition(|&who| self.scene[who].sheet.kind().is_being());
        match things.first() {
            Some(&thing) if beings.is_empty() => Err(self.only_a_thing(thing)),
            _ => Ok(beings),
        }
    }

    fn only_a_thing(&self, who: Id) -> Error {
        Error::bad_value(format!(
            "{} is a {}; name someone instead",
            self.scene[who].name,
            self.scene[who].sheet.kind()
        ))
    }
}

fn steps<S: Into<Command>>(named: Vec<Id>, step: impl FnMut(Id) -> Result<S, Error>) -> Result<Command, Error> {
    named.into_iter().map(step).collect::<Result<Vec<_>, _>>().map(Command::each)
}
