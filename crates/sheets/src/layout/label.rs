//! The words that open a field, such as `Move:` and `DEXTERITY 3D`.

use std::sync::LazyLock;

use regex::bytes::Regex;
use wilddie_rules::ruleset::Skills;

use super::vehicle::{carried_craft, is_inline};
use crate::pattern::compile;
use crate::text::{Page, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Name,
    Type,
    /// `Kind: droid`, as wilddie itself writes it.
    Kind,
    /// Stands between the name and the attributes: species, age and the like.
    Identity,
    /// Free prose.
    Description,
    /// A short figure that no rule uses, such as Size.
    Remark,
    /// `All stats are 2D except`.
    AllStats,
    /// `All other stats are 2D`.
    OtherStats,
    Attribute,
    Skills,
    /// `Control 4D`, wherever it stands.
    ForceSkill,
    Powers,
    Abilities,
    Gear,
    Weapons,
    Armor,
    Move,
    Scale,
    Cost,
    Credits,
    CharacterPoints,
    ForcePoints,
    DarkSidePoints,
    BodyPoints,
    /// `Static: Dodge 12, Block 9`.
    Static,
    /// `CP/FP: 5/1`.
    BothPoints,
    /// Anything that only a vehicle has.
    Vehicle,
    /// The bracket that opens `Skiff (move 30, body strength 2D)`.
    InlineVehicle,
}

/// What must surround a label's words, so that the same words in a sentence are not taken for it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    /// A colon follows, or they have the line to themselves. They may end a line whose breaks were lost.
    Colon,
    /// The same, but they must also start a clause: `Body Armor:` is not `Armor:`.
    Opening,
    /// A colon follows, or they start a clause and a number follows.
    Number,
    /// They start a clause and a die code follows.
    Code,
    /// They start a clause.
    Phrase,
}

/// Where two entries start with the same word, the longer comes first.
const LABELS: &[(Label, Form, &str)] = &[
    (Label::OtherStats, Form::Code, r"all (other|remaining) (stats|attributes|skills)( and skills)?( are| at)?"),
    (Label::AllStats, Form::Code, r"all (stats|statistics|attributes|skills)( and (skills|attributes))?( are| at)?"),
    (Label::BothPoints, Form::Number, r"cp ?/ ?fp"),
    (Label::CharacterPoints, Form::Number, r"char(acter|\.)? (points?|pts)|cps?"),
    (Label::ForcePoints, Form::Number, r"(force|fate|hero) (points?|pts)|fps?"),
    (Label::DarkSidePoints, Form::Number, r"dark\s?side (points?|pts)|dsps?"),
    (Label::Move, Form::Number, r"move(ment)?"),
    (Label::Credits, Form::Number, r"credits"),
    (Label::Cost, Form::Colon, r"cost"),
    (Label::Scale, Form::Opening, r"scale( value| modifier)?|size value"),
    (Label::BodyPoints, Form::Number, r"body points"),
    (Label::Remark, Form::Number, r"<strength> damage|wound levels?|funds|silver|orneriness"),
    (Label::Remark, Form::Colon, r"size|availability|force[\s-]?sensitive"),
    (Label::Remark, Form::Phrase, r"this character is( not)? force[\s-]?sensitive"),
    (Label::Vehicle, Form::Code, r"body( strength)?|hull( toughness| strength| code)?|man(eu|oeu)ve?rability|mnv"),
    (Label::Vehicle, Form::Colon, r"craft"),
    (Label::Name, Form::Opening, r"(character )?name"),
    (Label::Kind, Form::Opening, r"kind"),
    (Label::Type, Form::Colon, r"(template |character )?type|template|occupation"),
    (Label::Identity, Form::Colon, r"species|race|(ht/)?sex|gender|age|height|weight|homeworld|affiliation|player"),
    (Label::Description, Form::Colon, r"capsule|source|(physical )?description|background|personality|objectives?"),
    (Label::Description, Form::Colon, r"(a )?quote|story factors?|(dis)?advantages|perks|complications"),
    (Label::Description, Form::Opening, r"(gm |game )?notes?"),
    (Label::Static, Form::Opening, r"static( defenses)?"),
    (Label::Powers, Form::Colon, r"(force )?powers( known)?|spells( known)?"),
    (Label::ForceSkill, Form::Code, r"control|sense|alter"),
    (Label::Skills, Form::Colon, r"force skills"),
    (Label::Abilities, Form::Colon, r"(special|natural|racial|species) (abilit(y|ies)|skills)"),
    (Label::Abilities, Form::Opening, r"abilities|racial|attacks"),
    (
        Label::Skills,
        Form::Opening,
        r"(attributes ?(/|and|&) ?)?skills|attributes|stats|stat block[^\n:]*|specializations",
    ),
    (Label::Gear, Form::Colon, r"equipments?|equipped with"),
    (Label::Gear, Form::Opening, r"gear|possessions"),
    (Label::Weapons, Form::Opening, r"weapons?"),
    (Label::Armor, Form::Opening, r"armou?r"),
];

