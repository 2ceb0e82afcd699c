//! `sim`: its tactics, and the scenes that `--vary` makes of the present one.

use std::sync::Arc;

use wilddie_dice::Rating;
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::{Options, Query, SimArgs, Verb, join};
use wilddie_language::phrases::count;
use wilddie_language::roster::{RosterVerb, group_of, resized};
use wilddie_language::{names, value, verb};
use wilddie_odds::sim::{Simulation, Tactics, Unplayable};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::{Id, Role};
use wilddie_rules::play::{Asking, Played, Script};
use wilddie_rules::roster::RosterCommand;
use wilddie_rules::scene::Scene;
use wilddie_rules::starships::ShipCommand;

use crate::Progress;
use crate::invocation::stage;
use crate::store::State;
use crate::view::{Danger, ProposalView, SimView, VariantView};
use crate::{Code, Error, Host, Request, Snapshot};

const MOST_PROPOSED: usize = 32;
/// Summed over its trials.
const FIGHTERS_IN_A_VERDICT: u64 = 240_000;

/// One value of what is varied. Its scene is made only when its turn comes.
struct Variant {
    value: String,
    label: String,
    change: Vec<Command>,
    tactics: Tactics,
}

pub fn simulate(state: &State, host: &dyn Host, args: &SimArgs, request: &Request) -> Result<SimView, Error> {
    let options = &request.line.options;
    let state @ State { scene, rules, .. } = &arrived_in(state, args.scene.as_deref(), options)?;
    if !options.rolls.is_empty() || !options.choices.is_empty() {
        return Err(Error::bad_value("a simulation rolls and chooses for itself, so leave out -r and --choose"));
    }
    let tactics = tactics(scene, args)?;
    let variants = args.vary.as_deref().map(|vary| variants(state, vary, &tactics)).transpose()?.unwrap_or_default();
    let seed = options.seed.map_or_else(|| host.seed(), Ok)?;
    let threads = host.threads(args.threads.map(usize::from));
    request.progress.plan(
        args.trials
            * (1 + variants.len() as u64 + args.fair.as_ref().map_or(0, |_| u64::from(MOST_PROPOSED.ilog2()) + 1)),
    );

    let play = |scene: &Scene, tactics: &Tactics| match (Simulation {
        scene,
        rules,
        tactics,
        trials: args.trials,
        seed,
        threads,
    })
    .run(&request.progress)
    {
        Ok(tally) => Ok(SimView::new(scene, &tally)),
        Err(Unplayable::FirstIsAbsent) => {
            Err(Error::bad_value("the side that is to go first has nobody in this scene"))
        }
        Err(Unplayable::NoThreads) => Err(Error::new(
            Code::Busy,
            format!("this computer would not start {threads} threads; give fewer with --threads, such as 1"),
        )),
        Err(Unplayable::Cancelled) => Err(Error::new(Code::Cancelled, "the simulation was cancelled")),
        Err(Unplayable::OneSide) => Err(Error::new(
            Code::OneSide,
            "a simulation needs two sides with someone standing, or one and a building; `set WHO side=NAME` \
             changes a side",
        )),
    };
    let mut view = SimView { empty_craft: empty_craft(state), ..play(scene, &tactics)? };
    let changed = |change| {
        let played = stage(state, &Command::Each(change), options, &mut Script::new(seed), Asking::TakeDefaults)?;
        let (Played::Done(varied, _) | Played::Waiting(varied, ..)) = played;
        Ok::<_, Error>(varied)
    };
    if let Some(members) = args.fair.as_deref().map(|who| group_of(scene, rules, who)).transpose()? {
        view.proposal = Some(propose(scene, &members, &args.danger, |size| {
            play(&changed(resized(scene, &members, size))?, &tactics)
        })?);
    }
    for Variant { value, label, change, tactics } in variants {
        let outcome = play(&changed(change)?, &tactics).map_err(|error| error.at(&label))?;
        view.sweep.push(VariantView { value, label, outcome });
    }
    Ok(view)
}

impl Snapshot {
    /// What a plain `sim` would say, on one thread so that the table keeps the rest. A crowd gets fewer trials.
    pub fn verdict(&self, scene: Option<&str>, seed: u64, progress: &Arc<Progress>) -> Result<SimView, Error> {
        let mut request = Request { progress: progress.clone(), ..Request::from_text(verb!(Query::Sim))? };
        request.line.options.seed = Some(seed);
        let Some(Verb::Query(Query::Sim(usual))) = &request.line.verb else { unreachable!("the line is `sim`") };
        let state = &arrived_in(&self.state, scene, &request.line.options)?;
        if let Some(craft) = empty_craft(state) {
            return Err(Error::bad_value(format!("the danger shows once someone is aboard {craft}")));
        }
        let cast = state.scene.on_stage().filter(|one| !one.sheet.kind().is_site()).count();
        let trials = usual.trials.min(FIGHTERS_IN_A_VERDICT / cast.max(1) as u64);
        let args = SimArgs { threads: Some(1), trials, ..usual.clone() };
        simulate(state, &*self.host, &args, &request)
    }
}

/// The name of a vehicle that waits in the scene for the party. Until they board it they would fight on foot beside it,
/// or adrift in space.
fn empty_craft(State { scene, rules, .. }: &State) -> Option<String> {
    let has_player = |side| scene.on_stage().any(|one| one.casting.role == Role::Pc && one.casting.side == side);
    let is_empty = |one: &Entity| one.is_vehicle() && !one.has_nameless_pilot() && one.occupants().next().is_none();
    let waiting = scene.on_stage().filter(|one| one.casting.scene.is_some()).map(|one| Entity::new(scene, rules, one));
    let craft = waiting.filter(is_empty).find(|one| !one.is_dead() && has_player(one.casting.side.clone()))?;
    Some(craft.name.to_string())
}

