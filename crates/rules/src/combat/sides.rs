//! Who is still in a fight, and who there is to attack.

use super::Cover;
use crate::entity::Entity;
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::sheet::Name;

impl<'a> Entity<'a> {
    /// Whether it is still in the fight. A vehicle is, while it has a crew of its own or someone aboard who is.
    pub fn stands(&self) -> bool {
        let is_crewed = || self.has_nameless_pilot() || self.occupants().any(|one| one.stands());
        self.is_stirring() && self.condition.departed.is_none() && (!self.is_vehicle() || is_crewed())
    }

    /// False only when the map has both, and its walls hide all of the target.
    pub fn has_line_of_fire(&self, target: Entity) -> bool {
        self.bearing(target, None).is_none_or(|bearing| bearing.cover != Cover::Full)
    }

    /// Those of other sides who still stand. Someone aboard a vehicle is fought through it.
    pub fn foes(&self) -> impl Iterator<Item = Entity<'a>> + use<'a> {
        let own = *self;
        let is_aboard = move |one: &Entity| one.host_apart_from(&own).is_some_and(|host| host.is_vehicle());
        let is_foe = move |one: &Entity| one.casting.side != own.casting.side && own.conveyance().id != one.id;
        self.scene.fighters(self.rules).filter(move |one| is_foe(one) && one.stands() && !is_aboard(one))
    }
}

impl Scene {
    fn fighters<'a>(&'a self, rules: &'a Ruleset) -> impl Iterator<Item = Entity<'a>> {
        self.on_stage().filter(|one| !one.sheet.kind().is_site()).map(move |one| Entity::new(self, rules, one))
    }

    /// Once a fight has at most one side standing, the sides that are not.
    pub fn beaten_sides(&self, rules: &Ruleset) -> Vec<Name> {
        let mut sides = self.sides();
        sides.retain(|side| self.fighters(rules).any(|one| one.casting.side == *side));
        let stands = |side: &Name| self.fighters(rules).any(|one| one.casting.side == *side && one.stands());
        let (standing, beaten): (Vec<Name>, Vec<Name>) = sides.into_iter().partition(stands);
        if self.world.fight.is_some() && standing.len() < 2 { beaten } else { Vec::new() }
    }
}
