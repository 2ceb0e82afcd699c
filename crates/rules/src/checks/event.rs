use wilddie_dice::Pool;

use super::effect::Effect;
use crate::participant::Id;
use crate::sheet::Name;

/// What came of a skill roll, a point or an effect.
#[derive(Clone, Debug)]
pub enum CheckEvent {
    EffectStarts(Effect),
    EffectReplaced(Effect),
    EffectEnds(Name),

    Checks(Name),
    Contends {
        opponent: Id,
        wins: bool,
    },
    LeadsWork {
        workers: usize,
    },
    CombinedBonus(Pool),
    SpendsForcePoint {
        left: u32,
        for_the_round: bool,
    },
    SpendsCharacterPoints {
        spent: u8,
        left: u32,
    },
    /// Outside a fight or a chase, the clock or the scene moved on before the action that it was spent for.
    ForcePointUnused,
}
