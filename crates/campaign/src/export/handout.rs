//! What is kept out of a file that the players may be given.

use wilddie_language::names;
use wilddie_language::phrases::list;
use wilddie_language::sight::{Onlooker, Sight};
use wilddie_rules::participant::{Id, Participant, Role};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use super::Extract;
use super::blocks::parts_of;
use crate::Error;

/// Leaves out the GM's notes, and whoever the players cannot see. Someone who is asked for by name stays.
pub fn without_secrets(scene: &Scene, rules: &Ruleset, cast: Vec<Id>, typed: &[String]) -> Result<Extract, Error> {
    let sight = Sight::new(scene, rules, &Onlooker::new(scene, None));
    let is_known = |one: &Participant| sight.sees(one.id) || (one.casting.role == Role::Pc && !one.casting.hidden);
    let named = named_alone(scene, typed);
    let (cast, unseen): (Vec<Id>, Vec<Id>) =
        cast.into_iter().partition(|who| is_known(&scene[*who]) || named.contains(who));
    if cast.is_empty() && !unseen.is_empty() {
        return Err(Error::bad_value(
            "the players can see none of those, so there is nothing to hand out; export them with the GM's \
             secrets (--secrets)",
        ));
    }
    let (mut shown, mut noted) = (scene.clone(), Vec::new());
    for who in cast.iter().flat_map(|&whole| parts_of(scene, whole).map(|part| part.id).chain([whole])) {
        if !std::mem::take(&mut shown[who].sheet_mut().notes).is_empty() {
            noted.push(who);
        }
    }
    let warning = |who: Vec<Id>, what: &str| {
        let names = list(who.iter().map(|&id| &*scene[id].name), "and");
        (!who.is_empty()).then(|| format!("{names}: {what}; an export with the GM's secrets (--secrets) has them"))
    };
    let left_out =
        [warning(unseen, "left out, as the players cannot see them"), warning(noted, "the GM's notes are left out")];
    Ok(Extract { scene: shown, cast, left_out: left_out.into_iter().flatten().collect() })
}

/// Those who were each asked for by a name of their own, and not as all that a side or a group has.
fn named_alone(scene: &Scene, typed: &[String]) -> Vec<Id> {
    let alone = |word: &str| {
        let one = &scene[names::one(scene, word).ok()?];
        let is_own_name = names::pick(word, &[&one.name], String::new).is_ok();
        is_own_name.then_some(one.sheet.part_of().unwrap_or(one.id))
    };
    typed.iter().flat_map(|words| words.split(',').chain([words.as_str()])).filter_map(alone).collect()
}
