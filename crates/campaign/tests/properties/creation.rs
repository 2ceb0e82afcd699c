use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use wilddie_campaign::{Asking, Request};
use wilddie_rules::house_rules::Preset;

use crate::{Share, Table, check};

#[test]
fn every_template_of_every_game_is_legal_and_spends_every_die() {
    for game in Preset::games() {
        let snapshot = Table::with(&[format!("rules use {game}")]).0.snapshot(0).unwrap();
        let catalog = snapshot.maker(&[]).unwrap().catalog;
        assert!(catalog.templates.len() >= 10, "{game}");
        for terms in catalog.templates.iter().map(|one| [format!("template={}", one.name)]) {
            let budget = snapshot.maker(&terms).unwrap().budget;
            assert_eq!(
                (budget.breaches, budget.attributes.left(), budget.skills.left()),
                (vec![], 0, 0),
                "{game} {terms:?}"
            );
        }
    }
}

/// The budget is worked out again here, from the sheet alone and with the book's figures.
#[test]
fn a_finished_character_is_within_its_budget() {
    let start = select(&["none", "soldier", "medic", "mystic", "pilot"][..]);
    let attribute = (select(&["dexterity", "perception", "technical"][..]), 4..14)
        .prop_map(|(name, pips)| format!("{name}={}D+{}", pips / 3, pips % 3));
    let skill = (select(&["blaster", "dodge", "search", "first-aid", "blaster:rifle"][..]), 0..8)
        .prop_map(|(name, pips)| format!("{name}=+{}D+{}", pips / 3, pips % 3));
    let other = select(&["buy=blaster-rifle", "buy=knife", "buy=combat-suit", "force-sensitive=no", "alter=1D"][..])
        .prop_map(str::to_owned);
    let (accepted, refused) = (Share::default(), Share::default());
    check(150, (start, vec(prop_oneof![attribute, skill, other], 0..4)), |(start, terms)| {
        let mut table = Table::with(&[]);
        let request = Request::from_text(&format!("create Ana template={start} {}", terms.join(" "))).unwrap();
        if refused.count(!accepted.count(table.0.run(&request, Asking::TakeDefaults).is_ok())) {
            return Ok(());
        }
        let snapshot = table.0.snapshot(0).unwrap();
        let (ana, known) = (snapshot.scene().participants().next().unwrap(), &snapshot.ruleset().skills);
        let ratings = ana.sheet.ratings();
        let pips = |name: &str| ratings.find(known, name).unwrap().rating.in_pips();
        prop_assert!(ratings.attributes.iter().all(|(_, rating)| (6..=12).contains(&rating.in_pips())));
        let force = 3 * known.force.iter().filter(|skill| ratings.skills.contains_key(*skill)).count() as i32;
        prop_assert!(ratings.attributes.iter().map(|(name, _)| pips(name)).sum::<i32>() + force <= 54);
        let (mut broad, mut narrow) = (0, 0);
        for name in ratings.skills.keys() {
            let base = match known.attribute_of(name) {
                _ if name.is_specialization() => pips(name.broad()),
                Some(attribute) => pips(attribute),
                None => {
                    if known.is_force(name) {
                        3
                    } else {
                        0
                    }
                }
            };
            prop_assert!(pips(name) - base <= if name.is_specialization() { 3 } else { 6 }, "{name}");
            *(if name.is_specialization() { &mut narrow } else { &mut broad }) += pips(name) - base;
        }
        prop_assert!(broad + (narrow + 8) / 9 * 3 <= 21);
        let prices = ana
            .sheet
            .weapons
            .iter()
            .filter_map(|weapon| weapon.value)
            .chain(ana.sheet.armor().and_then(|armor| armor.value));
        prop_assert!(prices.sum::<u32>() + ana.supplies.credits <= 1750);
        Ok(())
    });
    accepted.at_least(25, "characters were accepted");
    refused.at_least(25, "characters were refused");
}
