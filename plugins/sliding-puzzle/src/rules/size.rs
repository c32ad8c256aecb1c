//! How many columns and rows a board has, and which suit a picture.

use std::fmt;
use std::ops::RangeInclusive;

/// How many tiles the side of a square board may have.
pub const SIDES: RangeInclusive<usize> = 2..=8;
/// How many the side of any board may have.
const LENGTHS: RangeInclusive<usize> = 2..=12;
pub const MOST_CELLS: usize = 64;

/// The columns and rows of a board. Its cells count row by row from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    columns: u8,
    rows: u8,
}

impl Size {
    /// None if no board is of that size.
    pub fn new(columns: usize, rows: usize) -> Option<Self> {
        let fits = LENGTHS.contains(&columns) && LENGTHS.contains(&rows);
        (fits && columns * rows <= MOST_CELLS).then_some(Self {
            columns: columns as u8,
            rows: rows as u8,
        })
    }

    /// `side` is one of [`SIDES`].
    pub const fn square(side: usize) -> Self {
        assert!(*SIDES.start() <= side && side <= *SIDES.end());
        Self {
            columns: side as u8,
            rows: side as u8,
        }
    }

    /// The board for a picture that is `aspect` times as wide as it is tall, with about as many tiles
    /// as the square of `side`, each as nearly square as can be.
    pub fn fitting(aspect: f64, side: usize) -> Self {
        let square = Self::square(side);
        // From half a tile less on a side to half a tile more, so that no two levels share a board.
        let counts = side * (side - 1) + 1..=side * (side + 1);
        let ratio = |a: f64, b: f64| (a / b).max(b / a);
        let misfit = |size: &Self| {
            let oblong = ratio(aspect, size.columns() as f64 / size.rows() as f64);
            oblong * oblong * ratio(size.cells() as f64, square.cells() as f64)
        };
        LENGTHS
            .flat_map(|columns| LENGTHS.filter_map(move |rows| Self::new(columns, rows)))
            .filter(|size| counts.contains(&size.cells()))
            .min_by(|a, b| misfit(a).total_cmp(&misfit(b)))
            .unwrap_or(square)
    }

    /// What `moves` on a board of the size `other` are worth on this one. The work of solving grows
    /// with the number of tiles, and with how far each has to go.
    pub fn budget_like(self, other: Self, moves: u32) -> u32 {
        let work = |size: Self| (size.cells() * (size.columns() + size.rows())) as u64;
        (u64::from(moves) * work(self)).div_ceil(work(other)) as u32
    }

    /// Tiles across.
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// Tiles down.
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The tiles and the gap.
    pub fn cells(self) -> usize {
        self.columns() * self.rows()
    }

    /// The row of `cell`, from 0.
    pub fn row_of(self, cell: usize) -> usize {
        cell / self.columns()
    }

    /// Its column, from 0.
    pub fn column_of(self, cell: usize) -> usize {
        cell % self.columns()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.columns, self.rows)
    }
}
