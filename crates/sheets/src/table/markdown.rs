//! Tables in Markdown, which may stand among stat blocks.

use wilddie_rules::internal::Skills;

use super::Row;
use super::column::Header;
use crate::limits::MAX_COLUMNS;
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
            prose.extend([line, "\n"]);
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
