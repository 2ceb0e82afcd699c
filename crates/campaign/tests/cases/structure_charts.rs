//! Every row of the tables for buildings. The figures come from the rules' text, not from the preset.

use crate::charts::play;

/// Walker scale and 4D, so it resists a character's weapon with 8D.
const HOUSE: &str = "add structure House scale=walker structure=4D";

const LIGHT: i32 = 4;
const HEAVY: i32 = 9;
const SEVERE: i32 = 13;
const DESTROYED: i32 = 16;

/// A physical hit that beats the resistance by this margin.
fn hit(target: &str, margin: i32) -> String {
    format!("hit {target} {} --physical -r resistance=20", 20 + margin)
}

fn occupied(placing: &str) -> String {
    format!(
        "{HOUSE}\nadd character Ana dexterity=3D acrobatics=4D stamina=4D --important\nput Ana House/main {placing}"
    )
}

/// A roll just short of its difficulty and one that meets it, with what follows from each.
fn edge<T>(difficulty: i32, failure: T, success: T) -> [(i32, T); 2] {
    [(difficulty - 1, failure), (difficulty, success)]
}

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
fn impact_by_zone_and_cover() {
    let places = [
        ("House/main", 0),
        ("House/main --at-impact", 2),
        ("House/main --shelter 1D", -1),
        ("House/main --shelter 2D", -2),
        ("House/main --shelter 3D", -3),
        ("House/main --at-impact --shelter 3D", -1),
        ("House/next", -2),
        ("House/next --shelter 1D", -3),
        ("House/next --shelter 3D", -5),
        ("House/far", -99),
    ];
    play([(LIGHT, 3), (HEAVY, 5), (SEVERE, 7), (DESTROYED, 9)].into_iter().flat_map(|(margin, dice)| {
        places.map(|(place, modifier)| {
            let (code, resists) = match dice + modifier {
                ..=0 => ("none".to_owned(), ""),
                dice => (format!("{dice}D"), "-r Ana.resistance=999"),
            };
            let rolls = match margin {
                DESTROYED => "-r collapse=99",
                _ if place.starts_with("House/main") => "-r balance=99",
                _ => "",
            };
            format!(
                "{HOUSE}\nadd section House/next next-to=main\nadd section House/far next-to=next\n\
                 add character Ana\nput Ana {place}\n{} {rolls} {resists}\n= Ana.damage.code={code}",
                hit("House", margin)
            )
        })
    }));
}

#[test]
fn light_impact_stuns_and_the_rest_wounds_through_physical_armor() {
    let rows = [(LIGHT, "healthy"), (HEAVY, "wounded"), (SEVERE, "wounded"), (DESTROYED, "wounded")];
    play(rows.map(|(margin, status)| {
        format!(
            "{}\nset Ana strength=3D armor=+2D/+1D\n{} -r Ana.damage=14 -r Ana.resistance=10\n\
             = Ana.resistance.code=5D\n? Ana status={status}",
            occupied(""),
            hit("House", margin)
        )
    }));
}

#[test]
fn balance() {
    let rows = [(LIGHT, 10, 3, 3), (HEAVY, 12, 5, 5), (SEVERE, 15, 8, 7)];
    play(rows.into_iter().flat_map(|(margin, difficulty, fallen, upright)| {
        edge(difficulty, (true, fallen), (false, upright)).map(|(roll, (prone, dice))| {
            format!(
                "{}\n{} -r Ana.resistance=999 -r balance={roll}\n\
                 = balance.code=4D balance.difficulty={difficulty} Ana.damage.code={dice}D\n? Ana prone={prone}",
                occupied(""),
                hit("House", margin)
            )
        })
    }));
    let collapse = hit("House", DESTROYED);
    play([format!("{}\n{collapse} -r Ana.resistance=999\n= balance.total=none\n? Ana prone=true", occupied(""))]);
}

#[test]
fn dust() {
    play([(HEAVY, 15, "-1D"), (SEVERE, 15, "-2D"), (DESTROYED, 18, "-2D")].into_iter().flat_map(
        |(margin, difficulty, penalty)| {
            edge(difficulty, penalty, "0D").map(|(roll, penalty)| {
            format!(
                "{}\n{} -r Ana.resistance=999 -r stamina={roll}\n= stamina.code=4D stamina.difficulty={difficulty}\n\
                 ? Ana penalty={penalty}\nnext round\n? Ana penalty=0D",
                occupied(""),
                hit("House", margin)
            )
        })
        },
    ));
    play([format!("{}\n{} -r Ana.resistance=999\n= stamina.total=none", occupied(""), hit("House", LIGHT))]);
}

