//! The stats that only beings have.

use wilddie_rules::harm::{Body, Layer, Status};
use wilddie_rules::roster::Edit;
use wilddie_rules::sheet::Kind::*;
use wilddie_rules::sheet::{BeingKind, Protection};

use super::Elsewhere::LeftToTheRules;
use super::common::{append_or_clear, status, worn};
use super::{BEINGS, Draft, Field, Stat, put};
use crate::interpreter::Interpreter;
use crate::value::{number, or_none, parse, yes_or_no};
use crate::{Error, value};

pub const STATS: &[Stat] = &[
    Stat::new(
        "armor-hindrance",
        "-1D",
        "what its armor adds to nimbleness: Dexterity, or the game's like",
        BEINGS,
        |_, draft, text| put(parse(text)?, &mut worn(draft)?.dexterity),
    )
    .also(&["armor-dexterity"])
    .edited("Armor's hindrance", |one| Field::text(one.sheet.armor()?.dexterity)),
    Stat::new("natural-armor", "+1D/0", "its own hide, as physical/energy", BEINGS, |_, draft, text| {
        put(or_none(text, value::protection)?.unwrap_or_default(), &mut draft.being()?.natural_armor)
    })
    .edited("Natural armor", |one| {
        Field::optional(Some(one.sheet.natural_armor()).filter(|hide| *hide != Protection::default()))
    }),
    Stat::new("natural-resistance", "1D", "of a Shard or a Mareen out of its machine", BEINGS, |_, draft, text| {
        put(or_none(text, parse)?, &mut draft.being()?.natural_resistance)
    })
    .edited("Natural resistance", |one| {
        Field::optional(
            one.sheet
                .being()
                .filter(|being| being.kind != BeingKind::Droid && one.has(Body::Machine))?
                .natural_resistance,
        )
    }),
    Stat::new("cyborg", "yes", "it is one even with no parts listed", BEINGS, |_, draft, text| {
        put(yes_or_no(text)?, &mut draft.being()?.cyborg)
    })
    .edited("Cyborg", |one| Field::switch(one.sheet.is_cyborg()))
    .only_if(|rules| rules.game.machines),
    Stat::new("tough", "yes", "exempt from minimum blaster damage", BEINGS, |_, draft, text| {
        put(yes_or_no(text)?, &mut draft.being()?.tough)
    })
    .edited("Tough", |one| Field::switch(one.sheet.is_tough()))
    .only_if(|rules| rules.game.star_wars),
    Stat::new("force-sensitive", "yes", "by default, whether it has a Force skill", BEINGS, |_, draft, text| {
        put(or_none(text, yes_or_no)?, &mut draft.being()?.force_sensitive)
    })
    .edited("Force-sensitive", |one| Field::switch(one.is_force_sensitive()).filter(|_| one.has(Body::Living)))
    .only_if(|rules| rules.game.star_wars),
    Stat::new(
        "turned",
        "yes",
        "to the dark side; by default, whether it has six Dark Side Points",
        BEINGS,
        |_, draft, text| put(or_none(text, yes_or_no)?, &mut draft.being()?.turned),
    )
    .edited("Turned to the dark side", |one| {
        Field::switch(one.is_turned()).filter(|_| one.is_turned() || one.supplies.dark_side_points > 0)
    }),
    Stat::new("power", "telekinesis", "adds a Force power to its sheet", BEINGS, |interpreter, draft, text| {
        for typed in text.split(',') {
            draft.being()?.learn(&interpreter.any_power(typed)?);
        }
        Ok(())
    }),
    Stat::new("forget", "telekinesis", "takes a Force power off its sheet", BEINGS, |_, draft, text| {
        draft.being()?.forget(text);
        Ok(())
    }),
    Stat::new("max-move", "12", "the most that its species can improve Move to", BEINGS, |_, draft, text| {
        put(or_none(text, value::movement)?, &mut draft.being()?.max_move)
    }),
    Stat::new(
        "body-points",
        "30",
        "when unhurt, where the game counts them; by default they are rolled",
        BEINGS,
        |_, draft, text| {
            let being = draft.being()?;
            let read = |text: &str| match value::number_over(being.body_points.unwrap_or(0), text)? {
                0 => Err(Error::bad_value("give at least 1")),
                points => Ok(points),
            };
            put(or_none(text, read)?, &mut being.body_points)
        },
    )
    .edited("Body Points", |one| Field::text(one.body_points()?.max)),
    Stat::new("body-points-left", "12", "with a sign, so many more or fewer", &[Character, Creature], points_left)
        .edited("Body Points left", |one| Field::text(one.body_points()?.left))
        .elsewhere(LeftToTheRules),
    Stat::new("injury", "Limps", "adds a permanent injury; none clears them all", BEINGS, |_, draft, text| {
        append_or_clear(text, &mut draft.being()?.injuries)
    }),
    Stat::new("conscious", "yes", "wakes it", BEINGS, conscious).elsewhere(LeftToTheRules),
    Stat::new("stuns", "0", "clears them", BEINGS, stuns).also(&["ionizations"]).elsewhere(LeftToTheRules),
    Stat::new("suit", "lightly-damaged", "the status of a Mareen's suit", &[Mareen], status)
        .edited("Suit", |one| status_of(one.layer(Body::Machine)))
        .elsewhere(LeftToTheRules),
    Stat::new("cosmetic", "2", "the damage to the looks of a Mareen's suit, from 0 to 5", &[Mareen], cosmetic)
        .edited("Cosmetic damage", |one| Field::text(one.condition.suit.cosmetic))
        .elsewhere(LeftToTheRules),
    Stat::new("shard", "wounded", "the status of the Shard in a Shard-droid", &[ShardDroid], status)
        .edited("The Shard", |one| status_of(one.layer(Body::Living)))
        .elsewhere(LeftToTheRules),
    Stat::new(
        "inside",
        "no",
        "whether a Mareen or a Shard is in its machine",
        &[ShardDroid, Mareen],
        |_, draft, text| draft.edit(Edit::Inside(yes_or_no(text)?)),
    )
    .edited("Inside", |one| Field::switch(one.is_inside()))
    .elsewhere(LeftToTheRules),
    Stat::new("obliterated", "yes", "of a critically damaged droid", &[Droid, ShardDroid], |_, draft, text| {
        draft.edit(Edit::Obliterated(yes_or_no(text)?))
    })
    .elsewhere(LeftToTheRules),
];

