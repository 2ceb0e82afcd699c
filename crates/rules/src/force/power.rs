//! A power is data: its rolls, its time, and effects from a small set. No power has code of its own, but for
//! lightsaber combat.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Serialize, Serializer};
use wilddie_dice::Pool;

use super::needs::{Needs, Opposed};
use crate::checks::Aim;
use crate::house_rules::{MOST_ROWS, ROUNDS, SECONDS, SKILL, Shape};
use crate::is_default;
use crate::roll::RollName;
use crate::ruleset::{Chart, ForceRules, Ruleset};
use crate::scene::Scene;
use crate::sheet::{Name, SkillId};

fn skills() -> Shape {
    SKILL.list(1..=MOST_ROWS).optional()
}

settings! {
    #[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
    #[derive(Default, PartialEq, Eq, Hash, Serialize)]
    #[serde(default)]
    pub struct Power {
        pub summary: Option<Name> => Shape::Text.optional(),

        pub control: Option<Needs> => Shape::Needs.optional(),
        pub sense: Option<Needs> => Shape::Needs.optional(),
        pub alter: Option<Needs> => Shape::Needs.optional(),
        /// A roll of any other skill, as for a spell, and its difficulty.
        pub skill: Option<SkillId> => SKILL.optional(),
        pub difficulty: Option<Needs> => Shape::Needs.optional(),
        /// The skills whose difficulty goes by how near the target is, and by how well it is known.
        pub proximity: Vec<SkillId> => skills(),
        pub relationship: Vec<SkillId> => skills(),
        /// A target resists with the best of these. By default, those of the rule set.
        pub resisted_by: Vec<SkillId> => skills(),
        /// What each target after the first adds to the first roll. Without it there can be only one.
        pub each_further: Option<Pool> => Shape::Modifier.optional(),

        /// Its effects fall on its targets, and not on its user.
        pub on_others: bool => Shape::Flag,
        pub no_droids: bool => Shape::Flag,
        /// Its roll is to hold it in, so it goes off when that is missed.
        pub involuntary: bool => Shape::Flag,
        pub only_for: Option<Allegiance>,
        /// It can be raised with a wound that bars skills.
        pub despite_wounds: bool => Shape::Flag,
        /// It can be raised only until the end of the round after a blow, but then even by the unconscious.
        pub after_a_blow: bool => Shape::Flag,
        pub again_after as "again-after-seconds": Option<u64> => SECONDS.optional(),
        pub dark: bool => Shape::Flag,
        /// What a dark power costs, if that is more than one.
        pub dark_points: Option<u32> => Shape::Whole(1..=10).optional(),
        /// It is paid only if the power works.
        pub force_point: bool => Shape::Flag,

        /// The time until it takes effect.
        pub takes as "takes-seconds": Option<u64> => SECONDS.optional(),
        pub takes_rounds: Option<u64> => ROUNDS.optional(),
        #[serde(alias = "kept_up")]
        pub kept_up: bool => Shape::Flag,
        /// How long a power that is not kept up lasts. By default, the rest of the round.
        pub seconds: Option<u64> => SECONDS.optional(),
        pub rounds: Option<u64> => ROUNDS.optional(),
        /// Each Character Point adds a round.
        pub prolonged: bool => Shape::Flag,

        pub modifier: Pool => Shape::Modifier.optional(),
        #[serde(serialize_with = "as_word")]
        pub on: Aim => SKILL.optional(),
        /// Its user says what the modifier is on.
        pub chooses: Option<Choosing>,
        /// The modifier or the damage counts once for each so many dice in the user's best of `of`. With no `of`, it
        /// goes by the skill that it is on.
        pub per_dice: Option<u32> => Shape::Whole(1..=20).optional(),
        pub of: Vec<SkillId> => skills(),
        /// Targets on another side get the opposite of the modifier.
        pub hinders_foes: bool => Shape::Flag,
        /// The first roll that it helps uses it up.
        pub one_roll: bool => Shape::Flag,
        /// It does nothing in a round of more actions than this.
        pub most_actions: Option<u32> => Shape::Whole(1..=20).optional(),
        /// What it does by the margin of its last roll, or of its roll of `margin-of`.
        pub by_margin: Option<Chart<Step>> => Step::shape().chart(0).optional(),
        pub margin_of: Option<SkillId> => SKILL.optional(),
        /// A modifier on Force skills once it ends, for as long as it lasted.
        pub afterwards: Pool => Shape::Modifier.optional(),

        pub ignores: Option<Ignores>,
        pub damage: Option<Harming>,
        pub dice: Pool => Shape::Dice.optional(),
        pub pierces_armor: bool => Shape::Flag,
        pub heals: Option<Heals>,
        /// It cancels energy damage that is below the total of its roll.
        pub absorbs: bool => Shape::Flag,
        /// It lifts a thing, whose weight sets its difficulty, and may hurl it.
        pub moves: bool => Shape::Flag,
        /// Whoever it is on can do nothing.
        pub stills: bool => Shape::Flag,
        /// It is lightsaber combat.
        pub lightsaber: bool => Shape::Flag,
    }

    /// What stands in for the power's own figures, from some margin on.
    #[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
    #[derive(Copy, Default, PartialEq, Eq, Hash, Serialize)]
    #[serde(default)]
    pub struct Step {
        pub modifier: Option<Pool> => Shape::Modifier.optional(),
        pub rounds: Option<u64> => ROUNDS.optional(),
        pub dice: Option<Pool>,
        /// How far a push carries.
        pub meters: Option<u32> => Shape::Whole(0..=1000).optional(),
    }
}

