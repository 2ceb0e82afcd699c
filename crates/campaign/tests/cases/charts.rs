//! Every row of the charts for care. Each is tried at both ends of its band.

use crate::runner::failures;

pub fn play(cases: impl IntoIterator<Item = String>) {
    let text: String = cases.into_iter().map(|case| format!("== {}\n{case}\n", case.replace('\n', "; "))).collect();
    let failures = failures("generated", &text);
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
}

fn patient(status: &str) -> String {
    format!("add character Doc first-aid=4D medicine=3D\nadd character Ana strength=20D status={status} --important")
}

#[test]
fn medpacs() {
    let rows = [
        ("wounded", 10, 5, "healthy"),
        ("heavily-wounded", 10, 5, "wounded"),
        ("incapacitated", 15, 10, "heavily-wounded"),
        ("mortally-wounded", 20, 15, "incapacitated"),
    ];
    play(rows.map(|(status, difficulty, seconds, result)| {
        format!(
            "{}\nmedpac Doc Ana -r first-aid={difficulty} --finish\n\
             = first-aid.code=7D first-aid.difficulty={difficulty} seconds={seconds}\n? Ana status={result} conscious=true",
            patient(status)
        )
    }));
}

#[test]
fn tanks_and_springs() {
    let rows = [
        ("wounded", "1D", 4, 4),
        ("heavily-wounded", "2D", 7, 7),
        ("incapacitated", "2D+11", 20, 20),
        ("mortally-wounded", "1D", 3, 72),
    ];
    play(rows.into_iter().flat_map(|(status, code, rolled, hours)| {
        let shard = format!("add shard Opal status={status} --important");
        [("bacta Doc Ana -r medicine=5", "Ana"), ("bacta Doc Opal -r medicine=15", "Opal"), ("springs Opal", "Opal")].map(
            |(command, who)| {
                let (before, seconds) = (if who == "Ana" { patient(status) } else { format!("{}\n{shard}", patient("healthy")) }, hours * 3600);
                format!("{before}\n{command} -r time={rolled} --finish\n= time.code={code} seconds={seconds}\n? {who} status=healthy")
            },
        )
    }));
}

#[test]
fn recovery_from_surgery() {
    let charts: [(&str, i32, i32, &[_]); 3] = [
        ("heavily-wounded", 5, 3, &[(0, 3, "wounded"), (4, 40, "healthy")]),
        ("incapacitated", 10, 10, &[(0, 3, "heavily-wounded"), (4, 7, "wounded"), (8, 40, "healthy")]),
        (
            "mortally-wounded",
            15,
            35,
            &[(0, 3, "incapacitated"), (4, 7, "heavily-wounded"), (8, 10, "wounded"), (11, 40, "healthy")],
        ),
    ];
    for (status, difficulty, days, rows) in charts {
        play(rows.iter().flat_map(|&(low, high, result)| [(low, result), (high, result)]).map(|(roll, result)| {
            format!(
                "{}\nsurgery Doc Ana -r medicine={difficulty} --finish\n= medicine.difficulty={difficulty} seconds=3600\n\
                 wait {}h\n? Ana status={status}\nwait 1h -r stamina={roll}\n? Ana status={result} resting=false",
                patient(status),
                days * 24 - 1
            )
        }));
    }
}

#[test]
fn natural_healing() {
    let charts = [
        ("wounded", 2, [(0, 3, "heavily-wounded"), (4, 7, "wounded"), (8, 40, "healthy")]),
        ("heavily-wounded", 3, [(0, 3, "incapacitated"), (4, 7, "heavily-wounded"), (8, 40, "wounded")]),
        ("incapacitated", 10, [(0, 7, "mortally-wounded"), (8, 10, "incapacitated"), (11, 40, "heavily-wounded")]),
    ];
    for (status, days, rows) in charts {
        play(rows.iter().flat_map(|&(low, high, result)| [(low, result), (high, result)]).map(|(roll, result)| {
            format!(
                "{}\nrest Ana\nwait {}h\n? Ana status={status}\nwait 1h -r stamina={roll}\n? Ana status={result}",
                patient(status),
                days * 24 - 1
            )
        }));
    }
}

#[test]
fn damage_to_machines() {
    // The band, then what normal damage does, then what ion damage does.
    let rows = [
        (0, 3, "slightly-damaged", 1, "ionizations=0 conscious=true"),
        (4, 7, "lightly-damaged", 2, "ionizations=1 conscious=true"),
        (8, 11, "severely-damaged", 4, "ionizations=0 conscious=false"),
        (12, 15, "critically-damaged", 5, "ionizations=0 conscious=false"),
        (16, 40, "destroyed", 0, "conscious=false penalty=-1D"),
    ];
    for (low, high, status, cosmetic, by_ion) in rows {
        let function = if low == 0 { "undamaged" } else { status };
        let inner = if low >= 12 { "-r inner-resistance=99" } else { "" };
        play([low + 10, high + 10].into_iter().flat_map(|damage| {
            let hit = |kind: &str, options: &str| {
                format!("add {kind} X strength=3D --important\nhit X {damage} -r resistance=10 {options}")
            };
            [
                format!("{}\n? X status={status}", hit("droid", "")),
                format!("{}\n? X suit.status={function} suit.cosmetic={cosmetic} status=healthy", hit("mareen", inner)),
                format!("{}\n? X {by_ion}", hit("droid", "--ion")),
                format!("{}\n? X {by_ion} shard.status=healthy", hit("shard-droid", "--ion")),
                format!("{}\n? X {by_ion} suit.cosmetic=0 status=healthy", hit("mareen", "--ion")),
            ]
        }));
    }
}

