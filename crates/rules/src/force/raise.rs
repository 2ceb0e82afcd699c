//! Raising a power: its rolls, and what they have to meet.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::event::{ForceEvent, ForceRefusal};
use super::needs::Opposed;
use super::power::{Harming, Power, PowerRoll};
use crate::chance::Chance;
use crate::checks::{Aim, Difficulty, Effort, unaided};
use crate::combat::Cover;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::{Body, Status};
use crate::is_default;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, Unable};
use crate::roll::{Parts, Reason, Roll, RollName};
use crate::rounds::Time;
use crate::ruleset::Ruleset;
use crate::sheet::{Name, SkillId};
use crate::starships::Unit;

/// A roll whose very total matters is followed up to this margin.
const WIDEST_MARGIN: i32 = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct Raise {
    pub who: Id,
    pub power: Name,
    pub terms: Terms,
    pub tempo: Tempo,
    /// The clock runs on until the power takes effect.
    pub finish: bool,
    pub effort: Effort,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tempo {
    /// Every skill that is left is rolled now, each as an action.
    #[default]
    AtOnce,
    NextSkill,
    /// For odds: every skill that is left, each as if in a round of its own.
    Unhurried,
}

/// How a power is used this time.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub targets: Vec<Id>,
    /// The targets do not resist.
    pub willing: bool,
    pub difficulties: Vec<(SkillId, Difficulty)>,
    /// Added to the difficulty of the first skill.
    pub modifier: i32,
    pub proximity: Option<Name>,
    pub relationship: Option<Name>,
    /// What its modifier is on, where its user chooses.
    pub on: Vec<SkillId>,
    /// The weight of what is moved, and whom it is hurled at.
    pub grams: Option<u64>,
    pub hurl: Option<Id>,
    /// The GM's word that a push ends against something solid.
    pub wall: bool,
    pub refuse_dark: bool,
    /// It is not kept up, though it could be.
    pub once: bool,
}

/// What a Force user is in the middle of. Each field ends by the clock.
#[serde_with::apply(_ => #[serde(skip_serializing_if = "is_default")])]
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct ForceState {
    pub raising: Option<Box<Raising>>,
    /// Until then, the last blow can still be answered with a power.
    pub struck_until: Option<Time>,
    /// The same for the last blow that wounded.
    pub wounded_until: Option<Time>,
    /// Powers that were tried on it, each with when it can be tried again.
    pub tried: Vec<(Name, Time)>,
}

/// A power that is being raised with one roll a round.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Raising {
    pub power: Name,
    pub terms: Terms,
    pub rolls_made: usize,
    margin: i32,
    /// When the round for its next roll starts.
    pub(crate) next: Time,
}

impl Raise {
    pub fn new(who: Id, power: Name, terms: Terms) -> Raise {
        Raise { who, power, terms, tempo: Tempo::AtOnce, finish: false, effort: Effort::default() }
    }
}

impl Raising {
    /// The end of the round for its next roll.
    pub(crate) fn lapses(&self, rules: &Ruleset) -> Time {
        rules.after_rounds(self.next, 1)
    }
}

impl Terms {
    /// Everyone whom they name.
    pub fn named(&self) -> impl Iterator<Item = Id> + '_ {
        self.targets.iter().copied().chain(self.hurl)
    }
}

