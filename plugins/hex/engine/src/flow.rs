//! A colour's graph as an electric circuit between its edges, with virtual connections as extra
//! wires. The cells that carry most current are the ones worth fighting for.

use crate::connect::Connections;
use crate::graph::{EDGES, Graph};
use crate::grid::Grid;

const CELL_TO_CELL: f32 = 0.5;
const BRIDGE: f32 = 0.25;
/// How fast a virtual connection's conductance falls with the size of its carrier.
const CARRIER_COST: f32 = 0.25;
/// Ties every node to the far edge, so that a cut-off region still has a voltage.
const LEAK: f32 = 1e-5;

#[derive(Default)]
pub struct Circuit {
    /// For each cell, its share of the whole current.
    pub share: Vec<f32>,
    /// For each cell, how near it is to the first edge, 0 to 1.
    pub voltage: Vec<f32>,
    /// The conductance between the edges.
    pub conductance: f32,
    wires: Vec<(usize, usize, f32)>,
    matrix: Vec<f32>,
}

impl Circuit {
    pub fn measure<const W: usize>(
        &mut self,
        grid: &Grid<W>,
        graph: &Graph<W>,
        links: &Connections<W>,
    ) {
        // Nodes: the empty cells, then the groups, the edges last. Cells first keeps the matrix banded.
        let cells = graph.empty.len();
        let unknowns = cells + graph.liberties.len() - EDGES;
        let mut node = vec![0; grid.count];
        for (index, cell) in graph.empty.into_iter().enumerate() {
            node[cell] = index;
        }
        node.extend((unknowns..unknowns + EDGES).chain(cells..unknowns));
        self.wires.clear();
        for cell in graph.empty {
            let beside = grid.neighbours[cell] & graph.empty;
            for (others, conductance) in [(beside, CELL_TO_CELL), (links.bridges[cell], BRIDGE)] {
                let later = others.into_iter().filter(|&other| other > cell);
                self.wires
                    .extend(later.map(|other| (node[cell], node[other], conductance)));
            }
        }
        for (group, end, size) in links.links() {
            let a = node[grid.count + group];
            let b = node[end];
            let strength = if end < grid.count { 1.0 } else { 2.0 };
            let conductance = strength / (1.0 + CARRIER_COST * size as f32);
            self.wires.push((a.min(b), a.max(b), conductance));
        }

        let voltage = self.voltages(unknowns);
        let mut through = vec![0.0; voltage.len()];
        for &(a, b, conductance) in &self.wires {
            let current = conductance * (voltage[a] - voltage[b]).abs();
            through[a] += current;
            through[b] += current;
        }
        self.conductance = through[unknowns].max(LEAK);
        self.voltage.resize(grid.count, 0.0);
        self.share.clear();
        self.share.resize(grid.count, 0.0);
        for cell in graph.empty {
            self.voltage[cell] = voltage[node[cell]];
            self.share[cell] = through[node[cell]] / (2.0 * self.conductance);
        }
    }

    /// Solves Kirchhoff's equations with the edges at 1 and 0 volts. The matrix is symmetric, so
    /// only its upper half is kept, with the right-hand side as a last column.
    fn voltages(&mut self, unknowns: usize) -> Vec<f32> {
        let width = unknowns + 1;
        let matrix = &mut self.matrix;
        matrix.clear();
        matrix.resize(unknowns * width, 0.0);
        for &(a, b, conductance) in self.wires.iter().filter(|wire| wire.0 < unknowns) {
            matrix[a * width + a] += conductance;
            if b < unknowns {
                matrix[b * width + b] += conductance;
                matrix[a * width + b] -= conductance;
            } else if b == unknowns {
                matrix[a * width + b] += conductance;
            }
        }
        for pivot in 0..unknowns {
            let (row, below) = matrix[pivot * width..].split_at_mut(width);
            row[pivot] = row[pivot].max(0.0) + LEAK;
            for (other, target) in (pivot + 1..).zip(below.chunks_exact_mut(width)) {
                if row[other].abs() > 1e-7 {
                    let factor = row[other] / row[pivot];
                    for (entry, source) in target[other..].iter_mut().zip(&row[other..]) {
                        *entry -= factor * source;
                    }
                }
            }
        }
        let mut voltage = vec![0.0; unknowns + EDGES];
        voltage[unknowns] = 1.0;
        for (index, row) in matrix.chunks_exact(width).enumerate().rev() {
            let known: f32 = (index + 1..unknowns).map(|i| row[i] * voltage[i]).sum();
            voltage[index] = (row[unknowns] - known) / row[index];
        }
        voltage
    }
}
