//! A weapon on a vehicle, and how it is mounted.

use wilddie_rules::combat::Meters;
use wilddie_rules::harm::DamageType;
use wilddie_rules::sheet::{Damage, FireArc, Weapon, WeaponClass};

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
        self.sheet.weapons.extend(weapon);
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
        } else if title.has(pattern!(r"\btractor")) {
            self.warn(title, "is read as a weapon that deals its damage; check it");
        } else if is_battery(mounted) {
            self.warn(mounted.name, "is read as one weapon, though they are not fire-linked; add the rest with `give`");
        }

        let mut weapon = Weapon::new(&name, class(title), damage);
        let says = |pattern| mounted.name.has(pattern) || stated.value().first_line().has(pattern);
        if says(pattern!(r"\bion(i[sz]\w+)?\b")) {
            weapon.deals = DamageType::Ion;
        } else if title.has(pattern!(r"\bstun"))
            || stated.value().has(pattern!(r"^<code>\s?\(?stun(\sdamage)?\b($|[),;.\n])"))
        {
            weapon.deals = DamageType::Stun;
        }

        let range = entry_of(Term::AtmosphereRange).or(entry_of(Term::Range));
        for &entry in &mounted.entries {
            let is_first = entry_of(entry.term).is_some_and(|first| first.whole.start == entry.whole.start);
            match entry.term {
                Term::Description => self.note(entry.whole),
                Term::WeaponRemark if let Some(class) = stated_class(entry) => weapon.class = class,
                Term::WeaponRemark => self.vehicle_remark(entry),
                _ if !is_first && entry.term != Term::Unknown => self.second(entry),
                Term::Damage => {}
                Term::FireControl => weapon.mount.fire_control = self.code(entry).unwrap_or_default(),
                Term::FireArc => weapon.mount.arcs = self.arcs(entry),
                Term::Crew => weapon.mount.crew = self.gunners(entry, flies_solo),
                Term::Skill => weapon.skill = self.skill(entry),
                Term::Scale => weapon.scale = self.scale(entry),
                _ if range.is_some_and(|range| range.term == entry.term) => self.mounted_ranges(entry, &mut weapon),
                Term::SpaceRange if range.is_none() => self.leave_out(entry.whole, "is in space units, not meters"),
                Term::SpaceRange | Term::Range => self.vehicle_remark(entry),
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
        if !value.after(code).has(pattern!(r"^(\s\(?(stun|ion|ionization))?(\sdamage)?\)?(\s?/\s?ea(ch)?|\seach)?$")) {
            self.keep_rest(entry, code);
        }
        Some(Damage::fixed(pool))
    }

    fn mounted_ranges(&mut self, entry: Entry, weapon: &mut Weapon) {
        let Some((ranges, row)) = ranges::read(entry.value()) else {
            return self.leave_out(entry.whole, "has ranges that cannot be read");
        };
        let is_bare = entry.term == Term::Range && !row.has(pattern!("m"));
        if is_bare && self.vehicle.space.is_some() && ranges.long <= Meters::whole(MOST_SPACE_UNITS) {
            return self.leave_out(entry.whole, "seems to be in space units, not meters");
        }
        weapon.ranges = Some(ranges);
        self.keep_rest(entry, row);
    }

    fn arcs(&mut self, entry: Entry) -> Vec<FireArc> {
        let names = [
            (FireArc::Front, pattern!(r"\b(front|forward|fore|bow)\b")),
            (FireArc::Back, pattern!(r"\b(back|rear|aft|stern)\b")),
            (FireArc::Left, pattern!(r"\b(left|port)\b")),
            (FireArc::Right, pattern!(r"\b(right|starboard)\b")),
            (FireArc::Turret, pattern!(r"\b(turrets?|all|any)\b")),
        ];
        let value = entry.value();
        let named = names.into_iter().filter(|(_, name)| !value.find_outside(name).is_empty());
        let arcs: Vec<FireArc> = named.map(|(arc, _)| arc).collect();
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

/// Whether its name counts several weapons that fire apart.
fn is_battery(mounted: &Mounted) -> bool {
    let counted = mounted.name.has(pattern!(
        r"^(([2-9]|[1-9]\d+) ?x?|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty)\s"
        r"|\sx ?([2-9]|[1-9]\d+)\b|\(x? ?([2-9]|[1-9]\d+) ?x?[),;]"
    ));
    let is_caliber = mounted.name.has(pattern!(r"^\w+\s(mm|cm|inch|pounder|(mega|kilo)?ton)\b"));
    let mut texts = mounted.entries.iter().map(|entry| entry.whole).chain([mounted.name]);
    let is_linked = |text: Span| {
        text.has(pattern!(r"\b(fire\s?)?linked")) && !text.has(pattern!(r"\b(not|be)\s(fire[\s-]?)?linked"))
    };
    counted && !is_caliber && !texts.any(is_linked)
}

fn stated_class(entry: Entry) -> Option<WeaponClass> {
    entry.value().text.to_lowercase().parse().ok().filter(|_| entry.heading.has(pattern!("^class")))
}

pub fn class(name: Span) -> WeaponClass {
    let projectile =
        pattern!(r"launcher|missile|torpedo|rocket|grenade|bomb|projectile|slug|mortar|harpoon|\bmines?\b");
    let energy = pattern!(r"blaster|laser|\bion\b|disruptor|plasma|beam|energy|particle|\bstun|maser|phaser|pulse");
    if name.has(energy) && !name.has(projectile) { WeaponClass::Blaster } else { WeaponClass::Ranged }
}
