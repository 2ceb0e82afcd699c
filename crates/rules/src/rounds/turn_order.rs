//! The order of turns. It is a guide: acting out of turn is never refused.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use crate::entity::Entity;
use crate::is_default;
use crate::participant::{Id, Role};
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::sheet::Name;

/// A place in the round, not a pointer to someone, so that a death or a removal never moves it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Turn {
    /// Turns that were put off come after all others, in the order in which they were. The others have 0.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) delayed: u32,
    /// Everyone's first action is pass 1, their second pass 2.
    pub pass: u32,
    /// The place of its side, or its own where everyone rolls.
    #[serde(rename = "side")]
    pub(super) rank: usize,
    pub(super) perception: Reverse<Rating>,
    pub(super) first: Id,
    /// One participant, or the extras of a group.
    pub who: Vec<Id>,
}

impl Entity<'_> {
    pub fn has_turn(&self) -> bool {
        self.scene.turn().is_some_and(|turn| turn.who.contains(&self.id))
    }

    /// Whether it has nothing more to do in the present turn. A reaction is no turn's action.
    pub fn has_finished_turn(&self) -> bool {
        let round = &self.condition.round;
        let reactions = u32::from(round.dodge.is_some()) + u32::from(round.parry.is_some()) + round.shield_rolls;
        !self.can_act() || self.scene.turn().is_some_and(|turn| round.taken >= turn.pass + reactions)
    }

    /// Everyone who can act gets a first turn; later ones are for actions declared and not yet taken.
    pub fn acts_in(&self, pass: u32) -> bool {
        let round = &self.condition.round;
        let from_pass = self.scene.world.fight.as_ref().map_or(0, |fight| fight.exception(self.id).from_pass);
        self.can_act() && pass >= from_pass && (pass == 1 || (round.declared >= pass && round.declared > round.taken))
    }
}

impl Scene {
    pub fn turn(&self) -> Option<&Turn> {
        self.world.fight.as_ref()?.turn.as_ref()
    }

    /// The turn that comes next in this round.
    pub fn next_turn(&self, rules: &Ruleset) -> Option<Turn> {
        self.turn_after(rules, Some(self.turn()?))
    }

    /// Everyone on stage, by initiative and then by the dice for it, as their first turns come unless they put them
    /// off.
    pub fn turn_order(&self, rules: &Ruleset) -> Vec<Turn> {
        let mut sides = self.world.fight.as_ref().map(|fight| fight.sides.clone()).unwrap_or_default();
        sides.extend(self.sides());
        let rolled = self.world.fight.as_ref().map_or(&[][..], |fight| &fight.order);
        let mut turns: BTreeMap<_, Turn> = BTreeMap::new();
        for participant in self.on_stage() {
            let (id, casting) = (participant.id, &participant.casting);
            let side = sides.iter().position(|side| *side == casting.side).unwrap_or(sides.len());
            let perception = Reverse(participant.sheet.ratings().rating(&rules.skills, &rules.skills.roles.initiative));
            let unit = casting.group.as_ref().filter(|_| casting.role == Role::Extra).ok_or(id);
            let rank = rolled.iter().position(|&who| who == id).unwrap_or(rolled.len() + side);
            let delayed = self.world.fight.as_ref().map_or(0, |fight| fight.exception(id).delayed);
            let turn = turns.entry((side, unit, delayed)).or_insert(Turn {
                delayed,
                pass: 1,
                rank,
                perception,
                first: id,
                who: Vec::new(),
            });
            turn.rank = turn.rank.min(rank);
            turn.perception = turn.perception.min(perception);
            turn.who.push(id);
        }
        let mut order: Vec<Turn> = turns.into_values().collect();
        order.sort_by_key(|turn| (turn.rank, turn.perception, turn.first));
        order
    }

    /// Whose turn it is: one participant's, or their group's.
    pub fn turn_name(&self, who: &[Id]) -> Name {
        let first = who.first().and_then(|&first| self.get(first));
        let group = first.and_then(|first| first.casting.group.clone()).filter(|_| who.len() > 1);
        group.or(first.map(|first| first.name.clone())).unwrap_or_default()
    }

    /// The first turn after `current` in which somebody can act.
    pub(super) fn turn_after(&self, rules: &Ruleset, current: Option<&Turn>) -> Option<Turn> {
        self.turns_after(rules, current).into_iter().min()
    }

    /// The rest of the round's turns in which somebody can act, in no order.
    pub(super) fn turns_after(&self, rules: &Ruleset, current: Option<&Turn>) -> Vec<Turn> {
        let order = self.turn_order(rules);
        let passes = self.on_stage().map(|one| one.condition.round.declared).max().unwrap_or(0).max(1);
        let turns = (1..=passes).flat_map(|pass| order.iter().map(move |turn| Turn { pass, ..turn.clone() }));
        // A group keeps its turn when its first member is removed, though its place in the order shifts.
        let is_later = |turn: &Turn, current: &Turn| {
            turn > current
                && ((turn.delayed, turn.pass) > (current.delayed, current.pass)
                    || !turn.who.iter().any(|who| current.who.contains(who)))
        };
        let acts = |turn: &Turn| turn.who.iter().any(|&who| Entity::new(self, rules, &self[who]).acts_in(turn.pass));
        turns.filter(|turn| current.is_none_or(|current| is_later(turn, current))).filter(acts).collect()
    }
}
