//! wilddie's own format, in TOML or JSON.
//!
//! **A file that one release writes opens in every later one.** So its types are its own, apart from what a campaign
//! stores. A key or a word may be added; none is removed or changes its meaning without a new version and a reader
//! for the old one.

mod gear;
mod participant;
mod scene;
mod site;
mod vehicle;
mod words;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use toml::Spanned;
use toml::de::{DeTable, DeValue};
use wilddie_rules::force::Power;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::skill_key;

use crate::limits::{MAX_BLOCKS, MAX_OBJECTS};
use crate::text::one_line;
use crate::{Block, Import, ImportError, Item, Prepared, RecipeKind};

pub use participant::Participant;

const VERSION: u64 = 1;

/// Beings, vehicles and buildings, as wilddie exports and imports them in TOML or JSON.
#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "wilddie sheets")]
pub struct Document {
    /// For editors; wilddie passes over it.
    #[serde(rename = "$schema", default, skip_serializing_if = "Option::is_none")]
    schema: Option<String>,
    /// The version of this format.
    #[schemars(range(min = 1, max = VERSION))]
    wilddie: u64,
    #[serde(default, skip_serializing_if = "is_default")]
    participants: Vec<Participant>,
    /// Weapons that belong to nobody, as the library keeps them.
    #[serde(default, skip_serializing_if = "is_default")]
    weapons: Vec<gear::Weapon>,
    /// The same for Force powers: by name, each with the terms that the `power` command takes.
    #[serde(default, skip_serializing_if = "is_default")]
    powers: BTreeMap<String, BTreeMap<String, String>>,
    /// Templates for new characters: by name, each with the terms that the `create` command takes.
    #[serde(default, skip_serializing_if = "is_default")]
    templates: BTreeMap<String, Vec<String>>,
    /// The same for species, with the terms of `library species`.
    #[serde(default, skip_serializing_if = "is_default")]
    species: BTreeMap<String, Vec<String>>,
    /// What each scene of an adventure has besides its participants.
    #[serde(default, skip_serializing_if = "is_default")]
    scenes: Vec<scene::Scene>,
}

impl Document {
    pub fn new(blocks: &[Block]) -> Document {
        Document {
            schema: None,
            wilddie: VERSION,
            participants: blocks.iter().map(Participant::new).collect(),
            weapons: Vec::new(),
            powers: BTreeMap::new(),
            templates: BTreeMap::new(),
            species: BTreeMap::new(),
            scenes: Vec::new(),
        }
    }

    pub fn of_adventure(blocks: &[Block], scenes: &[Prepared]) -> Document {
        Document { scenes: scenes.iter().map(scene::Scene::new).collect(), ..Document::new(blocks) }
    }

    pub fn of_item(item: &Item) -> Document {
        match item {
            Item::Weapon(weapon) => Document { weapons: vec![gear::Weapon::new(weapon)], ..Document::new(&[]) },
            Item::Recipe(RecipeKind::Template, name, terms) => {
                Document { templates: [(name.to_string(), terms.clone())].into(), ..Document::new(&[]) }
            }
            Item::Recipe(RecipeKind::Species, name, terms) => {
                Document { species: [(name.to_string(), terms.clone())].into(), ..Document::new(&[]) }
            }
            Item::Power(name, power) => Document {
                powers: [(name.to_string(), power.settings().into_iter().collect())].into(),
                ..Document::new(&[])
            },
        }
    }

