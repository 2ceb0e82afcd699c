//! Words that a typist or a PDF has bent: misspelt labels, and ligatures.

/// The words of labels and headings. Those that are one slip from an everyday word, as Agility is, are left out.
#[rustfmt::skip]
const LABEL_WORDS: &[&str] = &[
    "dexterity", "knowledge", "mechanical", "perception", "strength", "technical", "reflexes", "coordination",
    "physique", "intellect", "presence", "charisma", "equipment", "weapons", "abilities", "special", "character",
    "points", "skills", "capsule", "maneuverability", "manoeuvrability", "shields", "atmosphere", "toughness", "damage",
    "control", "sensors", "passengers", "consumables", "hyperdrive", "length", "move", "hull", "body", "crew", "cost",
    "scale", "space", "range", "cover", "armor", "craft", "skill", "force",
];

/// The label word that a word in lower case is a slip for.
pub fn meant(word: &str) -> Option<&'static str> {
    // `shield`, `strengths` and `damaged` are words in their own right.
    let inflects = |stem: &str, form: &str| matches!(form.strip_prefix(stem), Some("" | "s" | "d"));
    if LABEL_WORDS.iter().any(|known| inflects(known, word) || inflects(word, known)) {
        return None;
    }
    LABEL_WORDS.iter().copied().find(|known| is_slip(word, known))
}

/// The shorter a word is, the more neighbours it has, so a short one may only have two letters swapped.
fn is_slip(word: &str, known: &str) -> bool {
    if word.get(..1) != known.get(..1) || word.len().abs_diff(known.len()) > 3 {
        return false;
    }
    let slips = strsim::osa_distance(word, known);
    match known.len() {
        ..6 => slips == 1 && strsim::levenshtein(word, known) == 2,
        6..13 => slips == 1,
        _ => slips <= 3,
    }
}

/// A line with its labels spelt right, and each word that was changed with what it became.
pub fn respell(line: &str) -> (String, Vec<(&str, String)>) {
    let ends_label = pattern!(r"(?i)^( (points|abilities|range|strength|control|skills?|arc))?( ?:| \+?<code>)");
    let (mut respelt, mut changes, mut copied) = (String::new(), Vec::new(), 0);
    for found in pattern!(r"\b[A-Za-z]{4,}\b").find_iter(line.as_bytes()) {
        let (word, rest) = (&line[found.range()], &line.as_bytes()[found.end()..]);
        let is_label = ends_label.is_match(rest) || word == line;
        let Some(meant) = is_label.then(|| meant(&word.to_lowercase())).flatten() else { continue };
        let is_shouted = !word.contains(char::is_lowercase);
        let meant = if is_shouted { meant.to_uppercase() } else { format!("{}{}", &word[..1], &meant[1..]) };
        respelt.extend([&line[copied..found.start()], &meant]);
        copied = found.end();
        changes.push((word, meant));
    }
    (respelt + &line[copied..], changes)
}

/// Text with its ligatures as letters, and without the space that a PDF puts after one: `riﬂ e`.
pub fn without_ligatures(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut signs = text.chars();
    while let Some(sign) = signs.next() {
        let letters = match sign {
            'ﬀ' => "ff",
            'ﬁ' => "fi",
            'ﬂ' => "fl",
            'ﬃ' => "ffi",
            'ﬄ' => "ffl",
            'ﬅ' | 'ﬆ' => "st",
            _ => {
                plain.push(sign);
                continue;
            }
        };
        plain += letters;
        // `staﬀ` and `sci-ﬁ` are whole words.
        let ending = &plain.as_bytes()[plain.len().saturating_sub(6)..];
        let may_end =
            pattern!(r"(?i)(([a-z]{2}[aiu]|\b[a-z][a-z]?o|\b[bcmp]u)ff|\b(sci|hi|wi)-?fi|st)$").is_match(ending);
        if !may_end && pattern!("^ [a-z]").is_match(signs.as_str().as_bytes()) {
            signs.next();
        }
    }
    plain
}

/// Some readers of PDFs give a ligature as letters, and still put the space after it: `rifl e`, `fi rst aid`.
pub fn without_ligature_gaps(text: &str) -> String {
    let gap = pattern!(r"((?:^|[ (/])(?:[a-z]*fi|(?:Star|Dif|Of|Modi|Arti|Pro)fi|[A-Za-z]*fl)) ([a-z])");
    String::from_utf8_lossy(&gap.replace_all(text.as_bytes(), &b"$1$2"[..])).into_owned()
}
