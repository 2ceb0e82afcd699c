//! Any bytes, as `map import` reads them, and then the rooms that their walls enclose.

#![no_main]

use wilddie_campaign::{Asking, Campaign, Request, Source};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut campaign = Campaign::in_memory();
    let mut import = Request::from_text("map import file").expect("the line is understood");
    import.sources = vec![Source { label: "file".into(), fallback_name: None, bytes: bytes.to_vec() }];
    if campaign.run(&import, Asking::TakeDefaults).is_err() {
        return;
    }
    for line in ["add character Rhea at=2,2 --pc", "go Rhea 9,7 --around", "map building Keep", "go Rhea 1,8 --around"] {
        campaign.run(&Request::from_text(line).expect("the line is understood"), Asking::TakeDefaults).ok();
    }
});
