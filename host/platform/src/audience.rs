//! Whether anybody reads standard error.

/// False for a program that was started from a menu or a file manager, whose errors go nowhere or into
/// the session's log. A terminal or a pipe on any standard stream means that a person or a script is
/// waiting, and a file of the user's choosing is read too.
#[cfg(unix)]
pub fn is_stderr_read() -> bool {
    use std::io::{IsTerminal, stderr, stdin, stdout};
    use std::os::fd::{AsFd, AsRawFd, BorrowedFd};
    use std::os::unix::fs::FileTypeExt;

    let kind_of = |stream: BorrowedFd| {
        let copy = std::fs::File::from(stream.try_clone_to_owned().ok()?);
        Some(copy.metadata().ok()?.file_type())
    };
    let name_of = |stream: BorrowedFd| {
        let name = std::fs::read_link(format!("/proc/self/fd/{}", stream.as_raw_fd()));
        name.unwrap_or_default().to_string_lossy().into_owned()
    };
    let has_desktop = ["DISPLAY", "WAYLAND_DISPLAY"]
        .iter()
        .any(|it| std::env::var_os(it).is_some());
    let is_attended = |stream: BorrowedFd| match stream.is_terminal() {
        true => !(has_desktop && is_console(&name_of(stream))),
        false => kind_of(stream).is_some_and(|it| it.is_fifo()),
    };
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
    match kind_of(stderr().as_fd()) {
        Some(kind) if kind.is_socket() => std::env::var_os("JOURNAL_STREAM").is_none(),
        Some(kind) if kind.is_file() => !is_session_log(&name_of(stderr().as_fd())),
        _ => false,
    }
}

/// False for a program that was started from a menu or from Explorer, which has no standard error.
#[cfg(windows)]
pub fn is_stderr_read() -> bool {
    use std::os::windows::io::AsRawHandle;
    !std::io::stderr().as_raw_handle().is_null()
}

/// The text console from which a desktop was started lies behind that desktop.
#[cfg(unix)]
fn is_console(path: &str) -> bool {
    let number = path.strip_prefix("/dev/tty");
    number.is_some_and(|number| number.parse::<u8>().is_ok())
}

#[cfg(unix)]
fn is_session_log(path: &str) -> bool {
    ["/.xsession-errors", "-session.log", "/lxsession/"]
        .iter()
        .any(|part| path.contains(part))
}

#[cfg(all(test, unix))]
mod tests {
    #[test]
    fn only_a_numbered_console_is_hidden_by_a_desktop() {
        let streams = [
            "/dev/tty1",
            "/dev/tty12",
            "/dev/tty",
            "/dev/ttyS0",
            "/dev/pts/1",
        ];
        assert_eq!(
            streams.map(super::is_console),
            [true, true, false, false, false]
        );
    }
}
