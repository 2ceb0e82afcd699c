use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use wilddie_campaign::Reply;
use wilddie_campaign::view::RollView;

use crate::generate::{BLOWS, ROLLS, line, roster};
use crate::{Share, Table, check_every_game};

/// By whose it is, its name, and how many like it came before.
fn keyed(rolls: Vec<RollView>) -> BTreeMap<(String, String, usize), RollView> {
    let mut keyed = BTreeMap::new();
    for roll in rolls {
        let mut keys = (0..).map(|nth| (roll.who.clone().unwrap_or_default(), roll.name.clone(), nth));
        keyed.insert(keys.find(|key| !keyed.contains_key(key)).unwrap(), roll);
    }
    keyed
}

/// A pool may gain or lose dice at its end.
fn agree(old: &[u8], new: &[u8]) -> bool {
    old.starts_with(new) || new.starts_with(old)
}

/// `{who}` and `{roll}` in the amendment stand for one of the rolls that it suits.
fn changes_no_other_die(cases: u32, amendments: &'static [&'static str], suits: fn(&RollView) -> bool) {
    let (accepted, changed) = (Share::default(), Share::default());
    let strategy = |game| (roster(game), line(&[BLOWS, ROLLS]), select(amendments), any::<Index>());
    check_every_game(cases, strategy, |(roster, line, amendment, pick)| {
        let mut table = Table::with(&roster);
        // Other seeds are tried until there is a roll to amend.
        let found = (0..30).find_map(|nth| {
            let Ok(Reply::Done(done)) = table.run(&format!("{line}{nth}")) else { return None };
            if done.rolls.iter().any(suits) {
                return Some(keyed(done.rolls));
            }
            table.done("undo");
            None
        });
        let Some(before) = found else {
            accepted.count(false);
            return Ok(());
        };
        let suitable: Vec<_> = before.keys().filter(|key| suits(&before[key])).collect();
        let amended @ (who, name, nth) = *pick.get(&suitable);
        let reply = table.run(&amendment.replace("{who}", who).replace("{roll}", &format!("{name}#{}", nth + 1)));
        accepted.count(reply.is_ok());
        let Ok(Reply::Done(done)) = reply else { return Ok(()) };

        let after = keyed(done.rolls);
        changed.count(after[amended].total != before[amended].total);
        for (key, old) in &before {
            let Some(new) = after.get(key) else { continue };
            prop_assert!(agree(&old.wild, &new.wild) && agree(&old.faces, &new.faces), "{old:?} became {new:?}");
            if key != amended && old.code == new.code {
                prop_assert_eq!((&old.wild, &old.faces, old.total), (&new.wild, &new.faces, new.total), "{:?}", key);
            }
        }
        Ok(())
    });
    accepted.at_least(60, "amendments were accepted");
    changed.at_least(90, "amendments changed their roll");
}

fn is_own(roll: &RollView) -> bool {
    ["attack", "check", "control", "dodge", "parry", "resistance", "sense", "willpower"].contains(&&*roll.name)
}

#[test]
fn spending_points_changes_no_other_die() {
    changes_no_other_die(14, &["spend {who} 1 --on {roll}", "spend {who} 2 --on {roll}"], is_own);
}

#[test]
fn correcting_a_modifier_changes_no_other_die() {
    let amendments =
        &["amend {who}.{roll} --bonus +2D", "amend {who}.{roll} --bonus +1", "amend {who}.{roll} --bonus -1D"];
    changes_no_other_die(14, amendments, |roll| is_own(roll) || roll.name == "damage");
}

#[test]
fn ruling_on_a_wild_one_changes_no_other_die() {
    changes_no_other_die(10, &["amend {who}.{roll} --wild drop"], |roll| roll.complication);
}
