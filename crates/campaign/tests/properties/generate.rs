//! Rosters and command lines, made from the lists below. A new kind or command needs only a new entry.
//!
//! In an entry, `{a}` and `{b}` are two different members of the roster, and any other `{blank}` is one of its
//! choices in `BLANKS`.

use std::ops::Range;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub const NAMES: [&str; 4] = ["Ana", "Bo", "Cy", "Dax"];

/// What follows `add`.
const KINDS: &[&str] = &[
    "character {a} --pc",
    "character {a} --important armor=+1D/+2",
    "character {a} --important cyborg=yes stamina=6D",
    "character {a} armor=+2D/+1D",
    "creature {a}",
    "droid {a}",
    "droid {a} --important",
    "shard {a} --important",
    "shard-droid {a} --important",
    "mareen {a} --important",
    "mareen {a}",
];

/// Enough for every kind to try every command.
const STATS: &str = "strength={dice} dexterity=5D perception={dice} willpower={dice} control=6D sense=5D weapon={dice} \
                     medicine=4D copaxi-exoskeleton=5D character-points=20 force-points=3";

const BLANKS: &[(&str, &[&str])] = &[
    ("{dice}", &["2D", "2D+2", "3D", "3D+1", "4D"]),
    ("{deals}", &["", "", "--physical", "--stun", "--ion"]),
    ("{total}", &["10", "13", "14", "14", "17", "18", "22"]),
    ("{modifier}", &["-1D", "-1", "+2", "+1D"]),
    ("{range}", &["point-blank", "short", "medium"]),
    ("{shelter}", &["", "--cover 1/4", "--cover 1/2 --cover-strength 1D", "--smoke light"]),
    ("{speed}", &["cautious", "cruising", "cruising", "high"]),
    ("{span}", &["3s", "5s", "40s", "2m", "11m", "1h", "3d"]),
];

/// One attack or hit on one target.
pub const BLOWS: &[&str] = &[
    "hit {a} {dice} {deals}",
    "attack {a} {b} --range {range} {shelter}",
    "attack {a} {b} --dodge",
    "attack {a} {b} --stun",
    "attack {a} {b} --weapon brawl --parry",
];

/// Other commands that always throw dice.
pub const ROLLS: &[&str] =
    &["check {a} search moderate", "throw {a} grenade {b}=3 {a}=8", "dodge {a}", "raise {a} lightsaber-combat"];

/// Hits that leave a mark. The last two lead to rolls when time passes.
pub const INJURIES: &[&str] = &[
    "hit {a} {total} -r resistance=10",
    "hit {a} {total} {deals} -r resistance=10",
    "hit {a} 22 -r resistance=10",
    "hit {a} 22 --ion -r resistance=10",
];

/// Other commands that time undoes.
pub const TIMERS: &[&str] = &["effect {a} fumes {modifier} --for {span}", "rest {a}", "dodge {a}"];

/// Few of these fit any one patient, so most are refused.
pub const CARE: &[&str] = &[
    "medpac {b} {a}",
    "stabilize {b} {a}",
    "bacta {b} {a}",
    "surgery {b} {a} --finish",
    "repair {b} {a}",
    "repair {b} {a} --staged --finish",
    "self-repair {a}",
    "reboot {b} {a}",
    "leave-suit {a}",
    "build-suit {a} --steps 6 --bonus +5D",
    "heal {a}",
    "interrupt {a}",
    "wait --for {a}",
];

pub const OTHERS: &[&str] = &[
    "next round",
    "next round",
    "next",
    "wait {span}",
    "fight start",
    "fight end",
    "declare {a} 2",
    "prone {a}",
    "force-point {a}",
    "set {a} cover=1/2",
    "set {a} status=wounded",
    "give {a} blast vest",
    "award {a} cp=2 credits=50",
    "improve {a} dodge",
    "add character Extra --count 2",
    "note the lights flicker",
    "rules set wild-one drop",
    "rules set minimum-blaster-damage yes",
    "amend --bonus {modifier}",
    "spend {a} 1",
];

/// With what `roster` parks beside its members.
pub const ROADS_AND_WALLS: &[&str] = &[
    "move {a} {speed} moderate",
    "move Cart {speed} difficult --maneuver 10",
    "put {a} Cart --as pilot",
    "put {a} Cart",
    "put {a} Shed/main",
    "eject {a}",
    "fall {a} 7",
    "collide Cart --speed {speed}",
    "collide Cart Shed --speed {speed}",
    "chase Cart {a} --gap 20 --terrain difficult",
    "chase end",
    "travel {a} {speed} 2h",
    "hit Cart {total} {deals} -r resistance=10 --scale 2D",
    "hit Shed {total} {deals} -r resistance=10 --scale 4D",
    "repair {a} Cart",
    "repair {a} Shed/main",
    "demolish {a} Shed/main",
    "ignite Shed/main",
    "disturb Shed/main",
    "free {b} {a}",
];

pub const ANY: &[&[&str]] = &[BLOWS, ROLLS, INJURIES, TIMERS, CARE, ROADS_AND_WALLS, OTHERS];

/// Each of `NAMES`, on two sides, and half of the time in a fight. Their sheets are converted to the game.
pub fn roster(game: &'static [&'static str]) -> impl Strategy<Value = Vec<String>> {
    let member = |(place, name): (usize, &'static str)| {
        let side = ["heroes", "foes"][place % 2];
        addition(name).prop_map(move |line| format!("{line} --side {side}"))
    };
    let members: Vec<_> = NAMES.into_iter().enumerate().map(member).collect();
    (members, any::<bool>()).prop_map(move |(mut lines, fighting)| {
        lines.extend(["give heroes grenade count=9", "give foes grenade count=9"].map(String::from));
        lines.extend(
            ["add vehicle Cart move=30 crew-skill=3D --side parked", "add structure Shed layout=hut"].map(String::from),
        );
        lines.extend(game.iter().map(|&line| line.to_owned()));
        lines.extend(fighting.then(|| "fight start --first heroes".to_owned()));
        lines
    })
}

/// The line that adds one participant of any kind.
pub fn addition(name: &'static str) -> impl Strategy<Value = String> {
    (select(KINDS), picks())
        .prop_map(move |(kind, picks)| fill(&format!("add {kind} {STATS}").replace("{a}", name), &picks))
}

pub fn line(lists: &[&[&'static str]]) -> impl Strategy<Value = String> + use<> {
    (0..NAMES.len(), 1..NAMES.len(), template(lists))
        .prop_map(|(a, gap, line)| line.replace("{a}", NAMES[a]).replace("{b}", NAMES[(a + gap) % NAMES.len()]))
}

pub fn lines(lists: &[&[&'static str]], count: Range<usize>) -> impl Strategy<Value = Vec<String>> + use<> {
    vec(line(lists), count)
}

/// A seeded line, with `{a}` and `{b}` left open.
pub fn template(lists: &[&[&'static str]]) -> impl Strategy<Value = String> + use<> {
    (select(lists.concat()), picks(), any::<u16>())
        .prop_map(|(entry, picks, seed)| format!("{} --seed {seed}", fill(entry, &picks)))
}

fn picks() -> impl Strategy<Value = Vec<u8>> {
    vec(any::<u8>().no_shrink(), 8)
}

fn fill(entry: &str, picks: &[u8]) -> String {
    let (mut line, mut picks) = (entry.to_owned(), picks.iter().cycle());
    for (blank, choices) in BLANKS {
        while line.contains(blank) {
            line = line.replacen(blank, choices[usize::from(*picks.next().unwrap()) % choices.len()], 1);
        }
    }
    line
}
