//! `library`, with its `list`, `add`, `save` and `delete`.

use wilddie_language::creation::{Order, Recipe, species};
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::{ImportArgs, LibraryArgs, LibraryVerb, RecipeArgs};
use wilddie_language::{names, value};
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::Ruleset;
use wilddie_sheets::{Item, RecipeKind};

use super::samples::Gear;
use super::{Library, Template};
use crate::compound::Compound;
use crate::creation::catalog;
use crate::export::{blocks, wholes};
use crate::import::{IfTaken, Reading, stem_in_group};
use crate::store::{State, Transaction};
use crate::view::{LibraryView, Reply, TemplateView};
use crate::{Code, Error, Host, Request, file_name};

/// All that leaves the campaign as it is.
pub fn answer(state: &State, host: &dyn Host, request: &Request, args: &LibraryArgs) -> Result<Reply, Error> {
    let library = Library::of(host);
    Ok(match &args.verb {
        None => Reply::Library(library.list(state, &[])),
        Some(LibraryVerb::List { words }) => Reply::Library(library.list(state, words)),
        Some(LibraryVerb::Add { template, how, .. }) => {
            let template = library.template(&template.join(" "), &state.rules)?;
            Reply::Done(template.reading(state, request, how)?.preview(host)?)
        }
        Some(LibraryVerb::Save { who, name, replace }) => {
            let Draft { name, text, view } = library.draft(state, who.as_deref(), name.as_deref(), *replace)?;
            library.own()?.write(&name, &text)?;
            Reply::Library(view)
        }
        Some(LibraryVerb::Template(args)) => {
            Reply::Library(library.keep_recipe(state, host, RecipeKind::Template, args)?)
        }
        Some(LibraryVerb::Species(args)) => {
            Reply::Library(library.keep_recipe(state, host, RecipeKind::Species, args)?)
        }
        Some(LibraryVerb::Delete { template }) => Reply::Library(library.delete(&template.join(" "))?),
    })
}

/// What would keep a `library save` from being done.
pub fn why_not(state: &State, host: &dyn Host, args: &LibraryArgs) -> Option<Error> {
    let Some(LibraryVerb::Save { who, name, replace }) = &args.verb else { return None };
    Library::of(host).draft(state, who.as_deref(), name.as_deref(), *replace).err()
}

/// A template that is ready to be written.
struct Draft {
    name: String,
    text: String,
    view: LibraryView,
}

pub fn add(transaction: &Transaction, request: &Request, args: &LibraryArgs) -> Result<Reply, Error> {
    let (state, host) = (transaction.state()?, &**transaction.host);
    let Some(LibraryVerb::Add { template, to, how }) = &args.verb else { return answer(&state, host, request, args) };
    match (Library::of(host).template(&template.join(" "), &state.rules)?, to) {
        (Template::Gear(gear), Some(who)) => give(transaction, request, &gear, who),
        (Template::Item(item), to) => super::items::hand_over(transaction, request, item, to.as_deref()),
        (_, Some(_)) => Err(Error::bad_value("only a weapon, armor or a power is given to someone; leave out --to")),
        (template, None) => template.reading(&state, request, how)?.add(transaction, request),
    }
}

pub(super) fn needs_an_owner(gear: &str) -> Error {
    Error::bad_value(format!("{gear} is gear; say who gets it, with --to"))
}

pub(super) fn is_a_recipe(name: &str) -> Error {
    Error::bad_value(format!("{name} is for making a new player character; `create` takes it"))
}

fn give(transaction: &Transaction, request: &Request, gear: &Gear, who: &str) -> Result<Reply, Error> {
    let words = ["give", "--", who, &gear.name.to_lowercase()].map(str::to_owned).into_iter().chain(gear.terms.clone());
    let mut change = Compound::new(transaction, request)?;
    change.act(&Request::from_words(words.collect())?)?;
    change.record(Vec::new()).map(Reply::Done)
}

impl Template {
    fn reading(self, state: &State, request: &Request, how: &ImportArgs) -> Result<Reading, Error> {
        match self {
            Template::Cast(blocks) => Reading::new(state, request, blocks, how, IfTaken::Number),
            Template::Gear(gear) => Err(needs_an_owner(&gear.name)),
            Template::Item(Item::Recipe(_, name, _)) => Err(is_a_recipe(&name)),
            Template::Item(item) => Err(needs_an_owner(item.name())),
        }
    }
}

impl Library {
    fn list(&self, state: &State, words: &[String]) -> LibraryView {
        let fits = |one: &TemplateView| {
            let text = format!("{} {} {}", one.name, one.kind, one.description).to_lowercase();
            words.iter().all(|word| text.contains(&word.to_lowercase()))
        };
        let templates: Vec<TemplateView> = self.views(&state.rules).into_iter().filter(fits).collect();
        let text = Vec::from_iter(templates.is_empty().then(|| {
            if words.is_empty() {
                "The library is empty. `library save` fills it."
            } else {
                "Nothing in the library has those words."
            }
            .to_owned()
        }));
        LibraryView { templates, text, warnings: Vec::new() }
    }

