//! What can be done to a section or a door.

use maud::{Markup, html};
use wilddie_campaign::view::{Cover, EntityView, Kind};
use wilddie_language::buildings::{BuildingVerb, DemolishArgs};
use wilddie_language::checks::BoostArgs;
use wilddie_language::combat::{AttackArgs, CombatVerb};
use wilddie_language::phrases::spoken;
use wilddie_language::roster::RosterVerb;
use wilddie_language::vehicles::{PutArgs, VehicleVerb};
use wilddie_language::{flag, stat, verb};

use super::attack::{SIZES, range_or};
use super::building::without_building;
use super::controls::*;
use super::hit::no_fire;
use super::panel::drawer;
use super::{MOST_CHOICES, Screen};

/// The command's next word, which the GM has no say in.
fn given(word: &str) -> Markup {
    html! { input type="hidden" name="word" value=(word); }
}

impl Screen {
    /// What a part is most often picked for: to dig someone out of it, or to shoot at it.
    pub(super) fn dig_or_shoot(&self, part: &EntityView) -> Markup {
        let id = |what: &str| format!("{what}-{}", part.id);
        let trapped: Vec<&EntityView> = self.living_in(part).filter(|one| one.trapped).collect();
        html! {
            @for victim in &trapped { (self.dig(victim)) }
            @if !part.dead {
                (drawer(
                    &id("shoot"),
                    "Shoot at it",
                    trapped.is_empty() && self.on_stage().any(|one| !one.sheet.weapons.is_empty()),
                    action(&id("shoot-at"), &[verb!(CombatVerb::Attack)], "Attack", self.shot_at(part)),
                ))
            }
        }
    }

    pub(super) fn dig(&self, victim: &EntityView) -> Markup {
        let label = format!("Who digs for {}", victim.name);
        let fields = html! {
            .row {
                (self.worker(&label, &self.rules().skills.roles.lifting, victim)) (given(&victim.name))
                (field("Tools", flag!(BoostArgs.bonus), "+1D"))
            }
        };
        action(&format!("free-{}", victim.id), &[verb!(BuildingVerb::Free)], "Dig", fields)
    }

    pub(super) fn site_actions(&self, part: &EntityView) -> Markup {
        let (name, id) = (part.name.as_str(), |what: &str| format!("{what}-{}", part.id));
        html! {
            @if part.at.is_some() { (self.related_parts(part)) }
            @if !part.dead {
                (drawer(&id("hit"), "Take damage", false, self.hit(name, part)))
                (drawer(
                    &id("work"),
                    if part.sheet.kind == Kind::Door { "Open it" } else { "Work its systems" },
                    false,
                    self.work_on(part),
                ))
                (drawer(
                    &id("charge"),
                    "Set a charge",
                    false,
                    action(&id("demolish"), &[verb!(BuildingVerb::Demolish)], "Set it", self.charge_on(part)),
                ))
            }
            @if part.sheet.kind == Kind::Section {
                (drawer(&id("inside"), "People and fixtures", false, html! { (self.people_in(part)) (fixtures(part)) }))
            }
            (drawer(&id("mend"), "Repair or rebuild", false, html! {
                @if let Some(care) = self.care(part, None) { (care) }
                (rebuild(part))
            }))
        }
    }

    /// The map has no card for a section, so its doors and its building are picked here.
    fn related_parts(&self, part: &EntityView) -> Markup {
        let Some(site) = &part.site else { return html! {} };
        html! {
            .buttons role="group" aria-label="Its building and doors" {
                button type="button" data-actor=(site.building) { (site.building) }
                @for door in site.parts.iter().take(MOST_CHOICES) {
                    button type="button" data-actor=(door.name) { (without_building(&door.name)) }
                }
            }
        }
    }

    fn living_in<'a>(&'a self, section: &'a EntityView) -> impl Iterator<Item = &'a EntityView> {
        self.inside(section).filter(|one| !one.dead)
    }

    /// Those within reach of the job come first, then those who have learnt the skill. If the job is to help
    /// someone, their friends come before all others.
    pub(super) fn worker(&self, label: &str, skill: &str, job: &EntityView) -> Markup {
        let helped = Some(job).filter(|one| one.sheet.is_being);
        let able = |trained: bool| {
            self.named(move |one| {
                one.sheet.is_being && one.cannot_act.is_none() && one.sheet.skills.contains_key(skill) == trained
            })
        };
        let mut names: Vec<_> = able(true).chain(able(false)).collect();
        let is_foe = |name| helped.zip(self.select(name)).is_some_and(|(helped, one)| one.lead().side != helped.side);
        let is_helped = |name| helped.is_some_and(|helped| helped.name == name);
        let is_far = |name| {
            let bearing = self.select(name).and_then(|one| self.bearing(one.lead(), job));
            bearing.is_some_and(|bearing| !bearing.is_in_reach)
        };
        names.sort_by_cached_key(|&(name, _)| {
            (is_foe(name), is_helped(name), is_far(name), self.focus.by.as_deref() != Some(name))
        });
        select_as(label, "word", names)
    }

    /// On the map, whoever was picked or has the turn comes first, and then those with a line of fire, by their
    /// distance.
    fn nearest_first<'a>(
        &self,
        part: &EntityView,
        names: impl Iterator<Item = (&'a str, String)>,
    ) -> Vec<(&'a str, String)> {
        let mut names: Vec<_> = names.collect();
        names.sort_by_cached_key(|(name, _)| {
            let rank = self.select(name).and_then(|one| {
                let bearing = self.bearing(one.lead(), part)?;
                let is_inside = one.lead().place.is_some();
                Some((
                    self.focus.by.as_deref().or(self.turn()) != Some(name),
                    bearing.cover == Cover::Full,
                    is_inside,
                    bearing.meters,
                ))
            });
            (rank.is_none(), rank)
        });
        names
    }

