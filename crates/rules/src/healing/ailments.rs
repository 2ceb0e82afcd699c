//! What a participant has that care could mend.

use super::treatment::Subject;
use crate::entity::Entity;
use crate::harm::{Body, Status};

impl Entity<'_> {
    /// `None` for what it does not have.
    pub fn status_of(&self, subject: &Subject) -> Option<Status> {
        let (sheet, condition) = (&self.sheet, &self.condition);
        let damage = match subject {
            Subject::Body(body) if !self.has(*body) => return None,
            Subject::Body(Body::Living) => return Some(self.organic_status()),
            Subject::Body(Body::Machine) if sheet.kind().is_site() => self.disrepair(),
            // A vehicle is repaired system by system, and as a whole only when no system is to blame.
            Subject::Body(Body::Machine) => {
                condition.machine.status.filter(|_| !(self.is_vehicle() && self.has_hull_losses()))
            }
            Subject::System(system) => {
                Some(Status::damaged(self.loss(*system).min(Status::CriticallyDamaged.degree())))
            }
            Subject::Looks => {
                self.layer(Body::Machine).is_suit().then(|| Some(Status::damaged(condition.suit.cosmetic)))?
            }
            Subject::Armor => sheet.armor().map(|_| condition.armor.status)?,
            Subject::Weapon(name) => sheet.weapons.iter().find(|weapon| weapon.name == *name)?.damage_to_repair(),
            Subject::Part(name) => sheet.cybernetics().iter().find(|part| part.name == *name)?.status,
        };
        Some(damage.unwrap_or(Status::Undamaged))
    }

    pub fn is_casualty(&self) -> bool {
        let dazed = self.layers().any(|layer| !layer.harm().knockouts.is_empty() || !layer.harm().stuns.is_empty());
        let spent = self.condition.care.droid.self_repairs > 0;
        let bodiless = self.sheet.kind().is_shard() && self.condition.outside;
        !self.is_dead() && (dazed || self.is_hurt() || spent || bodiless || !self.ailments().is_empty())
    }

    /// All that it has which is hurt or damaged.
    pub fn ailments(&self) -> Vec<(Subject, Status)> {
        let parts = self.sheet.cybernetics().iter().map(|part| Subject::Part(part.name.clone()));
        let weapons = self.sheet.weapons.iter().filter(|weapon| weapon.damage_to_repair().is_some());
        let subjects = [Subject::FLESH, Subject::MACHINE, Subject::Looks]
            .into_iter()
            .chain(self.damaged_systems().map(Subject::System))
            .chain(parts)
            .chain([Subject::Armor]);
        let subjects = subjects.chain(weapons.map(|weapon| Subject::Weapon(weapon.name.clone())));
        let hurt =
            |subject| self.status_of(&subject).filter(|status| status.degree() > 0).map(|status| (subject, status));
        subjects.filter_map(hurt).collect()
    }
}
