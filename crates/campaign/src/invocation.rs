//! Running a command with its dice: the first time, after an answer, or after a second thought.

use wilddie_dice::{Pool, Typed};
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::{Options, Verb};
use wilddie_language::narrator::Narrator;
use wilddie_language::report::Report;
use wilddie_language::{given_rolls, value};
use wilddie_rules::chance::Topic;
use wilddie_rules::command::Command;
use wilddie_rules::event::Event;
use wilddie_rules::play::{Ask, Asking, Played, Script, play};
use wilddie_rules::scene::Scene;

use crate::store::{Entry, Invocation, Pending, State, Transaction};
use crate::view::{Done, PendingView, Reply};
use crate::{Code, Error, Request, audience};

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

impl Invocation {
    pub fn new(transaction: &Transaction, request: &Request) -> Result<Invocation, Error> {
        let options = &request.line.options;
        let seed = options.seed.map_or_else(|| transaction.host.seed(), Ok)?;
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

    /// Nothing is written. The warnings come with it.
    pub fn rehearse(&mut self, state: &State, asking: Asking) -> Result<(Played, Vec<String>), Error> {
        let line = Request::from_words(self.words.clone())?.line;
        let Some(Verb::Act(act)) = &line.verb else {
            return Err(Error::new(Code::NothingToAmend, "the last command cannot be run again"));
        };
        let mut interpreter = Interpreter::new(&state.scene, &state.rules);
        if let Some(player) = self.player {
            let command = interpreter.command(act).map_err(|_| audience::not_now())?;
            let played = play(&state.scene, &state.rules, &command, line.options.authority(), &mut self.script, asking);
            return Ok((played.map_err(|refusal| audience::refusal(state, player, &refusal))?, Vec::new()));
        }
        let command = interpreter.command(act)?;
        Ok((stage(state, &command, &line.options, &mut self.script, asking)?, interpreter.warnings))
    }

    /// Runs it in place of the last `replaces` entries, which stay in the journal for undo.
    pub fn perform(
        mut self,
        transaction: &Transaction,
        command: String,
        replaces: usize,
        asking: Asking,
    ) -> Result<Reply, Error> {
        let before = transaction.state_before(&transaction.changes(replaces)?)?;
        let (played, mut warnings) = self.rehearse(&before, asking)?;
        let (Played::Done(after, events) | Played::Waiting(after, events, _)) = &played;
        let narrator = Narrator::new(&before.rules, &before.scene, after);
        let report = Report { accounts: audience::accounts(transaction, &before, &played)?, ..narrator.report(events) };

        if let Played::Waiting(.., ask) = &played {
            let (id, prompt) = (transaction.revision()? + 1, narrator.prompt(ask, events));
            let pending = Pending { id, command, prompt, report, invocation: self, replaces };
            transaction.set_pending(Some(&pending))?;
            return Ok(Reply::Pending { pending: PendingView::new(&pending) });
        }
        warnings.extend(self.script.typed.iter().map(|typed| narrator.unneeded(typed)));
        let changes = match replaces {
            0 => transaction.scene_changes(&before.scene, after)?,
            _ => transaction.scene_changes(&transaction.state()?.scene, after)?,
        };
        let threw_dice = replaces > 0 || events.iter().any(|event| matches!(event, Event::Rolled(_)));
        let entry =
            Entry { command, at: before.scene.world.now.0, report, invocation: threw_dice.then_some(self), replaces };
        transaction.record(&entry, &changes)?;
        Ok(Reply::Done(Done::new(entry.command, entry.report, warnings)))
    }
}

fn incredible(typed: &Typed, pool: Pool) -> Error {
    let shown = match typed {
        Typed::Total { total, wild_one: true } => format!("come to {total} with a 1 on the wild die"),
        Typed::Total { total, .. } => format!("come to {total}"),
        Typed::Faces { .. } => "show so many sixes".to_owned(),
    };
    Error::bad_value(format!("{pool} cannot {shown}; count again, or have the GM enter it"))
}

impl Pending {
    /// No text is the default: the program rolls, or the usual choice is made.
    pub fn answer(mut self, transaction: &Transaction, text: &str) -> Result<Reply, Error> {
        let text = text.trim().to_lowercase();
        if text == "auto" {
            return self.invocation.perform(transaction, self.command, self.replaces, Asking::TakeDefaults);
        }
        let before = transaction.state_before(&transaction.changes(self.replaces)?)?;
        if let (Played::Waiting(.., ask), _) = self.invocation.rehearse(&before, Asking::Ask)? {
            let script = &mut self.invocation.script;
            match &*ask {
                Ask::Roll { key, .. } if text.is_empty() || text == "roll" => script.answer_roll(*key, None),
                Ask::Roll { key, roll, .. } => {
                    let typed: Typed = value::parse(&text)?;
                    // The GM's word is taken for any total, but on a phone's keys one that the dice cannot show is a slip.
                    if self.invocation.player.is_some() && !typed.is_credible(roll.hand()) {
                        return Err(incredible(&typed, roll.hand().code()));
                    }
                    script.answer_roll(*key, Some(typed))
                }
                Ask::Choice { question, .. } => script.answer(&ask, given_rolls::answer(question.topic, &text)?),
                Ask::WildOne { .. } => script.answer(&ask, given_rolls::answer(Topic::WildOne, &text)?),
            }
        }
        self.invocation.perform(transaction, self.command, self.replaces, Asking::Ask)
    }
}
