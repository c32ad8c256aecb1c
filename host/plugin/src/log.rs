//! What a runner prints: drained so that it never blocks, written to a log, and its end kept.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

const TAIL_BYTES: usize = 16 << 10;
const LOG_BYTES: u64 = 1 << 20;
/// One runner may put this much in the host's log, so that it cannot push everything else out.
const HOST_LOG_SHARE: usize = 256 << 10;
const CHUNK: usize = 8 << 10;

/// Where a runner's output goes.
#[derive(Clone, Debug, Default)]
pub struct Log {
    /// Where it is kept.
    pub place: Place,
    /// Also to this process's stderr.
    pub echo: bool,
}

/// Which log keeps a runner's output.
#[derive(Clone, Debug, Default)]
pub enum Place {
    #[default]
    Nowhere,
    /// A game's own file, made when there is first something to write.
    File(PathBuf),
    /// The host's log, under this name for the runner.
    Host(String),
}

/// The last few thousand bytes of output.
#[derive(Default)]
pub struct Tail(Mutex<Vec<u8>>);

impl Tail {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&crate::lock(&self.0)).into_owned()
    }

    fn push(&self, bytes: &[u8]) {
        let mut tail = crate::lock(&self.0);
        tail.extend_from_slice(bytes);
        let excess = tail.len().saturating_sub(TAIL_BYTES);
        tail.drain(..excess);
    }
}

impl Log {
    /// Reads `output` to its end.
    pub fn drain(&self, mut output: impl Read, tail: &Tail) {
        let mut buffer = [0; CHUNK];
        let mut file = None;
        let mut entries = Entries::default();
        while let Ok(count @ 1..) = output.read(&mut buffer) {
            let bytes = &buffer[..count];
            tail.push(bytes);
            if self.echo {
                let _ = std::io::stderr().write_all(bytes);
            }
            match &self.place {
                Place::Nowhere => {}
                Place::File(path) => append(path, &mut file, bytes),
                Place::Host(name) => trace(name, &entries.push(bytes)),
            }
        }
        if let Place::Host(name) = &self.place {
            trace(name, &entries.unended);
        }
    }
}

/// Writes to a game's log, and sets that aside once it is full.
fn append(path: &Path, file: &mut Option<File>, bytes: &[u8]) {
    if file.is_none() {
        *file = open(path);
    }
    let Some(open) = file else { return };
    let _ = open.write_all(bytes);
    if open.metadata().is_ok_and(|meta| meta.len() >= LOG_BYTES) {
        *file = None;
        let _ = fs::rename(path, path.with_extension("old.log"));
    }
}

fn open(path: &Path) -> Option<File> {
    fs::create_dir_all(path.parent()?).ok()?;
    File::options().create(true).append(true).open(path).ok()
}

fn trace(name: &str, entry: &[u8]) {
    if !entry.trim_ascii().is_empty() {
        tracing::info!("{name}: {}", String::from_utf8_lossy(entry.trim_ascii()));
    }
}

/// Cuts output, which comes in any pieces, at the ends of lines.
#[derive(Default)]
struct Entries {
    unended: Vec<u8>,
    taken: usize,
}

impl Entries {
    /// Gives the lines that `bytes` complete.
    fn push(&mut self, bytes: &[u8]) -> Vec<u8> {
        let bytes = &bytes[..bytes.len().min(HOST_LOG_SHARE - self.taken)];
        self.taken += bytes.len();
        self.unended.extend_from_slice(bytes);
        let last = self.unended.iter().rposition(|&byte| byte == b'\n');
        let ended = last.map_or(0, |last| last + 1);
        self.unended.drain(..ended).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_output_fills_neither_the_disk_nor_memory() {
        let dir = tempfile::tempdir().unwrap();
        let log = Log {
            place: Place::File(dir.path().join("game.log")),
            echo: false,
        };
        let tail = Tail::default();
        log.drain(
            std::io::repeat(b'x').take(5 << 20).chain(&b"the end"[..]),
            &tail,
        );
        assert!(tail.text().ends_with("the end") && tail.text().len() <= TAIL_BYTES);
        let on_disk: u64 = fs::read_dir(dir.path())
            .unwrap()
            .map(|f| f.unwrap().metadata().unwrap().len())
            .sum();
        assert!((1 << 20..3 << 20).contains(&on_disk));
    }

    #[test]
    fn the_hosts_log_gets_whole_lines_and_only_a_share_of_endless_ones() {
        let mut entries = Entries::default();
        assert_eq!(entries.push(b"one "), b"");
        assert_eq!(entries.push(b"line\nand a"), b"one line\n");
        let more: usize = (0..100).map(|_| entries.push(&[b'\n'; CHUNK]).len()).sum();
        assert_eq!(more + "one line\n".len(), HOST_LOG_SHARE);
    }
}
