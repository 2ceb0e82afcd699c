//! All that a page needs to draw a map. The GM's has everything. A player's is built from what their side has seen.

use wilddie_language::movement;
use wilddie_language::phrases::spoken;
use wilddie_language::sight::Sight;
use wilddie_rules::entity::Entity;
use wilddie_rules::map::{BarrierKind, Bearing, Corridor, Ground, Point, WallKind, Zone, shape};
use wilddie_rules::movement::{Gait, Speed};
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Kind;
use wilddie_rules::starships::Unit;

use crate::Snapshot;
use crate::view::{Blaze, Plight};

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub unit: Unit,
    pub walls: Vec<(BarrierKind, [Point; 2])>,
    pub areas: Vec<Area>,
    pub tokens: Vec<TokenMark>,
    /// The far corner of an imported map.
    pub frame: Option<Point>,
    /// The number of the picture that fills that frame.
    pub picture: Option<u32>,
    /// The GM's alone.
    pub rooms: Vec<Room>,
    pub doors: Vec<DoorMark>,
    /// Each wall that was given a name, such as a counter or a wreck, with its points.
    pub landmarks: Vec<(String, Vec<Point>)>,
    /// The players' alone: the ground that each of their side has in view.
    pub in_view: Option<Vec<Vec<Point>>>,
}

/// A zone, or a room that burns or has fallen.
#[derive(Clone, Debug)]
pub struct Area {
    pub outline: Vec<Point>,
    /// `rough`, `smoke`, `dark`, `fire` or `rubble`, with none for a zone that is only a name.
    pub looks: Vec<&'static str>,
    pub label: String,
}

#[derive(Clone, Debug)]
pub struct Room {
    pub id: u32,
    pub outline: Vec<Point>,
}

#[derive(Clone, Debug)]
pub struct DoorMark {
    pub name: String,
    pub at: Point,
    pub is_open: bool,
    pub is_window: bool,
    /// It is a part of a building.
    pub id: Option<u32>,
}

#[derive(Clone, Debug)]
pub struct TokenMark {
    pub id: u32,
    pub name: String,
    pub at: Point,
    /// Only of what has arcs.
    pub facing: Option<u16>,
    pub meters_across: f64,
    pub plight: Plight,
    /// How far each speed takes it, and whether it can go at that speed now. A player has only their own.
    pub strides: Vec<(Speed, f64, bool)>,
}

/// Whether it has the name that is given to what is drawn without one.
fn is_numbered(name: &str, word: &str) -> bool {
    name.strip_prefix(word).is_some_and(|number| number.trim_start().parse::<u32>().is_ok())
}

impl Area {
    fn of_zone(zone: &Zone, is_named: bool) -> Area {
        let traits = [
            zone.terrain.map(|terrain| ("rough", movement::terrain(terrain))),
            zone.smoke.map(|smoke| ("smoke", format!("{} smoke", spoken(smoke)))),
            zone.light.map(|light| ("dark", format!("light: {light}"))),
        ];
        let (looks, words): (Vec<_>, Vec<_>) = traits.into_iter().flatten().unzip();
        let name =
            Some(zone.name.to_string()).filter(|name| is_named && (words.is_empty() || !is_numbered(name, "zone")));
        Area {
            outline: zone.outline.clone(),
            looks,
            label: name.into_iter().chain(words).collect::<Vec<_>>().join(", "),
        }
    }

    /// As much of it as lies in view. The largest piece has its label.
    fn within(mut self, in_view: &[Vec<Point>]) -> Vec<Area> {
        let mut pieces = shape::overlap(&self.outline, in_view);
        pieces.sort_by(|one, other| shape::area(other).total_cmp(&shape::area(one)));
        let piece = |outline| Area { outline, looks: self.looks.clone(), label: std::mem::take(&mut self.label) };
        pieces.into_iter().map(piece).collect()
    }

    fn of_section(section: Entity) -> Option<Area> {
        let blaze = section.condition.site.fire.map(|fire| fire.blaze);
        let looks = [
            section.is_dead().then_some("rubble"),
            blaze.filter(|&blaze| blaze > Blaze::Light).and(Some("smoke")),
            blaze.and(Some("fire")),
        ];
        let looks: Vec<_> = looks.into_iter().flatten().collect();
        (!looks.is_empty()).then(|| Area { outline: section.sheet.plan().to_vec(), looks, label: String::new() })
    }
}

impl TokenMark {
    fn new(one: Entity, at: Point, has_strides: bool) -> TokenMark {
        let strides = one.strides(Gait::Run).filter(|_| has_strides);
        TokenMark {
            id: one.id.0,
            name: one.name.to_string(),
            at,
            facing: one.token().filter(|_| one.is_vehicle()).map(|token| token.facing),
            meters_across: one.size().into(),
            plight: Plight::of(one),
            strides: strides.map(|(speed, meters, is_open)| (speed, meters.into(), is_open)).collect(),
        }
    }
}

