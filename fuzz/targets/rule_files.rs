//! A rules file is refused, or else it can be played by.

#![no_main]

use wilddie_campaign::{Asking, Campaign, Code, Request, Source};

const PLAY: [&str; 6] = ["sample", "fight start", "attack guards Rhea", "hit Bo 9D", "next round", "wait 40d"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let (mut campaign, mut request) = (Campaign::in_memory(), Request::from_text("rules use file.toml").unwrap());
    request.sources = vec![Source { label: "file.toml".to_owned(), fallback_name: None, bytes: bytes.to_vec() }];
    if campaign.run(&request, Asking::TakeDefaults).is_ok() {
        for line in PLAY {
            let played = campaign.run(&Request::from_text(&format!("{line} --seed 1")).unwrap(), Asking::TakeDefaults);
            assert!(played.is_ok() || played.is_err_and(|error| error.code != Code::Storage), "{line}");
        }
    }
});
