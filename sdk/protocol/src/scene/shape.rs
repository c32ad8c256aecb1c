//! Flat shapes.

use super::Node;
use super::data::{Kind, Segment};
use crate::Point;

/// An outline of lines and curves, for [`Node::path`].
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Path(Vec<Segment>);

impl Path {
    /// Straight lines through `points`.
    pub fn through(points: impl IntoIterator<Item = (f32, f32)>) -> Self {
        let mut points = points.into_iter().map(Point::from);
        Self(
            points
                .next()
                .map(Segment::Move)
                .into_iter()
                .chain(points.map(Segment::Line))
                .collect(),
        )
    }

    /// Starts a new piece at `point`.
    pub fn move_to(self, point: (f32, f32)) -> Self {
        self.push(Segment::Move(point.into()))
    }

    /// A straight line to `point`.
    pub fn line_to(self, point: (f32, f32)) -> Self {
        self.push(Segment::Line(point.into()))
    }

    /// A cubic Bézier curve to `end`.
    pub fn curve_to(self, first: (f32, f32), second: (f32, f32), end: (f32, f32)) -> Self {
        self.push(Segment::Curve(first.into(), second.into(), end.into()))
    }

    /// A straight line back to the start of the piece.
    pub fn close(self) -> Self {
        self.push(Segment::Close)
    }

    fn push(mut self, segment: Segment) -> Self {
        self.0.push(segment);
        self
    }

    fn points(&mut self) -> impl Iterator<Item = &mut Point> {
        self.0
            .iter_mut()
            .flat_map(|segment| match segment {
                Segment::Move(to) | Segment::Line(to) => [Some(to), None, None],
                Segment::Curve(first, second, end) => [Some(first), Some(second), Some(end)],
                Segment::Close => [None, None, None],
            })
            .flatten()
    }
}

impl Node {
    /// A rectangle. Children are stacked on it.
    pub fn rect() -> Self {
        Self::stack()
    }

    /// The ellipse that fills the node's box.
    pub fn ellipse() -> Self {
        Self::of(Kind::Ellipse)
    }

    /// A circle placed with its centre at `x`, `y`.
    pub fn circle(x: f32, y: f32, radius: f32) -> Self {
        Self::ellipse().around(x, y, 2.0 * radius, 2.0 * radius)
    }

    /// A path, already placed where its points are. [`fill`](Self::fill) it, stroke it with
    /// [`border`](Self::border), or both. A click counts only inside the outline.
    pub fn path(mut path: Path) -> Self {
        let first = path
            .points()
            .next()
            .map_or(Point::default(), |point| *point);
        let (low, high) = path.points().fold((first, first), |(low, high), point| {
            (
                Point::new(low.x.min(point.x), low.y.min(point.y)),
                Point::new(high.x.max(point.x), high.y.max(point.y)),
            )
        });
        path.points()
            .for_each(|point| *point = Point::new(point.x - low.x, point.y - low.y));
        Self::of(Kind::Path { segments: path.0 }).at(low.x, low.y, high.x - low.x, high.y - low.y)
    }

    /// The closed path through `corners`.
    pub fn polygon(corners: impl IntoIterator<Item = (f32, f32)>) -> Self {
        Self::path(Path::through(corners).close())
    }
}
