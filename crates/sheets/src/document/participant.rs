//! One participant in the format, and the way between it and a sheet.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;
use wilddie_rules as rules;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{Aid, FlatSheet, Name, Ratings, Scale, Sheet, Skill, SkillId, Supplies, skill_key};

use super::gear::{Armor, Bonus, Cybernetic, Weapon};
use super::is_default;
use super::site::{self, Place, Site};
use super::vehicle::Vehicle;
use super::words::{Code, Kind, Role, Text, bare};
use crate::{Billing, Block};

const ADVANCED: &str = "(a) ";

/// A being, a vehicle, a building, or a part of a building.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Participant {
    #[serde_with(skip_apply)]
    pub(super) name: Text,
    #[serde_with(skip_apply)]
    kind: Kind,
    role: Option<Role>,
    side: Option<Text>,
    group: Option<Text>,
    hidden: bool,
    /// The scene that it waits in. Without one, it joins the scene being played.
    scene: Option<Text>,
    /// Add this many, numbered, as a group.
    count: Option<NonZeroU32>,
    /// Meters a round. Without it, 10; for a building, 0.
    #[serde(rename = "move")]
    movement: Option<u32>,
    /// Dice above character scale, or a number of pips such as -3. Without it: 2D for a vehicle, 4D for a building, the
    /// building's for a part, else 0D.
    scale: Option<Code<Scale>>,
    /// Meters across on the map, if not as usual for its scale.
    size: Option<f64>,
    natural_resistance: Option<Code<Rating>>,
    /// Of a droid or a suit.
    shields: Code<Rating>,
    cyborg: bool,
    tough: bool,
    /// Without it, whether it has a Force skill.
    force_sensitive: Option<bool>,
    /// To the dark side. Without it, whether it has six Dark Side Points.
    turned: Option<bool>,
    /// When unhurt. They count only in a game that has them.
    body_points: Option<NonZeroU32>,
    /// These two are the limits of its species, where they are not the usual ones.
    max_move: Option<u32>,
    #[schemars(with = "BTreeMap<String, Code<Rating>>")]
    max_attributes: IndexMap<Text, Code<Rating>>,
    /// Medium objects carried.
    load: u32,
    character_points: u32,
    force_points: u32,
    dark_side_points: u32,
    credits: u32,
    /// Its price when new.
    value: Option<u32>,
    gear: Vec<Text>,
    /// What some of the gear adds, by its name.
    bonuses: BTreeMap<String, Bonus>,
    powers: Vec<Text>,
    injuries: Vec<Text>,
    notes: Vec<Text>,
    #[schemars(with = "BTreeMap<String, Code<Rating>>")]
    pub(super) attributes: IndexMap<Text, Code<Rating>>,
    /// Totals. A specialization is `skill: specialization`, and an advanced skill starts with `(a) `.
    #[schemars(with = "BTreeMap<String, Code<Rating>>")]
    skills: IndexMap<Text, Code<Rating>>,
    /// For skills that are not under their usual attribute: the attribute of each.
    #[schemars(with = "BTreeMap<String, Text>")]
    skill_attributes: IndexMap<Text, Text>,
    /// The first is the one in hand.
    weapons: Vec<Weapon>,
    armor: Option<Armor>,
    natural_armor: NaturalArmor,
    cybernetics: Vec<Cybernetic>,
    /// Left out when nobody is counting.
    medpacs: Option<Medpacs>,
    vehicle: Option<Vehicle>,
    place: Option<Place>,
    pub(super) site: Site,
    /// Of a building: a section, then more sections and doors. Without any, it has one section.
    pub(super) parts: Vec<Participant>,
}

#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct NaturalArmor {
    physical: Code<Rating>,
    energy: Code<Rating>,
}

/// What is left of each compartment.
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Medpacs {
    wound: u32,
    stun: u32,
}

impl Participant {
    pub fn new(block: &Block) -> Participant {
        let Billing { role, side, group, hidden, scene, count, place } = &block.billing;
        Participant {
            role: Some((*role).into()).filter(|&role| role != Role::Extra),
            side: side.as_ref().map(Text::new),
            group: group.as_ref().map(Text::new),
            hidden: *hidden,
            scene: scene.as_ref().map(Text::new),
            count: count.and_then(NonZeroU32::new),
            place: place.as_ref().map(Place::new),
            parts: site::write_parts(&block.parts),
            ..Participant::of_sheet(block.title(), &FlatSheet::new(&block.sheet, &block.supplies))
        }
    }

