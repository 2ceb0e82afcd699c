//! Everything that can be done to a scene.

use wilddie_dice::{Pool, WildMode};

use crate::advancement::Award;
use crate::check::{Check, CombinedCheck, Effort};
use crate::combat::{Attack, CombinedFire, Departure, FightStart, Initiative, Meters, React, Throw};
use crate::difficulty::Difficulty;
use crate::effect::NewEffect;
use crate::force::{Deflect, Power, Raise};
use crate::harm::{Hit, Status};
use crate::healing::{Manner, Medicine, Tend};
use crate::movement::{ChaseOrder, Collision, Gravity, Move, Ram, Travel};
use crate::participant::Id;
use crate::place::Place;
use crate::roster::{Edit, Recruit};
use crate::ruleset::Ruleset;
use crate::sheet::Name;
use crate::structure::{Blaze, Demolition};

#[derive(Clone, Debug)]
pub enum Command {
    /// A group's command, one step for each member. Those who are unable sit it out.
    Each(Vec<Command>),

    Add(Box<Recruit>),
    Edit(Id, Vec<Edit>),
    Remove(Id),
    Scene(Name),
    Note(Name),
    /// Follows a change from these rules to the present ones.
    TakeOverFrom(Box<Ruleset>),
    Award(Id, Award),
    Improve(Id, Name),
    Effect(Id, NewEffect),
    EndEffect(Id, Name),

    Roll {
        code: Pool,
        difficulty: Option<Difficulty>,
        wild: Option<WildMode>,
    },
    Check(Check),
    CombinedCheck(Box<CombinedCheck>),
    ForcePoint(Id),

    Hit(Hit),
    Locate(Id),
    Maim {
        who: Id,
        status: Status,
        injury: Name,
    },
    LastWords(Id, Name),
    Hatch {
        who: Id,
        inside: bool,
    },

    Rest(Id, Manner),
    Tend(Box<Tend>),
    Interrupt(Id),
    Heal {
        who: Id,
        levels: u8,
    },
    DefineMedicine(Name, Medicine),
    Dose(Id, Name),
    Compulsion(Id, Effort),

    Attack(Attack),
    CombinedFire(Box<CombinedFire>),
    Throw(Throw),
    React(Id, React),
    Declare(Id, u32),
    Stand(Id),
    Prone(Id),
    Leave(Id, Departure),
    Return(Id),

    Put(Id, Option<Place>),
    Eject(Id),
    Move(Move),
    Drive(Id),
    Ram(Box<Ram>),
    Land(Id, Option<Difficulty>, Effort),
    Collide(Collision),
    Fall(Id, Meters, Gravity),
    Travel(Travel),
    Chase(ChaseOrder),
    EndChase,

    Disturb(Id),
    Ignite(Id, Blaze),
    SpreadFire(Id),
    Extinguish(Id),
    Seal(Id),
    Demolish(Demolition),
    Free {
        helper: Id,
        who: Id,
        effort: Effort,
    },

    DefinePower(Name, Power),
    Raise(Raise),
    DropPower(Id, Name),
    Deflect(Deflect),

    StartFight(FightStart),
    Initiative(Initiative),
    EndFight,
    NextTurn,
    NextRound,
    Wait {
        seconds: u64,
    },
    /// Until their treatments or periods of rest have ended.
    WaitFor(Vec<Id>),
}

impl Command {
    /// One command for several participants, without a group around a single step.
    pub fn each(steps: impl IntoIterator<Item = Command>) -> Command {
        match <[Command; 1]>::try_from(steps.into_iter().collect::<Vec<_>>()) {
            Ok([only]) => only,
            Err(steps) => Command::Each(steps),
        }
    }

    pub fn steps(&self) -> &[Command] {
        match self {
            Command::Each(steps) => steps,
            single => std::slice::from_ref(single),
        }
    }

    /// Who does it, for commands that a participant may be unable to carry out.
    pub(crate) fn actor(&self) -> Option<Id> {
        match self {
            Command::Check(Check { who, .. })
            | Command::Attack(Attack { who, .. })
            | Command::Raise(Raise { who, .. })
            | Command::React(who, _)
            | Command::Declare(who, _)
            | Command::ForcePoint(who)
            | Command::Stand(who)
            | Command::Move(Move { who, .. })
            | Command::Drive(who)
            | Command::Eject(who)
            | Command::Put(who, None)
            | Command::Land(who, ..)
            | Command::Hatch { who, .. }
            | Command::Heal { who, .. }
            | Command::Compulsion(who, _)
            | Command::Interrupt(who)
            | Command::Dose(who, _)
            | Command::Rest(who, _) => Some(*who),
            _ => None,
        }
    }

