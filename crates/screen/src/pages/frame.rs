//! What stands around a page: its head, its scripts, and the parts that are never drawn again.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::assets;

/// How a host delivers the pages.
pub struct Frame {
    /// What the paths of the assets start with.
    pub assets: String,
    /// What the host adds to the head.
    pub head: Markup,
}

impl Frame {
    pub fn served() -> Frame {
        Frame { assets: assets::PATH.to_owned(), head: html! {} }
    }

    pub(super) fn document(&self, title: &str, class: &str, body: Markup) -> Markup {
        html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (title) }
                    (self.head)
                    link rel="icon" href={ (self.assets) "icon.svg" };
                    @for sheet in assets::style_sheets() { link rel="stylesheet" href={ (self.assets) (sheet) }; }
                }
                body class=(class) { (body) }
            }
        }
    }

    /// The check comes first, and is no module, so that a browser which is too old for those still runs it.
    fn scripts(&self, main: &str) -> Markup {
        html! {
            noscript { p.caution { "wilddie needs JavaScript. Turn it on for this page." } }
            script src={ (self.assets) "old-browser.js" } {}
            script type="module" src={ (self.assets) (main) } {}
        }
    }

    /// What the GM types, and what is said in answer, stand outside the part that is rendered again.
    pub fn front_page(&self, screen: Markup) -> Markup {
        let body = html! {
            (screen)
            footer {
                #notice role="alert" {}
                form #command-bar autocomplete="off" {
                    ul #suggestions role="listbox" aria-label="Suggestions" hidden {}
                    label for="command" { kbd { "/" } span.sr-only { "Command" } }
                    input #command role="combobox" aria-expanded="false" aria-controls="suggestions"
                        aria-autocomplete="list" spellcheck="false" autocapitalize="off"
                        placeholder="Type a command, such as: attack Rhea g1 medium";
                    #command-odds {}
                    span #connection role="status" {}
                }
                #announcer.sr-only aria-live="polite" {}
            }
            (self.scripts("main.js"))
        };
        self.document("wilddie", "gm", body)
    }

    pub fn phone_page(&self, view: Markup) -> Markup {
        let body = html! {
            (view)
            footer {
                #notice role="alert" {}
                ul #queue aria-label="Waiting for their turn" {}
                p #connection role="status" {}
                #announcer.sr-only aria-live="polite" {}
            }
            (self.scripts("phone.js"))
        };
        self.document("wilddie", "player", body)
    }
}

pub fn notice(title: &str, text: &str) -> Markup {
    Frame::served().document(title, "prose", html! { main { h1 { (title) } p { (text) } } })
}

/// What stands in place of the screen until it has been drawn.
pub fn starting() -> Markup {
    html! { #screen { main #starting { (logo()) p { "Starting wilddie…" } } } }
}

pub(super) fn logo() -> Markup {
    html! { span.logo aria-hidden="true" { (PreEscaped(assets::ICON)) } }
}
