//! What a runner and its host need from the operating system.
#![allow(unsafe_code)]

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::sync::{OnceLock, mpsc};
use std::{io, thread};

#[cfg(unix)]
pub(crate) use os::user_id;

/// The path by which to start this program again, good even after an upgrade replaced the file.
pub fn this_program() -> io::Result<PathBuf> {
    let path = std::env::current_exe()?;
    Ok(if cfg!(target_os = "linux") && !path.exists() {
        "/proc/self/exe".into()
    } else {
        path
    })
}

/// Starts a child that will call [`die_with_parent`].
///
/// Linux ends such a child when the *thread* that started it ends, so all are started from one
/// thread that never does.
pub fn spawn_tied(command: Command) -> io::Result<Child> {
    type Order = (Command, mpsc::Sender<io::Result<Child>>);
    static SPAWNER: OnceLock<mpsc::Sender<Order>> = OnceLock::new();
    let spawner = SPAWNER.get_or_init(|| {
        let (sender, orders) = mpsc::channel::<Order>();
        let _ = thread::Builder::new()
            .name("spawner".into())
            .spawn(move || {
                for (mut command, reply) in orders {
                    let _ = reply.send(command.spawn());
                }
            });
        sender
    });
    let (reply, answer) = mpsc::channel();
    let _ = spawner.send((command, reply));
    answer
        .recv()
        .unwrap_or_else(|_| Err(io::Error::other("no thread could be started")))
}

/// Starts another program, which cannot call [`die_with_parent`], so that it ends when this process does.
/// macOS has no way to ask for that.
pub(crate) fn spawn_foreign_tied(mut command: Command) -> io::Result<Child> {
    os::tie_before_start(&mut command);
    spawn_tied(command).inspect(os::tie_after_start)
}

/// Ends this process as soon as its parent, `parent`, ends in any way; at once if it already has.
pub fn die_with_parent(parent: u32) {
    os::die_with_parent(parent);
}

/// Takes standard input and output for private use, and returns them in that order.
///
/// From then on standard input is empty and standard output goes where errors go, so that
/// `println!` is harmless. Call it before any other thread starts.
pub fn take_stdio() -> io::Result<(File, File)> {
    os::take_stdio()
}

/// Makes allocations fail once this process holds `bytes`. macOS does not enforce it.
pub fn cap_memory(bytes: u64) {
    os::cap_memory(bytes);
}

/// Whether a debugger is attached to the process `id`.
pub fn is_debugged(id: u32) -> bool {
    os::is_debugged(id)
}

/// Ends this process now. Destructors, which a plugin could hang in, do not run.
pub fn exit_now(code: i32) -> ! {
    os::exit_now(code)
}

/// The name of the signal or exception that ended a process, such as `SIGSEGV`.
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    os::fatal_signal(status)
}
