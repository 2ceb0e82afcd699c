//! What the screen proposes, so that the GM has only to confirm it.

use wilddie_rules::combat::share_out;
use wilddie_rules::entity::Entity;
use wilddie_rules::participant::Id;
use wilddie_rules::vehicles::Seat;

use crate::Snapshot;
use crate::store::{Habit, State};

impl Snapshot {
    pub(crate) fn entity(&self, who: u32) -> Entity<'_> {
        let State { scene, rules, .. } = &self.state;
        Entity::new(scene, rules, &scene[Id(who)])
    }

    /// `None` for a scale that the rules have no name for.
    pub fn scale_name(&self, who: u32) -> Option<&str> {
        let own = self.entity(who).sheet.scale;
        self.state.rules.scales.iter().find(|(_, dice)| **dice == own).map(|(name, _)| &**name)
    }

    /// The likely targets of an attack. Nobody aims at the hidden unless the GM says so.
    pub fn foes_of(&self, who: u32) -> Vec<u32> {
        self.entity(who).foes().filter(|foe| !foe.casting.hidden).map(|foe| foe.id.0).collect()
    }

    /// A target for each attacker, spread evenly.
    pub fn volley(&self, attackers: &[u32], targets: &[u32]) -> Vec<(u32, u32)> {
        let ids = |ids: &[u32]| ids.iter().copied().map(Id).collect::<Vec<_>>();
        let pairs = share_out(&self.state.scene, &self.state.rules, &ids(attackers), &ids(targets));
        pairs.into_iter().take(attackers.len()).map(|(who, target)| (who.0, target.0)).collect()
    }

    pub fn habit(&self, who: u32) -> Habit {
        self.habits.get(&Id(who)).cloned().unwrap_or_default()
    }

    /// What they could be put in or on.
    pub fn hosts_for(&self, who: u32) -> Vec<u32> {
        let (who, here) = (self.entity(who), self.state.scene.on_stage().map(|one| self.entity(one.id.0)));
        here.filter(|host| host.can_hold(who, Seat::Passenger)).map(|host| host.id.0).collect()
    }

    pub fn seats_of(&self, vehicle: u32) -> Vec<Seat> {
        Seat::ALL.into_iter().filter(|&seat| self.entity(vehicle).has_seat(seat)).collect()
    }
}
