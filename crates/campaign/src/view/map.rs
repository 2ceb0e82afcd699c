use serde::Serialize;
use utoipa::ToSchema;
use wilddie_language::map::surroundings;
use wilddie_rules::combat::{Cover, Light, Smoke};
use wilddie_rules::map::{Bearing, Point, WallKind};
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::FireArc;

use crate::map::Drawing;

/// In meters, with x to the right and y downwards.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct PointView {
    pub x: f64,
    pub y: f64,
}

/// A scene's scenery and zones. Tokens and floor plans are keys of the participants.
#[derive(Clone, Debug, Default, Serialize, ToSchema)]
pub struct MapView {
    /// Of an imported map, in meters from 0,0.
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub has_picture: bool,
    /// Whether the players get the picture.
    pub shared: bool,
    pub walls: Vec<WallView>,
    pub zones: Vec<ZoneView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct WallView {
    pub name: String,
    /// `wall`, `low`, `object`, `door` or `window`.
    #[schema(value_type = String)]
    pub kind: WallKind,
    pub open: bool,
    pub points: Vec<PointView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ZoneView {
    pub name: String,
    pub outline: Vec<PointView>,
    pub terrain: Option<String>,
    #[schema(value_type = Option<String>)]
    pub smoke: Option<Smoke>,
    #[schema(value_type = Option<String>)]
    pub light: Option<Light>,
}

/// What `map` answers with.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SceneMapView {
    pub map: Option<MapView>,
    #[serde(skip)]
    pub drawing: Drawing,
}

/// What `measure A B` answers with.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct MeasureView {
    pub meters: f64,
    /// B's, against A: `none`, `1/4`, `1/2`, `3/4` or `full`.
    #[schema(value_type = String)]
    pub cover: Cover,
    /// Where B lies from A: `front`, `back`, `left` or `right`.
    #[schema(value_type = String)]
    pub arc: FireArc,
    /// The side of B that faces A.
    #[schema(value_type = String)]
    pub from: FireArc,
    /// The thickest between them.
    #[schema(value_type = Option<String>)]
    pub smoke: Option<Smoke>,
    /// Where B stands.
    #[schema(value_type = Option<String>)]
    pub light: Option<Light>,
    /// Whether they are near enough for melee.
    pub in_reach: bool,
    /// For people to read. The wording may change.
    pub text: Vec<String>,
}

impl From<Point> for PointView {
    fn from(point: Point) -> PointView {
        let [x, y] = point.meters();
        PointView { x, y }
    }
}

pub(super) fn points(points: &[Point]) -> Vec<PointView> {
    points.iter().copied().map(Into::into).collect()
}

impl MapView {
    /// `None` for a scene in which nothing is drawn or placed.
    pub(crate) fn new(scene: &Scene) -> Option<MapView> {
        let Some(map) = scene.map().filter(|map| !map.is_blank()) else {
            return scene.has_map().then(MapView::default);
        };
        let backdrop = map.dressing.backdrop;
        let walls = map.scenery.walls().iter().map(|wall| WallView {
            name: wall.name.to_string(),
            kind: wall.kind,
            open: wall.kind.opens() && map.dressing.open.contains(&wall.name),
            points: points(&wall.points),
        });
        let zones = map.dressing.zones.iter().map(|zone| ZoneView {
            name: zone.name.to_string(),
            outline: points(&zone.outline),
            terrain: zone.terrain.map(|terrain| terrain.to_string()),
            smoke: zone.smoke,
            light: zone.light,
        });
        Some(MapView {
            width: backdrop.map(|backdrop| backdrop.corner.meters()[0]),
            height: backdrop.map(|backdrop| backdrop.corner.meters()[1]),
            has_picture: backdrop.is_some_and(|backdrop| backdrop.picture.is_some()),
            shared: backdrop.is_some_and(|backdrop| backdrop.is_shared),
            walls: walls.collect(),
            zones: zones.collect(),
        })
    }
}

impl MeasureView {
    pub(crate) fn new(one: &str, other: &str, bearing: &Bearing) -> MeasureView {
        let Bearing { meters, is_in_reach, cover, smoke, light, arc, from, .. } = *bearing;
        let reach = if is_in_reach { ", within reach" } else { "" };
        let text = vec![
            format!("{one} to {other}: {}{reach}.", surroundings(bearing)),
            format!("{other} is to the {arc} of {one}, and turns its {from} to {one}."),
        ];
        MeasureView { meters: meters.into(), cover, arc, from, smoke, light, in_reach: is_in_reach, text }
    }
}
