//! The map's geometry, against slow and obvious ways of working out the same.

use proptest::collection::vec;
use proptest::prelude::*;
use serde_json::{Value, json};
use wilddie_campaign::map::{Drawing, Room};
use wilddie_campaign::players::PATH;
use wilddie_campaign::{Asking, Request};
use wilddie_rules::map::{Point, shape};

use crate::{Share, Table, check};

/// In centimeters.
type Spot = (i64, i64);

/// On a coarse grid, walls often meet, overlap, and pass through where someone stands.
fn spot() -> impl Strategy<Value = Spot> {
    prop_oneof![
        (0..7_i64, 0..7_i64).prop_map(|(x, y)| (x * 200, y * 200)),
        (0..240_i64, 0..240_i64).prop_map(|(x, y)| (x * 5, y * 5))
    ]
}

fn walls(most: usize) -> impl Strategy<Value = Vec<[Spot; 2]>> {
    vec([spot(), spot()].prop_filter("a wall has a length", |[one, other]| one != other), 1..=most)
}

fn spelt((x, y): Spot) -> String {
    format!("{},{}", x as f64 / 100.0, y as f64 / 100.0)
}

fn drawn(walls: &[[Spot; 2]]) -> impl Iterator<Item = String> {
    walls.iter().map(|&[one, other]| format!("wall {} {}", spelt(one), spelt(other)))
}

/// Whether each has an end on either side of the other.
fn cross(one: [[f64; 2]; 2], other: [[f64; 2]; 2]) -> bool {
    let side = |[a, b]: [[f64; 2]; 2], c: [f64; 2]| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    side(one, other[0]) * side(one, other[1]) < 0.0 && side(other, one[0]) * side(other, one[1]) < 0.0
}

fn exact((x, y): Spot) -> [f64; 2] {
    [x as f64, y as f64]
}

impl Table {
    /// Some random doors and zones cannot be drawn, and that is no slip.
    fn attempt(&mut self, line: &str) -> Value {
        let reply = Request::from_text(line).and_then(|request| self.0.run(&request, Asking::TakeDefaults));
        reply.map_or_else(|error| json!({ "refused": format!("{:?}", error.code) }), |reply| json!(reply))
    }

    fn spot_of(&mut self, name: &str) -> [f64; 2] {
        let at = self.entity(name).at.unwrap();
        [at.x, at.y].map(|meters| (meters * 100.0).round())
    }
}

#[test]
fn cover_agrees_with_a_count_of_rays() {
    const RAYS: u32 = 2000;
    let (partial, full) = (Share::default(), Share::default());
    // Short walls near the line of fire give every share of cover.
    let near = vec((0..100_i64, -80..80_i64, -80..80_i64, -80..80_i64, -80..80_i64), 0..4);
    check(400, (spot(), spot(), walls(2), near, 1..4_i64), |(eye, target, mut walls, near, size)| {
        prop_assume!(eye != target);
        for (share, a, b, c, d) in near {
            let (x, y) = (eye.0 + (target.0 - eye.0) * share / 100, eye.1 + (target.1 - eye.1) * share / 100);
            walls.extend(((a, b) != (c, d)).then_some([(x + a, y + b), (x + c, y + d)]));
        }
        let cast = [
            format!("add character Ana at={}", spelt(eye)),
            format!("add character Bo size={size} at={}", spelt(target)),
        ];
        let mut table = Table::with(&cast.into_iter().chain(drawn(&walls)).collect::<Vec<_>>());

        let ([x, y], [right, down]) = (exact(target), exact((target.0 - eye.0, target.1 - eye.1)));
        let is_hidden = |&nth: &u32| {
            // The ray stops just short, so that a wall through the target itself hides nothing.
            let (across, short) =
                (((f64::from(nth) + 0.5) / f64::from(RAYS) - 0.5) * 100.0 * size as f64 / right.hypot(down), 1e-9);
            let ray = [exact(eye), [x - down * across - right * short, y + right * across - down * short]];
            walls.iter().any(|wall| cross(ray, wall.map(exact)))
        };
        let hidden = f64::from((0..RAYS).filter(is_hidden).count() as u32) / f64::from(RAYS);
        let cover = table.attempt("measure Ana Bo")["cover"].clone();
        let quarters = ["none", "1/4", "1/2", "3/4", "full"].iter().position(|word| cover == *word).unwrap();
        partial.count((1..4).contains(&quarters));
        let (least, most) = [(0.0, 0.125), (0.125, 0.375), (0.375, 0.625), (0.625, 1.0), (1.0, 1.0)][quarters];
        prop_assert!(least - 0.002 <= hidden && hidden <= most + 0.002, "{hidden} is hidden, and the cover is {cover}");
        // Only a crack between two rays could leave some of a target showing when no ray gets through.
        if hidden == 1.0 {
            full.count(quarters == 4);
        }
        Ok(())
    });
    partial.at_least(20, "had partial cover");
    full.at_least(98, "that no ray reached had full cover");
}

