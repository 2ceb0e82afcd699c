use serde_json::json;
use wilddie_campaign::{Asking, Code, Reply, Request};

use crate::{DOGFIGHT, DUEL, SQUADS, Table, number};

#[test]
fn one_round_of_a_simulation_agrees_with_the_exact_odds_of_its_attack() {
    let mut table = Table::with(DUEL);
    let falls = 1.0 - number(&table.ask("odds attack Ana Bo --range medium")["targets"][0]["conscious"]);
    let sim = table.sim("--first a --range medium --dodge never --rounds 1 --trials 20000");
    assert!((number(&sim["wins"]["a"]) - falls).abs() < 0.012, "{sim}, not {falls}");
    assert!((number(&sim["wins"]["a"]) + number(&sim["wins"]["b"]) + number(&sim["undecided"]) - 1.0).abs() < 1e-12);
    assert_eq!(sim["rounds"], 1.0);
}

#[test]
fn a_seed_gives_one_result_on_any_number_of_threads_and_changes_nothing() {
    // On the siege's map nobody in a simulation leaves their room, so the defenders could never win.
    for script in [DUEL, "sample", "sample chase", "sample siege\nmap clear"] {
        let mut table = Table::with(script);
        let (before, trials) = (table.ask("show"), if script == DUEL { 3000 } else { 250 });
        let [one, three] = [1, 3].map(|threads| table.sim(&format!("--trials {trials} --threads {threads}")));
        assert_eq!(one, three);
        assert_ne!(one, table.sim(&format!("--trials {trials} --seed 2")));
        assert!(one["wins"].as_object().unwrap().values().all(|share| number(share) > 0.05), "{one}");
        assert_eq!(table.ask("show"), before);
    }
}

#[test]
fn remembering_rounds_changes_no_result() {
    // Bystanders make the scene too large to be remembered, and take no part in it.
    let crowded = format!("{DUEL}\nadd structure Shed layout=cantina");
    let [small, large] = [DUEL, &crowded].map(|script| Table::with(script).sim("--trials 3000 --points resist"));
    assert_eq!(small, large);
}

#[test]
fn each_tactic_makes_its_difference() {
    let mut table = Table::with(&format!("{DUEL}\ngive Ana cannon damage=9D\nset Ana weapon=4D"));
    let plain = table.wins("a", "--dodge never --first b --range medium");
    for better in ["--first a", "--dodge skilled", "--points attack", "--points resist", "--weapon strongest"] {
        let wins = table.wins("a", &format!("--dodge never --first b --range medium {better}"));
        assert!(wins > plain + 0.04, "{better}: {wins} against {plain}");
    }
    let [once, twice] = [1, 2].map(|actions| number(&table.sim(&format!("--actions {actions} --rounds 1"))["attacks"]));
    assert!(twice > once * 1.2, "{twice} against {once}");
}

#[test]
fn focused_fire_falls_on_the_first_foe() {
    let mut table = Table::with("add character Pip strength=2D --pc --count 2\nadd character Gun blaster=9D weapon=4D");
    let mut hurt = |how| {
        [0, 1].map(|nth| {
            number(&table.sim(&format!("--target {how} --rounds 1 --first foes"))["characters"][nth]["wounded"])
        })
    };
    let (focused, spread) = (hurt("focus"), hurt("random"));
    assert!(focused[0] > 0.6 && focused[1] == 0.0, "{focused:?}");
    assert!(spread.iter().all(|share| (0.25..0.5).contains(share)), "{spread:?}");
}

#[test]
fn fists_take_a_round_for_each_band_to_close() {
    let mut table = Table::with("add character Ana --side a\nadd character Bo --side b");
    assert_eq!(table.sim("--range long --rounds 2")["attacks"], 0);
    assert_ne!(table.sim("--range long --rounds 3")["attacks"], 0);
}

#[test]
fn a_fight_under_way_goes_on_from_its_turn_with_those_who_joined() {
    let mut table = Table::with(&format!("{DUEL}\nfight start --first a\nnext"));
    assert_eq!(table.wins("a", "--rounds 1"), 0.0);
    table.ask("add character Cy blaster=9D weapon=9D --side c");
    assert!(table.wins("c", "") > 0.1);
}

