//! Styled text. Everything that goes onto a page is made printable, so no name can steer the terminal.

use std::io::Write;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;
use wilddie_language::phrases::printable;

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = Style::new().bold();
pub const DIM: Style = Style::new().dimmed();
pub const GOOD: Style = AnsiColor::Green.on_default();
pub const HURT: Style = AnsiColor::Yellow.on_default();
pub const RED: Style = AnsiColor::Red.on_default().bold();

/// A wider cell pushes its own row along, and not the whole column.
const WIDEST_COLUMN: usize = 48;

pub type Row = Vec<(Style, String)>;

#[derive(Default)]
pub struct Page(String);

impl Page {
    pub fn raw(text: String) -> Page {
        Page(text)
    }

    pub fn of(style: Style, text: &str) -> Page {
        let mut page = Page::default();
        page.line(style, text);
        page
    }

    pub fn line(&mut self, style: Style, text: &str) {
        self.spans([(style, text)]);
    }

    /// One line, with a space between the spans.
    pub fn spans<'a>(&mut self, spans: impl IntoIterator<Item = (Style, &'a str)>) {
        let spans = spans.into_iter().map(|(style, text)| format!("{style}{}{style:#}", printable(text)));
        self.0 += &spans.collect::<Vec<_>>().join(" ");
        self.0.push('\n');
    }

    /// An indented row. Columns that are empty throughout take no room.
    pub fn row(&mut self, row: &Row, widths: &[usize]) {
        let filled = row.iter().rposition(|(_, text)| !text.is_empty()).map_or(0, |last| last + 1);
        let mut gap = 0;
        for ((style, text), &width) in row[..filled].iter().zip(widths).filter(|(_, width)| **width > 0) {
            self.0 += &format!("  {:gap$}{style}{}{style:#}", "", printable(text));
            gap = width.saturating_sub(text.width());
        }
        self.0.push('\n');
    }

    pub fn table(&mut self, rows: &[Row]) {
        let widths = widths(rows);
        rows.iter().for_each(|row| self.row(row, &widths));
    }

    pub fn into_text(self) -> String {
        self.0
    }

    /// A reader that has gone, as `head` does, is no failure: the command is already done.
    pub fn print(self) {
        anstream::stdout().write_all(self.0.as_bytes()).ok();
    }

    pub fn print_error(self) {
        anstream::stderr().write_all(self.0.as_bytes()).ok();
    }
}

pub fn widths(rows: &[Row]) -> Vec<usize> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width =
        |column| rows.iter().filter_map(|row| row.get(column)).map(|(_, text): &(Style, String)| text.width()).max();
    (0..columns).map(|column| width(column).unwrap_or(0).min(WIDEST_COLUMN)).collect()
}
