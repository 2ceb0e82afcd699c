//! What the screen asks about once before it goes ahead. Scripts and the API are taken at their word.

use wilddie_dice::Typed;
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::{Act, History, Verb};
use wilddie_language::roster::RosterVerb;
use wilddie_language::rounds::RoundVerb;
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::Role;
use wilddie_rules::play::{Ask, Asking, Played};

use crate::answer::incredible;
use crate::store::{Invocation, Pending, State, Transaction};
use crate::{Code, Error, Request};

/// No fight lasts so long.
const LONG_WAIT_SECONDS: u64 = 3600;

/// Fails with [`Code::Doubtful`], unless the request overrules.
pub fn raise(transaction: &Transaction, request: &Request) -> Result<(), Error> {
    let doubt = match &request.line.verb {
        _ if request.line.options.overrule => None,
        Some(Verb::History(History::Answer { id, value })) => about_dice(transaction, *id, &value.join(" "))?,
        // Anything else is refused while a question is open, so there is nothing to ask.
        _ if transaction.pending::<Pending>()?.is_some() => None,
        Some(Verb::Act(Act::Roster(RosterVerb::Scene { name, stay: false, .. }))) => {
            let state = transaction.state()?;
            let world = &state.scene.world;
            let running = world.fight.as_ref().map(|_| "fight").or(world.chase.as_ref().map(|_| "chase"));
            let leaves = world.stage.to_lowercase() != name.join(" ").to_lowercase();
            let ending = running.map(|what| format!("going there ends the {what} that is running"));
            ending.or_else(|| about_hyperspace(&state)).filter(|_| leaves)
        }
        Some(Verb::Act(Act::Round(RoundVerb::Next { unit }))) => about_runaways(&transaction.state()?, unit.is_some()),
        Some(Verb::Act(act)) => about_a_long_fight(transaction, request, act)?,
        _ => None,
    };
    doubt.map_or(Ok(()), |doubt| Err(Error::new(Code::Doubtful, doubt)))
}

/// A wait, a jump and a treatment can each run the clock, so the command is tried on a copy.
fn about_a_long_fight(transaction: &Transaction, request: &Request, act: &Act) -> Result<Option<String>, Error> {
    let state = transaction.state()?;
    let State { scene, rules, .. } = &state;
    let moves_clock = || Interpreter::new(scene, rules).command(act).is_ok_and(|command| command.moves_clock());
    if scene.world.fight.is_none() || !moves_clock() {
        return Ok(None);
    }
    // What is refused is refused in its own words, when it is run.
    let tried = Invocation::new(transaction, request)?.rehearse(&state, Asking::TakeDefaults);
    let Ok(Played::Done(after, _)) = tried.map(|rehearsal| rehearsal.played) else { return Ok(None) };
    let goes_on = after.world.fight.is_some() && after.world.now.since(scene.world.now) >= LONG_WAIT_SECONDS;
    Ok(goes_on.then(|| "the fight would go on through all that time; if it is over, end it first".to_owned()))
}

/// Nobody in the new scene could reach them.
fn about_hyperspace(State { scene, rules, .. }: &State) -> Option<String> {
    let players = scene.on_stage().filter(|one| one.casting.role == Role::Pc);
    let ship = players.map(|one| Entity::new(scene, rules, one).conveyance()).find(Entity::is_in_hyperspace)?;
    Some(format!("{} is still in hyperspace; to have it arrive first, press Wait", ship.name))
}

/// A vehicle with nobody steering may crash as the round ends.
fn about_runaways(State { scene, rules, .. }: &State, skips_turns: bool) -> Option<String> {
    let ends_round = skips_turns || scene.next_turn(rules).is_none();
    let players = scene.on_stage().filter(|one| ends_round && one.casting.role == Role::Pc);
    let living = players.map(|one| Entity::new(scene, rules, one)).filter(|one| !one.is_dead());
    let (rider, vehicle) = living.map(|one| (one, one.conveyance())).find(|(_, vehicle)| vehicle.is_runaway())?;
    Some(format!("nobody is steering {}, which may crash with {} aboard as the round ends", vehicle.name, rider.name))
}

fn about_dice(transaction: &Transaction, id: u64, text: &str) -> Result<Option<String>, Error> {
    let pending = transaction.pending::<Pending>()?.filter(|pending| pending.id == id);
    let (Some(mut pending), Ok(typed)) = (pending, text.parse::<Typed>()) else { return Ok(None) };
    let question = pending.task.plan(transaction, Asking::Ask)?.question;
    Ok(question.and_then(|question| match *question.ask {
        Ask::Roll { roll, .. } => incredible(&typed, roll.hand()),
        Ask::Choice { .. } | Ask::WildOne { .. } => None,
    }))
}
