//! Collapse, fire, breaches and charges.

use super::*;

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
