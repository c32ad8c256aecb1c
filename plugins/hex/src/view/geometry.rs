//! Where things lie on the canvas. A hexagon is 100 units across, and `a1` is at the origin.

use hex_engine::Cell;

pub type Spot = (f32, f32);

pub const ACROSS: f32 = 100.0;
const DOWN: f32 = 86.602_54;

/// From a hexagon's middle to a corner.
pub const RADIUS: f32 = 57.735_027;

/// The middle of a place on the grid, which may lie between cells or outside the board.
pub fn place(column: f32, row: f32) -> Spot {
    ((column + row / 2.0) * ACROSS, row * DOWN)
}

pub fn middle(cell: Cell) -> Spot {
    place(cell.column.into(), cell.row.into())
}

/// The point `distance` from `spot`, at `degrees` clockwise from the right.
pub fn towards((x, y): Spot, degrees: f32, distance: f32) -> Spot {
    let (sin, cos) = degrees.to_radians().sin_cos();
    (x + distance * cos, y + distance * sin)
}

pub fn hexagon(middle: Spot, radius: f32) -> [Spot; 6] {
    [30.0, 90.0, 150.0, 210.0, 270.0, 330.0].map(|degrees| towards(middle, degrees, radius))
}

/// The four sides, clockwise from the top, of the line that keeps `margin` from the outer cells' middles.
/// Each runs from the tip of one rounded corner to the tip of the next.
pub fn sides(size: u8, margin: f32) -> [Vec<Spot>; 4] {
    const ARC_STEPS: u8 = 8;
    let last = f32::from(size - 1);
    // Each corner cell, the direction of its tip, and the direction that the following side faces.
    let corners = [
        (place(0.0, 0.0), 210.0, 270.0),
        (place(last, 0.0), 300.0, 330.0),
        (place(last, last), 390.0, 450.0),
        (place(0.0, last), 480.0, 510.0),
        (place(0.0, 0.0), 570.0, 630.0),
    ];
    let arc = |corner: Spot, from: f32, to: f32| {
        let degrees = move |step| from + (to - from) * f32::from(step) / f32::from(ARC_STEPS);
        (0..=ARC_STEPS).map(move |step| towards(corner, degrees(step), margin))
    };
    [0, 1, 2, 3].map(|side| {
        let (start, tip, facing) = corners[side];
        let (end, next_tip, _) = corners[side + 1];
        arc(start, tip, facing)
            .chain(arc(end, facing, next_tip))
            .collect()
    })
}

/// The whole of that line.
pub fn outline(size: u8, margin: f32) -> impl Iterator<Item = Spot> {
    sides(size, margin)
        .into_iter()
        .flat_map(|side| side.into_iter().skip(1))
}
