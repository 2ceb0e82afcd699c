//! `map import` and the other changes to a map as a whole. Each is one entry of the journal.

use wilddie_language::interpreter::Interpreter;
use wilddie_language::line::MapChange;
use wilddie_language::phrases::count;
use wilddie_language::report::{Figures, Report};
use wilddie_language::roster::CastArgs;
use wilddie_language::value::{self, optional, parse};
use wilddie_rules::combat::Meters;
use wilddie_rules::map::{Backdrop, Dressing, Map, MapCommand, Point, WallKind};
use wilddie_rules::participant::Id;
use wilddie_rules::scene::Scene;
use wilddie_rules::sheet::{Kind, Sheet};
use wilddie_sheets::maps::{self, MapFile, Picture};

use crate::compound::Compound;
use crate::invocation::terminal_only;
use crate::store::{State, Transaction};
use crate::view::{Done, Reply};
use crate::{Code, Error, Request};

const USUAL_SQUARE: f64 = 150.0;
const USUAL_WIDTH: u32 = 30;

pub(crate) fn change(transaction: &Transaction, request: &Request, change: &MapChange) -> Result<Reply, Error> {
    let mut steps = Compound::new(transaction, request)?;
    let pictured =
        steps.state.scene.map().and_then(|map| map.dressing.backdrop).filter(|backdrop| backdrop.picture.is_some());
    let pictured =
        || pictured.ok_or_else(|| Error::bad_value("this map has no picture; `map import FILE` gives it one"));
    let backdrop = |new| MapCommand::Backdrop(Some(new));
    let (command, said) = match change {
        MapChange::Import { square, width, .. } => {
            return import(transaction, request, steps, optional(square, parse)?, optional(width, parse)?)
                .map(Reply::Done);
        }
        MapChange::Building { name, material, doors } => {
            return building(steps, name, material, doors).map(Reply::Done);
        }
        MapChange::Scale { from, to, meters } => {
            let (old, marked, real) = (pictured()?, parse::<Point>(from)?.to(parse(to)?), parse::<Meters>(meters)?);
            let [width, height] = old.corner.meters().map(|side| side * f64::from(real) / f64::from(marked));
            let corner = sized(width, height)?;
            (backdrop(Backdrop { corner, ..old }), format!("The picture is now {}.", dimensions(corner)))
        }
        MapChange::Share => (
            backdrop(Backdrop { is_shared: true, ..pictured()? }),
            "The players now get the picture, which shows every room.".to_owned(),
        ),
        MapChange::Unshare => (
            backdrop(Backdrop { is_shared: false, ..pictured()? }),
            "The players no longer get the picture.".to_owned(),
        ),
        MapChange::Forget => {
            (MapCommand::Forget, "The players' pages now show only the walls that are in view.".to_owned())
        }
        MapChange::Clear { picture: true } => {
            pictured().map(|_| (MapCommand::Backdrop(None), "The picture is gone.".to_owned()))?
        }
        MapChange::Clear { .. } if !steps.state.scene.has_map() => {
            return Err(Error::bad_value("this scene has no map"));
        }
        MapChange::Clear { .. } => (MapCommand::Clear, "The map is cleared.".to_owned()),
    };
    steps.play(vec![command.into()])?;
    steps.record_as(Report::saying(said), Vec::new()).map(Reply::Done)
}

fn sized(width: f64, height: f64) -> Result<Point, Error> {
    let corner = Point::from_meters(width, height).filter(|corner| corner.0 >= 100 && corner.1 > 0);
    corner.ok_or_else(|| Error::bad_value("that would make the picture less than 1 m wide, or over 100 km"))
}

fn dimensions(corner: Point) -> String {
    let [width, height] = corner.meters();
    format!("{width} by {height} m")
}

