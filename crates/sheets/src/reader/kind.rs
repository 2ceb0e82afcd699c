//! Whether a block is a character, a creature or a droid, which few of them say outright.

use wilddie_rules::ruleset::Skills;
use wilddie_rules::sheet::{BeingKind, Kind, Ratings};

use crate::layout::{Entity, Field, Label};
use crate::text::{Page, Span};

pub fn of(being: &Entity, title: Span, ratings: &Ratings, skills: &Skills) -> BeingKind {
    if let Some(kind) = being.fields.iter().copied().find_map(stated) {
        return kind;
    }
    let has_heading = |pattern| being.fields.iter().any(|field| field.heading.has(pattern));
    let types = being.fields.iter().filter(|field| matches!(field.label, Label::Type | Label::Identity));
    let mut descriptions = types.map(|field| field.value.trim().first_line()).chain([title]);
    // Books give a creature only Dexterity, Perception and Strength.
    let listed = being.fields.iter().filter(|field| field.label == Label::Attribute).count();
    let has = |name| ratings.has_attribute(skills, name);
    let needs_tools = pattern!(r"blaster|firearm|grenade|lightsaber|gunnery|pilot|operation|repair");
    let uses_tools = ratings.skills.keys().any(|skill| needs_tools.is_match(skill.as_bytes()));
    let is_animal = listed.max(ratings.attributes.len()) <= 3 && has("strength") && has("perception") && !uses_tools;

    if descriptions.any(names_a_droid) || has_heading(pattern!("^equipped")) {
        BeingKind::Droid
    } else if is_animal || has_heading(pattern!("^(orneriness|natural)")) {
        BeingKind::Creature
    } else {
        BeingKind::Character
    }
}

pub fn stated(field: Field) -> Option<BeingKind> {
    let word = || field.value.prose().to_lowercase().parse().ok();
    (field.label == Label::Kind).then(word)?.and_then(Kind::of_being)
}

/// Whether a name, a type or a species is a droid's.
pub fn is_droid(description: &str) -> bool {
    names_a_droid(Page::new(description).all().trim())
}

/// A repair droid is a droid, and a droid mechanic is not.
fn names_a_droid(text: Span) -> bool {
    text.has(pattern!(r"\bdroid|\b(astromech|android|robot|automaton)s?\b"))
        && !text.has(pattern!(r"^[^,(]*droid (tech|technician|mechanic|engineer|dealer|smith|programmer|owner)s?\b"))
}
