//! Scoring against an independent scorer, and the strategies against published totals.

use codebreak::{Clue, Code, Feedback, Repeats, Shape, ShapeError, Strategy, best_games};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn shape(length: usize, values: usize, repeats: Repeats) -> Shape {
    Shape::new(length, values, repeats).unwrap()
}

fn code(text: &str) -> Code {
    text.parse().unwrap()
}

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(1)
}

/// Scores as a person does: strike out exact pairs, then pair up and strike out the rest.
fn by_striking_out(secret: &[u8], guess: &[u8]) -> Feedback {
    let mut left = [0; 6];
    let mut unmatched = [0; 6];
    let mut reply = Feedback {
        exact: 0,
        misplaced: 0,
    };
    for place in 0..secret.len() {
        if secret[place] == guess[place] {
            reply.exact += 1;
        } else {
            left[place] = secret[place];
            unmatched[place] = guess[place];
        }
    }
    for digit in unmatched {
        if digit != 0
            && let Some(place) = left.iter().position(|&other| other == digit)
        {
            left[place] = 0;
            reply.misplaced += 1;
        }
    }
    reply
}

fn assert_scores_agree(codes: impl Iterator<Item = Code>) {
    let codes: Vec<_> = codes.map(|code| (code, code.to_string())).collect();
    for (secret, secret_text) in &codes {
        for (guess, guess_text) in &codes {
            let expected = by_striking_out(secret_text.as_bytes(), guess_text.as_bytes());
            assert_eq!(Feedback::of(*secret, *guess), expected, "{secret} {guess}");
        }
    }
}

fn game_lengths(strategy: Strategy, shape: Shape) -> Vec<usize> {
    let mut rng = rng();
    shape
        .secrets()
        .into_iter()
        .map(|secret| strategy.solve(shape, secret, &mut rng).len())
        .collect()
}

#[test]
fn all_classic_pairs_agree_with_an_independent_scorer() {
    let codes = shape(4, 6, Repeats::Allowed).codes();
    assert_eq!(codes.len(), 1296);
    assert_scores_agree(codes);
}

#[test]
fn the_largest_codes_agree_with_an_independent_scorer() {
    let extremes = ["111111", "888888", "999999", "899999"].map(code);
    assert_scores_agree(
        shape(6, 9, Repeats::Allowed)
            .codes()
            .step_by(2003)
            .chain(extremes),
    );
}

#[test]
fn a_repeated_value_earns_one_peg() {
    assert_eq!(Feedback::of(code("1234"), code("5111")).to_string(), "0,1");
}

#[test]
fn misses_are_exactly_the_replies_that_wrong_guesses_get() {
    let classic = shape(4, 6, Repeats::Allowed);
    let mut seen = std::collections::HashSet::new();
    for secret in classic.codes() {
        seen.extend(["1234", "1123"].map(|guess| Feedback::of(secret, code(guess))));
    }
    assert!(seen.remove(&classic.solved()));
    assert_eq!(seen, classic.misses().collect());
    assert_eq!(seen.len(), 13);
}

#[test]
fn fitting_keeps_exactly_the_secrets_that_give_the_clues() {
    let mut rng = rng();
    for shape in [
        shape(4, 6, Repeats::Allowed),
        shape(4, 6, Repeats::Forbidden),
        shape(5, 4, Repeats::Allowed),
    ] {
        for round in 0..40 {
            // Clues about two different secrets often contradict each other, as a cheater's do.
            let secrets = [shape.random_secret(&mut rng), shape.random_secret(&mut rng)];
            let clues: Vec<_> = (0..round % 5)
                .map(|row| {
                    Clue::honest(
                        secrets[row / 2],
                        shape.with_repeats().random_secret(&mut rng),
                    )
                })
                .collect();
            let fits = |&secret: &Code| {
                clues
                    .iter()
                    .all(|clue| Feedback::of(secret, clue.guess) == clue.feedback)
            };
            let expected: Vec<_> = shape
                .codes()
                .filter(|&code| shape.is_secret(code))
                .filter(fits)
                .collect();
            assert_eq!(shape.fitting(&clues), expected);
        }
    }
}

