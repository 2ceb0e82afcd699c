//! Why not, and what to do instead.

use wilddie_rules::participant::Id;
use wilddie_rules::refusal::{Limit, Refusal, Unable};
use wilddie_rules::scene::Scene;

use crate::healing::{barred, untreatable};
use crate::movement::immobile;
use crate::narrator::Narrator;
use crate::phrases::{count, list, spoken};
use crate::value::did_you_mean;
use crate::{Code, Error};

/// It follows a name.
pub fn unable(why: &Unable, scene: &Scene) -> String {
    match why {
        Unable::Dead => "is dead".into(),
        Unable::Unconscious => "is unconscious".into(),
        Unable::Destroyed => "is destroyed".into(),
        Unable::WentAllOut => "gave this round to going all-out".into(),
        Unable::Immobile(why) => immobile(why, scene),
        Unable::NoPower => "has no power".into(),
        Unable::Holed => "has a hole in it, and holds no air".into(),
        Unable::AlreadyDug => "has already dug this round, and can again after `next round`".into(),
        Unable::TooMuchShelter { most } => format!("can have at most {most} of shelter from debris"),
        Unable::ShutDown => "is shut down".into(),
        Unable::NoSuit => "has no suit or body to get in or out of".into(),
        Unable::AlreadyInside => "is in the suit already".into(),
        Unable::AlreadyOutside => "is out of the suit already".into(),
        Unable::Untreatable(why) => untreatable(why),
        Unable::Barred(why) => barred(why, scene),
        Unable::OutOfTheFight => "is out of the fight".into(),
        Unable::OffStage => "is in another scene".into(),
        Unable::LostActions => "has lost the rest of this round".into(),
        Unable::FullReaction => "gave this round to a full reaction".into(),
        Unable::AlreadyActed => "has other actions this round, and a full reaction must be the only one".into(),
        Unable::AlreadyReacted => "already has such a reaction standing for this round".into(),
        Unable::Surprised => "is surprised, and cannot react to a first action".into(),
        Unable::NoSkills => "is too groggy to use skills".into(),
        Unable::NotProne => "is already standing".into(),
        Unable::NoDice { skill, pool } => format!("has no dice left for {skill} ({pool})"),
        Unable::NoForcePoints => "has no Force Points".into(),
        Unable::ForcePointSpent => "has already spent a Force Point this round".into(),
        Unable::PointsDoNotMix => "cannot spend a Force Point and Character Points in one round".into(),
        Unable::TooFewPoints { has, needs } => format!("needs {} and has {has}", count(*needs, "Character Point")),
        Unable::PointLimit { roll, limit } => {
            format!("can put at most {} on that {roll} roll", count(*limit, "Character Point"))
        }
        Unable::NoStunSetting(weapon) => format!("has no stun setting on the {weapon}"),
        Unable::WeaponBroken(weapon) => format!("cannot use the {weapon} until it is repaired"),
        Unable::NoneLeft(weapon) => format!("has no {weapon} left"),
        Unable::OutOfRange { weapon, long } => format!("cannot hit beyond {long} m with the {weapon}"),
        Unable::OutOfReach(weapon) => format!("has to be within reach to use {weapon}"),
        Unable::CannotParry => "cannot parry that: only lightsaber combat parries a shot, and only a blaster's".into(),
        Unable::NothingToFire => "has nothing to fire".into(),
        Unable::NoBoltParried => "has no parried bolt to send back this round".into(),
        Unable::PowerFailed(power) => format!("has failed at {power}, and cannot try again in this fight"),
        Unable::TargetDead(target) => {
            format!("holds fire, as {} is dead", scene.get(*target).map_or("the target", |who| &who.name))
        }
    }
}

