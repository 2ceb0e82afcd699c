//! Mending the living, and the treatment that healing and repair have in common.

mod ailments;
mod command;
mod event;
mod field_aid;
mod first_aid;
mod medicine;
mod medpac;
mod repair;
mod rest;
mod surgery;
mod tank;
mod tend;
mod treatment;

use serde::{Deserialize, Serialize};

use crate::harm::Status;
use crate::rounds::Time;
use crate::sheet::Name;

pub use command::HealingCommand;
pub(crate) use command::offer;
pub use event::{Barred, HealingEvent, HealingRefusal, Untreatable};
pub use medicine::Medicine;
pub use medpac::{MedpacHistory, Pack};
pub use repair::{Build, DroidCare, Pace, Repair, Retry, Suit, Unfinished};
pub use rest::{Manner, Recovery};
pub use tend::{Remedy, Tend};
pub use treatment::{Method, Prognosis, Subject, Treatment};

const HOUR: u64 = 3600;
pub(crate) const DAY: u64 = 24 * HOUR;

/// What is being done for a participant, and what has been tried.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Care {
    /// At most one for each subject.
    pub treatments: Vec<Treatment>,
    pub recovery: Option<Recovery>,
    pub medpacs: MedpacHistory,
    /// For the injuries that it has now, only bacta and rest are left.
    pub surgery_failed: bool,
    pub doses: Vec<(Name, Medicine)>,
    pub retries: Vec<Retry>,
    pub droid: DroidCare,
    /// As a helper: when its work is due to end. The work may have been broken off since.
    pub busy_until: Option<Time>,
}

impl Care {
    /// Follows any change in the flesh but a new injury. Rest starts over, for the wound as it now is.
    pub(crate) fn follow_flesh(&mut self, status: Status, now: Time) {
        self.recovery = self.recovery.map(|recovery| recovery.restarted(now));
        if status == Status::Healthy {
            self.end_illness();
        }
    }

    fn end_illness(&mut self) {
        (self.recovery, self.surgery_failed, self.doses) = (None, false, Vec::new());
    }
}
