//! The words for making a character. A template and a species are each a list of terms.

mod budget;
mod species;

use std::collections::BTreeSet;

use wilddie_dice::Rating;
use wilddie_rules::creation::{Allowance, Design, Species};
use wilddie_rules::refusal::Limit;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{Name, SkillId};

pub use budget::{breach, dice, left_over};
pub use species::species;

use crate::interpreter::Interpreter;
use crate::{Error, names, value};

const MOST_TERMS: usize = 300;

/// A template or a species, as the library keeps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub name: String,
    pub terms: Vec<String>,
}

impl Recipe {
    pub fn about(&self) -> &str {
        self.terms.iter().find_map(|term| term.strip_prefix("about=")).unwrap_or_default()
    }
}

/// The first species is the usual one.
#[derive(Clone, Debug, Default)]
pub struct Catalog {
    pub species: Vec<Recipe>,
    pub templates: Vec<Recipe>,
}

/// A design, with what is said about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Order {
    pub name: Option<Name>,
    /// The template that it started from.
    pub from: Option<Name>,
    pub design: Design,
    pub waived: BTreeSet<Allowance>,
}

fn pick<'a>(recipes: &'a [Recipe], typed: &str, what: &str) -> Result<&'a Recipe, Error> {
    let known: Vec<&str> = recipes.iter().map(|recipe| recipe.name.as_str()).collect();
    Ok(&recipes
        [names::pick(typed, &known, || format!("no {what} is called \"{typed}\" (`create --list` shows them)"))?])
}

impl Order {
    /// Those that give the same order again.
    pub fn terms(&self, rules: &Ruleset) -> Vec<String> {
        let design = &self.design;
        let mut terms = Vec::from_iter(self.name.iter().map(|name| format!("name={name}")));
        terms.extend(self.from.iter().map(|template| format!("from={template}")));
        terms.push(format!("species={}", design.species.name));
        terms.extend(design.attributes.iter().map(|(name, rating)| format!("{name}={rating}")));
        terms.extend(design.skills.iter().map(|(name, added)| format!("{name}=+{added}")));
        terms.extend(design.force_sensitive.then(|| "force-sensitive=yes".to_owned()));
        for (key, list) in [("power", &design.powers), ("buy", &design.purchases), ("gear", &design.gear)] {
            terms.extend(list.iter().map(|name| format!("{key}={name}")));
        }
        terms.extend((design.credits != rules.creation.credits).then(|| format!("credits={}", design.credits)));
        terms.extend(self.waived.iter().map(|limit| format!("waive={limit}")));
        terms
    }

    /// Without what only the GM may decide.
    pub fn as_a_players(mut self, rules: &Ruleset) -> Order {
        self.design.credits = rules.creation.credits;
        Order { waived: BTreeSet::new(), ..self }
    }
}

