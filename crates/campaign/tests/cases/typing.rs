//! Lines and files for a campaign, from tests that the case files cannot hold.

use wilddie_campaign::{Asking, Campaign, Reply, Request, Source};

pub fn run(campaign: &mut Campaign, line: &str) -> Reply {
    campaign
        .run(&Request::from_text(line).unwrap(), Asking::TakeDefaults)
        .unwrap_or_else(|error| panic!("{line}: {error}"))
}

pub fn import(campaign: &mut Campaign, options: &str, text: &str) -> Reply {
    let mut request = Request::from_text(&format!("import - {options}")).unwrap();
    request.sources = vec![Source { label: "file".to_owned(), fallback_name: None, bytes: text.into() }];
    campaign.run(&request, Asking::TakeDefaults).unwrap()
}
