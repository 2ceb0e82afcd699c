//! The parts of a sheet in the words of a stat block, which a table's cells share.

use wilddie_dice::Rating;
use wilddie_rules::harm::DamageType;
use wilddie_rules::ruleset::{Luck, Ruleset, Scaling, Skills};
use wilddie_rules::sheet::{Armor, Mount, Name, Protection, Scale, Sheet, Skill, SkillId, Weapon};
use wilddie_rules::vehicles::Seat;

use crate::reader::vehicle::class_by_name;
use crate::{Block, BuildingPart};

pub fn capitalized(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub fn skill((name, skill): (&SkillId, &Skill), skills: &Skills) -> String {
    format!("{}{name} {}", if skill.is_advanced(skills, name) { "(A) " } else { "" }, skill.rating)
}

fn scale(scale: Scale, rules: &Ruleset) -> String {
    let named = rules.scales.iter().find(|(_, dice)| **dice == scale);
    named.map_or_else(|| scale.to_string(), |(name, _)| name.to_string())
}

fn with_terms(name: &str, terms: impl IntoIterator<Item = Option<String>>) -> String {
    format!("{name} ({})", terms.into_iter().flatten().collect::<Vec<_>>().join(", "))
}

fn slashed<T: ToString>(items: &[T]) -> Option<String> {
    (!items.is_empty()).then(|| items.iter().map(T::to_string).collect::<Vec<_>>().join("/"))
}

fn damage(weapon: &Weapon) -> String {
    match (weapon.deals, weapon.nature) {
        (DamageType::Normal, None) => format!("{} damage", weapon.damage),
        (DamageType::Normal, Some(nature)) => format!("{} {nature} damage", weapon.damage),
        (deals, _) => format!("{} {deals} damage", weapon.damage),
    }
}

fn carried(weapon: &Weapon, count: Option<u32>, rules: &Ruleset) -> String {
    let is_plain = rules.gear.model_of(&weapon.name).is_some_and(|model| model.class == weapon.class);
    let terms = [
        Some(damage(weapon)),
        weapon.max_damage.map(|most| format!("max {most}")),
        weapon.ranges.map(|ranges| format!("range {ranges}")),
        slashed(&weapon.rings).map(|rings| format!("radius {rings}")),
        weapon.difficulty.map(|level| format!("difficulty {}", level.to_string().replace("very-", "very "))),
        weapon.stun_setting.map(|has| format!("{}stun setting", if has { "" } else { "no " })),
        weapon.scale.map(|dice| format!("scale: {}", scale(dice, rules))),
        weapon.skill.as_ref().map(|skill| format!("skill: {skill}")),
        (!is_plain).then(|| format!("class: {}", weapon.class)),
        count.map(|count| format!("{count} left")),
        weapon.value.map(|value| format!("cost {value}")),
    ];
    with_terms(&weapon.name, terms)
}

fn mounted(weapon: &Weapon, rules: &Ruleset) -> String {
    let Mount { fire_control, arcs, crew, space_ranges, emplacements, linked, missile, out: _ } = &weapon.mount;
    let terms = [
        slashed(arcs).map(|arcs| format!("fire arc: {arcs}")),
        (*crew > 0).then(|| format!("crew: {crew}")),
        weapon.scale.map(|dice| format!("scale: {}", scale(dice, rules))),
        weapon.skill.as_ref().map(|skill| format!("skill: {skill}")),
        (*fire_control > Rating::ZERO).then(|| format!("fire control: {fire_control}")),
        (*missile || weapon.class != class_by_name(&weapon.name))
            .then(|| format!("class: {}{}", weapon.class, if *missile { " missile" } else { "" })),
        emplacements.map(|count| format!("emplacements: {count}")),
        linked.map(|count| format!("linked barrels: {count}")),
        space_ranges.map(|ranges| format!("space range: {ranges}")),
        weapon.ranges.map(|ranges| format!("range: {ranges} m")),
        Some(format!("damage: {}", damage(weapon).trim_end_matches(" damage"))),
    ];
    with_terms(&weapon.name, terms)
}

fn protection(Protection { physical, energy }: Protection) -> Option<String> {
    Some(format!("{} physical, {} energy", physical.pool().signed(), energy.pool().signed()))
}

fn armor(armor: &Armor, rules: &Ruleset) -> String {
    let dexterity =
        (!armor.dexterity.is_zero()).then(|| format!("{} {}", armor.dexterity.signed(), rules.skills.roles.agility[0]));
    with_terms(&armor.name, [protection(armor.protection), dexterity, armor.value.map(|value| format!("cost {value}"))])
}

/// Every label but the attributes, the skills and the notes, with its items. Many have none.
pub fn fields(Block { sheet, supplies, .. }: &Block, rules: &Ruleset) -> Vec<(&'static str, Vec<String>)> {
    fn one(item: Option<impl ToString>) -> Vec<String> {
        item.iter().map(ToString::to_string).collect()
    }
    let tally = |number: u32| one((number > 0).then_some(number));
    let names = |names: &[Name]| names.iter().map(Name::to_string).collect();
    let vehicle = sheet.vehicle();
    let weapon = |(place, weapon)| {
        if vehicle.is_some() { mounted(weapon, rules) } else { carried(weapon, supplies.weapons.get(place), rules) }
    };
    let crew = vehicle.iter().flat_map(|vehicle| [("piloting", vehicle.crew_skill), ("gunnery", vehicle.crew_gunnery)]);
    let ship = sheet.ship();
    let stations = [("shields", Seat::Shields), ("sensors", Seat::Sensors), ("astrogation", Seat::Navigator)];
    let crew =
        crew.chain(stations.map(|(skill, station)| (skill, ship.and_then(|ship| ship.crew.get(&station).copied()))));
    let sensors = ship.iter().flat_map(|ship| &ship.sensors).map(|(mode, sensor)| format!("{mode} {sensor}"));
    let crew = crew.filter_map(|(skill, rating)| Some(format!("{skill} {}", rating?)));
    let is_by_value =
        sheet.scale < Scale::PERSON || (rules.options.scaling == Scaling::Number && sheet.scale > Scale::PERSON);
    let points = match rules.options.luck {
        Luck::Force => "Force Points",
        Luck::Fate => "Fate Points",
        Luck::Hero => "Hero Points",
    };
    let hide = (sheet.natural_armor() != Protection::default()).then_some(sheet.natural_armor());
    vec![
        ("Body Strength", one(vehicle.map(|vehicle| vehicle.body))),
        ("Maneuverability", one(vehicle.map(|vehicle| vehicle.maneuverability))),
        ("Shields", one(vehicle.map(|_| sheet.shields.first()).filter(|&shields| shields > Rating::ZERO))),
        (
            "Scale",
            one((!is_by_value && (!sheet.kind().is_being() || sheet.scale > Scale::PERSON))
                .then(|| scale(sheet.scale, rules))),
        ),
        ("Scale Value", one(is_by_value.then_some(sheet.scale.in_pips()))),
        ("Move", one((!sheet.kind().is_site()).then_some(sheet.movement))),
        ("Space", one(vehicle.and_then(|vehicle| vehicle.space))),
        ("Model", one(ship.and_then(|ship| ship.model.as_ref()))),
        ("Hyperdrive", one(ship.and_then(|ship| Some(format!("x{}", ship.hyperdrive?))))),
        ("Hyperdrive Backup", one(ship.and_then(|ship| Some(format!("x{}", ship.backup?))))),
        ("Nav Computer", one(ship.filter(|ship| ship.lacks_nav_computer).map(|_| "no"))),
        ("Sensors", sensors.collect()),
        ("Cover", one(vehicle.and_then(|vehicle| vehicle.cover))),
        ("Skill", one(vehicle.and_then(|vehicle| vehicle.skill.as_ref()))),
        ("Crew Skill", crew.collect()),
        ("Character Points", tally(supplies.character_points)),
        ("Body Points", one(sheet.being().and_then(|being| being.body_points))),
        (points, tally(supplies.force_points)),
        ("Dark Side Points", tally(supplies.dark_side_points)),
        ("Credits", tally(supplies.credits)),
        ("Cost", one(sheet.value)),
        (if rules.game.star_wars { "Force Powers" } else { "Powers" }, names(sheet.powers())),
        ("Weapons", sheet.weapons.iter().enumerate().map(weapon).collect()),
        ("Armor", one(sheet.armor().map(|worn| armor(worn, rules)))),
        ("Equipment", names(&sheet.gear)),
        ("Special Abilities", one(hide.map(|hide| with_terms("Natural armor", [protection(hide)])))),
    ]
}

/// Every attribute that a being rolls. A reader knows a block by its attributes, so those left out are filled in.
pub fn attributes(sheet: &Sheet, rules: &Ruleset) -> Vec<(SkillId, Rating)> {
    let mut attributes = sheet.ratings().attributes.clone();
    if sheet.kind().is_being() && attributes.len() < 2 {
        let missing =
            rules.skills.normal_attributes().filter(|name| !sheet.ratings().has_attribute(&rules.skills, name));
        attributes.extend(missing.map(|name| (name.clone(), rules.skills.default_of(name))));
    }
    attributes
}

/// The sheet's notes, and after them what a person should read though no importer takes it.
pub fn notes(sheet: &Sheet) -> Vec<String> {
    let mut notes: Vec<String> = sheet.notes.iter().map(Name::to_string).collect();
    let built = sheet.construction().cloned().unwrap_or_default();
    notes.extend(sheet.injuries().iter().map(|injury| format!("Injured, {injury}")));
    notes.extend(sheet.cybernetics().iter().map(|part| format!("Cybernetic {}", part.name)));
    notes.extend(built.strength.map(|strength| format!("Structure {strength}")));
    notes.extend(built.quality.as_ref().map(|(name, adds)| format!("Built {name}, {}", adds.signed())));
    notes.extend(built.condition.map(|pips| format!("In a condition of {pips:+}")));
    notes.extend((sheet.wall_armor() > Rating::ZERO).then(|| format!("Wall armor {}", sheet.wall_armor())));
    // A vehicle's shields have a label of their own.
    let sets = [sheet.shields.first(), sheet.shields.second()];
    let shields = sets.into_iter().filter(|&set| set > Rating::ZERO && sheet.vehicle().is_none());
    notes.extend(shields.map(|set| format!("Shielded {set}")));
    notes.extend(sheet.fixtures().iter().map(|fixture| format!("Holds {}", fixture.name)));
    notes
}

/// A line for each section and door.
pub fn parts(parts: &[BuildingPart]) -> impl Iterator<Item = String> {
    parts.iter().map(|part| {
        let neighbours: Vec<&str> = part.next_to.iter().map(|&next| parts[next].name.as_str()).collect();
        let within = part.within.map(|section| format!("in {}", parts[section].name));
        let next_to = (!neighbours.is_empty()).then(|| format!("next to {}", neighbours.join(" and ")));
        let terms = [Some(part.sheet.kind().to_string()), within, next_to];
        with_terms(&part.name, terms.into_iter().chain(notes(&part.sheet).into_iter().map(Some)))
    })
}
