//! What the GM's panel offers for one participant, or for a group.

use wilddie_language::Request;
use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::Verb;
use wilddie_language::narrator::Narrator;
use wilddie_language::printer::Printer;
use wilddie_rules::choices::{Choice, Chooser};
use wilddie_rules::command::Command;
use wilddie_rules::harm::HarmCommand;
use wilddie_rules::participant::Id;
use wilddie_rules::refusal::Refusal;

use crate::Snapshot;
use crate::store::State;
use crate::view::{ChoiceView, Control};

/// So many of a group are asked what they can do.
const MOST_ASKED: usize = 40;

impl Snapshot {
    pub fn printer(&self) -> Printer<'_> {
        Printer::new(&self.state.scene, &self.state.rules)
    }

    /// The refusal that a command would meet before any die is thrown.
    pub fn why_not(&self, command: &Command) -> Option<String> {
        let State { scene, rules, .. } = &self.state;
        let refusal = Chooser::new(scene, rules).why_not(command)?;
        Some(Narrator::new(rules, scene, scene).refusal(&refusal).message)
    }

    /// The same for a line, whose names and values may be wrong too.
    pub fn why_not_line(&self, request: &Request) -> Option<String> {
        let act = match &request.line.verb {
            Some(Verb::Act(act)) => act,
            Some(Verb::Library(args)) => return Some(crate::library::why_not(&self.state, &*self.host, args)?.message),
            _ => return None,
        };
        match Interpreter::new(&self.state.scene, &self.state.rules).command(act) {
            Ok(command) => self.why_not(&command),
            Err(error) => Some(error.message),
        }
    }

    /// The choices of the first member. For a group, they are joined by the buttons of the others, and each line
    /// calls them by `name`.
    pub fn choices(&self, name: &str, members: &[u32], target: Option<u32>) -> Vec<ChoiceView> {
        let State { scene, rules, .. } = &self.state;
        let (mut chooser, narrator) = (Chooser::new(scene, rules), Narrator::new(rules, scene, scene));
        let reason = |barred: Option<Refusal>| barred.map(|refusal| narrator.refusal(&refusal).message);

        let mut views: Vec<ChoiceView> = Vec::new();
        for (nth, &member) in members.iter().take(MOST_ASKED).enumerate() {
            let printer = Printer::new(scene, rules).for_chooser(Id(member), Some(name));
            for Choice { command, barred, .. } in chooser.choices(Id(member), target.map(Id)) {
                // Where a wound landed is asked about one participant at a time.
                if members.len() > 1 && matches!(command, Command::Harm(HarmCommand::Locate(_))) {
                    continue;
                }
                let is_new = |view: &ChoiceView| {
                    let is_button = view.control.is_button() || view.control == Control::RareButton;
                    nth == 0 || (is_button && views.iter().all(|old| old.label != view.label))
                };
                views.extend(ChoiceView::new(printer, &command, reason(barred)).filter(is_new));
            }
        }
        if members.len() == 1 {
            return views;
        }

        // A group's line is barred only when it is barred to all of them, and some verbs take no group.
        let for_all = |view: ChoiceView| {
            let Some(Verb::Act(act)) = Request::from_text(&view.line).ok()?.line.verb else { return None };
            let command = Interpreter::new(scene, rules).command(&act).ok()?;
            Some(ChoiceView { barred: reason(chooser.why_not(&command)), ..view })
        };
        views.into_iter().filter_map(for_all).collect()
    }
}
