use serde::Serialize;
use utoipa::ToSchema;
use wilddie_language::combat::CombatVerb;
use wilddie_language::line::History;
use wilddie_language::report::{Figures, Report, RollLine};
use wilddie_language::verb;
use wilddie_rules::chance::Topic;
use wilddie_rules::house_rules::Preset;
use wilddie_rules::scene::Scene;

use super::{ImportedView, PointView, Speed};
use crate::store::{Entry, Pending, Reach, Standing, Task};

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
    /// The same in space, or how far a tractor beam reeled a ship in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub units: Option<f64>,
    /// Of a scan: `nothing`, `detected` or `identified`. Of a jump: `arrives`, `no-jump`, or the mishap.
    /// Of a check with no difficulty: the hardest level that it meets, or `none`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    /// The speed of that move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>)]
    pub speed: Option<Speed>,
    /// Where a grenade that was thrown on the map went off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub landed: Option<PointView>,
    /// The hour towards which a grenade missed: 12 is long, and 6 is short.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<i32>,
    /// Whether a power worked, once its last roll is made or one has failed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub success: Option<bool>,
    /// Of an imported map, in meters.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub width: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub height: Option<f64>,
    /// What `import` understood.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub participants: Option<Vec<ImportedView>>,
    /// For a preview: the other game that a block looks like, and whether it could still be converted.
    #[serde(skip)]
    pub other_game: Option<(Preset, bool)>,
    /// For a preview: the name of each block in the text, and whether it is left out.
    #[serde(skip)]
    pub blocks: Vec<(String, bool)>,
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
    /// It was run again with the same dice, after an earlier command was amended.
    pub replayed: bool,
    pub rolls: Vec<RollView>,
    pub text: Vec<String>,
    #[serde(skip)]
    pub report: Report,
    #[serde(skip)]
    pub can_amend: bool,
    /// The id that its command had when it first ran.
    #[serde(skip)]
    pub origin: u64,
    /// It is a throw, after which the GM can say where everyone was.
    #[serde(skip)]
    pub is_throw: bool,
    #[serde(skip)]
    pub ends_session: bool,
}

impl Done {
    pub(crate) fn new(command: String, report: Report, warnings: Vec<String>) -> Done {
        let rolls: Vec<RollView> = report.rolls().map(RollView::new).collect();
        let complication = rolls.iter().any(|roll| roll.complication);
        let Figures { seconds, cost, meters, speed, landed, size, units, result, clock, success } =
            report.figures.clone();
        Done {
            command,
            rolls,
            complication,
            seconds,
            cost,
            meters,
            units,
            result,
            speed,
            clock,
            success,
            landed: landed.map(Into::into),
            width: size.map(|corner| corner.meters()[0]),
            height: size.map(|corner| corner.meters()[1]),
            text: report.text(),
            summary: report.summary.iter().map(|(_, text)| text.clone()).collect(),
            warnings,
            participants: None,
            other_game: None,
            blocks: Vec::new(),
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
        let Pending { id, task: Task { command, .. }, prompt, report } = pending.clone();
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

impl PendingView {
    /// The answers for someone at the table, whose Enter takes the first. That never lets time run on for the dying:
    /// even "no" would keep the time that has gone by so far.
    pub fn safest_first(&self) -> Vec<&str> {
        let answers = self.answers.iter().map(String::as_str);
        match self.is_about_time() {
            true => [verb!(History::Cancel)].into_iter().chain(answers.rev()).collect(),
            false => answers.collect(),
        }
    }

    pub fn is_about_time(&self) -> bool {
        self.name == Topic::GoOn.to_string()
    }

    /// Whether it only asks "are you sure?". Taking the default would answer yes, so pages do not offer that.
    pub fn is_confirmation(&self) -> bool {
        self.is_about_time() || self.name == crate::task::REPLAY
    }
}

impl EntryView {
    pub(crate) fn new(id: u64, entry: Entry, standing: Standing) -> EntryView {
        let Entry { command, at, report, invocation, origin, replayed, ends_session, .. } = entry;
        let rolls: Vec<RollView> = report.rolls().map(RollView::new).collect();
        let verb = verb!(CombatVerb::Throw);
        EntryView {
            id,
            time: at,
            command,
            amended: standing == Standing::Replaced,
            replayed,
            ends_session,
            can_amend: standing == Standing::InReach && !rolls.is_empty(),
            origin: origin.unwrap_or(id),
            is_throw: invocation.is_some_and(|run| run.words.iter().take(2).any(|word| word == verb)),
            rolls,
            text: report.text(),
            report,
        }
    }
}

impl LogView {
    pub(crate) fn new(scene: &Scene, latest_first: Vec<(u64, Entry)>) -> LogView {
        let mut reach = Reach::new(scene);
        let view = |(id, entry): (u64, Entry)| {
            let standing = reach.next(&entry);
            EntryView::new(id, entry, standing)
        };
        let mut entries: Vec<EntryView> = latest_first.into_iter().map(view).collect();
        entries.reverse();
        LogView { entries }
    }
}
