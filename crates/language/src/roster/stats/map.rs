//! The stats that put something on the map.

use wilddie_rules::combat::Meters;
use wilddie_rules::map::{Point, SIZES};
use wilddie_rules::roster::Edit;
use wilddie_rules::sheet::Kind::*;
use wilddie_rules::sheet::Sheet;

use super::{BEINGS_AND_VEHICLES, Draft, Elsewhere, Field, Order, Stat, put};
use crate::Error;
use crate::interpreter::Interpreter;
use crate::map::{outline, span, spelt};
use crate::value::{or_none, parse, yes_or_no};

pub const STATS: &[Stat] = &[
    Stat::new(
        "at",
        "12,3.5",
        "where it stands, in meters; for a building, the top left of its plan; none lifts it off",
        &[Character, Creature, Droid, Shard, ShardDroid, Mareen, Vehicle, Structure],
        |_, draft, text| draft.edit(Edit::At(or_none(text, parse)?)),
    )
    .edited("On the map at", |one| Field::optional(one.at()))
    .elsewhere(Elsewhere::Advise("give a section an outline, and a door a span")),
    Stat::new("facing", "90", "degrees, clockwise from up, or someone to face", BEINGS_AND_VEHICLES, facing)
        .edited("Facing, in degrees", |one| Field::text(one.token()?.facing))
        .order(Order::Last),
    Stat::new("size", "4", "meters across, if not as usual for its scale", BEINGS_AND_VEHICLES, size)
        .edited("Meters across", |one| Field::optional(one.sheet.size)),
    Stat::new("outline", "\"0,0 8,0 8,6 0,6\"", "a section's corners", &[Section], |_, draft, text| {
        draft.edit(Edit::Outline(or_none(text, |text| outline(&[text]))?.unwrap_or_default()))
    })
    .edited("Corners on the map", |one| plan_of(one.sheet.plan()))
    .order(Order::First)
    .elsewhere(Elsewhere::Advise("an outline belongs to a section; name one")),
    Stat::new("span", "\"8,2 8,4\"", "a door's two ends", &[Door], |_, draft, text| {
        draft.edit(Edit::Span(or_none(text, |text| span(&[text]))?.unwrap_or_default()))
    })
    .edited("Ends on the map", |one| plan_of(one.sheet.plan())),
    Stat::new("open", "yes", "whether a door stands open", &[Door], |_, draft, text| {
        draft.edit(Edit::Open(yes_or_no(text)?))
    })
    .edited("Open", |one| Field::switch(one.condition.site.open)),
    Stat::new("window", "yes", "sight and shots pass through it while it is shut", &[Door], |_, draft, text| {
        put(yes_or_no(text)?, &mut draft.details(Sheet::door_mut)?.is_window)
    })
    .edited("See-through", |one| Field::switch(one.sheet.is_window())),
];

fn facing(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let degrees =
        text.trim().trim_end_matches('°').replace('−', "-").parse::<f64>().ok().filter(|degrees| degrees.is_finite());
    match degrees {
        Some(degrees) => draft.edit(Edit::Facing(degrees.round().rem_euclid(360.0) as u16)),
        None => {
            let unknown = |_| {
                Error::bad_value(format!("\"{text}\" is not a facing; give degrees, such as 90, or someone to face"))
            };
            draft.edit(Edit::Face(crate::names::one(interpreter.scene, text).map_err(unknown)?))
        }
    }
}

fn size(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let size: Option<Meters> = or_none(text, parse)?;
    if size.is_some_and(|size| !SIZES.contains(&size.into())) {
        return Err(Error::bad_value(format!("give from {} to {} meters", SIZES.start(), SIZES.end())));
    }
    put(size, &mut draft.sheet.size)
}

fn plan_of(points: &[Point]) -> Option<Field> {
    Field::optional((!points.is_empty()).then(|| spelt(points)))
}
