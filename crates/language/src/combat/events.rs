use wilddie_rules::combat::{Band, CannotFight, CombatEvent, CombatRefusal, ReactionKind};
use wilddie_rules::harm::DamageType;
use wilddie_rules::participant::Id;
use wilddie_rules::rounds::Departure;
use wilddie_rules::scene::Scene;

use crate::narrator::{Hearing, Narrator};
use crate::phrases::{count, length, spoken};
use crate::report::Line;
use crate::report::Tone::{Good, Hurt, Plain, Quiet};

impl Narrator<'_> {
    pub(crate) fn combat_event(&self, who: Id, event: &CombatEvent, margin: i32) -> Line {
        let name = self.name(who);
        let full_or = |full: &bool| if *full { "full " } else { "" };
        let (tone, text) = match event {
            CombatEvent::Attacks { target, weapon, band, stun, at, from } => {
                let from = from.map(|arc| format!(", from the {arc}")).unwrap_or_default();
                return Line::Heading(self.attack(name, *target, weapon, *band, *stun, at.as_deref()) + &from);
            }
            CombatEvent::Throws { weapon, band } => {
                return Line::Heading(format!("{name} throws: {weapon}, {band} range"));
            }
            CombatEvent::Leads { shooters } => {
                return Line::Heading(format!("{name} leads {} in combined fire", count(*shooters as i64, "shooter")));
            }
            CombatEvent::InBlast { distance, ring: Some(ring) } => {
                return Line::Heading(format!("{name} is {distance} m from the blast, in ring {}", ring + 1));
            }
            CombatEvent::Hit(DamageType::Normal) => return Line::Heading(format!("{name} is hit")),
            CombatEvent::Hit(deals) => return Line::Heading(format!("{name} is hit with {deals} damage")),
            CombatEvent::DodgesBlast => (Good, format!("{name}'s dodge beats the throw: no damage.")),
            CombatEvent::Stands => (Plain, format!("{name} stands up.")),
            CombatEvent::FallsProne => (Quiet, format!("{name} is prone.")),
            CombatEvent::Leaves(Departure::OutOfReach) => (Plain, format!("{name} is out of reach.")),
            CombatEvent::Leaves(departure) => (Plain, format!("{name} has {departure}.")),
            CombatEvent::Revealed => (Quiet, format!("{name} comes into view.")),
            CombatEvent::Returns => (Plain, format!("{name} is back in the fight.")),
            CombatEvent::Reacts { .. } if self.rules.has_static_defenses() => {
                (Quiet, format!("{name} does nothing but dodge this round."))
            }
            CombatEvent::ReactionStands { kind, full, total } if self.rules.has_static_defenses() => {
                let score = if *kind == ReactionKind::Dodge { "Dodge" } else { "Block or Parry" };
                (
                    Quiet,
                    format!("{name} has a {score} of {total}{}.", if *full { ", and a full dodge on top" } else { "" }),
                )
            }
            CombatEvent::Reacts { kind, full, total }
                if self.rules.has_active_defenses() && self.after.world.fight.is_some() =>
            {
                (
                    Quiet,
                    format!("{name}'s {}{kind} of {total} stands until their turn in the next round.", full_or(full)),
                )
            }
            CombatEvent::Reacts { kind, full, total } => {
                (Quiet, format!("{name}'s {}{kind} of {total} stands for the round.", full_or(full)))
            }
            CombatEvent::ReactionStands { kind, full, total } => {
                (Quiet, format!("{name}'s {}{kind} of {total} still stands.", full_or(full)))
            }
            CombatEvent::Outruns(adds) => (Quiet, format!("{name}'s speed adds {adds} to the difficulty.")),
            CombatEvent::Misses => (Plain, format!("{name} misses.")),
            CombatEvent::ParriesBolt => (Good, format!("{name} parries the bolt, and may deflect it this round.")),
            CombatEvent::HitsCover => (Plain, format!("It hits {name}'s cover.")),
            CombatEvent::CoverHolds => (Plain, "Nothing gets through.".into()),
            CombatEvent::CutsSelf => (Hurt, format!("{name} fumbles, and the blade comes back on its wielder.")),
            CombatEvent::Scatters { meters, clock } => (
                Plain,
                format!("It lands {meters} m off, towards {clock} o'clock. The GM can place anyone in another ring."),
            ),
            CombatEvent::Grapples(target) => {
                return Line::Heading(format!("{name} grapples with {}", self.name(*target)));
            }
            CombatEvent::Struggles(holder) => {
                return Line::Heading(format!("{name} struggles against {}", self.name(*holder)));
            }
            CombatEvent::Holds(target) => (Hurt, format!("{name} has hold of {}.", self.name(*target))),
            CombatEvent::IsFree => (Good, format!("{name} is free.")),
            CombatEvent::Aims(target) => (Plain, format!("{name} takes aim at {}.", self.name(*target))),
            CombatEvent::LosesAim => (Quiet, format!("{name}'s aim is spoilt.")),
            CombatEvent::Reloads { weapon, shots } => {
                (Plain, format!("{name} reloads the {weapon}: {}.", count(*shots, "shot")))
            }
            CombatEvent::InBlast { distance, ring: None } => {
                (Plain, format!("{name} is {distance} m from the blast, and clear of it."))
            }
            CombatEvent::ItemStruck { item, status: Some(status) } => {
                (Hurt, format!("{name}'s {item} is {} (by {margin}).", spoken(status)))
            }
            CombatEvent::ItemStruck { item, status: None } => {
                (Plain, format!("{name}'s {item} is hit, and takes no damage."))
            }
        };
        Line::Says(tone, text)
    }

    pub(crate) fn combat_hearing(&self, who: Id, event: &CombatEvent) -> Hearing {
        use CombatEvent::*;
        match event {
            ItemStruck { item, status: Some(status) } => {
                Hearing::Reworded(Line::Says(Hurt, format!("{}'s {item} is {}.", self.name(who), spoken(status))))
            }
            Reacts { kind: ReactionKind::Dodge, .. } => Hearing::InOutline(Quiet, "dodges".into()),
            Reacts { kind: ReactionKind::Parry, .. } => Hearing::InOutline(Quiet, "parries".into()),
            Reloads { .. } => Hearing::InOutline(Plain, "reloads".into()),
            ItemStruck { status: None, .. } | Leads { .. } | Outruns(_) | ReactionStands { .. } => Hearing::Nobody,
            Aims(_) | LosesAim | ParriesBolt | Scatters { .. } | InBlast { .. } => Hearing::Friends,
            Grapples(_)
            | Struggles(_)
            | Holds(_)
            | IsFree
            | Stands
            | FallsProne
            | Leaves(..)
            | Returns
            | Revealed
            | Attacks { .. }
            | Throws { .. }
            | Misses
            | HitsCover
            | CoverHolds
            | CutsSelf
            | DodgesBlast
            | Hit(..) => Hearing::Everyone,
        }
    }

    fn attack(&self, name: &str, target: Id, weapon: &str, band: Option<Band>, stun: bool, at: Option<&str>) -> String {
        let target = self.name(target);
        let mark = at.map_or_else(|| target.to_owned(), |item| format!("{target}'s {item}"));
        let stun = if stun { ", to stun" } else { "" };
        match band {
            Some(band) => format!("{name} shoots at {mark}: {weapon}, {band} range{stun}"),
            None => format!("{name} strikes at {mark}: {weapon}{stun}"),
        }
    }
}