    fn draft(&self, state: &State, who: Option<&str>, name: Option<&str>, replace: bool) -> Result<Draft, Error> {
        let scene = &state.scene;
        let cast: Vec<Id> = match who {
            Some(who) => names::several(scene, who)?,
            None => scene.on_stage().filter(|one| one.casting.scene.is_some()).map(|one| one.id).collect(),
        };
        let (mut blocks, warnings) = blocks(scene, &wholes(scene, cast));
        let own_name = match (who, &blocks[..]) {
            (_, []) => return Err(Error::bad_value("the scene has nobody but the party; name whom to save")),
            (None, _) => &scene.world.stage,
            (Some(_), [only]) => stem_in_group(only).unwrap_or(only.title()),
            (Some(typed), _) => typed,
        };
        let name = value::name(&name.map_or_else(|| file_name::stem(own_name), str::to_owned))?.to_string();
        if let (Some(_), [only]) = (who, &mut blocks[..]) {
            // A template of Guard 3 is a guard, and one that is saved as Veteran is a veteran.
            let stem = stem_in_group(only).unwrap_or(only.title());
            only.name = Some(if file_name::stem(stem) == name { stem.to_owned() } else { name.clone() });
            (only.billing.group, only.billing.hidden) = (None, false);
        }
        blocks.iter_mut().for_each(|block| block.billing.scene = None);

        let text = wilddie_sheets::export::toml(&blocks).text;
        if let Err(error) = wilddie_sheets::read(text.as_bytes(), &state.rules) {
            return Err(Error::bad_value(format!("that could not be added again, so it is not saved ({error})")));
        }
        let name = self.free_name(name, replace)?;
        let (said, templates) = (
            vec![format!("Saved {name} in the library.")],
            vec![Template::Cast(blocks).view(name.clone(), false, &state.rules)],
        );
        Ok(Draft { name, text, view: LibraryView { templates, text: said, warnings } })
    }

    /// To replace one, it is that one's own spelling.
    fn free_name(&self, name: String, replace: bool) -> Result<String, Error> {
        match self.find(&name) {
            Some(old) if !replace => Err(Error::bad_value(format!(
                "the library has {old}; give another name or replace it (--as, --replace)"
            ))),
            old => Ok(old.unwrap_or(name)),
        }
    }

    /// A template is kept in full, so that it outlasts the one that it started from.
    fn keep_recipe(
        &self,
        state: &State,
        host: &dyn Host,
        kind: RecipeKind,
        args: &RecipeArgs,
    ) -> Result<LibraryView, Error> {
        let recipe = Recipe {
            name: self.free_name(value::name(&args.name)?.to_string(), args.replace)?,
            terms: args.terms.clone(),
        };
        file_name::check_template(&recipe.name)?;
        let terms = match kind {
            RecipeKind::Species => species(&recipe, &state.rules).map(|_| recipe.terms.clone())?,
            RecipeKind::Template => {
                let order = Interpreter::new(&state.scene, &state.rules).order(&recipe.terms, &catalog(state, host))?;
                let about = Some(recipe.about()).filter(|about| !about.is_empty()).map(value::text).transpose()?;
                about
                    .map(|about| format!("about={about}"))
                    .into_iter()
                    .chain(Order { name: None, from: None, ..order }.terms(&state.rules))
                    .collect()
            }
        };
        let item = Item::Recipe(kind, recipe.name.as_str().into(), terms);
        self.own()?.write(&recipe.name, &wilddie_sheets::export::item(&item))?;
        let text = vec![format!("Saved {} in the library.", recipe.name)];
        Ok(LibraryView {
            templates: vec![Template::Item(item).view(recipe.name, false, &state.rules)],
            text,
            warnings: Vec::new(),
        })
    }

    /// There is no undoing it, so the name is never shortened.
    fn delete(&self, typed: &str) -> Result<LibraryView, Error> {
        let own = self.own()?;
        let Some(name) = self.find(typed) else {
            if self.names(Ruleset::house()).iter().any(|sample| sample.eq_ignore_ascii_case(typed)) {
                return Err(Error::bad_value(format!("{typed} comes with wilddie, and cannot be deleted")));
            }
            let hint = value::did_you_mean(typed, own.names().iter().map(String::as_str));
            return Err(Error::new(Code::UnknownName, format!("no template of yours is called \"{typed}\"{hint}")));
        };
        own.delete(&name)?;
        Ok(LibraryView { text: vec![format!("Deleted {name} from the library.")], ..LibraryView::default() })
    }
}