impl Narrator<'_> {
    pub fn refusal(&self, refusal: &Refusal) -> Error {
        let can_overrule = matches!(refusal, Refusal::Unable(_, why) if why.can_be_overruled());
        Error::new(Code::Refused { reason: refusal.code(), can_overrule }, self.why_not(refusal))
    }

    pub(crate) fn unable(&self, who: Id, why: &Unable) -> String {
        format!("{} {}", self.name(who), unable(why, self.after))
    }

    fn why_not(&self, refusal: &Refusal) -> String {
        let name = |who: &_| self.name(*who);
        match refusal {
            Refusal::Unable(who, why) => self.unable(*who, why),
            Refusal::NameTaken(taken) => {
                format!("there is already someone called {taken}; choose another name, or number them with --count")
            }
            Refusal::TooMany { what, most } => {
                let within = match what {
                    Limit::Dice => "in one roll",
                    Limit::Stretches => "in one course",
                    Limit::Rounds => "in one wait during a chase",
                    Limit::HealingRolls => "in one wait",
                    Limit::Days => "in one journey",
                    Limit::Actions => "in one round",
                    Limit::Participants | Limit::Powers | Limit::Medicines => "in one campaign",
                    Limit::Effects | Limit::Charges | Limit::Parts | Limit::Weapons | Limit::Skills => {
                        "on one participant"
                    }
                    Limit::Notes => "in one campaign, or on one sheet",
                };
                format!("that is too many {what}: the most is {most} {within}")
            }
            Refusal::UnknownSkill(who, skill) => {
                let own = self.find(*who).into_iter().flat_map(|who| who.sheet.ratings().skills.keys());
                match did_you_mean(skill, own.chain(self.rules.skills.names()).map(|name| &**name)) {
                    hint if hint.is_empty() => {
                        format!("{} has no skill \"{skill}\"; add it with `set`, or roll an attribute", name(who))
                    }
                    hint => format!("{} has no skill \"{skill}\"{hint}", name(who)),
                }
            }
            Refusal::Untrained(who, skill) => {
                format!("{} has not learnt {skill}, which cannot be tried untrained; `set` adds it", name(who))
            }
            Refusal::NoSuchStatus(who, status) => {
                let known = self.entity(*who).map(|entity| list(entity.main_layer().statuses().map(Into::into), "or"));
                format!(
                    "{} cannot be {}{}",
                    name(who),
                    spoken(status),
                    known.map(|known| format!("; give {known}")).unwrap_or_default()
                )
            }
            Refusal::CannotWake(who) => format!("{} is too badly hurt to wake; set a better status first", name(who)),
            Refusal::NotABlast(weapon) => format!("the {weapon} has no blast; use `attack`"),
            Refusal::NotAimed(weapon) => {
                format!(
                    "the {weapon} is thrown at a place, so cover, called shots and the like do not apply; use `throw`"
                )
            }
            Refusal::FullCover(who) => {
                format!("{} has full cover; change the cover, or shoot through it with --cover-strength", name(who))
            }
            Refusal::SelfAttack => "an attack needs someone else as its target; `hit` deals damage directly".into(),
            Refusal::Misfit(roll, misfit) => format!("{roll}: {misfit}"),
            Refusal::FewerActions { who, taken } => {
                format!("{} has already taken {} this round", name(who), count(*taken, "action"))
            }
            Refusal::NotDead(who) => format!("{} has not been killed", name(who)),
            Refusal::LastWordsSaid(who) => format!("{} has said their last", name(who)),
            Refusal::SevereInjuriesOff => {
                "severe injuries are off; turn them on with `rules set severe-injuries yes`".into()
            }
            Refusal::NotASevereInjury => {
                "a severe injury leaves someone wounded, heavily-wounded or incapacitated".into()
            }
            Refusal::NoFight => {
                "no fight is running; `fight start` begins one, and `next round` moves the clock without".into()
            }
            Refusal::NoTurnLeft(who) => format!("{} has no turn left in this round", name(who)),
            Refusal::NoOtherTurn => "name two who are in this scene, and who do not share a turn".into(),
            Refusal::FightRunning => "a fight is already running; `fight end` ends it".into(),
            Refusal::NobodyToFight => "nobody is there who can fight".into(),
            Refusal::NoSuchSide(side) => format!("nobody here is on the side {side}"),
            Refusal::NoSuchEffect(who, label) => format!("{} has no effect called {label}", name(who)),
            Refusal::NoSuchPower(power) => format!("no power is called {power}"),
            Refusal::NoSuchManeuver(maneuver) => format!("no maneuver is called {maneuver}"),
            Refusal::NotBurning(who) => format!("nothing is burning in {}", name(who)),
            Refusal::NowhereToSpread(who) => format!("{} has no neighbour that could burn more", name(who)),
            Refusal::NotVented(who) => format!("{} is not open to a vacuum", name(who)),
            Refusal::NotNeighbours(one, other) => {
                format!("{} cannot be next to {}; name another section", name(one), name(other))
            }
            Refusal::LastSection(who) => format!("{} is its building's last section; remove the building", name(who)),
            Refusal::NoChase => "no chase is running; `chase QUARRY PURSUER --gap 50` starts one".into(),
            Refusal::OwnPursuer(who) => {
                format!("{} cannot be both the quarry and the pursuer; name someone else", name(who))
            }
            Refusal::AlreadyChasing(who) => {
                let mover = self.entity(*who).map(|one| one.conveyance().id).filter(|mover| mover != who);
                let aboard = mover.map(|mover| format!(", aboard {}", name(&mover))).unwrap_or_default();
                format!("{} is in the chase already{aboard}; `set WHO position=METERS` moves a runner", name(who))
            }
            Refusal::NoGap => "a gap needs a quarry and a pursuer on the track; `chase WHO` adds one".into(),
            Refusal::Retype(roll, pool) => {
                format!(
                    "the {roll} roll was typed as a total, and is now only {pool}; add the new total with -r {roll}=TOTAL"
                )
            }
            Refusal::TravelInAction => {
                "a journey cannot start during a fight or a chase; end that first, or use `move`".into()
            }
            Refusal::CannotHold { host, who } => format!("{} cannot be put in or on {}", name(who), name(host)),
            Refusal::NoSuchMedicine(medicine) => format!("no medicine is called {medicine}"),
            Refusal::NoSuchSteps { most } => format!("a suit is built in 1 to {most} steps"),
            Refusal::PowerIsUp(who, power) => format!("{} is already keeping up {power}", name(who)),
            Refusal::PowerIsDown(who, power) => format!("{} is not keeping up {power}", name(who)),
            Refusal::ControlExceeded { most } => {
                format!("--control needs lightsaber combat, and can change the damage by at most {most}")
            }
            Refusal::AtMaximum(skill) => format!("{skill} cannot go any higher"),
            Refusal::BelowZero(who) => format!("{} does not have that many to lose", name(who)),
            Refusal::EndOfTime => "the clock runs for 10,000 years, and that would pass its end".into(),
        }
    }
}
