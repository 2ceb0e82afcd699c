//! The roster, and one participant's sheet.

use anstyle::Style;
use wilddie_campaign::view::{CampaignView, EntityView, ImportedView, SheetView, rung};
use wilddie_language::phrases::{clock, list, span, spoken};

use super::page::{BOLD, DIM, HURT, PLAIN, Page, RED, Row, widths};

const NOTES_SHOWN: usize = 3;
const SHEET_WIDTH: usize = 84;

fn status_style(entity: &EntityView) -> Style {
    match entity {
        EntityView { dead: true, .. } => DIM,
        EntityView { conscious: false, .. } => RED,
        _ if rung(&entity.ladder, entity.status, entity.body_points) == 0 => PLAIN,
        _ => HURT,
    }
}

fn roster_row(entity: &EntityView, acting: bool) -> Row {
    let rung = rung(&entity.ladder, entity.status, entity.body_points);
    let ladder = "●".repeat(rung) + &"○".repeat(entity.ladder.len() - 1 - rung);
    let hidden = entity.hidden.then(|| "hidden".to_owned());
    let remarks: Vec<String> = hidden.into_iter().chain(entity.remarks().into_iter().map(|one| one.text)).collect();
    vec![
        (BOLD, if acting { "▶" } else { "" }.to_owned()),
        (if entity.dead { DIM } else { BOLD }, entity.name.clone()),
        (status_style(entity), ladder),
        (status_style(entity), entity.headline()),
        (HURT, if entity.penalties.is_empty() || entity.dead { String::new() } else { entity.penalty.signed() }),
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
        "weapons" | "injuries" | "notes" | "to add" => each_on_a_row(label, items),
        _ => entry(label, items),
    };
    sheet.entries().into_iter().flat_map(rows).collect()
}

impl Page {
    pub fn roster(&mut self, campaign: &CampaignView) {
        let round = campaign.round.map(|round| format!(" · round {round}")).unwrap_or_default();
        let turn = campaign.turn.as_ref().map(|turn| format!(" · turn: {turn}")).unwrap_or_default();
        self.line(
            BOLD,
            &format!(
                "{}{} · {}{round}{turn}",
                campaign.scene,
                if campaign.in_space { " (in space)" } else { "" },
                clock(campaign.time)
            ),
        );
        if campaign.participants.is_empty() {
            self.line(DIM, "Nobody is here yet. Try `sample`, `import FILE` or `add character NAME`.");
            self.line(DIM, "To play another game than this one, see `rules use --help`.");
        }

        let here: Vec<&EntityView> = campaign.participants.iter().filter(|entity| entity.on_stage).collect();
        let rows: Vec<Row> =
            here.iter().map(|entity| roster_row(entity, campaign.acting.contains(&entity.name))).collect();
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
            let waiting = campaign.participants.iter().filter(|entity| entity.scene.as_ref() == Some(scene));
            match list(waiting.map(|entity| entity.name.as_str()), "and") {
                names if names.is_empty() => self.line(DIM, &format!("Waiting: {scene}, with nobody in it")),
                names => self.line(DIM, &format!("Waiting in {scene}: {names}")),
            }
        }
        for (name, seconds) in &campaign.countdowns {
            self.line(HURT, &format!("Countdown: {name} in {}", span(*seconds)));
        }
        let notes = campaign.notes_for(&campaign.scene);
        for note in &notes[notes.len().saturating_sub(NOTES_SHOWN)..] {
            self.line(DIM, &format!("Note: {}", note.text));
        }
        if let Some(pending) = &campaign.pending {
            self.pending(pending);
        }
    }

    pub fn entity(&mut self, entity: &EntityView) {
        let waiting = entity.scene.as_ref().filter(|_| !entity.on_stage).map(|scene| format!(", waiting in {scene}"));
        let casting =
            format!("({}, {}, {}{})", entity.sheet.kind, entity.role, entity.side, waiting.unwrap_or_default());
        self.spans([(BOLD, &*entity.name), (DIM, &casting), (status_style(entity), &entity.status_word())]);
        let in_a_fight = entity.combat_figures().into_iter().filter(|_| entity.sheet.is_being);
        let speed = entity.site.is_none().then(|| format!("top speed {}", entity.top_speed));
        let derived = in_a_fight.map(|(name, figure)| format!("{name} {figure}")).chain(speed);
        let rows = [
            entry("penalties", entity.penalties.clone()),
            entry("now", entity.tags.iter().map(|tag| tag.text.clone())),
            entry(
                "GM only",
                entity
                    .suit
                    .iter()
                    .flat_map(|suit| &suit.quirks)
                    .map(|step| format!("a quirk from a {} step", spoken(step))),
            ),
            entry("timers", entity.timers.iter().map(|timer| timer.summary())),
            entry("holds", entity.occupants.clone()),
            entity.site.iter().flat_map(|site| site.entries()).flat_map(|(label, items)| entry(label, items)).collect(),
            entry("derived", derived),
            sheet_rows(&entity.sheet),
        ];
        self.table(&rows.concat());
    }

    pub fn imported(&mut self, imported: &ImportedView) {
        self.spans([(BOLD, &*imported.name), (DIM, &format!("({})", imported.sheet.kind))]);
        self.table(&sheet_rows(&imported.sheet));
    }
}
