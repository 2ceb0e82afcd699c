//! Who is in the campaign, what they carry, and which scene they are in.

mod advancement;
mod adventure;
mod belongings;
mod command;
mod edit;
mod event;
mod preparation;
mod stage;
mod trade;

pub use advancement::{Award, Study};
pub use adventure::{Adventure, Conduct};
pub use belongings::Item;
pub use command::RosterCommand;
pub(crate) use command::offer;
pub use edit::{Edit, Recruit};
pub use event::{CannotLearn, RosterEvent, RosterRefusal};
pub use preparation::Preparation;
