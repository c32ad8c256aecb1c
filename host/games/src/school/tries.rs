//! The count of wrong PINs. It is a locked file, so every window and command shares it and no restart
//! clears it.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;
use std::time::{Duration, SystemTime};

/// After this many wrong PINs in a row, each try has to be waited for.
const FREE_TRIES: u32 = 5;
const FIRST_WAIT: Duration = Duration::from_mins(1);
/// A pupil's guesses must not cost the teacher the whole lesson.
const LONGEST_WAIT: Duration = Duration::from_mins(15);

/// Only one exists at a time for a file, in all processes together.
pub(super) struct Tries {
    file: File,
    failures: u32,
    /// Of the latest failure, and of this try, in seconds since 1970.
    latest: u64,
    now: u64,
}

fn parse(text: &str) -> Option<(u32, u64)> {
    let (failures, latest) = text.trim().split_once(' ')?;
    Some((failures.parse().ok()?, latest.parse().ok()?))
}

impl Tries {
    /// Waits until no other try is under way.
    pub fn open(path: &Path, now: SystemTime) -> io::Result<Self> {
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let mut options = File::options();
        let options = options.read(true).write(true).create(true).truncate(false);
        let mut file = options.open(path)?;
        // Some network disks have no locks. Tries are counted there all the same.
        let _ = file.lock();
        let mut bytes = Vec::new();
        (&mut file).take(64).read_to_end(&mut bytes)?;
        let now = now.duration_since(SystemTime::UNIX_EPOCH);
        let now = now.unwrap_or_default().as_secs();
        let (failures, latest) = match bytes.is_empty() {
            true => (0, 0),
            false => parse(&String::from_utf8_lossy(&bytes)).unwrap_or((FREE_TRIES, u64::MAX)),
        };
        let mut tries = Self {
            file,
            failures,
            latest,
            now,
        };
        // After damage, or with a clock that was put back, the wait starts now and so has an end.
        if latest > now {
            tries.record(failures)?;
        }
        Ok(tries)
    }

    /// How long it is until a PIN may be tried, if it may not now.
    pub fn wait(&self) -> Option<Duration> {
        let doublings = self.failures.checked_sub(FREE_TRIES)?;
        let whole = FIRST_WAIT.saturating_mul(2_u32.saturating_pow(doublings));
        let passed = Duration::from_secs(self.now - self.latest);
        let left = whole.min(LONGEST_WAIT).checked_sub(passed);
        left.filter(|left| !left.is_zero())
    }

    /// Counts a try as wrong.
    pub fn count(&mut self) -> io::Result<()> {
        self.record(self.failures.saturating_add(1))
    }

    /// Starts the count again.
    pub fn clear(&mut self) -> io::Result<()> {
        self.record(0)
    }

    /// In place and always as long, so that it needs no room on a full disk.
    fn record(&mut self, failures: u32) -> io::Result<()> {
        self.failures = failures;
        self.latest = self.now;
        let line = format!("{failures:010} {:020}\n", self.now);
        self.file.rewind()?;
        self.file.write_all(line.as_bytes())?;
        self.file.set_len(line.len() as u64)?;
        self.file.sync_data()
    }
}

impl Drop for Tries {
    fn drop(&mut self) {
        // A child that is being started shares the lock for a moment; closing alone would leave it held.
        let _ = self.file.unlock();
    }
}
