use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;
use wilddie_language::checks::effect_on;
use wilddie_language::games::reworded;
use wilddie_language::phrases::{capitalized, scale_name, spoken};
use wilddie_rules::harm::Status;
use wilddie_rules::movement::Speed;
use wilddie_rules::ruleset::{GameWords, Ruleset};
use wilddie_rules::sheet::{Cybernetic, Kind, Medpacs, Sheet, Skill, SkillId, Supplies, Weapon};

use super::gear::{ArmorView, WeaponView};
use super::{VehicleView, strings};

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ImportedView {
    pub name: String,
    #[serde(flatten)]
    pub sheet: SheetView,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct SheetView {
    #[schema(value_type = String)]
    pub kind: Kind,
    /// Under the sheet's own names. One that is left out rolls 2D.
    pub attributes: IndexMap<String, String>,
    /// Totals. A specialization is `skill: specialization`, and an advanced skill starts with `(a) `.
    pub skills: IndexMap<String, String>,
    #[serde(rename = "move")]
    pub movement: u32,
    pub scale: String,
    /// The first is the one in hand.
    pub weapons: Vec<WeaponView>,
    pub armor: ArmorView,
    pub cyborg: bool,
    pub cybernetics: Vec<PartView>,
    /// Absent when nobody is counting.
    pub medpacs: Option<MedpacsView>,
    pub tough: bool,
    pub character_points: u32,
    pub force_points: u32,
    pub dark_side_points: u32,
    pub credits: u32,
    pub value: Option<u32>,
    pub gear: Vec<String>,
    /// What some of the gear adds, by its name, such as `+1D on search`.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub bonuses: IndexMap<String, String>,
    pub powers: Vec<String>,
    pub injuries: Vec<String>,
    pub notes: Vec<String>,
    /// Medium objects carried.
    pub load: u32,
    #[serde(flatten)]
    pub vehicle: Option<VehicleView>,
    #[serde(skip)]
    pub is_being: bool,
    /// At all-out speed.
    #[serde(skip)]
    pub kmh: f64,
    #[serde(skip)]
    pub words: GameWords,
    /// When unhurt, whether or not the game counts them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub max_body_points: Option<u32>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PartView {
    pub name: String,
    pub internal: bool,
    #[schema(value_type = String)]
    pub status: Status,
}

impl PartView {
    pub fn summary(&self) -> String {
        format!("{}, {}", if self.internal { "internal" } else { "external" }, spoken(self.status))
    }
}

/// What is left of each compartment.
#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
pub struct MedpacsView {
    pub wound: u32,
    pub stun: u32,
}

impl SheetView {
    pub(crate) fn new(sheet: &Sheet, supplies: &Supplies, rules: &Ruleset) -> SheetView {
        let skill = |(name, skill): (&SkillId, &Skill)| {
            let mark = if skill.is_advanced(&rules.skills, name) { "(a) " } else { "" };
            (format!("{mark}{name}"), skill.rating.to_string())
        };
        let weapon = |(place, weapon): (usize, &Weapon)| {
            let view = WeaponView::new(weapon, supplies.weapons.get(place), sheet.scale, rules);
            match (sheet.kind(), &weapon.skill) {
                (Kind::Vehicle, None) => WeaponView { skill: rules.gunnery_skill(sheet, weapon).to_string(), ..view },
                _ => view,
            }
        };
        let part = |part: &Cybernetic| PartView {
            name: part.name.to_string(),
            internal: part.internal,
            status: part.status.unwrap_or(Status::Undamaged),
        };
        SheetView {
            kind: sheet.kind(),
            attributes: sheet
                .ratings()
                .attributes
                .iter()
                .map(|(name, rating)| (name.to_string(), rating.to_string()))
                .collect(),
            skills: sheet.ratings().skills.iter().map(skill).collect(),
            movement: sheet.movement,
            scale: scale_name(rules, sheet.scale),
            weapons: sheet.weapons.iter().enumerate().map(weapon).collect(),
            armor: ArmorView::new(sheet.armor(), sheet.natural_armor(), rules),
            cyborg: sheet.is_cyborg(),
            cybernetics: sheet.cybernetics().iter().map(part).collect(),
            medpacs: supplies.medpacs.map(|Medpacs { wound, stun }| MedpacsView { wound, stun }),
            tough: sheet.is_tough(),
            character_points: supplies.character_points,
            force_points: supplies.force_points,
            dark_side_points: supplies.dark_side_points,
            credits: supplies.credits,
            value: sheet.value,
            gear: strings(&sheet.gear),
            bonuses: sheet.aids().map(|(name, aid)| (name.to_string(), effect_on(aid.bonus, &aid.on))).collect(),
            powers: strings(sheet.powers()),
            injuries: strings(sheet.injuries()),
            notes: strings(&sheet.notes),
            load: sheet.load,
            vehicle: VehicleView::of_sheet(sheet),
            is_being: sheet.kind().is_being(),
            words: rules.game.words.clone(),
            max_body_points: sheet.being().and_then(|being| being.body_points),
            kmh: rules.kilometers_an_hour(sheet.movement.into(), Speed::AllOut),
        }
    }

    /// A piece of its gear, with what that adds.
    pub fn with_bonus(&self, item: &str) -> String {
        self.bonuses.get(item).map_or_else(|| item.to_owned(), |bonus| format!("{item} ({bonus})"))
    }

    /// The sheet for people to read: each label that has anything under it, with its items.
    pub fn entries(&self) -> Vec<(&'static str, Vec<String>)> {
        let (luck, money) = (reworded(&self.words, "Force Points"), reworded(&self.words, "credits"));
        let points = [
            ("Character Points", self.character_points),
            (luck.as_str(), self.force_points),
            ("Dark Side Points", self.dark_side_points),
            (money.as_str(), self.credits),
        ];
        let build = [
            (self.movement > 0).then(|| format!("Move {} ({:.0} km/h all-out)", self.movement, self.kmh)),
            (self.load > 0).then(|| format!("load {}", self.load)),
            (self.scale != "character").then(|| format!("{} scale", self.scale)),
            self.max_body_points.map(|points| format!("{points} Body Points")),
            self.cyborg.then(|| "cyborg".to_owned()),
            self.tough.then(|| "tough".to_owned()),
            self.value.map(|value| format!("worth {value} {money}")),
        ];
        let armor_name = self.armor.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        let mut entries = vec![
            ("vehicle", self.vehicle.iter().flat_map(VehicleView::facts).collect()),
            (
                "attributes",
                self.attributes.iter().map(|(name, code)| format!("{} {code}", capitalized(name))).collect(),
            ),
            ("skills", self.skills.iter().map(|(name, code)| format!("{name} {code}")).collect()),
            ("weapons", self.weapons.iter().map(|weapon| format!("{}: {}", weapon.name, weapon.summary)).collect()),
            ("armor", Vec::from_iter(self.armor.summary().map(|summary| armor_name + &summary))),
            ("build", build.into_iter().flatten().collect()),
            (
                "points",
                points.iter().filter(|(_, tally)| *tally > 0).map(|(what, tally)| format!("{what} {tally}")).collect(),
            ),
            (
                "cybernetics",
                self.cybernetics.iter().map(|part| format!("{} ({})", part.name, part.summary())).collect(),
            ),
            (
                "medpacs",
                Vec::from_iter(self.medpacs.map(|left| format!("{} for wounds, {} for stuns", left.wound, left.stun))),
            ),
            ("powers", self.powers.clone()),
            ("gear", self.gear.iter().map(|item| self.with_bonus(item)).collect()),
            ("injuries", self.injuries.clone()),
            ("notes", self.notes.clone()),
            (
                "to add",
                self.vehicle.iter().flat_map(|vehicle| &vehicle.ship).flat_map(|ship| ship.to_add.clone()).collect(),
            ),
        ];
        entries.retain(|(_, items)| !items.is_empty());
        entries
    }
}