impl Drawing {
    fn whole(scene: &Scene, rules: &Ruleset) -> Drawing {
        let (ground, map) = (Ground::new(scene, rules), scene.map());
        let walls = ground.barriers(Corridor::EVERYWHERE).into_iter();
        let portals =
            map.iter().flat_map(|map| map.scenery.walls()).filter(|wall| wall.kind.opens()).map(|door| DoorMark {
                name: door.name.to_string(),
                at: shape::middle(&door.points),
                is_open: map.is_some_and(|map| map.dressing.open.contains(&door.name)),
                is_window: door.kind == WallKind::Window,
                id: None,
            });
        let doors = ground.parts.iter().filter(|part| part.sheet.kind() == Kind::Door && !part.is_dead()).map(|door| {
            DoorMark {
                name: door.name.to_string(),
                at: shape::middle(door.sheet.plan()),
                is_open: door.condition.site.open,
                is_window: door.sheet.is_window(),
                id: Some(door.id.0),
            }
        });
        let backdrop = map.and_then(|map| map.dressing.backdrop);
        let landmarks = map.iter().flat_map(|map| map.scenery.walls());
        let landmarks = landmarks.filter(|wall| !wall.kind.opens() && !is_numbered(&wall.name, wall.kind.word()));
        Drawing {
            unit: scene.unit(),
            walls: walls.map(|wall| (wall.kind, [wall.line.start, wall.line.end].map(Point::near))).collect(),
            areas: ground
                .sections()
                .filter_map(Area::of_section)
                .chain(ground.zones().iter().map(|zone| Area::of_zone(zone, true)))
                .collect(),
            tokens: ground.tokens().map(|(one, at)| TokenMark::new(one, at, true)).collect(),
            frame: backdrop.map(|backdrop| backdrop.corner),
            picture: backdrop.and_then(|backdrop| backdrop.picture),
            rooms: ground
                .sections()
                .map(|section| Room { id: section.id.0, outline: section.sheet.plan().to_vec() })
                .collect(),
            doors: portals.chain(doors).collect(),
            landmarks: landmarks.map(|wall| (wall.name.to_string(), wall.points.clone())).collect(),
            in_view: None,
        }
    }

    /// `None` while their side has nobody on the map, and has not been shown its picture.
    pub(crate) fn as_seen(scene: &Scene, rules: &Ruleset, sight: &Sight, own: Option<Id>) -> Option<Drawing> {
        let ground = Ground::new(scene, rules);
        let shared = scene
            .map()
            .and_then(|map| map.dressing.backdrop)
            .filter(|backdrop| backdrop.is_shared && sight.is_on_stage());
        let Some(vista) = sight.vista() else {
            return shared.map(|backdrop| Drawing {
                frame: Some(backdrop.corner),
                picture: backdrop.picture,
                ..Drawing::default()
            });
        };
        let viewers: Vec<Entity> = vista.viewers.iter().map(|&who| Entity::new(scene, rules, &scene[who])).collect();
        let mut memory = vista.memory.clone();
        let in_view = ground.look(&viewers, &mut memory);
        let rooms = ground.sections().filter(|section| sight.sees(section.id)).filter_map(Area::of_section);
        let zones = ground.zones().iter().map(|zone| Area::of_zone(zone, false)).filter(|area| !area.looks.is_empty());
        let mover = own.map(|who| Entity::new(scene, rules, &scene[who]).conveyance().id);
        let tokens = ground.tokens().filter(|(one, _)| sight.sees(one.id));
        Some(Drawing {
            unit: scene.unit(),
            walls: ground.recall(&memory),
            areas: rooms.chain(zones).flat_map(|area| area.within(&in_view)).collect(),
            // An id would tell how many others have been added out of sight.
            tokens: tokens
                .map(|(one, at)| TokenMark { id: 0, ..TokenMark::new(one, at, mover == Some(one.id)) })
                .collect(),
            frame: shared.map(|backdrop| backdrop.corner),
            picture: shared.and_then(|backdrop| backdrop.picture),
            in_view: Some(in_view),
            ..Drawing::default()
        })
    }

    /// The two corners of a box around what it shows. A frame comes first, as a cropped map has walls outside it.
    pub fn bounds(&self) -> Option<[Point; 2]> {
        let tokens = self
            .tokens
            .iter()
            .map(|token| token.at)
            .chain(self.rooms.iter().flat_map(|room| room.outline.iter().copied()));
        match self.frame {
            Some(corner) => shape::bounds(tokens.chain([Point::default(), corner])),
            None => shape::bounds(
                tokens
                    .chain(self.walls.iter().flat_map(|(_, ends)| *ends))
                    .chain(self.areas.iter().flat_map(|area| area.outline.iter().copied())),
            ),
        }
    }
}

impl Snapshot {
    pub fn drawing(&self) -> Drawing {
        Drawing::whole(self.scene(), self.ruleset())
    }

    /// The point of a section's wall, or of a door, that a hit near this one would strike.
    pub fn spot_on(&self, part: u32, near: Point) -> Option<Point> {
        self.entity(part).ground().spot_on(self.entity(part), near, false)
    }

    pub fn bearing(&self, from: u32, to: u32) -> Option<Bearing> {
        self.entity(from).bearing(self.entity(to), None)
    }
}
