//! What the name of a campaign, an export or a template may hold, so that it is a file's name on every system.

use wilddie_language::value::MAX_NAME;

use crate::Error;

/// A name with what no file's name can hold taken out.
pub fn stem(name: &str) -> String {
    let words = name.split(|letter| letter == ' ' || !fits(letter)).filter(|word| !word.is_empty());
    let stem = words.collect::<Vec<_>>().join(" ");
    if is_device(&stem) { stem + "_" } else { stem }
}

pub fn check_template(name: &str) -> Result<(), Error> {
    if is_device(name) {
        return Err(Error::bad_value(format!("name a template otherwise, as Windows takes \"{name}\" for a device")));
    } else if !name.chars().all(fits) || name.is_empty() || name != name.trim() || name.chars().count() > MAX_NAME {
        let message = format!("name a template with up to {MAX_NAME} letters, digits, spaces and hyphens");
        return Err(Error::bad_value(message));
    }
    Ok(())
}

pub fn check_campaign(name: &str) -> Result<(), Error> {
    let refuse = |why: &str| Err(Error::bad_value(format!("name a campaign {why}")));
    let is_printed = |sign: char| sign.is_whitespace() && !sign.is_control() || is_visible(sign);
    if name.trim_matches(['.', ' ']).is_empty() || name.chars().count() > MAX_NAME {
        refuse(&format!("with up to {MAX_NAME} letters, digits, spaces and punctuation marks"))
    } else if name.contains(['/', '\\']) {
        refuse("without / or \\, which would make it a path")
    } else if name != name.trim() || !name.chars().all(is_printed) {
        refuse("on one line, with no control characters and no spaces at its ends")
    } else if is_device(name) {
        refuse(&format!("otherwise, as Windows takes \"{name}\" for a device"))
    } else {
        Ok(())
    }
}

/// Case is passed over, as some file systems do. A campaign is not in the way of its `own` name.
pub fn check_unused(name: &str, campaigns: &[String], own: Option<&str>) -> Result<(), Error> {
    let mut others = campaigns.iter().filter(|other| Some(other.as_str()) != own);
    if others.any(|other| other.to_lowercase() == name.to_lowercase()) { Err(taken(name)) } else { Ok(()) }
}

pub fn taken(name: &str) -> Error {
    Error::bad_value(format!("there is already a campaign called {name}; choose another name"))
}

/// Windows takes these for devices, whatever follows their first dot.
pub fn is_device(name: &str) -> bool {
    let first = name.split('.').next().unwrap_or(name).trim_end().to_lowercase();
    let is_port = |kind: &str| {
        let number = first.strip_prefix(kind).unwrap_or_default();
        number.chars().count() == 1 && "0123456789¹²³".contains(number)
    };
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&first.as_str()) || is_port("com") || is_port("lpt")
}

fn fits(letter: char) -> bool {
    letter.is_alphanumeric() || " -_'()".contains(letter) || (!letter.is_ascii() && is_visible(letter))
}

/// Not a space, nor a sign that would let a name pose as another.
fn is_visible(sign: char) -> bool {
    let is_unseen = matches!(sign, '\u{200b}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}');
    !sign.is_whitespace() && !sign.is_control() && !is_unseen
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_names_of_devices_are_known_in_any_case_and_with_any_extension() {
        for name in ["NUL", "con.txt", "Aux .wilddie", "COM1", "lpt9.tar.gz", "com²", "CONOUT$"] {
            assert!(is_device(name), "{name}");
        }
        for name in ["Console", "com", "COM10", "Con 2", "con2", "a.nul", ""] {
            assert!(!is_device(name), "{name}");
        }
    }

    #[test]
    fn a_character_who_is_called_like_a_device_still_gets_a_file() {
        assert_eq!([stem("Con"), stem("Aux: unit")], ["Con_", "Aux unit"]);
    }
}
