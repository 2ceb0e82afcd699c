//! Prices and purses, which books round to thousands and millions.

use crate::text::Span;

/// The sum that a value starts with when a word multiplies it, as in `1.5 million` or `45k`, and the text that gave it.
pub fn rounded(value: Span<'_>) -> Option<(u32, Span<'_>)> {
    let sum = value.find(pattern!(r"^\d[\d,.]*\s?(thousand|k|millions?|mill?|mn?|billions?|bn|b)\b"))?;
    let digits = sum.find(pattern!(r"^[\d,.]+"))?;
    let unit = match sum.after(digits).trim() {
        word if word.has(pattern!("^m")) => 1e6,
        word if word.has(pattern!("^b")) => 1e9,
        _ => 1e3,
    };
    let is_grouped = digits.has(pattern!(r"^\d{1,3}(,\d{3})+$"));
    let number: f64 = digits.text.replace(',', if is_grouped { "" } else { "." }).parse().ok()?;
    let is_exact = !value.after(sum).has(pattern!(r"^\s?(-|to\b)\s?\d"));
    u32::try_from((number * unit).round() as u64).ok().filter(|_| is_exact).map(|total| (total, sum))
}

/// Whether a word multiplies the sum that a value starts with, so that its digits alone would be wrong.
pub fn is_rounded(value: Span) -> bool {
    value.has(pattern!(r"^(\d[\d,.]*\s?(-|to\b)\s?)?\d[\d,.]*\s?(thousand|k|mill?|mn?|bn?|[a-z]+illions?)\b"))
        || value.has(pattern!(r"^([a-z-]+\s){1,3}(thousand|[a-z]+illion)\b"))
}
