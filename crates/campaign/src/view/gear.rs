//! Weapons and armor.

use serde::Serialize;
use utoipa::ToSchema;
use wilddie_language::games;
use wilddie_language::phrases::{capitalized, protection, scale_name, spoken};
use wilddie_rules::harm::{DamageType, Status};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{Armor, Mount, Protection, Scale, Weapon, WeaponClass};

use super::strings;

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct WeaponView {
    pub name: String,
    /// Such as `5D`, `STR+1D` or `5D/4D/3D/2D`.
    pub damage: String,
    #[schema(value_type = String)]
    pub class: WeaponClass,
    pub skill: String,
    #[schema(value_type = String)]
    pub deals: DamageType,
    /// When it is not that of whoever has it.
    pub scale: Option<String>,
    pub ranges: Option<String>,
    pub count: Option<u32>,
    /// The shots that it holds when it is full.
    pub ammo: Option<u32>,
    /// Shots a round, or such as `1/3`.
    pub fire_rate: Option<String>,
    #[schema(value_type = Option<String>)]
    pub status: Option<Status>,
    /// These three are of a weapon on a vehicle.
    pub fire_control: String,
    pub arcs: Vec<String>,
    pub crew: u32,
    /// In Space units.
    pub space_ranges: Option<String>,
    /// Its emplacements, whether they work or not.
    pub mounts: u32,
    /// The barrels that fire as one.
    pub linked: Option<u16>,
    pub missile: bool,
    #[serde(skip)]
    pub melee: bool,
    #[serde(skip)]
    pub rings: Vec<Ring>,
    /// Its damage as this game writes it.
    #[serde(skip)]
    pub written_damage: String,
    /// All but its name, in a line.
    #[serde(skip)]
    pub summary: String,
}

/// One ring of a blast, in meters.
#[derive(Clone, Debug)]
pub struct Ring {
    pub middle: f64,
    pub reach: f64,
    pub damage: String,
}

/// What adds to resistance: worn armor as it now is, and natural armor.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct ArmorView {
    pub physical: String,
    pub energy: String,
    /// These three are of the worn armor.
    pub name: Option<String>,
    pub dexterity: String,
    #[schema(value_type = Option<String>)]
    pub status: Option<Status>,
    /// As `set` takes them: the worn armor when new, and the natural armor.
    #[serde(skip)]
    pub worn: Option<String>,
    #[serde(skip)]
    pub natural: Option<String>,
    /// In a game that does not tell physical damage from energy, the one figure for both.
    #[serde(skip)]
    pub single: Option<String>,
    /// Such as `Dexterity -1D`.
    #[serde(skip)]
    hindrance: Option<String>,
}

impl WeaponView {
    pub(crate) fn new(weapon: &Weapon, count: Option<u32>, owners_scale: Scale, rules: &Ruleset) -> WeaponView {
        let melee = weapon.class.is_melee();
        let ranges = weapon.reach(rules).filter(|_| !melee).map(|ranges| ranges.to_string());
        let blast = weapon.blast(rules).filter(|_| weapon.class == WeaponClass::Grenade);
        let rings = blast.scan(0.0, |inner, (reach, code)| {
            let reach = f64::from(reach);
            Some(Ring { middle: std::mem::replace(inner, reach).midpoint(reach), reach, damage: code.to_string() })
        });
        let rings: Vec<Ring> = rings.collect();
        let reaches = strings(rings.iter().map(|ring| ring.reach));
        let Mount { fire_control, arcs, crew, space_ranges, linked, missile, .. } = &weapon.mount;
        let (mounts, working) = (weapon.mount.count(), weapon.working());
        let scale = weapon.scale.map(|scale| scale_name(rules, scale));
        let facts = [
            Some(games::damage(rules, &weapon.damage)),
            (weapon.deals != DamageType::Normal).then(|| weapon.deals.to_string()),
            scale.as_ref().map(|scale| format!("{scale} scale")),
            weapon.max_damage.map(|most| format!("at most {most}")),
            missile.then(|| "missile".to_owned()),
            space_ranges.map(|ranges| format!("{ranges} units")),
            (!melee && (space_ranges.is_none() || weapon.ranges.is_some()))
                .then(|| format!("{} m", weapon.ranges_at(rules, weapon.scale.unwrap_or(owners_scale)))),
            (!rings.is_empty()).then(|| format!("rings {} m", reaches.join("/"))),
            weapon.difficulty.filter(|_| rules.combat.defense.is_none()).map(spoken),
            (fire_control.in_pips() > 0).then(|| format!("fire control {fire_control}")),
            (!arcs.is_empty()).then(|| strings(arcs).join("/")),
            (*crew > 0).then(|| format!("crew {crew}")),
            count.map(|count| format!("{count} left")),
            weapon.ammo.map(|shots| format!("ammo {shots}")),
            weapon.fire_rate.map(|rate| format!("fire rate {rate}")),
            linked.map(|barrels| format!("{barrels} linked")),
            (mounts > 1).then(|| {
                if working < mounts { format!("{working} of {mounts} mounts") } else { format!("{mounts} mounts") }
            }),
            weapon.damage_to_repair().filter(|_| weapon.status.is_some() || working == 0).map(spoken),
        ];
        WeaponView {
            name: weapon.name.to_string(),
            damage: weapon.damage.to_string(),
            written_damage: games::damage(rules, &weapon.damage),
            class: weapon.class,
            skill: weapon.skill(&rules.skills).as_str().to_owned(),
            deals: weapon.deals,
            fire_control: fire_control.to_string(),
            arcs: strings(arcs),
            crew: *crew,
            ammo: weapon.ammo,
            fire_rate: weapon.fire_rate.map(|rate| rate.to_string()),
            count,
            status: weapon.damage_to_repair().filter(|_| weapon.status.is_some() || working == 0),
            space_ranges: space_ranges.map(|ranges| ranges.to_string()),
            mounts,
            linked: linked.map(Into::into),
            missile: *missile,
            summary: facts.into_iter().flatten().collect::<Vec<_>>().join(", "),
            scale,
            ranges,
            melee,
            rings,
        }
    }
}

impl ArmorView {
    pub(crate) fn new(worn: Option<&Armor>, natural: Protection, rules: &Ruleset) -> ArmorView {
        let total = worn.map_or(natural, |armor| armor.protection.plus(natural));
        let hinders = worn.map(|armor| armor.dexterity).unwrap_or_default();
        ArmorView {
            physical: total.physical.to_string(),
            energy: total.energy.to_string(),
            name: worn.map(|armor| armor.name.to_string()),
            dexterity: hinders.to_string(),
            hindrance: (!hinders.is_zero())
                .then(|| format!("{} {}", capitalized(&rules.skills.roles.agility[0]), hinders.signed())),
            status: None,
            worn: worn.map(|armor| protection(armor.protection, rules)),
            single: Some(protection(total, rules)).filter(|text| !text.contains('/')),
            natural: (natural != Protection::default()).then(|| protection(natural, rules)),
        }
    }

    /// `None` when there is no armor of either kind.
    pub fn summary(&self) -> Option<String> {
        self.worn.as_ref().or(self.natural.as_ref())?;
        let bonus = |code: &str| format!("+{}", code.strip_prefix("0D+").unwrap_or(code));
        let facts = [
            self.single.clone().or(Some(format!("{} physical, {} energy", bonus(&self.physical), bonus(&self.energy)))),
            self.hindrance.clone(),
            self.natural.as_ref().map(|natural| format!("of which natural {natural}")),
            self.status.as_ref().map(spoken),
        ];
        Some(facts.into_iter().flatten().collect::<Vec<_>>().join(", "))
    }
}