#[test]
fn no_accepted_path_crosses_a_wall() {
    let (accepted, bent, fell) = (Share::default(), Share::default(), Share::default());
    let moves = vec((spot(), spot(), 0..3_usize, 0..1000_u32), 6);
    check(60, (walls(8), spot(), moves), |(walls, start, moves)| {
        let cast = [
            format!("add character Ana dexterity=3D at={}", spelt(start)),
            "zone -9,-9 21,21 --terrain difficult".into(),
        ];
        let mut table = Table::with(&cast.into_iter().chain(drawn(&walls)).collect::<Vec<_>>());
        for (one, other, way, seed) in moves {
            let (one, other) = (spelt(one), spelt(other));
            let line =
                format!("go Ana {} --seed {seed}", [&one, &format!("{one} {other}"), &format!("{one} --around")][way]);
            let shown = table.0.snapshot(0).unwrap().preview(&Request::from_text(&line).unwrap()).unwrap();
            let is_done = table.run(&line).is_ok();
            prop_assert_eq!(is_done, !shown.is_barred, "`{}` is shown as: {}", &line, shown.text);
            if !accepted.count(is_done) {
                continue;
            }
            let mut path: Vec<[f64; 2]> =
                shown.paths[0].iter().map(|point| point.map(|meters| (meters * 100.0).round())).collect();
            bent.count(way == 2 && path.len() > 2);
            let is_clear = |path: &[[f64; 2]]| {
                path.array_windows().all(|&leg| walls.iter().all(|wall| !cross(leg, wall.map(exact))))
            };
            prop_assert!(is_clear(&path), "`{line}` went by {path:?}");

            // After a fall, the way to where she lies is as clear.
            let end = table.spot_of("Ana");
            if fell.count(Some(&end) != path.last()) {
                let far = |[x, y]: [f64; 2], [right, down]: [f64; 2]| (x - right).hypot(y - down);
                let detour = |[from, to]: [[f64; 2]; 2]| far(from, end) + far(end, to) - far(from, to);
                let leg = path.array_windows().position(|&leg| detour(leg) < 1.5);
                prop_assert!(leg.is_some(), "`{line}` ended off its path, at {end:?}");
                path.splice(leg.unwrap() + 1.., [end]);
                prop_assert!(is_clear(&path), "`{line}` went by {path:?}");
            }
            table.done("set Ana status=healthy");
            table.run("stand Ana").ok();
        }
        Ok(())
    });
    accepted.at_least(30, "moves were accepted");
    bent.at_least(10, "moves went round a wall");
    fell.at_least(10, "moves ended early");
}

/// `@` stands for a point.
const STEPS: [&str; 14] = [
    "measure Ana Bo",
    "measure Cy Ana",
    "measure Bo Cy",
    "attack Ana Bo",
    "attack Cy Ana",
    "attack Bo Hut --breach",
    "go Ana @",
    "go Bo @ @",
    "set Cy at=@",
    "throw Ana grenade --at @ -r attack=30",
    "throw Bo grenade --at @",
    "hit Hut 20 --physical -r Hut/main.resistance=10 --spot 2,4",
    "door @",
    "zone @ @ @ --smoke thick --terrain difficult",
];

fn steps() -> impl Strategy<Value = Vec<(usize, [Spot; 3], u32)>> {
    vec((0..STEPS.len(), [spot(), spot(), spot()], 0..1000_u32), 10)
}

/// The lines of one fight, with every point of it carried somewhere else.
fn fight(
    walls: &[[Spot; 2]],
    cast: [Spot; 3],
    steps: &[(usize, [Spot; 3], u32)],
    carried: impl Fn(Spot) -> Spot,
) -> [Vec<String>; 2] {
    let at = |spot| spelt(carried(spot));
    let mut start = vec![
        "add structure Hut".to_owned(),
        format!("set Hut/main outline=\"{}\"", [(210, 205), (705, 205), (705, 610), (210, 610)].map(at).join(" ")),
    ];
    start.extend(drawn(&walls.iter().map(|wall| wall.map(&carried)).collect::<Vec<_>>()));
    let sheet = "dexterity=4D strength=6D weapon=4D";
    start.extend(
        ["Ana --pc", "Bo", "Cy"]
            .iter()
            .zip(cast)
            .map(|(who, spot)| format!("add character {who} {sheet} at={}", at(spot))),
    );
    start.push("give Ana,Bo grenade count=20".into());
    let step = |&(step, spots, seed): &(usize, [Spot; 3], u32)| {
        let line = spots
            .iter()
            .fold(STEPS[step].replace("2,4", &at((210, 400))), |line, &spot| line.replacen('@', &at(spot), 1));
        format!("{line} --seed {seed}")
    };
    [start, steps.iter().map(step).collect()]
}