    pub(super) fn of_sheet(name: &str, sheet: &FlatSheet) -> Participant {
        let texts = |names: &[Name]| names.iter().map(Text::new).collect();
        let skill = |(name, skill): (&SkillId, &Skill)| {
            (Text::new(format!("{}{name}", if skill.advanced { ADVANCED } else { "" })), Code(skill.rating))
        };
        let listed = |(name, skill): (&SkillId, &Skill)| Some((Text::new(name), Text::new(skill.attribute.as_ref()?)));
        let usual = Sheet::new(sheet.kind);
        let rules::sheet::Protection { physical, energy } = sheet.natural_armor;
        Participant {
            name: Text::new(name),
            kind: sheet.kind.into(),
            role: None,
            side: None,
            group: None,
            hidden: false,
            scene: None,
            count: None,
            place: None,
            movement: (!sheet.kind.is_site() || sheet.movement > 0).then_some(sheet.movement),
            scale: (sheet.site.own_scale || (sheet.scale, usual.scale) != (Scale::PERSON, Scale::PERSON))
                .then_some(Code(sheet.scale)),
            natural_resistance: sheet.natural_resistance.map(Code),
            shields: Code(sheet.shields),
            cyborg: sheet.cyborg,
            tough: sheet.tough,
            force_sensitive: sheet.force_sensitive,
            turned: sheet.turned,
            max_move: sheet.max_move,
            body_points: sheet.body_points.and_then(NonZeroU32::new),
            max_attributes: sheet
                .max_attributes
                .iter()
                .map(|(name, rating)| (Text::new(name), Code(*rating)))
                .collect(),
            size: sheet.size.map(f64::from),
            load: sheet.load,
            character_points: sheet.character_points,
            force_points: sheet.force_points,
            dark_side_points: sheet.dark_side_points,
            credits: sheet.credits,
            value: sheet.value,
            gear: texts(&sheet.gear),
            bonuses: sheet.aids.iter().map(|(name, aid)| (name.to_string(), aid.into())).collect(),
            powers: texts(&sheet.powers),
            injuries: texts(&sheet.injuries),
            notes: texts(&sheet.notes),
            attributes: sheet.attributes.iter().map(|(name, rating)| (Text::new(name), Code(*rating))).collect(),
            skills: sheet.skills.iter().map(skill).collect(),
            skill_attributes: sheet.skills.iter().filter_map(listed).collect(),
            weapons: sheet.weapons.iter().map(Weapon::new).collect(),
            armor: sheet.armor.as_ref().map(Armor::new),
            natural_armor: NaturalArmor { physical: Code(physical), energy: Code(energy) },
            cybernetics: sheet.cybernetics.iter().map(Cybernetic::new).collect(),
            medpacs: sheet.medpacs.map(|rules::sheet::Medpacs { wound, stun }| Medpacs { wound, stun }),
            vehicle: (sheet.kind == rules::sheet::Kind::Vehicle).then(|| Vehicle::new(&sheet.vehicle)),
            site: Site::new(&sheet.site),
            parts: Vec::new(),
        }
    }

    pub(super) fn block(mut self, rules: &Ruleset) -> Result<Block, String> {
        if matches!(self.kind, Kind::Section | Kind::Door) {
            return Err("a section or a door belongs among the parts of its building".to_owned());
        }
        if self.kind != Kind::Structure && !self.parts.is_empty() {
            return Err("only a structure has parts".to_owned());
        }
        let [side, group, scene] =
            [&self.side, &self.group, &self.scene].map(|text| text.as_deref().map(str::to_owned));
        let (role, count) = (self.role.map(Into::into).unwrap_or_default(), self.count.map(NonZeroU32::get));
        let place = self.place.take().map(Place::berth);
        let (name, parts) = (Some(self.name.to_string()), site::read_parts(std::mem::take(&mut self.parts), rules)?);
        let billing = Billing { role, side, group, hidden: self.hidden, scene, count, place };
        let (sheet, supplies) = self.sheet(rules)?;
        Ok(Block { name, sheet, supplies, billing, parts })
    }

