//! Lines into words, and back. Unlike a shell, this leaves the apostrophe in "Rhea's" and the backslashes of a
//! Windows path alone.

use crate::{Code, Error};

const MAX_LINE_BYTES: usize = 32 * 1024;

pub fn check_size(bytes: usize) -> Result<(), Error> {
    if bytes > MAX_LINE_BYTES {
        return Err(Error::new(Code::Usage, format!("a command is at most {MAX_LINE_BYTES} bytes long")));
    }
    Ok(())
}

fn closing_quote(opening: char) -> Option<char> {
    match opening {
        '"' | '\'' => Some(opening),
        '“' => Some('”'),
        '‘' => Some('’'),
        _ => None,
    }
}

/// A quote opens at the start of a word or after `=`; doubled inside, it stands for itself. `# ` starts a comment.
pub fn split(line: &str) -> Result<Vec<String>, Error> {
    check_size(line.len())?;
    let mut words = Vec::new();
    let mut letters = line.chars().peekable();
    loop {
        while letters.next_if(|letter| letter.is_whitespace()).is_some() {}
        let mut ahead = letters.clone();
        match ahead.next() {
            None => return Ok(words),
            Some('#') if words.is_empty() || ahead.next().is_none_or(char::is_whitespace) => return Ok(words),
            Some(_) => {}
        }
        let mut word = String::new();
        while let Some(letter) = letters.next_if(|letter| !letter.is_whitespace()) {
            let Some(closing) = closing_quote(letter).filter(|_| word.is_empty() || word.ends_with('=')) else {
                word.push(letter);
                continue;
            };
            loop {
                match letters.next() {
                    None => return Err(Error::new(Code::Usage, format!("a quote is not closed; add {closing}"))),
                    Some(letter) if letter == closing && letters.next_if_eq(&closing).is_none() => break,
                    Some(letter) => word.push(letter),
                }
            }
        }
        words.push(word);
    }
}

pub fn quote(word: &str) -> String {
    let special = |letter: char| letter.is_whitespace() || closing_quote(letter).is_some();
    if word.is_empty() || word.starts_with('#') || word.contains(special) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        word.to_owned()
    }
}

pub fn join(words: &[String]) -> String {
    words.iter().map(|word| quote(word)).collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_split_as_people_type_them() {
        assert_eq!(split(r#" hit "T 1"  5D # ouch"#).unwrap(), ["hit", "T 1", "5D"]);
        assert_eq!(split("note Rhea's and Bo's, room #3").unwrap(), ["note", "Rhea's", "and", "Bo's,", "room", "#3"]);
        assert_eq!(split("set “Old Tam” side='the law'").unwrap(), ["set", "Old Tam", "side=the law"]);
        assert_eq!(split(r"import C:\foes\guard.txt").unwrap(), ["import", r"C:\foes\guard.txt"]);
        assert!(split("hit \"T 1").unwrap_err().message.contains("not closed"));
    }

    #[test]
    fn joined_words_split_back_into_themselves() {
        let words = ["", "a b", "\"", "it's \"x\"", "#", "a='b'", "“q”"].map(String::from);
        assert_eq!(split(&join(&words)).unwrap(), words);
    }
}
