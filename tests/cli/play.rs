use crate::Home;
use crate::pty::Keyboard;

const CAST: &str = "\
add character Rhea perception=4D strength=3D blaster=6D dodge=5D weapon=5D character-points=3 --pc
add character Bo perception=3D strength=4D grenade=5D --pc
give Bo grenade count=2
add character Kay strength=3D lightsaber=5D control=5D sense=4D --pc
give Kay lightsaber
add character Imre blaster=4D weapon=4D --pc
add character Guard blaster=4D weapon=4D --count 8
add character Officer perception=3D strength=3D blaster=5D weapon=5D --important
";

#[test]
fn four_heroes_fight_eight_guards_and_an_officer() {
    let home = Home::new();
    home.write("cast.txt", CAST);
    let mut gm = Keyboard::play(&home);
    gm.types("run cast.txt").sees("Added Officer");
    gm.types("fight start -r Officer.initiative=8").answers("Rhea", "15").sees("heroes, then foes");

    // Faces that do not fit the pool are asked for again.
    gm.at("round 1, Rhea> ", "attack Rhea g1 -r resistance=6");
    gm.answers("Rhea attacks", "w3,4").sees("refused:").answers("Rhea attacks", "w6,w2,3,4,1,2,2").sees("= 20");
    gm.answers("damage", "22").sees("Guard 1 is killed");
    gm.types("next");
    gm.at("round 1, Bo> ", "throw Bo grenade g2=0 g3=1 g4=3 -r resistance=5 -r resistance=5 -r resistance=5");
    gm.answers("Bo attacks", "14").answers("5D", "21").answers("5D", "18").answers("4D", "14");
    gm.sees("Guard 4 is incapacitated");
    gm.types("raise Kay lightsaber-combat").answers("control", "16").answers("sense", "11");
    gm.types("attack Imre g5 -r resistance=7").answers("Imre attacks", "12").answers("damage", "20");

    // A Character Point turns a fall into a wound.
    gm.types("attack Officer Rhea -r attack=17 -r damage=19").answers("Does Rhea dodge", "yes");
    gm.answers("Rhea dodges", "13").answers("Rhea resists", "10");
    gm.answers("Spend a Character Point", "yes").answers("Character Points", "4").sees("Rhea is wounded");
    gm.types("attack g6-8 Bo -r attack=4 -r attack=9 -r attack=7").answers("Does Bo dodge", "");
    gm.sees("Guard 8 misses");

    gm.types("next round").sees("Round 2");
    gm.types("attack g6 Kay -r attack=14").answers("Does Kay dodge", "yes").answers("Kay parries", "25");
    gm.types("deflect Kay g6 -r resistance=4").answers("Kay", "12").answers("damage", "17").sees("Guard 6 is killed");
    gm.types("throw Bo grenade g7=0 g8=2 -r resistance=5 -r resistance=5");
    gm.answers("Bo attacks", "10").answers("5D", "19").answers("5D", "20").sees("Guard 8 is killed");

    gm.types("next round").sees("Round 3");
    gm.types("attack Kay Officer -r resistance=12").answers("Kay attacks", "24").answers("10D", "35");
    gm.sees("Officer is killed").types("fight end").quits();

    let campaign = home.json("show");
    assert!(campaign["round"].is_null() && campaign["pending"].is_null());
    assert_eq!(campaign["participants"].as_array().unwrap().len(), 13);
    for one in campaign["participants"].as_array().unwrap() {
        let status = match one["name"].as_str().unwrap() {
            "Rhea" => "wounded",
            "Bo" | "Kay" | "Imre" => "healthy",
            "Guard 4" => "incapacitated",
            _ => "killed",
        };
        assert_eq!(one["status"], status, "{}", one["name"]);
    }
    assert_eq!(home.json("show Rhea")["character_points"], 2);
    assert_eq!(home.json("show Bo")["weapons"][0]["count"], 0);
}

/// Rhea has resisted with 10, and has yet to say whether she stays awake.
fn killed_at_a_question() -> Home {
    let home = Home::with(&["add character Rhea strength=3D --pc"]);
    Keyboard::play(&home).types("hit Rhea 18").answers("Rhea resists", "10").sees("stay awake").is_killed();
    home
}

#[test]
fn a_question_is_asked_again_after_a_restart() {
    let home = killed_at_a_question();
    Keyboard::play(&home).sees("= 10").answers("stay awake", "yes").answers("willpower", "15").quits();
    let rhea = home.json("show Rhea");
    assert!(rhea["status"] == "incapacitated" && rhea["conscious"] == true, "{rhea}");
}

#[test]
fn an_open_question_holds_up_other_changes_until_it_is_answered_from_the_shell() {
    let home = killed_at_a_question();
    let id = home.json("show")["pending"]["id"].as_u64().unwrap();
    home.fails("next round", 1, &format!("answer {id}"));
    home.fails(&format!("answer {} no", id - 1), 1, "no longer open");
    assert_eq!(home.json("show Rhea")["status"], "healthy");
    home.ok(&format!("answer {id} no"));
    assert_eq!(home.json("show Rhea")["status"], "incapacitated");
}

#[test]
fn a_mistake_or_a_cancelled_command_does_not_end_play() {
    let home = Home::with(&["add character Rhea --pc"]);
    let mut gm = Keyboard::play(&home);
    gm.types("hit Reha 30").sees("did you mean Rhea?");
    gm.types("hit Rhea 30").answers("Rhea resists", "cancel").sees("Cancelled").quits();
    assert_eq!(home.json("show Rhea")["status"], "healthy");
}