    pub(super) fn sheet(self, rules: &Ruleset) -> Result<(Sheet, Supplies), String> {
        let usual = FlatSheet::new(&Sheet::new(self.kind.into()), &Supplies::default());
        if self.vehicle.is_some() != (self.kind == Kind::Vehicle) {
            return Err("a vehicle has a table called vehicle with its body, and no other kind has".to_owned());
        }
        if !usual.kind.is_site() && !is_default(&self.site) {
            return Err("only a building or a part of one has a table called site".to_owned());
        }
        let has_machine = usual.kind.is_being() && usual.kind.bodies().contains(&rules::harm::Body::Machine);
        if !has_machine && !is_default(&self.shields) {
            return Err("shields go here for a droid or a suit, and otherwise in vehicle or site".to_owned());
        }
        let names = |texts: Vec<Text>| texts.into_iter().map(Text::name).collect();
        let mut sheet = FlatSheet {
            kind: usual.kind,
            attributes: Vec::new(),
            skills: read_skills(&self.skills, &self.skill_attributes)?,
            movement: self.movement.unwrap_or(usual.movement),
            scale: bare(self.scale).unwrap_or(usual.scale),
            weapons: self.weapons.into_iter().map(|weapon| weapon.weapon(rules)).collect::<Result<_, _>>()?,
            armor: self.armor.map(Armor::armor),
            natural_armor: rules::sheet::Protection {
                physical: self.natural_armor.physical.0,
                energy: self.natural_armor.energy.0,
            },
            natural_resistance: bare(self.natural_resistance),
            shields: self.shields.0,
            cyborg: self.cyborg,
            cybernetics: self.cybernetics.into_iter().map(|part| part.cybernetic(rules)).collect::<Result<_, _>>()?,
            medpacs: self.medpacs.map(|Medpacs { wound, stun }| rules::sheet::Medpacs { wound, stun }),
            size: self.size.map(read_size).transpose()?,
            load: self.load,
            vehicle: self.vehicle.map(Vehicle::sheet).unwrap_or_default(),
            site: self.site.sheet(&usual.site, self.kind.into())?,
            tough: self.tough,
            force_sensitive: self.force_sensitive,
            turned: self.turned,
            max_move: self.max_move,
            body_points: self.body_points.map(NonZeroU32::get),
            aids: read_bonuses(&self.bonuses, &self.gear)?,
            max_attributes: self
                .max_attributes
                .iter()
                .map(|(name, Code(rating))| (SkillId::new(name), *rating))
                .collect(),
            character_points: self.character_points,
            force_points: self.force_points,
            dark_side_points: self.dark_side_points,
            credits: self.credits,
            value: self.value,
            gear: names(self.gear),
            powers: names(self.powers),
            injuries: names(self.injuries),
            notes: names(self.notes),
        };
        sheet.site.own_scale = self.scale.is_some() && matches!(self.kind, Kind::Section | Kind::Door);
        rules::refusal::Limit::Skills
            .allows(self.attributes.len())
            .map_err(|_| "it has more attributes than a sheet holds")?;
        let mut ratings = Ratings::default();
        for (name, Code(rating)) in self.attributes {
            ratings.set_attribute(&name.to_lowercase(), rating);
        }
        Ok(FlatSheet { attributes: ratings.attributes, ..sheet }.into())
    }
}

fn read_bonuses(bonuses: &BTreeMap<String, Bonus>, gear: &[Text]) -> Result<BTreeMap<Name, Aid>, String> {
    let aid = |(name, bonus): (&String, &Bonus)| {
        let item = gear.iter().find(|item| item.to_lowercase() == name.to_lowercase());
        let item = item.ok_or_else(|| format!("bonuses has {name}, which is not among its gear"))?;
        Ok((Name::from(&**item), bonus.into()))
    };
    bonuses.iter().map(aid).collect()
}

fn read_size(meters: f64) -> Result<rules::combat::Meters, String> {
    let size = meters.try_into().ok().filter(|_| rules::map::SIZES.contains(&meters));
    size.ok_or_else(|| {
        format!("its size must be from {} to {} meters", rules::map::SIZES.start(), rules::map::SIZES.end())
    })
}

fn read_skills(
    totals: &IndexMap<Text, Code<Rating>>,
    attributes: &IndexMap<Text, Text>,
) -> Result<BTreeMap<SkillId, Skill>, String> {
    let mut skills = BTreeMap::<SkillId, Skill>::new();
    for (name, &Code(rating)) in totals {
        let skill = Skill { advanced: name.to_lowercase().starts_with(ADVANCED), ..Skill::new(rating) };
        if skills.insert(SkillId::new(name), skill).is_some() {
            return Err(format!("the skill {name} is given twice"));
        }
    }
    for (name, attribute) in attributes {
        let skill = skills.get_mut(skill_key(name).as_str());
        let skill = skill.ok_or_else(|| format!("skill_attributes has {name}, which is not among its skills"))?;
        skill.attribute = Some(SkillId::new(attribute));
    }
    Ok(skills)
}
