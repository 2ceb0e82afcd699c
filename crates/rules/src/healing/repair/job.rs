//! What a repair takes, by the chart for what is being repaired.

use super::Repair;
use crate::checks::Difficulty;
use crate::entity::Entity;
use crate::harm::Status;
use crate::healing::{Method, Subject, Untreatable};
use crate::refusal::{Halt, refused};
use crate::ruleset::{RepairChart, RepairRow};
use crate::sheet::{Kind, SkillId, VehicleSheet, WeaponClass};

pub(super) struct Job {
    pub subject: Subject,
    pub skill: SkillId,
    pub difficulty: Difficulty,
    pub seconds: u64,
    pub cost: Option<u32>,
    /// The chart has a price, though the value that it is a share of may be unknown.
    pub priced: bool,
    pub result: Status,
    pub needs_another: bool,
}

/// How one kind of thing is repaired.
struct Trade<'a> {
    chart: &'a RepairChart,
    skill: SkillId,
    value: Option<u32>,
    needs_another: bool,
}

impl<'a> Entity<'a> {
    pub(super) fn job(&self, repair: &Repair, by: Entity) -> Result<Job, Halt> {
        let refuse = |why| refused(self.id, why);
        let nothing = || refuse(Untreatable::NothingToMend(Method::Repair));
        let first = || {
            let things = self.ailments().into_iter().filter(|(subject, _)| *subject != Subject::FLESH);
            things.min_by_key(|(_, status)| status.is_final()).map(|(subject, _)| subject)
        };
        let subject = repair.subject.clone().or_else(first).ok_or_else(nothing)?;
        let status = self.status_of(&subject).filter(|status| status.degree() > 0).ok_or_else(nothing)?;
        if subject == Subject::Looks && self.condition.machine.status.is_some() {
            return Err(refuse(Untreatable::FunctionFirst));
        }
        let Trade { chart, skill, value, needs_another } = self.trade(&subject, by);
        let skill = repair.skill.clone().unwrap_or(skill);
        let (droids, is_droid) = (
            &self.rules.repair.droid,
            subject == Subject::MACHINE && matches!(self.sheet.kind(), Kind::Droid | Kind::ShardDroid),
        );
        let obliterated = is_droid && self.condition.care.droid.obliterated;
        let row = match &subject {
            Subject::System(system) => self
                .rules
                .vehicle
                .repair
                .get(system)
                .and_then(|rows| rows.iter().take(status.degree().into()).next_back()),
            _ if obliterated => Some(&droids.obliterated),
            _ => chart.get(&status),
        };
        let row = row.ok_or_else(|| refuse(Untreatable::Irreparable))?;

        let price = |row: &RepairRow| row.cost.and_then(|cost| cost.credits(value));
        let (mut difficulty, mut cost, mut result) = (row.difficulty, price(row), Status::Undamaged);
        if repair.staged {
            result = if obliterated { status } else { status.better() };
            let lowest = if subject == Subject::Looks { Status::SlightlyDamaged } else { Status::LightlyDamaged };
            let stages = result >= lowest
                && matches!(subject, Subject::Body(_) | Subject::Looks)
                && self.sheet.kind().is_being();
            let lesser = chart.get(&result).filter(|_| stages).ok_or_else(|| refuse(Untreatable::NothingToStage))?;
            difficulty = difficulty.shifted(-1);
            cost = cost.map(|cost| cost.saturating_sub(price(lesser).unwrap_or(0)));
        } else if repair.leave_superficial {
            if !is_droid || status == Status::SlightlyDamaged {
                return Err(refuse(Untreatable::NothingToStage));
            }
            result = Status::SlightlyDamaged;
            cost = cost.map(|cost| cost.saturating_sub(droids.superficial_saving.credits(value).unwrap_or(0)));
        }
        Ok(Job {
            subject,
            skill,
            difficulty,
            seconds: row.minutes * 60,
            cost,
            priced: row.cost.is_some(),
            result,
            needs_another,
        })
    }

