//! A player's move to a point of the map, or throw at one. It is planned by what their side knows, so that neither
//! its path nor its odds tell of a wall, a zone or a foe that they have not seen.

use std::sync::Arc;

use serde::Deserialize;
use wilddie_language::printer::{Printer, Words};
use wilddie_language::value;
use wilddie_rules::choices::Chooser;
use wilddie_rules::combat::{Arm, CombatCommand, Throw};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::map::{BarrierKind, CannotGo, Go, Ground, Map, MapCommand, Point, Zone, shape};
use wilddie_rules::movement::Gait;
use wilddie_rules::participant::{Id, Participant};
use wilddie_rules::refusal::{Refusal, Unable};
use wilddie_rules::scene::{Scene, World};

use super::Guest;
use super::order::not_offered;
use crate::Error;
use crate::audience::not_now;
use crate::map::{Preview, preview};
use crate::store::State;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    /// As X,Y in meters.
    to: String,
    /// The name of a grenade. Without one, it is a move.
    throw: Option<String>,
    #[serde(default)]
    climb: bool,
}

/// Those that are not used up, each with its place on the sheet.
pub(super) fn grenades<'a>(who: Entity<'a>) -> impl Iterator<Item = (usize, &'a str)> {
    let weapons = who.participant.sheet.weapons.iter().enumerate();
    weapons
        .filter(move |&(place, weapon)| !weapon.is_aimed() && who.has_ready(place))
        .map(|(place, weapon)| (place, &*weapon.name))
}

impl Aim {
    fn planned(&self, known: &Scene, guest: &Guest, who: Id) -> Result<Command, Error> {
        let (own, to): (_, Point) = (Entity::new(known, &guest.state.rules, &known[who]), value::parse(&self.to)?);
        let Some(wanted) = &self.throw else {
            let gait = if self.climb { Gait::Climb } else { Gait::Run };
            return Ok(MapCommand::Go(Go { gait, ..Go::new(who, own.route(&[to], gait)) }).into());
        };
        let (place, _) = grenades(own).find(|(_, name)| name == wanted).ok_or_else(not_offered)?;
        let (effort, victims) = Default::default();
        Ok(CombatCommand::Throw(Throw {
            who,
            arm: Arm::Carried(place),
            at: Some(to),
            range: None,
            difficulty: None,
            effort,
            react: None,
            victims,
        })
        .into())
    }

    pub(super) fn preview(&self, guest: &Guest) -> Result<Preview, Error> {
        let (known, who) = guest.known_scene()?;
        let (rules, command) = (&guest.state.rules, self.planned(&known, guest, who)?);
        let mut shown = preview(&known, rules, &command);
        if let Some(Refusal::Unable(_, Unable::CannotGo(CannotGo::Blocked { by: BarrierKind::Door, .. }))) =
            shown.is_barred.then(|| Chooser::new(&known, rules).why_not(&command)).flatten()
        {
            shown.text = "A shut door is in the way. Ask the GM to open it.".into();
        }
        Ok(shown)
    }

    /// A move that meets a wall they did not know of ends there, and they then see it.
    pub(super) fn complete(&self, guest: &Guest) -> Result<(Words, Command), Error> {
        let ((known, who), State { scene, rules, .. }) = (guest.known_scene()?, &guest.state);
        let mut command = self.planned(&known, guest, who)?;
        let shown = preview(&known, rules, &command);
        if shown.is_barred {
            return Err(Error::bad_value(shown.text));
        }
        if let Command::Map(MapCommand::Go(go)) = &mut command {
            let own = Entity::new(scene, rules, &scene[who]);
            let whole: Vec<Point> = own.at().into_iter().chain(go.path.iter().copied()).collect();
            go.path = own.ground().clear_part(&whole, own.is_stopped_by(go.gait)).split_off(1);
        }
        Ok((Printer::new(scene, rules).print(&command).ok_or_else(not_now)?, command))
    }
}

impl Guest {
    /// The scene with only those whom they see, the walls that they remember, and the bad ground that is in view.
    fn known_scene(&self) -> Result<(Scene, Id), Error> {
        let (State { scene, rules, .. }, sight) = (&self.state, self.sight());
        let (who, vista) = self.link.who.zip(sight.vista()).ok_or_else(not_offered)?;
        let (ground, mut memory) = (Ground::new(scene, rules), vista.memory.clone());
        let viewers: Vec<Entity> = vista.viewers.iter().map(|&who| Entity::new(scene, rules, &scene[who])).collect();
        let in_view = ground.look(&viewers, &mut memory);
        let mut map = Map::of_walls(&ground.recall(&memory));
        let rubble = ground.sections().filter(|section| section.is_dead()).map(|section| Zone {
            name: "rubble".into(),
            outline: section.sheet.plan().to_vec(),
            terrain: Some(rules.structure.rubble),
            smoke: None,
            light: None,
        });
        let seen = |zone: Zone| {
            shape::overlap(&zone.outline, &in_view).into_iter().map(move |outline| Zone { outline, ..zone.clone() })
        };
        map.dressing.zones = ground.zones().iter().cloned().chain(rubble).flat_map(seen).collect();
        let is_known = |one: &&Participant| sight.sees(one.id) && !one.sheet.kind().is_site() && scene.is_on_stage(one);
        let mut seen: Vec<Participant> = scene.participants().filter(is_known).cloned().collect();
        for one in &mut seen {
            one.condition.place.take_if(|place| !is_known(&&scene[place.at]));
            one.condition.care.treatments.retain(|work| scene.get(work.by).is_some_and(|by| is_known(&by)));
        }
        let world = World { maps: Arc::new([(scene.world.stage.clone(), map)].into()), ..scene.world.clone() };
        Ok((Scene::new(world, Vec::new(), seen), who))
    }
}
