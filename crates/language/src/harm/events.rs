//! What harm did.

use wilddie_dice::Rating;
use wilddie_rules::harm::{Body, CannotUseHatch, DamageType, HarmEvent, HarmRefusal, Knockout, Rung, Status};
use wilddie_rules::participant::Id;
use wilddie_rules::ruleset::DeathRoll;
use wilddie_rules::sheet::Kind;

use crate::narrator::{Hearing, Narrator};
use crate::phrases::{count, list, span, spoken};
use crate::report::Line;
use crate::report::Tone::{Good, Grave, Hurt, Plain, Quiet};

pub fn stun(ion: bool) -> &'static str {
    if ion { "ionization" } else { "stun" }
}

impl Narrator<'_> {
    /// `the suit` or `the body`.
    pub(crate) fn shell(&self, who: Id) -> &'static str {
        if self.find(who).is_some_and(|who| who.sheet.kind() == Kind::Mareen) { "the suit" } else { "the body" }
    }

    /// A being's name, or for its other body such as `Fin's suit`.
    pub(crate) fn body_name(&self, who: Id, body: Body) -> String {
        let name = self.name(who);
        match (self.find(who).map(|who| who.sheet.kind()), body) {
            (Some(Kind::Mareen), Body::Machine) => format!("{name}'s suit"),
            (Some(Kind::ShardDroid), Body::Living) => format!("The Shard {name}"),
            _ => name.to_owned(),
        }
    }

    pub(crate) fn harm_event(&self, who: Id, body: Body, event: &HarmEvent, margin: i32) -> Line {
        let (own_name, name, machine) = (self.name(who), self.body_name(who, body), body == Body::Machine);
        let out = if machine { "shut down" } else { "out" };
        let (tone, text) = match event {
            HarmEvent::Reached(DamageType::Stun) => {
                return Line::Heading(format!("The shock reaches {own_name}, as stun damage"));
            }
            HarmEvent::Reached(_) => return Line::Heading(format!("The blow reaches {own_name} inside")),
            HarmEvent::Immune(deals) => (Plain, format!("{own_name} is not affected by {deals} damage.")),
            HarmEvent::AlreadyDead => (Quiet, format!("{own_name} is past harming.")),
            HarmEvent::Unharmed => (Plain, format!("{name} is unharmed.")),
            HarmEvent::MinimumDamage => (Quiet, "A blaster hit stuns at the least.".into()),
            HarmEvent::Soaks(soak) => (Quiet, format!("{name} soaks {soak}.")),
            HarmEvent::BodyPoints { change, points } => match (change, points.left, points.max) {
                (0, left, max) => (Plain, format!("{name} has {left} of {max} Body Points.")),
                (..0, left, max) => {
                    (Hurt, format!("{name} loses {}, and has {left} of {max}.", count(-change, "Body Point")))
                }
                (_, left, max) => {
                    (Good, format!("{name} regains {}, and has {left} of {max}.", count(*change, "Body Point")))
                }
            },
            HarmEvent::Dazed { bites: true } => {
                (Hurt, format!("{name} is stunned: {} for this round and the next.", self.rules.stuns.penalty.signed()))
            }
            HarmEvent::Dazed { bites: false } => {
                (Plain, format!("{name} is now only stunned, which {} of rest clears.", span(self.rules.stuns.rest)))
            }
            HarmEvent::Stunned { count, limit, ion } => {
                let (stunned, penalty) = (if *ion { "ionized" } else { "stunned" }, self.rules.stuns.penalty.signed());
                (Hurt, format!("{name} is {stunned}: {penalty} ({count} of the {limit} that put {own_name} down)."))
            }
            HarmEvent::KnockedOut { minutes, further: true, .. } => {
                (Hurt, format!("{name} is {out} for a further {minutes} min."))
            }
            HarmEvent::KnockedOut { cause: Knockout::SelfRepair, .. } => {
                (Quiet, format!("{name} shuts down meanwhile."))
            }
            HarmEvent::KnockedOut { minutes, .. } if machine => (Hurt, format!("{name} shuts down for {minutes} min.")),
            HarmEvent::KnockedOut { minutes, .. } => (Hurt, format!("{name} is unconscious for {minutes} min.")),
            HarmEvent::AftereffectPending => (Quiet, format!("{name} will feel an aftereffect on waking.")),
            HarmEvent::AftereffectStarts { minutes } => (Quiet, format!("{name}'s aftereffect lasts {minutes} min.")),
            HarmEvent::Wounded { status, result } => {
                let is_told = status == result || self.rules.options.stunned_is_a_level;
                let alone = if is_told { String::new() } else { format!(", which alone is {}", self.called(result)) };
                let by = if self.entity(who).is_some_and(|one| one.body_points().is_some()) {
                    String::new()
                } else {
                    format!(" (by {margin}{alone})")
                };
                let tone = if self.rung(who, *status).is_some_and(|rung| rung.helpless) { Grave } else { Hurt };
                (tone, format!("{name} is {}{by}{}.", self.called(status), self.burden(who, *status)))
            }
            HarmEvent::StatusSet(status) => {
                (Plain, format!("{name} is {}{}.", self.called(status), self.burden(who, *status)))
            }
            HarmEvent::LosesRound => (Quiet, format!("{own_name} can do no more this round.")),
            HarmEvent::StaysAwake => {
                (Good, format!("{name} {}.", if machine { "keeps running" } else { "stays awake" }))
            }
            HarmEvent::Glitches(Status::CriticallyDamaged) => (
                Hurt,
                format!(
                    "With the wild 1, {name} falls to pieces. If that nearly obliterates it, set it to obliterated."
                ),
            ),
            HarmEvent::Glitches(_) => {
                (Hurt, format!("With the wild 1, {name} may suffer a further fault of the GM's choosing."))
            }
            HarmEvent::ArmorDamaged(degree) => {
                let loss = match self.rules.armor_wear.get(degree) {
                    Some(&loss) if loss == Rating::PIP => "loses a pip".into(),
                    Some(loss) => format!("loses {loss}"),
                    None if degree.is_final() => "is destroyed".into(),
                    None => "is useless until repaired".into(),
                };
                (Quiet, format!("{own_name}'s armor {loss}."))
            }
            HarmEvent::PartDamaged { part, status } => (Hurt, format!("{name}'s {part} is {}.", self.called(status))),
            HarmEvent::Marred(level) => (Quiet, format!("{name} has cosmetic damage of level {level}.")),
            HarmEvent::Dying => {
                let roles = &self.rules.skills.roles;
                let roll = match self.rules.options.death_roll {
                    DeathRoll::Stamina => &roles.stamina,
                    DeathRoll::Strength => &roles.strength,
                    DeathRoll::TwoDice => "2D",
                };
                let when = self
                    .rules
                    .healing
                    .dying_seconds
                    .map_or("at the end of each round".to_owned(), |seconds| format!("every {}", span(seconds)));
                (Grave, format!("{name} is dying, and rolls {roll} {when}."))
            }
            HarmEvent::ClingsToLife => (Hurt, format!("{name} holds on.")),
            HarmEvent::Dies => (Grave, format!("{name} dies.")),
            HarmEvent::StunPenaltyEnds { ion } => (Quiet, format!("{name} shakes off the {} penalty.", stun(*ion))),
            HarmEvent::StunsClear { left: 0, ion } => (Quiet, format!("{name} is clear of {}s.", stun(*ion))),
            HarmEvent::StunsClear { left, ion } => {
                (Quiet, format!("{name} is down to {}.", count(*left as i64, stun(*ion))))
            }
            HarmEvent::Wakes => (Good, format!("{name} {}.", if machine { "starts up again" } else { "wakes" })),
            HarmEvent::StaysOut => (
                Plain,
                format!("{name}'s own knockout ends, but {own_name} is out until {} restarts.", self.shell(who)),
            ),
            HarmEvent::ClimbsIn => (Plain, format!("{own_name} is inside {}.", self.shell(who))),
            HarmEvent::ClimbsOut => (Plain, format!("{own_name} is out of {}.", self.shell(who))),
            HarmEvent::Located(location) => {
                (Plain, format!("It is {name}'s {}.{}", spoken(location), self.location_guide(who)))
            }
            HarmEvent::Maimed(injury) => (Hurt, format!("{name} lives, with a permanent injury: {injury}.")),
            HarmEvent::LastWords(words) => (Grave, format!("{name}'s last words: “{words}”")),
        };
        Line::Says(tone, text)
    }

    fn rung(&self, who: Id, status: Status) -> Option<&Rung> {
        self.entity(who).map(|entity| entity.layer(status.body()).ladder().rung(status))
    }

    /// `: -2D, cruising speed at most`.
    fn burden(&self, who: Id, status: Status) -> String {
        match self.rung(who, status) {
            Some(Rung { penalty, top_speed: Some(speed), .. }) => {
                format!(": {}, {speed} speed at most", penalty.signed())
            }
            Some(Rung { penalty, .. }) if !penalty.is_zero() => format!(": {}", penalty.signed()),
            _ => String::new(),
        }
    }

    /// The chart knows nothing of the wound, so the GM gets a word on what would fit it.
    fn location_guide(&self, who: Id) -> &'static str {
        match self.entity(who).map(|entity| entity.status()) {
            Some(Status::Wounded) => " A first wound usually fits the chest or an arm.",
            Some(Status::HeavilyWounded) => " A second wound usually fits the belly or a leg.",
            Some(Status::Incapacitated | Status::MortallyWounded) => " A wound this bad usually fits the torso.",
            Some(Status::Killed) => " A killing wound usually fits the torso or the head.",
            _ => "",
        }
    }
}

