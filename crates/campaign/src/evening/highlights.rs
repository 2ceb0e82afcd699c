//! What a recap will want to know of a command. It is noted at the time, since only then is it known who saw it.

use serde::{Deserialize, Serialize};
use wilddie_language::games::called;
use wilddie_language::report::Report;
use wilddie_language::sight::{Onlooker, Sight};
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::{Participant, Role};
use wilddie_rules::scene::Scene;

use crate::store::State;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Highlights {
    /// Where the party played. A scene that the GM only visits to prepare it is not named.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scene: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub falls: Vec<Fall>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fall {
    pub name: String,
    pub how: String,
    pub was_seen: bool,
}

/// How far down it is, if at all.
fn depth(one: Entity) -> u8 {
    let is_out = one.sheet.kind().is_being() && !one.is_conscious();
    if one.is_dead() { 2 } else { is_out.into() }
}

impl Highlights {
    pub fn new(State { scene: before, rules, .. }: &State, after: &Scene, report: &Report) -> Highlights {
        let is_player = |one: &Participant| one.casting.role == Role::Pc;
        let player_rolled =
            report.rolls().any(|roll| roll.roller.as_ref().and_then(|name| after.named(name)).is_some_and(is_player));
        let has_fallen = |one: &&Participant| {
            // Elsewhere only time brings anyone down. All else there is the GM's preparing.
            let is_in_play = after.is_on_stage(one) || after.world.now > before.world.now;
            let old = before
                .get(one.id)
                .filter(|old| old.condition != one.condition && one.sheet.part_of().is_none() && is_in_play);
            old.is_some_and(|old| depth(Entity::new(after, rules, one)) > depth(Entity::new(before, rules, old)))
        };
        let mut sight = None;
        let fall = |one: &Participant| {
            let (entity, sight) = (
                Entity::new(after, rules, one),
                sight.get_or_insert_with(|| Sight::new(after, rules, &Onlooker::new(after, None))),
            );
            let how = if entity.status().degree() > 2 || entity.is_dead() {
                called(&rules.game.words, entity.status())
            } else {
                "knocked out".to_owned()
            };
            Fall { name: one.name.to_string(), how, was_seen: sight.sees(one.id) }
        };
        let is_played = (player_rolled || after.world.now > before.world.now || after.counts_actions())
            && after.on_stage().any(is_player);
        Highlights {
            scene: is_played.then(|| after.world.stage.to_string()),
            falls: after.changed_since(before).filter(has_fallen).map(fall).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        *self == Highlights::default()
    }
}
