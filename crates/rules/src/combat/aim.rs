//! Taking aim, round after round, for one better shot.

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use super::event::{CannotFight, CombatEvent, CombatRefusal};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::healing::Pace;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::rounds::Time;

/// It is lost on being attacked, and on any other action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Aiming {
    pub target: Id,
    pub since: Time,
}

impl Entity<'_> {
    /// Aiming is preparing: a die for each doubling of the one round that a shot takes.
    pub fn aim_bonus(&self, target: Id) -> Pool {
        let Some(aim) = self.condition.aim.filter(|aim| aim.target == target) else { return Pool::ZERO };
        let round = self.rules.time.round;
        let rounds = (self.now().0 / round).saturating_sub(aim.since.0 / round);
        let dice = if self.rules.options.aim_adds_each_round { rounds } else { (rounds + 1).ilog2().into() };
        self.rules.prepared(dice.min(Pace::MOST_DOUBLINGS.into()) as u32)
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn aim(&mut self, who: Id, target: Id) -> Result<(), Halt> {
        if who == target {
            return Err(CombatRefusal::SelfAttack.into());
        }
        self.require_on_stage(target)?;
        let entity = self.entity(who);
        let since = entity.condition.aim.filter(|aim| aim.target == target).map_or(self.now(), |aim| aim.since);
        let is_blind = !entity.has_line_of_fire(self.entity(target));
        let why_not = entity.has_other_actions().then_some(CannotFight::AimTakesTheRound);
        self.refuse_if(who, why_not.or(is_blind.then_some(CannotFight::FullCover(target))))?;
        self.take_actions(who, 1, None)?;
        self.participant(who).condition.aim = Some(Aiming { target, since });
        self.tell(who, || CombatEvent::Aims(target));
        Ok(())
    }

    /// For someone who comes under attack.
    pub(crate) fn spoil_aim(&mut self, who: Id) {
        if self.scene[who].condition.aim.is_some() {
            self.participant(who).condition.aim = None;
            self.tell(who, || CombatEvent::LosesAim);
        }
    }
}
