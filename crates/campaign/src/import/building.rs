//! Giving new buildings their sections and doors, which can name one another only once they have ids.

use std::sync::Arc;

use wilddie_language::value;
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::roster::{Edit, Recruit, RosterCommand};
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Sheet;
use wilddie_sheets::BuildingPart;

use crate::Error;
use crate::compound::Compound;

/// Each building is new, and so has the one section that the rules give it.
pub fn furnish(change: &mut Compound, plans: &[Vec<BuildingPart>], copies: &[Vec<Id>]) -> Result<(), Error> {
    let plans = copies.iter().zip(plans).filter(|(_, parts)| !parts.is_empty());
    let plans: Vec<_> = plans.flat_map(|(ids, parts)| ids.iter().map(move |&building| (building, parts))).collect();
    let raising = plans.iter().map(|(building, parts)| raise(&change.state.scene, *building, parts));
    change.play(raising.collect::<Result<Vec<_>, _>>()?.concat())?;
    change.play(plans.iter().flat_map(|(building, parts)| link(&change.state.scene, *building, parts)).collect())
}

pub fn parts_of(scene: &Scene, building: Id) -> Vec<Id> {
    scene.participants().filter(|one| one.sheet.part_of() == Some(building)).map(|part| part.id).collect()
}

fn placed(part: &BuildingPart, building: Id, within: Option<Id>) -> Arc<Sheet> {
    let mut sheet = part.sheet.clone();
    sheet.place_in(Some(building), within);
    Arc::new(sheet)
}

/// For now, every door is in the first section.
fn raise(scene: &Scene, building: Id, parts: &[BuildingPart]) -> Result<Vec<Command>, Error> {
    let (whole, first) = (&scene[building], parts_of(scene, building)[0]);
    let step = |(place, part): (usize, &BuildingPart)| {
        let name = format!("{}/{}", whole.name, value::name(&part.name)?).into();
        let (sheet, supplies) = (placed(part, building, part.within.map(|_| first)), part.supplies.clone());
        if place == 0 {
            return Ok(Command::Roster(RosterCommand::Edit(
                first,
                vec![Edit::Name(name), Edit::Sheet(sheet, supplies)],
            )));
        }
        let casting = whole.casting.clone();
        Ok(Command::Roster(RosterCommand::Add(Box::new(Recruit {
            name,
            casting,
            sheet,
            supplies,
            count: None,
            edits: Vec::new(),
            layout: None,
        }))))
    };
    parts.iter().enumerate().map(step).collect()
}

fn link(scene: &Scene, building: Id, parts: &[BuildingPart]) -> Vec<Command> {
    let ids = parts_of(scene, building);
    let edit = |part: &BuildingPart| match part.within {
        Some(section) => Edit::Sheet(placed(part, building, Some(ids[section])), part.supplies.clone()),
        None => Edit::NextTo(part.next_to.iter().map(|&next| ids[next]).collect()),
    };
    ids.iter().zip(parts).map(|(&id, part)| Command::Roster(RosterCommand::Edit(id, vec![edit(part)]))).collect()
}
