//! The holes that are shot in walls and doors.

use geo::Line;
use serde::{Deserialize, Serialize};

use super::Point;
use super::point::length;
use super::shape::{along, edges, share_along};
use crate::chance::Chance;
use crate::combat::Meters;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::Status;
use crate::participant::Id;
use crate::referee::Referee;

/// A hole in a wall or a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Gap {
    pub at: Point,
    pub width: Meters,
}

impl Entity<'_> {
    /// The stretches of its edges that its gaps have opened.
    pub(super) fn holes(&self) -> impl Iterator<Item = Line> {
        self.opened_by(&self.condition.site.gaps)
    }

    /// Those of a breaching shot that is still being cleared.
    pub(super) fn uncleared_holes(&self) -> impl Iterator<Item = Line> {
        let site = &self.condition.site;
        self.opened_by(site.gaps.last().filter(|_| site.cleared_at.is_some() && !self.is_dead()))
    }

    fn opened_by<'g>(&self, gaps: impl IntoIterator<Item = &'g Gap>) -> impl Iterator<Item = Line> {
        let hole = |gap: &Gap, edge: Line| {
            let (center, radius) = (share_along(edge, gap.at.coord()), gap.width.centimeters() / 2.0);
            let off = length(along(edge, center) - gap.at.coord());
            let half = (radius * radius - off * off).max(0.0).sqrt() / length(edge.delta());
            let [from, to] = [(center - half).max(0.0), (center + half).min(1.0)];
            (from < to).then(|| Line::new(along(edge, from), along(edge, to)))
        };
        gaps.into_iter().flat_map(move |gap| edges(self.sheet.plan()).filter_map(move |edge| hole(gap, edge)))
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Opens the hole that this result makes. With no point to go by, it is in the middle of the longest wall.
    pub(crate) fn open_gap(&mut self, part: Id, result: Status, near: Option<Point>) {
        let entity = self.entity(part);
        let longest =
            edges(entity.sheet.plan()).max_by(|one, other| length(one.delta()).total_cmp(&length(other.delta())));
        let Some((longest, &width)) = longest.zip(self.rules.map.breaches.get(&result)) else { return };
        let Some(at) = entity.ground().spot_on(entity, near.unwrap_or(Point::near(along(longest, 0.5))), false) else {
            return;
        };
        let gaps = &mut self.participant(part).condition.site.gaps;
        let earlier = gaps.extract_if(.., |gap| gap.at == at).map(|gap| gap.width).max();
        gaps.push(Gap { at, width: width.max(earlier.unwrap_or_default()) });
    }

    /// Clearing the hole of a breaching shot makes it as wide as any breach is.
    pub(crate) fn clear_gap(&mut self, part: Id) {
        let widest = self.rules.map.breaches.values().copied().max().unwrap_or_default();
        if let Some(gap) = self.participant(part).condition.site.gaps.last_mut() {
            gap.width = gap.width.max(widest);
        }
    }
}
