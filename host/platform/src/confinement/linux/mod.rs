//! Confinement on Linux: Landlock says which files, and seccomp which system calls.

mod calls;
mod files;

use super::{Access, Strength};
use std::os::fd::RawFd;
use std::{fs, io};

/// Either half alone would leave a way round the other, so it is both or none.
pub fn strength() -> Strength {
    match files::is_available() && calls::is_available() {
        true => Strength::Full,
        false => Strength::Nothing,
    }
}

pub fn confine(access: &Access) -> io::Result<()> {
    close_inherited();
    files::restrict(access)?;
    calls::restrict()
}

/// Closes what a shell or a graphics driver left open in the parent: Landlock looks only at opening.
fn close_inherited() {
    let entries = fs::read_dir("/proc/self/fd")
        .into_iter()
        .flatten()
        .flatten();
    let number = |entry: fs::DirEntry| entry.file_name().to_str()?.parse().ok();
    let open: Vec<RawFd> = entries.filter_map(number).collect();
    for descriptor in open.into_iter().filter(|it| *it > libc::STDERR_FILENO) {
        // SAFETY: integers only. All that Rust opens has a flag set, so nothing here owns this one.
        unsafe {
            if libc::fcntl(descriptor, libc::F_GETFD) == 0 {
                libc::close(descriptor);
            }
        }
    }
}
