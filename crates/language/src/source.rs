use std::borrow::Cow;

/// A file's bytes, and what to call it in messages.
#[derive(Clone, Debug)]
pub struct Source {
    pub label: String,
    /// For a block that has no name of its own.
    pub fallback_name: Option<String>,
    pub bytes: Vec<u8>,
}

/// For wilddie's own kinds of file, which are always UTF-8.
pub fn utf8(bytes: &[u8]) -> Result<Cow<'_, str>, &'static str> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed { Err("it is not UTF-8 text; save it as that") } else { Ok(text) }
}
