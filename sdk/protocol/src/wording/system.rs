//! What the operating system refuses.

use crate::{Text, phrase};
use std::io::{Error, ErrorKind};

/// Why a file, a process or a connection failed, as the end of a sentence.
pub fn reword(error: &Error) -> Text {
    match kind_of(error) {
        ErrorKind::NotFound => phrase!("fault-not-found", "the file or its folder does not exist"),
        ErrorKind::PermissionDenied => {
            phrase!("fault-not-allowed", "you do not have permission to use it")
        }
        ErrorKind::ReadOnlyFilesystem => phrase!("fault-read-only", "the disk can only be read"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::WriteZero => {
            phrase!("fault-disk-full", "the disk is full")
        }
        ErrorKind::FileTooLarge => {
            phrase!("fault-file-too-large", "the file is too large for the disk")
        }
        ErrorKind::AlreadyExists | ErrorKind::DirectoryNotEmpty => {
            phrase!("fault-exists", "something of that name is already there")
        }
        ErrorKind::IsADirectory => phrase!("fault-is-a-folder", "it is a folder, not a file"),
        ErrorKind::NotADirectory => {
            phrase!(
                "fault-not-a-folder",
                "a file stands where a folder is needed"
            )
        }
        ErrorKind::InvalidFilename => phrase!(
            "fault-bad-name",
            "the name is too long, or has signs that are not allowed"
        ),
        ErrorKind::ResourceBusy | ErrorKind::ExecutableFileBusy | ErrorKind::WouldBlock => {
            phrase!("fault-busy", "another program is using it")
        }
        ErrorKind::OutOfMemory => phrase!("fault-no-memory", "there is not enough memory"),
        ErrorKind::UnexpectedEof | ErrorKind::InvalidData => {
            phrase!("fault-bad-data", "it is damaged or incomplete")
        }
        ErrorKind::TimedOut => timed_out(),
        ErrorKind::ConnectionRefused
        | ErrorKind::ConnectionReset
        | ErrorKind::ConnectionAborted
        | ErrorKind::HostUnreachable
        | ErrorKind::NetworkUnreachable
        | ErrorKind::NetworkDown => unreachable(),
        _ => match error.raw_os_error() {
            Some(code) => phrase!(
                "fault-system-code",
                "the system refused, with the code {code}",
                code = code
            ),
            None => reword_message(&error.to_string()),
        },
    }
}

/// Windows refuses a file that is open in a program such as Excel, with codes that Rust has no kind for.
fn kind_of(error: &Error) -> ErrorKind {
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    match error.raw_os_error() {
        Some(SHARING_VIOLATION | LOCK_VIOLATION) if cfg!(windows) => ErrorKind::ResourceBusy,
        _ => error.kind(),
    }
}

/// As [`reword`], for an error of which only the `message` is left.
pub fn reword_message(message: &str) -> Text {
    match code_in(message) {
        Some(code) => reword(&Error::from_raw_os_error(code)),
        None => phrase!(
            "fault-system-words",
            "the system says “{words}”",
            words = message
        ),
    }
}

/// No answer came.
pub fn timed_out() -> Text {
    phrase!("fault-timed-out", "no answer came in time")
}

/// A server cannot be connected to.
pub fn unreachable() -> Text {
    phrase!(
        "fault-unreachable",
        "the server cannot be reached; check the connection"
    )
}

fn code_in(message: &str) -> Option<i32> {
    let (_, rest) = message.rsplit_once("(os error ")?;
    rest.split(')').next()?.parse().ok()
}
