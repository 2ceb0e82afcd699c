//! What a move or a throw would come to, shown while it is still being aimed.

use serde::Serialize;
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::Verb;
use wilddie_language::movement::terrain;
use wilddie_language::narrator::Narrator;
use wilddie_language::phrases::{capitalized, length, list, percent, spoken, without_commands};
use wilddie_odds::Budget;
use wilddie_rules::choices::Chooser;
use wilddie_rules::combat::{Arm, CombatCommand, Range, Throw};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::map::{Go, MapCommand, Point};
use wilddie_rules::play::{Asking, Played, Script, play};
use wilddie_rules::referee::Authority;
use wilddie_rules::refusal::Refusal;
use wilddie_rules::roster::{Edit, RosterCommand};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::speeds::risk_of;
use crate::{Error, Request, Snapshot};

/// The odds are worked out for so many of a group, and the worst is told.
const MOST_WEIGHED: usize = 8;

/// Its points are in meters.
#[derive(Debug, Default, Serialize)]
pub struct Preview {
    pub text: String,
    /// The rules would refuse it, and the text says why.
    pub is_barred: bool,
    /// Each from its start. A token that is only put down has one point.
    pub paths: Vec<Vec<[f64; 2]>>,
    /// The center of a blast, and how far each ring reaches.
    pub blast: Option<[f64; 2]>,
    pub rings: Vec<f64>,
    /// The names of those in it.
    pub caught: Vec<String>,
}

impl Snapshot {
    pub fn preview(&self, request: &Request) -> Result<Preview, Error> {
        let Some(Verb::Act(act)) = &request.line.verb else { return Ok(Preview::default()) };
        let (scene, rules) = (self.scene(), self.ruleset());
        Ok(preview(scene, rules, &Interpreter::new(scene, rules).command(act)?))
    }
}

pub(crate) fn preview(scene: &Scene, rules: &Ruleset, command: &Command) -> Preview {
    let entity = |who| Entity::new(scene, rules, &scene[who]);
    let (mut shown, mut moves) = (Preview::default(), Vec::new());
    for step in command.steps() {
        match step {
            Command::Map(MapCommand::Go(go)) => moves.push((entity(go.who), go)),
            Command::Combat(CombatCommand::Throw(throw)) => {
                shown = of_throw(entity(throw.who), throw).unwrap_or_default()
            }
            Command::Roster(RosterCommand::Edit(who, edits)) if let [Edit::At(Some(at))] = edits[..] => {
                shown.paths.extend(footprint(entity(*who), step).unwrap_or(vec![vec![at.meters()]]))
            }
            _ => {}
        }
    }
    let refusal =
        if moves.is_empty() { Chooser::new(scene, rules).why_not(command) } else { of_moves(&moves, &mut shown).err() };
    if let Some(refusal) = refusal {
        let message = Narrator::new(rules, scene, scene).refusal(&refusal).message;
        (shown.text, shown.is_barred) = (capitalized(&without_commands(&message)), true);
    }
    shown
}

/// The outlines that a building would have where it is put down.
fn footprint(building: Entity, placing: &Command) -> Option<Vec<Vec<[f64; 2]>>> {
    let (scene, rules) = Some((building.scene, building.rules)).filter(|_| building.sheet.kind().is_site())?;
    let played = play(scene, rules, placing, Authority::Rules, &mut Script::new(0), Asking::TakeDefaults);
    let (Played::Done(after, _) | Played::Waiting(after, ..)) = played.ok()?;
    let plans = Entity::new(&after, rules, &after[building.id]).parts().map(|part| part.participant.sheet.plan());
    let closed = |plan: &[Point]| plan.iter().chain(plan.first()).map(|corner| corner.meters()).collect();
    Some(plans.filter(|plan| plan.len() > 2).map(closed).collect())
}

