//! The ground as triangles, none of which has a wall running through it. Ways and rooms are both found on it.

use geo::{Coord, Line};
use spade::handles::VertexHandle;
use spade::{CdtEdge, ConstrainedDelaunayTriangulation, Point2, Triangulation};

use super::Point;

pub(super) type Mesh = ConstrainedDelaunayTriangulation<Point2<f64>>;

pub(super) fn position(point: Coord) -> Point2<f64> {
    Point2::new(point.x, point.y)
}

pub(super) fn coord(vertex: VertexHandle<Point2<f64>, (), CdtEdge<()>>) -> Coord {
    Coord { x: vertex.position().x, y: vertex.position().y }
}

/// It covers the walls and the other points. Walls that cross are split where they do.
pub(super) fn mesh(walls: impl IntoIterator<Item = Line>, others: [Coord; 4]) -> Mesh {
    let mut mesh = Mesh::new();
    // Every point of a map is finite and small, which is all that inserting asks.
    let mut insert = |point: Coord| mesh.insert(position(Point::near(point).coord())).ok();
    others.into_iter().for_each(|point| _ = insert(point));
    let ends: Vec<_> = walls.into_iter().filter_map(|wall| insert(wall.start).zip(insert(wall.end))).collect();
    for (start, end) in ends.into_iter().filter(|(start, end)| start != end) {
        mesh.add_constraint_and_split(start, end, |point| point);
    }
    mesh
}

/// The corners of a box, so many centimeters wider each way than these two opposite corners.
pub(super) fn frame(low: Coord, high: Coord, margin: f64) -> [Coord; 4] {
    let (left, top, right, bottom) = (low.x - margin, low.y - margin, high.x + margin, high.y + margin);
    [(left, top), (right, top), (right, bottom), (left, bottom)].map(Coord::from)
}
