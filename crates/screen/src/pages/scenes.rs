//! The list of scenes, a look into one that is prepared, and the GM's notes.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, Role};
use wilddie_language::line::{ExportArgs, LibraryVerb, Query, Verb};
use wilddie_language::phrases::{clock, count, list};
use wilddie_language::roster::{AWARD_TERMS, AdventureVerb, RosterVerb};
use wilddie_language::{flag, stat, verb};
use wilddie_rules::roster::{Conduct, RosterCommand};
use wilddie_rules::ruleset::Luck;

use super::Screen;
use super::controls::*;
use super::dialogs::saving;
use super::roster::{is_whole, same_group};
use super::state::state;
use super::welcome::sample;

impl Screen {
    fn cast<'a>(&'a self, scene: &'a str) -> impl Iterator<Item = &'a EntityView> {
        let all: Vec<&EntityView> =
            self.view.participants.iter().filter(|one| one.scene.as_deref() == Some(scene) && is_whole(one)).collect();
        // A group that has grown since others were added is still listed as one.
        let mut cast = all.clone();
        cast.sort_by_cached_key(|one| all.iter().position(|first| first.id == one.id || same_group(first, one)));
        cast.into_iter()
    }

    fn cast_in_short(&self, scene: &str) -> String {
        let cast: Vec<&EntityView> = self.cast(scene).collect();
        let units = cast.chunk_by(same_group).map(|unit| match (unit, &unit[0].group) {
            ([_, _, ..], Some(group)) => format!("{} × {group}", unit.len()),
            _ => unit[0].name.clone(),
        });
        list(units.collect::<Vec<_>>().iter().map(String::as_str), "and")
    }

    /// It opens the map, if the scene has one.
    fn go_there(&self, scene: &str) -> Markup {
        let has_map = self.snapshot.scene().world.maps.get(scene).is_some_and(|map| !map.is_blank());
        let view = if has_map || self.cast(scene).any(|one| one.at.is_some()) { "map" } else { "" };
        html! {
            button type="button" data-closes="all" data-then-view=(view)
                data-line=(self.line(RosterCommand::Scene(scene.into()))) { "Go there" }
        }
    }

    fn in_space(&self, scene: &str) -> Markup {
        if !self.rules().game.starships && self.view.scenes_in_space.is_empty() {
            return html! {};
        }
        let is_in_space = self.view.scenes_in_space.iter().any(|name| name == scene);
        let flip = RosterCommand::SceneInSpace { name: scene.into(), in_space: !is_in_space, goes_there: false };
        html! {
            button type="button" data-line=(self.line(flip)) {
                (if is_in_space { "Take out of space" } else { "Move into space" })
            }
        }
    }

