//! Over random scenes: choices say what the rules would do, a refusal changes nothing, and printed lines parse back.

use std::collections::BTreeSet;

use clap::Subcommand;
use wilddie_language::Request;
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::{Act, Verb};
use wilddie_language::printer::Printer;
use wilddie_rules::chance::{Answer, Chance, Outcome, Question, Test};
use wilddie_rules::choices::{Choice, Chooser};
use wilddie_rules::command::Command;
use wilddie_rules::event::Log;
use wilddie_rules::play::{Asking, Played, Script, play};
use wilddie_rules::referee::{Authority, apply};
use wilddie_rules::refusal::Halt;
use wilddie_rules::roll::Roll;
use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::scene::Scene;

use crate::Evening;
use crate::typist::Typist;

const SCENES: u64 = 12;
const LINES: u64 = 150;
/// Their commands hold a sheet or an item, which no line can say, or they draw on the map, which is never a choice.
const UNPRINTED: [&str; 14] = [
    "add", "resize", "fixture", "give", "take", "wield", "deploy", "wall", "room", "door", "zone", "erase", "open",
    "shut",
];

/// Gives middling results, and halts the command at one of its rolls.
struct Halting {
    rolls_left: usize,
}

impl Chance for Halting {
    fn test(&mut self, test: &Test, log: &mut impl Log) -> Result<Outcome, Halt> {
        self.total(test.roll, log).map(|margin| test.outcome(margin, false))
    }

    fn total(&mut self, _: &Roll, _: &mut impl Log) -> Result<i32, Halt> {
        self.rolls_left = self.rolls_left.checked_sub(1).ok_or(Halt::Replay)?;
        Ok(6)
    }

    fn duration(&mut self, roll: &Roll, log: &mut impl Log) -> Result<i32, Halt> {
        self.total(roll, log)
    }

    fn choose(&mut self, question: Question) -> Result<Answer, Halt> {
        Ok(question.topic.default_answer())
    }
}

#[derive(Default)]
struct Seen {
    open: usize,
    barred: usize,
    halted: usize,
    printed_verbs: BTreeSet<String>,
}

struct Table<'a> {
    scene: Scene,
    rules: &'a Ruleset,
    typist: Typist,
    seen: &'a mut Seen,
}

impl Table<'_> {
    fn read(&self, line: &str) -> Option<Command> {
        let Some(Verb::Act(act)) = Request::from_text(line).ok()?.line.verb else { return None };
        Interpreter::new(&self.scene, self.rules).command(&act).ok()
    }

    fn after(&mut self, command: &Command) -> Option<Scene> {
        let mut script = Script::new(self.typist.below(1000) as u64);
        let played = play(&self.scene, self.rules, command, Authority::Rules, &mut script, Asking::TakeDefaults);
        played.ok().map(|(Played::Done(after, _) | Played::Waiting(after, ..))| after)
    }

    /// False if it has no line.
    fn parses_back(&mut self, command: &Command) -> bool {
        let Some(words) = Printer::new(&self.scene, self.rules).print(command) else { return false };
        assert_eq!(self.read(&words.line()).as_ref(), Some(command), "printed as `{}`", words.line());
        self.seen.printed_verbs.insert(words.to_words().remove(0));
        true
    }

    fn check_halting(&mut self, command: &Command) {
        let (mut scene, mut events) = (self.scene.clone(), Vec::new());
        let mut chance = Halting { rolls_left: self.typist.below(4) };
        if apply(&mut scene, self.rules, command, Authority::Rules, &mut chance, &mut events).is_err() {
            assert!(scene == self.scene && events.is_empty(), "{command:?} was half applied");
            self.seen.halted += 1;
        }
    }

    /// Gives one that is open.
    fn check_choices(&mut self) -> Option<Command> {
        let everyone: Vec<_> = self.scene.participants().map(|one| one.id).collect();
        let (who, target) = (self.typist.pick(everyone.clone())?, self.typist.pick(everyone));
        let choices = Chooser::new(&self.scene, self.rules).choices(who, target);
        let (mut labels, mut open) = (BTreeSet::new(), Vec::new());
        for Choice { command, barred, .. } in choices {
            assert_eq!(self.after(&command).is_none(), barred.is_some(), "{command:?} is barred by {barred:?}");
            assert!(self.parses_back(&command), "{command:?} has no line");
            let label = Printer::new(&self.scene, self.rules).for_chooser(who, None).print(&command).unwrap().label();
            assert!(labels.insert(label.clone()), "two choices are called {label}");
            match barred {
                Some(_) => self.seen.barred += 1,
                None => open.push(command),
            }
        }
        self.seen.open += open.len();
        self.typist.pick(open)
    }

    fn take(&mut self, command: &Command) {
        self.check_halting(command);
        if let Some(after) = self.after(command) {
            self.scene = after;
        }
    }
}

#[test]
fn choices_agree_with_the_rules_and_commands_print_as_lines_that_do_the_same() {
    let mut evening = Evening::new(0, &[]);
    let start = evening.campaign.snapshot(0).unwrap();
    let acts = Act::augment_subcommands(clap::Command::new("acts"));
    let verbs: Vec<&str> = acts.get_subcommands().map(clap::Command::get_name).collect();

    let mut seen = Seen::default();
    for seed in 0..SCENES {
        let (scene, typist) = (start.scene().clone(), Typist::new(seed));
        let mut table = Table { scene, rules: start.ruleset(), typist, seen: &mut seen };
        table.take(
            &table.read(["fight start", "chase Skiff Bike,g1,Ana --gap 9", "next round"][seed as usize % 3]).unwrap(),
        );
        for nth in 0..LINES {
            let verb = table.typist.pick(&verbs).unwrap();
            let line = table.typist.line_of(verb, &evening.view);
            if let Some(command) = table.read(&line) {
                table.parses_back(&command);
                table.take(&command);
            }
            if let Some(open) = (nth % 5 == 0).then(|| table.check_choices()).flatten() {
                table.take(&open);
            }
        }
    }

    println!("{} open choices, {} barred, {} commands halted", seen.open, seen.barred, seen.halted);
    assert!(seen.open > 500 && seen.barred > 500 && seen.halted > 200, "too few to prove much");
    let unprinted: Vec<_> =
        verbs.iter().filter(|verb| !seen.printed_verbs.contains(**verb) && !UNPRINTED.contains(verb)).collect();
    assert!(unprinted.is_empty(), "these were never printed: {unprinted:?}");
}
