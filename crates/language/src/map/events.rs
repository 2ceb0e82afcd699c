use wilddie_rules::combat::Cover;
use wilddie_rules::map::{BarrierKind, Bearing, CannotGo, MapEvent, MapRefusal, SceneryEvent};
use wilddie_rules::participant::Id;
use wilddie_rules::starships::Unit;

use crate::narrator::{Hearing, Narrator};
use crate::phrases::{count, length, spoken};
use crate::report::Line;
use crate::report::Tone::{Good, Plain, Quiet};

/// By the face of the direction die.
const DIRECTIONS: [&str; 6] = [
    "long",
    "long and to the right",
    "short and to the right",
    "short",
    "short and to the left",
    "long and to the left",
];

pub fn barrier_name(kind: BarrierKind) -> &'static str {
    match kind {
        BarrierKind::Wall => "wall",
        BarrierKind::Low => "low wall",
        BarrierKind::Door => "shut door",
        BarrierKind::Window => "window",
        BarrierKind::Open => "open door",
        BarrierKind::Hole => "hole that cannot be passed",
        BarrierKind::Gap => "breach",
    }
}

/// Such as `12.4 m, 1/2 cover, thick smoke`.
pub fn surroundings(bearing: &Bearing) -> String {
    let parts = [
        Some(length((f64::from(bearing.meters) * 10.0).round() / 10.0, bearing.unit)),
        (bearing.cover != Cover::None).then(|| format!("{} cover", bearing.cover)),
        bearing.smoke.map(|smoke| format!("{} smoke", spoken(smoke))),
        bearing.light.map(|light| format!("light: {light}")),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

/// It follows a name. It names no wall, as players are told it too.
pub(crate) fn cannot_go(why: &CannotGo, unit: Unit) -> String {
    match why {
        CannotGo::Blocked { by: BarrierKind::Low, at } => {
            format!("has a low wall in the way at {at}, and would have to climb")
        }
        CannotGo::Blocked { by, at } => format!("has a {} in the way at {at}", barrier_name(*by)),
        CannotGo::TooFar { meters, most } => {
            format!("can cover at most {} in this move, and that is {}", length(most, unit), length(meters, unit))
        }
        CannotGo::OutOfReach => "is not within reach, and has to move up first".into(),
        CannotGo::OffTheMap => "is not on the map; `set WHO at=X,Y` puts someone on it".into(),
        CannotGo::InAChase => "is in a chase, which keeps its own track; use `move`".into(),
        CannotGo::AlreadyThere => "is there already".into(),
    }
}

impl Narrator<'_> {
    pub(crate) fn map_event(&self, who: Id, event: &MapEvent) -> Line {
        let name = self.name(who);
        let (tone, text) = match event {
            MapEvent::Placed(Some(at)) => {
                // Copies that are added at one point step aside afterwards.
                let added = self.after.get(who).filter(|_| self.before.get(who).is_none());
                let at = added.and_then(|one| one.condition.token).map_or(*at, |token| token.at);
                (Plain, format!("{name} is placed at {at}."))
            }
            MapEvent::Placed(None) => (Plain, format!("{name} is off the map.")),
            MapEvent::Arrives(at) => (Quiet, format!("{name} is now at {at}.")),
            MapEvent::TokenStays => (Quiet, format!("That move had no path, so {name} is where it was on the map.")),
            MapEvent::Swings { is_open } => (Plain, swung(name, *is_open)),
            MapEvent::Measures(bearing) => (Quiet, format!("By the map: {}.", surroundings(bearing))),
            MapEvent::Lands { at, scatter, is_stopped } => {
                let miss = |(meters, face): (i32, i32)| {
                    format!("It misses by {meters} m, {}. ", DIRECTIONS[(face - 1).rem_euclid(6) as usize])
                };
                let stop = if *is_stopped { "A wall stops it. " } else { "" };
                (Plain, format!("{}{stop}It goes off at {at}.", scatter.map(miss).unwrap_or_default()))
            }
            MapEvent::Sheltered => (Good, format!("A wall shelters {name} from the blast.")),
            MapEvent::Enclosed { rooms, doors } => {
                let (rooms, doors) = (count(*rooms as i64, "room"), count(*doors as i64, "opening"));
                (Plain, format!("{name} has {rooms} and {doors}. Its walls can now be damaged."))
            }
        };
        Line::Says(tone, text)
    }

    pub(crate) fn map_hearing(&self, event: &MapEvent) -> Hearing {
        use MapEvent::*;
        match event {
            // A wall that stopped it may be one that they have not seen.
            Lands { scatter: Some(_), .. } => {
                Hearing::Reworded(Line::Says(Plain, "It goes off wide of its mark.".into()))
            }
            Lands { .. } => Hearing::Reworded(Line::Says(Plain, "It goes off.".into())),
            Measures(_) | Sheltered => Hearing::Friends,
            Placed(_) | Arrives(_) | TokenStays | Swings { .. } | Enclosed { .. } => Hearing::Nobody,
        }
    }

    pub(crate) fn drawing(&self, drawing: &SceneryEvent) -> String {
        match drawing {
            SceneryEvent::Drawn(name) => format!("Drew {name}."),
            SceneryEvent::Erased(name) => format!("Erased {name}."),
            SceneryEvent::Swung { door, is_open } => crate::phrases::capitalized(&swung(door, *is_open)),
        }
    }

    pub(crate) fn map_refusal(&self, refusal: &MapRefusal) -> String {
        match refusal {
            MapRefusal::AlreadyDrawn(name) => format!("the map already has {name}; erase it, or give another name"),
            MapRefusal::NotDrawn(who) => {
                format!("{} is no wall or door on the map, so it has no spot to strike", self.name(*who))
            }
            MapRefusal::SpotOffTheWall(who, meters) => {
                format!("that spot is {meters} m from {}; pick one on its wall", self.name(*who))
            }
            MapRefusal::NoRooms => "the walls on this map enclose no room".into(),
        }
    }
}

fn swung(door: &str, is_open: bool) -> String {
    format!("{door} is {}.", if is_open { "open" } else { "shut" })
}
