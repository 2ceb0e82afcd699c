//! `STAT=VALUE`, as `add` and `set` take it.

use std::sync::Arc;

use wilddie_dice::Rating;
use wilddie_rules::combat::{Light, Meters, Shelter};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::harm::{Body, Status};
use wilddie_rules::participant::Casting;
use wilddie_rules::roster::{Edit, RosterCommand};
use wilddie_rules::sheet::{
    Armor, BeingSheet, Damage, Kind, Medpacs, Name, Sheet, Shields, Skill, Supplies, Weapon, WeaponCounts, broad_skill,
    skill_key,
};

use super::gear;
use crate::interpreter::Interpreter;
use crate::value::{number, number_over, or_none, parse, word, yes_or_no};
use crate::{Error, names, value};

/// Those that are not attributes or skills.
#[rustfmt::skip]
pub const STAT_NAMES: &[&str] = &[
    "armor", "armor-dexterity", "body", "character-points", "condition", "conscious", "cosmetic", "cover",
    "cover-strength", "credits", "crew-gunnery", "crew-skill", "cyborg", "dark-side-points", "fire-control",
    "flying", "force-points", "group", "hidden", "in", "injury", "inside", "layout", "light", "load",
    "maneuverability", "material", "medpacs", "move", "name", "natural-armor", "natural-resistance", "next-to",
    "note", "obliterated", "position", "powered", "prone", "quality", "role", "scale", "scene", "shard", "shields",
    "shields-against", "side", "skill", "smoke", "speed", "status", "structure", "stuns", "suit", "tough",
    "trapped", "vacuum", "value", "weapon",
];

/// A participant being rewritten.
pub(crate) struct Draft {
    pub name: Name,
    pub casting: Casting,
    pub sheet: Sheet,
    pub supplies: Supplies,
    pub shelter: Shelter,
    /// Changes to its condition, which are for the rules to make.
    pub edits: Vec<Edit>,
    pub is_new: bool,
    pub layout: Option<Name>,
}

impl Draft {
    pub fn new(name: Name, casting: Casting, sheet: Sheet, supplies: Supplies, shelter: Shelter) -> Draft {
        Draft { name, casting, sheet, supplies, shelter, edits: Vec::new(), is_new: false, layout: None }
    }
}