#[test]
fn impossible_shapes_are_refused() {
    assert_eq!(
        Shape::new(0, 6, Repeats::Allowed),
        Err(ShapeError::Length(0))
    );
    assert_eq!(
        Shape::new(260, 6, Repeats::Allowed),
        Err(ShapeError::Length(260))
    );
    assert_eq!(
        Shape::new(4, 10, Repeats::Allowed),
        Err(ShapeError::Values(10))
    );
    let error = Shape::new(5, 4, Repeats::Forbidden).unwrap_err();
    assert_eq!(
        error.to_string(),
        "a secret of 5 different values cannot be made from 4"
    );
}

#[test]
fn only_legal_secrets_are_read() {
    let duel = shape(4, 6, Repeats::Forbidden);
    assert_eq!(duel.parse_secret("6124").unwrap().to_string(), "6124");
    for text in [
        "", "123", "12345", "1237", "1204", "1123", "12a4", "１２", "12345612",
    ] {
        let error = duel.parse_secret(text).unwrap_err();
        assert_eq!(
            error.to_string(),
            "a secret is 4 different digits from 1 to 6",
            "{text}"
        );
    }
}

#[test]
fn knuth_needs_5801_guesses_and_never_more_than_five() {
    let lengths = game_lengths(Strategy::Knuth, shape(4, 6, Repeats::Allowed));
    assert_eq!(lengths.len(), 1296);
    assert_eq!(lengths.iter().sum::<usize>(), 5801);
    assert_eq!(lengths.iter().max(), Some(&5));
}

#[test]
fn knuth_plays_the_example_game_of_his_paper() {
    let game = Strategy::Knuth.solve(shape(4, 6, Repeats::Forbidden), code("3632"), &mut rng());
    assert_eq!(game, ["1122", "1344", "3526", "1462", "3632"].map(code));
}

#[test]
fn optimal_needs_at_most_1435_guesses() {
    let lengths = game_lengths(Strategy::Optimal, shape(4, 6, Repeats::Forbidden));
    assert_eq!(lengths.len(), 360);
    assert!(lengths.iter().sum::<usize>() <= 1435);
}

#[test]
fn casual_averages_seven_guesses_or_more_even_when_cut_off_at_ten() {
    let lengths = game_lengths(
        Strategy::Casual { recall: 25 },
        shape(4, 6, Repeats::Forbidden),
    );
    assert!(lengths.iter().map(|&length| length.min(10)).sum::<usize>() >= 7 * 360);
    assert!(
        lengths.iter().filter(|&&length| length <= 10).count() > 180,
        "it should still be a rival"
    );
}

#[test]
fn the_search_finds_the_known_optima_of_small_games() {
    for (length, values, total) in [
        (2, 3, 21),
        (2, 6, 132),
        (3, 3, 73),
        (3, 4, 206),
        (4, 3, 246),
    ] {
        let games = best_games(shape(length, values, Repeats::Allowed));
        assert_eq!(games.len(), values.pow(length as u32));
        assert_eq!(
            games.iter().map(Vec::len).sum::<usize>(),
            total,
            "{length} of {values}"
        );
    }
}

#[test]
fn every_strategy_solves_other_shapes() {
    let mut rng = rng();
    for shape in [
        shape(2, 2, Repeats::Forbidden),
        shape(5, 8, Repeats::Allowed),
        shape(6, 9, Repeats::Forbidden),
    ] {
        for strategy in [
            Strategy::Casual { recall: 100 },
            Strategy::Knuth,
            Strategy::Optimal,
        ] {
            let secret = shape.random_secret(&mut rng);
            let game = strategy.solve(shape, secret, &mut rng);
            assert!(
                game.len() <= 10 && game.iter().all(|&guess| shape.is_guess(guess)),
                "{game:?}"
            );
        }
    }
}

#[test]
fn the_stored_strategy_is_what_the_search_finds() {
    let duel = shape(4, 6, Repeats::Forbidden);
    for (secret, game) in duel.secrets().into_iter().zip(best_games(duel)) {
        assert_eq!(Strategy::Optimal.solve(duel, secret, &mut rng()), game);
    }
}
