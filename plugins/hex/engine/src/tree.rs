//! Monte Carlo tree search with RAVE, on one tree that any number of threads share.
//!
//! A node starts with every empty cell as a move. Once it is well visited it is analysed: it is
//! filled in, keeps only the moves that matter, or is proven. Proofs climb the tree.

use crate::analysis::{Analyser, Verdict};
use crate::bits::Bits;
use crate::board::Colour;
use crate::grid::{Grid, Position};
use crate::patterns::PATTERNS;
use crate::playout::{Game, Policy};
use crate::priors::{NETWORK, describe};
use crate::settings::Settings;
use rand::rngs::SmallRng;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The tree stops growing at this many moves, which is about 160 MB.
const MOST_MOVES: usize = 4_000_000;
/// Single-precision counts stop rising here.
const MOST_SIMULATIONS: u64 = 1 << 24;
/// A forced move gets this many simulations, only to give it a value.
const FORCED_VISITS: u32 = 256;
/// Every move starts as if it had won half of this many games in which it was played later.
const RAVE_START: f32 = 8.0;

/// The log odds that the mover wins, by its lead in conductance: a fit to self-play results.
const LEAD_SCALE: f32 = 1.5;
const TEMPO: f32 = 0.56;

type Shared<const W: usize> = Arc<Mutex<Node<W>>>;

#[derive(Default)]
struct Node<const W: usize> {
    moves: Vec<Move<W>>,
    visits: u32,
    /// Whether a thread has begun to analyse it.
    analysed: bool,
    /// All the stones after fill-in, once it is analysed.
    filled: [Bits<W>; 2],
    /// The mover's chance of winning by the circuits, once it is analysed.
    estimate: Option<f32>,
    winner: Option<Colour>,
    /// The winning move, if the mover is the winner and needs one.
    key: Option<u8>,
}

struct Move<const W: usize> {
    cell: u8,
    prior: f32,
    visits: f32,
    /// One over the square root of one more than `visits`, which is too slow to compute in `select`.
    doubt: f32,
    wins: f32,
    rave_visits: f32,
    rave_wins: f32,
    child: Option<Shared<W>>,
}

/// What the search thinks of the root.
pub struct Outlook {
    pub best: Option<usize>,
    /// The mover's share of wins after `best`.
    pub value: f32,
    pub winner: Option<Colour>,
}

pub struct Tree<'a, const W: usize> {
    grid: &'a Grid<W>,
    settings: &'a Settings,
    start: Game<'a, W>,
    root: Shared<W>,
    simulations: AtomicU64,
    size: AtomicUsize,
}

