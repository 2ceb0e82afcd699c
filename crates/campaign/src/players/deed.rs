//! What a player can ask for, and the command that it becomes.

use serde::Deserialize;
use wilddie_language::line::Verb;
use wilddie_language::printer::Words;
use wilddie_language::report::Line;
use wilddie_rules::checks::CheckCommand;
use wilddie_rules::combat::{Band, CombatCommand, Range};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::Id;
use wilddie_rules::play::Asking;

use super::menu::Menu;
use super::{Character, Guest, PlayerView, not_now};
use crate::store::{Invocation, Pending, State, Transaction};
use crate::view::Control;
use crate::{Code, Error, Request, amend};

/// It names no actor: that is always the character whose link it came by.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Deed {
    act: Act,
    /// Stop at each of the player's rolls, for real dice.
    #[serde(default)]
    real_dice: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "verb", rename_all = "kebab-case", deny_unknown_fields)]
enum Act {
    Answer { mark: String, value: String },
    Spend { mark: String, roll: String },
    Choose(Order),
}

/// A choice that was offered, with the options that a player may set.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Order {
    /// Its label.
    choice: String,
    target: Option<String>,
    skill: Option<String>,
    range: Option<Band>,
    stun: Option<String>,
}

/// The refusal is the same for a secret as for nonsense.
fn not_offered() -> Error {
    Error::bad_value("that is not among your choices any more; look again, or ask the GM")
}

/// What was asked for, if the player's page offers it.
fn offered<'a>(asked: &str, mut choices: impl Iterator<Item = &'a str>) -> Result<&'a str, Error> {
    choices.find(|choice| *choice == asked).ok_or_else(not_offered)
}

impl Deed {
    pub(super) fn carry_out(&self, transaction: &Transaction, guest: &Guest) -> Result<(), Error> {
        let view = PlayerView::new(transaction, guest)?;
        let (Some(who), Some(character)) = (guest.link.who, &view.character) else {
            return Err(Error::new(Code::BadLink, "the table view only shows the game"));
        };
        match (&self.act, transaction.pending::<Pending>()?) {
            (Act::Answer { mark, value }, Some(pending))
                if view.question.as_ref().is_some_and(|open| open.mark == *mark) =>
            {
                // `auto` would answer for everyone who is asked after them.
                return answer(
                    transaction,
                    pending,
                    who,
                    if value.trim().eq_ignore_ascii_case("auto") { "" } else { value },
                );
            }
            (Act::Answer { .. }, _) => {
                let message = "that question has been answered or taken back, so nothing was changed";
                return Err(Error::new(Code::StaleAnswer, message));
            }
            (_, Some(_)) => return Err(Error::new(Code::QuestionOpen, "the table is waiting for an answer")),
            (Act::Spend { mark, roll }, None) => {
                let request = spending(&view, &character.name, mark, roll)?;
                let Some(Verb::Amend(spend)) = &request.line.verb else { return Err(not_now()) };
                amend::amend(transaction, spend, &request, Asking::Ask, Some(who))?;
            }
            (Act::Choose(order), None) => {
                let (words, command) = order.complete(&guest.state, who, &view, character)?;
                let request = Request::from_words(words.to_words()).map_err(|_| not_now())?;
                // The order of turns is only a guide, but the GM should hear when it is broken.
                let State { scene, rules, .. } = &guest.state;
                let waits = scene.world.fight.is_some() && !Entity::new(scene, rules, &scene[who]).has_turn();
                let remark = if waits && command.needs_turn() { ", out of turn" } else { "" };
                let invocation = Invocation { player: Some(who), ..Invocation::new(transaction, &request)? };
                invocation.perform(transaction, format!("{} # from a phone{remark}", words.line()), 0, Asking::Ask)?;
            }
        }

        let is_own_roll =
            |pending: &Pending| pending.prompt.code.is_some() && pending.prompt.who.as_ref() == Some(&character.name);
        while let Some(pending) = transaction.pending()?.filter(|pending| !self.real_dice && is_own_roll(pending)) {
            answer(transaction, pending, who, "")?;
        }
        Ok(())
    }
}

fn answer(transaction: &Transaction, mut pending: Pending, who: Id, text: &str) -> Result<(), Error> {
    pending.invocation.player = Some(who);
    pending.answer(transaction, text).map(drop)
}

/// A point can go only on one of the player's own rolls, in the last command.
fn spending(view: &PlayerView, name: &str, mark: &str, roll: &str) -> Result<Request, Error> {
    let last = view.log.iter().find(|sighting| sighting.mark.as_deref() == Some(mark));
    let late = || Error::new(Code::StaleAnswer, "play has moved on from that roll, so no point was spent");
    let own = last.ok_or_else(late)?.lines.iter().filter_map(|line| match line {
        Line::Roll(roll) if roll.roller.as_deref() == Some(name) => Some(roll.reference.as_str()),
        _ => None,
    });
    let words = ["spend", name, "1", "--on", offered(roll, own)?];
    Request::from_words(words.map(str::to_owned).into()).map_err(|_| not_now())
}

impl Order {
    fn complete(
        &self,
        state: &State,
        who: Id,
        view: &PlayerView,
        character: &Character,
    ) -> Result<(Words, Command), Error> {
        let figure = |name: &String| view.figures.iter().find(|figure| figure.name == *name).ok_or_else(not_offered);
        let target = self.target.as_ref().map(figure).transpose()?;
        let mut menu = Menu::new(state, who);
        let offers = menu.offers(target.and_then(|target| state.scene.named(&target.name)).map(|target| target.id));
        let (mut command, choice) =
            offers.into_iter().find(|(_, view)| view.label == self.choice).ok_or_else(not_offered)?;

        match (&mut command, &choice.control) {
            (Command::Combat(CombatCommand::Attack(attack)), Control::Attack { is_melee, .. }) => {
                attack.range = self.range.filter(|_| !is_melee).map(Range::Band);
                attack.stun = self.stun.is_some();
            }
            (Command::Check(CheckCommand::Check(check)), _) => {
                let listed = character.attributes.iter().chain(&character.skills).map(|(name, _)| name);
                let skill = self.skill.as_deref().ok_or_else(not_offered)?;
                check.skill = offered(skill, listed.chain(&character.untrained).map(String::as_str))?.into();
            }
            // What an enemy needs, and why they cannot have it, is not the player's to know.
            (_, Control::FirstAid) if !target.is_some_and(|patient| patient.friend) => return Err(not_offered()),
            _ => {}
        }
        Ok((menu.printer.print(&command).ok_or_else(not_now)?, command))
    }
}
