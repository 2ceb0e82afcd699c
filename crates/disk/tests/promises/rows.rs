//! A participant's row has one flat form for every kind, whatever shape the rules give it in memory.

use serde_json::{Value, json};
use wilddie_rules::movement::Speed;
use wilddie_rules::participant::Participant;
use wilddie_rules::play::{Played, Script, play};
use wilddie_rules::referee::Authority;
use wilddie_rules::rounds::{FightStart, RoundCommand};
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::{Scene, World};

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
    for stored in Stored::all() {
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

/// Earlier releases never ended a speed outside a fight, so a stored one may be weeks old.
#[test]
fn a_stored_speed_that_nothing_was_timing_does_not_carry_into_a_fight() {
    let mut row = row_of(json!({"kind": "vehicle"}));
    row["condition"] = json!({"motion": {"speed": "high"}});
    let scene = Scene::new(World::default(), Vec::new(), vec![serde_json::from_value(row).unwrap()]);
    assert_eq!(scene.participants().next().unwrap().condition.motion.speed, Speed::High);

    let (start, mut script) = (RoundCommand::StartFight(FightStart::default()).into(), Script::new(0));
    let played = play(&scene, Ruleset::house(), &start, Authority::Rules, &mut script, Asking::TakeDefaults);
    let Ok(Played::Done(after, _)) = played else { panic!("the fight did not start") };
    assert_eq!(after.participants().next().unwrap().condition.motion.speed, Speed::Stopped);
}
