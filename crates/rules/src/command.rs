//! Everything that can be done to a scene. Each topic lists its own commands, in its `command.rs`.

use crate::buildings::{BuildingCommand, Demolition};
use crate::checks::{Check, CheckCommand, Effort};
use crate::combat::{Attack, CombatCommand, Throw};
use crate::entity::Entity;
use crate::force::{Deflect, ForceCommand, Raise};
use crate::harm::HarmCommand;
use crate::healing::HealingCommand;
use crate::map::{Go, Ground, MapCommand};
use crate::movement::{Move, MovementCommand};
use crate::participant::Id;
use crate::roster::RosterCommand;
use crate::rounds::RoundCommand;
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::starships::ShipCommand;
use crate::vehicles::VehicleCommand;

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum Command {
    /// A group's command, with one step for each member. Those who are unable sit it out.
    #[from(skip)]
    Each(Vec<Command>),
    Roster(RosterCommand),
    Check(CheckCommand),
    Round(RoundCommand),
    Combat(CombatCommand),
    Harm(HarmCommand),
    Healing(HealingCommand),
    Movement(MovementCommand),
    Vehicle(VehicleCommand),
    Ship(ShipCommand),
    Building(BuildingCommand),
    Force(ForceCommand),
    Map(MapCommand),
}

/// Whom a command concerns. Odds are worked out on these participants alone.
#[derive(Default)]
pub(crate) struct Scope {
    actor: Option<Id>,
    targets: Vec<Id>,
    others: Vec<Id>,
    concerns_anyone: bool,
    moves_clock: bool,
}

impl Scope {
    /// It may change anyone, or it is bookkeeping. Either way it has no odds of its own.
    pub fn anyone() -> Scope {
        Scope { concerns_anyone: true, ..Scope::default() }
    }

    /// Someone does it, who in a group's command sits it out if they are unable.
    pub fn actor(who: Id) -> Scope {
        Scope { actor: Some(who), ..Scope::default() }
    }

    pub fn by(self, who: Id) -> Scope {
        Scope { actor: Some(who), ..self }
    }

    /// It may harm or mend these.
    pub fn on(self, targets: impl IntoIterator<Item = Id>) -> Scope {
        Scope { targets: targets.into_iter().collect(), ..self }
    }

    /// These take part too.
    pub fn with(self, others: impl IntoIterator<Item = Id>) -> Scope {
        Scope { others: others.into_iter().collect(), ..self }
    }

    pub fn moving_clock(self, moves_clock: bool) -> Scope {
        Scope { moves_clock, ..self }
    }

    fn cast(self) -> impl Iterator<Item = Id> {
        self.targets.into_iter().chain(self.others).chain(self.actor)
    }

    fn and(mut self, step: Scope) -> Scope {
        self.concerns_anyone |= step.concerns_anyone;
        self.moves_clock |= step.moves_clock;
        self.targets.extend(&step.targets);
        self.others.extend(step.cast());
        self
    }
}

