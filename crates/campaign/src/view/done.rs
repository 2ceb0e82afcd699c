use serde::Serialize;
use utoipa::ToSchema;
use wilddie_language::report::{Figures, Report, RollLine};

use super::ImportedView;
use crate::store::{Entry, Pending};

/// A command that was carried out.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Done {
    pub command: String,
    /// In the order in which they were made.
    pub rolls: Vec<RollView>,
    /// Whether any roll had a 1 on the first throw of its wild die.
    pub complication: bool,
    /// What happened, for people to read. The wording may change.
    pub text: Vec<String>,
    /// The same in short, when a building shook people about or came down.
    pub summary: Vec<String>,
    pub warnings: Vec<String>,
    /// How long a treatment, a repair or a journey takes.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds: Option<u64>,
    /// What it costs, in credits.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cost: Option<u64>,
    /// How far a move or a journey went; for a group, its first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub meters: Option<f64>,
    /// What `import` understood.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub participants: Option<Vec<ImportedView>>,
    #[serde(skip)]
    pub report: Report,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct RollView {
    pub name: String,
    /// The roller; for damage, the one who takes it.
    pub who: Option<String>,
    /// The pool after all modifiers.
    pub code: String,
    pub total: i32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub difficulty: Option<i32>,
    /// Whether the wild die's first throw was a 1.
    pub complication: bool,
    /// Each throw of the wild die. No faces are listed for a typed total.
    pub wild: Vec<u8>,
    /// The other faces, with those bought beforehand last.
    pub faces: Vec<u8>,
    pub typed: bool,
}

/// A command that is waiting: settle it with `answer ID VALUE` or `cancel`.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct PendingView {
    pub id: u64,
    pub command: String,
    /// The roll's name, or the question's.
    pub name: String,
    pub who: Option<String>,
    pub question: String,
    /// The pool, when dice are asked for.
    pub code: Option<String>,
    /// The first is the default. For a roll there are none: give a total, faces or `roll`.
    pub answers: Vec<String>,
    /// What has happened so far.
    pub text: Vec<String>,
    #[serde(skip)]
    pub report: Report,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct LogView {
    /// The oldest first.
    pub entries: Vec<EntryView>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct EntryView {
    pub id: u64,
    /// The campaign's clock, in seconds.
    pub time: u64,
    pub command: String,
    /// A later entry ran this command again, and tells what came of it.
    pub amended: bool,
    pub rolls: Vec<RollView>,
    pub text: Vec<String>,
    #[serde(skip)]
    pub report: Report,
    #[serde(skip)]
    pub can_amend: bool,
}

impl Done {
    pub(crate) fn new(command: String, report: Report, warnings: Vec<String>) -> Done {
        let rolls: Vec<RollView> = report.rolls().map(RollView::new).collect();
        let complication = rolls.iter().any(|roll| roll.complication);
        let Figures { seconds, cost, meters } = report.figures;
        Done {
            command,
            rolls,
            complication,
            seconds,
            cost,
            meters,
            text: report.text(),
            summary: report.summary.iter().map(|(_, text)| text.clone()).collect(),
            warnings,
            participants: None,
            report,
        }
    }
}

impl RollView {
    fn new(roll: &RollLine) -> RollView {
        RollView {
            name: roll.name.clone(),
            who: roll.who.clone(),
            code: roll.code.clone(),
            total: roll.total,
            difficulty: roll.difficulty,
            complication: roll.wild_one,
            wild: roll.wild.clone(),
            faces: [&roll.plain[..], &roll.bought].concat(),
            typed: roll.typed,
        }
    }
}

impl PendingView {
    pub(crate) fn new(pending: &Pending) -> PendingView {
        let Pending { id, command, prompt, report, .. } = pending.clone();
        let text = report.text();
        PendingView {
            id,
            command,
            name: prompt.name,
            who: prompt.who,
            question: prompt.text,
            code: prompt.code,
            answers: prompt.answers,
            text,
            report,
        }
    }
}

impl LogView {
    pub(crate) fn new(latest_first: Vec<(u64, Entry)>) -> LogView {
        let mut entries = Vec::new();
        let mut amended = false;
        for (id, Entry { command, at, report, invocation, replaces }) in latest_first {
            let (rolls, can_amend) =
                (report.rolls().map(RollView::new).collect(), entries.is_empty() && invocation.is_some());
            entries.push(EntryView { id, time: at, command, amended, rolls, text: report.text(), report, can_amend });
            amended = replaces > 0;
        }
        entries.reverse();
        LogView { entries }
    }
}
