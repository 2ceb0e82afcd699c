//! Going over to another game in the middle of a campaign.

use wilddie_language::games::{about, conversion, game_name};
use wilddie_language::phrases::{count, list};
use wilddie_rules::house_rules::Preset;
use wilddie_rules::participant::Participant;
use wilddie_rules::ruleset::{DamageSystem, Ruleset};
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Kind;

use crate::snapshot::Snapshot;
use crate::store::State;

const MOST_LISTED: usize = 12;

/// The scene with its sheets rewritten for the new game, and what has changed, in sentences.
pub(super) fn converted(old: &State, preset: Preset, rules: &Ruleset) -> (Scene, Vec<String>) {
    let mut scene = old.scene.clone();
    if old.house_rules.preset.game() == preset.game() {
        return (scene, Vec::new());
    }
    let mut sheets: Vec<String> = Vec::new();
    let mut last_group = None;
    for one in old.scene.participants() {
        // A block that was imported as it stood is still of its own game.
        let own_game = one.sheet.ratings().foreign_game(&old.rules).map_or(&*old.rules, |game| game.ruleset());
        let changes = conversion(&scene[one.id].sheet_mut().convert(own_game, rules));
        let group = one.casting.group.as_ref().map(|group| (group, changes.clone()));
        if !changes.is_empty() && (group.is_none() || group != last_group) {
            sheets.push(format!("{}: {changes}.", one.casting.group.as_ref().unwrap_or(&one.name)));
        }
        last_group = group;
    }
    let more = sheets.len().saturating_sub(MOST_LISTED);
    sheets.truncate(MOST_LISTED);
    sheets.extend((more > 0).then(|| format!("And so on, for {}.", count(more as i64, "more sheet"))));

    let attributes = list(rules.skills.normal_attributes().map(|name| name.as_str()), "and");
    let mut said = vec![about(preset).to_owned(), format!("Its attributes are {attributes}.")];
    said.extend(sheets);
    said.extend(left_out(old, rules).map(|what| format!("{} has no {what}.", game_name(preset))));
    (scene, said)
}

/// What the campaign holds that these rules have no use for.
fn left_out(State { scene, rules: old, .. }: &State, rules: &Ruleset) -> impl Iterator<Item = &'static str> {
    let any = |has: fn(&Participant) -> bool| scene.participants().any(has);
    let leaves_star_wars = old.game.star_wars && !rules.game.star_wars;
    let lacks = [
        (
            rules.options.damage_system == DamageSystem::Wounds && old.options.damage_system != DamageSystem::Wounds,
            "Body Points, unless you switch them on for it. Points that are lost become wounds",
        ),
        (
            leaves_star_wars && any(|one| !one.sheet.powers().is_empty() || one.supplies.dark_side_points > 0),
            "built-in Force powers and no dark side. They stay on the sheets, but only the table's own powers \
             can be raised",
        ),
        (
            leaves_star_wars && any(|one| matches!(one.sheet.kind(), Kind::Shard | Kind::ShardDroid | Kind::Mareen)),
            "Shards or Mareens. They play on, but their own treatments may lack a skill",
        ),
        (
            !rules.game.starships && any(|one| one.sheet.ship().is_some()),
            "starships. They play on, but jumps, shields and sensors may lack a skill",
        ),
    ];
    lacks.into_iter().filter(|(applies, _)| *applies).map(|(_, what)| what)
}

impl Snapshot {
    pub fn preset(&self) -> Preset {
        self.state.house_rules.preset
    }

    /// What going over to a preset would change.
    pub fn switch_preview(&self, preset: Preset) -> Vec<String> {
        converted(&self.state, preset, preset.ruleset()).1
    }
}
