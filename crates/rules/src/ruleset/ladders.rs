//! Damage charts and ladders. Each may name only the statuses of the kind of body that it is for.

use super::Chart;
use crate::checks::Difficulty;
use crate::harm::Status::{self, *};
use crate::harm::{Injury, Ladder, Location, Shock};
use crate::house_rules::{Shape, Shaped};
use crate::movement::Speed;

/// From best to worst, without the status of the unharmed.
pub(super) const FLESH: &[Status] = &[Wounded, HeavilyWounded, Incapacitated, MortallyWounded, Killed];
pub(super) const MACHINE: &[Status] =
    &[SlightlyDamaged, LightlyDamaged, HeavilyDamaged, SeverelyDamaged, CriticallyDamaged, Destroyed];
pub(super) const ITEM: &[Status] = &[SlightlyDamaged, LightlyDamaged, HeavilyDamaged, SeverelyDamaged, Destroyed];
pub(super) const HULL: &[Status] = &[LightlyDamaged, HeavilyDamaged, SeverelyDamaged, Destroyed];

/// Those that can still be mended.
pub(super) fn short_of_final(statuses: &[Status]) -> &[Status] {
    &statuses[..statuses.len() - 1]
}

settings! {
    pub struct Charts {
        pub normal as "wounds": Chart<Injury> => injuries(FLESH),
        pub stun: Chart<Injury> => injuries(FLESH),
        pub machine: Chart<Injury> => injuries(MACHINE),
        pub ion: Chart<Injury> => injuries(MACHINE),
        pub item: Chart<Status> => Shape::one_of(ITEM).chart(-100),
        pub location: Chart<Location>,
    }

    pub struct Ladders {
        pub important: Ladder => ladder(FLESH, Some("dying")),
        pub extra: Ladder => ladder(FLESH, Some("dying")),
        pub important_machine: Ladder => ladder(MACHINE, Some("glitches")),
        pub extra_machine: Ladder => ladder(MACHINE, Some("glitches")),
        pub vehicle: Ladder => ladder(HULL, None),
        pub structure: Ladder => ladder(HULL, None),
        pub item: Ladder => ladder(ITEM, None),
    }
}

fn injuries(statuses: &[Status]) -> Shape {
    let status = |statuses| Shape::one_of(statuses).optional();
    Shape::record([("status", status(statuses)), ("shock", Shock::shape().optional()), ("armor", status(ITEM))])
        .chart(-100)
}

/// A rung leads only to worse ones. That of a being also says what it does, with one flag for its kind of body.
fn ladder(statuses: &[Status], flag_of_being: Option<&'static str>) -> Shape {
    let blackout = Shape::record([
        ("minutes", Shape::Dice),
        ("times", Shape::Whole(1..=1000).optional()),
        ("willpower", Difficulty::shape().optional()),
    ]);
    let rung = |(place, status): (usize, &Status)| {
        let mut fields = Vec::new();
        if let Some(own) = flag_of_being {
            fields.extend([("penalty", Shape::Penalty.optional()), ("top-speed", Speed::shape().optional())]);
            fields.push(("move-divisor", Shape::Whole(1..=10).optional()));
            fields.extend(["loses-round", "prone", "no-skills", "helpless", own].map(|flag| (flag, Shape::Flag)));
            fields.push(("blackout", blackout.clone().optional()));
        }
        fields.push(("next", Shape::one_of(&statuses[place..]).optional()));
        fields.push(("worsened-by", Shape::one_of(&statuses[..=place]).optional()));
        fields.extend(flag_of_being.map(|_| ("becomes", Shape::one_of(&statuses[place + 1..]).optional())));
        (status.to_string(), Shape::record(fields))
    };
    Shape::Record(short_of_final(statuses).iter().enumerate().map(rung).collect())
}
