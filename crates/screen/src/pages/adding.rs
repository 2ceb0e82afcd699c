//! Adding participants: from a stat block or a file, from the library, or from a short form.

use maud::{Markup, html};
use wilddie_campaign::view::{Done, SheetView};
use wilddie_language::games::{called, game_name};
use wilddie_language::line::{ImportArgs, LibraryVerb, Verb};
use wilddie_language::phrases::{capitalized, spoken, without_commands};
use wilddie_language::roster::{CastArgs, RosterVerb};
use wilddie_language::{flag, stat, verb};
use wilddie_rules::ruleset::DamageSystem;
use wilddie_rules::sheet::{Kind, Scale, Sheet, SkillId};

use super::Screen;
use super::controls::*;
use super::games::play_by;

const MOST_PREVIEWED: usize = 20;

impl Screen {
    /// `scene` is where they will wait, if not in this one.
    pub(super) fn adding(&self, scene: &str) -> Markup {
        let (rules, skills) = (self.rules(), &self.rules().skills);
        let shooting = if rules.game.star_wars { &skills.roles.blaster } else { &skills.roles.ranged };
        let rated = |skill: &SkillId| format!("{skill}=");
        let sample_block = format!(
            "Dock Guard: All stats are 2D except: {shooting} 4D, {} 3D+1. Move: 10. {} (damage 4D).",
            skills.roles.dodge,
            capitalized(&rules.game.words.gun)
        );
        let by_hand = html! {
            .row {
                (select_as("Kind", "word", self.kinds_of_being().map(|kind| (kind, called(&rules.game.words, kind)))))
                (required("Name", "word", ""))
            }
            .row {
                @for attribute in skills.attributes.keys() {
                    (usually(&capitalized(attribute), &rated(attribute), &skills.default_of(attribute).to_string()))
                }
            }
            .row {
                @for skill in [shooting, &skills.roles.melee, &skills.roles.dodge] {
                    (field(&capitalized(skill), &rated(skill), ""))
                }
                @if rules.options.damage_system != DamageSystem::Wounds {
                    (usually("Body Points", stat!("body-points"), "rolled"))
                }
                @let example = if self.rules().game.star_wars { "4D or STR+1D" } else { "4D" };
                (field("Weapon damage", stat!("weapon"), example))
                (field("Armor", stat!("armor"), if rules.game.star_wars { "+1D/+1" } else { "+2" }))
                (number("Char. Points", stat!("character-points"), 0))
                (number(&self.say("Force Points"), stat!("force-points"), 0))
            }
            (self.casting(scene, "Extra", html! {}))
        };
        html! {
            @if scene.is_empty() { .buttons { (opens("make", "Make a player character, step by step…")) } }
            details.drawer name="adding" open {
                summary { "From a stat block, a table or a file" }
                form #import data-closes autocomplete="off" {
                    .side-by-side {
                        label.field {
                            span { "Paste or drop text, CSV, xlsx, JSON or TOML. Correct text in place." }
                            textarea #block rows="13" required autofocus spellcheck="false" placeholder=(sample_block) {}
                        }
                        #preview data-keep tabindex="0" role="region" aria-label="What was understood"
                            aria-live="polite" {}
                    }
                    .row {
                        (field("Another name", flag!(ImportArgs.name), ""))
                        (select("Another kind", flag!(ImportArgs.kind), [""].into_iter().chain(self.kinds_of_being())))
                        span.contents.convert { (tick("Convert it to this game", flag!(ImportArgs.convert))) }
                        label.field { span { "Or choose a file" } input #block-file type="file"; }
                    }
                    (self.casting(scene, "Extra", html! {}))
                }
            }
            details #from-library.drawer name="adding" { summary { "From the library" } (self.library(scene)) }
            details.drawer name="adding" {
                summary { "From a short form" }
                form #add data-command=(verb!(RosterVerb::Add)) data-closes autocomplete="off" { (by_hand) }
            }
            details.drawer name="adding" {
                summary { "A vehicle" }
                form #add-vehicle data-command=(line(&[verb!(RosterVerb::Add), Kind::Vehicle.into()])) data-closes
                    autocomplete="off" {
                    .row {
                        (required("Name", "word", ""))
                        (select("Scale", stat!("scale"), self.scales_from(Sheet::new(Kind::Vehicle).scale)))
                        (field("Body", stat!("body"), "2D"))
                        (usually("Maneuverability", stat!("maneuverability"), "0D"))
                        @if rules.game.machines { (usually("Shields", stat!("shields"), "0D")) }
                        (number("Move", stat!("move"), 0))
                    }
                    .row {
                        (usually("Crew skill", stat!("crew-skill"), "none"))
                        (field("Weapon damage", stat!("weapon"), ""))
                        (field("Fire control", stat!("fire-control"), ""))
                        (select("Cover", stat!("cover"), ["", "1/4", "1/2", "3/4", "full"]))
                        (number("How many", flag!(CastArgs.count), 1))
                        (usually("Side", flag!(CastArgs.side), "foes"))
                        input type="hidden" name=(flag!(CastArgs.scene)) value=(scene);
                        button.primary { "Add" }
                    }
                }
            }
            @if rules.game.starships {
                details.drawer name="adding" { summary { "A starship" } (self.new_ship(scene)) }
            }
            details.drawer name="adding" { summary { "A building" } (self.new_building(scene)) }
        }
    }

