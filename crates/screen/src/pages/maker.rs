//! The form for making a character, on the GM's screen and on a phone.
//!
//! It holds all that has been chosen as terms of `create`. Each control adds one term, and the form is drawn again.

use maud::{Markup, html};
use wilddie_campaign::creation::Maker;
use wilddie_campaign::view::Rating;
use wilddie_language::creation::{breach, dice, left_over};
use wilddie_language::games::{label, powers_title};
use wilddie_language::line::{Evening, LibraryVerb, Verb, join};
use wilddie_language::phrases::{capitalized, count, spoken};
use wilddie_language::verb;
use wilddie_rules::creation::Tally;
use wilddie_rules::sheet::{Name, SkillId};

/// The GM's lists go so many pips past each limit.
const LEEWAY: i32 = 9;

/// The screen draws it once, and leaves it alone from then on.
pub(super) fn frame(maker: &Maker, stand_in: Option<&str>) -> Markup {
    html! { #maker data-keep data-stand-in=[stand_in] { (form(maker, stand_in)) } }
}

/// `stand_in` is that of the player whose character the GM is looking over.
pub fn form(maker: &Maker, stand_in: Option<&str>) -> Markup {
    let (order, design, catalog) = (&maker.order, &maker.order.design, &maker.catalog);
    let from = catalog.templates.iter().find(|one| order.from.as_deref() == Some(&one.name));
    html! {
        .maker data-terms=(serde_json::json!(maker.terms())) {
            (tallies(maker))
            .row {
                label.field.wide {
                    span { "Name" }
                    input #maker-name data-before="name=" value=[order.name.as_deref()] maxlength="60"
                        autocomplete="off";
                }
                @if catalog.species.len() > 1 {
                    label.field {
                        span { "Species" }
                        select {
                            @for one in &catalog.species {
                                option value={ "species=" (one.name) } selected[*one.name == *design.species.name] {
                                    (one.name)
                                }
                            }
                        }
                    }
                }
            }
            @if let Some(about) = &design.species.about { p.hint { (about) } }
            h3 { "Start from a template" }
            .buttons.templates {
                @for one in &catalog.templates {
                    button type="button" data-term={ "template=" (one.name) } aria-pressed=(from == Some(one))
                        title=(one.about()) {
                        (one.name)
                    }
                }
                button type="button" data-term="template=none" aria-pressed=(from.is_none()) { "From nothing" }
            }
            p.hint {
                (from.map_or("A template spends every die for you. You can then change anything.", |one| one.about()))
            }
            h3 { "Attributes and skills" }
            .columns {
                @for attribute in maker.rules.skills.attributes.keys() { (column(maker, attribute)) }
                (without_attribute(maker))
            }
            label.field {
                span { "Add a specialization, as skill: subject" }
                input data-before="" data-after="=+1D" data-clears
                    placeholder={ "e.g. " (maker.rules.skills.roles.melee) ": knives" } enterkeyhint="done"
                    autocomplete="off";
            }
            (powers(maker))
            (gear(maker))
            (verdict(maker, stand_in))
        }
    }
}

fn tallies(maker: &Maker) -> Markup {
    let (budget, words) = (&maker.budget, &maker.rules.game.words);
    let tally = |what: &str, tally: Tally, figure: String| {
        html! {
            span.over[tally.left() < 0] { (what) " " b { (figure) (if tally.left() < 0 { " over" } else { " left" }) } }
        }
    };
    html! {
        .tallies role="status" {
            (tally("Attributes", budget.attributes, dice(budget.attributes.left())))
            (tally("Skills", budget.skills, dice(budget.skills.left())))
            (tally(&label(words, "credits"), budget.credits, budget.credits.left().abs().to_string()))
            p.why-not #maker-mistake role="alert" hidden {}
        }
    }
}

/// A list of codes, which always has the present one.
fn codes(
    maker: &Maker,
    name: &SkillId,
    [least, most]: [Rating; 2],
    now: Rating,
    option: impl Fn(Rating) -> (String, String),
) -> Markup {
    let leeway = if maker.is_players { 0 } else { LEEWAY };
    let pips = (least.in_pips() - leeway).max(0).min(now.in_pips())..=(most.in_pips() + leeway).max(now.in_pips());
    html! {
        select aria-label=(capitalized(name)) {
            @for rating in pips.map(Rating::from_pips) {
                @let (term, text) = option(rating);
                option value=(term) selected[rating == now] { (text) }
            }
        }
    }
}

fn attribute_row(maker: &Maker, name: &SkillId) -> Markup {
    let design = &maker.order.design;
    let (least, most) = design.species.range(name).into_inner();
    let option = |rating: Rating| (format!("{name}={rating}"), rating.to_string());
    html! { .rating { b { (capitalized(name)) } (codes(maker, name, [least, most], design.attribute(name), option)) } }
}

/// Each option shows the whole code, and what it costs.
fn skill_row(maker: &Maker, name: &SkillId, added: Rating) -> Markup {
    let (design, rules) = (&maker.order.design, &maker.rules);
    let base = design.ratings(rules).find(&rules.skills, name).map_or(Rating::ZERO, |found| found.rating - added);
    let option = |more: Rating| match more {
        Rating::ZERO => (format!("drop={name}"), "none".to_owned()),
        more => (format!("{name}=+{more}"), format!("{} ({})", base + more, more.pool().signed())),
    };
    html! {
        .rating id={ "rating-" (name.replace(' ', "-")) } {
            span { (name) } (codes(maker, name, [Rating::ZERO, design.most_on(name, rules)], added, option))
        }
    }
}

/// The rows of those that are chosen, and a list of the rest.
fn skill_rows(maker: &Maker, of: &str, skills: &[&SkillId]) -> Markup {
    let chosen = &maker.order.design.skills;
    let is_here = |name: &SkillId| skills.iter().any(|skill| ***skill == *name.broad());
    let others = skills.iter().filter(|skill| !chosen.contains_key(**skill));
    html! {
        @for (name, &added) in chosen.iter().filter(|(name, _)| is_here(name)) { (skill_row(maker, name, added)) }
        (adder(
            &format!("Add a skill {of}"),
            "Add a skill…",
            others.map(|skill| (format!("{skill}=+1D"), skill.to_string())),
        ))
    }
}

fn adder(label: &str, prompt: &str, options: impl Iterator<Item = (String, String)>) -> Markup {
    let options: Vec<_> = options.collect();
    html! {
        @if !options.is_empty() {
            select.adder aria-label=(label) data-clears {
                option value="" { (prompt) }
                @for (term, text) in options { option value=(term) { (text) } }
            }
        }
    }
}

fn column(maker: &Maker, attribute: &SkillId) -> Markup {
    let (design, known) = (&maker.order.design, &maker.rules.skills);
    // A skill that two attributes share goes under the one that it is rolled from.
    let holder = |skill: &SkillId| {
        let holders = known.attributes.iter().filter(|(_, skills)| skills.contains(skill));
        holders.map(|(name, _)| name).min_by_key(|name| std::cmp::Reverse(design.attribute(name)))
    };
    let is_open = |skill: &&SkillId| {
        design.attribute(attribute) > Rating::ZERO || design.skills.keys().any(|own| *own.broad() == ***skill)
    };
    let skills: Vec<&SkillId> =
        known.attributes[attribute].iter().filter(|skill| holder(skill) == Some(attribute)).filter(is_open).collect();
    html! { .column { (attribute_row(maker, attribute)) (skill_rows(maker, &format!("of {attribute}"), &skills)) } }
}

/// Advanced skills, and the Force.
fn without_attribute(maker: &Maker) -> Markup {
    let (design, rules) = (&maker.order.design, &maker.rules);
    let advanced: Vec<&SkillId> = rules.skills.advanced.keys().collect();
    let is_begun = |skill: &&SkillId| design.attribute(skill) > Rating::ZERO || design.skills.contains_key(*skill);
    let begun: Vec<&SkillId> = rules.skills.force.iter().filter(is_begun).collect();
    let toggle = |term: String, is_on: bool, text: &str| {
        html! { button type="button" data-term=(term) aria-pressed=(is_on) { (text) } }
    };
    html! {
        @if !advanced.is_empty() {
            .column { .rating { b { "Advanced skills" } } (skill_rows(maker, "that is advanced", &advanced)) }
        }
        @if design.species.can_be_sensitive(rules) || design.force_sensitive {
            .column.force {
                (toggle(
                    format!("force-sensitive={}", if design.force_sensitive { "no" } else { "yes" }),
                    design.force_sensitive,
                    "Force-sensitive",
                ))
                @if design.force_sensitive || !begun.is_empty() {
                    p.hint { "Each Force skill costs 1D of attributes." }
                    .buttons {
                        @for skill in &rules.skills.force {
                            @let has = design.attribute(skill) > Rating::ZERO;
                            (toggle(format!("{skill}={}", if has { "0D" } else { "1D" }), has, &capitalized(skill)))
                        }
                    }
                    (skill_rows(maker, "of the Force", &begun))
                }
            }
        }
    }
}

fn chips(names: &[Name]) -> Markup {
    html! {
        @for name in names {
            button.chosen type="button" data-term={ "drop=" (name) } aria-label={ "Drop " (name) } { (name) " ×" }
        }
    }
}

fn powers(maker: &Maker) -> Markup {
    let (chosen, tally, power) = (&maker.order.design.powers, maker.budget.powers, &maker.rules.game.words.power);
    let open = maker.powers.iter().filter(|_| tally.left() > 0 || !maker.is_players);
    html! {
        @if tally.most > 0 || !chosen.is_empty() {
            h3 { (powers_title(&maker.rules)) " " small { (tally.spent) " of " (count(tally.most, power)) } }
            .buttons {
                (chips(chosen))
                (adder(
                    &format!("Learn a {power}"),
                    "Learn…",
                    open.map(|name| (format!("power={name}"), name.to_string())),
                ))
            }
        }
    }
}

fn gear(maker: &Maker) -> Markup {
    let design = &maker.order.design;
    let offer = |(name, price): (&Name, Option<u32>)| match price {
        Some(0) => Some((format!("buy={name}"), name.to_string())),
        Some(price) => Some((format!("buy={name}"), format!("{name} ({price})"))),
        None => (!maker.is_players).then(|| (format!("buy={name}"), format!("{name} (not for sale)"))),
    };
    html! {
        h3 { "Gear" }
        .buttons {
            (chips(&design.purchases)) (chips(&design.gear))
            (adder("Buy a weapon or armor", "Buy…", maker.rules.shop().into_iter().filter_map(offer)))
        }
        .row {
            label.field {
                span { "Anything else, for nothing" }
                input data-before="gear=" data-clears placeholder="e.g. rope" enterkeyhint="done" autocomplete="off";
            }
            @if !maker.is_players {
                label.field.narrow {
                    span { "Starting money" }
                    input type="number" min="0" data-before="credits=" value=(design.credits);
                }
            }
        }
    }
}

fn verdict(maker: &Maker, stand_in: Option<&str>) -> Markup {
    let (order, terms) = (&maker.order, maker.terms());
    let line = |start: &[&str]| {
        join(&start.iter().map(|&word| word.to_owned()).chain(terms.iter().cloned()).collect::<Vec<_>>())
    };
    let name = order.name.as_deref().unwrap_or_default();
    html! {
        ul.items.breaches {
            @for one in &maker.budget.breaches {
                @let (limit, is_waived) = (one.allowance(), order.waived.contains(&one.allowance()));
                li {
                    span.why-not[!is_waived] { (capitalized(&breach(one, &maker.rules))) "." }
                    @if !maker.is_players {
                        button type="button" data-term={ (if is_waived { "drop=" } else { "waive=" }) (limit) }
                            aria-pressed=(is_waived) {
                            "Waive " (spoken(limit))
                        }
                    }
                }
            }
        }
        @for text in left_over(&maker.budget) { p.hint { (text) ", and would be lost." } }
        @if maker.is_players && !maker.budget.breaches.is_empty() {
            p.hint { "You can send it as it is, and the GM decides." }
        }
        .go data-closes=(if stand_in.is_some() { "" } else { "all" }) {
            @match stand_in {
                _ if maker.is_players => button #finish.primary type="button" data-finish="" { "Send it to the GM" },
                Some(stand_in) => button #finish.primary type="button"
                    data-finish=(line(&[verb!(Evening::Approve), stand_in, "template=none"])) {
                    "Approve"
                },
                None => button #finish.primary type="button" data-finish=(line(&[verb!(Evening::Create), "--", name])) {
                    "Add to the party"
                },
            }
        }
        @if !maker.is_players {
            .buttons {
                button #keep-template type="button"
                    data-finish=(line(&[verb!(Verb::Library), verb!(LibraryVerb::Template), "--", name])) {
                    "Keep as a template under this name"
                }
            }
        }
    }
}
