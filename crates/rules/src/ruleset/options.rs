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
    }
}

named! {
    /// What a 1 on the first throw of the wild die does.
    pub enum WildOne { Complication, Drop, Off, Ask }
}

impl WildOne {
    /// Until the GM has ruled, a 1 counts.
    pub fn mode(self) -> WildMode {
        match self {
            WildOne::Complication | WildOne::Ask => WildMode::Complication,
            WildOne::Drop => WildMode::Drop,
            WildOne::Off => WildMode::Off,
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
    pub enum MeleeDamage { StrengthDamage, Strength }
}

named! {
    /// Each is named as the skill or attribute that it stands for.
    pub enum Hardiness { Stamina, Strength }
}

named! {
    pub enum DeathRoll { Stamina, TwoDice }
}
