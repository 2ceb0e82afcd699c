//! Shaped charges.

use serde::{Deserialize, Serialize};
use wilddie_dice::{Pool, Rating};

use super::BuildingEvent;
use crate::chance::Chance;
use crate::checks::{Difficulty, Effort, unaided};
use crate::event::Log;
use crate::harm::Blow;
use crate::is_default;
use crate::map::Point;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, Unable};
use crate::roll::{Parts, Reason, RollName};
use crate::rounds::Time;
use crate::sheet::Scale;

#[derive(Clone, Debug, PartialEq)]
pub struct Demolition {
    pub who: Id,
    /// A section or a door.
    pub target: Id,
    pub effort: Effort,
    /// These are the GM's own, in place of the rule's.
    pub difficulty: Option<Difficulty>,
    pub damage: Option<Pool>,
    pub scale: Option<Scale>,
    /// In seconds. Without one it goes off at once.
    pub fuse: Option<u64>,
    pub decline_upgrade: bool,
    pub breach: bool,
    /// Where on the wall it goes. By default, nearest to whoever sets it.
    pub spot: Option<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Charge {
    pub at: Time,
    damage: Pool,
    scale: Scale,
    upgraded: bool,
    breach: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) spot: Option<Point>,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn demolish(&mut self, order: &Demolition) -> Result<(), Halt> {
        let (&Demolition { who, target, .. }, rules) = (order, &self.rules.structure.breaching);
        self.refuse_if(target, self.entity(target).is_dead().then_some(Unable::Destroyed))?;
        self.require_on_stage(target)?;
        self.entity(target).check_spot(order.spot)?;
        self.require_in_reach(who, target, order.spot)?;
        let spot = order.spot.or_else(|| self.entity(who).bearing(self.entity(target), None)?.spot);
        let mut roll =
            self.action_roll(who, RollName::Demolitions, &self.rules.skills.roles.demolitions, &order.effort, unaided)?;
        self.tell(target, || BuildingEvent::PlacesCharge { by: who });
        let difficulty = self.rules.number(order.difficulty.unwrap_or(rules.difficulty));
        let outcome = self.test(&mut roll, None, Some(difficulty), &[0, rules.upgrade_by], true)?;
        if outcome.reached < 0 && outcome.wild_one {
            return self.mishap(who, target);
        } else if outcome.reached < 0 {
            self.tell(target, || BuildingEvent::Dud);
            return Ok(());
        }

        let upgraded = outcome.reached >= rules.upgrade_by && !order.decline_upgrade;
        let upgrade = if upgraded { rules.upgraded_scale - rules.scale } else { Rating::ZERO };
        let (damage, scale) = (order.damage.unwrap_or(rules.damage), order.scale.unwrap_or(rules.scale) + upgrade);
        let charge = Charge {
            at: self.now().after(order.fuse.unwrap_or(0)),
            damage,
            scale,
            upgraded,
            breach: order.breach,
            spot,
        };
        self.site(target).charges.push(charge);
        Limit::Charges.allows(self.site(target).charges.len())?;
        match order.fuse {
            Some(seconds) => self.tell(target, || BuildingEvent::Fuse { seconds }),
            None => self.detonate(target)?,
        }
        Ok(())
    }

    /// It catches whoever set it, and everyone in the section. The wall takes nothing.
    fn mishap(&mut self, who: Id, target: Id) -> Result<(), Halt> {
        let (section, row) =
            (self.scene[target].sheet.within().unwrap_or(target), self.rules.structure.breaching.mishap);
        self.tell(target, || BuildingEvent::Mishap);
        self.disturb(section, false);
        if !self.those_in(section).contains(&who) {
            self.bury(who, section, row, Pool::ZERO)?;
        }
        self.shake(section, row, Pool::ZERO)
    }

    pub fn detonate(&mut self, target: Id) -> Result<(), Halt> {
        let now = self.now();
        let due: Vec<Charge> = self.site(target).charges.extract_if(.., |charge| charge.at <= now).collect();
        for Charge { damage, scale, upgraded, breach, spot, .. } in due {
            self.tell(target, || BuildingEvent::Detonates { upgraded });
            self.stir(target);
            self.strike(
                target,
                Blow { impact: false, breach, spot, ..Blow::impact(Parts::new(Reason::Given, damage), scale) },
            )?;
        }
        Ok(())
    }
}
