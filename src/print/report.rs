//! What commands did, and what they might do.

use wilddie_campaign::report::{Line, Report, RollLine, Tone};
use wilddie_campaign::view::{LogView, OddsView, PendingView};
use wilddie_campaign::wording::{capitalized, clock, percent, spoken};

use super::page::{BOLD, DIM, GOOD, HURT, PLAIN, Page, RED, Row, widths};

const BAR: f64 = 30.0;

fn roll_row(roll: &RollLine) -> Row {
    let verdict = match roll.succeeded() {
        _ if roll.wild_one => HURT,
        Some(true) => GOOD,
        _ => PLAIN,
    };
    vec![
        (PLAIN, roll.label()),
        (BOLD, roll.shown_code()),
        (DIM, roll.makings()),
        (PLAIN, roll.sum()),
        (verdict, roll.verdict()),
    ]
}

fn bar(label: &str, chance: f64) -> Row {
    vec![
        (PLAIN, label.to_owned()),
        (BOLD, format!("{:>6}", percent(chance))),
        (DIM, "█".repeat((chance * BAR).round() as usize)),
    ]
}

impl Page {
    pub fn report(&mut self, report: &Report) {
        let widths = widths(&report.rolls().map(roll_row).collect::<Vec<_>>());
        for line in &report.lines {
            match line {
                Line::Heading(text) => self.line(BOLD, text),
                Line::Roll(roll) => self.row(&roll_row(roll), &widths),
                Line::Says(tone, text) => self.says(*tone, text),
            }
        }
    }

    pub fn summary(&mut self, report: &Report) {
        if !report.summary.is_empty() {
            self.line(BOLD, "In short");
            report.summary.iter().for_each(|(tone, text)| self.says(*tone, &format!("  {text}")));
        }
    }

    fn says(&mut self, tone: Tone, text: &str) {
        match tone {
            Tone::Plain => self.line(PLAIN, text),
            Tone::Quiet => self.line(DIM, text),
            Tone::Good => self.line(GOOD, text),
            Tone::Hurt => self.line(HURT, text),
            Tone::Grave => self.line(RED, text),
            Tone::Secret => self.spans([(DIM, "GM only:"), (PLAIN, text)]),
        }
    }

    pub fn pending(&mut self, pending: &PendingView) {
        self.report(&pending.report);
        self.line(HURT, &pending.question);
        let values = if pending.answers.is_empty() { "TOTAL|roll".to_owned() } else { pending.answers.join("|") };
        self.line(DIM, &format!("Go on with `answer {} {values}`, or `cancel`.", pending.id));
    }

    pub fn log(&mut self, log: &LogView) {
        if log.entries.is_empty() {
            self.line(DIM, "Nothing has happened yet.");
        }
        for entry in &log.entries {
            self.line(
                DIM,
                &format!(
                    "{} > {}{}",
                    clock(entry.time),
                    entry.command,
                    if entry.amended { " (amended below)" } else { "" }
                ),
            );
            if !entry.amended {
                self.report(&entry.report);
            }
        }
    }

    pub fn odds(&mut self, odds: &OddsView) {
        if let (Some(chance), Some(code), Some(mean)) = (odds.chance, &odds.code, odds.mean) {
            self.spans([
                (BOLD, &*percent(chance)),
                (PLAIN, &format!("to succeed with {code}, which averages {mean:.1}")),
            ]);
        }
        for target in &odds.targets {
            let mut rows = Vec::new();
            for (name, chances) in target.bodies() {
                self.table(&std::mem::take(&mut rows));
                self.line(BOLD, &format!("{} ends up", capitalized(&name)));
                let possible = chances.iter().filter(|(_, chance)| **chance > 0.0);
                rows.extend(possible.map(|(status, chance)| bar(&spoken(status), *chance)));
            }
            let besides = [("(stunned)", target.stunned), ("(not conscious)", 1.0 - target.conscious)];
            rows.extend(
                besides
                    .into_iter()
                    .filter(|(_, chance)| target.is_being && *chance > 1e-9)
                    .map(|(label, chance)| bar(label, chance)),
            );
            rows.extend(target.breached.map(|chance| bar("(breached)", chance)));
            self.table(&rows);
        }
        if odds.unfinished {
            self.line(DIM, "That is before any time has passed; add --finish to see how it ends.");
        }
        if let Some(margin) = odds.margin_of_error {
            self.line(DIM, &format!("Sampled: each figure is within {:.1} points, 19 times in 20.", margin * 100.0));
        }
    }
}
