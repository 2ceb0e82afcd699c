//! `odds COMMAND`, and the odds that the screen shows unasked.

use wilddie_dice::Hand;
use wilddie_language::given_rolls;
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::{Act, OddsOf, Query, Verb};
use wilddie_language::map::surroundings;
use wilddie_language::narrator::Narrator;
use wilddie_odds::{Budget, NoOdds, Outlook, WhatIf, endings, forecast, forecast_inside, what_ifs};
use wilddie_rules::buildings::BuildingCommand;
use wilddie_rules::checks::CheckCommand;
use wilddie_rules::combat::{Attack, Band, CombatCommand};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::force::{ForceCommand, Tempo};
use wilddie_rules::harm::Status;
use wilddie_rules::healing::HealingCommand;
use wilddie_rules::movement::MovementCommand;
use wilddie_rules::play::GivenAnswer;
use wilddie_rules::referee::Authority;
use wilddie_rules::rounds::RoundCommand;
use wilddie_rules::starships::ShipCommand;

use crate::odds_table::table;
use crate::store::State;
use crate::view::{InsideView, OddsView, Reply, WhatIfView};
use crate::{Code, Error, Request, Snapshot};

const MOST_IN_AN_EXACT_VOLLEY: usize = 10;

pub fn thorough(state: &State, act: &Act, times: u32, request: &Request) -> Result<OddsView, Error> {
    if !request.line.options.rolls.is_empty() {
        return Err(Error::bad_value("odds are of dice not yet rolled, so leave out -r; `hit` takes a damage total"));
    }
    let command = Interpreter::new(&state.scene, &state.rules).command(act)?;
    let is_blow = |step: &Command| {
        matches!(step, Command::Combat(_) | Command::Harm(_) | Command::Movement(MovementCommand::Ram(_)))
    };
    let is_exacting =
        times == 1 && command.steps().len() <= MOST_IN_AN_EXACT_VOLLEY && command.steps().iter().all(is_blow);
    let odds = odds(state, act, times, request, if is_exacting { Budget::EXACTING } else { Budget::THOROUGH })?;
    odds.ok_or_else(|| Error::bad_value("that command has no outcome to give odds on; for a check, add its difficulty"))
}

impl Snapshot {
    /// The odds of a line that is still being typed, with or without `odds` before it. `None` if it has none.
    pub fn glance(&self, request: &Request) -> Result<Option<Reply>, Error> {
        let quick = |act, times| Ok(odds(&self.state, act, times, request, Budget::QUICK)?.map(Reply::Odds));
        match &request.line.verb {
            Some(Verb::Act(act)) => quick(act, 1),
            Some(Verb::Query(Query::Odds { of: OddsOf::Act(act), times })) => quick(act, *times),
            Some(Verb::Query(Query::Odds { of: OddsOf::Table(args), times })) => {
                Ok(Some(Reply::Table(table(&self.state.rules, args, *times)?)))
            }
            _ => Ok(None),
        }
    }
}