#[test]
fn entrapment() {
    let struck = |margin| format!("{}\n{} -r Ana.resistance=999", occupied(""), hit("House", margin));
    play([LIGHT, HEAVY].map(|margin| format!("{}\n= entrapment.total=none\n? Ana trapped=false", struck(margin))));
    play([SEVERE, DESTROYED].into_iter().flat_map(|margin| {
        edge(15, true, false).map(|(roll, trapped)| {
            format!("{} -r entrapment={roll}\n= entrapment.difficulty=15\n? Ana trapped={trapped}", struck(margin))
        })
    }));
}

#[test]
fn freeing() {
    let pinned = |margin| format!("{} -r Ana.resistance=999 -r entrapment=1", hit("House", margin));
    let rows = [("set Ana trapped=heavily-damaged".to_owned(), 10), (pinned(SEVERE), 15), (pinned(DESTROYED), 20)];
    play(rows.iter().flat_map(|(pinning, difficulty)| {
        edge(*difficulty, true, false).map(|(roll, trapped)| {
            format!(
                "{}\nadd character Bo lifting=5D\n{pinning}\nfree Bo Ana -r lifting={roll}\n\
                 = lifting.code=5D lifting.difficulty={difficulty}\n? Ana trapped={trapped}",
                occupied("")
            )
        })
    }));
}

