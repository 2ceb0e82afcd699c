//! Reading lines from someone at a keyboard, with history and completion.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor};
use wilddie_campaign::{Campaign, Code, Error};
use wilddie_disk::{CampaignFile, data_folder};

pub struct Prompt {
    editor: Editor<Completion, FileHistory>,
    history: Option<PathBuf>,
}

struct Completion(RefCell<Campaign>);

fn broken(error: ReadlineError) -> Error {
    Error::new(Code::Storage, format!("the terminal cannot be read: {error}"))
}

impl Prompt {
    pub fn new(campaign: &Path) -> Result<Prompt, Error> {
        let config = Config::builder().completion_type(CompletionType::List).max_history_size(1000).map_err(broken)?;
        let mut editor = Editor::with_config(config.build()).map_err(broken)?;
        editor.set_helper(Some(Completion(RefCell::new(CampaignFile::at(campaign).campaign()))));
        // History is a comfort: play goes on without it when its file cannot be read or written.
        let folder = data_folder().ok().filter(|folder| std::fs::create_dir_all(folder).is_ok());
        let history = folder.map(|folder| folder.join("history.txt"));
        if let Some(history) = &history {
            editor.load_history(history).ok();
        }
        Ok(Prompt { editor, history })
    }

    /// `None` at the end of input. Ctrl-C gives an empty line.
    pub fn command(&mut self, label: &str) -> Result<Option<String>, Error> {
        let line = match self.editor.readline(label) {
            Ok(line) => line,
            Err(ReadlineError::Interrupted) => String::new(),
            Err(ReadlineError::Eof) => return Ok(None),
            Err(error) => return Err(broken(error)),
        };
        if let (Ok(true), Some(history)) = (self.editor.add_history_entry(&line), &self.history) {
            self.editor.append_history(history).ok();
        }
        Ok(Some(line.trim().to_owned()))
    }

    /// `None` on Ctrl-C or at the end of input.
    pub fn answer(&mut self, question: &str) -> Result<Option<String>, Error> {
        match self.editor.readline(question) {
            Ok(line) => Ok(Some(line.trim().to_owned())),
            Err(ReadlineError::Interrupted | ReadlineError::Eof) => Ok(None),
            Err(error) => Err(broken(error)),
        }
    }
}

impl Completer for Completion {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let snapshot = self.0.borrow_mut().snapshot(0);
        let found = snapshot.map(|snapshot| snapshot.complete(&line[..cursor])).unwrap_or_default();
        let finish = |choice: String| if choice.ends_with('=') { choice } else { choice + " " };
        Ok((cursor - found.partial.len(), found.choices.into_iter().map(finish).collect()))
    }
}

impl rustyline::Helper for Completion {}
impl rustyline::highlight::Highlighter for Completion {}
impl rustyline::validate::Validator for Completion {}
impl rustyline::hint::Hinter for Completion {
    type Hint = String;
}
