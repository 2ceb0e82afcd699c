//! Where tables differ in what a rule does, and not only in its figures.

use serde::Serialize;
use wilddie_dice::WildMode;

settings! {
    #[derive(Serialize)]
    pub struct Options {
        pub wild_one: WildOne,
        pub initiative_each_round: bool,
        /// Whether the wound from a heavy stun can take someone past incapacitated.
        pub lethal_stun: bool,
        pub minimum_blaster_damage: bool,
        pub severe_injuries: bool,
        /// Sections and doors use the ladder of vehicles.
        pub structure_damage_adds_up: bool,
        pub doors_at_character_scale: bool,
        /// A jump waits for the hyperdrive to start up, however quickly it is plotted.
        pub hyperdrive_start_up: bool,
        /// A die that is blown from a capital ship's shields may overload them.
        pub capital_shield_overload: bool,
        pub initiative: InitiativeKind,
        pub resistance: Resistance,
        pub melee_damage: MeleeDamage,
        /// Whose dice count the stuns that knock someone out.
        pub stun_limit: Hardiness,
        pub death_roll: DeathRoll,
        pub healing_roll: Hardiness,
        pub one_medpac_an_injury: bool,
        pub points_on_initiative: bool,
        /// A leader commands no more helpers than they have dice of command.
        pub leader_limit: bool,
        pub natural_weapons_are_armed: bool,
        /// The penalty for several actions comes off the control dice on a lightsaber's damage.
        pub actions_thin_control_dice: bool,
        pub one_pip_an_adventure: bool,
        /// An attribute is rolled against its species' maximum before it rises.
        pub attribute_maximum: bool,
        pub damage_system: DamageSystem,
        pub luck: Luck,
        pub scaling: Scaling,
        /// Stunned is the first wound level, so any further injury is a wound. Stun damage knocks out for its margin.
        pub stunned_is_a_level: bool,
        /// Each round of aiming adds a die, and not each doubling of the time.
        pub aim_adds_each_round: bool,
        /// They rise with their skill, and cannot be improved at the same time as it.
        pub specializations_follow: bool,
    }
}

named! {
    /// What a 1 on the first throw of the wild die does.
    pub enum WildOne { Complication, Drop, Off, Ask, Plain }
}

impl WildOne {
    /// Until the GM has ruled, a 1 counts.
    pub fn mode(self) -> WildMode {
        match self {
            WildOne::Complication | WildOne::Ask => WildMode::Complication,
            WildOne::Drop => WildMode::Drop,
            WildOne::Off => WildMode::Off,
            WildOne::Plain => WildMode::Plain,
        }
    }
}

named! {
    /// Who rolls.
    pub enum InitiativeKind { Sides, Everyone }
}

named! {
    pub enum Resistance { StrengthOrHalfStamina, Strength }
}

named! {
    /// What brawling and made weapons add.
    pub enum MeleeDamage {
        /// Half the pips of lifting, rounded down.
        StrengthDamage,
        Strength,
        /// Half the whole dice of lifting, rounded up.
        HalfDice,
    }
}

named! {
    /// Each is named as the role that it stands for.
    pub enum Hardiness { Stamina, Strength }
}

named! {
    pub enum DeathRoll { Stamina, TwoDice, Strength }
}

named! {
    /// How harm to the living is counted.
    pub enum DamageSystem {
        Wounds,
        BodyPoints,
        /// The share of Body Points that is left gives the wound level.
        Both,
    }
}

named! {
    /// What a Force Point does, by whatever name the game calls it.
    pub enum Luck {
        /// It doubles someone's own dice for the round.
        Force,
        /// On a roll, it doubles that roll. By itself it doubles the round, as at the climax of a story.
        Fate,
        /// It adds a flat bonus to a roll, or makes a wound a level less.
        Hero,
    }
}

named! {
    /// What a difference in scale adds to rolls.
    pub enum Scaling { Dice, Number }
}
