//! No rule set that is accepted makes play, odds or a simulation panic, overflow or run for ever.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use wilddie_campaign::{Asking, Campaign, Code, Request};
use wilddie_rules::house_rules::{HouseRules, Key, Preset};

use crate::generate::{ANY, BLOWS, lines, roster, template};
use crate::settings::{alternatives, leaves};
use crate::{Share, Table, check};

/// Every figure that the screen offers, set or not, and every table and list around one.
fn keys() -> Vec<Key> {
    let rules = Campaign::in_memory().snapshot(0).unwrap().rules("").unwrap();
    let figures = rules.charts.iter().flat_map(|chart| &chart.rows).flat_map(|row| &row.figures);
    let set = leaves(Preset::House.settings(), &Key::default());
    let around = set.iter().map(|key| Key(key.0[..key.0.len() - 1].to_vec()));
    let all = figures.map(|figure| Key::dotted(&figure.key)).chain(around).chain(set.iter().cloned());
    // The lists of gear and skills are long, and would crowd out the rest.
    let kept = all.enumerate().filter(|(place, key)| !matches!(&*key.0[0], "gear" | "skills") || place % 8 == 0);
    kept.map(|(_, key)| key).collect()
}

/// Makes each change that the rules accept, and gives the file that results.
fn mutated(preset: Preset, changes: &[(Key, Index)], accepted: &Share) -> String {
    let mut rules = HouseRules::of(preset);
    for (key, pick) in changes {
        let text = pick.get(&[alternatives(key, None), vec!["none".to_owned()]].concat()).clone();
        let value = if text.starts_with(['[', '{']) { text.parse().unwrap() } else { text.into() };
        if let Some(changed) = Some(rules.with(key, value)).filter(|changed| accepted.count(changed.is_ok())) {
            rules = changed.unwrap();
        }
    }
    toml::to_string(&rules).unwrap()
}

#[test]
fn any_rules_that_are_accepted_can_be_played() {
    let (accepted, loaded, played) = (Share::default(), Share::default(), Share::default());
    let changes = vec((select(keys()), any::<Index>()), 150);
    let presets = select(&[Preset::House, Preset::Stock][..]);
    let play = (roster(&[]), lines(ANY, 0..6), lines(ANY, 50..60), template(&[BLOWS]));
    check(10, (presets, changes, play), |(preset, changes, (roster, before, after, blow))| {
        let mut table = Table::after(&roster, &before);
        let mut load = Request::from_text("rules use mutated.toml").unwrap();
        let bytes = mutated(preset, &changes, &accepted).into_bytes();
        load.sources = vec![wilddie_campaign::Source { label: "mutated".into(), fallback_name: None, bytes }];
        if !loaded.count(table.0.run(&load, Asking::TakeDefaults).is_ok()) {
            return Ok(());
        }
        let asks = [
            format!("odds {}", blow.replace("{a}", "Ana").replace("{b}", "Bo")),
            "odds table --damage 4D --resistance 3D".to_owned(),
            "odds table --chart vehicle --damage 4D --resistance 3D".to_owned(),
            "sim --trials 3 --threads 1 --seed 1".to_owned(),
            "speeds Cart".to_owned(),
        ];
        let ending =
            ["recovery", "fight end", "chase end", "rest heroes", "wait 60d --seed 1", "rules"].map(String::from);
        for line in asks.iter().chain(&after).chain(&ending) {
            let reply = table.0.run(&Request::from_text(line).unwrap(), Asking::TakeDefaults);
            played.count(reply.is_ok());
            prop_assert!(!reply.is_err_and(|error| error.code == Code::Storage), "{line}");
        }
        prop_assert!(table.state()["participants"][3]["name"].is_string());
        Ok(())
    });
    accepted.at_least(40, "changes were accepted");
    loaded.at_least(70, "rule sets fitted the campaign");
    played.at_least(25, "commands were played");
}
