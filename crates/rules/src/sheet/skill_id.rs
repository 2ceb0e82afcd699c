//! Which skill or attribute a roll asks for.

use super::{Name, broad_skill};

/// It holds the name that presets list and sheets store, spelt as [`skill_key`](super::skill_key) does. The set is
/// open, because a GM can make up a skill. Those that the rules themselves ask for are constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkillId<'a>(&'a str);

macro_rules! skills {
    (required { $($required:ident = $name:literal,)* } optional { $($optional:ident = $optional_name:literal,)* }) => {
        impl SkillId<'static> {
            $(pub const $required: Self = SkillId($name);)*
            $(pub const $optional: Self = SkillId($optional_name);)*

            /// Every rule set must know these. Without one, a hit or a wait could be refused for ever.
            pub(crate) const REQUIRED: &'static [Self] = &[$(Self::$required),*];
            #[cfg(test)]
            const OPTIONAL: &'static [Self] = &[$(Self::$optional),*];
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
const VEHICLES: [&str; 5] = ["vehicle", "repulsorlift", "walker", "starfighter", "transports"];

/// What a skill is for is told from its name, so that one the GM makes up works like those of the preset.
impl<'a> SkillId<'a> {
    /// For a name from a rule set, a sheet or a command.
    pub fn named(name: &'a Name) -> SkillId<'a> {
        SkillId(name)
    }

    pub fn name(self) -> &'a str {
        self.0
    }

    /// The skill that a specialization narrows. Any other skill gives itself.
    pub(crate) fn broad(self) -> SkillId<'a> {
        SkillId(broad_skill(self.0))
    }

    pub(crate) fn is_specialization(self) -> bool {
        self.broad() != self
    }

    pub(crate) fn is_dodge_or_parry(self) -> bool {
        self == SkillId::DODGE || self.0.ends_with(" parry")
    }

    pub(crate) fn steers_vehicles(self) -> bool {
        STEERING.iter().any(|ending| self.0.ends_with(ending))
    }

    pub(crate) fn repairs_vehicles(self) -> bool {
        self.0.ends_with(" repair") && VEHICLES.iter().any(|kind| self.0.contains(kind))
    }

    /// Whether it repairs what that skill steers, as `walker repair` does for `walker operation`.
    pub(crate) fn repairs_what_is_steered_by(self, steering: SkillId) -> bool {
        let name = steering.broad().0;
        let vehicle = STEERING.iter().find_map(|ending| name.strip_suffix(ending)?.strip_suffix(' ')).unwrap_or(name);
        self == SkillId::VEHICLE_REPAIR || self.0.strip_suffix(" repair") == Some(vehicle)
    }
}

impl From<SkillId<'_>> for Name {
    fn from(skill: SkillId) -> Name {
        skill.0.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ruleset::Ruleset;

    #[test]
    fn the_preset_lists_every_skill_that_the_rules_ask_for() {
        for skill in SkillId::REQUIRED.iter().chain(SkillId::OPTIONAL) {
            assert!(Ruleset::house().skills.is_known(skill.name()), "{skill:?}");
        }
    }

    #[test]
    fn a_vehicle_is_repaired_with_the_skill_that_goes_with_its_own() {
        let repairs = |repair, steering| SkillId(repair).repairs_what_is_steered_by(SkillId(steering));
        assert!(repairs("sail barge repair", "sail barge operation: yachts"));
        assert!(repairs("starfighter repair", "starfighter piloting"));
        assert!(repairs("space transports repair", "space transports"));
        assert!(repairs("vehicle repair", "walker operation"));
        assert!(!repairs("walker repair", "repulsorlift operation"));
    }
}