impl Narrator<'_> {
    pub(crate) fn combat_refusal(&self, refusal: &CombatRefusal) -> String {
        match refusal {
            CombatRefusal::NotABlast(weapon) => format!("the {weapon} has no blast; use `attack`"),
            CombatRefusal::NotAimed(weapon) => {
                format!(
                    "the {weapon} is thrown at a place, so cover, called shots and the like do not apply; use `throw`"
                )
            }
            CombatRefusal::FullCover(who) => {
                format!(
                    "{} has full cover; change the cover, or shoot through it with --cover-strength",
                    self.name(*who)
                )
            }
            CombatRefusal::NoBodyShot(part) => {
                format!("these rules allow no shot at the {part} of this target; the stock rules allow it on beings")
            }
            CombatRefusal::DefensesAreStatic => {
                "nobody rolls to dodge or parry in this game; only a full dodge changes a static defense".into()
            }
            CombatRefusal::SelfAttack => {
                "an attack needs someone else as its target; `hit` deals damage directly".into()
            }
            CombatRefusal::ControlExceeded { most } => {
                format!("control dice need lightsaber combat, and can change the damage by at most {most}")
            }
        }
    }
}

/// It follows a name.
pub(crate) fn held_by(holder: Id, scene: &Scene) -> String {
    format!("is held by {}; `escape` may break the hold", scene.get(holder).map_or("someone", |one| &one.name))
}

/// It follows a name.
pub(crate) fn cannot_fight(why: &CannotFight, scene: &Scene) -> String {
    match why {
        CannotFight::AlreadyActed => "has other actions this round, and a full reaction must be the only one".into(),
        CannotFight::AlreadyReacted => "already has such a reaction standing for this round".into(),
        CannotFight::Surprised => "is surprised, and cannot react to a first action".into(),
        CannotFight::NotProne => "is already standing".into(),
        CannotFight::NoStunSetting(weapon) => format!("has no stun setting on the {weapon}"),
        CannotFight::WeaponBroken(weapon) => format!("cannot use the {weapon} until it is repaired"),
        CannotFight::NoneLeft(weapon) => format!("has no {weapon} left"),
        CannotFight::OutOfRange { weapon, long, unit } => {
            format!("cannot hit beyond {} with the {weapon}", length(long, *unit))
        }
        CannotFight::OutOfReach(weapon) => format!("has to be within reach to use {weapon}"),
        CannotFight::FullCover(target) => {
            format!("has no line of fire to {}", scene.get(*target).map_or("the target", |who| &who.name))
        }
        CannotFight::CannotParry => {
            "cannot parry that: only lightsaber combat parries a shot, and only a blaster's".into()
        }
        CannotFight::AimTakesTheRound => "has other actions this round, and aiming must be the only one".into(),
        CannotFight::OutOfAmmo(weapon) => format!("has emptied the {weapon}; `reload` fills it"),
        CannotFight::FireRate { weapon, rounds: 1 } => format!("cannot fire the {weapon} again until the next round"),
        CannotFight::FireRate { weapon, rounds } => format!("cannot fire the {weapon} again for {rounds} rounds"),
        CannotFight::NothingToLoad(weapon) => format!("has no need to load the {weapon}"),
        CannotFight::Grappled(holder) => held_by(*holder, scene),
        CannotFight::NotGrappled => "is in nobody's hold".into(),
        CannotFight::NoBodyToHold => "is no being, and cannot grapple or be grappled".into(),
        CannotFight::TooManyToLead { most } => {
            format!("can lead only {}, one for each die of command", count(*most as i64, "helper"))
        }
        CannotFight::NothingToFire => "has nothing to fire".into(),
        CannotFight::TargetDead(target) => {
            format!("holds fire, as {} is dead", scene.get(*target).map_or("the target", |who| &who.name))
        }
    }
}
