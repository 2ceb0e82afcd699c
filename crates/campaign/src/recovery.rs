//! Every way to mend a casualty, side by side. Each is tried on the rules themselves: what they refuse is left out
//! or shown as barred, and the figures are the odds of the very command that is offered.

use std::borrow::Cow;
use std::cmp::Reverse;

use wilddie_language::checks::PaceArgs;
use wilddie_language::healing::{BuildArgs, HealingVerb, RepairArgs, WorkArgs};
use wilddie_language::narrator::Narrator;
use wilddie_language::phrases::{capitalized, count};
use wilddie_language::printer::Printer;
use wilddie_language::vehicles::system;
use wilddie_language::{flag, names};
use wilddie_odds::{Budget, Outlook, endings};
use wilddie_rules::checks::CheckRefusal;
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::{Body, Status};
use wilddie_rules::healing::{Barred, Build, HealingCommand, Manner, Pace, Remedy, Repair, Subject, Tend};
use wilddie_rules::participant::Id;
use wilddie_rules::referee::Authority;
use wilddie_rules::refusal::{Refusal, Unable};
use wilddie_rules::rounds::RoundCommand;
use wilddie_rules::sheet::Kind;

use crate::view::{CasualtyView, EntityView, Prospects, RecoveryView, RemedyView};
use crate::{Error, Snapshot};

const MOST_CASUALTIES: usize = 30;
const MOST_HELPERS: usize = 8;

/// A remedy to try.
struct Way {
    name: String,
    subject: Subject,
    course: Course,
}

enum Course {
    Rest(Manner),
    Alone(Remedy),
    Helped(Remedy),
}

