//! How good a move looks in an analysed position: a small network, learned from self-play, over
//! the cell's patterns, currents and virtual connections.

use crate::analysis::Analyser;
use crate::bits::Bits;
use crate::board::Colour;
use crate::patterns::{Patterns, numbers};
use crate::playout::Game;
use std::array::from_fn;
use std::sync::LazyLock;

const SHARED: usize = 12;
const PER_SIDE: usize = 17;
pub const INPUTS: usize = SHARED + 2 * PER_SIDE;
pub const HIDDEN: usize = 24;

pub type Features = [f32; INPUTS];

pub static NETWORK: LazyLock<Network> = LazyLock::new(|| {
    let numbers = numbers(include_str!("../learned/priors.txt"));
    Network(from_fn(|row| from_fn(|unit| numbers[row * HIDDEN + unit])))
});

/// One hidden layer: a row of weights for each input, and a last row for the output.
pub struct Network(pub [[f32; HIDDEN]; INPUTS + 1]);

impl Network {
    pub fn hidden(&self, features: &Features) -> [f32; HIDDEN] {
        let mut sums = [0.0; HIDDEN];
        for (row, feature) in self.0.iter().zip(features) {
            for (sum, weight) in sums.iter_mut().zip(row) {
                *sum += feature * weight;
            }
        }
        sums.map(|sum| sum.max(0.0))
    }

    /// The logarithm of the move's weight.
    pub fn output(&self, hidden: &[f32; HIDDEN]) -> f32 {
        hidden
            .iter()
            .zip(&self.0[INPUTS])
            .map(|(unit, weight)| unit * weight)
            .sum()
    }
}

/// Describes the cells of `game`, whose position `analyser` has just judged open.
pub fn describe<'a, const W: usize>(
    analyser: &'a Analyser<W>,
    patterns: &'a Patterns,
    game: &'a Game<W>,
    moves: Bits<W>,
) -> impl Fn(usize) -> Features + 'a {
    let grid = analyser.grid;
    let mover = game.position.mover;
    let last = grid.size as f32 - 1.0;
    let empty = game.position.empty(grid);
    let fullness = 1.0 - empty.len() as f32 / grid.count as f32;
    let freedom = moves.len() as f32 / empty.len() as f32;
    let lead = analyser.lead(mover);
    let weak_spots = analyser
        .connections
        .each_ref()
        .map(|links| links.weak_spots());
    let side = move |cell: usize, colour: Colour| -> [f32; PER_SIDE] {
        let links = &analyser.connections[colour.index()];
        let circuit = &analyser.circuits[colour.index()];
        let stones = game.position.stones[colour.index()];
        let progress = f32::from(grid.cell(cell).progress(colour));
        let from_edge = progress.min(last - progress);
        let share = circuit.share[cell];
        let ties = links.ties(cell);
        let beside = grid.neighbours[cell];
        let spots = &weak_spots[colour.index()];
        [
            (share + 0.003).ln() / 2.0 + 1.0,
            3.0 * share,
            2.0 * beside
                .into_iter()
                .map(|other| circuit.share[other])
                .fold(0.0, f32::max),
            2.0 * (circuit.voltage[cell] - 0.5).abs(),
            ties.full_edges as f32,
            ties.semi_edges as f32,
            ties.full_groups as f32 / 3.0,
            ties.semi_groups as f32 / 3.0,
            links.gains[cell].len().min(4) as f32 / 2.0,
            links.bridges[cell].len().min(16) as f32 / 8.0,
            f32::from(spots.intrusions.has(cell)),
            f32::from(spots.cuts.has(cell)),
            (beside & stones).len() as f32 / 2.0,
            ((grid.grown(beside & empty) - beside) & stones).len() as f32 / 3.0,
            f32::from(from_edge == 0.0),
            f32::from(from_edge == 1.0),
            from_edge.min(4.0) / 2.0,
        ]
    };
    move |cell| {
        let (ring, answering) = game.surroundings(cell);
        let pattern = patterns.get(ring, mover);
        let at = grid.cell(cell);
        let offset = game.last_move().map(|other| {
            let other = grid.cell(other);
            let across = i32::from(other.column) - i32::from(at.column);
            let down = i32::from(other.row) - i32::from(at.row);
            across * across + across * down + down * down
        });
        let shared: [f32; SHARED] = [
            1.0,
            pattern.shape / 2.0,
            answering.map_or(0.0, |side| pattern.replies[side] / 2.0),
            f32::from(offset == Some(1)),
            f32::from(offset == Some(3)),
            offset.map_or(0.0, |squared| 2.0 / (squared as f32).sqrt()),
            f32::from(ring == 0),
            (f32::from(at.column + at.row) / last - 1.0).abs(),
            f32::from(at.column.abs_diff(at.row)) / last,
            2.0 * fullness,
            freedom,
            lead.clamp(-2.0, 2.0),
        ];
        let mut features = [0.0; INPUTS];
        features[..SHARED].copy_from_slice(&shared);
        features[SHARED..][..PER_SIDE].copy_from_slice(&side(cell, mover));
        features[SHARED + PER_SIDE..].copy_from_slice(&side(cell, mover.other()));
        features
    }
}
