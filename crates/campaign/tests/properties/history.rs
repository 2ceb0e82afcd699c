use proptest::prelude::*;

use crate::generate::{ANY, lines, roster};
use crate::{Share, Table, check_every_game};

#[test]
fn undo_and_redo_pass_through_every_state_of_a_run() {
    let accepted = Share::default();
    check_every_game(
        16,
        |game| (roster(game), lines(ANY, 5..20)),
        |(roster, lines)| {
            let mut table = Table::with(&roster);
            let mut states = vec![table.state()];
            for line in &lines {
                if accepted.count(table.run(line).is_ok()) {
                    states.push(table.state());
                } else {
                    prop_assert_eq!(&table.state(), states.last().unwrap(), "`{}` was refused", line);
                }
            }
            let (back, forth) = (states.iter().rev().skip(1), states.iter().skip(1));
            for (verb, state) in back.map(|state| ("undo", state)).chain(forth.map(|state| ("redo", state))) {
                let done = table.done(verb);
                prop_assert_eq!(&table.state(), state, "{:?}", done.text);
            }
            prop_assert!(table.run("redo").is_err());
            Ok(())
        },
    );
    accepted.at_least(50, "commands were accepted");
}