    pub(super) fn scenes(&self) -> Markup {
        let save = [verb!(Verb::Library), verb!(LibraryVerb::Save)];
        let fingerprint = self.snapshot.fingerprint();
        html! {
            ul.items {
                @for scene in &self.view.scenes_in_order {
                    li {
                        span {
                            b { (scene) } br; small { (self.cast_in_short(scene)) }
                            @if *scene != self.view.scene && self.has_foes(Some(scene)) {
                                (self.verdict(Some(scene), fingerprint))
                            }
                        }
                        @if *scene == self.view.scene {
                            (self.in_space(scene))
                            span.badge { "playing" }
                        } @else {
                            (opens(&format!("scene/{scene}"), "Look in")) (self.go_there(scene))
                        }
                    }
                }
            }
            form #scene.row data-command=(verb!(RosterVerb::Scene)) data-closes autocomplete="off" {
                (required("A new scene", "word", "The docks"))
                @if self.rules().game.starships { (once(tick("In space", flag!(RosterVerb::Scene.space)))) }
                button type="button" data-prepares="scene/" { "Prepare it" }
                button { "Go there" }
            }
            @if self.rules().game.star_wars && self.view.scenes.len() == 1 {
                .buttons data-closes { (sample("adventure", "", false)) }
            }
            @if let Some(player) = self.on_stage().find(|entity| entity.role == Role::Pc) {
                .buttons { (opens("evening", "Close the evening…")) }
                h3 { "Award each of " (player.side) }
                (self.award("award-party", self.handles.side(&player.side)))
                (folded("End the adventure", self.end_of_adventure()))
            }
            @if self.cast(&self.view.scene).next().is_some() {
                (saving("save-scene", &save, "Keep this scene in the library as", &self.view.scene))
            }
            .buttons { (button("Export the scenes for another GM", &[verb!(Query::Export), flag!(ExportArgs.scenes)])) }
            (self.notes("dialog-note", None, usize::MAX))
        }
    }

    /// It asks about the player characters, and about anyone else who has spent a Force Point. With a flag, each
    /// verdict is that option, and they are turned off to begin with.
    pub(super) fn verdicts(&self, flag: Option<&str>) -> Markup {
        let come_back = self.rules().options.luck != Luck::Hero;
        let is_judged = |one: &&EntityView| {
            come_back && !one.dead && (one.role == Role::Pc || (one.force_points_spent > 0 && one.role != Role::Extra))
        };
        let verdicts = [
            (Conduct::Heroic, "heroically: they come back"),
            (Conduct::Dramatic, "at the right moment: one more"),
            (Conduct::Unheroic, "unheroically: they are lost"),
            (
                Conduct::Evil,
                if self.rules().game.star_wars { "for evil: a Dark Side Point" } else { "for evil: one more is lost" },
            ),
        ];
        let with_none_spent =
            [(Conduct::Heroic, "nothing changes"), (Conduct::Dramatic, "a hero at the right moment: gains one")];
        let verdict = |one: &EntityView| {
            let open = if one.force_points_spent > 0 { &verdicts[..] } else { &with_none_spent };
            let options: Vec<_> =
                open.iter().map(|(conduct, text)| (format!("{}={conduct}", one.name), *text)).collect();
            let label = format!("{} spent {}", one.name, count(one.force_points_spent, &self.rules().game.words.point));
            select_as(
                &label,
                flag.unwrap_or("word"),
                options.iter().map(|(value, text)| (value.as_str(), (*text).to_owned())),
            )
        };
        html! {
            fieldset {
                p.hint {
                    @if come_back { (self.say("Force Points come back by how they were spent. ")) }
                    "Everything can be improved again."
                }
                @for one in self.view.participants.iter().filter(is_judged).take(super::MOST_CHOICES) {
                    .row { (verdict(one)) }
                }
            }
        }
    }

    fn end_of_adventure(&self) -> Markup {
        if self.view.round.is_some() {
            return html! { p.hint { "End the fight or the chase first." } };
        }
        html! {
            form #adventure data-closes
                data-command=(line(&[verb!(RosterVerb::Adventure), verb!(AdventureVerb::End)])) autocomplete="off" {
                (self.verdicts(None)) .go { button { "End the adventure" } }
            }
        }
    }

    /// The party stays where it is, whatever is done here.
    pub(super) fn prepared(&self, scene: &str) -> Markup {
        let cast: Vec<&EntityView> = self.cast(scene).collect();
        html! {
            ul.items {
                @for unit in cast.chunk_by(same_group).take(super::MOST_CHOICES) {
                    li {
                        @match (unit, &unit[0].group) {
                            ([first, _, ..], Some(group)) => {
                                span { b { (unit.len()) " × " (group) } " " small { (first.side) } }
                                (opens(&format!("group/{}", first.id), "Sheet for all"))
                            },
                            _ => {
                                span { b { (unit[0].name) } " " small { (unit[0].side) } }
                                (state(unit[0]))
                                (opens(&format!("sheet/{}", unit[0].id), "Sheet"))
                            },
                        }
                    }
                }
            }
            @if cast.is_empty() {
                p.hint { "Nobody waits here yet. The scene is kept once it has someone, a note or a countdown." }
            }
            .buttons { (opens(&format!("add/{scene}"), "+ Add here")) (self.in_space(scene)) (self.go_there(scene)) }
            @if !cast.is_empty() {
                h3 { "How dangerous is it for the party as it stands?" }
                @if self.has_foes(Some(scene)) { (self.verdict(Some(scene), self.snapshot.fingerprint())) }
                (self.sim_form(Some(scene)))
            }
            (self.notes("scene-note", Some(scene), usize::MAX)) (self.countdowns(Some(scene)))
        }
    }

    /// Those of a prepared scene, or else those for the one being played. The latest come first.
    pub(super) fn notes(&self, id: &str, scene: Option<&str>, most: usize) -> Markup {
        let mut notes = self.view.notes_for(scene.unwrap_or(&self.view.scene));
        notes.retain(|note| scene.is_none() || note.scene.is_some());
        let place = scene.into_iter().flat_map(|scene| [flag!(RosterVerb::Note.scene), scene]);
        let words: Vec<&str> = [verb!(RosterVerb::Note)].into_iter().chain(place).chain(["--"]).collect();
        html! {
            h3 { "Notes" }
            (errand(id, &words, "Keep", required("New note", "word", "")))
            @for note in notes.iter().rev().take(most) { p.note { small { (clock(note.time)) } (note.text) } }
        }
    }

    pub(super) fn award(&self, id: &str, name: &str) -> Markup {
        html! {
            form.row id=(id) data-command=(line(&[verb!(RosterVerb::Award), name]))
                data-needs="Fill in what they get." autocomplete="off" {
                (field("Char. Points", stat!("cp" in AWARD_TERMS), ""))
                (field(&self.say("Force Points"), stat!("fp" in AWARD_TERMS), ""))
                @if self.rules().game.star_wars { (field("Dark Side", stat!("dsp" in AWARD_TERMS), "")) }
                (field(&self.say("credits"), stat!("credits" in AWARD_TERMS), ""))
                button { "Award" }
            }
        }
    }
}