impl Interpreter<'_> {
    pub fn order(&self, terms: &[String], catalog: &Catalog) -> Result<Order, Error> {
        if terms.len() > MOST_TERMS {
            return Err(Error::bad_value(format!("a character is made of at most {MOST_TERMS} choices; drop some")));
        }
        let usual = match catalog.species.first() {
            Some(recipe) => species(recipe, self.rules)?,
            None => Species::usual("Human".into(), self.rules),
        };
        let mut order =
            Order { name: None, from: None, design: Design::blank(usual, self.rules), waived: BTreeSet::new() };
        for term in terms {
            let (key, text) = term.split_once('=').map_or_else(|| value::pair(term), Ok)?;
            if value::kebab(key) != "template" {
                self.choose(&mut order, key, text.trim(), catalog).map_err(|error| error.at(key))?;
                continue;
            }
            let template = value::or_none(text, |text| pick(&catalog.templates, text, "template"))?;
            // With no templates to hand, one template cannot name another.
            let species_only = Catalog { species: catalog.species.clone(), templates: Vec::new() };
            let fresh = self.order(template.map_or(&[], |template| &template.terms), &species_only)?;
            order = Order { name: order.name, from: template.map(|template| template.name.as_str().into()), ..fresh };
        }
        Ok(order)
    }

    fn choose(&self, order: &mut Order, key: &str, text: &str, catalog: &Catalog) -> Result<(), Error> {
        let (design, rules) = (&mut order.design, self.rules);
        match value::kebab(key).as_str() {
            "about" => {}
            "name" => order.name = (!text.is_empty()).then(|| value::name(text)).transpose()?,
            "from" => order.from = Some(value::name(text)?),
            "species" => {
                design.species = species(pick(&catalog.species, text, "species")?, rules)?;
                design.fit_species(rules);
            }
            "force-sensitive" => design.force_sensitive = value::yes_or_no(text)?,
            "power" => {
                let missing = || {
                    Error::bad_value(format!("no {} is called \"{text}\" (`gear` lists them)", rules.game.words.power))
                };
                let power = self.power_called(text).ok_or_else(missing)?;
                design.powers.retain(|own| *own != power);
                design.powers.push(power);
            }
            "buy" => {
                let stock: Vec<&str> = rules.shop().into_iter().map(|(name, _)| &**name).collect();
                let missing =
                    || format!("\"{text}\" is not on the stock list (`gear` shows it, and gear= takes anything else)");
                design.purchases.push(stock[names::pick(text, &stock, missing)?].into());
            }
            "gear" => design.gear.push(value::name(text)?),
            "credits" => design.credits = value::number(text)?,
            "waive" => drop(order.waived.insert(value::word(text)?)),
            "drop" => take_back(order, text)?,
            _ => self.put_dice(design, key, text)?,
        }
        let Design { purchases, gear, .. } = &order.design;
        let is_too_much = Limit::Weapons.allows(purchases.len() + gear.len()).is_err();
        if is_too_much { Err(Error::bad_value("that is too much to carry; drop something")) } else { Ok(()) }
    }

    fn put_dice(&self, design: &mut Design, key: &str, text: &str) -> Result<(), Error> {
        let (skills, typed) = (&self.rules.skills, value::skill(key)?);
        let broad = typed.broad();
        let known =
            skills.names().find(|own| ***own == *broad).or_else(|| skills.names().find(|own| skills.same(own, broad)));
        let Some(known) = known else {
            let hint = value::did_you_mean(broad, skills.names().map(|name| name.as_str()));
            return Err(Error::bad_value(format!("this game has no skill or attribute of that name{hint}")));
        };
        let name = SkillId::new(&format!("{known}{}", &typed[broad.len()..]));
        let (rating, adds) = (
            value::parse::<Rating>(text.trim_start_matches('+')).or_else(|_| value::rating_over(Rating::ZERO, text))?,
            value::has_sign(text),
        );
        if skills.attributes.contains_key(known) && (adds || name.is_specialization()) {
            return Err(Error::bad_value("give an attribute's whole code, such as 3D+1"));
        }
        if skills.attributes.contains_key(&name) || (skills.is_force(&name) && !adds) {
            design.attributes.insert(name, rating);
            return Ok(());
        }
        design.skills.remove(&name);
        let base = design.ratings(self.rules).find(skills, &name).map_or(Rating::ZERO, |found| found.rating);
        if !adds && rating < base {
            return Err(Error::bad_value(format!(
                "it starts at {base}; give at least that, or the dice to add, such as +1D"
            )));
        }
        design.skills.insert(name, if adds { rating } else { rating - base });
        Ok(())
    }
}

fn take_back(order: &mut Order, typed: &str) -> Result<(), Error> {
    let Design { skills, powers, purchases, gear, .. } = &mut order.design;
    for list in [purchases, gear, powers] {
        if let Some(place) = list.iter().rposition(|name| names::is_same_name(name, typed)) {
            list.remove(place);
            return Ok(());
        }
    }
    let was_there = skills.remove(&SkillId::new(typed)).is_some()
        || value::word(typed).is_ok_and(|limit| order.waived.remove(&limit));
    if was_there { Ok(()) } else { Err(Error::bad_value(format!("\"{typed}\" is not among what was chosen"))) }
}
