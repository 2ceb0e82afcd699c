//! A Mareen's suit: its looks, and the building of a new one.

use serde::{Deserialize, Serialize};

use super::Pace;
use crate::chance::Chance;
use crate::checks::{CheckEvent, Difficulty, Effort, unaided};
use crate::event::Log;
use crate::harm::{CannotUseHatch, Harm, Status};
use crate::healing::event::HealingRefusal;
use crate::healing::{Barred, DAY, HealingEvent, Method, Prognosis, Subject, Tend, Untreatable};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Unable, refused};
use crate::roll::RollName;
use crate::sheet::{Kind, Skill};

/// After so many rolls on one step the command ends, and the work is set aside for the next.
const MAX_ATTEMPTS: u32 = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Suit {
    /// From 0 to 5.
    pub cosmetic: u8,
    /// Its function has been repaired while its looks have not.
    pub patched: bool,
    /// The difficulty of each roll that left one, which is the GM's guide to how bad it is.
    pub quirks: Vec<Difficulty>,
    /// The next suit, whose parts are paid for.
    pub unfinished: Option<Unfinished>,
}

/// A suit that was set aside at a step that kept failing.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Unfinished {
    pub steps: usize,
    done: usize,
    quirks: Vec<Difficulty>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Build {
    pub steps: usize,
    pub pace: Pace,
    /// How many successes with a wild 1 the Mareen will accept rather than do again.
    pub quirks: usize,
    /// A habitat is rented by the hour.
    pub habitat: bool,
}

/// A suit in the making.
struct Work {
    seconds: u64,
    quirks: Vec<Difficulty>,
    /// Every retry of this step takes the longest time.
    botched: bool,
    /// Points go on the first roll only.
    effort: Effort,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    fn require_suit(&self, who: Id, method: Method) -> Result<(), Halt> {
        if self.scene[who].sheet.kind() == Kind::Mareen {
            Ok(())
        } else {
            Err(refused(who, Untreatable::WrongKind(method)))
        }
    }

    pub fn set_cosmetic_level(&mut self, who: Id, level: u8) -> Result<(), Halt> {
        if self.scene[who].sheet.kind() != Kind::Mareen {
            return Err(refused(who, CannotUseHatch::NoSuit));
        }
        let suit = &mut self.participant(who).condition.suit;
        suit.cosmetic = level;
        suit.patched &= level > 0;
        self.tell(who, || HealingEvent::Repaired(Subject::Looks, Status::damaged(level)));
        Ok(())
    }

    pub(super) fn habitat_fee(&self, seconds: u64) -> u32 {
        (seconds.saturating_mul(self.rules.suit.habitat_per_hour) / 3600).try_into().unwrap_or(u32::MAX)
    }

    /// Willpower, against the difficulty of the repair that is being put off.
    pub fn compulsion(&mut self, who: Id, effort: &Effort) -> Result<(), Halt> {
        let row = self.entity(who).status_of(&Subject::Looks).and_then(|looks| self.rules.suit.looks.get(&looks));
        let row = row.ok_or_else(|| refused(who, Untreatable::NoCosmeticDamage))?;
        self.refuse_if(who, (!self.entity(who).is_aware()).then_some(Unable::Unconscious))?;
        let roll = self.forced_roll(who, RollName::Willpower, &self.rules.skills.roles.will, effort)?;
        self.tell(who, || CheckEvent::Checks(self.rules.skills.roles.will.clone()));
        let holds_off = self.meets(roll, self.rules.number(row.difficulty))?;
        self.tell(who, || HealingEvent::Compelled(!holds_off));
        Ok(())
    }

    pub fn build_suit(&mut self, tend: &Tend, build: &Build) -> Result<(), Halt> {
        let (who, building) = (tend.patient, &self.rules.suit.build);
        self.require_suit(who, Method::BuildSuit)?;
        let steps = build.steps.checked_sub(1).and_then(|plan| building.steps.get(plan));
        let steps = steps.ok_or(HealingRefusal::NoSuchSteps { most: building.steps.len() })?;
        self.attend(tend, Method::BuildSuit, &Subject::MACHINE)?;
        self.out_of_own_suit(tend, |referee| referee.take_actions(who, 1, tend.effort.actions))?;

        // Another plan starts from its first step, but with the same parts.
        let earlier = self.scene[who].condition.suit.unfinished.clone();
        let parts = if earlier.is_some() { 0 } else { building.cost };
        let resumed = earlier.filter(|earlier| earlier.steps == build.steps);
        let (botched, (mut done, quirks)) =
            (resumed.is_some(), resumed.map(|suit| (suit.done, suit.quirks)).unwrap_or_default());
        let mut work = Work { seconds: 0, quirks, botched, effort: tend.effort };
        while let Some(&difficulty) = steps.get(done) {
            self.tell(who, || HealingEvent::BuildStep { step: done + 1, of: steps.len() });
            work.seconds += if work.botched { building.longest_retry } else { building.first_step >> done };
            let difficulty = tend.difficulty.unwrap_or(difficulty);
            if !self.out_of_own_suit(tend, |referee| referee.build_step(tend, build, difficulty, &mut work))? {
                break;
            }
            (done, work.botched) = (done + 1, false);
        }
        let (seconds, quirks) = (tend.seconds.unwrap_or(build.pace.time(work.seconds)), work.quirks);
        let prognosis = match done < steps.len() {
            true => Prognosis::Stalls(Unfinished { steps: build.steps, done, quirks }),
            false => Prognosis::Builds { quirks },
        };
        self.begin(tend, Method::BuildSuit, Subject::MACHINE, seconds, prognosis);
        let rent = if build.habitat { self.habitat_fee(seconds) } else { 0 };
        self.charge(who, tend.cost.or(Some(parts.saturating_add(rent))));
        Ok(())
    }

