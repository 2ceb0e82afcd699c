//! How a weapon sits on a vehicle, and which of its emplacements work.

use std::collections::BTreeMap;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use super::Weapon;
use crate::combat::Ranges;
use crate::harm::Status;
use crate::is_default;

named! {
    pub enum FireArc { Front, Back, Left, Right, Turret }
}

impl FireArc {
    /// The four that a vehicle can be struck from.
    pub const SIDES: [FireArc; 4] = [FireArc::Front, FireArc::Back, FireArc::Left, FireArc::Right];
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Mount {
    pub fire_control: Rating,
    /// With none, it bears anywhere.
    pub arcs: Vec<FireArc>,
    /// The gunners that it takes. With none, the pilot can fire it.
    pub crew: u32,
    /// In Space units.
    #[serde(skip_serializing_if = "is_default")]
    pub space_ranges: Option<Ranges>,
    /// How many there are that fire apart, when there is more than one.
    #[serde(skip_serializing_if = "is_default")]
    pub emplacements: Option<NonZeroU16>,
    /// The barrels that fire as one.
    #[serde(skip_serializing_if = "is_default")]
    pub linked: Option<NonZeroU16>,
    /// It is harder to land on a fast target.
    #[serde(skip_serializing_if = "is_default")]
    pub missile: bool,
    /// How many emplacements are out of action, by their damage.
    #[serde(skip_serializing_if = "is_default")]
    pub out: BTreeMap<Status, u32>,
}

impl Mount {
    pub const MOST_EMPLACEMENTS: u32 = 1000;

    pub fn bears(&self, arc: FireArc) -> bool {
        self.arcs.is_empty() || self.arcs.iter().any(|&own| own == arc || own == FireArc::Turret)
    }

    /// A number of emplacements or barrels as it is kept: one needs no mention.
    pub fn several(count: u32) -> Option<NonZeroU16> {
        NonZeroU16::new(count.min(Mount::MOST_EMPLACEMENTS) as u16).filter(|count| count.get() > 1)
    }

    pub fn count(&self) -> u32 {
        self.emplacements.map_or(1, |count| count.get().into())
    }
}

impl Weapon {
    /// How many of its emplacements can fire.
    pub fn working(&self) -> u32 {
        self.better_than(Status::LightlyDamaged)
    }

    pub fn is_broken(&self) -> bool {
        self.working() == 0
    }

    /// The emplacements that damage of this degree would leave worse off.
    pub(crate) fn better_than(&self, status: Status) -> u32 {
        match self.status {
            Some(own) if own >= status.max(Status::SeverelyDamaged) => 0,
            _ => self.mount.count().saturating_sub(self.mount.out.range(status..).map(|(_, count)| count).sum()),
        }
    }

    /// What its next repair has to deal with: the damage to all of it, or else to its least damaged emplacement.
    pub fn damage_to_repair(&self) -> Option<Status> {
        self.status.or(self.mount.out.keys().next().copied())
    }

    /// Puts so many emplacements out of action, those that work first.
    pub(crate) fn knock_out(&mut self, count: u32, status: Status) {
        let all = self.mount.count();
        let each =
            self.mount.out.iter().flat_map(|(&status, &count)| std::iter::repeat_n(Some(status), count as usize));
        let mut each: Vec<Option<Status>> = each.chain(std::iter::repeat(None)).take(all as usize).collect();
        let whole = self.status.take_if(|own| *own >= Status::SeverelyDamaged);
        each.sort();
        self.mount.out.clear();
        for (nth, old) in (0..).zip(each) {
            if let Some(new) = old.max(whole).max((nth < count).then_some(status)) {
                *self.mount.out.entry(new).or_default() += 1;
            }
        }
        // Where one status says it all, it is the weapon's own, as on anything that is carried.
        let is_whole = |&(&status, &count): &(&Status, &u32)| {
            count == all && (status.is_final() || (all == 1 && status >= Status::SeverelyDamaged))
        };
        if let Some((&status, _)) = self.mount.out.iter().find(is_whole) {
            (self.status, self.mount.out) = (Some(status), BTreeMap::new());
        }
    }

    /// One repair mends the damage to all of it, or else one emplacement.
    pub(crate) fn mend(&mut self, left: Option<Status>) {
        if self.status.is_some() {
            self.status = left;
        } else if let Some(mut least) = self.mount.out.first_entry() {
            *least.get_mut() -= 1;
            if *least.get() == 0 {
                least.remove();
            }
        }
    }

    /// The GM's word, for every emplacement.
    pub fn set_status(&mut self, status: Option<Status>) {
        (self.status, self.mount.out) = (status, BTreeMap::new());
    }
}
