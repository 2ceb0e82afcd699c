use super::medicine::Medicine;
use super::rest::Manner;
use super::tend::{Remedy, Tend};
use crate::chance::Chance;
use crate::checks::Effort;
use crate::choices::Offers;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::Body;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum HealingCommand {
    Rest(Id, Manner),
    Tend(Box<Tend>),
    Interrupt(Id),
    Heal {
        who: Id,
        levels: u8,
    },
    DefineMedicine(Name, Medicine),
    Dose(Id, Name),
    /// A Mareen rolls to bear its suit's looks.
    Compulsion(Id, Effort),
}

impl HealingCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::Tend(tend) => Scope::default()
                .on([tend.patient])
                .with([tend.by].into_iter().chain(tend.payer))
                .moving_clock(tend.finish),
            Self::Rest(who, _)
            | Self::Interrupt(who)
            | Self::Heal { who, .. }
            | Self::Dose(who, _)
            | Self::Compulsion(who, _) => Scope::actor(*who),
            Self::DefineMedicine(..) => Scope::anyone(),
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::Rest(who, manner) => referee.rest(*who, *manner),
            Self::Tend(tend) => referee.tend(tend),
            Self::Interrupt(who) => referee.interrupt(*who),
            Self::Heal { who, levels } => referee.heal(*who, *levels),
            Self::DefineMedicine(name, medicine) => referee.define_medicine(name, medicine),
            Self::Dose(who, name) => referee.dose(*who, name),
            Self::Compulsion(who, effort) => referee.compulsion(*who, effort),
        }
    }
}

/// First aid is offered here. The longer treatments are compared for each patient, with their odds.
pub(crate) fn offer(who: Entity, target: Option<Entity>, offers: &mut Offers) {
    if !who.sheet.kind().is_being() || who.is_dead() {
        return;
    }
    if let Some(patient) = target.filter(|patient| patient.has(Body::Living) && patient.is_casualty()) {
        let aid = |remedy| HealingCommand::Tend(Box::new(Tend::new(who.id, patient.id, remedy)));
        offers.add(aid(Remedy::Medpac(None)), true);
        offers.for_all(patient.condition.living.dying.is_some(), aid(Remedy::Stabilize));
        offers.for_all(!patient.is_aware(), aid(Remedy::Revive));
    }

    let is_dazed = who.is_conscious() && who.layers().any(|layer| !layer.harm().stuns.is_empty());
    let could_heal = who.is_untended() && !who.scene.counts_actions();
    let could_recover = is_dazed && who.condition.resting_since.is_none();
    offers.for_all(could_heal || could_recover, HealingCommand::Rest(who.id, Manner::Normal));
    offers.for_all(
        who.condition.suit.cosmetic > 0 && who.is_conscious(),
        HealingCommand::Compulsion(who.id, Effort::default()),
    );
}