fn odds(state: &State, act: &Act, times: u32, request: &Request, budget: Budget) -> Result<Option<OddsView>, Error> {
    let State { scene, rules, .. } = state;
    let options = &request.line.options;
    let mut command = Interpreter::new(scene, rules).command(act)?;
    if let Command::Building(BuildingCommand::Demolish(order)) = &mut command {
        // The odds of a charge are those of its blast, however long the fuse.
        order.fuse = None;
    }
    if let Command::Ship(ShipCommand::Jump(_, order)) = &mut command {
        // Those of a jump are known once it is plotted.
        order.finish = false;
    }
    if let Command::Force(ForceCommand::Raise(raise)) = &mut command {
        // Those of a slow raising are for all the rolls that it has left.
        raise.tempo = if raise.tempo == Tempo::AtOnce { Tempo::AtOnce } else { Tempo::Unhurried };
    }
    let passes_time =
        matches!(command, Command::Round(RoundCommand::Wait { .. }) | Command::Round(RoundCommand::NextRound));
    if command.cast(scene, rules).is_none() && !passes_time {
        return Ok(None);
    }
    if let Command::Check(CheckCommand::Roll { code, difficulty: None, wild }) = command {
        let hand = Hand::new(code, wild.unwrap_or(rules.options.wild_one.mode()));
        return Ok(Some(OddsView { exact: true, ..OddsView::default() }.rolling(hand)));
    }
    let unfinished = matches!(&command, Command::Healing(HealingCommand::Tend(tend)) if !tend.finish);
    let choices: Vec<GivenAnswer> =
        options.choices.iter().map(|choice| given_rolls::choice(scene, choice)).collect::<Result<_, _>>()?;
    let outlook =
        Outlook { scene, rules, command: &command, authority: options.authority(), choices: &choices, times, budget };
    let in_words = |why| match why {
        NoOdds::Refused(refusal) => Narrator::new(rules, scene, scene).refusal(&refusal),
        NoOdds::Cancelled => Error::new(Code::Cancelled, "the odds were cancelled"),
    };
    let forecast = forecast(&outlook, &request.progress).map_err(in_words)?;
    // What befalls the crew in the hours of a repair is not the repair's doing.
    let inside = match command {
        Command::Healing(_) => None,
        _ => forecast_inside(&outlook, &forecast.fates, &request.progress).map_err(in_words)?,
    };
    // They cost as much again each, so the odds that nobody asked for have only that of a slower raising.
    let asked = matches!(request.line.verb, Some(Verb::Query(_)));
    let changes: &[WhatIf] = match asked {
        _ if times > 1 => &[],
        true => &WhatIf::ALL,
        false => &[WhatIf::Slow],
    };
    let changes = what_ifs(
        &Outlook { budget: Budget { sample: 10_000, ..Budget::QUICK }, ..outlook },
        changes,
        &request.progress,
    );
    let mut forecast = forecast;
    if let Command::Combat(CombatCommand::Attack(Attack { holds: true, .. })) = command {
        // A hold hurts nobody, so its roll is all that there is to show.
        forecast.fates.clear();
    }
    let what_if =
        changes.iter().map(|(change, forecast)| WhatIfView::new(scene, &state.rules, *change, forecast)).collect();
    Ok((forecast.success.is_some() || !forecast.fates.is_empty() || (asked && passes_time)).then(|| OddsView {
        unfinished,
        has_several_steps: times > 1 || command.steps().len() > 1,
        passes_time,
        what_if,
        inside: inside.as_ref().and_then(|inside| InsideView::new(scene, inside)),
        on_map: on_map(state, &command),
        ..OddsView::new(scene, &state.rules, &forecast)
    }))
}

fn on_map(State { scene, rules, .. }: &State, command: &Command) -> Option<(String, Option<Band>)> {
    let Command::Combat(CombatCommand::Attack(attack)) = command else { return None };
    let attacker = Entity::new(scene, rules, &scene[attack.who]);
    Some((surroundings(&attacker.measured(attack)?.bearing?), attacker.band_on_map(attack)))
}

impl Snapshot {
    /// The chance that heavy activity would bring this section down. `None` when it could not.
    pub fn collapse_risk(&self, section: &str) -> Option<f64> {
        let State { scene, rules, .. } = &self.state;
        let section =
            scene.named(section).filter(|one| one.condition.machine.status == Some(Status::SeverelyDamaged))?;
        let (scene, id) = (&scene.narrowed(&[section.id]), section.id);
        let command = &Command::Each(vec![
            Command::Building(BuildingCommand::Disturb(id)),
            Command::Round(RoundCommand::NextRound),
        ]);
        let outlook = Outlook {
            scene,
            rules,
            command,
            authority: Authority::Rules,
            choices: &[],
            times: 1,
            budget: Budget::GLANCE,
        };
        let mut risk = 0.0;
        endings(&outlook, |end, chance| risk += if Entity::new(end, rules, &end[id]).is_dead() { chance } else { 0.0 })
            .ok()?;
        Some(risk)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Asking, Campaign};

