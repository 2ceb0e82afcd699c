//! What must be true after any command.

use std::collections::BTreeSet;

use wilddie_campaign::Campaign;
use wilddie_campaign::players::PATH;
use wilddie_campaign::view::{CampaignView, EntityView, LinksView, Seat, Speed};

pub fn check(view: &CampaignView) {
    let all = &view.participants;
    let find = |name: &str| all.iter().find(|one| one.name == name).unwrap_or_else(|| panic!("{name} does not exist"));
    let names: BTreeSet<String> = all.iter().map(|one| one.name.to_lowercase()).collect();
    let ids: BTreeSet<u32> = all.iter().map(|one| one.id).collect();
    assert!(names.len() == all.len() && ids.len() == all.len(), "two share a name or an id");

    for one in all {
        let name = &one.name;
        assert!(one.ladder.contains(&one.status), "{name} is {}, which is not on its ladder", one.status);
        assert!(!(one.dead && one.can_act), "{name} is dead, and can act");
        assert!(one.conscious || !one.can_act, "{name} is unconscious, and can act");
        assert!(one.conscious || one.kept_up.is_empty(), "{name} is unconscious, and keeps up a power");
        assert!((one.conscious && !one.prone) || one.speed == Speed::Stopped, "{name} is down, and has speed");
        assert!(one.conscious || one.tags.iter().all(|tag| tag.text != "busy"), "{name} is unconscious, and at work");
        assert!(one.timers.is_sorted_by_key(|timer| timer.seconds), "{name}'s timers are out of order");
        assert!(one.penalty.is_zero() || !one.penalties.is_empty(), "{name}'s penalty has no reason");
        if let Some(place) = &one.place {
            let host = find(&place.name);
            assert!(host.occupants.contains(name), "{name} is missing from {}", host.name);
            let together = one.on_stage == host.on_stage && (one.on_stage || one.scene == host.scene);
            assert!(together, "{name} is in {}, but not in its scene", host.name);
            assert!(
                host.site.is_some() || one.speed == Speed::Stopped,
                "{name} is carried, and has a speed of its own"
            );
        }
        let outwards = std::iter::successors(Some(one), |one| one.place.as_ref().map(|place| find(&place.name)));
        assert!(outwards.take(all.len() + 1).count() <= all.len(), "{name} is inside itself");
        let pilots = one
            .occupants
            .iter()
            .filter(|aboard| find(aboard).place.as_ref().is_some_and(|place| place.seat == Seat::Pilot));
        assert!(pilots.count() <= 1, "{name} has two pilots");
    }
    let runners = view.chase.iter().flat_map(|chase| &chase.runners);
    for name in view.acting.iter().chain(runners.clone().map(|runner| &runner.name)) {
        find(name);
    }
    for runner in runners.map(|runner| find(&runner.name)) {
        let carried = runner.place.as_ref().is_some_and(|place| find(&place.name).site.is_none());
        assert!(runner.on_stage && !carried, "{} is on the track, and somewhere else too", runner.name);
    }
    assert!(view.round.is_some() || view.turn.is_none(), "there is a turn without a fight");
}

/// What cannot outlast the time that went by, outside a fight or a chase.
pub fn check_passage(before: &CampaignView, after: &CampaignView) {
    let passed = after.time.saturating_sub(before.time);
    if before.round.is_some() || before.chase.is_some() || passed < 60 {
        return;
    }
    for one in &after.participants {
        // Another scene stays as the GM set it until play gets there.
        let is_in_play = one.on_stage && before.participants.iter().any(|old| old.id == one.id && old.on_stage);
        assert!(!is_in_play || one.speed == Speed::Stopped, "{} is still moving after {passed} s", one.name);
        assert!(one.dodge.is_none() && one.parry.is_none(), "{} is still reacting after {passed} s", one.name);
        let burning = one.site.as_ref().is_some_and(|site| site.burning);
        assert!(!burning || passed < 3600, "{} is still burning after {passed} s", one.name);
        // A Mareen who is awake inside a suit that has shut down cannot get up.
        let is_shut_in = |one: &EntityView| one.suit.as_ref().is_some_and(|suit| suit.worn && !suit.running);
        let lies = |one: &EntityView| one.prone && one.conscious && !one.trapped && !is_shut_in(one);
        let lay = before.participants.iter().any(|old| old.id == one.id && lies(old) && old.timers.is_empty());
        assert!(!(is_in_play && lay && lies(one)), "{} is still lying down after {passed} s", one.name);
    }
}

/// The first link stands for all, to save time.
pub fn check_players(campaign: &mut Campaign, links: &LinksView, view: &CampaignView) {
    let Some(link) = links.links.first() else { return };
    let seen = campaign.view_for(&link.path[PATH.len()..]).unwrap();
    // What players are in is not hidden from them.
    let secret = view.participants.iter().filter(|one| one.hidden && one.occupants.is_empty() && one.site.is_none());
    for one in secret.filter(|one| link.who.as_ref() != Some(&one.name)) {
        assert!(seen.figures.iter().all(|figure| figure.name != one.name), "{} is hidden, and is seen", one.name);
    }
}