#[test]
fn a_stalemate_ends_at_the_limit_and_is_counted() {
    let mut table = Table::with("add vehicle Cart crew-skill=3D --side a\nadd vehicle Wagon crew-skill=3D --side b");
    let sim = table.sim("--rounds 7");
    assert_eq!((&sim["undecided"], &sim["rounds"]), (&json!(1.0), &json!(7.0)));
    assert!(sim["verdict"].as_str().unwrap().contains("stalemate"));
}

#[test]
fn the_faster_vehicle_wins_a_chase_though_both_are_on_one_side() {
    let race = |hare| {
        format!(
            "add vehicle Hare move={hare} crew-skill=6D\nadd vehicle Hound move=60 crew-skill=6D\nchase Hare Hound --gap 100 --escape 500"
        )
    };
    assert!(Table::with(&race(120)).wins("quarry", "") > 0.95);
    assert!(Table::with(&race(30)).wins("pursuers", "--speed fastest") > 0.95);
}

#[test]
fn with_nobody_to_fight_they_fire_on_the_building() {
    let mut table =
        Table::with("add structure Shed structure=2D\nadd vehicle Gun scale=walker crew-skill=5D weapon=6D");
    assert!(table.wins("foes", "") > 0.95);
}

#[test]
fn a_sweep_tries_each_value() {
    let mut table = Table::with(
        "add character Ana blaster=5D weapon=5D strength=4D --pc\nadd character Guard blaster=3D weapon=4D --count 3",
    );
    let mut sweep = |vary: &str| -> Vec<f64> {
        let sim = table.sim(&format!("--trials 300 --vary {vary}"));
        sim["sweep"].as_array().unwrap().iter().map(|one| number(&one["outcome"]["wins"]["heroes"])).collect()
    };
    assert!(matches!(sweep("guards=1,3,8")[..], [few, some, many] if few > some && some > many));
    assert!(matches!(sweep("Ana.strength=1D,6D")[..], [weak, strong] if weak < strong));
    assert!(matches!(sweep("range=point-blank,medium")[..], [near, far] if near < far));
}

#[test]
fn what_cannot_be_simulated_or_tabled_is_refused_with_the_reason() {
    let mut table = Table::with(DUEL);
    for (line, reason) in [
        ("sim --trials 100000001", "100000000"),
        ("sim --dodge sometimes", "skilled"),
        ("sim --vary Bo=5..2", "backwards"),
        ("sim --vary Bo=1..1000000000", "at most 100"),
        ("sim --vary Bo=-1", "cannot be -1"),
        ("sim --trials 1 --vary Bo=0", "two sides"),
        ("sim --vary Zed=1..3", "Zed"),
        ("sim --trials 1 --fair Bo --danger uneasy", "manageable"),
        ("sim -r attack=3", "leave out"),
        ("odds table --damage 0D..2D", "starts at 1D"),
        ("odds table --damage 1D..90D", "at most 100"),
        ("odds table --chart boat", "vehicle"),
    ] {
        let refusal = table.run(line).expect_err(line).message;
        assert!(refusal.contains(reason), "`{line}`: {refusal}");
    }
    let request = Request::from_text("sim --trials 100000000").unwrap();
    request.progress.cancel();
    assert_eq!(table.0.run(&request, Asking::TakeDefaults).unwrap_err().code, Code::Cancelled);
}

#[test]
fn a_prepared_scene_is_simulated_as_if_the_party_had_gone_there() {
    let mut table = Table::with(
        "add character Ana blaster=5D weapon=4D strength=3D --pc
         add character Bystander blaster=9D weapon=9D
         add character Guard blaster=4D weapon=4D --count 2 --scene Vault",
    );
    let before = table.ask("show");
    let from_afar = table.sim("--scene Vault");
    assert_eq!(table.ask("show"), before);
    table.ask("scene Vault");
    assert_eq!(from_afar["wins"], table.sim("")["wins"]);
    assert_eq!(table.run("sim --scene Nowhere").unwrap_err().code, Code::UnknownName);
}

