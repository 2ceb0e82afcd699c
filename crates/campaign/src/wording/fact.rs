//! What one participant did or suffered.

use wilddie_rules::internal::*;

use super::{Narrator, count, list, span, spoken};
use crate::report::{Line, Tone};

/// `-1D on blaster`.
pub fn effect_on(modifier: wilddie_dice::Pool, on: &Aim) -> String {
    let modifier = modifier.signed();
    match on {
        Aim::Everything => modifier,
        Aim::Skill(skill) => format!("{modifier} on {skill}"),
        Aim::Damage => format!("{modifier} on damage"),
        Aim::Resistance => format!("{modifier} on resistance"),
    }
}

impl Narrator<'_> {
    /// `margin` is that of the last test.
    pub(super) fn fact(&self, who: Id, fact: &Fact, margin: i32) -> Line {
        use Tone::{Good, Hurt, Plain, Quiet};
        let name = self.name(who);
        let full_or = |full: &bool| if *full { "full " } else { "" };
        let (tone, text) = match fact {
            Fact::Checks(skill) => return Line::Heading(format!("{name} rolls {skill}")),
            Fact::Attacks { target, weapon, band, stun, at } => {
                return Line::Heading(self.attack(name, *target, weapon, *band, *stun, at.as_deref()));
            }
            Fact::Throws { weapon, band } => return Line::Heading(format!("{name} throws: {weapon}, {band} range")),
            Fact::Leads { shooters } => {
                return Line::Heading(format!("{name} leads {} in combined fire", count(*shooters as i64, "shooter")));
            }
            Fact::LeadsWork { workers } => {
                return Line::Heading(format!("{name} leads {workers} in a combined action"));
            }
            Fact::InBlast { distance, ring: Some(ring) } => {
                return Line::Heading(format!("{name} is {distance} m from the blast, in ring {}", ring + 1));
            }
            Fact::Hit(DamageType::Normal) => return Line::Heading(format!("{name} is hit")),
            Fact::Hit(deals) => return Line::Heading(format!("{name} is hit with {deals} damage")),
            Fact::Raises(power) => return Line::Heading(format!("{name} calls on {power}")),

            Fact::Edited => (Quiet, format!("{name} {}.", self.edited(who))),
            Fact::Replaced(item) => {
                (Plain, format!("{name} has a new {item}, in place of the old one{}.", self.old_figures(who, item)))
            }
            Fact::Altered(item) => (Plain, format!("{name}'s {item} is changed{}.", self.count_left(who, item))),
            Fact::ForcePointUnused => (Hurt, format!("{name}'s Force Point goes unused.")),
            Fact::JoinsSide(side) => (Plain, format!("{name} is now on the side {side}, with its pilot.")),
            Fact::WaitsIn(scene) => (Hurt, format!("{name} is apart from the party, in {scene}.")),
            Fact::Counts { item, count } => (Plain, format!("{name} has one more {item}: {count} in all.")),
            Fact::Stows(armor) => (Plain, format!("{name} takes off the {armor}, and keeps it as gear.")),
            Fact::EffectReplaced(Effect { label, modifier, on, .. }) => {
                (Plain, format!("It takes the place of the earlier {label}, {}.", effect_on(*modifier, on)))
            }
            Fact::DodgesBlast => (Good, format!("{name}'s dodge beats the throw: no damage.")),
            Fact::Removed => (Plain, format!("{name} is removed.")),
            Fact::Given(item) => (Plain, format!("{name} has: {item}.")),
            Fact::Taken(item) => (Plain, format!("{name} no longer has: {item}.")),
            Fact::Wields(weapon) => (Plain, format!("{name} wields: {weapon}.")),
            Fact::Awarded(award) => (Plain, format!("{name}: {}.", self.award(who, award))),
            Fact::Improved { skill, to, cost } => {
                (Good, format!("{name} raises {skill} to {to} for {}.", count(*cost, "Character Point")))
            }
            Fact::EffectStarts(Effect { label, modifier, on, until }) => {
                let lasting = until.map(|until| format!(" for {}", span(until.since(self.after.world.now))));
                (Plain, format!("{name}: {label}, {}{}.", effect_on(*modifier, on), lasting.unwrap_or_default()))
            }
            Fact::EffectEnds(label) => (Plain, format!("{name}: {label} ends.")),

            Fact::SpendsForcePoint { left, for_the_round } => {
                let span = if *for_the_round { "this round" } else { "for one action" };
                (Good, format!("{name} spends a Force Point ({left} left): own dice are doubled {span}."))
            }
            Fact::SpendsCharacterPoints { spent, left } => {
                (Quiet, format!("{name} spends {} ({left} left).", count(*spent, "Character Point")))
            }
            Fact::Contends { opponent, wins: true } => (Good, format!("{name} wins against {}.", self.name(*opponent))),
            Fact::Contends { opponent, .. } => (Plain, format!("{name} loses to {}.", self.name(*opponent))),
            Fact::Declares(actions) => (Plain, format!("{name} declares {}.", count(*actions, "action"))),
            Fact::Stands => (Plain, format!("{name} stands up.")),
            Fact::FallsProne => (Quiet, format!("{name} is prone.")),
            Fact::Leaves(departure) => (Plain, format!("{name} has {departure}.")),
            Fact::Revealed => (Quiet, format!("{name} comes into view.")),
            Fact::Returns => (Plain, format!("{name} is back in the fight.")),

            Fact::CombinedBonus(bonus) if bonus.is_zero() => (Plain, "The effort is ragged, and gains nothing.".into()),
            Fact::CombinedBonus(bonus) => (Good, format!("The best among them gains {}.", bonus.signed())),
            Fact::Reacts { kind, full, total } => {
                (Quiet, format!("{name}'s {}{kind} of {total} stands for the round.", full_or(full)))
            }
            Fact::ReactionStands { kind, full, total } => {
                (Quiet, format!("{name}'s {}{kind} of {total} still stands.", full_or(full)))
            }
            Fact::Misses => (Plain, format!("{name} misses.")),
            Fact::ParriesBolt => (Good, format!("{name} parries the bolt, and may `deflect` it this round.")),
            Fact::HitsCover => (Plain, format!("It hits {name}'s cover.")),
            Fact::CoverHolds => (Plain, "Nothing gets through.".into()),
            Fact::CutsSelf => (Hurt, format!("{name} fumbles, and the blade comes back on its wielder.")),
            Fact::Scatters { meters, direction } => (
                Plain,
                format!(
                    "It lands {meters} m off, towards {} o'clock. `place` moves anyone between rings.",
                    direction * 2
                ),
            ),
            Fact::InBlast { distance, ring: None } => {
                (Plain, format!("{name} is {distance} m from the blast, and clear of it."))
            }
            Fact::ItemStruck { item, status: Some(status) } => {
                (Hurt, format!("{name}'s {item} is {} (by {margin}).", spoken(status)))
            }
            Fact::ItemStruck { item, status: None } => (Plain, format!("{name}'s {item} is hit, and takes no damage.")),

            Fact::Suffers(body, suffering) => return self.suffering(who, *body, suffering, margin),
            Fact::Mends(mending) => return self.mending(who, mending),
            Fact::Moves(progress) => return self.progress(who, progress),
            Fact::Vehicle(wreckage) => return self.wreckage(who, wreckage),
            Fact::Site(ruin) => return self.ruin(who, ruin),
            Fact::Placed(place) if self.find(place.at).is_some_and(|host| host.sheet.kind.is_site()) => {
                (Plain, format!("{name} is in {}.", self.name(place.at)))
            }
            Fact::Placed(place) => (
                Plain,
                format!(
                    "{name} is {} of {}.",
                    if place.seat == Seat::Pilot { "the pilot".to_owned() } else { format!("a {}", place.seat) },
                    self.name(place.at)
                ),
            ),
            Fact::Alights(host) => (Plain, format!("{name} is out of {}.", self.name(*host))),
            Fact::ClimbsIn => (Plain, format!("{name} is inside {}.", self.shell(who))),
            Fact::ClimbsOut => (Plain, format!("{name} is out of {}.", self.shell(who))),

            Fact::PowerWorks { power, kept_up: true } => (Good, format!("{name} keeps up {power}.")),
            Fact::PowerWorks { power, .. } => (Good, format!("{name}'s {power} works.")),
            Fact::PowerFails(power) => (Plain, format!("{name}'s {power} fails.")),
            Fact::PowerDrops(power) => (Plain, format!("{name} drops {power}.")),
        };
        Line::Says(tone, text)
    }

    fn edited(&self, who: Id) -> String {
        match [self.before, self.after].map(|scene| scene.get(who).map(|one| &one.casting)) {
            [Some(old), Some(new)] if new.hidden && !old.hidden => "is hidden from the players".to_owned(),
            [Some(old), Some(new)] if old.hidden && !new.hidden => "is revealed to the players".to_owned(),
            [Some(old), Some(new)] if old.side != new.side => format!("is now on the side {}", new.side),
            _ => "is updated".to_owned(),
        }
    }

    fn count_left(&self, who: Id, item: &str) -> String {
        let weapon = self.find(who).and_then(|one| one.sheet.weapons.iter().find(|weapon| *weapon.name == *item));
        weapon.and_then(|weapon| weapon.count).map(|count| format!(": {count} left")).unwrap_or_default()
    }

    /// What it would take to give a replaced weapon back.
    fn old_figures(&self, who: Id, item: &str) -> String {
        let weapons = self.before.get(who).into_iter().flat_map(|one| &one.sheet.weapons);
        let old = weapons.into_iter().find(|weapon| weapon.name.eq_ignore_ascii_case(item));
        old.map(|weapon| format!(" ({})", weapon.damage)).unwrap_or_default()
    }

    fn attack(&self, name: &str, target: Id, weapon: &str, band: Option<Band>, stun: bool, at: Option<&str>) -> String {
        let target = self.name(target);
        let mark = at.map_or_else(|| target.to_owned(), |item| format!("{target}'s {item}"));
        let stun = if stun { ", to stun" } else { "" };
        match band {
            Some(band) => format!("{name} shoots at {mark}: {weapon}, {band} range{stun}"),
            None => format!("{name} strikes at {mark}: {weapon}{stun}"),
        }
    }

    fn award(&self, who: Id, award: &Award) -> String {
        let Some(sheet) = self.find(who).map(|who| &who.sheet) else { return String::new() };
        let tallies = [
            ("Character Points", award.character_points, sheet.character_points),
            ("Force Points", award.force_points, sheet.force_points),
            ("Dark Side Points", award.dark_side_points, sheet.dark_side_points),
            ("credits", award.credits, sheet.credits),
        ];
        let changed = tallies.iter().filter(|(_, change, _)| *change != 0);
        let words: Vec<String> = changed.map(|(what, change, now)| format!("{what} {change:+} (now {now})")).collect();
        if words.is_empty() { "no change".into() } else { list(words.iter().map(String::as_str), "and") }
    }
}
