use std::fmt;

use wilddie_rules::house_rules::Fault;

use crate::settings;

/// Why a request failed. Nothing has changed.
#[derive(Clone, Debug)]
pub struct Error {
    pub code: Code,
    pub message: String,
}

/// Programs rely on the words that these become, so none is ever renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    /// Not a failure: help or the version was asked for, and the message holds it.
    Help,
    Usage,
    BadValue,
    UnknownName,
    AmbiguousName,
    UnknownRoll,
    /// The rules say no, for the reason with this code.
    Refused {
        reason: &'static str,
        can_overrule: bool,
    },
    QuestionOpen,
    StaleAnswer,
    NothingToUndo,
    NothingToRedo,
    NothingToAmend,
    BadImport,
    BadLink,
    TerminalOnly,
    Cancelled,
    NotACampaign,
    NewerFormat,
    Busy,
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
    /// The word for programs.
    pub fn word(self) -> &'static str {
        match self {
            Code::Refused { reason, .. } => reason,
            other => other.into(),
        }
    }
}
