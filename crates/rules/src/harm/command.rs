use super::Body;
use super::hit::Hit;
use super::ladder::Status;
use crate::chance::Chance;
use crate::choices::Offers;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum HarmCommand {
    Hit(Hit),
    Locate(Id),
    Maim {
        who: Id,
        status: Status,
        injury: Name,
    },
    LastWords(Id, Name),
    /// A Mareen climbs into its suit, or out of it.
    Hatch {
        who: Id,
        inside: bool,
    },
}

impl HarmCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::Hit(hit) => Scope::default().on([hit.target]),
            Self::Hatch { who, .. } => Scope::actor(*who),
            Self::Locate(_) | Self::Maim { .. } | Self::LastWords(..) => Scope::anyone(),
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::Hit(hit) => referee.hit(hit),
            Self::Locate(who) => referee.locate(*who),
            Self::Maim { who, status, injury } => referee.maim(*who, *status, injury),
            Self::LastWords(who, words) => referee.last_words(*who, words),
            Self::Hatch { who, inside } => referee.use_hatch(*who, *inside),
        }
    }
}

pub(crate) fn offer(who: Entity, _: Option<Entity>, offers: &mut Offers) {
    let suit = who.layer(Body::Machine);
    let has_a_way = who.is_inside() || !suit.status().is_final();
    offers.for_all(
        suit.is_suit() && who.is_conscious() && has_a_way,
        HarmCommand::Hatch { who: who.id, inside: !who.is_inside() },
    );
    let is_hurt = who.status().degree() > 0 || !who.is_stirring();
    offers.for_gm(who.sheet.kind().is_being() && is_hurt, HarmCommand::Locate(who.id));
}
