//! Sample scenes and an adventure, to try things on.

use wilddie_language::phrases::list;
use wilddie_language::report::Report;
use wilddie_language::script;
use wilddie_rules::house_rules::Preset;
use wilddie_rules::participant::Role;

use crate::compound::Compound;
use crate::store::Transaction;
use crate::view::Reply;
use crate::{Error, Request};

const FIGHT: &str = include_str!("../samples/cantina-fight.txt");
const PARTY: &str = include_str!("../samples/adventure/party.txt");
const ADVENTURE: &str = include_str!("../samples/adventure/scenes.txt");

fn script_of(preset: Preset, scene: &str) -> Result<&'static str, Error> {
    Ok(match (preset, scene) {
        (Preset::House | Preset::Stock, "adventure") => ADVENTURE,
        (Preset::House | Preset::Stock, "chase") => include_str!("../samples/causeway.txt"),
        (Preset::House | Preset::Stock, "siege") => include_str!("../samples/waystation.txt"),
        (Preset::House | Preset::Stock, "space") => include_str!("../samples/picket.txt"),
        (Preset::House | Preset::Stock, _) => include_str!("../samples/cantina.txt"),
        (Preset::Space, "fight") => include_str!("../samples/games/opend6-space.txt"),
        (Preset::Adventure, "fight") => include_str!("../samples/games/opend6-adventure.txt"),
        (Preset::Fantasy, "fight") => include_str!("../samples/games/opend6-fantasy.txt"),
        (Preset::Minimal, "fight") => include_str!("../samples/games/minimal.txt"),
        _ => return Err(Error::bad_value("that sample is for Star Wars; this game has only a sample fight")),
    })
}

/// Adds a party and its foes, as one entry of the journal. The adventure brings a party only to a table that has none.
pub(crate) fn add(transaction: &Transaction, scene: &str, request: &Request) -> Result<Reply, Error> {
    let mut sample = Compound::new(transaction, request)?;
    let (text, is_adventure) = (script_of(sample.state.house_rules.preset, scene)?, scene == "adventure");
    let has_party = sample.before.participants().any(|one| one.casting.role == Role::Pc);
    let text = [if is_adventure && !has_party { PARTY } else { "" }, text].concat();
    let misfit = |error: Error| Error {
        message: format!("the sample does not fit this campaign; try it in a new one ({error})"),
        ..error
    };
    for (_, line) in script::parse("the sample", text.as_bytes(), None)? {
        sample.act(&line).map_err(misfit)?;
    }
    let here = sample.state.scene.on_stage();
    let cast = here.filter(|one| sample.before.get(one.id).is_none() && one.sheet.part_of().is_none());
    let what = if is_adventure { "The Tide Ledger, an adventure in five scenes. It opens" } else { "a sample scene," };
    let report = Report::saying(format!("Added {what} with {}.", list(cast.map(|one| &*one.name), "and")));
    sample.record_as(report, Vec::new()).map(Reply::Done)
}

/// A few rounds between them, with the same dice every time.
pub fn fight() -> Result<Vec<(String, Request)>, Error> {
    script::parse("the sample fight", FIGHT.as_bytes(), Some(1))
}
