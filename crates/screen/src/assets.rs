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
    "text/css; charset=utf-8": "base.css" "players.css" "screen.css" "rules.css";
    "image/svg+xml": "icon.svg";
    "text/javascript; charset=utf-8":
        "adding.js" "campaigns.js" "command-bar.js" "commands.js" "dom.js" "doubles.js" "downloads.js" "forms.js"
        "keys.js" "library.js" "main.js" "morph.js" "notice.js" "phone.js" "rules.js" "screen.js" "server.js" "sim.js"
        "stream.js";
};
