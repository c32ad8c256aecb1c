//! Wayland's clipboard.
#![allow(unsafe_code)]

use parlour_shell::Pasted;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;
use winit::event_loop::OwnedDisplayHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

/// The program that owns the clipboard may never answer, and the window must not hang with it.
const PATIENCE: Duration = Duration::from_secs(3);

enum Request {
    Get(Sender<String>),
    Set(String),
}

/// Text, through a thread of its own.
pub struct Clipboard(Sender<Request>);

impl Clipboard {
    /// None unless `display` is Wayland's. Make it before the window, since it must see that get the focus.
    pub fn connect(display: OwnedDisplayHandle) -> Option<Self> {
        let RawDisplayHandle::Wayland(raw) = display.display_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: `display` keeps the connection open, and the thread drops it after the clipboard.
        let clipboard = unsafe { smithay_clipboard::Clipboard::new(raw.display.as_ptr()) };
        let (sender, requests) = mpsc::channel();
        std::thread::spawn(move || {
            for request in requests {
                match request {
                    Request::Get(reply) => drop(reply.send(clipboard.load().unwrap_or_default())),
                    Request::Set(text) => clipboard.store(text),
                }
            }
            drop(clipboard);
            drop(display);
        });
        Some(Self(sender))
    }

    pub fn get(&self) -> Option<String> {
        let (reply, answer) = mpsc::channel();
        self.0.send(Request::Get(reply)).ok()?;
        answer.recv_timeout(PATIENCE).ok()
    }

    pub fn set(&self, text: &str) {
        let _ = self.0.send(Request::Set(text.into()));
    }
}

/// Files or a picture, if `wl-paste` is installed and finds any. It blocks.
pub fn read_pasted() -> Option<Pasted> {
    let paste = |kind| {
        let mut command = Command::new("wl-paste");
        command.args(["--no-newline", "--type", kind]);
        let output = command.stdin(Stdio::null()).output().ok()?;
        output.status.success().then_some(output.stdout)
    };
    let files = paste("text/uri-list").map(|list| files_in(&list));
    match files.filter(|files| !files.is_empty()) {
        Some(files) => Some(Pasted::Files(files)),
        None => paste("image/png").map(Pasted::Png),
    }
}

fn files_in(addresses: &[u8]) -> Vec<PathBuf> {
    let file = |line: &[u8]| {
        let rest = line.trim_ascii().strip_prefix(b"file://")?;
        let path = rest.strip_prefix(b"localhost").unwrap_or(rest);
        let path: Vec<u8> = percent_encoding::percent_decode(path).collect();
        Some(PathBuf::from(OsString::from_vec(path))).filter(|path| path.is_absolute())
    };
    let lines = addresses.split(|byte| *byte == b'\n');
    lines.filter_map(file).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_computers_files_are_taken_from_a_list_of_addresses() {
        let list = b"# copied\r\nfile:///a/%C5%81uk%201.png\r\nhttps://example.org/b\r\n\
                     file://other/c\r\nfile://localhost/d\r\n";
        assert_eq!(files_in(list), ["/a/Łuk 1.png", "/d"].map(PathBuf::from));
    }
}
