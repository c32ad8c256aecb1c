//! Whether anybody reads standard error.

/// False for a program that was started from a menu or a file manager, whose errors go nowhere or into
/// the session's log. A terminal or a pipe on any standard stream means that a person or a script is
/// waiting, and a file of the user's choosing is read too.
#[cfg(unix)]
pub fn is_stderr_read() -> bool {
    use std::io::{IsTerminal, stderr, stdin, stdout};
    use std::os::fd::{AsFd, BorrowedFd};
    use std::os::unix::fs::FileTypeExt;

    let kind_of = |stream: BorrowedFd| {
        let copy = std::fs::File::from(stream.try_clone_to_owned().ok()?);
        Some(copy.metadata().ok()?.file_type())
    };
    let is_attended =
        |stream: BorrowedFd| stream.is_terminal() || kind_of(stream).is_some_and(|it| it.is_fifo());
    if [stdin().as_fd(), stdout().as_fd(), stderr().as_fd()]
        .into_iter()
        .any(is_attended)
    {
        return true;
    }
    // GLib's launchers say whom they started, since a terminal hands the variable on.
    let launched = std::env::var("GIO_LAUNCHED_DESKTOP_FILE_PID");
    if launched.is_ok_and(|id| id == std::process::id().to_string()) {
        return false;
    }
    let name = std::fs::read_link("/proc/self/fd/2").unwrap_or_default();
    match kind_of(stderr().as_fd()) {
        Some(kind) if kind.is_socket() => std::env::var_os("JOURNAL_STREAM").is_none(),
        Some(kind) if kind.is_file() => !is_session_log(&name.to_string_lossy()),
        _ => false,
    }
}

/// False for a program that was started from a menu or from Explorer, which has no standard error.
#[cfg(windows)]
pub fn is_stderr_read() -> bool {
    use std::os::windows::io::AsRawHandle;
    !std::io::stderr().as_raw_handle().is_null()
}

#[cfg(unix)]
fn is_session_log(path: &str) -> bool {
    ["/.xsession-errors", "-session.log", "/lxsession/"]
        .iter()
        .any(|part| path.contains(part))
}