/// Of a group, the longest path and the worst risk are told.
fn of_moves(moves: &[(Entity, &Go)], shown: &mut Preview) -> Result<(), Refusal> {
    let mut orders: Vec<_> = moves.iter().map(|(who, go)| (who, go, who.move_along(go))).collect();
    orders.sort_by_key(|(.., order)| std::cmp::Reverse(order.as_ref().map(|order| order.meters)));
    let path = |points: &[Point]| points.iter().map(|point| point.meters()).collect::<Vec<_>>();
    let (mut able, mut excuse) = (Vec::new(), None);
    for (who, go, order) in &orders {
        let command = MapCommand::Go((**go).clone()).into();
        let weighed = match (order, able.len() < MOST_WEIGHED) {
            (Some(order), true) => risk_of(**who, &command, order.speed, Budget::GLANCE).map(Some),
            _ => Chooser::new(&who.scene.narrowed(&command.cast(who.scene, who.rules).unwrap_or_default()), who.rules)
                .why_not(&command)
                .map_or(Ok(None), Err),
        };
        match weighed {
            Ok(risk) => able.extend(order.as_ref().map(|order| (order, risk))),
            Err(refusal) => excuse = excuse.or(Some(refusal)),
        }
    }
    let Some(&(longest, _)) = able.first() else {
        shown.paths = orders.iter().filter_map(|(.., order)| Some(path(&order.as_ref()?.path))).collect();
        return excuse.map_or(Ok(()), Err);
    };
    shown.paths = able.iter().map(|(order, _)| path(&order.path)).collect();
    let rolled =
        able.iter().filter_map(|(order, risk)| risk.filter(|risk| risk.difficulty.is_some()).map(|risk| (order, risk)));
    let roll = match rolled.max_by(|one, other| one.1.crashes.total_cmp(&other.1.crashes)) {
        None => "no roll".to_owned(),
        Some((order, risk)) => {
            let (ground, mishap) =
                (order.terrain.map(terrain), if moves[0].0.conveyance().is_vehicle() { "crash" } else { "fall" });
            let needs = risk.difficulty.unwrap_or_default();
            format!(
                "{}, needs {needs}: {} to slip, {} to {mishap}",
                ground.unwrap_or_default(),
                percent((risk.fails - risk.crashes).max(0.0)),
                percent(risk.crashes)
            )
        }
    };
    let many = if moves.len() > 1 { format!("{} of {} go up to ", able.len(), moves.len()) } else { String::new() };
    let meters = length(format!("{:.1}", f64::from(longest.meters.unwrap_or_default())), moves[0].0.scene.unit());
    shown.text = format!("{many}{meters} at {} speed, {roll}", longest.speed);
    Ok(())
}

fn of_throw(thrower: Entity, throw: &Throw) -> Option<Preview> {
    let (Arm::Carried(place), from, aim) = (throw.arm, thrower.at()?, throw.at?) else { return None };
    let (weapon, ground, rules) = (&thrower.sheet.weapons[place], thrower.ground(), thrower.rules);
    let landing = ground.landing(from, aim);
    let near = ground.bystanders(landing, weapon.blast_reach(rules)).into_iter();
    let mut caught: Vec<_> = near.filter(|(one, _)| !ground.shelters(landing, *one, &[])).collect();
    // A long list is cut short, and friends are the ones to be warned of.
    caught.sort_by_key(|(one, _)| one.casting.side != thrower.casting.side);
    let damage = |meters| weapon.blast(rules).find(|(reach, _)| meters <= *reach).map(|(_, code)| code.to_string());
    let named: Vec<String> =
        caught.iter().map(|(one, meters)| format!("{} {}", one.name, damage(*meters).unwrap_or_default())).collect();
    let victims = if named.is_empty() { "nobody".to_owned() } else { list(named.iter().map(String::as_str), "and") };
    let band = weapon.ranges_at(rules, thrower.scale_of(weapon)).band(from.to(aim));
    let hits =
        thrower_chance(thrower, throw).map(|chance| format!(", {} on target", percent(chance))).unwrap_or_default();
    let stop = if landing == aim { "" } else { " A wall stops it." };
    Some(Preview {
        text: format!(
            "{:.1} m, {} range{hits}.{stop} It would catch {victims}.",
            f64::from(from.to(aim)),
            band.map(spoken).unwrap_or_default()
        ),
        is_barred: false,
        paths: vec![vec![from.meters(), landing.meters()]],
        blast: Some(landing.meters()),
        rings: weapon.blast(rules).map(|(reach, _)| reach.into()).collect(),
        caught: caught.iter().map(|(one, _)| one.name.to_string()).collect(),
    })
}

/// The roll does not hang on who is near, so it is weighed as a throw at the same range with no victims.
fn thrower_chance(thrower: Entity, throw: &Throw) -> Option<f64> {
    let range = throw.range.or(Some(Range::Meters(thrower.at()?.to(throw.at?))));
    let alone = CombatCommand::Throw(Throw { at: None, range, victims: Vec::new(), ..throw.clone() }).into();
    let risk = risk_of(thrower, &alone, Default::default(), Budget::GLANCE).ok()?;
    Some(1.0 - risk.fails)
}
