use std::collections::BTreeMap;

use super::Chart;
use crate::combat::Meters;
use crate::harm::Status;
use crate::house_rules::*;
use crate::map::SIZES;
use crate::sheet::Name;

const WIDTH: Shape = Shape::Fraction(SIZES);

settings! {
    pub struct MapRules {
        pub person as "person-meters": Meters => WIDTH,
        /// For whatever is larger, by its dice of scale.
        pub sizes as "size-meters": Chart<Meters> => WIDTH.chart(1),
        /// Of melee between two people, from center to center.
        pub reach as "reach-meters": Meters => METERS,
        /// How far behind it a low wall gives cover.
        pub low_wall as "low-wall-meters": Meters => METERS,
        /// How much wall each result opens.
        pub breaches as "breach-meters": BTreeMap<Status, Meters> => WIDTH.by(&[Status::HeavilyDamaged, Status::SeverelyDamaged]),
        /// What a door and a window that are drawn are made of. One that `structure.doors` lacks is as any new door.
        pub door: Name => Shape::Name(Spelling::Hyphened),
        pub window: Name => Shape::Name(Spelling::Hyphened),
        pub proximity: ProximityRows,
    }

    /// Which row of `force.proximity` holds for a target on the map. One that the chart lacks adds nothing.
    pub struct ProximityRows {
        pub in_reach: Name => Shape::Name(Spelling::Hyphened),
        pub in_sight: Name => Shape::Name(Spelling::Hyphened),
        /// Behind a wall, by the meters between them.
        pub hidden: Chart<Name> => Shape::Name(Spelling::Hyphened).chart(0),
    }

    /// Each room has two opposite corners, and each door or window its two ends, as x, y, x, y in meters.
    pub struct FloorPlan {
        pub rooms: BTreeMap<Name, Vec<Meters>> => METERS.list(4..=4).named(Spelling::AsWritten),
        /// Those that the layout does not list are added with the plan.
        #[serde(default)]
        pub doors: BTreeMap<Name, Vec<Meters>> => METERS.list(4..=4).named(Spelling::AsWritten).optional(),
        #[serde(default)]
        pub windows: BTreeMap<Name, Vec<Meters>> => METERS.list(4..=4).named(Spelling::AsWritten).optional(),
    }
}
