//! The program: arguments, the prompt and terminal output. It holds no rules.

mod files;
mod print;
mod progress;
mod prompt;
mod restore;
mod serve;
mod terminal;

use std::io::{IsTerminal, stdin};
use std::path::Path;
use std::process::ExitCode;

use wilddie_campaign::{Code, Error, Request};

use crate::terminal::Terminal;

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let json = words.iter().any(|word| word == "--json");
    // A double click gives no words, or those of the campaign that was opened with wilddie.
    let is_campaign = matches!(&words[..], [file] if file.ends_with(".wilddie") && Path::new(file).is_file());
    let may_be_clicked = words.is_empty() || is_campaign;
    match run(is_campaign.then(|| "--campaign".to_owned()).into_iter().chain(words).collect()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print::failure(&error, json);
            if cfg!(windows) && may_be_clicked && stdin().is_terminal() {
                // The window closes with the program, and would take the message with it.
                eprintln!("Press Enter to close this window.");
                stdin().lines().next();
            }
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
