//! One row as a sheet. Its figures are set out as a stat block, so that both are read by the same rules.

use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::BeingKind;

use super::Row;
use super::column::{Column, Header};
use super::figures::{stat_block, whole_number};
use crate::text::{Page, as_name, has_code, lines, one_line, quoted};
use crate::{Block, Warning, layout, reader};

const VEHICLES_OWN: [&str; 9] = [
    "Maneuverability",
    "Shields",
    "Space",
    "Cover",
    "Crew",
    "Crew Skill",
    "Hyperdrive",
    "Hyperdrive Backup",
    "Nav Computer",
];
/// On a starship's row these head its own figures, though on a character's some head a skill.
const SHIPS_OWN: [&str; 6] = ["Model", "Sensors", "Passive", "Scan", "Search", "Focus"];
const VEHICLES_TOO: [&str; 6] = ["Move", "Scale", "Scale Value", "Cost", "Armor", "Skill"];

/// A filled cell.
#[derive(Clone, Copy)]
pub struct Cell<'a> {
    pub column: &'a Column,
    heading: &'a str,
    pub text: &'a str,
}

/// `None` for a row that cannot be trusted, which a warning then names.
pub fn read(row: &Row, header: &Header, rules: &Ruleset, warnings: &mut Vec<Warning>) -> Option<Block> {
    let cells = header.columns.iter().zip(&row.cells).map(|((column, heading), text)| Cell { column, heading, text });
    let mut cells: Vec<Cell> = cells.filter(|cell| !is_blank(cell.text)).collect();
    if let Some(fault) = fault(row, header, &cells) {
        warnings.push(row.place.warning(format!("{} is skipped: {fault}", row.quoted())));
        return None;
    }

    let is_vehicle = !cells.iter().any(|cell| matches!(cell.column, Column::Attribute(_)));
    let is_ship = is_vehicle && cells.iter().any(|cell| *cell.column == Column::Labelled("Space"));
    let ships_own = SHIPS_OWN.map(Column::Labelled);
    for cell in cells.iter_mut().filter(|cell| is_ship && *cell.column != Column::Name) {
        let place = SHIPS_OWN.iter().position(|heading| heading.eq_ignore_ascii_case(cell.heading));
        cell.column = place.map_or(cell.column, |place| &ships_own[place]);
    }
    let (figures, others): (Vec<Cell>, Vec<Cell>) = cells.iter().partition(|cell| cell.is_figure(is_vehicle));
    let name = cells.iter().find(|cell| *cell.column == Column::Name);
    let page = Page::new(&stat_block(&figures));
    let mut doubts = page.respellings.clone();
    let mut block = match is_vehicle {
        true => reader::vehicle::read(&layout::only_vehicle(&page), &page, rules, &mut doubts),
        false => reader::read(&layout::only_being(&page, &rules.skills), &page, rules, &mut doubts),
    };
    warnings.extend(doubts.into_iter().map(|doubt| row.place.warning(doubt.message)));

    block.name = name.and_then(|name| as_name(name.text));
    let describes = |cell: &&Cell| matches!(cell.column, Column::Name | Column::Type) || cell.is_species();
    if let Some(being) = block.sheet.being_mut()
        && cells.iter().filter(describes).any(|cell| reader::is_droid(cell.text))
    {
        being.kind = BeingKind::Droid;
    }
    for cell in others.into_iter().filter(|cell| name.is_none_or(|name| !std::ptr::eq(name.text, cell.text))) {
        if cell.apply(&mut block).is_none() {
            let note = one_line(&format!("{}: {}", cell.heading, cell.text)).trim_start_matches(": ").to_owned();
            if has_code(cell.text) || matches!(cell.column, Column::Count | Column::Kind | Column::Hidden) {
                warnings.push(row.place.warning(format!("{} is not understood; it is kept as a note", quoted(&note))));
            }
            block.sheet.notes.push(note.into());
        }
    }
    Some(block)
}

fn is_blank(text: &str) -> bool {
    ["", "-", "--", "–", "—", "n/a"].iter().any(|blank| text.eq_ignore_ascii_case(blank))
}

