//! Telling one block's attributes from the next one's, and from attributes that prose merely mentions.

use wilddie_rules::ruleset::Skills;

use super::label::{Label, Mark, attribute_name};
use crate::text::Page;
use crate::{ImportError, MAX_BLOCKS};

/// How many marks ahead the rest of a set of attributes is sought.
const LOOKAHEAD: usize = 6;

/// The marks that prove a block is there: its attributes, or a vehicle's own figures.
pub struct Core {
    pub first: usize,
    pub last: usize,
    pub is_vehicle: bool,
    has_default: bool,
    seen: Vec<String>,
}

enum Verdict {
    Opens,
    Joins,
    /// It is part of a sentence, and no label after all.
    Prose,
}

/// The marks that really are labels, and the cores among them.
pub fn find<'a>(page: &Page, marks: &[Mark<'a>], skills: &Skills) -> Result<(Vec<Mark<'a>>, Vec<Core>), ImportError> {
    let (mut kept, mut cores) = (Vec::<Mark>::new(), Vec::<Core>::new());
    for (place, &mark) in marks.iter().enumerate() {
        let within = kept.last().map(|mark| mark.label);
        let current = cores.last();
        let name = attribute_name(mark.text.find(pattern!("^[a-z]+")).unwrap_or(mark.text));
        let repeats = || current.is_some_and(|core| core.seen.iter().any(|seen| skills.same(seen, &name)));
        let verdict = match mark.label {
            Label::AllStats | Label::Attribute
                if page.all().before(mark.text).tail(14).has(pattern!(r"crew skills?:\s$")) =>
            {
                Verdict::Prose
            }
            Label::AllStats if current.is_some_and(|core| is_afterword(page, core, &kept, mark)) => Verdict::Joins,
            Label::AllStats => Verdict::Opens,
            Label::Vehicle => judge_vehicle(page, &marks[place..], &kept, current, &name),
            Label::InlineVehicle => Verdict::Opens,
            Label::Attribute => judge_attribute(page, &marks[place..], within, current, repeats()),
            // Among abilities, these name a hide or a set of claws.
            Label::Armor | Label::Weapons if within == Some(Label::Abilities) => Verdict::Prose,
            Label::Identity if within == Some(Label::Description) && !page.starts_line(mark.text) => Verdict::Prose,
            _ => {
                kept.push(mark);
                continue;
            }
        };
        let is_vehicle = matches!(mark.label, Label::Vehicle | Label::InlineVehicle);
        match verdict {
            Verdict::Prose => continue,
            Verdict::Opens if cores.len() == MAX_BLOCKS => return Err(ImportError::TooManyBlocks),
            Verdict::Opens => {
                let (first, has_default) = (kept.len(), mark.label == Label::AllStats);
                cores.push(Core { first, last: first, is_vehicle, has_default, seen: Vec::new() });
            }
            Verdict::Joins => {}
        }
        if let Some(core) = cores.last_mut() {
            core.last = kept.len();
            if !core.seen.contains(&name) {
                core.seen.push(name);
            }
        }
        kept.push(mark);
    }
    Ok((kept, cores))
}

/// `ahead` starts with the attribute itself, and `within` is the field in which it stands.
fn judge_attribute(page: &Page, ahead: &[Mark], within: Option<Label>, core: Option<&Core>, repeats: bool) -> Verdict {
    let text = ahead[0].text;
    let in_prose = matches!(within, Some(Label::Abilities | Label::Description | Label::Gear | Label::Armor));
    let heads_a_set = set_size(ahead) >= if within == Some(Label::Abilities) { 3 } else { 2 };
    let Some(core) = core.filter(|core| !core.is_vehicle) else {
        return if heads_a_set { Verdict::Opens } else { Verdict::Prose };
    };
    // A default stands for every attribute, so only an unbroken list of exceptions can add to it.
    let in_list = matches!(within, Some(Label::AllStats | Label::Attribute | Label::Skills))
        && page.all().before(text).tail(20).has(pattern!(r"([,;]|\band|\bexcept( for)?:?|<code>\.?)[\s|]*$"));
    let foreign = repeats || (core.has_default && !in_list);
    match (foreign, heads_a_set) {
        (true, true) => Verdict::Opens,
        // Pips alone are then what a blow adds to it.
        (true, _) if page.all().after(text).head(8).has(pattern!(r"^:?\s?\+ ?\d\b")) => Verdict::Prose,
        _ if in_prose && (foreign || !page.starts_line(text)) => Verdict::Prose,
        _ => Verdict::Joins,
    }
}

/// `ahead` starts with the mark itself, and `name` is its first word.
fn judge_vehicle(page: &Page, ahead: &[Mark], kept: &[Mark], core: Option<&Core>, name: &str) -> Verdict {
    let text = ahead[0].text;
    let within = kept.last().map(|mark| mark.label);
    let in_prose = matches!(within, Some(Label::Abilities | Label::Description | Label::Gear));
    // `Skiff. Speeder, maneuverability 1D` is a new paragraph, whatever stands above it.
    let in_paragraph = page.all().before(text).tail(200).has(pattern!(r"\n[^\n,.:]{1,60}\. [a-z-]+( scale)?, [^.]*$"));
    if in_prose && !in_paragraph && !text.text.ends_with(':') && !page.starts_line(text) {
        return Verdict::Prose;
    }
    if let Some(core) = core.filter(|core| core.is_vehicle && kept[core.first].label == Label::Vehicle) {
        let has = |name| core.seen.iter().any(|seen| seen == name);
        let has_new_header = || name == "craft" || kept[core.last..].iter().any(|mark| mark.label == Label::Type);
        let is_next = has(name) || ((has("body") || has("hull")) && has_new_header());
        if !is_next {
            return Verdict::Joins;
        }
    }
    // A bare `Body 3D` may be an attribute, and a lone Maneuverability may be a jet pack's.
    let mut rest = ahead[1..].iter().take(LOOKAHEAD).take_while(|mark| mark.label != Label::Attribute);
    let has_company = rest.any(|mark| mark.label == Label::Vehicle && !mark.text.text.eq_ignore_ascii_case(text.text));
    let has_scale = kept.iter().rev().take(LOOKAHEAD).any(|mark| mark.label == Label::Scale);
    let in_being = core.is_some_and(|core| !core.is_vehicle);
    let heads_line = name == "craft" && page.starts_line(text);
    let is_sure = heads_line || text.has(pattern!(r"^(hull|body\s)")) || (name == "body" && has_scale && !in_being);
    if is_sure || has_company { Verdict::Opens } else { Verdict::Prose }
}

/// How many different attributes follow one another, with nothing but skills between.
fn set_size(ahead: &[Mark]) -> usize {
    let stats = ahead.iter().take(LOOKAHEAD).filter(|mark| mark.label != Label::Skills);
    let mut names: Vec<String> =
        stats.take_while(|mark| mark.label == Label::Attribute).map(|mark| attribute_name(mark.text)).collect();
    names.sort();
    names.dedup();
    names.len()
}

/// Whether a default closes a list of attributes, as in `Dexterity 3D, Strength 4D, all skills 2D`.
fn is_afterword(page: &Page, core: &Core, kept: &[Mark], mark: Mark) -> bool {
    !core.is_vehicle && core.last + 1 == kept.len() && page.all().before(mark.text).tail(2).has(pattern!(r"[,;]\s$"))
}