impl Course {
    /// The options of its command that the rules make use of.
    fn takes(&self) -> Vec<&'static str> {
        let (Course::Alone(remedy) | Course::Helped(remedy)) = self else { return Vec::new() };
        let with_figures = |own: &[&'static str]| {
            [&[flag!(WorkArgs.difficulty), flag!(WorkArgs.time), flag!(WorkArgs.cost)], own].concat()
        };
        match remedy {
            Remedy::Stabilize | Remedy::Revive | Remedy::Reboot => vec![flag!(WorkArgs.difficulty)],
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

impl Snapshot {
    pub fn recovery(&self, who: Option<&str>, by: Option<&str>) -> Result<RecoveryView, Error> {
        let (scene, rules) = (&self.state.scene, &self.state.rules);
        let by = by.map(|by| names::one(scene, by)).transpose()?;
        let everyone = || Ok(scene.on_stage().map(|one| one.id).collect());
        let named: Vec<Id> = who.map_or_else(everyone, |who| names::several(scene, who))?;
        let mut hurt: Vec<Entity> = named.iter().map(|&who| Entity::new(scene, rules, &scene[who])).collect();
        hurt.retain(|entity| entity.is_casualty() || lacks_a_body(*entity));
        hurt.sort_by_key(|entity| Reverse(entity.casting.role));
        Ok(RecoveryView {
            casualties: hurt.iter().take(MOST_CASUALTIES).map(|&patient| casualty(patient, by)).collect(),
            more: hurt.len().saturating_sub(MOST_CASUALTIES),
            spent: scene.world.spent,
        })
    }
}

/// A Shard that never had one is not hurt, but can be given one all the same.
fn lacks_a_body(entity: Entity) -> bool {
    entity.sheet.kind().is_shard() && entity.is_bare() && !entity.is_dead()
}

fn casualty(patient: Entity, by: Option<Id>) -> CasualtyView {
    let view = EntityView::new(patient.scene, patient.rules, patient.participant);
    let helpers = by.map_or_else(|| helpers(patient), |by| vec![by]);
    CasualtyView {
        remarks: view.tags.into_iter().chain(view.timers.iter().map(|timer| timer.summary())).collect(),
        name: view.name,
        status: view.status,
        remedies: ways(patient).iter().filter_map(|way| offer(patient, way, &helpers)).collect(),
    }
}

/// Their own side; for a prisoner, whose side is all down, anyone.
fn helpers(patient: Entity) -> Vec<Id> {
    let beings = patient.scene.on_stage().map(|one| Entity::new(patient.scene, patient.rules, one));
    let mut able: Vec<Entity> = beings
        .filter(|entity| entity.id != patient.id && entity.sheet.kind().is_being() && entity.is_stirring())
        .collect();
    if able.iter().any(|entity| entity.casting.side == patient.casting.side) {
        able.retain(|entity| entity.casting.side == patient.casting.side);
    }
    able.sort_by_key(|entity| Reverse(entity.casting.role));
    able.dedup_by(|one, other| {
        one.sheet == other.sheet && one.supplies == other.supplies && one.penalties() == other.penalties()
    });
    able.iter()
        .take(MOST_HELPERS)
        .map(|entity| entity.id)
        .chain(patient.sheet.kind().is_being().then_some(patient.id))
        .collect()
}

fn ways(patient: Entity) -> Vec<Way> {
    use Course::{Alone, Helped, Rest};
    let way = |name: &str, subject, course| Way { name: name.to_owned(), subject, course };
    let tank = if patient.sheet.kind().is_shard() { "Mineral tank" } else { "Bacta" };
    let mut ways = vec![
        way("Stabilize", Subject::FLESH, Helped(Remedy::Stabilize)),
        way("Revive", Subject::FLESH, Helped(Remedy::Revive)),
        way("Medpac", Subject::FLESH, Helped(Remedy::Medpac(None))),
        way(tank, Subject::FLESH, Helped(Remedy::Tank)),
        way("Springs", Subject::FLESH, Alone(Remedy::Springs)),
        way("Surgery", Subject::FLESH, Helped(Remedy::Surgery)),
    ];
    if patient.organic_status() != Status::Healthy && patient.treatment(&Subject::FLESH).is_none() {
        ways.push(way("Rest", Subject::FLESH, Rest(Manner::Normal)));
        ways.push(way("Long rest", Subject::FLESH, Rest(Manner::Long)));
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

/// `None` for a way that does not fit the patient at all.
fn offer(patient: Entity, way: &Way, helpers: &[Id]) -> Option<RemedyView> {
    let (scene, rules) = (patient.scene, patient.rules);
    let helpers = if matches!(way.course, Course::Helped(_)) { helpers } else { &[patient.id] };
    let tries = helpers.iter().map(|&by| (by, first_roll(patient, &start(patient.id, by, &way.course, false))));
    // Of equals, the first; and of refusals, one that says what the rules bar.
    let rank = |tried: &Result<f64, Refusal>| match tried {
        Ok(chance) => *chance,
        Err(Refusal::Unable(_, Unable::Barred(Barred::NotOnOneself))) => -2.0,
        Err(Refusal::Unable(_, Unable::Barred(_))) => -1.0,
        Err(Refusal::Unable(_, Unable::Untreatable(_))) => -1.5,
        Err(_) => -3.0,
    };
    let (by, tried) = tries.rev().max_by(|one, other| rank(&one.1).total_cmp(&rank(&other.1)))?;
    let barred = match &tried {
        Ok(_) => None,
        Err(Refusal::Unable(_, Unable::Untreatable(_))) => return None,
        Err(Refusal::Check(CheckRefusal::Untrained(_, skill))) if helpers.len() > 1 => {
            Some(format!("nobody here has learnt {skill}"))
        }
        Err(refusal) => Some(Narrator::new(rules, scene, scene).refusal(refusal).message),
    };

    let prospects = tried.ok().and_then(|_| prospects(patient, by, way));
    if prospects.is_some_and(|prospects| prospects.exact && prospects.better == 0.0) {
        return None;
    }
    Some(RemedyView {
        name: way.name.clone(),
        command: Printer::new(scene, rules).print(&start(patient.id, by, &way.course, false))?.line(),
        by: (matches!(way.course, Course::Helped(_)) && barred.is_none()).then(|| scene[by].name.to_string()),
        prospects,
        barred,
        takes: way.course.takes(),
    })
}

fn start(patient: Id, by: Id, course: &Course, finish: bool) -> Command {
    match course {
        Course::Rest(manner) => Command::Healing(HealingCommand::Rest(patient, *manner)),
        Course::Alone(remedy) | Course::Helped(remedy) => {
            Command::Healing(HealingCommand::Tend(Box::new(Tend { finish, ..Tend::new(by, patient, remedy.clone()) })))
        }
    }
}

fn outlook<'a>(patient: Entity<'a>, command: &'a Command) -> Outlook<'a> {
    let Entity { scene, rules, .. } = patient;
    Outlook { scene, rules, command, authority: Authority::Rules, choices: &[], times: 1, budget: Budget::GLANCE }
}

fn first_roll(patient: Entity, command: &Command) -> Result<f64, Refusal> {
    Ok(endings(&outlook(patient, command), |_, _| {})?.0.map_or(1.0, |success| success.chance))
}

fn prospects(patient: Entity, by: Id, way: &Way) -> Option<Prospects> {
    let mut steps = vec![start(patient.id, by, &way.course, true)];
    let mut scene = Cow::Borrowed(patient.scene);
    if matches!(way.course, Course::Rest(_) | Course::Helped(Remedy::Surgery)) {
        steps.push(Command::Round(RoundCommand::WaitFor(vec![patient.id])));
        // Or the wait would end with the repair of their armor, say, and not with the roll to heal.
        scene.to_mut()[patient.id].condition.care.treatments.retain(|treatment| treatment.subject == Subject::FLESH);
    }
    let patient = Entity::new(&scene, patient.rules, &scene[patient.id]);
    let world = &patient.scene.world;
    let (mut prospects, mut seconds, mut cost) = (Prospects::default(), 0.0, 0.0);
    let (_, trials) = endings(&outlook(patient, &Command::each(steps)), |end, chance| {
        let after = Entity::new(end, patient.rules, &end[patient.id]);
        if after.layers().any(|layer| layer.status() > patient.layer(layer.body).status()) {
            prospects.worse += chance;
        } else if is_better(patient, after, way) {
            prospects.better += chance;
            seconds += chance * end.world.now.since(world.now) as f64;
            cost += chance * (end.world.spent - world.spent) as f64;
        }
    })
    .ok()?;
    let mean = |sum: f64| if prospects.better > 0.0 { (sum / prospects.better).round() as u64 } else { 0 };
    let cost = Some(mean(cost)).filter(|&cost| cost > 0);
    Some(Prospects { seconds: mean(seconds), cost, exact: trials.is_none(), ..prospects })
}

/// A remedy is judged by what it is for: bacta that fails is not redeemed by the stuns that fade meanwhile.
fn is_better(before: Entity, after: Entity, way: &Way) -> bool {
    let (old, new) = (&before.condition, &after.condition);
    match way.course {
        Course::Helped(Remedy::Stabilize) => new.living.dying != old.living.dying,
        Course::Helped(Remedy::Revive) => new.living.knockouts.is_empty(),
        Course::Helped(Remedy::Reboot) => new.machine.knockouts.is_empty(),
        Course::Helped(Remedy::Medpac(_)) => new.care.medpacs.worked,
        Course::Helped(Remedy::Mecpac) => new.care.droid.self_repairs == 0,
        Course::Helped(Remedy::Repair(_)) => new.care.retries.iter().all(|retry| retry.subject != way.subject),
        Course::Helped(Remedy::Install { .. }) => after.is_inside(),
        _ => after.status_of(&way.subject) < before.status_of(&way.subject),
    }
}
