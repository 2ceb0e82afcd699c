//! From words or text to a request.

use std::cell::RefCell;
use std::sync::Arc;

use clap::{Command, CommandFactory, FromArgMatches};
use wilddie_odds::Progress;
use wilddie_rules::map::Point;

use super::{Line, Query, Verb};
use crate::source::Source;
use crate::words::{check_size, split};
use crate::{Code, Error};

thread_local! {
    /// Building it costs more than most commands do, and a script or a server parses many.
    static GRAMMAR: RefCell<Command> = RefCell::new(Line::command());
}

/// A parsed line, with the words that it came from.
#[derive(Clone, Debug)]
pub struct Request {
    /// Without the options that say where the campaign is and how to answer.
    pub words: Vec<String>,
    pub line: Line,
    /// What `import` reads. Whoever has the files fills this in; nothing in this crate opens a path that a line names.
    pub sources: Vec<Source>,
    /// How far a `sim` has come. It also stops that, or `odds`.
    pub progress: Arc<Progress>,
}

impl Request {
    pub fn from_words(mut words: Vec<String>) -> Result<Request, Error> {
        check_size(words.iter().map(|word| word.len() + 1).sum())?;
        if matches!(&without_plumbing(words.clone())[..], [only] if ["help", "--help", "-h"].contains(&only.as_str())) {
            return Err(Error::new(Code::Help, super::help::overview()));
        }
        // People say "end fight" as readily as "fight end".
        if let [first, second, ..] = &mut words[..]
            && ["start", "end"].contains(&first.as_str())
            && (second == "fight" || (second == "chase" && first == "end"))
        {
            std::mem::swap(first, second);
        }
        // With a true minus sign, a point such as -5,3 is not taken for an option.
        let options_end = words.iter().position(|word| word == "--").unwrap_or(words.len());
        let arguments = words.iter().enumerate().map(|(place, word)| {
            match place < options_end && starts_with_negative_point(word) {
                true => word.replacen('-', "−", 1),
                false => word.clone(),
            }
        });
        let arguments = std::iter::once("wilddie".to_owned()).chain(arguments);
        let line = Line::from_arg_matches_mut(
            &mut GRAMMAR.with_borrow_mut(|grammar| grammar.try_get_matches_from_mut(arguments))?,
        )?;
        Ok(Request { words: without_plumbing(words), line, sources: Vec::new(), progress: Arc::default() })
    }

    pub fn is_simulation(&self) -> bool {
        matches!(self.line.verb, Some(Verb::Query(Query::Sim(_))))
    }

    pub fn asks_for_odds(&self) -> bool {
        matches!(self.line.verb, Some(Verb::Query(Query::Odds { .. } | Query::Recovery { .. })))
    }

    /// A leading `wilddie` is passed over, so that a line can be pasted from the docs.
    pub fn from_text(text: &str) -> Result<Request, Error> {
        let mut words = split(text)?;
        if words.first().is_some_and(|first| first == "wilddie") {
            words.remove(0);
        }
        if let Some(verb) = words.first_mut().filter(|first| !first.starts_with('-')) {
            *verb = verb.to_lowercase();
        }
        Request::from_words(words)
    }
}

pub(crate) fn starts_with_negative_point(word: &str) -> bool {
    word.starts_with('-') && word.split_whitespace().next().is_some_and(|first| first.parse::<Point>().is_ok())
}

fn without_plumbing(words: Vec<String>) -> Vec<String> {
    let mut kept = Vec::new();
    let mut words = words.into_iter();
    while let Some(word) = words.next() {
        match word.as_str() {
            "--" => {
                kept.push(word);
                kept.extend(words.by_ref());
            }
            "-c" | "--campaign" => drop(words.next()),
            "--json" => {}
            joined if joined.starts_with("-c") || joined.starts_with("--campaign=") => {}
            _ => kept.push(word),
        }
    }
    kept
}
