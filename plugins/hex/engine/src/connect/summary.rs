//! What a finished H-search tells the circuit and the priors.

use super::Connections;
use crate::bits::Bits;
use crate::graph::EDGES;

/// How many edges and other groups a cell is connected to, fully or only by semis.
#[derive(Default)]
pub struct Ties {
    pub full_edges: usize,
    pub semi_edges: usize,
    pub full_groups: usize,
    pub semi_groups: usize,
}

/// Where the opponent can bother the connections between groups.
#[derive(Default)]
pub struct WeakSpots<const W: usize> {
    /// Cells in every full connection of some pair.
    pub intrusions: Bits<W>,
    /// Cells in every semi of some pair that has no full connection.
    pub cuts: Bits<W>,
}

impl<const W: usize> Connections<W> {
    /// Every full connection as a group, an end, and the size of its smallest carrier.
    pub fn links(&self) -> impl Iterator<Item = (usize, usize, usize)> + '_ {
        (0..self.ends).flat_map(move |end| {
            let groups = self.groups[end].into_iter();
            let once = groups.filter(move |&group| end < self.cells || self.cells + group < end);
            once.map(move |group| {
                let sizes = self.pair(group, end).fulls.all().iter().map(|c| c.len());
                (group, end, sizes.min().unwrap_or(0))
            })
        })
    }

    pub fn ties(&self, cell: usize) -> Ties {
        let mut ties = Ties::default();
        for group in 0..self.reach.len() {
            let (full, semi) = match group < EDGES {
                true => (&mut ties.full_edges, &mut ties.semi_edges),
                false => (&mut ties.full_groups, &mut ties.semi_groups),
            };
            if self.reach[group].has(cell) {
                *full += 1;
            } else if !self.pair(group, cell).semis.all().is_empty() {
                *semi += 1;
            }
        }
        ties
    }

    pub fn weak_spots(&self) -> WeakSpots<W> {
        let mut spots = WeakSpots::default();
        for group in 0..self.reach.len() {
            for end in self.cells + group + 1..self.ends {
                let pair = self.pair(group, end);
                if !pair.fulls.all().is_empty() {
                    spots.intrusions |= pair.fulls.common;
                } else if !pair.semis.all().is_empty() {
                    spots.cuts |= pair.semis.common;
                }
            }
        }
        spots
    }
}
