//! A sheet, which reads like a stat block. Each figure is saved as soon as it is changed.

use maud::{Markup, html};
use wilddie_campaign::view::{EditorView, EntityView, Lesson, RatingView, StatView, Status};
use wilddie_language::games::called;
use wilddie_language::line::{LibraryVerb, Query, Verb};
use wilddie_language::phrases::{capitalized, count, spoken};
use wilddie_language::roster::{Field, RosterVerb, study_word};
use wilddie_language::{flag, stat, verb};
use wilddie_rules::participant::{Id, Role};
use wilddie_rules::roster::{RosterCommand, Study};

use super::controls::*;
use super::dialogs::{downloads, saving};
use super::state::{remarks, state};
use super::{Screen, Selection};

/// A figure in its own small form, which is sent when the field is left.
fn figure(who: &Selection, label: &str, key: &str, field: &Field) -> Markup {
    let name = format!("{key}=");
    let typed = |value: &str, is_needed: bool| {
        html! {
            label.field {
                span { (label) }
                input name=(name) value=(value) required[is_needed] pattern=[is_needed.then_some(r".*\S.*")]
                    data-or-none spellcheck="false";
            }
        }
    };
    html! {
        form id={ "stat-" (key.replace(' ', "-")) } data-command=(line(&[verb!(RosterVerb::Set), who.name]))
            data-saves autocomplete="off" {
            @match field {
                Field::Text(value) => (typed(value, true)),
                Field::Optional(value) => (typed(value.as_deref().unwrap_or_default(), false)),
                Field::OneOf { choices, chosen: own } => (chosen_as(
                    label,
                    &name,
                    choices.iter().map(|choice| (choice.as_str(), called(&who.lead().sheet.words, choice))),
                    own,
                )),
            }
        }
    }
}

impl Screen {
    /// For a group it shows the first member, and each change goes for all.
    pub(super) fn sheet(&self, who: &Selection) -> Markup {
        let (lead, single) = (who.lead(), who.single());
        let editor = self.snapshot.editor(lead.id);
        let is_shown = |stat: &&StatView| single.is_some() || stat.name != "name";
        html! {
            @match single {
                Some(entity) => p.remarks { (state(entity)) (remarks(&entity.remarks())) },
                None => p.hint {
                    "These are the figures of " (lead.name) ". A change goes for all " (who.members.len()) "."
                },
            }
            @if lead.sheet.is_being { (self.ratings(who, &editor)) }
            .figures {
                @for stat in editor.stats.iter().filter(is_shown) { (figure(who, &stat.label, stat.name, &stat.field)) }
            }
            @if lead.uses_the_force { (self.powers_on_sheet(who)) }
            @if lead.site.is_none() { (self.belongings(who)) }
            h3 { "Notes" }
            @for note in lead.sheet.injuries.iter().chain(&lead.sheet.notes) { p.note { (note) } }
            @for step in lead.suit.iter().flat_map(|suit| &suit.quirks) {
                p.says.secret { "The suit has a quirk, from a " (spoken(step)) " step." }
            }
            (errand(
                "sheet-note", &[verb!(RosterVerb::Set), who.name], "Keep", required("Add a note", stat!("note"), ""),
            ))
            (self.by_fiat(who))
            (folded("Print it, export it or keep it in the library", html! {
                (downloads(Some(who.name)))
                @if single.is_some() {
                    (saving(
                        "save-template",
                        &[verb!(Verb::Library), verb!(LibraryVerb::Save), who.name],
                        "Keep in the library as",
                        who.name,
                    ))
                }
            }))
        }
    }