fn lock<const W: usize>(node: &Shared<W>) -> MutexGuard<'_, Node<W>> {
    node.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<'a, const W: usize> Tree<'a, W> {
    pub fn new(
        grid: &'a Grid<W>,
        policy: &'a Policy,
        settings: &'a Settings,
        root: &Position<W>,
    ) -> Self {
        let mut tree = Tree {
            grid,
            settings,
            start: Game::new(grid, policy, root),
            root: Shared::default(),
            simulations: AtomicU64::new(0),
            size: AtomicUsize::new(0),
        };
        let node = match settings.analyse_after {
            0 => tree.plain_node(&tree.start),
            _ => tree.analysed_node(&mut tree.start.clone(), &mut Analyser::new(grid)),
        };
        tree.root = Arc::new(Mutex::new(node));
        tree
    }

    pub fn simulations(&self) -> u64 {
        self.simulations.load(Relaxed)
    }

    /// Drops the root's moves outside `open`, which are known to lose, unless that is all of them.
    pub fn keep_only(&self, open: Bits<W>) {
        let moves = &mut lock(&self.root).moves;
        if moves.iter().any(|m| open.has(m.cell.into())) {
            moves.retain(|m| open.has(m.cell.into()));
        }
    }

    /// Whether the root is proven or down to one move.
    pub fn is_settled(&self) -> bool {
        let root = lock(&self.root);
        root.winner.is_some() || root.moves.len() < 2 && root.visits > FORCED_VISITS
    }

    pub fn outlook(&self) -> Outlook {
        let root = lock(&self.root);
        let merit = |m: &Move<W>| m.wins + m.prior + m.rave_wins / m.rave_visits;
        let best = root
            .moves
            .iter()
            .max_by(|a, b| merit(a).total_cmp(&merit(b)));
        Outlook {
            best: root.key.or(best.map(|m| m.cell)).map(usize::from),
            value: best.map_or(0.5, |m| (m.wins + 0.5) / (m.visits + 1.0)),
            winner: root.winner,
        }
    }

    /// Simulates games until `stop` says so, they are enough, or the root is settled.
    pub fn grow(&self, rng: &mut SmallRng, stop: &dyn Fn() -> bool) {
        let enough = match self.settings.simulations {
            0 => MOST_SIMULATIONS,
            limit => limit.min(MOST_SIMULATIONS),
        };
        let mut analyser = Analyser::new(self.grid);
        let mut path = Vec::new();
        while self.simulations() < enough && !self.is_settled() && !stop() {
            self.simulations.fetch_add(1, Relaxed);
            let mut game = self.start.clone();
            let proven = self.descend(&mut game, &mut analyser, &mut path);
            let winner = proven.unwrap_or_else(|| game.finish(self.grid, rng));
            let mut proven = proven.is_some();
            // The deepest circuit on the path has a say in the result, unless that is certain.
            let mut say = if proven { 0.0 } else { self.settings.circuit };
            let mut chance = f32::from(winner == Colour::Blue);
            while let Some((node, mover, cell)) = path.pop() {
                let mut node = lock(&node);
                let for_mover = |chance: f32| {
                    if mover == Colour::Blue {
                        chance
                    } else {
                        1.0 - chance
                    }
                };
                let owned = game.position.stones[mover.index()];
                node.record(cell, for_mover(chance), owned);
                if let Some(estimate) = node.estimate {
                    chance += std::mem::take(&mut say) * (for_mover(estimate) - chance);
                }
                proven = proven && node.learn(cell, mover, winner);
            }
        }
    }

    /// Walks down to a leaf, playing the moves in `game`. Returns the winner if the leaf is proven.
    fn descend(
        &self,
        game: &mut Game<W>,
        analyser: &mut Analyser<W>,
        path: &mut Vec<(Shared<W>, Colour, u8)>,
    ) -> Option<Colour> {
        let Settings {
            expand_after,
            analyse_after,
            ..
        } = *self.settings;
        let mut shared = self.root.clone();
        loop {
            let mut node = lock(&shared);
            if !node.analysed && analyse_after > 0 && node.visits >= analyse_after {
                node.analysed = true;
                drop(node);
                let analysed = self.analysed_node(game, analyser);
                node = lock(&shared);
                node.replace_with(analysed);
            }
            if node.winner.is_some() || node.moves.is_empty() {
                return node.winner;
            }
            game.add(node.filled);
            let chosen = node.select(self.settings);
            let mover = game.position.mover;
            let cell = chosen.cell;
            game.play(cell);
            if chosen.child.is_none()
                && chosen.visits > expand_after as f32
                && self.size.load(Relaxed) < MOST_MOVES
            {
                let visits = chosen.visits as u32;
                let child = Node {
                    visits,
                    ..self.plain_node(game)
                };
                chosen.child = Some(Arc::new(Mutex::new(child)));
            }
            let child = chosen.child.clone();
            drop(node);
            path.push((shared, mover, cell));
            shared = child?;
        }
    }

    fn plain_node(&self, game: &Game<W>) -> Node<W> {
        let last = game.position.mover.other();
        if self.grid.joins(game.position.stones[last.index()], last) {
            return Node {
                winner: Some(last),
                analysed: true,
                ..Node::default()
            };
        }
        let moves = self.moves(game.position.empty(self.grid), |cell| {
            let (ring, answering) = game.surroundings(cell);
            let pattern = PATTERNS.get(ring, game.position.mover);
            pattern.shape + answering.map_or(0.0, |side| pattern.replies[side])
        });
        Node {
            moves,
            ..Node::default()
        }
    }

    fn analysed_node(&self, game: &mut Game<W>, analyser: &mut Analyser<W>) -> Node<W> {
        let mut position = game.position;
        analyser.fill_in(&mut position);
        game.add(position.stones);
        let mut node = Node {
            analysed: true,
            filled: position.stones,
            ..Node::default()
        };
        match analyser.judge(position.mover) {
            Verdict::Decided(proof) => {
                node.winner = Some(proof.winner);
                node.key = proof.key.map(|cell| cell as u8);
            }
            Verdict::Open { moves, .. } => {
                let features = describe(analyser, &PATTERNS, game, moves);
                node.moves = self.moves(moves, |cell| {
                    NETWORK.output(&NETWORK.hidden(&features(cell)))
                });
                let lead = LEAD_SCALE * analyser.lead(position.mover) + TEMPO;
                node.estimate = Some(1.0 / (1.0 + (-lead).exp()));
            }
        }
        node
    }

    /// A move for each of `cells`, with priors that follow `score` and add up to 1.
    fn moves(&self, cells: Bits<W>, score: impl Fn(usize) -> f32) -> Vec<Move<W>> {
        let mut moves = Vec::with_capacity(cells.len());
        moves.extend(cells.into_iter().map(|cell| {
            Move {
                cell: cell as u8,
                prior: (self.settings.prior_focus * score(cell))
                    .clamp(-60.0, 60.0)
                    .exp(),
                visits: 0.0,
                doubt: 1.0,
                wins: 0.0,
                rave_visits: RAVE_START,
                rave_wins: RAVE_START / 2.0,
                child: None,
            }
        }));
        let total: f32 = moves.iter().map(|m| m.prior).sum();
        moves.iter_mut().for_each(|m| m.prior /= total);
        self.size.fetch_add(moves.len(), Relaxed);
        moves
    }
}

