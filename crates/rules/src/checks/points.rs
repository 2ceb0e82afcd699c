//! Spending Character Points and Force Points.

use wilddie_dice::{Pool, Rating};

use super::CheckRefusal;
use super::event::{CannotRoll, CheckEvent};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::{Event, Fact, Log};
use crate::harm::Status;
use crate::healing::{Method, Untreatable};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Unable, refused};
use crate::roll::{Reason, Roll};
use crate::ruleset::{Luck, Ruleset};
use crate::scene::Scene;

/// What points do to the one roll that they were spent on.
#[derive(Default)]
pub(crate) struct Boost {
    pub doubles: bool,
    pub bonus: Pool,
}

impl Boost {
    /// What it adds to a roll of one plain rating.
    pub fn on(&self, own: Rating) -> Pool {
        if self.doubles { own.pool() } else { self.bonus }
    }
}

impl Ruleset {
    /// Of Fate Points or Hero Points. A Force Point is spent on a round, and not on a roll.
    pub fn most_points_on_a_roll(&self) -> u8 {
        match self.options.luck {
            Luck::Force => 0,
            Luck::Fate => 1,
            Luck::Hero => self.points.most_hero_points,
        }
    }
}

impl Roll {
    fn is_doubled(&self, rules: &Ruleset) -> bool {
        rules.options.luck != Luck::Hero && self.parts.iter().any(|(reason, _)| *reason == Reason::ForcePoint)
    }
}

impl Entity<'_> {
    /// Whether one more Character Point could go on a roll that has already been paid for.
    pub fn can_add_point(&self, roll: &Roll) -> bool {
        roll.points_spent() < roll.point_limit && !roll.is_doubled(self.rules) && self.why_cannot_spend(1).is_none()
    }

    /// What keeps it from spending so many Character Points now.
    pub fn why_cannot_spend(&self, points: u8) -> Option<Unable> {
        let (has, needs) = (self.supplies.character_points, u32::from(points));
        match has < needs {
            true => Some(CannotRoll::TooFewPoints { has, needs }.into()),
            false => self.condition.round.force_point.then_some(CannotRoll::PointsDoNotMix.into()),
        }
    }
}

