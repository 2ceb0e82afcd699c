use crate::{Hand, WildMode};

/// An exploding die is followed through this many sixes in a row. What lies beyond, 6⁻²⁰ or about 3e-16 of the
/// weight, is counted as if the next throw had ended it.
const EXPLOSIONS: i32 = 20;
const SIXTH: f64 = 1.0 / 6.0;

/// The weight of each total. The weights of a whole roll sum to 1; those of a part of one, to less.
#[derive(Clone, Debug, Default)]
pub struct Distribution {
    lowest: i32,
    weights: Vec<f64>,
}

impl Distribution {
    pub fn certain(total: i32) -> Distribution {
        Distribution::even(total, 1, 1.0)
    }

    pub fn totals(&self) -> impl Iterator<Item = (i32, f64)> + '_ {
        (self.lowest..).zip(self.weights.iter().copied()).filter(|&(_, weight)| weight > 0.0)
    }

    pub fn at_least(&self, mark: i32) -> f64 {
        self.totals().filter(|&(total, _)| total >= mark).fold(0.0, |sum, (_, weight)| sum + weight)
    }

    pub fn mean(&self) -> f64 {
        self.totals().map(|(total, weight)| f64::from(total) * weight).sum()
    }

    /// The sum of two independent rolls.
    pub fn plus(&self, other: &Distribution) -> Distribution {
        let mut weights = vec![0.0; (self.weights.len() + other.weights.len()).saturating_sub(1)];
        for (shift, mine) in self.weights.iter().enumerate() {
            for (sum, theirs) in weights[shift..].iter_mut().zip(&other.weights) {
                *sum += mine * theirs;
            }
        }
        Distribution { lowest: self.lowest + other.lowest, weights }
    }

    /// The margin of this roll over an independent one.
    pub fn minus(&self, other: &Distribution) -> Distribution {
        let highest = other.lowest + other.weights.len() as i32 - 1;
        self.plus(&Distribution { lowest: -highest, weights: other.weights.iter().rev().copied().collect() })
    }

    fn even(lowest: i32, count: usize, each: f64) -> Distribution {
        Distribution { lowest, weights: vec![each; count] }
    }

    fn times(&self, count: usize) -> Distribution {
        (0..count).fold(Distribution::certain(0), |sum, _| sum.plus(self))
    }

    /// Adds the weights of another case of the same roll, moved by `shift` and scaled by `share`.
    fn include(&mut self, other: &Distribution, shift: i32, share: f64) {
        for (total, weight) in other.totals() {
            let place = usize::try_from(total + shift - self.lowest).expect("`lowest` is the least possible total");
            if place >= self.weights.len() {
                self.weights.resize(place + 1, 0.0);
            }
            self.weights[place] += weight * share;
        }
    }

    fn exploding_die() -> Distribution {
        let mut die = Distribution::default();
        let last_throw = Distribution::even(1, 5, SIXTH);
        for sixes in 0..EXPLOSIONS {
            die.include(&last_throw, 6 * sixes, SIXTH.powi(sixes));
        }
        die.include(&Distribution::even(1, 6, SIXTH), 6 * EXPLOSIONS, SIXTH.powi(EXPLOSIONS));
        die
    }

    /// Plain dice less the highest of them. The highest is `face` when none is above it and not all are below it.
    fn without_highest(dice: usize) -> Distribution {
        if dice == 0 {
            return Distribution::certain(0);
        }
        let mut rest = Distribution { lowest: dice as i32 - 6, weights: Vec::new() };
        let mut all_below = Distribution::default();
        for face in 1..=6 {
            let none_above = Distribution::even(1, face, SIXTH).times(dice);
            let mut highest_is_face = none_above.clone();
            highest_is_face.include(&all_below, 0, -1.0);
            rest.include(&highest_is_face, -(face as i32), 1.0);
            all_below = none_above;
        }
        rest
    }
}

impl Hand {
    pub fn distribution(&self) -> Distribution {
        let [steady, wild_one] = self.distribution_by_wild_one();
        let mut whole = Distribution { lowest: steady.lowest.min(wild_one.lowest), weights: Vec::new() };
        whole.include(&steady, 0, 1.0);
        whole.include(&wild_one, 0, 1.0);
        whole
    }

    /// The totals without a wild 1, then those with one.
    pub fn distribution_by_wild_one(&self) -> [Distribution; 2] {
        let exploding = Distribution::exploding_die();
        let beside = exploding.times(self.bought.into()).plus(&Distribution::certain(self.pool.pips));
        let plain = Distribution::even(1, 6, SIXTH).times(self.plain_dice()).plus(&beside);
        if !self.has_wild_die() {
            return [plain, Distribution::default()];
        }
        let above_one = Distribution { lowest: 2, weights: exploding.weights[2..].to_vec() };
        let wild_one = match self.wild {
            WildMode::Drop => {
                Distribution::without_highest(self.plain_dice()).plus(&beside).plus(&Distribution::even(0, 1, SIXTH))
            }
            _ => plain.plus(&Distribution::even(1, 1, SIXTH)),
        };
        [plain.plus(&above_one), wild_one]
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::{Pool, Throw};

    /// Every way that an exploding die can fall, with its weight.
    fn explosions() -> Vec<(Vec<u8>, f64)> {
        let runs = (0..19).flat_map(|sixes| (1..=5).map(move |last| [vec![6; sixes], vec![last]].concat()));
        runs.map(|faces| (faces.clone(), SIXTH.powi(faces.len() as i32))).collect()
    }

    fn by_enumeration(hand: Hand) -> BTreeMap<i32, f64> {
        let or_none = |present| if present { explosions() } else { vec![(Vec::new(), 1.0)] };
        let plain_dice = hand.plain_dice() as u32;
        let mut totals = BTreeMap::new();
        for (wild, wild_weight) in or_none(hand.has_wild_die()) {
            for (bought, bought_weight) in or_none(hand.bought == 1) {
                for number in 0..6_u32.pow(plain_dice) {
                    let plain = (0..plain_dice).map(|place| (number / 6_u32.pow(place) % 6) as u8 + 1).collect();
                    let total = Throw { wild: wild.clone(), plain, bought: bought.clone() }.total(hand);
                    *totals.entry(total).or_default() += wild_weight * bought_weight * SIXTH.powi(plain_dice as i32);
                }
            }
        }
        totals
    }

    #[test]
    fn distributions_agree_with_throwing_every_face() {
        for wild in [WildMode::Complication, WildMode::Drop, WildMode::Off] {
            for (dice, pips, bought) in [(0, 2, 0), (1, 0, 0), (2, -1, 0), (3, 1, 0), (4, 0, 0), (2, 0, 1), (0, 0, 1)] {
                let hand = Hand { pool: Pool { dice, pips }, wild, bought };
                let found: BTreeMap<_, _> = hand.distribution().totals().collect();
                for (total, weight) in by_enumeration(hand) {
                    assert!((found[&total] - weight).abs() < 1e-13, "{hand:?} at {total}");
                }
                assert!((found.values().sum::<f64>() - 1.0).abs() < 1e-14, "{hand:?}");
            }
        }
    }

    #[test]
    fn the_largest_pools_still_sum_to_one() {
        let hand = Hand { pool: Pool::dice(100), wild: WildMode::Drop, bought: 5 };
        assert!((hand.distribution().at_least(i32::MIN) - 1.0).abs() < 1e-13);
    }
}
