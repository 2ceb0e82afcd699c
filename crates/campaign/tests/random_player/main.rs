//! A player who types at random, from the grammar itself, so that a new command is tried without being listed here.
//!
//! The seeds are fixed; to try others, set `WILDDIE_RANDOM_SEED` to any number.

mod choices;
#[path = "../shared/games.rs"]
mod games;
mod invariants;
mod typist;

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use serde_json::json;
use typist::Typist;
use wilddie_campaign::view::CampaignView;
use wilddie_campaign::{Asking, Campaign, Code, Error, Request};
use wilddie_language::script;

/// Then a new campaign starts, while there is still somebody alive in it.
const EVENING: u64 = 100;
const TRIES: u64 = 3000;
/// It gives every verb something to work on.
const CAST: &str = include_str!("cast.txt");

/// What has to come just before these verbs for them to have anything to do.
const PRELUDES: [(&str, &str); 10] = [
    ("recap", "session end"),
    ("approve decline", "invite --new 1"),
    ("flesh-wound", "rules set luck hero"),
    ("flesh-wound", "set Ana,Bo,Kay,Eli force-points=3"),
    ("flesh-wound", "set Bo,Kay status=wounded"),
    ("place", "give Bo grenade"),
    ("place", "throw Bo grenade g1=0 --range short --overrule --seed 1"),
    ("interrupt", "rest Eli"),
    ("redo", "undo"),
    ("initiative delay order", "fight start --seed 1"),
];

struct Evening {
    campaign: Campaign,
    view: CampaignView,
}

impl Evening {
    fn new(seed: u64, game: &[&str]) -> Evening {
        let mut campaign = Campaign::in_memory();
        let cast = format!("{CAST}{}", game.join("\n"));
        campaign.run_all(&script::parse("the cast", cast.as_bytes(), Some(seed)).unwrap()).unwrap();
        Evening { view: campaign.snapshot(0).unwrap().view(), campaign }
    }

    fn run(&mut self, line: &str, asking: Asking) -> Result<(), Error> {
        let request = Request::from_text(line)?;
        match line.starts_with("odds ") {
            // As the screen asks, since thorough odds may take seconds.
            true => self.campaign.snapshot(0)?.glance(&request).map(drop),
            false => self.campaign.run(&request, asking).map(drop),
        }
    }

    /// Whether it was accepted.
    fn try_out(&mut self, line: &str, asking: Asking, undoing: bool) -> bool {
        let last_entry =
            |campaign: &mut Campaign| campaign.snapshot(1).unwrap().log.entries.pop().map(|entry| entry.id);
        let newest = last_entry(&mut self.campaign);
        if let Err(error) = self.run(line, asking) {
            // A campaign in memory has only the samples, and no library to save to.
            let may_fail_to_store = line.starts_with("library ");
            assert!((error.code != Code::Storage || may_fail_to_store) && !error.message.is_empty(), "{error}");
            return false;
        }
        let snapshot = self.campaign.snapshot(1).unwrap();
        let before = std::mem::replace(&mut self.view, snapshot.view());
        invariants::check(&self.view);
        invariants::check_players(&mut self.campaign, &snapshot.links(), &self.view);
        let rewinds = ["undo", "redo", "amend", "spend", "place", "answer"].iter().any(|verb| line.starts_with(verb));
        assert!(rewinds || self.view.time >= before.time, "the clock went back");

        // A droid that mends itself wakes only as the time ends, and has had none to get up in.
        if !rewinds && !line.starts_with("self-repair") {
            invariants::check_passage(&before, &self.view);
        }

        if undoing && before.pending.is_none() && last_entry(&mut self.campaign) > newest {
            for (step, expected) in [("undo", json!(before)), ("redo", json!(self.view))] {
                self.run(step, asking).unwrap();
                assert_eq!(json!(self.campaign.snapshot(0).unwrap().view()), expected, "after {step}");
            }
        }
        true
    }
}

/// Tries a verb that chance has passed over on the cast as it starts. Whether it was ever accepted.
fn drill(verb: &str, seed: u64) -> bool {
    let (mut evening, mut typist) = (Evening::new(seed, &[]), Typist::new(seed));
    for (_, line) in PRELUDES.iter().filter(|(needy, _)| needy.split(' ').any(|one| one == verb)) {
        assert!(evening.try_out(line, Asking::TakeDefaults, false), "`{line}` was refused");
    }
    // Only a phone can send a character.
    let links = evening.campaign.snapshot(0).unwrap().links().links;
    for link in links.iter().filter(|link| link.who.as_ref().is_some_and(|who| who.starts_with("New player"))) {
        let deed = serde_json::from_value(json!({ "act": { "verb": "apply", "terms": ["name=Newt"] } })).unwrap();
        evening.campaign.act_for(&link.path[wilddie_campaign::players::PATH.len()..], &deed, "key").unwrap();
    }
    (0..TRIES).any(|_| {
        let line = typist.line_of(verb, &evening.view);
        evening.try_out(&line, Asking::TakeDefaults, true)
    })
}

fn play(commands: u64, game: &[&str]) {
    let first = std::env::var("WILDDIE_RANDOM_SEED").map_or(0, |seed| seed.parse().expect("the seed is a number"));
    let (mut accepted, mut verbs, mut failures) = (0, BTreeSet::new(), Vec::new());
    for seed in first..first + commands / EVENING {
        let (mut evening, mut typist, mut played) = (Evening::new(seed, game), Typist::new(seed), Vec::new());
        let mut refused = false;
        for _ in 0..EVENING {
            let line = typist.line(&evening.view, refused);
            let asking = if typist.one_in(4) { Asking::Ask } else { Asking::TakeDefaults };
            let Ok(done) = catch_unwind(AssertUnwindSafe(|| evening.try_out(&line, asking, typist.one_in(4)))) else {
                failures.push(format!("With seed {seed} and {game:?}, `{line}` after:\n{}", played.join("\n")));
                break;
            };
            refused = !done;
            if done {
                accepted += 1;
                verbs.extend(line.split(' ').next().map(str::to_owned));
                played.push(line);
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n\n"));
    println!("{accepted} of {commands} commands were accepted under {game:?}");
    // Only the default game has a use for every verb.
    let missing: Vec<String> =
        Typist::new(0).verbs().filter(|verb| game.is_empty() && !verbs.contains(verb) && !drill(verb, first)).collect();
    assert!(missing.is_empty(), "these were never accepted: {missing:?}");
    assert!(accepted * 5 > commands, "too few were accepted to prove much");
}

#[test]
fn two_thousand_commands_of_every_kind_break_nothing() {
    play(2000, &[]);
}

#[test]
fn five_hundred_commands_in_each_other_game_break_nothing() {
    games::OTHERS.iter().for_each(|game| play(500, game));
}

/// A test for each preset, so that they share the cores and one failure hides no other.
macro_rules! long_plays {
    ($($name:ident: $game:expr,)*) => {$(
        #[test]
        #[ignore = "it takes minutes, even with --profile soak"]
        fn $name() {
            play(100_000, $game);
        }
    )*};
}

long_plays! {
    a_hundred_thousand_commands_under_house: &[],
    a_hundred_thousand_commands_under_stock: games::OTHERS[0],
    a_hundred_thousand_commands_in_space: games::OTHERS[1],
    a_hundred_thousand_commands_in_adventure: games::OTHERS[2],
    a_hundred_thousand_commands_in_fantasy: games::OTHERS[3],
    a_hundred_thousand_commands_in_minimal: games::OTHERS[4],
}
