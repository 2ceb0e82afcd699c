//! The GM's key.

use std::io::{self, Write};
use std::path::Path;

const KEY_BYTES: usize = 24;

/// Where the file cannot be written, the key lasts only as long as the server.
pub fn load_or_make(file: Option<&Path>) -> io::Result<String> {
    let is_key = |key: &String| key.len() == KEY_BYTES * 2 && key.bytes().all(|digit| digit.is_ascii_hexdigit());
    if let Some(kept) = file.and_then(|file| std::fs::read_to_string(file).ok()).filter(is_key) {
        return Ok(kept);
    }
    let mut bytes = [0; KEY_BYTES];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string()))?;
    let key: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    if let Some(file) = file {
        keep(file, &key).ok();
    }
    Ok(key)
}

/// By way of a temporary file, which only its owner can read.
fn keep(file: &Path, key: &str) -> io::Result<()> {
    let folder = file.parent().unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder)?;
    let mut private = tempfile::NamedTempFile::new_in(folder)?;
    private.write_all(key.as_bytes())?;
    private.persist(file)?;
    Ok(())
}
