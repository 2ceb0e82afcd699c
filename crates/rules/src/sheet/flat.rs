//! A sheet and its supplies as campaigns store them and exports write them: one record, for every kind.
//!
//! Its keys never change, because a campaign's history keeps old rows. A row may hold figures that its kind has no
//! use for, such as a vehicle's worn armor. They are read as notes, so that nothing the GM wrote is lost.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wilddie_dice::{Pool, Rating};

use super::*;
use crate::combat::Meters;
use crate::harm::Nature;
use crate::is_default;
use crate::map::Point;
use crate::participant::{Casting, Condition, Id, Participant};

/// A participant's row in a campaign.
#[derive(Serialize, Deserialize)]
pub(crate) struct StoredParticipant {
    id: Id,
    name: Name,
    casting: Casting,
    sheet: FlatSheet,
    condition: Condition,
}

impl From<Participant> for StoredParticipant {
    fn from(Participant { id, name, casting, sheet, supplies, condition }: Participant) -> StoredParticipant {
        StoredParticipant { id, name, casting, sheet: FlatSheet::new(&sheet, &supplies), condition }
    }
}

impl From<StoredParticipant> for Participant {
    fn from(StoredParticipant { id, name, casting, sheet, condition }: StoredParticipant) -> Participant {
        let (sheet, supplies) = sheet.into();
        Participant { id, name, casting, sheet: Arc::new(sheet), supplies, condition }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FlatSheet {
    pub kind: Kind,
    pub attributes: Vec<(SkillId, Rating)>,
    pub skills: BTreeMap<SkillId, Skill>,
    #[serde(rename = "move", default = "usual_move")]
    pub movement: u32,
    pub scale: Scale,
    #[serde(skip_serializing_if = "is_default")]
    pub size: Option<Meters>,
    pub weapons: Vec<CountedWeapon>,
    pub armor: Option<Armor>,
    pub natural_armor: Protection,
    /// A being's. Those of a vehicle or a building stand with its other figures.
    #[serde(skip_serializing_if = "is_default")]
    pub shields: Rating,
    pub natural_resistance: Option<Rating>,
    pub cyborg: bool,
    pub cybernetics: Vec<Cybernetic>,
    pub medpacs: Option<Medpacs>,
    pub load: u32,
    #[serde(skip_serializing_if = "is_default")]
    pub vehicle: FlatVehicle,
    #[serde(skip_serializing_if = "is_default")]
    pub site: FlatSite,
    pub tough: bool,
    pub character_points: u32,
    pub force_points: u32,
    pub dark_side_points: u32,
    pub credits: u32,
    pub value: Option<u32>,
    pub gear: Vec<Name>,
    pub powers: Vec<Name>,
    #[serde(skip_serializing_if = "is_default")]
    pub force_sensitive: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub turned: Option<bool>,
    #[serde(skip_serializing_if = "is_default")]
    pub max_attributes: BTreeMap<SkillId, Rating>,
    #[serde(skip_serializing_if = "is_default")]
    pub max_move: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub body_points: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub aids: BTreeMap<Name, Aid>,
    pub injuries: Vec<Name>,
    pub notes: Vec<Name>,
}

fn usual_move() -> u32 {
    USUAL_MOVE
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FlatVehicle {
    pub body: Rating,
    pub maneuverability: Rating,
    pub shields: Rating,
    pub skill: Option<SkillId>,
    pub crew_skill: Option<Rating>,
    pub crew_gunnery: Option<Rating>,
    pub cover: Option<crate::combat::Cover>,
    pub space: Option<u32>,
    #[serde(skip_serializing_if = "is_default")]
    pub ship: ShipSheet,
}

/// The figures of a building, a section or a door.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct FlatSite {
    pub strength: Option<Rating>,
    pub quality: Option<(Name, Pool)>,
    pub condition: Option<i32>,
    pub armor: Rating,
    pub shields: Rating,
    pub shields_against: Option<Nature>,
    pub second_shields: Rating,
    pub unpowered: bool,
    pub vacuum: bool,
    pub building: Option<Id>,
    pub within: Option<Id>,
    pub next_to: Vec<Id>,
    pub own_scale: bool,
    pub fixtures: Vec<Fixture>,
    /// A section's outline, or a door's span.
    #[serde(skip_serializing_if = "is_default")]
    pub plan: Vec<Point>,
    #[serde(skip_serializing_if = "is_default")]
    pub window: bool,
}

impl FlatSheet {
    pub fn new(sheet: &Sheet, supplies: &Supplies) -> FlatSheet {
        let Sheet { details, movement, scale, size, weapons, shields, load, value, gear, notes } = sheet.clone();
        let counted = |(place, weapon)| CountedWeapon { weapon, count: supplies.weapons.get(place) };
        let common = FlatSheet {
            kind: sheet.kind(),
            movement,
            scale,
            size,
            weapons: weapons.into_iter().enumerate().map(counted).collect(),
            load,
            medpacs: supplies.medpacs,
            character_points: supplies.character_points,
            force_points: supplies.force_points,
            dark_side_points: supplies.dark_side_points,
            credits: supplies.credits,
            value,
            gear,
            notes,
            ..FlatSheet::default()
        };
        match details {
            Details::Being(BeingSheet {
                kind: _,
                ratings: Ratings { attributes, skills, .. },
                armor,
                natural_armor,
                natural_resistance,
                cyborg,
                cybernetics,
                tough,
                powers,
                injuries,
                force_sensitive,
                turned,
                max_attributes,
                max_move,
                body_points,
                aids,
            }) => FlatSheet {
                attributes,
                skills,
                armor,
                natural_armor,
                shields: shields.first(),
                natural_resistance,
                cyborg,
                cybernetics,
                tough,
                powers,
                injuries,
                force_sensitive,
                turned,
                max_attributes,
                max_move,
                body_points,
                aids,
                ..common
            },
            Details::Vehicle(VehicleSheet {
                body,
                maneuverability,
                skill,
                crew_skill,
                crew_gunnery,
                cover,
                space,
                ship,
            }) => {
                let shields = shields.first();
                let vehicle =
                    FlatVehicle { body, maneuverability, shields, skill, crew_skill, crew_gunnery, cover, space, ship };
                FlatSheet { vehicle, ..common }
            }
            Details::Building(_) | Details::Section(_) | Details::Door(_) => {
                FlatSheet { site: FlatSite::new(sheet), ..common }
            }
        }
    }
}

impl FlatSite {
    fn new(sheet: &Sheet) -> FlatSite {
        let Construction { strength, quality, condition } = sheet.construction().cloned().unwrap_or_default();
        let Part { building, own_scale } = sheet.part().unwrap_or_default();
        FlatSite {
            strength,
            quality,
            condition,
            armor: sheet.wall_armor(),
            shields: sheet.shields.first(),
            shields_against: sheet.shields.first_stops(),
            second_shields: sheet.shields.second(),
            unpowered: sheet.is_unpowered(),
            vacuum: sheet.is_in_vacuum(),
            building,
            within: sheet.within(),
            next_to: sheet.next_to().to_vec(),
            own_scale,
            fixtures: sheet.fixtures().to_vec(),
            plan: sheet.plan().to_vec(),
            window: sheet.is_window(),
        }
    }
}

impl From<FlatSheet> for (Sheet, Supplies) {
    fn from(mut flat: FlatSheet) -> (Sheet, Supplies) {
        let supplies = flat.supplies();
        let leftovers = flat.leftovers();
        flat.notes.extend(leftovers.into_iter().map(Name::from));
        let FlatSite {
            strength, quality, condition, armor, unpowered, vacuum, within, next_to, fixtures, plan, ..
        } = flat.site;
        let construction = Construction { strength, quality, condition };
        let part = Part { building: flat.site.building, own_scale: flat.site.own_scale };
        let site_shields = Shields::new(flat.site.shields, flat.site.shields_against, flat.site.second_shields);
        let (details, shields) = match Sheet::new(flat.kind).details {
            Details::Being(BeingSheet { kind, .. }) => {
                let being = BeingSheet {
                    kind,
                    ratings: Ratings { attributes: flat.attributes, skills: flat.skills, ..Ratings::NONE },
                    armor: flat.armor,
                    natural_armor: flat.natural_armor,
                    natural_resistance: flat.natural_resistance,
                    cyborg: flat.cyborg,
                    cybernetics: flat.cybernetics,
                    tough: flat.tough,
                    powers: flat.powers,
                    force_sensitive: flat.force_sensitive,
                    turned: flat.turned,
                    max_attributes: flat.max_attributes,
                    max_move: flat.max_move,
                    body_points: flat.body_points,
                    aids: flat.aids,
                    injuries: flat.injuries,
                };
                (Details::Being(being), Shields::Whole(flat.shields))
            }
            Details::Vehicle(_) => {
                let FlatVehicle { body, maneuverability, shields, skill, crew_skill, crew_gunnery, cover, space, ship } =
                    flat.vehicle;
                let vehicle =
                    VehicleSheet { body, maneuverability, skill, crew_skill, crew_gunnery, cover, space, ship };
                (Details::Vehicle(vehicle), Shields::Whole(shields))
            }
            Details::Building(_) => {
                (Details::Building(BuildingSheet { construction, armor, unpowered, vacuum }), site_shields)
            }
            Details::Section(_) => (
                Details::Section(SectionSheet { part, construction, armor, next_to, fixtures, outline: plan }),
                site_shields,
            ),
            Details::Door(_) => (
                Details::Door(DoorSheet { part, construction, within, span: plan, is_window: flat.site.window }),
                site_shields,
            ),
        };
        let FlatSheet { movement, scale, size, weapons, load, value, gear, notes, .. } = flat;
        let weapons = weapons.into_iter().map(|counted| counted.weapon).collect();
        (Sheet { details, movement, scale, size, weapons, shields, load, value, gear, notes }, supplies)
    }
}

impl FlatSheet {
    fn supplies(&self) -> Supplies {
        let points = |count| if self.kind.is_site() { 0 } else { count };
        let mut weapons = WeaponCounts::default();
        self.weapons.iter().enumerate().for_each(|(place, weapon)| weapons.set(place, weapon.count));
        Supplies {
            character_points: points(self.character_points),
            force_points: points(self.force_points),
            dark_side_points: points(self.dark_side_points),
            credits: self.credits,
            medpacs: self.medpacs,
            weapons,
        }
    }

    /// The figures for which the sheet of its kind has no place, in words.
    fn leftovers(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if self.kind.is_being() {
            return notes;
        }
        let ratings = self.attributes.iter().map(|(name, rating)| (name, *rating));
        let ratings = ratings.chain(self.skills.iter().map(|(name, skill)| (name, skill.rating)));
        notes.extend(ratings.map(|(name, rating)| format!("{name} {rating}")));
        notes.extend(self.armor.as_ref().map(|armor| format!("Armor: {}", armor.with_figures())));
        notes.extend((!is_default(&self.natural_armor)).then(|| format!("Natural armor: {}", self.natural_armor)));
        notes.extend(self.natural_resistance.map(|rating| format!("Natural resistance: {rating}")));
        notes.extend(self.cyborg.then(|| "Cyborg".to_owned()));
        notes.extend(self.tough.then(|| "Tough".to_owned()));
        notes.extend(self.cybernetics.iter().map(|part| format!("Cybernetic: {}", part.name)));
        notes.extend(self.powers.iter().map(|power| format!("Force power: {power}")));
        notes.extend(self.injuries.iter().map(|injury| format!("Injury: {injury}")));
        if self.kind.is_site() {
            let points = [
                ("Character", self.character_points),
                ("Force", self.force_points),
                ("Dark Side", self.dark_side_points),
            ];
            notes.extend(
                points.iter().filter(|(_, count)| *count > 0).map(|(what, count)| format!("{what} Points: {count}")),
            );
        }
        if self.kind == Kind::Door && self.site.armor > Rating::ZERO {
            notes.push(format!("Armor: {}", self.site.armor));
        }
        if self.kind != Kind::Section {
            notes.extend(self.site.fixtures.iter().map(|fixture| format!("Holds {}", fixture.name)));
        }
        notes
    }
}
