//! Taking a command to its end. After a second thought, all that came after it is run again too, with the same dice.

use wilddie_language::narrator::Narrator;
use wilddie_language::phrases::without_commands;
use wilddie_language::report::{Line, Prompt, Report, Tone};
use wilddie_rules::event::Event;
use wilddie_rules::play::{Ask, Asking, Played};
use wilddie_rules::scene::Scene;

use crate::evening::Highlights;
use crate::invocation::Rehearsal;
use crate::store::{Entry, Habits, Invocation, Later, Pending, State, Task, Transaction};
use crate::view::{Done, PendingView};
use crate::{Code, Error, Reply, audience, evening, habits};

/// The name of the question that the GM is asked when a second thought changes what came after.
pub const REPLAY: &str = "replay";

/// All that a task would do. Nothing is written yet.
#[derive(Default)]
pub struct Plan {
    /// Each command that ran, with the scene before it. The last may be waiting for an answer.
    steps: Vec<(Entry, Scene)>,
    /// The scene after the last.
    end: Scene,
    pub question: Option<Question>,
    /// How the later commands differ from what the table was told.
    differences: Vec<Line>,
    warnings: Vec<String>,
    habits: Habits,
}

pub struct Question {
    pub ask: Box<Ask>,
    prompt: Prompt,
    /// Which of the later commands asks it, if not the task's own.
    pub later: Option<usize>,
}

impl Task {
    pub fn new(command: String, invocation: Invocation) -> Task {
        Task { command, invocation, replaces: 0, origin: None, later: Vec::new(), player: None }
    }

    pub fn plan(&mut self, transaction: &Transaction, asking: Asking) -> Result<Plan, Error> {
        let mut state = transaction.state_before(&transaction.changes(self.replaces)?)?;
        let mut plan = Plan { habits: transaction.habits()?, ..Plan::default() };
        let rehearsal = self.invocation.rehearse(&state, asking)?;
        let entry =
            Entry { replaces: self.replaces, origin: self.origin, ..Entry::of(&self.command, &self.invocation) };
        plan.take_in(transaction, &mut state, entry, rehearsal, None)?;

        for (place, later) in self.later.iter_mut().enumerate() {
            if plan.question.is_some() {
                break;
            }
            let kept = later.invocation.clone();
            match later.invocation.rehearse(&state, asking) {
                Ok(rehearsal) => {
                    let entry = Entry::of(&later.command, &later.invocation);
                    let entry = Entry { origin: Some(later.origin), replayed: true, ..entry };
                    plan.take_in(transaction, &mut state, entry, rehearsal, Some(place))?;
                    plan.compare(later);
                }
                // Dice that do not fit are asked for again. They are no reason to drop what was done.
                Err(error @ Error { code: Code::Refused { reason: "misfit" | "retype", .. }, .. }) => {
                    return Err(error);
                }
                Err(error) => {
                    later.invocation = kept;
                    plan.leave_out(later, &error);
                }
            }
        }
        plan.end = state.scene;
        Ok(plan)
    }

    /// Runs it in place of the entries that it replaces, which stay in the journal for undo.
    pub fn perform(mut self, transaction: &Transaction, asking: Asking) -> Result<Reply, Error> {
        let mut plan = self.plan(transaction, asking)?;
        let (prompt, report) = match plan.question.take() {
            Some(question) => (question.prompt, plan.steps.pop().map(|(entry, _)| entry.report).unwrap_or_default()),
            None if asking == Asking::Ask && !plan.differences.is_empty() => {
                let mut report = plan.steps.swap_remove(0).0.report;
                report.lines.retain(|line| !plan.differences.contains(line));
                report.lines.push(Line::Heading("This changes what came after".to_owned()));
                report.lines.append(&mut plan.differences);
                (replay_prompt(), report)
            }
            None => return plan.record(transaction),
        };
        let pending = Pending { id: transaction.revision()? + 1, prompt, report, task: self };
        transaction.set_pending(Some(&pending))?;
        Ok(Reply::Pending { pending: PendingView::new(&pending) })
    }
}

