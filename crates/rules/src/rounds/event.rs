use super::reorder::Reorder;
use crate::participant::Id;
use crate::sheet::Name;

/// What someone did with their place in the round.
#[derive(Clone, Debug)]
pub enum RoundEvent {
    Declares(u32),
    Delays,
    Reordered(Reorder),
}

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum RoundRefusal {
    FewerActions {
        who: Id,
        taken: u32,
    },
    NoFight,
    FightRunning,
    NoTurnLeft(Id),
    /// A turn can only be moved next to a different one.
    NoOtherTurn,
    NobodyToFight,
    NoSuchSide(Name),
    EndOfTime,
    NoSuchCountdown(Name),
}
