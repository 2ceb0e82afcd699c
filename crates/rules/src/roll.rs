//! A roll about to be made, with everything that went into its pool.

use smallvec::SmallVec;
use wilddie_dice::{Hand, Pool, WildMode};

use crate::checks::Trouble;
use crate::combat::{BodyPart, Cover, Light, Size, Smoke};
use crate::harm::Status;
use crate::healing::{Manner, Pace};
use crate::movement::{Angle, Speed};
use crate::participant::Id;
use crate::sheet::{Name, SensorMode, SkillId};
use crate::starships::LocationSize;

named! {
    /// Seeds derive faces from these names, so they never change.
    pub enum RollName {
        Roll, Check, Attack, Damage, Resistance, Dodge, Parry, Cover, Visibility, Scale, Penetration, CoverStrength,
        Willpower, Time, Death, Location, Initiative, Command, Scatter, Direction, Control, Sense, Alter, Extra,
        InnerResistance, Suit, Stamina, FirstAid, Medicine, Repair, Reboot, Build, Move, Body, System, Weapon, Shields,
        Ignition, Collapse, Balance, Entrapment, Contents, Lifting, Demolitions, Opposed, Sensors, Astrogation, Mishap,
        Turning, Toll, Stance, Attribute, Maximum, BodyPoints, Recovered,
    }
}

impl RollName {
    /// Whether a roll of this name is always what its command sets out to do, and not something that follows.
    pub(crate) fn is_attempt(self) -> bool {
        use RollName::*;
        matches!(
            self,
            Roll | Check
                | Attack
                | Control
                | Sense
                | Alter
                | FirstAid
                | Medicine
                | Repair
                | Reboot
                | Move
                | Lifting
                | Demolitions
                | Sensors
                | Astrogation
        )
    }
}

/// Why some dice or pips are in a pool.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The code needs no explaining.
    Given,
    Skill(SkillId),
    /// A piece of gear, an effect or a power, by its name.
    Named(Name),
    StrengthDamage,
    HalfStamina,
    Armor,
    NaturalArmor,
    NaturalResistance,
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
    CombinedAction,
    WeaponMaximum,
    OnOneself,
    Pace(Pace),
    Rest(Manner),
    Trouble(Trouble),
    Speed(Speed),
    Angle(Angle),
    Severity,
    Give,
    Hull,
    Shields,
    Maneuverability,
    FireControl,
    Controls,
    Structure,
    Debris,
    Fallen,
    NextDoor,
    AtImpact,
    OverPenetration,
    Sheltered,
    Jammed,
    IonizedSystems,
    ParticleShields,
    ExtraPower,
    OneBarrel,
    Location(LocationSize),
    Sensors(SensorMode),
    CapitalTarget,
    DarkSide,
    Targets(usize),
    Aimed,
    BodyPart(BodyPart),
    Prone,
    DamagedWeapon,
    Bonus,
}

/// The makings of a pool, the base first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    list: SmallVec<[(Reason, Pool); 3]>,
    sum: Pool,
}

impl Parts {
    #[inline]
    pub fn new(reason: Reason, base: Pool) -> Parts {
        let mut parts = Parts::default();
        parts.push(reason, base);
        parts
    }

    fn push(&mut self, reason: Reason, pool: Pool) {
        self.sum += pool;
        self.list.push((reason, pool));
    }

    /// A modifier of nothing is left out.
    #[inline]
    pub fn add(&mut self, reason: Reason, modifier: Pool) {
        if !modifier.is_zero() {
            self.push(reason, modifier);
        }
    }

    #[inline]
    pub fn append(&mut self, more: Parts) {
        if !more.is_empty() {
            self.take_in(more);
        }
    }

    #[inline(never)]
    fn take_in(&mut self, more: Parts) {
        self.sum += more.sum;
        self.list.extend(more.list);
    }

    pub(crate) fn remove(&mut self, goes: impl Fn(&Reason) -> bool) {
        self.list.retain(|(reason, _)| !goes(reason));
        self.sum = self.iter().map(|&(_, pool)| pool).sum();
    }

    pub fn sum(&self) -> Pool {
        self.sum
    }

    pub fn iter(&self) -> impl Iterator<Item = &(Reason, Pool)> {
        self.list.iter()
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty()
    }
}

impl FromIterator<(Reason, Pool)> for Parts {
    fn from_iter<I: IntoIterator<Item = (Reason, Pool)>>(parts: I) -> Parts {
        let mut all = Parts::default();
        parts.into_iter().for_each(|(reason, pool)| all.push(reason, pool));
        all
    }
}

#[derive(Clone, Debug)]
pub struct Roll {
    pub name: RollName,
    /// It is what its command sets out to do. Mostly its name says so.
    pub is_attempt: bool,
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
    /// The total of a roll that has been made, and is being used again.
    pub made: Option<i32>,
}

impl Roll {
    pub fn hand(&self) -> Hand {
        match self.made {
            Some(total) => Hand::new(Pool::pips(total), self.wild),
            None => Hand { bought: self.bought, ..Hand::new(self.parts.sum(), self.wild) },
        }
    }

    pub fn points_spent(&self) -> u8 {
        self.bought.saturating_add(self.bought_later)
    }
}
