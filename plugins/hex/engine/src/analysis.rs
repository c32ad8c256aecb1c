//! All that can be said of a position without search: who has won, or which moves are worth trying.

use crate::bits::Bits;
use crate::board::Colour;
use crate::connect::{Connections, Crossing};
use crate::flow::Circuit;
use crate::grid::{Grid, Position};
use crate::inferior::Inferior;

/// A proven result. The winner would still win if the loser had every empty cell outside `carrier`.
#[derive(Clone, Copy)]
pub struct Proof<const W: usize> {
    pub winner: Colour,
    pub carrier: Bits<W>,
    /// The winning move. None if the mover loses, or wins whatever it plays.
    pub key: Option<usize>,
}

pub enum Verdict<const W: usize> {
    Decided(Proof<W>),
    /// If the mover can win, one of `moves` does. Ruling out the rest took the cells of `carrier`.
    Open {
        moves: Bits<W>,
        carrier: Bits<W>,
    },
}

/// One thread's workspace.
pub struct Analyser<'a, const W: usize> {
    pub grid: &'a Grid<W>,
    inferior: Inferior<W>,
    pub connections: [Connections<W>; 2],
    /// Each colour's circuit, once a position is judged open.
    pub circuits: [Circuit; 2],
}

impl<'a, const W: usize> Analyser<'a, W> {
    pub fn new(grid: &'a Grid<W>) -> Self {
        Analyser {
            grid,
            inferior: Inferior::default(),
            connections: Default::default(),
            circuits: Default::default(),
        }
    }

    /// Colours the dead and captured cells of `position`. Returns those that each colour captured.
    pub fn fill_in(&mut self, position: &mut Position<W>) -> [Bits<W>; 2] {
        self.inferior.fill_in(self.grid, position)
    }

    /// Judges the position that was last filled in. An open one also gets its circuits.
    pub fn judge(&mut self, mover: Colour) -> Verdict<W> {
        let decided = |winner, carrier, key| {
            Verdict::Decided(Proof {
                winner,
                carrier,
                key,
            })
        };
        if let Some(winner) = self.inferior.winner() {
            return decided(winner, Bits::NONE, None);
        }
        let own = mover.index();
        let other = mover.other().index();
        let graphs = &self.inferior.graphs;
        if let Crossing::Wins { carrier, key } = self.connections[own].search(&graphs[own], true) {
            return decided(mover, carrier, key);
        }
        let (must_play, threats) = match self.connections[other].search(&graphs[other], false) {
            Crossing::Wins { carrier, .. } => return decided(mover.other(), carrier, None),
            Crossing::Open { must_play, carrier } => (must_play & graphs[own].empty, carrier),
        };
        let (moves, relied_on) = self
            .inferior
            .undominated(must_play, &self.connections[own].gains);
        let carrier = threats | relied_on;
        if moves.is_empty() {
            return decided(mover.other(), carrier, None);
        }
        self.measure();
        Verdict::Open { moves, carrier }
    }

    fn measure(&mut self) {
        for side in 0..2 {
            let graph = &self.inferior.graphs[side];
            self.circuits[side].measure(self.grid, graph, &self.connections[side]);
        }
    }

    /// The share of both colours' currents that passes through `cell`.
    pub fn current(&self, cell: usize) -> f32 {
        self.circuits[0].share[cell] + self.circuits[1].share[cell]
    }

    /// How much better `colour` conducts than its opponent, as a logarithm.
    pub fn lead(&self, colour: Colour) -> f32 {
        let conductance = |colour: Colour| self.circuits[colour.index()].conductance;
        (conductance(colour) / conductance(colour.other())).ln()
    }

    /// A move that looks purposeful, for a position so decided that no move changes the result:
    /// the busiest cell on one of the winner's shortest paths.
    pub fn natural_move(&mut self, position: &Position<W>, winner: Colour) -> Option<usize> {
        self.inferior.look_at(self.grid, position);
        for (links, graph) in self.connections.iter_mut().zip(&self.inferior.graphs) {
            links.search(graph, false);
        }
        self.measure();
        let graph = &self.inferior.graphs[winner.index()];
        let [from_start, from_end] = [0, 1].map(|edge| {
            let mut distance = vec![self.grid.count; self.grid.count];
            let mut front = graph.liberties[edge];
            let mut seen = Bits::NONE;
            for steps in 0..self.grid.count {
                seen |= front;
                for cell in std::mem::take(&mut front) {
                    distance[cell] = steps;
                    front |= graph.near[cell] - seen;
                }
            }
            distance
        });
        let length = |cell: usize| from_start[cell] + from_end[cell];
        graph.empty.into_iter().min_by(|&a, &b| {
            let busier = self.current(b).total_cmp(&self.current(a));
            length(a).cmp(&length(b)).then(busier)
        })
    }
}
