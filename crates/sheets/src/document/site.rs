//! What only buildings have, and the places in them and in vehicles.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wilddie_dice::{Pool, Rating};
use wilddie_rules as rules;
use wilddie_rules::map::{Point, shape};
use wilddie_rules::refusal::Limit;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{FlatSheet, FlatSite, Kind};

use super::words::{Code, Nature, Seat, Status, Text, bare};
use super::{Participant, is_default};
use crate::{Berth, BuildingPart};

/// Of a building, a section or a door.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Site {
    /// A section without one has its building's.
    strength: Option<Code<Rating>>,
    quality: Option<Quality>,
    /// Added to its strength.
    condition: Option<Code<Pool>>,
    armor: Code<Rating>,
    shields: Code<Rating>,
    shields_against: Option<Nature>,
    /// Against what the first shields do not stop.
    second_shields: Code<Rating>,
    unpowered: bool,
    vacuum: bool,
    /// Of a door: the name of its section. Without one, it is in the first.
    pub within: Option<Text>,
    /// Of a section: the names of its neighbours. Naming one side of a pair is enough.
    pub next_to: Vec<Text>,
    fixtures: Vec<Fixture>,
    /// On the map, in meters: the corners of a section, or the two ends of a door. Each is an x and a y.
    plan: Vec<[f64; 2]>,
    /// Of a door: sight and shots pass through it.
    window: bool,
}

#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Quality {
    name: Text,
    /// To its strength.
    adds: Code<Pool>,
}

#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Fixture {
    name: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    sturdy: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    body: Option<Code<Rating>>,
    #[serde(default, skip_serializing_if = "is_default")]
    status: Option<Status>,
}

/// Where someone is: aboard a vehicle, on a mount or in a section, of the same file.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Place {
    /// Such as `Skiff` or `Depot/office`.
    at: Text,
    seat: Seat,
    /// Too far from where it is hit to be hurt.
    #[serde(default, skip_serializing_if = "is_default")]
    safe: bool,
    /// The dice that cover takes off falling debris.
    #[serde(default, skip_serializing_if = "is_default")]
    shelter: Code<Rating>,
    #[serde(default, skip_serializing_if = "is_default")]
    at_impact: bool,
}

impl Place {
    pub fn new(&Berth { ref at, seat, safe, shelter, at_impact }: &Berth) -> Place {
        Place { at: Text::new(at), seat: seat.into(), safe, shelter: Code(shelter), at_impact }
    }

    pub fn berth(self) -> Berth {
        let Place { at, seat, safe, shelter: Code(shelter), at_impact } = self;
        Berth { at: at.to_string(), seat: seat.into(), safe, shelter, at_impact }
    }
}

impl Site {
    pub fn new(site: &FlatSite) -> Site {
        let fixture = |fixture: &rules::sheet::Fixture| Fixture {
            name: Text::new(&fixture.name),
            sturdy: fixture.sturdy,
            body: fixture.body.map(Code),
            status: fixture.status.map(Into::into),
        };
        Site {
            strength: site.strength.map(Code),
            quality: site.quality.as_ref().map(|(name, adds)| Quality { name: Text::new(name), adds: Code(*adds) }),
            condition: site.condition.map(|pips| Code(Pool::pips(pips))),
            armor: Code(site.armor),
            shields: Code(site.shields),
            shields_against: site.shields_against.map(Into::into),
            second_shields: Code(site.second_shields),
            unpowered: site.unpowered,
            vacuum: site.vacuum,
            within: None,
            next_to: Vec::new(),
            fixtures: site.fixtures.iter().map(fixture).collect(),
            plan: site.plan.iter().map(|point| point.meters()).collect(),
            window: site.window,
        }
    }

