//! A choice that a player was offered, with the options that a player may set.

use serde::Deserialize;
use wilddie_language::printer::Words;
use wilddie_rules::checks::CheckCommand;
use wilddie_rules::combat::{Band, CombatCommand, Range};
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::sheet::SkillId;

use super::menu::Menu;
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
}

/// The refusal is the same for a secret as for nonsense.
pub(super) fn not_offered() -> Error {
    Error::bad_value("that is not among your choices any more; look again, or ask the GM")
}

impl Order {
    pub fn complete(
        &self,
        state: &State,
        who: Id,
        view: &PlayerView,
        character: &Character,
    ) -> Result<(Words, Command), Error> {
        let figure = |name: &String| view.figures.iter().find(|figure| figure.name == *name).ok_or_else(not_offered);
        let target = self.target.as_ref().map(figure).transpose()?;
        // A tap may have waited while others acted.
        if let Some(gone) =
            target.filter(|one| one.plight == Plight::Dead || !(one.stands || one.friend || self.target_was_down))
        {
            return Err(Error::bad_value(format!("{} is {} by now, so nothing was done", gone.name, gone.status)));
        }
        let mut menu = Menu::new(state, who);
        let offers = menu.offers(target.and_then(|target| state.scene.named(&target.name)).map(|target| target.id));
        let (mut command, choice) =
            offers.into_iter().find(|(_, view)| view.label == self.choice).ok_or_else(not_offered)?;
        if self.stun.is_some() && !matches!(choice.control, Control::Attack { .. }) {
            return Err(Error::bad_value("that has no stun setting; untick Stun, or choose another weapon"));
        }
        // A player's word does not outweigh the map's.
        let range = self.range.filter(|_| target.is_none_or(|target| target.bearing.is_none())).map(Range::Band);
        match (&mut command, &choice.control) {
            (Command::Combat(CombatCommand::Attack(attack)), Control::Attack { is_melee, .. }) => {
                attack.range = range.filter(|_| !is_melee);
                attack.stun = self.stun.is_some();
            }
            (Command::Combat(CombatCommand::Throw(throw)), _) => throw.range = range,
            (Command::Check(CheckCommand::Check(check)), _) => {
                let listed = character.attributes.iter().chain(&character.skills).map(|(name, _)| name);
                let skill = listed.chain(&character.untrained).find(|name| self.skill.as_ref() == Some(name));
                check.skill = SkillId::new(skill.ok_or_else(not_offered)?);
            }
            // What an enemy needs, and why they cannot have it, is not the player's to know.
            (_, Control::FirstAid) if !target.is_some_and(|patient| patient.friend) => return Err(not_offered()),
            _ => {}
        }
        Ok((menu.printer.print(&command).ok_or_else(not_now)?, command))
    }
}
