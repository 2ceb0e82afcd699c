use super::ShipView;
use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;
use wilddie_rules::entity::Entity;
use wilddie_rules::movement::Speed;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::Sheet;

/// The keys that only a vehicle has. On a participant, maneuverability and shields are as they now roll.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct VehicleView {
    pub body: String,
    pub maneuverability: String,
    pub shields: String,
    /// What it is driven with.
    pub skill: Option<String>,
    pub crew_skill: Option<String>,
    pub crew_gunnery: Option<String>,
    /// For those aboard.
    pub cover_aboard: Option<String>,
    pub space: Option<u32>,
    pub lost_moves: u8,
    pub frozen: bool,
    pub flying: bool,
    /// For each weapon, how many of its emplacements work.
    pub mounts: IndexMap<String, u32>,

    #[serde(flatten)]
    pub ship: Option<ShipView>,
    /// As `set` takes them: maneuverability and shields when new.
    #[serde(skip)]
    pub when_new: [String; 2],
}

impl VehicleView {
    pub(super) fn of_sheet(sheet: &Sheet) -> Option<VehicleView> {
        let vehicle = sheet.vehicle()?;
        Some(VehicleView {
            body: vehicle.body.to_string(),
            maneuverability: vehicle.maneuverability.to_string(),
            shields: sheet.shields.first().to_string(),
            skill: vehicle.skill.as_deref().map(str::to_owned),
            crew_skill: vehicle.crew_skill.map(|skill| skill.to_string()),
            crew_gunnery: vehicle.crew_gunnery.map(|skill| skill.to_string()),
            cover_aboard: vehicle.cover.map(|cover| cover.to_string()),
            space: vehicle.space,
            lost_moves: 0,
            frozen: false,
            flying: false,
            mounts: sheet.weapons.iter().map(|weapon| (weapon.name.to_string(), weapon.working())).collect(),

            ship: ShipView::of_sheet(sheet),
            when_new: [vehicle.maneuverability.to_string(), sheet.shields.first().to_string()],
        })
    }

    pub(super) fn new(vehicle: Entity) -> Option<VehicleView> {
        let on_paper = VehicleView::of_sheet(&vehicle.sheet)?;
        Some(VehicleView {
            maneuverability: vehicle.maneuverability().to_string(),
            shields: vehicle.shields().to_string(),
            lost_moves: vehicle.condition.vehicle.lost_moves,
            frozen: vehicle.is_frozen(),
            flying: vehicle.condition.vehicle.flying,

            ship: ShipView::new(vehicle),
            ..on_paper
        })
    }

    pub(super) fn facts(&self) -> Vec<String> {
        let facts = [
            Some(format!("body {}", self.body)),
            Some(format!("maneuverability {}", self.maneuverability)),
            (self.when_new[1] != "0D").then(|| format!("shields {}", self.shields)),
            self.skill.clone(),
            self.crew_skill.as_ref().map(|skill| format!("crew {skill}")),
            self.crew_gunnery.as_ref().map(|skill| format!("gunners {skill}")),
            self.cover_aboard.as_ref().map(|cover| format!("{cover} cover")),
            self.space.map(|space| format!("Space {space}")),
        ];
        facts.into_iter().flatten().chain(self.ship.iter().flat_map(ShipView::facts)).collect()
    }
}

/// A Move at each speed.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SpeedsView {
    #[serde(rename = "move")]
    pub movement: f64,
    pub speeds: Vec<SpeedView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SpeedView {
    #[schema(value_type = String)]
    pub speed: Speed,
    /// In a round.
    pub meters: f64,
    pub kmh: f64,
}

impl SpeedsView {
    pub(crate) fn new(rules: &Ruleset, movement: f64) -> SpeedsView {
        let at = |&speed: &Speed| SpeedView {
            speed,
            meters: rules.meters_a_round(movement, speed),
            kmh: rules.kilometers_an_hour(movement, speed),
        };
        SpeedsView { movement, speeds: Speed::ALL[1..].iter().map(at).collect() }
    }
}
