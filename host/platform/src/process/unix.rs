//! Processes on Linux and macOS.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter};
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt, parent_id};
use std::process::{Child, Command, ExitStatus};

pub fn user_id() -> u32 {
    // SAFETY: takes nothing and cannot fail.
    unsafe { libc::geteuid() }
}

pub fn die_with_parent(parent: u32) {
    watch_parent(parent);
    // It may have gone before the watch began.
    if parent_id() != parent {
        exit_now(1);
    }
}

#[cfg(target_os = "linux")]
fn watch_parent(_: u32) {
    // SAFETY: this option takes one integer and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL as libc::c_ulong) };
}

#[cfg(not(target_os = "linux"))]
fn watch_parent(parent: u32) {
    std::thread::spawn(move || {
        while parent_id() == parent {
            // SAFETY: zeroes are a valid `kevent`; each pointer is to one that outlives the call.
            unsafe {
                let mut watch: libc::kevent = std::mem::zeroed();
                let mut seen: libc::kevent = std::mem::zeroed();
                watch.ident = parent as libc::uintptr_t;
                watch.filter = libc::EVFILT_PROC;
                watch.flags = libc::EV_ADD;
                watch.fflags = libc::NOTE_EXIT;
                let queue = libc::kqueue();
                libc::kevent(queue, &watch, 1, &mut seen, 1, std::ptr::null());
                libc::close(queue);
            }
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        exit_now(1)
    });
}

pub fn tie_before_start(command: &mut Command) {
    if cfg!(target_os = "linux") {
        let parent = std::process::id();
        let tie = move || {
            die_with_parent(parent);
            Ok(())
        };
        // SAFETY: on Linux it makes only system calls, which are safe between fork and exec.
        unsafe { command.pre_exec(tie) };
    }
}

pub fn tie_after_start(_: &Child) {}

/// A terminal sends its signals to the child too.
pub fn leave_interrupts_to_children() {}

pub fn join_terminal() {}

pub fn fail_quietly() {}

/// It starts as the child's standard input and output, and the child moves it from there.
pub struct Channel(PipeWriter, PipeReader);

impl Channel {
    pub fn prepare(command: &mut Command, _printing: &PipeWriter) -> io::Result<Self> {
        let (input, requests) = io::pipe()?;
        let (replies, output) = io::pipe()?;
        command.stdin(input).stdout(output);
        Ok(Self(requests, replies))
    }

    pub fn connect(self, _: &Child) -> (PipeWriter, PipeReader) {
        (self.0, self.1)
    }
}

pub fn take_channel() -> io::Result<(File, File)> {
    let input = io::stdin().as_fd().try_clone_to_owned()?;
    let output = io::stdout().as_fd().try_clone_to_owned()?;
    let null = File::open("/dev/null")?;
    for (from, to) in [
        (null.as_raw_fd(), libc::STDIN_FILENO),
        (libc::STDERR_FILENO, libc::STDOUT_FILENO),
    ] {
        // SAFETY: both descriptors are open, and the standard ones stay open for their users.
        if unsafe { libc::dup2(from, to) } < 0 {
            return Err(io::Error::last_os_error());
        }
    }
    Ok((input.into(), output.into()))
}

pub fn cap_memory(bytes: u64) {
    // Unlike the limit on address space, this one leaves out what is merely reserved.
    let limit = libc::rlimit {
        rlim_cur: bytes as libc::rlim_t,
        rlim_max: bytes as libc::rlim_t,
    };
    // SAFETY: the pointer is to a live `rlimit`. It fails only if a lower limit already holds.
    unsafe { libc::setrlimit(libc::RLIMIT_DATA, &limit) };
}

#[cfg(not(target_os = "macos"))]
pub fn is_debugged(id: u32) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
    status
        .lines()
        .filter_map(|line| line.strip_prefix("TracerPid:"))
        .any(|tracer| tracer.trim() != "0")
}

#[cfg(target_os = "macos")]
pub fn is_debugged(id: u32) -> bool {
    const TRACED: u32 = 2;
    let size = size_of::<libc::proc_bsdinfo>() as libc::c_int;
    // SAFETY: zeroes are a valid `proc_bsdinfo`, and the call writes at most `size` bytes to it.
    unsafe {
        let mut info: libc::proc_bsdinfo = std::mem::zeroed();
        let written = libc::proc_pidinfo(
            id as libc::c_int,
            libc::PROC_PIDTBSDINFO,
            0,
            (&raw mut info).cast(),
            size,
        );
        written == size && info.pbi_flags & TRACED != 0
    }
}

pub fn exit_now(code: i32) -> ! {
    // SAFETY: takes an integer and does not return.
    unsafe { libc::_exit(code) }
}

pub fn fatal_signal(status: ExitStatus) -> Option<String> {
    let name = match status.signal()? {
        libc::SIGABRT => "SIGABRT",
        libc::SIGBUS => "SIGBUS",
        libc::SIGFPE => "SIGFPE",
        libc::SIGILL => "SIGILL",
        libc::SIGINT => "SIGINT",
        libc::SIGKILL => "SIGKILL",
        libc::SIGSEGV => "SIGSEGV",
        libc::SIGTERM => "SIGTERM",
        libc::SIGTRAP => "SIGTRAP",
        other => return Some(format!("signal {other}")),
    };
    Some(name.to_owned())
}