impl Interpreter<'_> {
    pub(crate) fn set(&mut self, who: &str, stats: &[String]) -> Result<Command, Error> {
        let mut steps = Vec::new();
        let named = names::several(self.scene, who)?;
        for &who in &named {
            let old = &self.scene[who];
            let mut draft = Draft::new(
                old.name.clone(),
                old.casting.clone(),
                (*old.sheet).clone(),
                old.supplies.clone(),
                old.condition.shelter,
            );
            self.revise(&mut draft, stats)?;
            if draft.name != old.name {
                self.check_name(&draft.name, &draft.casting.side)?;
            }
            if draft.casting != old.casting
                && let Some(building) = old.sheet.part_of().filter(|building| !named.contains(building))
            {
                let whole = &self.scene[building].name;
                return Err(Error::bad_value(format!(
                    "that goes for the whole building; name {whole} and not {}",
                    old.name
                )));
            }
            let changes = [
                (draft.name != old.name).then_some(Edit::Name(draft.name)),
                (draft.sheet != *old.sheet || draft.supplies != old.supplies)
                    .then(|| Edit::Sheet(Arc::new(draft.sheet), draft.supplies)),
                (draft.casting != old.casting).then_some(Edit::Casting(draft.casting)),
                (draft.shelter != old.condition.shelter).then_some(Edit::Shelter(draft.shelter)),
            ];
            let mut edits: Vec<Edit> = changes.into_iter().flatten().collect();
            edits.append(&mut draft.edits);
            steps.push(RosterCommand::Edit(who, edits));
        }
        Ok(Command::each(steps))
    }

    pub(crate) fn revise(&mut self, draft: &mut Draft, stats: &[String]) -> Result<(), Error> {
        // Some stats change what another has set, wherever that stands in the line.
        let mut stats: Vec<&String> = stats.iter().collect();
        stats.sort_by_key(|stat| match stat.split_once('=').map(|(key, text)| (value::kebab(key), text)) {
            Some((key, _)) if key == "layout" || key == "role" => 0,
            Some((key, _)) if key == "fire-control" || key == "shields-against" => 4,
            // A bonus counts from its attribute, and a specialization's from its skill.
            Some((key, text)) if value::has_sign(text) && !self.rules.skills.is_attribute(&key) => {
                2 + u8::from(key.contains(':'))
            }
            _ => 1,
        });
        for stat in stats {
            let (key, text) = value::pair(stat)?;
            self.revise_one(draft, &value::kebab(key), text).map_err(|error| error.at(key))?;
        }
        // The status comes first, so that `conscious=yes` can speak of it.
        draft.edits.sort_by_key(|edit| !matches!(edit, Edit::Status(_)));
        Ok(())
    }

    fn revise_one(&mut self, draft: &mut Draft, key: &str, text: &str) -> Result<(), Error> {
        if draft.sheet.kind().is_site() && self.revise_site(draft, key, text)? {
            return Ok(());
        }
        let Draft { sheet, supplies, casting, shelter, edits, .. } = draft;
        if sheet.kind() == Kind::Vehicle && self.revise_vehicle(sheet, key, text)? {
            return Ok(());
        }
        match key {
            "name" => draft.name = value::name(text)?,
            "side" | "role" => {
                let was_party = self.is_party(&draft.name, casting.role, &casting.side);
                if key == "side" {
                    casting.side = self.side_name(text)?
                } else {
                    self.change_role(casting, word(text)?)
                }
                match self.is_party(&draft.name, casting.role, &casting.side) {
                    is_party if is_party == was_party => {}
                    is_party => casting.scene = (!is_party).then(|| self.scene.world.stage.clone()),
                }
            }
            "group" => casting.group = or_none(text, |text| self.group_name(text))?,
            "hidden" => casting.hidden = yes_or_no(text)?,
            "scene" => casting.scene = self.home(text)?,

            "status" | "suit" | "shard" => edits.push(Edit::Status(word(text)?)),
            "trapped" => edits.push(Edit::Trapped(match yes_or_no(text) {
                Ok(trapped) => trapped.then_some(Status::SeverelyDamaged),
                Err(_) => Some(
                    word(text).ok().filter(|status| self.rules.structure.freeing.contains_key(status)).ok_or_else(
                        || {
                            value::not_one_of(
                                text,
                                ["yes", "no"].into_iter().chain(self.rules.structure.freeing.keys().map(Into::into)),
                            )
                        },
                    )?,
                ),
            })),
            "speed" => edits.push(Edit::Speed(word(text)?)),
            "flying" => edits.push(Edit::Flying(yes_or_no(text)?)),
            "position" => {
                let runner = self.scene.named(&draft.name).map(|one| Entity::new(self.scene, self.rules, one));
                edits.push(Edit::Position(or_none(text, |text| position(runner.and_then(|one| one.position()), text))?))
            }
            "inside" => edits.push(Edit::Inside(yes_or_no(text)?)),
            "obliterated" => edits.push(Edit::Obliterated(yes_or_no(text)?)),
            "cosmetic" => match u8::try_from(number(text)?) {
                Ok(level) if level <= Status::CriticallyDamaged.degree() => edits.push(Edit::Cosmetic(level)),
                _ => return Err(Error::bad_value("give a level from 0 to 5")),
            },
            "prone" => edits.push(Edit::Prone(yes_or_no(text)?)),
            "conscious" if yes_or_no(text)? => edits.push(Edit::Wake),
            "conscious" => return Err(Error::bad_value("only yes can be set; knock someone out with `hit --stun`")),
            "stuns" | "ionizations" if number(text)? == 0 => edits.push(Edit::ClearStuns),
            "stuns" | "ionizations" => return Err(Error::bad_value("only 0 can be set; stun someone with `hit`")),

            "cover" => shelter.cover = or_none(text, word)?,
            "cover-strength" => shelter.strength = or_none(text, parse)?,
            "smoke" => shelter.smoke = or_none(text, word)?,
            "light" => shelter.light = or_none(text, word)?.filter(|&light| light != Light::Good),

            "move" if value::has_sign(text) => {
                sheet.movement = value::movement(&number_over(sheet.movement, text)?.to_string())?
            }
            "move" => sheet.movement = value::movement(text)?,
            "load" => sheet.load = number_over(sheet.load, text)?,
            "scale" => sheet.scale = value::scale(text, self.rules)?,
            "cyborg" => being(sheet)?.cyborg = yes_or_no(text)?,
            "medpacs" => {
                let Medpacs { wound, stun } = supplies.medpacs.unwrap_or(Medpacs { wound: 0, stun: 0 });
                supplies.medpacs = or_none(text, |text| {
                    Ok(Medpacs { wound: number_over(wound, text)?, stun: number_over(stun, text)? })
                })?
            }
            "natural-resistance" => being(sheet)?.natural_resistance = or_none(text, parse)?,
            "shields" if sheet.kind().bodies().contains(&Body::Machine) => {
                sheet.shields = Shields::Whole(or_none(text, parse)?.unwrap_or_default())
            }
            "tough" => being(sheet)?.tough = yes_or_no(text)?,
            "character-points" | "cp" => supplies.character_points = number_over(supplies.character_points, text)?,
            "force-points" | "fp" => supplies.force_points = number_over(supplies.force_points, text)?,
            "dark-side-points" | "dsp" => supplies.dark_side_points = number_over(supplies.dark_side_points, text)?,
            "credits" => supplies.credits = number_over(supplies.credits, text)?,
            // Value is a Knowledge skill too, and a code tells it from a price.
            "value" if !text.contains(['d', 'D']) => {
                sheet.value = or_none(text, |text| number_over(sheet.value.unwrap_or(0), text))?
            }
            "note" => append_or_clear(&mut sheet.notes, text)?,
            "injury" => append_or_clear(&mut being(sheet)?.injuries, text)?,
            "natural-armor" => being(sheet)?.natural_armor = or_none(text, value::protection)?.unwrap_or_default(),
            "armor" => match or_none(text, value::protection)? {
                Some(protection) => worn(being(sheet)?).protection = protection,
                None => being(sheet)?.armor = None,
            },
            "armor-dexterity" => worn(being(sheet)?).dexterity = parse(text)?,
            "weapon" => arm(sheet, &mut supplies.weapons, parse(text)?),
            _ if !sheet.kind().is_being() => {
                let hint = value::did_you_mean(key, STAT_NAMES.iter().copied());
                return Err(Error::bad_value(format!("a {} has no such stat{hint}", sheet.kind())));
            }
            _ => {
                let rating = or_none(text, |text| value::rating_over(self.base(sheet, key), text));
                self.rate(sheet, key, rating.map_err(|error| near_miss(error, key))?)?
            }
        }
        Ok(())
    }

    /// What a code with a sign counts from. For a skill that is its attribute, and for a specialization its skill.
    /// Anything with nothing behind it counts from what it is now.
    fn base(&self, sheet: &Sheet, key: &str) -> Rating {
        let (skills, name) = (&self.rules.skills, skill_key(key));
        let broad = broad_skill(&name);
        let Some(found) = sheet.ratings().find(skills, broad) else { return Rating::ZERO };
        match sheet.ratings().attribute_behind(skills, &found).filter(|_| broad == name) {
            Some(attribute) => sheet.ratings().attribute(skills, &attribute).1,
            None => found.rating,
        }
    }

    fn rate(&mut self, sheet: &mut Sheet, key: &str, rating: Option<Rating>) -> Result<(), Error> {
        let (skills, name) = (&self.rules.skills, value::name(&skill_key(key))?);
        if skills.is_attribute(&name) || sheet.ratings().has_attribute(skills, &name) {
            let (listed, _) = sheet.ratings().attribute(skills, &name);
            match rating {
                Some(rating) => being(sheet)?.ratings.set_attribute(&listed, rating),
                None => being(sheet)?.ratings.attributes.retain(|(name, _)| *name != listed),
            }
            return Ok(());
        }
        let Some(rating) = rating else {
            being(sheet)?.ratings.skills.remove(&name);
            return Ok(());
        };
        if sheet.ratings().find(skills, &name).is_none() && !skills.is_known(&name) {
            let known = skills.names().map(|name| &**name).chain(STAT_NAMES.iter().copied());
            let hint = match STAT_NAMES.contains(&key) {
                true => format!("; a {} has no such stat", sheet.kind()),
                false => value::did_you_mean(&name, known),
            };
            let warning = format!("\"{name}\" is not a skill that the rules know, and was added as a new one{hint}");
            if !self.warnings.contains(&warning) {
                self.warnings.push(warning);
            }
        }
        let skill = being(sheet)?.ratings.skills.entry(name).or_insert(Skill::new(rating));
        skill.rating = rating;
        skill.advanced |= key.starts_with("(a)");
        Ok(())
    }
}

