//! The program on a pseudo-terminal.

use std::process::Command;

use rexpect::process::{Signal, WaitStatus};
use rexpect::session::{Options, PtySession, spawn_with_options};

use crate::Home;

/// Only so that a program that hangs fails its test.
const PATIENCE_MS: u64 = 60_000;

fn spawn(command: Command, plain: bool) -> PtySession {
    spawn_with_options(command, Options::new().timeout_ms(Some(PATIENCE_MS)).strip_ansi_escape_codes(plain)).unwrap()
}

/// All that a command writes, escapes included.
pub fn screen(command: Command) -> String {
    // rexpect makes a character of each byte.
    let bytes = spawn(command, false).exp_eof().unwrap().chars().map(|byte| u8::try_from(byte).unwrap()).collect();
    String::from_utf8(bytes).unwrap()
}

pub struct Keyboard(PtySession);

impl Keyboard {
    pub fn play(home: &Home) -> Keyboard {
        Keyboard(spawn(home.command("play"), true))
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Keyboard {
        self.0.exp_string(text).unwrap_or_else(|error| panic!("{error}"));
        self
    }

    /// Keys are sent only once their prompt shows, as the line editor may drop earlier ones.
    #[track_caller]
    pub fn at(&mut self, prompt: &str, line: &str) -> &mut Keyboard {
        self.sees(prompt).0.send_line(line).unwrap();
        self.sees("\n")
    }

    #[track_caller]
    pub fn types(&mut self, line: &str) -> &mut Keyboard {
        self.at("> ", line)
    }

    #[track_caller]
    pub fn answers(&mut self, question: &str, answer: &str) -> &mut Keyboard {
        self.sees(question).at("]: ", answer)
    }

    pub fn quits(&mut self) {
        self.types("quit").0.exp_eof().unwrap();
        assert!(matches!(self.0.process().wait().unwrap(), WaitStatus::Exited(_, 0)));
    }

    pub fn is_killed(&mut self) {
        self.0.process_mut().kill(Signal::SIGKILL).unwrap();
    }
}
