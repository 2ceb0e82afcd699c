use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::select;
use wilddie_campaign::Reply;
use wilddie_campaign::view::OddsView;

use crate::generate::{BLOWS, INJURIES, line, lines, roster};
use crate::{Share, Table, check, check_every_game};

const TOLERANCE: f64 = 1e-10;
/// A longer run of sixes is too rare to show within the tolerance.
const MOST_SIXES: i32 = 16;

/// The chance of each total, by going through every way in which the dice can fall.
fn enumerate((dice, pips): (u32, i32), wild: &str) -> BTreeMap<i32, f64> {
    let mut totals = BTreeMap::new();
    let ways = 6_i32.pow(dice - 1);
    for way in 0..ways {
        let others: Vec<i32> = (0..dice - 1).map(|place| way / 6_i32.pow(place) % 6 + 1).collect();
        let (most_sixes, last_faces) = if wild == "off" { (0, 6) } else { (MOST_SIXES, 5) };
        for (sixes, last) in (0..=most_sixes).flat_map(|sixes| (1..=last_faces).map(move |last| (sixes, last))) {
            let dropped = wild == "drop" && (sixes, last) == (0, 1);
            let added = if dropped { -others.iter().max().unwrap_or(&0) } else { 6 * sixes + last };
            *totals.entry(others.iter().sum::<i32>() + added + pips).or_default() +=
                6_f64.powi(-sixes - 1) / f64::from(ways);
        }
    }
    totals
}

fn pool() -> impl Strategy<Value = (u32, i32)> {
    (1..=4_u32, 0..=2)
}

fn code((dice, pips): (u32, i32)) -> String {
    format!("{dice}D+{pips}")
}

fn odds(table: &mut Table, line: &str) -> Option<OddsView> {
    match table.run(&format!("odds {line}")).ok()? {
        Reply::Odds(odds) => Some(odds),
        other => panic!("`odds {line}` gave {other:?}"),
    }
}

#[test]
fn the_odds_of_a_roll_agree_with_enumeration() {
    check(60, (pool(), 1..30, select(&["complication", "drop", "off"][..])), |(pool, difficulty, wild)| {
        let odds =
            odds(&mut Table::with(&[]), &format!("roll {} --vs {difficulty} --wild {wild}", code(pool))).unwrap();
        let totals = enumerate(pool, wild);
        let chance: f64 = totals.range(difficulty..).map(|(_, chance)| chance).sum();
        let mean: f64 = totals.iter().map(|(&total, chance)| f64::from(total) * chance).sum();
        prop_assert!((odds.chance.unwrap() - chance).abs() < TOLERANCE, "{odds:?}, not {chance}");
        prop_assert!((odds.mean.unwrap() - mean).abs() < TOLERANCE, "{odds:?}, not {mean}");
        Ok(())
    });
}

#[test]
fn the_odds_of_a_shot_agree_with_enumeration() {
    check(15, (pool(), pool(), pool(), select(&["complication", "drop"][..])), |(skill, damage, strength, wild)| {
        let mut table = Table::with(&[
            format!("rules set wild-one {wild}"),
            format!("add character Ana blaster={} weapon={}", code(skill), code(damage)),
            format!("add character Bo strength={} --important", code(strength)),
        ]);
        let hits: f64 = enumerate(skill, wild).range(10..).map(|(_, chance)| chance).sum();
        let mut expected = BTreeMap::from([("healthy", 1.0 - hits)]);
        let resistances = enumerate(strength, wild);
        for (damage, first) in enumerate(damage, wild) {
            for (resistance, second) in &resistances {
                let status = match damage - resistance {
                    ..4 => "healthy",
                    4..8 => "wounded",
                    8..12 => "incapacitated",
                    12..16 => "mortally-wounded",
                    16.. => "killed",
                };
                *expected.entry(status).or_default() += hits * first * second;
            }
        }
        let found = odds(&mut table, "attack Ana Bo").unwrap().status.unwrap();
        for (status, chance) in expected {
            let error = found.get(status).unwrap_or(&0.0) - chance;
            prop_assert!(error.abs() < TOLERANCE, "{status} should be {chance} in {found:?}");
        }
        Ok(())
    });
}

#[test]
fn the_odds_of_any_blow_sum_to_one_and_change_nothing() {
    let accepted = Share::default();
    check_every_game(
        12,
        |game| (roster(game), lines(&[INJURIES], 0..3), line(&[BLOWS])),
        |(roster, lines, blow)| {
            let mut table = Table::after(&roster, &lines);
            let before = table.state();
            let odds = odds(&mut table, &blow);
            prop_assert_eq!(table.state(), before);
            accepted.count(odds.as_ref().is_some_and(|odds| !odds.targets.is_empty()));
            for target in odds.iter().flat_map(|odds| &odds.targets) {
                prop_assert!(odds.as_ref().unwrap().exact, "{odds:?}");
                prop_assert!((target.status.values().sum::<f64>() - 1.0).abs() < TOLERANCE, "{target:?}");
            }
            Ok(())
        },
    );
    accepted.at_least(50, "blows had odds");
}
