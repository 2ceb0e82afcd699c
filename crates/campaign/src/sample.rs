//! Sample scenes, to try things on.

use wilddie_language::phrases::list;
use wilddie_language::report::Report;
use wilddie_language::script;
use wilddie_rules::house_rules::Preset;

use crate::compound::Compound;
use crate::store::Transaction;
use crate::view::Reply;
use crate::{Error, Request};

const CAST: &str = include_str!("../samples/cantina.txt");
const CHASE: &str = include_str!("../samples/causeway.txt");
const SIEGE: &str = include_str!("../samples/waystation.txt");
const SPACE: &str = include_str!("../samples/picket.txt");
const FIGHT: &str = include_str!("../samples/cantina-fight.txt");

/// Adds a party and its foes, as one entry of the journal.
pub(crate) fn add(transaction: &Transaction, scene: &str, request: &Request) -> Result<Reply, Error> {
    let mut sample = Compound::new(transaction, request)?;
    let text = match (sample.state.house_rules.preset, scene) {
        (Preset::House | Preset::Stock, "chase") => CHASE,
        (Preset::House | Preset::Stock, "siege") => SIEGE,
        (Preset::House | Preset::Stock, "space") => SPACE,
        (Preset::House | Preset::Stock, _) => CAST,
        (_, "chase" | "siege" | "space") => {
            return Err(Error::bad_value("that sample is for Star Wars; this game has only a sample fight"));
        }
        (Preset::Space, _) => include_str!("../samples/games/opend6-space.txt"),
        (Preset::Adventure, _) => include_str!("../samples/games/opend6-adventure.txt"),
        (Preset::Fantasy, _) => include_str!("../samples/games/opend6-fantasy.txt"),
        (Preset::Minimal, _) => include_str!("../samples/games/minimal.txt"),
    };
    let misfit = |error: Error| Error {
        message: format!("the sample does not fit this campaign; try it in a new one ({error})"),
        ..error
    };
    for (_, line) in script::parse("the sample", text.as_bytes(), None)? {
        sample.act(&line).map_err(misfit)?;
    }
    let everyone = sample.state.scene.participants();
    let cast = everyone.filter(|one| sample.before.get(one.id).is_none() && one.sheet.part_of().is_none());
    let report = Report::saying(format!("Added a sample scene, with {}.", list(cast.map(|one| &*one.name), "and")));
    sample.record_as(report, Vec::new()).map(Reply::Done)
}

/// A few rounds between them, with the same dice every time.
pub fn fight() -> Result<Vec<(String, Request)>, Error> {
    script::parse("the sample fight", FIGHT.as_bytes(), Some(1))
}
