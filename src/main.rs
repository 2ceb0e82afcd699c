//! The program: arguments, the prompt and terminal output. It holds no rules.

mod files;
mod print;
mod progress;
mod prompt;
mod restore;
mod serve;
mod terminal;

use std::process::ExitCode;

use wilddie_campaign::{Code, Error, Request};

use crate::terminal::Terminal;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let json = words.iter().any(|word| word == "--json");
    match run(words) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print::failure(&error, json);
            ExitCode::from(match error.code {
                Code::Help => 0,
                Code::Usage => 2,
                _ => 1,
            })
        }
    }
}

fn run(words: Vec<String>) -> Result<(), Error> {
    let request = Request::from_words(words)?;
    Terminal::new(&request.line.options)?.run(request)
}
