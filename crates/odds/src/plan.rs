//! What has to be run to learn one participant's fate, and who has to be remembered along the way.
//!
//! A command is a list of steps, each with a small cast. Whoever has no later part in what happens to the subject is
//! forgotten, so that their states do not multiply with the subject's.

use std::collections::BTreeSet;

use wilddie_rules::combat::CombatCommand;
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

#[derive(Clone, Default, PartialEq)]
pub struct Step {
    /// Its place among the programme's steps.
    pub place: usize,
    /// They come in as they were at the start.
    pub joining: Vec<Id>,
    /// Their harm is not worked out.
    pub ignored: Vec<Id>,
    /// They are forgotten afterwards.
    pub leaving: Vec<Id>,
}

/// A command's own steps, and then those of one repeat.
pub struct Programme<'a> {
    scene: &'a Scene,
    rules: &'a Ruleset,
    pub commands: Vec<Command>,
    /// Places among the commands, in the order in which they are run.
    pub order: Vec<usize>,
    /// `None` when a step may concern anyone, as one does that moves the clock.
    casts: Option<Vec<Vec<Id>>>,
}

impl<'a> Programme<'a> {
    pub fn new(scene: &'a Scene, rules: &'a Ruleset, command: &Command, times: u32) -> Programme<'a> {
        let (own, again) = (command.steps(), (times > 1).then(|| command.repeated()));
        let commands: Vec<Command> = own.iter().chain(again.iter().flat_map(Command::steps)).cloned().collect();
        let order = (0..own.len()).chain((1..times).flat_map(|_| own.len()..commands.len())).collect();
        let cast = |step: &Command| {
            step.cast(scene, rules).filter(|_| !step.moves_clock()).map(|cast| scene.bearing_on(&cast))
        };
        Programme { scene, rules, order, casts: commands.iter().map(cast).collect(), commands }
    }

    pub fn can_be_split(&self) -> bool {
        self.casts.is_some()
    }

    /// Every step, with everyone in it throughout.
    pub fn whole(&self, everyone: &Scene) -> Vec<Step> {
        let mut steps: Vec<Step> = self.order.iter().map(|&place| Step { place, ..Step::default() }).collect();
        steps.iter_mut().take(1).for_each(|first| first.joining = everyone.participants().map(|one| one.id).collect());
        steps
    }

    /// The steps that can make a difference to the subject, who is the only one left after them. `may_agree` says
    /// that some question has been answered yes in advance.
    pub fn for_subject(&self, subject: Id, may_agree: bool) -> Vec<Step> {
        let (casts, bystanders) = (self.casts.as_deref().unwrap_or_default(), self.bystanders(subject, may_agree));
        // Those whose state is read later on, and those of them who are in or on something.
        let (mut needed, mut inside) = (BTreeSet::new(), BTreeSet::new());
        let mut learnt = vec![subject];
        let mut backwards = Vec::new();
        for &place in self.order.iter().rev() {
            inside.extend(learnt.iter().copied().filter(|&who| self.scene[who].surroundings().is_some()));
            needed.extend(learnt.drain(..));
            let own = &casts[place];
            let reached =
                inside.iter().copied().filter(|&who| self.scene.outwards(who).any(|around| own.contains(&around)));
            let reached: Vec<Id> = reached.collect();
            if reached.is_empty() && !own.iter().any(|who| needed.contains(who)) {
                continue;
            }
            let mut cast =
                if reached.is_empty() { own.clone() } else { self.scene.bearing_on(&[&own[..], &reached].concat()) };
            cast.dedup();
            let (mut followed, mut ignored) = self.split(&cast, &needed);
            ignored.extend(followed.extract_if(.., |who| bystanders.contains(who)));
            learnt = match self.commands[place].thrower(self.scene, self.rules) {
                // The blast takes the same course however the others are who are caught in it.
                Some(thrower) => self.scene.bearing_on(&[&followed[..], &[thrower]].concat()),
                None => cast.clone(),
            };
            let leaving = cast.iter().copied().filter(|who| !needed.contains(who)).collect();
            backwards.push(Step { place, joining: cast, ignored, leaving });
        }
        let mut present = BTreeSet::new();
        for step in backwards.iter_mut().rev() {
            step.joining.retain(|&who| present.insert(who));
            step.leaving.iter().for_each(|who| _ = present.remove(who));
        }
        backwards.into_iter().rev().collect()
    }

    /// Of a vehicle to which nothing happens but shots: those aboard whose harm does not matter to it.
    fn bystanders(&self, subject: Id, may_agree: bool) -> Vec<Id> {
        let steps = self.commands.iter().zip(self.casts.iter().flatten()).filter(|(_, cast)| cast.contains(&subject));
        let shots = steps.map(|(step, _)| match step {
            Command::Combat(CombatCommand::Attack(shot)) if shot.target == subject => Some(shot),
            _ => None,
        });
        let vehicle = Entity::new(self.scene, self.rules, &self.scene[subject]);
        shots.collect::<Option<Vec<_>>>().map(|shots| vehicle.bystanders(&shots, may_agree)).unwrap_or_default()
    }

    /// Those of a cast whose harm matters, and the rest.
    fn split(&self, cast: &[Id], needed: &BTreeSet<Id>) -> (Vec<Id>, Vec<Id>) {
        let matters =
            |&who: &Id| needed.contains(&who) || Entity::new(self.scene, self.rules, &self.scene[who]).passes_harm_on();
        let with_hosts: BTreeSet<Id> =
            cast.iter().copied().filter(matters).flat_map(|who| self.scene.outwards(who)).collect();
        cast.iter().partition(|who| with_hosts.contains(who))
    }
}
