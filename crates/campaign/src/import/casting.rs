//! Under which name, and in which role, each block joins the campaign.

use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::ImportArgs;
use wilddie_language::roster::{CastArgs, WITH_THE_PARTY};
use wilddie_language::value;
use wilddie_rules::participant::Role;
use wilddie_rules::roster::Recruit;
use wilddie_rules::scene::Scene;
use wilddie_sheets::Block;

use crate::Error;

/// What becomes of a block whose name someone in the campaign has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfTaken {
    /// A file that is imported twice is more likely a slip.
    Refuse,
    Number,
}

/// The GM's options win over what the file says.
pub fn overrule(block: &mut Block, how: &ImportArgs) -> Result<(), Error> {
    let own = block.sheet.kind();
    let kind = value::optional(&how.kind, value::word)?.unwrap_or(own);
    if !block.sheet.change_kind(kind) {
        let message = format!("{} has the figures of a {own}, which make no {kind}; leave out --kind", block.title());
        return Err(Error::bad_value(message));
    }

    let (billing, cast) = (&mut block.billing, &how.cast);
    if how.name.is_some() {
        (block.name, billing.group) = (how.name.clone(), None);
    }
    if cast.pc || cast.important {
        billing.role = if cast.pc { Role::Pc } else { Role::Important };
    }
    if cast.side.is_some() {
        billing.side = cast.side.clone();
        billing.scene.take_if(|scene| scene == WITH_THE_PARTY);
    }
    billing.scene = cast.scene.clone().or(billing.scene.take());
    billing.count = cast.count.or(billing.count);
    billing.hidden |= cast.hidden;
    Ok(())
}

/// `Guard`, for the Guard 3 of a group of that name.
pub fn stem_in_group(block: &Block) -> Option<&str> {
    let (stem, number) = block.title().rsplit_once(' ')?;
    (block.billing.group.as_deref() == Some(stem) && number.parse::<u32>().is_ok()).then_some(stem)
}

/// Blocks that share a name are told apart by numbers, and a numbered group whose names are in use counts on.
pub fn number(blocks: &mut [Block], scene: &Scene, if_taken: IfTaken) {
    let names: Vec<String> = blocks.iter().map(|block| block.title().to_lowercase()).collect();
    let is_shared = |block: &Block| {
        let own = block.title().to_lowercase();
        names.iter().filter(|name| **name == own).nth(1).is_some()
    };
    let is_taken = |block: &Block| scene.named(block.title()).is_some();
    let clashes = |block: &&Block| is_taken(block) || is_shared(block) || block.billing.count.is_some();
    let counting_on: Vec<String> = blocks.iter().filter(clashes).filter_map(stem_in_group).map(str::to_owned).collect();

    for block in blocks {
        let stem = stem_in_group(block).filter(|stem| counting_on.iter().any(|other| other == stem)).map(str::to_owned);
        if stem.is_some() || is_shared(block) || (if_taken == IfTaken::Number && is_taken(block)) {
            block.billing.count.get_or_insert(1);
            block.name = stem.or(block.name.take());
        }
    }
}

pub fn recruit(block: &Block, interpreter: &mut Interpreter) -> Result<Recruit, Error> {
    let billing = block.billing.clone();
    let cast = CastArgs {
        important: billing.role == Role::Important,
        pc: billing.role == Role::Pc,
        side: billing.side,
        count: billing.count,
        hidden: billing.hidden,
        scene: billing.scene,
    };
    value::movement(&block.sheet.movement.to_string())?;
    let mut recruit = interpreter.recruit(block.sheet.clone(), block.supplies.clone(), block.title(), &[], &cast)?;
    if let Some(group) = &billing.group {
        recruit.casting.group = Some(interpreter.group_name(group)?);
    }
    Ok(recruit)
}
