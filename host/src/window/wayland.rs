//! Wayland's clipboard.
#![allow(unsafe_code)]

use parlour_shell::Pasted;
use std::ffi::OsString;
use std::io::Read;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, TryRecvError};
use std::sync::{Arc, Mutex};
use std::time::Duration;
use winit::event_loop::OwnedDisplayHandle;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

/// The program that owns the clipboard may never answer, and the window must not hang with it.
const PATIENCE: Duration = Duration::from_secs(1);
/// The same for a picture, which is larger, and which the window does not wait for.
const PICTURE_PATIENCE: Duration = Duration::from_secs(10);

struct Connection {
    clipboard: smithay_clipboard::Clipboard,
    loading: Mutex<()>,
    /// It keeps the connection open, and so is dropped after the clipboard.
    _display: OwnedDisplayHandle,
}

// SAFETY: the clipboard is a sender, which is `Sync`, and a receiver, which only its `load` uses.
// That is called below alone, under the lock. The display is never used.
unsafe impl Sync for Connection {}

impl Connection {
    fn load(&self) -> String {
        let _alone = self.loading.lock();
        self.clipboard.load().unwrap_or_default()
    }
}

/// Runs one load at a time, on a thread of its own.
#[derive(Default)]
struct Loads {
    /// The one that was given up on.
    overdue: Option<Receiver<String>>,
}

impl Loads {
    fn is_stuck(&mut self) -> bool {
        self.overdue
            .take_if(|answer| answer.try_recv() != Err(TryRecvError::Empty));
        self.overdue.is_some()
    }

    /// None if that outlasts `patience`, and at once while an earlier one is stuck.
    fn run(
        &mut self,
        patience: Duration,
        load: impl FnOnce() -> String + Send + 'static,
    ) -> Option<String> {
        if self.is_stuck() {
            return None;
        }
        let (reply, answer) = mpsc::channel();
        std::thread::spawn(move || reply.send(load()));
        let loaded = answer.recv_timeout(patience);
        self.overdue = (loaded == Err(RecvTimeoutError::Timeout)).then_some(answer);
        loaded.ok()
    }
}

/// Text. Copying never waits.
pub struct Clipboard {
    connection: Arc<Connection>,
    loads: Loads,
    /// What was copied here since a load got stuck, and so can be pasted without one.
    copied: Option<String>,
}

impl Clipboard {
    /// None unless `display` is Wayland's. Make it before the window, since it must see that get the focus.
    pub fn connect(display: OwnedDisplayHandle) -> Option<Self> {
        let RawDisplayHandle::Wayland(raw) = display.display_handle().ok()?.as_raw() else {
            return None;
        };
        // SAFETY: `display` keeps the connection open, and outlives the clipboard.
        let clipboard = unsafe { smithay_clipboard::Clipboard::new(raw.display.as_ptr()) };
        Some(Self {
            connection: Arc::new(Connection {
                clipboard,
                loading: Mutex::default(),
                _display: display,
            }),
            loads: Loads::default(),
            copied: None,
        })
    }

    pub fn get(&mut self) -> Option<String> {
        if self.loads.is_stuck() {
            return self.copied.clone();
        }
        self.copied = None;
        let connection = self.connection.clone();
        self.loads.run(PATIENCE, move || connection.load())
    }

    pub fn set(&mut self, text: &str) {
        self.copied = self.loads.is_stuck().then(|| text.into());
        self.connection.clipboard.store(text);
    }
}

/// Files or a picture, if `wl-paste` is installed and finds any. It blocks.
pub fn read_pasted() -> Option<Pasted> {
    let paste = |kind| {
        let mut command = parlour_platform::other_program("wl-paste");
        command.args(["--no-newline", "--type", kind]);
        output_within(&mut command, PICTURE_PATIENCE)
    };
    let files = paste("text/uri-list").map(|list| files_in(&list));
    match files.filter(|files| !files.is_empty()) {
        Some(files) => Some(Pasted::Files(files)),
        None => paste("image/png").map(Pasted::Png),
    }
}

/// What a command prints, if it succeeds. It is ended once it outlasts `patience`.
fn output_within(command: &mut Command, patience: Duration) -> Option<Vec<u8>> {
    command.stdin(Stdio::null()).stderr(Stdio::null());
    let mut child = command.stdout(Stdio::piped()).spawn().ok()?;
    let mut output = child.stdout.take()?;
    let (reply, answer) = mpsc::channel();
    std::thread::spawn(move || {
        let mut bytes = Vec::new();
        let _ = reply.send(output.read_to_end(&mut bytes).map(|_| bytes));
    });
    let bytes = answer.recv_timeout(patience).ok().and_then(Result::ok);
    if bytes.is_none() {
        let _ = child.kill();
    }
    let has_succeeded = child.wait().ok()?.success();
    bytes.filter(|_| has_succeeded)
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

    const FOR_EVER: Duration = Duration::from_secs(3600);

    #[test]
    fn nothing_is_waited_for_while_a_load_is_stuck_and_its_late_answer_is_dropped() {
        let mut loads = Loads::default();
        let (owner, text) = mpsc::channel();
        assert_eq!(
            loads.run(Duration::ZERO, move || text.recv().unwrap()),
            None
        );
        assert_eq!(loads.run(FOR_EVER, || "second".into()), None);
        owner.send("late".into()).unwrap();
        while loads.is_stuck() {
            std::thread::yield_now();
        }
        assert_eq!(loads.run(FOR_EVER, || "new".into()).unwrap(), "new");
    }

    #[test]
    fn a_command_that_hangs_is_ended() {
        let hung = output_within(Command::new("sleep").arg("3600"), Duration::ZERO);
        assert_eq!(hung, None);
        let said = output_within(Command::new("echo").arg("a"), FOR_EVER);
        assert_eq!(said.unwrap(), b"a\n");
    }

    #[test]
    fn only_this_computers_files_are_taken_from_a_list_of_addresses() {
        let list = b"# copied\r\nfile:///a/%C5%81uk%201.png\r\nhttps://example.org/b\r\n\
                     file://other/c\r\nfile://localhost/d\r\n";
        assert_eq!(files_in(list), ["/a/Łuk 1.png", "/d"].map(PathBuf::from));
    }
}
