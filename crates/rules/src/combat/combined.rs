//! Several shooters firing as one, under a leader.

use wilddie_dice::{Pool, Rating};

use super::Attack;
use crate::chance::Chance;
use crate::check::{Effort, unaided};
use crate::difficulty::Difficulty;
use crate::event::{Event, Fact, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal};
use crate::roll::RollName;
use crate::sheet::Weapon;

#[derive(Clone, Debug)]
pub struct CombinedFire {
    pub leader: Id,
    /// All who take part, the leader too if they fire.
    pub shooters: Vec<Id>,
    /// Of the leader's command roll.
    pub difficulty: Option<Difficulty>,
    /// How much of the bonus goes on the damage. The rest goes on the attack.
    pub on_damage: Rating,
    /// The best of the shooters makes it, whoever it names.
    pub attack: Attack,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn combine_fire(&mut self, fire: &CombinedFire) -> Result<(), Halt> {
        let mut shooters = Vec::new();
        for &who in &fire.shooters {
            match self.being(who).objection() {
                Some(why) => self.note(|| Event::SitsOut(who, why)),
                None => shooters.push(who),
            }
        }
        // Of equals, `max_by_key` takes the last.
        let best = shooters.iter().copied().rev().max_by_key(|&who| self.marksmanship(who, &fire.attack));
        let best = best.ok_or(Refusal::NobodyToFight)?;
        for &who in shooters.iter().filter(|&&who| who != best) {
            self.take_actions(who, 1, fire.attack.effort.actions)?;
        }

        let mut command = self.action_roll(fire.leader, RollName::Command, "command", &Effort::default(), unaided)?;
        self.tell(fire.leader, || Fact::Leads { shooters: shooters.len() });
        let full = Rating::from_pips(shooters.len() as i32);
        let difficulty = self.rules.number(fire.difficulty.unwrap_or(self.rules.combat.command));
        let shortfalls: Vec<i32> = (-full.dice()..=0).collect();
        let reached = self.test(&mut command, None, Some(difficulty), &shortfalls, false)?.reached;
        // Each point of failure takes a die off the bonus.
        let bonus = full - Rating::from_dice(reached.saturating_neg());
        self.tell(fire.leader, || Fact::CombinedBonus(bonus.pool()));

        let on_damage = fire.on_damage.min(bonus);
        let combined: (Pool, Pool) = ((bonus - on_damage).pool(), on_damage.pool());
        self.attack(&Attack { who: best, combined, ..fire.attack.clone() })
    }

    fn marksmanship(&self, who: Id, attack: &Attack) -> Option<i32> {
        let being = self.being(who);
        let weapon = being.sheet.arm(attack.arm, Weapon::is_aimed);
        let (parts, _) = being.skill_pool(being.sheet.skill_for(&self.rules.skills, &weapon), being.actions()).ok()?;
        Some(parts.sum().in_pips())
    }
}