const ABBREVIATIONS: [(&str, &[&str]); 6] = [
    ("dexterity", &["dex"]),
    ("knowledge", &["kno", "know"]),
    ("mechanical", &["mec", "mech"]),
    ("perception", &["per", "perc"]),
    ("strength", &["str"]),
    ("technical", &["tec", "tech"]),
];

/// A line may break between any two words.
fn words(source: &str) -> String {
    source.replace(' ', r"\s")
}

static ANY_LABEL: LazyLock<Regex> = LazyLock::new(|| {
    let sources: Vec<String> = LABELS.iter().map(|(.., source)| words(source)).collect();
    compile(&format!(r"\b(?:{})\b", sources.join("|")))
});

static EACH_LABEL: LazyLock<Vec<Regex>> =
    LazyLock::new(|| LABELS.iter().map(|(.., source)| compile(&format!("^(?:{})$", words(source)))).collect());

#[derive(Clone, Copy, Debug)]
pub struct Mark<'a> {
    pub label: Label,
    /// The label as it is written, with its colon.
    pub text: Span<'a>,
}

/// Those of the marks, which are in order, that start in some text.
pub fn marks_in<'m, 'a>(text: Span, marks: &'m [Mark<'a>]) -> &'m [Mark<'a>] {
    let before = |offset| marks.partition_point(|mark| mark.text.start < offset);
    &marks[before(text.start)..before(text.end())]
}

/// An attribute's full name, in lower case.
pub fn attribute_name(written: Span) -> String {
    full_attribute_name(&written.trim().text.to_lowercase())
}

pub fn full_attribute_name(name: &str) -> String {
    ABBREVIATIONS.iter().find(|(_, short)| short.contains(&name)).map_or(name, |(full, _)| full).to_owned()
}

/// Every label outside brackets, in the page's order.
pub fn marks<'a>(page: &'a Page, skills: &Skills) -> Vec<Mark<'a>> {
    let all = page.all();
    let mut marks: Vec<Mark> = all.find_outside(&ANY_LABEL).into_iter().filter_map(|text| label(all, text)).collect();
    let rated_words = all.find_outside(pattern!(r"\b[a-z]{3,13}( ?[:.=]| -)?\s*(<figure>|\+ ?[12]\b|[12] pips?\b)"));
    marks.extend(rated_words.into_iter().filter_map(|text| attribute(all, text, skills)));
    marks.extend(all.asides().into_iter().filter_map(|aside| inline_vehicle(all, aside)));
    // `Body Strength` starts before the `Strength` in it, and so wins.
    marks.sort_by_key(|mark| mark.text.start);
    marks.dedup_by(|later, earlier| later.text.start < earlier.text.end());
    marks
}

