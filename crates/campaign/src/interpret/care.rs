//! Treatments, repairs and rest.

use std::cmp::Reverse;

use wilddie_rules::internal::*;

use super::value::{self, optional, parse, word};
use super::{Interpreter, effort, gear, names};
use crate::Error;
use crate::grammar::{BuildArgs, CareVerb, EffortArgs, PaceArgs, RepairArgs, TendArgs, WorkArgs};

impl Interpreter<'_> {
    pub(super) fn care(&self, verb: &CareVerb) -> Result<Command, Error> {
        match verb {
            CareVerb::Rest { who, long, active } => {
                let manner = if *long {
                    Manner::Long
                } else if *active {
                    Manner::Active
                } else {
                    Manner::Normal
                };
                self.each_being(who, |who| Ok(Command::Rest(who, manner)))
            }
            CareVerb::Stabilize(args) => self.tend(args, Remedy::Stabilize),
            CareVerb::Revive(args) => self.tend(args, Remedy::Revive),
            CareVerb::Medpac { tend, pack } => self.tend(tend, Remedy::Medpac(optional(pack, word)?)),
            CareVerb::Bacta(args) => self.tend(args, Remedy::Tank),
            CareVerb::Surgery(args) => self.tend(args, Remedy::Surgery),
            CareVerb::Springs { who, work } => self.work(who, who, Remedy::Springs, work),
            CareVerb::Heal { who, levels, fully } => {
                self.each(who, |who| Ok(Command::Heal { who, levels: if *fully { u8::MAX } else { *levels } }))
            }
            CareVerb::Medicine { name, terms } => {
                Ok(Command::DefineMedicine(value::name(&name.to_lowercase())?, medicine(terms)?))
            }
            CareVerb::Dose { who, medicine } => {
                let known: Vec<&str> = self.scene.world.medicines.keys().map(|name| &**name).collect();
                let missing = || format!("no medicine is called \"{medicine}\" (`medicine` defines one)");
                let medicine: Name = known[names::pick(medicine, &known, missing)?].into();
                self.each(who, |who| Ok(Command::Dose(who, medicine.clone())))
            }
            CareVerb::Interrupt { who } => self.each(who, |who| Ok(Command::Interrupt(who))),

            CareVerb::Repair(args) => self.repair(args),
            CareVerb::SelfRepair { who, careful, work } => {
                self.work(who, who, Remedy::SelfRepair(pace(&PaceArgs { rush: false, careful: *careful })), work)
            }
            CareVerb::Mecpac(args) => self.tend(args, Remedy::Mecpac),
            CareVerb::Reboot(args) => self.tend(args, Remedy::Reboot),
            CareVerb::Install { tend, other_model } => self.tend(tend, Remedy::Install { other_model: *other_model }),
            CareVerb::LeaveSuit { who } => self.each(who, |who| Ok(Command::Hatch { who, inside: false })),
            CareVerb::EnterSuit { who } => self.each(who, |who| Ok(Command::Hatch { who, inside: true })),
            CareVerb::Compulsion { who, boost } => {
                let effort = effort(&EffortArgs { actions: None, boost: boost.clone() })?;
                self.each(who, |who| Ok(Command::Compulsion(who, effort)))
            }
            CareVerb::BuildSuit(args) => self.build_suit(args),
        }
    }

    fn tend(&self, args: &TendArgs, remedy: Remedy) -> Result<Command, Error> {
        self.work(&args.helper, &args.patient, remedy, &args.work)
    }

    fn work(&self, by: &str, patient: &str, remedy: Remedy, args: &WorkArgs) -> Result<Command, Error> {
        Ok(Command::Tend(Box::new(Tend {
            by: if by == patient { self.one(by)? } else { self.being(by)? },
            patient: self.one(patient)?,
            remedy,
            effort: effort(&args.effort)?,
            difficulty: optional(&args.difficulty, parse)?,
            seconds: optional(&args.time, |time| value::duration(time, self.rules))?,
            cost: optional(&args.cost, value::number)?,
            finish: args.finish,
        })))
    }

    fn repair(&self, args: &RepairArgs) -> Result<Command, Error> {
        let owner = &self.scene[self.one(&args.tend.patient)?];
        let item = optional(&args.item, |item| gear::repairable(owner, item))?;
        let subject =
            item.or(optional(&args.system, word)?.map(Subject::System)).or(args.cosmetic.then_some(Subject::Looks));
        let skill = args.skill.as_deref().map(|skill| skill_key(skill).into());
        let RepairArgs { staged, leave_superficial, .. } = *args;
        let remedy = Remedy::Repair(Repair { subject, staged, pace: pace(&args.pace), leave_superficial, skill });
        let mut command = self.tend(&args.tend, remedy)?;
        // A building is repaired where it is worst.
        if let Command::Tend(tend) = &mut command
            && args.system.is_none()
            && owner.sheet.kind == Kind::Structure
        {
            let parts = Entity::new(self.scene, self.rules, owner)
                .parts()
                .filter(|part| !part.is_dead() && !part.ailments().is_empty());
            tend.patient = parts.min_by_key(|part| Reverse(part.status())).map_or(owner.id, |worst| worst.id);
        }
        Ok(command)
    }

    fn build_suit(&self, args: &BuildArgs) -> Result<Command, Error> {
        let BuildArgs { steps, quirks, habitat, .. } = *args;
        let unfinished = self.scene[self.one(&args.who)?].condition.suit.unfinished.as_ref();
        let steps = steps.or(unfinished.map(|suit| suit.steps)).unwrap_or(1);
        let build = Remedy::BuildSuit(Build { steps, pace: pace(&args.pace), quirks, habitat });
        match &args.mentor {
            Some(mentor) => self.work(mentor, &args.who, Remedy::FirstSuit, &args.work),
            None => self.work(&args.who, &args.who, build, &args.work),
        }
    }
}

pub(super) fn pace(args: &PaceArgs) -> Pace {
    match args {
        PaceArgs { rush: true, .. } => Pace::Rushed,
        PaceArgs { careful: true, .. } => Pace::Careful,
        _ => Pace::Steady,
    }
}

fn medicine(terms: &[String]) -> Result<Medicine, Error> {
    let mut medicine = Medicine::default();
    for term in terms {
        let (key, text) = value::pair(term)?;
        match value::kebab(key).as_str() {
            "bonus" => medicine.bonus = parse(text)?,
            "stamina" => medicine.stamina = parse(text)?,
            "cost" => medicine.cost = Some(value::number(text)?),
            "time" => {
                let percent = text.trim_end_matches('%').parse().ok().filter(|percent| (1..=100).contains(percent));
                let unreadable = || Error::bad_value("time is a share of the usual, from 1% to 100%");
                medicine.time = Some(percent.ok_or_else(unreadable)?);
            }
            _ => return Err(value::not_one_of(key, ["bonus", "stamina", "time", "cost"])),
        }
    }
    Ok(medicine)
}
