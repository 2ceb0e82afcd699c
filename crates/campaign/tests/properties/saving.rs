use proptest::prelude::*;
use rusqlite::Connection;
use serde_json::json;
use wilddie_campaign::{Asking, Campaign, FixedHost, Reply};

use crate::generate::{ANY, lines, roster};
use crate::{Share, Table, check_every_game};

#[test]
fn a_file_reopened_at_each_step_plays_like_a_campaign_kept_in_memory() {
    let (accepted, asked) = (Share::default(), Share::default());
    let lists = [ANY, &[&["undo", "undo", "redo"]]].concat();
    check_every_game(
        5,
        |game| (roster(game), lines(&lists, 10..20)),
        |(roster, lines)| {
            let folder = tempfile::tempdir().unwrap();
            let connection = || Connection::open(folder.path().join("campaign")).unwrap();
            let reopened = || Table(Campaign::new(connection(), FixedHost::default()));
            let mut twin = Table::with(&[]);
            // A player character is hit last, so that every run has a question to save.
            let last = ["add character Eli --pc --seed 1", "hit Eli 5D --seed 1"].map(String::from);
            let mut to_do: Vec<String> = roster.iter().chain(&lines).chain(&last).rev().cloned().collect();
            while let Some(line) = to_do.pop() {
                let [saved, kept] = [&mut reopened(), &mut twin]
                    .map(|table| table.ask(&line, Asking::Ask).map_err(|error| error.message));
                prop_assert_eq!(json!(saved), json!(kept), "`{}`", line);
                prop_assert_eq!(reopened().state(), twin.state(), "`{}`", line);
                if lines.contains(&line) {
                    accepted.count(kept.is_ok());
                }
                asked.count(matches!(kept, Ok(Reply::Pending { .. })));
                if let Ok(Reply::Pending { pending }) = kept {
                    // An answer that is refused would leave the question open.
                    to_do.extend(["cancel".to_owned(), format!("answer {}", pending.id)]);
                }
            }
            prop_assert_eq!(json!(reopened().run("log 100").unwrap()), json!(twin.run("log 100").unwrap()));
            Ok(())
        },
    );
    accepted.at_least(60, "commands were accepted");
    asked.at_least(1, "steps stopped at a question");
}
