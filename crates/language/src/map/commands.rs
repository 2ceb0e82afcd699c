use clap::{Args, Subcommand};
use wilddie_rules::combat::{Light, Smoke};
use wilddie_rules::command::Command;
use wilddie_rules::entity::Entity;
use wilddie_rules::map::{Go, Ground, Map, MapCommand, Point, WallKind, Zone};
use wilddie_rules::movement::Gait;
use wilddie_rules::participant::Id;
use wilddie_rules::roster::{Edit, RosterCommand};
use wilddie_rules::sheet::{Kind, Name};

use super::points::{named_points, outline, points};
use crate::checks::{EffortArgs, effort};
use crate::interpreter::Interpreter;
use crate::printer::{Printer, Words};
use crate::value::{optional, parse, word};
use crate::{Error, names};

#[derive(Clone, Debug, Subcommand)]
#[command(defer = true)]
pub enum MapVerb {
    /// Move along a path on the map, by the rules
    #[command(after_help = "Examples:\n  go Rhea 8,0\n  go Rhea 8,10 16,10\n  go Rhea 20,4 --around\n  go guards 12,6")]
    Go(Box<GoArgs>),
    /// Put a group or a side on the map, spread out around a point
    Deploy {
        who: String,
        #[arg(value_name = "X,Y")]
        point: String,
        /// This one goes to the point, and the others keep their places around them
        #[arg(long, value_name = "WHO")]
        lead: Option<String>,
    },
    /// Draw a wall that cannot be damaged
    #[command(after_help = "Examples:\n  wall cliff 0,0 20,0 20,12\n  wall crates 4,3 7,3 --low")]
    Wall {
        /// A name, if you like, and then two points or more
        #[arg(required = true, value_name = "X,Y")]
        points: Vec<String>,
        /// It hides nobody, and gives half cover to whoever is close behind it
        #[arg(long)]
        low: bool,
    },
    /// Draw a room of a building. It joins any building that it shares a wall with
    #[command(after_help = "Examples:\n  room Depot/office 0,0 8,6\n  room 8,0 14,0 14,9 8,6")]
    Room {
        /// A name, if you like, and then its corners, or two opposite ones
        #[arg(required = true, value_name = "X,Y")]
        points: Vec<String>,
    },
    /// Put a door in the wall that is nearest a point
    #[command(after_help = "Examples:\n  door 8,3\n  door hatch 4,0 --width 1")]
    Door {
        /// A name, if you like, and then the point
        #[arg(required = true, value_name = "X,Y")]
        point: Vec<String>,
        #[arg(long, value_name = "METERS", default_value = "1.5")]
        width: String,
        /// Sight and shots pass through it
        #[arg(long)]
        window: bool,
    },
    /// Draw an area of bad ground, smoke or poor light
    #[command(after_help = "Example:\n  zone rubble 2,-5 8,-5 8,5 2,5 --terrain difficult")]
    Zone {
        /// A name, if you like, and then its corners, or two opposite ones
        #[arg(required = true, value_name = "X,Y")]
        points: Vec<String>,
        #[arg(long, value_name = "DIFFICULTY")]
        terrain: Option<String>,
        /// light, thick or very-thick
        #[arg(long)]
        smoke: Option<String>,
        /// poor, moonlight or darkness
        #[arg(long)]
        light: Option<String>,
    },
    /// Take a wall, a door or a zone off the map
    Erase {
        /// Its name, or a point on it
        #[arg(required = true, value_name = "NAME")]
        drawn: Vec<String>,
    },
    /// Open a door or a window
    Open {
        #[arg(required = true)]
        door: Vec<String>,
    },
    /// Shut a door or a window
    Shut {
        #[arg(required = true)]
        door: Vec<String>,
    },
}