    /// Its sheet has the rest.
    fn new_ship(&self, scene: &str) -> Markup {
        let rules = self.rules();
        html! {
            form #add-ship data-command=(line(&[verb!(RosterVerb::Add), Kind::Vehicle.into()])) data-closes
                autocomplete="off" {
                .row {
                    (required("Name", "word", ""))
                    (select("Scale", stat!("scale"), self.scales_from(rules.starship_scale())))
                    (required("Space", stat!("space"), "6"))
                    (field("Hull", stat!("body"), "4D"))
                    (usually("Maneuverability", stat!("maneuverability"), "0D"))
                    (usually("Shields", stat!("shields"), "0D"))
                }
                .row {
                    (field("Hyperdrive multiplier", stat!("hyperdrive"), "2"))
                    (field("Sensors, scan", stat!("sensor-scan"), "25/1D"))
                    (usually("Crew skill", stat!("crew-skill"), "none"))
                    (field("Weapon damage", stat!("weapon"), ""))
                    (field("Fire control", stat!("fire-control"), ""))
                }
                (self.casting(scene, "Extra", html! {}))
            }
        }
    }

    /// Choosing a template shows its sheet; gear has only its description, and is given to someone.
    fn library(&self, scene: &str) -> Markup {
        let templates = self.snapshot.templates();
        html! {
            form #library data-adds=(line(&[verb!(Verb::Library), verb!(LibraryVerb::Add)])) data-closes
                novalidate autocomplete="off" {
                    .side-by-side {
                        div {
                            label.field {
                                span { "Search by name, kind or description" }
                                input #library-search type="search" placeholder="guard, scene…";
                            }
                            #templates role="radiogroup" aria-label="Templates" {
                                @for template in &templates {
                                    .template id={ "template-" (template.name.replace(' ', "/")) } {
                                        label {
                                            input type="radio" name="word" value=(template.name)
                                                data-gear[template.is_gear()];
                                            span {
                                                b { (template.name) } " " span.badge { (spoken(&template.kind)) } br;
                                                small { (template.description) }
                                            }
                                        }
                                        @if !template.sample {
                                            button type="button"
                                                data-delete=(line(
                                                &[verb!(Verb::Library), verb!(LibraryVerb::Delete), &template.name],
                                            ))
                                            aria-label={ "Delete " (template.name) } {
                                                "Delete"
                                            }
                                        }
                                    }
                                }
                                p.hint.none { "Nothing has those words." }
                            }
                        }
                        #template-preview data-keep tabindex="0" role="region" aria-label="The chosen template"
                            aria-live="polite" {}
                    }
                    .for-cast { (self.casting(scene, "As saved", field("Another name", flag!(ImportArgs.name), ""))) }
                    .for-gear.row {
                        (select_as("Give it to", flag!(LibraryVerb::Add.to), self.named(|one| one.site.is_none())))
                        button.primary { "Give" }
                    }
                }
        }
    }

    /// The usual one first, then the larger ones, then the smaller.
    fn scales_from(&self, usual: Scale) -> Vec<&str> {
        let mut scales: Vec<_> = self.rules().scales.iter().collect();
        scales.sort_by_key(|&(_, &scale)| (scale < usual, scale));
        scales.into_iter().map(|(name, _)| &**name).collect()
    }

    fn kinds_of_being(&self) -> impl Iterator<Item = &str> {
        self.gear.kinds.iter().map(String::as_str).take_while(|&kind| kind != "vehicle")
    }

    /// `usual_role` is what to call the role that no flag is given for.
    fn casting(&self, scene: &str, usual_role: &str, first: Markup) -> Markup {
        html! {
            .row {
                (first)
                (number("How many", flag!(CastArgs.count), 1))
                (segments(
                    "Role",
                    "flag",
                    &[("", usual_role), (flag!(CastArgs.important), "Important"), (flag!(CastArgs.pc), "Player's")],
                    "",
                ))
                (usually("Side", flag!(CastArgs.side), "by role"))
                label.field {
                    span { "Scene" } input name=(flag!(CastArgs.scene)) value=(scene) placeholder="this one";
                }
                (tick("Hidden", flag!(CastArgs.hidden)))
                button.primary { "Add" }
            }
        }
    }
}

pub fn preview(done: &Done) -> Markup {
    let participants = done.participants.as_deref().unwrap_or_default();
    html! {
        @if !done.warnings.is_empty() {
            .why-not {
                b { "Not understood, or doubtful" }
                ul {
                    @for warning in &done.warnings {
                        li {
                            (without_commands(warning.trim_start_matches(
                                "the text, "
                            ).trim_start_matches("the file, ")))
                        }
                    }
                }
            }
        }
        @if let Some((game, is_as_written)) = done.other_game {
            .buttons.other-game.as-written[is_as_written] data-closes="none" {
                button type="button" data-switches=(play_by(game)) { "Play " (game_name(game)) " instead" }
            }
        }
        @if done.blocks.len() > 1 {
            fieldset.members {
                legend { "Leave out" }
                @for (number, (name, is_skipped)) in (1..).zip(&done.blocks) {
                    label.tick {
                        input type="checkbox" name=(flag!(ImportArgs.skip)) value=(number) checked[*is_skipped];
                        (name)
                    }
                }
            }
        }
        @if participants.is_empty() { @for text in &done.text { p { (text) } } }
        @for imported in participants.iter().take(MOST_PREVIEWED) {
            h3 { (imported.name) " " small { (imported.sheet.kind) } }
            (summary(&imported.sheet))
        }
        @if participants.len() > MOST_PREVIEWED { p.hint { "And " (participants.len() - MOST_PREVIEWED) " more." } }
    }
}

fn summary(sheet: &SheetView) -> Markup {
    html! { dl { @for (label, items) in sheet.entries() { dt { (label) } dd { (items.join("; ")) } } } }
}
