//! Choosing the game: for a new campaign, and for one in play.

use maud::{Markup, html};
use wilddie_language::games::{about, title};
use wilddie_language::line::{Query, RulesChange};
use wilddie_language::verb;
use wilddie_rules::house_rules::Preset;
use wilddie_rules::ruleset::DamageSystem;

use super::Screen;
use super::controls::line;

pub(super) fn play_by(preset: Preset) -> String {
    line(&[verb!(Query::Rules), verb!(RulesChange::Use), preset.into()])
}

impl Screen {
    /// With nobody in the campaign a click switches. Otherwise it first shows what would change.
    pub(super) fn games(&self) -> Markup {
        let own = self.snapshot.preset();
        html! {
            .games role="group" aria-label="The game" {
                @for preset in Preset::all() {
                    @let asks = !self.view.participants.is_empty() && preset.game() != own.game();
                    button type="button" aria-pressed=(preset == own)
                        data-line=[(preset != own && !asks).then(|| play_by(preset))]
                        data-dialog=[asks.then(|| format!("game/{preset}"))] {
                        b { (title(preset)) } small { (about(preset)) }
                    }
                }
            }
            @if !self.rules().game.star_wars {
                .buttons.harm role="group" aria-label="How harm is counted" {
                    @for (system, text) in
                        [
                            (DamageSystem::Wounds, "Wounds"),
                            (DamageSystem::BodyPoints, "Body Points"),
                            (DamageSystem::Both, "Both"),
                        ] {
                        @let is_on = system == self.rules().options.damage_system;
                        button type="button" aria-pressed=(is_on)
                            data-line=[(!is_on).then(|| line(&[
                                verb!(Query::Rules),
                                verb!(RulesChange::Set),
                                "damage-system",
                                system.into(),
                            ]))] {
                            (text)
                        }
                    }
                }
            }
        }
    }

    pub(super) fn choose_game(&self) -> Markup {
        html! {
            div data-closes="all" { (self.games()) }
            p.hint { "Each game keeps the changes that the table has made to its rules." }
        }
    }

    pub(super) fn switching_to(&self, preset: Preset) -> Markup {
        html! {
            @for sentence in self.snapshot.switch_preview(preset) { p { (sentence) } }
            p.hint { "Undo brings back the present game, with every sheet as it is now." }
            .go data-closes="all" {
                button.primary type="button" data-line=(play_by(preset)) { "Switch to " (title(preset)) }
            }
        }
    }
}
