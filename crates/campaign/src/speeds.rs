//! What each speed means: in kilometers an hour, and in risk.

use wilddie_language::narrator::Narrator;
use wilddie_language::{names, value};
use wilddie_odds::{Budget, Outlook, endings};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::movement::{Move, MovementCommand, Speed};
use wilddie_rules::referee::Authority;
use wilddie_rules::refusal::Refusal;

use crate::view::{Risk, SpeedChoice, SpeedsView};
use crate::{Error, Snapshot};

impl Snapshot {
    pub(crate) fn speeds(&self, of: &str, at: &str) -> Result<SpeedsView, Error> {
        let (scene, rules, lower) = (&self.state.scene, &self.state.rules, of.to_lowercase());
        let kmh = ["kmh", "km/h", "kph"].iter().find_map(|unit| lower.strip_suffix(unit));
        let movement = match kmh {
            Some(kmh) if value::word::<Speed>(at)? > Speed::Stopped => {
                f64::from(value::number(kmh)?) / rules.kilometers_an_hour(1.0, value::word(at)?)
            }
            Some(_) => return Err(Error::bad_value("--at needs a speed that moves")),
            None if of.starts_with(|letter: char| letter.is_ascii_digit()) => value::movement(of)?.into(),
            None => scene[names::one(scene, of)?].sheet.movement.into(),
        };
        Ok(SpeedsView::new(rules, movement))
    }

    pub fn speeds_at_move(&self, movement: u32) -> SpeedsView {
        SpeedsView::new(&self.state.rules, movement.into())
    }

    /// Each speed's odds, for someone's next move.
    pub fn speed_choices(&self, name: &str) -> Vec<SpeedChoice> {
        let (scene, rules) = (&self.state.scene, &self.state.rules);
        let choices =
            |named| Speed::ALL.map(|speed| speed_choice(Entity::new(scene, rules, named), speed, Budget::QUICK)).into();
        scene.named(name).map(choices).unwrap_or_default()
    }
}

pub fn speed_choice(named: Entity, speed: Speed, budget: Budget) -> SpeedChoice {
    let (Entity { scene, rules, .. }, mover) = (named, named.conveyance());
    let risk = risk_of(named, &MovementCommand::Move(Move::new(named.id, speed)).into(), speed, budget);
    SpeedChoice {
        speed,
        meters: mover.distance_at(speed, mover.gait()).into(),
        unit: mover.unit(),
        risk: risk.map_err(|refusal| Narrator::new(rules, scene, scene).refusal(&refusal).message),
    }
}

/// The odds of a command's own roll. A mover who ends it below this speed has crashed or fallen.
pub(crate) fn risk_of(named: Entity, command: &Command, speed: Speed, budget: Budget) -> Result<Risk, Refusal> {
    let (Entity { scene, rules, .. }, mover, mut crashes) = (named, named.conveyance(), 0.0);
    let outlook = Outlook { scene, rules, command, authority: Authority::Rules, choices: &[], times: 1, budget };
    let (roll, _) = endings(&outlook, |end, chance| {
        crashes += if end[mover.id].condition.motion.speed < speed { chance } else { 0.0 };
    })?;
    Ok(Risk {
        difficulty: roll.and_then(|roll| roll.attempt.difficulty),
        fails: roll.map_or(0.0, |roll| (1.0 - roll.chance).max(0.0)),
        crashes,
    })
}
