//! Telling an attribute from a skill that has the name of another game's attribute, as `charm` has.

use wilddie_rules::ruleset::Skills;

use super::label::{Label, Mark, attribute_name};
use crate::text::Page;

struct Game {
    attributes: &'static [&'static str],
    /// As they are written, which for `tech` is an abbreviation elsewhere.
    skills: &'static [&'static str],
}

/// Star Wars, OpenD6 Space, Adventure and Fantasy, and Mini Six.
const GAMES: [Game; 5] = [
    Game { attributes: &["dexterity", "knowledge", "mechanical", "perception", "strength", "technical"], skills: &[] },
    Game {
        attributes: &["agility", "knowledge", "mechanical", "perception", "strength", "technical", "metaphysics"],
        skills: &[],
    },
    Game {
        attributes: &[
            "reflexes",
            "coordination",
            "physique",
            "knowledge",
            "perception",
            "presence",
            "extranormal",
            "magic",
            "miracles",
            "psionics",
        ],
        skills: &["charm", "tech"],
    },
    Game {
        attributes: &[
            "agility",
            "coordination",
            "physique",
            "intellect",
            "acumen",
            "charisma",
            "extranormal",
            "magic",
            "miracles",
        ],
        skills: &["charm"],
    },
    Game { attributes: &["might", "agility", "wit", "charm"], skills: &["magic"] },
];

/// With fewer of a game's attributes than this, a block could be of any game.
const LEAST_TELLING: usize = 3;

/// One being's marks, without the attributes that are skills in its game.
pub fn without_skills<'a>(page: &Page, marks: &[Mark<'a>], skills: &Skills) -> Vec<Mark<'a>> {
    let attributes = || marks.iter().filter(|mark| mark.label == Label::Attribute);
    let belongs = |game: &Game, mark: &Mark| game.attributes.contains(&attribute_name(mark.text).as_str());
    if marks.iter().any(|mark| mark.label == Label::AllStats) {
        // A default stands for the six, and its exceptions give other attributes a capital.
        let is_usual = |mark: &Mark| skills.attributes.keys().any(|name| skills.same(name, &attribute_name(mark.text)));
        let is_skill =
            |mark: &Mark| mark.label == Label::Attribute && emphasis(mark) == Emphasis::None && !is_usual(mark);
        return marks.iter().filter(|mark| !is_skill(mark)).copied().collect();
    }
    let best = GAMES.iter().rev().max_by_key(|game| attributes().filter(|mark| belongs(game, mark)).count());
    let game = best.unwrap_or(&GAMES[0]);
    let own: Vec<&Mark> = attributes().filter(|mark| belongs(game, mark)).collect();
    if own.len() < LEAST_TELLING {
        return marks.to_vec();
    }

    let least_emphasis = own.iter().map(|mark| emphasis(mark)).min().unwrap_or(Emphasis::Capital);
    let deepest = own.iter().map(|mark| depth(page, mark)).max().unwrap_or(usize::MAX);
    let own_end = own.last().map_or(0, |mark| mark.text.end());
    let list = marks.iter().find(|mark| mark.label == Label::Skills && mark.text.start > own_end);
    let is_skill = |mark: &Mark| {
        let is_shouted = emphasis(mark) == Emphasis::Shouted && page.starts_line(mark.text);
        let is_games_own = game.skills.iter().any(|skill| mark.text.text.eq_ignore_ascii_case(skill));
        let is_listed = list.is_some_and(|list| list.text.start < mark.text.start);
        emphasis(mark) < least_emphasis || depth(page, mark) > deepest || (!is_shouted && (is_games_own || is_listed))
    };
    let is_foreign = |mark: &Mark| mark.label == Label::Attribute && !belongs(game, mark);
    marks.iter().filter(|mark| !(is_foreign(mark) && is_skill(mark))).copied().collect()
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Emphasis {
    None,
    Capital,
    Shouted,
}

fn emphasis(mark: &Mark) -> Emphasis {
    match mark.text.text {
        word if word.starts_with(char::is_lowercase) => Emphasis::None,
        word if word.contains(char::is_lowercase) => Emphasis::Capital,
        _ => Emphasis::Shouted,
    }
}

/// How far its line is indented, with a bullet as one step.
fn depth(page: &Page, mark: &Mark) -> usize {
    page.line(mark.text).indent + usize::from(page.all().before(mark.text).tail(200).last_line().text.starts_with('|'))
}
