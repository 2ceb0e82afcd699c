//! From files and templates to participants.

mod building;
mod casting;
mod game;
mod places;

use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::{ImportArgs, join};
use wilddie_language::report::{Line, Report, Tone};
use wilddie_language::value;
use wilddie_rules::command::Command;
use wilddie_rules::event::Event;
use wilddie_rules::house_rules::Preset;
use wilddie_rules::map::Token;
use wilddie_rules::participant::Id;
use wilddie_rules::roster::{Preparation, Recruit, RosterCommand};
use wilddie_sheets::{Block, BuildingPart, Item, Prepared, Warning};

use crate::compound::Compound;
use crate::host::Host;
use crate::invocation::terminal_only;
use crate::library::Library;
use crate::store::{State, Transaction};
use crate::view::{Done, ImportedView, Reply, SheetView};
use crate::{Code, Error, Request, Source};

pub(crate) use casting::{IfTaken, stem_in_group};

pub(crate) struct Reading {
    command: String,
    recruits: Vec<Recruit>,
    /// The parts of each recruit.
    plans: Vec<Vec<BuildingPart>>,
    seatings: Vec<places::Seating>,
    participants: Vec<ImportedView>,
    /// Weapons and powers, which go into the library.
    items: Vec<Item>,
    warnings: Vec<String>,
    /// The other game that a block looks like, and whether it could still be converted.
    other_game: Option<(Preset, bool)>,
    /// Each with the tokens of its cast, by their places among the recruits.
    scenes: Vec<(Preparation, Vec<(usize, Token)>)>,
    /// The name of each block that was found, and whether it is left out.
    found: Vec<(String, bool)>,
}

pub(crate) fn read(state: &State, request: &Request, how: &ImportArgs) -> Result<Reading, Error> {
    if request.sources.is_empty() {
        return Err(terminal_only(request));
    }
    let (mut blocks, mut items, mut scenes, mut warnings) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for Source { label, fallback_name, bytes } in &request.sources {
        let import = wilddie_sheets::read(bytes, &state.rules);
        let import = import.map_err(|error| Error::new(Code::BadImport, error.to_string()).at(label))?;
        warnings.extend(fewer(&import.warnings).into_iter().map(|warning| format!("{label}, {warning}")));
        scenes.extend(import.scenes);
        items.extend(import.items);
        for mut block in import.blocks {
            if block.name.is_none() && how.name.is_none() {
                let name = fallback_name.as_deref().filter(|name| value::name(name).is_ok()).unwrap_or("Unnamed");
                warnings.push(format!("{label}: a block has no name, so it is called {name}; --name gives it one"));
                block.name = Some(name.to_owned());
            }
            blocks.push(block);
        }
    }
    let found: Vec<_> =
        (1..).zip(&blocks).map(|(number, block)| (block.title().to_owned(), how.skip.contains(&number))).collect();
    if !how.dry_run && how.skip.iter().any(|&number| !(1..=blocks.len()).contains(&number)) {
        return Err(Error::bad_value(format!(
            "--skip takes a number from 1 to {}; --dry-run shows the blocks",
            blocks.len()
        )));
    }
    let blocks: Vec<Block> =
        blocks.into_iter().zip(&found).filter(|(_, (_, is_skipped))| !is_skipped).map(|(block, _)| block).collect();
    if blocks.is_empty() && !found.is_empty() && !how.dry_run {
        return Err(Error::bad_value("every block is left out, so there is nobody to add"));
    }
    // The token of a block that is left out goes with it.
    let placed = |(name, token): (String, Token)| {
        let is_meant = |block: &Block| block.title() == name && !block.sheet.kind().is_site();
        Some((blocks.iter().position(is_meant)?, token))
    };
    let scenes = scenes
        .into_iter()
        .map(|one: Prepared| (one.scene, one.tokens.into_iter().filter_map(placed).collect()))
        .collect();
    let mut reading = Reading::new(state, request, blocks, how, IfTaken::Refuse)?;
    reading.warnings.extend(warnings);
    Ok(Reading { items, scenes, found, ..reading })
}

/// A chapter of an adventure has much prose between its blocks, and one warning does for all of it.
fn fewer(warnings: &[Warning]) -> Vec<String> {
    let (prose, others): (Vec<&Warning>, Vec<&Warning>) = warnings.iter().partition(|warning| warning.is_about_prose());
    match prose[..] {
        [first, _, _, _, ..] => others
            .iter()
            .map(ToString::to_string)
            .chain([format!(
                "{} and {} more places: text that is in no stat block is skipped",
                first.place,
                prose.len() - 1
            )])
            .collect(),
        _ => warnings.iter().map(ToString::to_string).collect(),
    }
}

