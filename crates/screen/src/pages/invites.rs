//! The GM's side of the players' pages: their links, and who is hidden from them.

use maud::{Markup, html};
use wilddie_campaign::view::{EntityView, LinkView, Role};
use wilddie_language::line::Invite;
use wilddie_language::roster::RosterVerb;
use wilddie_language::{flag, verb};

use super::controls::button;
use super::qr::qr_code;
use super::roster::same_group;
use super::{Network, Screen};

impl Screen {
    pub(super) fn has_phone(&self, name: &str) -> bool {
        let links = self.snapshot.links().links;
        let is_connected =
            |link: &LinkView| self.edition.network().is_some_and(|one| one.connected.contains(&link.path));
        links.iter().any(|link| link.who.as_deref() == Some(name) && is_connected(link))
    }

    pub(super) fn invites(&self) -> Markup {
        html! {
            (self.applicants())
            @match self.edition.network() {
                Some(network) => { (self.links(network)) (network.settings()) },
                None => (without_phones()),
            }
            h3 { "What the players see" }
            (self.veils())
        }
    }

    fn links(&self, network: &Network) -> Markup {
        let links = self.snapshot.links().links;
        let players =
            self.view.participants.iter().filter(|one| one.role == Role::Pc).map(|one| Some(one.name.as_str()));
        let seats: Vec<(Option<&str>, Option<&LinkView>)> =
            players.chain([None]).map(|who| (who, links.iter().find(|link| link.who.as_deref() == who))).collect();
        html! {
            .buttons {
                (network.ways_in())
                @if seats.iter().any(|(_, link)| link.is_none()) {
                    (button("Invite everyone", &[verb!(Invite::Invite)]))
                }
                (self.invite_newcomer())
            }
            @if seats.len() == 1 {
                p.hint { "Nobody is a player character yet. A new player makes one on their phone." }
            }
            ul.invites data-live { @for (who, link) in seats { (invite(network, who, link)) } }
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

fn invite(network: &Network, who: Option<&str>, link: Option<&LinkView>) -> Markup {
    let (title, whom) = who.map_or(("The table view", flag!(Invite::Invite.table)), |who| (who, who));
    html! {
        li {
            .title {
                b { (title) }
                @if let Some(is_connected) = link.map(|link| network.connected.contains(&link.path)) {
                    span.badge.good[is_connected] { @if is_connected { "connected" } @else { "not connected" } }
                }
            }
            @if let Some(link) = link {
                @let url = format!("{}{}", network.url().unwrap_or_default(), link.path);
                @if network.url().is_some() {
                    details name="code" { summary { "Show the code" } (qr_code(&url, title)) }
                }
                @if let Some((wifi, _)) = network.wifi.as_ref().zip(network.online.as_ref()) {
                    details name="code" {
                        summary { "Show a code for this Wi-Fi only" }
                        (qr_code(&format!("{}{}", wifi.url, link.path), title))
                    }
                }
                a.button href=(url) target="_blank" { "Open" }
                button type="button" data-copy=(url) data-for=(who.unwrap_or("the TV")) { "Copy the link" }
                (button("Revoke", &[verb!(Invite::Revoke), whom]))
            } @else {
                (button("Invite", &[verb!(Invite::Invite), whom]))
            }
        }
    }
}

fn without_phones() -> Markup {
    html! {
        p {
            b { "Players' phones need the wilddie program," }
            " because no other device can reach a page in your browser. That is the free download of wilddie for "
            "Windows, macOS and Linux. To move this campaign there, download a backup, and drop it on its screen."
        }
        .buttons {
            button.primary type="button" data-table-view { "Open the table view" }
            span.hint { "A second window for a TV, or to share in a call. It shows only what the players may know." }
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
