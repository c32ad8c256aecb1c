//! Proves wins and losses, one move deeper at a time. Each position is worked out once and kept,
//! since a game's rules, a script's above all, cost far more than the search does.

use super::rules::Searchable;
use crate::{Seat, Verdict};
use std::collections::HashMap;

/// Bounds the memory that a game with quick rules can fill.
const MAX_POSITIONS: usize = 150_000;

/// What one side tries to force on the searching seat.
#[derive(Clone, Copy)]
enum Goal {
    Win,
    Loss,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    Forced,
    /// However far one looks.
    Impossible,
    /// Not within the depth that was asked for.
    Open,
}

/// What is known of one goal in one position.
#[derive(Clone, Copy, Default)]
struct Known {
    forced_in: Option<u8>,
    open_to: u8,
    is_impossible: bool,
}

struct Position<G: Searchable> {
    game: G,
    /// None until it is looked past.
    ways: Option<Ways<G::Action>>,
    /// By goal.
    known: [Known; 2],
}

struct Ways<A> {
    is_ours: bool,
    /// Each move, with the position that it leads to once that has been worked out.
    moves: Vec<(A, Option<usize>)>,
}

/// The moves that are worth playing.
pub(super) struct Sifted<A> {
    pub moves: Vec<A>,
    /// Whether it is proved that none of them is better than another.
    pub is_certain: bool,
}

pub(super) struct LookAhead<'a, G: Searchable> {
    seat: Seat,
    positions: Vec<Position<G>>,
    by_key: HashMap<u64, usize>,
    /// By depth, the place in its list of the move that last forced a goal.
    killers: HashMap<u8, usize>,
    /// It is told how many positions have been seen.
    is_spent: &'a dyn Fn(usize) -> bool,
}

impl<'a, G: Searchable> LookAhead<'a, G>
where
    G::Action: Clone,
{
    pub fn new(game: &G, is_spent: &'a dyn Fn(usize) -> bool) -> Self {
        Self {
            seat: game.turn(),
            positions: Vec::new(),
            by_key: HashMap::new(),
            killers: HashMap::new(),
            is_spent,
        }
    }

    /// The quickest forced win; or else the moves that are not known to lose; or else the slowest losses.
    pub fn sift(mut self, game: &G, moves: Vec<G::Action>, deepest: u8) -> Sifted<G::Action> {
        let mut left: Vec<_> = moves.into_iter().map(|action| (action, None)).collect();
        let mut is_certain = false;
        for depth in 0..deepest {
            if is_certain || left.len() < 2 {
                break;
            }
            match self.sift_at(game, &mut left, depth) {
                Some(certain) => is_certain = certain,
                None => break,
            }
        }
        Sifted {
            moves: left.into_iter().map(|(action, _)| action).collect(),
            is_certain,
        }
    }

    /// Says whether looking deeper would be of no use. None if the time is up.
    fn sift_at(
        &mut self,
        game: &G,
        left: &mut Vec<(G::Action, Option<usize>)>,
        depth: u8,
    ) -> Option<bool> {
        let mut is_certain = true;
        let mut place = 0;
        let tried = left.clone();
        while let Some((action, next)) = left.get_mut(place) {
            let position = match *next {
                Some(position) => position,
                None => *next.insert(self.add(game.clone(), action.clone())?),
            };
            let win = self.prove(position, Goal::Win, depth)?;
            if win == Proof::Forced {
                *left = vec![left.swap_remove(place)];
                return Some(true);
            }
            let loss = self.prove(position, Goal::Loss, depth)?;
            if loss == Proof::Forced {
                left.remove(place);
            } else {
                is_certain &= win == Proof::Impossible && loss == Proof::Impossible;
                place += 1;
            }
        }
        if left.is_empty() {
            *left = tried;
        }
        Some(is_certain)
    }

    /// Whether `goal` can be forced within `depth` moves.
    fn prove(&mut self, position: usize, goal: Goal, depth: u8) -> Option<Proof> {
        let known = self.positions[position].known[goal as usize];
        if known.forced_in.is_some_and(|moves| moves <= depth) {
            return Some(Proof::Forced);
        } else if known.is_impossible {
            return Some(Proof::Impossible);
        } else if depth <= known.open_to {
            return Some(Proof::Open);
        }
        let proof = self.prove_by_moves(position, goal, depth)?;
        let known = &mut self.positions[position].known[goal as usize];
        match proof {
            Proof::Forced => known.forced_in = Some(depth),
            Proof::Impossible => known.is_impossible = true,
            Proof::Open => known.open_to = depth,
        }
        Some(proof)
    }

    fn prove_by_moves(&mut self, position: usize, goal: Goal, depth: u8) -> Option<Proof> {
        if (self.is_spent)(self.positions.len()) {
            return None;
        }
        let ways = self.ways(position);
        let count = ways.moves.len();
        let is_forcing = ways.is_ours == matches!(goal, Goal::Win);
        // The side that forces needs one move that does; the other needs one that escapes.
        let mut proof = match is_forcing || count == 0 {
            true => Proof::Impossible,
            false => Proof::Forced,
        };
        // A threat outlasts most moves, and shifts by at most one place in a list of free squares.
        let killer = self.killers.get(&depth).filter(|_| is_forcing);
        let first = killer.map_or(0, |place| place.saturating_sub(1));
        for number in (first..first + count).map(|number| number % count) {
            let next = self.follow(position, number)?;
            match (self.prove(next, goal, depth - 1)?, is_forcing) {
                (Proof::Forced, true) => {
                    self.killers.insert(depth, number);
                    return Some(Proof::Forced);
                }
                (Proof::Open, true) => proof = Proof::Open,
                (Proof::Impossible, true) | (Proof::Forced, false) => {}
                (escape, false) => return Some(escape),
            }
        }
        Some(proof)
    }

    fn ways(&mut self, position: usize) -> &mut Ways<G::Action> {
        let seat = self.seat;
        let Position { game, ways, .. } = &mut self.positions[position];
        ways.get_or_insert_with(|| {
            // What lies past a private state is not the search's to see.
            let moves = match game.is_private() {
                true => Vec::new(),
                false => game.moves(),
            };
            Ways {
                is_ours: game.turn() == seat,
                moves: moves.into_iter().map(|action| (action, None)).collect(),
            }
        })
    }

    /// The position after a move.
    fn follow(&mut self, position: usize, number: usize) -> Option<usize> {
        let (action, next) = &self.ways(position).moves[number];
        if next.is_some() {
            return *next;
        }
        let action = action.clone();
        let next = self.add(self.positions[position].game.clone(), action)?;
        self.ways(position).moves[number].1 = Some(next);
        Some(next)
    }

    fn add(&mut self, mut game: G, action: G::Action) -> Option<usize> {
        let place = self.positions.len();
        if place == MAX_POSITIONS || (self.is_spent)(place) {
            return None;
        }
        game.apply(action);
        if let Some(key) = game.key() {
            let first = *self.by_key.entry(key).or_insert(place);
            if first != place {
                return Some(first);
            }
        }
        let verdict = game.outcome().map(|outcome| outcome.verdict(self.seat));
        let known = [Verdict::Won, Verdict::Lost].map(|goal| Known {
            forced_in: (verdict == Some(goal)).then_some(0),
            open_to: 0,
            is_impossible: verdict.is_some_and(|verdict| verdict != goal),
        });
        self.positions.push(Position {
            game,
            ways: None,
            known,
        });
        Some(place)
    }
}
