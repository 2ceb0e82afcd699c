//! What walls and doors are made of, their damage and their repair.

use super::*;

#[test]
fn materials() {
    let rows = [
        ("canvas", 1),
        ("timber", 2),
        ("masonry", 3),
        ("ferrocrete", 4),
        ("durasteel", 5),
        ("bunker", 6),
        ("hardened", 7),
    ];
    play(rows.map(|(material, dice)| {
        format!(
            "add structure House material={material}\n? House structure={dice}D\n\
             hit House 1D --scale walker -r resistance=999\n= resistance.code={dice}D"
        )
    }));
}

#[test]
fn quality_and_condition() {
    let rows = [
        ("material=masonry quality=shoddy", "2D"),
        ("material=masonry quality=standard", "3D"),
        ("material=masonry quality=engineered", "4D"),
        ("material=masonry condition=-1D", "2D"),
        ("material=masonry condition=-2", "2D+1"),
        ("material=masonry condition=-1", "2D+2"),
        ("material=masonry condition=+1", "3D+1"),
        ("material=masonry condition=+2", "3D+2"),
        ("material=masonry condition=+1D", "4D"),
        ("condition=-1 quality=engineered material=timber", "2D+2"),
        ("material=canvas quality=shoddy condition=-2", "0D"),
    ];
    play(rows.map(|(stats, structure)| format!("add structure House {stats}\n? House structure={structure}")));
    play(["+4", "-4", "2D"].map(|pips| format!("{HOUSE}\n! set House condition={pips}")));
    play(["add structure Tent structure=0D\nhit Tent 1D --scale walker --physical\n= resistance.total=0".to_owned()]);
}

#[test]
fn scale_goes_to_the_larger_party() {
    let ladder =
        [("character", 0), ("speeder", 2), ("walker", 4), ("starfighter", 6), ("capital", 12), ("death-star", 24)];
    play(ladder.into_iter().flat_map(|(own, size)| {
        ladder.map(|(attacker, weight)| {
            format!(
                "add structure House scale={own} structure=4D\nhit House 5D --scale {attacker} -r resistance=999\n\
                 = damage.code={}D resistance.code={}D",
                5 + i32::max(weight - size, 0),
                4 + i32::max(size - weight, 0)
            )
        })
    }));
}

#[test]
fn armor_covers_walls_and_shields_cover_doors_too() {
    let rows = [
        ("", "House", "", 11),
        ("", "House/door", "", 9),
        ("", "House", "--ion", 9),
        ("shields-against=energy", "House", "", 11),
        ("shields-against=energy", "House", "--physical", 9),
        ("shields-against=physical", "House", "", 9),
        ("shields-against=physical", "House", "--physical", 11),
        ("powered=no", "House", "", 9),
    ];
    play(rows.map(|(stats, target, kind, dice)| {
        format!(
            "{HOUSE} armor=1D shields=2D {stats}\nadd door House/door structure=3D\n\
             hit {target} 5D {kind} -r resistance=999\n= resistance.code={dice}D"
        )
    }));
}

#[test]
fn damage_states() {
    // The margins; then the status, the section's Structure, the building's, the hole, the door's jam, the systems.
    let rows = [
        ([-20, -1], "undamaged", "4D", "4D", false, false, "0D"),
        ([0, 3], "undamaged", "4D", "4D", false, false, "-1D"),
        ([4, 8], "lightly-damaged", "3D+2", "3D+2", false, false, "0D"),
        ([9, 12], "heavily-damaged", "3D", "4D", true, true, "0D"),
        ([13, 15], "severely-damaged", "2D", "4D", true, true, "0D"),
        ([16, 60], "destroyed", "0D", "4D", true, false, "0D"),
    ];
    play(rows.into_iter().flat_map(|(margins, status, section, building, hole, jam, systems)| {
        margins.map(|margin| {
            format!(
                "{HOUSE}\nadd door House/door\n{}\n? House/main status={status} structure={section} breached={hole}\n\
                 ? House structure={building} systems_penalty={systems}\n? House/door jammed={jam}",
                hit("House", margin)
            )
        })
    }));
}

