//! Several attacks in one command: a squad's volley, or one attacker's shots at several targets.

use super::attack::Attack;
use crate::entity::Entity;
use crate::participant::Id;
use crate::ruleset::Ruleset;
use crate::scene::Scene;

/// Pairs attackers with targets, in order. A lone attacker takes them all, and a squad takes one each. The dead are
/// passed over while anyone else is left.
pub fn share_out(scene: &Scene, rules: &Ruleset, attackers: &[Id], targets: &[Id]) -> Vec<(Id, Id)> {
    let is_standing = |&target: &Id| !Entity::new(scene, rules, &scene[target]).is_dead();
    let standing: Vec<Id> = targets.iter().copied().filter(is_standing).collect();
    let targets = if standing.is_empty() { targets } else { &standing };
    let shots = if attackers.len() == 1 { targets.len() } else { attackers.len() };
    attackers.iter().copied().cycle().zip(targets.iter().copied().cycle()).take(shots).collect()
}

/// Makes these one attacker's shots in one round. Each is an action, and all take the penalty for all. A Force
/// Point is spent on the first, and covers the rest.
pub fn spread(scene: &Scene, rules: &Ruleset, shots: &mut [Attack]) {
    let [first, _, ..] = &*shots else { return };
    let actions = Entity::new(scene, rules, &scene[first.who]).actions_before(first) + shots.len() as u32;
    for (nth, shot) in shots.iter_mut().enumerate() {
        shot.effort.actions = shot.effort.actions.max(Some(actions));
        shot.effort.force_point &= nth == 0;
    }
}
