//! The words for awards, improvement and the end of an adventure.

use clap::Subcommand;
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::roster::{Award, CannotLearn, Conduct, RosterCommand, Study};

use crate::interpreter::Interpreter;
use crate::phrases::count;
use crate::printer::{Printer, Words};
use crate::{Error, value};

pub const AWARD_TERMS: [&str; 4] = ["cp", "fp", "dsp", "credits"];

#[derive(Clone, Debug, Subcommand)]
pub enum AdventureVerb {
    /// Give back the Force Points that were well spent, and let everything be improved again
    #[command(
        after_help = "How someone spent them is heroic (they come back), dramatic (with one more), unheroic (they \
        are lost)\nor evil (they are lost, for a Dark Side Point). Whoever is not named was heroic.\n\n\
        Example:\n  adventure end Kay=dramatic Bo=unheroic"
    )]
    End {
        #[arg(value_name = "WHO=HOW")]
        verdicts: Vec<String>,
    },
}

impl Interpreter<'_> {
    /// The dead of a side or a list are passed over.
    pub(super) fn award(&self, who: &str, pairs: &[String]) -> Result<Command, Error> {
        let (award, mut earners) = (award(pairs)?, self.beings(who)?);
        if earners.iter().any(|&who| !self.entity(who).is_dead()) {
            earners.retain(|&who| !self.entity(who).is_dead());
        }
        Ok(Command::each(earners.into_iter().map(|who| RosterCommand::Award(who, award))))
    }

    /// A skill goes before a power of the same name.
    pub(super) fn study(&self, who: Id, typed: &str) -> Result<Study, Error> {
        let skill = value::skill(typed)?;
        Ok(match skill.as_str() {
            _ if self.entity(who).find(&skill).is_ok() => Study::Skill(skill),
            "move" => Study::Move,
            "force sensitive" | "force sensitivity" => Study::ForceSensitivity,
            _ => self.power_called(typed).map_or(Study::Skill(skill), Study::Power),
        })
    }

    pub fn end_adventure(&self, typed: &[String]) -> Result<Command, Error> {
        let mut verdicts = Vec::new();
        for verdict in typed {
            let (who, conduct) = value::last_pair(verdict)?;
            let conduct: Conduct = value::word(conduct)?;
            verdicts.extend(self.beings(who)?.into_iter().map(|who| (who, conduct)));
        }
        Ok(RosterCommand::EndAdventure(verdicts).into())
    }
}

pub fn award(pairs: &[String]) -> Result<Award, Error> {
    let mut award = Award::default();
    for pair in pairs {
        let (key, text) = value::pair(pair)?;
        let tally = match value::kebab(key).as_str() {
            "cp" | "character-points" => &mut award.character_points,
            "fp" | "force-points" | "fate-points" | "hero-points" => &mut award.force_points,
            "dsp" | "dark-side-points" => &mut award.dark_side_points,
            "credits" => &mut award.credits,
            _ => return Err(value::not_one_of(key, AWARD_TERMS)),
        };
        *tally = tally.saturating_add(value::signed_number(text)?);
    }
    Ok(award)
}

/// As `improve` takes it.
pub fn study_word(study: &Study) -> &str {
    match study {
        Study::Skill(skill) => skill,
        Study::Move => "move",
        Study::ForceSensitivity => "force-sensitive",
        Study::Power(power) => power,
    }
}

impl Printer<'_> {
    pub(super) fn award(&self, who: Id, award: &Award) -> Words {
        let given = |count: i32| Some(count).filter(|&count| count != 0);
        self.by("award", who)
            .term("cp", Some(award.character_points))
            .term("fp", given(award.force_points))
            .term("dsp", given(award.dark_side_points))
            .term("credits", given(award.credits))
    }
}

/// It follows a name.
pub(super) fn judged(conduct: Conduct, spent: u32, back: u32) -> String {
    match (conduct, back) {
        (Conduct::Dramatic, _) => format!("rose to the moment, and gets {}", count(back, "Force Point")),
        (_, 0) if spent == 0 => "spent no Force Points".to_owned(),
        (_, 0) => format!("loses the {} spent", count(spent, "Force Point")),
        _ => format!("gets back {}", count(back, "Force Point")),
    }
}

/// It follows a name.
pub(crate) fn cannot_learn(why: &CannotLearn) -> String {
    match why {
        CannotLearn::ImprovedAlready(what) => {
            format!("has improved {what} since the last adventure ended; `adventure end` allows it again")
        }
        CannotLearn::AtTopMove(most) => {
            format!("has a Move of {most}, the most for their species; max-move= changes that")
        }
        CannotLearn::NeedsTeacher => "needs a teacher for a new Force skill; add --teacher if there is one".into(),
        CannotLearn::NotForceSensitive => "is not Force-sensitive, and so cannot learn a Force skill".into(),
        CannotLearn::Prerequisite(skill, rating) => format!("needs {rating} in {skill} first"),
        CannotLearn::HasItAlready => "has that already".into(),
    }
}
