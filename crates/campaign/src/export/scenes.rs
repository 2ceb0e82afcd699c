//! An adventure's scenes, as one file for another GM.

use wilddie_language::{Error, names};
use wilddie_rules::participant::{Participant, Role};
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::Name;
use wilddie_sheets::Prepared;
use wilddie_sheets::export::{self, Export};

use super::{blocks, wholes};

/// Those that are named, or else all. The party stays behind.
pub(super) fn adventure(scene: &Scene, typed: &[String]) -> Result<Export, Error> {
    let all = scene.scenes_as_prepared();
    let known: Vec<&str> = all.iter().map(|name| &**name).collect();
    let picked =
        |typed: &String| Ok(all[names::pick(typed, &known, || format!("no scene is called \"{typed}\""))?].clone());
    let chosen: Vec<Name> =
        if typed.is_empty() { all.clone() } else { typed.iter().map(picked).collect::<Result<_, Error>>()? };
    let cast_of = |name: &Name| {
        let belongs = |one: &&Participant| one.casting.role != Role::Pc && scene.scene_of(one) == Some(name);
        scene.participants().filter(belongs).collect::<Vec<_>>()
    };
    let cast = wholes(scene, chosen.iter().flat_map(cast_of).map(|one| one.id));
    let (mut blocks, mut warnings) = blocks(scene, &cast);
    for (block, &who) in blocks.iter_mut().zip(&cast) {
        block.billing.scene = Some(scene.whereabouts(&scene[who]).to_string());
    }
    let prepared = |name: &Name| Prepared {
        scene: scene.preparation(name),
        tokens: cast_of(name)
            .into_iter()
            .filter_map(|one| Some((one.name.to_string(), one.condition.token?)))
            .collect(),
    };
    let has_picture =
        |name: &&Name| scene.world.maps.get(*name).and_then(|map| map.dressing.backdrop?.picture).is_some();
    warnings.extend(
        chosen
            .iter()
            .filter(has_picture)
            .map(|name| format!("{name}: the map's picture is left out; send it as a file of its own")),
    );
    let file = export::adventure(&blocks, &chosen.iter().map(prepared).collect::<Vec<_>>());
    Ok(Export { warnings: [warnings, file.warnings].concat(), ..file })
}
