use std::fs::File;

use crate::Home;

#[test]
fn a_script_that_fails_names_the_line_and_applies_nothing() {
    let home = Home::with(&["add character Rhea"]);
    let before = (home.json("show"), home.json("log"));
    for (last, code) in [("hit Nobody 5D", 1), ("hit Rhea 5D --loudly", 2)] {
        home.write("ambush.txt", format!("# The ambush\nadd character Bo\n\nhit Rhea 30\n{last}\n"));
        home.fails("run ambush.txt", code, "ambush.txt, line 5");
        assert_eq!((home.json("show"), home.json("log")), before);
    }
}

#[test]
fn a_script_comes_from_standard_input_with_any_line_ends() {
    let home = Home::new();
    home.write("script", "\u{feff}add character Rhea\r\nhit Rhea 14 -r resistance=10\r\n");
    let output = home.command("run -").stdin(File::open(home.path("script")).unwrap()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!(home.json("show Rhea")["status"], "wounded");
}

#[test]
fn a_seed_fixes_the_dice_of_a_whole_script() {
    let home = Home::new();
    home.write("script", "roll 20D\nroll 20D\n");
    let first = home.json("run script --seed 7");
    assert_eq!(home.json("run script --seed 7"), first);
    assert_ne!(first["results"][0]["rolls"], first["results"][1]["rolls"]);
}

#[test]
fn too_many_commands_are_refused_before_any_is_read() {
    let home = Home::new();
    home.write("long", "nonsense\n".repeat(100_001));
    home.fails("run long", 2, "a script has at most 100000 commands");
}

#[test]
fn a_script_cannot_read_files_without_end() {
    let home = Home::new();
    home.write("big", vec![b'x'; 2 << 20]);
    home.write("script", "import big\n".repeat(1000));
    home.fails("run script", 1, "script, line 33: a script reads at most 64 MiB");
}
