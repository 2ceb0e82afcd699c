//! Adding participants: their role, side, group and scene.

use std::sync::Arc;

use wilddie_rules::internal::*;

use super::stats::Draft;
use super::{Interpreter, value};
use crate::Error;
use crate::grammar::CastArgs;

/// In place of a scene, for those who go wherever play does.
pub const WITH_THE_PARTY: &str = "party";
const PARTY_SIDE: &str = "heroes";
const OTHER_SIDE: &str = "foes";
const SITE_SIDE: &str = "buildings";

impl Interpreter<'_> {
    pub fn add(&mut self, sheet: Sheet, name: &str, stats: &[String], cast: &CastArgs) -> Result<Command, Error> {
        Ok(Command::Add(Box::new(self.recruit(sheet, name, stats, cast)?)))
    }

    pub fn recruit(&mut self, sheet: Sheet, name: &str, stats: &[String], cast: &CastArgs) -> Result<Recruit, Error> {
        let name = value::name(name)?;
        if (cast.pc || cast.important) && sheet.kind.is_site() {
            return Err(Error::bad_value("a building has no role"));
        }
        let role = if cast.pc {
            Role::Pc
        } else if cast.important {
            Role::Important
        } else {
            Role::Extra
        };
        let side = self.side_name(cast.side.as_deref().unwrap_or(match sheet.kind {
            kind if kind.is_site() => SITE_SIDE,
            _ if cast.pc => PARTY_SIDE,
            _ => OTHER_SIDE,
        }))?;
        let scene = match &cast.scene {
            Some(scene) => self.home(scene)?,
            None => (!self.is_party(role, &side)).then(|| self.scene.world.stage.clone()),
        };
        let casting = Casting { role, side, group: cast.count.map(|_| name.clone()), hidden: cast.hidden, scene };

        let mut draft = Draft { is_new: true, ..Draft::new(name, casting, sheet, Shelter::default()) };
        if matches!(draft.sheet.kind, Kind::Section | Kind::Door) {
            self.found(&mut draft)?;
        }
        self.revise(&mut draft, stats)?;
        let Draft { name, casting, sheet, shelter, mut edits, layout, .. } = draft;
        edits.push(Edit::Shelter(shelter));
        Ok(Recruit { name, casting, sheet: Arc::new(sheet), count: cast.count, edits, layout })
    }

    /// Player characters and their side go wherever play does.
    pub(super) fn is_party(&self, role: Role, side: &str) -> bool {
        let has_a_player = |one: &Participant| one.casting.role == Role::Pc && *one.casting.side == *side;
        role == Role::Pc || side == PARTY_SIDE || self.scene.participants().iter().any(has_a_player)
    }

    /// The scene to wait in; `party` is none.
    pub(super) fn home(&self, typed: &str) -> Result<Option<Name>, Error> {
        if typed.eq_ignore_ascii_case(WITH_THE_PARTY) { Ok(None) } else { self.scene_name(typed).map(Some) }
    }

    pub(super) fn side_name(&self, typed: &str) -> Result<Name, Error> {
        as_known(typed, self.scene.participants().iter().map(|one| &one.casting.side))
    }

    pub fn group_name(&self, typed: &str) -> Result<Name, Error> {
        as_known(typed, self.scene.participants().iter().filter_map(|one| one.casting.group.as_ref()))
    }

    pub(super) fn scene_name(&self, typed: &str) -> Result<Name, Error> {
        as_known(typed, &self.scene.scenes())
    }
}

/// A name that differs from a known one only in case is that one.
fn as_known<'a>(typed: &str, known: impl IntoIterator<Item = &'a Name>) -> Result<Name, Error> {
    let name = value::name(typed)?;
    Ok(known.into_iter().find(|known| known.to_lowercase() == name.to_lowercase()).cloned().unwrap_or(name))
}
