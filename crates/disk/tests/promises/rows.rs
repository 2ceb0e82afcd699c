//! A participant's row has one flat form for every kind, whatever shape the rules give it in memory.

use serde_json::{Value, json};
use wilddie_rules::participant::Participant;

use super::*;

fn rewritten(row: &Value) -> Value {
    json!(serde_json::from_value::<Participant>(row.clone()).unwrap())
}

fn row_of(sheet: Value) -> Value {
    let casting = json!({"role": "extra", "side": "foes", "group": null, "hidden": false, "scene": null});
    json!({"id": 1, "name": "It", "casting": casting, "sheet": sheet, "condition": {}})
}

#[test]
fn a_stored_sheet_is_written_back_as_it_was() {
    for stored in Stored::of_every_format() {
        let file = Connection::open(stored.path()).unwrap();
        let mut query = file.prepare("SELECT body FROM facts WHERE key LIKE 'participant/%'").unwrap();
        for row in query.query_map([], |row| row.get::<_, String>(0)).unwrap() {
            let row: Value = serde_json::from_str(&row.unwrap()).unwrap();
            assert_holds(&rewritten(&row)["sheet"], &row["sheet"], "sheet");
        }
    }
}

#[test]
fn two_sets_of_shields_keep_their_order() {
    let site = json!({"shields": "1D", "shields_against": "physical", "second_shields": "3D"});
    let row = row_of(json!({"kind": "structure", "site": site}));
    assert_holds(&rewritten(&row)["sheet"]["site"], &site, "site");
}

#[test]
fn figures_that_a_kind_cannot_have_become_notes() {
    let row = row_of(json!({"kind": "door", "force_points": 2, "credits": 5, "injuries": ["squeaks"]}));
    let sheet = &rewritten(&row)["sheet"];
    assert_eq!(sheet["notes"], json!(["Injury: squeaks", "Force Points: 2"]));
    assert_eq!([&sheet["force_points"], &sheet["credits"], &sheet["move"]], [0, 5, 10]);
}
