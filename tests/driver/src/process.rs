//! Starting, ending and weighing processes. What is read from `/proc` is empty or zero where there is none.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

/// A process that ends when this is dropped.
pub struct Owned(pub Child);

impl Owned {
    /// Starts `command`.
    #[track_caller]
    pub fn spawn(command: &mut Command) -> Self {
        match command.spawn() {
            Ok(child) => Self(child),
            Err(error) => panic!("{}: {error}", command.get_program().display()),
        }
    }

    /// Starts a server, and waits for the line by which it says where it listens.
    pub fn serve(command: &mut Command) -> (Self, String) {
        let mut server = Self::spawn(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        let line = lines.next().expect("the server starts").unwrap();
        (server, line)
    }

    /// Whether it has not ended yet.
    pub fn is_running(&mut self) -> bool {
        self.0.try_wait().is_ok_and(|status| status.is_none())
    }
}

impl Drop for Owned {
    fn drop(&mut self) {
        // Politely, so that an X server removes its lock file.
        if self.is_running() {
            signal(self.0.id(), "TERM");
        }
        // An X server can sleep through that signal.
        for _ in 0..300 {
            if self.is_running() {
                std::thread::sleep(Duration::from_millis(10));
            }
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Sends the signal `name` to a child that has not been waited for.
pub fn signal(pid: u32, name: &str) {
    let _ = Command::new("kill")
        .args(["-s", name, &pid.to_string()])
        .status();
}

/// `cargo`, as if started from a shell.
pub fn cargo() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    // These describe the running package. Build scripts watch them, and would run again.
    let own = ["CARGO_PKG_", "CARGO_MANIFEST_", "OUT_DIR"];
    for (name, _) in std::env::vars_os() {
        if own
            .iter()
            .any(|own| name.to_string_lossy().starts_with(own))
        {
            cargo.env_remove(name);
        }
    }
    cargo
}

/// The output of a command that must succeed.
#[track_caller]
pub fn output(command: &mut Command) -> String {
    let output = match command.output() {
        Ok(output) => output,
        Err(error) => panic!("{}: {error}", command.get_program().display()),
    };
    assert!(
        output.status.success(),
        "{command:?}: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// A process and all its descendants.
pub fn family(pid: u32) -> Vec<u32> {
    let mut members = vec![pid];
    let tasks = std::fs::read_dir(format!("/proc/{pid}/task"));
    for task in tasks.into_iter().flatten().flatten() {
        let children = std::fs::read_to_string(task.path().join("children")).unwrap_or_default();
        for child in children.split_whitespace() {
            members.extend(family(child.parse().unwrap()));
        }
    }
    members
}

/// A process's proportional set size in megabytes; zero once it has ended.
pub fn pss_mb(pid: u32) -> f64 {
    megabytes(pid, "smaps_rollup", "Pss:").unwrap_or_default()
}

/// The most memory that a process has had resident, in megabytes.
pub fn peak_mb(pid: u32) -> f64 {
    megabytes(pid, "status", "VmHWM:").unwrap_or_default()
}

fn megabytes(pid: u32, file: &str, field: &str) -> Option<f64> {
    let text = std::fs::read_to_string(format!("/proc/{pid}/{file}")).ok()?;
    let value = text.lines().find_map(|line| line.strip_prefix(field))?;
    let kilobytes: f64 = value.split_whitespace().next()?.parse().ok()?;
    Some(kilobytes / 1024.0)
}