impl Reading {
    pub fn new(
        state: &State,
        request: &Request,
        mut blocks: Vec<Block>,
        how: &ImportArgs,
        if_taken: IfTaken,
    ) -> Result<Reading, Error> {
        let seatings = places::seatings(&blocks)?;
        blocks.iter_mut().try_for_each(|block| casting::overrule(block, how))?;
        let foreign: Vec<_> = blocks.iter_mut().filter_map(|block| game::adapt(block, state, how.convert)).collect();
        let view = |block: &Block| ImportedView {
            name: block.title().to_owned(),
            sheet: SheetView::new(&block.sheet, &block.supplies, &state.rules),
        };
        let participants = blocks.iter().map(view).collect();
        casting::number(&mut blocks, &state.scene, if_taken);

        let mut interpreter = Interpreter::new(&state.scene, &state.rules);
        let recruit =
            |block: &Block| casting::recruit(block, &mut interpreter).map_err(|error| error.at(block.title()));
        let recruits = blocks.iter().map(recruit).collect::<Result<_, _>>()?;
        let plans = blocks.into_iter().map(|block| block.parts).collect();
        Ok(Reading {
            command: join(&request.words),
            recruits,
            plans,
            seatings,
            participants,
            items: Vec::new(),
            scenes: Vec::new(),
            found: Vec::new(),
            other_game: foreign.iter().find_map(|one| Some((one.game?, one.is_as_written))),
            warnings: foreign.into_iter().map(|one| one.warning).collect(),
        })
    }

    /// Says what became of the items.
    fn stock_library(&self, host: &dyn Host, is_dry_run: bool) -> Result<Report, Error> {
        let said = if self.items.is_empty() { Vec::new() } else { Library::of(host).keep(&self.items, is_dry_run)? };
        Ok(Report::saying_all(said))
    }

    pub fn preview(self, host: &dyn Host) -> Result<Done, Error> {
        let mut report = self.stock_library(host, true)?;
        report.lines.extend(
            (!self.recruits.is_empty())
                .then(|| Line::Says(Tone::Plain, "Nobody was added, as this is a dry run.".to_owned())),
        );
        Ok(Done {
            participants: Some(self.participants),
            other_game: self.other_game,
            blocks: self.found,
            ..Done::new(self.command, report, self.warnings)
        })
    }

    pub fn add(mut self, transaction: &Transaction, request: &Request) -> Result<Reply, Error> {
        if self.recruits.is_empty() && self.scenes.is_empty() {
            let report = self.stock_library(&**transaction.host, false)?;
            return Ok(Reply::Done(Done {
                participants: Some(Vec::new()),
                ..Done::new(self.command, report, self.warnings)
            }));
        }
        let mut change = Compound::new(transaction, request)?;
        change.play(
            std::mem::take(&mut self.recruits)
                .into_iter()
                .map(|recruit| Command::Roster(RosterCommand::Add(Box::new(recruit))))
                .collect(),
        )?;
        let told = change.events.len();
        let added = |event: &Event| if let Event::Added(ids) = event { Some(ids.clone()) } else { None };
        let copies: Vec<Vec<Id>> = change.events.iter().filter_map(added).collect();
        building::furnish(&mut change, &self.plans, &copies)?;
        // Each section and door would have a line of its own.
        change.events.truncate(told);
        places::seat(&mut change, &self.seatings, &copies)?;
        for (scene, tokens) in std::mem::take(&mut self.scenes) {
            let tokens = tokens
                .into_iter()
                .flat_map(|(place, token)| copies[place].iter().map(move |&who| (who, token)))
                .collect();
            let known =
                change.state.scene.scenes().into_iter().find(|own| own.to_lowercase() == scene.name.to_lowercase());
            let scene = Preparation { name: known.unwrap_or(scene.name), ..scene };
            change.play(vec![RosterCommand::Prepare(Box::new(scene), tokens).into()])?;
        }
        let stocked = self.stock_library(&**transaction.host, false)?;
        self.warnings.extend(stocked.text());
        Ok(Reply::Done(Done { participants: Some(self.participants), ..change.record(self.warnings)? }))
    }
}
