//! The stats that only vehicles have.

use wilddie_dice::Rating;
use wilddie_rules::sheet::Kind;

use super::{Draft, Field, Order, Stat, code, put};
use crate::interpreter::Interpreter;
use crate::value::{or_none, parse};
use crate::{Error, value};

pub(super) const VEHICLES: &[Kind] = &[Kind::Vehicle];

pub const STATS: &[Stat] = &[
    Stat::new("body", "3D", "what it resists damage with", VEHICLES, |_, draft, text| {
        code(text, &mut draft.vehicle()?.body)
    })
    .edited("Body", |one| Field::text(one.sheet.vehicle()?.body))
    .also(&["hull"]),
    Stat::new("maneuverability", "1D", "added to the pilot's rolls", VEHICLES, |_, draft, text| {
        code(text, &mut draft.vehicle()?.maneuverability)
    })
    .edited("Maneuverability", |one| Field::text(one.sheet.vehicle()?.maneuverability)),
    Stat::new("skill", "piloting", "what it is driven with", VEHICLES, |_, draft, text| {
        put(or_none(text, value::skill)?, &mut draft.vehicle()?.skill)
    })
    .edited("Driven with", |one| Field::optional(one.sheet.vehicle()?.skill.as_ref())),
    Stat::new("crew-skill", "4D", "of the nameless crew who serve where nobody sits", VEHICLES, |_, draft, text| {
        let vehicle = draft.vehicle()?;
        put(over(vehicle.crew_skill, text)?, &mut vehicle.crew_skill)
    })
    .edited("Crew skill", |one| Field::optional(one.sheet.vehicle()?.crew_skill)),
    Stat::new("crew-gunnery", "4D", "of their gunners, when that differs", VEHICLES, |_, draft, text| {
        let vehicle = draft.vehicle()?;
        put(over(vehicle.crew_gunnery.or(vehicle.crew_skill), text)?, &mut vehicle.crew_gunnery)
    })
    .edited("Crew gunnery", |one| Field::optional(one.sheet.vehicle()?.crew_gunnery)),
    Stat::new("fire-control", "2D", "of its first weapon", VEHICLES, fire_control).order(Order::Last),
];

pub(super) fn over(old: Option<Rating>, text: &str) -> Result<Option<Rating>, Error> {
    or_none(text, |text| value::rating_over(old.unwrap_or_default(), text))
}

fn fire_control(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let weapon = draft.sheet.weapons.first_mut().ok_or_else(|| Error::bad_value("it needs a weapon first"))?;
    put(parse(text)?, &mut weapon.mount.fire_control)
}
