//! Importing what is exported gives the same sheet, for every kind of participant.

use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use wilddie_campaign::view::ExportView;
use wilddie_campaign::{Asking, Campaign, Reply, Request, Source};

/// What any format holds. `#` stands for a die code.
const BEING: &[&str] = &[
    "set X knowledge=# perception=#",
    "set X blaster=12D blaster:rifle=13D medicine=# control=# juggling=#",
    "set X move=13 credits=250 cp=4 fp=1 dsp=2 value=900 scale=speeder",
    "set X natural-armor=#/#",
    "set X \"note=Owes Zoë 200 credits, and knows it.\"",
    "give X trooper armor",
    "give X blaster rifle",
    "give X vibroknife",
    "give X stun grenade count=3",
    "give X harpoon damage=# class=ranged skill=bows nature=energy scale=walker range=5-20/40/90",
    "give X comlink --gear",
];
const VEHICLE: &[&str] = &[
    "set X body=# maneuverability=# shields=#",
    "set X move=95 scale=walker cover=3/4 value=8000",
    "give X \"turret gun\" damage=#",
    "set X skill=piloting crew-skill=# crew-gunnery=#",
    "give X \"nose laser\" damage=# fire-control=1D arc=front,left crew=2 range=10-50/400/2000",
];
const STARSHIP: &[&str] = &[
    "set X hyperdrive=1/2 backup=12 \"model=Tern freighter\"",
    "set X nav-computer=no sensor-passive=10/0D sensor-scan=25/# sensor-focus=2/#",
    "set X crew-shields=# crew-sensors=# crew-astrogation=#",
    "give X \"quad guns\" damage=# linked=4 space-range=1-3/12/25 range=100-300/1200/2500",
    "give X \"flank guns\" damage=# mounts=6 arc=left scale=capital space-range=3-15/35/75",
    "give X darts damage=# missile=yes space-range=1-1/3/7",
    "give X grapple damage=# deals=tractor space-range=1-5/15/30",
];

/// What only TOML and JSON hold.
const BEING_IN_FULL: &[&str] = &[
    "set X medpacs=3 load=2 tough=yes natural-resistance=# \"injury=a limp\"",
    "set X role=important side=heroes hidden=yes group=Crew",
    "set X scene=Elsewhere",
    "set X \"note=Move: 3. Dexterity 9D, Strength 1D\"",
    "give X \"odd thing, (sic)\" damage=STR+# status=lightly-damaged",
];
const BUILDING: &[&str] = &[
    "set X structure=# armor=# shields=# shields-against=energy vacuum=yes powered=no",
    "add section X/vault structure=# scale=character next-to=main",
    "add door X/gate structure=#",
    "add section X/loft",
    "fixture X/main old pump --sturdy --body #",
    "set X/main name=X/hall",
];

fn run(campaign: &mut Campaign, line: &str, file: &str) -> Reply {
    let mut request = Request::from_text(line).unwrap();
    request.sources = vec![Source { label: "the file".to_owned(), fallback_name: None, bytes: file.into() }];
    campaign.run(&request, Asking::TakeDefaults).unwrap_or_else(|error| panic!("`{line}`: {error}\n{file}"))
}

fn export(campaign: &mut Campaign, format: &str) -> ExportView {
    let Reply::Export(export) = run(campaign, &format!("export --format {format} --secrets"), "") else {
        panic!("no export")
    };
    export
}

/// Everyone as `show` has them. Ids are a campaign's own, and neighbours are a set.
fn roster(campaign: &mut Campaign) -> Value {
    let mut roster = serde_json::json!(campaign.snapshot(0).unwrap().view().participants);
    for one in roster.as_array_mut().unwrap() {
        one["id"].take();
        if let Some(Value::Array(neighbours)) = one.get_mut("next_to") {
            neighbours.sort_by_key(Value::to_string);
        }
    }
    roster
}

fn played(lines: &[String]) -> Campaign {
    let mut campaign = Campaign::in_memory();
    lines.iter().for_each(|line| drop(run(&mut campaign, line, "")));
    campaign
}

fn imported(file: &str) -> Campaign {
    let mut campaign = Campaign::in_memory();
    run(&mut campaign, "import -", file);
    campaign
}

