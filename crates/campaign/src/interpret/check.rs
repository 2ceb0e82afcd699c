//! Skill rolls: alone, opposed and combined.

use wilddie_rules::internal::*;

use super::care::pace;
use super::value::{optional, parse};
use super::{Interpreter, effort};
use crate::Error;
use crate::grammar::CheckArgs;

impl Interpreter<'_> {
    pub(super) fn check(&self, args: &CheckArgs) -> Result<Command, Error> {
        let skill: Name = skill_key(&args.skill).into();
        let opponent = optional(&args.against, |who| self.being(who))?;
        let opposing = args.against_skill.as_deref().map_or_else(|| skill.clone(), |skill| skill_key(skill).into());
        let difficulty = optional(&args.difficulty, parse)?.map(Against::Difficulty);
        let against = opponent.map(|who| Against::Opponent(who, opposing)).or(difficulty);
        let (effort, on) = (effort(&args.effort)?, optional(&args.on, |site| self.worked(site))?);

        let rollers = self.beings(&args.who)?;
        if opponent.is_some_and(|opponent| rollers.contains(&opponent)) {
            return Err(Error::bad_value("--against needs someone who is not making the roll"));
        }
        let (free, pace) = (args.free, pace(&args.pace));
        let check = |who| Check { who, skill: skill.clone(), against: against.clone(), effort, free, pace, on };
        let checks = rollers.into_iter().map(check);
        Ok(match &args.leader {
            None => Command::each(checks.map(Command::Check)),
            Some(leader) => Command::CombinedCheck(Box::new(CombinedCheck {
                leader: self.being(leader)?,
                checks: checks.collect(),
                difficulty: optional(&args.command_difficulty, parse)?,
            })),
        })
    }

    fn worked(&self, typed: &str) -> Result<Id, Error> {
        let site = &self.scene[self.one(typed)?];
        let wrong = || format!("{} is a {}; --on takes a door, a section or a building", site.name, site.sheet.kind);
        site.sheet.kind.is_site().then_some(site.id).ok_or_else(|| Error::bad_value(wrong()))
    }
}
