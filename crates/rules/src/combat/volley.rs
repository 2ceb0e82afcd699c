//! Several attacks in one command: a squad's volley, or one attacker's shots at several targets.

use super::attack::Attack;
use crate::entity::Entity;
use crate::participant::Id;
use crate::ruleset::Ruleset;
use crate::scene::Scene;

/// Pairs attackers with targets, in order. A lone attacker takes them all, and a squad takes one each. The dead are
/// passed over while anyone else is left, and so is someone whom a member of a squad has no line of fire to.
pub fn share_out(scene: &Scene, rules: &Ruleset, attackers: &[Id], targets: &[Id]) -> Vec<(Id, Id)> {
    let is_standing = |&target: &Id| !Entity::new(scene, rules, &scene[target]).is_dead();
    let standing: Vec<Id> = targets.iter().copied().filter(is_standing).collect();
    let targets = if standing.is_empty() { targets } else { &standing };
    if let [only] = attackers {
        return targets.iter().map(|&target| (*only, target)).collect();
    }
    let entity = |who: Id| Entity::new(scene, rules, &scene[who]);
    let pair = |(nth, &who): (usize, &Id)| {
        let mut in_turn = targets.iter().copied().cycle().skip(nth).take(targets.len());
        let own = in_turn.clone().next()?;
        Some((who, in_turn.find(|&target| entity(who).has_line_of_fire(entity(target))).unwrap_or(own)))
    };
    attackers.iter().enumerate().filter_map(pair).collect()
}

/// Makes these one attacker's shots in one round. Each is an action, and all take the penalty for all. A Force
/// Point is spent on the first, and covers the rest.
pub fn spread(scene: &Scene, rules: &Ruleset, shots: &mut [Attack]) {
    let [first, _, ..] = &*shots else { return };
    let actions = Entity::new(scene, rules, &scene[first.who]).actions_before(first) + shots.len() as u32;
    for (nth, shot) in shots.iter_mut().enumerate() {
        shot.effort.actions = shot.effort.actions.max(Some(actions));
        if nth > 0 {
            shot.effort.drop_luck();
        }
    }
}
