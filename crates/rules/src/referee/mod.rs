//! The one road from a command to a changed scene.

mod rolls;
mod stretch;

pub(crate) use stretch::fingerprint;

use smallvec::SmallVec;

use crate::chance::Chance;
use crate::combat::{CannotFight, CombatCommand};
use crate::command::Command;
use crate::draft::Draft;
use crate::entity::Entity;
use crate::event::{Event, Fact, Log, Silence};
use crate::harm::{Body, HarmEvent};
use crate::participant::{Id, Participant};
use crate::refusal::{Halt, Refusal, Unable, refused};
use crate::rounds::Span;
use crate::ruleset::Ruleset;
use crate::scene::Scene;

/// Who has the last word when the rules say that someone is unable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Authority {
    #[default]
    Rules,
    GameMaster,
}

/// Applies a command to the scene whose participants it names. If it halts, the scene and the log are as they were.
pub fn apply(
    scene: &mut Scene,
    rules: &Ruleset,
    command: &Command,
    authority: Authority,
    chance: &mut impl Chance,
    log: &mut impl Log,
) -> Result<(), Halt> {
    Referee::new(scene, rules, authority, chance, log).all_or_nothing(|referee| referee.run(command))
}

/// For a simulation, which has no use for a way back once the dice have begun to decide. Nearly every refusal comes
/// before that, and leaves the scene as it was. A later one leaves it as far as the command got.
pub fn attempt(
    scene: &mut Scene,
    rules: &Ruleset,
    command: &Command,
    chance: &mut impl Chance,
    log: &mut impl Log,
) -> Result<(), Halt> {
    let mut referee = Referee::new(scene, rules, Authority::Rules, chance, log);
    referee.scene.keep_only_until_tested();
    referee.all_or_nothing(|referee| referee.run(command))
}

/// The scene after a command. A halt drops the scene, so unlike [`apply`] this keeps nothing to go back to.
pub fn outcome(
    mut scene: Scene,
    rules: &Ruleset,
    command: &Command,
    authority: Authority,
    chance: &mut impl Chance,
) -> Result<Scene, Halt> {
    Referee::new(&mut scene, rules, authority, chance, &mut Silence).run(command)?;
    Ok(scene)
}

/// What the command would come to. The scene is put back whatever that is.
pub(crate) fn dry_run(
    scene: &mut Scene,
    rules: &Ruleset,
    command: &Command,
    chance: &mut impl Chance,
) -> Result<(), Halt> {
    let mut log = Silence;
    let mut referee = Referee::new(scene, rules, Authority::Rules, chance, &mut log);
    let savepoint = referee.scene.savepoint();
    let tried = referee.run(command);
    referee.scene.go_back(savepoint);
    tried
}

/// What every rule needs. Each rule's file adds its own methods.
pub(crate) struct Referee<'a, C, L> {
    pub scene: Draft<'a>,
    pub rules: &'a Ruleset,
    chance: &'a mut C,
    log: &'a mut L,
    authority: Authority,
    step: u32,
    /// Those who have changed since they were last followed up.
    touched: SmallVec<[Id; 8]>,
    /// Those who have put points into the present action, outside a fight or a chase.
    spenders: SmallVec<[Id; 2]>,
}

impl<'a, C: Chance, L: Log> Referee<'a, C, L> {
    pub fn new(
        scene: &'a mut Scene,
        rules: &'a Ruleset,
        authority: Authority,
        chance: &'a mut C,
        log: &'a mut L,
    ) -> Self {
        let (touched, spenders) = Default::default();
        Referee { scene: Draft::new(scene), rules, chance, log, authority, step: 0, touched, spenders }
    }

    /// Leaves the scene as far as the command got, which is what an open question is shown with.
    pub fn run(&mut self, command: &Command) -> Result<(), Halt> {
        self.apply(command)?;
        self.follow_up()
    }

    fn all_or_nothing(&mut self, work: impl FnOnce(&mut Self) -> Result<(), Halt>) -> Result<(), Halt> {
        self.undoing_if(|_| true, work)
    }

    /// Puts the scene and the log back if the work halts in a way that passes the test.
    fn undoing_if(
        &mut self,
        undoes: impl Fn(&Halt) -> bool,
        work: impl FnOnce(&mut Self) -> Result<(), Halt>,
    ) -> Result<(), Halt> {
        let (savepoint, noted) = (self.scene.savepoint(), self.log.noted());
        let done = work(self);
        if done.as_ref().is_err_and(undoes) {
            self.scene.go_back(savepoint);
            self.log.forget_after(noted);
            self.spenders.clear();
        } else {
            self.scene.release(savepoint);
        }
        done
    }

