//! The GM's side of making characters: the dialogs, and the list of players who are at it.

use maud::{Markup, html};
use wilddie_campaign::creation::ApplicantView;
use wilddie_language::line::{Evening, Invite, LibraryVerb, Verb};
use wilddie_language::phrases::capitalized;
use wilddie_language::roster::RosterVerb;
use wilddie_language::{flag, verb};

use super::controls::*;
use super::odds::why_not;
use super::{Screen, maker};

impl Screen {
    fn maker_form(&self, terms: &[String], stand_in: Option<&str>) -> Markup {
        self.snapshot.maker(terms).map_or_else(|error| why_not(&error.message), |made| maker::frame(&made, stand_in))
    }

    pub(super) fn new_character(&self) -> Markup {
        let species = html! {
            .row { (required("Its name", "word", "")) (field("About", "about=", "")) }
            .row {
                @for name in self.rules().skills.normal_attributes() {
                    (field(&capitalized(name), &format!("{name}="), "2D/4D"))
                }
            }
            .row {
                (field("Move", "move=", "10/12"))
                (usually("Attribute dice", "dice=", &self.rules().creation.attribute_dice.to_string()))
                button { "Keep" }
            }
        };
        html! {
            (self.maker_form(&[], None))
            (folded("Add a species to the library", html! {
                form #species data-command=(line(&[verb!(Verb::Library), verb!(LibraryVerb::Species)]))
                    autocomplete="off" {
                    (species)
                }
            }))
        }
    }

    /// `None` unless it waits for approval.
    pub(super) fn application(&self, id: &str) -> Option<Markup> {
        let all = self.snapshot.applicants();
        let ApplicantView { stand_in, applicant, .. } =
            all.iter().find(|one| one.id.to_string() == id && one.applicant.is_sent)?;
        Some(html! {
            (self.maker_form(&applicant.terms, Some(stand_in)))
            div data-closes {
                (errand(
                    "decline",
                    &[verb!(Evening::Decline), stand_in, "--"],
                    "Send it back",
                    field("Or tell the player what to change", "word", ""),
                ))
            }
        })
    }

    pub(super) fn applicants(&self) -> Markup {
        let all = self.snapshot.applicants();
        html! {
            @if !all.is_empty() {
                ul.items.applicants {
                    @for ApplicantView { id, stand_in, applicant }
                    in &all {
                        li {
                            @match applicant.name().filter(|_| applicant.is_sent) {
                                Some(name) => {
                                    span { b { (name) } " waits for your approval" }
                                    button.primary type="button" data-dialog={ "application/" (id) } { "Look it over" }
                                },
                                None => {
                                    span { (stand_in) " is making a character" }
                                    (button("Remove", &[verb!(RosterVerb::Remove), stand_in]))
                                },
                            }
                        }
                    }
                }
            }
        }
    }

    pub(super) fn invite_newcomer(&self) -> Markup {
        button("Invite a new player", &[verb!(Invite::Invite), flag!(Invite::Invite.new), "1"])
    }
}
