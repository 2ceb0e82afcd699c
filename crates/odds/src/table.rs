//! Every damage code against every resistance, on one chart.

use wilddie_dice::{Distribution, Hand, Rating, WildMode};

#[derive(Clone, Debug)]
pub struct Cell {
    pub damage: Rating,
    pub resistance: Rating,
    /// The chance of falling short of the chart, then that of each of its rows.
    pub bands: Vec<f64>,
}

/// `edges` are the margins at which the chart's rows begin.
pub fn table(damages: &[Rating], resistances: &[Rating], edges: &[i32], wild: WildMode) -> Vec<Cell> {
    let distribution = |code: Rating| Hand::new(code.pool(), wild).distribution();
    let totals = |&code: &Rating| (code, distribution(code).totals().collect::<Vec<_>>());
    let resistances: Vec<_> = resistances.iter().map(totals).collect();
    let mut cells = Vec::new();
    for &damage in damages {
        let at_least = tail(&distribution(damage));
        for (resistance, totals) in &resistances {
            let reaches = |edge: &i32| totals.iter().map(|(total, weight)| weight * at_least(total + edge)).sum();
            let reached: Vec<f64> = [1.0].into_iter().chain(edges.iter().map(reaches)).chain([0.0]).collect();
            let bands = reached.windows(2).map(|pair| (pair[0] - pair[1]).max(0.0)).collect();
            cells.push(Cell { damage, resistance: *resistance, bands });
        }
    }
    cells
}

/// [`Distribution::at_least`], summed once for every mark. No total is below 0.
fn tail(distribution: &Distribution) -> impl Fn(i32) -> f64 + use<> {
    let mut tail = vec![0.0; distribution.totals().last().map_or(0, |(highest, _)| highest as usize + 1)];
    distribution.totals().for_each(|(total, weight)| tail[total as usize] = weight);
    (1..tail.len()).rev().for_each(|mark| tail[mark - 1] += tail[mark]);
    move |mark| tail.get(mark.max(0) as usize).copied().unwrap_or(0.0)
}
