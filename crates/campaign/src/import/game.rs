//! A block of one game, on its way into a campaign of another.

use wilddie_language::games::{conversion, game_name};
use wilddie_language::phrases::list;
use wilddie_rules::house_rules::Preset;
use wilddie_sheets::Block;

use crate::store::State;

/// What the GM should know of a block that is not of the campaign's game.
pub(super) struct Foreign {
    pub game: Option<Preset>,
    /// It was left as it is, and converting it is still open.
    pub is_as_written: bool,
    pub warning: String,
}

/// A block is converted when that is asked for, and whenever the rules could not otherwise find its attributes.
pub(super) fn adapt(block: &mut Block, state: &State, converts: bool) -> Option<Foreign> {
    let (rules, own, name) = (&state.rules, state.house_rules.preset, block.title().to_owned());
    let game = block.sheet.ratings().foreign_game(rules).filter(|game| *game != own.game());
    let unknown: Vec<&str> = block.sheet.ratings().unknown_attributes(&rules.skills).map(|(name, _)| &**name).collect();
    let unknown = list(unknown, "and");
    let Some(game) = game else {
        if !rules.game.star_wars {
            block.sheet.convert(rules, rules);
            block.sheet.fit_weapons(rules, rules);
        }
        let warning = format!("{name} has {unknown}, which these rules do not use");
        return (!unknown.is_empty()).then_some(Foreign { game: None, is_as_written: false, warning });
    };
    let looks = format!("{name} looks like {}", game_name(game));
    let switch = format!("`rules use {game}` plays that game instead");
    if !converts && unknown.is_empty() {
        block.sheet.fit_weapons(game.ruleset(), rules);
        let warning =
            format!("{looks}, and keeps that game's names; --convert rewrites it for {}, and {switch}", game_name(own));
        return Some(Foreign { game: Some(game), is_as_written: true, warning });
    }
    block.sheet.fit_weapons(game.ruleset(), game.ruleset());
    let changes = conversion(&block.sheet.convert(game.ruleset(), rules));
    let warning = format!("{looks}, and is converted to {}: {changes}; {switch}", game_name(own));
    Some(Foreign { game: Some(game), is_as_written: false, warning })
}
