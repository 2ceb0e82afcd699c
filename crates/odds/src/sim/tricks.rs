//! What a fighter may do in place of a plain attack, where the tactics allow it: run, give first aid, use a power or
//! throw a grenade.

use wilddie_rules::checks::Aim;
use wilddie_rules::combat::{Arm, CombatCommand, Meters, Range, React, Throw, Victim};
use wilddie_rules::entity::Entity;
use wilddie_rules::force::{ForceCommand, Power, Raise};
use wilddie_rules::harm::{Dying, Status};
use wilddie_rules::healing::{HealingCommand, Remedy, Subject, Tend};
use wilddie_rules::participant::{Id, Role};
use wilddie_rules::rounds::Departure;
use wilddie_rules::sheet::WeaponClass;

use super::round::Table;
use super::stage::Fighter;
use super::tactics::Tactics;

/// What one participant has to hand, settled once from how it stands at the start.
#[derive(Default)]
pub(super) struct Tricks {
    pub grenade: Option<usize>,
    is_medic: bool,
    /// Powers that help it in a fight. It tries one in each of the first rounds.
    wards: Vec<Raise>,
    /// A power that it uses in place of its weapon.
    strike: Option<Raise>,
}

fn is_usable(user: Entity, power: &Power) -> bool {
    let is_quick = !power.takes_time() && !power.after_a_blow && !power.force_point && power.chooses.is_none();
    is_quick
        && (!power.dark || user.is_turned())
        && power.rolls(&user.rules.force).all(|roll| user.find(roll.skill).is_ok())
}

/// The place of the lightsaber that it would raise lightsaber combat for.
pub(super) fn lightsaber(user: Entity) -> Option<usize> {
    let mut sabers =
        user.sheet.weapons.iter().enumerate().filter(|(_, weapon)| weapon.class == WeaponClass::Lightsaber);
    let (place, _) = sabers.find(|&(place, _)| user.has_ready(place))?;
    user.powers_learnt().iter().any(|(_, power)| power.lightsaber && is_usable(user, power)).then_some(place)
}

impl Tricks {
    pub fn new(tactics: &Tactics, who: Entity) -> Tricks {
        let (skills, weapons) = (&who.rules.skills, &who.sheet.weapons);
        let mut powers = who.powers_learnt();
        powers.retain(|(_, power)| tactics.powers && is_usable(who, power));
        let helps = |power: &Power| {
            let lasts = power.kept_up || power.seconds.or(power.rounds).is_some();
            let is_bonus = power.modifier.in_pips() > 0
                && matches!(power.on, Aim::Everything | Aim::Combat | Aim::Damage | Aim::Resistance);
            if power.lightsaber { lightsaber(who).is_some() } else { lasts && is_bonus && !power.needs_target() }
        };
        let punch = weapons.iter().filter(|weapon| weapon.is_aimed()).map(|weapon| who.punch(weapon).in_pips()).max();
        let harmful = powers.iter().filter(|(_, power)| power.damage.is_some() && Some(power.dice.in_pips()) > punch);
        let is_trained = |skill| who.sheet.ratings().listed_skill(skills, skill).is_some();
        Tricks {
            grenade: (0..weapons.len()).find(|&place| {
                tactics.grenades.is_some() && !weapons[place].is_aimed() && who.has_ready(place) && !who.is_vehicle()
            }),
            is_medic: tactics.medpacs && (is_trained(&skills.roles.first_aid) || is_trained(&skills.roles.surgery)),
            wards: powers
                .iter()
                .filter(|(_, power)| helps(power))
                .map(|(name, power)| who.usual_raise(name, power, None))
                .collect(),
            strike: harmful
                .max_by_key(|(_, power)| power.dice.in_pips())
                .map(|(name, power)| who.usual_raise(name, power, None)),
        }
    }
}

