//! The ground as triangles, none of which has a wall running through it. Ways and rooms are both found on it.

use geo::{Coord, Line};
use spade::handles::VertexHandle;
use spade::{CdtEdge, ConstrainedDelaunayTriangulation, Point2, Triangulation};

use super::Point;
use super::shape::{along, meeting};

pub(super) type Mesh = ConstrainedDelaunayTriangulation<Point2<f64>>;

pub(super) fn position(point: Coord) -> Point2<f64> {
    Point2::new(point.x, point.y)
}

pub(super) fn coord(vertex: VertexHandle<Point2<f64>, (), CdtEdge<()>>) -> Coord {
    Coord { x: vertex.position().x, y: vertex.position().y }
}

/// A scribble could have millions of crossings. Past so many, a wall that crosses another is left out.
const MOST_CROSSINGS: usize = 50_000;

/// It covers the walls and the other points. Walls that cross are split at the nearest whole centimeter, as spade's
/// own splitting can panic on a point that it has rounded.
pub(super) fn mesh(walls: impl IntoIterator<Item = Line>, others: [Coord; 4]) -> Mesh {
    let mut mesh = Mesh::new();
    // Every point of a map is finite and small, which is all that inserting asks.
    let insert = |mesh: &mut Mesh, point: Coord| mesh.insert(position(Point::near(point).coord())).ok();
    others.into_iter().for_each(|point| _ = insert(&mut mesh, point));
    let ends =
        walls.into_iter().filter_map(|wall| Some([insert(&mut mesh, wall.start)?, insert(&mut mesh, wall.end)?]));
    let (mut left, mut crossings): (Vec<_>, _) = (ends.collect(), 0..MOST_CROSSINGS);
    while let Some([start, end]) = left.pop() {
        if start == end || !mesh.try_add_constraint(start, end).is_empty() || crossings.next().is_none() {
            continue;
        }
        let Some(other) = mesh.get_conflicting_edges_between_vertices(start, end).next() else { continue };
        let (edge, [from, to]) = (other.fix().as_undirected(), other.vertices().map(|vertex| vertex.fix()));
        let [own, theirs] =
            [[start, end], [from, to]].map(|ends| Line::from(ends.map(|end| coord(mesh.vertex(end)).x_y())));
        mesh.remove_constraint_edge(edge);
        if let Some(crossing) = meeting(own, theirs).and_then(|share| insert(&mut mesh, along(own, share))) {
            left.extend([end, start, from, to].map(|end| [crossing, end]));
        }
    }
    mesh
}

/// The corners of a box, so many centimeters wider each way than these two opposite corners.
pub(super) fn frame(low: Coord, high: Coord, margin: f64) -> [Coord; 4] {
    let (left, top, right, bottom) = (low.x - margin, low.y - margin, high.x + margin, high.y + margin);
    [(left, top), (right, top), (right, bottom), (left, bottom)].map(Coord::from)
}
