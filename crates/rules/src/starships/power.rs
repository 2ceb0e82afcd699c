//! Routing power from some of a ship's systems to others.

use serde::{Deserialize, Serialize};
use wilddie_dice::Rating;

use super::{CannotFly, ShipEvent, ShipRefusal};
use crate::chance::Chance;
use crate::checks::Effort;
use crate::entity::Entity;
use crate::event::Log;
use crate::harm::Nature;
use crate::participant::Id;
use crate::referee::Referee;
use crate::refusal::{Halt, refused};
use crate::roll::{Parts, Roll, RollName};
use crate::rounds::Time;
use crate::sheet::{FireArc, Name, Weapon};
use crate::vehicles::Seat;

/// A system that gives up all its power.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Weapon(Name),
    Shields,
}

/// What takes more power: the damage of each emplacement of a weapon, or the shields of an arc while they are up.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outlet {
    Weapon(Name),
    Shields(FireArc),
}

/// With no source, it puts all power back where it belongs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Reroute {
    pub from: Vec<Source>,
    pub to: Vec<(Outlet, Rating)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Routing {
    pub order: Reroute,
    pub arrives: Time,
}

impl Entity<'_> {
    pub(crate) fn is_drained(&self, source: &Source) -> bool {
        self.ship_state().routing.as_ref().is_some_and(|routing| routing.order.from.contains(source))
    }

    pub(super) fn extra_power(&self, outlet: &Outlet) -> Rating {
        let routing = self.ship_state().routing.as_ref().filter(|routing| routing.arrives <= self.now());
        let share = routing.and_then(|routing| routing.order.to.iter().find(|(to, _)| to == outlet));
        share.map_or(Rating::ZERO, |&(_, dice)| dice)
    }

    /// The pips that an order frees, and those that it takes.
    fn power_budget(&self, order: &Reroute) -> [i32; 2] {
        let weapon = |name: &Name| self.sheet.weapons.iter().find(|weapon| weapon.name == *name);
        let frees = |source: &Source| match source {
            Source::Weapon(name) => {
                weapon(name).map_or(0, |weapon| weapon.damage.code.in_pips() * weapon.working() as i32)
            }
            Source::Shields => self.shields_left(Nature::Energy).in_pips(),
        };
        let takes = |(outlet, dice): &(Outlet, Rating)| match outlet {
            Outlet::Weapon(name) => dice.in_pips() * weapon(name).map_or(0, Weapon::working) as i32,
            Outlet::Shields(_) => dice.in_pips(),
        };
        [order.from.iter().map(frees).sum(), order.to.iter().map(takes).sum()]
    }
}

impl<C: Chance, L: Log> Referee<'_, C, L> {
    /// It is the shield operator's action, and takes the place of any earlier routing.
    pub(super) fn reroute(&mut self, who: Id, order: &Reroute, effort: &Effort) -> Result<(), Halt> {
        let (ship, rules) = (self.ship_of(who)?, &self.rules.starship.power);
        if order.from.is_empty() {
            self.ship_state(ship).routing.take().ok_or_else(|| refused(ship, CannotFly::NothingRouted))?;
            self.tell(ship, || ShipEvent::PowerRestored);
            return Ok(());
        }
        let feeds_itself = |(outlet, _): &(Outlet, Rating)| match outlet {
            Outlet::Weapon(name) => order.from.contains(&Source::Weapon(name.clone())),
            Outlet::Shields(_) => order.from.contains(&Source::Shields),
        };
        let [frees, takes] = self.entity(ship).power_budget(order);
        let (entity, misfit) = (self.entity(ship), |why: ShipRefusal| Err(why.into()));
        match &order.to[..] {
            to if to.is_empty() || to.iter().any(feeds_itself) => return misfit(ShipRefusal::NoOutlet),
            to if to.iter().any(|(_, dice)| *dice > rules.most) => {
                return misfit(ShipRefusal::TooMuchPower { most: rules.most });
            }
            _ if takes > frees => {
                return misfit(ShipRefusal::TooLittlePower {
                    frees: Rating::from_pips(frees),
                    takes: Rating::from_pips(takes),
                });
            }
            _ => {}
        }
        let difficulty = self.rules.number(match (order.from.len(), order.to.len()) {
            (1, 1) => rules.one_to_one,
            (1, _) | (_, 1) => rules.several_to_one,
            _ => rules.several_to_several,
        });
        let skill = entity.shields_skill().clone();
        let by = self.man_station(ship, Seat::Shields)?;
        let roll = self.station_roll(ship, by, RollName::Shields, &skill, effort, Parts::default())?;
        self.tell(ship, || ShipEvent::Reroutes { by });
        let edges: Vec<i32> = rules.rounds.edges().iter().map(|from| from - difficulty).chain([0]).collect();
        let reached = self.test(&mut Roll { is_attempt: true, ..roll }, None, Some(difficulty), &edges, false)?.reached;
        let Some(&code) = rules.rounds.result_or_first(reached.saturating_add(difficulty)).filter(|_| reached >= 0)
        else {
            self.tell(ship, || ShipEvent::PowerRouted(None));
            return Ok(());
        };
        let rounds = if code.dice > 0 { self.duration(ship, code)? } else { code.pips.max(0) };
        let arrives = self.now().after(rounds as u64 * self.rules.time.round);
        self.ship_state(ship).routing = Some(Box::new(Routing { order: order.clone(), arrives }));
        self.tell(ship, || ShipEvent::PowerRouted(Some((order.clone(), rounds))));
        Ok(())
    }
}