fn script(adding: impl Strategy<Value = String>, edits: Vec<&'static str>) -> impl Strategy<Value = Vec<String>> {
    let code = (1..8, 0..3).prop_map(|(dice, pips)| format!("{dice}D+{pips}"));
    let most = edits.len();
    (adding, subsequence(edits, 0..=most), prop::collection::vec(code, 7)).prop_map(|(adding, edits, codes)| {
        let mut codes = codes.iter().cycle();
        let mut fill = |sign: char| if sign == '#' { codes.next().unwrap().clone() } else { sign.to_string() };
        [adding.as_str()].into_iter().chain(edits).map(|line| line.chars().map(&mut fill).collect()).collect()
    })
}

fn entity(edits: Vec<&'static str>) -> impl Strategy<Value = Vec<String>> {
    let kinds = select(&["character", "creature", "droid", "shard", "shard-droid", "mareen"][..]);
    script(kinds.prop_map(|kind| format!("add {kind} X dexterity=# strength=#")), edits)
}

fn vehicle() -> impl Strategy<Value = Vec<String>> {
    prop_oneof![
        script(Just("add vehicle X".to_owned()), VEHICLE.to_vec()),
        script(Just("add vehicle X space=6".to_owned()), [VEHICLE, STARSHIP].concat()),
    ]
}

fn anything() -> impl Strategy<Value = Vec<String>> {
    let layouts = select(&["", "layout=cantina"][..]).prop_map(|layout| format!("add structure X {layout}"));
    let cyborg =
        script(Just("add character X".to_owned()), vec!["give X eye internal=yes --cybernetic", "set X cyborg=yes"]);
    prop_oneof![3 => entity([BEING, BEING_IN_FULL].concat()), 1 => cyborg, 2 => vehicle(), 2 => script(layouts, BUILDING.to_vec())]
}

proptest! {
    #![proptest_config(Config { cases: 32, rng_seed: RngSeed::Fixed(6), failure_persistence: None, ..Config::default() })]

    #[test]
    fn toml_and_json_give_back_anything(lines in anything()) {
        let mut original = played(&lines);
        for format in ["toml", "json"] {
            let file = export(&mut original, format);
            prop_assert_eq!(file.warnings, [""; 0]);
            let mut copy = imported(&file.export);
            prop_assert_eq!(roster(&mut copy), roster(&mut original));
            prop_assert_eq!(export(&mut copy, format).export, file.export);
        }
    }

    #[test]
    fn stat_blocks_and_csv_give_back_beings_and_vehicles(lines in prop_oneof![entity(BEING.to_vec()), vehicle()]) {
        let mut original = played(&lines);
        for format in ["text", "csv"] {
            let file = export(&mut original, format);
            prop_assert_eq!(file.warnings, [""; 0], "{}", file.export);
            prop_assert_eq!(roster(&mut imported(&file.export)), roster(&mut original));
        }
    }

    #[test]
    fn stat_blocks_and_csv_lose_nothing_without_a_warning(lines in anything()) {
        let mut original = played(&lines);
        for format in ["text", "csv"] {
            let file = export(&mut original, format);
            if file.warnings.is_empty() {
                let (copy, original) = (roster(&mut imported(&file.export)), roster(&mut original));
                for key in ["kind", "skills", "weapons", "armor", "notes", "injuries", "medpacs", "cybernetics", "role"] {
                    prop_assert_eq!(&copy[0][key], &original[0][key]);
                }
            }
        }
    }
}

#[test]
fn plain_medicine_is_rolled_for_first_aid_and_adds_nothing_to_it() {
    let blocks = [("Medicine 5D", "5D"), ("Medicine 5D, First Aid 4D", "4D"), ("(A) Medicine 1D, First Aid 4D", "5D")];
    for (skills, code) in blocks {
        let (mut first, mut second) = (Campaign::in_memory(), Campaign::in_memory());
        run(&mut first, "import -", &format!("Leech\nMight 2D, Agility 2D, Wit 3D, Charm 3D\nSkills: {skills}"));
        run(&mut second, "import -", &export(&mut first, "toml").export);
        for campaign in [&mut first, &mut second] {
            let reply = serde_json::json!(run(campaign, "check Leech \"first aid\"", ""));
            assert_eq!(reply["rolls"][0]["code"], code, "{skills}");
        }
    }
}
