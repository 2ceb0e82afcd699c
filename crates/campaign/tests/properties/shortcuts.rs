//! Odds merge ways that end alike, and follow one target at a time. Neither may change a figure.

use wilddie_campaign::{Progress, Request};
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::Verb;
use wilddie_odds::{Budget, Forecast, Outlook, forecast};
use wilddie_rules::referee::Authority;

use crate::Table;

const CAST: &str =
    "add character Ana blaster=4D weapon=5D grenade=3D lightsaber=4D+1 strength=3D --important --side heroes
    give Ana grenade
    add character Guard blaster=3D+1 weapon=4D dodge=3D strength=2D+2 --count 10
    add character Bo dodge=4D strength=3D armor=+1D --important --side heroes";
const VEHICLES: &str = "add vehicle Cart body=2D move=30 speed=cruising
    set Bo mechanical=7D
    add vehicle Wagon body=3D move=30 crew-skill=3D
    put Bo Cart --as pilot";

const SHIPS: &str = "scene Void --space
    add vehicle Kite space=5 body=3D maneuverability=1D shields=1D --side heroes
    add vehicle Wasp space=9 weapon=4D crew-skill=4D --count 10
    put Bo Kite --as pilot
    fight start";

/// The scene is the cast, and then more lines.
fn odds(more: &str, line: &str, times: u32, budget: Budget) -> Forecast {
    let (rules, more): (Vec<&str>, _) = more.lines().map(str::trim).partition(|line| line.starts_with("rules"));
    let lines: Vec<String> = rules.into_iter().chain(CAST.lines()).chain(more).map(str::to_owned).collect();
    let mut table = Table::with(&[]);
    lines.iter().for_each(|line| drop(table.run(line).expect(line)));
    let snapshot = table.0.snapshot(0).unwrap();
    let (scene, rules) = (snapshot.scene(), snapshot.ruleset());
    let Some(Verb::Act(act)) = Request::from_text(line).unwrap().line.verb else { panic!("`{line}` is no act") };
    let command = &Interpreter::new(scene, rules).command(&act).expect(line);
    let outlook = Outlook { scene, rules, command, authority: Authority::Rules, choices: &[], times, budget };
    forecast(&outlook, &Progress::default()).expect(line)
}

fn figures(forecast: &Forecast) -> Vec<f64> {
    let fates = forecast.fates.iter().flat_map(|fate| {
        let statuses = fate.bodies.iter().flat_map(|body| body.values().copied());
        statuses.chain([fate.conscious, fate.stunned, fate.breached, fate.points_lost.unwrap_or(0.0) / 100.0])
    });
    fates.chain(forecast.success.map(|success| success.chance)).collect()
}

#[track_caller]
fn assert_agree(line: &str, one: &Forecast, other: &Forecast, tolerance: f64) {
    let (one, other) = (figures(one), figures(other));
    assert!(one.iter().any(|chance| (0.02..0.98).contains(chance)), "`{line}` is no test: {one:?}");
    let agree = one.len() == other.len() && one.iter().zip(&other).all(|(one, other)| (one - other).abs() < tolerance);
    assert!(agree, "`{line}`: {one:?}, but {other:?}");
}

#[test]
fn small_cases_agree_with_every_path_of_the_whole_command() {
    let warded = "power ward sense=1 kept-up=yes on-others=yes modifier=+3D on=resistance
        set g1 sense=9D
        raise g1 ward --target g2";
    let cases = [
        ("", "attack Ana Bo --dodge", 1),
        ("", "attack Ana Bo --cover 1/2 --cover-strength 2D --smoke light", 1),
        ("add mareen Fin --important", "attack Ana Fin", 1),
        ("fight start", "attack g1-3 Bo --dodge", 1),
        ("fight start", "attack Ana g1,g2", 2),
        ("give Ana lightsaber", "attack Ana Bo --weapon lightsaber", 2),
        ("", "hit Bo 3D", 5),
        ("", "throw Ana grenade g1=1 g2=3 Ana=5", 1),
        ("", "throw Ana grenade g1=1 g2=3", 2),
        ("", "throw Ana grenade g1=1 --dodge", 1),
        (warded, "throw Ana grenade g1=1 g2=1", 1),
        (warded, "hit g1,g2 5D", 2),
        (warded, "attack Ana g1 Bo g2", 1),
        (&format!("{warded}\nfight start\nnext round"), "attack Ana g2 g1 Bo", 1),
        (VEHICLES, "ram Cart Wagon cruising", 1),
        (VEHICLES, "hit Cart,Bo 5D", 1),
        (VEHICLES, "attack Ana Cart", 2),
        (&format!("{VEHICLES}\nfight start"), "attack Ana Cart --dodge", 2),
        (SHIPS, "attack w1-2 Kite", 1),
        (SHIPS, "attack w1-2 Kite --shields", 1),
        (&format!("{SHIPS}\nset Kite crew-skill=4D"), "attack w1-2 Kite", 1),
        ("add structure Shed structure=2D\nput Bo Shed/main", "hit Shed,Bo 7D", 1),
        ("set Ana at=0,0\nset g1 at=8,0\nset g2 at=9,2", "throw Ana grenade --at 8,1", 1),
        ("rules set combat.prone 2D\nprone Bo", "attack Ana Bo --range medium", 1),
        ("rules set damage-system body-points\nset Bo body-points=25", "attack g1-2 Bo", 1),
    ];
    for (more, line, times) in cases {
        let [quick, plain] = [true, false]
            .map(|takes_shortcuts| odds(more, line, times, Budget { takes_shortcuts, ..Budget::EXACTING }));
        assert_eq!([quick.trials, plain.trials], [None, None], "`{line}`");
        assert_agree(line, &quick, &plain, 1e-11);
    }
}

#[test]
fn large_cases_are_exact_and_agree_with_a_large_sample() {
    let manned = format!("{SHIPS}\nput Ana Kite --as shields\nset g1-3 scene=Void\nput g1-3 Kite --as gunner");
    let crewed = format!("{VEHICLES}\nput g1 Wagon --as pilot\nput g2-5 Wagon --as gunner");
    let cases = [
        ("add mareen Fin dodge=3D --important", "attack Ana Fin --dodge --cover 1/2 --cover-strength 2D"),
        ("add shard-droid Tin dodge=3D --important", "attack Ana Tin --dodge --cover 1/4 --cover-strength 2D"),
        ("fight start", "attack guards Bo --dodge"),
        ("fight start", "attack guards Ana,Bo --cover 1/2"),
        ("", "throw Ana grenade g1=1 g2=1 g3=2 g4=2 g5=3 g6=4 g7=5 g8=6 g9=7 g10=8 --dodge"),
        (&crewed, "ram Cart Wagon cruising --dodge"),
        (&format!("{crewed}\nfight start"), "attack g6-10 Wagon"),
        (&manned, "attack wasps Kite"),
        (&manned, "attack w1-3 Kite --dodge --shields"),
        (
            "rules use opend6-space\nprone Bo\nset Ana firearms=10D",
            "attack Ana Bo --range medium --dodge --cover 1/2 --light poor",
        ),
    ];
    for (more, line) in cases {
        let [exact, sampled] = [Budget::EXACTING, Budget::of(0, 600_000)].map(|budget| odds(more, line, 1, budget));
        assert_eq!(exact.trials, None, "`{line}`");
        assert_agree(line, &exact, &sampled, 2.0 * sampled.margin_of_error().unwrap());
    }
}
