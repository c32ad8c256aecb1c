//! What a runner and its host need from the operating system.
#![allow(unsafe_code)]

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus};
use std::sync::{OnceLock, mpsc};
use std::thread;

#[cfg(unix)]
pub(crate) use os::user_id;

#[cfg(windows)]
pub(crate) use os::job_with;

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

/// The parent's ends of the pipes to a child.
pub struct Pipes {
    /// Leads to the first file that [`take_channel`] gives.
    pub requests: PipeWriter,
    /// Comes from the second.
    pub replies: PipeReader,
    /// Whatever the child prints, to standard output or error.
    pub printed: PipeReader,
}

/// As [`spawn_tied`], for a child that will also call [`take_channel`].
pub fn spawn_with_channel(command: Command) -> io::Result<(Child, Pipes)> {
    connect(command, spawn_tied)
}

/// The same with no thread of its own, for a process that is yet to be confined. Call it on the first thread.
pub fn spawn_with_channel_here(command: Command) -> io::Result<(Child, Pipes)> {
    connect(command, |mut command| command.spawn())
}

fn connect(
    mut command: Command,
    spawn: fn(Command) -> io::Result<Child>,
) -> io::Result<(Child, Pipes)> {
    let (printed, printing) = io::pipe()?;
    let channel = os::Channel::prepare(&mut command, &printing)?;
    command.stderr(printing);
    let child = spawn(command)?;
    let (requests, replies) = channel.connect(&child);
    let pipes = Pipes {
        requests,
        replies,
        printed,
    };
    Ok((child, pipes))
}

/// Runs `command` as if it were this process: with its terminal, taking its Ctrl+C, and ending if it is killed.
pub fn stand_in_for(command: Command) -> io::Result<ExitStatus> {
    os::leave_interrupts_to_children();
    spawn_foreign_tied(command)?.wait()
}

/// Lets the program print to the terminal that started it, if one did. Windows gives a window's program none.
pub fn join_terminal() {
    os::join_terminal();
}

/// Makes a crash, or a library that cannot be loaded, show no dialog of the system's: the parent reports it.
pub fn fail_quietly() {
    os::fail_quietly();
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

/// Takes the pipes from and to a parent that called [`spawn_with_channel`], in that order.
///
/// From then on standard input is empty and standard output goes where errors go, so that
/// `println!` and C's `printf` are harmless. Call it before any other thread starts.
pub fn take_channel() -> io::Result<(File, File)> {
    os::take_channel()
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

/// The name of the signal or exception that ended a process, such as `SIGSEGV` or `ACCESS_VIOLATION`.
pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    os::fatal_signal(status)
}
