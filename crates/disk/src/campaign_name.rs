//! The way between a campaign's name and the name of its file, which must be valid on Linux, macOS and Windows alike.
//!
//! A name is its own file's name, but for the few signs that are written as in a URL: `Ep. 2: Dusk` is `Ep. 2%3A Dusk`.

use percent_encoding::{percent_decode_str, percent_encode_byte};
use wilddie_campaign::Error;
use wilddie_campaign::file_name::check_campaign;

/// Windows forbids these in a file's name.
const RESERVED: &str = "<>:\"|?*";
/// A file's name has at most 255 bytes, and `.wilddie-backups` takes 16 of them.
const MOST_BYTES: usize = 239;

/// The name of a campaign's file, without its extension.
pub fn to_stem(name: &str) -> Result<String, Error> {
    check_campaign(name)?;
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
    if stem.len() > MOST_BYTES {
        return Err(Error::bad_value("name a campaign more briefly, as that is too long for a file's name"));
    }
    Ok(stem)
}

pub fn from_stem(stem: &str) -> String {
    percent_decode_str(stem).decode_utf8_lossy().into_owned()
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
