use super::power::{Deflect, Power, Raise};
use crate::chance::Chance;
use crate::checks::Effort;
use crate::choices::Offers;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum ForceCommand {
    DefinePower(Name, Power),
    Raise(Raise),
    DropPower(Id, Name),
    Deflect(Deflect),
}

impl ForceCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::Raise(raise) => Scope::actor(raise.who),
            Self::Deflect(deflect) => Scope::default().on([deflect.target]).with([deflect.who]),
            Self::DefinePower(..) | Self::DropPower(..) => Scope::anyone(),
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::DefinePower(name, power) => referee.define_power(name, power),
            Self::Raise(raise) => referee.raise(raise),
            Self::DropPower(who, power) => referee.drop_power(*who, power),
            Self::Deflect(deflect) => referee.deflect(deflect),
        }
    }
}

pub(crate) fn offer(who: Entity, target: Option<Entity>, offers: &mut Offers) {
    if who.is_dead() || !who.rules.skills.force.iter().any(|skill| who.sheet.ratings().skills.contains_key(skill)) {
        return;
    }
    for (power, _) in who.scene.powers(who.rules) {
        // A power that the GM has defined may be an enemy's secret.
        let is_known = who.rules.powers.contains_key(power)
            || who.sheet.powers().iter().any(|own| own.eq_ignore_ascii_case(power));
        match who.condition.powers.iter().any(|up| up.name == *power) {
            true => offers.add(ForceCommand::DropPower(who.id, power.clone()), true),
            false => offers.add(
                ForceCommand::Raise(Raise { who: who.id, power: power.clone(), effort: Effort::default() }),
                is_known,
            ),
        }
    }
    if let Some(target) = target.filter(|target| target.id != who.id && !who.condition.round.bolts.is_empty()) {
        offers.add(
            ForceCommand::Deflect(Deflect { who: who.id, target: target.id, range: None, effort: Effort::default() }),
            true,
        );
    }
}