/// Once cells have shifted, even those that look right are under the wrong heading.
fn fault(row: &Row, header: &Header, cells: &[Cell]) -> Option<String> {
    const SHIFTED: &str = "check whether its cells have shifted";
    let is_rated = |cell: &&Cell| matches!(cell.column, Column::Attribute(_) | Column::Body);
    let starts_with_code = |cell: &Cell| pattern!(r"(?i)^(\+?<code>|\+[12]$)").is_match(cell.text.as_bytes());
    let has_attributes = cells.iter().any(|cell| matches!(cell.column, Column::Attribute(_)));
    let is_misplaced = |cell: &&Cell| {
        let takes_no_code =
            *cell.column == Column::Name || (has_attributes && *cell.column == Column::Labelled("Move"));
        takes_no_code && pattern!(r"(?i)^<code>$").is_match(cell.text.as_bytes())
    };

    if !cells.iter().any(|cell| is_rated(&cell)) {
        Some("it has no attributes and no body strength".to_owned())
    } else if let Some(cell) = cells.iter().filter(is_rated).find(|cell| !starts_with_code(cell)) {
        let (heading, text) = (cell.heading, quoted(cell.text));
        Some(format!("its {heading} is {text} and not a die code such as 3D+1; correct that, or {SHIFTED}"))
    } else if let Some(cell) = cells.iter().find(is_misplaced) {
        Some(format!("its {} is a die code; {SHIFTED}", cell.heading))
    } else if row.cells.len() > header.columns.len() {
        Some(format!("it has more cells than there are headings; head the last column, or {SHIFTED}"))
    } else {
        None
    }
}

impl Cell<'_> {
    fn is_figure(&self, is_vehicle: bool) -> bool {
        match self.column {
            Column::Weapons | Column::OfWeapon(_) => true,
            Column::Body => is_vehicle,
            Column::Attribute(_) | Column::Skill(_) | Column::Skills => !is_vehicle,
            Column::Labelled(label) if VEHICLES_OWN.contains(label) || SHIPS_OWN.contains(label) => is_vehicle,
            Column::Labelled(label) => !is_vehicle || VEHICLES_TOO.contains(label),
            _ => false,
        }
    }

    fn is_species(&self) -> bool {
        self.heading.eq_ignore_ascii_case("species")
    }

    pub fn list(&self) -> String {
        self.items("; ")
    }

    /// A line break in a cell parts two items, unless it falls inside one.
    pub fn items(&self, separator: &str) -> String {
        let mut list = String::new();
        for line in lines(self.text).map(str::trim).filter(|line| !line.is_empty()) {
            let is_open = list.matches('(').count() > list.matches(')').count() || list.ends_with([',', ';', ':']);
            let carries_on = pattern!(r"(?i)^(\(|<code>|\+)").is_match(line.as_bytes());
            if !list.is_empty() {
                list += if is_open || carries_on { " " } else { separator };
            }
            list += line.strip_prefix("- ").or(line.strip_prefix("• ")).unwrap_or(line);
        }
        list
    }

    /// Takes in what is no figure. `None` when it fits nowhere.
    fn apply(&self, block: &mut Block) -> Option<()> {
        let word = self.text.to_lowercase().replace(' ', "-");
        match self.column {
            Column::Kind => block.sheet.change_kind(word.parse().ok()?).then_some(())?,
            Column::Role => block.billing.role = word.parse().ok()?,
            Column::Hidden if ["yes", "y", "x", "true", "1"].contains(&&*word) => block.billing.hidden = true,
            Column::Hidden if ["no", "n", "false", "0"].contains(&&*word) => {}
            Column::Side => block.billing.side = as_name(self.text),
            Column::Group => block.billing.group = as_name(self.text),
            Column::Count => {
                block.billing.count =
                    Some(whole_number(self.text).filter(|&count| count > 0)?).filter(|&count| count > 1)
            }
            Column::Notes => {
                let notes = lines(self.text).map(one_line).filter(|note| !note.is_empty());
                block.sheet.notes.extend(notes.map(Into::into));
            }
            _ => return None,
        }
        Some(())
    }
}
