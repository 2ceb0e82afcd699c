//! The rollback journal that SQLite leaves beside a campaign when a write is killed. SQLite plays it back into
//! whatever file has that name, so it would ruin a backup that was copied there in the meantime.
//!
//! The layouts are those of "Database File Format" in SQLite's manual.

use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read};
use std::path::{Path, PathBuf};

use crate::suffix::with_suffix;

const JOURNAL_MAGIC: [u8; 8] = [0xd9, 0xd5, 0x05, 0xf9, 0x20, 0xa1, 0x63, 0xd7];
const DATABASE_MAGIC: &[u8] = b"SQLite format 3\0";
/// Both kinds of file have all that is needed of them in so many bytes.
const HEADER: usize = 28;

pub fn journal_of(campaign: &Path) -> PathBuf {
    with_suffix(&campaign.canonicalize().unwrap_or(campaign.to_owned()), "-journal")
}

pub fn discard(campaign: &Path) -> io::Result<()> {
    fs::remove_file(journal_of(campaign))
        .or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// In any doubt, the journal is left to SQLite.
pub fn discard_if_foreign(campaign: &Path) -> io::Result<()> {
    if is_foreign(campaign) == Some(true) { discard(campaign) } else { Ok(()) }
}

/// A database counts its changes. Its own journal has the count that it has, or the one before.
fn is_foreign(campaign: &Path) -> Option<bool> {
    let journal = Some(journal_of(campaign)).filter(|journal| journal.exists())?;
    let count_now = || change_count(&header(&mut File::open(campaign).ok()?)?);
    let (now, journaled) = (count_now()?, journaled_change_count(&journal)?);
    // If the count has moved meanwhile, another process is writing, and the journal is that one's.
    Some(now.wrapping_sub(journaled) > 1 && count_now()? == now)
}

/// From the journal's copy of the first page.
fn journaled_change_count(journal: &Path) -> Option<u32> {
    let mut journal = BufReader::new(File::open(journal).ok()?);
    let head = header(&mut journal).filter(|head| head.starts_with(&JOURNAL_MAGIC))?;
    let (records, sector_size, page_size) = (number(&head, 8)?, number(&head, 20)?, number(&head, 24)?);
    journal.seek_relative(i64::from(sector_size) - HEADER as i64).ok()?;
    // A record is a page's number, the page and a checksum.
    for _ in 0..records {
        let mut page_number = [0; 4];
        journal.read_exact(&mut page_number).ok()?;
        if u32::from_be_bytes(page_number) == 1 {
            return change_count(&header(&mut journal)?);
        }
        journal.seek_relative(i64::from(page_size) + 4).ok()?;
    }
    None
}

fn change_count(first_page: &[u8]) -> Option<u32> {
    number(first_page, 24).filter(|_| first_page.starts_with(DATABASE_MAGIC))
}

fn header(file: &mut impl Read) -> Option<[u8; HEADER]> {
    let mut bytes = [0; HEADER];
    file.read_exact(&mut bytes).ok().map(|()| bytes)
}

fn number(bytes: &[u8], at: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?))
}
