//! Whom a player's character can see, and whose figures the player may know.

use std::collections::BTreeSet;

use wilddie_rules::entity::Entity;
use wilddie_rules::map::{Ground, Memory};
use wilddie_rules::participant::{Id, Participant, Role};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::{Kind, Name};

/// What is said in place of a name that is not known.
pub const UNSEEN: &str = "someone unseen";

/// A point of view. A party shares one.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Onlooker {
    side: Option<Name>,
    /// A character who is hidden or in another scene, and so knows what the others do not.
    apart: Option<Id>,
}

impl Onlooker {
    /// The table view is on the players' side, unless they are on several.
    pub fn new(scene: &Scene, who: Option<Id>) -> Onlooker {
        if let Some(one) = who.and_then(|who| scene.get(who)) {
            let apart = (one.casting.hidden || !scene.is_on_stage(one)).then_some(one.id);
            return Onlooker { side: Some(one.casting.side.clone()), apart };
        }
        let players = scene.on_stage().filter(|one| one.casting.role == Role::Pc && !one.casting.hidden);
        let mut sides: BTreeSet<&Name> = players.map(|one| &one.casting.side).collect();
        Onlooker { side: sides.pop_first().filter(|_| sides.is_empty()).cloned(), apart: None }
    }

    fn plays(&self, scene: &Scene, one: &Participant) -> bool {
        let in_view = !one.casting.hidden && scene.is_on_stage(one);
        self.apart == Some(one.id) || (in_view && one.casting.role == Role::Pc && self.is_with(one))
    }

    fn is_with(&self, one: &Participant) -> bool {
        self.side.as_ref() == Some(&one.casting.side)
    }
}

/// How a side that is on the map looks out over it.
pub struct Vista {
    /// Those through whose eyes it sees.
    pub viewers: Vec<Id>,
    pub memory: Memory,
}

pub struct Sight {
    seen: BTreeSet<Id>,
    /// Those of the onlooker's own side who are seen.
    friends: BTreeSet<Id>,
    vista: Option<Vista>,
    is_on_stage: bool,
}

impl Sight {
    /// Whatever is hidden hides all that is in it, unless the players are in it too. Walls on the map hide too.
    pub fn new(scene: &Scene, rules: &Ruleset, onlooker: &Onlooker) -> Sight {
        let party = scene.participants().filter(|one| onlooker.plays(scene, one));
        let mut seen: BTreeSet<Id> = party.flat_map(|one| scene.outwards(one.id)).collect();
        let (is_on_stage, mut vista) =
            (onlooker.apart.and_then(|who| scene.get(who)).is_none_or(|one| scene.is_on_stage(one)), None);
        if is_on_stage {
            let hides = |around: Id| scene.get(around).is_some_and(|one| one.casting.hidden) && !seen.contains(&around);
            let is_revealed = |one: &Participant| !scene.outwards(one.id).any(hides);
            let revealed = scene.on_stage().filter(|one| is_revealed(one)).map(|one| Entity::new(scene, rules, one));
            let (own, others): (Vec<Entity>, Vec<Entity>) = revealed.partition(|one| onlooker.is_with(one));
            let (ground, is_on_map) = (Ground::new(scene, rules), own.iter().any(|one| one.token().is_some()));
            vista = onlooker.side.as_ref().filter(|_| is_on_map).map(|side| Vista {
                viewers: own.iter().filter(|one| one.keeps_watch()).map(|one| one.id).collect(),
                memory: ground.memory(side),
            });
            // A side that is not on the map fights as if there were none. Until then, the walls keep their secrets.
            let has_walls = !ground.parts.is_empty() || scene.map().is_some_and(|map| !map.scenery.walls().is_empty());
            let sees_all = !has_walls || (!is_on_map && scene.counts_actions());
            let shows = |one: &&Entity| sees_all || shows(&ground, vista.as_ref(), **one);
            seen.extend(own.iter().chain(others.iter().filter(shows)).map(|one| one.id).collect::<Vec<_>>());
        }
        let friends = seen.iter().copied().filter(|&who| onlooker.is_with(&scene[who])).collect();
        Sight { seen, friends, vista, is_on_stage }
    }

    pub fn sees(&self, who: Id) -> bool {
        self.seen.contains(&who)
    }

    pub fn is_friend(&self, who: Id) -> bool {
        self.friends.contains(&who)
    }

    /// `None` while their side has nobody on the map.
    pub fn vista(&self) -> Option<&Vista> {
        self.vista.as_ref()
    }

    pub fn is_on_stage(&self) -> bool {
        self.is_on_stage
    }

    /// The scene without the names of the unseen, so that nothing worded from it can hold one.
    pub fn mask(&self, scene: &Scene) -> Scene {
        let masked = |one: &Participant| match self.sees(one.id) {
            true => one.clone(),
            false => Participant { name: UNSEEN.into(), ..one.clone() },
        };
        Scene::new(scene.world.clone(), Vec::new(), scene.participants().map(masked).collect())
    }
}

/// A token shows to whoever has a line to it, and a part of a building once a wall of it has been seen.
fn shows(ground: &Ground, vista: Option<&Vista>, one: Entity) -> bool {
    if one.token().is_some() {
        let mut viewers = vista.iter().flat_map(|vista| &vista.viewers).filter_map(|&viewer| one.other(viewer));
        return viewers.any(|viewer| ground.can_see(viewer, one));
    }
    let is_known = |part: &Entity| vista.is_some_and(|vista| vista.memory.knows(part.id));
    match (one.sheet.kind(), one.room()) {
        (Kind::Structure, _) => one.at().is_none() || one.parts().any(|part| is_known(&part)),
        // Someone with no token who was put in a room is seen from inside that room.
        (_, Some(room)) if !room.sheet.plan().is_empty() => {
            let viewers = vista.iter().flat_map(|vista| &vista.viewers).filter_map(|&viewer| one.other(viewer));
            viewers.filter_map(|viewer| viewer.room()).any(|own| own.id == room.id)
        }
        _ => one.sheet.plan().is_empty() || is_known(&one),
    }
}
