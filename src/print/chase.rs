//! The track of a chase, and tables of speeds.

use wilddie_campaign::view::{ChaseView, SpeedsView};
use wilddie_language::phrases::{length, spoken};

use super::page::{BOLD, DIM, PLAIN, Page, Row};

const TRACK: usize = 40;

impl Page {
    pub fn chase(&mut self, chase: &ChaseView) {
        let endings = Some(chase.endings().join(" or ")).filter(|endings| !endings.is_empty());
        self.line(
            BOLD,
            &format!(
                "Chase · round {}{}",
                chase.round,
                endings.map(|endings| format!(" · ends {endings}")).unwrap_or_default()
            ),
        );
        let (from, to) = chase.span();
        let cell = |position: f64| ((position - from) / (to - from) * (TRACK - 1) as f64).round() as usize;
        let mut ground = ['·'; TRACK];
        for (mark, letter) in
            chase.course.iter().map(|stretch| (stretch.from, '|')).chain(chase.finish.map(|line| (line, '#')))
        {
            if mark > from && mark <= to {
                ground[cell(mark)] = letter;
            }
        }
        let rows = chase.runners.iter().map(|runner| {
            let mut track = ground;
            track[cell(runner.position)] = if runner.quarry { '▷' } else { '▶' };
            vec![
                (BOLD, runner.name.clone()),
                (PLAIN, track.iter().collect()),
                (PLAIN, length(runner.position, chase.unit)),
                (DIM, runner.behind(chase.unit).unwrap_or_default()),
                (PLAIN, runner.speed.to_string()),
                (DIM, format!("{}{}", spoken(&runner.terrain), if runner.moved { ", has moved" } else { "" })),
            ]
        });
        self.table(&rows.collect::<Vec<Row>>());
        let ahead = chase.course.iter().filter(|stretch| stretch.from > from);
        let ahead: Vec<String> = ahead
            .map(|stretch| format!("{} from {}", spoken(&stretch.terrain), length(stretch.from, chase.unit)))
            .collect();
        if !ahead.is_empty() {
            self.line(DIM, &format!("  Ahead: {}", ahead.join(", ")));
        }
    }

    pub fn speeds(&mut self, speeds: &SpeedsView) {
        self.line(BOLD, &format!("Move {}", (speeds.movement * 10.0).round() / 10.0));
        let rows = speeds.speeds.iter().map(|at| {
            vec![
                (PLAIN, at.speed.to_string()),
                (PLAIN, format!("{:.1} m a round", at.meters)),
                (BOLD, format!("{:.0} km/h", at.kmh)),
            ]
        });
        self.table(&rows.collect::<Vec<Row>>());
    }
}
