//! What a prepared scene has besides its cast.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wilddie_rules::checks::Difficulty;
use wilddie_rules::map::{self, Point, WallKind};
use wilddie_rules::roster::Preparation;
use wilddie_rules::rounds::{self, Start};

use super::is_default;
use super::words::{Code, Text};
use crate::Prepared;
use crate::text::as_name;

/// Ten years.
const LONGEST_COUNTDOWN: u64 = 10 * 365 * 24 * 3600;

/// In meters, from the top left corner of the map.
type Spot = [f64; 2];

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Serialize, Deserialize, JsonSchema, PartialEq)]
#[serde(deny_unknown_fields)]
pub struct Scene {
    /// Participants name it as their `scene`.
    #[serde_with(skip_apply)]
    name: Text,
    space: bool,
    notes: Vec<Text>,
    /// They start when play gets to the scene.
    countdowns: Vec<Countdown>,
    walls: Vec<Wall>,
    zones: Vec<Zone>,
    tokens: Vec<Token>,
}

#[derive(Serialize, Deserialize, JsonSchema, PartialEq)]
#[serde(deny_unknown_fields)]
struct Countdown {
    name: Text,
    seconds: u64,
    /// To the players.
    #[serde(default, skip_serializing_if = "is_default")]
    shown: bool,
}

#[derive(Serialize, Deserialize, JsonSchema, PartialEq)]
#[serde(deny_unknown_fields)]
struct Wall {
    name: Text,
    /// wall, low, object, door or window
    kind: Code<WallKind>,
    points: Vec<Spot>,
}

#[derive(Serialize, Deserialize, JsonSchema, PartialEq)]
#[serde(deny_unknown_fields)]
struct Zone {
    name: Text,
    outline: Vec<Spot>,
    #[serde(default, skip_serializing_if = "is_default")]
    terrain: Option<Code<Difficulty>>,
    #[serde(default, skip_serializing_if = "is_default")]
    smoke: Option<Code<wilddie_rules::combat::Smoke>>,
    #[serde(default, skip_serializing_if = "is_default")]
    light: Option<Code<wilddie_rules::combat::Light>>,
}

#[derive(Serialize, Deserialize, JsonSchema, PartialEq)]
#[serde(deny_unknown_fields)]
struct Token {
    /// A participant of the same file.
    who: Text,
    at: Spot,
    /// In degrees.
    #[serde(default, skip_serializing_if = "is_default")]
    facing: u16,
}

fn spots(points: &[Point]) -> Vec<Spot> {
    points.iter().map(|point| point.meters()).collect()
}

fn points(spots: &[Spot], least: usize, name: &str) -> Result<Vec<Point>, String> {
    let points: Option<Vec<Point>> = spots.iter().map(|&[x, y]| Point::from_meters(x, y)).collect();
    let is_drawn = |points: &Vec<Point>| points.len() >= least && points.windows(2).all(|pair| pair[0] != pair[1]);
    points
        .filter(is_drawn)
        .ok_or_else(|| format!("{name} needs {least} or more different points on the map, in meters"))
}

fn name(text: &Text) -> Result<wilddie_rules::sheet::Name, String> {
    Ok(as_name(text).ok_or("a name is missing")?.into())
}

impl Scene {
    pub fn new(Prepared { scene, tokens }: &Prepared) -> Scene {
        let countdown = |one: &rounds::Countdown| Countdown {
            name: Text::new(&one.name),
            seconds: one.seconds,
            shown: one.is_shown,
        };
        let zone = |zone: &map::Zone| Zone {
            name: Text::new(&zone.name),
            outline: spots(&zone.outline),
            terrain: zone.terrain.map(Code),
            smoke: zone.smoke.map(Code),
            light: zone.light.map(Code),
        };
        Scene {
            name: Text::new(&scene.name),
            space: scene.in_space,
            notes: scene.notes.iter().map(Text::new).collect(),
            countdowns: scene.countdowns.iter().map(countdown).collect(),
            walls: scene
                .walls
                .iter()
                .map(|(name, kind, at)| Wall { name: Text::new(name), kind: Code(*kind), points: spots(at) })
                .collect(),
            zones: scene.zones.iter().map(zone).collect(),
            tokens: tokens
                .iter()
                .map(|(who, token)| Token { who: Text::new(who), at: token.at.meters(), facing: token.facing })
                .collect(),
        }
    }

    /// `cast` has the name of each in the file who could have a token.
    pub fn prepared(&self, cast: &[&str]) -> Result<Prepared, String> {
        let own = name(&self.name)?;
        let countdown = |one: &Countdown| match one.seconds {
            1..=LONGEST_COUNTDOWN => Ok(rounds::Countdown {
                name: name(&one.name)?,
                seconds: one.seconds,
                start: Start::InScene(own.clone()),
                home: None,
                is_shown: one.shown,
            }),
            _ => Err(format!("{} lasts from a second to ten years", one.name)),
        };
        let wall = |wall: &Wall| match wall.kind.0.opens() && wall.points.len() > 2 {
            true => Err(format!("{} has two ends, and no more points", wall.name)),
            false => Ok((name(&wall.name)?, wall.kind.0, points(&wall.points, 2, &wall.name)?)),
        };
        let zone = |zone: &Zone| {
            Ok(map::Zone {
                name: name(&zone.name)?,
                outline: points(&zone.outline, 3, &zone.name)?,
                terrain: zone.terrain.map(|code| code.0),
                smoke: zone.smoke.map(|code| code.0),
                light: zone.light.map(|code| code.0),
            })
        };
        let token = |one: &Token| {
            let who = cast.iter().find(|name| name.to_lowercase() == one.who.to_lowercase());
            let who = who
                .ok_or_else(|| format!("{own} has a token for {}, who is no being or vehicle in this file", one.who))?;
            Ok((who.to_string(), map::Token { at: points(&[one.at], 1, &one.who)?[0], facing: one.facing % 360 }))
        };
        let scene = Preparation {
            name: own.clone(),
            in_space: self.space,
            notes: self.notes.iter().map(|note| (**note).into()).collect(),
            countdowns: self.countdowns.iter().map(countdown).collect::<Result<_, String>>()?,
            walls: self.walls.iter().map(wall).collect::<Result<_, String>>()?,
            zones: self.zones.iter().map(zone).collect::<Result<_, String>>()?,
        };
        Ok(Prepared { scene, tokens: self.tokens.iter().map(token).collect::<Result<_, String>>()? })
    }
}
