//! The shields of a droid, a suit, a vehicle or a building, as they were when new.

use wilddie_dice::Rating;

use super::Protection;
use crate::harm::Nature;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shields {
    /// One set stops all damage.
    Whole(Rating),
    /// The first set stops damage of one nature. The second, which may be 0D, stops the other.
    Split { first_stops: Nature, first: Rating, second: Rating },
}

impl Shields {
    pub const NONE: Shields = Shields::Whole(Rating::ZERO);

    /// A second set means nothing unless the first leaves something for it to stop.
    pub fn new(first: Rating, first_stops: Option<Nature>, second: Rating) -> Shields {
        first_stops.map_or(Shields::Whole(first), |first_stops| Shields::Split { first_stops, first, second })
    }

    /// A set for each nature of damage.
    pub fn for_each(Protection { physical, energy }: Protection) -> Shields {
        Shields::Split { first_stops: Nature::Energy, first: energy, second: physical }
    }

    pub fn first(self) -> Rating {
        let (Shields::Whole(first) | Shields::Split { first, .. }) = self;
        first
    }

    pub fn second(self) -> Rating {
        if let Shields::Split { second, .. } = self { second } else { Rating::ZERO }
    }

    pub fn has_two_sets(self) -> bool {
        self.second() > Rating::ZERO
    }

    /// `None` when the first set stops all damage.
    pub fn first_stops(self) -> Option<Nature> {
        if let Shields::Split { first_stops, .. } = self { Some(first_stops) } else { None }
    }

    pub(crate) fn is_met_by_first(self, nature: Nature) -> bool {
        self.first_stops().is_none_or(|own| own == nature)
    }

    pub fn against(self, nature: Nature) -> Rating {
        if self.is_met_by_first(nature) { self.first() } else { self.second() }
    }
}
