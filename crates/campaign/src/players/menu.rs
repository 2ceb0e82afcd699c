//! The choices that a player is offered, with only the reasons that are theirs to know.

use wilddie_language::printer::Printer;
use wilddie_language::sight::Onlooker;
use wilddie_language::witness::Witness;
use wilddie_rules::choices::{Choice, Chooser};
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;

use super::not_now;
use crate::store::State;
use crate::view::ChoiceView;

pub(super) struct Menu<'a> {
    who: Id,
    chooser: Chooser<'a>,
    pub printer: Printer<'a>,
    witness: Witness<'a>,
}

impl<'a> Menu<'a> {
    pub fn new(State { scene, rules, .. }: &'a State, who: Id) -> Menu<'a> {
        Menu {
            who,
            chooser: Chooser::new(scene, rules),
            printer: Printer::new(scene, rules).for_chooser(who, None),
            witness: Witness::new(rules, scene, scene, &Onlooker::new(scene, Some(who))),
        }
    }

    /// The target must be someone whom they can see.
    pub fn offers(&mut self, target: Option<Id>) -> Vec<(Command, ChoiceView)> {
        let choices = self.chooser.choices(self.who, target).into_iter().filter(|choice| choice.for_players);
        let offer = |Choice { command, barred, .. }| {
            let reason = barred.map(|refusal| self.witness.refusal(&refusal).unwrap_or_else(not_now).message);
            ChoiceView::new(self.printer, &command, reason).map(|view| (command, view))
        };
        choices.filter_map(offer).collect()
    }

    pub fn views(&mut self, target: Option<Id>) -> Vec<ChoiceView> {
        self.offers(target).into_iter().map(|(_, view)| view).collect()
    }
}
