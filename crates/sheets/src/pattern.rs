//! Regular expressions over bytes, with names for the pieces that recur.

use regex::bytes::{Regex, RegexBuilder};

const PIECES: [(&str, &str); 5] = [
    // A modifier: `+1D`, `-1D+2`, `+2`.
    ("<bonus>", r"(?:[+-] ?(?:<code>|\d+\b))"),
    // Whatever stands where a code should, so that `ID`, `30`, `4D+l` and `2D/4D` are reported and not passed over.
    (
        "<figure>",
        r"(?:\b(?:(?:\d[\dilo]*|[ilo]\d*)d\w{0,2}|\d+ d|\d0)\b(?: ?\+\s*\d+\b)?(?:[+/-][\w+/]*| [12]\b[,.\n])?)",
    ),
    // A sound die code: `4D`, `4D+2`, `4d6 + 2`.
    ("<code>", r"(?:\b\d+ ?d6?\b(?: ?\+\s*\d+\b|-\d\b)?)"),
    // How damage that rests on Strength starts: `STR+`, `STR -1`.
    ("<over-strength>", r"(?:<strength>(?: ?\+| ?- ?\d))"),
    ("<strength>", r"(?:\b(?:str|strength|physique|might)(?:\sdamage)?\b)"),
];

/// A regular expression that is compiled once. It is written in lower case, as a `Span` folds the text it searches.
macro_rules! pattern {
    ($($source:literal)+) => {{
        static PATTERN: std::sync::LazyLock<regex::bytes::Regex> =
            std::sync::LazyLock::new(|| $crate::pattern::compile(concat!($($source),+)));
        &*PATTERN
    }};
}

pub fn compile(source: &str) -> Regex {
    let source = PIECES.iter().fold(source.to_owned(), |source, (name, piece)| source.replace(name, piece));
    RegexBuilder::new(&source).unicode(false).build().expect("the crate's own patterns are valid")
}