impl Narrator<'_> {
    pub(crate) fn harm_hearing(&self, who: Id, body: Body, event: &HarmEvent) -> Hearing {
        use HarmEvent::*;
        match event {
            Wounded { status, .. } => {
                let tone = if status.is_final() { Grave } else { Hurt };
                Hearing::Reworded(Line::Says(
                    tone,
                    format!("{} is {}.", self.body_name(who, body), self.called(status)),
                ))
            }
            Stunned { ion, .. } => Hearing::InOutline(Hurt, if *ion { "is ionized" } else { "is stunned" }.into()),
            Dazed { bites: true } => Hearing::InOutline(Hurt, "is stunned".into()),
            BodyPoints { change: ..0, .. } => Hearing::InOutline(Hurt, "is hurt".into()),
            KnockedOut { further: false, .. } => Hearing::InOutline(Hurt, "goes down".into()),
            Unharmed | Dies | Wakes | LastWords(_) => Hearing::Everyone,
            Immune(..)
            | AlreadyDead
            | MinimumDamage
            | Soaks(_)
            | Dazed { .. }
            | BodyPoints { .. }
            | Reached(..)
            | KnockedOut { .. }
            | AftereffectPending
            | AftereffectStarts { .. }
            | StatusSet(..)
            | LosesRound
            | StaysAwake
            | Glitches(..)
            | ArmorDamaged(..)
            | PartDamaged { .. }
            | Marred(..)
            | Dying
            | ClingsToLife
            | StunPenaltyEnds { .. }
            | StunsClear { .. }
            | StaysOut
            | Located(..)
            | Maimed(..)
            | ClimbsIn
            | ClimbsOut => Hearing::Friends,
        }
    }
}

