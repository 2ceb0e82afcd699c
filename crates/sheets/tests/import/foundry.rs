//! What a Foundry actor means where its file does not say so outright.

use serde_json::{Value, json};

use super::*;

fn actor(items: impl IntoIterator<Item = Value>) -> String {
    let items: Vec<Value> = items.into_iter().collect();
    json!({"name": "Warden", "type": "npc", "system": {"attributes": {"agi": {"base": 9}}}, "items": items}).to_string()
}

fn armed(name: &str, figures: Value) -> Imported {
    clean(&actor([json!({"name": name, "type": "weapon", "system": figures})]), 0)
}

fn blast(reaches: [u32; 4]) -> Value {
    (1..).zip(reaches).map(|(ring, reach)| (format!("{ring}"), json!({"range": reach, "damage": 0}))).collect()
}

#[test]
fn rings_with_no_damage_deal_all_half_and_a_quarter() {
    for (reaches, damage, rings) in
        [([2, 4, 6, 0], "4D/2D/1D", "2, 4, 6"), ([3, 8, 0, 0], "4D/2D", "3, 8"), ([0; 4], "4D/2D/1D", "")]
    {
        let sheet =
            armed("Pot", json!({"subtype": "Explosive", "damage": {"score": 12}, "blast_radius": blast(reaches)}));
        assert_eq!(
            (weapons(&sheet), list(&sheet.weapons[0].rings)),
            (format!("Pot {damage} (grenade)"), rings.to_owned())
        );
    }
}

#[test]
fn a_translated_subtype_changes_nothing() {
    let ranges = json!({"short": "5", "medium": "10", "long": "20"});
    let kinds = [
        (["Melee", "Mêlée", "Ближний бой"], json!({"damage": {"score": 3, "type": "p"}, "range": {"short": "0"}})),
        (
            ["Melee", "Nahkampf", ""],
            json!({"damage": {"score": 3}, "range": ranges, "stats": {"skill": "Melee Combat"}}),
        ),
        (["Ranged", "À distance", "Fernkampf"], json!({"damage": {"score": 12, "type": "e"}, "range": ranges})),
        (["Explosive", "Explosif", "Explosivo"], json!({"damage": {"score": 12}, "blast_radius": blast([2, 4, 6, 0])})),
    ];
    let read = kinds.map(|(words, mut figures)| {
        let [english, others @ ..] = words.map(|word| {
            figures["subtype"] = word.into();
            armed("Truc", figures.clone())
        });
        assert!(others.iter().all(|other| *other == english), "{words:?}");
        weapons(&english)
    });
    assert_eq!(list(read), "Truc STR+1D (melee), Truc STR+1D (melee), Truc 4D (blaster), Truc 4D/2D/1D (grenade)");
}

#[test]
fn a_vehicle_with_no_damage_draws_no_warning() {
    let warnings = |damage: &str| {
        let figures = json!({"toughness": {"score": 9}, "move": {"value": 30}, "damage": {"value": damage}});
        warned(json!({"name": "Cart", "type": "vehicle", "system": figures}).to_string()).1
    };
    assert_eq!(["OD6S.NO_DAMAGE", "NONEX_IST_OD6S.NO_DAMAGE", "OD6S.DAMAGE_NONE"].map(warnings), ["", "", ""]);
    assert!(warnings("OD6S.DAMAGE_LIGHT").contains("its damage is not imported"));
}

#[test]
fn skills_that_look_like_totals_draw_a_warning() {
    let warnings = |pips: [u32; 2]| {
        let skill = |(name, pips)| json!({"name": name, "type": "skill", "system": {"attribute": "agi", "base": pips}});
        warned(actor(["Dodge", "Blaster"].into_iter().zip(pips).map(skill))).1
    };
    assert!(warnings([12, 10]).contains("flat skills"));
    assert_eq!(warnings([12, 3]), "");
}

#[test]
fn a_pack_gives_its_weapons_and_the_figures_of_its_powers() {
    let described = "<p><b>Control Difficulty:</b> Easy by day, Very Difficult by night. Modified by proximity.</p>\
        <p><b>Alter Difficulty:</b> Target's control or Perception.</p><p>This power may be kept &ldquo;up&rdquo;.</p>\
        <p><b>Warning:</b> It costs a Dark Side Point.</p><p><b>Time to Use:</b> Five minutes.</p>\
        <p><b>Effect:</b> It dims a lamp. It is no use on a star.</p>";
    let pack = [
        serde_json::json!({"name": "Snuff", "type": "manifestation", "data": {"description": described}}),
        serde_json::json!({"name": "Hum", "type": "manifestation", "data": {"description": "A tune."}}),
        serde_json::json!({"name": "Bolt Pistol", "type": "weapon", "system": {"damage": {"score": 13}}}),
    ];
    let import = read(pack.map(|item| item.to_string()).join("\n"));
    let [wilddie_sheets::Item::Power(name, power), wilddie_sheets::Item::Weapon(pistol)] = &import.items[..] else {
        panic!("{:?}", import.items)
    };
    let settings: Vec<String> = power.settings().iter().map(|(key, text)| format!("{key}={text}")).collect();
    for expected in [
        "control=easy; very-difficult",
        "alter=opposed",
        "proximity=control",
        "kept-up=true",
        "dark=true",
        "takes-seconds=300",
        "summary=It dims a lamp.",
    ] {
        assert!(settings.iter().any(|setting| setting == expected), "{expected} is not in {settings:?}");
    }
    assert_eq!((&**name, settings.len(), pistol.weapon.damage.to_string()), ("snuff", 7, "4D+1".to_owned()));
    assert!(import.warnings.iter().any(|warning| warning.to_string().contains("Hum")));
    for item in &import.items {
        assert_eq!(read(wilddie_sheets::export::item(item)).items, std::slice::from_ref(item));
    }
}
