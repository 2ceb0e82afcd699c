//! The map in letters. Each takes twice as much ground down as across, so that a square room looks square.

use wilddie_campaign::map::Drawing;
use wilddie_campaign::view::{BarrierKind, Point, SceneMapView};
use wilddie_language::phrases::{count, list};

use super::page::{DIM, PLAIN, Page};

const COLUMNS: f64 = 76.0;
const ROWS: f64 = 30.0;
/// A small map is not blown up beyond so many meters a letter.
const FINEST: f64 = 0.25;
const MOST_NAMED: usize = 30;
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwyz";

struct Raster {
    corner: [f64; 2],
    meters_a_column: f64,
    rows: Vec<Vec<char>>,
}

impl Raster {
    fn new([low, high]: [Point; 2]) -> Raster {
        let (corner, far) = (low.meters(), high.meters());
        let (width, height) = (far[0] - corner[0], far[1] - corner[1]);
        let step = (width / COLUMNS).max(height / ROWS / 2.0).max(FINEST);
        let row = vec![' '; (width / step).round() as usize + 1];
        Raster { corner, meters_a_column: step, rows: vec![row; (height / step / 2.0).round() as usize + 1] }
    }

    fn mark(&mut self, [x, y]: [f64; 2], letter: char) {
        let [column, row] =
            [x - self.corner[0], (y - self.corner[1]) / 2.0].map(|meters| (meters / self.meters_a_column).round());
        let row = self.rows.get_mut(row as usize).filter(|_| row >= 0.0 && column >= 0.0);
        if let Some(cell) = row.and_then(|row| row.get_mut(column as usize)) {
            *cell = letter;
        }
    }

    fn stroke(&mut self, [from, to]: [Point; 2], letter: char) {
        let steps = (2.0 * f64::from(from.to(to)) / self.meters_a_column).clamp(1.0, 2000.0) as u32;
        let (from, to) = (from.meters(), to.meters());
        for step in 0..=steps {
            self.mark(
                [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * f64::from(step) / f64::from(steps)),
                letter,
            );
        }
    }
}

fn letter(kind: BarrierKind) -> char {
    match kind {
        BarrierKind::Wall => '#',
        BarrierKind::Low => '=',
        BarrierKind::Door => '+',
        BarrierKind::Window => '"',
        BarrierKind::Open => '/',
        BarrierKind::Hole | BarrierKind::Gap => 'x',
    }
}

impl Page {
    pub(super) fn map(&mut self, SceneMapView { map, drawing }: &SceneMapView) {
        let Some((map, bounds)) = map.as_ref().zip(drawing.bounds()) else {
            return self.line(
                PLAIN,
                "This scene has no map. `set WHO at=X,Y`, `wall`, `room` or `map import FILE` starts one.",
            );
        };
        self.raster(drawing, bounds);
        self.line(
            DIM,
            &format!(
                "From {} to {}.  # wall  = low  + door  / open  \" window  x breach  . zone",
                bounds[0], bounds[1]
            ),
        );
        for (token, letter) in drawing.tokens.iter().zip(letters()) {
            self.line(PLAIN, &format!("{letter}  {} at {}", token.name, token.at));
        }
        let names: Vec<&str> =
            map.walls.iter().map(|wall| &*wall.name).chain(map.zones.iter().map(|zone| &*zone.name)).collect();
        match names.len() {
            0 => {}
            1..=MOST_NAMED => self.line(PLAIN, &format!("Drawn: {}.", list(names, "and"))),
            many => self.line(PLAIN, &format!("Drawn: {}; --json lists them.", count(many as i64, "thing"))),
        }
    }

    fn raster(&mut self, drawing: &Drawing, bounds: [Point; 2]) {
        let (mut raster, mut walls) = (Raster::new(bounds), drawing.walls.clone());
        for outline in drawing.areas.iter().map(|area| &area.outline) {
            outline.iter().zip(outline.iter().cycle().skip(1)).for_each(|(&from, &to)| raster.stroke([from, to], '.'));
        }
        walls.sort();
        walls.into_iter().for_each(|(kind, ends)| raster.stroke(ends, letter(kind)));
        drawing.tokens.iter().zip(letters()).for_each(|(token, letter)| raster.mark(token.at.meters(), letter));
        raster.rows.iter().for_each(|row| self.line(PLAIN, String::from_iter(row).trim_end()));
    }
}

fn letters() -> impl Iterator<Item = char> {
    LETTERS.chars().chain(std::iter::repeat('*'))
}
