//! What the screen asks about once, before it goes ahead.

use wilddie_campaign::{Campaign, Code, Request};

use crate::typing::run;

fn campaign(lines: &[&str]) -> Campaign {
    let mut campaign = Campaign::in_memory();
    for line in lines {
        run(&mut campaign, line);
    }
    campaign
}

fn is_doubted(campaign: &mut Campaign, line: &str) -> bool {
    match campaign.run_with_care(&Request::from_text(line).unwrap(), None) {
        Ok(_) => false,
        Err(error) if error.code == Code::Doubtful => true,
        Err(error) => panic!("{line}: {error}"),
    }
}

const BRAWL: [&str; 7] = [
    "add character Rhea --pc",
    "add character Doc medicine=6D",
    "add character Thug",
    "add vehicle Kite space=4 hyperdrive=2 crew-skill=4D",
    "set Thug status=wounded",
    "jump Kite 3h -r astrogation=15",
    "wait 5m",
];

#[test]
fn whatever_would_drag_a_fight_on_for_hours_is_asked_about() {
    for line in ["wait 1h", "jump Kite wait", "bacta Doc Thug --finish"] {
        assert!(!is_doubted(&mut campaign(&BRAWL), line), "{line}, with no fight");
        let mut fighting = campaign(&[&BRAWL[..], &["fight start"]].concat());
        assert!(is_doubted(&mut fighting, line), "{line}");
        assert!(!is_doubted(&mut fighting, &format!("{line} --overrule")), "{line}, overruled");
    }
}

#[test]
fn a_short_wait_in_a_fight_is_not_asked_about() {
    assert!(!is_doubted(&mut campaign(&[&BRAWL[..], &["fight start"]].concat()), "wait 59m"));
}

#[test]
fn a_long_wait_is_asked_about_though_a_hero_is_dying() {
    let mut fighting = campaign(&[&BRAWL[..], &["fight start", "set Rhea status=mortally-wounded"]].concat());
    assert!(is_doubted(&mut fighting, "wait 1h"));
}
