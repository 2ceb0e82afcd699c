//! Whole files: encodings, mixtures, refusals and limits.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};
use wilddie_sheets::{MAX_BLOCKS, MAX_BYTES};

use super::*;

fn every_layout() -> String {
    [PARAGRAPHS, BOOK, RUN_TOGETHER, VEHICLES, STARSHIP, SMALL_CRAFT].concat()
}

#[test]
fn white_space_changes_nothing() {
    let text = every_layout();
    for (from, to) in [("\n", "\r\n"), ("\n", "\r"), ("\n", "\n\n"), ("\n\n", "\n"), (" ", "\t"), (" ", "\u{a0}")] {
        assert_eq!(read(text.replace(from, to)), read(&text), "{to:?}");
    }
}

#[test]
fn case_changes_no_figure() {
    let figures = |text: &str| {
        let of = |sheet: &Sheet| [attributes(sheet), skills(sheet), list(sheet.weapons.iter().map(|w| &w.damage))];
        read(text).blocks.iter().map(|block| of(&block.sheet)).collect::<Vec<_>>()
    };
    let text = every_layout();
    assert_eq!(figures(&text.to_uppercase()), figures(&text));
    assert_eq!(figures(&text.to_lowercase()), figures(&text));
}

#[test]
fn terminal_colors_change_nothing() {
    let text = every_layout();
    assert_eq!(read(text.replace('\n', "\u{1b}[0m\n\u{1b}[1;32m")), read(&text));
}

#[test]
fn a_byte_order_mark_names_the_encoding() {
    let marked = format!("\u{feff}{BOOK}");
    assert_eq!(read(&marked), read(BOOK));
    assert_eq!(read(marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), read(BOOK));
}

#[test]
fn malformed_bytes_draw_a_warning() {
    let import = read(b"Cook: All stats 2D.\nCapsule: Runs a caf\xe9.");
    assert_eq!(
        list(&import.warnings),
        "line 2: some bytes are not valid text and were replaced; save the file as UTF-8"
    );
}

#[test]
fn vehicles_and_beings_share_a_file() {
    let files = [PARAGRAPHS, STARSHIP, RUN_TOGETHER, VEHICLES, BOOK, SMALL_CRAFT];
    assert_eq!(read(files.concat()).blocks, files.map(|file| read(file).blocks).concat());
}

#[test]
fn a_file_with_no_block_is_refused_with_its_cause() {
    let files = [
        (" \n", ImportError::Empty),
        ("GIF89a\0\0", ImportError::NotText),
        (r#"{"bio": "Tall. Dexterity 3D, Strength 2D"}"#, ImportError::OtherJson),
        ("name,dexterity,strength\n", ImportError::NoRows(None)),
        ("| Name | Price |\n|---|---|\n| Rope | 5 |", ImportError::NoStatBlock),
        ("A guard with Dexterity 3D beats one with Strength 2D.", ImportError::NoStatBlock),
    ];
    for (text, error) in files {
        assert_eq!(try_read(text), Err(error), "{text}");
    }
}

#[test]
fn a_file_past_a_limit_is_refused() {
    let guards = |count| "Guard: All stats 2D.\n".repeat(count);
    assert_eq!(read(guards(MAX_BLOCKS)).blocks.len(), MAX_BLOCKS);
    assert_eq!(try_read(guards(MAX_BLOCKS + 1)), Err(ImportError::TooManyBlocks));
    let endless = format!("\nGuard: Dexterity 3D, Strength 2D. {}", "He waits. ".repeat(2500));
    assert_eq!(try_read(endless), Err(ImportError::LongBlock(2)));
    assert_eq!(try_read(vec![b'a'; MAX_BYTES + 1]), Err(ImportError::TooLarge));
}

#[test]
fn a_book_after_a_block_stays_out_of_its_notes() {
    let import = read(format!("Guard: All stats 2D.\nCapsule: {}", "Once upon a time.\n".repeat(5000)));
    assert!(list(&import.blocks[0].sheet.notes).len() < 20_000);
    assert!(list(&import.warnings).ends_with("is in no stat block, so it is skipped"));
}

fn seeded() -> Config {
    Config { cases: 200, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn mangled_text_never_panics(
        edits in prop::collection::vec((any::<Index>(), 0..30usize, "[-+():,.|/\n 0-9Dé•ß\u{ad}\u{7}]{0,4}"), 1..40),
    ) {
        let mut bytes = every_layout().into_bytes();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..(start + removed).min(bytes.len()), inserted.bytes());
        }
        for name in try_read(bytes).iter().flat_map(names) {
            prop_assert!(name.chars().count() <= 60 && !name.contains(char::is_control));
        }
    }
}
