//! The stock list, and the library.

use wilddie_campaign::view::{GearView, LibraryView, TemplateView};
use wilddie_language::games::label;

use super::page::{BOLD, DIM, PLAIN, Page, Row};

impl Page {
    pub fn gear(&mut self, gear: &GearView) {
        let armor = gear.armor.iter().filter_map(|armor| armor.name.clone().zip(armor.summary()));
        self.list("Weapons", gear.weapons.iter().map(|weapon| (weapon.name.clone(), weapon.summary.clone())));
        self.list("Armor", armor);
        self.list(
            "Buildings",
            [("layout", &gear.layouts), ("material", &gear.walls), ("material of a door", &gear.doors)]
                .into_iter()
                .map(|(stat, names)| (stat.to_owned(), names.join(", "))),
        );
        self.list(
            &label(&gear.words, "Force powers"),
            gear.powers.iter().map(|power| {
                (power.name.clone(), format!("{}. {}", power.summary, power.description).trim_end().to_owned())
            }),
        );
    }

    pub fn library(&mut self, library: &LibraryView) {
        library.text.iter().for_each(|line| self.line(PLAIN, line));
        let row = |one: &TemplateView| {
            vec![(PLAIN, one.name.clone()), (PLAIN, one.kind.clone()), (DIM, one.description.clone())]
        };
        for (heading, sample) in [("Your own", false), ("Samples", true)] {
            let rows: Vec<Row> = library.templates.iter().filter(|one| one.sample == sample).map(row).collect();
            if !rows.is_empty() {
                self.line(BOLD, heading);
                self.table(&rows);
            }
        }
    }

    fn list(&mut self, heading: &str, items: impl Iterator<Item = (String, String)>) {
        self.line(BOLD, heading);
        self.table(&items.map(|(name, summary)| vec![(PLAIN, name), (DIM, summary)]).collect::<Vec<Row>>());
    }
}
