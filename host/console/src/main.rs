//! `parlour.com`, by which a Windows terminal runs Parlour's commands.
//!
//! `parlour.exe` is marked as a window's program, so that no console flashes, and a terminal does not wait
//! for such a program. Given `parlour`, it takes a `.com` before an `.exe`, and it does wait for this one.

use std::env;
use std::process::{Command, ExitStatus, exit};

fn main() {
    match run() {
        Ok(status) => exit(status.code().unwrap_or(1)),
        Err(error) => {
            eprintln!(
                "parlour: cannot start parlour.exe, which must be in the same folder: {error}"
            );
            exit(1)
        }
    }
}

fn run() -> std::io::Result<ExitStatus> {
    let mut command = Command::new(env::current_exe()?.with_file_name("parlour.exe"));
    command.args(env::args_os().skip(1));
    parlour_platform::process::stand_in_for(command)
}