    fn ratings(&self, who: &Selection, editor: &EditorView) -> Markup {
        let lead = who.lead();
        let rating = |rating: &RatingView| {
            html! {
                .rating id={ "rating-" (rating.name.replace(' ', "-")) } {
                    (figure(who, &capitalized(&rating.name), &rating.name, &Field::Optional(Some(rating.code.clone()))))
                    @if let Some(entity) = who.single() { (self.raising(entity, rating)) }
                }
            }
        };
        let lesson = |Lesson { study, has_teacher, label, cost }: &Lesson| {
            let words: Vec<&str> = [study_word(study)]
                .into_iter()
                .chain(has_teacher.then_some(flag!(RosterVerb::Improve.teacher)))
                .collect();
            (line(&words), format!("{label}, for {}", count(*cost, "point")))
        };
        let lessons: Vec<_> = editor.lessons.iter().map(lesson).collect();
        let lessons = lessons.iter().map(|(words, text)| (words.as_str(), text.clone()));
        let maximums = editor
            .columns
            .iter()
            .filter_map(|(attribute, _)| attribute.as_ref())
            .map(|one| format!("max-{}", one.name));
        let maximums: Vec<String> = maximums.chain(["max-move".to_owned()]).collect();
        html! {
            .ratings {
                @for (attribute, skills) in &editor.columns {
                    .column {
                        @match attribute {
                            Some(attribute) => .attribute { (rating(attribute)) },
                            None => h3.attribute { "Other skills" },
                        }
                        @for skill in skills { (rating(skill)) }
                    }
                }
            }
            p.hint {
                @for (name, figure) in lead.combat_figures() { (name) " " (figure) " · " }
                "top speed " (lead.top_speed)
            }
            .side-by-side {
                (errand("new-skill", &[verb!(RosterVerb::Set), who.name], "Add", joined("word", "=", html! {
                    label.field { span { "New skill" } input name="part" list="known-skills" required; }
                    (required("Its code", "part", "4D"))
                })))
                @if who.single().is_some() && lead.role != Role::Extra {
                    (errand(
                        "improve",
                        &[verb!(RosterVerb::Improve), who.name],
                        "Learn",
                        select_as("Learn with Character Points", "words", lessons),
                    ))
                }
            }
            @if lead.role != Role::Extra {
                (folded(
                    "The limits of its species",
                    errand("maximum", &[verb!(RosterVerb::Set), who.name], "Set", joined("word", "=", html! {
                        (select("Limit", "part", maximums.iter().map(String::as_str)))
                        (required("Its figure", "part", "5D"))
                    })),
                ))
            }
            datalist #known-skills { @for skill in &self.gear.skills { option value=(skill) {} } }
        }
    }

    /// It says what it costs before it is pressed.
    fn raising(&self, entity: &EntityView, rating: &RatingView) -> Markup {
        html! {
            @if let Some(cost) =
                rating.cost.filter(|_| entity.role != Role::Extra || entity.sheet.character_points > 0) {
                button.raise.barred[cost > entity.sheet.character_points] type="button"
                    data-line=(self.line(RosterCommand::Improve {
                        who: Id(entity.id),
                        study: Study::Skill(rating.name.clone()),
                        has_teacher: false,
                    })) title={ "Raise by a pip, for " (count(cost, "Character Point")) } {
                    "+1 for " (cost)
                    span.sr-only { " Character Points, on " (rating.name) }
                }
            }
        }
    }

    /// What the GM can simply declare.
    fn by_fiat(&self, who: &Selection) -> Markup {
        let set = |label, stat: &str, value: &str| {
            button(label, &[verb!(RosterVerb::Set), who.name, &format!("{stat}{value}")])
        };
        let lead = who.lead();
        html! {
            .buttons {
                @if lead.sheet.is_being {
                    @if lead.headline() != lead.status_word() && !lead.conscious {
                        (set("Wake", stat!("conscious"), "yes"))
                    }
                    @if who.any(|one| one.stuns + one.ionizations > 0) { (set("Clear stuns", stat!("stuns"), "0")) }
                    @if lead.status == Status::CriticallyDamaged {
                        (set("Nearly obliterated", stat!("obliterated"), "yes"))
                    }
                }
                span data-closes { (self.button_for(who, "Remove", RosterCommand::Remove)) }
            }
            @if lead.sheet.vehicle.is_some() {
                (errand(
                    "speeds",
                    &[verb!(Query::Speeds)],
                    "Convert",
                    required("A top speed as a Move, or a Move as speeds", "word", "290kmh"),
                ))
            }
        }
    }
}
