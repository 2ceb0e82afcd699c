//! `room` and `door`, which add the parts of a building by where they are drawn.

use wilddie_rules::combat::Meters;
use wilddie_rules::command::Command;
use wilddie_rules::map::{MapCommand, WallKind, shape};
use wilddie_rules::participant::Id;
use wilddie_rules::roster::{Edit, RosterCommand};
use wilddie_rules::sheet::{Kind, Name, Sheet, Supplies};

use super::points::{named_points, outline, points};
use crate::Error;
use crate::interpreter::Interpreter;
use crate::roster::CastArgs;

impl Interpreter<'_> {
    /// The first of `stem`, `stem 2` and so on that nobody has.
    pub fn free_name(&self, stem: &str) -> String {
        let numbered = (2..).map(|number| format!("{stem} {number}"));
        [stem.to_owned()].into_iter().chain(numbered).find(|name| self.scene.named(name).is_none()).unwrap_or_default()
    }

    fn add_drawn(&mut self, sheet: Sheet, name: &str, drawing: Edit) -> Result<Command, Error> {
        let mut recruit = self.recruit(sheet, Supplies::default(), name, &[], &CastArgs::default())?;
        recruit.edits.push(drawing);
        Ok(RosterCommand::Add(Box::new(recruit)).into())
    }

    /// A name without its building's is that of a part of this building.
    fn part_name(&self, building: Id, name: Option<Name>, usual: &str) -> String {
        let whole = &self.scene[building].name;
        match name {
            Some(name) if name.contains('/') => name.to_string(),
            Some(name) => format!("{whole}/{name}"),
            None => self.free_name(&format!("{whole}/{usual}")),
        }
    }

    pub(super) fn room(&mut self, words: &[String]) -> Result<Command, Error> {
        let (name, words) = named_points(words)?;
        let outline = outline(words)?;
        let (ground, middle) = (self.ground(), shape::middle(&outline));
        let bordering = ground.bordering(&outline).first().copied().or(ground.section_at(middle));
        let bordering = bordering.map(|section| section.building().id);
        let is_a_room = |kind: Kind| matches!(kind, Kind::Structure | Kind::Section);
        let known = name.as_ref().and_then(|name| self.scene.named(name)).filter(|one| is_a_room(one.sheet.kind()));
        match (known, bordering, name) {
            (Some(site), ..) => Ok(RosterCommand::Edit(site.id, vec![Edit::Outline(outline)]).into()),
            (None, Some(building), name) => self.add_drawn(
                Sheet::new(Kind::Section),
                &self.part_name(building, name, "room"),
                Edit::Outline(outline),
            ),
            (None, None, Some(name)) => {
                let kind = if name.contains('/') { Kind::Section } else { Kind::Structure };
                self.add_drawn(Sheet::new(kind), &name, Edit::Outline(outline))
            }
            (None, None, None) => {
                self.add_drawn(Sheet::new(Kind::Structure), &self.free_name("House"), Edit::Outline(outline))
            }
        }
    }

    pub(super) fn door(&mut self, words: &[String], width: Meters, is_window: bool) -> Result<Command, Error> {
        let (name, words) = named_points(words)?;
        let [point] = points(words)?[..] else { return Err(Error::bad_value("give one point on a wall, such as 8,3")) };
        let doorway = self.ground().doorway(point, width);
        let (span, section) =
            doorway.ok_or_else(|| Error::bad_value(format!("there is no wall near {point} to put it in")))?;
        if span[0] == span[1] {
            return Err(Error::bad_value("a door needs some width, such as 1.5"));
        }
        if let Some(door) =
            name.as_ref().and_then(|name| self.scene.named(name)).filter(|one| one.sheet.kind() == Kind::Door)
        {
            return Ok(RosterCommand::Edit(door.id, vec![Edit::Span(span.to_vec())]).into());
        }
        let kind = if is_window { WallKind::Window } else { WallKind::Door };
        let Some(section) = section else {
            return Ok(
                MapCommand::Wall(name.unwrap_or_else(|| self.next_on_map(kind.word())), kind, span.to_vec()).into()
            );
        };
        let mut sheet = self.rules.door_of(if is_window { &self.rules.map.window } else { &self.rules.map.door });
        if let Some(door) = sheet.door_mut() {
            door.is_window = is_window;
        }
        let name = self.part_name(self.entity(section).building().id, name, kind.word());
        self.add_drawn(sheet, &name, Edit::Span(span.to_vec()))
    }
}
