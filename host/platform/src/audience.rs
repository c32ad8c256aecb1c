//! Whether anybody reads standard error.

/// False for a program that was started from a menu or a file manager, whose errors go nowhere or into
/// the session's log. A terminal, a pipe and a file of the user's choosing are read.
#[cfg(unix)]
pub fn is_stderr_read() -> bool {
    use std::io::IsTerminal;
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;

    // GLib's launchers say whom they started, since a terminal hands the variable on.
    let launched = std::env::var("GIO_LAUNCHED_DESKTOP_FILE_PID");
    if launched.is_ok_and(|id| id == std::process::id().to_string()) {
        return false;
    }
    let stderr = std::io::stderr();
    let copy = stderr.as_fd().try_clone_to_owned();
    let Ok(found) = copy.and_then(|copy| std::fs::File::from(copy).metadata()) else {
        return false;
    };
    let name = std::fs::read_link("/proc/self/fd/2").unwrap_or_default();
    let name = name.to_string_lossy();
    match found.file_type() {
        // The console from which a desktop was started lies behind it.
        _ if stderr.is_terminal() => !name.starts_with("/dev/tty"),
        kind if kind.is_socket() => std::env::var_os("JOURNAL_STREAM").is_none(),
        kind if kind.is_file() => !is_session_log(&name),
        kind => kind.is_fifo(),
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