/// As things would stand if the party were there now, or else in the scene being played. Their ship comes out of
/// hyperspace, where it would count as having won before a shot was fired.
fn arrived_in(state: &State, typed: Option<&str>, options: &Options) -> Result<State, Error> {
    let State { scene, rules, .. } = state;
    let scenes = scene.scenes();
    let known: Vec<&str> = scenes.iter().map(|name| &**name).collect();
    let picked = typed.map(|typed| names::pick(typed, &known, || format!("no scene is called \"{typed}\"")));
    let goes = picked.transpose()?.map(|place| RosterCommand::Scene(scenes[place].clone()).into());
    let ships = scene.on_stage().map(|one| Entity::new(scene, rules, one));
    let ships = ships.filter(Entity::is_taking_the_party_away);
    let steps: Vec<Command> = goes.into_iter().chain(ships.map(|ship| ShipCommand::StopJump(ship.id).into())).collect();
    if steps.is_empty() {
        return Ok(state.clone());
    }
    let played = stage(state, &Command::Each(steps), options, &mut Script::new(0), Asking::TakeDefaults)?;
    let (Played::Done(scene, _) | Played::Waiting(scene, ..)) = played;
    Ok(State { scene, ..state.clone() })
}

fn tactics(scene: &Scene, args: &SimArgs) -> Result<Tactics, Error> {
    Ok(Tactics {
        target: value::word(&args.target)?,
        weapon: value::word(&args.weapon)?,
        dodge: value::word(&args.dodge)?,
        points: value::word(&args.points)?,
        pace: value::word(&args.speed)?,
        force_points: value::word(&args.force_points)?,
        grenades: args.grenades.then_some(value::parse(&args.spacing)?),
        medpacs: args.medpacs,
        powers: args.powers,
        extras_run_at: args.extras_run_at,
        actions: args.actions,
        range: value::optional(&args.range, value::parse)?,
        first: value::optional(&args.first, |side| names::side(scene, side))?,
        rounds: args.rounds,
    })
}

fn variants(state: &State, vary: &str, tactics: &Tactics) -> Result<Vec<Variant>, Error> {
    let (what, values) = value::last_pair(vary)?;
    let variant = |value: String, label, change| Variant { value, label, change, tactics: tactics.clone() };
    if what.eq_ignore_ascii_case("range") {
        let at = |range: &str| {
            let tactics = Tactics { range: Some(value::parse(range)?), ..tactics.clone() };
            Ok(Variant { tactics, ..variant(range.to_owned(), format!("range {range}"), Vec::new()) })
        };
        return values.split(',').map(str::trim).map(at).collect();
    }
    let members = names::several(&state.scene, what);
    if let Some((who, stat)) = what.rsplit_once('.').filter(|_| members.is_err()) {
        let with = |pips| {
            let code = Rating::from_pips(pips).to_string();
            let line = Request::from_words(vec!["set".to_owned(), who.to_owned(), format!("{stat}={code}")])?.line;
            let Some(Verb::Act(set)) = line.verb else { unreachable!("`set` is an act") };
            let change = Interpreter::new(&state.scene, &state.rules).command(&set)?;
            Ok(variant(code.clone(), format!("{stat} {code}"), vec![change]))
        };
        return value::series(values, |code| value::parse(code).map(Rating::in_pips))?.into_iter().map(with).collect();
    }
    let members = members?;
    let first = &state.scene[members[0]];
    let noun = first.casting.group.as_ref().unwrap_or(&first.name);
    let so_many = |number: i32| {
        let size =
            usize::try_from(number).map_err(|_| Error::bad_value(format!("there cannot be {number} of {noun}")))?;
        Ok(variant(number.to_string(), count(number, noun), resized(&state.scene, &members, size)))
    };
    value::series(values, value::signed_number)?.into_iter().map(so_many).collect()
}

/// Halves the range of sizes until one is left. `play` gives the outcome with so many.
fn propose(
    scene: &Scene,
    members: &[Id],
    danger: &str,
    play: impl Fn(usize) -> Result<SimView, Error>,
) -> Result<ProposalView, Error> {
    let wanted = Danger::AIMS.into_iter().find(|&aim| value::kebab(danger) == <&str>::from(aim));
    let wanted = wanted.ok_or_else(|| value::not_one_of(danger, Danger::AIMS.map(Into::into)))?;
    let fits = |outcome: &SimView| outcome.danger() <= wanted;
    let (mut size, mut outcome, mut too_many) = (1, play(1)?, MOST_PROPOSED + 1);
    while fits(&outcome) && too_many - size > 1 {
        let middle = size.midpoint(too_many);
        match play(middle)? {
            tried if fits(&tried) => (size, outcome) = (middle, tried),
            _ => too_many = middle,
        }
    }
    let first = &scene[members[0]];
    let group = format!("{size} × {}", first.casting.group.as_ref().unwrap_or(&first.name));
    let text = match size {
        _ if !fits(&outcome) => format!("Even {group} is more than that. {}", outcome.verdict),
        MOST_PROPOSED => format!("Even {group} is no more than that. {}", outcome.verdict),
        _ => format!("{group}. {}", outcome.verdict),
    };
    let command = (size != members.len())
        .then(|| join(&[verb!(RosterVerb::Resize).to_owned(), first.name.to_string(), size.to_string()]));
    Ok(ProposalView { count: size as u32, text, command })
}
