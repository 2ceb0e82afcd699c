//! Second thoughts where someone can be asked, as at the prompt and on the screen.

use serde_json::{Value, json};
use wilddie_campaign::{Asking, Campaign, Request};

struct Table(Campaign);

impl Table {
    fn after(lines: &[&str]) -> Table {
        let mut campaign = Campaign::in_memory();
        for line in lines {
            campaign.run(&Request::from_text(line).unwrap(), Asking::TakeDefaults).unwrap();
        }
        Table(campaign)
    }

    fn ask(&mut self, line: &str) -> Value {
        json!(self.0.run(&Request::from_text(line).unwrap(), Asking::Ask).unwrap())
    }

    fn answer(&mut self, asked: &Value, text: &str) -> Value {
        self.ask(&format!("answer {} {text}", asked["pending"]["id"]))
    }

    fn status(&mut self, name: &str) -> Value {
        self.ask(&format!("show {name}"))["status"].take()
    }
}

/// Ana has missed the thug by one, in entry 5, and he has shot Bo.
fn exchange(thugs_dice: &str) -> Table {
    Table::after(&[
        "add character Ana blaster=4D weapon=4D cp=5 --pc",
        "add character Bo --pc",
        "add character Thug blaster=4D weapon=4D --important",
        "fight start --first heroes",
        "attack Ana Thug -r attack=9",
        &format!("attack Thug Bo {thugs_dice} -r damage=14 -r resistance=10"),
    ])
}

#[test]
fn the_gm_sees_what_would_be_dropped_and_can_refuse_it() {
    let mut table = exchange("-r attack=15");
    let before = table.ask("show");
    let spend = "spend Ana 1 --entry 5 -r extra=4 -r damage=24 -r resistance=2";

    let asked = table.ask(spend);
    assert_eq!(asked["pending"]["name"], "replay");
    assert!(asked["pending"].to_string().contains("Dropped: Thug shoots at Bo"), "{asked}");
    table.answer(&asked, "no");
    assert_eq!(table.ask("show"), before);

    let asked = table.ask(spend);
    table.answer(&asked, "yes");
    assert_eq!([table.status("Thug"), table.status("Bo")], ["killed", "healthy"]);
}

#[test]
fn real_dice_whose_pool_has_changed_are_asked_for_again() {
    let mut table = exchange("-r attack=10");
    // A stun costs the thug a die, so his typed total no longer fits.
    let asked = table.ask("spend Ana 1 --entry 5 -r extra=4 -r damage=11 -r resistance=10");
    assert_eq!([&asked["pending"]["who"], &asked["pending"]["code"]], ["Thug", "3D"]);

    let asked = table.answer(&asked, "7");
    assert_eq!(asked["pending"]["name"], "replay");
    let told = asked["pending"].to_string();
    assert!(told.contains("Bo is wounded") && told.contains("Now: Attack 7. Thug misses."), "{told}");
    table.answer(&asked, "yes");
    assert_eq!(table.status("Bo"), "healthy");
}

#[test]
fn nobody_is_asked_when_nothing_later_changes() {
    let mut table = exchange("-r attack=15");
    let done = table.ask("amend --entry 5 --bonus -1");
    assert_eq!([&done["pending"], &done["rolls"][0]["total"]], [&Value::Null, &json!(8)]);
    assert_eq!(table.status("Bo"), "wounded");
}

#[test]
fn no_point_is_offered_on_an_action_that_a_force_point_went_into() {
    let mut table = Table::after(&["add character Ana weapon=4D cp=5 fp=1 --pc", "add character Thug"]);
    for (option, offered) in [("", [true, true]), ("--force-point", [false, false])] {
        table.ask(&format!("attack Ana Thug {option} -r attack=15 -r damage=4 -r resistance=10"));
        let log = table.0.snapshot(1).unwrap().log;
        let open: Vec<bool> = log.entries[0].report.rolls().take(2).map(|roll| roll.points_open > 0).collect();
        assert_eq!(open, offered, "{option}");
    }
}

#[test]
fn a_long_wait_names_the_peril_that_it_would_run_into() {
    let mut table = Table::after(&[
        "add character Bo demolitions=6D --pc",
        "add structure Inn",
        "put Bo Inn",
        "demolish Bo Inn --fuse 30s -r demolitions=25",
    ]);
    let asked = table.ask("wait 1m");
    assert_eq!(asked["pending"]["question"], "After 30 s, Bo may be caught by a charge if the clock runs on. Go on?");
}
