use std::collections::BTreeSet;
use std::fmt;

use strum::{EnumMessage, IntoEnumIterator};
use wilddie_rules::house_rules::Fault;
use wilddie_rules::refusal::Refusal;

use crate::settings;

/// Why a request failed. Nothing has changed.
#[derive(Clone, Debug)]
pub struct Error {
    pub code: Code,
    pub message: String,
}

/// Programs rely on the words that these become, so none is ever renamed. The API's `/docs` page shows each comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumIter, strum::EnumMessage)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    /// Not a failure: help or the version was asked for, and the message holds it.
    Help,
    /// The line cannot be read, or is over 32 KiB.
    Usage,
    /// The body or the query is not what this route takes.
    BadRequest,
    /// A value will not do.
    BadValue,
    /// Nothing has that name.
    UnknownName,
    /// The name fits more than one.
    AmbiguousName,
    /// There is no roll of that name.
    UnknownRoll,
    /// The rules refuse it. Each reason has a code, and more will be added.
    Refused { reason: &'static str, can_overrule: bool },
    /// A simulation has nobody to fight.
    OneSide,
    /// A player cannot do that, for a reason that they may not be told.
    NotNow,
    /// The GM's screen wants to be sure that it was meant. The API never answers with this.
    Doubtful,
    /// Another command is waiting for an answer.
    QuestionOpen,
    /// The question is no longer open.
    StaleAnswer,
    /// No command is left to take back.
    NothingToUndo,
    /// No command has been taken back.
    NothingToRedo,
    /// That command cannot be changed in that way, or is out of reach.
    NothingToAmend,
    /// The text cannot be imported, or is over 2 MiB.
    BadImport,
    /// A player's link does not work any more, or only shows the game.
    BadLink,
    /// The command names a file, or otherwise works only in the terminal.
    TerminalOnly,
    /// The odds or the simulation were stopped, as when a later simulation starts.
    Cancelled,
    /// The file is not a campaign.
    NotACampaign,
    /// The file is from a newer wilddie.
    NewerFormat,
    /// Another program keeps the campaign locked.
    Busy,
    /// The campaign's file cannot be used, or has been moved.
    Storage,
}

impl Error {
    pub fn new(code: Code, message: impl Into<String>) -> Error {
        Error { code, message: message.into() }
    }

    pub fn bad_value(message: impl fmt::Display) -> Error {
        Error::new(Code::BadValue, message.to_string())
    }

    /// Says where it happened.
    pub fn at(self, place: impl fmt::Display) -> Error {
        Error { message: format!("{place}: {}", self.message), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Error {
        Error::bad_value(settings::fault(&fault))
    }
}

impl From<clap::Error> for Error {
    fn from(error: clap::Error) -> Error {
        let text = error.render().to_string();
        let code = if error.use_stderr() { Code::Usage } else { Code::Help };
        Error::new(code, text.trim_end().trim_start_matches("error: "))
    }
}

impl Code {
    /// Every code that a failure can have, with one for each of the rules' reasons.
    pub fn of_failures() -> impl Iterator<Item = Code> {
        let own = Code::iter().filter(|code| !matches!(code, Code::Help | Code::Refused { .. }));
        let reasons: BTreeSet<&str> = Refusal::codes().collect();
        own.chain(reasons.into_iter().map(|reason| Code::Refused { reason, can_overrule: false }))
    }

    pub fn meaning(self) -> &'static str {
        self.get_documentation().unwrap_or_default()
    }

    /// The word for programs.
    pub fn word(self) -> &'static str {
        match self {
            Code::Refused { reason, .. } => reason,
            other => other.into(),
        }
    }
}
