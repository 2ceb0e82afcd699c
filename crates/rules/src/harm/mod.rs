//! Harm to beings of every kind: one ladder and one stun mechanism, with a chart for each kind.

mod armor;
mod blow;
mod body_points;
mod command;
mod cyborg;
mod death;
mod event;
mod hit;
mod injury;
mod ladder;
mod layer;
mod location;
mod resistance;
mod shell;
mod shields;
mod stun;
mod wound;

use serde::{Deserialize, Serialize};

use crate::rounds::Time;

pub use armor::ArmorWear;
pub(crate) use blow::Blow;
pub use body_points::BodyPoints;
pub use command::HarmCommand;
pub(crate) use command::offer;
pub use cyborg::Wound;
pub use death::Dying;
pub use event::{CannotUseHatch, HarmEvent, HarmRefusal};
pub use hit::{Amount, Hit};
pub use injury::Injury;
pub use ladder::{Blackout, Ladder, Rung, Status};
pub use layer::Layer;
pub use location::Location;
pub use stun::{Knockout, Out, Shock, Stun};

named! {
    /// Which column of a chart applies.
    #[derive(Default)]
    pub enum DamageType {
        #[default]
        Normal,
        Stun,
        Ion,
        /// It holds a vehicle, and harms nothing.
        Tractor,
    }
}

named! {
    /// Which figure of the armor applies.
    pub enum Nature { Physical, Energy }
}

/// What a being is made of. The living are stunned and knocked out; machines are ionized and shut down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Body {
    Living,
    Machine,
}

impl Body {
    pub fn unharmed(self) -> Status {
        match self {
            Body::Living => Status::Healthy,
            Body::Machine => Status::Undamaged,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Harm {
    /// `None` when unharmed.
    pub status: Option<Status>,
    /// On a machine, these are ionizations.
    pub stuns: Vec<Stun>,
    /// Each cause has its own timer, and the last to end wakes the being.
    pub knockouts: Vec<Out>,
    pub unconscious_since: Option<Time>,
    /// Those that will start on waking.
    pub aftereffects: u32,
    pub dying: Option<Dying>,
    /// Of its Body Points, where the game counts them.
    #[serde(skip_serializing_if = "crate::is_default")]
    pub lost_points: u32,
}
