//! What a starship has that other vehicles lack.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use serde_with::{DeserializeFromStr, SerializeDisplay};
use wilddie_dice::Rating;

use super::{Name, Sheet};
use crate::vehicles::Seat;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ShipSheet {
    /// What a specialization has to name, whatever the ship itself is called.
    pub model: Option<Name>,
    pub hyperdrive: Option<Multiplier>,
    pub backup: Option<Multiplier>,
    pub lacks_nav_computer: bool,
    pub sensors: BTreeMap<SensorMode, Sensor>,
    /// The nameless crew's skill at the stations where it is not their usual one.
    pub crew: BTreeMap<Seat, Rating>,
}

impl ShipSheet {
    pub fn has_hyperdrive(&self) -> bool {
        self.hyperdrive.or(self.backup).is_some()
    }
}

impl Sheet {
    /// A starship is a vehicle with a Space score.
    pub fn ship(&self) -> Option<&ShipSheet> {
        self.vehicle().filter(|vehicle| vehicle.space.is_some()).map(|vehicle| &vehicle.ship)
    }
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum ShipFigureError {
    #[error("\"{0}\" is not a hyperdrive's multiplier; give one from 0.01 to 1000, such as 2, x12 or 1/2")]
    Multiplier(String),
    #[error("\"{0}\" is not a sensor's figures; give its range in units and its dice, such as 25/1D")]
    Sensor(String),
}

/// How many times longer than the standard a hyperdrive takes. It is kept in hundredths, so that sheets compare
/// exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Multiplier(u32);

impl Multiplier {
    pub fn times(self, seconds: u64) -> u64 {
        seconds.saturating_mul(self.0.into()) / 100
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f64::from(self.0) / 100.0).fmt(f)
    }
}

impl FromStr for Multiplier {
    type Err = ShipFigureError;

    fn from_str(text: &str) -> Result<Multiplier, ShipFigureError> {
        let figure = text.trim().trim_start_matches(['x', 'X', '×']).replace('½', "1/2");
        let (over, under) = figure.split_once('/').unwrap_or((&figure, "1"));
        let parts = over.trim().parse::<f64>().ok().zip(under.trim().parse::<f64>().ok());
        let times = parts.map(|(over, under)| over / under).filter(|times| (0.01..=1000.0).contains(times));
        times
            .map(|times| Multiplier((times * 100.0).round() as u32))
            .ok_or_else(|| ShipFigureError::Multiplier(text.to_owned()))
    }
}

named! {
    pub enum SensorMode { Passive, Scan, Search, Focus }
}

impl SensorMode {
    pub const ALL: [SensorMode; 4] = [SensorMode::Passive, SensorMode::Scan, SensorMode::Search, SensorMode::Focus];
}

/// One mode of a ship's sensors, written `25/1D`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, SerializeDisplay, DeserializeFromStr)]
pub struct Sensor {
    /// How far it reaches. For focus, how wide an area it takes in.
    pub units: u32,
    pub dice: Rating,
}

impl Sensor {
    pub const MOST_UNITS: u32 = 1_000_000;
}

impl fmt::Display for Sensor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.units, self.dice)
    }
}

impl FromStr for Sensor {
    type Err = ShipFigureError;

    fn from_str(text: &str) -> Result<Sensor, ShipFigureError> {
        let read = |(units, dice): (&str, &str)| {
            let units = units.trim().parse().ok().filter(|&units| units <= Sensor::MOST_UNITS)?;
            Some(Sensor { units, dice: dice.trim().parse().ok()? })
        };
        text.split_once('/').and_then(read).ok_or_else(|| ShipFigureError::Sensor(text.to_owned()))
    }
}
