use wilddie_dice::{Pool, WildMode};

use super::Contest;
use super::check::{Check, CombinedCheck};
use super::difficulty::Difficulty;
use super::effect::NewEffect;
use crate::chance::Chance;
use crate::choices::Offers;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::Status;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::ruleset::Luck;
use crate::sheet::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum CheckCommand {
    Roll {
        code: Pool,
        difficulty: Option<Difficulty>,
        wild: Option<WildMode>,
    },
    Check(Check),
    CombinedCheck(Box<CombinedCheck>),
    Contest(Box<Contest>),
    ForcePoint(Id),
    /// A Hero Point makes a wound a level less.
    FleshWound(Id),
    Effect(Id, NewEffect),
    EndEffect(Id, Name),
}

impl CheckCommand {
    pub(crate) fn scope(&self) -> Scope {
        match self {
            Self::Roll { .. } => Scope::default(),
            Self::Check(check) => Scope::actor(check.who).with(check.cast()),
            Self::CombinedCheck(work) => {
                Scope::default().with(work.checks.iter().flat_map(Check::cast).chain([work.leader]))
            }
            Self::Contest(contest) => Scope::default()
                .with(contest.checks.iter().flat_map(Check::cast).chain(contest.opponents.iter().copied())),
            Self::ForcePoint(who) | Self::FleshWound(who) => Scope::actor(*who),
            Self::Effect(..) | Self::EndEffect(..) => Scope::anyone(),
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::Roll { code, difficulty, wild } => referee.roll_code(*code, *difficulty, *wild),
            Self::Check(check) => referee.check(check),
            Self::CombinedCheck(work) => referee.combine_checks(work),
            Self::Contest(contest) => referee.contest(contest),
            Self::ForcePoint(who) => referee.call_on_the_force(*who),
            Self::FleshWound(who) => referee.shrug_off_wound(*who),
            Self::Effect(who, effect) => referee.start_effect(*who, effect),
            Self::EndEffect(who, label) => referee.end_effect(*who, label),
        }
    }
}

pub(crate) fn offer(who: Entity, _: Option<Entity>, offers: &mut Offers) {
    let is_alive = who.sheet.kind().is_being() && !who.is_dead();
    offers.for_all(is_alive, CheckCommand::Check(Check::new(who.id, who.rules.skills.roles.notice.clone(), None)));
    offers.for_all(is_alive && who.is_conscious() && who.supplies.force_points > 0, CheckCommand::ForcePoint(who.id));
    let is_heroic = who.rules.options.luck == Luck::Hero && who.supplies.force_points > 0;
    offers.for_all(
        is_heroic && (who.organic_status() != Status::Healthy || who.is_only_stunned()),
        CheckCommand::FleshWound(who.id),
    );
}
