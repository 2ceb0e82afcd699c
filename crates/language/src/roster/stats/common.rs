//! The stats that more than one of beings, vehicles and buildings have.

use strum::VariantNames;
use wilddie_dice::Rating;
use wilddie_rules::combat::{Cover, Light, Meters};
use wilddie_rules::harm::{Nature, Status};
use wilddie_rules::movement::Speed;
use wilddie_rules::participant::{Casting, Participant, Role};
use wilddie_rules::roster::Edit;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::Kind::*;
use wilddie_rules::sheet::{Armor, Details, Medpacs, Name, Sheet, Shields, Weapon, WeaponClass};

use super::{ANYTHING, BEINGS_AND_VEHICLES, Draft, Elsewhere, Field, Order, Stat, buildings, count, put};
use crate::interpreter::Interpreter;
use crate::phrases::scale_name;
use crate::roster::{WITH_THE_PARTY, gear};
use crate::value::{number_over, or_none, parse, word, yes_or_no};
use crate::{Error, value};

pub const STATS: &[Stat] = &[
    Stat::new("name", "Tam", "what it is called", ANYTHING, |_, draft, text| put(value::name(text)?, &mut draft.name))
        .edited("Name", |one| Field::text(&one.name)),
    Stat::new("side", "heroes", "who it fights for", ANYTHING, side)
        .edited("Side", |one| Field::text(&one.casting.side)),
    Stat::new("role", "important", "extra, important or pc", BEINGS_AND_VEHICLES, role)
        .edited("Role", |one| Field::one_of(Role::VARIANTS, one.casting.role))
        .order(Order::First),
    Stat::new("group", "Guards", "the extras with whom it shares a turn", ANYTHING, |interpreter, draft, text| {
        put(or_none(text, |text| interpreter.group_name(text))?, &mut draft.casting.group)
    })
    .edited("Group", |one| Field::optional(one.casting.group.as_ref())),
    Stat::new("hidden", "yes", "kept from the players' pages", ANYTHING, |_, draft, text| {
        put(yes_or_no(text)?, &mut draft.casting.hidden)
    })
    .edited("Hidden", |one| Field::switch(one.casting.hidden)),
    Stat::new("scene", "Docks", "where it waits, or party", ANYTHING, |interpreter, draft, text| {
        put(interpreter.home(text)?, &mut draft.casting.scene)
    })
    .edited("Scene", |one| Field::text(one.casting.scene.as_deref().unwrap_or(WITH_THE_PARTY))),
    Stat::new("note", "Bribable", "adds a note; none clears them all", ANYTHING, |_, draft, text| {
        append_or_clear(text, &mut draft.sheet.notes)
    }),
    Stat::new(
        "status",
        "wounded",
        "the GM's word on how badly it is hurt or damaged",
        &[Character, Creature, Droid, Shard, ShardDroid, Mareen, Vehicle, Section, Door],
        status,
    )
    .edited("Status", |one| Field::one_of(one.main_layer().statuses(), one.status()))
    .elsewhere(Elsewhere::Advise("damage belongs to a section; name one")),
    Stat::new(
        "weapon",
        "5D",
        "a blaster, or the game's usual gun or bow; see `give` for anything else",
        BEINGS_AND_VEHICLES,
        weapon,
    ),
    Stat::new(
        "armor",
        "+1D",
        "worn, or on walls; a being may have physical/energy, as +2D/+1D",
        &[Character, Creature, Droid, Shard, ShardDroid, Mareen, Structure, Section],
        armor,
    )
    .edited("Armor", |one| Field::optional(armor_of(&one.sheet, one.rules))),
    Stat::new(
        "shields",
        "1D",
        "of a droid, a suit, a vehicle or a building; a building may have physical/energy, as 1D/3D",
        &[Droid, ShardDroid, Mareen, Vehicle, Structure],
        shields,
    )
    .edited("Shields", |one| Field::optional(shields_of(one.sheet.shields)))
    .elsewhere(buildings::OF_THE_WHOLE)
    .only_if(|rules| rules.game.machines),
    Stat::new(
        "scale",
        "speeder",
        "by its name, or in dice above character scale; in OpenD6, a number",
        ANYTHING,
        scale,
    )
    .edited("Scale", |one| Field::text(scale_name(one.rules, one.scale()))),
    Stat::new("move", "12", "meters a round at cruising speed", BEINGS_AND_VEHICLES, movement)
        .edited("Move", |one| Field::text(one.sheet.movement)),
    Stat::new("load", "12", "medium objects carried", ANYTHING, |_, draft, text| count(text, &mut draft.sheet.load))
        .edited("Objects carried", |one| Field::text(one.sheet.load)),
    Stat::new("value", "900", "its price when new", ANYTHING, price)
        .edited("Value when new", |one| Field::optional(one.sheet.value)),
    Stat::new("character-points", "5", "Character Points", BEINGS_AND_VEHICLES, |_, draft, text| {
        count(text, &mut draft.supplies.character_points)
    })
    .edited("Character Points", |one| Field::text(one.supplies.character_points))
    .also(&["cp"]),
    Stat::new("force-points", "1", "Force Points", BEINGS_AND_VEHICLES, |_, draft, text| {
        count(text, &mut draft.supplies.force_points)
    })
    .edited("Force Points", |one| Field::text(one.supplies.force_points))
    .also(&["fp", "fate-points", "hero-points"]),
    Stat::new("dark-side-points", "1", "Dark Side Points", BEINGS_AND_VEHICLES, |_, draft, text| {
        count(text, &mut draft.supplies.dark_side_points)
    })
    .edited("Dark Side Points", |one| Field::text(one.supplies.dark_side_points))
    .also(&["dsp"])
    .only_if(|rules| rules.game.star_wars),
    Stat::new("credits", "200", "its money", ANYTHING, |_, draft, text| count(text, &mut draft.supplies.credits))
        .edited("credits", |one| Field::text(one.supplies.credits)),
    Stat::new("medpacs", "2", "counted only once it is set", ANYTHING, medpacs)
        .edited("Medpacs", |one| Field::optional(one.supplies.medpacs.map(|left| left.wound)))
        .only_if(|rules| !rules.healing.medpac.field_aid),
    Stat::new("cover", "1/2", "stays until changed; a vehicle's is for those aboard", ANYTHING, cover)
        .edited("Cover", |one| Field::one_of(Cover::VARIANTS, cover_of(&one).unwrap_or(Cover::None))),
    Stat::new("cover-strength", "3D", "of what it takes cover behind", ANYTHING, |_, draft, text| {
        put(or_none(text, parse)?, &mut draft.shelter.strength)
    }),
    Stat::new("smoke", "thick", "around it, until changed", ANYTHING, |_, draft, text| {
        put(or_none(text, word)?, &mut draft.shelter.smoke)
    }),
    Stat::new("light", "poor", "around it, until changed", ANYTHING, |_, draft, text| {
        put(or_none(text, word)?.filter(|&light| light != Light::Good), &mut draft.shelter.light)
    }),
    Stat::new("prone", "yes", "lying down", BEINGS_AND_VEHICLES, |_, draft, text| {
        draft.edit(Edit::Prone(yes_or_no(text)?))
    }),
    Stat::new("speed", "high", "how fast it is going", BEINGS_AND_VEHICLES, |_, draft, text| {
        draft.edit(Edit::Speed(word(text)?))
    })
    .edited("Speed", |one| Field::one_of(Speed::ALL, one.speed())),
    Stat::new("flying", "yes", "in the air", BEINGS_AND_VEHICLES, |_, draft, text| {
        draft.edit(Edit::Flying(yes_or_no(text)?))
    }),
    Stat::new("position", "120", "meters along the track of a chase", BEINGS_AND_VEHICLES, position),
    Stat::new("trapped", "yes", "under the wreckage of a section", BEINGS_AND_VEHICLES, trapped),
];

