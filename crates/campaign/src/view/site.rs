use serde::Serialize;
use utoipa::ToSchema;
use wilddie_dice::Pool;
use wilddie_language::phrases::spoken;
use wilddie_rules::buildings::Blaze;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::{Nature, Status};
use wilddie_rules::sheet::Kind;

use super::map::{PointView, points};

/// The keys that only a building, a section or a door has. Those of its building are repeated on each part.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SiteView {
    /// Less all losses.
    pub structure: String,
    /// As they now roll; of two sets, the higher.
    pub shields: String,
    pub shields_physical: String,
    pub shields_energy: String,
    /// `all`, `energy` or `physical`; `each` when it has a set for each.
    pub shields_against: String,
    /// Its own, as `set` takes them.
    pub quality: Option<String>,
    pub condition: Option<String>,
    /// A building's sections and doors, or a section's doors.
    pub parts: Vec<SitePartView>,
    /// On rolls to work its doors, lifts and other systems.
    pub systems_penalty: String,
    pub powered: bool,
    pub building: String,
    /// For a building, whether any section is.
    pub burning: bool,
    /// `light`, `heavy` or `severe`.
    #[schema(value_type = Option<String>)]
    pub fire: Option<Blaze>,
    pub breached: bool,
    pub vented: bool,
    pub jammed: bool,
    pub next_to: Vec<String>,
    /// The section that a door is in.
    #[serde(rename = "in")]
    pub within: Option<String>,
    pub fixtures: Vec<FixtureView>,
    /// A section's corners on the map.
    pub outline: Vec<PointView>,
    /// A door's two ends on the map.
    pub span: Vec<PointView>,
    pub open: bool,
    /// Where it is breached on the map.
    pub breaches: Vec<PointView>,
    /// As `set` takes them: Structure before quality and condition, armor and shields.
    #[serde(skip)]
    pub when_new: [String; 3],
    /// Its Structure with quality and condition, before any loss.
    #[serde(skip)]
    pub as_built: String,
    #[serde(skip)]
    pub vacuum: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SitePartView {
    pub name: String,
    /// `section` or `door`.
    #[schema(value_type = String)]
    pub kind: Kind,
    #[schema(value_type = String)]
    pub status: Status,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct FixtureView {
    pub name: String,
    #[schema(value_type = String)]
    pub status: Status,
}

impl SiteView {
    pub(super) fn new(site: Entity) -> SiteView {
        let (sheet, state, building) = (&site.participant.sheet, &site.condition.site, site.building());
        let name = |&who| site.other(who).map(|other| other.name.to_string());
        let within = building.parts().filter(|part| site.id == building.id || part.sheet.within() == Some(site.id));
        let [physical, energy] = [Nature::Physical, Nature::Energy].map(|nature| site.shields_against(nature));
        let built = sheet.construction().cloned().unwrap_or_default();
        let (whole, own) = (&building.sheet, sheet.shields);
        let two_sets = whole.shields.has_two_sets();
        let shields = match own.has_two_sets() {
            true => format!("{}/{}", own.against(Nature::Physical), own.against(Nature::Energy)),
            false => own.first().to_string(),
        };
        let fixtures = sheet.fixtures().iter();
        SiteView {
            structure: site.strength().to_string(),
            shields: physical.max(energy).to_string(),
            shields_physical: physical.to_string(),
            shields_energy: energy.to_string(),
            shields_against: if two_sets { "each" } else { whole.shields.first_stops().map_or("all", Into::into) }
                .to_owned(),
            quality: built.quality.as_ref().map(|(name, _)| name.to_string()),
            condition: built.condition.map(|pips| Pool::pips(pips).signed()),
            parts: within
                .map(|part| SitePartView {
                    name: part.name.to_string(),
                    kind: part.sheet.kind(),
                    status: part.status(),
                })
                .collect(),
            systems_penalty: site.systems_penalty().to_string(),
            powered: site.is_powered(),
            building: building.name.to_string(),
            burning: site.is_burning(),
            fire: state.fire.map(|fire| fire.blaze),
            breached: state.hole.is_some(),
            vented: state.vented,
            jammed: site.is_jammed(),
            next_to: sheet.next_to().iter().filter_map(name).collect(),
            within: sheet.within().as_ref().and_then(name),
            fixtures: fixtures
                .map(|one| FixtureView { name: one.name.to_string(), status: one.status.unwrap_or(Status::Undamaged) })
                .collect(),
            outline: points(if sheet.kind() == Kind::Section { sheet.plan() } else { &[] }),
            span: points(if sheet.kind() == Kind::Door { sheet.plan() } else { &[] }),
            open: state.open,
            breaches: state.gaps.iter().map(|gap| gap.at.into()).collect(),
            when_new: [
                built.strength.or_else(|| whole.construction()?.strength).unwrap_or_default().to_string(),
                sheet.wall_armor().to_string(),
                shields,
            ],
            as_built: site.strength_when_new().to_string(),
            vacuum: building.sheet.is_in_vacuum(),
        }
    }

    /// For people to read: each label with its items.
    pub fn entries(&self) -> Vec<(&'static str, Vec<String>)> {
        let [_, armor, shields] = &self.when_new;
        let shielding = match &*self.shields_against {
            "each" => format!("shields {} physical, {} energy", self.shields_physical, self.shields_energy),
            "all" => format!("shields {}", self.shields),
            nature => format!("shields {} against {nature}", self.shields),
        };
        let parts = |kind: Kind| {
            let of_kind = self.parts.iter().filter(|part| part.kind == kind);
            of_kind.map(|part| format!("{} ({})", part.name, spoken(part.status))).collect()
        };
        let figures = [
            (self.as_built != self.structure).then(|| format!("Structure {} when new", self.as_built)),
            self.quality.clone(),
            self.condition.as_ref().map(|pips| format!("condition {pips}")),
            (armor != "0D").then(|| format!("armor {armor}")),
            (shields != "0D").then_some(shielding),
            self.vacuum.then(|| "in a vacuum".to_owned()),
        ];
        vec![
            ("figures", figures.into_iter().flatten().collect()),
            ("sections", parts(Kind::Section)),
            ("doors", parts(Kind::Door)),
            ("next to", self.next_to.clone()),
            ("in", Vec::from_iter(self.within.clone())),
            ("fixtures", self.fixtures.iter().map(|one| format!("{} ({})", one.name, spoken(one.status))).collect()),
        ]
    }
}
