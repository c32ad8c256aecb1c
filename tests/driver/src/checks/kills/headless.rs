//! Kills `drive` while it is played as fast as it answers.

use super::game::{self, GAME, Stones, Tally};
use crate::drive::{Drive, Ended};
use crate::home::Home;
use crate::process::{family, signal};
use fastrand::Rng;
use std::time::{Duration, Instant};

/// What the replies have shown.
#[derive(Default)]
struct Shown {
    /// Those of the game in progress.
    stones: Stones,
    results: usize,
    moves: usize,
}

/// Makes `kills` kills in an empty `home`, each up to `longest` after the first move.
pub fn kill_drive(home: &Home, kills: usize, longest: Duration) -> Tally {
    let mut random = Rng::with_seed(1);
    let mut shown = Shown::default();
    let mut drive = home.drive(&GAME);
    for kill in 1..=kills {
        let pid = drive.pid();
        let delay = longest.mul_f64(random.f64());
        play_a_move(&mut drive, &mut shown, &mut random).expect("a move before the kill");
        let began = Instant::now();
        let killer = std::thread::spawn(move || {
            std::thread::sleep(delay);
            let members = family(pid);
            signal(pid, "KILL");
            members
        });
        while play_a_move(&mut drive, &mut shown, &mut random).is_ok() {}
        assert!(
            began.elapsed() >= delay,
            "kill {kill}: the program ended by itself"
        );
        game::await_end_of(&killer.join().unwrap());

        let stored = game::results(home);
        // The move in flight may have ended a game whose end was never shown.
        if stored == shown.results + 1 && !shown.stones.is_empty() {
            shown.results = stored;
            shown.stones.clear();
        }
        assert_eq!(
            stored, shown.results,
            "kill {kill}: the results stored and shown"
        );
        drive = game::resume(home).unwrap_or_else(|| home.drive(&GAME));
        let kept = game::stones(&drive);
        assert!(
            kept.is_superset(&shown.stones),
            "kill {kill}: {:?} was shown, and Continue has {kept:?}",
            shown.stones
        );
        shown.stones = kept;
    }
    Tally {
        moves: shown.moves,
        endings: shown.results,
    }
}

fn play_a_move(drive: &mut Drive, shown: &mut Shown, random: &mut Rng) -> Result<(), Ended> {
    let cell = random.choice(game::empty_cells(drive)).unwrap();
    click(drive, &cell)?;
    shown.stones = game::stones(drive);
    shown.moves += 1;
    if drive.status() != "playing" {
        shown.stones.clear();
        shown.results += 1;
        click(drive, "host-new")?;
    }
    Ok(())
}

/// Clicks, and waits for a reply that promises what it shows.
fn click(drive: &mut Drive, id: &str) -> Result<(), Ended> {
    let reply = drive.exchange(&format!("click {id}"))?;
    assert!(reply.ok, "{id}: {:?}", reply.error);
    while drive.has("host-not-saved") {
        drive.exchange("look")?;
    }
    Ok(())
}
