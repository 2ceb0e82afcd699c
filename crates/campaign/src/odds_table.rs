//! `odds table`.

use std::collections::BTreeMap;

use wilddie_dice::{Hand, Rating};
use wilddie_language::line::TableArgs;
use wilddie_language::value;
use wilddie_rules::harm::Injury;
use wilddie_rules::ruleset::{Chart, HullResult, Ruleset};

use crate::Error;
use crate::view::{CellView, TableView, Total};

pub fn table(rules: &Ruleset, args: &TableArgs, times: u32) -> Result<TableView, Error> {
    if times > 1 {
        return Err(Error::bad_value("a table is of single hits; for repeats, try `odds hit WHO 4D --times 3`"));
    }
    let (damages, resistances) = (codes(&args.damage)?, codes(&args.resistance)?);
    let wild = value::optional(&args.wild, value::word)?.unwrap_or(rules.options.wild_one.mode());
    let injury = |injury: &Injury| injury.status.map_or("stunned".to_owned(), |status| status.to_string());
    let hull = |hull: &HullResult| hull.status.map_or("shields-or-controls".to_owned(), |status| status.to_string());
    let (edges, results) = match &*value::kebab(&args.chart) {
        "character" => rows(&rules.charts.normal, injury),
        "droid" => rows(&rules.charts.machine, injury),
        "vehicle" => rows(&rules.vehicle.chart, hull),
        "structure" => rows(&rules.structure.chart, hull),
        other => return Err(value::not_one_of(other, ["character", "droid", "vehicle", "structure"])),
    };
    let totals = |code: Rating| Hand::new(code.pool(), wild).distribution();
    let margins = match (&damages[..], &resistances[..]) {
        (&[damage], &[resistance]) => Total::each(&totals(damage).minus(&totals(resistance))),
        _ => Vec::new(),
    };
    let cells = wilddie_odds::table(&damages, &resistances, &edges, wild).into_iter();
    let words: BTreeMap<Rating, String> =
        damages.iter().chain(&resistances).map(|code| (*code, code.to_string())).collect();
    let cells = cells.map(|cell| CellView {
        damage: words[&cell.damage].clone(),
        resistance: words[&cell.resistance].clone(),
        bands: cell.bands,
    });
    Ok(TableView { results, cells: cells.collect(), margins, edges, csv: args.csv })
}

fn rows<T>(chart: &Chart<T>, name: impl Fn(&T) -> String) -> (Vec<i32>, Vec<String>) {
    (chart.edges().to_vec(), ["no-effect".to_owned()].into_iter().chain(chart.results().iter().map(name)).collect())
}

fn codes(text: &str) -> Result<Vec<Rating>, Error> {
    let pips = |code: &str| match value::parse::<Rating>(code)? {
        code if code.dice() > 0 => Ok(code.in_pips()),
        _ => Err(Error::bad_value(format!("\"{code}\" has no dice; a table starts at 1D"))),
    };
    Ok(value::series(text, pips)?.into_iter().map(Rating::from_pips).collect())
}
