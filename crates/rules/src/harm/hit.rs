//! Damage that the GM deals by hand, with no attack roll.

use wilddie_dice::Pool;

use super::{Blow, DamageType, Nature};
use crate::chance::Chance;
use crate::combat::CombatEvent;
use crate::event::Log;
use crate::map::Point;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::roll::{Parts, Reason, Roll};
use crate::sheet::{FireArc, Scale};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Code(Pool),
    /// Already rolled, with scale and all.
    Total(i32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hit {
    pub target: Id,
    pub amount: Amount,
    pub deals: DamageType,
    pub nature: Nature,
    pub scale: Scale,
    /// It finds a part that the armor does not cover, so the armor is not damaged.
    pub uncovered: bool,
    /// The cybernetic part that it strikes, by its place on the sheet.
    pub part: Option<usize>,
    pub breach: bool,
    /// Where a wall is struck.
    pub spot: Option<Point>,
    /// The side of a starship that is struck. By default, its front.
    pub from: Option<FireArc>,
    /// These four are the target's, on resistance.
    pub force_point: bool,
    pub hero_points: u8,
    pub character_points: u8,
    pub bonus: Pool,
}

impl Hit {
    /// Normal energy damage at character scale.
    pub fn new(target: Id, amount: Amount) -> Hit {
        Hit {
            target,
            amount,
            deals: DamageType::Normal,
            nature: Nature::Energy,
            scale: Scale::PERSON,
            uncovered: false,
            part: None,
            breach: false,
            spot: None,
            from: None,
            force_point: false,
            hero_points: 0,
            character_points: 0,
            bonus: Pool::ZERO,
        }
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub fn hit(&mut self, hit: &Hit) -> Result<(), Halt> {
        let Hit { target, deals, nature, uncovered, part, .. } = *hit;
        self.entity(target).check_spot(hit.spot)?;
        self.tell(target, || CombatEvent::Hit(deals));
        let luck = self.spend_luck(target, hit.force_point, hit.hero_points)?;
        let (damage, scale) = match hit.amount {
            Amount::Code(code) => (code, hit.scale),
            Amount::Total(total) => (Pool::pips(total), hit.scale.min(self.entity(target).scale())),
        };
        let damage = Parts::new(Reason::Given, damage);
        let blow = Blow {
            from: None,
            damage,
            deals,
            nature,
            scale,
            blaster: nature == Nature::Energy,
            uncovered,
            part,
            impact: false,
            breach: hit.breach,
            spot: hit.spot,
            side: hit.from.unwrap_or(FireArc::Front),
            location: None,
        };
        let mut resistance = Roll { bought: hit.character_points, ..self.resistance_roll(target, &blow) };
        resistance.parts.add(Reason::ForcePoint, luck.on(self.entity(target).resistance()));
        resistance.parts.add(Reason::Bonus, hit.bonus);
        self.resist(target, blow, resistance)
    }
}
