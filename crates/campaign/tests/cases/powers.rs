//! Every power of the book, against figures that are written out here and not read from the preset.

use serde_json::json;
use wilddie_campaign::Campaign;
use wilddie_rules::force::{Power, power_key};
use wilddie_rules::ruleset::Ruleset;

use crate::typing::run;

use crate::runner;

/// The usual difficulty of control, sense and alter, where `-` is no roll. A target who resists rolls 7. Then `up` if
/// it is kept up, `dark` and its points, the seconds that it takes, and `on` if it has a target.
const FIGURES: &str = "
absorb-dissipate-energy 15 - -
accelerate-healing 10 - - takes=60
burst-of-speed 15 - -
concentration 10 - -
contort-escape 5 - -
control-disease 5 - - takes=1800
control-pain 5 - - up
detoxify-poison 5 - - takes=300
emptiness 15 - - up
enhance-attribute 15 - -
force-of-will 10 - - up
hibernation-trance 20 - - up
instinctive-astrogation-control 30 - - takes=60
rage 20 - - up dark=1
reduce-injury 15 - -
remain-conscious 15 - -
remove-fatigue 15 - - up
resist-stun 15 - - up takes=60
short-term-memory-enhancement 20 - -
up-the-walls 20 - -
beast-languages - 10 - up
combat-sense - 15 -
danger-sense - 15 - up
direction-sense - 10 - up
instinctive-astrogation - 15 -
life-detection - 5 - up
life-sense - 12 - up on
life-web - 5 - takes=172800
magnify-senses - 5 - takes=15
merge-senses - 15 - takes=15
postcognition - 10 - takes=300
predict-natural-disaster - 10 - takes=900
receptive-telepathy - 7 - up on
sense-force - 15 -
sense-force-potential - 22 - takes=30 on
sense-path - 15 - up
shift-sense - 15 - up
translation - 15 - up
weather-sense - 10 - up
force-push - - 7 on
injure-kill - - 7 dark=1 on
kinetic-combat - - 20
telekinesis - - 5 up
farseeing 5 7 - takes=60 on
life-bond 15 10 - up
lifemerge 20 20 -
lightsaber-combat 15 10 - up
projective-telepathy 5 7 - on
accelerate-anothers-healing 5 - 5 takes=60 on
control-anothers-disease 5 - 5 takes=1800 on
control-anothers-pain 5 - 20 up on
control-breathing 15 - 30 up
detoxify-anothers-poison 5 - 5 takes=300 on
feed-on-dark-side 15 - 15 up dark=1
force-jump 10 - 10
force-lightning 20 - 7 dark=1 on
inflict-pain 5 - 7 dark=1 on
place-another-in-hibernation-trance 5 - 20 takes=300 on
redirect-energy 20 - 30
remove-anothers-fatigue 10 - 15 on
return-another-to-consciousness 10 - 20 on
transfer-force 10 - 15 takes=60 on
dim-anothers-senses - 10 7 up on
greater-force-shield - 20 30 up
lesser-force-shield - 10 15 up
affect-mind 5 7 5 on
battle-meditation 5 5 5 up takes=300 on
control-mind 15 10 5 up dark=1 on
create-force-storms 35 35 40 dark=1
doppleganger 30 30 35 up dark=1 takes=300
drain-life-essence 30 5 10 up dark=1
enhanced-coordination 15 20 5 up on
force-harmony 20 20 15 up
projected-fighting 20 20 15 up
telekinetic-kill 10 10 7 dark=1 on
transfer-life 35 35 10 dark=2
";

/// It is rolled with willpower, and has a case of its own.
const SCREAM: &str = "force-scream";

fn rows() -> impl Iterator<Item = Vec<&'static str>> {
    FIGURES.lines().filter(|row| !row.is_empty()).map(|row| row.split(' ').collect())
}

fn powers() -> impl Iterator<Item = (String, &'static Power)> {
    Power::book().iter().chain(&Ruleset::house().powers).map(|(name, power)| (power_key(name), power))
}