    /// The one that goes with its own skill, if the repairer has it; else their best with any vehicle.
    fn vehicle_repair_skill<'b>(&self, by: Entity<'b>) -> &'b SkillId {
        let own = self.sheet.vehicle().and_then(VehicleSheet::steered_with);
        let (skills, theirs) = (&by.rules.skills, by.participant.sheet.ratings());
        let repairs = |skill: &SkillId, steering: &SkillId| {
            let by_any_name = |name: &str| {
                skills.by_any_name(steering.broad(), |steering| {
                    skills.repairs_what_is_steered_by(name, steering).then_some(())
                })
            };
            skills.by_any_name(skill.broad(), by_any_name).is_some()
        };
        let fits = |skill: &SkillId| match own {
            _ if skill.is_specialization() && self.specialized_for(theirs, &skill.broad().into()) != skill => false,
            Some(own) => repairs(skill, own),
            None if self.is_starship() => self.rules.starship.piloting.iter().any(|piloting| repairs(skill, piloting)),
            None => skills.repairs_vehicles(skill),
        };
        let flies = self.is_starship() || own.is_some_and(|own| skills.same(own.broad(), &skills.roles.piloting));
        skills.roles.aircraft_repair.as_ref().filter(|_| flies).or(theirs.best(fits)).unwrap_or(&skills.roles.repair)
    }

    fn trade(&self, subject: &Subject, by: Entity) -> Trade<'a> {
        let (sheet, repairs, suit) = (&self.sheet, &self.rules.repair, &self.rules.suit);
        let roles = &self.rules.skills.roles;
        let or_any = |skill: &'a Option<SkillId>| skill.as_ref().unwrap_or(&roles.repair);
        let trade = |chart, skill: &SkillId, value| Trade { chart, skill: skill.clone(), value, needs_another: false };
        match subject {
            Subject::Body(_) if sheet.kind().is_site() => {
                trade(&self.rules.structure.repair, &roles.repair, sheet.value)
            }
            Subject::System(_) if sheet.kind().is_site() => trade(&repairs.gear, &roles.repair, sheet.value),
            Subject::System(_) => trade(&repairs.gear, self.vehicle_repair_skill(by), sheet.value),
            Subject::Body(_) if self.is_vehicle() => trade(&repairs.gear, self.vehicle_repair_skill(by), sheet.value),
            Subject::Looks => trade(&suit.looks, &suit.skill, None),
            Subject::Body(body) if self.layer(*body).is_suit() => trade(&suit.function, &suit.skill, None),
            Subject::Body(_) => {
                Trade { needs_another: true, ..trade(&repairs.droid.chart, &repairs.droid.skill, sheet.value) }
            }
            Subject::Armor => {
                trade(&repairs.gear, or_any(&roles.armor_repair), sheet.armor().and_then(|armor| armor.value))
            }
            Subject::Weapon(name) => {
                let weapon = sheet.weapons.iter().find(|weapon| weapon.name == *name);
                let on_ship = weapon
                    .filter(|_| self.is_starship())
                    .and_then(|weapon| self.rules.starship.skills_at(self.scale_of(weapon)));
                let skill = match weapon.map(|weapon| weapon.class) {
                    _ if let Some(skills) = on_ship => {
                        by.participant.sheet.ratings().specialized(&self.rules.skills, &skills.weapon_repair, name)
                    }
                    Some(WeaponClass::Blaster) => or_any(&roles.gun_repair),
                    Some(WeaponClass::Ranged) if !self.rules.game.star_wars => or_any(&roles.gun_repair),
                    Some(WeaponClass::Lightsaber) => or_any(&roles.lightsaber_repair),
                    _ => or_any(&roles.equipment_repair),
                };
                let stock = || self.rules.gear.model_of(name).filter(|_| sheet.kind().is_being())?.value;
                trade(&repairs.gear, skill, weapon.and_then(|weapon| weapon.value).or_else(stock))
            }
            Subject::Part(name) if sheet.cybernetics().iter().any(|part| part.name == *name && part.internal) => {
                Trade { needs_another: true, ..trade(&repairs.cybernetics, &roles.surgery, None) }
            }
            Subject::Part(_) => trade(&repairs.cybernetics, or_any(&roles.cybernetics_repair), None),
        }
    }
}
