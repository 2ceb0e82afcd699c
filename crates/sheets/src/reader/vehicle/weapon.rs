//! A weapon on a vehicle, and how it is mounted.

use wilddie_rules::combat::Meters;
use wilddie_rules::harm::DamageType;
use wilddie_rules::sheet::{Damage, FireArc, Mount, Weapon, WeaponClass};
use wilddie_rules::starships::Unit;

use super::battery::{by_arc, read_name};
use super::figures::number;
use super::{Reader, compact, is_none, ranges};
use crate::layout::{Entry, Mounted, Term, tidy_words};
use crate::text::Span;

/// A starship's weapon whose bare Range ends within this is measured in space units.
const MOST_SPACE_UNITS: u32 = 150;

impl Reader<'_> {
    pub(super) fn mounted(&mut self, mounted: &Mounted, flies_solo: bool) {
        let notes = self.sheet.notes.len();
        let weapon = self.mounted_weapon(mounted, flies_solo);
        // Each note would mean nothing without the weapon's name.
        let mut said = self.sheet.notes.split_off(notes);
        if weapon.is_none() {
            said = mounted.entries.iter().map(|entry| entry.whole.prose().into()).collect();
        }
        let name = mounted.name.prose();
        if !said.is_empty() {
            self.sheet.notes.push(format!("{name}: {}", said.join("; ")).trim_start_matches(": ").into());
        } else if weapon.as_ref().is_none_or(|weapon| !weapon.name.eq_ignore_ascii_case(&name)) {
            self.note(mounted.name);
        }
        let Some(weapon) = weapon else { return };
        let arcs = mounted.entries.iter().find(|entry| entry.term == Term::FireArc).map(|entry| entry.value());
        match arcs.and_then(|arcs| by_arc(&weapon, arcs)) {
            Some(batteries) if self.vehicle.space.is_some() => self.sheet.weapons.extend(batteries),
            Some(_) => {
                self.warn(mounted.name, "are read as if each could fire into any of their arcs; `give` can part them");
                self.sheet.weapons.push(weapon);
            }
            None => self.sheet.weapons.push(weapon),
        }
    }

    fn mounted_weapon(&mut self, mounted: &Mounted, flies_solo: bool) -> Option<Weapon> {
        let entry_of = |term| mounted.entries.iter().copied().find(|entry| entry.term == term);
        let Some(stated) = entry_of(Term::Damage) else {
            self.leave_out(mounted.whole, "has no damage, so it is no weapon");
            return None;
        };
        let damage = self.mounted_damage(stated)?;
        let title = mounted.name.asides().first().map_or(mounted.name, |aside| mounted.name.before(*aside));
        let name = tidy_words(title).unwrap_or_else(|| {
            self.warn(mounted.whole, "belongs to a weapon with no name, so it is called Weapon");
            "Weapon".to_owned()
        });
        if mounted.name.has(pattern!("<code>")) {
            self.warn(mounted.name, "has a die code that is not read");
        }

        let mut weapon = Weapon::new(&name, class(title), damage);
        read_name(mounted.name, &mounted.entries, self.vehicle.space.is_some(), &mut weapon);
        let says = |pattern| mounted.name.has(pattern) || stated.value().first_line().has(pattern);
        if stated.value().has(pattern!(r"^<code>\stractor")) {
            weapon.deals = DamageType::Tractor;
        } else if says(pattern!(r"\bion(i[sz]\w+)?\b")) {
            weapon.deals = DamageType::Ion;
        } else if title.has(pattern!(r"\bstun"))
            || stated.value().has(pattern!(r"^<code>\s?\(?stun(\sdamage)?\b($|[),;.\n])"))
        {
            weapon.deals = DamageType::Stun;
        }

        for &entry in &mounted.entries {
            let is_first = entry_of(entry.term).is_some_and(|first| first.whole.start == entry.whole.start);
            match entry.term {
                Term::Description => self.note(entry.whole),
                Term::WeaponRemark if let Some(class) = stated_class(entry) => {
                    weapon.class = class;
                    weapon.mount.missile |= entry.value().has(pattern!("missile"));
                }
                Term::WeaponRemark => self.weapon_remark(entry, &mut weapon),
                _ if !is_first && entry.term != Term::Unknown => self.second(entry),
                Term::Damage => {}
                Term::FireControl => weapon.mount.fire_control = self.code(entry).unwrap_or_default(),
                Term::FireArc => weapon.mount.arcs = self.arcs(entry),
                Term::Crew => weapon.mount.crew = self.gunners(entry, flies_solo),
                Term::Skill => weapon.skill = self.skill(entry),
                Term::Scale => weapon.scale = self.scale(entry),
                Term::Range if entry_of(Term::SpaceRange).is_none() && self.is_in_units(entry) => {
                    self.mounted_ranges(entry, Unit::Space, &mut weapon)
                }
                Term::Range if entry_of(Term::AtmosphereRange).is_some() => self.vehicle_remark(entry),
                Term::Range | Term::AtmosphereRange => self.mounted_ranges(entry, Unit::Meters, &mut weapon),
                Term::SpaceRange => self.mounted_ranges(entry, Unit::Space, &mut weapon),
                _ => self.not_understood(entry.whole),
            }
        }
        Some(weapon)
    }

    fn mounted_damage(&mut self, entry: Entry) -> Option<Damage> {
        let value = entry.value();
        let code = value.find(pattern!("^<code>")).filter(|code| !value.after(*code).has(pattern!(r"^ ?\+")));
        let Some((code, pool)) = code.and_then(|code| Some((code, compact(code).parse().ok()?))) else {
            self.leave_out(entry.whole, "is no readable damage, so its weapon is left out");
            return None;
        };
        if !value
            .after(code)
            .has(pattern!(r"^(\s\(?(stun|ion|ionization|tractor))?(\sdamage)?\)?(\s?/\s?ea(ch)?|\seach)?$"))
        {
            self.keep_rest(entry, code);
        }
        Some(Damage::fixed(pool))
    }

    /// Whether a bare Range is in Space units.
    fn is_in_units(&self, entry: Entry) -> bool {
        let ranges = ranges::read(entry.value(), Unit::Space).filter(|_| self.vehicle.space.is_some());
        ranges.is_some_and(|(ranges, _)| ranges.long <= Meters::whole(MOST_SPACE_UNITS))
    }

    fn mounted_ranges(&mut self, entry: Entry, unit: Unit, weapon: &mut Weapon) {
        let Some((ranges, row)) = ranges::read(entry.value(), unit) else {
            return self.leave_out(entry.whole, "has ranges that cannot be read");
        };
        *(if unit == Unit::Space { &mut weapon.mount.space_ranges } else { &mut weapon.ranges }) = Some(ranges);
        self.keep_rest(entry, row);
    }

    /// These are how wilddie itself writes what a book puts in the name.
    fn weapon_remark(&mut self, entry: Entry, weapon: &mut Weapon) {
        match number(entry.value()).map(|(count, _)| Mount::several(count)) {
            Some(count) if entry.heading.has(pattern!("^emplacements")) => weapon.mount.emplacements = count,
            Some(count) if entry.heading.has(pattern!("^linked")) => weapon.mount.linked = count,

            _ => self.vehicle_remark(entry),
        }
    }

    fn arcs(&mut self, entry: Entry) -> Vec<FireArc> {
        let value = entry.value();
        let arcs = arcs_named(value);
        if arcs.is_empty() || value.has(pattern!(r"\b(except|but|not)\b")) {
            self.leave_out(entry.whole, "is not read as fire arcs, so the weapon bears anywhere");
            return Vec::new();
        }
        if value.find_all(pattern!(r"\w+")).iter().filter(|word| !word.has(pattern!("^(arcs?|and)$"))).count()
            > arcs.len()
        {
            self.vehicle_remark(entry);
        }
        arcs
    }

    /// A pilot who fires a weapon is no gunner, and neither is the only one aboard.
    fn gunners(&mut self, entry: Entry, flies_solo: bool) -> u32 {
        let value = entry.value();
        if is_none(value) || value.has(pattern!(r"^(1\s\()?(pilot|driver)\)?$")) {
            return 0;
        }
        let Some((crew, digits)) = number(value) else {
            self.leave_out(entry.whole, "has no readable figure");
            return 0;
        };
        self.keep_rest(entry, digits);
        if crew == 1 && (flies_solo || value.has(pattern!(r"[(\s](pilot|driver)\b"))) { 0 } else { crew }
    }
}