#[test]
fn shifting_or_turning_the_whole_map_changes_no_result() {
    // The last turns by about 53 degrees, and keeps points that lie on a grid of 5 cm whole.
    let turns: [fn(Spot) -> Spot; 4] =
        [|spot| spot, |(x, y)| (-y, x), |(x, y)| (-x, -y), |(x, y)| ((3 * x - 4 * y) / 5, (4 * x + 3 * y) / 5)];
    let (rolled, shift) = (Share::default(), (-900_000..900_000_i64, -900_000..900_000_i64));
    check(
        60,
        (walls(3), [spot(), spot(), spot()], steps(), 0..4_usize, shift),
        |(walls, cast, steps, turn, (right, down))| {
            let carried = |spot| (turns[turn](spot).0 + right, turns[turn](spot).1 + down);
            let fights = [fight(&walls, cast, &steps, |spot| spot), fight(&walls, cast, &steps, carried)];
            let mut tables = fights.each_ref().map(|[start, _]| Table::with(start));
            for (line, twin) in fights[0][1].iter().zip(&fights[1][1]) {
                let (one, other) = (tables[0].attempt(line), tables[1].attempt(twin));
                rolled.count(one["rolls"].as_array().is_some_and(|rolls| !rolls.is_empty()));
                for key in ["refused", "rolls", "cover", "smoke", "in_reach", "speed"] {
                    prop_assert_eq!(&one[key], &other[key], "`{}` against `{}`", line, twin);
                }
                // A fall ends on a whole centimeter, which a slanted turn moves.
                let [meters, turned] = [&one, &other].map(|reply| reply["meters"].as_f64().unwrap_or_default());
                prop_assert!(
                    (meters - turned).abs() <= if turn == 3 { 0.025 } else { 0.015 },
                    "`{line}`: {meters} and {turned}"
                );
            }
            Ok(())
        },
    );
    rolled.at_least(25, "commands rolled dice");
}

#[test]
fn undo_restores_the_map_and_what_has_been_seen() {
    let saw_more = Share::default();
    check(25, (walls(6), [spot(), spot(), spot()], steps()), |(walls, cast, steps)| {
        let [start, lines] = fight(&walls, cast, &steps, |spot| spot);
        let mut table = Table::with(&start);
        table.run("invite Ana").unwrap();
        let state = |table: &mut Table| {
            let snapshot = table.0.snapshot(0).unwrap();
            let seen: Option<Drawing> = table.0.view_for(&snapshot.links().links[0].path[PATH.len()..]).unwrap().map;
            (snapshot.scene().clone(), format!("{seen:?}"))
        };
        let mut states = vec![state(&mut table)];
        for line in
            lines.iter().map(String::as_str).chain(["set Ana at=-3,-3", "erase wall 1", "map forget", "map clear"])
        {
            if !line.starts_with("measure") && table.attempt(line).get("refused").is_none() {
                states.push(state(&mut table));
            }
        }
        for [before, after] in states.array_windows().rev() {
            saw_more.count(before.0.map().map(|map| &map.seen) != after.0.map().map(|map| &map.seen));
            table.run("undo").unwrap();
            prop_assert!(state(&mut table) == *before);
        }
        for after in &states[1..] {
            table.run("redo").unwrap();
            prop_assert!(state(&mut table) == *after);
        }
        Ok(())
    });
    saw_more.at_least(20, "commands changed what had been seen");
}

#[test]
fn any_tangle_of_walls_makes_rooms_that_do_not_overlap_or_none() {
    let built = Share::default();
    check(150, (walls(24), vec(spot(), 20)), |(walls, probes)| {
        let mut table = Table::with(&drawn(&walls).collect::<Vec<_>>());
        if built.count(table.attempt("map building Keep").get("refused").is_none()) {
            let rooms = table.0.snapshot(0).unwrap().drawing().rooms;
            for (x, y) in probes {
                // A point is inside an outline if a ray from it crosses the edges an odd number of times.
                let ray = [[x as f64 + 0.37, y as f64 + 0.21], [1e6, 1.234e5]];
                let holds = |outline: &[_]| {
                    let corners: Vec<_> = outline
                        .iter()
                        .chain(outline.first())
                        .map(|point: &Point| exact((point.0.into(), point.1.into())))
                        .collect();
                    corners.array_windows().filter(|&&edge| cross(ray, edge)).count() % 2 == 1
                };
                let around: Vec<_> = rooms.iter().filter(|room| holds(&room.outline)).collect();
                let is_nested = |pair: &[&Room]| {
                    let middle = |room: &Room| shape::middle(&room.outline);
                    [(0, 1), (1, 0)]
                        .iter()
                        .any(|&(inner, outer)| shape::holds(&pair[outer].outline, middle(pair[inner])))
                };
                prop_assert!(around.windows(2).all(is_nested), "{around:?}");
            }
        }
        Ok(())
    });
    built.at_least(30, "tangles enclosed a room");
}