    pub(super) fn spot_field(&self, part: &EntityView, name: &str) -> Markup {
        html! { @if let Some(spot) = self.spot(part) { input type="hidden" name=(name) value=(spot); } }
    }

    /// For each weapon that is not used up: the words that fire it, and how it is listed.
    fn shots_of(&self, name: &str, label: &str) -> Vec<(String, String)> {
        let Some(shooter) = self.select(name) else { return Vec::new() };
        let weapons = shooter.lead().sheet.weapons.iter().filter(|weapon| weapon.count != Some(0));
        let shots = weapons.map(|weapon| {
            let left = weapon.count.map(|count| format!(", {count} left")).unwrap_or_default();
            (line(&[name, flag!(AttackArgs.weapon), &weapon.name]), format!("{label}: {}{left}", weapon.name))
        });
        shots.collect()
    }

    fn shot_at(&self, part: &EntityView) -> Markup {
        // Those outside come first, as the likelier to shoot at a wall.
        let armed = |inside: bool| {
            self.named(move |one| {
                one.sheet.weapons.iter().any(|weapon| weapon.count != Some(0))
                    && one.cannot_act.is_none()
                    && one.place.is_some() == inside
            })
        };
        let shooters = self.nearest_first(part, armed(false).chain(armed(true)));
        let shots: Vec<_> = shooters.iter().flat_map(|(name, label)| self.shots_of(name, label)).collect();
        let shots = shots.iter().map(|(words, label)| (&**words, label.clone()));
        let is_wall = part.sheet.kind == Kind::Section;
        html! {
            .row {
                (select_as("Who shoots, and with what", "words", shots))
                (given(&part.name))
            }
            (self.spot_field(part, flag!(AttackArgs.spot)))
            @if part.at.is_none() {
                .row { (select("Range", flag!(AttackArgs.range), ["short", "point-blank", "medium", "long"])) }
            }
            (folded(if is_wall { "Breaching, points and more" } else { "Points and more" }, html! {
                .row {
                    @if part.at.is_some() { (range_or("as the map has it")) }
                    @if is_wall { (tick("To breach", flag!(AttackArgs.breach))) }
                    (optional("Mark", flag!(AttackArgs.size), SIZES))
                }
                (effort(self.rules()))
                @if is_wall { .row { (no_fire()) } }
            }))
        }
    }

    fn charge_on(&self, part: &EntityView) -> Markup {
        let rare = html! {
            .row {
                (self.scale(flag!(DemolishArgs.scale))) (field("Own difficulty", flag!(DemolishArgs.difficulty), ""))
                @if part.sheet.kind == Kind::Section { (tick("To breach", flag!(DemolishArgs.breach))) }
            }
            (effort(self.rules()))
        };
        html! {
            .row {
                (self.worker("Who sets it", &self.rules().skills.roles.demolitions, part)) (given(&part.name))
                (self.spot_field(part, flag!(DemolishArgs.spot)))
                (usually("Damage", flag!(DemolishArgs.damage), "the usual"))
                (usually("Fuse", flag!(DemolishArgs.fuse), "none"))
                (tick("No upgrade", flag!(DemolishArgs.no_upgrade)))
            }
            (folded("Scale, difficulty and more", rare))
        }
    }

    fn people_in(&self, section: &EntityView) -> Markup {
        let inside: Vec<_> = self.living_in(section).map(|one| (one.name.as_str(), one.name.clone())).collect();
        let debris =
            self.gear.debris.iter().map(|status| (status.as_str(), format!("pinned, as when {}", spoken(status))));
        html! {
            (errand("move-in", &[verb!(VehicleVerb::Put)], "Put here", html! {
                (select_as("Who", "word", self.named(|one| one.site.is_none()))) (given(&section.name))
                (optional("Cover", flag!(PutArgs.shelter), ["1D", "2D", "3D"]))
                (tick("At the impact", flag!(PutArgs.at_impact)))
            }))
            @if !inside.is_empty() {
                (folded("Pin someone, or let them go", errand("pin", &[verb!(RosterVerb::Set)], "Set", html! {
                    (select_as("Who is inside", "word", inside))
                    (select_as("Is now", stat!("trapped"), debris.chain([("no", "free".to_owned())])))
                })))
            }
        }
    }
}

pub(super) fn rebuild(part: &EntityView) -> Markup {
    errand(
        &format!("rebuild-{}", part.id),
        &[verb!(BuildingVerb::Rebuild), &part.name],
        "Rebuild",
        html! {
            (required("It takes", flag!(BuildingVerb::Rebuild.time), "5d"))
            (field("And costs", flag!(BuildingVerb::Rebuild.cost), ""))
        },
    )
}

fn fixtures(section: &EntityView) -> Markup {
    let name = section.name.as_str();
    let new = html! {
        (required("A fixture", "word", "generator")) (field("Its body", flag!(BuildingVerb::Fixture.body), ""))
        (tick("Sturdy", flag!(BuildingVerb::Fixture.sturdy)))
    };
    html! {
        @for fixture in section.site.iter().flat_map(|site| &site.fixtures) {
            .buttons {
                p.note { (fixture.name) ": " (spoken(fixture.status)) }
                (button("Take away", &[verb!(RosterVerb::Take), name, &fixture.name]))
            }
        }
        (errand("fixture", &[verb!(BuildingVerb::Fixture), name], "Add", new))
    }
}