#[derive(Clone, Debug, Args)]
pub struct GoArgs {
    /// One mover, or a group. Its members each find a way, and gather around the point
    pub who: String,
    /// Each corner of the path, and then its end
    #[arg(required = true, value_name = "X,Y")]
    pub path: Vec<String>,
    /// Find a way round any walls between the points
    #[arg(long)]
    pub around: bool,
    /// Of a group: this one goes to the point, and the others keep their places around them
    #[arg(long, value_name = "WHO")]
    pub lead: Option<String>,
    /// [default: the slowest that covers the path]
    #[arg(long)]
    pub speed: Option<String>,
    /// [default: the worst that the path passes through]
    #[arg(long, value_name = "DIFFICULTY")]
    pub terrain: Option<String>,
    #[arg(long, conflicts_with = "climb")]
    pub swim: bool,
    /// This gets over a low wall
    #[arg(long)]
    pub climb: bool,
    /// What it adds to the difficulty, or its name, as for `move`
    #[arg(long)]
    pub maneuver: Option<String>,
    #[command(flatten)]
    pub effort: EffortArgs,
}

impl<'a> Interpreter<'a> {
    pub(crate) fn map(&mut self, verb: &MapVerb) -> Result<Command, Error> {
        Ok(Command::Map(match verb {
            MapVerb::Go(args) => return self.go(args),
            MapVerb::Deploy { who, point, lead } => {
                let places = self.places_around(&self.movers(who)?, parse(point)?, lead)?.into_iter();
                return Ok(Command::each(places.map(|(who, at)| RosterCommand::Edit(who, vec![Edit::At(Some(at))]))));
            }
            MapVerb::Wall { points: words, low } => {
                let (name, words) = named_points(words)?;
                let (kind, points) = (if *low { WallKind::Low } else { WallKind::Wall }, points(words)?);
                if points.len() < 2 {
                    return Err(Error::bad_value("a wall needs two different points or more, such as 0,0 10,0"));
                }
                MapCommand::Wall(name.unwrap_or_else(|| self.next_on_map(kind.word())), kind, points)
            }
            MapVerb::Room { points } => return self.room(points),
            MapVerb::Door { point, width, window } => return self.door(point, parse(width)?, *window),
            MapVerb::Zone { points, terrain, smoke, light } => {
                let (name, words) = named_points(points)?;
                MapCommand::Zone(Zone {
                    name: name.unwrap_or_else(|| self.next_on_map("zone")),
                    outline: outline(words)?,
                    terrain: optional(terrain, parse)?,
                    smoke: optional(smoke, word)?.filter(|&smoke| smoke != Smoke::None),
                    light: optional(light, word)?.filter(|&light| light != Light::Good),
                })
            }
            MapVerb::Erase { drawn } => return self.erase(&drawn.join(" ")),
            MapVerb::Open { door } => return self.swing(&door.join(" "), true),
            MapVerb::Shut { door } => return self.swing(&door.join(" "), false),
        }))
    }