fn replay_prompt() -> Prompt {
    let (text, answers) = ("Go ahead, and change what came after?".to_owned(), vec!["yes".into(), "no".into()]);
    Prompt { name: REPLAY.to_owned(), who: None, text, code: None, answers }
}

impl Plan {
    /// Moves the state on to after the command.
    fn take_in(
        &mut self,
        transaction: &Transaction,
        state: &mut State,
        entry: Entry,
        Rehearsal { command, played, warnings, is_secret }: Rehearsal,
        later: Option<usize>,
    ) -> Result<(), Error> {
        let accounts = if is_secret { Vec::new() } else { audience::accounts(transaction, state, &played)? };
        let (after, events, ask): (Scene, Vec<Event>, _) = match played {
            Played::Done(after, events) => (after, events, None),
            Played::Waiting(after, events, ask) => (after, events, Some(ask)),
        };
        let narrator = Narrator::new(&state.rules, &state.scene, &after);
        self.question = ask.map(|ask| Question { prompt: narrator.prompt(&ask, &events), ask, later });
        if later.is_none() {
            let unneeded = entry.invocation.iter().flat_map(|invocation| &invocation.script.typed);
            self.warnings = warnings.into_iter().chain(unneeded.map(|typed| narrator.unneeded(typed))).collect();
        }
        let report = Report { accounts, ..narrator.report(&events) };
        let entry = Entry {
            at: state.scene.world.now.0,
            highlights: if is_secret { Highlights::default() } else { Highlights::new(state, &after, &report) },
            report,
            starts_rounds: after.counts_actions() && !state.scene.counts_actions(),
            ..entry
        };
        habits::learn(&mut self.habits, state, &command);
        self.steps.push((entry, std::mem::replace(&mut state.scene, after)));
        Ok(())
    }

    fn compare(&mut self, later: &Later) {
        let now = self.steps.last().map(|(entry, _)| entry.report.results()).unwrap_or_default();
        if now == later.results {
            return;
        }
        let only_in = |these: &[String], those: &[String]| {
            let own: Vec<&str> = these.iter().filter(|line| !those.contains(line)).map(String::as_str).collect();
            Some(own.join(" ")).filter(|text| !text.is_empty())
        };
        let (lost, new) = (only_in(&later.results, &now), only_in(&now, &later.results));
        let before = if new.is_some() { "Before" } else { "No longer" };
        self.differences.push(Line::Says(Tone::Plain, format!("{}:", later.title)));
        self.differences.extend(lost.map(|lost| Line::Says(Tone::Plain, format!("{before}: {lost}"))));
        self.differences.extend(new.map(|new| Line::Says(Tone::Hurt, format!("Now: {new}"))));
    }

    fn leave_out(&mut self, later: &Later, error: &Error) {
        let line =
            Line::Says(Tone::Grave, format!("Dropped: {}, because {}.", later.title, without_commands(&error.message)));
        self.steps[0].0.report.lines.push(line.clone());
        self.differences.push(line);
    }

    pub fn record(mut self, transaction: &Transaction) -> Result<Reply, Error> {
        let (first, _) = &self.steps[0];
        let stored = (first.replaces > 0).then(|| transaction.state()).transpose()?;
        // Whoever was not asked hears of the differences all the same.
        self.differences.retain(|line| !first.report.lines.contains(line));
        self.warnings.extend(Report { lines: self.differences, ..Report::default() }.text());
        let done = Done::new(first.command.clone(), first.report.clone(), self.warnings);
        let mut scenes: Vec<&Scene> = self.steps.iter().map(|(_, before)| before).chain([&self.end]).collect();
        scenes[0] = stored.as_ref().map_or(scenes[0], |stored| &stored.scene);
        for ((entry, _), [before, after]) in self.steps.iter().zip(scenes.array_windows()) {
            let mut changes = transaction.scene_changes(before, after)?;
            changes.extend(transaction.habits_change(&self.habits)?);
            changes.extend(evening::downtime(transaction, before, after)?);
            transaction.record(entry, &changes)?;
        }
        Ok(Reply::Done(done))
    }
}
