//! What kind of weapon an item is, which a stat block leaves to its name.

use wilddie_rules::ruleset::Gear;
use wilddie_rules::sheet::{Damage, Ratings, WeaponClass};

use super::gear::{Item, Source};
use crate::text::{Page, Span};

/// `None` for a name that is not plainly a weapon's.
pub fn by_name(item: Item, ratings: &Ratings, stock: &Gear) -> Option<WeaponClass> {
    let named = |pattern| item.name.has(pattern);
    let accessory = pattern!(r"\b(kit|scope|sight|holster|pack|repair|cells?)$");
    let projectile = pattern!(
        r"launcher|thrower|throwing|slug|bow(caster)?s?\b"
        r"|\b(sling|dart|missile|rocket|flame|spit|breath)"
    );
    let gun = pattern!(r"\b(pistol|rifle|carbine|cannon|repeater)s?\b");
    let held = pattern!(
        r"vibro|(sword|blade|knife|knives|dagger|axe?|mace|hammer|staff|spear|pike|baton|whip)s?\b"
        r"|\b(club|stick|lance|saber|rapier|cutlass|machete|bayonet|halberd|flail|prod|knuckle|saw|welder)"
    );
    let grown = pattern!(
        r"\b(claw|teeth|tooth|bite|fang|tusk|horn|tail|talon|beak|jaw|sting|stinger|tentacle|pincer|mandible"
        r"|hoof|hooves|kick|gore|trample|antler)s?\b"
    );

    let class = if named(accessory) {
        return None;
    } else if named(pattern!(r"light\s?sab(er|re)")) {
        WeaponClass::Lightsaber
    } else if named(pattern!(r"blaster|laser|hold-?out|disruptor")) {
        WeaponClass::Blaster
    } else if named(projectile) {
        WeaponClass::Ranged
    } else if named(pattern!(r"grenade|detonator|\bbombs?\b")) {
        WeaponClass::Grenade
    } else if let Some(model) = stock.model_of(item.name.text) {
        model.class
    } else if named(gun) && ratings.skills.keys().any(|skill| skill.starts_with("blaster")) {
        WeaponClass::Blaster
    } else if named(gun) || named(pattern!(r"(gun|revolver|musket)s?\b")) {
        WeaponClass::Ranged
    } else if named(held) {
        WeaponClass::Melee
    } else if named(grown) {
        WeaponClass::Natural
    } else {
        return None;
    };
    // `Tail spear` and `Hammer tail` are parts of a body.
    Some(if class == WeaponClass::Melee && item.source == Source::Abilities { WeaponClass::Natural } else { class })
}

/// The same, for a name that comes with no text around it.
pub fn of_name(name: &str, stock: &Gear) -> Option<WeaponClass> {
    by_name(Item::new(Page::new(name).all().trim(), Source::Gear), &Ratings::NONE, stock)
}

pub fn by_figures(item: Item, damage: &Damage, has_ranges: bool) -> WeaponClass {
    if !damage.outer_rings.is_empty() {
        WeaponClass::Grenade
    } else if has_ranges {
        WeaponClass::Ranged
    } else if item.source == Source::Abilities {
        WeaponClass::Natural
    } else {
        WeaponClass::Melee
    }
}

/// The skill for a ranged weapon that is no firearm.
pub fn ranged_skill(name: Span) -> Option<&'static str> {
    let skills = [
        (pattern!("bowcaster"), "bowcaster"),
        (pattern!(r"bows?\b"), "bows"),
        (pattern!("throwing"), "thrown weapons"),
        (pattern!("launcher|missile|rocket"), "missile weapons"),
    ];
    skills.into_iter().find(|(pattern, _)| name.has(pattern)).map(|(_, skill)| skill)
}
