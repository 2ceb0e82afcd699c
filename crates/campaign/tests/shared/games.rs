//! The games that the property tests and the random player are also run under.

/// The lines that go over to each preset but the default. Between them they have every damage system.
pub const OTHERS: [&[&str]; 5] = [
    &["rules use stock"],
    &["rules use opend6-space"],
    &["rules use opend6-adventure", "rules set damage-system both --seed 1"],
    &["rules use opend6-fantasy", "rules set damage-system body-points --seed 1"],
    &["rules use minimal"],
];