fn points_left(interpreter: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    let old = interpreter.scene.named(&draft.name).and_then(|one| interpreter.entity(one.id).body_points());
    let old = old.map(|points| points.left).or(draft.being()?.body_points).unwrap_or(0);
    let left = if value::has_sign(text) {
        old.saturating_add_signed(value::signed_number(text.trim())?)
    } else {
        number(text)?
    };
    draft.edit(Edit::PointsLeft(left))
}

fn conscious(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    match yes_or_no(text)? {
        true => draft.edit(Edit::Wake),
        false => Err(Error::bad_value("only yes can be set; knock someone out with `hit --stun`")),
    }
}

fn stuns(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    match number(text)? {
        0 => draft.edit(Edit::ClearStuns),
        _ => Err(Error::bad_value("only 0 can be set; stun someone with `hit`")),
    }
}

fn cosmetic(_: &mut Interpreter, draft: &mut Draft, text: &str) -> Result<(), Error> {
    match u8::try_from(number(text)?) {
        Ok(level) if level <= Status::CriticallyDamaged.degree() => draft.edit(Edit::Cosmetic(level)),
        _ => Err(Error::bad_value("give a level from 0 to 5")),
    }
}

fn status_of(layer: Layer) -> Option<Field> {
    Field::one_of(layer.statuses(), layer.status())
}