fn import(
    transaction: &Transaction,
    request: &Request,
    mut steps: Compound,
    square: Option<Meters>,
    width: Option<Meters>,
) -> Result<Done, Error> {
    let source = request.sources.first().ok_or_else(|| terminal_only(request))?;
    let file = maps::read(&source.bytes, square.unwrap_or(Meters::from_centimeters(USUAL_SQUARE)));
    let file = file.map_err(|error| Error::new(Code::BadImport, error.to_string()).at(&source.label))?;
    let keep = |picture: &Picture| transaction.keep_picture(picture.media_type, &picture.bytes);
    let (old, mut warnings) = (steps.state.scene.map().cloned().unwrap_or_default(), Vec::new());
    let (command, corner, said) = match file {
        MapFile::Plain(_) if square.is_some() => {
            return Err(Error::bad_value("a plain picture has no squares; give its --width"));
        }
        MapFile::Walled { .. } if width.is_some() => {
            return Err(Error::bad_value("a Universal VTT map is sized by its --square"));
        }
        MapFile::Plain(picture) => {
            let across = f64::from(width.unwrap_or(Meters::whole(USUAL_WIDTH)));
            let corner = sized(across, across * picture.proportion)?;
            if width.is_none() {
                warnings.push(format!(
                    "it is taken to be {USUAL_WIDTH} m wide, until you mark a length that you \
                                       know; `map scale` does that"
                ));
            }
            let backdrop = Backdrop { corner, picture: Some(keep(&picture)?), is_shared: false };
            (
                MapCommand::Backdrop(Some(backdrop)),
                corner,
                format!("The map has a new picture, {}.", dimensions(corner)),
            )
        }
        MapFile::Walled { corner, walls, picture } => {
            let of = |wanted: WallKind| walls.iter().filter(|(kind, _)| *kind == wanted).count() as i64;
            let (doors, windows) = (count(of(WallKind::Door), "door"), count(of(WallKind::Window), "window"));
            let segments =
                walls.iter().filter(|(kind, _)| !kind.opens()).map(|(_, points)| points.len() as i64 - 1).sum::<i64>();
            let said = format!(
                "Imported a map of {}, with {}, {doors} and {windows}.",
                dimensions(corner),
                count(segments, "wall segment")
            );
            let backdrop = Backdrop { corner, picture: picture.as_ref().map(keep).transpose()?, is_shared: false };
            let mut map =
                Map { dressing: Dressing { backdrop: Some(backdrop), ..Dressing::default() }, ..Map::default() };
            map.add_unnamed(walls);
            if !old.is_blank() {
                warnings.push(
                    "it takes the place of the walls, zones and picture that were here, and undo brings those back"
                        .to_owned(),
                );
            }
            (MapCommand::Replace(map), corner, said)
        }
    };
    steps.play(vec![command.into()])?;
    warnings.extend(make_room(transaction, &steps.state.scene)?);
    let report = Report { figures: Figures { size: Some(corner), ..Figures::default() }, ..Report::saying(said) };
    steps.record_as(report, warnings)
}

/// Pictures that only undo could bring back are dropped, the oldest first, while there are too many bytes of them.
fn make_room(transaction: &Transaction, scene: &Scene) -> Result<Option<String>, Error> {
    let is_used = |number: u32| {
        scene.world.maps.values().any(|map| map.dressing.backdrop.is_some_and(|one| one.picture == Some(number)))
    };
    let (pictures, room) = (transaction.picture_sizes()?, transaction.host.room_for_pictures());
    let (mut total, mut warning) = (pictures.iter().map(|&(_, size)| u64::from(size)).sum::<u64>(), None);
    for &(number, size) in pictures.iter().filter(|(number, _)| !is_used(*number)) {
        if total > room {
            transaction.drop_picture(number)?;
            total -= u64::from(size);
            warning = Some(
                "to make room, pictures that no map has any more were dropped, and undo will not bring them back"
                    .to_owned(),
            );
        }
    }
    if total > room {
        let message = format!(
            "a campaign holds {} MB of pictures here; take the picture off the map of a scene that is over",
            room >> 20
        );
        return Err(Error::new(Code::BadImport, message));
    }
    Ok(warning)
}

fn building(mut steps: Compound, name: &str, material: &Option<String>, doors: &Option<String>) -> Result<Done, Error> {
    let State { scene, rules, .. } = &steps.state;
    let door_material = match doors {
        Some(typed) => value::listed(&rules.structure.doors, typed)?.0.clone(),
        None => rules.map.door.clone(),
    };
    let stats = Vec::from_iter(material.as_ref().map(|material| format!("material={material}")));
    let add = Interpreter::new(scene, rules).add(Sheet::new(Kind::Structure), name, &stats, &CastArgs::default())?;
    let building = Id(scene.world.last_id + 1);
    steps.play(vec![add])?;
    steps.play(vec![MapCommand::Enclose { building, door_material }.into()])?;
    steps.record(Vec::new())
}