impl<'a> Entity<'a> {
    /// What it is half way through. One that has skipped a round, or lost its target, has to start over.
    pub fn raising(&self) -> Option<&'a Raising> {
        self.participant.condition.force.raising.as_deref().filter(|raising| {
            self.now() < raising.lapses(self.rules) && raising.terms.named().all(|one| self.other(one).is_some())
        })
    }

    /// How many of a power's rolls it has made in the rounds before this one.
    pub fn rolls_made(&self, name: &str, power: &Power) -> usize {
        let made = self.raising().filter(|raising| *raising.power == *name).map(|raising| raising.rolls_made);
        made.filter(|&made| made < power.needs().count()).unwrap_or(0)
    }

    /// The row of the proximity chart that the map gives, if both are on it.
    fn proximity_to(&self, target: Entity) -> Option<Name> {
        let bearing = self.bearing(target, None).filter(|bearing| bearing.unit == Unit::Meters)?;
        let rows = &self.rules.map.proximity;
        match bearing.cover {
            Cover::Full => rows.hidden.result_or_first(f64::from(bearing.meters).ceil() as i32).cloned(),
            _ if bearing.is_in_reach => Some(rows.in_reach.clone()),
            _ => Some(rows.in_sight.clone()),
        }
    }

    /// The best of what it may resist with. No penalty lowers it.
    fn resisting_power(&self, power: &Power) -> Parts {
        let skills = if power.resisted_by.is_empty() { &self.rules.force.resisted_by } else { &power.resisted_by };
        let best = self.best_for_power(skills);
        let mut parts = self
            .own(best.map_or_else(Parts::default, |best| Parts::new(Reason::Skill(best.source), best.rating.pool())));
        // The will is no help against what strikes from outside.
        if !matches!(power.damage, Some(Harming::Energy | Harming::Physical | Harming::Push)) {
            parts.append(self.effects_on(|aim| *aim == Aim::Powers));
        }
        parts
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    pub(super) fn raise(&mut self, raise: &Raise) -> Result<(), Halt> {
        let Raise { who, power: ref name, ref terms, tempo, .. } = *raise;
        let power = self.scene.power(self.rules, name).ok_or_else(|| ForceRefusal::NoSuchPower(name.clone()))?.clone();
        self.check_terms(raise, &power)?;
        let (force, made) = (&self.rules.force, self.entity(who).rolls_made(name, &power));
        let left: Vec<PowerRoll> = power.rolls(force).skip(made).collect();
        let now = &left[..if tempo == Tempo::NextSkill { left.len().min(1) } else { left.len() }];
        let rolls = self.gather_rolls(raise, &power, now)?;
        self.check_raising(raise, &power, made == 0)?;
        self.tell(who, || ForceEvent::Raises { power: name.clone(), targets: terms.targets.clone() });

        terms.targets.iter().filter(|_| power.damage.is_some()).for_each(|&target| self.spoil_aim(target));
        if self.rules.force.one_a_round {
            self.participant(who).condition.round.raised_a_power = self.scene.counts_actions();
        }
        let earlier = self.participant(who).condition.force.raising.take().filter(|_| made > 0);
        let (mut works, mut margin) = (true, earlier.map_or(0, |raising| raising.margin));
        let decisive = power.margin_of.as_ref().map(|skill| force.skill(skill)).or(left.last().map(|last| last.skill));
        for (nth, (roll, &wanted)) in (made..).zip(rolls.into_iter().zip(now)) {
            let is_decisive = decisive == Some(wanted.skill);
            let reached = self.roll_for_power(raise, &power, roll, wanted, nth == 0, is_decisive)?;
            works &= reached >= 0;
            margin = if is_decisive { reached } else { margin };
        }

        if works && now.len() < left.len() {
            let (rolls_made, next) = (made + now.len(), self.rules.after_rounds(self.now(), 1));
            let raising = Raising { power: name.clone(), terms: terms.clone(), rolls_made, margin, next };
            self.participant(who).condition.force.raising = Some(Box::new(raising));
            self.tell(who, || ForceEvent::PartRaised { power: name.clone(), next: left[now.len()].skill.clone() });
            return Ok(());
        }
        self.settle_raising(raise, power.clone(), (works != power.involuntary).then_some(margin.max(0)))
    }

    pub(crate) fn let_raising_lapse(&mut self, who: Id) {
        if let Some(raising) = self.participant(who).condition.force.raising.take() {
            self.tell(who, || ForceEvent::RaisingLapses(raising.power));
        }
    }

    /// `margin` is `None` for a power that has failed.
    fn settle_raising(&mut self, raise: &Raise, mut power: Power, margin: Option<i32>) -> Result<(), Halt> {
        let Raise { who, power: ref name, ref terms, .. } = *raise;
        if let Some(seconds) = power.again_after {
            let now = self.now();
            for subject in subjects(raise, &power) {
                let tried = &mut self.participant(subject).condition.force.tried;
                tried.retain(|(tried, again)| tried != name && *again > now);
                tried.push((name.clone(), now.after(seconds)));
            }
        }
        let is_dark = self.rules.game.star_wars && (power.dark || (terms.hurl.is_some() && margin.is_some()));
        let dark_points = if is_dark { power.dark_points.unwrap_or(1) } else { 0 };
        let mut due = None;
        if let Some(margin) = margin {
            power.kept_up &= !terms.once && terms.hurl.is_none();
            due = self.start_power(raise, Arc::new(power.clone()), margin)?;
            self.hurl(raise, &power)?;
        } else {
            self.participant(who).condition.lightsaber_failed |= power.lightsaber && self.scene.world.fight.is_some();
            let event = if power.involuntary { ForceEvent::HeldIn } else { ForceEvent::PowerFails };
            self.tell(who, || event(name.clone()));
            self.suffer_backlash(who, &power)?;
        }
        self.gain_dark_side_points(who, dark_points)?;
        match due.filter(|_| raise.finish) {
            Some(due) => self.wait(due.since(self.now())),
            None => Ok(()),
        }
    }

    /// Takes the actions, and gathers the dice for each roll.
    fn gather_rolls(&mut self, raise: &Raise, power: &Power, rolls: &[PowerRoll]) -> Result<Vec<Roll>, Halt> {
        let Raise { who, ref terms, tempo, mut effort, .. } = *raise;
        let actions = if tempo == Tempo::Unhurried { 1 } else { rolls.len() as u32 };
        if terms.hurl.is_some() && self.scene.counts_actions() {
            // The throw that follows is an action too, and the lifting knows it.
            effort.actions = effort.actions.max(Some(self.scene[who].condition.round.taken + actions + 1));
        }
        if power.after_a_blow {
            let mut situations = power.needs().flat_map(|needs| &needs.situations);
            let is_for_the_dead = situations.any(|one| one.wound() == Some(Status::Killed));
            self.refuse_if(who, (self.entity(who).is_dead() && !is_for_the_dead).then_some(Unable::Dead))?;
            self.require_on_stage(who)?;
            self.count_actions(who, actions, effort.actions);
        } else {
            self.take_actions(who, actions, effort.actions)?;
        }
        let mut gathered = Vec::new();
        for &PowerRoll { name, skill, .. } in rolls {
            let mut roll = match power.despite_wounds || power.after_a_blow {
                true => self.roll_with_dice(who, name, skill, &effort, unaided)?,
                false => self.voluntary_roll(who, name, skill, &effort, unaided)?,
            };
            if terms.refuse_dark {
                roll.parts.remove(|reason| *reason == Reason::DarkSide);
            }
            gathered.push(roll);
            // Points go on the first roll; a Force Point then lasts the round by itself.
            effort.drop_luck();
            effort.character_points = 0;
        }
        Ok(gathered)
    }

    /// How far it reached, as finely as the power's effect needs. Below 0, it has failed.
    fn roll_for_power(
        &mut self,
        Raise { who, terms, .. }: &Raise,
        power: &Power,
        mut roll: Roll,
        PowerRoll { skill, needs, .. }: PowerRoll,
        is_first: bool,
        is_decisive: bool,
    ) -> Result<i32, Halt> {
        let (user, force) = (self.entity(*who), &self.rules.force);
        let targets = terms.targets.iter().map(|&target| self.entity(target));
        let given = terms.difficulties.iter().rfind(|(named, _)| named == skill).map(|&(_, given)| given);

        // The target who resists best rolls for all.
        let resists = !terms.willing && needs.opposed.is_some_and(|how| how == Opposed::Adds || given.is_none());
        let resisters = targets.clone().filter(|one| resists && one.id != *who && one.sheet.kind().is_being());
        let best =
            resisters.map(|one| (one.id, one.resisting_power(power))).max_by_key(|(_, dice)| dice.sum().in_pips());
        let mut opposed = best.map(|(target, dice)| self.roll_by(target, RollName::Opposed, dice));

        let subject = targets.clone().next().filter(|_| power.is_for_others()).unwrap_or(user);
        let by_weight = force.weight(terms.grams).filter(|_| terms.grams.is_some() && is_decisive);
        let usual = by_weight.map(|row| row.difficulty).or(needs.usual(subject.layer(Body::Living).status()));
        let level = match (&opposed, needs.opposed) {
            (Some(_), Some(Opposed::Replaces)) => Difficulty::Number(0),
            _ => given.or(usual).unwrap_or(Difficulty::VERY_EASY),
        };
        let is_harder = terms.refuse_dark && !user.dark_side_dice().is_zero();
        let mut difficulty = self.rules.number(if is_harder { level.shifted(1) } else { level });
        // A modifier is the GM's own figure for how far off the target is.
        let by_map = || {
            targets
                .clone()
                .filter(|_| terms.modifier == 0)
                .filter_map(|one| user.proximity_to(one))
                .max_by_key(|row| force.proximity.get(row))
        };
        for (skills, chart, row) in [
            (&power.proximity, &force.proximity, &terms.proximity.clone().or_else(by_map)),
            (&power.relationship, &force.relationship, &terms.relationship),
        ] {
            let counts = skills.iter().any(|named| force.skill(named) == skill);
            difficulty += row.as_ref().filter(|_| counts).and_then(|row| chart.get(row)).unwrap_or(&0);
        }
        if is_first {
            difficulty += terms.modifier;
            let further = targets.skip(1).filter_map(|_| power.each_further).sum();
            roll.parts.add(Reason::Targets(terms.targets.len()), further);
        }

        let mut edges = vec![0];
        if is_decisive {
            edges.extend(power.by_margin.iter().flat_map(|chart| chart.edges()));
            edges.extend(self.chart_for(power).iter().flat_map(|chart| chart.edges()));
            edges.extend((1..=WIDEST_MARGIN).filter(|_| power.absorbs));
        }
        let reached = self.test(&mut roll, opposed.as_mut(), Some(difficulty), &edges, false)?.reached;
        Ok(if power.absorbs && reached >= 0 { (reached + difficulty).max(0) } else { reached })
    }
}

/// Those on whom a power's effects fall.
fn subjects(raise: &Raise, power: &Power) -> Vec<Id> {
    if power.is_for_others() { raise.terms.targets.clone() } else { vec![raise.who] }
}
