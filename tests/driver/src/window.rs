//! The program's window, and the lines that `PARLOUR_TRACE` makes it print.

use crate::desktop::Desktop;
use crate::process::Owned;
use crate::wait::eventually;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// `trace <at> <what> <detail>`.
#[derive(Clone, Debug)]
pub struct TraceLine {
    /// Milliseconds on the program's own clock.
    pub at: f64,
    /// Such as `input`, `submitted` or `frame`.
    pub what: String,
    /// The rest of the line.
    pub detail: String,
    /// When the line arrived here.
    pub heard: Instant,
}

impl TraceLine {
    fn parse(line: &str) -> Option<Self> {
        let mut words = line.strip_prefix("trace ")?.splitn(3, ' ');
        Some(Self {
            heard: Instant::now(),
            at: words.next()?.parse().ok()?,
            what: words.next()?.into(),
            detail: words.next().unwrap_or_default().into(),
        })
    }
}

#[derive(Default)]
struct Log {
    text: String,
    lines: Vec<TraceLine>,
}

/// A running program with a window. Dropping it ends the program.
pub struct Window<'a> {
    desktop: &'a Desktop,
    program: Owned,
    log: Arc<Mutex<Log>>,
    /// When the program was started.
    pub launched: Instant,
}

impl<'a> Window<'a> {
    /// Starts `command` on `desktop`, and does not wait for it.
    pub fn open(desktop: &'a Desktop, mut command: Command) -> Self {
        desktop.connect(&mut command);
        command.env("PARLOUR_TRACE", "1").stderr(Stdio::piped());
        let launched = Instant::now();
        let mut program = Owned::spawn(&mut command);
        let errors = BufReader::new(program.0.stderr.take().unwrap());
        let log = Arc::new(Mutex::new(Log::default()));
        let written = log.clone();
        // Never joined: the pipe stays open for as long as any desktop service that the program started.
        std::thread::spawn(move || {
            for line in errors.lines().map_while(Result::ok) {
                let mut log = written.lock().unwrap();
                log.lines.extend(TraceLine::parse(&line));
                log.text += &format!("{line}\n");
            }
        });
        Self {
            desktop,
            program,
            log,
            launched,
        }
    }

    /// The host's process id.
    pub fn pid(&self) -> u32 {
        self.program.0.id()
    }

    /// All that the program has written to standard error.
    pub fn trace(&self) -> String {
        self.log.lock().unwrap().text.clone()
    }

    /// The trace so far.
    pub fn lines(&self) -> Vec<TraceLine> {
        self.log.lock().unwrap().lines.clone()
    }

    /// The trace's lines of one kind.
    pub fn said(&self, what: &str) -> Vec<TraceLine> {
        let log = self.log.lock().unwrap();
        let lines = log.lines.iter().filter(|line| line.what == what);
        lines.cloned().collect()
    }

    /// How many frames have been presented.
    pub fn frames(&self) -> usize {
        self.said("frame").len()
    }

    /// Waits until `screen` is shown and nothing has been drawn for the time `quiet`.
    #[track_caller]
    pub fn settle(&mut self, screen: &str, quiet: Duration) {
        let began = Instant::now();
        eventually(screen, || {
            let is_running = self.program.is_running();
            assert!(is_running, "the program ended:\n{}", self.trace());
            let last = self.said("frame").pop();
            last.is_some_and(|last| {
                last.detail == screen && last.heard.max(began).elapsed() > quiet
            })
        });
    }

    /// Runs `xdotool`, which makes real input.
    #[track_caller]
    pub fn xdotool(&self, args: &[&str]) -> String {
        self.desktop.run("xdotool", args)
    }

    /// The same, with its arguments separated by spaces.
    #[track_caller]
    pub fn perform(&self, script: &str) {
        self.xdotool(&script.split_whitespace().collect::<Vec<_>>());
    }

    /// The window's id on the X server.
    pub fn id(&self) -> String {
        let found = self.xdotool(&["search", "--sync", "--name", "^Parlour$"]);
        found.trim().into()
    }

    /// With no window manager, nothing else gives a window the keyboard.
    pub fn focus(&self) {
        self.xdotool(&["windowfocus", "--sync", &self.id()]);
    }

    /// Presses Ctrl+Q, after which the program must end well.
    pub fn quit(mut self) {
        self.perform("key ctrl+q");
        eventually("the program's end", || !self.program.is_running());
        assert!(self.program.0.wait().unwrap().success(), "{}", self.trace());
    }

    /// Ends the program with SIGKILL.
    pub fn kill(mut self) {
        self.program.0.kill().unwrap();
    }
}
