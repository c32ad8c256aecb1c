//! Asks the script in `content/` what a cheater would reply. The counting is done here, where it is quick.

use crate::rules::{Action, Mastermind};
use codebreak::{Code, Feedback};
use parlour_sdk::prelude::*;
use std::collections::HashMap;

/// The script's name.
pub const SCRIPT: &str = "cheater";

/// What the script's `reply` is given.
#[derive(Serialize)]
struct Situation {
    /// From 1.
    row: usize,
    lie_by: usize,
    /// Lies told so far.
    lies: usize,
    /// Secrets that fit the replies so far.
    secrets: usize,
    truth: Candidate,
    /// Every other reply that a wrong guess can get.
    false_replies: Vec<Candidate>,
}

#[derive(Serialize)]
struct Candidate {
    red: u8,
    white: u8,
    /// Secrets that would still fit after it.
    secrets: usize,
    /// Whether any secret gives it to this guess: `1111` never earns a white peg.
    plausible: bool,
}

/// What `reply` returns.
#[derive(Serialize, Deserialize)]
pub struct Pegs {
    pub red: u8,
    pub white: u8,
}

impl From<&Pegs> for Feedback {
    fn from(pegs: &Pegs) -> Self {
        Self {
            exact: pegs.red,
            misplaced: pegs.white,
        }
    }
}

/// The reply that a cheater would like to give to `guess`. Honest games ask too, so that neither a
/// script's error message nor its delay gives the rules away.
pub fn consult(game: &Mastermind, guess: Code, host: &Host) -> Result<Feedback> {
    let shape = game.shape();
    let truth = Feedback::of(game.secret(), guess);
    if guess == game.secret() {
        return Ok(truth);
    }
    let fitting = shape.fitting(game.rows());
    let left = tally(&fitting, guess);
    let at_all = tally(&shape.secrets(), guess);
    let candidate = |reply: Feedback| Candidate {
        red: reply.exact,
        white: reply.misplaced,
        secrets: left.get(&reply).copied().unwrap_or(0),
        plausible: at_all.contains_key(&reply),
    };
    let situation = Situation {
        row: game.rows().len() + 1,
        lie_by: game.lie_by(),
        lies: game.lies().count(),
        secrets: fitting.len(),
        truth: candidate(truth),
        false_replies: shape
            .misses()
            .filter(|&reply| reply != truth)
            .map(candidate)
            .collect(),
    };
    let possible = |pegs: &Pegs| match shape.misses().any(|reply| reply == pegs.into()) {
        true => Ok(()),
        false => {
            let Pegs { red, white } = *pegs;
            let english = format!("no wrong guess can get {red} red and {white} white");
            Err(tr!("impossible-reply", red = red, white = white)
                .or(english)
                .into())
        }
    };
    Ok((&host.script_checked(SCRIPT, "reply", &situation, game.script_seed(), possible)?).into())
}

/// Plays an honest game and a cheater's to their last rows, which takes the script from all secrets
/// to one and to none.
pub fn try_script(host: &Host) -> Result<()> {
    let rules = host.table("rules")?;
    for cheats in [false, true] {
        let mut game = Mastermind::deal(&rules, Some(cheats), 1)?;
        let mut rng = Rng::new(2);
        let secret = game.secret();
        let codes = game.shape().secrets();
        let misses: Vec<_> = codes.into_iter().filter(|&code| code != secret).collect();
        for _ in 0..game.row_limit() {
            let guess = *rng.pick(&misses).unwrap_or(&secret);
            let cheat = consult(&game, guess, host)?;
            for (place, value) in guess.values().enumerate() {
                let value = Some(value);
                game.play(Action::Set { place, value });
            }
            game.play(Action::Check { cheat });
        }
    }
    Ok(())
}

/// How many of `secrets` give each reply to `guess`.
fn tally(secrets: &[Code], guess: Code) -> HashMap<Feedback, usize> {
    let mut counts = HashMap::new();
    for &secret in secrets {
        *counts.entry(Feedback::of(secret, guess)).or_default() += 1;
    }
    counts
}
