//! Cells that need no search, found from the shape of each colour's graph.
//!
//! A cell is *dead* if its colour cannot matter, whatever happens elsewhere. Two cells are
//! *captured* if one side can answer a stone on either by killing it from the other. A move is
//! *dominated* if another is at least as good. All three stay true when stones are added.

use crate::bits::Bits;
use crate::board::Colour;
use crate::graph::Graph;
use crate::grid::{Grid, Position};

/// Both graphs of the position that was last filled in, and what they imply.
#[derive(Default)]
pub struct Inferior<const W: usize> {
    pub graphs: [Graph<W>; 2],
    /// For each colour and cell, the cells from which that colour kills it.
    killers: [Vec<Bits<W>>; 2],
}

impl<const W: usize> Inferior<W> {
    /// Colours dead and captured cells until none is left, which does not change who wins.
    /// Returns the cells that each colour captured.
    pub fn fill_in(&mut self, grid: &Grid<W>, position: &mut Position<W>) -> [Bits<W>; 2] {
        let mut captured = [Bits::NONE; 2];
        loop {
            self.look_at(grid, position);
            if self.winner().is_some() {
                return captured;
            }
            let mut fill = self.find_killers(grid);
            let mut open = position.empty(grid) - fill[0] - fill[1];
            for (side, killers) in self.killers.iter().enumerate() {
                for cell in open {
                    let mut partners = (killers[cell] & open).into_iter();
                    if open.has(cell)
                        && let Some(partner) = partners.find(|&other| killers[other].has(cell))
                    {
                        let pair = Bits::one(cell).with(partner);
                        open -= pair;
                        fill[side] |= pair;
                        captured[side] |= pair;
                    }
                }
            }
            if (fill[0] | fill[1]).is_empty() {
                return captured;
            }
            position.stones[0] |= fill[0];
            position.stones[1] |= fill[1];
        }
    }

    /// Builds both graphs and fills in nothing.
    pub fn look_at(&mut self, grid: &Grid<W>, position: &Position<W>) {
        for colour in Colour::BOTH {
            self.graphs[colour.index()].rebuild(grid, position, colour);
        }
    }

    pub fn winner(&self) -> Option<Colour> {
        let joined = |colour: &Colour| self.graphs[colour.index()].joined;
        Colour::BOTH.into_iter().find(joined)
    }

    /// Returns the dead cells, each under the colour that it is to get.
    fn find_killers(&mut self, grid: &Grid<W>) -> [Bits<W>; 2] {
        let mut dead = [Bits::NONE; 2];
        for killers in &mut self.killers {
            killers.clear();
            killers.resize(grid.count, Bits::NONE);
        }
        for (side, graph) in self.graphs.iter().enumerate() {
            for cell in graph.empty - dead[side] {
                let around = graph.closed[cell];
                // `cuts`: the neighbours without which the others all touch each other.
                let two_groups = (around - graph.empty).several();
                let mut cuts = if two_groups { Bits::NONE } else { Bits::ALL };
                for other in (around & graph.empty).without(cell) {
                    let missed = around - graph.closed[other];
                    if missed.is_empty() {
                        self.killers[side][cell] |= Bits::one(other);
                    } else if !cuts.is_empty() {
                        let single = if missed.several() { Bits::NONE } else { missed };
                        cuts &= single.with(other);
                    }
                }
                if cuts == Bits::ALL {
                    dead[1 - side] |= Bits::one(cell);
                } else {
                    self.killers[1 - side][cell] |= cuts & graph.empty;
                }
            }
        }
        dead
    }

    /// Drops the dominated cells from `moves`, outside which every move is known to lose. `gains`
    /// is [`find_gains`] for the mover. Also returns the cells that the argument relies on.
    pub fn undominated(&self, moves: Bits<W>, gains: &[Bits<W>]) -> (Bits<W>, Bits<W>) {
        let empty = self.graphs[0].empty;
        let mut better = vec![Bits::NONE; gains.len()];
        for cell in empty {
            better[cell] |= self.killers[0][cell] | self.killers[1][cell];
            for gained in gains[cell] {
                better[gained] |= Bits::one(cell);
            }
        }
        // Each dropped move points at a better one. No cycle is ever closed, so of several equal
        // moves one stays.
        let mut heir: Vec<usize> = (0..gains.len()).collect();
        let mut kept = moves;
        let mut relied_on = Bits::NONE;
        for cell in moves {
            let leads_elsewhere = |&other: &usize| {
                let mut last = other;
                while heir[last] != last {
                    last = heir[last];
                }
                last != cell
            };
            let losing = (better[cell] - moves).first();
            if let Some(other) = losing.or_else(|| better[cell].into_iter().find(leads_elsewhere)) {
                heir[cell] = other;
                kept = kept.without(cell);
                relied_on = relied_on.with(other);
            }
        }
        (kept, relied_on)
    }
}

/// For each empty cell, the cells that a stone of the graph's colour there would kill or capture.
pub fn find_gains<const W: usize>(graph: &Graph<W>, gains: &mut Vec<Bits<W>>) {
    gains.clear();
    gains.resize(graph.closed.len(), Bits::NONE);
    let mut seen: Vec<(usize, Bits<W>)> = Vec::with_capacity(32);
    for cell in graph.empty {
        seen.clear();
        for other in (graph.closed[cell] & graph.empty).without(cell) {
            // A neighbour that reaches nothing new is dead; two that reach the same are captured.
            let beyond = graph.closed[other] - graph.closed[cell];
            if beyond.is_empty() {
                gains[cell] |= Bits::one(other);
            } else if let Some(&(twin, _)) = seen.iter().find(|(_, reach)| *reach == beyond) {
                gains[cell] |= Bits::one(other).with(twin);
            } else {
                seen.push((other, beyond));
            }
        }
    }
}