    pub(super) fn ground(&self) -> Ground<'a> {
        Ground::new(self.scene, self.rules)
    }

    pub(super) fn next_on_map(&self, word: &str) -> Name {
        self.scene.map().unwrap_or(&Map::default()).next_name(word)
    }

    /// Of those who keep no formation, whoever is nearest already gets the place that is nearest the point.
    fn places_around(&self, crowd: &[Id], point: Point, lead: &Option<String>) -> Result<Vec<(Id, Point)>, Error> {
        let mut crowd: Vec<Entity> = crowd.iter().map(|&who| self.entity(who)).collect();
        if let [only] = crowd[..] {
            return Ok(vec![(only.id, point)]);
        }
        crowd.retain(|one| !one.sheet.kind().is_site() || one.sheet.kind() == Kind::Structure);
        crowd.sort_by_key(|one| (one.is_dead(), one.at().map(|at| at.to(point))));
        let (ground, leader) = (self.ground(), optional(lead, |name| self.one(name))?.map(|who| self.entity(who)));
        let in_formation = |one: &Entity| Some((one.id, ground.place_in_formation(*one, leader?, point)?));
        let mut placed: Vec<(Id, Point)> = crowd.iter().filter_map(in_formation).collect();
        let taken: Vec<Point> = placed.iter().map(|&(_, place)| place).collect();
        let is_free = |place: &Point| taken.iter().all(|other| other.to(*place) >= self.rules.map.person);
        let free = ground.places_around(point, &crowd).into_iter().filter(is_free).chain(std::iter::repeat(point));
        placed.extend(crowd.iter().filter(|one| in_formation(one).is_none()).map(|one| one.id).zip(free));
        placed.sort();
        Ok(placed)
    }

    fn go(&self, args: &GoArgs) -> Result<Command, Error> {
        let (movers, points) = (self.movers(&args.who)?, points(&args.path)?);
        let gait = if args.swim {
            Gait::Swim
        } else if args.climb {
            Gait::Climb
        } else {
            Gait::Run
        };
        let (speed, terrain, effort) =
            (optional(&args.speed, word)?, optional(&args.terrain, parse)?, effort(&args.effort)?);
        let maneuver = optional(&args.maneuver, |text| self.maneuver(text))?;
        let go = |who, path| MapCommand::Go(Go { who, path, speed, terrain, gait, maneuver: maneuver.clone(), effort });
        match (&movers[..], &points[..]) {
            (_, []) => Err(Error::bad_value("give a point to go to, such as 8,3")),
            (&[who], _) if args.around => Ok(go(who, self.entity(who).route(&points, gait)).into()),
            (&[who], _) => Ok(go(who, points).into()),
            (group, &[point]) => {
                let places = self.places_around(group, point, &args.lead)?.into_iter();
                Ok(Command::each(places.map(|(who, place)| go(who, self.entity(who).route_towards(place, gait)))))
            }
            _ => Err(Error::bad_value("a group finds its own ways, so give it one point")),
        }
    }

    /// A building's door is erased by taking it off the plan, and stays a part of the building.
    fn erase(&self, typed: &str) -> Result<Command, Error> {
        let name = match typed.parse::<Point>() {
            Ok(point) => self
                .ground()
                .drawn_at(point)
                .ok_or_else(|| Error::bad_value(format!("no wall, door or zone is at {point}")))?,
            Err(_) => {
                let scenery = self.scene.map().into_iter().flat_map(Map::names).map(|name| (name, None));
                let parts = self.ground().parts.into_iter().map(|part| (&part.participant.name, Some(part)));
                let drawn: Vec<(&Name, Option<Entity>)> = scenery.chain(parts).collect();
                let known: Vec<&str> = drawn.iter().map(|(name, _)| &***name).collect();
                match drawn[names::pick(typed, &known, || format!("nothing on the map is called \"{typed}\""))?] {
                    (name, None) => name,
                    (_, Some(part)) => {
                        let edit = if part.sheet.kind() == Kind::Door { Edit::Span } else { Edit::Outline };
                        return Ok(RosterCommand::Edit(part.id, vec![edit(Vec::new())]).into());
                    }
                }
            }
        };
        Ok(MapCommand::Erase(name.clone()).into())
    }

    fn swing(&self, typed: &str, is_open: bool) -> Result<Command, Error> {
        let scenery = self.scene.map().into_iter().flat_map(|map| map.scenery.walls()).filter(|wall| wall.kind.opens());
        let parts = self.scene.on_stage().filter(|one| one.sheet.kind() == Kind::Door);
        let doors: Vec<(&Name, Option<Id>)> =
            scenery.map(|door| (&door.name, None)).chain(parts.map(|door| (&door.name, Some(door.id)))).collect();
        let known: Vec<&str> = doors.iter().map(|(name, _)| &***name).collect();
        Ok(match doors[names::pick(typed, &known, || format!("no door or window here is called \"{typed}\""))?] {
            (_, Some(door)) => RosterCommand::Edit(door, vec![Edit::Open(is_open)]).into(),
            (door, None) => MapCommand::Swing { door: door.clone(), is_open }.into(),
        })
    }
}

impl Printer<'_> {
    /// Only a move is ever offered or proposed, so the rest have no line.
    pub(crate) fn map(&self, command: &MapCommand) -> Option<Words> {
        let MapCommand::Go(go) = command else { return None };
        let words = self.by("go", go.who).words(&go.path).option("--speed", go.speed).option("--terrain", go.terrain);
        let words = words.flag("--swim", go.gait == Gait::Swim).flag("--climb", go.gait == Gait::Climb);
        Some(words.maneuver(go.maneuver.as_ref()).effort(go.effort))
    }
}
