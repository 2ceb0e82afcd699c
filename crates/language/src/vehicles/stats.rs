use wilddie_dice::Rating;
use wilddie_rules::sheet::{Details, Sheet, Shields, skill_key};

use crate::interpreter::Interpreter;
use crate::value::{parse, word};
use crate::{Error, value};

impl Interpreter<'_> {
    /// The stats that only a vehicle has. False for any other.
    pub(crate) fn revise_vehicle(&self, sheet: &mut Sheet, key: &str, text: &str) -> Result<bool, Error> {
        let Details::Vehicle(vehicle) = &mut sheet.details else { return Ok(false) };
        let over = |old: Option<Rating>| value::or_none(text, |text| value::rating_over(old.unwrap_or_default(), text));
        match key {
            "body" | "hull" => vehicle.body = value::rating_over(vehicle.body, text)?,
            "maneuverability" => vehicle.maneuverability = value::rating_over(vehicle.maneuverability, text)?,
            "shields" => sheet.shields = Shields::Whole(over(Some(sheet.shields.first()))?.unwrap_or_default()),
            "crew-skill" => vehicle.crew_skill = over(vehicle.crew_skill)?,
            "crew-gunnery" => vehicle.crew_gunnery = over(vehicle.crew_gunnery.or(vehicle.crew_skill))?,
            "skill" => vehicle.skill = value::or_none(text, |text| value::name(&skill_key(text)))?,
            "cover" => vehicle.cover = value::or_none(text, word)?,
            "space" => vehicle.space = value::or_none(text, value::number)?,
            "fire-control" => {
                let weapon = sheet.weapons.first_mut().ok_or_else(|| Error::bad_value("it needs a weapon first"))?;
                weapon.mount.fire_control = parse(text)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
