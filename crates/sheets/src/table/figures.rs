//! A row's figures, set out as a stat block.

use super::column::Column;
use super::row::Cell;

pub fn stat_block(figures: &[Cell]) -> String {
    let of = |wanted: fn(&Column) -> bool| figures.iter().filter(move |cell| wanted(cell.column));
    let has_attributes = of(|column| matches!(column, Column::Attribute(_))).next().is_some();
    let is_skill = |cell: &&Cell| match cell.column {
        Column::Labelled("Skill") => has_attributes,
        column => matches!(column, Column::Skill(_) | Column::Skills),
    };

    let mut block = Vec::new();
    for cell in figures.iter().filter(|cell| !is_skill(cell)) {
        match cell.column {
            Column::Attribute(name) => block.push(format!("{name} {}", cell.list())),
            Column::Body => block.push(format!("Body Strength: {}", cell.list())),
            Column::Labelled("Special Abilities") => block.push(format!("Special Abilities: {}", cell.items(" | "))),
            Column::Labelled("Armor") => block.push(format!("Armor: {}", armor(&cell.list()))),
            Column::Labelled(label) if let Some(number) = whole_number(cell.text) => {
                block.push(format!("{label}: {number}"))
            }
            Column::Labelled(label) => block.push(format!("{label}: {}", cell.list())),
            _ => {}
        }
    }
    let skills = figures.iter().filter(is_skill).map(|cell| match cell.column {
        Column::Skill(name) => format!("{name} {}", cell.list()),
        _ => cell.list(),
    });
    let skills: Vec<String> = skills.collect();
    block.extend((!skills.is_empty()).then(|| format!("Skills: {}", skills.join(", "))));

    // Each column of weapons takes the figures in the columns that follow it.
    let arms: Vec<&Cell> = of(|column| matches!(column, Column::Weapons | Column::OfWeapon(_))).collect();
    let armed: Vec<String> = arms.chunk_by(|_, next| *next.column != Column::Weapons).map(weapon).collect();
    block.extend((!armed.is_empty()).then(|| format!("Weapons: {}", armed.join("; "))));
    block.join("\n")
}

fn weapon(cells: &[&Cell]) -> String {
    let term = |cell: &&Cell| match cell.column {
        Column::OfWeapon(term) => Some(format!("{term}: {}", cell.list())),
        _ => None,
    };
    let terms: Vec<String> = cells.iter().filter_map(term).collect();
    let name =
        cells.iter().find(|cell| *cell.column == Column::Weapons).map_or("Weapon".to_owned(), |cell| cell.list());
    if terms.is_empty() { name } else { format!("{name} ({})", terms.join(", ")) }
}

/// A whole number in any of the shapes that a spreadsheet gives it. `1.800` is left alone, as it could be two things.
pub fn whole_number(text: &str) -> Option<u32> {
    let bare = text.trim_matches(['$', '€', '£', ' ']);
    let plain = bare.replace([' ', '\u{a0}', '\u{202f}', '\''], "");
    let is_grouped = pattern!(r"^\d{1,3}(\D{1,3}\d{3})+$").is_match(bare.as_bytes());
    let number: f64 = match is_grouped {
        true => plain.parse::<u32>().ok()?.into(),
        false => bare.replace(',', ".").parse().ok().filter(|_| !pattern!(r"[.,]\d{3}$").is_match(bare.as_bytes()))?,
    };
    (number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(&number)).then_some(number as u32)
}

/// `+1D/+2` is physical and energy, as `set` takes it.
fn armor(text: &str) -> String {
    match text
        .split_once('/')
        .filter(|_| pattern!(r"(?i)^(<bonus>|<code>) ?/ ?(<bonus>|<code>)$").is_match(text.as_bytes()))
    {
        Some((physical, energy)) => format!("armor ({physical} physical, {energy} energy)"),
        None => text.to_owned(),
    }
}
