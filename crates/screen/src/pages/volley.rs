//! A squad's round in one step. The form proposes who attacks whom, and the GM adjusts it or just confirms.

use maud::{Markup, html};
use wilddie_campaign::view::{ChoiceView, Control, EntityView, Role};
use wilddie_language::combat::{AttackArgs, CombatVerb};
use wilddie_language::line::Options;
use wilddie_language::{flag, verb};
use wilddie_rules::chance::{Answer, Topic};

use super::attack::reaction;
use super::controls::*;
use super::{Screen, Selection};

/// A larger squad has no row for each member.
const MOST_LISTED: usize = 24;
const MOST_TARGETS: usize = 12;

/// A member's number is enough under the name of its group.
fn short_name(member: &EntityView) -> String {
    let number = member.group.as_ref().and_then(|group| member.name.strip_prefix(group)?.strip_prefix(' '));
    number.map_or_else(|| member.name.clone(), |number| format!("No. {number}"))
}

fn able<'a>(squad: &Selection<'a>) -> Vec<&'a EntityView> {
    squad.members.iter().copied().filter(|member| member.cannot_act.is_none()).collect()
}

impl Screen {
    pub(super) fn volley(&self, squad: &Selection, choices: &[ChoiceView]) -> Markup {
        let (able, mut targets) = (able(squad), self.targets(squad));
        targets.truncate(MOST_TARGETS);
        let Some(&first) = targets.first() else { return html! {} };
        let has_rows = (1..=MOST_LISTED).contains(&able.len());
        let ticks = html! {
            @for target in &targets {
                .row.spread id={ "aim-at-" (target.id) } {
                    label.tick data-remember={ (squad.name) " at " (target.name) } data-for-good {
                        input type="checkbox" name=(if has_rows { "aim" } else { "part" }) value=(target.name) checked
                            data-spread;
                        (target.name)
                    }
                    @if target.role == Role::Pc { (self.heros_reaction(target)) }
                }
            }
            p.hint.if-asked { "The odds are for no reaction from a player who is asked." }
        };
        let has_others = targets.iter().any(|target| target.role != Role::Pc);
        let fields = html! {
            (self.terms(squad, first, choices, html! {
                @if has_others { (reaction(first.parries_bolts, self.rules())) }
            }))
            @if has_rows {
                fieldset { legend { "At whom" } (ticks) }
                (self.pairs(&able, &targets))
            } @else {
                input type="hidden" name="word" value=(squad.name);
                (any_of("At whom", ticks))
            }
            (self.rare_terms(squad.lead(), self.target().and_then(|target| target.single())))
        };
        // When someone falls on either side, the proposal is made anew.
        let cast: Vec<String> = able.iter().take(MOST_LISTED).chain(&targets).map(|one| one.id.to_string()).collect();
        action(&format!("shot-{}", cast.join("-")), &[verb!(CombatVerb::Attack)], "Attack", fields)
    }

    fn pairs(&self, able: &[&EntityView], targets: &[&EntityView]) -> Markup {
        let ids = |ones: &[&EntityView]| ones.iter().map(|one| one.id).collect::<Vec<_>>();
        let proposed = self.snapshot.volley(&ids(able), &ids(targets));
        html! {
            fieldset.pairs data-needs="Give at least one of them a target." {
                legend { "Who attacks whom" }
                @for member in able {
                    label.pair {
                        span { (short_name(member)) }
                        select name="words" aria-label={ (member.name) " attacks" } {
                            @for target in targets {
                                option value=(line(&[&member.name, &target.name])) data-at=(target.name)
                                    selected[proposed.contains(&(member.id, target.id))] { (target.name) }
                            }
                            option value="" { "holds back" }
                        }
                    }
                }
            }
        }
    }

    /// It is settled here, so that the volley does not stop for each hero. One with a phone is asked there.
    fn heros_reaction(&self, hero: &EntityView) -> Markup {
        let given = |answer: Answer| format!("{}.{}={answer}", hero.name, Topic::React);
        let has_phone = self.has_phone(&hero.name);
        html! {
            @if hero.dodge.is_none() && hero.cannot_act.is_none() {
                span data-remember={ "at " (hero.name) } data-for-good {
                    select name=(flag!(Options.choices)) aria-label={ "How " (hero.name) " reacts" } {
                        option value=(given(Answer::No)) { "no reaction" }
                        option value=(given(Answer::Yes)) { "dodges or parries" }
                        option.asks value="" selected[has_phone] { "ask the player" }
                    }
                }
            }
        }
    }

    pub(super) fn combined_fire(&self, squad: &Selection, choices: &[ChoiceView]) -> Option<Markup> {
        let (able, targets) = (able(squad), self.targets(squad));
        choices.iter().find(|choice| able.len() > 1 && matches!(choice.control, Control::Attack { .. }))?;
        let (side, first) = (&squad.lead().side, *targets.first()?);
        let leaders = self.named(|one| one.side == *side && one.cannot_act.is_none() && one.sheet.is_being);
        let fields = html! {
            @if able.len() <= MOST_LISTED {
                (any_of("Who fires", html! {
                    @for member in &able { (one_of_list(&member.name, &short_name(member), true)) }
                }))
            } @else {
                input type="hidden" name="word" value=(squad.name);
            }
            .row {
                (select_as("At", "word", targets.iter().map(|one| (one.name.as_str(), one.name.clone()))))
                (select_as("Combine under", flag!(AttackArgs.leader), leaders))
            }
            (self.terms(squad, first, choices, reaction(first.parries_bolts, self.rules())))
            .row {
                (field("Command difficulty", flag!(AttackArgs.command_difficulty), ""))
                (field("Share on damage", flag!(AttackArgs.on_damage), "1D"))
            }
        };
        Some(action("combined", &[verb!(CombatVerb::Attack)], "Fire together", fields))
    }
}
