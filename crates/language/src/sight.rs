//! Whom a player's character can see, and whose figures the player may know.

use std::collections::BTreeSet;

use wilddie_rules::participant::{Id, Participant, Role};
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Name;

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

pub struct Sight {
    seen: BTreeSet<Id>,
    /// Those of the onlooker's own side who are seen.
    friends: BTreeSet<Id>,
}

impl Sight {
    /// Whatever is hidden hides all that is in it, unless the players are in it too.
    pub fn new(scene: &Scene, onlooker: &Onlooker) -> Sight {
        let outwards = |one| std::iter::successors(Some(one), |one: &&Participant| scene.get(one.surroundings()?));
        let party = scene.participants().iter().filter(|one| onlooker.plays(scene, one));
        let mut seen: BTreeSet<Id> = party.flat_map(outwards).map(|one| one.id).collect();
        if onlooker.apart.and_then(|who| scene.get(who)).is_none_or(|one| scene.is_on_stage(one)) {
            let in_view = |one| outwards(one).all(|around| !around.casting.hidden || seen.contains(&around.id));
            let others: Vec<Id> = scene.on_stage().filter(|one| in_view(one)).map(|one| one.id).collect();
            seen.extend(others);
        }
        let friends = seen.iter().copied().filter(|&who| onlooker.is_with(&scene[who])).collect();
        Sight { seen, friends }
    }

    pub fn sees(&self, who: Id) -> bool {
        self.seen.contains(&who)
    }

    pub fn is_friend(&self, who: Id) -> bool {
        self.friends.contains(&who)
    }

    /// The scene without the names of the unseen, so that nothing worded from it can hold one.
    pub fn mask(&self, scene: &Scene) -> Scene {
        let masked = |one: &Participant| match self.sees(one.id) {
            true => one.clone(),
            false => Participant { name: UNSEEN.into(), ..one.clone() },
        };
        Scene::new(scene.world.clone(), Vec::new(), scene.participants().iter().map(masked).collect())
    }
}
