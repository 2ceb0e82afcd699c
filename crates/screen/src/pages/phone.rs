//! A player's page, and the table view. Each control is a form whose fields are a `Deed`.

use maud::{Markup, html};
use wilddie_campaign::players::{Character, Figure, Pace, PlayerView, Question, Sighting};
use wilddie_campaign::view::{ChoiceView, Control, Plight};
use wilddie_language::phrases::{capitalized, clock, spoken};
use wilddie_language::report::Line;

use super::attack::RANGES;
use super::controls::{segments, select, select_as, tick};
use super::panel::drawer;
use super::roster::rungs;
use super::{document, log};

pub fn phone_page(view: Markup) -> Markup {
    let body = html! {
        (view)
        footer {
            #notice role="alert" {}
            p #connection role="status" {}
            #announcer.sr-only aria-live="polite" {}
        }
        script type="module" src="/assets/phone.js" {}
    };
    document("wilddie", "player", body)
}

pub fn shut_out(why: &str) -> Markup {
    html! { main #phone { section.card { h1 { "wilddie" } p { (capitalized(why)) "." } } } }
}

/// `mark` stands for the campaign.
pub fn phone(view: &PlayerView, mark: &str) -> Markup {
    let acting: Vec<&str> = view.figures.iter().filter(|one| one.acting).map(|one| one.name.as_str()).collect();
    let character = view.character.as_ref();
    let own_turn = character.is_some_and(|own| acting.contains(&own.name.as_str()));
    html! {
        main #phone.tv[character.is_none()] data-mark=(mark) {
            header #when.turn[own_turn] {
                span { (clock(view.time)) }
                @if let Some(round) = view.round { strong { "Round " (round) } }
                @match acting[..] {
                    _ if own_turn => strong { "▶ Your turn" },
                    [] => {},
                    [only] => span { "▶ " (only) },
                    [first, ..] => span { "▶ " (first) " and others" },
                }
            }
            @if let Some(character) = character { (standing(character)) }
            @if let Some(question) = &view.question { (ask(question)) }
            @if let Some(who) = &view.waiting_for { p #waiting.hint { "Waiting for " (who) "…" } }
            @if let Some(character) = character {
                @if let Some(latest) = view.log.first() {
                    section #latest.card aria-label="The latest" { (sighting(latest, Some(character))) }
                }
                section #deeds.card aria-label="Actions" hidden[view.question.is_some()] { (deeds(view, character)) }
            }
            section #figures.card aria-label="Who is here" { (figures(&view.figures)) }
            @let earlier = &view.log[view.log.len().min(character.is_some().into())..];
            @if !earlier.is_empty() {
                section #earlier.card aria-label="What has happened" { @for one in earlier { (sighting(one, None)) } }
            }
        }
    }
}

fn standing(own: &Character) -> Markup {
    html! {
        section #standing.card.(own.plight) {
            .title {
                h1 { (own.name) }
                span.state.(own.plight) { (rungs(&own.ladder, own.status)) " " span.status { (spoken(own.status)) } }
            }
            @if !own.penalties.is_empty() && own.plight != Plight::Dead {
                p.burden { b { (own.penalty) } " on every skill: " (own.penalties.join(", ")) }
            }
            @if !(own.tags.is_empty() && own.timers.is_empty()) {
                p.hint { ([&own.tags[..], &own.timers].concat().join(" · ")) }
            }
            dl.points { @for (what, count) in own.points { div { dt { (what) } dd { (count) } } } }
        }
    }
}

/// `field` and `value` are those of the button that is pressed.
fn tap(field: &str, value: &str, label: Markup) -> Markup {
    html! { button name=(field) value=(value) { (label) } }
}

