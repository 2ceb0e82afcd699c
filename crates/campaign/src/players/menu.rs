//! The choices that a player is offered, with only the reasons that are theirs to know.

use wilddie_language::printer::Printer;
use wilddie_language::sight::Onlooker;
use wilddie_language::sight::Sight;
use wilddie_language::witness::Witness;
use wilddie_rules::checks::CheckCommand;
use wilddie_rules::choices::{Choice, Chooser};
use wilddie_rules::command::Command;
use wilddie_rules::participant::Id;
use wilddie_rules::refusal::{Refusal, Unable};
use wilddie_rules::sheet::SkillId;

use super::not_now;
use super::view::acting;
use crate::store::State;
use crate::view::{ChoiceView, Control};

pub(super) struct Menu<'a> {
    who: Id,
    chooser: Chooser<'a>,
    pub printer: Printer<'a>,
    witness: Witness<'a>,
}

impl<'a> Menu<'a> {
    pub fn new(State { scene, rules, .. }: &'a State, who: Id) -> Menu<'a> {
        let onlooker = Onlooker::new(scene, Some(who));
        // A choice that went with the end of their turn would show that someone unseen now has it.
        let (mut seeming, seems_to_act) = (scene.clone(), acting(scene, rules, &Sight::new(scene, rules, &onlooker)));
        if let Some(turn) = seeming.world.fight.as_mut().and_then(|fight| fight.turn.as_mut()) {
            turn.who = seems_to_act;
        }
        Menu {
            who,
            chooser: Chooser::new(&seeming, rules),
            printer: Printer::new(scene, rules).for_chooser(who, None),
            witness: Witness::new(rules, scene, scene, &onlooker),
        }
    }

    /// The target must be someone whom they can see.
    pub fn offers(&mut self, target: Option<Id>, is_wanted: fn(&Control) -> bool) -> Vec<(Command, ChoiceView)> {
        let choices = self.chooser.untried(self.who, target).into_iter().filter(|choice| choice.for_players);
        let offer = |Choice { command, .. }| {
            let view = ChoiceView::new(self.printer, &command, None).filter(|view| is_wanted(&view.control))?;
            let refusal = self.chooser.why_not(&command);
            // Care that does not fit the patient at all would list the healthy among the hurt.
            if target.is_some() && matches!(refusal, Some(Refusal::Unable(_, Unable::Untreatable(_)))) {
                return None;
            }
            let barred = refusal.map(|refusal| self.witness.refusal(&refusal).unwrap_or_else(not_now).message);
            Some((command, ChoiceView { barred, ..view }))
        };
        choices.filter_map(offer).collect()
    }

    /// Those of these skills and attributes that the rules would not let them roll now.
    pub fn unrollable<'s>(&mut self, skills: impl Iterator<Item = &'s String>) -> Vec<String> {
        let mut offers = self.chooser.untried(self.who, None).into_iter();
        let usual = offers.find_map(|choice| match choice.command {
            Command::Check(CheckCommand::Check(check)) => Some(check),
            _ => None,
        });
        let Some(mut check) = usual else { return Vec::new() };
        let is_refused = |skill: &&String| {
            check.skill = SkillId::new(skill);
            self.chooser.why_not(&CheckCommand::Check(check.clone()).into()).is_some()
        };
        skills.filter(is_refused).cloned().collect()
    }

    pub fn views(&mut self, target: Option<Id>, is_wanted: fn(&Control) -> bool) -> Vec<ChoiceView> {
        self.offers(target, is_wanted).into_iter().map(|(_, view)| view).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Asking, Campaign, Request};

    #[test]
    fn the_choices_do_not_show_that_someone_unseen_has_the_turn() {
        let mut campaign = Campaign::in_memory();
        let mut offered_after = |line: &str| {
            campaign.run(&Request::from_text(line).unwrap(), Asking::TakeDefaults).unwrap();
            let state = campaign.snapshot(0).unwrap().state;
            let views = Menu::new(&state, Id(1)).views(None, |_| true);
            views.into_iter().map(|view| (view.label, view.barred)).collect::<Vec<_>>()
        };
        offered_after("add character Rhea --pc");
        offered_after("add character Sniper --hidden");
        let on_her_turn = offered_after("fight start --first heroes");
        assert!(on_her_turn.contains(&("Delay".to_owned(), None)));
        assert_eq!(offered_after("next"), on_her_turn);
    }
}
