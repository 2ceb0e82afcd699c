//! What commands did.

use wilddie_campaign::view::{LogView, PendingView};
use wilddie_language::phrases::clock;
use wilddie_language::report::{Line, Report, RollLine, Tone};

use super::page::{BOLD, DIM, GOOD, HURT, PLAIN, Page, RED, Row, widths};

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
            self.line(DIM, "The log has nothing to show.");
        }
        for entry in &log.entries {
            self.line(
                DIM,
                &format!(
                    "#{} {} > {}{}",
                    entry.id,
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
}
