//! What happens to those inside, and to their things.

use super::*;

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
