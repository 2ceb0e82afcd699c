//! The scripts and styles, which are part of the binary.

pub struct Asset {
    /// The path that the pages ask for.
    pub path: &'static str,
    pub content_type: &'static str,
    pub text: &'static str,
}

macro_rules! assets {
    ($($kind:literal: $($name:literal)+;)+) => {
        &[$($(Asset {
            path: concat!("/assets/", $name),
            content_type: $kind,
            text: include_str!(concat!("../assets/", $name)),
        }),+),+]
    };
}

pub const ALL: &[Asset] = assets! {
    "text/css; charset=utf-8":
        "base.css" "controls.css" "states.css" "log.css" "screen.css" "panel.css" "views.css" "dialogs.css" "rules.css"
        "phone.css";
    "image/svg+xml": "icon.svg";
    "text/javascript; charset=utf-8":
        "adding.js" "ask.js" "campaigns.js" "chances.js" "command-bar.js" "commands.js" "deeds.js" "dialogs.js" "dom.js"
        "doubles.js" "downloads.js" "finder.js" "forms.js" "keys.js" "library.js" "main.js" "memory.js" "mistakes.js"
        "morph.js" "news.js" "notice.js" "ordering.js" "phone.js" "players.js" "questions.js" "rules.js" "screen.js"
        "server.js" "sim.js" "stream.js" "track.js" "volley.js" "words.js";
};

/// In the order in which they apply.
pub(crate) fn style_sheets() -> impl Iterator<Item = &'static str> {
    ALL.iter().map(|asset| asset.path).filter(|path| path.ends_with(".css"))
}
