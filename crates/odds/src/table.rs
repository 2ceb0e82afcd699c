//! Every damage code against every resistance, on one chart.

use rustc_hash::FxHashMap;
use wilddie_dice::{Hand, Pool, Rating, WildMode};

#[derive(Clone, Debug)]
pub struct Cell {
    pub damage: Rating,
    pub resistance: Rating,
    /// The chance of falling short of the chart, then that of each of its rows.
    pub bands: Vec<f64>,
}

/// `edges` are the margins at which the chart's rows begin.
pub fn table(damages: &[Rating], resistances: &[Rating], edges: &[i32], wild: WildMode) -> Vec<Cell> {
    // Pips only move a distribution along, so all codes with the same dice share the work.
    let mut by_dice = FxHashMap::default();
    for code in damages.iter().chain(resistances) {
        by_dice.entry(code.dice()).or_insert_with(|| Totals::of(Hand::new(Pool::dice(code.dice()), wild)));
    }
    let (mut known, mut cells) = (FxHashMap::default(), Vec::with_capacity(damages.len() * resistances.len()));
    for &damage in damages {
        for &resistance in resistances {
            let (mine, theirs) = (damage.pool(), resistance.pool());
            let reaches = |edge: &i32| {
                let margin = edge - mine.pips + theirs.pips;
                *known
                    .entry((mine.dice, theirs.dice, margin))
                    .or_insert_with(|| by_dice[&mine.dice].beats(&by_dice[&theirs.dice], margin))
            };
            let mut before: f64 = 1.0;
            let bands = edges
                .iter()
                .map(reaches)
                .chain([0.0])
                .map(|reached| (std::mem::replace(&mut before, reached) - reached).max(0.0));
            cells.push(Cell { damage, resistance, bands: bands.collect() });
        }
    }
    cells
}

/// By total, from 0.
struct Totals {
    exactly: Vec<f64>,
    at_least: Vec<f64>,
}

impl Totals {
    fn of(hand: Hand) -> Totals {
        let mut exactly = Vec::new();
        for (total, weight) in hand.distribution().totals() {
            exactly.resize(total as usize, 0.0);
            exactly.push(weight);
        }
        let mut at_least = exactly.clone();
        (1..at_least.len()).rev().for_each(|total| at_least[total - 1] += at_least[total]);
        Totals { exactly, at_least }
    }

    /// The chance that this roll is above the other by at least so much.
    fn beats(&self, other: &Totals, margin: i32) -> f64 {
        let (outdone, in_doubt) =
            other.exactly.split_at(other.exactly.len().min(margin.min(0).unsigned_abs() as usize));
        let enough = self.at_least.get(margin.max(0) as usize..).unwrap_or_default();
        outdone.iter().sum::<f64>() + in_doubt.iter().zip(enough).map(|(theirs, mine)| theirs * mine).sum::<f64>()
    }
}
