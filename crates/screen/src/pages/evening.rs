//! Closing the evening, the recap, and reading the log.

use maud::{Markup, html};
use wilddie_campaign::evening::Recap;
use wilddie_language::line::{Evening, LogArgs, SessionVerb};
use wilddie_language::phrases::{clock, count};
use wilddie_language::roster::AWARD_TERMS;
use wilddie_language::{flag, stat, verb};

use super::Screen;
use super::controls::*;
use super::report::report;

const MOST_FOUND: u32 = 300;

pub(super) fn sentences(sentences: &[String]) -> Markup {
    html! { @for sentence in sentences { p { (sentence) } } }
}

impl Screen {
    /// That of the one being played.
    fn session(&self) -> u32 {
        self.snapshot.recap().map_or(1, |last| last.number + 1)
    }

    pub(super) fn closing(&self) -> Markup {
        html! {
            form #close-evening data-closes="all"
                data-command=(line(&[verb!(Evening::Session), verb!(SessionVerb::End)])) autocomplete="off" {
                p { "This ends session " (self.session()) ". Each player character gets:" }
                .row {
                    (usually("Character Points", stat!("cp" in AWARD_TERMS), "0"))
                    (field(&self.say("Force Points"), stat!("fp" in AWARD_TERMS), ""))
                    (field(&self.say("credits"), stat!("credits" in AWARD_TERMS), ""))
                }
                @if self.view.round.is_none() {
                    .ending {
                        (tick("The adventure ends too", flag!(SessionVerb::End.adventure)))
                        (self.verdicts(Some(flag!(SessionVerb::End.verdicts))))
                    }
                }
                @if self.edition.network().is_some() {
                    p.hint { "The players can then improve their characters on their phones, until play moves on." }
                }
                .go { button.primary { "Close the evening" } }
            }
        }
    }

    pub(super) fn recap(&self, Recap { number, for_gm, for_players, .. }: &Recap) -> Markup {
        html! {
            h3 { "For you" } (sentences(for_gm))
            h3 { "For the players" } (sentences(for_players))
            .buttons {
                button type="button" data-copy=(for_players.join("\n")) data-what="The players' recap" {
                    "Copy the players' recap"
                }
                (opens(&format!("history/{number}/"), "Read its log"))
            }
        }
    }

    /// `subject` is a session's number or nothing, a slash, and the words to look for.
    pub(super) fn history(&self, subject: &str) -> Markup {
        let (session, words) = subject.split_once('/').unwrap_or((subject, ""));
        let asked = LogArgs { count: Some(MOST_FOUND), find: Some(words.to_owned()), session: session.parse().ok() };
        let found = self.snapshot.log.found(&asked);
        let numbers: Vec<String> = (1..=self.session()).map(|number| number.to_string()).collect();
        let sessions =
            [("", "all".to_owned())].into_iter().chain(numbers.iter().map(|number| (number.as_str(), number.clone())));
        html! {
            form #history.row {
                label.field.wide { span { "Words" } input type="search" name="words" value=(words) autofocus; }
                (chosen_as("Session", "session", sessions, session)) button { "Search" }
            }
            p.hint role="status" {
                (count(found.len() as i64, "result"))
                @if found.len() == MOST_FOUND as usize { ". These are the latest; more words narrow them down" } "."
            }
            @for entry in found.iter().filter(|entry| !entry.amended) {
                article.entry {
                    (report(&entry.report.lines, &entry.report.summary, &|_| html! {}))
                    footer { code { (entry.command) } " " (clock(entry.time)) }
                }
            }
        }
    }
}
