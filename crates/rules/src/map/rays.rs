//! What can be seen from one point, by casting rays all round it.

use geo::{Coord, Line};

use super::Barrier;
use super::point::{cross, length};
use super::shape::{along, share_along};

/// At 50 m, two rays are at most 20 cm apart.
const RAYS: usize = 2048;
/// In centimeters: where a ray ends that meets nothing, as far as a drawing of it goes.
const HORIZON: f64 = 50_000.0;
/// In centimeters: a wall that the last ray on it meets so near its end is seen to its end.
const TO_THE_CORNER: f64 = 40.0;

pub(super) struct View {
    /// Each barrier that shows, with the shares of its length between which it does.
    pub stretches: Vec<(Barrier, [f64; 2])>,
    /// The edge of the ground that is in view.
    pub outline: Vec<Coord>,
}

/// The rays are spread evenly around a diamond and not a circle. That needs no sines, so every platform agrees.
fn ray(nth: usize) -> Coord {
    let round = ((nth % RAYS) as f64 + 0.5) * 4.0 / RAYS as f64;
    let x = if round < 2.0 { 1.0 - round } else { round - 3.0 };
    Coord { x, y: if round < 2.0 { 1.0 - x.abs() } else { x.abs() - 1.0 } }
}

/// The first ray that lies clockwise from this way.
fn first_ray_after(way: Coord) -> usize {
    let x = way.x / (way.x.abs() + way.y.abs());
    let round = if way.y >= 0.0 { 1.0 - x } else { 3.0 + x };
    (round * RAYS as f64 / 4.0 - 0.5).ceil() as usize
}

/// Each ray that meets a wall, in order, with how many of its own lengths away that is.
fn hits(eye: Coord, wall: Line) -> impl Iterator<Item = (usize, f64)> {
    let (start, end) = (wall.start - eye, wall.end - eye);
    let (turn, [first, last]) = (cross(start, end), if cross(start, end) > 0.0 { [start, end] } else { [end, start] });
    let first = if turn == 0.0 { 0 } else { first_ray_after(first) };
    let count = if turn == 0.0 { 0 } else { (first_ray_after(last) + RAYS - first) % RAYS };
    (first..first + count).map(move |nth| (nth % RAYS, turn / cross(ray(nth), wall.delta())))
}

pub(super) fn view(eye: Coord, barriers: &[Barrier]) -> View {
    let mut nearest = vec![(f64::INFINITY, usize::MAX); RAYS];
    for (place, barrier) in barriers.iter().enumerate().filter(|(_, barrier)| barrier.kind.hides()) {
        for (nth, depth) in hits(eye, barrier.line) {
            if depth < nearest[nth].0 {
                nearest[nth] = (depth, place);
            }
        }
    }

    let mut stretches = Vec::new();
    let mut is_shown = vec![false; barriers.len()];
    nearest.iter().for_each(|&(_, place)| is_shown.get_mut(place).into_iter().for_each(|shown| *shown = true));
    for (place, barrier) in barriers.iter().enumerate().filter(|&(place, one)| is_shown[place] || !one.kind.hides()) {
        let shows = |nth: usize, depth: f64| {
            if barrier.kind.hides() { nearest[nth].1 == place } else { depth < nearest[nth].0 - 1e-3 }
        };
        let met: Vec<_> = hits(eye, barrier.line)
            .map(|(nth, depth)| (shows(nth, depth), share_along(barrier.line, eye + ray(nth) * depth)))
            .collect();
        let slack = TO_THE_CORNER / length(barrier.line.delta());
        for run in met.chunk_by(|one, other| one.0 == other.0).filter(|run| run[0].0) {
            let [one, other] = [run[0].1, run[run.len() - 1].1];
            let [from, to] = [one.min(other), one.max(other)];
            stretches
                .push((*barrier, [if from < slack { 0.0 } else { from }, if to > 1.0 - slack { 1.0 } else { to }]));
        }
    }

    // Between two rays on the same wall, the edge is straight.
    let is_corner = |&nth: &usize| {
        let place = nearest[nth].1;
        [nth + RAYS - 1, nth + 1].iter().any(|beside| nearest[beside % RAYS].1 != place)
            || (place == usize::MAX && nth % 128 == 0)
    };
    let end = |nth: usize| {
        along(Line::new(eye, eye + ray(nth)), if nearest[nth].1 == usize::MAX { HORIZON } else { nearest[nth].0 })
    };
    View { stretches, outline: (0..RAYS).filter(is_corner).map(end).collect() }
}
