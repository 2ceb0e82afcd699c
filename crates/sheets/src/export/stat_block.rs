//! A sheet in the long form of the books.

use wilddie_rules::ruleset::Ruleset;
use wilddie_rules::sheet::{Kind, Skill, SkillId, broad_skill};

use super::phrases::{self, capitalized};
use crate::Block;

pub fn write(block: &Block, rules: &Ruleset) -> String {
    let (sheet, skills) = (&block.sheet, &rules.skills);
    let mut lines = vec![format!("Name: {}", block.title())];
    lines.extend((sheet.kind() != Kind::Vehicle).then(|| format!("Kind: {}", sheet.kind())));

    let mut unlisted: Vec<(&SkillId, &Skill)> = sheet.ratings().skills.iter().collect();
    for (attribute, rating) in phrases::attributes(sheet, rules) {
        let belongs = |(name, skill): &mut (&SkillId, &Skill)| {
            let own = skill.attribute.as_ref().or(skills.attribute_of(broad_skill(name)));
            own.is_some_and(|own| skills.same(own, &attribute))
        };
        let listed: Vec<String> = unlisted.extract_if(.., belongs).map(|skill| phrases::skill(skill, skills)).collect();
        lines.push(format!("{} {rating}", attribute.to_uppercase()));
        lines.extend((!listed.is_empty()).then(|| capitalized(&listed.join(", "))));
    }

    let others = ("Skills", unlisted.into_iter().map(|skill| phrases::skill(skill, skills)).collect());
    for (label, items) in [others].into_iter().chain(phrases::fields(block, rules)) {
        lines.extend((!items.is_empty()).then(|| format!("{label}: {}", items.join(", "))));
    }
    lines.extend(phrases::parts(&block.parts).map(|part| format!("Part: {part}")));
    for note in phrases::notes(sheet) {
        // A note that came from a block still has its label, and reads back under it.
        let is_labelled = pattern!(r"^(Type|Species|Size|Length|Passengers|Capsule|Source|Description|Background): ");
        lines.push(if is_labelled.is_match(note.as_bytes()) { note } else { format!("Note: {note}") });
    }
    lines.join("\n") + "\n"
}