impl Command {
    /// One command for several participants, without a group around a single step.
    pub fn each(steps: impl IntoIterator<Item = impl Into<Command>>) -> Command {
        match <[Command; 1]>::try_from(steps.into_iter().map(Into::into).collect::<Vec<_>>()) {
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

    fn scope(&self) -> Scope {
        match self {
            Command::Each(steps) => steps.iter().map(Command::scope).fold(Scope::default(), Scope::and),
            Command::Roster(command) => command.scope(),
            Command::Check(command) => command.scope(),
            Command::Round(command) => command.scope(),
            Command::Combat(command) => command.scope(),
            Command::Harm(command) => command.scope(),
            Command::Healing(command) => command.scope(),
            Command::Movement(command) => command.scope(),
            Command::Vehicle(command) => command.scope(),
            Command::Ship(command) => command.scope(),
            Command::Building(command) => command.scope(),
            Command::Force(command) => command.scope(),
            Command::Map(command) => command.scope(),
        }
    }

    /// Who does it, for commands that a participant may be unable to carry out.
    pub(crate) fn actor(&self) -> Option<Id> {
        self.scope().actor
    }

    /// Whether it is for someone's own turn. Reactions, and what is free, can come at any time.
    pub fn needs_turn(&self) -> bool {
        matches!(
            self,
            Command::Combat(
                CombatCommand::Attack(_)
                    | CombatCommand::Throw(_)
                    | CombatCommand::Aim { .. }
                    | CombatCommand::Reload { .. }
                    | CombatCommand::Escape(..)
            ) | Command::Healing(HealingCommand::Tend(_))
                | Command::Force(ForceCommand::Raise(_))
                | Command::Map(MapCommand::Go(_))
                | Command::Ship(ShipCommand::Scan(_) | ShipCommand::Escape(_) | ShipCommand::Jump(..))
        )
    }

    pub fn moves_clock(&self) -> bool {
        self.scope().moves_clock
    }

    /// Those whom it may harm or mend.
    pub fn targets(&self) -> Vec<Id> {
        self.scope().targets
    }

    /// Who throws the grenade, if it is a throw.
    pub fn thrower(&self, scene: &Scene, rules: &Ruleset) -> Option<Id> {
        self.as_throw(scene, rules).map(|throw| throw.who)
    }

    /// Everyone whom it reads or changes, or `None` when that may be anyone.
    pub fn cast(&self, scene: &Scene, rules: &Ruleset) -> Option<Vec<Id>> {
        let mut cast: Vec<Id> = Some(self.scope()).filter(|scope| !scope.concerns_anyone)?.cast().collect();
        if cast.iter().any(|&who| Entity::new(scene, rules, &scene[who]).token().is_some()) {
            let ground = Ground::new(scene, rules);
            for step in self.steps() {
                cast.extend(ground.bearing_on(step, &step.scope().cast().collect::<Vec<_>>()));
            }
        }
        Some(cast)
    }

    /// Each building and vehicle that it is aimed at or could blast, with its parts and everyone inside.
    pub fn behind_targets(&self, scene: &Scene, rules: &Ruleset) -> Vec<Id> {
        let throws = self.steps().iter().filter(|step| step.thrower(scene, rules).is_some());
        let blasted = throws.filter_map(|step| step.cast(scene, rules)).flatten();
        let struck = self.targets().into_iter().chain(blasted).map(|who| Entity::new(scene, rules, &scene[who]));
        let shells: Vec<Id> = struck.filter(|one| !one.sheet.kind().is_being()).map(|one| one.building().id).collect();
        let is_behind = |&who: &Id| scene.outwards(who).any(|around| shells.contains(&around));
        scene.participants().map(|one| one.id).filter(is_behind).collect()
    }

    /// The throw that it is, or that it comes to as an attack with a grenade.
    pub(crate) fn as_throw(&self, scene: &Scene, rules: &Ruleset) -> Option<Throw> {
        match self {
            Command::Combat(CombatCommand::Throw(throw)) => Some(throw.clone()),
            Command::Combat(CombatCommand::Attack(attack)) if !attack.holds => {
                let attacker = Entity::new(scene, rules, &scene[attack.who]);
                (!attacker.arm(attack.arm, |weapon| weapon.is_aimed()).is_aimed())
                    .then(|| attacker.attack_as_throw(attack))
            }
            _ => None,
        }
    }

    /// What goes into its own roll, for a command with one roller.
    pub fn effort_mut(&mut self) -> Option<&mut Effort> {
        match self {
            Command::Combat(
                CombatCommand::Attack(Attack { effort, .. })
                | CombatCommand::Throw(Throw { effort, .. })
                | CombatCommand::Escape(_, effort),
            )
            | Command::Check(CheckCommand::Check(Check { effort, .. }))
            | Command::Movement(MovementCommand::Move(Move { effort, .. }))
            | Command::Map(MapCommand::Go(Go { effort, .. }))
            | Command::Force(
                ForceCommand::Raise(Raise { effort, .. }) | ForceCommand::Deflect(Deflect { effort, .. }),
            )
            | Command::Building(
                BuildingCommand::Demolish(Demolition { effort, .. }) | BuildingCommand::Free { effort, .. },
            )
            | Command::Vehicle(VehicleCommand::Land(.., effort))
            | Command::Healing(HealingCommand::Compulsion(_, effort)) => Some(effort),
            Command::Ship(command) => command.effort_mut(),
            Command::Movement(MovementCommand::Ram(ram)) => Some(&mut ram.run.effort),
            Command::Healing(HealingCommand::Tend(tend)) => Some(&mut tend.effort),
            _ => None,
        }
    }

    /// The same again in the same round, when any Force Point has already been spent.
    pub fn repeated(&self) -> Command {
        let mut again = self.clone();
        match &mut again {
            Command::Each(steps) => steps.iter_mut().for_each(|step| *step = step.repeated()),
            Command::Harm(HarmCommand::Hit(hit)) => (hit.force_point, hit.hero_points) = (false, 0),
            Command::Combat(CombatCommand::CombinedFire(fire)) => {
                fire.shots.iter_mut().for_each(|shot| shot.effort.drop_luck())
            }
            Command::Check(CheckCommand::CombinedCheck(work)) => {
                work.checks.iter_mut().for_each(|check| check.effort.drop_luck())
            }
            other => other.effort_mut().into_iter().for_each(Effort::drop_luck),
        }
        again
    }
}
