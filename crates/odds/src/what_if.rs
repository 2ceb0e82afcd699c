//! What a point or a dodge would change.

use wilddie_rules::combat::{Attack, CombatCommand, React, ReactionKind};
use wilddie_rules::command::Command;
use wilddie_rules::force::{ForceCommand, Tempo};
use wilddie_rules::harm::HarmCommand;
use wilddie_rules::participant::Id;

use crate::{Forecast, Outlook, Progress, forecast};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum WhatIf {
    /// One more, on the command's own roll; for a hit, on resistance.
    CharacterPoint,
    ForcePoint,
    /// These two are the target's.
    Dodge,
    FullDodge,
    /// A power is raised with one roll a round.
    Slow,
}

impl WhatIf {
    pub const ALL: [WhatIf; 5] =
        [WhatIf::Slow, WhatIf::CharacterPoint, WhatIf::ForcePoint, WhatIf::Dodge, WhatIf::FullDodge];

    fn applied(self, command: &Command) -> Option<Command> {
        let mut command = command.clone();
        match (self, &mut command) {
            (WhatIf::CharacterPoint, Command::Harm(HarmCommand::Hit(hit))) => {
                hit.character_points = hit.character_points.checked_add(1)?
            }
            (WhatIf::ForcePoint, Command::Harm(HarmCommand::Hit(hit))) if !hit.force_point => hit.force_point = true,
            (WhatIf::Slow, Command::Force(ForceCommand::Raise(raise))) if raise.tempo == Tempo::AtOnce => {
                raise.tempo = Tempo::Unhurried
            }
            (WhatIf::Slow, _) => return None,
            (WhatIf::CharacterPoint, other) => {
                let effort = other.effort_mut()?;
                effort.character_points = effort.character_points.checked_add(1)?;
            }
            (WhatIf::ForcePoint, other) => other.effort_mut().filter(|effort| !effort.force_point)?.force_point = true,
            (_, Command::Combat(CombatCommand::Attack(Attack { react, .. })))
                if react.is_none_or(|react| !react.full && self == WhatIf::FullDodge) =>
            {
                *react = Some(React::new(ReactionKind::Dodge, self == WhatIf::FullDodge));
            }
            _ => return None,
        }
        Some(command)
    }
}

/// Those that the rules refuse are left out, as is a dodge when one already stands.
pub fn what_ifs(outlook: &Outlook, changes: &[WhatIf], progress: &Progress) -> Vec<(WhatIf, Forecast)> {
    let is_static = |change: &WhatIf| *change == WhatIf::Dodge && outlook.rules.has_static_defenses();
    let changes: Vec<WhatIf> = changes.iter().copied().filter(|change| !is_static(change)).collect();
    let has_reacted = |&target: &Id| {
        let round = &outlook.scene[target].condition.round;
        round.dodge.or(round.parry).is_some()
    };
    let may_react = !outlook.command.targets().iter().any(has_reacted);
    let Outlook { scene, rules, command, .. } = *outlook;
    let takes_several_rolls = |name| scene.power(rules, name).is_some_and(|power| power.needs().count() > 1);
    let can_go_slowly = scene.counts_actions()
        && matches!(command, Command::Force(ForceCommand::Raise(raise)) if takes_several_rolls(&raise.power));
    let makes_sense = |change: &WhatIf| match change {
        WhatIf::Dodge | WhatIf::FullDodge => may_react,
        WhatIf::Slow => can_go_slowly,
        WhatIf::CharacterPoint | WhatIf::ForcePoint => true,
    };
    let changed = |change: WhatIf| {
        let command = change.applied(outlook.command)?;
        Some((change, forecast(&Outlook { command: &command, ..*outlook }, progress).ok()?))
    };
    changes.iter().copied().filter(makes_sense).filter_map(changed).collect()
}
