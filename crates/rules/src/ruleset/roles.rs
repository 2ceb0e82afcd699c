//! Which skill or attribute plays each part in the rules. The code asks for a role, and never for a name.

use crate::house_rules::{MOST_ROWS, SKILL};
use crate::sheet::SkillId;

settings! {
    pub struct Roles {
        /// It resists damage, and says how much can be carried.
        pub strength: SkillId => SKILL,
        pub stamina: SkillId => SKILL,
        pub lifting: SkillId => SKILL,
        pub initiative: SkillId => SKILL,
        /// Each in turn breaks a tie on initiative.
        #[serde(default)]
        pub initiative_ties: Vec<SkillId> => SKILL.list(0..=MOST_ROWS).optional(),
        /// For noticing things. It is the check that is offered first.
        pub notice: SkillId => SKILL,
        /// The best of these keeps the incapacitated awake.
        pub stay_awake: Vec<SkillId> => SKILL.list(1..=MOST_ROWS),
        /// For mastering oneself.
        pub will: SkillId => SKILL,
        /// For thinking fast with no training to go by.
        pub wits: SkillId => SKILL,
        pub command: SkillId => SKILL,
        /// Heavy armor hinders these, with all their skills.
        pub agility: Vec<SkillId> => SKILL.list(1..=MOST_ROWS),
        /// The `shooting` skills roll this, on a sheet that has it.
        pub aim: Option<SkillId> => SKILL.optional(),
        pub dodge: SkillId => SKILL,
        pub brawling: SkillId => SKILL,
        pub brawling_parry: SkillId => SKILL,
        /// It makes a grapple easier.
        pub wrestling: Option<SkillId> => SKILL.optional(),
        /// These five are for a weapon that names no skill of its own.
        pub melee: SkillId => SKILL,
        pub lightsaber: SkillId => SKILL,
        pub blaster: SkillId => SKILL,
        pub ranged: SkillId => SKILL,
        pub grenade: SkillId => SKILL,
        /// Without one, a weapon parries with the skill that it strikes with.
        pub melee_parry: Option<SkillId> => SKILL.optional(),
        pub running: SkillId => SKILL,
        pub swimming: SkillId => SKILL,
        pub climbing: SkillId => SKILL,
        pub riding: SkillId => SKILL,
        pub balance: SkillId => SKILL,
        /// These two steer any vehicle, on the ground and in the air. Whoever has neither rolls `machines`.
        pub driving: SkillId => SKILL,
        pub piloting: SkillId => SKILL,
        pub machines: SkillId => SKILL,
        pub first_aid: SkillId => SKILL,
        pub surgery: SkillId => SKILL,
        pub demolitions: SkillId => SKILL,
        /// It is offered first for work on a door.
        pub locks: SkillId => SKILL,
        /// For a building, and for anything whose own skill the repairer lacks.
        pub repair: SkillId => SKILL,
        /// Each of these that is left out is as `repair`.
        pub armor_repair: Option<SkillId> => SKILL.optional(),
        pub gun_repair: Option<SkillId> => SKILL.optional(),
        pub lightsaber_repair: Option<SkillId> => SKILL.optional(),
        pub equipment_repair: Option<SkillId> => SKILL.optional(),
        pub cybernetics_repair: Option<SkillId> => SKILL.optional(),
        pub vehicle_repair: Option<SkillId> => SKILL.optional(),
        pub aircraft_repair: Option<SkillId> => SKILL.optional(),
    }
}

impl Roles {
    /// With their keys. If the rules did not know one of these, a hit or a wait could be refused for ever.
    pub(crate) fn required(&self) -> impl Iterator<Item = (&'static str, &SkillId)> {
        let single = [
            ("strength", &self.strength),
            ("stamina", &self.stamina),
            ("lifting", &self.lifting),
            ("initiative", &self.initiative),
            ("notice", &self.notice),
            ("will", &self.will),
            ("wits", &self.wits),
            ("command", &self.command),
            ("dodge", &self.dodge),
            ("brawling", &self.brawling),
            ("brawling-parry", &self.brawling_parry),
            ("melee", &self.melee),
            ("lightsaber", &self.lightsaber),
            ("blaster", &self.blaster),
            ("ranged", &self.ranged),
            ("grenade", &self.grenade),
            ("running", &self.running),
            ("swimming", &self.swimming),
            ("climbing", &self.climbing),
            ("riding", &self.riding),
            ("balance", &self.balance),
            ("machines", &self.machines),
            ("first-aid", &self.first_aid),
            ("surgery", &self.surgery),
            ("demolitions", &self.demolitions),
            ("repair", &self.repair),
            ("agility", &self.agility[0]),
        ];
        let parry = self.melee_parry.iter().map(|skill| ("melee-parry", skill));
        single.into_iter().chain(parry).chain(self.stay_awake.iter().map(|skill| ("stay-awake", skill)))
    }
}
