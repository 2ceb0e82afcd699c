//! Speeds, failures, collisions, falls and journeys.

use super::*;

#[test]
fn speed_and_terrain() {
    // From cautious to all-out. 0 is no roll.
    let rows = [
        ("very-easy", [0, 0, 5, 10]),
        ("easy", [0, 0, 10, 15]),
        ("moderate", [0, 0, 15, 20]),
        ("difficult", [15, 20, 30, 35]),
        ("very-difficult", [20, 30, 35, 45]),
        ("heroic", [30, 35, 45, 55]),
        // A number lands within the band of the level that it is shifted to.
        ("1", [0, 0, 1, 6]),
        ("11", [0, 0, 11, 16]),
        ("16", [11, 16, 26, 31]),
        ("21", [16, 21, 31, 41]),
        ("28", [18, 28, 33, 43]),
        ("31", [26, 31, 41, 51]),
    ];
    for (add, who, movement) in [(RUNNER, "Ana", 10), (SKIFF, "Skiff", 100)] {
        play(rows.into_iter().flat_map(|(terrain, numbers)| {
            SPEEDS.into_iter().zip(numbers).zip([1, 2, 4, 8]).map(move |((speed, number), halves)| {
                let roll = match number {
                    0 => "\n= move.total=none".to_owned(),
                    _ => format!(" -r move={number}\n= move.difficulty={number}"),
                };
                format!("{add}\nmove {who} {speed} {terrain}{roll} meters={}", movement * halves / 2)
            })
        }));
    }
}

#[test]
fn failures_on_foot() {
    // The meters of 40, the dice of damage, then this round and the next.
    let rows = [
        (1, 3, 40, 0, "penalty=-1D can_act=true speed=all-out", "penalty=0D can_act=true"),
        (4, 6, 20, 0, "penalty=-3D can_act=true speed=all-out", "penalty=-1D can_act=true"),
        (7, 10, 20, 0, "can_act=false speed=stopped prone=false", "penalty=-2D can_act=true"),
        (11, 15, 10, 1, "can_act=false speed=stopped prone=true", "can_act=false"),
        (16, 20, 10, 4, "can_act=false speed=stopped prone=true", "can_act=false"),
        (21, 34, 10, 6, "can_act=false speed=stopped prone=true", "can_act=false"),
    ];
    play(rows.into_iter().flat_map(|(low, high, meters, dice, now, next)| {
        [low, high].map(|missed| {
            format!(
                "{RUNNER}\nmove Ana all-out difficult -r move={}{} meters={meters}\n? Ana {now}\n\
                 next round\n? Ana {next}\nnext round\n? Ana penalty=0D can_act=true",
                35 - missed,
                harmless(dice)
            )
        })
    }));
}

#[test]
fn failures_by_vehicle() {
    // The meters of 200; the dice of damage, and those with nothing to hit; the pilot's penalties, if it goes on.
    let rows = [
        (1, 3, 200, [0, 0], Some(("-1D", "0D"))),
        (4, 6, 100, [0, 0], Some(("-3D", "-1D"))),
        (7, 10, 50, [0, 0], None),
        (11, 15, 50, [3, 0], None),
        (16, 20, 50, [6, 0], None),
        (21, 29, 50, [10, 10], None),
    ];
    for (low, high, meters, damage, penalties) in rows {
        let after = match penalties {
            Some((now, next)) => format!("? Ana penalty={now}\n? Skiff speed=high\nnext round\n? Ana penalty={next}"),
            None => "? Skiff speed=stopped\nnext round\n! move Skiff cautious easy\n= error.code=spinning\n\
                     next round\nmove Skiff cautious easy"
                .to_owned(),
        };
        let trials =
            [low, high].into_iter().flat_map(|missed| [(missed, "", damage[0]), (missed, "--clear", damage[1])]);
        play(trials.map(|(missed, clear, dice)| {
            format!(
                "{SKIFF} speed=high\n{RUNNER} --side heroes\nput Ana Skiff --as pilot\nadd character Thug --side foes\n\
                 fight start --first heroes\nmove Skiff high difficult {clear} -r move={}{} meters={meters}\n{after}",
                30 - missed,
                harmless(dice)
            )
        }));
    }
}

#[test]
fn collisions_by_speed_and_give() {
    for (add, who, damage) in [(RUNNER, "Ana", [1, 2, 3, 4]), (SKIFF, "Skiff", [2, 4, 6, 10])] {
        play(SPEEDS.into_iter().zip(damage).flat_map(|(speed, dice)| {
            [0, 1, 2].map(|give| {
                format!(
                    "{add} speed={speed}\ncollide {who} --give {give}D{}\n? {who} speed=stopped",
                    harmless(dice - give)
                )
            })
        }));
    }
}

#[test]
fn collisions_by_angle() {
    let rows = [("head-on", [5, 7, 9, 13]), ("t-bone", [2, 4, 6, 10]), ("sideswipe", [0, 1, 3, 7])];
    play(rows.into_iter().flat_map(|(angle, damage)| {
        SPEEDS.into_iter().zip(damage).map(move |(speed, dice)| {
            let rolls = match dice {
                0 => harmless(0),
                _ => format!(" -r resistance=999{} Truck.damage.code={dice}D", harmless(dice)),
            };
            format!("{SKIFF} speed={speed}\nadd vehicle Truck speed=high\ncollide Skiff Truck --angle {angle}{rolls}")
        })
    }));
}

