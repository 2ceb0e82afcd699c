//! Running a command with its dice: the first time, after an answer, or after a second thought.

use indexmap::IndexSet;
use wilddie_language::checks::CheckVerb;
use wilddie_language::given_rolls;
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::{Act, Options, Verb};
use wilddie_language::narrator::Narrator;
use wilddie_rules::command::Command;
use wilddie_rules::event::Event;
use wilddie_rules::play::{Asking, Played, Script, play};
use wilddie_rules::referee::Authority;
use wilddie_rules::refusal::Refusal;
use wilddie_rules::scene::Scene;

use crate::store::{Invocation, State, Transaction};
use crate::{Code, Error, Request, audience};

const MOST_OBJECTIONS: usize = 3;

pub fn terminal_only(request: &Request) -> Error {
    let verb = request.words.first().map_or("that", String::as_str);
    Error::new(Code::TerminalOnly, format!("`{verb}` works only as a command of its own in the terminal"))
}

/// Plays a command on a copy of the scene, and words a refusal.
pub fn stage(
    state: &State,
    command: &Command,
    options: &Options,
    script: &mut Script,
    asking: Asking,
) -> Result<Played, Error> {
    let played = play(&state.scene, &state.rules, command, options.authority(), script, asking);
    played.map_err(|refusal| Narrator::new(&state.rules, &state.scene, &state.scene).refusal(&refusal))
}

/// Overruling sets aside every objection to a command, so the GM hears of them all before choosing to.
fn with_other_objections(
    error: Error,
    State { scene, rules, .. }: &State,
    command: &Command,
    mut script: Script,
) -> Error {
    if !matches!(error.code, Code::Refused { can_overrule: true, .. }) {
        return error;
    }
    let played = play(scene, rules, command, Authority::GameMaster, &mut script, Asking::TakeDefaults);
    let Ok(Played::Done(_, events) | Played::Waiting(_, events, _)) = played else { return error };
    let narrator = Narrator::new(rules, scene, scene);
    let objections = events.iter().filter_map(|event| match event {
        Event::Overruled(who, why) => Some(narrator.refusal(&Refusal::Unable(*who, why.clone())).message),
        _ => None,
    });
    let mut others: Vec<String> =
        objections.collect::<IndexSet<_>>().into_iter().filter(|one| *one != error.message).collect();
    let more = others.len().saturating_sub(MOST_OBJECTIONS);
    others.truncate(MOST_OBJECTIONS);
    others.extend((more > 0).then(|| format!("and {more} more")));
    match others.is_empty() {
        true => error,
        false => Error::new(error.code, format!("{}. Also, {}", error.message, others.join("; "))),
    }
}

/// What a command comes to. Nothing is written.
pub struct Rehearsal {
    pub command: Command,
    pub played: Played,
    pub warnings: Vec<String>,
    /// The players are told nothing of it.
    pub is_secret: bool,
}

impl Transaction<'_> {
    /// The request's own, or else a fresh one.
    pub fn seed_for(&self, request: &Request) -> Result<u64, Error> {
        request.line.options.seed.map_or_else(|| self.host.seed(), Ok)
    }
}

impl Invocation {
    pub fn new(transaction: &Transaction, request: &Request) -> Result<Invocation, Error> {
        let options = &request.line.options;
        let seed = transaction.seed_for(request)?;
        let mut invocation = Invocation { words: request.words.clone(), script: Script::new(seed), player: None };
        if !(options.rolls.is_empty() && options.choices.is_empty()) {
            invocation.hear(&transaction.state()?.scene, options)?;
        }
        Ok(invocation)
    }

    /// Takes in typed rolls, and answers given in advance.
    pub fn hear(&mut self, scene: &Scene, options: &Options) -> Result<(), Error> {
        for roll in &options.rolls {
            self.script.typed.push(given_rolls::typed_roll(scene, roll)?);
        }
        for choice in &options.choices {
            self.script.choices.push(given_rolls::choice(scene, choice)?);
        }
        Ok(())
    }

    pub fn rehearse(&mut self, state: &State, asking: Asking) -> Result<Rehearsal, Error> {
        let line = Request::from_words(self.words.clone())?.line;
        let Some(Verb::Act(act)) = &line.verb else {
            return Err(Error::new(Code::NothingToAmend, "the last command cannot be run again"));
        };
        let mut interpreter = Interpreter::new(&state.scene, &state.rules);
        if let Some(player) = self.player {
            let command = interpreter.command(act).map_err(|_| audience::not_now())?;
            let played = play(&state.scene, &state.rules, &command, line.options.authority(), &mut self.script, asking);
            let played = played.map_err(|refusal| audience::refusal(state, player, &refusal))?;
            return Ok(Rehearsal { command, played, warnings: Vec::new(), is_secret: false });
        }
        let command = interpreter.command(act)?;
        let played = stage(state, &command, &line.options, &mut self.script, asking)
            .map_err(|error| with_other_objections(error, state, &command, self.script.clone()))?;
        let is_secret = matches!(act, Act::Check(CheckVerb::Check(args)) if args.secret);
        Ok(Rehearsal { command, played, warnings: interpreter.warnings, is_secret })
    }
}
