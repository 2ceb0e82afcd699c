//! Putting a whole building on the map, and moving it there.

use super::{Gap, Point, Token, shape};
use crate::buildings::SiteState;
use crate::chance::Chance;
use crate::combat::Meters;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::ruleset::FloorPlan;
use crate::sheet::Kind;

/// For a building that is put on the map with no plan to go by.
const PLAIN_ROOM: Point = Point(800, 600);

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Moves the whole plan, with all who stand in it. A building with none gets that of its layout.
    pub(super) fn place_building(&mut self, who: Id, at: Option<Point>) -> Result<(), Halt> {
        let building = self.entity(who).building().id;
        if at.is_some() && self.entity(building).at().is_none() {
            self.draw_usual_plan(building)?;
        }
        let entity = self.entity(building);
        let by = at.zip(entity.at()).map(|(new, old)| new.coord() - old.coord());
        let shifted = |point: Point| by.map(|by| Point::near(point.coord() + by));
        let mut parts: Vec<Id> = entity.parts().map(|part| part.id).collect();
        let inside = entity.parts().flat_map(|part| part.occupants()).filter(Entity::stands_in_room);
        for (one, token) in inside.filter_map(|one| Some((one.id, one.condition.token?))).collect::<Vec<_>>() {
            self.put_token(one, shifted(token.at).map(|at| Token { at, ..token }));
        }
        for &part in &parts {
            let SiteState { gaps, charges, .. } = &mut self.participant(part).condition.site;
            charges.iter_mut().for_each(|charge| charge.spot = charge.spot.and_then(shifted));
            *gaps = gaps.iter().filter_map(|gap| Some(Gap { at: shifted(gap.at)?, ..*gap })).collect();
            self.redraw(part, self.scene[part].sheet.plan().iter().filter_map(|&point| shifted(point)).collect())?;
        }
        parts.retain(|&part| self.scene[part].sheet.kind() == Kind::Section);
        parts.into_iter().try_for_each(|section| self.follow_outline(section))
    }

    /// It is drawn at 0,0. Nobody is in it yet, and its neighbours are found once it has been moved.
    fn draw_usual_plan(&mut self, building: Id) -> Result<(), Halt> {
        let find = |referee: &Self, name: &str| {
            referee.scene.named(&format!("{}/{name}", referee.scene[building].name)).map(|part| part.id)
        };
        let layouts = self
            .rules
            .structure
            .layouts
            .values()
            .filter(|layout| layout.doors.iter().all(|door| find(self, &door.name).is_some()));
        let plans = layouts
            .filter_map(|layout| layout.plan.as_ref())
            .filter(|plan| plan.rooms.keys().all(|room| find(self, room).is_some()));
        let Some(FloorPlan { rooms, doors, windows }) = plans.max_by_key(|plan| plan.rooms.len()) else {
            return self.redraw(self.entity(building).face().id, shape::rectangle(Point::default(), PLAIN_ROOM));
        };
        let ends = |figures: &[Meters]| {
            [0, 2].map(|at| Point(figures[at].centimeters() as i32, figures[at + 1].centimeters() as i32))
        };
        for (section, corners) in
            rooms.iter().filter_map(|(name, corners)| Some((find(self, name)?, corners))).collect::<Vec<_>>()
        {
            let [one, opposite] = ends(corners);
            self.redraw(section, shape::rectangle(one, opposite))?;
        }
        for (name, span) in doors.iter().chain(windows) {
            let first = Some(self.entity(building).face().id);
            let door =
                find(self, name).map_or_else(|| self.add_door(building, name, first, &self.rules.map.door), Ok)?;
            if let Some(sheet) = self.participant(door).sheet_mut().door_mut() {
                sheet.is_window = windows.contains_key(name);
                self.set_span(door, ends(span).to_vec())?;
            }
        }
        Ok(())
    }
}
