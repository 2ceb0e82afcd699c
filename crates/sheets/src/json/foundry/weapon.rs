//! Weapons, carried or mounted.

use serde_json::Value;
use wilddie_dice::{Pool, Rating};
use wilddie_rules::checks::Difficulty;
use wilddie_rules::combat::{Meters, RangeError, Ranges};
use wilddie_rules::harm::{DamageType, Nature};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{CountedWeapon, Damage, Kind, Mount, Scale, SkillId, Weapon, WeaponClass, skill_key};

use super::{class, item_name, label, payload};
use crate::json::fields::{Report, flag, text};
use crate::reader::vehicle::follow_name;
use crate::text::quoted;

/// A first ring below this many pips, on a weapon with no damage of its own, was entered in dice.
const LEAST_BLAST_PIPS: i64 = 9;

/// `None` for an item that deals no damage.
pub fn carried(item: &Value, wielder: Kind, rules: &Ruleset, report: &mut Report) -> Option<CountedWeapon> {
    let (data, name) = (payload(item), item_name(item));
    let (class, skill) = (class::of(item, wielder, rules), skill_key(&text(data, "/stats/skill")));

    let stun = if data["stun"].is_object() { report.pips(&name, data, "/stun/score") } else { Default::default() };
    let stuns_only = flag(data, "/stun/stun_only") == Some(true);
    let score = report.pips(&name, data, "/damage/score");
    let code = if stun.in_pips() > 0 && (stuns_only || score.in_pips() == 0) { stun } else { score };
    let adds_strength = match class {
        // Older documents lack the key, and a lightsaber's blade owes nothing to muscle.
        WeaponClass::Lightsaber => flag(data, "/damage/str") == Some(true),
        WeaponClass::Melee | WeaponClass::Natural => flag(data, "/damage/str") != Some(false),
        _ => flag(data, "/damage/muscle") == Some(true),
    };
    let mut weapon = Weapon::new(&name, class, Damage { adds_strength, ..Damage::fixed(code.pool()) });
    let mut count = None;
    if class == WeaponClass::Grenade {
        blast(data, &mut weapon, report);
        count = report.tally(data, "/quantity");
    }
    if weapon.damage.code.is_zero() && !weapon.damage.adds_strength {
        report.warn(format!("{} has no damage; it is kept as gear", quoted(&name)));
        return None;
    }

    if stuns_only || code != score {
        weapon.deals = DamageType::Stun;
    } else if stun.in_pips() > 0 {
        weapon.stun_setting = Some(true);
    }
    if class.is_melee() {
        weapon.difficulty = label(data, "/difficulty", "difficulty_")
            .parse()
            .ok()
            .filter(|level| matches!(level, Difficulty::Level(..)));
    } else {
        weapon.ranges = ranges(data, &name, str::parse, report);
    }
    weapon.skill = (!skill.is_empty() && skill != weapon.skill(&rules.skills).as_str()).then(|| SkillId::new(&skill));
    particulars(data, &mut weapon, report);
    Some(CountedWeapon { weapon, count })
}

fn blast(data: &Value, weapon: &mut Weapon, report: &mut Report) {
    let ring = |ring| ["range", "damage"].map(|key| report.sum(data, &[&format!("/blast_radius/{ring}/{key}")]));
    let mut rings: Vec<[i64; 2]> = (1..=4).map(ring).collect();
    if data.get("blast_radius").is_some() && rings.iter().all(|&[_, damage]| damage == 0) {
        return fading_blast(&rings, weapon);
    }
    rings.truncate(rings.iter().take_while(|ring| ring.iter().all(|&figure| figure > 0)).count());
    let Some(&[_, first]) = rings.first() else { return };
    let in_dice =
        first < LEAST_BLAST_PIPS && (weapon.damage.code.is_zero() || i64::from(weapon.damage.code.dice) == first);
    let code = |&[_, damage]: &[i64; 2]| report.rating(&weapon.name, if in_dice { damage * 3 } else { damage }).pool();
    let mut codes: Vec<Pool> = rings.iter().map(code).collect();
    weapon.damage = Damage { adds_strength: false, code: codes.remove(0), outer_rings: codes };
    let reaches: Vec<Meters> = rings.iter().map(|&[reach, _]| Meters::whole(reach as u32)).collect();
    weapon.rings = if reaches.is_sorted() { reaches } else { Vec::new() };
    if in_dice {
        let (name, damage) = (quoted(&weapon.name), &weapon.damage);
        report.warn(format!("{name} has a blast that seems to be in dice and not pips, and is read as {damage}"));
    }
}

