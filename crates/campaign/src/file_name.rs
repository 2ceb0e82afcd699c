//! What the name of an export or a template may hold, so that it is a file's name on every system.

/// A name with what no file's name can hold taken out.
pub fn stem(name: &str) -> String {
    name.split(|letter| letter == ' ' || !fits(letter)).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

pub fn fits(letter: char) -> bool {
    letter.is_alphanumeric() || " -_'()".contains(letter) || (!letter.is_ascii() && is_visible(letter))
}

/// Not a space, nor a sign that would let a name pose as another.
pub fn is_visible(sign: char) -> bool {
    let is_unseen = matches!(sign, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    !sign.is_whitespace() && !sign.is_control() && !is_unseen
}
