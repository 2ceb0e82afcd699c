//! The GM's side of the players' pages: their links, and who is hidden from them.

use maud::{Markup, html};
use qrcode::{Color, QrCode};
use wilddie_campaign::view::{EntityView, LinkView, Role};
use wilddie_language::line::Invite;
use wilddie_language::roster::RosterVerb;
use wilddie_language::{flag, verb};

use super::Screen;
use super::controls::button;
use super::roster::same_group;

/// In modules, as scanners need it.
const QUIET_ZONE: usize = 4;

/// What the host knows of the players' phones.
#[derive(Default)]
pub struct Network {
    /// What the links start with, once phones can reach them.
    pub url: Option<String>,
    /// The paths of the links that a page is open on.
    pub connected: Vec<String>,
}

impl Screen {
    pub(super) fn has_phone(&self, name: &str) -> bool {
        let links = self.snapshot.links().links;
        links.iter().any(|link| link.who.as_deref() == Some(name) && self.network.connected.contains(&link.path))
    }

    pub(super) fn invites(&self) -> Markup {
        let links = self.snapshot.links().links;
        let players =
            self.view.participants.iter().filter(|one| one.role == Role::Pc).map(|one| Some(one.name.as_str()));
        let seats: Vec<(Option<&str>, Option<&LinkView>)> =
            players.chain([None]).map(|who| (who, links.iter().find(|link| link.who.as_deref() == who))).collect();
        html! {
            .buttons {
                @match &self.network.url {
                    Some(lan) => p {
                        "Phones on this Wi-Fi reach " code { (lan) } ". Show each player only their own code."
                    },
                    None => {
                        button.primary type="button" data-lan { "Let phones connect" }
                        span.hint { "Until then, links work only on this computer. Your own screen always does." }
                    },
                }
                @if seats.iter().any(|(_, link)| link.is_none()) {
                    (button("Invite everyone", &[verb!(Invite::Invite)]))
                }
            }
            @if seats.len() == 1 { p.hint { "Nobody is a player character yet. The role is on each sheet." } }
            ul.invites data-live { @for (who, link) in seats { (self.invite(who, link)) } }
            h3 { "What the players see" }
            (self.veils())
        }
    }

    fn invite(&self, who: Option<&str>, link: Option<&LinkView>) -> Markup {
        let (title, whom) = who.map_or(("The table view", flag!(Invite::Invite.table)), |who| (who, who));
        html! {
            li {
                .title {
                    b { (title) }
                    @if let Some(is_connected) = link.map(|link| self.network.connected.contains(&link.path)) {
                        span.badge.good[is_connected] { @if is_connected { "connected" } @else { "not connected" } }
                    }
                }
                @if let Some(link) = link {
                    @if let Some(lan) = &self.network.url {
                        details name="code" {
                            summary { "Show the code" } (qr_code(&format!("{lan}{}", link.path), title))
                        }
                    }
                    @let url = format!("{}{}", self.network.url.as_deref().unwrap_or_default(), link.path);
                    a.button href=(url) target="_blank" { "Open" }
                    button type="button" data-copy=(url) { "Copy the link" }
                    (button("Revoke", &[verb!(Invite::Revoke), whom]))
                } @else {
                    (button("Invite", &[verb!(Invite::Invite), whom]))
                }
            }
        }
    }

    /// Each side, and under it each group or loner.
    fn veils(&self) -> Markup {
        let here: Vec<&EntityView> = self.on_stage().collect();
        html! {
            ul.items.veils {
                @for side in here.chunk_by(|one, other| one.side == other.side) {
                    (veil(&side[0].side, self.handles.side(&side[0].side), side, true))
                    @for unit in side.chunk_by(same_group).take(super::MOST_CHOICES) {
                        @match unit[0].group.as_ref().filter(|_| unit.len() > 1) {
                            Some(group) => (veil(group, self.handles.group(group), unit, false)),
                            None => (veil(&unit[0].name, &unit[0].name, unit, false)),
                        }
                    }
                }
            }
        }
    }
}

fn veil(title: &str, name: &str, members: &[&EntityView], is_side: bool) -> Markup {
    let hidden = members.iter().filter(|one| one.hidden).count();
    html! {
        li.side[is_side] {
            span {
                (title) " "
                @if hidden == members.len() {
                    span.badge { "hidden" }
                } @else if hidden > 0 {
                    span.badge { (hidden) " of " (members.len()) " hidden" }
                }
            }
            @if hidden < members.len() {
                (button(if is_side { "Hide all" } else { "Hide" }, &[verb!(RosterVerb::Hide), name]))
            }
            @if hidden > 0 {
                (button(if is_side { "Reveal all" } else { "Reveal" }, &[verb!(RosterVerb::Reveal), name]))
            }
        }
    }
}

fn qr_code(url: &str, whose: &str) -> Markup {
    let Ok(code) = QrCode::new(url) else { return html! { code { (url) } } };
    let (width, size) = (code.width(), code.width() + 2 * QUIET_ZONE);
    let dark = code.into_colors().into_iter().enumerate().filter(|(_, color)| *color == Color::Dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + QUIET_ZONE, at / width + QUIET_ZONE)).collect();
    html! {
        svg.qr viewBox={ "0 0 " (size) " " (size) } role="img" aria-label={ "The link for " (whose) } {
            path d=(path) {}
        }
    }
}