/// Rings with no damage of their own deal all, half and a quarter of the weapon's.
fn fading_blast(rings: &[[i64; 2]], weapon: &mut Weapon) {
    let reaches = rings.iter().take(3).map_while(|&[reach, _]| u32::try_from(reach).ok().filter(|&reach| reach > 0));
    let mut reaches: Vec<Meters> = reaches.map(Meters::whole).collect();
    let outer = [2, 4].into_iter().take(reaches.len().checked_sub(1).unwrap_or(2));
    let outer = outer.map(|share| Rating::from_pips(weapon.damage.code.in_pips() / share).pool());
    weapon.damage.outer_rings = outer.filter(|code| !code.is_zero()).collect();
    weapon.damage.adds_strength = false;
    reaches.truncate(weapon.damage.codes().count());
    weapon.rings = if reaches.is_sorted() { reaches } else { Vec::new() };
}

pub fn mounted(item: &Value, in_space: bool, flies_solo: bool, report: &mut Report) -> Option<Weapon> {
    let (data, name) = (payload(item), item_name(item));
    let damage = report.pips(&name, data, "/damage/score");
    if damage.in_pips() == 0 {
        report.warn(format!("{} has no damage; it is kept as gear", quoted(&name)));
        return None;
    }
    let class = if text(data, "/damage/type") == "p" { WeaponClass::Ranged } else { WeaponClass::Blaster };
    let mut weapon = Weapon::new(&name, class, Damage::fixed(damage.pool()));
    weapon.skill = Some(SkillId::new(&text(data, "/skill/value"))).filter(|skill| !skill.is_empty());
    follow_name(&mut weapon, in_space);
    let several = |path| report.tally(data, path).and_then(Mount::several);
    let [emplacements, linked] = ["/quantity", "/linked/value"].map(several);
    weapon.mount.emplacements = emplacements.or(weapon.mount.emplacements.filter(|_| linked.is_none()));
    weapon.mount.linked = linked.or(weapon.mount.linked);
    weapon.mount.fire_control = report.pips(&name, data, "/fire_control/score");
    weapon.mount.crew = report.tally(data, "/crew/value").filter(|_| !flies_solo).unwrap_or_default();

    let arcs = label(data, "/arc/value", "").replace("rear", "back").replace("forward", "front");
    let arcs = arcs.split(|sign: char| !sign.is_alphabetic()).filter(|word| !["", "and"].contains(word));
    match arcs.map(str::parse).collect() {
        Ok(arcs) => weapon.mount.arcs = arcs,
        Err(_) => report.warn(format!("{} has a fire arc that is not understood, so it bears anywhere", quoted(&name))),
    }
    match in_space {
        true => weapon.mount.space_ranges = ranges(data, &name, Ranges::in_space, report),
        false => weapon.ranges = ranges(data, &name, str::parse, report),
    }
    particulars(data, &mut weapon, report);
    Some(weapon)
}

fn ranges(
    data: &Value,
    name: &str,
    read: fn(&str) -> Result<Ranges, RangeError>,
    report: &mut Report,
) -> Option<Ranges> {
    let bands = ["short", "medium", "long"].map(|band| text(data, &format!("/range/{band}")));
    if bands.iter().all(|band| band.is_empty() || band == "0") {
        return None;
    }
    let ranges = read(&bands.join("/")).ok();
    if ranges.is_none() {
        report.warn(format!("{} has ranges of {}, which are left out", quoted(name), quoted(&bands.join("/"))));
    }
    ranges
}

fn particulars(data: &Value, weapon: &mut Weapon, report: &mut Report) {
    if pattern!(r"(?i)\bion\b").is_match(weapon.name.as_bytes()) {
        weapon.deals = DamageType::Ion;
    } else if pattern!(r"(?i)\bstun").is_match(weapon.name.as_bytes()) {
        weapon.deals = DamageType::Stun;
    }
    let nature = match text(data, "/damage/type").as_str() {
        "p" => Some(Nature::Physical),
        "e" => Some(Nature::Energy),
        _ => None,
    };
    weapon.nature = nature.filter(|&nature| nature != weapon.nature());
    // A scale of 0 stands for that of whoever has the weapon.
    weapon.scale =
        Some(report.pips(&weapon.name, data, "/scale/score").into()).filter(|scale: &Scale| scale.in_pips() > 0);
    weapon.value = report.tally(data, "/cost").filter(|&cost| cost > 0);
    if report.sum(data, &["/mods/damage"]) != 0 || report.sum(data, &["/mods/attack"]) != 0 {
        report.warn(format!("{} has modifiers to attack or damage, which are not applied", quoted(&weapon.name)));
    }
}
