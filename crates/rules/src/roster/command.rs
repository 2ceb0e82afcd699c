use super::advancement::Award;
use super::edit::{Edit, Recruit};
use super::{Conduct, Study};
use crate::chance::Chance;
use crate::choices::Offers;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::participant::{Casting, Id};
use crate::referee::Referee;
use crate::refusal::Halt;
use crate::sheet::Name;

#[derive(Clone, Debug, PartialEq)]
pub enum RosterCommand {
    Add(Box<Recruit>),
    Edit(Id, Vec<Edit>),
    Remove(Id),
    Scene(Name),
    /// Says whether a scene is in space, and with the last goes there too.
    SceneInSpace {
        name: Name,
        in_space: bool,
        goes_there: bool,
    },
    Note(Name),
    Award(Id, Award),
    Improve {
        who: Id,
        study: Study,
        has_teacher: bool,
    },
    /// With the GM's word on those who were not simply heroic.
    EndAdventure(Vec<(Id, Conduct)>),
}

impl RosterCommand {
    pub(crate) fn scope(&self) -> Scope {
        use RosterCommand::*;
        match self {
            Add(_)
            | Edit(..)
            | Remove(_)
            | Scene(_)
            | SceneInSpace { .. }
            | Note(_)
            | Award(..)
            | Improve { .. }
            | EndAdventure(_) => Scope::anyone(),
        }
    }

    pub(crate) fn carry_out(&self, referee: &mut Referee<impl Chance, impl Log>) -> Result<(), Halt> {
        match self {
            Self::Add(recruit) => referee.add(recruit),
            Self::Edit(who, edits) => referee.edit(*who, edits),
            Self::Remove(who) => referee.remove(*who),
            Self::Scene(name) => referee.set_scene(name),
            Self::SceneInSpace { name, in_space, goes_there } => {
                if *goes_there {
                    referee.set_scene(name)?;
                }
                referee.set_in_space(name, *in_space);
                Ok(())
            }
            Self::Note(text) => referee.take_note(text),
            Self::Award(who, award) => referee.award(*who, *award),
            Self::Improve { who, study, has_teacher } => referee.improve(*who, study, *has_teacher),
            Self::EndAdventure(verdicts) => referee.end_adventure(verdicts),
        }
    }
}

pub(crate) fn offer(who: Entity, _: Option<Entity>, offers: &mut Offers) {
    let revealed = Edit::Casting(Casting { hidden: false, ..who.casting.clone() });
    offers.for_gm(who.casting.hidden && who.building().id == who.id, RosterCommand::Edit(who.id, vec![revealed]));
}