named! {
    pub enum Allegiance { Light, Dark }
}

named! {
    pub enum Choosing { Skill, ThreeSkills, Attribute }
}

named! {
    pub enum Ignores {
        /// What wounds and stuns take away, from the next round on.
        Pain,
        /// New stuns, until one would knock its user out.
        Stuns,
    }
}

named! {
    pub enum Harming {
        /// The margin is read off the wound chart.
        Margin,
        /// The margin is read off the stun chart.
        StunMargin,
        /// These two roll `dice` against the usual resistance.
        Energy,
        Physical,
        /// It throws the target down and back, and a wall in the way deals `dice`.
        Push,
    }
}

named! {
    pub enum Heals {
        /// A healing roll when it takes effect, and another when it ends.
        Faster,
        /// One wound level. Someone with Body Points wins back `dice` of them instead, if it gives any.
        Mends,
        ToWounded,
        /// The dying are stable for a long time.
        Sustains,
        /// Whoever it is on is awake, for as long as it lasts or as they then ignore pain.
        Wakes,
        Fatigue,
    }
}

fn as_word<S: Serializer>(aim: &Aim, to: S) -> Result<S::Ok, S::Error> {
    aim.word().serialize(to)
}

/// One of the rolls that raise a power. Each is an action.
#[derive(Clone, Copy, Debug)]
pub struct PowerRoll<'a> {
    pub name: RollName,
    pub skill: &'a SkillId,
    pub needs: &'a Needs,
}

impl Choosing {
    pub fn most(self) -> usize {
        if self == Choosing::ThreeSkills { 3 } else { 1 }
    }
}

impl Power {
    pub fn rolls<'a>(&'a self, force: &'a ForceRules) -> impl Iterator<Item = PowerRoll<'a>> + Clone {
        let all = [
            (RollName::Control, Some(&force.skills.control), &self.control),
            (RollName::Sense, Some(&force.skills.sense), &self.sense),
            (RollName::Alter, Some(&force.skills.alter), &self.alter),
            (RollName::Check, self.skill.as_ref().map(|skill| force.skill(skill)), &self.difficulty),
        ];
        all.into_iter()
            .filter_map(|(name, skill, needs)| Some(PowerRoll { name, skill: skill?, needs: needs.as_ref()? }))
    }

    /// What each of its rolls has to meet.
    pub fn needs(&self) -> impl Iterator<Item = &Needs> {
        let spell = self.difficulty.as_ref().filter(|_| self.skill.is_some());
        [&self.control, &self.sense, &self.alter].into_iter().flatten().chain(spell)
    }

    pub fn is_opposed(&self) -> bool {
        self.needs().any(|needs| needs.opposed.is_some())
    }

