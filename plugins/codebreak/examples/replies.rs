//! Plays every strategy against every secret of FruityMatch, and a few of the largest shape, and
//! prints the guesses needed and the time for a reply.

use std::time::{Duration, Instant};

use codebreak::{Clue, Repeats, Shape, ShapeError, Strategy};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn main() -> Result<(), ShapeError> {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let duel = Shape::new(4, 6, Repeats::Forbidden)?;
    let largest = Shape::new(6, 9, Repeats::Allowed)?;
    let few = (0..10).map(|_| largest.random_secret(&mut rng)).collect();
    for (shape, secrets) in [(duel, duel.secrets()), (largest, few)] {
        println!(
            "{} places, {} values, {} secrets",
            shape.length(),
            shape.values().len(),
            secrets.len()
        );
        for strategy in [
            Strategy::Casual { recall: 25 },
            Strategy::Knuth,
            Strategy::Optimal,
        ] {
            let mut times: Vec<Duration> = Vec::new();
            for &secret in &secrets {
                let mut clues: Vec<Clue> = Vec::new();
                while clues.last().is_none_or(|clue| clue.guess != secret) {
                    let start = Instant::now();
                    let guess = strategy.guess(shape, &clues, &mut rng);
                    times.push(start.elapsed());
                    clues.push(Clue::honest(secret, guess));
                }
            }
            times.sort();
            let mean = times.len() as f64 / secrets.len() as f64;
            let median = times[times.len() / 2];
            let slowest = times[times.len() - 1];
            println!(
                "  {strategy:?}: {mean:.3} guesses; reply median {median:.1?}, slowest {slowest:.1?}"
            );
        }
    }
    Ok(())
}
