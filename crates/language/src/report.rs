//! What a command did, in words and dice. The journal keeps it as it was told, so that a later correction to the
//! rules or the wording never rewrites the past.

use serde::{Deserialize, Serialize};
use wilddie_rules::map::Point;
use wilddie_rules::movement::Speed;

use crate::phrases::{capitalized, spoken};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Report {
    pub lines: Vec<Line>,
    #[serde(default)]
    pub figures: Figures,
    /// The upshot of a long report, to be read in its place.
    #[serde(default)]
    pub summary: Vec<(Tone, String)>,
    /// The same as told to those who had a link at the time.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub accounts: Vec<Account>,
}

/// What some players saw of a command.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Account {
    /// Their characters' ids. `None` is the table view.
    pub told: Vec<Option<u32>>,
    pub lines: Vec<Line>,
    /// While the command waits for one of their side.
    pub question: Option<Prompt>,
}

/// What programs want as numbers.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Figures {
    pub seconds: Option<u64>,
    pub cost: Option<u64>,
    pub meters: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub units: Option<f64>,
    /// Of a scan or a jump.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub speed: Option<Speed>,
    /// Where a grenade went off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub landed: Option<Point>,
    /// The hour towards which a grenade missed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<i32>,
    /// Whether a power worked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub success: Option<bool>,
    /// The far corner of an imported map.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub size: Option<Point>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Line {
    /// What someone sets out to do.
    Heading(String),
    Roll(Box<RollLine>),
    Says(Tone, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Tone {
    Plain,
    /// Bookkeeping.
    Quiet,
    Good,
    Hurt,
    Grave,
    /// For the GM alone.
    Secret,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct RollLine {
    pub name: String,
    pub who: Option<String>,
    /// Who may spend Character Points on it, and how many more it can take.
    pub roller: Option<String>,
    pub points_open: u32,
    /// As `amend` and `spend` name it.
    pub reference: String,
    pub code: String,
    /// What the code is made of.
    pub parts: Vec<String>,
    pub wild: Vec<u8>,
    pub plain: Vec<u8>,
    pub bought: Vec<u8>,
    pub pips: i32,
    /// What Character Points added afterwards.
    pub extra: Vec<i32>,
    /// Real dice were used.
    pub typed: bool,
    pub total: i32,
    pub difficulty: Option<i32>,
    pub wild_one: bool,
    /// The wild 1 was dropped, with the plain die at `dropped_die`.
    pub dropped: bool,
    pub dropped_die: Option<usize>,
    /// The total under the other ruling on the wild 1.
    pub other_total: Option<i32>,
}

/// A question, in words.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Prompt {
    /// A roll's name, or a question's.
    pub name: String,
    pub who: Option<String>,
    pub text: String,
    /// The pool, when dice are asked for.
    pub code: Option<String>,
    /// The first is the default. A roll has none.
    pub answers: Vec<String>,
}

impl Report {
    pub fn saying_all(texts: impl IntoIterator<Item = String>) -> Report {
        Report { lines: texts.into_iter().map(|text| Line::Says(Tone::Plain, text)).collect(), ..Report::default() }
    }

    pub fn saying(text: String) -> Report {
        Report { lines: vec![Line::Says(Tone::Plain, text)], ..Report::default() }
    }

    pub fn rolls(&self) -> impl Iterator<Item = &RollLine> {
        self.lines.iter().filter_map(|line| if let Line::Roll(roll) = line { Some(&**roll) } else { None })
    }

    /// What was done, in a few words.
    pub fn title(&self) -> Option<&str> {
        self.lines.iter().find_map(|line| match line {
            Line::Heading(text) | Line::Says(_, text) => Some(text.trim_end_matches('.')),
            Line::Roll(_) => None,
        })
    }

    /// The totals and what came of them, without the bookkeeping.
    pub fn results(&self) -> Vec<String> {
        let result = |line: &Line| match line {
            Line::Says(Tone::Quiet, _) => None,
            Line::Heading(text) => Some(format!("{text}.")),
            Line::Says(_, text) => Some(text.clone()),
            Line::Roll(roll) => Some(format!("{} {}.", capitalized(&spoken(roll.label())), roll.total)),
        };
        self.lines.iter().filter_map(result).collect()
    }

    /// What is left to tell someone who has already read these lines.
    pub fn after(&self, told: &[String]) -> Report {
        let same = self.text().iter().zip(told).take_while(|(line, told)| line == told).count();
        Report { lines: self.lines[same..].to_vec(), ..self.clone() }
    }

    /// Each line, fit to paste.
    pub fn text(&self) -> Vec<String> {
        let text = |line: &Line| match line {
            Line::Heading(text) | Line::Says(_, text) => text.clone(),
            Line::Roll(roll) => {
                let columns = [roll.label(), roll.shown_code(), roll.makings(), roll.sum(), roll.verdict()];
                columns.into_iter().filter(|column| !column.is_empty()).collect::<Vec<_>>().join(" ")
            }
        };
        self.lines.iter().map(text).collect()
    }
}

impl RollLine {
    /// Rolls that no heading explains say whose they are.
    pub fn label(&self) -> String {
        match (&self.who, self.name.as_str()) {
            (Some(who), "initiative" | "death" | "stamina" | "body") => format!("{} ({who})", self.name),
            _ => self.name.clone(),
        }
    }

    /// A total that was given has no code worth showing.
    pub fn shown_code(&self) -> String {
        if self.parts.is_empty() && self.code.starts_with("0D") { String::new() } else { self.code.clone() }
    }

    pub fn makings(&self) -> String {
        if self.parts.is_empty() { String::new() } else { format!("({})", self.parts.join(", ")) }
    }

    pub fn has_faces(&self) -> bool {
        !(self.wild.is_empty() && self.plain.is_empty() && self.bought.is_empty())
    }

    /// Such as `[6 3] 4 2 +1 = 16`: the wild die is in brackets, bought dice are in braces, and `~` marks one that is
    /// dropped.
    pub fn sum(&self) -> String {
        let faces = |faces: &[u8]| faces.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        let mut terms = Vec::new();
        if self.has_faces() {
            terms.extend(
                (!self.wild.is_empty())
                    .then(|| format!("{}[{}]", if self.dropped { "~" } else { "" }, faces(&self.wild))),
            );
            let plain = self.plain.iter().enumerate();
            terms.extend(plain.map(|(place, face)| {
                if self.dropped_die == Some(place) { format!("~{face}") } else { face.to_string() }
            }));
            terms.extend((!self.bought.is_empty()).then(|| format!("{{{}}}", faces(&self.bought))));
            terms.extend((self.pips != 0).then(|| format!("{:+}", self.pips)));
        } else if self.typed || !self.extra.is_empty() {
            let before = self.total - self.extra.iter().sum::<i32>();
            terms.push(if self.extra.is_empty() { "typed".to_owned() } else { before.to_string() });
        }
        terms.extend(self.extra.iter().map(|extra| format!("{{{extra:+}}}")));
        terms.push(format!("= {}", self.total));
        terms.join(" ")
    }

    pub fn succeeded(&self) -> Option<bool> {
        self.difficulty.map(|difficulty| self.total >= difficulty)
    }

    /// Such as `meets 15, wild 1`.
    pub fn verdict(&self) -> String {
        let mut verdict = match (self.difficulty, self.succeeded()) {
            (Some(difficulty), Some(true)) => format!("meets {difficulty}"),
            (Some(difficulty), _) => format!("short of {difficulty}"),
            _ => String::new(),
        };
        if self.wild_one {
            verdict += if verdict.is_empty() { "wild 1" } else { ", wild 1" };
            verdict += if self.dropped { " dropped" } else { "" };
            if let Some(other) = self.other_total {
                verdict += &format!(" ({other} if {})", if self.dropped { "kept" } else { "dropped" });
            }
        }
        verdict
    }
}
