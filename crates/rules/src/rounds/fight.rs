//! Whose turn it is. The order is a guide: acting out of turn is never refused.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use super::Initiative;
use super::clock::RoundCount;
use super::event::RoundEvent;
use super::span::Span;
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::is_default;
use crate::participant::{Id, Role};
use crate::referee::Referee;
use crate::refusal::{Halt, Refusal};
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::sheet::Name;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    #[serde(flatten)]
    pub rounds: RoundCount,
    /// In the order in which they act. A side that joins later acts last.
    pub sides: Vec<Name>,
    /// Where everyone rolls initiative: all who were there, in the order in which they act. It overrides `sides`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub order: Vec<Id>,
    /// Until its own first turn.
    pub surprised: Option<Name>,
    /// `None` when nobody is left to act this round.
    pub turn: Option<Turn>,
    /// Those whose turns do not come as usual in this round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    exceptions: Vec<(Id, Exception)>,
    /// Nobody is told whose turn it is, as a simulation keeps its own place in the round.
    #[serde(skip)]
    pub unguided: bool,
}

/// A place in the round, not a pointer to someone, so that a death or a removal never moves it.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Turn {
    /// Turns that were put off come after all others, in the order in which they were. The others have 0.
    #[serde(default, skip_serializing_if = "is_default")]
    delayed: u32,
    /// Everyone's first action is pass 1, their second pass 2.
    pub pass: u32,
    /// The place of its side, or its own where everyone rolls.
    #[serde(rename = "side")]
    rank: usize,
    perception: Reverse<Rating>,
    first: Id,
    /// One participant, or the extras of a group.
    pub who: Vec<Id>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Exception {
    delayed: u32,
    /// They have had their turns in the passes before this one.
    from_pass: u32,
}

impl Fight {
    fn exception(&self, who: Id) -> Exception {
        self.exceptions.iter().rfind(|(one, _)| *one == who).map(|(_, exception)| *exception).unwrap_or_default()
    }

