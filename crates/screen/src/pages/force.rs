//! The GM's forms for the Force: choosing a power, raising it, and putting it on a sheet.

use maud::{Markup, html};
use wilddie_campaign::view::{ChoiceView, Control, EntityView};
use wilddie_language::force::{ForceVerb, RaiseArgs};
use wilddie_language::games::raise_word;
use wilddie_language::phrases::{capitalized, count};
use wilddie_language::roster::RosterVerb;
use wilddie_language::{flag, stat, verb};
use wilddie_rules::entity::Entity;
use wilddie_rules::force::{Harming, Power, power_key};
use wilddie_rules::participant::Id;
use wilddie_rules::roster::Study;

use super::Screen;
use super::attack::range_or;
use super::controls::*;
use super::focus::Selection;
use super::power_form::{PowerForm, about};

fn raising(who: &EntityView, name: &str) -> String {
    format!("raise/{}/{}", who.id, power_key(name))
}

impl Screen {
    pub(super) fn force(&self, being: &EntityView, choices: &[ChoiceView]) -> Markup {
        let own = choices
            .iter()
            .filter_map(|choice| if let Control::Raise(power) = &choice.control { Some(power) } else { None });
        let harmless = tick("It is not meant to hurt anyone", flag!(ForceVerb::CallDark.harmless));
        html! {
            .buttons { @for power in own { (opens(&raising(being, power), &format!("{}…", capitalized(power)))) } }
            .buttons {
                (opens(&format!("powers/{}", being.id), &format!("Any other {}…", self.power_word())))
                (opens(&format!("power/{}", being.id), &format!("Define a {}…", self.power_word())))
            }
            @if self.rules().game.star_wars {
                (folded(
                    "Call on the dark side",
                    action("call-dark", &[verb!(ForceVerb::CallDark), &being.name], "Call", html! {
                        p.hint { "It doubles their dice if it answers, and costs a Dark Side Point either way." }
                        (harmless)
                    }),
                ))
            }
        }
    }

    fn power_word(&self) -> &str {
        if self.rules().game.star_wars { "power" } else { &self.rules().game.words.power }
    }

