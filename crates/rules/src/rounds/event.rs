use super::reorder::Reorder;

/// What someone did with their place in the round.
#[derive(Clone, Debug)]
pub enum RoundEvent {
    Declares(u32),
    Delays,
    Reordered(Reorder),
}
