//! Moves, vehicles and chases.

use wilddie_dice::Rating;
use wilddie_rules::internal::*;

use super::value::{self, optional, parse, word};
use super::{Interpreter, effort, gear, names};
use crate::Error;
use crate::grammar::{ChaseArgs, LegArgs, MoveVerb, PutArgs};

impl Interpreter<'_> {
    pub(super) fn movement(&self, verb: &MoveVerb) -> Result<Command, Error> {
        match verb {
            MoveVerb::Move { who, leg, run, swim, climb } => {
                let gaits = [(*run, Gait::Run), (*swim, Gait::Swim), (*climb, Gait::Climb)];
                let gait = gaits.into_iter().find_map(|(chosen, gait)| chosen.then_some(gait));
                self.each_mover(who, |who| Ok(Command::Move(Move { gait, ..self.leg(who, leg)? })))
            }
            MoveVerb::Drive { who } => self.each_mover(who, |who| Ok(Command::Drive(who))),
            MoveVerb::Ram { who, target, leg, dodge, full_dodge } => {
                let react = (*dodge || *full_dodge).then(|| React::new(ReactionKind::Dodge, *full_dodge));
                Ok(Command::Ram(Box::new(Ram {
                    run: self.leg(self.one(who)?, leg)?,
                    target: self.target(target)?,
                    react,
                })))
            }
            MoveVerb::Land { who, difficulty, effort: args } => {
                Ok(Command::Land(self.one(who)?, optional(difficulty, parse)?, effort(args)?))
            }
            MoveVerb::Collide { who, other, angle, speed, give } => Ok(Command::Collide(Collision {
                who: self.one(who)?,
                with: optional(other, |other| self.target(other))?,
                speed: optional(speed, word)?,
                angle: optional(angle, word)?,
                give: optional(give, parse::<Rating>)?.unwrap_or_default().pool(),
            })),
            MoveVerb::Fall { who, meters, gravity } => {
                self.each_mover(who, |who| Ok(Command::Fall(who, parse(meters)?, word(gravity)?)))
            }
            MoveVerb::Travel { who, speed, duration, terrain, forced, arduous } => Ok(Command::Travel(Travel {
                party: self.movers(who)?,
                speed: word(speed)?,
                seconds: value::duration(duration, self.rules)?,
                terrain: parse(terrain)?,
                forced: *forced,
                arduous: *arduous,
            })),
            MoveVerb::Chase(args) => self.chase(args),
            MoveVerb::Put(args) => self.put(args),
            MoveVerb::Eject { who } => {
                let named = names::several(self.scene, who)?
                    .into_iter()
                    .map(|who| Entity::new(self.scene, self.rules, &self.scene[who]));
                let aboard = |one: Entity| {
                    // The dead would have the whole order refused.
                    let living = one.occupants().filter(|one| !one.is_dead());
                    if one.is_vehicle() { living.map(|one| one.id).collect() } else { vec![one.id] }
                };
                let mut everyone: Vec<Id> = named.flat_map(aboard).collect();
                everyone.sort();
                everyone.dedup();
                if everyone.is_empty() {
                    return Err(Error::bad_value(format!("nobody is aboard {who}")));
                }
                Ok(Command::each(everyone.into_iter().map(Command::Eject)))
            }
        }
    }

    /// Of a side or a group, those who ride in a vehicle that is named too go with it.
    fn movers(&self, typed: &str) -> Result<Vec<Id>, Error> {
        let named = names::several(self.scene, typed)?;
        let carried = |who: Id| self.scene[who].condition.place.is_some_and(|place| named.contains(&place.at));
        Ok(named.iter().copied().filter(|&who| !carried(who)).collect())
    }

    fn each_mover(&self, typed: &str, step: impl Fn(Id) -> Result<Command, Error>) -> Result<Command, Error> {
        self.movers(typed)?.into_iter().map(step).collect::<Result<Vec<_>, _>>().map(Command::each)
    }

    fn leg(&self, who: Id, args: &LegArgs) -> Result<Move, Error> {
        Ok(Move {
            terrain: optional(&args.terrain, parse)?,
            maneuver: optional(&args.maneuver, |text| self.maneuver(text))?,
            meters: optional(&args.meters, parse)?,
            clear: args.clear,
            obstacle: optional(&args.into, |other| self.target(other))?,
            give: optional(&args.give, parse::<Rating>)?.unwrap_or_default().pool(),
            effort: effort(&args.effort)?,
            ..Move::new(who, word(&args.speed)?)
        })
    }

    fn maneuver(&self, text: &str) -> Result<Maneuver, Error> {
        let added = |text: &str| match parse(text.trim_start_matches('+'))? {
            Difficulty::Number(added) => Ok(Some(added)),
            Difficulty::Level(..) => Err(Error::bad_value("a maneuver adds a number, such as 6")),
        };
        if !text.starts_with(char::is_alphabetic) {
            return Ok(Maneuver { name: None, added: added(text)? });
        }
        let (name, number) = text.split_once(['=', '+']).map_or((text, None), |(name, number)| (name, Some(number)));
        let known: Vec<&str> = self.rules.movement.maneuvers.keys().map(|name| &**name).collect();
        let place =
            names::pick(name, &known, || format!("\"{name}\" is not a number, or one of {}", known.join(", ")))?;
        Ok(Maneuver { name: Some(known[place].into()), added: number.map(added).transpose()?.flatten() })
    }

    fn chase(&self, args: &ChaseArgs) -> Result<Command, Error> {
        if matches!(&args.who[..], [only] if only == "end") {
            return Ok(Command::EndChase);
        }
        let ChaseArgs { who, gap, terrain, course, speed, caught, escape, finish, .. } = args;
        let figures = [gap, terrain, speed, escape, finish];
        if who.is_empty() && course.is_empty() && !caught && figures.iter().all(|figure| figure.is_none()) {
            return Err(Error::bad_value(
                "name the quarry and the pursuers, or say what to change in the running chase",
            ));
        }
        let mut named = args.who.iter().map(|who| self.movers(who));
        let stretch = |text: &String| value::pair(text).and_then(|(from, terrain)| Ok((parse(from)?, parse(terrain)?)));
        Ok(Command::Chase(ChaseOrder {
            quarry: named.next().transpose()?.unwrap_or_default(),
            pursuers: named.collect::<Result<Vec<_>, _>>()?.concat(),
            joins_as: optional(&args.role, word)?,
            gap: optional(&args.gap, parse)?,
            terrain: optional(&args.terrain, parse)?,
            course: args.course.iter().map(stretch).collect::<Result<_, _>>()?,
            speed: optional(&args.speed, word)?,
            until_caught: args.caught,
            escape: optional(&args.escape, parse)?,
            finish: optional(&args.finish, parse)?,
        }))
    }

    fn put(&self, args: &PutArgs) -> Result<Command, Error> {
        if ["out", "none"].contains(&value::kebab(&args.place).as_str()) {
            return self.each(&args.who, |who| Ok(Command::Put(who, None)));
        }
        let host = Entity::new(self.scene, self.rules, &self.scene[self.target(&args.place)?]);
        let shelter = optional(&args.shelter, parse)?.unwrap_or_default();
        let mut first = true;
        let put = |who: Id| {
            let rides = host.sheet.kind == Kind::Creature && host.pilot().is_none() && std::mem::take(&mut first);
            let own = self.scene[who].condition.place.filter(|place| place.at == host.id).map(|place| place.seat);
            let seat = optional(&args.seat, word)?.or(own).unwrap_or(if rides { Seat::Pilot } else { Seat::Passenger });
            Ok(Command::Put(
                who,
                Some(Place { at: host.id, seat, safe: args.safe, shelter, at_impact: args.at_impact }),
            ))
        };
        if host.sheet.kind.is_site() {
            self.movers(&args.who)?.into_iter().map(put).collect::<Result<Vec<_>, _>>().map(Command::each)
        } else {
            self.each_being(&args.who, put)
        }
    }

    /// Someone at a vehicle's controls attacks with its weapons: a gunner by default, and a pilot who names one.
    pub(super) fn mounted(&self, who: Id, weapon: &Option<String>) -> Option<Id> {
        let entity = Entity::new(self.scene, self.rules, &self.scene[who]);
        let vehicle = entity.host().filter(|host| host.is_vehicle() && !host.sheet.weapons.is_empty())?;
        let fires = match (entity.condition.place?.seat, weapon) {
            (Seat::Passenger, _) => false,
            // The name that fits better decides, and between equals the seat does.
            (seat, Some(name)) => match [&vehicle, &entity].map(|owner| gear::fit(owner, name)) {
                [Some(mounted), Some(own)] => mounted < own || (mounted == own && seat == Seat::Gunner),
                [mounted, _] => mounted.is_some(),
            },
            (seat, None) => seat == Seat::Gunner || entity.sheet.weapons.is_empty(),
        };
        fires.then_some(vehicle.id)
    }

    /// The stats that only a vehicle has. False for any other.
    pub(super) fn revise_vehicle(&self, sheet: &mut Sheet, key: &str, text: &str) -> Result<bool, Error> {
        let vehicle = &mut sheet.vehicle;
        let over = |old: Option<Rating>| value::or_none(text, |text| value::rating_over(old.unwrap_or_default(), text));
        match key {
            "body" | "hull" => vehicle.body = value::rating_over(vehicle.body, text)?,
            "maneuverability" => vehicle.maneuverability = value::rating_over(vehicle.maneuverability, text)?,
            "shields" => vehicle.shields = over(Some(vehicle.shields))?.unwrap_or_default(),
            "crew-skill" => vehicle.crew_skill = over(vehicle.crew_skill)?,
            "crew-gunnery" => vehicle.crew_gunnery = over(vehicle.crew_gunnery.or(vehicle.crew_skill))?,
            "skill" => vehicle.skill = value::or_none(text, |text| value::name(&skill_key(text)))?,
            "cover" => vehicle.cover = value::or_none(text, word)?,
            "space" => vehicle.space = value::or_none(text, value::number)?,
            "fire-control" => {
                let weapon = sheet.weapons.first_mut().ok_or_else(|| Error::bad_value("it needs a weapon first"))?;
                weapon.mount.fire_control = parse(text)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }
}
