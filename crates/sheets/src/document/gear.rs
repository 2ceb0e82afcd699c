//! What a participant carries, wears or has built in.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use wilddie_dice::{Pool, Rating};
use wilddie_rules as rules;
use wilddie_rules::checks::{Aim, Difficulty};
use wilddie_rules::combat::{FireRate, Meters, Ranges};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{Aid, CountedWeapon, Damage, Mount, Scale};

use super::is_default;
use super::words::{Class, Code, Deals, FireArc, Nature, Status, Text, bare};

/// What is left out follows from the class.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    #[serde_with(skip_apply)]
    name: Text,
    #[serde_with(skip_apply)]
    class: Class,
    #[serde_with(skip_apply)]
    damage: Code<Damage>,
    max_damage: Option<Code<Pool>>,
    skill: Option<Text>,
    nature: Option<Nature>,
    deals: Option<Deals>,
    stun_setting: Option<bool>,
    ranges: Option<Code<Ranges>>,
    /// To hit with it in melee.
    difficulty: Option<Code<Difficulty>>,
    /// How far each ring of a blast reaches, in meters.
    rings: Vec<f64>,
    scale: Option<Code<Scale>>,
    /// How many are left of a weapon that is used up.
    count: Option<u32>,
    /// The shots that it holds.
    ammo: Option<u32>,
    /// Shots a round, or such as `1/3` for one in three rounds.
    fire_rate: Option<Code<String>>,
    status: Option<Status>,
    fire_control: Code<Rating>,
    arcs: Vec<FireArc>,
    /// The gunners that it takes.
    crew: u32,
    /// In Space units.
    space_ranges: Option<Code<String>>,
    /// Emplacements that fire apart, if there are several.
    mounts: Option<NonZeroU16>,
    /// Barrels that fire as one.
    linked: Option<NonZeroU16>,
    missile: bool,
    /// The damage of each emplacement that is out of action.
    mounts_out: Vec<Status>,
    value: Option<u32>,
}

/// Worn armor, as it was when new.
#[serde_with::apply(_ => #[serde(default, skip_serializing_if = "is_default")])]
#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Armor {
    #[serde_with(skip_apply)]
    name: Text,
    physical: Code<Rating>,
    energy: Code<Rating>,
    dexterity: Code<Pool>,
    value: Option<u32>,
}

#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cybernetic {
    name: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    internal: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    status: Option<Status>,
}

/// An item can only be on a rung of the items' ladder.
fn item_status(item: &str, status: Option<Status>, rules: &Ruleset) -> Result<Option<rules::harm::Status>, String> {
    match status.map(rules::harm::Status::from) {
        None | Some(rules::harm::Status::Undamaged) => Ok(None),
        Some(status) if rules.ladders.item.has(status) => Ok(Some(status)),
        Some(status) => Err(format!("{item} cannot be {status}; give a status that an item can have")),
    }
}

impl Weapon {
    pub fn new(CountedWeapon { weapon, count }: &CountedWeapon) -> Weapon {
        Weapon {
            name: Text::new(&weapon.name),
            class: weapon.class.into(),
            damage: Code(weapon.damage.clone()),
            max_damage: weapon.max_damage.map(Code),
            skill: weapon.skill.as_ref().map(Text::new),
            nature: weapon.nature.map(Into::into),
            deals: Some(weapon.deals.into()).filter(|&deals| deals != Deals::Normal),
            stun_setting: weapon.stun_setting,
            ranges: weapon.ranges.map(Code),
            difficulty: weapon.difficulty.map(Code),
            rings: weapon.rings.iter().copied().map(f64::from).collect(),
            scale: weapon.scale.map(Code),
            count: *count,
            ammo: weapon.ammo,
            fire_rate: weapon.fire_rate.map(|rate| Code(rate.to_string())),
            status: weapon.status.map(Into::into),
            fire_control: Code(weapon.mount.fire_control),
            arcs: weapon.mount.arcs.iter().copied().map(Into::into).collect(),
            crew: weapon.mount.crew,
            space_ranges: weapon.mount.space_ranges.map(|ranges| Code(ranges.to_string())),
            mounts: weapon.mount.emplacements,
            linked: weapon.mount.linked,
            missile: weapon.mount.missile,
            mounts_out: weapon
                .mount
                .out
                .iter()
                .flat_map(|(&status, &count)| std::iter::repeat_n(status.into(), count as usize))
                .collect(),
            value: weapon.value,
        }
    }

