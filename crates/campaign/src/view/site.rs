use serde::Serialize;
use utoipa::ToSchema;
use wilddie_dice::Pool;
use wilddie_rules::internal::{Being, Kind, Status};

use crate::wording::spoken;

/// The keys that only a building, a section or a door has. Those of its building are repeated on each part.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SiteView {
    /// Less all losses.
    pub structure: String,
    /// As they now roll.
    pub shields: String,
    /// On rolls to work its doors, lifts and other systems.
    pub systems_penalty: String,
    pub powered: bool,
    pub building: String,
    /// For a building, whether any section is.
    pub burning: bool,
    /// `light`, `heavy` or `severe`.
    pub fire: Option<String>,
    pub breached: bool,
    pub vented: bool,
    pub jammed: bool,
    pub next_to: Vec<String>,
    /// The section that a door is in.
    #[serde(rename = "in")]
    pub within: Option<String>,
    pub fixtures: Vec<FixtureView>,
    /// As `set` takes them: Structure, armor and shields when new.
    #[serde(skip)]
    pub when_new: [String; 3],
    #[serde(skip)]
    pub vacuum: bool,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct FixtureView {
    pub name: String,
    pub status: String,
}

/// A building is as bad as its worst section, and destroyed only when none stands.
pub(super) fn overall(building: Being) -> Status {
    let sections = || building.parts().filter(|part| part.sheet.kind == Kind::Section);
    let worst = sections().map(|section| section.status()).max().unwrap_or(Status::Undamaged);
    if sections().all(|section| section.is_dead()) { worst } else { worst.min(Status::SeverelyDamaged) }
}

impl SiteView {
    pub(super) fn new(site: Being) -> SiteView {
        let (sheet, state, building) = (&site.participant.sheet.site, &site.condition.site, site.building());
        let name = |&who| site.other(who).map(|other| other.name.to_string());
        let parts = (site.sheet.kind == Kind::Structure).then(|| site.parts());
        let stages = site.rules.structure.ionized.len() as i32;
        let fixtures = sheet.fixtures.iter();
        SiteView {
            structure: site.strength().to_string(),
            shields: site.site_shields().to_string(),
            systems_penalty: Pool::dice(-i32::from(site.ionized_stage()).min(stages - 1)).to_string(),
            powered: site.is_powered(),
            building: building.name.to_string(),
            burning: parts.into_iter().flatten().chain([site]).any(|part| part.condition.site.fire.is_some()),
            fire: state.fire.map(|fire| fire.blaze.to_string()),
            breached: state.hole.is_some(),
            vented: state.vented,
            jammed: site.is_jammed(),
            next_to: sheet.next_to.iter().filter_map(name).collect(),
            within: sheet.within.as_ref().and_then(name),
            fixtures: fixtures
                .map(|one| FixtureView {
                    name: one.name.to_string(),
                    status: one.status.unwrap_or(Status::Undamaged).to_string(),
                })
                .collect(),
            when_new: [sheet.strength.or(building.sheet.site.strength).unwrap_or_default(), sheet.armor, sheet.shields]
                .map(|code| code.to_string()),
            vacuum: building.sheet.site.vacuum,
        }
    }

    /// For people to read: each label with its items.
    pub fn entries(&self) -> Vec<(&'static str, Vec<String>)> {
        let [_, armor, shields] = &self.when_new;
        let figures = [
            Some(format!("Structure {}", self.structure)),
            (armor != "0D").then(|| format!("armor {armor}")),
            (shields != "0D").then(|| format!("shields {}", self.shields)),
            self.vacuum.then(|| "in a vacuum".to_owned()),
        ];
        vec![
            ("figures", figures.into_iter().flatten().collect()),
            ("next to", self.next_to.clone()),
            ("in", Vec::from_iter(self.within.clone())),
            ("fixtures", self.fixtures.iter().map(|one| format!("{} ({})", one.name, spoken(&one.status))).collect()),
        ]
    }
}
