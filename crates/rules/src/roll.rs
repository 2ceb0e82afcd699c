//! A roll about to be made, with everything that went into its pool.

use smallvec::SmallVec;
use wilddie_dice::{Hand, Pool, WildMode};

use crate::combat::{Cover, Light, Size, Smoke};
use crate::harm::Status;
use crate::participant::Id;
use crate::sheet::Name;

named! {
    /// Seeds derive faces from these names, so they never change.
    pub enum RollName {
        Roll, Check, Attack, Damage, Resistance, Dodge, Parry, Cover, Visibility, Scale, Penetration, CoverStrength,
        Willpower, Time, Death, Location, Initiative, Command, Scatter, Direction, Control, Sense, Alter, Extra,
    }
}

/// Why some dice or pips are in a pool.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The code needs no explaining.
    Given,
    /// A skill, an attribute, a piece of gear, an effect or a power, by its name.
    Named(Name),
    StrengthDamage,
    HalfStamina,
    Armor,
    NaturalArmor,
    Organic,
    Status(Status),
    Stuns(usize),
    Ionizations(usize),
    Actions(u32),
    ForcePoint,
    Scale,
    Cover(Cover),
    Smoke(Smoke),
    Light(Light),
    CalledShot(Size),
    Armed,
    CombinedFire,
    WeaponMaximum,
    Bonus,
}

/// The makings of a pool, the base first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parts(SmallVec<[(Reason, Pool); 4]>);

impl Parts {
    pub fn new(reason: Reason, base: Pool) -> Parts {
        Parts(SmallVec::from_iter([(reason, base)]))
    }

    /// A modifier of nothing is left out.
    pub fn add(&mut self, reason: Reason, modifier: Pool) {
        if !modifier.is_zero() {
            self.0.push((reason, modifier));
        }
    }

    pub fn append(&mut self, more: Parts) {
        self.0.extend(more.0);
    }

    pub fn sum(&self) -> Pool {
        self.iter().map(|&(_, pool)| pool).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Reason, Pool)> {
        self.0.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl FromIterator<(Reason, Pool)> for Parts {
    fn from_iter<I: IntoIterator<Item = (Reason, Pool)>>(parts: I) -> Parts {
        Parts(parts.into_iter().collect())
    }
}

#[derive(Clone, Debug)]
pub struct Roll {
    pub name: RollName,
    /// Whom it concerns: the roller, or for damage the one who takes it.
    pub who: Option<Id>,
    /// Who throws it and may spend points on it. `None` is the GM.
    pub roller: Option<Id>,
    /// Which step of a group's command it belongs to.
    pub step: u32,
    pub parts: Parts,
    pub wild: WildMode,
    /// Character Points spent before the throw.
    pub bought: u8,
    /// How many Character Points it can take in all.
    pub point_limit: u8,
    /// Character Points spent after seeing it.
    pub bought_later: u8,
}

impl Roll {
    pub fn hand(&self) -> Hand {
        Hand { bought: self.bought, ..Hand::new(self.parts.sum(), self.wild) }
    }

    pub fn points_spent(&self) -> u8 {
        self.bought.saturating_add(self.bought_later)
    }
}
