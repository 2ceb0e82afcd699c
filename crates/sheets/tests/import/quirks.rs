//! Ways of writing that are met less often. Each is read, or draws a warning with its line.

use super::*;

#[test]
fn colons_lines_of_their_own_and_zero_pips_change_nothing() {
    let texts = [
        "Pell\nDexterity:  3D\nBlaster: 4D+1\nStrength: 2D+0\nMove: 9",
        "Name\nPell\nDexterity\n3D\nBlaster\n4D+1\nStrength\n2D\nMove\n9",
        "Pell\nDEX- TERITY 3D\nblas\u{ad}\nter 4D+1\nSTRENGTH 2D\nMOVE:9",
        "[b]Pell[/b]\n[b]DEX[/b]&nbsp;3D\nblaster +1D+1\n'''STR''' 2D<br />Move 9",
    ];
    for text in texts {
        let sheet = clean(text, 0);
        let figures = format!("{}; {}; {}", attributes(&sheet), skills(&sheet), sheet.movement);
        assert_eq!(figures, "dex 3D, str 2D; blaster 4D+1; 9", "{text}");
    }
}

#[test]
fn a_default_may_speak_of_skills() {
    let sheet = clean("Pell. All skills 2D except blaster 4D, dodge 3D+0. Move 10.", 0);
    assert_eq!((sheet.ratings().attributes.len(), skills(&sheet).as_str()), (6, "blaster 4D, dodge 3D"));
}

#[test]
fn a_force_user_has_skills_and_powers() {
    let text = "Seer\nDEXTERITY 3D\nSTRENGTH 2D\nForce Skills: Control 3D, sense 2D+1, alter 1D\nForce Powers:\n\
                Control: calm breath, deep sleep\nSense: far sight";
    let sheet = clean(text, 0);
    assert_eq!(skills(&sheet), "alter 1D, control 3D, sense 2D+1");
    assert_eq!(list(sheet.powers()), "calm breath, deep sleep, far sight");
}

#[test]
fn a_doubtful_figure_is_pointed_at() {
    let texts = [
        ("Marsh Folk\nDEXTERITY 2D\nSTRENGTH 2D/4D", "line 3: \"STRENGTH 2D/4D\" gives a range"),
        ("Pell\nDEXTERITY 3D\n\ndodge 2D\nSTRENGTH 2D", "line 4: \"dodge 2D\" is below its attribute"),
        ("Loader: All stats 1D.\nCost: 1 800", "line 2: \"Cost: 1 800\" has no readable figure"),
        ("Skiff\nScale: Speeder\nMove: 50\nHull: ID", "line 4: \"Hull: ID\" has no readable die code"),
        (
            "Bus\nScale: Speeder\nMove: 50\nHull: 5D\nManeuverability: -4D",
            "line 5: \"Maneuverability: -4D\" is below 0D",
        ),
    ];
    for (text, warning) in texts {
        let warnings = list(read(text).warnings);
        assert!(warnings.starts_with(warning), "{warnings}");
    }
}
