use super::lightsaber::Deflect;
use super::power::{Choosing, Heals, Power, power_key};
use super::raise::{Raise, Tempo, Terms};
use crate::chance::Chance;
use crate::checks::Effort;
use crate::choices::Offers;
use crate::combat::Arm;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::{Name, Weapon};

#[derive(Clone, Debug, PartialEq)]
pub enum ForceCommand {
    /// With those who learn it.
    DefinePower(Name, Box<Power>, Vec<Id>),
    Raise(Raise),
    DropPower(Id, Name),
    /// With the Character Points that go on it.
    Prolong(Id, Name, u8),
    Deflect(Deflect),
    CallOnTheDarkSide {
        who: Id,
        means_harm: bool,
    },
}

impl ForceCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::Raise(raise) => Scope::actor(raise.who).with(raise.terms.named()).moving_clock(raise.finish),
            Self::Deflect(deflect) => Scope::default().on([deflect.target]).with([deflect.who]),
            Self::CallOnTheDarkSide { who, .. } => Scope::actor(*who),
            Self::DefinePower(..) | Self::DropPower(..) | Self::Prolong(..) => Scope::anyone(),
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::DefinePower(name, power, learners) => referee.define_power(name, power, learners),
            Self::Raise(raise) => referee.raise(raise),
            Self::DropPower(who, power) => referee.drop_power(*who, power),
            Self::Prolong(who, power, points) => referee.prolong(*who, power, *points),
            Self::Deflect(deflect) => referee.deflect(deflect),
            Self::CallOnTheDarkSide { who, means_harm } => referee.call_on_the_dark_side(*who, *means_harm),
        }
    }
}

impl<'a> Entity<'a> {
    /// The powers on its sheet that the rules know. With none there, a Force user has those of the rule set.
    pub fn powers_learnt(&self) -> Vec<(&'a Name, &'a Power)> {
        let listed: Vec<String> = self.sheet.powers().iter().map(|name| power_key(name)).collect();
        match listed.is_empty() {
            true if self.knows_the_force() => {
                self.scene.own_powers(self.rules).filter(|(name, _)| self.rules.powers.contains_key(*name)).collect()
            }
            true => Vec::new(),
            false => self.scene.powers(self.rules).filter(|(name, _)| listed.contains(&power_key(name))).collect(),
        }
    }

    /// Whether its sheet shows any sign of the Force, or of a skill that some spell of the game is cast with.
    pub fn has_use_for_powers(&self) -> bool {
        let (ratings, skills) = (self.sheet.ratings(), &self.rules.skills);
        let has_skill =
            |power: &Power| power.skill.as_ref().is_some_and(|skill| ratings.listed_skill(skills, skill).is_some());
        let is_gifted = skills.extranormal.iter().any(|attribute| self.find(attribute).is_ok());
        let is_touched = self.rules.game.star_wars && (self.is_force_sensitive() || self.supplies.dark_side_points > 0);
        is_touched
            || is_gifted
            || !self.sheet.powers().is_empty()
            || self.scene.own_powers(self.rules).any(|(_, power)| has_skill(power))
    }

    /// Waking in a round that the blow has already cost would waste the power, so that is offered only in the next.
    fn should_answer_blow(&self, name: &Name, power: &Power) -> bool {
        let is_too_soon = power.heals == Some(Heals::Wakes) && self.scene.counts_actions() && self.condition.round.lost;
        let is_needed =
            if power.heals.is_some() { self.why_power_is_wasted(name, power).is_none() } else { !self.is_conscious() };
        self.can_answer_blow(power) && is_needed && !is_too_soon
    }

    /// A power with the terms that are likeliest, or the next roll of one that is half raised.
    pub fn usual_raise(&self, name: &Name, power: &Power, target: Option<Id>) -> Raise {
        if let Some(raising) = self.raising().filter(|raising| raising.power == *name) {
            return Raise { tempo: Tempo::NextSkill, ..Raise::new(self.id, name.clone(), raising.terms.clone()) };
        }
        let weapon = self.arm(Arm::Usual, Weapon::is_aimed);
        let on = power.chooses.map(|choosing| match choosing {
            Choosing::Attribute => {
                self.sheet.ratings().attribute(&self.rules.skills, &self.rules.skills.roles.agility[0]).0
            }
            Choosing::Skill | Choosing::ThreeSkills => weapon.skill(&self.rules.skills).clone(),
        });
        let targets = target.filter(|&target| power.needs_target() && target != self.id);
        Raise::new(
            self.id,
            name.clone(),
            Terms { targets: Vec::from_iter(targets), on: Vec::from_iter(on), ..Terms::default() },
        )
    }
}

pub(crate) fn offer(who: Entity, target: Option<Entity>, offers: &mut Offers) {
    let mut powers = who.powers_learnt();
    let half_raised = who.raising().and_then(|one| Some((&one.power, who.scene.power(who.rules, &one.power)?)));
    powers.extend(half_raised.filter(|(name, _)| powers.iter().all(|(learnt, _)| learnt != name)));
    for (name, power) in powers {
        let is_timely = if power.after_a_blow { who.should_answer_blow(name, power) } else { !who.is_dead() };
        let raise = who.usual_raise(name, power, target.map(|target| target.id));
        offers.for_all(is_timely && !who.is_already_up(name, power), ForceCommand::Raise(raise));
    }
    let is_tempted = who.knows_the_force() && !who.is_dead();
    offers.for_all(is_tempted, ForceCommand::CallOnTheDarkSide { who: who.id, means_harm: true });
    let all = &who.condition.powers;
    // One command ends a power on all its targets.
    for (_, up) in
        all.iter().enumerate().filter(|(place, up)| all[..*place].iter().all(|earlier| earlier.name != up.name))
    {
        let is_own = up.by.is_none();
        if up.power.kept_up || (!is_own && up.power.stills) {
            offers.add(ForceCommand::DropPower(who.id, up.name.clone()), is_own);
        }
        let can_prolong = is_own && up.power.prolonged && up.until.is_some() && who.supplies.character_points > 0;
        offers.for_all(can_prolong, ForceCommand::Prolong(who.id, up.name.clone(), 1));
    }
    if let Some(target) = target.filter(|target| target.id != who.id && !who.condition.round.bolts.is_empty()) {
        let deflect = Deflect { who: who.id, target: target.id, range: None, effort: Effort::default() };
        offers.for_all(!who.is_dead(), ForceCommand::Deflect(deflect));
    }
}
