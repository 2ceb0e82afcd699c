//! What must hold between settings that are each fit by themselves.

use strum::VariantNames;

use super::{Fault, Flaw, Key, same_word};
use crate::buildings::FIRST_SECTION;
use crate::checks::{Difficulty, Level};
use crate::combat::Meters;
use crate::harm::{Knockout, Ladder};
use crate::ruleset::{Layout, Ruleset, Task};
use crate::sheet::{Name, broad_skill};

fn require(holds: bool, flaw: Flaw, key: &str) -> Result<(), Fault> {
    if holds { Ok(()) } else { Err(flaw.at(&Key::dotted(key))) }
}

fn listed(is_listed: bool, name: &str, among: &str, key: &str) -> Result<(), Fault> {
    require(is_listed, Flaw::Unlisted { name: name.to_owned(), among: Key::dotted(among) }, key)
}

fn rising<T: PartialOrd>(figures: impl IntoIterator<Item = (String, T)>) -> Result<(), Fault> {
    let figures: Vec<_> = figures.into_iter().collect();
    (figures.array_windows())
        .try_for_each(|[(low_key, low), (key, high)]| require(low < high, Flaw::Below(Key::dotted(low_key)), key))
}

fn rings(rings: &[Meters], key: &str) -> Result<(), Fault> {
    rising((1..).zip(rings).map(|(number, reach): (usize, _)| (format!("{key}.{number}"), reach)))
}

fn ladder(ladder: &Ladder, name: &str) -> Result<(), Fault> {
    let key = |status| format!("ladders.{name}.{status}.becomes");
    let mut skips = ladder.rungs().filter_map(|(status, rung)| Some((status, rung.becomes?)));
    skips.try_for_each(|(from, to)| {
        require(ladder.settled(to) == to, Flaw::SkipsTwice(Key::dotted(&key(to))), &key(from))
    })
}

impl Ruleset {
    pub(super) fn check_coherence(&self) -> Result<(), Fault> {
        let levels = (0..Level::VARIANTS.len()).filter_map(Level::from_repr);
        rising(levels.map(|level| (format!("difficulty.{level}"), self.number(Difficulty::Level(level, 0)))))?;
        rings(&self.combat.rings, "combat.blast-rings")?;
        for weapon in &self.gear.weapons {
            rings(&weapon.rings, &format!("gear.weapons.{}.rings", weapon.name))?;
        }
        for (name, maneuver) in &self.movement.maneuvers {
            let key = |end| format!("movement.maneuvers.{name}.{end}");
            let spans = maneuver.most.is_none_or(|most| most >= maneuver.least);
            require(spans, Flaw::Below(Key::dotted(&key("least"))), &key("most"))?;
        }
        ladder(&self.ladders.important, "important")?;
        ladder(&self.ladders.extra, "extra")?;
        ladder(&self.ladders.important_machine, "important-machine")?;
        ladder(&self.ladders.extra_machine, "extra-machine")?;
        self.check_skills()?;
        self.check_buildings()
    }

    fn check_skills(&self) -> Result<(), Fault> {
        let known = |skill: &str, key: &str| listed(self.skills.is_known(broad_skill(skill)), skill, "skills", key);
        self.skills.roles.required().try_for_each(|(role, skill)| known(skill, &format!("skills.roles.{role}")))?;
        let (tank, droid) = (&self.healing.tank, &self.repair.droid);
        known(&droid.skill, "repair.droid.skill")?;

        known(&self.vehicle.gunnery, "vehicle.gunnery")?;

        let mut lists = Vec::new();
        let mut wakings = vec![("healing.revive", &self.healing.revive), ("repair.droid.reboot", &droid.reboot)];
        if !tank.time.is_empty() {
            known(&tank.untrained.skill, "healing.tank.untrained.skill")?;
            lists.push(("healing.tank.bacta", &tank.bacta));
        }
        if self.game.star_wars {
            known(&self.suit.skill, "suit.skill")?;
            lists.extend([("healing.tank.minerals", &tank.minerals), ("repair.droid.install", &droid.install)]);
            wakings.push(("suit.reboot", &self.suit.reboot));
        }
        for (key, tasks) in lists {
            (1..)
                .zip(tasks)
                .try_for_each(|(row, task): (usize, _)| known(&task.skill, &format!("{key}.{row}.skill")))?;
        }

        for (key, tasks) in wakings {
            let check = |(cause, task): (&Knockout, &Task)| known(&task.skill, &format!("{key}.{cause}.skill"));
            tasks.iter().try_for_each(check)?;
        }
        Ok(())
    }

    fn check_buildings(&self) -> Result<(), Fault> {
        let rules = &self.structure;
        listed(rules.doors.contains_key(&rules.bulkhead), &rules.bulkhead, "structure.doors", "structure.bulkhead")?;
        for (status, _) in rules.inside.iter().filter(|(_, row)| row.traps.is_some()) {
            let key = format!("structure.inside.{status}.traps");
            listed(rules.freeing.contains_key(status), status.into(), "structure.freeing", &key)?;
        }
        rules
            .layouts
            .iter()
            .try_for_each(|(name, layout)| self.check_layout(layout, &format!("structure.layouts.{name}")))
    }

    /// A section is built after those that it is next to.
    fn check_layout(&self, layout: &Layout, key: &str) -> Result<(), Fault> {
        let (rules, among) = (&self.structure, format!("{key}.sections"));
        let material = &layout.material;
        listed(rules.walls.contains_key(material), material, "structure.walls", &format!("{key}.material"))?;
        let is_new = |names: &[&str], name: &Name| !names.iter().any(|other| same_word(other, name));
        let mut sections = vec![FIRST_SECTION];
        for (row, section) in (1_usize..).zip(&layout.sections) {
            require(is_new(&sections, &section.name), Flaw::Repeated, &format!("{among}.{row}.name"))?;
            for next in &section.next_to {
                listed(sections.contains(&&**next), next, &among, &format!("{among}.{row}.next-to"))?;
            }
            sections.push(&section.name);
        }
        let mut parts = sections.clone();
        for (row, door) in (1_usize..).zip(&layout.doors) {
            let key = |field| format!("{key}.doors.{row}.{field}");
            require(is_new(&parts, &door.name), Flaw::Repeated, &key("name"))?;
            listed(sections.contains(&&*door.within), &door.within, &among, &key("in"))?;
            listed(rules.doors.contains_key(&door.material), &door.material, "structure.doors", &key("material"))?;
            parts.push(&door.name);
        }
        Ok(())
    }
}
