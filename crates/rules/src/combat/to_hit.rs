//! The attack roll, against all that is in its way.

use wilddie_dice::Pool;

use super::{Band, Cover, Size};
use crate::chance::Chance;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, Roll, RollName};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Landing {
    /// A lightsaber cuts its wielder.
    Fumble,
    Miss,
    /// It would have hit but for the cover, or but for the smallness of its mark on a wall.
    Cover,
    Hit,
}

#[derive(Clone, Copy, Hash)]
pub(super) struct Obstacles {
    pub target: Id,
    /// Before any dice are added to it.
    pub difficulty: i32,
    pub fumbles_below: Option<i32>,
    pub cover: Option<Cover>,
    pub mark: Option<Size>,
    /// The dice for a target who is lying down, and whether they make the attack harder.
    pub stance: Option<(Pool, bool)>,
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// From near, or hand to hand, lying down makes a target easier to hit.
    pub(super) fn stance_against(&self, target: Id, band: Option<Band>) -> Option<(Pool, bool)> {
        let dice = self.rules.combat.prone.filter(|_| self.scene[target].condition.prone)?;
        Some((dice, matches!(band, Some(Band::Medium | Band::Long))))
    }

    pub(super) fn roll_to_hit(
        &mut self,
        roll: &mut Roll,
        obstacles: Obstacles,
        visibility: Parts,
    ) -> Result<Landing, Halt> {
        let (attack, dim) = (roll.hand(), visibility.sum());
        let mut unseen =
            (dim.dice != 0).then(|| self.gm_roll(Some(obstacles.target), RollName::Visibility, visibility));
        // Where a difficulty has a floor, that is under the whole of it, so dice that add to it are thrown first.
        let thrown_first = unseen.take_if(|_| self.rules.combat.defense.is_some());
        self.reckon((attack, dim, obstacles), |referee| {
            let added = referee.reckon((obstacles.stance, dim), |referee| {
                let flat = if dim.dice == 0 { dim.pips } else { 0 };
                let dimness = thrown_first.clone().map_or(Ok(flat), |roll| referee.total(roll))?;
                Ok(dimness + referee.roll_stance(obstacles)?)
            })?;
            let obstacles = Obstacles { difficulty: obstacles.difficulty + added, stance: None, ..obstacles };
            referee.reckon((obstacles, attack, dim, "past cover"), |referee| {
                referee.roll_past_cover(roll, obstacles, unseen.as_mut())
            })
        })
    }

    fn roll_stance(&mut self, Obstacles { target, stance, .. }: Obstacles) -> Result<i32, Halt> {
        let Some((dice, is_harder)) = stance else { return Ok(0) };
        let total = self.total(self.gm_roll(Some(target), RollName::Stance, Parts::new(Reason::Prone, dice)))?;
        Ok(if is_harder { total } else { -total })
    }

    fn roll_past_cover(
        &mut self,
        roll: &mut Roll,
        obstacles: Obstacles,
        unseen: Option<&mut Roll>,
    ) -> Result<Landing, Halt> {
        let cover = self.roll_cover(obstacles)?;
        let least = self.rules.combat.defense.as_ref().map_or(i32::MIN, |defense| defense.least);
        let difficulty = (obstacles.difficulty + cover).max(least);
        let fumble = obstacles.fumbles_below.map(|total| total - difficulty);
        let edges = [0, -cover, fumble.unwrap_or(0)];
        Ok(match self.test(roll, unseen, Some(difficulty), &edges, false)?.reached {
            reached if fumble.is_some_and(|fumble| reached < fumble) => Landing::Fumble,
            reached if reached < -cover => Landing::Miss,
            ..0 => Landing::Cover,
            _ => Landing::Hit,
        })
    }

    /// What partial cover and a small mark add to the difficulty.
    fn roll_cover(&mut self, Obstacles { target, cover, mark, .. }: Obstacles) -> Result<i32, Halt> {
        let (combat, mut added) = (&self.rules.combat, 0);
        if let Some((&cover, &dice)) = cover.and_then(|cover| combat.cover.get_key_value(&cover)) {
            added +=
                self.added_total(self.gm_roll(Some(target), RollName::Cover, Parts::new(Reason::Cover(cover), dice)))?;
        }
        if let Some((&size, &dice)) = mark.and_then(|size| combat.called_shot.get_key_value(&size)) {
            added +=
                self.total(self.gm_roll(Some(target), RollName::Cover, Parts::new(Reason::CalledShot(size), dice)))?;
        }
        Ok(added)
    }
}
