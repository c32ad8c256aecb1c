//! Parlour: a desktop host for small games. This crate is its command line and its two front ends.
// So that no console flashes. `parlour.com`, from `host/console`, is what a terminal waits for.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod authoring;
mod cli;
mod drive;
mod frontend;
mod graphics;
mod log;
mod window;

use parlour_platform::{CountingAllocator, termination};

/// It counts what each thread holds, which is how a script's or a drawing's memory is limited.
#[global_allocator]
static ALLOCATOR: CountingAllocator = CountingAllocator;

fn main() -> std::process::ExitCode {
    #[cfg(windows)]
    parlour_platform::distrust_current_folder();
    let args: Vec<_> = std::env::args_os().collect();
    parlour_plugin::mend_bundle_with(parlour_bundle::mend);
    parlour_plugin::recognise_bundle_with(parlour_bundle::is_game);
    // Before anything starts a thread or touches standard input.
    if args.get(1).is_some_and(|command| command == "runner") {
        parlour_plugin::runner_main(&args[2..]);
    }
    parlour_platform::process::join_terminal();
    parlour_platform::prepare_graphics_driver();
    log::start();
    let status = cli::run(args);
    termination::comply();
    status
}
