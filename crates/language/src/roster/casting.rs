//! Adding participants: their role, side, group and scene.

use std::sync::Arc;

use wilddie_rules::combat::Shelter;
use wilddie_rules::command::Command;
use wilddie_rules::participant::{Casting, Participant, Role};
use wilddie_rules::roster::{Edit, Recruit, RosterCommand};
use wilddie_rules::sheet::{Kind, Name, Sheet, Supplies};

use super::commands::CastArgs;
use super::stats::Draft;
use crate::interpreter::Interpreter;
use crate::{Error, crowds, value};

/// In place of a scene, for those who go wherever play does.
pub const WITH_THE_PARTY: &str = "party";
const PARTY_SIDE: &str = "heroes";
const OTHER_SIDE: &str = "foes";
const SITE_SIDE: &str = "buildings";
/// As in `chase end`, `put Rhea out` and `set Rhea group=none`.
const COMMAND_WORDS: [&str; 3] = ["end", "out", "none"];

impl Interpreter<'_> {
    pub fn add(&mut self, sheet: Sheet, name: &str, stats: &[String], cast: &CastArgs) -> Result<Command, Error> {
        let recruit = self.recruit(sheet, Supplies::default(), name, stats, cast)?;
        if cast.pc
            && recruit.sheet.kind() == Kind::Character
            && let Some(first) = self.rules.beyond_a_beginner(&recruit.sheet).first()
        {
            let why = crate::creation::breach(first, self.rules);
            self.warnings.push(format!(
                "{} is beyond a new character, for whom {why}; `create` keeps to the limits",
                recruit.name
            ));
        }
        Ok(RosterCommand::Add(Box::new(recruit)).into())
    }

    pub fn recruit(
        &mut self,
        sheet: Sheet,
        supplies: Supplies,
        name: &str,
        stats: &[String],
        cast: &CastArgs,
    ) -> Result<Recruit, Error> {
        let name = value::name(name)?;
        if (cast.pc || cast.important) && sheet.kind().is_site() {
            return Err(Error::bad_value("a building has no role"));
        }
        let role = if cast.pc {
            Role::Pc
        } else if cast.important {
            Role::Important
        } else {
            Role::Extra
        };
        let side = self.side_name(cast.side.as_deref().unwrap_or(match sheet.kind() {
            kind if kind.is_site() => SITE_SIDE,
            _ if cast.pc => PARTY_SIDE,
            _ => OTHER_SIDE,
        }))?;
        let scene = match &cast.scene {
            Some(scene) => self.home(scene)?,
            None => (!self.is_party(&name, role, &side)).then(|| self.scene.world.stage.clone()),
        };
        let casting = Casting { role, side, group: cast.count.map(|_| name.clone()), hidden: cast.hidden, scene };

        let mut draft = Draft { is_new: true, ..Draft::new(name, casting, sheet, supplies, Shelter::default()) };
        if matches!(draft.sheet.kind(), Kind::Section | Kind::Door) {
            self.place_in_building(&mut draft)?;
        }
        self.revise(&mut draft, stats)?;
        if cast.count.is_none() {
            self.check_name(&draft.name, &draft.casting.side)?;
        }
        let Draft { name, casting, sheet, supplies, shelter, mut edits, layout, .. } = draft;
        edits.push(Edit::Shelter(shelter));
        Ok(Recruit { name, casting, sheet: Arc::new(sheet), supplies, count: cast.count, edits, layout })
    }

    /// A new section or door takes its place from its name.
    fn place_in_building(&self, draft: &mut Draft) -> Result<(), Error> {
        let unplaced =
            || Error::bad_value(format!("name a {} after its building, as in Depot/north", draft.sheet.kind()));
        let (building, own) =
            draft.name.rsplit_once('/').filter(|(_, own)| !own.trim().is_empty()).ok_or_else(unplaced)?;
        let building = &self.scene[self.one(building)?];
        if building.sheet.kind() != Kind::Structure {
            return Err(Error::bad_value(format!("{} is not a structure", building.name)));
        }
        (draft.name, draft.casting) = (format!("{}/{}", building.name, own.trim()).into(), building.casting.clone());
        draft.sheet.place_in(Some(building.id), Some(self.face(building.id)));
        Ok(())
    }

    /// A full name wins over any other reading, so one that already means something else would hide that meaning.
    pub(crate) fn check_name(&self, name: &str, own_side: &str) -> Result<(), Error> {
        let is_name = |other: &str| other.to_lowercase() == name.to_lowercase();
        let sides = self.scene.participants().map(|one| &*one.casting.side);
        let why = if sides.chain([own_side, PARTY_SIDE, OTHER_SIDE]).any(is_name) {
            "it is the name of a side"
        } else if COMMAND_WORDS.into_iter().any(is_name) || crowds::is_handle(name) {
            "commands use that word"
        } else if name.split(',').skip(1).any(|after| !after.starts_with(' ')) {
            "it would read as a list; put a space after the comma"
        } else {
            return Ok(());
        };
        Err(Error::bad_value(format!("\"{name}\" cannot be a name, because {why}")))
    }

    /// Whoever becomes a player character while still among the foes was put there by default, and joins the party.
    pub(crate) fn change_role(&self, casting: &mut Casting, role: Role) {
        if role == Role::Pc && casting.role != Role::Pc && *casting.side == *OTHER_SIDE {
            (casting.side, casting.group) = (PARTY_SIDE.into(), None);
        }
        casting.role = role;
    }

    /// Player characters and their side go wherever play does, but the foes never follow one who has joined them.
    pub(crate) fn is_party(&self, name: &str, role: Role, side: &str) -> bool {
        let has_a_player =
            |one: &Participant| *one.name != *name && one.casting.role == Role::Pc && *one.casting.side == *side;
        role == Role::Pc || side == PARTY_SIDE || (side != OTHER_SIDE && self.scene.participants().any(has_a_player))
    }

    /// The scene to wait in. For `party` or `none`, there is none.
    pub(crate) fn home(&self, typed: &str) -> Result<Option<Name>, Error> {
        let scene = self.scene_name(typed)?;
        let is_word = [WITH_THE_PARTY, "none"].iter().any(|word| scene.eq_ignore_ascii_case(word));
        // A stored campaign may have a scene called "none".
        Ok(Some(scene).filter(|scene| !is_word || (&**scene != WITH_THE_PARTY && self.scene.scenes().contains(scene))))
    }

    pub(crate) fn side_name(&self, typed: &str) -> Result<Name, Error> {
        let known = self.scene.participants().map(|one| &one.casting.side);
        let side = as_known(typed, known.clone())?;
        let is_new =
            !known.into_iter().any(|known| *known == side) && ![PARTY_SIDE, OTHER_SIDE, SITE_SIDE].contains(&&*side);
        if is_new && side.eq_ignore_ascii_case("none") {
            return Err(Error::bad_value("everyone is on a side; name one, such as heroes or foes"));
        }
        match self.scene.named(&side).filter(|_| is_new) {
            Some(namesake) => Err(Error::bad_value(format!(
                "\"{side}\" cannot be a side, because it is the name of {}",
                namesake.name
            ))),
            None => Ok(side),
        }
    }

    pub fn group_name(&self, typed: &str) -> Result<Name, Error> {
        as_known(typed, self.scene.participants().filter_map(|one| one.casting.group.as_ref()))
    }

    pub(crate) fn scene_name(&self, typed: &str) -> Result<Name, Error> {
        as_known(typed, &self.scene.scenes())
    }
}

/// A name that differs from a known one only in case is that one.
fn as_known<'a>(typed: &str, known: impl IntoIterator<Item = &'a Name>) -> Result<Name, Error> {
    let name = value::name(typed)?;
    Ok(known.into_iter().find(|known| known.to_lowercase() == name.to_lowercase()).cloned().unwrap_or(name))
}