/// A wounded user raises it on someone who is dying, once with a last roll that falls a point short.
fn case(row: &[&str]) -> String {
    let (key, marks) = (row[0], &row[4..]);
    let (_, power) = powers().find(|(name, _)| name == key).expect(key);
    let figure = |name: &str| marks.iter().find_map(|mark| mark.strip_prefix(name)?.strip_prefix('='));
    let rolls = ["control", "sense", "alter"].into_iter().zip(&row[1..4]).filter(|(_, number)| **number != "-");
    let rolls: Vec<(&str, i32)> = rolls.map(|(skill, number)| (skill, number.parse().unwrap())).collect();
    let raise = |short_by: i32| {
        let total = |nth| if nth + 1 == rolls.len() { short_by } else { 0 };
        let typed = rolls.iter().enumerate().map(|(nth, (skill, needs))| format!(" -r {skill}={}", needs - total(nth)));
        let target = match (marks.contains(&"on"), power.is_opposed()) {
            (true, true) => " --target Bo -r opposed=7",
            (true, false) => " --target Bo",
            (false, _) => "",
        };
        let on = if power.chooses.is_some() { " --on dexterity" } else { "" };
        format!("raise Kay {key}{target}{on}{}", typed.collect::<String>())
    };
    let difficulties: String = rolls.iter().map(|(skill, needs)| format!(" {skill}.difficulty={needs}")).collect();
    format!(
        "== {key}
        add character Kay control=9D sense=9D alter=9D force-points=1 turned={} status={} --important
        add character Bo status=mortally-wounded --important
        {}
        = success=false
        ? Kay raised.{key}=none kept_up.0=none
        undo
        ~ {}
        = success=true seconds={}{difficulties}
        ? Kay dark_side_points={} kept_up.0{}\n",
        if key == "rage" { "yes" } else { "no" },
        if power.after_a_blow { "incapacitated" } else { "wounded" },
        raise(1),
        raise(0),
        figure("takes").unwrap_or("none"),
        figure("dark").unwrap_or("0"),
        if marks.contains(&"up") { format!("~{}", &key[..3]) } else { "=none".to_owned() },
    )
}

#[test]
fn every_power_is_raised_at_the_difficulties_of_the_book() {
    let mut listed: Vec<&str> = rows().map(|row| row[0]).chain([SCREAM]).collect();
    let mut known: Vec<String> = powers().map(|(key, _)| key).collect();
    listed.sort_unstable();
    known.sort_unstable();
    assert_eq!(listed, known);

    let cases: String = rows().map(|row| case(&row)).collect();
    let failures = runner::failures("powers", &cases.lines().map(str::trim).collect::<Vec<_>>().join("\n"));
    assert!(failures.is_empty(), "\n{}\n", failures.join("\n"));
}

#[test]
fn every_power_with_an_effect_has_a_case_that_shows_it() {
    let cases =
        ["force", "force_effects", "force_powers"].map(|name| crate::folder().join(name).with_extension("case"));
    let cases = cases.map(|file| std::fs::read_to_string(file).unwrap()).concat();
    let raised: Vec<&str> = cases
        .lines()
        .filter_map(|line| line.trim_start_matches("~ ").strip_prefix("raise ")?.split(' ').nth(1))
        .collect();
    let untried: Vec<_> = powers().filter(|(key, power)| power.has_effect() && !raised.contains(&&**key)).collect();
    assert!(untried.is_empty(), "{:?}", untried.iter().map(|(key, _)| key).collect::<Vec<_>>());
}

#[test]
fn a_friend_resists_a_phones_power_only_if_it_is_hostile() {
    for (power, label, is_willing) in [
        ("receptive-telepathy", "Raise receptive telepathy", true),
        ("affect-mind", "Raise affect mind", false),
        ("force-push", "Raise force push", false),
        ("injure/kill", "Raise injure/kill, for a Dark Side Point", false),
    ] {
        let mut campaign = Campaign::in_memory();
        run(&mut campaign, &format!("add character Kay control=5D sense=5D alter=5D power={power} --pc"));
        run(&mut campaign, "add character Bo --pc");
        run(&mut campaign, "invite Kay");
        let token = campaign.tokens().unwrap().remove(0);
        let deed = json!({ "act": { "verb": "choose", "choice": label, "target": "Bo" } });
        campaign.act_for(&token, &serde_json::from_value(deed).unwrap(), "key").unwrap();
        let said = json!([run(&mut campaign, "log"), run(&mut campaign, "show")]).to_string();
        assert!(said.contains("raise Kay"), "{power}: {said}");
        assert_eq!(said.contains("--willing"), is_willing, "{power}");
    }
}
