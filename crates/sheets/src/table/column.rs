//! What the heading of a column means.

use wilddie_rules::ruleset::Skills;
use wilddie_rules::sheet::skill_key;

use crate::layout::full_attribute_name;
use crate::text::{has_code, meant, one_line, without_ligatures};

/// No heading that is known is longer.
const LONGEST_HEADING: usize = 80;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    Name,
    /// It holds the names when no column is called that.
    Type,
    Kind,
    Role,
    Side,
    Group,
    Count,
    Hidden,
    Attribute(String),
    /// A column for one skill.
    Skill(String),
    Skills,
    Body,
    Weapons,
    /// A figure of the weapon in the same row, by its word in a stat block.
    OfWeapon(&'static str),
    /// The cell reads as it would after this label in a stat block.
    Labelled(&'static str),
    Notes,
    /// The cell is kept as a note, under its heading.
    Other,
}

/// Each column with its headings, which have lost all but their letters.
const HEADINGS: &[(Column, &[&str])] = &[
    (Column::Name, &["name", "npcname", "charactername", "vehiclename", "shipname", "creaturename", "fullname"]),
    (Column::Type, &["npc", "character", "creature", "vehicle", "ship", "starship", "craft", "model", "unit", "enemy"]),
    (Column::Type, &["template", "type", "npctype", "vehicletype", "shiptype", "charactertype", "archetype"]),
    (Column::Kind, &["kind"]),
    (Column::Role, &["role"]),
    (Column::Side, &["side"]),
    (Column::Group, &["group"]),
    (Column::Hidden, &["hidden"]),
    (Column::Count, &["count", "quantity", "qty"]),
    (Column::Skills, &["skills", "keyskills", "notableskills", "mainskills", "specializations", "forceskills"]),
    (Column::Body, &["body", "bodystrength", "bodystr", "hull", "hulltoughness", "hullcode", "toughness"]),
    (Column::Weapons, &["weapon", "weapons", "armament", "armaments", "attack", "attacks"]),
    (Column::OfWeapon("damage"), &["damage", "dmg", "weapondamage"]),
    (Column::OfWeapon("range"), &["range", "ranges", "atmosphererange"]),
    (Column::OfWeapon("space range"), &["spacerange"]),
    (Column::OfWeapon("fire control"), &["firecontrol"]),
    (Column::OfWeapon("fire arc"), &["firearc", "arc"]),
    (Column::Notes, &["note", "notes"]),
    (Column::Labelled("Equipment"), &["equipment", "gear", "items", "possessions", "inventory"]),
    (Column::Labelled("Armor"), &["armor", "armour"]),
    (Column::Labelled("Special Abilities"), &["abilities", "specialabilities", "naturalabilities", "special"]),
    (Column::Labelled("Force Powers"), &["powers", "forcepowers"]),
    (Column::Labelled("Move"), &["move", "movement", "mv", "atmosphere"]),
    (Column::Labelled("Scale"), &["scale"]),
    (Column::Labelled("Scale Value"), &["scalevalue", "scalemodifier", "sizevalue"]),
    (Column::Labelled("Cost"), &["cost", "price"]),
    (Column::Labelled("Credits"), &["credits"]),
    (Column::Labelled("Body Points"), &["bodypoints", "bp"]),
    (Column::Labelled("Character Points"), &["characterpoints", "charpoints", "cp", "cps"]),
    (Column::Labelled("Force Points"), &["forcepoints", "fatepoints", "heropoints", "fp", "fps"]),
    (Column::Labelled("Dark Side Points"), &["darksidepoints", "dsp", "dsps"]),
    (Column::Labelled("Maneuverability"), &["maneuverability", "manoeuvrability", "maneuver", "mnv", "man"]),
    (Column::Labelled("Shields"), &["shields", "shield"]),
    (Column::Labelled("Space"), &["space", "spacemove"]),
    (Column::Labelled("Hyperdrive"), &["hyperdrive", "hyperdrivemultiplier"]),
    (Column::Labelled("Hyperdrive Backup"), &["hyperdrivebackup", "backuphyperdrive", "backup"]),
    (Column::Labelled("Nav Computer"), &["navcomputer", "navicomputer", "navcomp"]),
    (Column::Labelled("Cover"), &["cover"]),
    (Column::Labelled("Skill"), &["skill"]),
    (Column::Labelled("Crew"), &["crew"]),
    (Column::Labelled("Crew Skill"), &["crewskill", "crewskills"]),
];

/// The nouns that head a list, whatever words come before them.
const LISTS: [&str; 11] = [
    "specializations",
    "equipment",
    "gear",
    "weapon",
    "weapons",
    "armament",
    "attacks",
    "armor",
    "armour",
    "abilities",
    "powers",
];

/// Short forms that head a column, but would be too easily met by chance in a stat block.
const SHORT_ATTRIBUTES: [&str; 12] = [
    "agility",
    "reflexes",
    "coordination",
    "physique",
    "might",
    "intellect",
    "acumen",
    "presence",
    "charisma",
    "metaphysics",
    "extranormal",
    "knowledge",
];

impl Column {
    fn new(heading: &str, skills: &Skills) -> Column {
        // `Move (1)` has a footnote, and `Move (m)` a unit; `(A) medicine` is all name.
        let plain = without_ligatures(heading).to_lowercase().replace("(a)", "");
        let plain = plain.split(['(', '[']).next().unwrap_or_default();
        let words = plain.split(|sign: char| !sign.is_alphabetic()).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.map(|word| meant(word).unwrap_or(word)).collect();
        let letters = words.concat();
        let shortened = SHORT_ATTRIBUTES.iter().find(|name| letters.len() >= 3 && name.starts_with(&letters));
        let attribute = shortened.map_or_else(|| full_attribute_name(&letters), |name| (*name).to_owned());
        let skill = skill_key(plain);
        match Column::headed(&letters) {
            Some(column) => column,
            None if skills.is_attribute(&attribute) => Column::Attribute(attribute),
            None if skills.is_known(skill.split(':').next().unwrap_or_default()) => Column::Skill(one_line(heading)),
            None => Column::qualified(&words).unwrap_or(Column::Other),
        }
    }

    fn headed(letters: &str) -> Option<Column> {
        HEADINGS.iter().find(|(_, headings)| headings.contains(&letters)).map(|(column, _)| column.clone())
    }

    /// A heading such as `Trademark skills` or `Starting gear` means what its noun does.
    fn qualified(words: &[&str]) -> Option<Column> {
        match words {
            [.., "crew" | "pilot", "skill" | "skills"] => Column::headed("crewskill"),
            ["skill", "list" | "set"] => Some(Column::Skills),
            _ if words.contains(&"skills") => Some(Column::Skills),
            ["natural", "armor" | "armour"] => None,
            ["weapon", figure @ ..] => Column::headed(&figure.concat()).filter(|it| matches!(it, Column::OfWeapon(_))),
            [.., noun] if LISTS.contains(noun) => Column::headed(noun),
            [noun, "carried" | "worn" | "known" | "list"] if LISTS.contains(noun) => Column::headed(noun),
            _ => None,
        }
    }
}

pub struct Header {
    /// Each with its heading as it is written.
    pub columns: Vec<(Column, String)>,
}

impl Header {
    /// `None` unless these cells head two attributes, or a vehicle's body and another of its figures.
    pub fn new(cells: &[String], skills: &Skills) -> Option<Header> {
        if cells.len() < 2 || cells.iter().any(|cell| has_code(cell)) {
            return None;
        }
        let column =
            |cell: &String| if cell.len() > LONGEST_HEADING { Column::Other } else { Column::new(cell, skills) };
        let mut header = Header { columns: cells.iter().map(|cell| (column(cell), one_line(cell))).collect() };
        let has = |wanted| header.place_of(&wanted).is_some();
        let attributes = header.columns.iter().filter(|(column, _)| matches!(column, Column::Attribute(_))).count();
        let drives =
            ["Maneuverability", "Move", "Scale", "Scale Value", "Shields"].map(Column::Labelled).into_iter().any(has);
        if attributes < 2 && !(has(Column::Body) && drives) {
            return None;
        }
        // With no weapon in sight, a Range is how far a vehicle travels.
        if let (None, Some(range)) =
            (header.place_of(&Column::OfWeapon("damage")), header.place_of(&Column::OfWeapon("range")))
        {
            header.columns[range].0 = Column::Other;
        }
        let first_is_free = header.columns[0].0 == Column::Other;
        let names = header.place_of(&Column::Name).or(header.place_of(&Column::Type)).or(first_is_free.then_some(0));
        if let Some(place) = names {
            header.columns[place].0 = Column::Name;
        }
        Some(header)
    }

    pub fn place_of(&self, wanted: &Column) -> Option<usize> {
        self.columns.iter().position(|(column, _)| column == wanted)
    }

    pub fn has_names(&self) -> bool {
        self.place_of(&Column::Name).is_some()
    }
}
