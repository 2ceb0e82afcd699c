use super::advancement::Award;
use super::edit::{Edit, Recruit};
use super::{Conduct, Item, Preparation, Study};
use crate::chance::Chance;
use crate::choices::Offers;
use crate::command::Scope;
use crate::entity::Entity;
use crate::event::Log;
use crate::map::Token;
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
    /// With the scene that it belongs to.
    Note(Name, Option<Name>),
    /// With the tokens of its cast.
    Prepare(Box<Preparation>, Vec<(Id, Token)>),
    Pay {
        who: Id,
        to: Option<Id>,
        credits: u32,
    },
    HandOver {
        from: Id,
        to: Id,
        item: Item,
    },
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
            | Note(..)
            | Prepare(..)
            | Pay { .. }
            | HandOver { .. }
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
            Self::Scene(name) => referee.set_scene(name, referee.scene.world.space.contains(name)),
            Self::SceneInSpace { name, in_space, goes_there } => {
                if *goes_there {
                    referee.set_scene(name, *in_space)?;
                }
                referee.set_in_space(name, *in_space);
                Ok(())
            }
            Self::Note(text, scene) => referee.take_note(text, scene.as_ref()),
            Self::Prepare(scene, tokens) => referee.prepare_scene(scene, tokens),
            Self::Pay { who, to, credits } => referee.pay(*who, *to, *credits),
            Self::HandOver { from, to, item } => referee.hand_over(*from, *to, *item),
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
