//! Why not, and what to do instead.

use wilddie_rules::participant::Id;
use wilddie_rules::refusal::{Limit, Refusal, Unable};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::buildings::cannot_work;
use crate::checks::cannot_roll;
use crate::combat::cannot_fight;
use crate::force::cannot_use_power;
use crate::harm::cannot_use_hatch;
use crate::healing::{barred, untreatable};
use crate::map::cannot_go;
use crate::movement::immobile;
use crate::narrator::Narrator;
use crate::phrases::spoken;
use crate::starships::cannot_fly;
use crate::{Code, Error};

/// It follows a name.
pub fn unable(why: &Unable, scene: &Scene, rules: &Ruleset) -> String {
    match why {
        Unable::Dead => "is dead".into(),
        Unable::Unconscious => "is unconscious".into(),
        Unable::Destroyed => "is destroyed".into(),
        Unable::WentAllOut => "gave this round to going all-out".into(),
        Unable::CannotRoll(why) => cannot_roll(why, rules),
        Unable::CannotFight(why) => cannot_fight(why, scene),
        Unable::CannotUseHatch(why) => cannot_use_hatch(why),
        Unable::CannotWork(why) => cannot_work(why),
        Unable::CannotUsePower(why) => cannot_use_power(why),
        Unable::Immobile(why) => immobile(why, scene),
        Unable::CannotGo(why) => cannot_go(why, scene.unit()),
        Unable::CannotLearn(why) => crate::roster::cannot_learn(why),
        Unable::CannotFly(why) => cannot_fly(why),
        Unable::ShutDown => "is shut down".into(),
        Unable::Untreatable(why) => untreatable(why, rules),
        Unable::Barred(why) => barred(why, scene, rules),
        Unable::OutOfTheFight => "is out of the fight".into(),
        Unable::OffStage => "is in another scene".into(),
        Unable::LostActions => "has lost the rest of this round".into(),
        Unable::FullReaction => "gave this round to a full reaction".into(),
    }
}

impl Narrator<'_> {
    pub fn refusal(&self, refusal: &Refusal) -> Error {
        let can_overrule = matches!(refusal, Refusal::Unable(_, why) if why.can_be_overruled());
        Error::new(Code::Refused { reason: refusal.code(), can_overrule }, self.why_not(refusal))
    }

    pub(crate) fn unable(&self, who: Id, why: &Unable) -> String {
        format!("{} {}", self.name(who), unable(why, self.after, self.rules))
    }

    fn why_not(&self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Unable(who, why) => self.unable(*who, why),
            Refusal::TooMany { what, most } => {
                let within = match what {
                    Limit::Dice => "in one roll",
                    Limit::Stretches => "in one course",
                    Limit::Rounds => "in one wait during a chase, or for one power",
                    Limit::HealingRolls => "in one wait",
                    Limit::WallSegments | Limit::Doors | Limit::Zones => "on one map",
                    Limit::Rooms => "in one building",
                    Limit::Corners => "in one path or outline",
                    Limit::DarkSidePoints => "at one time",
                    Limit::Days => "in one journey",
                    Limit::Actions => "in one round",
                    Limit::Countdowns | Limit::Participants | Limit::Powers | Limit::Medicines => "in one campaign",
                    Limit::BodyPoints
                    | Limit::Effects
                    | Limit::Charges
                    | Limit::Parts
                    | Limit::Weapons
                    | Limit::Skills => "on one participant",
                    Limit::Notes => "in one campaign, or on one sheet",
                };
                format!("that is too many {}: the most is {most} {within}", spoken(what))
            }
            Refusal::Roster(refusal) => self.roster_refusal(refusal),
            Refusal::Check(refusal) => self.check_refusal(refusal),
            Refusal::Round(refusal) => self.round_refusal(refusal),
            Refusal::Combat(refusal) => self.combat_refusal(refusal),
            Refusal::Harm(refusal) => self.harm_refusal(refusal),
            Refusal::Healing(refusal) => self.healing_refusal(refusal),
            Refusal::Movement(refusal) => self.movement_refusal(refusal),
            Refusal::Vehicle(refusal) => self.vehicle_refusal(refusal),
            Refusal::Building(refusal) => self.building_refusal(refusal),
            Refusal::Force(refusal) => self.force_refusal(refusal),
            Refusal::Map(refusal) => self.map_refusal(refusal),
            Refusal::Ship(refusal) => self.ship_refusal(refusal),
            Refusal::Misfit(roll, misfit) => format!("{roll}: {misfit}"),
            Refusal::Retype(roll, pool) => {
                format!(
                    "the {roll} roll was typed as a total, and is now only {pool}; add the new total with -r \
                     {roll}=TOTAL"
                )
            }
        }
    }
}
