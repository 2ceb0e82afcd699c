//! Putting new participants aboard the vehicles and in the sections that came with them.

use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::vehicles::{Place, VehicleCommand};
use wilddie_sheets::{Berth, Block};

use super::building::parts_of;
use crate::Error;
use crate::compound::Compound;

/// Who goes where, by their places among the blocks. It is settled before anyone is renamed or numbered.
pub struct Seating {
    who: usize,
    host: usize,
    part: Option<usize>,
    berth: Berth,
}

pub fn seatings(blocks: &[Block]) -> Result<Vec<Seating>, Error> {
    let berths = blocks.iter().enumerate().filter_map(|(who, block)| Some((who, block.billing.place.clone()?)));
    let seating = |(who, berth): (usize, Berth)| {
        let find = |(host, block): (usize, &Block)| match berth.at.strip_prefix(block.title())? {
            "" if !block.sheet.kind().is_site() => Some((host, None)),
            rest => Some((host, Some(block.parts.iter().position(|part| rest.strip_prefix('/') == Some(&part.name))?))),
        };
        let (host, part) = blocks.iter().enumerate().find_map(find).ok_or_else(|| {
            let message = format!("its place is in {}, but the file has no such vehicle, mount or section", berth.at);
            Error::bad_value(message).at(blocks[who].title())
        })?;
        Ok(Seating { who, host, part, berth })
    };
    berths.map(seating).collect()
}

/// `copies` has the ids that each block became. Copies of a rider are shared out among the copies of its host.
pub fn seat(change: &mut Compound, seatings: &[Seating], copies: &[Vec<Id>]) -> Result<(), Error> {
    let mut steps = Vec::new();
    for Seating { who, host, part, berth } in seatings {
        let &Berth { seat, safe, shelter, at_impact, .. } = berth;
        for (&who, &host) in copies[*who].iter().zip(copies[*host].iter().cycle()) {
            let at = part.map_or(host, |part| parts_of(&change.state.scene, host)[part]);
            steps.push(Command::Vehicle(VehicleCommand::Put(who, Some(Place { at, seat, safe, shelter, at_impact }))));
        }
    }
    change.play(steps)
}
