//! The scripts and styles, which are part of the binary.

/// Where a server has them.
pub const PATH: &str = "/assets/";
pub(crate) const ICON: &str = include_str!("../assets/icon.svg");

pub struct Asset {
    pub name: &'static str,
    pub content_type: &'static str,
    pub text: &'static str,
}

macro_rules! assets {
    ($($kind:literal: $($name:literal)+;)+) => {
        &[$($(Asset { name: $name, content_type: $kind, text: include_str!(concat!("../assets/", $name)) }),+),+]
    };
}

/// All that a player's page needs.
pub const SHARED: &[Asset] = assets! {
    "text/css; charset=utf-8":
        "base.css" "controls.css" "states.css" "log.css" "screen.css" "panel.css" "views.css" "dialogs.css" "rules.css"
        "map.css" "ship.css" "maker.css" "phone.css";
    "image/svg+xml": "icon.svg";
    "text/javascript; charset=utf-8":
        "board.js" "deeds.js" "dom.js" "doubles.js" "host.js" "maker.js" "marks.js" "mistakes.js" "morph.js" "news.js"
        "notice.js" "old-browser.js" "phone-attack.js" "phone-map.js" "phone.js" "sketch.js" "words.js";
};

/// What the GM's screen needs besides.
pub const GM: &[Asset] = assets! {
    "text/javascript; charset=utf-8":
        "adding.js" "ask.js" "campaigns.js" "chances.js" "command-bar.js" "commands.js" "dialogs.js" "downloads.js"
        "evening.js" "finder.js" "forms.js" "keys.js" "library.js" "main.js" "map-drawing.js" "map-files.js"
        "map-tools.js" "map.js" "memory.js" "ordering.js" "players.js" "questions.js" "parts.js" "rules.js" "screen.js"
        "server.js" "sim.js" "track.js" "verdicts.js" "volley.js";
};

/// In the order in which they apply.
pub(crate) fn style_sheets() -> impl Iterator<Item = &'static str> {
    SHARED.iter().map(|asset| asset.name).filter(|name| name.ends_with(".css"))
}
