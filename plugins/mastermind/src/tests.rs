//! The rules over many seeds. The bundled script is Rhai, so the end-to-end tests play that.

use crate::cheater::Pegs;
use crate::input::Ui;
use crate::rules::{Action, Ending, Mastermind, Rules};
use crate::view::{Window, scene};
use codebreak::{Code, Feedback};
use parlour_sdk::prelude::*;
use parlour_sdk::testing::{Play, Playtest};

const CONTENT: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/../../content/games/mastermind"
);

#[derive(Deserialize)]
struct Situation {
    truth: Pegs,
}

/// With a script that never wants to lie.
fn playtest() -> Playtest<Mastermind> {
    Playtest::new()
        .content(CONTENT)
        .script("reply", |situation: Situation, _| situation.truth)
}

fn bundled_rules() -> Rules {
    playtest().host().table("rules").unwrap()
}

fn check(game: &mut Mastermind, guess: Code, cheat: Feedback) -> Feedback {
    for (place, value) in guess.values().enumerate() {
        game.play(Action::Set {
            place,
            value: Some(value),
        });
    }
    assert_eq!(game.play(Action::Check { cheat }), Change::Step);
    game.rows().last().unwrap().feedback
}

/// Plays wrong guesses to the end, and gives each reply with the true one.
fn miss_throughout(
    game: &mut Mastermind,
    mut cheat: impl FnMut(Feedback) -> Feedback,
) -> Vec<(Feedback, Feedback)> {
    let secret = game.secret();
    let mut rng = Rng::new(7);
    let mut replies = Vec::new();
    while game.ending().is_none() {
        let guess = game.shape().random_secret(&mut rng);
        if guess != secret {
            let truth = Feedback::of(secret, guess);
            replies.push((check(game, guess, cheat(truth)), truth));
        }
    }
    replies
}

fn type_row(play: &mut Play<Mastermind>, digits: &str) {
    for digit in digits.chars() {
        play.key(Key::Char(digit)).key(Key::Space);
    }
    play.key(Key::Enter);
}

#[test]
fn survives_random_play() {
    playtest().check();
    playtest().set("rules", "cheater").effort(2, 400).check();
}

#[test]
fn about_half_of_a_thousand_games_cheat() {
    let rules = bundled_rules();
    let cheats = (0..1000)
        .filter(|&seed| Mastermind::deal(&rules, None, seed).unwrap().cheats())
        .count();
    // Three standard deviations of a fair coin.
    assert!((453..=547).contains(&cheats), "{cheats}");
}

#[test]
fn an_honest_game_never_lies_and_is_lost_on_row_twelve() {
    let rules = bundled_rules();
    for seed in 0..1000 {
        let mut game = Mastermind::deal(&rules, Some(false), seed).unwrap();
        let replies = miss_throughout(&mut game, |_| Feedback {
            exact: 1,
            misplaced: 1,
        });
        assert!(replies.iter().all(|(told, truth)| told == truth));
        assert_eq!(
            (replies.len(), game.ending()),
            (12, Some(Ending::OutOfRows))
        );
    }
}

#[test]
fn whatever_the_script_wants_a_cheater_lies_within_three_replies_and_only_possibly() {
    let rules = bundled_rules();
    let mut rng = Rng::new(1);
    for seed in 0..1000 {
        let mut game = Mastermind::deal(&rules, Some(true), seed).unwrap();
        let mut wild = || Feedback {
            exact: rng.below(6) as u8,
            misplaced: rng.below(6) as u8,
        };
        let replies = miss_throughout(
            &mut game,
            |truth| if seed % 2 == 0 { truth } else { wild() },
        );
        assert!(
            replies[..3].iter().any(|(told, truth)| told != truth),
            "seed {seed}"
        );
        for (Feedback { exact, misplaced }, _) in replies {
            assert!(exact < 4 && exact + misplaced <= 4 && (exact, misplaced) != (3, 1));
        }
    }
}

#[test]
fn a_correct_guess_beats_a_cheater() {
    let mut game = Mastermind::deal(&bundled_rules(), Some(true), 3).unwrap();
    let secret = game.secret();
    assert_eq!(
        check(
            &mut game,
            secret,
            Feedback {
                exact: 0,
                misplaced: 0
            }
        )
        .to_string(),
        "4,0"
    );
    assert_eq!(game.ending(), Some(Ending::Solved));
}

#[test]
fn an_accusation_ranks_only_with_proof_and_drawn_rules() {
    let rules = bundled_rules();
    let seed = (0..)
        .find(|&seed| Mastermind::deal(&rules, None, seed).unwrap().cheats())
        .unwrap();
    for (chosen, reds, ranked) in [
        (None, &[1, 2][..], true),
        (None, &[1, 1], false),
        (Some(true), &[1, 2], false),
    ] {
        let mut game = Mastermind::deal(&rules, chosen, seed).unwrap();
        for &exact in reds {
            check(
                &mut game,
                "1111".parse().unwrap(),
                Feedback {
                    exact,
                    misplaced: 0,
                },
            );
        }
        game.play(Action::Accuse);
        let outcome = game.outcome().unwrap();
        assert_eq!(
            (outcome.winners.len(), outcome.score, !outcome.unranked),
            (1, Some(2), ranked)
        );
    }
}

#[test]
fn the_scene_is_the_same_whatever_the_secret_and_the_rules() {
    let rules = bundled_rules();
    let guess = "1111".parse().unwrap();
    let nothing = Feedback {
        exact: 0,
        misplaced: 0,
    };
    let window = Window {
        width: 800.0,
        height: 544.0,
        replay: false,
    };
    let mut scenes = Vec::new();
    for seed in 0..40 {
        let mut game = Mastermind::deal(&rules, None, seed).unwrap();
        if check(&mut game, guess, nothing) == nothing {
            scenes.push(scene(&game, &Ui::default(), window));
        }
    }
    assert!(scenes.len() > 20 && scenes.iter().all(|scene| *scene == scenes[0]));
}

#[test]
fn digits_do_not_advance_and_space_wraps() {
    let mut play = playtest().start(1);
    play.key(Key::Char('1'))
        .key(Key::Char('2'))
        .key(Key::Char('7'));
    assert_eq!(play.value("ball-1-1").unwrap(), "2");
    play.key(Key::Space)
        .key(Key::Space)
        .key(Key::Space)
        .key(Key::Space)
        .key(Key::Char('5'));
    assert_eq!(play.value("ball-1-1").unwrap(), "5");
    assert_eq!(play.game().draft().first_free(), Some(1));
}

#[test]
fn an_incomplete_row_gets_a_message_and_costs_nothing() {
    let mut play = playtest().start(1);
    type_row(&mut play, "123");
    assert!(play.shows("message") && play.game().rows().is_empty());
    play.key(Key::Char('4')).key(Key::Enter).key(Key::Char('6'));
    assert!(!play.shows("message") && play.shows("feedback-1"));
    assert_eq!(
        play.value("ball-2-1").unwrap(),
        "6",
        "a new row starts at its first ball"
    );
}
