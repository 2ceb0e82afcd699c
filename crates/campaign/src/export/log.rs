//! The log in Markdown.

use wilddie_language::phrases::{clock, printable};
use wilddie_language::report::{Line, Tone};

use crate::view::LogView;

/// What Markdown, or a common extension of it, gives a meaning inside a line.
const MARKS: &str = "\\`*_[]<>&|~#$@^{}";

pub fn markdown(log: &LogView) -> String {
    let mut page = "# Log\n".to_owned();
    for entry in log.entries.iter().filter(|entry| !entry.amended) {
        page += &format!("\n**{}** {}\n\n", clock(entry.time), escaped(&entry.command));
        for (line, text) in entry.report.lines.iter().zip(&entry.text) {
            let secret = if matches!(line, Line::Says(Tone::Secret, _)) { "*GM only:* " } else { "" };
            page += &format!("- {secret}{}\n", escaped(text));
        }
    }
    page
}

/// Text that shows as itself: no emphasis, link, image, HTML, or list of its own.
fn escaped(text: &str) -> String {
    let text = printable(text).replace('\n', " ");
    let text = text.trim();
    let mut escaped = String::new();
    for (at, sign) in text.char_indices() {
        let (before, after) = text.split_at(at);
        let opens_list = sign.is_ascii_punctuation() && before.bytes().all(|byte| byte.is_ascii_digit());
        let opens_link = after.starts_with("://") || (sign == '.' && before.ends_with("www"));
        if MARKS.contains(sign) || opens_list || opens_link {
            escaped.push('\\');
        }
        escaped.push(sign);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::escaped;

    #[test]
    fn text_stays_text() {
        assert_eq!(escaped("Rhea rolls 3D+1 (hard)."), "Rhea rolls 3D+1 (hard).");
        assert_eq!(escaped("![x](http://a.example) <b>*hi*"), r"\!\[x\](http\://a.example) \<b\>\*hi\*");
        assert_eq!(escaped("1. first\n# second"), r"1\. first \# second");
        assert_eq!(escaped("- item"), r"\- item");
    }
}
