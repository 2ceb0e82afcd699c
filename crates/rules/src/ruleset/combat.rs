use std::collections::BTreeMap;

use strum::VariantNames;
use wilddie_dice::Pool;

use super::Chart;
use crate::checks::Difficulty;
use crate::combat::{Band, BodyPart, Cover, Light, Meters, Ranges, Size, Smoke};
use crate::harm::Status;
use crate::house_rules::*;

settings! {
    pub struct Combat {
        pub range: BTreeMap<Band, Difficulty> => Shape::Difficulty.by(Band::VARIANTS),
        /// These four are dice that are rolled and added to the difficulty.
        pub cover: BTreeMap<Cover, Pool> => Shape::Dice.by(&[Cover::Quarter, Cover::Half, Cover::ThreeQuarters]),
        pub smoke: BTreeMap<Smoke, Pool> => Shape::Dice.by(&[Smoke::Light, Smoke::Thick, Smoke::VeryThick]),
        pub light: BTreeMap<Light, Pool> => Shape::Dice.by(&[Light::Poor, Light::Moonlight, Light::Darkness]),
        pub called_shot: BTreeMap<Size, Pool> => Shape::Dice.by(Size::VARIANTS),
        /// For each action after the first.
        pub action_penalty: Pool => Shape::Penalty,
        pub held_item_strength: Pool,
        pub brawling: Difficulty,
        /// For a melee weapon that names no difficulty of its own.
        pub melee: Difficulty,
        pub lightsaber: Difficulty,
        /// Missing a lightsaber's difficulty by more than this cuts its wielder.
        pub lightsaber_fumble: i32 => NUMBER,
        /// Added to an armed parry against an unarmed attack.
        pub armed_parry: i32 => NUMBER,
        /// Added to an armed attack against a brawling parry.
        pub armed_attack: i32 => NUMBER,
        pub command: Difficulty,
        pub grapple: Difficulty,
        /// With martial arts.
        pub grapple_trained: Difficulty,
        /// Rolled for a prone target. It comes off the difficulty from near, and goes on it from afar.
        pub prone: Option<Pool>,
        /// A part that is not listed cannot be aimed at.
        #[serde(default)]
        pub body_shots: BTreeMap<BodyPart, BodyShot> => BodyShot::shape().optional().by(BodyPart::VARIANTS).optional(),
        /// For weapons that are carried.
        #[serde(default)]
        pub damaged_weapons: BTreeMap<Status, WeaponWear> =>
            WeaponWear::shape().optional().by(&[Status::LightlyDamaged, Status::HeavilyDamaged]).optional(),
        pub rings as "blast-rings": Vec<Meters> => METERS.list(1..=MOST_ROWS),
        pub scatter: BTreeMap<Band, Pool> => Shape::Dice.by(Band::VARIANTS),
        /// What damage loses on its way through cover, by its margin over the cover's strength.
        pub through_cover: Chart<Pool> => Shape::Penalty.chart(-100),
                pub usual_ranges: UsualRanges,
        /// With one, `range` and the difficulties of melee weapons count for nothing.
        pub defense: Option<Defense>,
    }

    /// What any target takes to hit.
    pub struct Defense {
        /// Scores stand in for the target's rolls to dodge, parry and resist.
        #[serde(default)]
        pub is_static as "static": bool => Shape::Flag,
        pub passive: i32 => NUMBER,
        /// These are added: for doing nothing else, for the range, and for a grapple.
        pub full: i32 => NUMBER,
        pub range: BTreeMap<Band, i32> => Shape::Whole(-1000..=1000).by(Band::VARIANTS),
        pub grapple: i32 => NUMBER,
        /// No difficulty falls below this.
        pub least: i32 => NUMBER,
    }

            pub struct BodyShot {
        /// Rolled, and added to the difficulty.
        pub harder: Pool,
        pub damage: Pool => Shape::Modifier,
    }

    pub struct WeaponWear {
        pub damage: Pool => Shape::Penalty,
        /// To the difficulty of an attack with it.
        pub adds: i32 => NUMBER,
    }

    /// For a weapon that has no ranges of its own, and is no model of a stock weapon.
            pub struct UsualRanges {
                pub blaster: Ranges => Shape::Ranges,
                pub ranged: Ranges => Shape::Ranges,
                /// For a grenade, and for a weapon whose damage is by Strength.
                pub thrown: Ranges => Shape::Ranges,
                /// By dice of scale, for anything that is not thrown.
                pub by_scale: Chart<Ranges> => Shape::Ranges.chart(1),
            }
}
