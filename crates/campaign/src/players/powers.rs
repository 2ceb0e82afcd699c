//! The powers on a player's sheet, each with its chances, and the terms that a player may set for one.

use serde::Deserialize;
use wilddie_language::{Error, value};
use wilddie_odds::{Budget, Outlook, endings};
use wilddie_rules::entity::Entity;
use wilddie_rules::force::{ForceCommand, Power, Raise, Tempo};
use wilddie_rules::participant::Id;
use wilddie_rules::referee::Authority;
use wilddie_rules::sheet::Name;

use super::order::not_offered;
use crate::view::{ChoiceView, Control};

pub struct OwnPower {
    pub name: Name,
    pub power: Power,
    pub choice: ChoiceView,
    /// The friend whom its chances are for.
    pub friend: Option<Name>,
    /// With the usual terms: at once, and with a roll a round where that differs. A target's dice are a secret, so a
    /// power that needs someone to resist it has neither.
    pub chances: Option<(f64, Option<f64>)>,
}

impl OwnPower {
    pub(super) fn new(who: Entity, choice: &ChoiceView, friend: Option<Id>) -> Option<OwnPower> {
        let Control::Raise(name) = &choice.control else { return None };
        let (Entity { scene, rules, .. }, power) = (who, who.scene.power(who.rules, name)?);
        let friend = friend.filter(|_| power.needs_target() && !power.is_opposed() && power.damage.is_none());
        let chance = |tempo| {
            let command = &ForceCommand::Raise(Raise { tempo, ..who.usual_raise(name, power, friend) }).into();
            let (authority, budget) = (Authority::Rules, Budget::GLANCE);
            let outlook = Outlook { scene, rules, command, authority, choices: &[], times: 1, budget };
            Some(endings(&outlook, |_, _| {}).ok()?.0?.chance)
        };
        let can_go_slowly = scene.counts_actions() && power.needs().count() > 1;
        let chances =
            chance(Tempo::AtOnce).map(|at_once| (at_once, can_go_slowly.then(|| chance(Tempo::Unhurried)).flatten()));
        Some(OwnPower {
            name: name.clone(),
            power: power.clone(),
            choice: choice.clone(),
            friend: friend.map(|friend| scene[friend].name.clone()),
            chances,
        })
    }
}

/// What a phone's form says of a power, under the names that the GM's form has.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub(super) struct PowerOrder {
    /// These four are the situations of its rolls, in their order.
    difficulty_0: String,
    difficulty_1: String,
    difficulty_2: String,
    difficulty_3: String,
    proximity: String,
    relationship: String,
    on: String,
    kg: String,
    pub hurl: String,
    slow: Option<String>,
    refuse_dark: Option<String>,
    once: Option<String>,
}

impl PowerOrder {
    /// A player picks among the power's own situations, and never sets a difficulty.
    pub fn complete(&self, who: Entity, raise: &mut Raise, target: Option<Id>, hurl: Option<Id>) -> Result<(), Error> {
        let power = who.scene.power(who.rules, &raise.power).ok_or_else(not_offered)?;
        let (terms, force) = (&mut raise.terms, &who.rules.force);
        let situations = [&self.difficulty_0, &self.difficulty_1, &self.difficulty_2, &self.difficulty_3];
        for (roll, chosen) in power.rolls(force).zip(situations).filter(|(_, chosen)| !chosen.is_empty()) {
            let mut open = roll.needs.situations.iter().filter(|_| roll.needs.is_open());
            let situation = open.find(|one| format!("{}={}", roll.skill, one.difficulty) == *chosen);
            terms.difficulties.push((roll.skill.clone(), situation.ok_or_else(not_offered)?.difficulty));
        }
        for (chosen, chart, term) in [
            (&self.proximity, &force.proximity, &mut terms.proximity),
            (&self.relationship, &force.relationship, &mut terms.relationship),
        ] {
            *term = chart.get_key_value(chosen.as_str()).map(|(name, _)| name.clone());
        }
        if !self.on.is_empty() {
            terms.on = vec![value::skill(&self.on)?];
        }
        if !self.kg.trim().is_empty() {
            terms.grams = Some(wilddie_language::force::grams(&self.kg)?);
        }
        terms.targets = Vec::from_iter(target);
        let is_friend = target.is_some_and(|target| who.scene[target].casting.side == who.casting.side);
        terms.willing = is_friend && !power.is_hostile();
        (terms.hurl, terms.refuse_dark, terms.once) = (hurl, self.refuse_dark.is_some(), self.once.is_some());
        raise.tempo = if self.slow.is_some() { Tempo::NextSkill } else { Tempo::AtOnce };
        Ok(())
    }
}