    /// The next place at the end of the round.
    fn next_delay(&self) -> u32 {
        self.exceptions.iter().map(|(_, exception)| exception.delayed).max().unwrap_or(0) + 1
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct FightStart {
    pub initiative: Initiative,
    pub surprised: Option<Name>,
    pub unguided: bool,
}

impl Entity<'_> {
    pub fn is_surprised(&self) -> bool {
        self.scene.world.fight.as_ref().is_some_and(|fight| fight.surprised.as_ref() == Some(&self.casting.side))
    }

    /// Whether it has put its turn off, and is still waiting for it.
    pub fn is_delaying(&self) -> bool {
        let fight = self.scene.world.fight.as_ref();
        fight.is_some_and(|fight| {
            fight.turn.as_ref().is_some_and(|turn| fight.exception(self.id).delayed > turn.delayed)
        })
    }

    /// Everyone who can act gets a first turn; later ones are for actions declared and not yet taken.
    pub fn acts_in(&self, pass: u32) -> bool {
        let round = &self.condition.round;
        let from_pass = self.scene.world.fight.as_ref().map_or(0, |fight| fight.exception(self.id).from_pass);
        self.can_act() && pass >= from_pass && (pass == 1 || (round.declared >= pass && round.declared > round.taken))
    }
}

impl Scene {
    /// Everyone on stage, by initiative and then by Perception, as their first turns come unless they put them off.
    pub fn turn_order(&self, rules: &Ruleset) -> Vec<Turn> {
        let mut sides = self.world.fight.as_ref().map(|fight| fight.sides.clone()).unwrap_or_default();
        sides.extend(self.sides());
        let rolled = self.world.fight.as_ref().map_or(&[][..], |fight| &fight.order);
        let mut turns: BTreeMap<_, Turn> = BTreeMap::new();
        for participant in self.on_stage() {
            let (id, casting) = (participant.id, &participant.casting);
            let side = sides.iter().position(|side| *side == casting.side).unwrap_or(sides.len());
            let perception = Reverse(participant.sheet.rating(&rules.skills, "perception"));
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
    fn turn_after(&self, rules: &Ruleset, current: Option<&Turn>) -> Option<Turn> {
        self.turns_after(rules, current).into_iter().min()
    }

    /// The rest of the round's turns in which somebody can act, in no order.
    fn turns_after(&self, rules: &Ruleset, current: Option<&Turn>) -> Vec<Turn> {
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

impl<C: Chance, L: Log> Referee<'_, C, L> {
    fn fight(&self) -> Result<Fight, Refusal> {
        self.scene.world.fight.clone().ok_or(Refusal::NoFight)
    }

    pub fn start_fight(&mut self, start: &FightStart) -> Result<(), Halt> {
        if self.scene.world.fight.is_some() {
            return Err(Refusal::FightRunning.into());
        }
        if self.scene.on_stage().next().is_none() {
            return Err(Refusal::NobodyToFight.into());
        }
        let surprised = start.surprised.clone();
        self.note(|| Event::FightStarts { surprised: surprised.clone() });
        self.begin_encounter();
        let (sides, order) = self.settle_initiative(&start.initiative, surprised.as_ref())?;
        self.begin_turns(Fight {
            rounds: self.now().into(),
            sides,
            order,
            surprised,
            turn: None,
            exceptions: Vec::new(),
            unguided: start.unguided,
        });
        Ok(())
    }

    pub fn redo_initiative(&mut self, initiative: &Initiative) -> Result<(), Halt> {
        let fight = self.fight()?;
        let (sides, order) = self.settle_initiative(initiative, fight.surprised.as_ref())?;
        self.begin_turns(Fight { sides, order, ..fight });
        Ok(())
    }

    pub fn end_fight(&mut self) -> Result<(), Halt> {
        self.scene.world_mut().fight.take().ok_or(Refusal::NoFight)?;
        self.note(|| Event::FightEnds);
        self.end_encounter(Span::Fight);
        Ok(())
    }

    pub fn next_turn(&mut self) -> Result<(), Halt> {
        if self.scene.world.chase.is_some() && self.scene.world.fight.is_none() {
            return self.next_round();
        }
        let current = self.fight()?.turn;
        match current.and_then(|current| self.scene.turn_after(self.rules, Some(&current))) {
            Some(turn) => self.give_turn(Some(turn)),
            None => self.next_round()?,
        }
        Ok(())
    }

    /// Puts off the turns that they have left, until everyone else has had all of theirs.
    pub fn delay(&mut self, delayers: &[Id]) -> Result<(), Halt> {
        let mut fight = self.fight()?;
        let later = fight.turn.iter().flat_map(|turn| self.scene.turns_after(self.rules, Some(turn)));
        let left: Vec<Turn> = fight.turn.clone().into_iter().chain(later).collect();
        let (delayed, before) = (fight.next_delay(), fight.exceptions.len());
        for &who in delayers {
            let own = left.iter().filter(|turn| turn.who.contains(&who) && self.entity(who).can_act());
            if let Some(from_pass) = own.map(|turn| turn.pass).min() {
                fight.exceptions.push((who, Exception { delayed, from_pass }));
                self.tell(who, || RoundEvent::Delays);
            }
        }
        if let Some(&first) = delayers.first().filter(|_| fight.exceptions.len() == before) {
            return Err(Refusal::NoTurnLeft(first).into());
        }
        self.scene.world_mut().fight = Some(fight);
        self.pass_turn_from(delayers);
        Ok(())
    }

    pub fn open_round(&mut self) -> Result<(), Halt> {
        self.open_turns()?;
        self.breathe_smoke()
    }

    fn open_turns(&mut self) -> Result<(), Halt> {
        let Some(mut fight) = self.scene.world.fight.clone() else {
            if let Some(number) = self.scene.world.chase.as_ref().map(|chase| chase.rounds.at(self.rules, self.now())) {
                self.note(|| Event::RoundStarts(number));
            }
            return Ok(());
        };
        fight.surprised = None;
        if self.rules.options.initiative_each_round {
            (fight.sides, fight.order) = self.settle_initiative(&Initiative::default(), None)?;
        }
        self.begin_turns(fight);
        Ok(())
    }

    /// After a removal: a turn that nobody is left to take passes on.
    pub fn mend_turn(&mut self) {
        self.pass_turn_from(&[]);
    }

    /// Takes these out of the present turn, and passes it on if nobody is left in it.
    fn pass_turn_from(&mut self, leavers: &[Id]) {
        let Some(mut turn) = self.scene.world.fight.as_ref().and_then(|fight| fight.turn.clone()) else { return };
        turn.who.retain(|&who| self.scene.get(who).is_some() && !leavers.contains(&who));
        if turn.who.is_empty() {
            self.give_turn(self.scene.turn_after(self.rules, Some(&turn)));
        } else if let Some(fight) = &mut self.scene.world_mut().fight {
            fight.turn = Some(turn);
        }
    }

    fn begin_turns(&mut self, mut fight: Fight) {
        fight.exceptions.clear();
        let number = fight.rounds.at(self.rules, self.now());
        self.note(|| Event::RoundStarts(number));
        if !self.scene.world_mut().fight.insert(fight).unguided {
            self.give_turn(self.scene.turn_after(self.rules, None));
        }
    }

    fn give_turn(&mut self, turn: Option<Turn>) {
        let (who, pass) = turn.as_ref().map_or((Vec::new(), 1), |turn| (turn.who.clone(), turn.pass));
        let side = who.first().map(|&who| self.scene[who].casting.side.clone());
        if let Some(fight) = &mut self.scene.world_mut().fight {
            fight.surprised.take_if(|surprised| pass > 1 || Some(&*surprised) == side.as_ref());
            fight.turn = turn;
        }
        self.note(|| Event::Turn { who, pass });
    }
}
