//! A participant as it stands now: everything that is derived from its sheet and its condition.

use std::cmp::Reverse;
use std::ops::Deref;

use wilddie_dice::Rating;

use crate::checks::{Aim, CheckRefusal};
use crate::force::CannotUsePower;
use crate::harm::{Body, Status};
use crate::movement::Speed;
use crate::participant::Participant;
use crate::refusal::{Refusal, Unable};
use crate::roll::{Parts, Reason};
use crate::rounds::{OnlyAction, Time};
use crate::ruleset::{MeleeDamage, Ruleset};
use crate::scene::Scene;
use crate::sheet::{Found, Kind, SkillId, Training};
use crate::starships::CannotFly;

#[derive(Clone, Copy)]
pub struct Entity<'a> {
    pub scene: &'a Scene,
    pub rules: &'a Ruleset,
    pub participant: &'a Participant,
}

impl Deref for Entity<'_> {
    type Target = Participant;

    fn deref(&self) -> &Participant {
        self.participant
    }
}

impl<'a> Entity<'a> {
    pub fn new(scene: &'a Scene, rules: &'a Ruleset, participant: &'a Participant) -> Entity<'a> {
        Entity { scene, rules, participant }
    }

    pub fn now(&self) -> Time {
        self.scene.world.now
    }

    pub fn status(&self) -> Status {
        self.main_layer().status()
    }

    /// A Shard or a Mareen outlives its machine.
    pub fn is_dead(&self) -> bool {
        self.layer(if self.has(Body::Living) { Body::Living } else { Body::Machine }).status().is_final()
    }

    /// Whether it is awake in a body that works.
    pub fn is_stirring(&self) -> bool {
        self.binding_layers().all(|layer| layer.is_up())
    }

    /// A droid that is shut down is not, whatever a Shard inside it may sense.
    pub fn is_conscious(&self) -> bool {
        if self.sheet.kind() == Kind::Mareen { self.is_aware() } else { self.is_stirring() }
    }

    /// What keeps it from doing anything at all, in a fight or out of one.
    pub(crate) fn why_cannot_do_anything(&self) -> Option<Unable> {
        if self.is_dead() {
            Some(if self.has(Body::Living) { Unable::Dead } else { Unable::Destroyed })
        } else if self.has(Body::Living) && !self.is_aware() {
            Some(Unable::Unconscious)
        } else if !self.scene.is_on_stage(self) {
            Some(Unable::OffStage)
        } else if !self.is_stirring() {
            Some(Unable::ShutDown)
        } else if self.is_in_hyperspace() {
            Some(CannotFly::InHyperspace.into())
        } else {
            let stilled = || self.stilled_by().map(|power| CannotUsePower::Stilled(power.clone()).into());
            self.confinement().map(Unable::Barred).or_else(stilled)
        }
    }

    /// What keeps it from acting in a fight.
    pub fn why_cannot_act_this_round(&self) -> Option<Unable> {
        let round = &self.condition.round;
        self.why_cannot_do_anything().or_else(|| match round.only {
            _ if self.condition.departed.is_some() => Some(Unable::OutOfTheFight),
            _ if round.lost || self.is_reeling() => Some(Unable::LostActions),
            Some(OnlyAction::AllOut) => Some(Unable::WentAllOut),
            Some(OnlyAction::FullReaction) => Some(Unable::FullReaction),
            None => self.occupation().map(Unable::Barred),
        })
    }

    pub fn can_act(&self) -> bool {
        self.why_cannot_act_this_round().is_none() && (self.sheet.kind().is_being() || self.has_nameless_pilot())
    }

    /// What stops an action now: turn economy binds only while a fight or a chase runs.
    pub fn why_cannot_act(&self) -> Option<Unable> {
        if self.scene.counts_actions() { self.why_cannot_act_this_round() } else { self.why_cannot_do_anything() }
    }

    pub fn top_speed(&self) -> Speed {
        if !self.is_stirring()
            || self.condition.trapped.is_some()
            || self.condition.held_by.is_some()
            || self.sheet.kind().is_site()
            || self.is_adrift()
            || (self.sheet.kind().is_shard() && self.is_bare())
        {
            return Speed::Stopped;
        }
        self.binding_layers().filter_map(|layer| layer.felt_rung().top_speed).fold(self.drive_limit(), Speed::min)
    }

    pub fn rating(&self, skill: &SkillId) -> Rating {
        self.sheet.ratings().rating(&self.rules.skills, skill)
    }

    /// Of some skills, of which there must be one, the first that it has the most dice in.
    pub(crate) fn best_of<'s>(&self, skills: &'s [SkillId]) -> &'s SkillId {
        skills.iter().min_by_key(|skill| Reverse(self.rating(skill))).unwrap_or(&skills[0])
    }

    pub fn strength_damage(&self) -> Rating {
        let added =
            |rating: Rating| Rating::from_pips((rating.in_pips() + self.added_strength().sum().in_pips()).max(0));
        match self.rules.options.melee_damage {
            MeleeDamage::StrengthDamage => added(self.rating(&self.rules.skills.roles.lifting)).half(),
            MeleeDamage::HalfDice => {
                Rating::from_dice((added(self.rating(&self.rules.skills.roles.lifting)).dice() + 1) / 2)
            }
            MeleeDamage::Strength => added(self.rating(&self.rules.skills.roles.strength)),
        }
    }

    /// Its Move, with what wounds and powers do to it.
    pub fn movement(&self) -> f64 {
        let added = self.effects_on(|aim| *aim == Aim::Move).sum().in_pips();
        let divisor = self.binding_layers().filter_map(|layer| layer.felt_rung().move_divisor).max().unwrap_or(1);
        f64::from(self.sheet.movement.saturating_add_signed(added)) / f64::from(divisor)
    }

    /// How many medium objects it can carry.
    pub fn carry(&self) -> i32 {
        self.rating(&self.rules.skills.roles.strength).in_pips()
    }

    /// All that now lowers any skill or attribute roll.
    pub fn penalties(&self) -> Parts {
        let mut parts = Parts::default();
        self.add_general_modifiers(&mut parts, self.actions());
        parts.iter().filter(|(_, pool)| pool.in_pips() < 0).cloned().collect()
    }

    fn add_general_modifiers(&self, parts: &mut Parts, actions: u32) {
        for layer in self.binding_layers().filter(|layer| !layer.is_numb()) {
            if layer.harm().status.is_some() {
                parts.add(Reason::Status(layer.status()), layer.rung().penalty);
            }
            let biting = layer.harm().biting_stuns(self.now());
            if biting == 0 {
                continue;
            }
            let stuns = if layer.body == Body::Living { Reason::Stuns(biting) } else { Reason::Ionizations(biting) };
            parts.add(stuns, std::iter::repeat_n(self.rules.stuns.penalty, biting).sum());
        }
        self.timed_penalties().for_each(|timed| parts.add(Reason::Trouble(timed.trouble), timed.penalty));
        parts.append(self.effects_on(|aim| *aim == Aim::Everything));
        parts.add(Reason::Actions(actions), self.rules.action_penalty(actions));
    }

    pub fn find(&self, skill: &SkillId) -> Result<Found, Refusal> {
        if !self.sheet.kind().is_being() {
            return self.crew_skill(skill);
        }
        let skills = &self.rules.skills;
        self.sheet.ratings().find(skills, skill.as_str()).ok_or_else(|| {
            let refusal =
                if skills.is_known(skill.as_str()) { CheckRefusal::Untrained } else { CheckRefusal::UnknownSkill };
            refusal(self.id, skill.clone()).into()
        })
    }

    /// The dice that are the being's own, which a Force Point doubles.
    pub(crate) fn own(&self, mut parts: Parts) -> Parts {
        if self.condition.round.force_point {
            parts.add(Reason::ForcePoint, parts.sum());
        }
        parts
    }

    /// The pool for a skill or attribute, as one of so many actions this round.
    pub fn skill_pool(&self, skill: &SkillId, actions: u32) -> Result<(Parts, Training), Refusal> {
        self.doubled_pool(skill, actions, self.condition.round.force_point)
    }

    /// The same, with its own dice doubled or not.
    pub(crate) fn doubled_pool(
        &self,
        skill: &SkillId,
        actions: u32,
        is_doubled: bool,
    ) -> Result<(Parts, Training), Refusal> {
        let skills = &self.rules.skills;
        let found = self.find(skill)?;

        let is_about = |name: &str| {
            skills.same(name, skill.as_str())
                || skills.same(name, skill.broad())
                || self
                    .sheet
                    .ratings()
                    .attribute_behind(skills, &found)
                    .is_some_and(|attribute| skills.same(name, &attribute))
        };

        let mut parts = Parts::new(Reason::Skill(found.source.clone()), found.rating.pool());
        for (advanced, helps) in skills.helpers() {
            if let Some(learnt) = self.sheet.ratings().listed(advanced).map(|(_, learnt)| learnt)
                && learnt.is_advanced(skills, advanced)
                && helps.iter().any(|name| is_about(name))
            {
                parts.add(Reason::Skill(advanced.clone()), learnt.rating.pool());
            }
        }
        // What its own powers add to a skill is its own, and a Force Point doubles that too.
        let is_aimed_at = |aim: &Aim| matches!(aim, Aim::Skill(name) if is_about(name));
        if is_doubled {
            parts.add(Reason::ForcePoint, parts.sum() + self.own_powers_on(is_aimed_at));
        }
        if let Some(armor) = self.sheet.armor().filter(|armor| {
            !armor.dexterity.is_zero() && skills.roles.agility.iter().any(|attribute| is_about(attribute.as_str()))
        }) {
            parts.add(Reason::Armor, armor.dexterity);
        }
        parts.append(self.effects_on(is_aimed_at));
        self.add_general_modifiers(&mut parts, actions);
        Ok((parts, found.training))
    }
}
