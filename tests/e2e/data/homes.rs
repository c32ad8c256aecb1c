//! Homes with something to lose.

use crate::harness::Home;
use crate::shell::{SMALL_HEX, win_small_hex};
use rusqlite::Connection;

pub const DATABASE: &str = "parlour.db";

/// `Player` has beaten `Bo` once.
pub fn with_a_win() -> Home {
    let home = Home::new();
    win_small_hex(&mut home.drive(&SMALL_HEX));
    home
}

pub fn wins(home: &Home) -> usize {
    let results = home.run(&["results"], "").ok();
    results.matches(",Player,won,").count()
}

pub fn sql(home: &Home) -> Connection {
    Connection::open(home.path(DATABASE)).unwrap()
}

/// Adds about this many bytes that no screen needs.
pub fn pad(home: &Home, bytes: u32) {
    let insert = "INSERT INTO settings VALUES ('padding', hex(zeroblob(? / 2)))";
    sql(home).execute(insert, [bytes]).unwrap();
}

/// The command `parlour`, started by `wrapper`.
#[cfg(target_os = "linux")]
pub fn wrapped(home: &Home, wrapper: &[&str], args: &[&str]) -> std::process::Command {
    let parlour = home.command(args);
    let mut command = std::process::Command::new(wrapper[0]);
    command.args(&wrapper[1..]).arg(parlour.get_program());
    command.args(args).current_dir(home.path(""));
    for (name, value) in parlour.get_envs() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command
}