fn side(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let side = interpreter.side_name(text)?;
    recast(interpreter, draft, |casting| casting.side = side)
}

fn role(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let role = word(text)?;
    recast(interpreter, draft, |casting| interpreter.change_role(casting, role))
}

/// Whoever joins the party goes where it goes, and whoever leaves it stays in this scene.
fn recast(interpreter: &Interpreter, draft: &mut Draft, change: impl FnOnce(&mut Casting)) -> Result<(), Error> {
    let is_party = |casting: &Casting| interpreter.is_party(&draft.name, casting.role, &casting.side);
    let was_party = is_party(&draft.casting);
    change(&mut draft.casting);
    if is_party(&draft.casting) != was_party {
        draft.casting.scene = was_party.then(|| interpreter.scene.world.stage.clone());
    }
    Ok(())
}

pub(super) fn append_or_clear(text: &str, lines: &mut Vec<Name>) -> Result<(), Error> {
    match or_none(text, value::text)? {
        Some(line) => lines.push(line),
        None => lines.clear(),
    }
    Ok(())
}

/// The status itself says which body it is for.
pub(super) fn status(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    draft.edit(Edit::Status(word(text)?))
}

/// `weapon=5D` is a blaster, and goes in hand. Over Strength, it is a creature's own weapon or a melee weapon.
fn weapon(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let damage = parse(text)?;
    let class = gear::class_for(&damage, draft.sheet.kind(), interpreter.rules);
    let name = match class {
        WeaponClass::Blaster | WeaponClass::Ranged => interpreter.rules.game.words.gun.to_string(),
        WeaponClass::Grenade => class.to_string(),
        _ => format!("{class} weapon"),
    };
    let (is_ship, scale) = (draft.sheet.ship().is_some(), draft.sheet.scale);
    let (weapons, counts) = (&mut draft.sheet.weapons, &mut draft.supplies.weapons);
    let (weapon, count) = match weapons.iter().position(|old| *old.name == name) {
        Some(place) => (Weapon { damage, ..weapons.remove(place) }, counts.remove(place)),
        None if is_ship => (interpreter.rules.ships_gun(Weapon::new(&name, class, damage), scale), None),
        None => (Weapon::new(&name, class, damage), None),
    };
    weapons.insert(0, weapon);
    counts.insert(0, count);
    Ok(())
}

