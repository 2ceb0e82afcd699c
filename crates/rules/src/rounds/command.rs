use super::Countdown;
use super::fight::FightStart;
use super::initiative::Initiative;
use super::new_rules::OldRules;
use super::reorder::Reorder;
use crate::chance::Chance;
use crate::choices::Offers;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::Name;

/// More actions than this can be declared, but are not offered.
const USUAL_ACTIONS: u32 = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum RoundCommand {
    StartFight(FightStart),
    Initiative(Initiative),
    EndFight,
    NextTurn,
    NextRound,
    Declare(Id, u32),
    Delay(Vec<Id>),
    Reorder(Reorder),
    Wait {
        seconds: u64,
    },
    /// Until their treatments or periods of rest have ended.
    WaitFor(Vec<Id>),
    Countdown(Countdown),
    /// With the scene that it waits in, if it has not started.
    StopCountdown(Name, Option<Name>),
    /// Follows a change from these rules to the present ones.
    TakeOverFrom(OldRules),
}

impl RoundCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::StartFight(_)
            | Self::Initiative(_)
            | Self::EndFight
            | Self::Delay(_)
            | Self::Reorder(_)
            | Self::Countdown(_)
            | Self::StopCountdown(..)
            | Self::TakeOverFrom(_) => Scope::anyone(),
            Self::NextTurn | Self::NextRound | Self::Wait { .. } => Scope::anyone().moving_clock(true),
            Self::Declare(who, _) => Scope::actor(*who),
            Self::WaitFor(patients) => Scope::default().on(patients.iter().copied()).moving_clock(true),
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::StartFight(start) => referee.start_fight(start),
            Self::Initiative(initiative) => referee.redo_initiative(initiative),
            Self::EndFight => referee.end_fight(),
            Self::NextTurn => referee.next_turn(),
            Self::NextRound => referee.next_round(),
            Self::Declare(who, actions) => referee.declare(*who, *actions),
            Self::Delay(delayers) => referee.delay(delayers),
            Self::Reorder(order) => referee.reorder(*order),
            Self::Wait { seconds } => referee.wait(*seconds),
            Self::WaitFor(patients) => referee.wait_for(patients),
            Self::Countdown(countdown) => referee.set_countdown(countdown),
            Self::StopCountdown(name, scene) => referee.stop_countdown(name, scene.as_ref()),
            Self::TakeOverFrom(old) => referee.take_over_from(*old),
        }
    }
}

pub(crate) fn offer(who: Entity, _: Option<Entity>, offers: &mut Offers) {
    let counts_actions = who.scene.counts_actions() && who.sheet.kind().is_being() && who.is_conscious();
    (1..=USUAL_ACTIONS).for_each(|actions| offers.for_all(counts_actions, RoundCommand::Declare(who.id, actions)));
    offers.for_all(who.has_turn(), RoundCommand::Delay(vec![who.id]));
}