impl Narrator<'_> {
    pub(crate) fn harm_refusal(&self, refusal: &HarmRefusal) -> String {
        match refusal {
            HarmRefusal::NoSuchStatus(who, status) => {
                let known = self.entity(*who).map(|entity| list(entity.main_layer().statuses().map(Into::into), "or"));
                format!(
                    "{} cannot be {}{}",
                    self.name(*who),
                    self.called(status),
                    known.map(|known| format!("; give {known}")).unwrap_or_default()
                )
            }
            HarmRefusal::CannotWake(who) => {
                format!("{} is too badly hurt to wake; set a better status first", self.name(*who))
            }
            HarmRefusal::NoBodyPoints(who) => format!(
                "{} has no Body Points; the living have them once `rules set damage-system` says so",
                self.name(*who)
            ),
            HarmRefusal::NotDead(who) => format!("{} has not been killed", self.name(*who)),
            HarmRefusal::LastWordsSaid(who) => format!("{} has said their last", self.name(*who)),
            HarmRefusal::SevereInjuriesOff => {
                "severe injuries are off; turn them on with `rules set severe-injuries yes`".into()
            }
            HarmRefusal::NotASevereInjury => {
                "a severe injury leaves someone wounded, heavily-wounded or incapacitated".into()
            }
        }
    }
}

/// It follows a name.
pub(crate) fn cannot_use_hatch(why: &CannotUseHatch) -> String {
    match why {
        CannotUseHatch::NoSuit => "has no suit or body to get in or out of".into(),
        CannotUseHatch::AlreadyInside => "is in the suit already".into(),
        CannotUseHatch::AlreadyOutside => "is out of the suit already".into(),
    }
}
