//! The templates and species that a campaign can use: the samples of its game, and those in the GM's library.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use wilddie_language::creation::{Catalog, Recipe, species};
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::split;
use wilddie_sheets::RecipeKind;

use crate::host::Host;
use crate::library::Library;
use crate::store::State;

/// Each is a name and a line of terms.
#[derive(Deserialize)]
struct Samples {
    species: Vec<(String, String)>,
    templates: Vec<(String, String)>,
}

static SAMPLES: LazyLock<BTreeMap<String, Samples>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../samples/library/characters.toml")).expect("the samples are valid")
});

/// One of the GM's takes the place of a sample with its name.
fn joined(samples: &[(String, String)], own: impl Iterator<Item = Recipe>) -> Vec<Recipe> {
    let sample = |(name, line): &(String, String)| Recipe {
        name: name.clone(),
        terms: split(line).expect("the samples are valid"),
    };
    let by_name: IndexMap<String, Recipe> =
        samples.iter().map(sample).chain(own).map(|one| (one.name.to_lowercase(), one)).collect();
    by_name.into_values().collect()
}

/// Without those that name what these rules lack, as one for another game does.
pub(crate) fn catalog(State { scene, rules, house_rules }: &State, host: &dyn Host) -> Catalog {
    let (samples, own) = (&SAMPLES[&house_rules.preset.game().to_string()], Library::of(host).recipes(rules));
    let own = |wanted| own.iter().filter(move |(kind, _)| *kind == wanted).map(|(_, recipe)| recipe.clone());
    let mut catalog = Catalog { species: joined(&samples.species, own(RecipeKind::Species)), templates: Vec::new() };
    catalog.species.retain(|recipe| species(recipe, rules).is_ok());
    let mut templates = joined(&samples.templates, own(RecipeKind::Template));
    templates.retain(|recipe| Interpreter::new(scene, rules).order(&recipe.terms, &catalog).is_ok());
    Catalog { templates, ..catalog }
}
