use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use wilddie_campaign::view::BeingView;

use crate::generate::{INJURIES, addition, template};
use crate::{Share, Table, check};

/// Higher is worse in each.
fn plight(being: &BeingView) -> [(&'static str, usize); 4] {
    let speeds = ["all-out", "high", "cruising", "cautious", "stopped"];
    [
        ("status", being.ladder.iter().position(|status| *status == being.status).unwrap()),
        ("top speed", speeds.iter().position(|speed| *speed == being.top_speed).unwrap()),
        ("consciousness", usize::from(!being.conscious)),
        ("ability to act", usize::from(!being.can_act)),
    ]
}

#[test]
fn a_hit_leaves_nobody_better_off_than_it_would_leave_the_healthy() {
    let was_hurt = Share::default();
    let hit = (8..28, select(&["", "--physical", "--stun", "--ion"][..]), 12..18);
    let past = vec(template(&[INJURIES, &["next round"]]), 1..4);
    check(50, (addition("Ana"), past, hit), |(addition, past, (damage, deals, willpower))| {
        let past: Vec<String> = past.iter().map(|line| line.replace("{a}", "Ana")).collect();
        let roster = [addition];
        let (mut healthy, mut hurt) = (Table::with(&roster), Table::after(&roster, &past));
        let before = plight(&hurt.being("Ana"));
        was_hurt.count(before != plight(&healthy.being("Ana")));

        let hit = format!("hit Ana {damage} {deals} -r resistance=10 -r willpower={willpower} --seed 1");
        let [healthy, hurt] = [&mut healthy, &mut hurt].map(|table| {
            table.done(&hit);
            plight(&table.being("Ana"))
        });
        for ((hurt, healthy), before) in hurt.iter().zip(&healthy).zip(&before) {
            prop_assert!(hurt >= healthy, "{hurt:?}, but the healthy have {healthy:?}");
            prop_assert!(hurt >= before, "{hurt:?}, but before the hit {before:?}");
        }
        Ok(())
    });
    was_hurt.at_least(40, "targets were hurt beforehand");
}
