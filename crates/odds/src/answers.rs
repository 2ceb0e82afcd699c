//! The answers that dice can give to a question of the rules, with their weights. Each is worked out once.

use std::rc::Rc;

use rand_xoshiro::rand_core::Rng;
use rustc_hash::FxHashMap;
use wilddie_dice::{Distribution, Hand};
use wilddie_rules::chance::{Outcome, Test};
use wilddie_rules::roll::Roll;

/// For sampling only; the dice of play come from `wilddie-dice`.
pub type Generator = rand_xoshiro::Xoshiro256PlusPlus;

/// So many bounds are compared at once, which costs less than a wrongly guessed jump.
const AT_ONCE: usize = 8;

/// A draw above the bound of a way passes it by. A fork's last way, and the rest of its last row, have `u32::MAX`.
pub type Row = [u32; AT_ONCE];

/// `bounds` has one for each way but the last.
pub fn rows(bounds: impl ExactSizeIterator<Item = u32>) -> Box<[Row]> {
    let mut rows = vec![[u32::MAX; AT_ONCE]; bounds.len() / AT_ONCE + 1];
    rows.as_flattened_mut().iter_mut().zip(bounds).for_each(|(place, bound)| *place = bound);
    rows.into()
}

/// The place of one way, picked by weight. Rows that follow the fork's own are never reached.
#[inline]
pub fn draw(rows: &[Row], generator: &mut Generator) -> usize {
    let drawn = generator.next_u32();
    let row = rows.iter().position(|row| drawn <= row[AT_ONCE - 1]).unwrap_or(0);
    row * AT_ONCE + rows[row].iter().map(|&bound| u32::from(drawn > bound)).sum::<u32>() as usize
}

pub struct Branches {
    /// A total is kept in `reached`.
    pub outcomes: Box<[Outcome]>,
    pub weights: Box<[f64]>,
    pub rows: Box<[Row]>,
}

impl FromIterator<(Outcome, f64)> for Branches {
    fn from_iter<I: IntoIterator<Item = (Outcome, f64)>>(branches: I) -> Branches {
        let (outcomes, weights): (Vec<_>, Vec<f64>) = branches.into_iter().filter(|(_, weight)| *weight > 0.0).unzip();
        let mut sum = 0.0;
        let rows = rows(weights[..weights.len() - 1].iter().map(|weight| {
            sum += weight;
            (sum * f64::from(u32::MAX)) as u32
        }));
        Branches { outcomes: outcomes.into(), weights: weights.into(), rows }
    }
}

/// A hand as one number, which is quicker to hash and to compare.
fn packed(Hand { pool, wild, bought }: Hand) -> u64 {
    u64::from(pool.pips as u32) << 32 | u64::from(pool.dice as u16) << 16 | u64::from(bought) << 8 | (wild as u64 + 1)
}

/// The hands, then the difficulty and whether a wild 1 counts, then a digest of the edges.
type Asked = ((u64, u64), i64, u32);
type ByEdges = Vec<(Box<[i32]>, Rc<Branches>)>;

#[derive(Default)]
pub struct Answers {
    totals: FxHashMap<u64, Rc<Branches>>,
    tests: FxHashMap<Asked, ByEdges>,
    /// Without a wild 1, then with one. Many difficulties share them.
    margins: FxHashMap<(u64, u64), [Distribution; 2]>,
}

impl Answers {
    pub fn total(&mut self, roll: &Roll) -> &Rc<Branches> {
        let (hand, branch) = (roll.hand(), |(reached, weight)| (Outcome { reached, wild_one: false }, weight));
        self.totals.entry(packed(hand)).or_insert_with(|| Rc::new(hand.distribution().totals().map(branch).collect()))
    }

    pub fn test(&mut self, test: &Test) -> &Rc<Branches> {
        let hands = (packed(test.roll.hand()), test.opposed.map_or(0, |opposed| packed(opposed.hand())));
        let terms = i64::from(test.difficulty.unwrap_or(0)) << 1 | i64::from(test.heeds_wild_one);
        let digest = test.edges.iter().fold(0_u32, |digest, &edge| digest.rotate_left(9) ^ edge as u32);
        let known = self.tests.entry((hands, terms, digest)).or_default();
        let place = known.iter().position(|(edges, _)| edges.iter().eq(test.edges)).unwrap_or_else(|| {
            let margins = self.margins.entry(hands).or_insert_with(|| margins(test));
            known.reserve_exact(1);
            known.push((test.edges.into(), Rc::new(branches(test, margins))));
            known.len() - 1
        });
        &known[place].1
    }
}

fn margins(Test { roll, opposed, .. }: &Test) -> [Distribution; 2] {
    let Some(opposed) = opposed else { return roll.hand().distribution_by_wild_one() };
    let roll = roll.hand().distribution();
    opposed.hand().distribution_by_wild_one().map(|opposed| roll.minus(&opposed))
}

#[cold]
fn branches(test: &Test, margins: &[Distribution; 2]) -> Branches {
    let mut edges = [&[i32::MIN], test.edges].concat();
    edges.sort_unstable();
    edges.dedup();
    let mut weights = vec![[0.0; 2]; edges.len()];
    for (margins, wild_one) in margins.iter().zip([false, test.heeds_wild_one]) {
        for (margin, weight) in margins.totals() {
            let reached = edges.partition_point(|&edge| edge <= margin - test.difficulty.unwrap_or(0)) - 1;
            weights[reached][usize::from(wild_one)] += weight;
        }
    }
    let both = |(reached, [steady, wild]): (i32, [f64; 2])| {
        [(Outcome { reached, wild_one: false }, steady), (Outcome { reached, wild_one: true }, wild)]
    };
    edges.into_iter().zip(weights).flat_map(both).collect()
}
