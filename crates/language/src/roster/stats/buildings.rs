//! The stats that only a building and its parts have.

use wilddie_dice::{Pool, Rating};
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::{Id, Participant};
use wilddie_rules::roster::Edit;
use wilddie_rules::sheet::Kind::{self, Door, Section, Structure};
use wilddie_rules::sheet::Shields;

use super::{Draft, Elsewhere, Field, Order, Stat, put};
use crate::interpreter::Interpreter;
use crate::value::{listed, or_none, parse, word, yes_or_no};
use crate::{Error, value};

const SITES: &[Kind] = &[Structure, Section, Door];
pub const OF_THE_WHOLE: Elsewhere = Elsewhere::Advise("that belongs to the whole building; set it there");
const ONLY_WHEN_NEW: &str = "a layout is for a new structure";

pub const STATS: &[Stat] = &[
    Stat::new("layout", "cantina", "the sections and doors that a new building starts with", &[Structure], layout)
        .order(Order::First)
        .elsewhere(Elsewhere::Advise(ONLY_WHEN_NEW)),
    Stat::new("structure", "4D", "what it resists damage with", SITES, structure).edited("Structure when new", |one| {
        Field::text(one.sheet.construction()?.strength.or(one.building().sheet.construction()?.strength)?)
    }),
    Stat::new("material", "timber", "sets its Structure from the rules' list", SITES, material).also(&["kind"]),
    Stat::new("quality", "shoddy", "how well it was built", SITES, |interpreter, draft, text| {
        let quality = or_none(text, |text| listed(&interpreter.rules.structure.quality, text))?;
        put(quality.map(|(name, &modifier)| (name.clone(), modifier)), &mut draft.construction()?.quality)
    })
    .edited("Quality", quality_of),
    Stat::new("condition", "-1", "pips added to its Structure", SITES, condition).edited("Condition, in pips", |one| {
        Field::optional(one.sheet.construction()?.condition.map(|pips| Pool::pips(pips).signed()))
    }),
    Stat::new("shields-against", "energy", "all, energy or physical", &[Structure], shields_against)
        .edited("Shields against", |one| what_shields_stop(one.sheet.shields))
        .order(Order::Last)
        .elsewhere(OF_THE_WHOLE),
    Stat::new("powered", "no", "whether it has systems to ionize", &[Structure], |_, draft, text| {
        put(!yes_or_no(text)?, &mut draft.building()?.unpowered)
    })
    .edited("Has power", |one| Field::switch(!one.sheet.building()?.unpowered))
    .elsewhere(OF_THE_WHOLE),
    Stat::new("vacuum", "yes", "there is no air outside", &[Structure], |_, draft, text| {
        put(yes_or_no(text)?, &mut draft.building()?.vacuum)
    })
    .edited("In a vacuum", |one| Field::switch(one.sheet.is_in_vacuum()))
    .elsewhere(OF_THE_WHOLE),
    Stat::new("next-to", "main,bar", "a section's neighbours", &[Section], next_to).edited("Next to", neighbours_of),
    Stat::new("in", "main", "the section that a door is in", &[Door], within)
        .edited("In the section", |one| Field::text(own_name(&one.scene[one.sheet.within()?]))),
];

fn layout(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    if !draft.is_new {
        return Err(Error::bad_value(ONLY_WHEN_NEW));
    }
    let rules = &interpreter.rules.structure;
    let (name, layout) = listed(&rules.layouts, text)?;
    (draft.sheet.scale, draft.layout) = (layout.scale, Some(name.clone()));
    put(rules.walls.get(&layout.material).copied(), &mut draft.construction()?.strength)
}

fn structure(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let of_the_whole = building_of(interpreter, draft).and_then(|whole| whole.sheet.construction()?.strength);
    let strength = &mut draft.construction()?.strength;
    put(Some(value::rating_over(strength.or(of_the_whole).unwrap_or_default(), text)?), strength)
}

fn material(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let rules = &interpreter.rules.structure;
    let materials = if draft.sheet.kind() == Door { &rules.doors } else { &rules.walls };
    put(Some(*listed(materials, text)?.1), &mut draft.construction()?.strength)
}

fn condition(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let (pips, most) = (or_none(text, parse)?.map(Pool::in_pips), interpreter.rules.structure.most_condition_pips);
    if pips.is_some_and(|pips| pips.abs() > most) {
        return Err(Error::bad_value(format!("give from -{most} to +{most} pips")));
    }
    put(pips, &mut draft.construction()?.condition)
}

fn shields_against(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let shields = &mut draft.sheet.shields;
    if shields.has_two_sets() {
        return Err(Error::bad_value("it has shields for each kind of damage; give shields=CODE as well"));
    }
    let stops = if value::kebab(text) == "all" { None } else { Some(word(text)?) };
    put(Shields::new(shields.first(), stops, Rating::ZERO), shields)
}

fn next_to(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let read = |text: &str| text.split(',').map(|typed| sibling(interpreter, draft, typed)).collect();
    let mut neighbours: Vec<Id> = or_none(text, read)?.unwrap_or_default();
    neighbours.sort();
    neighbours.dedup();
    draft.edit(Edit::NextTo(neighbours))
}

fn within(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let (building, section) = (draft.sheet.part_of(), sibling(interpreter, draft, text)?);
    if interpreter.scene[section].sheet.part_of() != building {
        return Err(Error::bad_value("a door is in a section of its own building"));
    }
    draft.sheet.place_in(building, Some(section));
    Ok(())
}

fn building_of<'a>(interpreter: &Interpreter<'a>, draft: &Draft) -> Option<&'a Participant> {
    draft.sheet.part_of().map(|building| &interpreter.scene[building])
}

/// A section of the same building goes by its own name, without the building's.
fn sibling(interpreter: &Interpreter, draft: &Draft, typed: &str) -> Result<Id, Error> {
    let by_own_name = building_of(interpreter, draft)
        .and_then(|whole| interpreter.scene.named(&format!("{}/{}", whole.name, typed.trim())));
    interpreter.section(by_own_name.map_or(typed, |section| &section.name))
}

fn own_name(part: &Participant) -> &str {
    part.name.rsplit('/').next().unwrap_or(&part.name)
}

fn neighbours_of(section: Entity) -> Option<Field> {
    let names: Vec<&str> = section.sheet.next_to().iter().map(|&near| own_name(&section.scene[near])).collect();
    Field::optional((!names.is_empty()).then(|| names.join(", ")))
}

fn quality_of(site: Entity) -> Option<Field> {
    let known = site.rules.structure.quality.keys().map(|name| &**name);
    let own = site.sheet.construction()?.quality.as_ref().map_or("none", |(name, _)| name);
    Field::one_of(["none"].into_iter().chain(known), own)
}

fn what_shields_stop(shields: Shields) -> Option<Field> {
    let own = shields.first_stops().map_or("all", Into::into);
    Field::one_of(["all", "energy", "physical"], own).filter(|_| !shields.has_two_sets())
}
