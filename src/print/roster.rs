//! The roster, and one participant's sheet.

use anstyle::Style;
use wilddie_campaign::view::{BeingView, CampaignView, ImportedView, SheetView};
use wilddie_campaign::wording::{clock, list, spoken};

use super::page::{BOLD, DIM, HURT, PLAIN, Page, RED, Row, widths};

const NOTES_SHOWN: usize = 3;
const SHEET_WIDTH: usize = 84;

fn status_style(being: &BeingView) -> Style {
    match being {
        BeingView { dead: true, .. } => DIM,
        BeingView { conscious: false, .. } => RED,
        _ if being.ladder.first() == Some(&being.status) => PLAIN,
        _ => HURT,
    }
}

fn roster_row(being: &BeingView, acting: bool) -> Row {
    let rung = being.ladder.iter().position(|status| *status == being.status).unwrap_or(0);
    let ladder = "●".repeat(rung) + &"○".repeat(being.ladder.len() - 1 - rung);
    let hidden = being.hidden.then(|| "hidden".to_owned());
    let remarks: Vec<String> =
        hidden.into_iter().chain(being.tags.clone()).chain(being.timers.first().map(|timer| timer.summary())).collect();
    vec![
        (BOLD, if acting { "▶" } else { "" }.to_owned()),
        (if being.dead { DIM } else { BOLD }, being.name.clone()),
        (status_style(being), ladder),
        (status_style(being), spoken(&being.status)),
        (HURT, if being.penalties.is_empty() || being.dead { String::new() } else { being.penalty.clone() }),
        (DIM, remarks.join(", ")),
    ]
}

/// A label, and items that run on over as many rows as they need.
fn entry(label: &str, items: impl IntoIterator<Item = String>) -> Vec<Row> {
    let mut lines: Vec<String> = Vec::new();
    for item in items {
        match lines.last_mut() {
            Some(line) if line.len() + item.len() < SHEET_WIDTH => *line += &format!(", {item}"),
            _ => lines.push(item),
        }
    }
    each_on_a_row(label, lines)
}

fn each_on_a_row(label: &str, lines: impl IntoIterator<Item = String>) -> Vec<Row> {
    let labels = std::iter::once(label).chain(std::iter::repeat(""));
    labels.zip(lines).map(|(label, line)| vec![(DIM, label.to_owned()), (PLAIN, line)]).collect()
}

fn sheet_rows(sheet: &SheetView) -> Vec<Row> {
    let rows = |(label, items): (&str, Vec<String>)| match label {
        "weapons" | "injuries" | "notes" => each_on_a_row(label, items),
        _ => entry(label, items),
    };
    sheet.entries().into_iter().flat_map(rows).collect()
}

impl Page {
    pub fn roster(&mut self, campaign: &CampaignView) {
        let round = campaign.round.map(|round| format!(" · round {round}")).unwrap_or_default();
        let turn = campaign.turn.as_ref().map(|turn| format!(" · turn: {turn}")).unwrap_or_default();
        self.line(BOLD, &format!("{} · {}{round}{turn}", campaign.scene, clock(campaign.time)));
        if campaign.participants.is_empty() {
            self.line(DIM, "Nobody is here yet. Try `sample`, `import FILE` or `add character NAME`.");
        }

        let here: Vec<&BeingView> = campaign.participants.iter().filter(|being| being.on_stage).collect();
        let rows: Vec<Row> =
            here.iter().map(|being| roster_row(being, campaign.acting.contains(&being.name))).collect();
        let widths = widths(&rows);
        for (place, row) in rows.iter().enumerate() {
            if place == 0 || here[place - 1].side != here[place].side {
                self.line(PLAIN, &here[place].side);
            }
            self.row(row, &widths);
        }

        if let Some(chase) = &campaign.chase {
            self.chase(chase);
        }
        for scene in campaign.scenes.iter().skip(1) {
            let waiting = campaign.participants.iter().filter(|being| being.scene.as_ref() == Some(scene));
            self.line(DIM, &format!("Waiting in {scene}: {}", list(waiting.map(|being| being.name.as_str()), "and")));
        }
        for note in &campaign.notes[campaign.notes.len().saturating_sub(NOTES_SHOWN)..] {
            self.line(DIM, &format!("Note: {}", note.text));
        }
        if let Some(pending) = &campaign.pending {
            self.pending(pending);
        }
    }

    pub fn being(&mut self, being: &BeingView) {
        let waiting = being.scene.as_ref().filter(|_| !being.on_stage).map(|scene| format!(", waiting in {scene}"));
        let casting = format!("({}, {}, {}{})", being.sheet.kind, being.role, being.side, waiting.unwrap_or_default());
        self.spans([(BOLD, &*being.name), (DIM, &casting), (status_style(being), &spoken(&being.status))]);
        let derived = [
            format!("resistance {}", being.resistance),
            format!("Strength Damage {}", being.strength_damage),
            format!("top speed {}", being.top_speed),
        ];
        let rows = [
            entry("penalties", being.penalties.clone()),
            entry("now", being.tags.clone()),
            entry(
                "GM only",
                being
                    .suit
                    .iter()
                    .flat_map(|suit| &suit.quirks)
                    .map(|step| format!("a quirk from a {} step", spoken(step))),
            ),
            entry("timers", being.timers.iter().map(|timer| timer.summary())),
            entry("holds", being.occupants.clone()),
            being.site.iter().flat_map(|site| site.entries()).flat_map(|(label, items)| entry(label, items)).collect(),
            entry(
                "derived",
                derived.into_iter().skip(if being.sheet.is_being { 0 } else { 2 + usize::from(being.site.is_some()) }),
            ),
            sheet_rows(&being.sheet),
        ];
        self.table(&rows.concat());
    }

    pub fn imported(&mut self, imported: &ImportedView) {
        self.spans([(BOLD, &*imported.name), (DIM, &format!("({})", imported.sheet.kind))]);
        self.table(&sheet_rows(&imported.sheet));
    }
}
