//! Kills the real window while it takes real clicks.
//!
//! The program is stopped, the X server's pixels are read, and then it is killed. So what counts
//! as shown is what a player saw, and owes nothing to the program's own account.

use super::game::{self, GAME, Tally};
use crate::desktop::{Desktop, Picture};
use crate::drive::Drive;
use crate::home::Home;
use crate::process::{Owned, family, pss_mb, signal};
use crate::wait::{eventually, poll};
use crate::window::Window;
use fastrand::Rng;
use std::collections::BTreeSet;
use std::process::Command;
use std::time::Duration;

/// Red wins with the last.
const MOVES: [&str; 7] = [
    "cell-a1", "cell-a2", "cell-b1", "cell-b2", "cell-c1", "cell-c2", "cell-d1",
];

/// Between two looks.
const PAUSE: Duration = Duration::from_millis(1);

/// Where to click and to look.
struct Places {
    /// The centre of each move's cell.
    cells: [(f32, f32); MOVES.len()],
    /// A row of pixels just under the bar: the dark table, unless the banner is there.
    under_bar: f32,
}

#[derive(Debug, PartialEq)]
enum Seen {
    /// The game in progress, with stones on these cells.
    Board(BTreeSet<&'static str>),
    Ending,
    /// The banner, or a window that has not been drawn yet.
    NoPromise,
}

impl Seen {
    fn after(moves: usize) -> Self {
        if moves == MOVES.len() {
            return Self::Ending;
        }
        Self::Board(MOVES[..moves].iter().copied().collect())
    }
}

impl Places {
    fn of(drive: &Drive) -> Self {
        let [_, top, _, height] = drive.node("host-back").rect;
        Self {
            cells: MOVES.map(|cell| drive.node(cell).centre()),
            // The button is in the middle of the bar.
            under_bar: 2.0 * top + height + 5.0,
        }
    }

