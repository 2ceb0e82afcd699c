//! The GM's form for defining a Force power or a spell.

use maud::{Markup, html};
use wilddie_campaign::view::EntityView;
use wilddie_language::force::{ForceVerb, POWER_TERMS};
use wilddie_language::phrases::capitalized;
use wilddie_language::{flag, stat, verb};
use wilddie_rules::force::{Harming, Heals, Ignores};
use wilddie_rules::sheet::SkillId;

use super::Screen;
use super::controls::{DIFFICULTIES, chosen, chosen_as, field, folded, optional, required, select, select_as};

const HARM: [(Harming, &str); 5] = [
    (Harming::Energy, "its dice, as energy"),
    (Harming::Physical, "its dice, as a blow"),
    (Harming::Margin, "as much as the roll succeeds by"),
    (Harming::StunMargin, "the same, but to stun"),
    (Harming::Push, "it throws the target back"),
];
const HEALING: [(Heals, &str); 6] = [
    (Heals::Mends, "one wound level, or its dice in Body Points"),
    (Heals::ToWounded, "a worse wound, down to wounded"),
    (Heals::Faster, "two more healing rolls"),
    (Heals::Sustains, "it keeps the dying stable"),
    (Heals::Wakes, "it wakes the unconscious"),
    (Heals::Fatigue, "it takes away fatigue"),
];
const IGNORED: [(Ignores, &str); 2] = [(Ignores::Pain, "the penalty for wounds"), (Ignores::Stuns, "new stuns")];

fn effect<T: Into<&'static str> + Copy>(label: &str, term: &str, kinds: &[(T, &str)]) -> Markup {
    let kinds = kinds.iter().map(|&(kind, words)| (kind.into(), words.to_owned()));
    select_as(label, term, [("", "none".to_owned())].into_iter().chain(kinds))
}

fn switch(label: &str, term: &str) -> Markup {
    select(label, term, ["no", "yes"])
}

fn difficulties() -> impl Iterator<Item = &'static str> {
    DIFFICULTIES.into_iter().chain(["opposed"])
}

impl Screen {
    pub(super) fn new_power(&self, learner: Option<&EntityView>) -> Markup {
        let rules = self.rules();
        let learner = learner.map_or("", |one| one.name.as_str());
        let people = [("", "nobody yet".to_owned())].into_iter().chain(self.named(|one| one.sheet.is_being));
        let targets = [("no", "its user".to_owned()), ("yes", "a target".to_owned())];
        let helped = [("", "every roll".to_owned())]
            .into_iter()
            .chain(rules.skills.names().map(|name| (name.as_str(), name.to_string())));
        html! {
            form #power data-command=(verb!(ForceVerb::Power)) data-closes autocomplete="off" {
                .row {
                    (required("Name", "word", "keen eye"))
                    (chosen_as("Known by", flag!(ForceVerb::Power.known_by), people, learner))
                }
                .row { (field("What it does, in a sentence", stat!("summary" in POWER_TERMS), "")) }
                @if rules.game.star_wars { (self.force_rolls()) } @else { (self.spell_roll()) }
                h3 { "When it works" }
                p.hint {
                    "Fill in what applies. If you leave all of it, you tell the table what happens. Damage always \
                     goes to a target."
                }
                .row {
                    (select_as("It affects", stat!("on-others" in POWER_TERMS), targets))
                    (field("For how long", stat!("for" in POWER_TERMS), "1m"))
                    (switch("Or as long as it is kept up", stat!("kept-up" in POWER_TERMS)))
                }
                .row {
                    (field("Bonus or penalty", stat!("modifier" in POWER_TERMS), "+1D"))
                    (select_as("On", stat!("on" in POWER_TERMS), helped))
                }
                .row {
                    (effect("Damage", stat!("damage" in POWER_TERMS), &HARM))
                    (effect("Healing", stat!("heals" in POWER_TERMS), &HEALING))
                    (field("Its dice", stat!("dice" in POWER_TERMS), "4D"))
                }
                (folded("More", self.rare_effects()))
                .go { button.primary { "Define" } }
            }
        }
    }

    fn force_rolls(&self) -> Markup {
        let skills = &self.rules().force.skills;
        let needs = |skill: &str, term| optional(&capitalized(skill), term, difficulties());
        html! {
            div data-needs="Give it a difficulty for at least one skill." {
                .row {
                    (needs(&skills.control, stat!("control" in POWER_TERMS)))
                    (needs(&skills.sense, stat!("sense" in POWER_TERMS)))
                    (needs(&skills.alter, stat!("alter" in POWER_TERMS)))
                }
                (folded("Another skill, as for a spell", html! {
                    .row {
                        (field("Skill", stat!("skill" in POWER_TERMS), "magic"))
                        (needs("Difficulty", stat!("difficulty" in POWER_TERMS)))
                    }
                }))
            }
        }
    }

    /// The skills that spells already use come first, and then the other extranormal ones.
    fn spell_roll(&self) -> Markup {
        let rules = self.rules();
        let mut known: Vec<&SkillId> = rules.skills.names().collect();
        known.sort_by_key(|&skill| {
            (
                rules.powers.values().all(|power| power.skill.as_ref() != Some(skill)),
                rules.skills.attribute_of(skill).is_none_or(|own| !rules.skills.is_extranormal(own)),
            )
        });
        html! {
            .row {
                (select("Cast with", stat!("skill" in POWER_TERMS), known.iter().map(|skill| skill.as_str())))
                (chosen("Difficulty", stat!("difficulty" in POWER_TERMS), difficulties(), "moderate"))
            }
        }
    }

    fn rare_effects(&self) -> Markup {
        let rules = self.rules();
        let skills = || rules.skills.force.iter().map(|skill| skill.as_str());
        html! {
            .row {
                (effect("Its user ignores", stat!("ignores" in POWER_TERMS), &IGNORED))
                (switch("Absorbs energy", stat!("absorbs" in POWER_TERMS)))
                (switch("Moves a thing", stat!("moves" in POWER_TERMS)))
                (field("Time to use", stat!("takes" in POWER_TERMS), "1m"))
            }
            @if rules.game.star_wars {
                .row {
                    (switch("Costs a Dark Side Point", stat!("dark" in POWER_TERMS)))
                    (optional("Proximity goes on", stat!("proximity" in POWER_TERMS), skills()))
                    (optional("Relationship goes on", stat!("relationship" in POWER_TERMS), skills()))
                }
            }
        }
    }
}
