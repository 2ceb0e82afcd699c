use indexmap::IndexMap;
use serde::Serialize;
use utoipa::ToSchema;
use wilddie_dice::Rating;
use wilddie_language::phrases::{capitalized, scale_name, spoken};
use wilddie_rules::harm::{DamageType, Status};
use wilddie_rules::movement::Speed;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{
    Armor, Cybernetic, Kind, Medpacs, Mount, Protection, Sheet, Skill, SkillId, Supplies, Weapon, WeaponClass,
};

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

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct WeaponView {
    pub name: String,
    /// Such as `5D`, `STR+1D` or `5D/4D/3D/2D`.
    pub damage: String,
    #[schema(value_type = String)]
    pub class: WeaponClass,
    pub skill: String,
    #[schema(value_type = String)]
    pub deals: DamageType,
    /// When it is not that of whoever has it.
    pub scale: Option<String>,
    pub ranges: Option<String>,
    pub count: Option<u32>,
    #[schema(value_type = Option<String>)]
    pub status: Option<Status>,
    /// These three are of a weapon on a vehicle.
    pub fire_control: String,
    pub arcs: Vec<String>,
    pub crew: u32,
    #[serde(skip)]
    pub melee: bool,
    #[serde(skip)]
    pub rings: Vec<Ring>,
    /// All but its name, in a line.
    #[serde(skip)]
    pub summary: String,
}

/// One ring of a blast, in meters.
#[derive(Clone, Debug)]
pub struct Ring {
    pub middle: f64,
    pub reach: f64,
    pub damage: String,
}

/// What adds to resistance: worn armor as it now is, and natural armor.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ArmorView {
    pub physical: String,
    pub energy: String,
    /// These three are of the worn armor.
    pub name: Option<String>,
    pub dexterity: String,
    #[schema(value_type = Option<String>)]
    pub status: Option<Status>,
    /// As `set` takes them: the worn armor when new, and the natural armor.
    #[serde(skip)]
    pub worn: Option<String>,
    #[serde(skip)]
    pub natural: Option<String>,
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
                (Kind::Vehicle, None) => WeaponView { skill: rules.vehicle.gunnery.to_string(), ..view },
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
            armor: ArmorView::new(sheet.armor(), sheet.natural_armor()),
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
            powers: strings(sheet.powers()),
            injuries: strings(sheet.injuries()),
            notes: strings(&sheet.notes),
            load: sheet.load,
            vehicle: VehicleView::of_sheet(sheet),
            is_being: sheet.kind().is_being(),
            kmh: rules.kilometers_an_hour(sheet.movement.into(), Speed::AllOut),
        }
    }

    /// The sheet for people to read: each label that has anything under it, with its items.
    pub fn entries(&self) -> Vec<(&'static str, Vec<String>)> {
        let points = [
            ("Character Points", self.character_points),
            ("Force Points", self.force_points),
            ("Dark Side Points", self.dark_side_points),
            ("credits", self.credits),
        ];
        let build = [
            (self.movement > 0).then(|| format!("Move {} ({:.0} km/h all-out)", self.movement, self.kmh)),
            (self.load > 0).then(|| format!("load {}", self.load)),
            (self.scale != "character").then(|| format!("{} scale", self.scale)),
            self.cyborg.then(|| "cyborg".to_owned()),
            self.tough.then(|| "tough".to_owned()),
            self.value.map(|value| format!("worth {value} credits")),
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
            ("gear", self.gear.clone()),
            ("injuries", self.injuries.clone()),
            ("notes", self.notes.clone()),
        ];
        entries.retain(|(_, items)| !items.is_empty());
        entries
    }
}

impl WeaponView {
    pub(crate) fn new(weapon: &Weapon, count: Option<u32>, owners_scale: Rating, rules: &Ruleset) -> WeaponView {
        let melee = weapon.class.is_melee();
        let ranges = weapon.reach(rules).filter(|_| !melee).map(|ranges| ranges.to_string());
        let blast = weapon.blast(rules).filter(|_| weapon.class == WeaponClass::Grenade);
        let rings = blast.scan(0.0, |inner, (reach, code)| {
            let reach = f64::from(reach);
            Some(Ring { middle: std::mem::replace(inner, reach).midpoint(reach), reach, damage: code.to_string() })
        });
        let rings: Vec<Ring> = rings.collect();
        let reaches = strings(rings.iter().map(|ring| ring.reach));
        let Mount { fire_control, arcs, crew } = &weapon.mount;
        let scale = weapon.scale.map(|scale| scale_name(rules, scale));
        let facts = [
            Some(weapon.damage.to_string()),
            (weapon.deals != DamageType::Normal).then(|| weapon.deals.to_string()),
            scale.as_ref().map(|scale| format!("{scale} scale")),
            weapon.max_damage.map(|most| format!("at most {most}")),
            (!melee).then(|| format!("{} m", weapon.ranges_at(rules, weapon.scale.unwrap_or(owners_scale)))),
            (!rings.is_empty()).then(|| format!("rings {} m", reaches.join("/"))),
            weapon.difficulty.map(spoken),
            (fire_control.in_pips() > 0).then(|| format!("fire control {fire_control}")),
            (!arcs.is_empty()).then(|| strings(arcs).join("/")),
            (*crew > 0).then(|| format!("crew {crew}")),
            count.map(|count| format!("{count} left")),
            weapon.status.map(spoken),
        ];
        WeaponView {
            name: weapon.name.to_string(),
            damage: weapon.damage.to_string(),
            class: weapon.class,
            skill: weapon.skill().as_str().to_owned(),
            deals: weapon.deals,
            fire_control: fire_control.to_string(),
            arcs: strings(arcs),
            crew: *crew,
            count,
            status: weapon.status,
            summary: facts.into_iter().flatten().collect::<Vec<_>>().join(", "),
            scale,
            ranges,
            melee,
            rings,
        }
    }
}

impl ArmorView {
    pub(crate) fn new(worn: Option<&Armor>, natural: Protection) -> ArmorView {
        let total = worn.map_or(natural, |armor| armor.protection.plus(natural));
        ArmorView {
            physical: total.physical.to_string(),
            energy: total.energy.to_string(),
            name: worn.map(|armor| armor.name.to_string()),
            dexterity: worn.map(|armor| armor.dexterity).unwrap_or_default().to_string(),
            status: None,
            worn: worn.map(|armor| armor.protection.to_string()),
            natural: (natural != Protection::default()).then(|| natural.to_string()),
        }
    }

    /// `None` when there is no armor of either kind.
    pub fn summary(&self) -> Option<String> {
        self.worn.as_ref().or(self.natural.as_ref())?;
        let bonus = |code: &str| format!("+{}", code.strip_prefix("0D+").unwrap_or(code));
        let facts = [
            Some(format!("{} physical, {} energy", bonus(&self.physical), bonus(&self.energy))),
            (self.dexterity != "0D").then(|| format!("Dexterity {}", self.dexterity)),
            self.natural.as_ref().map(|natural| format!("of which natural {natural}")),
            self.status.as_ref().map(spoken),
        ];
        Some(facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}
