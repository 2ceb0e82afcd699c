//! What one click does for a character or a group.

use maud::{Markup, html};

use super::controls::*;
use super::{Screen, Selection};

impl Screen {
    pub(super) fn quick(&self, actor: &Selection, why_not: Option<&str>) -> Markup {
        let (name, lead, fighting) = (actor.name, actor.lead(), self.view.round.is_some() || self.view.chase.is_some());
        let vehicle = lead.dodges_with.as_ref().and_then(|vehicle| self.select(vehicle)).map(|vehicle| vehicle.lead());
        html! {
            @if fighting && lead.conscious {
                span.counter role="group" aria-label="Declare actions" {
                    span { "Actions" }
                    @for actions in 1..=4 {
                        button type="button" data-line=(line(&["declare", name, &actions.to_string()]))
                            aria-pressed=(lead.actions_declared.max(lead.actions_taken).max(1) == actions)
                            aria-label={ "Declare " (actions) } { (actions) }
                    }
                }
                @if vehicle.unwrap_or(lead).dodge.is_none() {
                    (button_unless(why_not, &vehicle.map_or("Dodge".to_owned(), |vehicle| format!("Dodge with {}", vehicle.name)), &["dodge", name]))
                    @if lead.actions_taken == 0 { (button_unless(why_not, "Full dodge", &["dodge", name, "--full"])) }
                }
                @if vehicle.is_some() && lead.dodge.is_none() { (button_unless(why_not, "Duck", &["dodge", name, "--in-person"])) }
                @if lead.parry.is_none() { (button_unless(why_not, "Parry", &["parry", name])) }
            }
            @if actor.any(|one| one.prone && one.conscious) { (button_unless(why_not, "Stand up", &["stand", name])) }
            @if actor.any(|one| !one.prone) { (button("Go prone", &["prone", name])) }
            @if lead.sheet.force_points > 0 && lead.conscious { (button("Force Point", &["force-point", name])) }
            @if actor.any(|one| one.stuns + one.ionizations > 0 && !one.resting && one.conscious) { (button("Rest", &["rest", name])) }
            @if actor.any(|one| one.out.is_some()) {
                (button("Rejoin", &["back", name]))
            } @else if fighting && lead.conscious {
                (button("Flee", &["out", name]))
                (button("Surrender", &["out", name, "--surrendered"]))
            }
            @if let Some(suit) = lead.suit.as_ref().filter(|_| lead.conscious) {
                @if suit.worn { (button("Leave the suit", &["leave-suit", name])) } @else if suit.status != "destroyed" { (button("Enter the suit", &["enter-suit", name])) }
                @if suit.cosmetic > 0 { (button("Bear its looks", &["compulsion", name])) }
            }
            @if lead.trapped { (button_unless(why_not, "Heave free", &["free", name, name])) }
            @if let Some(victim) = self.target().and_then(|target| target.single()).filter(|target| target.trapped) {
                (button_unless(why_not, &format!("Dig out {}", victim.name), &["free", name, &victim.name]))
            }
            @if actor.any(|one| one.hidden) { (button("Reveal", &["reveal", name])) }
            @if actor.single().is_some() && lead.plight() != "fine" { (button("Hit location", &["locate", name])) }
        }
    }
}
