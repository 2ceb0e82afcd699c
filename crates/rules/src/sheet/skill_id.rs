//! Which skill or attribute a roll asks for.

use std::borrow::Borrow;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use smol_str::SmolStr;

use super::{broad_skill, skill_key};

/// A skill, a specialization or an attribute, as presets list them, sheets rate them and commands ask for them. It is
/// stored as its name, in the one spelling of [`skill_key`]. The set is open, because a GM can make up a skill. Those
/// that the rules themselves ask for are constants.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SkillId(SmolStr);

macro_rules! skills {
    (required { $($required:ident = $name:literal,)* } optional { $($optional:ident = $optional_name:literal,)* }) => {
        impl SkillId {
            $(pub const $required: &SkillId = &SkillId(SmolStr::new_static($name));)*
            $(pub const $optional: &SkillId = &SkillId(SmolStr::new_static($optional_name));)*

            /// Every rule set must know these. Without one, a hit or a wait could be refused for ever.
            pub(crate) const REQUIRED: &[&SkillId] = &[$(Self::$required),*];
            #[cfg(test)]
            const OPTIONAL: &[&SkillId] = &[$(Self::$optional),*];
        }
    };
}

skills! {
    required {
        DEXTERITY = "dexterity",
        KNOWLEDGE = "knowledge",
        MECHANICAL = "mechanical",
        PERCEPTION = "perception",
        STRENGTH = "strength",
        TECHNICAL = "technical",
        ACROBATICS = "acrobatics",
        BEAST_RIDING = "beast riding",
        BLASTER = "blaster",
        BRAWLING = "brawling",
        BRAWLING_PARRY = "brawling parry",
        CLIMBING_JUMPING = "climbing/jumping",
        COMMAND = "command",
        DEMOLITIONS = "demolitions",
        DODGE = "dodge",
        FIREARMS = "firearms",
        FIRST_AID = "first aid",
        GRENADE = "grenade",
        LIFTING = "lifting",
        LIGHTSABER = "lightsaber",
        MEDICINE = "medicine",
        MELEE_COMBAT = "melee combat",
        MELEE_PARRY = "melee parry",
        RUNNING = "running",
        STAMINA = "stamina",
        SWIMMING = "swimming",
        WILLPOWER = "willpower",
    }
    optional {
        COORDINATION = "coordination",
        CONTROL = "control",
        SENSE = "sense",
        ALTER = "alter",
        PILOTING = "piloting",
        VEHICLE_OPERATION = "vehicle operation",
        ARMOR_REPAIR = "armor repair",
        BLASTER_REPAIR = "blaster repair",
        CYBERNETICS_REPAIR = "cybernetics repair",
        EQUIPMENT_REPAIR = "equipment repair",
        LIGHTSABER_REPAIR = "lightsaber repair",
        VEHICLE_REPAIR = "vehicle repair",
    }
}

/// The endings of skills that steer a vehicle, as in `walker operation`.
const STEERING: [&str; 2] = ["operation", "piloting"];
/// A repair skill with one of these in its name is for vehicles.
const VEHICLES: [&str; 6] = ["vehicle", "repulsorlift", "walker", "starfighter", "transport", "capital ship repair"];

/// What a skill is for is told from its name, so that one the GM makes up works like those of the preset.
impl SkillId {
    pub(crate) const MARTIAL_ARTS: &str = "brawling: martial arts";

    /// For a name as someone has written it.
    pub fn new(name: &str) -> SkillId {
        SkillId(skill_key(name).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The skill that a specialization narrows. Any other skill gives its own name.
    pub(crate) fn broad(&self) -> &str {
        broad_skill(self)
    }

    pub(crate) fn is_specialization(&self) -> bool {
        self.broad().len() < self.len()
    }

    pub(crate) fn is_dodge_or_parry(&self) -> bool {
        self == SkillId::DODGE || self.ends_with(" parry")
    }

    pub(crate) fn steers_vehicles(&self) -> bool {
        STEERING.iter().any(|ending| self.ends_with(ending))
    }

    pub(crate) fn repairs_vehicles(&self) -> bool {
        self.ends_with(" repair") && VEHICLES.iter().any(|kind| self.contains(kind))
    }

    /// Whether it repairs what that skill steers, as `walker repair` does for `walker operation`.
    pub(crate) fn repairs_what_is_steered_by(&self, steering: &SkillId) -> bool {
        let name = steering.broad();
        let vehicle = STEERING.iter().find_map(|ending| name.strip_suffix(ending)?.strip_suffix(' ')).unwrap_or(name);
        self == SkillId::VEHICLE_REPAIR || self.strip_suffix(" repair") == Some(vehicle)
    }
}

impl From<&str> for SkillId {
    fn from(name: &str) -> SkillId {
        SkillId::new(name)
    }
}

impl Deref for SkillId {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for SkillId {
    fn as_ref(&self) -> &str {
        self
    }
}

impl Borrow<str> for SkillId {
    fn borrow(&self) -> &str {
        self
    }
}

impl std::fmt::Display for SkillId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ruleset::Ruleset;

    #[test]
    fn the_preset_lists_every_skill_that_the_rules_ask_for() {
        for skill in SkillId::REQUIRED.iter().chain(SkillId::OPTIONAL) {
            assert!(Ruleset::house().skills.is_known(skill), "{skill:?}");
        }
    }

    #[test]
    fn a_vehicle_is_repaired_with_the_skill_that_goes_with_its_own() {
        let repairs = |repair, steering| SkillId::new(repair).repairs_what_is_steered_by(&SkillId::new(steering));
        assert!(repairs("sail barge repair", "sail barge operation: yachts"));
        assert!(repairs("starfighter repair", "starfighter piloting"));
        assert!(repairs("space transports repair", "space transports"));
        assert!(repairs("vehicle repair", "walker operation"));
        assert!(!repairs("walker repair", "repulsorlift operation"));
    }
}
