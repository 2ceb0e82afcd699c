//! What the GM or a player says about an attack. `resolve.rs` carries it out.

use wilddie_dice::Pool;

use super::{Arm, Range, React, Shelter, Size, Throw};
use crate::checks::{Difficulty, Effort};
use crate::entity::Entity;
use crate::map::{Bearing, Point};
use crate::participant::Id;
use crate::sheet::{FireArc, Weapon, WeaponClass};
use crate::starships;

#[derive(Clone, Debug, PartialEq)]
pub struct Attack {
    pub who: Id,
    pub target: Id,
    /// Who fires a vehicle's weapon. By default a gunner, or else the pilot.
    pub gunner: Option<Id>,
    /// Where the target lies from a vehicle. By default a chase or the map says.
    pub arc: Option<FireArc>,
    /// The side of a starship that is struck. By default a chase or the map says, or else its front.
    pub from: Option<FireArc>,
    /// Whether that ship raises its shields there. By default its crew decide.
    pub shields: Option<bool>,
    pub location: Option<starships::Location>,
    /// One barrel of a fire-linked weapon fires alone.
    pub unlinked: bool,
    pub arm: Arm,
    pub stun: bool,
    /// By default what a chase or the map says, or else short.
    pub range: Option<Range>,
    /// The GM's own number, in place of that of the range or the weapon.
    pub difficulty: Option<Difficulty>,
    pub shelter: Shelter,
    pub react: Option<React>,
    pub effort: Effort,
    pub called: Option<CalledShot>,
    pub body_part: Option<BodyPart>,
    /// It is a grapple, which holds the target and does no damage.
    pub holds: bool,
    /// The size of a door that is aimed at, or of a spot to breach. A shot that it alone turns aside hits the wall.
    pub mark: Option<Size>,
    pub breach: bool,
    /// Where a wall on the map is struck. By default, at its nearest point.
    pub spot: Option<Point>,
    /// What the map says of it. The rules measure this themselves; a simulation hands in what it measured at its start.
    pub bearing: Option<Bearing>,
    /// How many of the control dice go on a lightsaber's damage, or come off it. By default, all go on.
    pub control: Option<Pool>,
    /// A wound from it spares the armor.
    pub uncovered: bool,
    /// The cybernetic part that the GM says it strikes, by its place on the sheet.
    pub part: Option<usize>,
    /// What combined fire adds to the attack, and to the damage.
    pub combined: (Pool, Pool),
}

/// A shot at a weapon that the target holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CalledShot {
    /// The weapon's place on the target's sheet.
    pub item: usize,
    pub size: Size,
}

named! {
    pub enum BodyPart { Head, Heart, Chest, Arm, Leg, Hand }
}

impl Attack {
    pub fn new(who: Id, target: Id) -> Attack {
        Attack {
            who,
            target,
            gunner: None,
            arc: None,
            from: None,
            shields: None,
            location: None,
            unlinked: false,
            arm: Arm::Usual,
            stun: false,
            range: None,
            difficulty: None,
            shelter: Shelter::default(),
            react: None,
            effort: Effort::default(),
            called: None,
            body_part: None,
            holds: false,
            mark: None,
            breach: false,
            spot: None,
            bearing: None,
            control: None,
            uncovered: false,
            part: None,
            combined: (Pool::ZERO, Pool::ZERO),
        }
    }
}

impl Weapon {
    /// Whether it is a fair default for an attack on one target.
    pub fn is_aimed(&self) -> bool {
        self.class != WeaponClass::Grenade
    }
}

impl Entity<'_> {
    pub(crate) fn attack_as_throw(&self, attack: &Attack) -> Throw {
        let Attack { arm, target, range, effort, react, spot, difficulty, .. } = *attack;
        let throw = self.throw_at(arm, target);
        Throw { at: throw.at.map(|at| spot.unwrap_or(at)), range, difficulty, effort, react, ..throw }
    }
}
