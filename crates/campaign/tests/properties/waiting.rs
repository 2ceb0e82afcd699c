use proptest::collection::vec;
use proptest::prelude::*;
use wilddie_campaign::view::RollView;

use crate::generate::{CARE, INJURIES, TIMERS, lines, roster};
use crate::{Share, Table, check_every_game};

fn typed(rolls: &[RollView]) -> String {
    rolls.iter().map(|roll| format!(" -r {}.{}={}", roll.who.as_ref().unwrap(), roll.name, roll.total)).collect()
}

#[test]
fn one_long_wait_equals_many_short_ones_with_the_same_rolls() {
    let (rolled, fell_due) = (Share::default(), Share::default());
    let spans = vec((prop_oneof![1..12_u64, 1..200_u64, 200..1500_u64, 1500..400_000_u64], any::<u16>()), 2..7);
    check_every_game(
        14,
        |game| (roster(game), lines(&[INJURIES, INJURIES, INJURIES, TIMERS, CARE], 5..10), spans.clone()),
        |(mut roster, lines, spans)| {
            // Where initiative is rolled each round, a wait rolls it only for its last.
            roster.push("rules set initiative-each-round no".to_owned());
            let (mut short, mut long) = (Table::after(&roster, &lines), Table::after(&roster, &lines));
            let whole: u64 = spans.iter().map(|(seconds, _)| seconds).sum();
            fell_due.count(
                long.0.snapshot(0).unwrap().view().timers_due().first().is_some_and(|(_, due)| due.seconds <= whole),
            );

            let wait = |(seconds, seed): &(u64, u16)| short.done(&format!("wait {seconds}s --seed {seed}")).rolls;
            let rolls: Vec<RollView> = spans.iter().flat_map(wait).collect();
            rolled.count(!rolls.is_empty());
            let at_once = long.done(&format!("wait {whole}s --seed 0{}", typed(&rolls)));
            prop_assert_eq!(typed(&at_once.rolls), typed(&rolls));
            prop_assert_eq!(long.state(), short.state());
            Ok(())
        },
    );
    fell_due.at_least(60, "waits passed a timer");
    rolled.at_least(20, "waits threw dice");
}
