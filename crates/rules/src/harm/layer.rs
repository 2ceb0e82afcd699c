//! One body of a being. Most beings have one; a Mareen in its suit and a Shard in its droid have two.

use wilddie_dice::Rating;

use super::{Body, Harm, Knockout, Ladder, Rung, Status};
use crate::entity::Entity;
use crate::participant::Role;
use crate::ruleset::Hardiness;
use crate::sheet::{Kind, SkillId};

#[derive(Clone, Copy)]
pub struct Layer<'a> {
    pub entity: Entity<'a>,
    pub body: Body,
}

impl Kind {
    /// A thing has a machine for its body, with a ladder of its own. The first is the one whose status is the being's
    /// own.
    pub fn bodies(self) -> &'static [Body] {
        match self {
            Kind::Character | Kind::Creature | Kind::Shard => &[Body::Living],
            Kind::Droid | Kind::Vehicle | Kind::Structure | Kind::Section | Kind::Door => &[Body::Machine],
            Kind::ShardDroid => &[Body::Machine, Body::Living],
            Kind::Mareen => &[Body::Living, Body::Machine],
        }
    }
}

impl<'a> Entity<'a> {
    pub fn layer(&self, body: Body) -> Layer<'a> {
        Layer { entity: *self, body }
    }

    pub fn has(&self, body: Body) -> bool {
        self.sheet.kind().bodies().contains(&body)
    }

    pub fn main_layer(&self) -> Layer<'a> {
        self.layer(self.sheet.kind().bodies()[0])
    }

    pub fn layers(&self) -> impl Iterator<Item = Layer<'a>> + use<'a> {
        let entity = *self;
        self.sheet.kind().bodies().iter().map(move |&body| entity.layer(body))
    }

    /// Those whose harm it feels: the penalties of a suit stay with the suit.
    pub fn binding_layers(&self) -> impl Iterator<Item = Layer<'a>> + use<'a> {
        self.layers().filter(|layer| layer.body == Body::Living || !layer.entity.condition.outside)
    }
}

impl<'a> Layer<'a> {
    pub fn harm(&self) -> &'a Harm {
        &self.entity.participant.condition[self.body]
    }

    pub fn is_suit(&self) -> bool {
        self.body == Body::Machine && self.entity.sheet.kind() == Kind::Mareen
    }

    pub fn ladder(&self) -> &'a Ladder {
        let ladders = &self.entity.rules.ladders;
        match (self.body, self.entity.casting.role) {
            (Body::Machine, _)
                if self.entity.sheet.kind().is_site() && !self.entity.rules.options.structure_damage_adds_up =>
            {
                &ladders.structure
            }
            (Body::Machine, _) if !self.entity.sheet.kind().is_being() => &ladders.vehicle,
            (Body::Living, Role::Extra) => &ladders.extra,
            (Body::Living, _) => &ladders.important,
            (Body::Machine, Role::Extra) => &ladders.extra_machine,
            (Body::Machine, _) => &ladders.important_machine,
        }
    }

    pub fn status(&self) -> Status {
        self.harm().status.unwrap_or(self.body.unharmed())
    }

    /// A suit's status is its function alone, which slight damage does not touch.
    pub fn settled(&self, status: Status) -> Status {
        match self.ladder().settled(status) {
            Status::SlightlyDamaged if self.is_suit() => Status::Undamaged,
            status => status,
        }
    }

    /// Every status that it can have, from best to worst.
    pub fn statuses(&self) -> impl Iterator<Item = Status> + use<'a> {
        let layer = *self;
        let own = self.ladder().statuses().filter(move |&status| layer.settled(status) == status);
        std::iter::once(self.body.unharmed()).chain(own)
    }

    pub fn rung(&self) -> &'a Rung {
        self.ladder().rung(self.status())
    }

    /// The same, or that of the unharmed for someone who feels no pain.
    pub fn felt_rung(&self) -> &'a Rung {
        self.ladder().rung(if self.is_numb() { self.body.unharmed() } else { self.status() })
    }

    pub(crate) fn is_numb(&self) -> bool {
        self.body == Body::Living && self.entity.ignores_pain()
    }

    /// Awake, or running.
    pub fn is_up(&self) -> bool {
        let harm = self.harm();
        (harm.knockouts.is_empty() && (harm.status.is_none() || !self.rung().helpless))
            || (self.body == Body::Living && self.entity.is_kept_awake())
    }

    /// A shutdown by ion takes whoever is inside with it; one by damage does not.
    pub(crate) fn is_shocked(&self) -> bool {
        self.harm().knockouts.iter().any(|out| matches!(out.cause, Knockout::TooManyStuns | Knockout::StunDamage))
    }

    /// The sheet of a Shard in a body gives the body's figures, and not the Shard's.
    pub fn hardiness(&self, kind: Hardiness) -> (SkillId, Rating) {
        let Entity { rules, participant, .. } = self.entity;
        let name = if kind == Hardiness::Stamina { &rules.skills.roles.stamina } else { &rules.skills.roles.strength };
        let of_the_body = self.body == Body::Living && participant.sheet.kind() == Kind::ShardDroid;
        match participant.sheet.ratings().find(&rules.skills, name).filter(|_| !of_the_body) {
            Some(found) => (found.source, found.rating),
            None => (name.clone(), rules.skills.default_attribute),
        }
    }
}
