//! A choice that a player was offered, with the options that a player may set.

use serde::Deserialize;
use wilddie_language::printer::Words;
use wilddie_language::value;
use wilddie_rules::checks::CheckCommand;
use wilddie_rules::combat::{Band, CombatCommand, Range};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::force::ForceCommand;
use wilddie_rules::participant::Id;
use wilddie_rules::sheet::{FireArc, SkillId};
use wilddie_rules::starships::{Arcs, ShipCommand};

use super::menu::Menu;
use super::powers::PowerOrder;
use super::{Character, PlayerView};
use crate::Error;
use crate::audience::not_now;
use crate::store::State;
use crate::view::{Control, Plight};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Order {
    /// Its label.
    choice: String,
    target: Option<String>,
    /// The page showed the target as down, so the player means to strike someone who is.
    #[serde(default)]
    target_was_down: bool,
    skill: Option<String>,
    range: Option<Band>,
    stun: Option<String>,
    /// The dice for each arc of the shields.
    front: Option<String>,
    back: Option<String>,
    left: Option<String>,
    right: Option<String>,
    /// Where a search looks.
    arc: Option<FireArc>,
    /// More or less for a jump.
    hours: Option<String>,
    /// The part of the body that is aimed at.
    at: Option<String>,
    /// How many Fate Points or Hero Points go on the roll.
    luck: Option<String>,
    #[serde(default)]
    power: PowerOrder,
}

/// The refusal is the same for a secret as for nonsense.
pub(super) fn not_offered() -> Error {
    Error::bad_value("that is not among your choices any more; look again, or ask the GM")
}

fn filled_in(field: &Option<String>) -> Option<&str> {
    field.as_deref().map(str::trim).filter(|text| !text.is_empty())
}

impl Order {
    /// `None` if no arc was given any dice.
    fn shares(&self) -> Result<Option<Arcs>, Error> {
        let typed = FireArc::SIDES.into_iter().zip([&self.front, &self.back, &self.left, &self.right]);
        let shares = typed.filter_map(|(arc, dice)| Some(value::parse(filled_in(dice)?).map(|dice| (arc, dice))));
        Ok(Some(shares.collect::<Result<Arcs, _>>()?).filter(|arcs| !arcs.is_empty()))
    }

    pub fn complete(
        &self,
        state: &State,
        who: Id,
        view: &PlayerView,
        character: &Character,
    ) -> Result<(Words, Command), Error> {
        let figure = |name: &String| view.figures.iter().find(|figure| figure.name == *name).ok_or_else(not_offered);
        let target = self.target.as_ref().filter(|name| !name.is_empty()).map(figure).transpose()?;
        // A tap may have waited while others acted.
        if let Some(gone) = target.filter(|one| one.is_out_of_reach && !one.friend && !one.stands) {
            return Err(Error::bad_value(format!("{} is out of reach, so nothing was done", gone.name)));
        }
        if let Some(gone) =
            target.filter(|one| one.plight == Plight::Dead || !(one.stands || one.friend || self.target_was_down))
        {
            return Err(Error::bad_value(format!("{} is {} by now, so nothing was done", gone.name, gone.status)));
        }
        let mut menu = Menu::new(state, who);
        let offers = menu.offers(target.and_then(|target| state.scene.named(&target.name)).map(|one| one.id), |_| true);
        let (mut command, choice) =
            offers.into_iter().find(|(_, view)| view.label == self.choice).ok_or_else(not_offered)?;
        if self.stun.is_some() && !matches!(choice.control, Control::Attack { .. } | Control::Aim | Control::Grapple) {
            return Err(Error::bad_value("that has no stun setting; untick Stun, or choose another weapon"));
        }
        // A player's word does not outweigh the map's.
        let range = self.range.filter(|_| target.is_none_or(|target| target.bearing.is_none())).map(Range::Band);
        match (&mut command, &choice.control) {
            (Command::Combat(CombatCommand::Attack(attack)), Control::Attack { is_melee, .. }) => {
                attack.range = range.filter(|_| !is_melee);
                attack.stun = self.stun.is_some();
                attack.body_part = filled_in(&self.at).map(value::word).transpose()?;
            }
            (Command::Force(ForceCommand::Raise(raise)), Control::Raise(_)) => {
                let State { scene, rules, .. } = state;
                let hurl = Some(&self.power.hurl).filter(|name| !name.is_empty()).map(figure).transpose()?;
                let [target, hurl] = [target, hurl].map(|one| Some(scene.named(&one?.name)?.id));
                self.power.complete(Entity::new(scene, rules, &scene[who]), raise, target, hurl)?;
            }
            (Command::Combat(CombatCommand::Throw(throw)), _) => throw.range = range,
            (Command::Check(CheckCommand::Check(check)), _) => {
                let listed = character.attributes.iter().chain(&character.skills).map(|(name, _)| name);
                let skill = listed.chain(&character.untrained).find(|name| self.skill.as_ref() == Some(name));
                check.skill = SkillId::new(skill.ok_or_else(not_offered)?);
            }
            (Command::Ship(ShipCommand::Shields(_, arcs, _)), Control::Shields(None)) => {
                *arcs = self.shares()?.unwrap_or(arcs.clone())
            }
            (Command::Ship(ShipCommand::Scan(scan)), _) => {
                scan.arc = self.arc.filter(|arc| FireArc::SIDES.contains(arc))
            }
            (Command::Ship(ShipCommand::Jump(_, order)), _) => {
                let hours = filled_in(&self.hours)
                    .map_or(Some(0), |hours| hours.parse().ok().filter(|hours: &i32| (-1000..=1000).contains(hours)));
                order.hours =
                    hours.ok_or_else(|| Error::bad_value("give the hours as a whole number, such as 3 or -2"))?;
            }
            // What an enemy needs, and why they cannot have it, is not the player's to know.
            (_, Control::FirstAid) if !target.is_some_and(|patient| patient.friend) => return Err(not_offered()),
            _ => {}
        }
        if let Some(effort) = command.effort_mut()
            && let Some(points) = filled_in(&self.luck)
        {
            match points
                .parse()
                .ok()
                .filter(|&points: &u8| u32::from(points) <= character.luck_on_a_roll)
                .ok_or_else(not_offered)?
            {
                0 => {}
                1 => effort.force_point = true,
                points => effort.hero_points = points,
            }
        }
        Ok((menu.printer.print(&command).ok_or_else(not_now)?, command))
    }
}