    fn read(&self, picture: &Picture) -> Seen {
        let is_table = |x, y| {
            let [red, green, _] = picture.pixel(x, y);
            red < 100 && green > red.saturating_add(20)
        };
        if ![4.0, 320.0, 640.0]
            .iter()
            .all(|x| is_table(*x, self.under_bar))
        {
            return Seen::NoPromise;
        }
        // The result's panel takes the right side.
        if !is_table(1276.0, 500.0) {
            return Seen::Ending;
        }
        // Beside the arrow on a stone. Both colours have less green than a cell, even a pressed one.
        let has_stone = |(x, y): (f32, f32)| picture.pixel(x + 15.0, y + 15.0)[1] < 150;
        let cells = MOVES.into_iter().zip(self.cells);
        let taken = cells.filter(|(_, centre)| has_stone(*centre));
        Seen::Board(taken.map(|(cell, _)| cell).collect())
    }
}

/// Kills the window in an empty `home` until `kills` kills have come while it promised what it showed.
pub fn kill_window(desktop: &Desktop, home: &Home, kills: usize) -> Tally {
    let mut random = Rng::with_seed(1);
    let mut drive = home.drive(&GAME);
    let places = Places::of(&drive);
    finish(&mut drive);
    drop(drive);
    for moves in [2, MOVES.len()] {
        let before = game::results(home);
        let seen = play_and_kill(desktop, home, &places, moves, Moment::Locked, &mut random);
        check(home, &seen, moves, before);
    }
    let mut tally = Tally::default();
    let mut judged = 0;
    for attempt in 0.. {
        if judged == kills {
            break;
        }
        assert!(attempt < 10 * kills, "moves are hardly ever shown as saved");
        let before = game::results(home);
        // A third of the games are played to their end.
        let moves = match judged % 3 {
            0 => MOVES.len(),
            _ => random.usize(1..MOVES.len()),
        };
        let moment = match judged % 2 {
            0 => Moment::FirstSight,
            _ => Moment::AfterClick(Duration::from_millis(random.u64(..60))),
        };
        let seen = play_and_kill(desktop, home, &places, moves, moment, &mut random);
        check(home, &seen, moves, before);
        match seen {
            Seen::Board(stones) => tally.moves += stones.len(),
            Seen::Ending => {
                tally.moves += MOVES.len();
                tally.endings += 1;
            }
            Seen::NoPromise => continue,
        }
        judged += 1;
    }
    tally
}

/// When to kill.
enum Moment {
    /// As soon as the last move can be seen, which leaves a late write the least time.
    FirstSight,
    /// This long after the window has read the last click.
    AfterClick(Duration),
    /// At the first answer to a last move that cannot be written, since the database is locked. A
    /// write takes less time than a frame, so only this catches a scene that does not wait for it.
    Locked,
}

fn play_and_kill(
    desktop: &Desktop,
    home: &Home,
    places: &Places,
    moves: usize,
    moment: Moment,
    random: &mut Rng,
) -> Seen {
    let window = Window::open(desktop, home.command(&[&["play"], &GAME[..]].concat()));
    let look = || places.read(&desktop.picture());
    eventually("an empty board", || look() == Seen::after(0));
    let members = family(window.pid());
    let living = members.iter().filter(|pid| pss_mb(**pid) > 0.0);
    assert!(living.count() > 1, "no runner can be seen beside the host");
    let mut click = |cells: &[(f32, f32)]| {
        let mut clicks = Command::new("xdotool");
        for (x, y) in cells {
            let pause = random.f32() * 0.1;
            clicks.args(format!("sleep {pause} mousemove {x:.0} {y:.0} click 1").split(' '));
        }
        Owned::spawn(desktop.connect(&mut clicks))
    };
    // A press and a release for each move.
    let await_clicks = || {
        poll("the last click", PAUSE, || {
            window.said("input").len() >= 2 * moves
        })
    };
    let await_sight = |what: &str, is_wanted: &dyn Fn(&Seen) -> bool| {
        let mut seen = Seen::NoPromise;
        let mut frames = 0;
        poll(what, PAUSE, || {
            let is_new = std::mem::replace(&mut frames, window.frames()) < frames;
            // The server may take the last frame after its line has been read.
            let last = window.said("frame").pop();
            let is_still = last.is_some_and(|last| last.heard.elapsed().as_secs() > 0);
            if !is_new && !is_still {
                return false;
            }
            seen = look();
            is_wanted(&seen)
        });
        seen
    };
    let mut clickers = Vec::new();
    let mut lock = None;
    let mut first_answer = None;
    match moment {
        Moment::FirstSight => {
            clickers.push(click(&places.cells[..moves]));
            await_sight("the last move", &|seen| *seen == Seen::after(moves));
        }
        Moment::AfterClick(delay) => {
            clickers.push(click(&places.cells[..moves]));
            await_clicks();
            std::thread::sleep(delay);
        }
        Moment::Locked => {
            clickers.push(click(&places.cells[..moves - 1]));
            await_sight("the earlier moves", &|seen| *seen == Seen::after(moves - 1));
            let database = rusqlite::Connection::open(home.path("parlour.db")).unwrap();
            lock.insert(database)
                .execute_batch("BEGIN IMMEDIATE")
                .unwrap();
            clickers.push(click(&places.cells[moves - 1..moves]));
            await_clicks();
            first_answer = Some(await_sight("an answer", &|seen| {
                *seen != Seen::after(moves - 1)
            }));
        }
    }
    signal(window.pid(), "STOP");
    // The banner may have come since that answer, which is too late.
    let seen = first_answer.unwrap_or_else(look);
    window.kill();
    game::await_end_of(&members);
    seen
}

/// Compares the store with what was `seen`, and plays the game out, after which it has one result.
fn check(home: &Home, seen: &Seen, moves: usize, results_before: usize) {
    let has_result = game::results(home) > results_before;
    assert!(
        !has_result || moves == MOVES.len(),
        "a result is stored after {moves} moves"
    );
    let resumed = game::resume(home);
    assert!(
        has_result || *seen != Seen::Ending,
        "the end was shown, and no result is stored"
    );
    if let Seen::Board(shown) = seen
        && !has_result
    {
        let kept = resumed.as_ref().map(game::stones).unwrap_or_default();
        let is_kept = |cell: &&str| kept.iter().any(|(id, _)| id == cell);
        assert!(
            shown.iter().all(is_kept),
            "{shown:?} was shown, and Continue has {kept:?}"
        );
    }
    let games = usize::from(has_result || resumed.is_some());
    if let Some(mut drive) = resumed {
        finish(&mut drive);
    }
    assert_eq!(
        game::results(home),
        results_before + games,
        "a game has one result"
    );
}

fn finish(drive: &mut Drive) {
    while drive.status() == "playing" {
        let cell = game::empty_cells(drive).remove(0);
        drive.click(&cell);
    }
}