    fn apply(&mut self, command: &Command) -> Result<(), Halt> {
        self.carry_out(command)?;
        while let Some(who) = self.spenders.pop() {
            // Initiative is the first roll of a fight's first round, and no action of its own.
            if !self.scene.counts_actions() {
                self.end_span(who, Span::Action);
            }
        }
        Ok(())
    }

    fn carry_out(&mut self, command: &Command) -> Result<(), Halt> {
        match command {
            Command::Each(steps) => self.each(steps),
            Command::Roster(command) => command.carry_out(self),
            Command::Check(command) => command.carry_out(self),
            Command::Round(command) => command.carry_out(self),
            Command::Combat(command) => command.carry_out(self),
            Command::Harm(command) => command.carry_out(self),
            Command::Healing(command) => command.carry_out(self),
            Command::Movement(command) => command.carry_out(self),
            Command::Vehicle(command) => command.carry_out(self),
            Command::Ship(command) => command.carry_out(self),
            Command::Building(command) => command.carry_out(self),
            Command::Force(command) => command.carry_out(self),
            Command::Map(command) => command.carry_out(self),
        }
    }

    /// A step is skipped if its actor is unable, or the vehicle or the crew that they act with.
    fn each(&mut self, steps: &[Command]) -> Result<(), Halt> {
        let mut excuses = Vec::new();
        for (number, step) in (0..).zip(steps) {
            self.step = number;
            let actor = step.actor().map(|who| self.entity(who));
            let crew = actor.iter().filter(|actor| actor.is_vehicle()).flat_map(Entity::occupants);
            let party: Vec<Id> =
                actor.into_iter().chain(actor.and_then(|actor| actor.host())).chain(crew).map(|one| one.id).collect();
            let is_excuse = |halt: &Halt| matches!(halt, Halt::Refused(Refusal::Unable(who, why)) if party.contains(who) && why.excuses());
            let done = self.undoing_if(is_excuse, |referee| match step {
                Command::Combat(CombatCommand::Attack(attack)) if referee.entity(attack.target).is_dead() => {
                    Err(refused(attack.who, CannotFight::TargetDead(attack.target)))
                }
                _ => referee.apply(step),
            });
            let sits_out = done.as_ref().is_err_and(is_excuse);
            match done {
                Err(Halt::Refused(Refusal::Unable(who, why))) if sits_out => {
                    self.note(|| Event::SitsOut(who, why.clone()));
                    excuses.push(Refusal::Unable(who, why));
                }
                done => done?,
            }
        }
        let nobody_acted = excuses.len() == steps.len();
        excuses.into_iter().next().filter(|_| nobody_acted).map_or(Ok(()), |first| Err(first.into()))
    }

    pub fn entity(&self, who: Id) -> Entity<'_> {
        Entity::new(&self.scene, self.rules, &self.scene[who])
    }

    /// For changing someone, who will then be followed up.
    pub fn participant(&mut self, who: Id) -> &mut Participant {
        self.touch(who);
        &mut self.scene[who]
    }

    pub fn touch(&mut self, who: Id) {
        if self.touched.last() != Some(&who) {
            self.touched.push(who);
        }
    }

    pub fn next_touched(&mut self) -> Option<Id> {
        self.touched.pop()
    }

    /// Outside a fight or a chase, their points end with the action that is under way.
    pub fn spends_on_this_action(&mut self, who: Id) {
        if !self.scene.counts_actions() {
            self.spenders.push(who);
        }
    }

    pub fn note(&mut self, event: impl FnOnce() -> Event) {
        self.log.note(event);
    }

    pub fn tell<F: Into<Fact>>(&mut self, who: Id, fact: impl FnOnce() -> F) {
        self.log.note(|| Event::About(who, fact().into()));
    }

    pub fn report(&mut self, who: Id, body: Body, harm: impl FnOnce() -> HarmEvent) {
        self.tell(who, || Fact::Harm(body, harm()));
    }

    /// Stops the command, unless the GM overrules.
    pub fn refuse_if(&mut self, who: Id, why: Option<impl Into<Unable>>) -> Result<(), Halt> {
        match (why.map(Into::into), self.authority) {
            (None, _) => {}
            (Some(why), Authority::Rules) => return Err(Refusal::Unable(who, why).into()),
            (Some(why), Authority::GameMaster) => self.note(|| Event::Overruled(who, why)),
        }
        Ok(())
    }

    /// Nobody can act on someone or something in another scene.
    pub fn require_on_stage(&mut self, who: Id) -> Result<(), Halt> {
        self.refuse_if(who, (!self.scene.is_on_stage(&self.scene[who])).then_some(Unable::OffStage))
    }
}
