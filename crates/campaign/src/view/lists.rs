use serde::Serialize;
use strum::VariantNames;
use utoipa::ToSchema;
use wilddie_rules::force::Power;
use wilddie_rules::ruleset::{GameWords, Ruleset};
use wilddie_rules::sheet::{Kind, Name, Protection};

use super::{ArmorView, WeaponView, strings};
use crate::store::State;

/// What `give` and `raise` can name.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct GearView {
    pub weapons: Vec<WeaponView>,
    pub armor: Vec<ArmorView>,
    pub powers: Vec<PowerView>,
    /// Every attribute and skill that the rules know.
    pub skills: Vec<String>,
    /// Those that the GM has defined.
    pub medicines: Vec<String>,
    /// For a building: its layouts, the materials of walls, and those of doors.
    pub layouts: Vec<String>,
    pub walls: Vec<String>,
    pub doors: Vec<String>,
    pub maneuvers: Vec<String>,
    /// What `add` can add.
    pub kinds: Vec<String>,
    #[serde(skip)]
    pub words: GameWords,
    /// From the smallest.
    #[serde(skip)]
    pub scales: Vec<String>,
    /// How badly a weapon or a cybernetic part can be damaged.
    #[serde(skip)]
    pub item_statuses: Vec<String>,
    /// The states of a section whose debris can trap someone.
    #[serde(skip)]
    pub debris: Vec<String>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PowerView {
    pub name: String,
    /// Its figures, for people to read.
    pub summary: String,
    /// What it does.
    pub description: String,
    #[serde(skip)]
    pub power: Power,
}

impl GearView {
    pub(crate) fn new(State { scene, rules, .. }: &State) -> GearView {
        let mut scales: Vec<_> = rules.scales.iter().collect();
        scales.sort_by_key(|(_, dice)| **dice);
        GearView {
            words: rules.game.words.clone(),
            weapons: rules
                .gear
                .weapons
                .iter()
                .map(|weapon| WeaponView::new(weapon, None, Default::default(), rules))
                .collect(),
            armor: rules
                .gear
                .armor
                .iter()
                .map(|armor| ArmorView::new(Some(armor), Protection::default(), rules))
                .collect(),
            powers: scene.powers(rules).map(|named| PowerView::new(named, rules)).collect(),
            skills: strings(rules.skills.names()),
            medicines: strings(scene.world.medicines.keys()),
            layouts: strings(rules.structure.layouts.keys()),
            walls: strings(rules.structure.walls.keys()),
            doors: strings(rules.structure.doors.keys()),
            maneuvers: strings(rules.movement.maneuvers.keys()),
            kinds: strings(Kind::VARIANTS.iter().filter(|kind| kind.parse().is_ok_and(|kind| rules.has_kind(kind)))),
            scales: strings(scales.into_iter().map(|(name, _)| name)),
            item_statuses: strings(rules.ladders.item.statuses()),
            debris: strings(rules.structure.freeing.keys()),
        }
    }
}

impl PowerView {
    fn new((name, power): (&Name, &Power), rules: &Ruleset) -> PowerView {
        let description = power.summary.as_deref().unwrap_or_default().to_owned();
        PowerView {
            name: name.to_string(),
            summary: wilddie_language::force::figures(power, &rules.force),
            description,
            power: power.clone(),
        }
    }
}
