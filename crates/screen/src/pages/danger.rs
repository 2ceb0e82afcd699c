//! Asking how dangerous a scene is: the place for its verdict, and the form for a simulation.

use std::collections::BTreeSet;

use maud::{Markup, html};
use wilddie_campaign::view::{Danger, EntityView, Role};
use wilddie_language::line::{Query, SimArgs};
use wilddie_language::phrases::spoken;
use wilddie_language::{flag, verb};

use super::Screen;
use super::attack::{RANGES, range_or};
use super::controls::*;

const BREAKING: [(&str, &str); 4] =
    [("", "never"), ("25", "with a quarter down"), ("50", "with half down"), ("75", "with three quarters down")];

impl Screen {
    pub(super) fn usual_range(&self) -> &'static str {
        if self.view.map.is_some() { "as the map has it" } else { "short" }
    }

    /// Those who would fight in a prepared scene, or else in the one being played.
    fn fighters<'a>(&'a self, scene: Option<&'a str>) -> impl Iterator<Item = &'a EntityView> {
        let is_there = move |one: &&EntityView| match scene {
            Some(scene) => one.scene.as_deref().is_none_or(|own| own == scene),
            None => one.on_stage && !one.is_in_hyperspace,
        };
        self.view.participants.iter().filter(is_there).filter(|one| one.site.is_none())
    }

    /// There are none without a party to fight them.
    fn opposition<'a>(&'a self, scene: Option<&'a str>) -> impl Iterator<Item = &'a EntityView> {
        let party: Vec<&str> = self.fighters(scene).filter(|one| one.role == Role::Pc).map(|one| &*one.side).collect();
        self.fighters(scene).filter(move |one| !party.is_empty() && !party.contains(&&*one.side) && !one.dead)
    }

    pub(super) fn has_foes(&self, scene: Option<&str>) -> bool {
        self.opposition(scene).next().is_some()
    }

    /// The page's script fills it in, and again whenever `fingerprint` changes.
    pub(super) fn verdict(&self, scene: Option<&str>, fingerprint: u64) -> Markup {
        html! {
            span.scene-danger data-scene=[scene] data-of=(fingerprint) {
                output id={ "danger-" (scene.unwrap_or_default().replace(' ', "-")) "-" (scene.is_some()) } data-keep
                    aria-label="Danger" aria-live="off" {}
            }
        }
    }

    /// For a prepared scene, or else for the one being played.
    pub(super) fn sim_form(&self, scene: Option<&str>) -> Markup {
        let fighters = || self.fighters(scene);
        let mut groups: Vec<&str> = fighters().filter_map(|one| one.group.as_deref()).collect();
        groups.dedup();
        let sides: BTreeSet<&str> = fighters().map(|one| &*one.side).collect();
        let sizes = groups.iter().map(|group| (format!("group:{group}=1..12"), format!("1 to 12 of {group}")));
        let ranges = (format!("range={}", RANGES.map(|(band, _)| band).join(",")), "each range".to_owned());
        let sweeps: Vec<_> = [(String::new(), "nothing".to_owned())].into_iter().chain(sizes).chain([ranges]).collect();
        let mut foes: Vec<_> = self
            .opposition(scene)
            .map(|one| (one.name.as_str(), one.group.clone().unwrap_or(one.name.clone())))
            .collect();
        foes.dedup_by(|one, other| one.1 == other.1);
        html! {
            form.sim id=(if scene.is_some() { "sim-there" } else { "sim" }) data-sim=(verb!(Query::Sim))
                autocomplete="off" {
                input type="hidden" name=(flag!(SimArgs.scene)) value=[scene];
                .row {
                    (range_or(self.usual_range()))
                    (optional("First", flag!(SimArgs.first), sides))
                    (select_as(
                        "Vary",
                        flag!(SimArgs.vary),
                        sweeps.iter().map(|(value, text)| (value.as_str(), text.clone())),
                    ))
                    button.primary { "Simulate" }
                }
                @if !foes.is_empty() {
                    .row {
                        (select_as("Make it fair: how many", "fair", foes))
                        (chosen("For a fight that is", "danger", Danger::AIMS.map(<&str>::from), Danger::Risky.into()))
                        button name="proposes" { "Propose" }
                    }
                }
                details.more {
                    summary { "Tactics and trials" }
                    .row {
                        (select("Dodge", flag!(SimArgs.dodge), ["skilled", "never", "always"]))
                        (select("Target", flag!(SimArgs.target), ["random", "focus"]))
                        (select("Weapon", flag!(SimArgs.weapon), ["in-hand", "strongest"]))
                        (select_as(
                            "Spend Character Points",
                            flag!(SimArgs.points),
                            [
                                ("never", "never"),
                                ("attack", "on attacks"),
                                ("resist", "to resist damage"),
                            ].map(|(on, words)| (on, words.to_owned())),
                        ))
                        (select("Chase speed", flag!(SimArgs.speed), ["prudent", "fastest"]))
                    }
                    .row {
                        (select_as(
                            &self.say("spend Force Points"),
                            flag!(SimArgs.force_points),
                            ["never", "when-hurt", "at-once"].map(|when| (when, spoken(when))),
                        ))
                        (select_as(
                            "Extras flee",
                            flag!(SimArgs.extras_run_at),
                            BREAKING.map(|(percent, words)| (percent, words.to_owned())),
                        ))
                        (usually("For grenades, meters between foes", flag!(SimArgs.spacing), "3"))
                    }
                    .row {
                        (tick("Throw grenades", flag!(SimArgs.grenades)))
                        (tick("Give first aid", flag!(SimArgs.medpacs)))
                        (tick(&self.say("Use Force powers"), flag!(SimArgs.powers)))
                    }
                    .row {
                        (usually("Attacks a round", flag!(SimArgs.actions), "1"))
                        (usually("Trials", flag!(SimArgs.trials), "10000"))
                        (usually("Most rounds", flag!(SimArgs.rounds), "50"))
                    }
                }
                .buttons.sim-running data-keep hidden {
                    progress aria-label="Trials played" max="1" value="0" {}
                    button.sim-cancel type="button" { "Cancel" }
                }
                // A verdict goes as soon as anything changes that it rests on.
                output.sim-result id={ "verdict-" (scene.is_some()) (self.snapshot.fingerprint()) } data-keep {}
            }
        }
    }
}