    /// Every power that the rules know, those that they have the skills for first.
    pub(super) fn all_powers(&self, who: &EntityView) -> Markup {
        let mut powers: Vec<_> = self.gear.powers.iter().collect();
        let lead = Entity::new(self.snapshot.scene(), self.rules(), &self.snapshot.scene()[Id(who.id)]);
        let can_roll = |power: &Power| power.rolls(&self.rules().force).all(|roll| lead.find(roll.skill).is_ok());
        powers.sort_by_key(|one| (!can_roll(&one.power), &one.name));
        html! {
            label.field {
                span { "Search" }
                input type="search" data-filters="#all-powers > li" placeholder="heal, mind, dark…";
            }
            ul.items #all-powers {
                @for one in powers {
                    li {
                        span { b { (capitalized(&one.name)) } " " (one.description) br; small { (one.summary) } }
                        (opens(&raising(who, &one.name), &format!("{}…", raise_word(self.rules().game.star_wars))))
                    }
                }
            }
            p.hint.no-power { "No power has those words." }
        }
    }

    /// The dialog's title and its form. `subject` is someone's id and a power's key.
    pub(super) fn raise(&self, subject: &str) -> Option<(&str, Markup)> {
        let (id, key) = subject.split_once('/')?;
        let (who, found) =
            (self.with_id(id.parse().ok()?)?, self.gear.powers.iter().find(|one| power_key(&one.name) == key)?);
        let (power, rules) = (&found.power, self.rules());

        let picked: Vec<u32> = self.target().iter().flat_map(|target| &target.members).map(|one| one.id).collect();
        let mut people: Vec<&EntityView> = self
            .on_stage()
            .filter(|one| !one.dead && one.site.is_none() && (one.id != who.id || power.chooses.is_some()))
            .collect();
        people.sort_by_key(|one| (!picked.contains(&one.id), (one.side == who.side) != power.is_helpful()));
        people.truncate(super::MOST_CHOICES);
        let listed = who.sheet.skills.keys().chain(who.sheet.attributes.keys());
        let unlisted = self.gear.skills.iter().filter(|name| listed.clone().all(|own| own != *name));
        let form = PowerForm {
            power,
            rules: &rules.force,
            is_on_phone: false,
            is_on_map: self.conveyance(who).unwrap_or(who).at.is_some(),
            people: people.iter().map(|one| one.name.as_str()).collect(),
            attributes: rules.skills.attributes.keys().map(|name| name.as_str()).collect(),
            skills: listed
                .clone()
                .chain(unlisted)
                .map(String::as_str)
                .filter(|name| !rules.skills.is_force(name))
                .collect(),
            has_dark_side: rules.game.star_wars,
            has_dark_dice: who.sheet.dark_side_points > 0 && !who.turned,
            counts_actions: self.view.round.is_some(),
        };
        let fields = html! {
            p { b { (who.name) } }
            (about(power, &rules.force))
            @if power.each_further.is_some() {
                fieldset.members data-name=(flag!(RaiseArgs.target)) data-joins=","
                    data-needs="Tick at least one target." {
                    legend { "On" }
                    @for (nth, one) in people.iter().enumerate() {
                        (one_of_list(&one.name, &one.name, picked.contains(&one.id) || (picked.is_empty() && nth == 0)))
                    }
                }
            }
            .row {
                @if power.each_further.is_none() { (form.target()) }
                @if power.is_opposed() { (tick("They do not resist", flag!(RaiseArgs.willing))) }
                @if power.damage == Some(Harming::Push) && who.at.is_none() {
                    (tick("Into a wall", flag!(RaiseArgs.wall)))
                }
            }
            (form.terms())
            @if power.takes_time() {
                label.tick {
                    input type="checkbox" name=(flag!(RaiseArgs.finish)) value="" checked[self.view.round.is_none()];
                    "Run the clock until it takes effect"
                }
            }
            (folded("Points, or a harder or easier roll", html! {
                (effort(self.rules()))
                .row { (field("Add to the first difficulty", flag!(RaiseArgs.modifier), "5")) }
            }))
        };
        let words = [verb!(ForceVerb::Raise), &who.name, &found.name];
        Some((
            &found.name,
            html! {
                div data-closes="all" { (action("raise", &words, raise_word(self.rules().game.star_wars), fields)) }
            },
        ))
    }

    /// For a sheet.
    pub(super) fn powers_on_sheet(&self, who: &Selection) -> Markup {
        let (set, own) = (verb!(RosterVerb::Set), &who.lead().sheet.powers);
        let known = |name: &str| self.gear.powers.iter().find(|one| power_key(&one.name) == power_key(name));
        let mut others: Vec<&str> = self.gear.powers.iter().map(|one| one.name.as_str()).collect();
        others.retain(|name| own.iter().all(|own| power_key(own) != power_key(name)));
        others.sort_unstable();
        let lead = Entity::new(self.snapshot.scene(), self.rules(), &self.snapshot.scene()[Id(who.lead().id)]);
        let price = |name: &str| lead.cost_to_improve(&Study::Power(name.into()), false);
        let priced =
            others.iter().filter_map(|&name| Some((name, format!("{name}, for {}", count(price(name)?, "point")))));
        let others = others.iter().map(|&name| (name, name.to_owned()));
        html! {
            h3 { (self.say("Force powers")) }
            ul.items {
                @for name in own {
                    li {
                        span {
                            b { (capitalized(name)) } " "
                            (known(name).map_or(
                                "is not a power that the rules know. Define it to raise it.".to_owned(),
                                |one| one.summary.clone(),
                            ))
                        }
                        (button("Take away", &[set, who.name, &format!("{}{name}", stat!("forget"))]))
                    }
                }
            }
            .side-by-side {
                (errand(
                    "add-power",
                    &[set, who.name],
                    "Add",
                    select_as(&format!("Add a {}, for free", self.power_word()), stat!("power"), others),
                ))
                @if who.single().is_some() {
                    (errand(
                        "learn-power",
                        &[verb!(RosterVerb::Improve), who.name],
                        "Learn",
                        select_as("Or for Character Points", "word", priced),
                    ))
                }
            }
        }
    }

    /// For someone who has parried a bolt this round.
    pub(super) fn deflect(&self, target: Option<&EntityView>, choices: &[ChoiceView]) -> Option<Markup> {
        let (choice, target) = (choices.iter().find(|choice| choice.control == Control::Deflect)?, target?);
        let usual = if self.view.chase.is_some() { "as the chase has it" } else { "that the bolt came from" };
        let fields = html! {
            p { "Send the bolt at " b { (target.name) } }
            .row { (range_or(usual)) }
            (folded("Points and more", effort(self.rules())))
        };
        Some(choice_form(&format!("deflect-{}", target.id), choice, fields))
    }
}
