use std::ops::{Index, IndexMut};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use crate::buildings::SiteState;
use crate::checks::{Effect, TimedPenalty};
use crate::combat::{Aiming, Fired, Shelter};
use crate::force::{ForceState, Raised};
use crate::harm::{ArmorWear, Body, Harm, Status, Wound};
use crate::healing::{Care, Suit};
use crate::is_default;
use crate::map::Token;
use crate::movement::Motion;
use crate::roster::Adventure;
use crate::rounds::{Departure, Round, Time};
use crate::sheet::{Name, Sheet, StoredParticipant, Supplies};
use crate::vehicles::{Place, VehicleState};

/// Never used twice in a campaign.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Id(pub u32);

named! {
    #[derive(Default)]
    pub enum Role {
        /// Goes down on the short ladder.
        #[default]
        Extra,
        Important,
        /// Important, and played by someone who throws real dice.
        Pc,
    }
}

/// The part that a participant plays at the table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casting {
    pub role: Role,
    pub side: Name,
    /// Extras of one group share a turn.
    pub group: Option<Name>,
    pub hidden: bool,
    /// The scene that it waits in. The party has none, and goes wherever play does.
    pub scene: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredParticipant", into = "StoredParticipant")]
pub struct Participant {
    pub id: Id,
    pub name: Name,
    pub casting: Casting,
    /// Shared between copies of a scene, of which odds make many.
    pub sheet: Arc<Sheet>,
    pub supplies: Supplies,
    pub condition: Condition,
}

/// What has happened to a participant. Penalties and speed caps are derived from it, never stored. `span.rs` says what
/// ends each field.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Condition {
    #[serde(skip_serializing_if = "is_default")]
    pub living: Harm,
    /// To a droid's body, or a Mareen's suit.
    #[serde(skip_serializing_if = "is_default")]
    pub machine: Harm,
    /// A Mareen is out of its suit, or a Shard out of its body.
    pub outside: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub suit: Suit,
    /// A cyborg's.
    pub wounds: Vec<Wound>,
    #[serde(skip_serializing_if = "is_default")]
    pub care: Care,
    pub last_words_said: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub armor: ArmorWear,
    pub prone: bool,
    /// Outside a fight or a chase: when it stops moving and gets up, unless it moves or falls again first.
    #[serde(skip_serializing_if = "is_default")]
    pub comes_to_rest: Option<Time>,
    #[serde(rename = "lapses")]
    pub timed_penalties: Vec<TimedPenalty>,
    pub place: Option<Place>,
    /// Where it stands on the map of its scene. Those who ride have none of their own.
    #[serde(skip_serializing_if = "is_default")]
    pub token: Option<Token>,
    #[serde(skip_serializing_if = "is_default")]
    pub motion: Motion,
    #[serde(skip_serializing_if = "is_default")]
    pub vehicle: VehicleState,
    #[serde(skip_serializing_if = "is_default")]
    pub site: SiteState,
    /// Of a vehicle or a building, until they are repaired.
    pub lost_shields: Rating,
    /// Under the wreckage of a section with this status.
    pub trapped: Option<Status>,
    pub resting_since: Option<Time>,
    pub departed: Option<Departure>,
    #[serde(skip_serializing_if = "is_default")]
    pub shelter: Shelter,
    pub effects: Vec<Effect>,
    pub powers: Vec<Raised>,
    #[serde(skip_serializing_if = "is_default")]
    pub force: ForceState,
    #[serde(skip_serializing_if = "is_default")]
    pub adventure: Adventure,
    #[serde(skip_serializing_if = "is_default")]
    pub aim: Option<Aiming>,
    #[serde(skip_serializing_if = "is_default")]
    pub fired: Vec<Fired>,
    /// The two ends of a grapple.
    #[serde(skip_serializing_if = "is_default")]
    pub holding: Option<Id>,
    #[serde(skip_serializing_if = "is_default")]
    pub held_by: Option<Id>,
    /// Set by a failed attempt at lightsaber combat, until the fight ends.
    pub lightsaber_failed: bool,
    /// A Hero Point has lessened a wound in this fight.
    #[serde(skip_serializing_if = "is_default")]
    pub shrugged_off_wound: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub round: Round,
}

impl Participant {
    /// What it is in or on; for a section or a door, its building.
    pub fn surroundings(&self) -> Option<Id> {
        self.condition.place.map(|place| place.at).or(self.sheet.part_of())
    }

    pub fn sheet_mut(&mut self) -> &mut Sheet {
        Arc::make_mut(&mut self.sheet)
    }
}

impl Index<Body> for Condition {
    type Output = Harm;

    fn index(&self, body: Body) -> &Harm {
        if body == Body::Living { &self.living } else { &self.machine }
    }
}

impl IndexMut<Body> for Condition {
    fn index_mut(&mut self, body: Body) -> &mut Harm {
        if body == Body::Living { &mut self.living } else { &mut self.machine }
    }
}
