//! The one road from a command to a changed scene.

use smallvec::SmallVec;
use wilddie_dice::{Pool, WildMode};

use crate::chance::{Answer, Chance, Outcome, Question, Test, Topic};
use crate::command::Command;
use crate::entity::Entity;
use crate::event::{Event, Fact, Log};
use crate::harm::{Body, HarmEvent};
use crate::healing::HealingEvent;
use crate::participant::{Id, Participant};
use crate::refusal::{Halt, Limit, Refusal, Unable};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::span::Span;

/// Who has the last word when the rules say that someone is unable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Authority {
    #[default]
    Rules,
    GameMaster,
}

/// Applies a command to the scene whose participants it names. After a [`Halt`] the scene is half changed, so pass a copy.
pub fn apply(
    scene: &mut Scene,
    rules: &Ruleset,
    command: &Command,
    authority: Authority,
    chance: &mut impl Chance,
    log: &mut impl Log,
) -> Result<(), Halt> {
    let (touched, spenders) = Default::default();
    let mut referee = Referee { scene, rules, chance, log, authority, step: 0, touched, spenders };
    referee.apply(command)?;
    referee.follow_up()
}

/// What every rule needs. Each rule's file adds its own methods.
pub(crate) struct Referee<'a, C, L> {
    pub scene: &'a mut Scene,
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