#[test]
fn contents_and_fixtures() {
    let furnished = format!("{HOUSE}\nfixture House vase\nfixture House safe --sturdy --body 5D");
    play([(LIGHT, 3, 2), (HEAVY, 5, 3), (SEVERE, 7, 4), (DESTROYED, 9, 6)].map(|(margin, fragile, sturdy)| {
        format!(
            "{furnished}\n{} -r contents=19 -r body=10 -r contents=13 -r body=10\n\
             = contents[1].code={fragile}D body[1].code=2D contents[2].code={sturdy}D body[2].code=5D\n\
             ? House/main fixtures.0.status=heavily-damaged fixtures.1.status=undamaged",
            hit("House", margin)
        )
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
fn collapse_checks() {
    play(edge(15, "destroyed", "severely-damaged").map(|(roll, status)| {
        format!(
            "{HOUSE} armor=2D\n{}\n{}\ndisturb House\ndisturb House\nnext round -r collapse={roll}\n\
             = collapse.code=1D+2 collapse.difficulty=15 collapse[2].total=none\n? House/main status={status}\n\
             next round\n= collapse.total=none",
            hit("House", LIGHT),
            hit("House", SEVERE)
        )
    }));
    play(
        [LIGHT, HEAVY].map(|margin| {
            format!("{HOUSE}\n{}\ndisturb House\nnext round\n= collapse.total=none", hit("House", margin))
        }),
    );
    play(edge(12, "destroyed", "undamaged").map(|(roll, status)| {
        format!(
            "{HOUSE} armor=2D\nadd section House/next next-to=main\n{} -r collapse={roll}\n\
             = collapse.code=4D collapse.difficulty=12\n? House/next status={status}",
            hit("House", DESTROYED)
        )
    }));
}

#[test]
fn ignition() {
    let rows = [(LIGHT, 15, "light"), (HEAVY, 10, "heavy"), (SEVERE, 10, "severe"), (DESTROYED, 10, "severe")];
    play(rows.into_iter().flat_map(|(margin, difficulty, fire)| {
        let shot = format!("{HOUSE}\nhit House 6D --scale capital -r damage={} -r resistance=20", 20 + margin);
        let rolled = edge(difficulty, "none", fire).map(|(roll, fire)| {
            format!("{shot} -r ignition={roll}\n= ignition.code=6D ignition.difficulty={difficulty}\n? House/main fire={fire}")
        });
        let spared = ["--physical", "--choose ignite=no"].map(|option| format!("{shot} {option}\n= ignition.total=none\n? House burning=false"));
        rolled.into_iter().chain(spared)
    }));
    play([format!("{HOUSE}\nhit House 23 -r resistance=20\n= ignition.total=none")]);
}

#[test]
fn smoke() {
    play([("light", 10, "-1"), ("heavy", 15, "-1D"), ("severe", 20, "-2D")].into_iter().flat_map(|(fire, difficulty, penalty)| {
        edge(difficulty, penalty, "0D").map(|(roll, penalty)| {
            format!(
                "{}\nignite House {fire}\nnext round -r stamina={roll}\n= stamina.code=4D stamina.difficulty={difficulty}\n\
                 ? Ana penalty={penalty}\nnext round -r stamina=99\n= stamina.code=4D\n? Ana penalty=0D",
                occupied("")
            )
        })
    }));
}

#[test]
fn weakening_by_fire() {
    let rounds = [(2, "4D"), (3, "3D+2"), (5, "3D+2"), (6, "3D+1"), (9, "3D"), (17, "2D+1"), (18, "2D"), (500, "2D")];
    play(["light", "heavy", "severe"].into_iter().flat_map(|fire| {
        rounds.map(|(rounds, left)| {
            let left = if fire == "light" { "4D" } else { left };
            format!(
                "{HOUSE}\nignite House {fire}\nwait {}s\n? House/main structure={left}\n? House structure=4D",
                rounds * 5
            )
        })
    }));
}

#[test]
fn breaching_shots() {
    play([(HEAVY, 10), (SEVERE, 5)].map(|(margin, seconds)| {
        format!(
            "{HOUSE}\n{} --breach\n? House/main timers.0.what=passable timers.0.seconds={seconds}\n\
             wait {seconds}s\n= text~passed\n? House/main timers.0=none",
            hit("House", margin)
        )
    }));
    play([(LIGHT, "3D", "1D"), (HEAVY, "5D", "3D"), (SEVERE, "7D", "5D"), (DESTROYED, "11D", "7D")].map(
        |(margin, struck, next)| {
            let roll = if margin == DESTROYED { "collapse" } else { "balance" };
            format!(
                "{}\nadd section House/next next-to=main\nadd character Bo\nput Bo House/next\n\
             {} --breach -r {roll}=99\n= Ana.damage.code={struck} Bo.damage.code={next}",
                occupied(""),
                hit("House", margin)
            )
        },
    ));
}

#[test]
fn shaped_charges() {
    // The charge is 7D at walker scale, or at starfighter scale, against a speeder-scale shed.
    let rows = [
        ("14", "", "none"),
        ("15", "", "9D"),
        ("15w1", "", "9D"),
        ("19", "", "9D"),
        ("20", "", "11D"),
        ("20", "--no-upgrade", "9D"),
        ("15", "--damage 4D", "6D"),
        ("15", "--scale speeder", "7D"),
        ("15", "--difficulty easy", "11D"),
    ];
    play(rows.map(|(roll, options, code)| {
        let resists = if code == "none" { "" } else { "-r resistance=999" };
        format!(
            "add structure Shed scale=speeder\nadd character Bo demolitions=5D\n\
             demolish Bo Shed {options} -r demolitions={roll} {resists}\n= demolitions.code=5D damage.code={code}"
        )
    }));
}

#[test]
fn a_mishap_is_the_row_for_heavy_damage() {
    play([format!(
        "{}\nadd character Bo demolitions=5D\ndemolish Bo House -r demolitions=14w1 -r Ana.resistance=999 -r Bo.resistance=999\n\
         = Ana.damage.code=5D Ana.balance.difficulty=12 Ana.stamina.difficulty=15 Bo.damage.code=5D\n\
         ? House/main status=undamaged structure=4D",
        occupied("")
    )]);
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

#[test]
fn breach_to_vacuum() {
    let station = format!("{}\nset House vacuum=yes\nadd door House/port", occupied(""));
    // In a wall the first stamina roll is against dust; a door raises none.
    let parts = [("House/main", "-r Ana.resistance=999 -r stamina=99", 2), ("House/port", "", 1)];
    for (part, rolls, nth) in parts {
        play([format!("{station}\n{}\n= stamina.total=none\n? House/main vented=false", hit(part, LIGHT))]);
        play([HEAVY, SEVERE, DESTROYED].into_iter().flat_map(|margin| {
            edge(15, 1, 0).map(|(roll, stuns)| {
                format!(
                    "{station}\n{} {rolls} -r stamina={roll}\n= stamina[{nth}].difficulty=15\n\
                     ? Ana stuns={stuns}\n? House/main vented=true",
                    hit(part, margin)
                )
            })
        }));
    }
}
