//! The battle map: importing and changing it as a whole, drawing it, and previews of a move or a throw on it.

mod change;
mod drawing;
mod preview;

pub(crate) use change::change;
pub use drawing::{Area, DoorMark, Drawing, Room, TokenMark};
pub use preview::Preview;
pub(crate) use preview::preview;

use wilddie_language::names;

use crate::view::MeasureView;
use crate::{Error, Snapshot};

impl Snapshot {
    pub(crate) fn measure(&self, from: &str, to: &str) -> Result<MeasureView, Error> {
        let [from, to] = [names::one(self.scene(), from)?, names::one(self.scene(), to)?].map(|who| self.entity(who.0));
        let to = to.face_towards(from.at());
        let why_not = || match [from, to].into_iter().find(|one| one.at().is_none()) {
            Some(absent) => format!("{} is not on the map; `set WHO at=X,Y` puts someone on it", absent.name),
            None if from.sheet.kind().is_site() => {
                format!("measure from someone to {}, and not the other way", from.name)
            }
            None if from.distance_to(to).is_some() => "they are in a chase, which keeps its own track".to_owned(),
            None if from.conveyance().id == to.conveyance().id => {
                format!("{} and {} have one token", from.name, to.name)
            }
            None => format!("{} and {} are in different scenes", from.name, to.name),
        };
        let bearing = from.bearing(to, None).ok_or_else(|| Error::bad_value(why_not()))?;
        Ok(MeasureView::new(&from.name, &to.name, &bearing))
    }
}
