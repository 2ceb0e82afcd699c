//! The end of an adventure: Force Points come back, and everything can be improved again.

use serde::{Deserialize, Serialize};

use super::Award;
use super::event::RosterEvent;
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::force::ForceEvent;
use crate::is_default;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::rounds::Span;
use crate::ruleset::Luck;
use crate::sheet::SkillId;

/// What someone has done since the last adventure ended.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Adventure {
    pub force_points_spent: u32,
    /// Those of them that went on a power for someone else, which is always heroic.
    pub force_points_given: u32,
    pub dark_calls: u16,
    pub improved: Vec<SkillId>,
}

named! {
    /// The GM's word on how someone spent their Force Points.
    #[derive(Default)]
    pub enum Conduct {
        /// They come back.
        #[default]
        Heroic,
        /// They come back with one more. For someone who has turned, this is evil at the right moment.
        Dramatic,
        /// They are lost.
        Unheroic,
        /// They are lost, and it costs a Dark Side Point, or in a game with none a further point.
        Evil,
    }
}

impl Entity<'_> {
    /// The Force Points that come back to it.
    pub fn force_points_due(&self, conduct: Conduct) -> u32 {
        let spent = self.condition.adventure.force_points_spent;
        match conduct {
            _ if self.rules.options.luck == Luck::Hero => (conduct == Conduct::Dramatic).into(),
            Conduct::Dramatic => spent.saturating_add(1),
            Conduct::Heroic if !self.is_turned() => spent,
            Conduct::Heroic | Conduct::Unheroic | Conduct::Evil => self.condition.adventure.force_points_given,
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Whoever is not named was heroic.
    pub(super) fn end_adventure(&mut self, verdicts: &[(Id, Conduct)]) -> Result<(), Halt> {
        self.note(|| Event::AdventureEnds);
        for who in self.scene.ids() {
            let entity = self.entity(who);
            let named = verdicts.iter().rfind(|(named, _)| *named == who).map(|&(_, conduct)| conduct);
            let (conduct, spent) = (named.unwrap_or_default(), entity.condition.adventure.force_points_spent);
            let is_at_stake = spent > 0 && self.rules.options.luck != Luck::Hero;
            if (is_at_stake || named.is_some()) && !entity.is_dead() {
                let back = self.gain_force_points(who, entity.force_points_due(conduct));
                self.tell(who, || RosterEvent::Judged { conduct, spent, back });
                match conduct {
                    Conduct::Evil if self.rules.game.star_wars => self.gain_dark_side_points(who, 1)?,
                    Conduct::Evil if self.scene[who].supplies.force_points > 0 => {
                        self.award(who, Award { force_points: -1, ..Award::default() })?
                    }
                    _ => {}
                }
            }
        }
        self.end_span_for_all(Span::Adventure);
        Ok(())
    }

    /// Answers with how many it could keep.
    pub(super) fn gain_force_points(&mut self, who: Id, points: u32) -> u32 {
        let entity = self.entity(who);
        let most = self.rules.points.most_force_points.filter(|_| !entity.is_force_sensitive()).unwrap_or(u32::MAX);
        let kept = points.min(most.saturating_sub(entity.supplies.force_points));
        self.participant(who).supplies.force_points += kept;
        kept
    }

    /// Answers with how many are left.
    pub(crate) fn take_force_point(&mut self, who: Id) -> u32 {
        let participant = self.participant(who);
        let spent = &mut participant.condition.adventure.force_points_spent;
        *spent = spent.saturating_add(participant.supplies.force_points.min(1));
        participant.supplies.force_points = participant.supplies.force_points.saturating_sub(1);
        participant.supplies.force_points
    }

    /// As the price of a power, which doubles nothing.
    pub(crate) fn give_up_force_point(&mut self, who: Id, is_for_another: bool) {
        self.participant(who).condition.adventure.force_points_given += u32::from(is_for_another);
        let left = self.take_force_point(who);
        self.tell(who, || ForceEvent::GivesUpForcePoint { left });
    }
}
