//! Power and shields.

use super::*;

#[test]
fn stages_of_ionized_systems() {
    let rows = [(1, "1D", "-1D", true), (2, "1D", "-2D", true), (3, "2D", "-2D", false), (4, "2D", "-2D", false)];
    play(rows.map(|(hits, code, penalty, powered)| {
        let earlier = format!("{} -r time=6\n", hit("House", 0)).repeat(hits - 1);
        format!(
            "{HOUSE}\n{earlier}{} -r time=3\n= time.code={code}\nwait 10s\n\
             ? House systems_penalty={penalty} powered={powered}\nnext round\n? House systems_penalty=0D powered=true",
            hit("House", 0)
        )
    }));
    play([format!("{HOUSE} powered=no\n{}\n= time.total=none\n? House systems_penalty=0D", hit("House", 0))]);
}

#[test]
fn ion_fire() {
    let rows = [
        (0, "-1D", true),
        (LIGHT, "-2D", true),
        (HEAVY, "-2D", false),
        (SEVERE, "-2D", false),
        (DESTROYED, "-2D", false),
    ];
    play(rows.map(|(margin, penalty, powered)| {
        format!(
            "{HOUSE} shields=2D\nhit House {} --ion -r resistance=20 -r time=2\n\
             ? House systems_penalty={penalty} powered={powered} shields={}\n\
             wait 10s\n? House shields=2D structure=4D\n? House/main status=undamaged burning=false",
            20 + margin,
            if powered { "2D" } else { "0D" }
        )
    }));
}

#[test]
fn blown_shields() {
    let rows = [
        ("shields=3D", "2D", "0D"),
        ("shields=1D+2", "+2", "0D"),
        ("shields=1D", "0D", "0D"),
        ("shields=+2", "0D", "0D"),
        ("shields=2D shields-against=energy", "2D", "-1D"),
    ];
    play(rows.map(|(stats, left, systems)| {
        format!(
            "{HOUSE} {stats}\n{}\n? House shields={left} systems_penalty={systems}\nwait 1h\n? House shields={left}",
            hit("House", 3)
        )
    }));
}

#[test]
fn shield_flicker() {
    let struck = |margin| format!("{HOUSE} shields=3D\n{}\n{}", hit("House", 0), hit("House", margin));
    play([LIGHT, HEAVY].map(|margin| format!("{}\n= shields.total=none\n? House shields=2D", struck(margin))));
    play([SEVERE, DESTROYED].into_iter().flat_map(|margin| {
        [
            format!("{} -r shields=15\n= shields.code=2D shields.difficulty=15\n? House shields=2D", struck(margin)),
            format!(
                "{} -r shields=14 -r time=2\n= time.code=1D\nnext round\n? House shields=0D\nnext round\n? House shields=2D",
                struck(margin)
            ),
        ]
    }));
}

#[test]
fn repairs_to_shields() {
    play([(1, 10), (2, 15), (3, 20), (4, 30)].map(|(lost, difficulty)| {
        format!(
            "{HOUSE} shields=4D\nadd character Bo\n{}repair Bo House -r repair={difficulty} --finish\n\
             = repair.difficulty={difficulty} seconds=900\n? House shields=4D",
            format!("{}\n", hit("House", 0)).repeat(lost)
        )
    }));
}
