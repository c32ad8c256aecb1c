//! Compares moves by playing on at random after each, giving more tries to those that do well (UCB1).

use super::rules::Searchable;
use crate::{Rng, Seat, Verdict};

/// A random game that lasts longer counts as drawn.
const MAX_MOVES: usize = 300;

#[derive(Clone, Copy, Default)]
struct Tally {
    games: f64,
    points: f64,
}

impl Tally {
    /// Its share of the points, as if it had also drawn one game.
    fn mean(self) -> f64 {
        (self.points + 0.5) / (self.games + 1.0)
    }

    fn promise(self, all_games: f64) -> f64 {
        match self.games == 0.0 {
            true => f64::INFINITY,
            false => self.mean() + (all_games.ln() / self.games).sqrt(),
        }
    }
}

/// The best of `moves` after about `each` games for each, or when the time `is_spent`.
pub(super) fn favourite<G: Searchable>(
    game: &G,
    mut moves: Vec<G::Action>,
    each: usize,
    rng: &mut Rng,
    is_spent: impl Fn() -> bool,
) -> Option<G::Action>
where
    G::Action: Clone,
{
    if moves.len() < 2 {
        return moves.pop();
    }
    let seat = game.turn();
    let mut tallies = vec![Tally::default(); moves.len()];
    let highest = |tallies: &[Tally], worth: &dyn Fn(Tally) -> f64| {
        (0..tallies.len()).max_by(|a, b| worth(tallies[*a]).total_cmp(&worth(tallies[*b])))
    };
    for played in 0..each * moves.len() {
        let place = highest(&tallies, &|tally| tally.promise(played as f64))?;
        let mut game = game.clone();
        game.reroll(rng.seed());
        game.apply(moves[place].clone());
        let Some(points) = play_out(game, seat, rng, &is_spent) else {
            break;
        };
        tallies[place].games += 1.0;
        tallies[place].points += points;
    }
    Some(moves.swap_remove(highest(&tallies, &Tally::mean)?))
}

/// What `seat` earns in a random game. None if the time runs out.
fn play_out<G: Searchable>(
    mut game: G,
    seat: Seat,
    rng: &mut Rng,
    is_spent: &impl Fn() -> bool,
) -> Option<f64> {
    for _ in 0..MAX_MOVES {
        if is_spent() {
            return None;
        }
        match game.outcome().map(|outcome| outcome.verdict(seat)) {
            Some(Verdict::Won) => return Some(1.0),
            Some(Verdict::Lost) => return Some(0.0),
            Some(Verdict::Draw) => break,
            None if game.is_private() => break,
            None => {}
        }
        let mut moves = game.moves();
        if moves.is_empty() {
            break;
        }
        game.apply(moves.swap_remove(rng.below(moves.len())));
    }
    Some(0.5)
}
