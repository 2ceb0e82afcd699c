use super::breach::Demolition;
use super::fire::Blaze;
use crate::chance::Chance;
use crate::checks::Effort;
use crate::choices::Offers;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::Status;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::Kind;

#[derive(Clone, Debug, PartialEq)]
pub enum BuildingCommand {
    Disturb(Id),
    Ignite(Id, Blaze),
    SpreadFire(Id),
    Extinguish(Id),
    Seal(Id),
    Demolish(Demolition),
    Free { helper: Id, who: Id, effort: Effort },
}

impl BuildingCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::Demolish(order) => Scope::default().on([order.target]).with([order.who]),
            Self::Free { helper, who, .. } => Scope::default().with([*helper, *who]),
            Self::Disturb(_) | Self::Ignite(..) | Self::SpreadFire(_) | Self::Extinguish(_) | Self::Seal(_) => {
                Scope::anyone()
            }
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::Disturb(section) => referee.disturb(*section, true),
            Self::Ignite(section, blaze) => referee.set_fire(*section, *blaze),
            Self::SpreadFire(section) => referee.spread_fire(*section)?,
            Self::Extinguish(site) => referee.put_out(*site)?,
            Self::Seal(section) => referee.seal(*section)?,
            Self::Demolish(order) => referee.demolish(order)?,
            Self::Free { helper, who, effort } => referee.free(*helper, *who, effort)?,
        }
        Ok(())
    }
}

pub(crate) fn offer(who: Entity, target: Option<Entity>, offers: &mut Offers) {
    if who.sheet.kind().is_being() && !who.is_dead() {
        for victim in [Some(who), target.filter(|target| target.id != who.id)].into_iter().flatten() {
            let free = BuildingCommand::Free { helper: who.id, who: victim.id, effort: Effort::default() };
            offers.for_all(victim.condition.trapped.is_some(), free);
        }
    }
    if who.sheet.kind() == Kind::Section {
        let state = &who.condition.site;
        for blaze in [Blaze::Light, Blaze::Heavy, Blaze::Severe] {
            offers.for_gm(state.fire.is_none_or(|fire| fire.blaze != blaze), BuildingCommand::Ignite(who.id, blaze));
        }
        offers.for_gm(state.fire.is_some(), BuildingCommand::SpreadFire(who.id));
        offers.for_gm(who.status() == Status::SeverelyDamaged, BuildingCommand::Disturb(who.id));
        offers.for_gm(state.vented, BuildingCommand::Seal(who.id));
    }
    offers.for_gm(who.is_burning(), BuildingCommand::Extinguish(who.id));
}
