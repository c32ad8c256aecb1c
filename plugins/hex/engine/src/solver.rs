//! The exact solver: focused proof-number search over a graph of analysed positions.
//!
//! Only the few moves with most current are looked at until one is refuted, and each refutation
//! also disposes of every move outside its carrier.

use crate::analysis::{Analyser, Proof, Verdict};
use crate::bits::Bits;
use crate::grid::{Grid, Position};
use std::collections::HashMap;
use std::ops::Range;

/// The solver gives up at this many moves in memory, which is about 150 MB with their positions.
const MOST_MOVES: usize = 2_000_000;
/// The share of a position's unrefuted moves that is in focus, besides one.
const FOCUS: f32 = 0.2;

struct Node<const W: usize> {
    position: Position<W>,
    moves: Range<usize>,
    /// The moves that are not refuted yet.
    open: Bits<W>,
    /// The cells that refuting the others took.
    carrier: Bits<W>,
    /// Estimates of the work left to prove that the mover wins, and that it loses.
    to_win: f32,
    to_lose: f32,
    visits: u32,
    proof: Option<Proof<W>>,
}

struct Move<const W: usize> {
    cell: u8,
    child: Option<u32>,
    /// What each colour captured on the way to the child.
    captured: [Bits<W>; 2],
}

pub struct Solver<'a, const W: usize> {
    analyser: Analyser<'a, W>,
    /// The root comes first.
    nodes: Vec<Node<W>>,
    moves: Vec<Move<W>>,
    /// The transposition table. Its keys are whole filled-in positions, so it cannot mislead.
    known: HashMap<Position<W>, u32>,
}

impl<'a, const W: usize> Solver<'a, W> {
    pub fn new(grid: &'a Grid<W>, root: Position<W>) -> Self {
        let mut solver = Solver {
            analyser: Analyser::new(grid),
            nodes: Vec::new(),
            moves: Vec::new(),
            known: HashMap::new(),
        };
        solver.node_for(root);
        solver
    }

    /// Searches until there is a proof, `stop` says so, or memory is used up.
    pub fn run(&mut self, stop: &dyn Fn(&Self) -> bool) -> Option<Proof<W>> {
        while self.nodes[0].proof.is_none() && self.moves.len() < MOST_MOVES && !stop(self) {
            self.descend(0);
        }
        self.nodes[0].proof
    }

    /// How many positions have been analysed.
    pub fn positions(&self) -> usize {
        self.nodes.len()
    }

    /// The root's moves that may still win.
    pub fn open_moves(&self) -> Bits<W> {
        self.nodes[0].open
    }

    /// The root's move that took most work: in a lost position, the likeliest to draw a mistake.
    pub fn hardest_move(&self) -> Option<usize> {
        let moves = self.moves[self.nodes[0].moves.clone()].iter().rev();
        let tried = moves.filter_map(|m| Some((m.cell, self.nodes[m.child? as usize].visits)));
        tried
            .max_by_key(|&(_, visits)| visits)
            .map(|(cell, _)| cell.into())
    }

    fn node_for(&mut self, mut position: Position<W>) -> (u32, [Bits<W>; 2]) {
        let captured = self.analyser.fill_in(&mut position);
        let fresh = self.nodes.len() as u32;
        let id = *self.known.entry(position).or_insert(fresh);
        if id != fresh {
            return (id, captured);
        }
        let (open, carrier, proof) = match self.analyser.judge(position.mover) {
            Verdict::Decided(proof) => (Bits::NONE, Bits::NONE, Some(proof)),
            Verdict::Open { moves, carrier } => (moves, carrier, None),
        };
        let start = self.moves.len();
        self.moves.extend(open.into_iter().map(|cell| Move {
            cell: cell as u8,
            child: None,
            captured: [Bits::NONE; 2],
        }));
        let current = |m: &Move<W>| self.analyser.current(m.cell.into());
        self.moves[start..].sort_by(|a, b| current(b).total_cmp(&current(a)));
        self.nodes.push(Node {
            position,
            moves: start..self.moves.len(),
            open,
            carrier,
            to_win: 1.0,
            to_lose: 1.0,
            visits: 0,
            proof,
        });
        self.refresh(id as usize);
        (id, captured)
    }

    /// Follows the most promising moves to a new position, and updates the nodes on the way back.
    fn descend(&mut self, id: usize) {
        // A transposition may have changed the children since this node was last seen.
        let Some(best) = self.refresh(id) else { return };
        self.nodes[id].visits += 1;
        match self.moves[best].child {
            Some(child) => self.descend(child as usize),
            None => {
                let after = self.nodes[id].position.after(self.moves[best].cell.into());
                let (child, captured) = self.node_for(after);
                self.moves[best].child = Some(child);
                self.moves[best].captured = captured;
            }
        }
        self.refresh(id);
    }

    /// Recomputes a node from its children. Returns its most promising move unless it is proven.
    fn refresh(&mut self, id: usize) -> Option<usize> {
        self.collect_proofs(id);
        let node = &self.nodes[id];
        if node.proof.is_some() {
            return None;
        }
        let focus = 1 + (FOCUS * node.open.len() as f32).ceil() as usize;
        let open = node
            .moves
            .clone()
            .filter(|&m| node.open.has(self.moves[m].cell.into()));
        let mut best = None;
        let mut to_win = f32::INFINITY;
        let mut to_lose = 0.0;
        for index in open.take(focus) {
            let child = self.moves[index].child.map(|id| &self.nodes[id as usize]);
            let (win, lose) = child.map_or((1.0, 1.0), |child| (child.to_lose, child.to_win));
            to_lose += lose;
            if best.is_none() || win < to_win {
                best = Some(index);
                to_win = win;
            }
        }
        let node = &mut self.nodes[id];
        node.to_win = to_win;
        node.to_lose = to_lose;
        best
    }

    fn collect_proofs(&mut self, id: usize) {
        if self.nodes[id].proof.is_some() {
            return;
        }
        let mover = self.nodes[id].position.mover;
        for step in &self.moves[self.nodes[id].moves.clone()] {
            let cell = usize::from(step.cell);
            let Some(proof) = step.child.and_then(|id| self.nodes[id as usize].proof) else {
                continue;
            };
            let carrier = proof.carrier | step.captured[proof.winner.index()];
            let node = &mut self.nodes[id];
            if proof.winner == mover {
                let winner = mover;
                let carrier = carrier.with(cell);
                let key = Some(cell);
                node.proof = Some(Proof {
                    winner,
                    carrier,
                    key,
                });
                return;
            }
            if node.open.has(cell) {
                node.open &= carrier;
                node.carrier |= carrier;
            }
        }
        let node = &mut self.nodes[id];
        if node.open.is_empty() {
            let winner = mover.other();
            let carrier = node.carrier;
            node.proof = Some(Proof {
                winner,
                carrier,
                key: None,
            });
        }
    }
}