    fn import(self, rules: &Ruleset) -> Result<Import, ImportError> {
        match self.participants.len()
            + self.weapons.len()
            + self.powers.len()
            + self.templates.len()
            + self.species.len()
            + self.scenes.len()
        {
            0 => return Err(ImportError::BadDocument("the file lists no participants".to_owned())),
            count if count > MAX_BLOCKS => return Err(ImportError::TooManyBlocks),
            _ => {}
        }
        let block = |participant: Participant| {
            let name = participant.name.to_string();
            participant.block(rules).map_err(|why| ImportError::BadDocument(format!("{name}: {why}")))
        };
        let weapon = |weapon: gear::Weapon| Ok(Item::Weapon(Box::new(weapon.weapon(rules)?)));
        let power = |(name, terms): (String, BTreeMap<String, String>)| {
            let named = crate::text::as_name(&name).ok_or("a power needs a name")?;
            // Rows are numbered, and each has to follow the one before it.
            let mut terms = Vec::from_iter(terms);
            terms.sort_by_key(|(key, _)| key.split('.').nth(1).map(str::len));
            let power = Power::from_settings(terms)
                .map_err(|fault| format!("{named}: {} is not as a power has it", fault.key))?;
            Ok(Item::Power(skill_key(&named).into(), Box::new(power)))
        };
        let recipe = |kind| {
            move |(name, terms): (String, Vec<String>)| {
                Ok(Item::Recipe(
                    kind,
                    crate::text::as_name(&name).ok_or("a template or a species needs a name")?.into(),
                    terms,
                ))
            }
        };
        let recipes = self
            .species
            .into_iter()
            .map(recipe(RecipeKind::Species))
            .chain(self.templates.into_iter().map(recipe(RecipeKind::Template)));
        let items = self.weapons.into_iter().map(weapon).chain(self.powers.into_iter().map(power)).chain(recipes);
        let items = items.collect::<Result<_, String>>().map_err(ImportError::BadDocument)?;
        let blocks: Vec<Block> = self.participants.into_iter().map(block).collect::<Result<_, _>>()?;
        let cast: Vec<&str> = blocks.iter().filter(|block| !block.sheet.kind().is_site()).map(Block::title).collect();
        let scenes = self.scenes.iter().map(|scene| scene.prepared(&cast).map_err(ImportError::BadDocument));
        Ok(Import { items, scenes: scenes.collect::<Result<_, _>>()?, blocks, warnings: Vec::new() })
    }
}

fn check_version(version: u64) -> Result<(), ImportError> {
    match version {
        0 => Err(ImportError::BadDocument(format!("there is no version 0 of the format; write wilddie = {VERSION}"))),
        1..=VERSION => Ok(()),
        _ => Err(ImportError::NewerFormat(version)),
    }
}

pub fn is_toml(text: &str) -> bool {
    pattern!(r#"(?mR)^\s*(["']?wilddie["']?\s*=|\[\[\s*participants\s*\]\])"#).is_match(text.as_bytes())
}

/// Each dot counts, since one in a key opens a table.
pub fn is_crowded_toml(text: &str) -> bool {
    text.matches(['{', '[', '.', ',', '=']).count() > MAX_OBJECTS
}

pub fn read_toml(text: &str, rules: &Ruleset) -> Result<Import, ImportError> {
    if is_crowded_toml(text) {
        return Err(ImportError::TooManyObjects);
    }
    let located = |error: toml::de::Error| {
        let before = text.as_bytes().iter().take(error.span().map_or(0, |span| span.start));
        let line = before.filter(|&&byte| byte == b'\n').count() + 1;
        ImportError::BadDocument(format!("line {line}: {}", one_line(error.message())))
    };
    let tree = DeTable::parse(text).map_err(located)?;
    // A newer file must be told from a wrong one, so its version comes before its keys.
    let version = tree.get_ref().get("wilddie").and_then(|version| version.get_ref().as_integer());
    version.and_then(|version| version.as_str().parse().ok()).map(check_version).transpose()?;
    let orders = attribute_orders(tree.get_ref());
    let mut document = Document::deserialize(toml::Deserializer::from(tree)).map_err(located)?;
    for (participant, order) in document.participants.iter_mut().zip(orders) {
        participant.attributes.sort_by_cached_key(|name, _| order.get(&**name).copied());
    }
    document.import(rules)
}

/// Where each participant's attributes stand in the text. A sheet keeps them in its own order, and the parser sorts.
fn attribute_orders(tree: &DeTable) -> Vec<BTreeMap<String, usize>> {
    let participants = tree.get("participants").and_then(|list| list.get_ref().as_array());
    let order = |participant: &Spanned<DeValue>| {
        let attributes = participant.get_ref().get("attributes").and_then(|table| table.get_ref().as_table());
        attributes.into_iter().flatten().map(|(name, _)| (name.get_ref().to_string(), name.span().start)).collect()
    };
    participants.into_iter().flatten().map(order).collect()
}

/// `parsed` is the same text. It is read again, so that a mistake comes with its line.
pub fn read_json(text: &str, parsed: &serde_json::Value, rules: &Ruleset) -> Result<Import, ImportError> {
    parsed["wilddie"].as_u64().map(check_version).transpose()?;
    let document = serde_json::from_str::<Document>(text);
    document.map_err(|error| ImportError::BadDocument(one_line(&error.to_string())))?.import(rules)
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
