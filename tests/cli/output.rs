use crate::Home;

const LINES: [&str; 5] = ["hit Rhea 30", "show", "log", "hit Nobody 5D", "--help"];

#[test]
fn a_pipe_gets_no_escapes() {
    let home = Home::with(&["add character Rhea"]);
    for line in LINES {
        let ran = home.run(line);
        let text = ran.out + &ran.err;
        assert!(!text.is_empty() && !text.contains('\x1b'), "`{line}`: {text:?}");
    }
}

#[test]
fn a_table_of_odds_prints_as_csv() {
    let out = Home::with(&[]).run("odds table --damage 1D --resistance 1D..1D+1 --wild off --csv").out;
    let rows: Vec<&str> = out.lines().collect();
    assert_eq!(rows[0], "damage,resistance,no-effect,stunned,wounded,incapacitated,mortally-wounded,killed");
    // Of the 36 ways that two dice fall, the first is lower in 15, and higher by 4 or more in 3.
    assert!(rows[1].starts_with("1D,1D,0.416666666667,0.500000000000,0.083333333333,"), "{out}");
    assert!(rows.len() == 3 && rows[2].starts_with("1D,1D+1,"), "{out}");
}

#[cfg(unix)]
mod on_a_terminal {
    use super::*;
    use crate::pty::screen;

    #[test]
    fn there_is_colour_unless_no_color_is_set() {
        let home = Home::with(&["add character Rhea"]);
        assert!(screen(home.command("show")).contains("\x1b["));
        for line in LINES {
            let mut command = home.command(line);
            command.env("NO_COLOR", "1");
            let text = screen(command);
            assert!(!text.is_empty() && !text.contains('\x1b'), "`{line}`: {text:?}");
        }
    }

    /// With colour on, since a pipe would strip the escapes whatever the program wrote.
    #[test]
    fn control_characters_in_names_are_never_printed() {
        let home = Home::with(&["add character Rhea"]);
        // These would set the title, ring the bell, clear the screen, and turn the text backwards.
        let name = "Zed\x1b]0;x\x07\u{9b}2J\u{202e}";
        home.write("block.txt", format!("{name}\nDEXTERITY 3D\nSTRENGTH 2D\nEquipment: {name}\n"));
        home.write("script", format!("hit '{name}' 5D\n"));
        let lines = ["add character '@'", "set Rhea 'name=@'", "hit '@' 5D", "give Rhea '@'", "'@'", "import '@'"];
        let more = ["backup '@'", "run script", "import block.txt", "show Zed", "show", "log"];
        for line in lines.into_iter().chain(more) {
            let text = screen(home.command(&line.replace('@', name)));
            let leaks = text.contains("\x1b]") || text.contains(['\x07', '\u{9b}', '\u{202e}']);
            assert!(!text.is_empty() && !leaks, "`{line}`: {text:?}");
        }
    }
}
