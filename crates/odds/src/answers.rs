//! The answers that dice can give to a question of the rules, with their weights. Each is worked out once.

use std::collections::BTreeMap;
use std::rc::Rc;

use rand_xoshiro::rand_core::Rng;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use wilddie_dice::{Distribution, Hand};
use wilddie_rules::chance::{Outcome, Test};
use wilddie_rules::roll::Roll;

/// A total is kept in `reached`.
pub type Branches = Rc<[(Outcome, f64)]>;

/// For sampling only; the dice of play come from `wilddie-dice`.
pub type Generator = rand_xoshiro::Xoshiro256PlusPlus;

type Hands = (Hand, Option<Hand>);

#[derive(PartialEq, Eq, Hash)]
struct Asked {
    hands: Hands,
    difficulty: i32,
    edges: SmallVec<[i32; 6]>,
    heeds_wild_one: bool,
}

#[derive(Default)]
pub struct Answers {
    totals: FxHashMap<Hand, Branches>,
    tests: FxHashMap<Asked, Branches>,
    /// Without a wild 1, then with one. Many difficulties share them.
    margins: FxHashMap<Hands, [Distribution; 2]>,
}

impl Answers {
    pub fn total(&mut self, roll: &Roll) -> &Branches {
        let branch = |(reached, weight)| (Outcome { reached, wild_one: false }, weight);
        self.totals.entry(roll.hand()).or_insert_with_key(|hand| hand.distribution().totals().map(branch).collect())
    }

    pub fn test(&mut self, test: &Test) -> &Branches {
        let (hands, difficulty) = ((test.roll.hand(), test.opposed.map(Roll::hand)), test.difficulty.unwrap_or(0));
        let asked =
            Asked { hands, difficulty, edges: SmallVec::from_slice(test.edges), heeds_wild_one: test.heeds_wild_one };
        self.tests.entry(asked).or_insert_with(|| {
            let mut outcomes = BTreeMap::new();
            for (margins, wild_one) in self.margins.entry(hands).or_insert_with_key(margins).iter().zip([false, true]) {
                for (margin, weight) in margins.totals() {
                    *outcomes.entry(test.outcome(margin - difficulty, wild_one)).or_default() += weight;
                }
            }
            outcomes.into_iter().collect()
        })
    }
}

fn margins((roll, opposed): &Hands) -> [Distribution; 2] {
    let Some(opposed) = opposed else { return roll.distribution_by_wild_one() };
    let roll = roll.distribution();
    opposed.distribution_by_wild_one().map(|opposed| roll.minus(&opposed))
}

/// From 0 up to, but not including, 1.
pub fn fraction(generator: &mut Generator) -> f64 {
    (generator.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
}

/// The place of one branch, picked by weight.
pub fn draw(branches: &[(Outcome, f64)], generator: &mut Generator) -> usize {
    let mut left = fraction(generator);
    let drawn = branches.iter().position(|(_, weight)| {
        left -= weight;
        left < 0.0
    });
    drawn.unwrap_or(0)
}
