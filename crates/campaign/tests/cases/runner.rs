//! Plays the cases of one file, each in a campaign of its own.

use rusqlite::Connection;
use serde_json::{Value, json};
use tempfile::NamedTempFile;
use wilddie_campaign::view::Failure;
use wilddie_campaign::{Asking, Campaign, Code, Error, FixedHost, Reply, Request};
use wilddie_language::line::split;

use crate::claim;

struct Case<'a> {
    title: &'a str,
    lines: Vec<(usize, &'a str)>,
}

/// The first thing that goes wrong in each case.
pub fn failures(file: &str, text: &str) -> Vec<String> {
    play_all(file, text, false)
}

/// The same, with the campaign closed and opened again before every line.
pub fn failures_with_restarts(file: &str, text: &str) -> Vec<String> {
    play_all(file, text, true)
}

fn play_all(file: &str, text: &str, restarts: bool) -> Vec<String> {
    let cases = match read(text) {
        Ok(cases) => cases,
        Err(fault) => return vec![format!("{file}: {fault}")],
    };
    let play = |case: &Case| {
        let (mut table, stored) = (Table::new(), restarts.then(|| NamedTempFile::new().unwrap()));
        case.lines.iter().find_map(|(number, line)| {
            if let Some(stored) = &stored {
                table.campaign = Campaign::new(Connection::open(stored).unwrap(), FixedHost::default());
            }
            let fault = table.step(line).err()?;
            Some(format!("{file}:{number}: {}\n    {line}\n    {fault}", case.title))
        })
    };
    cases.iter().filter_map(play).collect()
}

fn read(text: &str) -> Result<Vec<Case<'_>>, String> {
    let mut cases = Vec::new();
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        if let Some(title) = line.strip_prefix("==") {
            cases.push(Case { title: title.trim(), lines: Vec::new() });
        } else if !line.is_empty() && !line.starts_with('#') {
            cases.last_mut().ok_or(format!("line {number} comes before the first title"))?.lines.push((number, line));
        }
    }
    match cases.iter().find(|case| !case.lines.iter().any(|(_, line)| line.starts_with(['=', '?', '!', '~']))) {
        Some(case) => Err(format!("\"{}\" checks nothing", case.title)),
        None if cases.is_empty() => Err("it has no cases".to_owned()),
        None => Ok(cases),
    }
}

struct Table {
    campaign: Campaign,
    /// What `=` lines speak of.
    last: Value,
    seed: u64,
}

impl Table {
    fn new() -> Table {
        let seed = std::env::var("WILDDIE_CASE_SEED").map_or(0, |seed| seed.parse().expect("the seed is a number"));
        Table { campaign: Campaign::in_memory(), last: Value::Null, seed: u64::wrapping_mul(seed, 1_000_003) }
    }

    fn step(&mut self, line: &str) -> Result<(), String> {
        let words = split(line).map_err(|error| error.message)?;
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        match words[..] {
            ["="] | ["?"] | ["?", _] | ["!"] | ["~"] => return Err("the line checks nothing".to_owned()),
            ["=", ref claims @ ..] => check_all(&self.last, claims)?,
            ["?", "*", ref claims @ ..] => check_all(&self.state(), claims)?,
            ["?", name, ref claims @ ..] => check_all(&self.answer(&["show", name])?, claims)?,
            ["!", ref command @ ..] => self.last = self.refusal(command)?,
            ["~", ref command @ ..] => self.last = self.undoable(command)?,
            ref command => self.last = self.answer(command)?,
        }
        Ok(())
    }

    fn run(&mut self, words: &[&str]) -> Result<Reply, Error> {
        let mut request = Request::from_words(words.iter().map(|word| word.to_string()).collect())?;
        self.seed = self.seed.wrapping_add(1);
        request.line.options.seed.get_or_insert(self.seed);
        self.campaign.run(&request, Asking::TakeDefaults)
    }

    fn answer(&mut self, words: &[&str]) -> Result<Value, String> {
        let reply = self.run(words).map_err(|error| format!("refused ({}): {error}", error.code.word()))?;
        if let Reply::Done(done) = &reply
            && let Some(unused) = done.warnings.iter().find(|warning| warning.ends_with("was not needed"))
        {
            return Err(unused.clone());
        }
        Ok(json!(reply))
    }

    fn state(&mut self) -> Value {
        json!(self.campaign.snapshot(0).expect("the campaign can be read").view())
    }

    fn refusal(&mut self, words: &[&str]) -> Result<Value, String> {
        let before = self.state();
        let Err(error) = self.run(words) else {
            return Err("it was not refused".to_owned());
        };
        // Elsewhere a mistake of usage is a slip in the case, and would pass for the refusal that it meant to show.
        let may_be_usage = matches!(words[0], "roll" | "add" | "wait");
        if error.code == Code::Help || (error.code == Code::Usage && !may_be_usage) || error.message.is_empty() {
            return Err(format!("not a refusal with a message: {error}"));
        }
        if self.state() != before {
            return Err("the refusal changed the campaign".to_owned());
        }
        Ok(json!(Failure::from(&error)))
    }

    fn undoable(&mut self, words: &[&str]) -> Result<Value, String> {
        let (before, answer, after) = (self.state(), self.answer(words)?, self.state());
        if before == after {
            return Err("the command changed nothing".to_owned());
        }
        for (verb, state) in [("undo", before), ("redo", after)] {
            self.answer(&[verb])?;
            if self.state() != state {
                return Err(format!("{verb} gave another state"));
            }
        }
        Ok(answer)
    }
}

fn check_all(answer: &Value, claims: &[&str]) -> Result<(), String> {
    let faults: Vec<String> = claims.iter().filter_map(|one| claim::check(answer, one).err()).collect();
    if faults.is_empty() { Ok(()) } else { Err(faults.join("; ")) }
}