    /// Whether one of its rolls has no difficulty but its target's roll.
    fn is_a_contest(&self) -> bool {
        self.needs().any(|needs| needs.situations.is_empty() && needs.opposed == Some(Opposed::Replaces))
    }

    pub fn needs_target(&self) -> bool {
        self.is_for_others() || self.is_a_contest()
    }

    /// Whether even a friend would resist it, unless the GM says otherwise.
    pub fn is_hostile(&self) -> bool {
        self.damage.is_some() || self.dark || self.is_a_contest()
    }

    pub fn takes_target(&self) -> bool {
        self.is_for_others() || self.is_opposed()
    }

    pub fn is_for_others(&self) -> bool {
        self.on_others || self.damage.is_some()
    }

    /// Whether a friend is a likelier target for it than a foe.
    pub fn is_helpful(&self) -> bool {
        self.heals.is_some() || self.ignores.is_some() || self.chooses.is_some()
    }

    pub fn takes_time(&self) -> bool {
        self.takes.is_some() || self.takes_rounds.is_some() || self.ignores == Some(Ignores::Pain)
    }

    /// Whether the rules apply what it does. If not, the GM says what comes of it.
    pub fn has_effect(&self) -> bool {
        let modifies = !self.modifier.is_zero() || !self.afterwards.is_zero() || self.by_margin.is_some();
        let flags = [self.absorbs, self.moves, self.stills, self.lightsaber];
        modifies || self.ignores.is_some() || self.damage.is_some() || self.heals.is_some() || flags.contains(&true)
    }

    /// Whether all that it does is done as soon as it works, so that there is nothing to show afterwards.
    pub fn is_instant(&self) -> bool {
        let lasts = self.kept_up || self.seconds.or(self.rounds).is_some() || !self.modifier.is_zero() || self.stills;
        !lasts && (self.damage.is_some() || self.heals == Some(Heals::Mends))
    }

    pub(super) fn step(&self, margin: i32) -> Step {
        self.by_margin.as_ref().and_then(|chart| chart.result(margin)).copied().unwrap_or_default()
    }

    /// The powers of the book. They stand apart from the rule set, which most commands need without them.
    pub fn book() -> &'static BTreeMap<Name, Power> {
        static BOOK: LazyLock<BTreeMap<Name, Power>> = LazyLock::new(|| {
            let written = toml::from_str::<toml::Value>(include_str!("../../presets/powers.toml"));
            crate::house_rules::typed(&written.expect("the built-in powers are valid"))
        });
        &BOOK
    }
}

/// The one spelling of a power's name, for programs and for comparing: `accelerate-anothers-healing`.
pub fn power_key(name: &str) -> String {
    let lower = name.to_lowercase().replace(['\'', '’'], "");
    lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-")
}

impl Scene {
    /// The campaign's own powers, then those of the rule set.
    pub fn own_powers<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = (&'a Name, &'a Power)> {
        let own = &self.world.powers;
        own.iter().chain(rules.powers.iter().filter(|(name, _)| !own.contains_key(*name)))
    }

    /// The same, and then those of the book that none of them replaces.
    pub fn powers<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = (&'a Name, &'a Power)> {
        let replaced: Vec<String> = self.own_powers(rules).map(|(name, _)| power_key(name)).collect();
        let book = rules.game.star_wars.then_some(()).into_iter().flat_map(|()| Power::book());
        self.own_powers(rules).chain(book.filter(move |(name, _)| !replaced.contains(&power_key(name))))
    }

    /// By its exact name.
    pub fn power<'a>(&'a self, rules: &'a Ruleset, name: &str) -> Option<&'a Power> {
        self.world
            .powers
            .get(name)
            .or(rules.powers.get(name))
            .or_else(|| rules.game.star_wars.then(|| Power::book().get(name))?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_power_of_the_book_could_stand_in_a_rules_file() {
        for (name, power) in Power::book() {
            assert_eq!(Power::from_settings(power.settings()).as_ref(), Ok(power), "{name}");
            assert!(power.summary.is_some() && power.needs().next().is_some(), "{name}");
        }
    }
}
