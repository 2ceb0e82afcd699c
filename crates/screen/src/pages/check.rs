//! The forms for skill rolls: alone, opposed, combined, and to work a part of a building.

use maud::{Markup, html};
use wilddie_campaign::view::EntityView;
use wilddie_language::checks::{CheckArgs, CheckVerb, PaceArgs};
use wilddie_language::phrases::{capitalized, spoken};
use wilddie_language::{flag, verb};

use super::controls::*;
use super::{Screen, Selection};

fn pace() -> Markup {
    let prepared = |doublings: u32| {
        (format!("{}={doublings}", flag!(PaceArgs.prepare)), format!("{} times as long", 1 << doublings))
    };
    let usual = [("", "steady"), (flag!(PaceArgs.rush), "rushed"), (flag!(PaceArgs.careful), "careful")];
    let paces: Vec<_> =
        usual.map(|(flag, text)| (flag.to_owned(), text.to_owned())).into_iter().chain([2, 3].map(prepared)).collect();
    select_as("Pace", "flag", paces.iter().map(|(flag, text)| (flag.as_str(), text.clone())))
}

/// With none, the result says which level it reaches.
fn level_or_none() -> Markup {
    html! {
        label.field {
            span { "Difficulty" }
            select name="word" data-level {
                @for level in DIFFICULTIES { option value=(level) selected[level == "moderate"] { (spoken(level)) } }
                option value="" { "see how well it goes" }
            }
        }
    }
}

/// It starts at nobody, which is left out of the command.
fn someone<'a>(label: &str, name: &str, choices: impl Iterator<Item = (&'a str, String)>) -> Markup {
    select_as(label, name, [("", "–".to_owned())].into_iter().chain(choices))
}

impl Screen {
    /// Those on the sheet first, with their codes.
    fn skill(&self, roller: &EntityView) -> Markup {
        let sheet = &roller.sheet;
        let own = sheet
            .attributes
            .iter()
            .chain(&sheet.skills)
            .map(|(name, code)| (name.as_str(), format!("{} {code}", capitalized(name))));
        let unlisted = |name: &&String| !sheet.attributes.contains_key(*name) && !sheet.skills.contains_key(*name);
        let others = self.gear.skills.iter().filter(unlisted).map(|name| (name.as_str(), name.clone()));
        select_as("Skill", "word", own.chain(others))
    }

    fn known_skills(&self) -> impl Iterator<Item = &str> {
        self.gear.skills.iter().map(String::as_str)
    }

    pub(super) fn check(&self, actor: &Selection) -> Markup {
        let able = |one: &EntityView| one.sheet.is_being && one.conscious;
        let fields = html! {
            .row {
                (self.skill(actor.lead())) (level_or_none())
                (either("effort", html! {
                    (tick("Not an action", flag!(CheckArgs.free)))
                    (once(tick("Secret", flag!(CheckArgs.secret))))
                }))
            }
            (folded("Points, or an exact difficulty", html! {
                (effort(self.rules()))
                .row { (exact_difficulty("Difficulty as a number", "word")) (pace()) }
            }))
            @if actor.single().is_none() {
                (folded("As a combined action", html! {
                    .row {
                        (either("effort", someone("Combine under", flag!(CheckArgs.leader), self.named(able))))
                        (field("Command difficulty", flag!(CheckArgs.command_difficulty), ""))
                    }
                }))
            }
        };
        let is_foe = |one: &EntityView| able(one) && !actor.any(|own| own.side == one.side);
        let friends = self.named(|one| able(one) && !is_foe(one) && !actor.any(|own| own.id == one.id));
        let crowds = self.crowds(self.on_stage().filter(|one| is_foe(one)));
        let opponents: Vec<_> = self.named(is_foe).chain(crowds).chain(friends).collect();
        let lead = actor.lead();
        let whole_side = (self.handles.side(&lead.side), format!("all of {}", lead.side));
        let rollers = [(actor.name, actor.title().to_owned()), whole_side];
        html! {
            (action("check", &[verb!(CheckVerb::Check), actor.name], "Roll", fields))
            @if !opponents.is_empty() {
                (folded("An opposed roll", action("opposed", &[verb!(CheckVerb::Check)], "Oppose", html! {
                    .row {
                        (select_as("Who", "word", rollers))
                        (self.skill(actor.lead()))
                        (select_as("Against", flag!(CheckArgs.against), opponents))
                        (optional("Their skill, if another", flag!(CheckArgs.against_skill), self.known_skills()))
                        (once(tick("Secret", flag!(CheckArgs.secret))))
                    }
                    (effort(self.rules()))
                })))
            }
        }
    }

    /// A roll against which the part's jam and its building's ionization count.
    pub(super) fn work_on(&self, part: &EntityView) -> Markup {
        let locks = self.rules().skills.roles.locks.as_str();
        let usual_first = self
            .known_skills()
            .filter(|&skill| skill == locks)
            .chain(self.known_skills().filter(|&skill| skill != locks));
        let fields = html! {
            .row {
                (self.worker("Who works it", locks, part)) (select("With", "word", usual_first))
                (level("Difficulty", "word", "moderate"))
            }
            (folded("Pace, points and more", html! {
                .row { (exact_difficulty("Difficulty as a number", "word")) (pace()) } (effort(self.rules()))
            }))
        };
        action(
            &format!("work-on-{}", part.id),
            &[verb!(CheckVerb::Check), flag!(CheckArgs.on), &part.name],
            "Roll",
            fields,
        )
    }
}
