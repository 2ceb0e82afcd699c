//! The figures of a vehicle.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;
use wilddie_rules as rules;
use wilddie_rules::sheet::{FlatVehicle, Multiplier, Sensor, SensorMode, ShipSheet};
use wilddie_rules::vehicles::Seat;

use super::is_default;
use super::words::{Code, Cover, Text, bare};

const STATIONS: [Seat; 3] = [Seat::Shields, Seat::Sensors, Seat::Navigator];

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Vehicle {
    #[serde_with(skip_apply)]
    body: Code<Rating>,
    maneuverability: Code<Rating>,
    shields: Code<Rating>,
    /// What it is driven with.
    skill: Option<Text>,
    crew_skill: Option<Code<Rating>>,
    crew_gunnery: Option<Code<Rating>>,
    cover: Option<Cover>,
    /// It makes a starship, which alone uses the keys that follow.
    space: Option<u32>,
    /// What a specialization has to name.
    model: Option<Text>,
    /// These two are multipliers, such as "2" or "1/2".
    hyperdrive: Option<Code<Multiplier>>,
    backup: Option<Code<Multiplier>>,
    /// Left out, it has one.
    nav_computer: Option<bool>,
    /// Each is a range in units and dice, such as "25/1D".
    sensor_passive: Option<Code<Sensor>>,
    sensor_scan: Option<Code<Sensor>>,
    sensor_search: Option<Code<Sensor>>,
    sensor_focus: Option<Code<Sensor>>,
    crew_shields: Option<Code<Rating>>,
    crew_sensors: Option<Code<Rating>>,
    crew_astrogation: Option<Code<Rating>>,
}

impl Vehicle {
    pub fn new(vehicle: &FlatVehicle) -> Vehicle {
        let ship = &vehicle.ship;
        let [sensor_passive, sensor_scan, sensor_search, sensor_focus] =
            SensorMode::ALL.map(|mode| ship.sensors.get(&mode).copied().map(Code));
        let [crew_shields, crew_sensors, crew_astrogation] =
            STATIONS.map(|station| ship.crew.get(&station).copied().map(Code));
        Vehicle {
            body: Code(vehicle.body),
            maneuverability: Code(vehicle.maneuverability),
            shields: Code(vehicle.shields),
            skill: vehicle.skill.as_ref().map(Text::new),
            crew_skill: vehicle.crew_skill.map(Code),
            crew_gunnery: vehicle.crew_gunnery.map(Code),
            cover: vehicle.cover.map(Into::into),
            space: vehicle.space,
            model: ship.model.as_ref().map(Text::new),
            hyperdrive: ship.hyperdrive.map(Code),
            backup: ship.backup.map(Code),
            nav_computer: ship.lacks_nav_computer.then_some(false),
            sensor_passive,
            sensor_scan,
            sensor_search,
            sensor_focus,
            crew_shields,
            crew_sensors,
            crew_astrogation,
        }
    }

    pub fn sheet(self) -> FlatVehicle {
        let sensors = SensorMode::ALL.into_iter().zip([
            self.sensor_passive,
            self.sensor_scan,
            self.sensor_search,
            self.sensor_focus,
        ]);
        let crew = STATIONS.into_iter().zip([self.crew_shields, self.crew_sensors, self.crew_astrogation]);
        let ship = ShipSheet {
            model: self.model.map(Text::name),
            hyperdrive: bare(self.hyperdrive),
            backup: bare(self.backup),
            lacks_nav_computer: self.nav_computer == Some(false),
            sensors: sensors.filter_map(|(mode, sensor)| Some((mode, bare(sensor)?))).collect(),
            crew: crew.filter_map(|(station, rating)| Some((station, bare(rating)?))).collect(),
        };
        FlatVehicle {
            body: self.body.0,
            maneuverability: self.maneuverability.0,
            shields: self.shields.0,
            skill: self.skill.map(|skill| rules::sheet::SkillId::new(&skill)),
            crew_skill: bare(self.crew_skill),
            crew_gunnery: bare(self.crew_gunnery),
            cover: self.cover.map(Into::into),
            space: self.space,
            ship,
        }
    }
}
