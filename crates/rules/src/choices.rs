//! What a participant can do now. The GM's panel and the phones show this list, and hold no rules of their own.
//!
//! Each topic offers the commands that make sense for the participant, such as standing up for someone who is prone.
//! Whether one is barred is found by trying it on the rules themselves, so there is no second copy of their checks.

use crate::chance::{Answer, Chance, Outcome, Question, Test};
use crate::command::Command;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::dry_run;
use crate::refusal::{Halt, Refusal};
use crate::roll::Roll;
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::{buildings, checks, combat, force, harm, healing, movement, roster, rounds, starships, vehicles};

#[derive(Clone, Debug)]
pub struct Choice {
    /// With its default options.
    pub command: Command,
    pub barred: Option<Refusal>,
    /// Whether a player may choose it for their own character. The rest are for the GM.
    pub for_players: bool,
}

/// The choices that are being gathered for one participant.
pub(crate) struct Offers(Vec<Choice>);

impl Offers {
    pub fn add(&mut self, command: impl Into<Command>, for_players: bool) {
        self.0.push(Choice { command: command.into(), barred: None, for_players });
    }

    /// Offers it to the GM and to the participant's player, if it makes sense.
    pub fn for_all(&mut self, makes_sense: bool, command: impl Into<Command>) {
        if makes_sense {
            self.add(command, true);
        }
    }

    pub fn for_gm(&mut self, makes_sense: bool, command: impl Into<Command>) {
        if makes_sense {
            self.add(command, false);
        }
    }
}

/// Tries commands on a copy of the scene, which each try leaves as it was.
pub struct Chooser<'a> {
    scene: Scene,
    rules: &'a Ruleset,
}

impl<'a> Chooser<'a> {
    pub fn new(scene: &Scene, rules: &'a Ruleset) -> Chooser<'a> {
        Chooser { scene: scene.without_notes(), rules }
    }

    /// What `who` can do now, against `target` if there is one, the likeliest first.
    pub fn choices(&mut self, who: Id, target: Option<Id>) -> Vec<Choice> {
        let untried = self.untried(who, target).into_iter();
        untried.map(|choice| Choice { barred: self.why_not(&choice.command), ..choice }).collect()
    }

    /// The same with none of them barred yet, for a caller that needs to try only a few.
    pub fn untried(&self, who: Id, target: Option<Id>) -> Vec<Choice> {
        let (entity, mut offers) = (Entity::new(&self.scene, self.rules, &self.scene[who]), Offers(Vec::new()));
        let target = target.and_then(|target| entity.other(target)).map(|target| target.face());
        let topics = [
            combat::offer,
            checks::offer,
            healing::offer,
            force::offer,
            rounds::offer,
            movement::offer,
            vehicles::offer,
            starships::offer,
            buildings::offer,
            harm::offer,
            roster::offer,
        ];
        topics.into_iter().for_each(|offer| offer(entity, target, &mut offers));
        offers.0.sort_by_key(|choice| !choice.for_players);
        offers.0
    }

    /// The refusal that the command would meet before any die is thrown.
    pub fn why_not(&mut self, command: &Command) -> Option<Refusal> {
        match dry_run(&mut self.scene, self.rules, command, &mut NoDice) {
            Err(Halt::Refused(refusal)) => Some(refusal),
            Ok(()) | Err(Halt::Ask(_) | Halt::Replay) => None,
        }
    }
}

/// Stops a command at its first roll. Questions get their usual answers.
struct NoDice;

impl Chance for NoDice {
    fn test(&mut self, _: &Test, _: &mut impl Log) -> Result<Outcome, Halt> {
        Err(Halt::Replay)
    }

    fn total(&mut self, _: &Roll, _: &mut impl Log) -> Result<i32, Halt> {
        Err(Halt::Replay)
    }

    fn duration(&mut self, _: &Roll, _: &mut impl Log) -> Result<i32, Halt> {
        Err(Halt::Replay)
    }

    fn choose(&mut self, question: Question) -> Result<Answer, Halt> {
        Ok(question.topic.default_answer())
    }
}
