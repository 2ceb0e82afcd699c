//! Tables in Markdown, which may stand among stat blocks.

use wilddie_rules::ruleset::Skills;

use super::Row;
use super::column::Header;
use crate::layout::full_attribute_name;
use crate::limits::{MAX_COLUMNS, MAX_TEXT};
use crate::text::lines;
use crate::{ImportError, Place};

/// The tables, and the text without them. Its lines keep their numbers.
pub fn part(text: &str, skills: &Skills) -> Result<(Vec<Vec<Row>>, String), ImportError> {
    let lines: Vec<&str> = lines(text).collect();
    let (mut tables, mut prose, mut at) = (Vec::new(), String::new(), 0);
    while let Some(line) = lines.get(at) {
        let has_rule = lines.get(at + 1).is_some_and(|next| is_rule(next));
        let headings: Vec<String> = if has_rule { cells(line).take(MAX_COLUMNS).collect() } else { Vec::new() };
        let Some(header) = Header::new(&headings, skills) else {
            // The headings over rows of attributes would pass for the block's name.
            let heads_attributes =
                has_rule && lines.get(at + 2).is_some_and(|row| attribute_row(row, skills).is_some());
            let kept = if heads_attributes { "" } else { line };
            prose.extend([attribute_row(line, skills).as_deref().unwrap_or(kept), "\n"]);
            at += 1;
            continue;
        };
        let end = at + lines[at..].iter().take_while(|line| line.contains('|')).count().max(2);
        if end == at + 3 && !header.has_names() {
            // One row with no name is the attributes of the stat block around it.
            let pairs = headings.iter().zip(cells(lines[at + 2])).map(|(heading, cell)| format!("{heading}: {cell}"));
            prose += &format!("\n\n{}\n", pairs.collect::<Vec<_>>().join("<br>"));
        } else {
            let rows = (at..end).filter(|&line| line != at + 1).map(|line| row(lines[line], line + 1, line - at + 1));
            tables.push(rows.collect::<Result<_, _>>()?);
            prose += &"\n".repeat(end - at);
        }
        at = end;
    }
    Ok((tables, prose))
}

/// `| Dexterity | 3D | blaster 4D |` is a line of a stat block, unless more codes make it a column for each being.
fn attribute_row(line: &str, skills: &Skills) -> Option<String> {
    if !line.trim_start().starts_with('|') || line.len() > MAX_TEXT {
        return None;
    }
    let cells: Vec<String> = cells(line).filter(|cell| !cell.is_empty()).collect();
    let [name, figure, rest @ ..] = &cells[..] else { return None };
    let is_code = |cell: &String| pattern!("(?i)^<code>$").is_match(cell.as_bytes());
    let is_rated = skills.is_attribute(&full_attribute_name(&name.to_lowercase())) && is_code(figure);
    (is_rated && !rest.iter().any(is_code))
        .then(|| format!("{name} {figure}<br>{}", rest.join(", ").replace('\n', ", ")))
}

/// `|---|:-:|`
fn is_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|sign| sign.is_whitespace() || "|-:".contains(sign))
}

fn row(text: &str, line: usize, number: usize) -> Result<Row, ImportError> {
    let mut row = Row::new(Place::Line(line));
    cells(text).enumerate().try_for_each(|(column, cell)| row.fill(number, column, &cell))?;
    Ok(row)
}

fn cells(line: &str) -> impl Iterator<Item = String> {
    let line = line.trim();
    let mut last = ' ';
    let is_bar = move |sign| std::mem::replace(&mut last, sign) != '\\' && sign == '|';
    line.strip_prefix('|').unwrap_or(line).split(is_bar).map(plain)
}

/// Without emphasis, and with a link as its words.
fn plain(cell: &str) -> String {
    let unlinked = pattern!(r"\[([^\[\]]*)\]\([^()]*\)").replace_all(cell.as_bytes(), &b"$1"[..]);
    let broken = pattern!(r"(?i)<br ?/?>").replace_all(&unlinked, &b"\n"[..]);
    let text = String::from_utf8_lossy(&broken).replace(['*', '`', '\\'], "");
    html_escape::decode_html_entities(text.trim().trim_matches('_')).into_owned()
}
