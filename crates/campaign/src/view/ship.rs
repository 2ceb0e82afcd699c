//! What only a starship has.

use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;
use wilddie_dice::Rating;
use wilddie_language::phrases::span;
use wilddie_language::starships::routing;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::{DamageType, Status};
use wilddie_rules::sheet::{FireArc, Sheet};

/// The keys that only a starship has.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ShipView {
    /// What a specialization has to name.
    pub model: Option<String>,
    /// The shield dice now up on `front`, `back`, `left` and `right`.
    pub arcs: IndexMap<String, String>,
    pub hyperdrive: Option<HyperdriveView>,
    pub hyperspace: bool,
    /// For people to read: the route that waits to be plotted, and where power has been rerouted.
    pub route: Option<String>,
    pub power: Option<String>,
    pub nav_computer: bool,
    /// By mode: the range in units, and the dice.
    pub sensors: IndexMap<String, String>,
    /// The nameless crew's skill at the stations where it is not their usual one.
    pub crew_at: IndexMap<String, String>,
    /// For people to read: what its sheet seems to lack.
    pub to_add: Vec<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct HyperdriveView {
    pub multiplier: Option<String>,
    pub backup: Option<String>,
    /// By the chart that struck it.
    #[schema(value_type = String)]
    pub status: Status,
}

impl HyperdriveView {
    /// Such as `x2, backup x10`.
    pub fn summary(&self) -> String {
        let drives = [("x", &self.multiplier), ("backup x", &self.backup)]
            .map(|(name, drive)| Some(format!("{name}{}", drive.as_ref()?)));
        drives.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

impl ShipView {
    pub(super) fn of_sheet(sheet: &Sheet) -> Option<ShipView> {
        let ship = sheet.ship()?;
        let [multiplier, backup] = [ship.hyperdrive, ship.backup].map(|drive| drive.map(|drive| drive.to_string()));
        Some(ShipView {
            model: ship.model.as_deref().map(str::to_owned),
            arcs: FireArc::SIDES.map(|arc| (arc.to_string(), Rating::ZERO.to_string())).into(),
            hyperdrive: ship.has_hyperdrive().then_some(HyperdriveView {
                multiplier,
                backup,
                status: Status::Undamaged,
            }),
            hyperspace: false,
            route: None,
            power: None,
            nav_computer: !ship.lacks_nav_computer,
            sensors: ship.sensors.iter().map(|(mode, sensor)| (mode.to_string(), sensor.to_string())).collect(),
            crew_at: ship.crew.iter().map(|(station, rating)| (station.to_string(), rating.to_string())).collect(),
            to_add: to_add(sheet),
        })
    }

    pub(super) fn new(ship: Entity) -> Option<ShipView> {
        let on_paper = ShipView::of_sheet(&ship.sheet)?;
        Some(ShipView {
            arcs: FireArc::SIDES.map(|arc| (arc.to_string(), ship.shields_on(arc).to_string())).into(),
            hyperdrive: on_paper.hyperdrive.map(|drive| HyperdriveView { status: ship.hyperdrive_status(), ..drive }),
            hyperspace: ship.is_in_hyperspace(),
            route: ship.ship_state().route.as_ref().map(|route| span(route.seconds)),
            power: ship.ship_state().routing.as_ref().map(|power| routing(&power.order)),
            ..on_paper
        })
    }

    pub(super) fn facts(&self) -> Vec<String> {
        let facts = [
            self.model.clone(),
            self.hyperdrive.as_ref().map(|drive| format!("hyperdrive {}", drive.summary())),
            (!self.nav_computer).then(|| "no nav computer".to_owned()),
            self.route.as_ref().map(|route| format!("a route of {route} at x1")),
            self.power.as_ref().map(|power| format!("power goes {power}")),
        ];
        let sensors = self.sensors.iter().map(|(mode, sensor)| format!("{mode} {sensor}"));
        let crew = self.crew_at.iter().map(|(station, rating)| format!("crew at {station} {rating}"));
        facts.into_iter().flatten().chain(sensors).chain(crew).collect()
    }
}

/// A ship that was imported before these figures were read has them only in its notes, or in its weapons' names.
fn to_add(sheet: &Sheet) -> Vec<String> {
    let Some(ship) = sheet.ship() else { return Vec::new() };
    let is_noted = |label: &str| {
        sheet
            .notes
            .iter()
            .any(|note| note.to_lowercase().starts_with(label) && note.contains(|one: char| one.is_ascii_digit()))
    };
    let mut lacks = Vec::new();
    for weapon in &sheet.weapons {
        let (mut as_named, name) = (weapon.clone(), &weapon.name);
        wilddie_sheets::follow_name(&mut as_named, true);
        let [tractor, was_one] = [&as_named, weapon].map(|weapon| weapon.deals == DamageType::Tractor);
        lacks.extend(
            (tractor && !was_one)
                .then(|| format!("that the {name} is a tractor beam, as it now deals damage (deals=tractor)")),
        );
        if weapon.mount.space_ranges.is_none() && !sheet.notes.is_empty() {
            let count = as_named.mount.emplacements.filter(|_| weapon.mount.emplacements.is_none());
            lacks.push(format!("space ranges for the {name} (space-range=1-3/12/25)"));
            lacks.extend(
                (as_named.mount.missile && !weapon.mount.missile)
                    .then(|| format!("that the {name} is a missile (missile=yes)")),
            );
            lacks.extend(count.map(|count| format!("the {count} emplacements of the {name} (mounts={count})")));
        }
    }
    lacks.extend(
        (ship.hyperdrive.is_none() && is_noted("hyperdrive")).then(|| "its hyperdrive (hyperdrive=2)".to_owned()),
    );
    lacks.extend(
        (ship.sensors.is_empty() && (is_noted("sensors") || is_noted("passive")))
            .then(|| "its sensors (sensor-scan=25/1D)".to_owned()),
    );
    lacks
}
