//! The ways in which a casualty might be mended.

use wilddie_language::checks::PaceArgs;
use wilddie_language::flag;
use wilddie_language::games::label;
use wilddie_language::healing::{BuildArgs, HealingVerb, RepairArgs, WorkArgs};
use wilddie_language::phrases::{capitalized, count};
use wilddie_language::vehicles::system;
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::Body;
use wilddie_rules::healing::{Build, HealingCommand, Manner, Pace, Remedy, Repair, Subject, Tend};
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::Kind;

/// A remedy to try.
pub(super) struct Way {
    pub name: String,
    pub subject: Subject,
    pub course: Course,
}

pub(super) enum Course {
    Rest(Manner),
    Alone(Remedy),
    Helped(Remedy),
}

impl Course {
    /// The options of its command that the rules make use of.
    pub fn takes(&self, rules: &Ruleset) -> Vec<&'static str> {
        let (Course::Alone(remedy) | Course::Helped(remedy)) = self else { return Vec::new() };
        let with_figures = |own: &[&'static str]| {
            [&[flag!(WorkArgs.difficulty), flag!(WorkArgs.time), flag!(WorkArgs.cost)], own].concat()
        };
        match remedy {
            Remedy::Stabilize | Remedy::Revive | Remedy::Reboot => vec![flag!(WorkArgs.difficulty)],
            Remedy::Medpac(_) if rules.healing.medpac.field_aid => {
                vec![flag!(WorkArgs.difficulty), flag!(WorkArgs.time)]
            }
            Remedy::Medpac(_) => {
                vec![flag!(WorkArgs.difficulty), flag!(WorkArgs.time), flag!(HealingVerb::Medpac.pack)]
            }
            Remedy::Mecpac => vec![flag!(WorkArgs.difficulty), flag!(WorkArgs.cost)],
            Remedy::Springs | Remedy::FirstSuit | Remedy::Rebuild => vec![flag!(WorkArgs.time), flag!(WorkArgs.cost)],
            Remedy::Tank | Remedy::Surgery => with_figures(&[]),
            Remedy::Install { .. } => with_figures(&[flag!(HealingVerb::Install.other_model)]),
            Remedy::BuildSuit(_) => with_figures(&[
                flag!(PaceArgs.rush),
                flag!(PaceArgs.careful),
                flag!(BuildArgs.quirks),
                flag!(BuildArgs.habitat),
            ]),
            Remedy::SelfRepair(Pace::Steady) => {
                vec![flag!(WorkArgs.difficulty), flag!(WorkArgs.time), flag!(PaceArgs.careful)]
            }
            Remedy::Repair(Repair { pace: Pace::Steady, staged: false, leave_superficial: false, .. }) => {
                with_figures(&[
                    flag!(RepairArgs.skill),
                    flag!(PaceArgs.rush),
                    flag!(PaceArgs.careful),
                    flag!(RepairArgs.staged),
                    flag!(RepairArgs.leave_superficial),
                ])
            }
            Remedy::SelfRepair(_) | Remedy::Repair(_) => Vec::new(),
        }
    }
}

/// A Shard that never had one is not hurt, but can be given one all the same.
pub(super) fn lacks_a_body(entity: Entity) -> bool {
    entity.sheet.kind().is_shard() && entity.is_bare() && !entity.is_dead()
}

pub(super) fn ways(patient: Entity) -> Vec<Way> {
    use Course::{Alone, Helped, Rest};
    let way = |name: &str, subject, course| Way { name: name.to_owned(), subject, course };
    let tank = if patient.sheet.kind().is_shard() { "Mineral tank" } else { "Bacta" };
    let mut ways = vec![
        way("Stabilize", Subject::FLESH, Helped(Remedy::Stabilize)),
        way("Revive", Subject::FLESH, Helped(Remedy::Revive)),
        way(&label(&patient.rules.game.words, "medpac"), Subject::FLESH, Helped(Remedy::Medpac(None))),
        way(tank, Subject::FLESH, Helped(Remedy::Tank)),
        way("Springs", Subject::FLESH, Alone(Remedy::Springs)),
        way("Surgery", Subject::FLESH, Helped(Remedy::Surgery)),
    ];
    if patient.is_hurt() && patient.treatment(&Subject::FLESH).is_none() {
        ways.push(way("Rest", Subject::FLESH, Rest(Manner::Normal)));
        if patient.body_points().is_none() {
            ways.push(way("Long rest", Subject::FLESH, Rest(Manner::Long)));
        }
        if patient.condition.living.dying.is_none() {
            ways.push(way("Heal while active", Subject::FLESH, Rest(Manner::Active)));
        }
    }
    ways.push(way("Reboot", Subject::MACHINE, Helped(Remedy::Reboot)));
    ways.push(way("Self-repair", Subject::MACHINE, Alone(Remedy::SelfRepair(Pace::Steady))));
    ways.push(way("Careful self-repair", Subject::MACHINE, Alone(Remedy::SelfRepair(Pace::Careful))));

    for (subject, _) in patient.ailments().into_iter().filter(|(subject, _)| *subject != Subject::FLESH) {
        let what = match &subject {
            Subject::Body(_) => String::new(),
            Subject::Looks => " of looks".to_owned(),
            Subject::System(which) => format!(" of {}", system(*which)),
            Subject::Armor => " of armor".to_owned(),
            Subject::Weapon(item) | Subject::Part(item) => format!(" of {item}"),
        };
        let whole = Repair { subject: Some(subject.clone()), ..Repair::default() };
        for (manner, repair) in [
            ("", whole.clone()),
            ("careful ", Repair { pace: Pace::Careful, ..whole.clone() }),
            ("rushed ", Repair { pace: Pace::Rushed, ..whole.clone() }),
            ("staged ", Repair { staged: true, ..whole.clone() }),
            ("cheap ", Repair { leave_superficial: true, ..whole.clone() }),
        ] {
            let name = capitalized(&format!("{manner}repair{what}"));
            ways.push(way(&name, subject.clone(), Helped(Remedy::Repair(repair))));
        }
    }
    ways.push(way("New mecpac", Subject::MACHINE, Helped(Remedy::Mecpac)));
    if lacks_a_body(patient) {
        let name = if patient.sheet.kind() == Kind::Shard { "First body" } else { "New body" };
        ways.push(way(name, Subject::MACHINE, Helped(Remedy::Install { other_model: false })));
    }
    if patient.layer(Body::Machine).status().is_final() {
        for steps in 1..=patient.rules.suit.build.steps.len() {
            let build = Remedy::BuildSuit(Build { steps, pace: Pace::Steady, quirks: 0, habitat: false });
            let name = format!("New suit in {}", count(steps as i64, "step"));
            ways.push(way(&name, Subject::MACHINE, Alone(build)));
        }
        ways.push(way("First suit", Subject::MACHINE, Helped(Remedy::FirstSuit)));
    }
    ways
}

pub(super) fn start(patient: Id, by: Id, course: &Course, finish: bool) -> Command {
    match course {
        Course::Rest(manner) => Command::Healing(HealingCommand::Rest(patient, *manner)),
        Course::Alone(remedy) | Course::Helped(remedy) => {
            Command::Healing(HealingCommand::Tend(Box::new(Tend { finish, ..Tend::new(by, patient, remedy.clone()) })))
        }
    }
}
