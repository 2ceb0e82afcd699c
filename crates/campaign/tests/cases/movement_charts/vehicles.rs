//! Damage to vehicles, and its repair.

use super::*;

#[test]
fn the_damage_chart_and_those_aboard() {
    let rows = [
        (-9, -1, "", "status=undamaged maneuverability=3D", 0),
        (0, 3, "", "status=undamaged maneuverability=2D", 0),
        (4, 8, "-r system=4", "status=lightly-damaged", 1),
        (9, 12, "-r system=4", "status=heavily-damaged", 3),
        (13, 15, "-r system=4", "status=severely-damaged", 6),
        (16, 60, "", "status=destroyed", 12),
    ];
    play(rows.into_iter().flat_map(|(low, high, system, result, dice)| {
        let aboard = match dice {
            0 => "\n= Ana.damage.code=none".to_owned(),
            _ => format!(" -r Ana.resistance=999\n= Ana.damage.code={dice}D Ana.resistance.code=20D"),
        };
        [low, high]
            .map(|by| format!("{SKIFF}\n{RUNNER}\nput Ana Skiff\n{} {system}{aboard}\n? Skiff {result}", hit(by)))
    }));
}

#[test]
fn damage_upon_damage() {
    // After a result of 0-3, a light one, a heavy one and a severe one.
    let rows = [
        ("lightly", ["lightly-damaged", "lightly-damaged", "heavily-damaged", "severely-damaged"]),
        ("heavily", ["heavily-damaged", "severely-damaged", "severely-damaged", "severely-damaged"]),
        ("severely", ["severely-damaged", "destroyed", "destroyed", "destroyed"]),
    ];
    play(rows.into_iter().flat_map(|(before, results)| {
        [3, 4, 9, 13].into_iter().zip(results).map(move |(by, result)| {
            let system = if by < 4 || result == "destroyed" { "" } else { "-r system=4" };
            format!("{SKIFF} status={before}-damaged\n{} {system}\n? Skiff status={result}", hit(by))
        })
    }));
}

#[test]
fn light_and_heavy_systems() {
    // The margin, the faces, the maneuverability before and after, the Moves lost, and the weapon.
    let rows = [
        (4, 1..=3, "3D", "2D", 0, "none"),
        (4, 1..=3, "0D+1", "0D", 0, "none"),
        (4, 1..=3, "0D", "0D", 1, "none"),
        (4, 4..=4, "3D", "3D", 0, "destroyed"),
        (4, 5..=6, "3D", "3D", 1, "none"),
        (9, 1..=3, "3D", "1D", 0, "none"),
        (9, 1..=3, "1D", "0D", 0, "none"),
        (9, 1..=3, "0D", "0D", 2, "none"),
        (9, 4..=6, "3D", "3D", 2, "none"),
    ];
    play(rows.into_iter().flat_map(|(by, faces, before, after, moves, weapon)| {
        faces.map(move |face| {
            format!(
                "add vehicle Skiff maneuverability={before} weapon=4D\n{} -r system={face}\nwait 1h\n\
                 ? Skiff maneuverability={after} lost_moves={moves} weapons.0.status={weapon}",
                hit(by)
            )
        })
    }));
}

#[test]
fn a_destroyed_powerplant() {
    for face in [1, 2] {
        let stricken = |stats: &str| format!("{SKIFF} {stats}\n{} -r system={face}", hit(13));
        let after = "? Skiff status=severely-damaged speed=stopped top_speed=stopped flying=false";
        let crash = |dice: i32| format!("-r Skiff.resistance=999\n= damage[2].code={dice}D");
        let safe = "\n= damage[2].code=none";
        play([
            format!("{}{safe}\n{after}", stricken("speed=cautious")),
            format!("{}{safe}\n{after}", stricken("speed=cruising")),
            format!("{} {}\n{after}", stricken("speed=high"), crash(6)),
            format!("{} {}\n{after}", stricken("speed=all-out"), crash(10)),
            format!("{} -r move=15{safe} move.difficulty=15\n{after}", stricken("speed=high flying=yes")),
            format!("{} -r move=14 {}\n{after}", stricken("speed=cruising flying=yes"), crash(4)),
        ]);
    }
}