fn label<'a>(all: Span<'a>, text: Span<'a>) -> Option<Mark<'a>> {
    let (before, after) = (all.before(text).tail(8), all.after(text).head(200));
    let colon = after.find(pattern!(r"^( \([^()]*\))? ?[:?]"));
    let opens = starts_clause(before);
    if colon.is_none() && !opens && !before.has(pattern!(r"[:.]\s$")) {
        return None;
    }
    let &(label, form, _) = LABELS.iter().zip(&*EACH_LABEL).find(|(_, pattern)| text.has(pattern))?.0;
    let alone = after.find(pattern!(r"^( \([^()]*\))?\n")).filter(|_| before.text.ends_with('\n'));
    let ending = colon.or(alone);
    let fits = match form {
        // `Craft: pottery 4D` is a skill, and `landing craft:` is prose.
        Form::Colon if label == Label::Vehicle => {
            let is_skill = after.has(pattern!(r"^:( [a-z]+){0,2}\s<code>"));
            ending.is_some() && !is_skill && carried_craft(all, text).is_none() && (opens || text.text.starts_with('C'))
        }
        Form::Colon => ending.is_some(),
        Form::Opening => ending.is_some() && opens,
        // `Wings: Move: 20` belongs to the wings, and `move 20 meters` to a sentence.
        Form::Number if colon.is_some() => !before.text.ends_with(": "),
        Form::Number => {
            opens
                && (alone.is_some() || after.has(pattern!(r"^ \d")) && !after.has(pattern!(r"^ \d+ (me|m |times|km)")))
        }
        Form::Code if label == Label::Vehicle => {
            (opens || colon.is_some()) && after.has(pattern!(r"^ ?:?\s*[+-]?<figure>"))
        }
        Form::Code => after.has(pattern!(r"^:?\s*<figure>")) && (opens || before.text.trim_end().ends_with(':')),
        Form::Phrase => opens,
    };
    let end = ending.filter(|_| colon.is_some() || form != Form::Number).map_or(text.end(), Span::end);
    fits.then(|| Mark { label, text: all.from(text.start).to(end) })
}

fn attribute<'a>(all: Span<'a>, rated: Span<'a>, skills: &Skills) -> Option<Mark<'a>> {
    let text = rated.find(pattern!("^[a-z]+"))?;
    if !skills.is_attribute(&attribute_name(text)) {
        return None;
    }
    let before = all.before(text).tail(160);
    if is_damage(before, all.from(text.start).head(60)) {
        return None;
    }
    let fits = match before.capture(pattern!(r"([a-z][a-z ]*):\s$")) {
        // `Guard: Dexterity 3D` opens a block, but `scholar: technical 5D` is a specialization.
        Some(owner) => skills.attribute_of(&owner.text.to_lowercase()).is_none() || attribute_name(text) == "dexterity",
        None => {
            let shouted = !text.text.contains(char::is_lowercase) && before.text.contains(char::is_lowercase);
            shouted || starts_clause(before) || before.has(pattern!(r"(\b(except|and)|:) $|type:[^\n:]*$"))
        }
    };
    fits.then_some(Mark { label: Label::Attribute, text })
}

/// Whether text that starts with an attribute gives damage, as `STR -1D` and `STR+2` mostly do.
fn is_damage(before: Span, text: Span) -> bool {
    let is_minus = text.has(pattern!(r"^<strength> -\d"));
    let is_pips = text.has(pattern!(r"^[a-z]+:?\s?\+ ?\d\b"));
    let is_explained = text.has(pattern!(r"^[a-z]+:?\s?[+-] ?(<code>|\d) (\w+ )?(damage|dmg|to|for|when)\b"));
    // `Mite: STR +2, DEX 3D` opens a block, and `Bite: STR +2` does not.
    let heads_list = before.text.ends_with(": ") && text.has(pattern!(r"^[a-z]+ \+\d[,;] [a-z]+:? <code>"));
    is_explained || ((is_minus || is_pips) && !heads_list && (!starts_clause(before) || before.text.ends_with(":\n")))
}

/// A vehicle in brackets is a block when it has its lines to itself. In a list, it is somebody's gear.
fn inline_vehicle<'a>(all: Span<'a>, aside: Span<'a>) -> Option<Mark<'a>> {
    if !is_inline(aside) {
        return None;
    }
    let name = all.before(aside).tail(200).last_line();
    let above = all.before(name).tail(2);
    let in_list = above.has(pattern!("[,:]"))
        || name.has(pattern!(r"[,:] \S|\d\. "))
        || (above.has(pattern!("[a-z]")) && name.text.starts_with(char::is_lowercase));
    let ends_line = all.after(aside).head(2).has(pattern!(r"^\.?\n"));
    (ends_line && !in_list).then(|| Mark { label: Label::InlineVehicle, text: aside.head(1) })
}

/// Whether what follows this text starts a line, a sentence or an item of a list.
fn starts_clause(before: Span) -> bool {
    before.has(pattern!(r"(\n|[.,;|)\]] ?|\dd? |\d ?/ ?| [/-] )$"))
}