    fn mount(&self, rules: &Ruleset) -> Result<Mount, String> {
        let [mounts, linked] = [self.mounts, self.linked].map(|count| count.map_or(1, |count| u32::from(count.get())));
        if mounts.max(linked) > Mount::MOST_EMPLACEMENTS || self.mounts_out.len() > mounts as usize {
            return Err(format!(
                "{} can have at most {} mounts or barrels, and no more out than it has",
                self.name,
                Mount::MOST_EMPLACEMENTS
            ));
        }
        let mut out = BTreeMap::new();
        for &status in &self.mounts_out {
            if let Some(status) = item_status(&self.name, Some(status), rules)? {
                *out.entry(status).or_default() += 1;
            }
        }
        let space_ranges =
            self.space_ranges.as_ref().map(|Code(text)| Ranges::in_space(text).map_err(|error| error.to_string()));
        Ok(Mount {
            fire_control: self.fire_control.0,
            arcs: self.arcs.iter().copied().map(Into::into).collect(),
            crew: self.crew,
            space_ranges: space_ranges.transpose()?,
            emplacements: Mount::several(mounts),
            linked: Mount::several(linked),
            missile: self.missile,
            out,
        })
    }

    pub fn weapon(self, rules: &Ruleset) -> Result<CountedWeapon, String> {
        let mount = self.mount(rules)?;
        let rings = self.rings.into_iter().map(Meters::try_from).collect::<Result<Vec<_>, _>>();
        let rings = rings.ok().filter(|rings| rings.is_sorted());

        let weapon = rules::sheet::Weapon {
            rings: rings.ok_or_else(|| format!("the rings of {} must be rising meters, such as 2, 4, 6", self.name))?,
            status: item_status(&self.name, self.status, rules)?,
            name: self.name.name(),
            class: self.class.into(),
            damage: self.damage.0,
            max_damage: bare(self.max_damage),
            skill: self.skill.map(|skill| rules::sheet::SkillId::new(&skill)),
            nature: self.nature.map(Into::into),
            deals: self.deals.map(Into::into).unwrap_or_default(),
            stun_setting: self.stun_setting,
            ranges: bare(self.ranges),
            difficulty: bare(self.difficulty),
            scale: bare(self.scale),
            mount,
            value: self.value,
            ammo: self.ammo,
            fire_rate: self
                .fire_rate
                .map(|Code(rate)| rate.parse::<FireRate>().map_err(|error| error.to_string()))
                .transpose()?,
        };
        Ok(CountedWeapon { weapon, count: self.count })
    }
}

impl Armor {
    pub fn new(armor: &rules::sheet::Armor) -> Armor {
        Armor {
            name: Text::new(&armor.name),
            physical: Code(armor.protection.physical),
            energy: Code(armor.protection.energy),
            dexterity: Code(armor.dexterity),
            value: armor.value,
        }
    }

    pub fn armor(self) -> rules::sheet::Armor {
        let protection = rules::sheet::Protection { physical: self.physical.0, energy: self.energy.0 };
        rules::sheet::Armor { name: self.name.name(), protection, dexterity: self.dexterity.0, value: self.value }
    }
}

impl Cybernetic {
    pub fn new(part: &rules::sheet::Cybernetic) -> Cybernetic {
        Cybernetic { name: Text::new(&part.name), internal: part.internal, status: part.status.map(Into::into) }
    }

    pub fn cybernetic(self, rules: &Ruleset) -> Result<rules::sheet::Cybernetic, String> {
        let status = item_status(&self.name, self.status, rules)?;
        Ok(rules::sheet::Cybernetic { name: self.name.name(), internal: self.internal, status })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    bonus: Code<Pool>,
    /// A skill, an attribute, or a kind of roll such as `damage`.
    on: Text,
}

impl From<&Aid> for Bonus {
    fn from(aid: &Aid) -> Bonus {
        Bonus { bonus: Code(aid.bonus), on: Text::new(aid.on.word().unwrap_or("everything")) }
    }
}

impl From<&Bonus> for Aid {
    fn from(Bonus { bonus, on }: &Bonus) -> Aid {
        Aid { bonus: bonus.0, on: Aim::named(&wilddie_rules::sheet::skill_key(on)) }
    }
}