#[test]
fn shields_tip_a_dogfight() {
    let mut table = Table::with(DOGFIGHT);
    let shielded = table.wins("a", "--trials 2000");
    table.ask("set Kite shields=0D");
    let bare = table.wins("a", "--trials 2000");
    assert!(shielded > bare + 0.03 && bare > 0.02, "{shielded} with shields, and {bare} without");
}

#[test]
fn a_ship_that_lasts_until_its_jump_has_won() {
    let mut table = Table::with(DOGFIGHT);
    table.ask("take Kite laser");
    assert_eq!(table.wins("a", ""), 0.0);
    table.ask("jump Kite 2h --plotting 15s -r astrogation=30");
    assert!(table.wins("a", "") > 0.5);
}

#[test]
fn each_further_tactic_helps_those_who_can_use_it_and_only_when_it_is_asked_for() {
    let tactics = [
        ("give heroes grenade", "--grenades --spacing 1"),
        ("", "--force-points at-once"),
        ("", "--force-points when-hurt"),
        ("", "--extras-run-at 25"),
        (
            "set heroes control=7D sense=7D lightsaber=4D power=lightsaber-combat\ngive heroes lightsaber\nwield heroes blaster",
            "--powers",
        ),
        ("power bolt skill=search difficulty=1 damage=energy dice=9D --known-by heroes", "--powers"),
    ];
    let plain = Table::with(SQUADS).wins("a", "");
    for (more, option) in tactics {
        let mut table = Table::with(&format!("{SQUADS}\n{more}"));
        let (without, with) = (table.wins("a", ""), table.wins("a", option));
        assert!((without - plain).abs() < 0.06 && with > without + 0.04, "{option}: {plain}, {without}, {with}");
    }
}

#[test]
fn nobody_throws_a_grenade_at_a_lone_foe_or_beside_a_friend() {
    let mut table = Table::with(&format!("{SQUADS}\ngive heroes grenade"));
    let is_thrown = |table: &mut Table, options: &str| {
        table.sim("--target focus --rounds 1") != table.sim(&format!("--target focus --rounds 1 --grenades {options}"))
    };
    assert!(is_thrown(&mut table, "") && !is_thrown(&mut table, "--spacing 30"));
    table.ask("set guards at=14,0");
    table.ask("set heroes at=0,0");
    assert!(is_thrown(&mut table, ""));
    table.ask("set h3 at=12,0");
    assert!(!is_thrown(&mut table, ""));
    table.ask("set h3 status=mortally-wounded");
    assert!(!is_thrown(&mut table, ""));
}

#[test]
fn a_medic_keeps_the_dying_alive() {
    let mut table = Table::with(
        "add character Doc first-aid=8D natural-armor=+30D --important --side a
         add character Cy strength=1D status=mortally-wounded --important --side a
         add character Bo natural-armor=+30D --side b",
    );
    let mut dead = |options| number(&table.sim(&format!("--rounds 12 --first a {options}"))["characters"][1]["dead"]);
    assert!(dead("") > 0.5 && dead("--medpacs") < 0.05);
}

#[test]
fn extras_count_those_who_fell_before_the_simulation() {
    let mut table = Table::with(&format!("{SQUADS}\nset g1-4 status=incapacitated"));
    let sim = table.sim("--first b --extras-run-at 50");
    assert_eq!([&sim["wins"]["a"], &sim["attacks"]].map(number), [1.0, 0.0]);
}

#[test]
fn a_verdict_waits_for_the_party_to_board_and_a_simulation_says_that_they_have_not() {
    let mut table = Table::with(
        "add character Ana weapon=4D --pc
        add character Thug weapon=4D --scene Road
        add vehicle Skiff body=2D --side heroes --scene Road",
    );
    let verdict = |table: &mut Table, scene| table.0.snapshot(0).unwrap().verdict(scene, 1, &Default::default());
    assert!(verdict(&mut table, Some("Road")).unwrap_err().message.ends_with("aboard Skiff"));
    let Ok(Reply::Sim(sim)) = table.run("sim --scene Road --trials 10") else { panic!("it was not simulated") };
    assert!(sim.notes().any(|note| note.contains("aboard Skiff")));
    table.ask("scene Road");
    table.ask("put Ana Skiff");
    assert_eq!(verdict(&mut table, None).unwrap().notes().count(), 0);
}
