//! Short pieces of text that come ready cut: a cell, or a value in JSON.

pub const LONGEST_NAME: usize = 60;
/// The most characters of the file that a warning repeats.
pub const LONGEST_QUOTE: usize = 50;

/// Letters that would let text pose as something else in a terminal or on a page.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn one_line(text: &str) -> String {
    let uncolored = pattern!(r"\x1b\[[\d;]*m").replace_all(text.as_bytes(), &b""[..]);
    let text = String::from_utf8_lossy(&uncolored);
    let words = text.split(|letter: char| letter.is_whitespace() || is_unprintable(letter));
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// As it is written, but cut to the length of a name.
pub fn as_name(text: &str) -> Option<String> {
    let name: String = one_line(text).trim_start_matches(['-', ' ']).chars().take(LONGEST_NAME).collect();
    (!name.is_empty()).then(|| name.trim_end().to_owned())
}

/// For a warning to repeat.
pub fn quoted(text: &str) -> String {
    let text = one_line(text);
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((limit, _)) => format!("\"{}...\"", &text[..limit]),
        None => format!("\"{text}\""),
    }
}

pub fn has_code(text: &str) -> bool {
    pattern!("(?i)<code>").is_match(text.as_bytes())
}

/// From `one` to `twenty`.
pub fn spelt_number(word: &str) -> Option<u32> {
    const NUMBERS: &str = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                           sixteen seventeen eighteen nineteen twenty";
    (1..).zip(NUMBERS.split(' ')).find(|(_, number)| word.eq_ignore_ascii_case(number)).map(|(number, _)| number)
}