impl<const W: usize> Node<W> {
    /// Picks a move and counts the visit at once, as a loss, so that other threads look elsewhere.
    fn select(&mut self, settings: &Settings) -> &mut Move<W> {
        self.visits += 1;
        let explore = settings.exploration * (self.visits as f32).sqrt();
        let rave = settings.rave.max(1e-3);
        let mut best = 0;
        let mut highest = f32::MIN;
        for (index, m) in self.moves.iter().enumerate() {
            // The RAVE record counts as `rave * rave_visits / (rave + rave_visits)` visits.
            let own = rave + m.rave_visits;
            let value =
                (own * m.wins + rave * m.rave_wins) / (own * m.visits + rave * m.rave_visits);
            let score = value + m.prior * m.doubt * (settings.prior + explore * m.doubt);
            if score > highest {
                best = index;
                highest = score;
            }
        }
        let chosen = &mut self.moves[best];
        chosen.visits += 1.0;
        chosen.doubt = (chosen.visits + 1.0).sqrt().recip();
        chosen
    }

    /// Counts a game that began with `cell`, at the end of which the mover had `owned`.
    fn record(&mut self, cell: u8, won: f32, owned: Bits<W>) {
        let outcomes = std::hint::black_box([(0.0, 0.0), (1.0, won)]);
        for m in &mut self.moves {
            // A table, because a branch here would be mispredicted half the time.
            let (visits, wins) = outcomes[usize::from(owned.has(m.cell.into()))];
            m.rave_visits += visits;
            m.rave_wins += wins;
            if m.cell == cell {
                m.wins += won;
            }
        }
    }

    /// Takes in that `winner` provably wins after `cell`. Returns whether that proves this node.
    fn learn(&mut self, cell: u8, mover: Colour, winner: Colour) -> bool {
        if winner == mover {
            self.key = Some(cell);
        } else if self.moves.iter().any(|m| m.cell != cell) {
            self.moves.retain(|m| m.cell != cell);
            return false;
        }
        self.winner = Some(winner);
        true
    }

    /// Takes over an analysis, and keeps the counts of the moves that remain. Their subtrees go,
    /// because those lack the fill-in.
    fn replace_with(&mut self, mut analysed: Node<W>) {
        if self.winner.is_some() {
            return;
        }
        let mut known = self.moves.iter().peekable();
        for m in &mut analysed.moves {
            while known.next_if(|old| old.cell < m.cell).is_some() {}
            if let Some(old) = known.next_if(|old| old.cell == m.cell) {
                *m = Move {
                    prior: m.prior,
                    child: None,
                    ..*old
                };
            }
        }
        *self = Node {
            visits: self.visits,
            ..analysed
        };
    }
}
