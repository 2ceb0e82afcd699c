//! The GM's own timers.

use maud::{Markup, html};
use wilddie_language::phrases::span;
use wilddie_language::rounds::{RoundVerb, time_left};
use wilddie_language::{flag, verb};
use wilddie_rules::rounds::{Countdown, RoundCommand};

use super::Screen;
use super::controls::*;
use super::icons::Icon;

impl Screen {
    fn countdowns_in(&self, scene: Option<&str>) -> Vec<&Countdown> {
        let all = self.snapshot.scene().world.countdowns.iter();
        let mut own: Vec<_> = all.filter(|one| one.waits_in().map(|name| &**name) == scene).collect();
        own.sort_by_key(|one| one.due());
        own
    }

    pub(super) fn next_countdown(&self) -> Markup {
        let next = self.countdowns_in(None).first().and_then(|one| time_left(one, self.snapshot.scene().world.now));
        html! { @if let Some(next) = next { span #countdown.due { (Icon::Timer) (next) } } }
    }

    /// Those that wait in a prepared scene, or else those that are running.
    pub(super) fn countdowns(&self, scene: Option<&str>) -> Markup {
        let now = self.snapshot.scene().world.now;
        html! {
            h3 { "Countdowns" }
            ul.items {
                @for one in self.countdowns_in(scene) {
                    li {
                        span {
                            (time_left(one, now).unwrap_or_else(|| format!(
                                "{}, {} after the scene starts",
                                one.name,
                                span(one.seconds),
                            )))
                            @if one.is_shown { " " span.badge { "players see it" } }
                        }
                        (self.button("Stop", RoundCommand::StopCountdown(one.name.clone(), one.waits_in().cloned())))
                    }
                }
            }
            (errand("countdown-form", &[verb!(RoundVerb::Countdown)], "Set", html! {
                (required("Until", "word", "reinforcements")) (required("How long", "word", "3r or 10m"))
                (once(tick("Players see it", flag!(RoundVerb::Countdown.shown))))
                input type="hidden" name=(flag!(RoundVerb::Countdown.scene)) value=[scene];
            }))
        }
    }
}