    pub fn moves_clock(&self) -> bool {
        match self {
            Command::Each(steps) => steps.iter().any(Command::moves_clock),
            Command::Tend(tend) => tend.finish,
            other => {
                matches!(
                    other,
                    Command::Wait { .. }
                        | Command::Travel(_)
                        | Command::WaitFor(_)
                        | Command::NextRound
                        | Command::NextTurn
                )
            }
        }
    }

    /// Those whom it may harm or mend.
    pub fn targets(&self) -> Vec<Id> {
        match self {
            Command::Each(steps) => steps.iter().flat_map(Command::targets).collect(),
            Command::Hit(hit) => vec![hit.target],
            Command::Tend(tend) => vec![tend.patient],
            Command::Move(Move { who, obstacle: other, .. }) | Command::Collide(Collision { who, with: other, .. }) => {
                [*who].into_iter().chain(*other).collect()
            }
            Command::Drive(who) | Command::Land(who, ..) | Command::Fall(who, ..) => vec![*who],
            Command::Demolish(order) => vec![order.target],
            Command::Ram(ram) => vec![ram.target, ram.run.who],
            Command::Travel(travel) => travel.party.clone(),
            Command::WaitFor(patients) => patients.clone(),
            Command::Attack(attack) => vec![attack.target],
            Command::CombinedFire(fire) => fire.shots.iter().map(|shot| shot.target).collect(),
            Command::Deflect(deflect) => vec![deflect.target],
            Command::Throw(throw) => throw.victims.iter().map(|victim| victim.who).collect(),
            _ => Vec::new(),
        }
    }

    /// Everyone whom it reads or changes, or `None` when that may be anyone.
    pub fn cast(&self) -> Option<Vec<Id>> {
        let mut cast = self.targets();
        match self {
            Command::Each(steps) => return Some(steps.iter().map(Command::cast).collect::<Option<Vec<_>>>()?.concat()),
            Command::Hit(_)
            | Command::Roll { .. }
            | Command::WaitFor(_)
            | Command::Collide(_)
            | Command::Fall(..)
            | Command::Ram(_)
            | Command::Travel(_) => {}
            Command::Attack(attack) => cast.extend(attack.gunner.into_iter().chain([attack.who])),
            Command::Check(check) => cast.extend(check.cast()),
            Command::CombinedCheck(work) => cast.extend(work.checks.iter().flat_map(Check::cast).chain([work.leader])),
            Command::Tend(tend) => cast.push(tend.by),
            Command::Demolish(order) => cast.push(order.who),
            Command::Free { helper, who, .. } => cast.extend([helper, who]),
            Command::Throw(Throw { who, .. }) | Command::Deflect(Deflect { who, .. }) => cast.push(*who),
            Command::CombinedFire(fire) => cast.extend(fire.shots.iter().map(|shot| shot.who).chain([fire.leader])),
            other => cast.push(other.actor()?),
        }
        Some(cast)
    }

    /// What goes into its own roll, for a command of one roller.
    pub fn effort_mut(&mut self) -> Option<&mut Effort> {
        match self {
            Command::Attack(Attack { effort, .. })
            | Command::Check(Check { effort, .. })
            | Command::Throw(Throw { effort, .. })
            | Command::Move(Move { effort, .. })
            | Command::Raise(Raise { effort, .. })
            | Command::Deflect(Deflect { effort, .. })
            | Command::Demolish(Demolition { effort, .. })
            | Command::Free { effort, .. }
            | Command::Land(.., effort)
            | Command::Compulsion(_, effort) => Some(effort),
            Command::Ram(ram) => Some(&mut ram.run.effort),
            Command::Tend(tend) => Some(&mut tend.effort),
            _ => None,
        }
    }

    /// The same again in the same round, when any Force Point has already been spent.
    pub fn repeated(&self) -> Command {
        let mut again = self.clone();
        match &mut again {
            Command::Each(steps) => steps.iter_mut().for_each(|step| *step = step.repeated()),
            Command::Hit(hit) => hit.force_point = false,
            Command::CombinedFire(fire) => fire.shots.iter_mut().for_each(|shot| shot.effort.force_point = false),
            Command::CombinedCheck(work) => work.checks.iter_mut().for_each(|check| check.effort.force_point = false),
            other => other.effort_mut().into_iter().for_each(|effort| effort.force_point = false),
        }
        again
    }
}
