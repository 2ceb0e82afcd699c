//! Any bytes, as `import` reads them: stat blocks, tables and other tools' files.

#![no_main]

use wilddie_rules::ruleset::Ruleset;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    wilddie_sheets::read(bytes, Ruleset::house()).ok();
});