pub(super) fn arcs_named(value: Span) -> Vec<FireArc> {
    let names = [
        (FireArc::Front, pattern!(r"\b(front|forward|fore|bow)\b")),
        (FireArc::Back, pattern!(r"\b(back|rear|aft|stern)\b")),
        (FireArc::Left, pattern!(r"\b(left|port)\b")),
        (FireArc::Right, pattern!(r"\b(right|starboard)\b")),
        (FireArc::Turret, pattern!(r"\b(turrets?|all|any)\b")),
    ];

    let named = names.into_iter().filter(|(_, name)| !value.find_outside(name).is_empty());
    named.map(|(arc, _)| arc).collect()
}

fn stated_class(entry: Entry) -> Option<WeaponClass> {
    entry
        .value()
        .text
        .to_lowercase()
        .trim_end_matches(" missile")
        .parse()
        .ok()
        .filter(|_| entry.heading.has(pattern!("^class")))
}

pub fn class(name: Span) -> WeaponClass {
    let projectile =
        pattern!(r"launcher|missile|torpedo|rocket|grenade|bomb|projectile|slug|mortar|harpoon|\bmines?\b");
    let energy = pattern!(r"blaster|laser|\bion\b|disruptor|plasma|beam|energy|particle|\bstun|maser|phaser|pulse");
    if name.has(energy) && !name.has(projectile) { WeaponClass::Blaster } else { WeaponClass::Ranged }
}
