//! A participant as it stands now: everything that is derived from its sheet and its condition.

use std::ops::Deref;

use wilddie_dice::{Pool, Rating};

use crate::clock::Time;
use crate::effect::Aim;
use crate::harm::{Body, Ladder, Rung, Status};
use crate::participant::{Participant, Role};
use crate::refusal::{Refusal, Unable};
use crate::roll::{Parts, Reason};
use crate::ruleset::Ruleset;
use crate::scene::Scene;
use crate::sheet::{Found, Kind, Training};

named! {
    pub enum Speed { Stopped, Cautious, Cruising, High, AllOut }
}

#[derive(Clone, Copy)]
pub struct Being<'a> {
    pub scene: &'a Scene,
    pub rules: &'a Ruleset,
    pub participant: &'a Participant,
}

impl Deref for Being<'_> {
    type Target = Participant;

    fn deref(&self) -> &Participant {
        self.participant
    }
}

impl<'a> Being<'a> {
    pub fn new(scene: &'a Scene, rules: &'a Ruleset, participant: &'a Participant) -> Being<'a> {
        Being { scene, rules, participant }
    }

    pub fn now(&self) -> Time {
        self.scene.world.now
    }

    pub fn body(&self) -> Body {
        match self.sheet.kind {
            Kind::Character | Kind::Creature => Body::Living,
            Kind::Droid => Body::Machine,
        }
    }

    pub fn ladder(&self) -> &'a Ladder {
        let ladders = &self.rules.ladders;
        match (self.body(), self.casting.role) {
            (Body::Living, Role::Extra) => &ladders.extra,
            (Body::Living, _) => &ladders.important,
            (Body::Machine, Role::Extra) => &ladders.extra_droid,
            (Body::Machine, _) => &ladders.important_droid,
        }
    }

    pub fn status(&self) -> Status {
        self.condition.harm.status.unwrap_or(self.body().unharmed())
    }

    /// Every status that it can have, from best to worst.
    pub fn statuses(&self) -> impl Iterator<Item = Status> + use<'a> {
        std::iter::once(self.body().unharmed()).chain(self.ladder().statuses())
    }

    pub fn rung(&self) -> &'a Rung {
        self.ladder().rung(self.status())
    }

    pub fn is_dead(&self) -> bool {
        self.status().is_final()
    }

    pub fn is_conscious(&self) -> bool {
        self.condition.harm.knockouts.is_empty() && !self.rung().helpless
    }

    /// What keeps it from doing anything at all, in a fight or out of one.
    pub(crate) fn absence(&self) -> Option<Unable> {
        if self.is_dead() {
            Some(Unable::Dead)
        } else if !self.is_conscious() {
            Some(Unable::Unconscious)
        } else if !self.scene.is_on_stage(self) {
            Some(Unable::OffStage)
        } else {
            None
        }
    }

    /// What keeps it from acting in a fight.
    pub fn hindrance(&self) -> Option<Unable> {
        let round = &self.condition.round;
        self.absence()
            .or(self.condition.departed.map(|_| Unable::OutOfTheFight))
            .or(round.lost.then_some(Unable::LostActions))
            .or(round.has_full_reaction().then_some(Unable::FullReaction))
    }

    pub fn can_act(&self) -> bool {
        self.hindrance().is_none()
    }

    /// What stops an action now: turn economy binds only while a fight runs.
    pub fn objection(&self) -> Option<Unable> {
        if self.scene.world.fight.is_some() { self.hindrance() } else { self.absence() }
    }

    pub fn top_speed(&self) -> Speed {
        if self.is_conscious() { self.rung().top_speed.unwrap_or(Speed::AllOut) } else { Speed::Stopped }
    }

    pub fn rating(&self, skill: &str) -> Rating {
        self.sheet.rating(&self.rules.skills, skill)
    }

    pub fn strength_damage(&self) -> Rating {
        self.rating("lifting").half()
    }

    /// How many medium objects it can carry.
    pub fn carry(&self) -> i32 {
        self.rating("strength").in_pips()
    }

    /// All that now lowers any skill or attribute roll.
    pub fn penalties(&self) -> Parts {
        self.general_modifiers(self.actions()).iter().filter(|(_, pool)| pool.in_pips() < 0).cloned().collect()
    }

    fn general_modifiers(&self, actions: u32) -> Parts {
        let mut parts = Parts::default();
        parts.add(Reason::Status(self.status()), self.rung().penalty);
        let biting = self.condition.harm.biting_stuns(self.now());
        let stuns = if self.body() == Body::Living { Reason::Stuns(biting) } else { Reason::Ionizations(biting) };
        parts.add(stuns, std::iter::repeat_n(self.rules.stuns.penalty, biting).sum());
        parts.append(self.effects_on(|aim| *aim == Aim::Everything));
        parts.add(Reason::Actions(actions), Pool::dice(1 - actions.max(1) as i32));
        parts
    }

    pub fn find(&self, skill: &str) -> Result<Found, Refusal> {
        let skills = &self.rules.skills;
        self.sheet.find(skills, skill).ok_or_else(|| {
            let refusal = if skills.is_known(skill) { Refusal::Untrained } else { Refusal::UnknownSkill };
            refusal(self.id, skill.into())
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
    pub fn skill_pool(&self, skill: &str, actions: u32) -> Result<(Parts, Training), Refusal> {
        let skills = &self.rules.skills;
        let found = self.find(skill)?;
        let broad = skill.split(':').next().unwrap_or(skill);
        let is_about = |name: &str| {
            skills.same(name, skill)
                || skills.same(name, broad)
                || found.attribute.as_ref().is_some_and(|attribute| skills.same(name, attribute))
        };

        let mut parts = Parts::new(Reason::Named(found.source.clone()), found.rating.pool());
        for (advanced, helps) in &skills.advanced {
            if let Some(learnt) = self.sheet.skills.get(advanced).filter(|_| helps.iter().any(|name| is_about(name))) {
                parts.add(Reason::Named(advanced.clone()), learnt.rating.pool());
            }
        }
        let mut parts = self.own(parts);
        if let Some(armor) = self.sheet.armor.as_ref().filter(|_| is_about("dexterity") || is_about("coordination")) {
            parts.add(Reason::Armor, armor.dexterity);
        }
        parts.append(self.effects_on(|aim| matches!(aim, Aim::Skill(name) if is_about(name))));
        parts.append(self.general_modifiers(actions));
        Ok((parts, found.training))
    }
}
