//! Making a group larger or smaller.

use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::{Casting, Id, Participant, Role};
use wilddie_rules::roster::{Edit, Recruit, RosterCommand};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::{Error, names};

/// The whole group of whoever is named, in that one's scene. Someone with no group is a group of one.
/// The dead are not counted.
pub fn group_of(scene: &Scene, rules: &Ruleset, typed: &str) -> Result<Vec<Id>, Error> {
    let named = names::several(scene, typed)?;
    let first = &scene[named[0]];
    let is_fellow = |one: &&Participant| {
        let is_alike = one.casting.group.is_some() && one.casting.group == first.casting.group;
        one.id == first.id || (is_alike && scene.whereabouts(one) == scene.whereabouts(first))
    };
    let mut members: Vec<Id> = scene.participants().filter(is_fellow).map(|one| one.id).collect();
    if first.sheet.kind().is_site() || first.casting.role == Role::Pc || named.iter().any(|one| !members.contains(one))
    {
        return Err(Error::bad_value("name one group or one of its members, and no building or player character"));
    }
    members.retain(|&who| !Entity::new(scene, rules, &scene[who]).is_dead());
    if members.is_empty() { Err(Error::bad_value("none of them is left to copy; add new ones")) } else { Ok(members) }
}

/// The last are taken away, or unhurt copies of the first are added.
pub fn resized(scene: &Scene, members: &[Id], size: usize) -> Vec<Command> {
    if let Some(spare) = members.get(size..) {
        return spare.iter().copied().map(|who| RosterCommand::Remove(who).into()).collect();
    }
    let first = &scene[members[0]];
    let name = first.casting.group.clone().unwrap_or(first.name.clone());
    let casting = Casting { group: Some(name.clone()), ..first.casting.clone() };
    let joins = (casting != first.casting).then(|| RosterCommand::Edit(first.id, vec![Edit::Casting(casting.clone())]));
    let at = first.condition.token.map(|token| Edit::At(Some(token.at)));
    let copies = Recruit {
        name,
        casting,
        sheet: first.sheet.clone(),
        supplies: first.supplies.clone(),
        count: Some((size - members.len()) as u32),
        edits: [Edit::Shelter(first.condition.shelter)].into_iter().chain(at).collect(),
        layout: None,
    };
    joins.into_iter().chain([RosterCommand::Add(Box::new(copies))]).map(Command::from).collect()
}
