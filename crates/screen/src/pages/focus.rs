//! What the GM is looking at: who acts, who is the target, and which view and dialog are open.

use serde::Deserialize;
use wilddie_campaign::view::{EntityView, LogView};

use super::Screen;

const LOG_PAGE: usize = 25;
const MAX_LOG_ENTRIES: usize = 1000;

/// It lives in the browser, and each tab has its own.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Focus {
    /// A participant's name or a group's. Without one, whoever has the turn.
    pub(super) actor: Option<String>,
    pub(super) target: Option<String>,
    /// The point of the picked section's wall that was clicked on the map.
    pub(super) spot: Option<String>,
    /// Whoever was picked before that click, and so is meant to shoot or to set the charge.
    pub(super) by: Option<String>,
    /// Who gives care in Recovery. Without one, whoever is best at each remedy.
    pub(super) helper: Option<String>,
    pub(super) dialog: Option<String>,
    pub(super) view: Option<String>,
    /// Groups that are folded when they would be open, or the other way round.
    pub(super) flipped: Vec<String>,
    /// How many more pages of the log have been asked for.
    earlier: usize,
}

impl Focus {
    pub fn shows_campaigns(&self) -> bool {
        self.dialog.as_deref() == Some("campaigns")
    }

    pub fn shows_players(&self) -> bool {
        self.dialog.as_deref() == Some("players")
    }

    /// A search goes through the whole log.
    pub fn entries_needed(&self) -> usize {
        if self.dialog.as_deref().is_some_and(|dialog| dialog.starts_with("history")) {
            LogView::WHOLE
        } else {
            self.log_entries()
        }
    }

    pub fn log_entries(&self) -> usize {
        self.earlier.saturating_add(1).saturating_mul(LOG_PAGE).min(MAX_LOG_ENTRIES)
    }
}

/// One participant, or a group, under the name that commands know it by.
pub(super) struct Selection<'a> {
    pub name: &'a str,
    pub members: Vec<&'a EntityView>,
}

impl<'a> Selection<'a> {
    pub fn of(one: &'a EntityView) -> Selection<'a> {
        Selection { name: &one.name, members: vec![one] }
    }

    /// Whose sheet speaks for the group: the first who can act, or else who is alive.
    pub fn lead(&self) -> &'a EntityView {
        self.members.iter().min_by_key(|member| (member.cannot_act.is_some(), member.dead)).unwrap_or(&self.members[0])
    }

    /// What people call it.
    pub fn title(&self) -> &'a str {
        let first = self.members[0];
        first.group.as_deref().filter(|_| first.name != self.name).unwrap_or(self.name)
    }

    pub fn single(&self) -> Option<&'a EntityView> {
        (self.members.len() == 1).then(|| self.members[0])
    }

    pub fn any(&self, test: impl Fn(&EntityView) -> bool) -> bool {
        self.members.iter().any(|member| test(member))
    }
}

impl Screen {
    pub(super) fn select<'a>(&'a self, name: &'a str) -> Option<Selection<'a>> {
        let members: Vec<&EntityView> = match self.view.participants.iter().find(|entity| entity.name == name) {
            Some(entity) => vec![entity],
            None => self.on_stage().filter(|entity| self.group_of(entity) == Some(name)).collect(),
        };
        (!members.is_empty()).then_some(Selection { name, members })
    }

    /// What commands call its group.
    pub(super) fn group_of<'a>(&'a self, entity: &'a EntityView) -> Option<&'a str> {
        entity.group.as_deref().map(|group| self.handles.group(group))
    }

    /// What commands call whoever has the turn. Someone who has fallen in their own turn no longer has it.
    pub(super) fn turn(&self) -> Option<&str> {
        let turn = self.view.turn.as_deref()?;
        let turn = if self.view.acting.len() > 1 { self.handles.group(turn) } else { turn };
        self.select(turn)?.any(|one| one.stands).then_some(turn)
    }

    pub(super) fn actor(&self) -> Option<Selection<'_>> {
        let named = [self.focus.actor.as_deref(), self.turn()].into_iter().flatten();
        named.filter_map(|name| self.select(name)).find(|actor| actor.any(|one| one.on_stage))
    }

    pub(super) fn target(&self) -> Option<Selection<'_>> {
        let target = self.select(self.focus.target.as_deref()?)?;
        let is_acting =
            |entity: &EntityView| self.actor().is_some_and(|actor| actor.any(|member| member.id == entity.id));
        (!target.any(is_acting) && target.any(|one| one.on_stage && !one.dead)).then_some(target)
    }
}
