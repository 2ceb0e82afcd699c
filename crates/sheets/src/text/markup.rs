//! Taking Markdown, wikitext, BBCode, HTML, terminal colors and typography off a line.

use super::spelling::{without_ligature_gaps, without_ligatures};

/// The symbols that books print before a block's name. PDFs give the first from a dingbat font.
const NAME_SIGNS: [char; 3] = ['\u{f0a2}', '■', '❒'];

/// A line with nothing left but its words. Every bullet and divider is a `|`.
pub struct Plain {
    pub text: String,
    /// Of a heading: 1 for the highest.
    pub level: Option<usize>,
    pub italic: bool,
    pub indent: usize,
}

/// The lines that one line of the file holds: a `<br>` makes two.
pub fn plain_lines(line: &str) -> Vec<Plain> {
    let uncolored = replace(line, pattern!(r"\x1b\[[\d;]*m"), "");
    let untagged = replace(
        &uncolored,
        pattern!(r"(?i)</?(br|p|div|li|tr|h\d)\b[^<>]*>|\[/?(hide|spoiler|quote|code|list|\*)(=[^\[\]]*)?\]"),
        "\n",
    );
    let untagged = replace(
        &untagged,
        pattern!(r"(?i)\[\[(file|image|category):[^\[\]]*\]\]|\[\[([^\[\]|]*\|)?|\]\]|\]\([a-z]*[:/#][^()]*\)"),
        "",
    );
    let untagged = replace(
        &untagged,
        pattern!(r"(?i)</?[a-z][^<>]*>|\[/?(b|i|u|size|color|font|center|url)(=[^\[\]]*)?\]|'{2,}|\*\*|__|`"),
        "",
    );
    let italic = pattern!(r"^[>\s]*(\*[^*\s][^*]*\*|_[^_]+_|''[^'].*''|<(i|em)>.*</(i|em)>|\[i\].*\[/i\])\s*$");
    let italic = italic.is_match(line.as_bytes());
    let mut text = String::new();
    for c in without_ligature_gaps(&without_ligatures(&html_escape::decode_html_entities(&untagged))).chars() {
        match c {
            _ if NAME_SIGNS.contains(&c) => text.push_str("\n# "),
            '•' | '·' | '●' | '▪' | '◦' | '‣' | '∙' | '|' | '\u{e000}'..='\u{f8ff}' => {
                text.push_str(" | ")
            }
            '—' => text.push_str(" - "),
            '‐'..='–' | '−' => text.push('-'),
            '\n' => text.push(c),
            _ if c.is_whitespace() => text.push(' '),
            '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}' | '\\' => {}
            _ if c.is_control() => {}
            _ => text.push(c),
        }
    }
    text.split('\n')
        .map(|line| plain(line, italic))
        .filter(|line| line.text.contains(char::is_alphanumeric) || line.text.contains(')'))
        .collect()
}

fn replace(text: &str, pattern: &regex::bytes::Regex, with: &str) -> String {
    String::from_utf8_lossy(&pattern.replace_all(text.as_bytes(), with.as_bytes())).into_owned()
}

/// The level of heading that this line makes of the one above it, if it is a row of `=`, `-` or the like.
pub fn underline(line: &str) -> Option<usize> {
    let line = line.trim();
    let level = "=-~^".find(|sign| line.chars().all(|other| other == sign))?;
    (line.len() >= 3).then_some(level + 1)
}

fn plain(line: &str, italic: bool) -> Plain {
    let line = line.trim_start_matches('>');
    let body = line.trim_start_matches([' ', '>']);
    let indent = line.len() - body.len();
    let level = body.find(|sign| !"#=".contains(sign)).filter(|&signs| signs > 0);
    let body = if level.is_some() { body.trim_matches(['#', '=', ' ']) } else { body };

    // A lone `*` is a bullet and a pair is emphasis; `-1D` and `-10/30/120` carry on from the line above.
    let starred = body.starts_with("* ") || (body.starts_with('*') && body.matches('*').count() % 2 == 1);
    let dashed = body.starts_with('-') && !pattern!(r"(?i)^-\d+(d\b|/|[,)]| to\b| dex|$)").is_match(body.as_bytes());
    let bullet = starred || dashed || body.starts_with('|');
    let body = if bullet { &body[1..] } else { body };

    let body = body.replace('*', "").replace('_', " ");
    let words = bullet.then_some("|").into_iter().chain(body.split_whitespace());
    Plain { text: words.collect::<Vec<_>>().join(" "), level, italic, indent }
}
