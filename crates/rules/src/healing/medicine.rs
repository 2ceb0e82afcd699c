//! Medicines of the GM's own making.

use serde::{Deserialize, Serialize};
use wilddie_dice::Pool;

use super::event::HealingRefusal;
use super::{HealingEvent, Method, Untreatable};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::{Event, Log};
use crate::harm::Status;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Limit, refused};
use crate::roll::{Parts, Reason};
use crate::sheet::Name;

/// A dose works until the patient is healthy.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Medicine {
    /// On the first aid and medicine rolls of whoever treats the patient.
    pub bonus: Pool,
    /// On the patient's rolls to heal.
    pub stamina: Pool,
    /// The percentage of the usual time that rest and tanks take.
    pub time: Option<u32>,
    pub cost: Option<u32>,
}

impl Entity<'_> {
    pub(super) fn doses(&self, modifier: impl Fn(&Medicine) -> Pool) -> Parts {
        let doses = self.condition.care.doses.iter().map(|(name, dose)| (Reason::Named(name.clone()), modifier(dose)));
        doses.filter(|(_, modifier)| !modifier.is_zero()).collect()
    }

    /// Only the strongest medicine counts.
    pub(super) fn hastened(&self, seconds: u64) -> u64 {
        let percent = self.condition.care.doses.iter().filter_map(|(_, dose)| dose.time).min();
        seconds * u64::from(percent.unwrap_or(100)) / 100
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn define_medicine(&mut self, name: &Name, medicine: &Medicine) -> Result<(), Halt> {
        self.scene.world_mut().medicines.insert(name.clone(), medicine.clone());
        self.note(|| Event::MedicineDefined(name.clone()));
        Ok(Limit::Medicines.allows(self.scene.world.medicines.len())?)
    }

    pub fn dose(&mut self, who: Id, name: &Name) -> Result<(), Halt> {
        let medicine = self.scene.world.medicines.get(name).cloned();
        let medicine = medicine.ok_or_else(|| HealingRefusal::NoSuchMedicine(name.clone()))?;
        if matches!(self.entity(who).organic_status(), Status::Healthy | Status::Killed) {
            return Err(refused(who, Untreatable::NothingToMend(Method::Word)));
        }
        let cost = medicine.cost;
        let doses = &mut self.participant(who).condition.care.doses;
        doses.retain(|(taken, _)| taken != name);
        doses.push((name.clone(), medicine));
        self.tell(who, || HealingEvent::Dosed(name.clone()));
        if cost.is_some() {
            self.charge(who, cost);
        }
        Ok(())
    }
}
