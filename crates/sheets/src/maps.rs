//! Universal VTT files, as Dungeondraft and Dungeon Alchemist write them, and plain pictures.

use std::borrow::Cow;

use base64::prelude::{BASE64_STANDARD, Engine};
use imagesize::ImageType;
use serde::Deserialize;
use wilddie_rules::combat::Meters;
use wilddie_rules::map::{Point, WallKind, joints};
use wilddie_rules::refusal::Limit;

pub const MAX_MAP_BYTES: usize = 100 << 20;
/// A browser needs four bytes for each, and would give up on more.
const MAX_PIXELS: usize = 400_000_000;

#[derive(Debug, thiserror::Error)]
pub enum MapError {
    #[error("it is over {} MB; export it at fewer pixels a square", MAX_MAP_BYTES >> 20)]
    TooLarge,
    #[error("it is neither a Universal VTT map nor a PNG, JPEG or WebP picture")]
    Unknown,
    #[error("it is cut short; download or export it again")]
    CutShort,
    #[error("it is not a Universal VTT map that can be read ({0}); export it again")]
    Malformed(String),
    #[error("its picture is damaged, or is not a PNG, JPEG or WebP; export it again")]
    BadPicture,
    #[error("its picture has over {} million pixels; export it at fewer pixels a square", MAX_PIXELS / 1_000_000)]
    TooManyPixels,
    #[error("it has more than {} wall segments; export it with simpler walls, or \
             without its objects", Limit::WallSegments.most())]
    TooManyWalls,
    #[error("it has no size, or reaches further than a map can; check the size of a square")]
    OutOfBounds,
}

pub struct Picture<'a> {
    pub media_type: &'static str,
    pub bytes: Cow<'a, [u8]>,
    /// Its height over its width.
    pub proportion: f64,
}

pub enum MapFile<'a> {
    Plain(Picture<'a>),
    Walled { corner: Point, walls: Vec<(WallKind, Vec<Point>)>, picture: Option<Picture<'a>> },
}

#[derive(Deserialize)]
struct Uvtt<'a> {
    resolution: Resolution,
    line_of_sight: Option<Vec<Vec<Squares>>>,
    objects_line_of_sight: Option<Vec<Vec<Squares>>>,
    portals: Option<Vec<Portal>>,
    #[serde(borrow)]
    image: Option<Base64<'a>>,
}

/// It is borrowed, since it is nearly all of the file.
#[derive(Deserialize)]
struct Base64<'a>(#[serde(borrow)] Cow<'a, str>);

#[derive(Deserialize)]
struct Resolution {
    #[serde(default)]
    map_origin: Squares,
    map_size: Squares,
}

#[derive(Clone, Copy, Default, Deserialize)]
struct Squares {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
struct Portal {
    bounds: [Squares; 2],
    closed: Option<bool>,
}

/// `square` is the side of one square of the file's grid.
pub fn read(bytes: &[u8], square: Meters) -> Result<MapFile<'_>, MapError> {
    if bytes.len() > MAX_MAP_BYTES {
        return Err(MapError::TooLarge);
    }
    if imagesize::image_type(bytes).is_ok() {
        return picture(bytes.into()).map(MapFile::Plain);
    }
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    if !text.trim_start().starts_with('{') {
        return Err(MapError::Unknown);
    }
    let file: Uvtt = serde_json::from_str(&text).map_err(|error| match error.is_eof() {
        true => MapError::CutShort,
        false => MapError::Malformed(crate::text::one_line(&error.to_string()).chars().take(200).collect()),
    })?;
    let (Resolution { map_origin: origin, map_size: size }, side) = (file.resolution, f64::from(square));
    let corner = Point::from_meters(size.x * side, size.y * side).filter(|corner| corner.0 > 0 && corner.1 > 0);
    let corner = corner.ok_or(MapError::OutOfBounds)?;

    let (plain, objects) = (file.line_of_sight.unwrap_or_default(), file.objects_line_of_sight.unwrap_or_default());
    // Some map makers put their walls among the objects.
    let object = if plain.is_empty() { WallKind::Wall } else { WallKind::Object };
    let portal = |Portal { bounds, closed }| {
        (if closed == Some(false) { WallKind::Window } else { WallKind::Door }, bounds.to_vec())
    };
    let lines =
        plain.into_iter().map(|line| (WallKind::Wall, line)).chain(objects.into_iter().map(|line| (object, line)));
    let (mut walls, mut segments) = (Vec::new(), 0);
    for (kind, line) in lines.chain(file.portals.into_iter().flatten().map(portal)) {
        let point = |at: Squares| Point::from_meters((at.x - origin.x) * side, (at.y - origin.y) * side);
        let mut points: Vec<Point> = line.into_iter().map(point).collect::<Option<_>>().ok_or(MapError::OutOfBounds)?;
        points.dedup();
        segments += points.len().saturating_sub(1);
        Limit::WallSegments.allows(segments).map_err(|_| MapError::TooManyWalls)?;
        walls.extend((points.len() > 1).then_some((kind, points)));
    }
    let standing: Vec<&[Point]> =
        walls.iter().filter(|(kind, _)| *kind != WallKind::Object).map(|(_, points)| &points[..]).collect();
    let joints = joints(&standing).into_iter().take(Limit::WallSegments.most() - segments);
    walls.extend(joints.map(|ends| (WallKind::Wall, ends.to_vec())));

    let image = file.image.as_ref().map(|image| image.0.trim()).filter(|image| !image.is_empty());
    let decoded = |image: &str| {
        // It may come as a data URL.
        let bytes = BASE64_STANDARD
            .decode(image.strip_prefix("data:").and_then(|url| url.split_once(',')).map_or(image, |(_, data)| data));
        picture(bytes.map_err(|_| MapError::BadPicture)?.into())
    };
    Ok(MapFile::Walled { corner, walls, picture: image.map(decoded).transpose()? })
}

fn picture(bytes: Cow<[u8]>) -> Result<Picture, MapError> {
    let media_type = match imagesize::image_type(&bytes) {
        Ok(ImageType::Png) => "image/png",
        Ok(ImageType::Jpeg) => "image/jpeg",
        Ok(ImageType::Webp) => "image/webp",
        _ => return Err(MapError::BadPicture),
    };
    let size = imagesize::blob_size(&bytes)
        .ok()
        .filter(|size| size.width > 0 && size.height > 0)
        .ok_or(MapError::BadPicture)?;
    if size.width.saturating_mul(size.height) > MAX_PIXELS {
        return Err(MapError::TooManyPixels);
    }
    Ok(Picture { media_type, bytes, proportion: size.height as f64 / size.width as f64 })
}
