//! What a player can do with their sheet: improve it between sessions, and hand things to a friend.

use serde::Deserialize;
use wilddie_language::roster::study_word;
use wilddie_language::{Error, value};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::Id;
use wilddie_rules::roster::{Item, RosterCommand, Study};
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::{Name, Sheet};

use super::PlayerView;
use super::order::not_offered;
use crate::view::{EditorView, Lesson};

/// What is on the sheet first, then what could be learnt. A teacher is the GM's to grant.
pub(super) fn lessons(who: Entity) -> [Vec<Lesson>; 2] {
    let EditorView { columns, mut lessons, .. } = EditorView::new(who);
    let ratings = columns.into_iter().flat_map(|(attribute, skills)| attribute.into_iter().chain(skills));
    let own = ratings.filter_map(|one| {
        let label = format!("{} {}", one.name, one.code);
        Some(Lesson { cost: one.cost?, study: Study::Skill(one.name), has_teacher: false, label })
    });
    lessons.retain(|lesson| !lesson.has_teacher);
    [own.collect(), lessons]
}

pub(super) fn improvement(view: &PlayerView, who: Id, chosen: &str) -> Result<Command, Error> {
    let mut lessons = view.lessons.iter().flatten();
    let study = lessons.find(|lesson| study_word(&lesson.study) == chosen).ok_or_else(not_offered)?.study.clone();
    Ok(RosterCommand::Improve { who, study, has_teacher: false }.into())
}

/// What can change hands.
pub(super) fn movables(sheet: &Sheet) -> impl Iterator<Item = (&Name, Item)> {
    let weapons = sheet.weapons.iter().enumerate().map(|(place, weapon)| (&weapon.name, Item::Weapon(place)));
    let gear = sheet.gear.iter().enumerate().map(|(place, name)| (name, Item::Gear(place)));
    weapons.chain(sheet.armor().map(|armor| (&armor.name, Item::Armor))).chain(gear)
}

/// A thing for a friend, or else credits for anyone in sight.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Gift {
    target: String,
    item: Option<String>,
    #[serde(default)]
    credits: String,
}

impl Gift {
    pub fn command(&self, scene: &Scene, view: &PlayerView, who: Id) -> Result<Command, Error> {
        let seen = view.figures.iter().find(|one| (one.friend || self.item.is_none()) && one.name == self.target);
        let to = seen.and_then(|seen| scene.named(&seen.name)).filter(|one| one.id != who).ok_or_else(not_offered)?.id;
        let Some(wanted) = &self.item else {
            return Ok(RosterCommand::Pay { who, to: Some(to), credits: value::number(self.credits.trim())? }.into());
        };
        let (_, item) = movables(&scene[who].sheet).find(|(name, _)| ***name == **wanted).ok_or_else(not_offered)?;
        Ok(RosterCommand::HandOver { from: who, to, item }.into())
    }
}