/// Meters along the track, or with a sign so far from where the runner is.
fn position(old: Option<Meters>, text: &str) -> Result<Meters, Error> {
    let old = old.filter(|_| value::has_sign(text)).unwrap_or_default();
    match text.trim().strip_prefix(['-', '−']) {
        Some(back) => Ok(old - parse(back)?),
        None => Ok(old + parse(text)?),
    }
}

/// A mistyped stat is taken for a skill, and then fails for want of a die code.
fn near_miss(error: Error, key: &str) -> Error {
    Error { message: error.message + &value::did_you_mean(key, STAT_NAMES.iter().copied()), ..error }
}

fn append_or_clear(lines: &mut Vec<Name>, text: &str) -> Result<(), Error> {
    match or_none(text, value::text)? {
        Some(line) => lines.push(line),
        None => lines.clear(),
    }
    Ok(())
}

fn being(sheet: &mut Sheet) -> Result<&mut BeingSheet, Error> {
    let kind = sheet.kind();
    sheet.being_mut().ok_or_else(|| Error::bad_value(format!("a {kind} has no such stat")))
}

fn worn(being: &mut BeingSheet) -> &mut Armor {
    being.armor.get_or_insert_with(|| Armor::new("armor"))
}

/// `weapon=5D` is a blaster, and goes in hand. Over Strength, it is a creature's own weapon or a melee weapon.
fn arm(sheet: &mut Sheet, counts: &mut WeaponCounts, damage: Damage) {
    let class = gear::class_for(&damage, sheet.kind());
    let name = if class.is_melee() { format!("{class} weapon") } else { class.to_string() };
    let (mut weapon, mut count) = (Weapon::new(&name, class, damage), None);
    if let Some(place) = sheet.weapons.iter().position(|old| old.name == weapon.name) {
        weapon = Weapon { damage: weapon.damage, ..sheet.weapons.remove(place) };
        count = counts.remove(place);
    }
    sheet.weapons.insert(0, weapon);
    counts.insert(0, count);
}
