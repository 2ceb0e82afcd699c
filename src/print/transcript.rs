//! The commands of a script, each with its reply. Nothing is printed until all of them have succeeded, so a long one
//! waits in a temporary file.

use std::io::{self, BufRead, BufReader, Seek, Write};

use tempfile::SpooledTempFile;
use wilddie_campaign::{Code, Error, Reply, Request};
use wilddie_language::line::join;

use super::page::{DIM, Page};
use super::{json_text, pages};

const MOST_IN_MEMORY: usize = 1 << 20;

pub struct Transcript {
    /// A line for each reply: its JSON, or else its output and its warnings as a pair of JSON strings.
    spool: SpooledTempFile,
    json: bool,
}

impl Transcript {
    pub fn new(json: bool) -> Transcript {
        Transcript { spool: SpooledTempFile::new(MOST_IN_MEMORY), json }
    }

    pub fn add(&mut self, request: &Request, reply: &Reply) -> Result<(), Error> {
        let line = if self.json {
            json_text(reply)
        } else {
            let (command, (output, warnings)) = (Page::of(DIM, &format!("> {}", join(&request.words))), pages(reply));
            json_text(&(command.into_text() + &output.into_text(), warnings.into_text()))
        };
        writeln!(self.spool, "{line}").map_err(|error| {
            let cause = format!("the script's replies cannot be kept in the temporary folder ({})", error.kind());
            Error::new(Code::Storage, format!("{cause}; nothing was changed, so make room there and try again"))
        })
    }

    /// The script is done by now, so trouble here is no refusal.
    pub fn print(self) {
        if let Err(error) = self.replay() {
            super::warnings(&[format!("the script was run, but its replies cannot be read back: {error}")])
                .print_error();
        }
    }

    fn replay(mut self) -> io::Result<()> {
        self.spool.rewind()?;
        let lines = BufReader::new(self.spool).lines();
        if self.json {
            Page::raw("{\"results\":[".to_owned()).print();
            for (nth, line) in lines.enumerate() {
                Page::raw(if nth == 0 { line? } else { format!(",{}", line?) }).print();
            }
            Page::raw("]}\n".to_owned()).print();
            return Ok(());
        }
        for line in lines {
            let (output, warnings) = serde_json::from_str(&line?)?;
            Page::raw(output).print();
            Page::raw(warnings).print_error();
        }
        Ok(())
    }
}
