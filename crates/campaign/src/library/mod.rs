//! Templates and prepared scenes, kept across campaigns.

mod commands;
mod items;
mod samples;

use wilddie_language::creation::Recipe;
use wilddie_language::names;
use wilddie_language::phrases::list;
use wilddie_rules::ruleset::Ruleset;
use wilddie_sheets::{Block, Item, RecipeKind};

use crate::import::stem_in_group;
use crate::view::{TemplateView, WeaponView};
use crate::{Code, Error, Host, Snapshot, Templates};

pub(crate) use commands::{add, answer, why_not};

const LONGEST_DESCRIPTION: usize = 90;

/// The GM's own templates, and behind them the samples.
pub struct Library {
    /// A host that keeps no templates still has the samples.
    own: Result<Box<dyn Templates>, Error>,
}

enum Template {
    Cast(Vec<Block>),
    Gear(samples::Gear),
    Item(Item),
}

impl Library {
    pub fn of(host: &dyn Host) -> Library {
        Library { own: host.templates() }
    }

    fn own(&self) -> Result<&dyn Templates, Error> {
        self.own.as_deref().map_err(Error::clone)
    }

    fn own_names(&self) -> Vec<String> {
        self.own.iter().flat_map(|own| own.names()).collect()
    }

    /// The name as the GM's template has it. Case is passed over, as some file systems do.
    fn find(&self, typed: &str) -> Option<String> {
        self.own_names().into_iter().find(|name| name.to_lowercase() == typed.to_lowercase())
    }

    fn read(&self, name: &str, rules: &Ruleset) -> Result<Template, Error> {
        let source = self.own()?.read(name)?;
        let import = wilddie_sheets::read(&source.bytes, rules);
        let mut import = import.map_err(|error| Error::new(Code::BadImport, error.to_string()).at(source.label))?;
        Ok(import
            .items
            .pop()
            .filter(|_| import.blocks.is_empty())
            .map_or(Template::Cast(import.blocks), Template::Item))
    }

    /// They are for Star Wars. Without those whose name the GM has used.
    fn samples(&self, rules: &Ruleset) -> Vec<(String, Template)> {
        if !rules.game.star_wars {
            return Vec::new();
        }
        let cast = samples::cast().into_iter().map(|block| (block.title().to_owned(), Template::Cast(vec![block])));
        let gear = samples::gear().into_iter().map(|gear| (gear.name.clone(), Template::Gear(gear)));
        let own = self.own_names();
        cast.chain(gear).filter(|(name, _)| !own.iter().any(|own| own.eq_ignore_ascii_case(name))).collect()
    }

    pub(crate) fn names(&self, rules: &Ruleset) -> Vec<String> {
        self.own_names().into_iter().chain(self.samples(rules).into_iter().map(|(name, _)| name)).collect()
    }

    /// A name may be shortened, as a participant's may.
    fn template(&self, typed: &str, rules: &Ruleset) -> Result<Template, Error> {
        let (own, mut samples) = (self.own_names(), self.samples(rules));
        let all: Vec<&str> = own.iter().chain(samples.iter().map(|(name, _)| name)).map(String::as_str).collect();
        let place = names::pick(typed, &all, || format!("\"{typed}\" is not in the library (`library` lists it)"))?;
        match own.get(place) {
            Some(name) => self.read(name, rules),
            None => Ok(samples.swap_remove(place - own.len()).1),
        }
    }

    /// The GM's own templates and species for new characters.
    pub(crate) fn recipes(&self, rules: &Ruleset) -> Vec<(RecipeKind, Recipe)> {
        let recipe = |name: String| match self.read(&name, rules) {
            Ok(Template::Item(Item::Recipe(kind, _, terms))) => Some((kind, Recipe { name, terms })),
            _ => None,
        };
        self.own_names().into_iter().filter_map(recipe).collect()
    }

    fn views(&self, rules: &Ruleset) -> Vec<TemplateView> {
        let own = self.own_names().into_iter().map(|name| match self.read(&name, rules) {
            Ok(template) => template.view(name, false, rules),
            Err(error) => {
                TemplateView { name, kind: "unreadable".to_owned(), description: error.message, sample: false }
            }
        });
        own.chain(self.samples(rules).into_iter().map(|(name, template)| template.view(name, true, rules))).collect()
    }
}

impl Snapshot {
    pub fn templates(&self) -> Vec<TemplateView> {
        Library::of(&*self.host).views(&self.state.rules)
    }
}

impl Template {
    fn view(&self, name: String, sample: bool, rules: &Ruleset) -> TemplateView {
        let (kind, mut description) = match self {
            Template::Gear(gear) => (gear.kind.clone(), gear.description.clone()),
            Template::Item(Item::Weapon(one)) => {
                ("weapon".to_owned(), WeaponView::new(&one.weapon, one.count, Default::default(), rules).summary)
            }
            Template::Item(Item::Power(_, power)) => {
                ("power".to_owned(), wilddie_language::force::figures(power, &rules.force))
            }
            Template::Item(Item::Recipe(kind, name, terms)) => {
                let recipe = Recipe { name: name.to_string(), terms: terms.clone() };
                (
                    if *kind == RecipeKind::Species { "species" } else { "template" }.to_owned(),
                    recipe.about().to_owned(),
                )
            }
            Template::Cast(blocks) if let [only] = &blocks[..] => {
                (only.sheet.kind().to_string(), only.sheet.notes.first().map(ToString::to_string).unwrap_or_default())
            }
            Template::Cast(blocks) => ("scene".to_owned(), roll_call(blocks)),
        };
        if let Some((limit, _)) = description.char_indices().nth(LONGEST_DESCRIPTION) {
            description.replace_range(limit.., "…");
        }
        TemplateView { name, kind, description, sample }
    }
}

/// `Grist, Raider ×4 and Waystation`
fn roll_call(blocks: &[Block]) -> String {
    let names: Vec<&str> = blocks.iter().map(|block| stem_in_group(block).unwrap_or(block.title())).collect();
    let counted = names.chunk_by(PartialEq::eq).map(|same| match same.len() {
        1 => same[0].to_owned(),
        count => format!("{} ×{count}", same[0]),
    });
    list(counted.collect::<Vec<_>>().iter().map(String::as_str), "and")
}