#[test]
fn the_ladders_of_machines() {
    let (light, heavy, severe, critical) =
        ("lightly-damaged", "heavily-damaged", "severely-damaged", "critically-damaged");
    let steps = [
        ("--important", light, heavy),
        ("--important", heavy, severe),
        ("--important", severe, critical),
        ("--important", critical, "destroyed"),
        ("", light, severe),
        ("", heavy, severe),
        ("", severe, "destroyed"),
    ];
    play(steps.into_iter().flat_map(|(role, from, to)| {
        [("droid", "status"), ("mareen", "suit.status")].map(|(kind, key)| {
            format!("add {kind} X status={from} {role}\nhit X 11 -r resistance=10\n? X {key}={from}\nhit X 14 -r resistance=10\n? X {key}={to}")
        })
    }));
}

#[test]
fn repairs_whole_and_staged() {
    let tech = "add character Tech droid-repair=5D copaxi-exoskeleton=5D";
    // What it starts as; minutes, difficulty and cost; and the same in stages, with where that leaves it.
    let rows = [
        ("droid X value=8000 status=slightly-damaged", "", 15, 5, "none", None),
        ("droid X value=8000 status=lightly-damaged", "", 15, 10, "500", None),
        ("droid X value=8000 status=heavily-damaged", "", 30, 15, "1000", Some((10, 500, "status=lightly-damaged"))),
        ("droid X value=8000 status=severely-damaged", "", 60, 20, "2000", Some((15, 1000, "status=heavily-damaged"))),
        (
            "droid X value=8000 status=critically-damaged",
            "",
            120,
            30,
            "4000",
            Some((20, 2000, "status=severely-damaged")),
        ),
        (
            "droid X value=8000 status=critically-damaged obliterated=yes",
            "",
            240,
            35,
            "5200",
            Some((30, 1200, "status=critically-damaged")),
        ),
        ("mareen X suit=lightly-damaged", "", 15, 10, "450", None),
        ("mareen X suit=heavily-damaged", "", 30, 15, "900", Some((10, 450, "suit.status=lightly-damaged"))),
        ("mareen X suit=severely-damaged", "", 60, 20, "1800", Some((15, 900, "suit.status=heavily-damaged"))),
        ("mareen X suit=critically-damaged", "", 120, 30, "3600", Some((20, 1800, "suit.status=severely-damaged"))),
        ("mareen X cosmetic=1", "--cosmetic", 15, 5, "25", None),
        ("mareen X cosmetic=2", "--cosmetic", 30, 5, "50", Some((5, 25, "suit.cosmetic=1"))),
        ("mareen X cosmetic=3", "--cosmetic", 60, 10, "100", Some((5, 50, "suit.cosmetic=2"))),
        ("mareen X cosmetic=4", "--cosmetic", 120, 10, "200", Some((5, 100, "suit.cosmetic=3"))),
        ("mareen X cosmetic=5", "--cosmetic", 240, 15, "400", Some((10, 200, "suit.cosmetic=4"))),
    ];
    play(rows.map(|(thing, option, minutes, difficulty, cost, staged)| {
        let (repair, seconds) = (format!("repair Tech X {option} --finish"), minutes * 60);
        let mended = if thing.starts_with("droid") { "status=undamaged" } else { "suit.status=undamaged suit.cosmetic=0" };
        let staged = staged.map_or(format!("! {repair} --staged"), |(difficulty, cost, left)| {
            format!("{repair} --staged -r repair=40\n= repair.difficulty={difficulty} seconds={seconds} cost={cost}\n? X {left}")
        });
        format!(
            "{tech}\nadd {thing} --important\n{repair} -r repair=40\n\
             = repair.difficulty={difficulty} seconds={seconds} cost={cost}\n? X {mended}\nundo\n{staged}"
        )
    }));
}

#[test]
fn cybernetics_and_armor() {
    let rows = [
        (14, "lightly-damaged", 10, 15, 10, 150),
        (18, "heavily-damaged", 15, 60, 15, 250),
        (22, "severely-damaged", 20, 240, 30, 350),
    ];
    play(rows.map(|(damage, degree, difficulty, minutes, for_armor, cost)| {
        format!(
            "{}\ngive Ana arm --cybernetic\ngive Ana vest armor=+1D value=1000\nhit Ana {damage} --part arm -r resistance=10\n\
             ? Ana cybernetics.0.status={degree} organic_status=healthy armor.status={degree}\n\
             repair Doc Ana --part arm -r repair=40 --finish\n= repair.difficulty={difficulty} seconds={} cost=none\n\
             ? Ana status=healthy cybernetics.0.status=undamaged\n\
             repair Doc Ana -r repair=40 --finish\n= repair.difficulty={for_armor} seconds=900 cost={cost}\n? Ana armor.energy=1D",
            patient("healthy"),
            minutes * 60
        )
    }));
}

#[test]
fn building_a_suit() {
    let plans: [(&[i32], f64); 6] = [
        (&[35], 8.0),
        (&[30, 30], 12.0),
        (&[30, 20, 20], 14.0),
        (&[30, 20, 15, 15], 15.0),
        (&[30, 20, 15, 10, 10], 15.5),
        (&[30, 20, 15, 10, 5, 5], 15.75),
    ];
    play(plans.map(|(steps, hours)| {
        let claims: Vec<String> =
            (1..).zip(steps).map(|(nth, step)| format!("build[{nth}].difficulty={step}")).collect();
        format!(
            "add mareen Fin copaxi-exoskeleton=5D suit=destroyed --important\nbuild-suit Fin --steps {}{} --finish\n\
             = {} seconds={} cost=8000\n? Fin suit.status=undamaged suit.worn=true",
            steps.len(),
            " -r build=40".repeat(steps.len()),
            claims.join(" "),
            hours * 3600.0
        )
    }));
}
