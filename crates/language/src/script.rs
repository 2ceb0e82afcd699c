//! Scripts: one command to a line.

use crate::source::utf8;
use crate::{Code, Error, Request};

const MAX_LINES: usize = 100_000;

/// Each request comes labelled with its line. With a seed, each line that has none gets its own from it.
pub fn parse(label: &str, bytes: &[u8], seed: Option<u64>) -> Result<Vec<(String, Request)>, Error> {
    let text = utf8(bytes).map_err(|why| Error::new(Code::Usage, why).at(label))?;
    let text = text.replace("\r\n", "\n");
    let is_command = |(_, line): &(u64, &str)| !(line.trim().is_empty() || line.trim_start().starts_with('#'));
    let commands = || (1..).zip(text.split(['\n', '\r'])).filter(is_command);
    if commands().count() > MAX_LINES {
        return Err(Error::new(Code::Usage, format!("a script has at most {MAX_LINES} commands")).at(label));
    }
    let mut requests = Vec::new();
    for (number, line) in commands() {
        let place = format!("{label}, line {number}");
        let mut request = Request::from_text(line).map_err(|error| Error { code: Code::Usage, ..error }.at(&place))?;
        let options = &mut request.line.options;
        if options.campaign.is_some() {
            return Err(Error::new(Code::Usage, "a script runs on one campaign; give --campaign to `run`").at(place));
        }
        // By commands and not by lines, so that a comment or an empty line changes no dice.
        options.seed = options.seed.or(seed.map(|seed| seed.wrapping_add(requests.len() as u64)));
        requests.push((place, request));
    }
    Ok(requests)
}
