use serde_json::Value;

use crate::Home;

fn names(home: &Home, campaign: &str) -> Vec<String> {
    let roster = home.json(&format!("-c {campaign} show"));
    let mut names: Vec<String> =
        roster["participants"].as_array().unwrap().iter().map(|one| one["name"].as_str().unwrap().to_owned()).collect();
    names.sort();
    names
}

#[test]
fn every_sample_can_be_added() {
    let home = Home::with(&["add character Rhea"]);
    let library = home.json("library");
    let samples = library["templates"].as_array().unwrap();
    let is_gear = |sample: &Value| sample["kind"] == "weapon" || sample["kind"] == "armor";
    let line =
        |sample: &Value| format!("library add {} {}\n", sample["name"], if is_gear(sample) { "--to Rhea" } else { "" });
    home.write("all", samples.iter().map(line).collect::<String>());
    let results = home.json("run all");
    assert!(samples.len() >= 30);
    for (sample, result) in samples.iter().zip(results["results"].as_array().unwrap()) {
        let name = sample["name"].as_str().unwrap().to_lowercase();
        assert!(result["text"][0].as_str().unwrap().to_lowercase().contains(&name), "{result}");
        assert_eq!(result["warnings"], serde_json::json!([]));
    }
}

#[test]
fn a_template_serves_another_campaign_until_it_is_deleted() {
    let home = Home::with(&["add character Guard blaster=6D --count 3 --hidden", "library save g2 --as Veteran"]);
    home.ok("-c other library add vet --count 2 --side pirates");
    let veteran = home.json("-c other show \"Veteran 2\"");
    assert_eq!((&veteran["skills"]["blaster"], &veteran["side"]), (&"6D".into(), &"pirates".into()));
    assert_eq!(veteran["hidden"], false);

    home.fails("library save g1 --as veteran", 1, "--replace");
    home.ok("library save g1 --as veteran --replace");
    home.fails("library delete vet", 1, "did you mean Veteran?");
    home.ok("library delete veteran");
    home.fails("library add Veteran", 1, "not in the library");
    home.fails("library delete Bystander", 1, "cannot be deleted");
}

#[test]
fn a_scene_is_kept_without_the_party_and_added_as_one_entry() {
    let home = Home::with(&[
        "add character Rhea --pc",
        "scene Toll",
        "add character Thug --count 2",
        "library add guard post",
    ]);
    home.ok("library save");
    home.ok("-c other library add toll");
    let once = names(&home, "other");
    assert_eq!((once.len(), once[0].as_str(), once[6].as_str()), (7, "Guard Post", "Thug 2"));

    home.ok("-c other library add toll");
    let twice = names(&home, "other");
    assert!(["Thug 4", "Guard Post 1/cell door"].iter().all(|name| twice.contains(&name.to_string())), "{twice:?}");
    home.ok("-c other undo");
    assert_eq!(names(&home, "other"), once);
}

#[test]
fn a_name_reaches_no_file_outside_the_library() {
    let home = Home::with(&["add character Rhea", "library save Rhea", "export -o outside.toml"]);
    for name in ["../../outside", "..", "a/b", "a\\b", "C:x", "nul"] {
        home.fails(&format!("library save Rhea --replace --as {name}"), 1, "name a template");
        home.fails(&format!("library delete {name}"), 1, "no template of yours");
        home.fails(&format!("library add {name}"), 1, "not in the library");
    }
    assert!(home.path("outside.toml").exists());
}

#[test]
fn a_script_cannot_change_the_library() {
    let home = Home::new();
    home.write("script", "add character Rhea\nlibrary save Rhea");
    home.fails("run script", 2, "line 2: a script cannot change the library");
}

#[test]
fn a_scene_keeps_who_is_aboard_and_inside() {
    let cast = ["library add guard post", "library add town skiff", "add character Thug --count 2"];
    let home = Home::with(&[&cast[..], &["put thug1 skiff --as pilot", "put thug2 \"Guard Post/cell\""]].concat());
    assert_eq!(home.json("library save --as Toll")["warnings"], serde_json::json!([]));
    home.ok("library add toll");
    let place = |who: &str| home.json(&format!("show {who}"))["place"].to_string();
    assert!(place("thug3").contains("Town Skiff 1") && place("thug3").contains("pilot"), "{}", place("thug3"));
    assert!(place("thug4").contains("Guard Post 1/cell"), "{}", place("thug4"));
}
