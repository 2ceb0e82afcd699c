//! What a chase or the map says of an attack: its range, its arcs and its cover.

use super::{Attack, Band, Cover, Meters, Range, Shelter};
use crate::entity::Entity;
use crate::map::Bearing;
use crate::sheet::{FireArc, Weapon};

impl Entity<'_> {
    /// The attack with what a chase or the map says of it. `None` if they have nothing to add.
    pub fn measured(&self, attack: &Attack) -> Option<Attack> {
        let target = self.other(attack.target)?;
        match attack.bearing.or_else(|| self.bearing(target, attack.spot)) {
            Some(bearing) => Some(Attack {
                bearing: Some(bearing),
                arc: attack.arc.or(Some(bearing.arc)),
                from: attack.from.or(Some(bearing.from)),
                ..attack.clone()
            }),
            None => Some(Attack {
                range: Some(
                    attack
                        .range
                        .unwrap_or(Range::Meters(self.distance_to(target).or_else(|| self.length_of_beam(target))?)),
                ),
                from: attack.from.or(target.arc_to(*self)),
                ..attack.clone()
            }),
        }
    }

    /// How far away someone is, by a chase or by the map.
    pub(crate) fn distance_apart(&self, other: Entity) -> Option<Meters> {
        self.distance_to(other).or_else(|| Some(self.bearing(other, None)?.meters))
    }

    /// Where someone lies from it. In a chase, what is ahead is in front and what is behind is at the back, and
    /// alongside it could be anywhere.
    pub(crate) fn arc_to(&self, other: Entity) -> Option<FireArc> {
        match self.position().zip(other.position()) {
            Some((own, theirs)) if own == theirs => None,
            Some((own, theirs)) => Some(if theirs > own { FireArc::Front } else { FireArc::Back }),
            None => Some(self.bearing(other, None)?.arc),
        }
    }

    /// The range band that the map puts a shot in. `None` in melee, off the map, and out of range.
    pub fn band_on_map(&self, attack: &Attack) -> Option<Band> {
        let attack = self.measured(attack)?;
        let weapon = self
            .sheet
            .weapon_at(self.weapon_for(&attack).ok()?.or_else(|| self.place_of(attack.arm, Weapon::is_aimed)));
        let meters = attack.bearing.filter(|_| attack.range.is_none() && !weapon.class.is_melee())?.meters;
        self.ranges_of(&weapon).band(meters)
    }

    /// What the map puts between it and its target. Only the GM can let a shot through a wall that hides all of it.
    pub(super) fn shelter_on_map(&self, bearing: Bearing, weapon: &Weapon) -> Shelter {
        let wall = bearing.wall.and_then(|wall| self.other(wall)).filter(|_| bearing.cover != Cover::Full);
        let blow = self.blow(weapon, weapon.damage.code, false);
        let strength = wall.map(|wall| wall.wall_pool(&blow).sum() + self.rules.larger_by(wall.scale(), blow.scale));
        Shelter {
            cover: Some(bearing.cover).filter(|&cover| cover != Cover::None),
            strength,
            smoke: bearing.smoke,
            light: bearing.light,
        }
    }
}