#[test]
fn falls() {
    // In low, standard and high gravity.
    let rows = [
        (0.0, 2.9, [0, 0, 0]),
        (3.0, 6.9, [0, 3, 5]),
        (7.0, 12.9, [0, 4, 6]),
        (13.0, 18.9, [3, 5, 8]),
        (19.0, 30.9, [4, 6, 10]),
        (31.0, 50.9, [5, 8, 10]),
        (51.0, 5000.0, [6, 10, 10]),
    ];
    for (low, high, damage) in rows {
        for (gravity, dice) in ["low", "standard", "high"].into_iter().zip(damage) {
            play([(RUNNER, "Ana"), (SKIFF, "Skiff")].into_iter().flat_map(|(add, who)| {
                [low, high].map(|meters| format!("{add}\nfall {who} {meters} --gravity {gravity}{}", harmless(dice)))
            }));
        }
    }
}

#[test]
fn maneuvers() {
    // The range, whether the text lets it go higher, where it can be done, and the meters of 100.
    let rows: [(_, i32, i32, bool, &[_], i32); 7] = [
        ("bootlegger-turn", 6, 15, false, &["no"], 50),
        ("extreme-climb", 6, 20, true, &["yes"], 100),
        ("extreme-dive", 6, 20, true, &["yes"], 100),
        ("extreme-turn", 6, 15, false, &["no", "yes"], 100),
        ("jump", 5, 20, false, &["no"], 100),
        ("loop", 15, 30, true, &["yes"], 100),
        ("rotate", 5, 15, true, &["no", "yes"], 100),
    ];
    play(rows.into_iter().flat_map(|(name, least, most, open, places, meters)| {
        ["no", "yes"].map(|flying| {
            let (add, order) =
                (format!("{SKIFF} flying={flying}"), format!("move Skiff cruising easy --maneuver {name}"));
            if !places.contains(&flying) {
                return format!("{add}\n! {order}\n= error.code=maneuver-unfit");
            }
            format!(
                "{add}\n{order} -r move=99\n= move.difficulty={} meters={meters}\n\
                 {order}={most} -r move=99\n= move.difficulty={}\n\
                 ! {order}={}\n= error.code=maneuver-range\n{} {order}={} -r move=99",
                10 + least,
                10 + most,
                least - 1,
                if open { "" } else { "!" },
                most + 1
            )
        })
    }));
    play([format!("{SKIFF}\n! move Skiff high easy --maneuver rotate\n= error.code=maneuver-unfit")]);
}

#[test]
fn fatigue_and_strain() {
    // The minutes between rolls, the meters of a round, and the minutes of rest after failing the third roll.
    let rows = [
        (RUNNER, "Ana", "all-out", "stamina", 1, 40, 6),
        (RUNNER, "Ana", "high", "stamina", 10, 20, 60),
        (RUNNER, "Ana", "cruising", "stamina", 180, 10, 180),
        (RUNNER, "Ana", "cruising --forced", "stamina", 120, 10, 180),
        (SKIFF, "Skiff", "all-out", "body", 10, 400, 60),
        (SKIFF, "Skiff", "high", "body", 60, 200, 360),
    ];
    play(rows.map(|(add, who, speed, roll, minutes, meters, rest)| {
        let go = |minutes: i32| format!("travel {who} {speed} {minutes}m");
        format!(
            "{add}\n{} -r {roll}=5 -r {roll}=10 -r {roll}=5\n\
             = {roll}[1].difficulty=5 {roll}[2].difficulty=10 {roll}[3].difficulty=15 seconds={} meters={}\n\
             wait {}m\n! {}\n= error.code=must-rest\nwait 1m\n{} -r {roll}=5\n= {roll}.difficulty=5",
            go(minutes * 5),
            minutes * 3 * 60,
            minutes * 3 * 12 * meters,
            rest - 1,
            go(minutes),
            go(minutes)
        )
    }));
    play([5, 10, 15, 20, 30, 35, 45, 55].into_iter().zip(1..).map(|(difficulty, nth)| {
        let rolls = " -r stamina=99".repeat(nth);
        format!("{RUNNER}\ntravel Ana all-out {nth}m{rolls}\n= stamina[{nth}].difficulty={difficulty}")
    }));
}

#[test]
fn kilometers_an_hour() {
    let moves = [
        3, 5, 7, 8, 10, 14, 18, 21, 25, 26, 28, 30, 35, 45, 55, 70, 80, 90, 105, 115, 125, 140, 150, 160, 175, 185,
        195, 210, 225, 260, 280, 295, 330, 350, 365, 400, 415, 435, 450, 470, 485, 505, 520,
    ];
    // The printed chart rounds, so its rule is followed instead.
    play(moves.map(|movement| {
        let shares = [8.0, 4.0, 2.0, 1.0].into_iter().enumerate();
        let claims = shares.map(|(nth, share)| format!(" speeds.{nth}.kmh={}", f64::from(movement) * 2.88 / share));
        format!("speeds {movement}\n={}", claims.collect::<String>())
    }));
    play(
        SPEEDS
            .into_iter()
            .zip([45, 90, 180, 360])
            .map(|(speed, kmh)| format!("speeds {kmh}kmh --at {speed}\n= move=125")),
    );
}

#[test]
fn a_course_has_a_hundred_stretches_at_most() {
    let course: Vec<String> = (0..100).map(|from| format!("{from}=easy")).collect();
    play([format!("{SKIFF}\nchase Skiff --course {}\n! chase --course 100=easy", course.join(","))]);
}
