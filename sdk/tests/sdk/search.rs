//! The search that follows from a game's rules.

use parlour_sdk::prelude::*;
use parlour_sdk::search::{Searchable, Strength, best};
use std::collections::HashMap;

/// Gives a game the methods that the search never calls.
macro_rules! unseen {
    () => {
        type Action = usize;
        type Ui = ();

        fn manifest() -> Manifest {
            Manifest::new("searched", "1")
        }

        fn start(_: &Setup, _: &Host) -> Result<Self> {
            Ok(Self::default())
        }

        fn input(&self, _: &mut (), _: &Event, _: &mut Context) -> Result<Option<usize>> {
            Ok(None)
        }

        fn view(&self, _: &(), _: &View) -> Scene {
            Node::stack().into()
        }
    };
}

/// Noughts and crosses, with a bit for each of a seat's marks.
#[derive(Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Noughts {
    marks: [u16; 2],
    is_private: bool,
}

impl Game for Noughts {
    unseen!();

    fn apply(&mut self, cell: usize) -> Change {
        self.marks[self.turn().index()] |= 1 << cell;
        Change::Step
    }

    fn turn(&self) -> Seat {
        Seat(((self.marks[0] | self.marks[1]).count_ones() % 2) as u8)
    }

    fn outcome(&self) -> Option<Outcome> {
        const LINES: [u16; 8] = [0o7, 0o70, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
        let has_line = |seat: &Seat| LINES.iter().any(|it| it & !self.marks[seat.index()] == 0);
        let winner = [Seat(0), Seat(1)].into_iter().find(has_line);
        let won = winner.map(|seat| Outcome::won_by([seat]));
        won.or_else(|| self.moves().is_empty().then(Outcome::draw))
    }

    fn is_private(&self) -> bool {
        self.is_private
    }
}

impl Searchable for Noughts {
    fn moves(&self) -> Vec<usize> {
        let taken = self.marks[0] | self.marks[1];
        (0..9).filter(|cell| taken & 1 << cell == 0).collect()
    }

    fn key(&self) -> Option<u64> {
        Some(u64::from(self.marks[0]) << 16 | u64::from(self.marks[1]))
    }
}

fn after(game: &Noughts, cells: &[usize]) -> Noughts {
    let mut game = game.clone();
    for cell in cells {
        game.apply(*cell);
    }
    game
}

/// Plain negamax: what the position is worth to the seat that is to move.
fn solve(game: &Noughts, worths: &mut HashMap<Noughts, i8>) -> i8 {
    if let Some(worth) = worths.get(game) {
        return *worth;
    }
    let worth = match game.outcome() {
        Some(outcome) if outcome == Outcome::draw() => 0,
        Some(_) => -1,
        None => (game.moves().into_iter())
            .map(|cell| -solve(&after(game, &[cell]), worths))
            .max()
            .unwrap(),
    };
    worths.insert(game.clone(), worth);
    worth
}

#[test]
fn the_hard_level_plays_perfectly_in_every_position_of_noughts_and_crosses() {
    let mut worths = HashMap::new();
    solve(&Noughts::default(), &mut worths);
    assert_eq!(worths.len(), 5478);
    for (game, worth) in worths.iter().filter(|it| it.0.outcome().is_none()) {
        let cell = best(game, Strength::Hard, game.key().unwrap(), || false).unwrap();
        assert_eq!(-worths[&after(game, &[cell])], *worth, "{:?}", game.marks);
    }
}

#[test]
fn every_level_takes_a_win_and_only_the_easy_one_fails_to_block() {
    let choices = |cells: &[usize], strength| {
        let game = after(&Noughts::default(), cells);
        let chosen = (0..30).map(|seed| best(&game, strength, seed, || false).unwrap());
        chosen.collect::<std::collections::BTreeSet<_>>()
    };
    for strength in [Strength::Easy, Strength::Medium, Strength::Hard] {
        assert_eq!(choices(&[0, 3, 1, 4], strength), [2].into());
        let blocks = choices(&[0, 4, 1], strength) == [2].into();
        assert_eq!(blocks, strength != Strength::Easy);
    }
}

#[test]
fn a_search_that_is_stopped_at_once_still_gives_a_legal_move() {
    let game = after(&Noughts::default(), &[0, 4]);
    let cell = best(&game, Strength::Hard, 1, || true).unwrap();
    assert!(game.moves().contains(&cell));
}

#[test]
fn a_private_state_is_not_searched() {
    let game = Noughts {
        is_private: true,
        ..Noughts::default()
    };
    assert_eq!(best(&game, Strength::Hard, 1, || false), None);
}

/// Of 100 numbers, the second seat must take 70, or the first takes it and wins.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Threat {
    taken: Vec<usize>,
}

impl Game for Threat {
    unseen!();

    fn apply(&mut self, number: usize) -> Change {
        self.taken.push(number);
        Change::Step
    }

    fn turn(&self) -> Seat {
        Seat(1 - (self.taken.len() % 2) as u8)
    }

    fn outcome(&self) -> Option<Outcome> {
        (self.taken.get(1) == Some(&70)).then(Outcome::won)
    }
}

impl Searchable for Threat {
    fn moves(&self) -> Vec<usize> {
        (0..100).filter(|it| !self.taken.contains(it)).collect()
    }
}

#[test]
fn a_threat_on_a_large_board_is_blocked_without_trying_every_reply_to_every_move() {
    for seed in 0..20 {
        // It is asked about once for each position, and all the replies are 9,900.
        let asked = std::cell::Cell::new(0);
        let should_stop = || asked.replace(asked.get() + 1) > 900;
        assert_eq!(
            best(&Threat::default(), Strength::Medium, seed, should_stop),
            Some(70)
        );
    }
}

/// One bet on a die: on a six (0), or against it (1).
#[derive(Clone, Default, Serialize, Deserialize)]
struct Bet {
    seed: u64,
    is_won: Option<bool>,
}

impl Game for Bet {
    unseen!();

    fn apply(&mut self, bet: usize) -> Change {
        self.is_won = Some((Rng::new(self.seed).below(6) == 5) == (bet == 0));
        Change::Step
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_won
            .map(|won| if won { Outcome::won() } else { Outcome::lost() })
    }
}

impl Searchable for Bet {
    fn moves(&self) -> Vec<usize> {
        vec![0, 1]
    }

    fn reroll(&mut self, seed: u64) -> bool {
        self.seed = seed;
        true
    }
}

#[test]
fn the_search_plays_the_odds_and_does_not_foresee_the_dice() {
    let seed = (0..).find(|seed| Rng::new(*seed).below(6) == 5).unwrap();
    let six_is_coming = Bet { seed, is_won: None };
    assert_eq!(best(&six_is_coming, Strength::Hard, 1, || false), Some(1));
}