    pub fn set_suit_aside(&mut self, who: Id, suit: Unfinished) {
        self.tell(who, || HealingEvent::SetAside { step: suit.done + 1, of: suit.steps });
        self.participant(who).condition.suit.unfinished = Some(suit);
    }

    /// Once a failure has come with a wild 1, every retry of that step takes the longest time.
    fn build_step(
        &mut self,
        tend: &Tend,
        build: &Build,
        difficulty: Difficulty,
        work: &mut Work,
    ) -> Result<bool, Halt> {
        let (who, suit) = (tend.patient, &self.rules.suit);
        let mut failures = 0;
        for _ in 0..MAX_ATTEMPTS {
            let mut roll = self.voluntary_roll(who, RollName::Build, &suit.skill, &work.effort, unaided)?;
            (work.effort.force_point, work.effort.character_points) = (false, 0);
            self.set_pace(&mut roll, build.pace);
            let outcome = self.test(&mut roll, None, Some(self.rules.number(difficulty)), &[0], true)?;
            match (outcome.reached >= 0, outcome.wild_one) {
                (true, false) => return Ok(true),
                (true, true) if work.quirks.len() < build.quirks => {
                    work.quirks.push(difficulty);
                    self.tell(who, || HealingEvent::Quirk(difficulty));
                    return Ok(true);
                }
                (true, true) => {
                    self.tell(who, || HealingEvent::QuirkRejected);
                    (failures, work.seconds) = (0, work.seconds + suit.build.longest_retry);
                }
                (false, wild_one) => {
                    (failures, work.botched) = (failures + 1, work.botched || wild_one);
                    let retry = if work.botched { u64::MAX } else { self.retry_time(failures) };
                    work.seconds += retry.min(suit.build.longest_retry);
                }
            }
        }
        Ok(false)
    }

    /// Any rolls for mentor and student are the GM's to call for.
    pub fn build_first_suit(&mut self, tend: &Tend) -> Result<(), Halt> {
        let (who, suit) = (tend.patient, &self.rules.suit);
        self.require_suit(who, Method::FirstSuit)?;
        if self.entity(who).find(&suit.skill).is_ok() {
            return Err(refused(who, Untreatable::NotAFirstSuit));
        }
        self.entity(tend.by).find(&suit.skill)?;
        self.attend(tend, Method::FirstSuit, &Subject::MACHINE)?;
        self.bar(who, (tend.by == who).then_some(Barred::NotOnOneself))?;
        self.take_actions(tend.by, 1, None)?;
        self.act_by_mind(who)?;
        self.begin(tend, Method::FirstSuit, Subject::MACHINE, suit.build.first_suit_days * DAY, Prognosis::Teaches);
        self.charge(who, tend.cost.or(Some(suit.build.cost)));
        Ok(())
    }

    pub fn finish_first_suit(&mut self, who: Id) -> Result<(), Halt> {
        let suit = &self.rules.suit;
        if self.entity(who).find(&suit.skill).is_err()
            && let Some(being) = self.participant(who).sheet_mut().being_mut()
        {
            being.ratings.skills.insert(suit.skill.clone(), Skill::new(suit.build.first_suit_skill));
            self.tell(who, || HealingEvent::Taught(suit.skill.clone()));
        }
        self.finish_suit(who, Vec::new())
    }

    pub fn finish_suit(&mut self, who: Id, quirks: Vec<Difficulty>) -> Result<(), Halt> {
        self.set_back(who, &Subject::Looks);
        let condition = &mut self.participant(who).condition;
        (condition.machine, condition.suit) = (Harm::default(), Suit { quirks, ..Suit::default() });
        condition.care.retries.retain(|retry| retry.subject != Subject::MACHINE);
        condition.outside = false;
        self.tell(who, || HealingEvent::SuitBuilt);
        Ok(())
    }
}
