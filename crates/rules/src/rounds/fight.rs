//! Starting and ending a fight, and passing the turn on.

use serde::{Deserialize, Serialize};

use super::Initiative;
use super::clock::RoundCount;
use super::delay::Exception;
use super::event::RoundRefusal;
use super::span::Span;
use super::turn_order::Turn;
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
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
    pub(super) exceptions: Vec<(Id, Exception)>,
    /// Nobody is told whose turn it is, as a simulation keeps its own place in the round.
    #[serde(skip)]
    pub unguided: bool,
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
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn fight(&self) -> Result<Fight, RoundRefusal> {
        self.scene.world.fight.clone().ok_or(RoundRefusal::NoFight)
    }

    pub fn start_fight(&mut self, start: &FightStart) -> Result<(), Halt> {
        if self.scene.world.fight.is_some() {
            return Err(RoundRefusal::FightRunning.into());
        }
        if self.scene.on_stage().next().is_none() {
            return Err(RoundRefusal::NobodyToFight.into());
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
        self.scene.world_mut().fight.take().ok_or(RoundRefusal::NoFight)?;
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
    pub(super) fn pass_turn_from(&mut self, leavers: &[Id]) {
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
        for &one in &who {
            if self.scene[one].condition.round.earlier.is_some() {
                self.scene.round_mut(one).earlier = None;
            }
        }
        self.note(|| Event::Turn { who, pass });
    }
}