impl Scene {
    /// Whether someone had a Force Point in use during a command that started from this scene. It may have run out by
    /// the command's end, and still bars Character Points on its rolls.
    pub fn had_force_point(&self, who: Id, events: &[Event]) -> bool {
        let spends = |event: &Event| match event {
            Event::About(one, Fact::Check(CheckEvent::SpendsForcePoint { .. })) => *one == who,
            _ => false,
        };
        self.get(who).is_some_and(|one| one.condition.round.force_point) || events.iter().any(spends)
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Charges for the Character Points on a roll, and uses up a Force Point that was waiting for one.
    pub fn spend_points(&mut self, roll: &Roll) -> Result<(), Halt> {
        let Some(who) = roll.roller else { return Ok(()) };
        let spent = roll.points_spent();
        let doubled = || roll.is_doubled(self.rules);
        if spent > 0 || (!self.scene.counts_actions() && doubled()) {
            self.spends_on_this_action(who);
        }
        if spent == 0 {
            return Ok(());
        }
        let limit = roll.point_limit;
        self.refuse_if(who, (spent > limit).then_some(CannotRoll::PointLimit { roll: roll.name, limit }))?;
        let mixed = doubled().then(|| CannotRoll::PointsDoNotMix.into());
        self.refuse_if(who, self.entity(who).why_cannot_spend(spent).or(mixed))?;

        let left = self.scene[who].supplies.character_points.saturating_sub(spent.into());
        self.participant(who).supplies.character_points = left;
        self.participant(who).condition.round.character_points = true;
        self.tell(who, || CheckEvent::SpendsCharacterPoints { spent, left });
        Ok(())
    }

    pub fn call_on_the_force(&mut self, who: Id) -> Result<(), Halt> {
        self.refuse_if(who, self.entity(who).why_cannot_do_anything())?;
        match self.rules.options.luck {
            Luck::Hero => self.pay_points(who, 1, Pool::ZERO),
            Luck::Force | Luck::Fate => self.spend_force_point(who),
        }
    }

    /// Pays for the points that are spent on a roll that is about to be made.
    pub(crate) fn spend_luck(&mut self, who: Id, force_point: bool, hero_points: u8) -> Result<Boost, Halt> {
        let (luck, limits) = (self.rules.options.luck, &self.rules.points);
        match luck {
            _ if !force_point && hero_points == 0 => Ok(Boost::default()),
            Luck::Hero => {
                let (points, most) = (hero_points.saturating_add(force_point.into()), limits.most_hero_points);
                self.refuse_if(who, (points > most).then_some(CannotRoll::HeroPointLimit(most)))?;
                let bonus = (0..points).map(|_| limits.hero_bonus).sum();
                self.pay_points(who, points, bonus).map(|()| Boost { doubles: false, bonus })
            }
            _ if hero_points > 0 => Err(CheckRefusal::NoHeroPoints.into()),
            Luck::Force => self.spend_force_point(who).map(|()| Boost::default()),
            Luck::Fate => {
                self.refuse_if(
                    who,
                    self.scene[who].condition.round.force_point.then_some(CannotRoll::ForcePointSpent),
                )?;
                self.pay_points(who, 1, Pool::ZERO).map(|()| Boost { doubles: true, bonus: Pool::ZERO })
            }
        }
    }

    /// For points that leave nothing behind for the rest of the round.
    fn pay_points(&mut self, who: Id, spent: u8, bonus: Pool) -> Result<(), Halt> {
        let has = self.scene[who].supplies.force_points;
        self.refuse_if(
            who,
            (has < spent.into()).then_some(if has == 0 {
                CannotRoll::NoForcePoints
            } else {
                CannotRoll::TooFewHeroPoints(has)
            }),
        )?;
        let left = (0..spent).fold(has, |_, _| self.take_force_point(who));
        self.tell(who, || CheckEvent::SpendsLuck { spent, left, bonus });
        Ok(())
    }

    /// Once in a fight, a Hero Point shows a wound to be a level less than it looked, even one that killed.
    pub fn shrug_off_wound(&mut self, who: Id) -> Result<(), Halt> {
        let entity = self.entity(who);
        let (status, was_awake) = (entity.organic_status(), entity.is_conscious());
        if self.rules.options.luck != Luck::Hero {
            return Err(CheckRefusal::NoHeroPoints.into());
        }
        let is_stunned = entity.is_only_stunned();
        if status == Status::Healthy && !is_stunned {
            return Err(refused(who, Untreatable::NothingToMend(Method::Word)));
        }
        self.refuse_if(who, entity.condition.shrugged_off_wound.then_some(CannotRoll::OnceAFight))?;
        self.pay_points(who, 1, Pool::ZERO)?;
        self.participant(who).condition.shrugged_off_wound = self.scene.world.fight.is_some();
        if is_stunned {
            return self.heal(who, 1);
        }
        let stays_awake = was_awake || status.better() < Status::Incapacitated;
        self.impose_status(who, status.better(), stays_awake)?;
        if status == Status::Wounded {
            self.become_stunned(who, true);
        }
        Ok(())
    }

    fn spend_force_point(&mut self, who: Id) -> Result<(), Halt> {
        let has = self.scene[who].supplies.force_points;
        self.refuse_if(who, self.scene[who].condition.round.force_point.then_some(CannotRoll::ForcePointSpent))?;
        let is_mixed = self.scene[who].condition.round.character_points && self.rules.options.luck == Luck::Force;
        self.refuse_if(who, is_mixed.then_some(CannotRoll::PointsDoNotMix))?;
        self.refuse_if(who, (has == 0).then_some(CannotRoll::NoForcePoints))?;

        let left = self.take_force_point(who);
        self.participant(who).condition.round.force_point = true;
        let for_the_round = self.scene.counts_actions();
        self.tell(who, || CheckEvent::SpendsForcePoint { left, for_the_round });
        Ok(())
    }
}
