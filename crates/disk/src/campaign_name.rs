//! The way between a campaign's name and the name of its file, which must be valid on Linux, macOS and Windows alike.
//!
//! A name is its own file's name, but for the few signs that are written as in a URL: `Ep. 2: Dusk` is `Ep. 2%3A Dusk`.

use percent_encoding::{percent_decode_str, percent_encode_byte};
use wilddie_campaign::Error;
use wilddie_campaign::file_name::is_visible;
use wilddie_language::value::MAX_NAME;

/// Windows forbids these in a file's name.
const RESERVED: &str = "<>:\"|?*";
/// A file's name has at most 255 bytes, and `.wilddie-backups` takes 16 of them.
const MOST_BYTES: usize = 239;

/// The name of a campaign's file, without its extension.
pub fn to_stem(name: &str) -> Result<String, Error> {
    let refuse = |why: &str| Err(Error::bad_value(format!("name a campaign {why}")));
    if name.trim_matches(['.', ' ']).is_empty() || name.chars().count() > MAX_NAME {
        return refuse(&format!("with up to {MAX_NAME} letters, digits, spaces and punctuation marks"));
    } else if name.contains(['/', '\\']) {
        return refuse("without / or \\, which would make it a path");
    } else if name != name.trim()
        || !name.chars().all(|sign| sign.is_whitespace() && !sign.is_control() || is_visible(sign))
    {
        return refuse("on one line, with no control characters and no spaces at its ends");
    } else if is_device(name) {
        return refuse(&format!("otherwise, as Windows takes \"{name}\" for a device"));
    }

    let mut stem = String::new();
    for (place, sign) in name.char_indices() {
        // A leading dot would hide the file.
        let is_hiding = sign == '.' && place == 0;
        let looks_escaped = sign == '%' && name.get(place..place + 3).is_some_and(|three| from_stem(three) != three);
        if RESERVED.contains(sign) || is_hiding || looks_escaped {
            stem += percent_encode_byte(sign as u8);
        } else {
            stem.push(sign);
        }
    }
    if stem.len() > MOST_BYTES { refuse("more briefly, as that is too long for a file's name") } else { Ok(stem) }
}

pub fn from_stem(stem: &str) -> String {
    percent_decode_str(stem).decode_utf8_lossy().into_owned()
}

/// Windows takes these for devices, whatever follows their first dot.
fn is_device(name: &str) -> bool {
    let first = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    ["con", "prn", "aux", "nul", "com", "lpt", "conin$", "conout$"].contains(&first.trim_end_matches(char::is_numeric))
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_plain_name_is_its_files_name() {
        for name in ["campaign", "Rhea's (old)_2-b", "Zoë", "Console"] {
            assert_eq!(super::to_stem(name).unwrap(), name);
        }
    }

    #[test]
    fn a_name_that_no_file_can_have_is_refused_with_the_cause() {
        let names = [
            ("", "up to 60"),
            ("..", "up to 60"),
            (&"a".repeat(61), "up to 60"),
            ("../elsewhere", "a path"),
            ("a\\b", "a path"),
            ("two\nlines", "one line"),
            (" padded", "its ends"),
            ("a\u{202e}b", "control"),
            ("NUL", "a device"),
            ("com1. The sequel", "a device"),
            (&"🎲".repeat(60), "too long"),
        ];
        for (name, cause) in names {
            let error = super::to_stem(name).unwrap_err().to_string();
            assert!(error.contains(cause), "{name}: {error}");
        }
    }
}
