//! `export`, and importing what it writes.

use crate::Home;

fn table() -> Home {
    Home::with(&["add character Rhea dexterity=3D strength=3D blaster=5D --pc", "library add dock guard --count 2"])
}

#[test]
fn bare_export_is_everyone_and_imports_as_the_same_roster() {
    let home = table();
    home.write("all", home.ok("export"));
    home.write("reply.json", home.ok("export --json"));
    for file in ["all", "reply.json"] {
        home.ok(&format!("-c {file}.wilddie import {file}"));
        assert_eq!(home.json(&format!("-c {file}.wilddie show"))["participants"], home.json("show")["participants"]);
    }
}

#[test]
fn it_takes_names_groups_and_sides() {
    let home = table();
    let count = |who: &str| home.ok(&format!("export {who} --format text")).matches("Name: ").count();
    assert_eq!([count("rhea"), count("\"dock guard\""), count("foes heroes d1")], [1, 2, 3]);
    home.fails("export Nobody", 1, "nobody is called");
}

#[test]
fn the_extension_names_the_format_and_no_file_is_written_over() {
    let home = table();
    assert_eq!(home.json("export -o cast.CSV")["format"], "csv");
    let before = home.read("cast.CSV");
    assert!(before.starts_with(b"\"Name\""));
    home.fails("export Rhea -o cast.CSV", 1, "already exists");
    home.fails("export -o cast.pdf", 1, "give --format");
    home.fails("export -o nowhere/cast.txt", 1, "folder does not exist");
    assert_eq!(home.read("cast.CSV"), before);
}

#[test]
fn what_is_left_behind_is_said() {
    let home = table();
    home.ok("hit Rhea 14 -r resistance=10");
    home.ok("set Rhea medpacs=2");
    let ran = home.run("export Rhea --format csv");
    assert!(ran.err.contains("Rhea: wounds") && ran.err.contains("the same medpacs"), "{ran:?}");
}

#[test]
fn the_gms_text_is_never_markup() {
    let home = Home::with(&["add character <i>Bo</i> note=<script>x</script>", "note [a](b) *c*"]);
    let page = home.ok("export --format html --secrets");
    assert!(page.contains("&lt;i&gt;Bo") && page.contains("&lt;script&gt;x") && !page.contains("<script"));
    assert!(home.ok("export --format log").contains(r"note \[a\](b) \*c\*"));
}

#[test]
fn a_vehicle_is_imported_as_no_other_kind() {
    let home = Home::new();
    home.write("skiff.txt", "Skiff\nScale: Speeder\nMove: 80\nBody Strength: 2D");
    home.fails("import skiff.txt --kind droid", 1, "Skiff has the figures of a vehicle, which make no droid");
    assert_eq!(home.json("import skiff.txt --kind vehicle")["participants"][0]["kind"], "vehicle");
}

fn table_with_secrets() -> Home {
    Home::with(&[
        "add character Rhea --pc note=Heirzz",
        "add character Spyzz --side heroes --hidden",
        "add vehicle Vanzz --hidden",
        "add character Thugzz",
        "put Thugzz Vanzz",
        "add character Bosszz --scene Lair",
        "add structure Inn note=Trapzz",
        "set Inn/main note=Vaultzz",
    ])
}

#[test]
fn a_handout_has_no_secrets_unless_they_are_asked_for() {
    let home = table_with_secrets();
    let secrets = ["Heirzz", "Spyzz", "Vanzz", "Thugzz", "Bosszz", "Trapzz", "Vaultzz"];
    for format in ["html", "text", "csv"] {
        for who in ["", "heroes", "Rhea", "Rhea,Inn"] {
            let ran = home.run(&format!("export {who} --format {format}"));
            assert!(ran.out.contains("Rhea") && !ran.out.contains("zz") && ran.err.contains("--secrets"), "{ran:?}");
        }
    }
    for options in ["html --secrets", "text --secrets", "csv --secrets", "toml", "json"] {
        let file = home.ok(&format!("export --format {options}"));
        assert!(secrets.iter().all(|secret| file.contains(secret)), "{file}");
    }
}

#[test]
fn the_hidden_are_handed_out_by_their_own_name_only() {
    let home = table_with_secrets();
    home.ok("set Spyzz side=traitors");
    assert!(home.ok("export spy --format html").contains("Spyzz"));
    assert!(!home.ok("export Thugzz --format html").contains("Vanzz"));
    home.fails("export traitors --format html", 1, "--secrets");
}