#[test]
fn a_second_hit() {
    // The two margins; the status and Structure that they leave; the status when damage adds up.
    let rows = [
        (LIGHT, LIGHT, "lightly-damaged", "3D+1", "lightly-damaged"),
        (LIGHT, HEAVY, "heavily-damaged", "2D+2", "heavily-damaged"),
        (HEAVY, LIGHT, "heavily-damaged", "2D+2", "severely-damaged"),
        (HEAVY, HEAVY, "heavily-damaged", "3D", "severely-damaged"),
        (HEAVY, SEVERE, "severely-damaged", "2D", "severely-damaged"),
        (SEVERE, LIGHT, "severely-damaged", "1D+2", "destroyed"),
        (SEVERE, HEAVY, "severely-damaged", "2D", "destroyed"),
        (SEVERE, SEVERE, "severely-damaged", "2D", "destroyed"),
    ];
    play(rows.into_iter().flat_map(|(first, second, status, structure, added_up)| {
        let hits = format!("{HOUSE}\n{}\n{}", hit("House", first), hit("House", second));
        [
            format!("{hits}\n? House/main status={status} structure={structure}"),
            format!("rules set structure-damage-adds-up true\n{hits}\n? House/main status={added_up}"),
        ]
    }));
}

#[test]
fn doors_and_windows() {
    let rows = [
        ("flimsy-door", 1),
        ("wooden-door", 2),
        ("metal-door", 3),
        ("reinforced-door", 4),
        ("blast-door", 6),
        ("glass-pane", 1),
        ("barred-window", 2),
        ("shutter", 4),
    ];
    play(rows.map(|(kind, dice)| {
        let shot = "hit House/door 5D -r resistance=999\n= resistance.code";
        format!(
            "{HOUSE}\nadd door House/door kind={kind}\n{shot}={}D\n\
             rules set doors-at-character-scale true\n{shot}={dice}D\nset House/door scale=speeder\n{shot}={}D",
            dice + 4,
            dice + 2
        )
    }));
}

#[test]
fn results_on_doors() {
    let rows = [
        ([0, 3], "undamaged", false, false, "4D", "-1D"),
        ([4, 8], "lightly-damaged", true, false, "4D", "0D"),
        ([9, 12], "heavily-damaged", true, true, "4D", "0D"),
        ([13, 15], "severely-damaged", false, true, "4D", "0D"),
        ([16, 60], "destroyed", false, true, "3D+2", "0D"),
    ];
    play(rows.into_iter().flat_map(|(margins, status, jam, hole, wall, systems)| {
        margins.map(|margin| {
            format!(
                "{}\nadd door House/door\n{}\n= Ana.damage.code=none collapse.total=none\n\
                 ? House/door status={status} jammed={jam} breached={hole}\n\
                 ? House/main status=undamaged structure={wall}\n? House structure=4D systems_penalty={systems}",
                occupied(""),
                hit("House/door", margin)
            )
        })
    }));
}

#[test]
fn repairs() {
    let rows = [
        (LIGHT, 10, 600, ("lightly-damaged", "3D+2"), ("undamaged", "4D")),
        (HEAVY, 15, 3600, ("heavily-damaged", "3D"), ("undamaged", "4D")),
        (SEVERE, 20, 14400, ("severely-damaged", "2D"), ("heavily-damaged", "3D")),
    ];
    let site = format!("{HOUSE}\nadd door House/door\nadd character Bo technical=4D");
    for part in ["House/main", "House/door"] {
        play(rows.into_iter().flat_map(|(margin, difficulty, seconds, before, after)| {
            edge(difficulty, before, after).map(|(roll, (status, wall))| {
                let wall = if part == "House/door" { "4D" } else { wall };
                format!(
                    "{site}\n{}\nrepair Bo {part} -r repair={roll} --finish\n\
                     = repair.code=4D repair.difficulty={difficulty} seconds={seconds}\n\
                     ? {part} status={status}\n? House/main structure={wall}",
                    hit(part, margin)
                )
            })
        }));
        play([format!("{site}\n{}\n! repair Bo {part}", hit(part, DESTROYED))]);
    }
}
