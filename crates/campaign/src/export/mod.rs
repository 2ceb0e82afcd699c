//! Sheets and the log, as files to take away.

mod blocks;
mod handout;
mod log;
mod page;
mod scenes;

use wilddie_language::line::{ExportArgs, Format};
use wilddie_language::names;
use wilddie_rules::participant::Id;
use wilddie_rules::scene::Scene;
use wilddie_sheets::export::{self, Export};

use crate::view::{ExportView, LogView};
use crate::{Code, Error, Snapshot, file_name};

pub(crate) use blocks::{blocks, wholes};

/// What goes into a file.
struct Extract {
    scene: Scene,
    cast: Vec<Id>,
    /// Warnings of the secrets that do not.
    left_out: Vec<String>,
}

pub(crate) fn entries_needed(args: &ExportArgs) -> usize {
    if args.format == Some(Format::Log) { LogView::WHOLE } else { 0 }
}

impl Snapshot {
    pub(crate) fn export(&self, args: &ExportArgs) -> Result<ExportView, Error> {
        if args.output.is_some() {
            return Err(Error::new(Code::TerminalOnly, "--output works only in a command of its own in the terminal"));
        }
        let (rules, format) = (&self.state.rules, args.format.unwrap_or(Format::Toml));
        if args.scenes {
            if format != Format::Toml {
                return Err(Error::bad_value(
                    "scenes are exported as TOML; leave out --format, or name a file that ends in .toml",
                ));
            }
            let Export { text, warnings } = scenes::adventure(&self.state.scene, &args.who)?;
            return Ok(ExportView {
                format: format.extension().to_owned(),
                export: text,
                file_name: "adventure.toml".to_owned(),
                warnings,
            });
        }
        let has_sheets = !matches!(format, Format::Log | Format::Schema);
        if !has_sheets && !args.who.is_empty() {
            return Err(Error::bad_value("the log and the schema are of nobody in particular; leave out the names"));
        }

        let cast = chosen(&self.state.scene, &args.who)?;
        let Extract { scene, cast, left_out } = match format.is_handout() && !args.secrets {
            true => handout::without_secrets(&self.state.scene, &self.state.rules, cast, &args.who)?,
            false => Extract { scene: self.state.scene.clone(), cast, left_out: Vec::new() },
        };
        let scene = &scene;
        let of_sheets = |write: &dyn Fn(&[wilddie_sheets::Block]) -> Export| {
            let (blocks, left_behind) = blocks(scene, &cast);
            let Export { text, warnings } = write(&blocks);
            (text, [left_behind, warnings].concat())
        };
        let (export, mut warnings) = match format {
            Format::Toml => of_sheets(&export::toml),
            Format::Json => of_sheets(&export::json),
            Format::Text => of_sheets(&|blocks| export::stat_blocks(blocks, rules)),
            Format::Csv => of_sheets(&|blocks| export::csv(blocks, rules)),
            Format::Html => (page::sheets(scene, rules, &cast), Vec::new()),
            Format::Log => (log::markdown(&self.log), Vec::new()),
            Format::Schema => (export::schema(), Vec::new()),
        };
        warnings.extend(left_out);
        warnings.extend((has_sheets && cast.is_empty()).then(|| "the campaign has nobody in it yet".to_owned()));

        let stem = match (format, &cast[..]) {
            (Format::Log, _) => "log".to_owned(),
            (Format::Schema, _) => "sheets".to_owned(),
            (_, [only]) => {
                Some(file_name::stem(&scene[*only].name)).filter(|stem| !stem.is_empty()).unwrap_or("sheet".to_owned())
            }
            _ => "sheets".to_owned(),
        };
        let file_name = format!("{stem}.{}", format.extension());
        Ok(ExportView { format: <&str>::from(format).to_owned(), export, file_name, warnings })
    }
}

fn chosen(scene: &Scene, typed: &[String]) -> Result<Vec<Id>, Error> {
    if typed.is_empty() {
        return Ok(wholes(scene, scene.participants().map(|one| one.id)));
    }
    let named = typed.iter().map(|typed| names::several(scene, typed)).collect::<Result<Vec<_>, _>>()?;
    Ok(wholes(scene, named.concat()))
}
