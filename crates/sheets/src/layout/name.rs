//! A block's title as a name to call it by.

use crate::text::{LONGEST_NAME, Span};

pub fn tidy_name(title: Span) -> Option<String> {
    let title = title.trim().first_line();
    // `C.2 - Orrin - Dock Boss` has a section number before the name and a subtitle after it.
    let title = title.find(pattern!(r"^([a-z]\.)?\d+(\.\d+)*(\.| -) ")).map_or(title, |number| title.after(number));
    tidy_words(*title.split(pattern!(r" [-|] ")).first()?)
}

/// All of some text as a name, even if it wraps.
pub fn tidy_words(title: Span) -> Option<String> {
    let mut name = title.prose().replace(['“', '”', '"'], "");
    if !name.contains(char::is_lowercase) {
        name = name.split(' ').enumerate().map(title_case).collect::<Vec<_>>().join(" ");
    }
    if let Some((limit, _)) = name.char_indices().nth(LONGEST_NAME) {
        let kept = &name[..limit];
        name.truncate(kept.find(" (").or(kept.rfind(' ')).unwrap_or(limit));
    }
    name.contains(char::is_alphanumeric).then(|| name.trim_start_matches(['-', ' ']).trim_end().to_owned())
}

/// Model numbers such as `K-7B` and `AT-RX` stay as they are, and so do numerals and initials.
fn title_case((place, word): (usize, &str)) -> String {
    if place > 0 && matches!(word, "OF" | "THE" | "AND") {
        return word.to_lowercase();
    }
    let is_model = word.contains(|c: char| c.is_ascii_digit())
        || (word.contains('-') && word.split('-').all(|part| part.len() <= 2));
    let is_numeral = word.chars().all(|c| "IVX".contains(c));
    if is_model || is_numeral {
        return word.to_owned();
    }
    let mut cased = String::new();
    for c in word.chars() {
        if cased.ends_with(|last: char| last.is_alphabetic() || "'’".contains(last)) {
            cased.extend(c.to_lowercase());
        } else {
            cased.push(c);
        }
    }
    cased
}
