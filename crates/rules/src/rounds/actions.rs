//! What each participant has done with this round.

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use super::event::{RoundEvent, RoundRefusal};
use crate::chance::Chance;
use crate::combat::{Band, CannotFight, CombatEvent, Earlier, Ranges, Reaction};
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::DamageType;
use crate::is_default;
use crate::movement::Immobile;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Unable, refused};
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::sheet::Name;
use crate::starships::Arcs;

/// Forgotten when the round ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Round {
    pub declared: u32,
    /// Counted only while a fight or a chase runs.
    pub taken: u32,
    /// A wound has cost the rest of the round.
    pub lost: bool,
    pub only: Option<OnlyAction>,
    pub moved: bool,
    /// Has tried to free someone who is trapped.
    pub dug: bool,
    pub dodge: Option<Reaction>,
    pub parry: Option<Reaction>,
    #[serde(skip_serializing_if = "is_default")]
    pub earlier: Option<Earlier>,
    pub offered_reaction: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub raised_a_power: bool,
    /// Parried, and not yet sent back.
    pub bolts: Vec<Bolt>,
    /// Of a vehicle: each shot of its mounted weapons.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub shots: Vec<Shot>,
    /// Of a starship: the shields that are up, and whether anyone has yet rolled for them or declined to.
    #[serde(skip_serializing_if = "is_default")]
    pub arcs: Arcs,
    #[serde(skip_serializing_if = "is_default")]
    pub shields_settled: bool,
    /// Of whoever works the shields. Each is a reaction.
    #[serde(skip_serializing_if = "is_default")]
    pub shield_rolls: u32,
    /// Of a starship: it has used its sensors, or has fought a tractor beam.
    #[serde(skip_serializing_if = "is_default")]
    pub scanned: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub struggled: bool,
    pub force_point: bool,
    pub character_points: bool,
}

named! {
    /// An action that leaves room for no other.
    pub enum OnlyAction { FullReaction, AllOut }
}

impl Ruleset {
    /// What so many actions in one round take off each of their rolls.
    pub(crate) fn action_penalty(&self, actions: u32) -> Pool {
        (1..actions).map(|_| self.combat.action_penalty).sum()
    }
}

impl Scene {
    /// Whether turn economy binds.
    pub fn counts_actions(&self) -> bool {
        self.world.fight.is_some() || self.world.chase.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Bolt {
    pub damage: Pool,
    pub deals: DamageType,
    /// The range that it came from, and the ranges of the weapon that fired it.
    #[serde(default)]
    pub band: Option<Band>,
    #[serde(default)]
    pub ranges: Option<Ranges>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Shot {
    pub weapon: Name,
    /// `None` is the nameless crew.
    pub gunner: Option<Id>,
}

named! {
    /// Those of the far side are out of reach once the quarry of a chase has got away.
    pub enum Departure { Fled, Surrendered, OutOfReach }
}

impl Departure {
    /// Whoever has surrendered is still there.
    pub fn is_gone(self) -> bool {
        self != Departure::Surrendered
    }
}

impl Entity<'_> {
    /// An action that has to be the round's only one has no room.
    pub fn has_other_actions(&self) -> bool {
        self.scene.counts_actions() && (self.condition.round.taken > 0 || self.condition.round.declared > 1)
    }

    /// The round's actions so far, with those that powers cost. Each after the first takes dice off every roll.
    pub fn actions(&self) -> u32 {
        let round = &self.condition.round;
        let upkeep = if self.scene.counts_actions() { self.upkeep() } else { 0 };
        round.declared.max(round.taken).max(1) + upkeep
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// An action beyond those declared is allowed: it and all that follows take the further penalty.
    pub fn take_actions(&mut self, who: Id, count: u32, declared: Option<u32>) -> Result<(), Halt> {
        self.refuse_if(who, self.entity(who).why_cannot_act())?;
        self.count_actions(who, count, declared);
        Ok(())
    }

    /// An action that is open to a Shard or a Mareen whose machine has stopped.
    pub fn act_by_mind(&mut self, who: Id) -> Result<(), Halt> {
        let entity = self.entity(who);
        let lost = entity.condition.round.lost && self.scene.counts_actions();
        let why_not = match entity.why_cannot_act() {
            Some(Unable::ShutDown) if entity.is_aware() => lost.then_some(Unable::LostActions),
            other => other,
        };
        self.refuse_if(who, why_not)?;
        self.count_actions(who, 1, None);
        Ok(())
    }

    pub fn count_actions(&mut self, who: Id, count: u32, declared: Option<u32>) {
        if self.scene[who].condition.aim.is_some() {
            self.participant(who).condition.aim = None;
        }
        if self.scene[who].condition.resting_since.is_some() {
            self.participant(who).condition.resting_since = None;
        }
        if self.scene.counts_actions() {
            let round = self.scene.round_mut(who);
            round.earlier.take_if(|_| count > 0);
            round.taken += count;
            round.declared = round.declared.max(declared.unwrap_or(0));
            self.exert(who);
        }
    }

    pub fn declare(&mut self, who: Id, actions: u32) -> Result<(), Halt> {
        Limit::Actions.allows(actions as usize)?;
        if self.scene[who].sheet.kind().is_site() {
            return Err(refused(who, Immobile::Immovable));
        }
        self.refuse_if(who, self.entity(who).why_cannot_act())?;
        let round = &mut self.participant(who).condition.round;
        if actions < round.taken {
            return Err(RoundRefusal::FewerActions { who, taken: round.taken }.into());
        }
        round.declared = actions;
        self.tell(who, || RoundEvent::Declares(actions));
        Ok(())
    }

    pub fn stand(&mut self, who: Id) -> Result<(), Halt> {
        if !self.scene[who].condition.prone {
            return Err(refused(who, CannotFight::NotProne));
        }
        self.take_actions(who, 1, None)?;
        self.participant(who).condition.prone = false;
        self.tell(who, || CombatEvent::Stands);
        Ok(())
    }

    /// It is free, and open even to those who have lost the round.
    pub fn go_prone(&mut self, who: Id) -> Result<(), Halt> {
        let condition = &mut self.participant(who).condition;
        (condition.prone, condition.comes_to_rest) = (true, None);
        self.tell(who, || CombatEvent::FallsProne);
        Ok(())
    }

    /// `None` brings them back. Those aboard a vehicle or a mount go, or give up, with it.
    pub fn leave(&mut self, who: Id, departure: Option<Departure>) -> Result<(), Halt> {
        let entity = self.entity(who);
        if entity.sheet.kind().is_site() {
            return Err(refused(who, Immobile::Immovable));
        }
        self.refuse_if(who, (departure.is_some() && entity.is_dead()).then_some(Unable::Dead))?;
        let entity = self.entity(who);
        let (aboard, conveyance): (Vec<Id>, _) =
            (entity.occupants().map(|one| one.id).collect(), entity.conveyance().id);
        let leavers: Vec<Id> = std::iter::once(who).chain(aboard).collect();
        for &one in &leavers {
            if std::mem::replace(&mut self.participant(one).condition.departed, departure) != departure || one == who {
                self.tell(one, || departure.map_or(CombatEvent::Returns, CombatEvent::Leaves));
            }
        }
        self.touch(conveyance);
        // A helper who gives up stops work. One who flees goes on only with a patient who flees too.
        self.abandon_work(|by, patient| match departure {
            None => false,
            Some(Departure::Surrendered) => leavers.contains(&by.id),
            Some(Departure::Fled | Departure::OutOfReach) => leavers.contains(&by.id) != leavers.contains(&patient.id),
        })
    }
}