    const SCENE: &[&str] = &[
        "add character Ana blaster=4D weapon=5D first-aid=4D droid-repair=4D demolitions=4D grenade=4D --important",
        "give Ana grenade",
        "add character Bo strength=3D status=wounded --important",
        "add character Cy strength=2D status=mortally-wounded --important",
        "add droid Clamp status=lightly-damaged --important",
        "add vehicle Cart body=2D move=30 crew-skill=3D speed=cruising",
        "add vehicle Wagon body=3D move=30 crew-skill=3D",
        "add structure Shed structure=2D scale=speeder",
    ];

    fn played(lines: &[&str]) -> Campaign {
        let mut campaign = Campaign::in_memory();
        for line in lines {
            campaign.run(&Request::from_text(line).unwrap(), Asking::TakeDefaults).unwrap();
        }
        campaign
    }

    #[test]
    fn a_blow_on_each_of_a_group_has_just_the_odds_of_a_blow_on_one() {
        let mut campaign = played(&["add character Guard --count 8", "set g8 status=wounded"]);
        let mut odds = |who: &str| {
            let request = Request::from_text(&format!("odds hit {who} 4D --times 2")).unwrap();
            let Ok(Reply::Odds(odds)) = campaign.run(&request, Asking::TakeDefaults) else { panic!("no odds") };
            odds
        };
        let (group, first, last) = (odds("guards"), odds("g1").status.unwrap(), odds("g8").status.unwrap());
        assert!(group.exact && first != last);
        assert_eq!([&group.targets[0].status, &group.targets[7].status], [&first, &last]);
    }

    #[test]
    fn odds_stop_when_they_are_cancelled() {
        let request = Request::from_text("odds hit Bo 4D --times 100").unwrap();
        request.progress.cancel();
        assert_eq!(played(SCENE).run(&request, Asking::TakeDefaults).unwrap_err().code, Code::Cancelled);
    }

    #[test]
    fn sampled_and_exact_odds_agree_for_each_kind_of_command() {
        let state = played(SCENE).snapshot(0).unwrap().state;
        for (line, times) in [
            ("check Ana first-aid moderate", 1),
            ("attack Ana Bo --range medium", 1),
            ("hit Bo 3D", 3),
            ("move Cart high difficult", 1),
            ("ram Cart Wagon cruising", 1),
            ("collide Cart --speed cruising", 1),
            ("fall Bo 7", 1),
            ("medpac Ana Bo", 1),
            ("repair Ana Clamp --finish", 1),
            ("demolish Ana Shed/main", 1),
            ("wait 30s", 1),
        ] {
            let request = Request::from_text(line).unwrap();
            let Some(Verb::Act(act)) = &request.line.verb else { panic!("`{line}` is no act") };
            let [exact, sampled] = [Budget::THOROUGH, Budget::of(0, 8000)]
                .map(|budget| odds(&state, act, times, &request, budget).expect(line).expect(line));
            assert!(exact.exact && !sampled.exact, "`{line}`");
            let figures = |odds: &OddsView| -> Vec<f64> {
                odds.chance
                    .into_iter()
                    .chain(odds.targets.iter().flat_map(|one| one.status.values().copied()))
                    .collect()
            };
            let (tolerance, exact, sampled) =
                (1.5 * sampled.margin_of_error.unwrap(), figures(&exact), figures(&sampled));
            assert!(exact.iter().any(|chance| (0.05..0.95).contains(chance)), "`{line}` is no test: {exact:?}");
            let agree = exact.len() == sampled.len()
                && exact.iter().zip(&sampled).all(|(one, other)| (one - other).abs() < tolerance);
            assert!(agree, "`{line}`: {exact:?}, but sampled {sampled:?}");
        }
    }
}
