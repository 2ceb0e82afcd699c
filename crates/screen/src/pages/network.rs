//! The ways by which other devices reach the program: the Wi-Fi, a public address, and the GM's own tablet.

use maud::{Markup, html};

use super::controls::required;
use super::qr::qr_code;

/// Where a tunnel or a proxy is to forward to, unless the GM chooses otherwise.
pub const USUAL_PUBLIC_PORT: u16 = 8607;

#[derive(Default)]
pub struct Network {
    /// Only a page on the computer itself may change these ways, or see the tablet's key.
    pub is_own_computer: bool,
    pub wifi: Option<WifiView>,
    /// The computer's addresses, the likeliest first. Each comes with the name of its adapter.
    pub addresses: Vec<(String, String)>,
    pub online: Option<OnlineView>,
    /// It holds the tablet's key.
    pub tablet_link: Option<String>,
    /// The paths of the links that a page is open on.
    pub connected: Vec<String>,
}

pub struct WifiView {
    pub address: String,
    pub url: String,
}

pub struct OnlineView {
    pub url: String,
    /// On 127.0.0.1.
    pub port: u16,
}

impl Network {
    /// What the players' links start with. A public address reaches those at the table too.
    pub(super) fn url(&self) -> Option<&str> {
        self.online.as_ref().map(|online| &*online.url).or(self.wifi.as_ref().map(|wifi| &*wifi.url))
    }

    /// By this a page notices that one has closed.
    pub(super) fn open_ways(&self) -> String {
        let ways = [self.wifi.as_ref().map(|_| "wifi"), self.online.as_ref().map(|_| "online")];
        ways.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub(super) fn ways_in(&self) -> Markup {
        html! {
            @if let Some(online) = &self.online {
                p { "Players anywhere reach " code { (online.url) } ". Send each player only their own link." }
            } @else if let Some(wifi) = &self.wifi {
                p { "Phones on this Wi-Fi reach " code { (wifi.url) } ". Show each player only their own code." }
            } @else {
                .buttons {
                    button.primary type="button" data-post="/ui/network/wifi" { "Let phones connect" }
                    span.hint { "For phones on this Wi-Fi. Until then, links work only on this computer." }
                }
            }
        }
    }

    pub(super) fn settings(&self) -> Markup {
        html! {
            @if self.is_own_computer {
                h3 { "Connections" }
                (way("wifi", "Phones on this Wi-Fi", self.wifi.is_some(), self.wifi()))
                (way("online", "Players online", self.online.is_some(), self.online()))
                (way("tablet", "Your screen on a tablet", self.tablet_link.is_some(), self.tablet()))
            }
        }
    }

    fn wifi(&self) -> Markup {
        let used = self.wifi.as_ref().map(|wifi| wifi.address.as_str());
        let unlisted = used.filter(|used| self.addresses.iter().all(|(address, _)| address != used));
        html! {
            p.hint {
                "If a phone cannot connect, check that it is on the same Wi-Fi, and that the firewall lets wilddie in. "
                "Then try another of this computer's addresses, and show the players their new codes."
            }
            @if used.is_none() && self.addresses.is_empty() {
                p.caution { "This computer is on no private network. Join the players' Wi-Fi." }
            }
            form #wifi.row hidden[used.is_none() && self.addresses.is_empty()] data-post="/ui/network/wifi" {
                label.field {
                    span { "This computer's address" }
                    select name="address" required {
                        @if let Some(address) = unlisted { option value=(address) selected { (address) } }
                        @for (address, adapter) in &self.addresses {
                            option value=(address) selected[used == Some(address)] { (address) " (" (adapter) ")" }
                        }
                    }
                }
                button { "Use this address" }
                @if used.is_some() { (off("wifi", "Let no device connect")) }
            }
        }
    }

    fn online(&self) -> Markup {
        html! {
            @match &self.online {
                None => {
                    p.hint {
                        "For players who are elsewhere. Start a tunnel, such as "
                        code { "cloudflared tunnel --url http://127.0.0.1:" (USUAL_PUBLIC_PORT) }
                        ", and enter the address that it prints. Only the players' pages can be reached there."
                    }
                    form #online.row data-post="/ui/network/online" {
                        (required("The public address", "url", "https://table.example.org"))
                        label.field {
                            span { "It forwards to the port" }
                            input type="number" name="port" min="1" max="65535" value=(USUAL_PUBLIC_PORT) required;
                        }
                        button { "Go online" }
                    }
                },
                Some(online) => .buttons {
                    p {
                        "Your tunnel or proxy must forward " code { (online.url) } " to "
                        code { "http://127.0.0.1:" (online.port) } "."
                    }
                    (off("online", "Go offline"))
                },
            }
        }
    }

    fn tablet(&self) -> Markup {
        html! {
            p.hint {
                "Run the game from a tablet on this Wi-Fi, while wilddie runs here. Whoever scans the code sees "
                "everything and can change anything, so show it to no player, and use a Wi-Fi that you trust."
            }
            @match &self.tablet_link {
                None => .buttons {
                    button type="button" data-post="/ui/network/tablet" { "Make a code for my tablet" }
                },
                Some(link) => {
                    (qr_code(link, "your tablet"))
                    .buttons {
                        button type="button" data-copy=(link) data-for="your own tablet" { "Copy the tablet's link" }
                        (off("tablet", "Revoke the tablet's key"))
                        span.hint { "It also ends when wilddie stops." }
                    }
                },
            }
        }
    }
}

fn way(name: &str, title: &str, is_on: bool, content: Markup) -> Markup {
    html! {
        // Only one code shows at a time, so that a player who scans theirs does not catch the tablet's.
        details.more.way id={ "way-" (name) } name=[(name == "tablet").then_some("code")] {
            summary { (title) ": " @if is_on { b { "on" } } @else { "off" } }
            .stack { (content) }
        }
    }
}

fn off(way: &str, label: &str) -> Markup {
    html! { button type="button" data-post={ "/ui/network/" (way) "/off" } { (label) } }
}
