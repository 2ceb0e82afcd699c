//! Cybernetic parts. A cyborg's status comes from all its injuries, but flesh is healed and parts are repaired.

use serde::{Deserialize, Serialize};

use super::{Body, HarmEvent, Status};
use crate::chance::Chance;
use crate::entity::Entity;
use crate::event::Log;
use crate::healing::Subject;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::Name;

/// The result of one hit. They are listed, in order, only while one of them is to a part.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Wound {
    result: Status,
    part: Option<Name>,
}

impl Entity<'_> {
    /// What medicine has to heal.
    pub fn organic_status(&self) -> Status {
        match &self.condition.wounds[..] {
            [] => self.layer(Body::Living).status(),
            wounds => self.sum_of(wounds.iter().filter(|wound| wound.part.is_none())),
        }
    }

    /// A stun's wound may have been held back from adding up, so the sum is never worse than the status.
    fn sum_of<'w>(&self, wounds: impl Iterator<Item = &'w Wound>) -> Status {
        let living = self.layer(Body::Living);
        wounds.fold(Status::Healthy, |sum, wound| living.ladder().worsen(sum, wound.result)).min(living.status())
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// Comes before the status changes.
    pub(super) fn list_wound(&mut self, who: Id, result: Status, part: Option<Name>) {
        let condition = &mut self.participant(who).condition;
        if condition.wounds.is_empty() && part.is_some() {
            condition.wounds.extend(condition.living.status.map(|result| Wound { result, part: None }));
        }
        if !condition.wounds.is_empty() || part.is_some() {
            condition.wounds.push(Wound { result, part });
        }
    }

    pub(super) fn damage_part(&mut self, who: Id, place: usize, degree: Status) {
        let ladder = &self.rules.ladders.item;
        let Some(being) = self.scene[who].sheet_mut().being_mut() else { return };
        let part = &mut being.cybernetics[place];
        let status = *part.status.insert(ladder.worsen(part.status.unwrap_or(Status::Undamaged), degree));
        let part = part.name.clone();
        self.report(who, Body::Living, || HarmEvent::PartDamaged { part: part.clone(), status });
        self.set_back(who, &Subject::Part(part));
    }

    /// Healing, or a turn for the worse. Either leaves the patient awake if the new status allows it.
    pub fn set_organic_status(&mut self, who: Id, organic: Status) -> Result<(), Halt> {
        let living = self.entity(who).layer(Body::Living);
        let (ladder, before, worse) = (living.ladder(), living.status(), organic > self.entity(who).organic_status());
        let mut wounds = self.scene[who].condition.wounds.clone();
        let last = wounds.iter().rposition(|wound| wound.part.is_none()).unwrap_or(wounds.len());
        let later = wounds.split_off(last);
        wounds.retain(|wound| wound.part.is_some());
        wounds.extend((organic != Status::Healthy).then_some(Wound { result: organic, part: None }));
        wounds.extend(later.into_iter().filter(|wound| wound.part.is_some()));
        let sum = wounds.iter().fold(Status::Healthy, |sum, wound| ladder.worsen(sum, wound.result));
        let now = self.now();
        self.participant(who).condition.care.follow_flesh(organic, now);
        self.settle_wounds(who, wounds, if worse { sum.max(before) } else { sum.min(before) })
    }

    /// Follows a part's repair, replacement or removal.
    pub fn forget_wounds_to(&mut self, who: Id, part: &str) -> Result<(), Halt> {
        let entity = self.entity(who);
        let mut wounds = entity.condition.wounds.clone();
        wounds.retain(|wound| wound.part.as_deref() != Some(part));
        if wounds.len() == entity.condition.wounds.len() || entity.is_dead() {
            return Ok(());
        }
        let status = entity.sum_of(wounds.iter());
        self.settle_wounds(who, wounds, status)
    }

    fn settle_wounds(&mut self, who: Id, mut wounds: Vec<Wound>, status: Status) -> Result<(), Halt> {
        if wounds.iter().all(|wound| wound.part.is_none()) {
            wounds.clear();
        }
        self.participant(who).condition.wounds = wounds;
        self.change_status(who, status)
    }
}