fn armor(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let on_walls = || or_none(text, parse).map(Option::unwrap_or_default);
    match &mut draft.sheet.details {
        Details::Building(building) => put(on_walls()?, &mut building.armor),
        Details::Section(section) => put(on_walls()?, &mut section.armor),
        _ => match or_none(text, value::protection)? {
            Some(protection) => put(protection, &mut worn(draft)?.protection),
            None => put(None, &mut draft.being()?.armor),
        },
    }
}

pub(super) fn worn(draft: &mut Draft) -> Result<&mut Armor, Error> {
    Ok(draft.being()?.armor.get_or_insert_with(|| Armor::new("armor")))
}

fn shields(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let (kind, old) = (draft.sheet.kind(), draft.sheet.shields);
    if kind == Structure && text.contains('/') {
        return put(Shields::for_each(value::protection(text)?), &mut draft.sheet.shields);
    }
    let base = if kind == Vehicle { old.first() } else { Rating::ZERO };
    let rating = or_none(text, |text| value::rating_over(base, text))?.unwrap_or_default();
    // One set in place of two stops everything. In place of one, it stops what that one did.
    let stops = old.first_stops().filter(|_| !old.has_two_sets());
    put(Shields::new(rating, stops, Rating::ZERO), &mut draft.sheet.shields)
}

/// With `none`, a section or a door goes back to its building's.
fn scale(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let read = |text: &str| value::scale(text, interpreter.rules);
    let Some(part) = draft.sheet.part_mut() else { return put(read(text)?, &mut draft.sheet.scale) };
    let scale = or_none(text, read)?;
    part.own_scale = scale.is_some();
    put(scale.unwrap_or_default(), &mut draft.sheet.scale)
}

fn movement(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let meters = match value::has_sign(text) {
        true => value::movement(&number_over(draft.sheet.movement, text)?.to_string())?,
        false => value::movement(text)?,
    };
    put(meters, &mut draft.sheet.movement)
}

/// Value is a Knowledge skill too, and a code tells it from a price.
fn price(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    if text.contains(['d', 'D']) && draft.sheet.kind().is_being() {
        return interpreter.rate(draft, "value", text);
    }
    put(or_none(text, |text| number_over(draft.sheet.value.unwrap_or(0), text))?, &mut draft.sheet.value)
}

fn medpacs(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let Medpacs { wound, stun } = draft.supplies.medpacs.unwrap_or(Medpacs { wound: 0, stun: 0 });
    let read = |text: &str| Ok(Medpacs { wound: number_over(wound, text)?, stun: number_over(stun, text)? });
    put(or_none(text, read)?, &mut draft.supplies.medpacs)
}

fn cover(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let place = draft.sheet.vehicle_mut().map_or(&mut draft.shelter.cover, |vehicle| &mut vehicle.cover);
    put(or_none(text, word)?, place)
}

/// Meters along the track, or with a sign so far from where the runner is.
fn position(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let old = interpreter.scene.named(&draft.name).and_then(|runner| interpreter.entity(runner.id).position());
    let from: Meters = old.filter(|_| value::has_sign(text)).unwrap_or_default();
    let read = |text: &str| match text.trim().strip_prefix(['-', '−']) {
        Some(back) => Ok(from - parse(back)?),
        None => Ok(from + parse(text)?),
    };
    draft.edit(Edit::Position(or_none(text, read)?))
}

/// In place of yes, the status of the wreckage says how hard it is to lift.
fn trapped(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    if let Ok(trapped) = yes_or_no(text) {
        return draft.edit(Edit::Trapped(trapped.then_some(Status::SeverelyDamaged)));
    }
    let freeing = &interpreter.rules.structure.freeing;
    match word(text).ok().filter(|status| freeing.contains_key(status)) {
        Some(status) => draft.edit(Edit::Trapped(Some(status))),
        None => Err(value::not_one_of(text, ["yes", "no"].into_iter().chain(freeing.keys().map(Into::into)))),
    }
}

fn armor_of(sheet: &Sheet, rules: &Ruleset) -> Option<String> {
    let on_walls = Some(sheet.wall_armor()).filter(|armor| *armor != Rating::ZERO).map(|armor| armor.to_string());
    sheet.armor().map(|armor| crate::phrases::protection(armor.protection, rules)).or(on_walls)
}

fn shields_of(shields: Shields) -> Option<String> {
    match shields.has_two_sets() {
        true => Some(format!("{}/{}", shields.against(Nature::Physical), shields.against(Nature::Energy))),
        false => (shields.first() != Rating::ZERO).then(|| shields.first().to_string()),
    }
}

fn cover_of(one: &Participant) -> Option<Cover> {
    one.sheet.vehicle().map_or(one.condition.shelter.cover, |vehicle| vehicle.cover)
}
