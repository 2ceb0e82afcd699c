use super::Arm;
use super::attack::Attack;
use super::blast::Throw;
use super::combined::CombinedFire;
use super::reaction::{React, ReactionKind};
use crate::chance::Chance;
use crate::checks::Effort;
use crate::choices::Offers;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::rounds::Departure;
use crate::sheet::Weapon;

#[derive(Clone, Debug, PartialEq)]
pub enum CombatCommand {
    Attack(Attack),
    CombinedFire(Box<CombinedFire>),
    Throw(Throw),
    React(Id, React),
    Aim {
        who: Id,
        target: Id,
    },
    /// The weapon is by its place on the sheet of its owner, which may be a vehicle.
    Reload {
        who: Id,
        owner: Id,
        weapon: usize,
    },
    Escape(Id, Effort),
    LetGo(Id),
    Stand(Id),
    Prone(Id),
    Leave(Id, Departure),
    Return(Id),
}

impl CombatCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::Attack(attack) => Scope::actor(attack.who).on([attack.target]).with(attack.gunner),
            Self::CombinedFire(fire) => {
                let shooters = fire.shots.iter().map(|shot| shot.who).chain([fire.leader]);
                Scope::default().on(fire.shots.iter().map(|shot| shot.target)).with(shooters)
            }
            Self::Throw(throw) => Scope::default().on(throw.victims.iter().map(|victim| victim.who)).with([throw.who]),
            Self::Aim { who, target: other } | Self::Reload { who, owner: other, .. } => {
                Scope::actor(*who).with([*other])
            }
            Self::Escape(who, _) | Self::React(who, _) | Self::Stand(who) => Scope::actor(*who),
            Self::Leave(who, _) => Scope::anyone().by(*who),
            Self::Prone(_) | Self::Return(_) | Self::LetGo(_) => Scope::anyone(),
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::Attack(attack) => referee.attack(attack),
            Self::CombinedFire(fire) => referee.combine_fire(fire),
            Self::Throw(throw) => referee.throw(throw),
            Self::React(who, react) => referee.react_now(*who, react),
            Self::Aim { who, target } => referee.aim(*who, *target),
            Self::Reload { who, owner, weapon } => referee.reload(*who, *owner, *weapon),
            Self::Escape(who, effort) => referee.break_hold(*who, effort),
            Self::LetGo(who) => {
                referee.let_go(*who);
                Ok(())
            }
            Self::Stand(who) => referee.stand(*who),
            Self::Prone(who) => referee.go_prone(*who),
            Self::Leave(who, departure) => referee.leave(*who, Some(*departure)),
            Self::Return(who) => referee.leave(*who, None),
        }
    }
}

pub(crate) fn offer(who: Entity, target: Option<Entity>, offers: &mut Offers) {
    if who.is_dead() || who.sheet.kind().is_site() {
        return;
    }
    if let Some(target) = target.filter(|target| target.id != who.id && !target.is_dead()) {
        offer_attacks(who, target.id, offers);
        offer_options(who, target, offers);
    }
    offers.for_all(who.condition.held_by.is_some(), CombatCommand::Escape(who.id, Effort::default()));
    offers.for_all(who.condition.holding.is_some(), CombatCommand::LetGo(who.id));
    for owner in who.weapon_owners() {
        for (weapon, gun) in owner.sheet.weapons.iter().enumerate() {
            offers.for_all(
                owner.shots_left(gun) < gun.ammo,
                CombatCommand::Reload { who: who.id, owner: owner.id, weapon },
            );
        }
    }
    let (is_being, is_fighting) = (who.sheet.kind().is_being(), who.scene.counts_actions() && who.is_conscious());
    if is_fighting || who.is_vehicle() {
        offer_reactions(who, offers);
    }
    offers.for_all(is_being && who.condition.prone && who.is_conscious(), CombatCommand::Stand(who.id));
    offers.for_all(is_being && !who.condition.prone && !who.is_at_station(), CombatCommand::Prone(who.id));

    let has_left = who.condition.departed.is_some();
    offers.for_gm(has_left, CombatCommand::Return(who.id));
    for departure in [Departure::Fled, Departure::Surrendered] {
        offers.for_all(is_fighting && !has_left, CombatCommand::Leave(who.id, departure));
    }
}

/// What it could use against this target, each with its owner.
fn usable_arms<'a>(who: Entity<'a>, target: Id) -> Vec<(Entity<'a>, Arm)> {
    let is_sealed_in = who.other(target).is_some_and(|target| who.is_sealed_off_from(target));
    let mut arms = who.arms();
    arms.retain(|&(owner, arm)| if owner.id == who.id { !is_sealed_in } else { !owner.is_left_to_gunners(arm, who) });
    arms
}

fn offer_attacks(who: Entity, target: Id, offers: &mut Offers) {
    for (owner, arm) in usable_arms(who, target) {
        if owner.arm(arm, Weapon::is_aimed).is_aimed() {
            offers.add(CombatCommand::Attack(who.attack_with(owner.id, arm, target)), true);
        } else {
            offers.for_all(owner.id == who.id, CombatCommand::Throw(who.throw_at(arm, target)));
        }
    }
}

/// Aiming is for those who can shoot, and a grapple for those who could reach.
fn offer_options(who: Entity, target: Entity, offers: &mut Offers) {
    if !who.sheet.kind().is_being() || !who.is_conscious() {
        return;
    }
    let shoots = |(owner, arm): (Entity, Arm)| owner.arm(arm, Weapon::is_aimed).is_aimed() && !owner.is_melee(arm);
    let is_aiming = who.condition.aim.is_some_and(|aim| aim.target == target.id);
    offers.for_all(
        !is_aiming && usable_arms(who, target.id).into_iter().any(shoots),
        CombatCommand::Aim { who: who.id, target: target.id },
    );
    let is_open =
        target.sheet.kind().is_being() && who.condition.holding != Some(target.id) && !who.is_sealed_off_from(target);
    offers.for_all(is_open, CombatCommand::Attack(Attack { holds: true, ..Attack::new(who.id, target.id) }));
}

fn offer_reactions(who: Entity, offers: &mut Offers) {
    let (dodger, round) = (who.dodger(), &who.condition.round);
    // The crew of a ship need duck only if someone is aboard to fight them.
    let is_safe = who.is_at_station() && who.foes().all(|foe| who.is_sealed_off_from(foe));
    if is_safe && dodger.id == who.id {
        return;
    }
    let react = |one: Entity, kind, full| CombatCommand::React(one.id, React::new(kind, full));
    let has_yet_to_dodge = dodger.condition.round.dodge.is_none();
    let is_rolled = !who.rules.has_static_defenses();
    offers.for_all(is_rolled && has_yet_to_dodge, react(dodger, ReactionKind::Dodge, false));
    offers.for_all(has_yet_to_dodge && round.taken == 0, react(dodger, ReactionKind::Dodge, true));
    let fends = is_rolled && !is_safe;
    offers.for_all(fends && dodger.id != who.id && round.dodge.is_none(), react(who, ReactionKind::Dodge, false));
    offers
        .for_all(fends && who.sheet.kind().is_being() && round.parry.is_none(), react(who, ReactionKind::Parry, false));
}
