//! Sample scenes, to try things on.

use wilddie_rules::internal::{Asking, Played};

use crate::performance::Performance;
use crate::report::Report;
use crate::store::{Book, Entry};
use crate::view::{Done, Reply};
use crate::wording::list;
use crate::{Error, Request, script};

const CAST: &str = include_str!("../samples/cantina.txt");
const CHASE: &str = include_str!("../samples/causeway.txt");
const SIEGE: &str = include_str!("../samples/waystation.txt");
const FIGHT: &str = include_str!("../samples/cantina-fight.txt");

/// Adds a party and its foes, as one entry of the journal.
pub(crate) fn add(book: &Book, scene: &str, command: String) -> Result<Reply, Error> {
    let text = match scene {
        "chase" => CHASE,
        "siege" => SIEGE,
        _ => CAST,
    };
    let mut state = book.state()?;
    let before = state.scene.clone();
    for (_, request) in script::parse("the sample", text.as_bytes(), None)? {
        let (played, _) =
            Performance::new(book, &request)?.rehearse(&state, Asking::TakeDefaults).map_err(|error| Error {
                message: format!("the sample does not fit this campaign; try it in a new one ({error})"),
                ..error
            })?;
        let (Played::Done(after, _) | Played::Waiting(after, ..)) = played;
        state.scene = after;
    }
    let cast = state
        .scene
        .participants()
        .iter()
        .filter(|one| before.get(one.id).is_none() && one.sheet.site.building.is_none())
        .map(|one| &*one.name);
    let report = Report::saying(format!("Added a sample scene, with {}.", list(cast, "and")));
    let entry = Entry { command, at: before.world.now.0, report, performance: None, replaces: 0 };
    book.record(&entry, &book.scene_changes(&before, &state.scene)?)?;
    Ok(Reply::Done(Done::new(entry.command, entry.report, Vec::new())))
}

/// A few rounds between them, with the same dice every time.
pub fn fight() -> Result<Vec<(String, Request)>, Error> {
    script::parse("the sample fight", FIGHT.as_bytes(), Some(1))
}