    /// `usual` is the sheet of a new one of its kind.
    pub fn sheet(self, usual: &FlatSite, kind: Kind) -> Result<FlatSite, String> {
        let plan: Option<Vec<Point>> = self.plan.iter().map(|&[x, y]| Point::from_meters(x, y)).collect();
        let fits = |plan: &Vec<Point>| match kind {
            _ if plan.is_empty() => true,
            Kind::Section => Limit::Corners.allows(plan.len()).is_ok() && shape::area(plan) > 0.0,
            Kind::Door => plan.len() == 2 && plan[0] != plan[1],
            _ => false,
        };
        let plan =
            plan.filter(fits).ok_or("a plan is the corners of a section or the two ends of a door, in meters")?;
        let fixture = |fixture: Fixture| rules::sheet::Fixture {
            name: fixture.name.name(),
            sturdy: fixture.sturdy,
            body: bare(fixture.body),
            status: fixture.status.map(Into::into),
        };
        Ok(FlatSite {
            strength: bare(self.strength).or(usual.strength),
            quality: self.quality.map(|quality| (quality.name.name(), quality.adds.0)),
            condition: bare(self.condition).map(Pool::in_pips),
            armor: self.armor.0,
            shields: self.shields.0,
            shields_against: self.shields_against.map(Into::into),
            second_shields: self.second_shields.0,
            unpowered: self.unpowered,
            vacuum: self.vacuum,
            fixtures: self.fixtures.into_iter().map(fixture).collect(),
            plan,
            window: self.window,
            ..FlatSite::default()
        })
    }
}

pub fn write_parts(parts: &[BuildingPart]) -> Vec<Participant> {
    let name = |place: usize| Text::new(&parts[place].name);
    let write = |part: &BuildingPart| {
        let mut written = Participant::of_sheet(&part.name, &FlatSheet::new(&part.sheet, &part.supplies));
        written.site.within = part.within.map(name);
        written.site.next_to = part.next_to.iter().copied().map(name).collect();
        written
    };
    parts.iter().map(write).collect()
}

/// The parts of a building, with names turned to places.
pub fn read_parts(written: Vec<Participant>, rules: &Ruleset) -> Result<Vec<BuildingPart>, String> {
    Limit::Participants.allows(written.len()).map_err(|_| "it has more parts than a campaign holds")?;
    let (mut parts, mut links) = (Vec::<BuildingPart>::new(), Vec::new());
    for mut part in written {
        let name = part.name.to_string();
        if name.contains('/') || !part.parts.is_empty() {
            return Err(format!("{name}: a part has no / in its name, and no parts of its own"));
        }
        links.push((part.site.within.take(), std::mem::take(&mut part.site.next_to)));
        let (sheet, supplies) = part.sheet(rules).map_err(|why| format!("{name}: {why}"))?;
        if sheet.kind() != Kind::Section && (sheet.kind() != Kind::Door || parts.is_empty()) {
            return Err(format!("{name}: a building's parts are a section, then more sections and doors"));
        }
        parts.push(BuildingPart { name, sheet, supplies, within: None, next_to: Vec::new() });
    }

    for (place, (within, next_to)) in links.into_iter().enumerate() {
        let section = |name: &Text| {
            let is_it =
                |part: &BuildingPart| part.sheet.kind() == Kind::Section && part.name.eq_ignore_ascii_case(name);
            let found = parts.iter().position(is_it).filter(|&found| found != place);
            found.ok_or_else(|| format!("{}: no other section is called {name}", parts[place].name))
        };
        let within = within.as_ref().map(section).transpose()?;
        let neighbours = next_to.iter().map(section).collect::<Result<Vec<_>, _>>()?;
        match parts[place].sheet.kind() {
            Kind::Door if neighbours.is_empty() => parts[place].within = within.or(Some(0)),
            Kind::Section if within.is_none() => {}
            _ => return Err(format!("{}: within is for a door, and next_to for a section", parts[place].name)),
        }
        for next in neighbours {
            parts[place].next_to.push(next);
            parts[next].next_to.push(place);
        }
    }
    for part in &mut parts {
        part.next_to.sort_unstable();
        part.next_to.dedup();
    }
    Ok(parts)
}