impl<C: Chance, L: Log> Referee<'_, C, L> {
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
            Command::Add(recruit) => self.add(recruit),
            Command::Edit(who, edits) => self.edit(*who, edits),
            Command::Remove(who) => self.remove(*who),
            Command::Scene(name) => self.set_scene(name),
            Command::Note(text) => self.take_note(text),
            Command::TakeOverFrom(old) => self.take_over_from(old),
            Command::Award(who, award) => self.award(*who, *award),
            Command::Improve(who, skill) => self.improve(*who, skill),
            Command::Effect(who, effect) => self.start_effect(*who, effect),
            Command::EndEffect(who, label) => self.end_effect(*who, label),
            Command::Roll { code, difficulty, wild } => self.roll_code(*code, *difficulty, *wild),
            Command::Check(check) => self.check(check),
            Command::CombinedCheck(work) => self.combine_checks(work),
            Command::ForcePoint(who) => self.call_on_the_force(*who),
            Command::Hit(hit) => self.hit(hit),
            Command::Locate(who) => self.locate(*who),
            Command::Maim { who, status, injury } => self.maim(*who, *status, injury),
            Command::LastWords(who, words) => self.last_words(*who, words),
            Command::Hatch { who, inside } => self.use_hatch(*who, *inside),
            Command::Rest(who, manner) => self.rest(*who, *manner),
            Command::Tend(tend) => self.tend(tend),
            Command::Interrupt(who) => self.interrupt(*who),
            Command::Heal { who, levels } => self.heal(*who, *levels),
            Command::DefineMedicine(name, medicine) => self.define_medicine(name, medicine),
            Command::Dose(who, name) => self.dose(*who, name),
            Command::Compulsion(who, effort) => self.compulsion(*who, effort),
            Command::Attack(attack) => self.attack(attack),
            Command::CombinedFire(fire) => self.combine_fire(fire),
            Command::Throw(throw) => self.throw(throw),
            Command::React(who, react) => self.react_now(*who, react),
            Command::Declare(who, actions) => self.declare(*who, *actions),
            Command::Stand(who) => self.stand(*who),
            Command::Prone(who) => self.go_prone(*who),
            Command::Leave(who, departure) => self.leave(*who, Some(*departure)),
            Command::Return(who) => self.leave(*who, None),
            Command::Put(who, place) => self.put(*who, *place),
            Command::Eject(who) => self.eject(*who),
            Command::Move(order) => self.make_move(order),
            Command::Drive(who) => self.drive(*who),
            Command::Ram(ram) => self.ram(ram),
            Command::Land(who, difficulty, effort) => self.land(*who, *difficulty, effort),
            Command::Collide(collision) => self.collide(collision),
            Command::Fall(who, meters, gravity) => self.fall(*who, *meters, *gravity),
            Command::Travel(travel) => self.travel(travel),
            Command::Chase(order) => self.order_chase(order),
            Command::EndChase => self.end_chase(),
            Command::Disturb(section) => {
                self.disturb(*section, true);
                Ok(())
            }
            Command::Ignite(section, blaze) => {
                self.set_fire(*section, *blaze);
                Ok(())
            }
            Command::SpreadFire(section) => self.spread_fire(*section),
            Command::Extinguish(site) => self.put_out(*site),
            Command::Seal(section) => self.seal(*section),
            Command::Demolish(order) => self.demolish(order),
            Command::Free { helper, who, effort } => self.free(*helper, *who, effort),
            Command::DefinePower(name, power) => self.define_power(name, power),
            Command::Raise(raise) => self.raise(raise),
            Command::DropPower(who, power) => self.drop_power(*who, power),
            Command::Deflect(deflect) => self.deflect(deflect),
            Command::StartFight(start) => self.start_fight(start),
            Command::Initiative(initiative) => self.redo_initiative(initiative),
            Command::EndFight => self.end_fight(),
            Command::NextTurn => self.next_turn(),
            Command::NextRound => self.next_round(),
            Command::Wait { seconds } => self.wait(*seconds),
            Command::WaitFor(patients) => self.wait_for(patients),
        }
    }

    /// An actor is found unable before anyone but it and its crew is touched, so restoring those undoes the step.
    fn each(&mut self, steps: &[Command]) -> Result<(), Halt> {
        let mut excuses = Vec::new();
        for (number, step) in (0..).zip(steps) {
            self.step = number;
            let actor = step.actor().map(|who| self.entity(who));
            let crew = actor.iter().filter(|actor| actor.is_vehicle()).flat_map(Entity::occupants);
            let cast: Vec<Participant> = actor
                .iter()
                .copied()
                .chain(actor.and_then(|actor| actor.host()))
                .chain(crew)
                .map(|one| one.participant.clone())
                .collect();
            let done = match step {
                Command::Attack(attack) if self.entity(attack.target).is_dead() => {
                    Err(Refusal::Unable(attack.who, Unable::TargetDead(attack.target)).into())
                }
                _ => self.apply(step),
            };
            match done {
                Err(Halt::Refused(Refusal::Unable(who, why)))
                    if cast.iter().any(|one| one.id == who) && why.excuses() =>
                {
                    cast.into_iter().for_each(|one| *self.participant(one.id) = one.clone());
                    self.spenders.clear();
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
        Entity::new(self.scene, self.rules, &self.scene[who])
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

    pub fn tell(&mut self, who: Id, fact: impl FnOnce() -> Fact) {
        self.log.note(|| Event::About(who, fact()));
    }

    pub fn report(&mut self, who: Id, body: Body, suffering: impl FnOnce() -> HarmEvent) {
        self.tell(who, || Fact::Suffers(body, suffering()));
    }

    pub fn record(&mut self, who: Id, mending: impl FnOnce() -> HealingEvent) {
        self.tell(who, || Fact::Mends(mending()));
    }

    /// Stops the command, unless the GM overrules.
    pub fn refuse_if(&mut self, who: Id, why: impl Into<Option<Unable>>) -> Result<(), Halt> {
        match (why.into(), self.authority) {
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

    /// A participant's own roll.
    pub fn roll_by(&self, who: Id, name: RollName, parts: Parts) -> Roll {
        Roll { roller: Some(who), point_limit: self.rules.points.limit, ..self.gm_roll(Some(who), name, parts) }
    }

    pub fn gm_roll(&self, who: Option<Id>, name: RollName, parts: Parts) -> Roll {
        let wild = self.rules.options.wild_one.mode();
        Roll {
            name,
            who,
            roller: None,
            step: self.step,
            parts,
            wild,
            bought: 0,
            point_limit: 0,
            bought_later: 0,
            made: None,
        }
    }

    /// Durations and table look-ups have no wild die.
    pub fn plain_roll(&self, who: Id, name: RollName, code: Pool) -> Roll {
        Roll { wild: WildMode::Off, ..self.gm_roll(Some(who), name, Parts::new(Reason::Given, code)) }
    }

    pub fn meets(&mut self, mut roll: Roll, difficulty: i32) -> Result<bool, Halt> {
        Ok(self.test(&mut roll, None, Some(difficulty), &[0], false)?.reached >= 0)
    }

    pub fn test(
        &mut self,
        roll: &mut Roll,
        mut opposed: Option<&mut Roll>,
        difficulty: Option<i32>,
        edges: &[i32],
        heeds_wild_one: bool,
    ) -> Result<Outcome, Halt> {
        self.settle(roll)?;
        if let Some(opposed) = &mut opposed {
            self.settle(opposed)?;
        }
        self.chance.test(&Test { roll, opposed: opposed.as_deref(), difficulty, edges, heeds_wild_one }, self.log)
    }

    pub fn total(&mut self, mut roll: Roll) -> Result<i32, Halt> {
        self.settle(&mut roll)?;
        self.chance.total(&roll, self.log)
    }

    pub fn duration(&mut self, who: Id, code: Pool) -> Result<i32, Halt> {
        self.incidental(self.plain_roll(who, RollName::Time, code))
    }

    /// A roll that changes no outcome while the clock stands still, so that odds need not branch on it.
    pub fn incidental(&mut self, mut roll: Roll) -> Result<i32, Halt> {
        self.settle(&mut roll)?;
        Ok(self.chance.duration(&roll, self.log)?.max(0))
    }

    pub fn is_given(&self, roll: &Roll) -> bool {
        self.chance.is_given(roll)
    }

    pub fn choose(&mut self, who: Id, topic: Topic) -> Result<Answer, Halt> {
        self.chance.choose(Question { topic, who, step: self.step })
    }

    /// Asked anew each time that they are worse off.
    pub fn may_go_on(&mut self, who: Id) -> Result<bool, Halt> {
        let step = self.entity(who).layer(Body::Living).status().degree().into();
        Ok(self.chance.choose(Question { topic: Topic::GoOn, who, step })? == Answer::Yes)
    }

    /// Takes in second thoughts, and charges for every point on the roll.
    fn settle(&mut self, roll: &mut Roll) -> Result<(), Halt> {
        if roll.made.is_some() {
            return Ok(());
        }
        let thoughts = self.chance.second_thoughts(roll);
        roll.parts.add(Reason::Bonus, thoughts.bonus);
        roll.bought_later = thoughts.points;
        Limit::Dice.allows(roll.hand().code().dice as usize)?;
        self.spend_points(roll)
    }
}
