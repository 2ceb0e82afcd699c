//! A line is split, completed, parsed and played on the sample fight.

#![no_main]

use std::cell::RefCell;

use wilddie_campaign::{Asking, Campaign, Code, Request};
use wilddie_language::line::{Verb, join, split};

fn run(campaign: &mut Campaign, line: &str) {
    campaign.run(&Request::from_text(line).unwrap(), Asking::TakeDefaults).unwrap();
}

thread_local! {
    static CAMPAIGN: RefCell<Campaign> = {
        let mut campaign = Campaign::in_memory();
        run(&mut campaign, "sample");
        RefCell::new(campaign)
    };
}

libfuzzer_sys::fuzz_target!(|line: &str| {
    if let Ok(words) = split(line) {
        assert_eq!(split(&join(&words)).unwrap(), words);
    }
    CAMPAIGN.with_borrow_mut(|campaign| {
        campaign.snapshot(0).unwrap().complete(line);
        // Odds and simulations may rightly take seconds, and the rest would change what the next line finds.
        let Ok(request) = Request::from_text(line) else { return };
        if matches!(request.line.verb, Some(Verb::Act(_))) {
            match campaign.run(&request, Asking::TakeDefaults) {
                Ok(_) => {
                    campaign.snapshot(1).unwrap().view();
                    run(campaign, "undo");
                }
                Err(error) => assert_ne!(error.code, Code::Storage, "{error}"),
            }
        }
    });
});
