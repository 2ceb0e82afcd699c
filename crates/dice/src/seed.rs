use std::iter;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::{Hand, Throw};

/// The source of one roll's faces. Each face follows from the seed and the die's place alone, so a roll made again
/// with more or fewer dice keeps the faces that it had.
///
/// `--seed` promises the same faces in every release: nothing in this file may change what comes out.
#[derive(Clone, Copy, Debug)]
pub struct Seed([u8; 32]);

const WILD_STREAM: u64 = 0;
const PLAIN_STREAM: u64 = 1;
const FIRST_BOUGHT_STREAM: u64 = 2;

impl Seed {
    /// `roll` and `who` name the roll; `step` and `occurrence` tell it from others of that name in one command.
    pub fn new(command: u64, roll: &str, who: &str, step: u32, occurrence: u32) -> Seed {
        let words = [command, fnv1a(roll), fnv1a(who), u64::from(step) << 32 | u64::from(occurrence)];
        let mut key = [0; 32];
        for (bytes, word) in key.chunks_exact_mut(8).zip(words) {
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Seed(key)
    }

    pub fn throw(self, hand: Hand) -> Throw {
        Throw {
            wild: if hand.has_wild_die() { self.exploding(WILD_STREAM) } else { Vec::new() },
            plain: self.plain_faces().take(hand.plain_dice()).collect(),
            bought: (0..u64::from(hand.bought)).flat_map(|nth| self.exploding(FIRST_BOUGHT_STREAM + nth)).collect(),
        }
    }

    pub fn plain_faces(self) -> impl Iterator<Item = u8> {
        self.faces(PLAIN_STREAM)
    }

    fn exploding(self, stream: u64) -> Vec<u8> {
        let mut again = true;
        self.faces(stream).take_while(|&face| std::mem::replace(&mut again, face == 6)).collect()
    }

    /// Words are mapped to faces here, because `rand`'s ranges have changed between its versions.
    fn faces(self, stream: u64) -> impl Iterator<Item = u8> {
        const FAIR_WORDS: u32 = u32::MAX / 6 * 6;
        let mut generator = ChaCha8Rng::from_seed(self.0);
        generator.set_stream(stream);
        iter::repeat_with(move || generator.next_u32())
            .filter(|&word| word < FAIR_WORDS)
            .map(|word| (word % 6) as u8 + 1)
    }
}

/// The standard library's hash may differ between platforms and releases; this one cannot.
fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Pool, WildMode};

    fn hand(dice: i32) -> Hand {
        Hand::new(Pool::dice(dice), WildMode::Complication)
    }

    #[test]
    fn the_faces_of_a_seed_are_pinned() {
        let throw = Seed::new(7, "attack", "rhea", 1, 2).throw(Hand { bought: 2, ..hand(9) });
        assert_eq!(throw, Throw { wild: vec![2], plain: vec![5, 3, 2, 2, 6, 1, 2, 6], bought: vec![3, 4] });
    }

    #[test]
    fn a_larger_pool_keeps_the_faces_of_a_smaller_one() {
        for command in 0..50 {
            let seed = Seed::new(command, "damage", "", 0, 0);
            let (small, large) = (seed.throw(hand(3)), seed.throw(hand(6)));
            assert_eq!(small.wild, large.wild);
            assert_eq!(small.plain, large.plain[..2]);
        }
    }

    #[test]
    fn thrown_dice_average_what_the_distribution_says() {
        let hand = Hand { bought: 1, ..Hand::new(Pool::dice(4), WildMode::Drop) };
        let sum: i32 = (0..5000).map(|command| Seed::new(command, "roll", "", 0, 0).throw(hand).total(hand)).sum();
        assert!((f64::from(sum) / 5000.0 - hand.distribution().mean()).abs() < 0.3);
    }
}
