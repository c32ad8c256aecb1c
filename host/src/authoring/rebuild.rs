//! Watches a game's folder for saves, and builds it with cargo if it is a crate.

use notify::{EventKind, RecursiveMode, Watcher};
use parlour_plugin::is_script_game;
use serde_json::Value;
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// An editor's save is several events, and "save all" is several files.
const SETTLE: Duration = Duration::from_millis(60);

/// A script is soon read again, so it is worth less of a wait.
const SCRIPT_SETTLE: Duration = Duration::from_millis(20);

/// A game's folder, watched.
pub struct Project {
    folder: PathBuf,
    is_script: bool,
    watcher: notify::RecommendedWatcher,
    saves: mpsc::Receiver<()>,
}

impl Project {
    /// Starts watching, so that no save from now on is missed.
    pub fn open(folder: &Path) -> Result<Self, String> {
        let folder = parlour_platform::real_path(folder)
            .ok()
            .filter(|folder| folder.join("Cargo.toml").is_file() || is_script_game(folder))
            .ok_or_else(|| {
                format!(
                    "{} holds no Cargo.toml and no game.toml: make a game there with `parlour plugin new`.",
                    folder.display()
                )
            })?;
        let (saved, saves) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // The build itself reads every source.
            let event = event
                .ok()
                .filter(|event| !matches!(event.kind, EventKind::Access(_)));
            if event.is_some_and(|event| event.paths.iter().any(|path| is_source(path))) {
                let _ = saved.send(());
            }
        });
        let cannot = |error| format!("{} cannot be watched: {error}", folder.display());
        let mut project = Self {
            watcher: watcher.map_err(cannot)?,
            saves,
            is_script: !folder.join("Cargo.toml").is_file(),
            folder: folder.clone(),
        };
        project
            .watcher
            .watch(&folder, RecursiveMode::NonRecursive)
            .map_err(cannot)?;
        Ok(project)
    }

    /// Blocks until a file has been saved.
    pub fn wait_for_save(&self) {
        let _ = self.saves.recv();
        let settle = if self.is_script {
            SCRIPT_SETTLE
        } else {
            SETTLE
        };
        while self.saves.recv_timeout(settle).is_ok() {}
    }

    /// Gives the library or the script's folder, or the errors. Cargo's progress and all diagnostics also go to stderr.
    pub fn build(&mut self) -> Result<PathBuf, String> {
        self.watch_folders();
        if self.is_script {
            return Ok(self.folder.clone());
        }
        let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or_else(|| "cargo".into()));
        cargo.current_dir(&self.folder).args([
            "build",
            "--lib",
            "--message-format=json",
            "--color=never",
        ]);
        let said = |words: String| {
            eprintln!("parlour: {words}");
            words
        };
        let (output, last_words) = run(cargo).map_err(|error| {
            said(format!(
                "cargo cannot be started ({error}): is Rust installed?"
            ))
        })?;

        let mut library = None;
        let mut errors = String::new();
        let lines = String::from_utf8_lossy(&output.stdout);
        for line in lines
            .lines()
            .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        {
            if let Some(text) = line["message"]["rendered"].as_str() {
                eprint!("{text}");
                errors += if line["message"]["level"] == "error" {
                    text
                } else {
                    ""
                };
            }
            // The crate itself is built last, after any library that it depends on.
            if line["target"]["crate_types"]
                .as_array()
                .is_some_and(|kinds| kinds.contains(&"cdylib".into()))
            {
                let files = line["filenames"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .filter_map(Value::as_str);
                library = files
                    .map(PathBuf::from)
                    .find(|file| parlour_plugin::is_library_name(file))
                    .or(library);
            }
        }
        match library {
            _ if !errors.is_empty() => Err(errors),
            _ if !output.status.success() => Err(last_words),
            Some(library) => Ok(library),
            None => Err(said(
                "The crate makes no plugin: put `crate-type = [\"cdylib\"]` under `[lib]`.".into(),
            )),
        }
    }

    /// Each folder but `target`, which is large and which the build changes.
    fn watch_folders(&mut self) {
        for path in self
            .folder
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path())
        {
            if path.is_dir() && is_source(&path) && !path.join("CACHEDIR.TAG").exists() {
                let _ = self.watcher.watch(&path, RecursiveMode::Recursive);
            }
        }
    }
}

/// Also gives cargo's own error, such as one in `Cargo.toml`, which comes on stderr and not as JSON.
fn run(mut cargo: Command) -> io::Result<(Output, String)> {
    let mut child = cargo
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let progress = child.stderr.take().map(BufReader::new);
    let echo = std::thread::spawn(move || {
        let lines = progress
            .into_iter()
            .flat_map(|pipe| pipe.lines().map_while(Result::ok));
        let error = lines
            .inspect(|line| eprintln!("{line}"))
            .skip_while(|line| !line.starts_with("error"));
        error.collect::<Vec<_>>().join("\n")
    });
    Ok((child.wait_with_output()?, echo.join().unwrap_or_default()))
}

fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    !(parlour_import::is_litter(&name) || name == "Cargo.lock" || name == "target")
}
