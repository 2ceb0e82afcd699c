//! The stats that only starships use.

use std::collections::BTreeMap;

use wilddie_rules::roster::Edit;
use wilddie_rules::sheet::{Kind, SensorMode, Sheet};
use wilddie_rules::vehicles::Seat;

use super::vehicles::{VEHICLES, over};
use super::{Draft, Field, Order, Stat, put};
use crate::Error;
use crate::interpreter::Interpreter;
use crate::value::{self, or_none, parse, yes_or_no};

/// A stat for one mode of the sensors.
macro_rules! sensor {
    ($name:literal, $example:literal, $label:literal, $mode:ident) => {
        Stat::new($name, $example, "its range in units, and its dice", VEHICLES, |_, draft, text| {
            set_entry(&mut draft.vehicle()?.ship.sensors, SensorMode::$mode, or_none(text, parse)?)
        })
        .edited($label, |one| Field::optional(one.sheet.ship()?.sensors.get(&SensorMode::$mode)))
    };
}

/// A stat for the nameless crew at one station.
macro_rules! crew {
    ($name:literal, $label:literal, $station:ident) => {
        Stat::new($name, "3D", "of the nameless crew there, when that differs", VEHICLES, |_, draft, text| {
            let vehicle = draft.vehicle()?;
            let old = vehicle.ship.crew.get(&Seat::$station).copied().or(vehicle.crew_skill);
            set_entry(&mut vehicle.ship.crew, Seat::$station, over(old, text)?)
        })
        .edited($label, |one| Field::optional(one.sheet.ship()?.crew.get(&Seat::$station)))
    };
}

pub const STATS: &[Stat] = &[
    Stat::new("space", "6", "units a round at cruising speed; it makes a vehicle a starship", VEHICLES, space)
        .order(Order::First)
        .edited("Space", |one| Field::optional(one.sheet.vehicle()?.space)),
    Stat::new("model", "courier", "what a specialization has to name", VEHICLES, |_, draft, text| {
        put(or_none(text, value::name)?, &mut draft.vehicle()?.ship.model)
    })
    .edited("Model", |one| Field::optional(one.sheet.ship()?.model.as_ref())),
    Stat::new("hyperdrive", "2", "its multiplier", VEHICLES, |_, draft, text| {
        put(or_none(text, parse)?, &mut draft.vehicle()?.ship.hyperdrive)
    })
    .edited("Hyperdrive multiplier", |one| Field::optional(one.sheet.ship()?.hyperdrive)),
    Stat::new("backup", "10", "the multiplier of its backup hyperdrive", VEHICLES, |_, draft, text| {
        put(or_none(text, parse)?, &mut draft.vehicle()?.ship.backup)
    })
    .edited("Backup multiplier", |one| Field::optional(one.sheet.ship()?.backup)),
    Stat::new(
        "nav-computer",
        "no",
        "without one, a jump needs a droid with astrogation aboard",
        VEHICLES,
        |_, draft, text| put(!yes_or_no(text)?, &mut draft.vehicle()?.ship.lacks_nav_computer),
    )
    .edited("Nav computer", |one| Field::switch(!one.sheet.ship()?.lacks_nav_computer)),
    sensor!("sensor-passive", "15/0D", "Sensors, passive", Passive),
    sensor!("sensor-scan", "25/1D", "Sensors, scan", Scan),
    sensor!("sensor-search", "40/2D", "Sensors, search", Search),
    sensor!("sensor-focus", "1/3D", "Sensors, focus", Focus),
    crew!("crew-shields", "Crew at shields", Shields),
    crew!("crew-sensors", "Crew at sensors", Sensors),
    crew!("crew-astrogation", "Crew astrogation", Navigator),
    Stat::new("particle-shields", "no", "while they are down, its hull is weaker", VEHICLES, |_, draft, text| {
        draft.edit(Edit::ParticleShields(yes_or_no(text)?))
    })
    .edited("Particle shields", |one| Field::switch(!one.starship()?.ship_state().particle_shields_down)),
];

/// A new ship starts at the smallest scale that starships have, with the Move that goes with its Space.
fn space(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let (space, rules) = (or_none(text, value::movement)?, interpreter.rules);
    let usual = Sheet::new(Kind::Vehicle);
    if let Some(space) = space.filter(|_| draft.is_new && draft.sheet.ship().is_none()) {
        if draft.sheet.movement == usual.movement {
            draft.sheet.movement = rules.starship.atmosphere_move(space);
        }
        if draft.sheet.scale == usual.scale {
            draft.sheet.scale = rules.starship_scale();
        }
    }
    put(space, &mut draft.vehicle()?.space)
}

fn set_entry<K: Ord, V>(entries: &mut BTreeMap<K, V>, key: K, value: Option<V>) -> Result<(), Error> {
    entries.remove(&key);
    entries.extend(value.map(|value| (key, value)));
    Ok(())
}