fn ask(question: &Question) -> Markup {
    html! {
        form.question id={ "question-" (question.mark) } data-verb="answer" autocomplete="off" {
            input type="hidden" name="mark" value=(question.mark);
            p #question-text { (question.text) }
            .buttons {
                @for answer in &question.answers { (tap("value", answer, html! { (capitalized(answer)) })) }
                @if question.answers.is_empty() {
                    input name="value" inputmode="numeric" placeholder="Your total"
                        aria-label="The total of your real dice";
                    button.primary { "Roll or enter" }
                    label.tick { input #wild-one type="checkbox"; "My wild die showed 1" }
                }
            }
        }
    }
}

fn deeds(view: &PlayerView, own: &Character) -> Markup {
    let having = |is_wanted: fn(&Control) -> bool| own.choices.iter().filter(move |choice| is_wanted(&choice.control));
    let powers: Vec<_> = having(|control| matches!(control, Control::Raise(_) | Control::DropPower)).collect();
    let mut targets: Vec<&Figure> =
        view.figures.iter().filter(|one| !one.friend && one.plight != Plight::Dead).collect();
    targets.sort_by_key(|one| one.plight == Plight::Down);
    html! {
            @if let Some(why) = &own.cannot_act { p.why-not { (own.name) " " (why) "." } }
            (declaring(own))
            form.buttons data-verb="choose" {
                @for choice in having(|control| *control == Control::Button) { (choose(choice)) }
            }
            @if !own.paces.is_empty() {
                form.paces data-verb="choose" aria-label="Move" { @for one in &own.paces { (pace(one)) } }
            }
            @if !(targets.is_empty() || own.attacks.is_empty()) {
                (drawer("attack", "Attack", true, attack(view, own, &targets)))
            }
            @for check in having(|control| *control == Control::Check) {
                (drawer("skills", "Roll a skill", false, skills(own, check)))
            }
            @if !own.patients.is_empty() { (drawer("help", "First aid", false, first_aid(own))) }
            @if !powers.is_empty() {
                (drawer("force", "The Force", false, html! {
                    form.buttons data-verb="choose" { @for power in powers { (choose(power)) } }
                }))
            }
            (drawer("sheet", "Sheet", false, html! {
                dl { @for (what, text) in &own.belongings { dt { (what) } dd { (text) } } }
            }))
        label.tick data-keep { input #real-dice type="checkbox"; "I throw real dice" }
    }
}

/// A barred one is greyed. A tap on it is answered with the reason, since a phone shows no tooltips.
fn choose(choice: &ChoiceView) -> Markup {
    html! { button.barred[choice.barred.is_some()] name="choice" value=(choice.label) { (choice.label) } }
}

fn declaring(own: &Character) -> Markup {
    let counts = own.choices.iter().filter_map(|choice| match choice.control {
        Control::Declare(actions) => Some((actions, &choice.label)),
        _ => None,
    });
    html! {
        @if counts.clone().next().is_some() {
            form.counter data-verb="choose" aria-label="Declare actions" {
                span { "Actions this round" }
                @for (actions, label) in counts {
                    button name="choice" value=(label) aria-pressed=(own.actions == actions) { (actions) }
                }
            }
        }
    }
}

fn first_aid(own: &Character) -> Markup {
    html! {
        @for (patient, ways) in &own.patients {
            form.buttons data-verb="choose" aria-label={ "First aid for " (patient) } {
                input type="hidden" name="target" value=(patient);
                b { (patient) }
                @for way in ways { (choose(way)) }
            }
        }
    }
}

fn as_target(figure: &Figure) -> (&str, String) {
    (&figure.name, if figure.plight == Plight::Down { format!("{} (down)", figure.name) } else { figure.name.clone() })
}

fn pace(pace: &Pace) -> Markup {
    html! {
        button.barred[pace.choice.barred.is_some()] name="choice" value=(pace.choice.label)
                    aria-current=[pace.current.then_some("true")] {
                    b { (pace.choice.label) }
            small { (pace.meters) " m" @if let Some(difficulty) = pace.difficulty { " · needs " (difficulty) } }
        }
    }
}

fn attack(view: &PlayerView, own: &Character, targets: &[&Figure]) -> Markup {
    let weapons = own.attacks.iter().map(|attack| (attack.label.as_str(), attack.label.clone()));
    html! {
        form data-verb="choose" {
            (select_as("Target", "target", targets.iter().copied().map(as_target)))
                        (select_as("With", "choice", weapons))
            @if !view.chasing { (segments("Range", "range", &RANGES, "short")) }
            .title { (tick("Stun", "stun")) button.primary { "Attack" } }
        }
    }
}

fn skills(own: &Character, check: &ChoiceView) -> Markup {
    let choice = html! { input type="hidden" name="choice" value=(check.label); };
    let roll =
        |(name, code): &(String, String)| tap("skill", name, html! { span { (capitalized(name)) } b { (code) } });
    html! {
        @for list in [&own.attributes, &own.skills] {
                    form.skills data-verb="choose" { (choice) @for one in list { (roll(one)) } }
                }
                form.row data-verb="choose" {
                    (choice) (select("Another", "skill", own.untrained.iter().map(String::as_str))) button { "Roll" }
                }
    }
}

fn figures(figures: &[Figure]) -> Markup {
    html! {
        @for side in figures.chunk_by(|one, other| one.side == other.side) {
            h2 { (side[0].side) }
            ul {
                @for one in side {
                    li.figure.(one.plight).acting[one.acting] {
                        b { @if one.acting { "▶ " } (one.name) }
                        span.status { (one.status) }
                        @if !one.remarks.is_empty() { span.hint { (one.remarks.join(" · ")) } }
                    }
                }
            }
        }
        @if figures.is_empty() { p.hint { "Nobody is here yet." } }
    }
}

fn sighting(sighting: &Sighting, spender: Option<&Character>) -> Markup {
    html! {
        article.entry {
            @for line in &sighting.lines {
                @match line {
                    Line::Heading(text) => h3 { (text) },
                    Line::Says(tone, text) => p.says.(<&str>::from(tone)) { (text) },
                    Line::Roll(roll) => {
                        (log::roll(roll, false))
                        @let is_own = spender.is_some_and(|own| roll.roller.as_ref() == Some(&own.name));
                        @if let Some(mark) = sighting.mark.as_ref().filter(|_| is_own && roll.points_open > 0) {
                            form.spend data-verb="spend" {
                                input type="hidden" name="mark" value=(mark);
                                (tap("roll", &roll.reference, html! { "Spend a point on " (spoken(&roll.name)) }))
                            }
                        }
                    },
                }
            }
        }
    }
}
