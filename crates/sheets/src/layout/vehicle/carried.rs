//! Telling the craft that a ship carries from the `Craft:` that opens a block.

use crate::text::Span;

/// Where its label starts, if this `Craft` heads what a ship carries, as in `Support Craft: 2 tugs`.
pub fn carried_craft(text: Span, word: Span) -> Option<usize> {
    let (before, after) = (text.before(word).tail(40), text.after(word).head(40));
    let named = before.find(pattern!(
        r"\b(carried|support|embarked|on-?board|auxiliary|small|other|additional|docked|attached|ship's) $"
    ));
    let counted = || after.has(pattern!(r"^ ?:\s(\| |none\b|(\d+x?|one|two|three|four|six|twelve) [a-z])"));
    let qualified = || before.capture(pattern!(r"\n(?:\| )?((?:[a-z'/&-]+ ){1,3})$")).filter(|_| counted());
    let explained = || after.has(pattern!(r"^ \((carried|embarked|aboard|on ?board)")).then_some(word);
    named.or_else(qualified).or_else(explained).map(|label| label.start)
}
