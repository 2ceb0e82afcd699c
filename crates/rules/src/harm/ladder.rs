use std::collections::BTreeMap;

use serde::Deserialize;
use wilddie_dice::Pool;

use super::Body;
use crate::checks::Difficulty;
use crate::movement::Speed;

named! {
    /// The living, then things, each from best to worst.
    #[derive(strum::FromRepr)]
    pub enum Status {
        Healthy, Wounded, HeavilyWounded, Incapacitated, MortallyWounded, Killed,
        Undamaged, SlightlyDamaged, LightlyDamaged, HeavilyDamaged, SeverelyDamaged, CriticallyDamaged, Destroyed,
    }
}

impl Status {
    pub fn body(self) -> Body {
        if self < Status::Undamaged { Body::Living } else { Body::Machine }
    }

    /// How many steps it is from unharmed.
    pub fn degree(self) -> u8 {
        self as u8 - self.body().unharmed() as u8
    }

    pub fn damaged(degree: u8) -> Status {
        Status::from_repr(Status::Undamaged as usize + usize::from(degree)).unwrap_or(Status::Destroyed)
    }

    /// One level better. Mending passes through rungs that harm would skip.
    pub fn better(self) -> Status {
        Status::from_repr(self as usize - usize::from(self.degree() > 0)).unwrap_or(self)
    }

    pub fn is_final(self) -> bool {
        matches!(self, Status::Killed | Status::Destroyed)
    }
}

/// What each status does, and where further harm leads from it.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "BTreeMap<Status, Rung>")]
pub struct Ladder([Option<Rung>; Status::Destroyed as usize + 1]);

/// The last rung is no setting: the dead are always helpless.
impl From<BTreeMap<Status, Rung>> for Ladder {
    fn from(mut rungs: BTreeMap<Status, Rung>) -> Ladder {
        let last = if rungs.contains_key(&Status::Wounded) { Status::Killed } else { Status::Destroyed };
        rungs.insert(last, Rung { helpless: true, ..Rung::default() });
        Ladder(std::array::from_fn(|place| rungs.remove(&Status::from_repr(place)?)))
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case", deny_unknown_fields)]
pub struct Rung {
    pub penalty: Pool,
    pub top_speed: Option<Speed>,
    /// Move is divided by this.
    pub move_divisor: Option<u8>,
    /// Reaching it ends the being's actions for the round.
    pub loses_round: bool,
    pub prone: bool,
    pub blackout: Option<Blackout>,
    /// Even when awake, only attributes can be rolled.
    pub no_skills: bool,
    /// Unconscious until mended.
    pub helpless: bool,
    /// Rolls against death each round.
    pub dying: bool,
    /// A wild 1 on resistance brings a further effect of the GM's choosing.
    pub glitches: bool,
    /// Without one, harm of this degree does not add up.
    pub next: Option<Status>,
    /// A lesser result than this leaves the status as it is.
    pub worsened_by: Option<Status>,
    /// This ladder has no such rung, and goes straight to another.
    pub becomes: Option<Status>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Blackout {
    pub minutes: Pool,
    /// The roll is multiplied by this.
    pub times: Option<i32>,
    /// To stay awake, for those who may try.
    pub willpower: Option<Difficulty>,
}

static UNHARMED: Rung = Rung {
    penalty: Pool::ZERO,
    top_speed: None,
    move_divisor: None,
    loses_round: false,
    prone: false,
    blackout: None,
    no_skills: false,
    helpless: false,
    dying: false,
    glitches: false,
    next: None,
    worsened_by: None,
    becomes: None,
};

impl Ladder {
    pub fn rung(&self, status: Status) -> &Rung {
        self.0[status as usize].as_ref().unwrap_or(&UNHARMED)
    }

    pub fn rungs(&self) -> impl Iterator<Item = (Status, &Rung)> {
        self.0.iter().enumerate().filter_map(|(place, rung)| Status::from_repr(place).zip(rung.as_ref()))
    }

    pub fn has(&self, status: Status) -> bool {
        self.0[status as usize].is_some()
    }

    /// Where harm can leave a being, from best to worst.
    pub fn statuses(&self) -> impl Iterator<Item = Status> {
        self.rungs().filter(|(_, rung)| rung.becomes.is_none()).map(|(status, _)| status)
    }

    pub fn settled(&self, status: Status) -> Status {
        self.rung(status).becomes.unwrap_or(status)
    }

    /// One level worse.
    pub fn above(&self, status: Status) -> Status {
        self.settled(self.rung(status).next.unwrap_or(status))
    }

    /// A worse result replaces the status; any other moves it one rung up, unless it is too slight to add up.
    pub fn worsen(&self, status: Status, result: Status) -> Status {
        let rung = self.rung(status);
        let above = self.rung(result).next.and(rung.next).filter(|_| Some(result) >= rung.worsened_by);
        self.settled(if result > status { result } else { above.unwrap_or(status) })
    }
}
