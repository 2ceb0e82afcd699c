use std::collections::BTreeMap;

use strum::VariantNames;
use wilddie_dice::Pool;

use super::ladders::{HULL, short_of_final};
use super::{Chart, RepairRow};
use crate::checks::Difficulty;
use crate::harm::Status;
use crate::house_rules::*;
use crate::movement::Speed;
use crate::sheet::SkillId;
use crate::vehicles::System;

settings! {
    pub struct VehicleRules {
        /// For a mounted weapon that names no skill.
        pub gunnery: SkillId => SKILL,
        pub landing: Difficulty,
        /// These two count the round of the hit.
        pub controls_rounds: u64 => ROUNDS,
        pub frozen_rounds: u64 => ROUNDS,
        pub countdown as "countdown-rounds": Pool,
        /// By Moves lost. One more than this has destroys the vehicle.
        pub top_speeds: Vec<Speed>,
        pub passengers: BTreeMap<Status, Pool> => Shape::Dice.optional().by(HULL),
        /// Of the damage total, by the result of the hit.
        #[serde(default)]
        pub passenger_shares: BTreeMap<Status, f64> => SHARE.optional().by(HULL).optional(),
        /// A result on its controls costs only maneuverability. It blows no shields, and freezes nothing.
        #[serde(default)]
        pub controls_only_steer: bool => Shape::Flag,
        /// The chart goes by how many times the body's roll the damage is, and not by their difference.
        #[serde(default)]
        pub damage_by_multiples: bool => Shape::Flag,
        pub chart as "damage": Chart<HullResult>,
        pub systems: BTreeMap<Status, Chart<SystemHit>> => Chart::<SystemHit>::shape().optional().by(short_of_final(HULL)),
        pub repair: BTreeMap<System, Vec<RepairRow>> => RepairRow::shape().list(1..=5).by(System::VARIANTS),
    }

    /// One row of the chart for vehicles, or of that for structures.
    pub struct HullResult {
        pub status: Option<Status> => Shape::one_of(HULL).optional(),
        pub ion: u8 => Shape::Whole(1..=10),
        #[serde(default)]
        pub ion_kills: bool => Shape::Flag,
    }
}

named! {
    /// What a hit takes out. A vehicle with no maneuverability left loses as many Moves instead.
    pub enum SystemHit {
        #[strum(serialize = "maneuverability-1d")]
        Maneuverability1,
        #[strum(serialize = "maneuverability-2d")]
        Maneuverability2,
        #[strum(serialize = "maneuverability-3d")]
        Maneuverability3,
        OneMove,
        TwoMoves,
        ThreeMoves,
        Weapon,
        AllWeapons,
        Powerplant,
        Overload,
        BreakUp,
        Wreck,
        AllManeuverability,
        /// One emplacement, or every one of a type in an arc.
        WeaponDisabled,
        BatteryDisabled,
        BatteryDestroyed,
        /// A second roll says whether they can be repaired.
        WeaponsFail,
        AllWeaponsDestroyed,
        /// With no shields left, its controls take as many results instead.
        #[strum(serialize = "shields-1d")]
        Shields1,
        #[strum(serialize = "shields-2d")]
        Shields2,
        AllShields,
        #[strum(serialize = "controls-1d")]
        Controls1,
        #[strum(serialize = "controls-2d")]
        Controls2,
        ControlsDead,
        HyperdriveSlowed,
        HyperdriveUnreliable,
        HyperdrivesDisabled,
        DeadInSpace,
    }
}

impl SystemHit {
    /// In dice or Moves.
    pub fn loss(self) -> u8 {
        match self {
            SystemHit::Maneuverability1 | SystemHit::OneMove | SystemHit::Shields1 | SystemHit::Controls1 => 1,
            SystemHit::Maneuverability2 | SystemHit::TwoMoves | SystemHit::Shields2 | SystemHit::Controls2 => 2,
            SystemHit::Maneuverability3 | SystemHit::ThreeMoves => 3,
            _ => 0,
        }
    }
}