#[test]
fn the_other_severe_systems() {
    let stricken = |face: i32| format!("{SKIFF} weapon=4D speed=high\n{} -r system={face}", hit(13));
    play([(3, "destroyed"), (5, "severely-damaged")].into_iter().flat_map(|(face, landed)| {
        let doomed = format!("{} -r time=3\n= time.code=1D", stricken(face));
        [
            format!("{doomed}\nwait 10s\n? Skiff status=severely-damaged\nnext round\n? Skiff status=destroyed"),
            format!(
                "{doomed}\nland Skiff -r move=15\n= move.difficulty=15\n? Skiff speed=stopped\nwait 1m\n? Skiff status={landed}"
            ),
            format!("{doomed}\nland Skiff -r move=14{}\nwait 1m\n? Skiff status=destroyed", harmless(6)),
        ]
    }));
    play([
        format!("{}\n? Skiff weapons.0.status=severely-damaged top_speed=all-out", stricken(4)),
        format!("{}\n? Skiff status=destroyed", stricken(6)),
    ]);
}

#[test]
fn lost_moves() {
    let rows = ["top_speed=high", "top_speed=cruising", "top_speed=cautious", "top_speed=stopped", "status=destroyed"];
    play((1..).zip(rows).map(|(lost, result)| {
        format!("{SKIFF}\n{}? Skiff lost_moves={lost} {result}", format!("{} -r system=5\n", hit(4)).repeat(lost))
    }));
}

#[test]
fn ion_fire() {
    let rows =
        [(0, 3, "5D", false), (4, 8, "4D", false), (9, 12, "3D", false), (13, 15, "2D", false), (16, 60, "2D", true)];
    play(rows.into_iter().flat_map(|(low, high, left, frozen)| {
        [low, high].map(|by| {
            format!(
                "add vehicle Skiff body=2D maneuverability=6D shields=6D\n{} --ion --scale speeder\n= resistance.code=2D\n\
                 next round\n? Skiff status=undamaged maneuverability={left} shields={left} frozen={frozen}\n\
                 next round\n? Skiff maneuverability=6D shields=6D frozen={frozen}\nnext round\n? Skiff frozen=false",
                hit(by)
            )
        })
    }));
}

#[test]
fn repairs() {
    // The hit that is repeated, what a repair brings back, and the difficulty and percentage after each hit.
    let rows: [(_, _, _, &[(i32, i32)]); 4] = [
        (
            "maneuverability",
            format!("{} -r system=1", hit(4)),
            "maneuverability=5D",
            &[(10, 10), (15, 15), (20, 20), (20, 20)],
        ),
        ("moves", format!("{} -r system=5", hit(4)), "lost_moves=0", &[(10, 10), (15, 15), (20, 20), (30, 25)]),
        ("shields", hit(0), "shields=5D", &[(10, 5), (15, 5), (20, 5), (30, 10), (30, 10)]),
        ("drive", format!("{} -r system=1", hit(13)), "top_speed=all-out", &[(20, 35)]),
    ];
    for (system, blow, restored, steps) in rows {
        play((1..).zip(steps).map(|(hits, (difficulty, percent))| {
            format!(
                "add vehicle Skiff maneuverability=5D shields=5D value=100\nadd character Tech repulsorlift-repair=5D\n{}\
                 repair Tech Skiff --system {system} -r repair={difficulty} --finish\n\
                 = repair.code=5D repair.difficulty={difficulty} cost={percent} seconds=900\n? Skiff status=undamaged {restored}",
                format!("{blow}\n").repeat(hits)
            )
        }));
    }
    play([("lightly", 10, 15), ("heavily", 15, 25), ("severely", 30, 35)].map(|(status, difficulty, percent)| {
        format!(
            "{SKIFF}\nadd character Tech\ngive Skiff gun damage=4D value=100 status={status}-damaged\n\
             repair Tech Skiff -r repair={difficulty} --finish\n\
             = repair.difficulty={difficulty} cost={percent} seconds=900\n? Skiff weapons.0.status=none"
        )
    }));
}
