//! Templates and prepared scenes, kept across campaigns.

mod commands;
mod folder;
mod samples;

use folder::Folder;
use wilddie_language::names;
use wilddie_language::phrases::list;
use wilddie_rules::ruleset::Ruleset;
use wilddie_sheets::Block;

use crate::import::stem_in_group;
use crate::view::TemplateView;
use crate::{Code, Error, Snapshot, data_folder};

pub(crate) use commands::{add, answer};

const LONGEST_DESCRIPTION: usize = 90;

/// The GM's own templates, and behind them the samples.
pub struct Library {
    /// Someone with no home folder still has the samples.
    own: Option<Folder>,
}

enum Template {
    Cast(Vec<Block>),
    Gear(samples::Gear),
}

impl Library {
    /// The one in wilddie's data folder.
    pub fn usual() -> Library {
        Library { own: data_folder().ok().map(|folder| Folder(folder.join("library"))) }
    }

    fn folder(&self) -> Result<&Folder, Error> {
        self.own.as_ref().ok_or_else(|| Error::new(Code::Storage, "there is no home folder to keep a library in"))
    }

    fn own_names(&self) -> Vec<String> {
        self.own.iter().flat_map(Folder::names).collect()
    }

    /// Without those whose name the GM has used.
    fn samples(&self) -> Vec<(String, Template)> {
        let cast = samples::cast().into_iter().map(|block| (block.title().to_owned(), Template::Cast(vec![block])));
        let gear = samples::gear().into_iter().map(|gear| (gear.name.clone(), Template::Gear(gear)));
        let own = self.own_names();
        cast.chain(gear).filter(|(name, _)| !own.iter().any(|own| own.eq_ignore_ascii_case(name))).collect()
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.own_names().into_iter().chain(self.samples().into_iter().map(|(name, _)| name)).collect()
    }

    /// A name may be shortened, as a participant's may.
    fn template(&self, typed: &str, rules: &Ruleset) -> Result<Template, Error> {
        let (own, mut samples) = (self.own_names(), self.samples());
        let all: Vec<&str> = own.iter().chain(samples.iter().map(|(name, _)| name)).map(String::as_str).collect();
        let place = names::pick(typed, &all, || format!("\"{typed}\" is not in the library (`library` lists it)"))?;
        match own.get(place) {
            Some(name) => self.folder()?.read(name, rules).map(Template::Cast),
            None => Ok(samples.swap_remove(place - own.len()).1),
        }
    }

    fn views(&self, rules: &Ruleset) -> Vec<TemplateView> {
        let own = self.own_names().into_iter().map(|name| match self.folder().and_then(|own| own.read(&name, rules)) {
            Ok(blocks) => Template::Cast(blocks).view(name, false),
            Err(error) => {
                TemplateView { name, kind: "unreadable".to_owned(), description: error.message, sample: false }
            }
        });
        own.chain(self.samples().into_iter().map(|(name, template)| template.view(name, true))).collect()
    }
}

impl Snapshot {
    pub fn templates(&self) -> Vec<TemplateView> {
        Library::usual().views(&self.state.rules)
    }
}

impl Template {
    fn view(&self, name: String, sample: bool) -> TemplateView {
        let (kind, mut description) = match self {
            Template::Gear(gear) => (gear.kind.clone(), gear.description.clone()),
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
