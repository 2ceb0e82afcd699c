use serde_json::{Value, json};
use wilddie_campaign::Reply;

use crate::{DOGFIGHT, DUEL, SQUADS, Table, number};

#[test]
fn a_table_agrees_with_the_odds_of_a_hit() {
    let mut table = Table::with(
        "rules set wild-one drop\nadd character Ana strength=3D+1 --important\nadd vehicle Cart body=3D+1 scale=character",
    );
    let mut cell =
        |chart| table.ask(&format!("odds table --damage 4D..5D --resistance 3D+1 --chart {chart}"))["cells"][2].clone();
    let (flesh, hull) = (cell("character"), cell("vehicle"));
    assert_eq!((&flesh["damage"], &flesh["resistance"]), (&json!("4D+2"), &json!("3D+1")));
    let ana = table.ask("odds hit Ana 4D+2");
    for (band, status) in (2..).zip(["wounded", "incapacitated", "mortally-wounded", "killed"]) {
        assert!((number(&flesh["bands"][band]) - number(&ana["status"][status])).abs() < 1e-12, "{status}");
    }
    let light = number(&table.ask("odds hit Cart 4D+2")["status"]["lightly-damaged"]);
    assert!((number(&hull["bands"][2]) - light).abs() < 1e-12);
}

#[test]
fn each_what_if_is_the_odds_of_the_changed_command() {
    let mut table = Table::with(DUEL);
    let odds = table.ask("odds attack Ana Bo --range long");
    let changes = [
        ("character-point", "--character-points 1"),
        ("force-point", "--force-point"),
        ("dodge", "--dodge"),
        ("full-dodge", "--full-dodge"),
    ];
    for (nth, (change, option)) in changes.into_iter().enumerate() {
        assert_eq!(odds["what_if"][nth]["change"], change);
        assert_eq!(
            odds["what_if"][nth]["chance"],
            table.ask(&format!("odds attack Ana Bo --range long {option}"))["chance"]
        );
    }
    assert_eq!(table.ask("odds hit Bo 4D")["what_if"], json!([]), "Bo has no points");
}

#[test]
fn the_odds_of_a_shot_at_a_ship_count_the_shields_on_that_side() {
    let mut table = Table::with(DOGFIGHT);
    table.ask("fight start --first b");
    table.ask("shields Kite back -r shields=30");
    let [front, back] =
        ["front", "back"].map(|side| table.ask(&format!("odds hit Kite 6D --scale starfighter --from {side}")));
    table.ask("set Kite body=5D");
    assert_eq!(back["status"], table.ask("odds hit Kite 6D --scale starfighter")["status"]);
    assert_ne!(back["status"], front["status"]);
}

#[test]
fn the_chance_of_a_group_is_that_of_its_first_who_is_able() {
    let mut table = Table::with(&format!("{SQUADS}\nset g1 status=incapacitated\nset g3 blaster=6D"));
    for (group, alone) in
        [("check guards blaster 15", "check g2 blaster 15"), ("check g3,g2 blaster 15", "check g3 blaster 15")]
    {
        assert_eq!(
            number(&table.ask(&format!("odds {group}"))["chance"]),
            number(&table.ask(&format!("odds {alone}"))["chance"])
        );
    }
}

#[test]
fn the_chance_of_a_volley_at_one_target_is_marked_as_that_of_its_first_shot() {
    let mut table = Table::with(SQUADS);
    let mut is_marked = |line| matches!(table.run(line), Ok(Reply::Odds(odds)) if odds.has_several_steps);
    assert!(is_marked("odds attack guards h1 --range short"));
    assert!(!is_marked("odds attack g1 h1 --range short"));
}

const SHELTERS: &str = "add structure Inn layout=cantina scale=character
    add vehicle Cart body=2D scale=character
    add character Ana strength=1D --important
    add character Bo strength=1D --important
    add character Cy strength=1D --important
    add character Di
    put Ana Inn/bar
    put Bo Inn/booths
    put Cy Cart";

#[test]
fn the_odds_of_those_inside_are_what_play_comes_to() {
    const TRIALS: usize = 250;
    let mut table = Table::with(SHELTERS);
    for (blow, names) in [("hit Inn/bar 6D", &["Ana", "Bo"][..]), ("hit Cart 6D", &["Cy"])] {
        let inside = table.ask(&format!("odds {blow}"))["inside"].clone();
        let occupants = inside["occupants"].as_array().expect(blow);
        assert_eq!(occupants.iter().map(|one| &one["name"]).collect::<Vec<_>>(), names, "{blow}");

        let (mut first_unharmed, mut anyone_hurt) = (0, 0);
        for seed in 0..TRIALS {
            table.ask(&format!("{blow} --seed {seed}"));
            let after: Vec<_> = names.iter().map(|name| table.ask(&format!("show {name}"))).collect();
            let is_hurt =
                |one: &Value| one["status"] != "healthy" || one["conscious"] != true || one["trapped"] == true;
            first_unharmed += usize::from(after[0]["status"] == "healthy");
            anyone_hurt += usize::from(after.iter().any(is_hurt));
            table.ask("undo");
        }
        for (told, seen) in
            [(&occupants[0]["status"]["healthy"], first_unharmed), (&inside["anyone_hurt"], anyone_hurt)]
        {
            let (told, seen) = (number(told), seen as f64 / TRIALS as f64);
            assert!((0.1..0.9).contains(&told) && (told - seen).abs() < 0.08, "{blow}: {told}, but {seen} in play");
        }
    }
}

#[test]
fn a_charge_and_a_ram_put_those_inside_at_risk_and_a_repair_does_not() {
    let mut table = Table::with(SHELTERS);
    table.ask("add vehicle Van body=4D move=60 crew-skill=6D speed=cruising");
    table.ask("set Di demolitions=6D technical=6D");
    let mut is_a_risk = |line: &str| table.ask(line)["inside"].is_object();
    assert!(is_a_risk("odds demolish Di Inn/bar") && is_a_risk("odds ram Van Cart cruising"));
    assert!(!is_a_risk("odds hit Di 6D"));
    table.ask("set Cart status=lightly-damaged");
    table.ask("set Cy status=mortally-wounded");
    assert_eq!(table.ask("odds repair Di Cart --finish")["inside"], Value::Null);
}

#[test]
fn the_odds_say_so_when_a_target_is_likelier_to_fall_than_to_be_hit() {
    let mut table = Table::with("add character Ana blaster=3D weapon=9D\nadd character Bo strength=2D");
    let mut explains = |options: &str| match table.run(&format!("odds attack Ana Bo {options}")).unwrap() {
        Reply::Odds(odds) => odds.harm_on_a_miss().is_some(),
        other => panic!("{other:?}"),
    };
    assert!(explains("--cover 3/4 --cover-strength 1D"));
    assert!(!explains("--cover 3/4"));
    assert!(!explains(""));
}
