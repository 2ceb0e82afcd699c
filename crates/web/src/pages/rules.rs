//! The Rules view.

use maud::{Markup, html};

use super::Screen;
use super::controls::*;

impl Screen {
    pub(super) fn rules_view(&self) -> Markup {
        html! { section #rules {
            @for option in &self.snapshot.rules().options {
                .option {
                    span { (option.about) }
                    .counter role="group" aria-label=(option.key) {
                        @for choice in &option.choices {
                            button type="button" data-line=(line(&["rules", "set", &option.key, choice])) aria-pressed=(*choice == option.value) { (choice) }
                        }
                    }
                }
            }
        } }
    }
}
