//! Participants as blocks, which know nothing of the campaign that they came from.

use indexmap::IndexSet;
use wilddie_language::phrases::list;
use wilddie_language::roster::WITH_THE_PARTY;
use wilddie_rules::buildings::SiteState;
use wilddie_rules::participant::{Casting, Condition, Id, Participant, Role};
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::{Kind, Name};
use wilddie_rules::vehicles::Place;
use wilddie_sheets::{Berth, Billing, Block, BuildingPart};

/// Each once, with a section or a door standing for its whole building.
pub fn wholes(scene: &Scene, ids: impl IntoIterator<Item = Id>) -> Vec<Id> {
    let wholes: IndexSet<Id> = ids.into_iter().map(|id| scene[id].sheet.part_of().unwrap_or(id)).collect();
    wholes.into_iter().collect()
}

/// With warnings of what stays behind.
pub fn blocks(scene: &Scene, cast: &[Id]) -> (Vec<Block>, Vec<String>) {
    let (mut blocks, mut warnings, mut in_play) = (Vec::new(), Vec::new(), Vec::new());
    for one in cast.iter().map(|&id| &scene[id]) {
        let mut parts: Vec<&Participant> = match one.sheet.kind() {
            Kind::Structure => parts_of(scene, one.id).collect(),
            _ => Vec::new(),
        };
        // A door comes first once the sections before it are removed.
        let first_section = parts.iter().position(|part| part.sheet.kind() == Kind::Section).unwrap_or(0);
        parts.rotate_left(first_section);
        let place = berth(scene, one, cast);
        let loses_place = one.condition.place.is_some() && place.is_none();
        if loses_place || parts.iter().chain([&one]).any(|part| has_history(&part.condition)) {
            in_play.push(&*one.name);
        }
        let parts = parts.iter().map(|part| building_part(scene, part, &parts, &mut warnings)).collect();
        let (name, sheet) = (Some(one.name.to_string()), (*one.sheet).clone());
        blocks.push(Block {
            name,
            sheet,
            supplies: one.supplies.clone(),
            billing: Billing { place, ..billing(scene, one) },
            parts,
        });
    }
    if !in_play.is_empty() {
        let names = list(in_play, "and");
        warnings.push(format!(
            "{names}: wounds, damage, effects and a place in anything that stays behind are left out; \
                           `backup` keeps them"
        ));
    }
    (blocks, warnings)
}

pub fn parts_of(scene: &Scene, building: Id) -> impl Iterator<Item = &Participant> {
    scene.participants().filter(move |one| one.sheet.part_of() == Some(building))
}

/// Whether anything that lasts beyond a round has happened to it, wherever it is.
fn has_history(condition: &Condition) -> bool {
    let Condition { round, motion, place, token, .. } = condition.clone();
    let site = SiteState { open: condition.site.open, ..SiteState::default() };
    *condition != Condition { round, motion, place, token, site, ..Condition::default() }
}

/// Its place, if that is in something that goes with it.
fn berth(scene: &Scene, one: &Participant, cast: &[Id]) -> Option<Berth> {
    let Place { at, seat, safe, shelter, at_impact } = one.condition.place?;
    let host = scene.get(at)?;
    let goes_too = cast.contains(&host.sheet.part_of().unwrap_or(at));
    goes_too.then(|| Berth { at: host.name.to_string(), seat, safe, shelter, at_impact })
}

fn billing(scene: &Scene, one: &Participant) -> Billing {
    let Casting { role, side, group, hidden, scene: home } = &one.casting;
    let waits_in = match home {
        Some(home) => (*home != scene.world.stage).then(|| home.to_string()),
        None => (*role != Role::Pc).then(|| WITH_THE_PARTY.to_owned()),
    };
    // A building is always a group, under whatever name it has.
    let group = group.as_ref().filter(|_| !one.sheet.kind().is_site()).map(Name::to_string);
    Billing {
        role: *role,
        side: Some(side.to_string()),
        group,
        hidden: *hidden,
        scene: waits_in,
        count: None,
        place: None,
    }
}

fn building_part(scene: &Scene, part: &Participant, all: &[&Participant], warnings: &mut Vec<String>) -> BuildingPart {
    let place = |id: Id| all.iter().position(|other| other.id == id);
    let mut sheet = (*part.sheet).clone();
    let within = sheet.within().and_then(place);
    sheet.place_in(None, None);
    let mut next_to = Vec::new();
    for next in sheet.section_mut().map(|section| std::mem::take(&mut section.next_to)).unwrap_or_default() {
        match place(next) {
            Some(place) => next_to.push(place),
            None => warnings
                .push(format!("{}: its link to {}, of another building, is left out", part.name, scene[next].name)),
        }
    }
    next_to.sort_unstable();
    let name = part.name.rsplit('/').next().unwrap_or_default().to_owned();
    BuildingPart { name, sheet, supplies: part.supplies.clone(), within, next_to }
}