impl Table<'_> {
    /// True if it has used its action. Whatever the rules refuse is passed over.
    pub(super) fn plays_a_trick(&mut self, fighter: &Fighter, round: u32, is_first_action: bool) -> bool {
        let Some(tricks) = self.stage.tricks.get(&fighter.id) else { return false };
        let ward = tricks.wards.get(round as usize - 1).filter(|_| is_first_action);
        (self.loses_heart(fighter) && self.apply(CombatCommand::Leave(fighter.id, Departure::Fled)))
            || (tricks.is_medic && self.gives_first_aid(fighter))
            || ward.is_some_and(|ward| self.apply(ForceCommand::Raise(ward.clone())))
            || tricks.grenade.is_some_and(|place| self.throws(fighter, place, round))
            || tricks.strike.as_ref().is_some_and(|strike| self.strikes(fighter, strike, round))
    }

    fn loses_heart(&self, fighter: &Fighter) -> bool {
        let Some(percent) = self.tactics.extras_run_at else { return false };
        let side = &self.stage.fighters[fighter.side];
        let down = side.iter().filter(|one| !self.entity(one.id).stands()).count();
        self.scene[fighter.id].casting.role == Role::Extra && down * 100 >= side.len() * usize::from(percent)
    }

    /// The dying come first, and then whoever is worst off. Nobody stops for an extra.
    fn gives_first_aid(&mut self, medic: &Fighter) -> bool {
        let friends = self.stage.fighters[medic.side].iter().map(|friend| self.entity(friend.id));
        let need = |friend: Entity| match (friend.condition.living.dying, friend.organic_status()) {
            _ if friend.casting.role == Role::Extra || friend.is_dead() => None,
            (Some(Dying::Rolling { .. }), _) => Some((Status::Killed, friend.id, Remedy::Stabilize)),
            (_, status) if status < Status::HeavilyWounded || friend.treatment(&Subject::FLESH).is_some() => None,
            (_, status) => Some((status, friend.id, Remedy::Medpac(None))),
        };
        let mut needs: Vec<_> = friends.filter_map(need).collect();
        needs.sort_by_key(|&(status, ..)| std::cmp::Reverse(status));
        needs.into_iter().any(|(_, patient, remedy)| {
            self.apply(HealingCommand::Tend(Box::new(Tend::new(medic.id, patient, remedy))))
        })
    }

    /// Only if it would catch two foes or more, and no friend.
    fn throws(&mut self, thrower: &Fighter, place: usize, round: u32) -> bool {
        let Some(foe) = self.scene[thrower.id].has_ready(place).then(|| self.pick_foe(thrower, round)).flatten() else {
            return false;
        };
        let reach = self.scene[thrower.id].sheet.weapons[place].blast_reach(self.rules);
        let mut caught = self.neighbours(&foe);
        caught.retain(|&(who, meters)| meters <= reach && !self.entity(who).is_dead());
        let is_friend = |&(who, _): &(Id, Meters)| self.scene[who].casting.side == self.scene[thrower.id].casting.side;
        if !caught.iter().any(|&(who, _)| self.entity(who).stands())
            || caught.iter().any(is_friend)
            || !self.scene[foe.id].sheet.kind().is_being()
        {
            return false;
        }
        let victims = [(foe.id, Meters::ZERO)].into_iter().chain(caught);
        let measured = self.stage.field.bearing(thrower, &foe, round).map(|bearing| Range::Meters(bearing.meters));
        let is_thrown = self.apply(CombatCommand::Throw(Throw {
            range: self.tactics.range.or(measured),
            react: foe.habits.dodges.then(|| React::suitable(false)),
            victims: victims.map(|(who, from_aim)| Victim { who, from_aim, from_blast: None }).collect(),
            effort: self.effort(thrower),
            ..self.entity(thrower.id).throw_at(Arm::Carried(place), foe.id)
        }));
        self.attacks += u32::from(is_thrown);
        is_thrown
    }

    /// Off the map, the rest of a side who stand are in a line to either side of the target.
    fn neighbours(&self, foe: &Fighter) -> Vec<(Id, Meters)> {
        if let Some(measured) = self.stage.field.neighbours(foe.id) {
            return measured.to_vec();
        }
        let is_exposed = |one: Entity| one.id != foe.id && one.stands() && one.conveyance().id == one.id;
        let others = self.stage.fighters[foe.side].iter().filter(|one| is_exposed(self.entity(one.id)));
        let gap = self.tactics.grenades.unwrap_or_default();
        others.zip(2..).map(|(one, nth)| (one.id, gap.times(f64::from(nth / 2)))).collect()
    }

    fn strikes(&mut self, user: &Fighter, strike: &Raise, round: u32) -> bool {
        let Some(foe) = self.pick_foe(user, round) else { return false };
        let mut raise = Raise { effort: self.effort(user), ..strike.clone() };
        raise.terms.targets = vec![foe.id];
        let is_raised = self.apply(ForceCommand::Raise(raise));
        self.attacks += u32::from(is_raised);
        is_raised
    }
}
