use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use wilddie_campaign::view::{EntityView, Speed, Status};

use crate::generate::{INJURIES, addition, template};
use crate::{Share, Table, check};

/// Higher is worse in each. Whoever has lost the machine around them is spared its burdens, and is judged by harm
/// alone.
fn plight(entity: &EntityView) -> Vec<(&'static str, usize)> {
    let speeds = [Speed::AllOut, Speed::High, Speed::Cruising, Speed::Cautious, Speed::Stopped];
    let rung = |ladder: &[Status], status: &Status| ladder.iter().position(|rung| rung == status).unwrap();
    match (&entity.suit, &entity.shard) {
        (Some(suit), _) if entity.dead => vec![("suit", suit.ladder.len())],
        (Some(suit), _) => vec![("suit", rung(&suit.ladder, &suit.status))],
        (_, Some(_)) => vec![("body", rung(&entity.ladder, &entity.status))],
        _ => vec![
            ("status", rung(&entity.ladder, &entity.status)),
            ("top speed", speeds.iter().position(|speed| *speed == entity.top_speed).unwrap()),
            ("consciousness", usize::from(!entity.conscious)),
            ("ability to act", usize::from(!entity.can_act)),
        ],
    }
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
        let before = plight(&hurt.entity("Ana"));
        was_hurt.count(before != plight(&healthy.entity("Ana")));

        let hit =
            format!("hit Ana {damage} {deals} -r resistance=10 -r willpower={willpower} -r suit={willpower} --seed 1");
        let [healthy, hurt] = [&mut healthy, &mut hurt].map(|table| {
            table.done(&hit);
            plight(&table.entity("Ana"))
        });
        for ((hurt, healthy), before) in hurt.iter().zip(&healthy).zip(&before) {
            prop_assert!(hurt >= healthy, "{hurt:?}, but the healthy have {healthy:?}");
            prop_assert!(hurt >= before, "{hurt:?}, but before the hit {before:?}");
        }
        Ok(())
    });
    was_hurt.at_least(40, "targets were hurt beforehand");
}
