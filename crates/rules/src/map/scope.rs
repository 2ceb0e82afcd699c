//! Who else on the map bears on a command. Odds leave out everyone who does not.

use super::shape::{self, legs};
use super::{Corridor, Ground, MapCommand};
use crate::combat::{CombatCommand, Meters, Throw};
use crate::command::Command;
use crate::entity::Entity;
use crate::force::ForceCommand;
use crate::participant::Id;

/// In centimeters: it takes in the doors on either side of a spot.
const MARGIN: f64 = 200.0;

impl Ground<'_> {
    /// The walls between those in a command's cast, those along its path, and all that its blast could reach.
    pub(crate) fn bearing_on(&self, step: &Command, cast: &[Id]) -> Vec<Id> {
        let entity = |&who: &Id| Entity::new(self.scene, self.rules, &self.scene[who]);
        let (mut corridors, mut found) = (Vec::new(), Vec::new());
        let sightline = |one: Entity, other: Entity| {
            let way = shape::line(
                one.token()?.at,
                other.at().filter(|_| other.sheet.plan().is_empty()).or_else(|| one.bearing(other, None)?.spot)?,
            );
            Some(Corridor::new(way, other.size().centimeters() / 2.0 + MARGIN))
        };
        if !self.parts.is_empty() {
            let targets = step.targets();
            corridors.extend(
                cast.iter()
                    .map(entity)
                    .flat_map(|one| targets.iter().map(entity).filter_map(move |other| sightline(one, other))),
            );
        }
        match step {
            Command::Map(MapCommand::Go(go)) => {
                let path: Vec<_> = entity(&go.who).at().into_iter().chain(go.path.iter().copied()).collect();
                corridors.extend(legs(&path).map(|leg| Corridor::new(leg, MARGIN)));
            }
            Command::Force(ForceCommand::Raise(raise)) => {
                let steps = self.scene.power(self.rules, &raise.power).and_then(|power| power.by_margin.as_ref());
                let furthest = steps.iter().flat_map(|steps| steps.results()).filter_map(|step| step.meters).max();
                let reach = furthest.map_or(0.0, |meters| Meters::whole(meters).centimeters()) + MARGIN;
                let named = raise.terms.named().filter_map(|who| entity(&who).at());
                corridors.extend(named.map(|at| Corridor::around(at.coord(), reach)));
                corridors.extend(raise.terms.hurl.and_then(|target| sightline(entity(&raise.who), entity(&target))));
            }
            Command::Combat(CombatCommand::Attack(attack)) => {
                corridors.extend(
                    entity(&attack.who)
                        .at()
                        .zip(attack.spot)
                        .map(|(from, to)| Corridor::new(shape::line(from, to), MARGIN)),
                );
            }
            _ => {}
        }
        if let Some((throw @ Throw { at: Some(aim), .. }, from)) =
            step.as_throw(self.scene, self.rules).and_then(|throw| entity(&throw.who).at().map(|from| (throw, from)))
        {
            let (landing, reach): (_, Meters) = (self.landing(from, aim), entity(&throw.who).furthest_blast(throw.arm));
            corridors.extend([
                Corridor::new(shape::line(from, aim), MARGIN),
                Corridor::around(landing.coord(), reach.centimeters()),
            ]);
            found.extend(self.bystanders(landing, reach).into_iter().map(|(one, _)| one.id));
        }
        if !self.parts.is_empty() {
            found.extend(
                corridors.into_iter().flat_map(|within| self.barriers(within)).filter_map(|one| one.owner.part()),
            );
        }
        found
    }
}
