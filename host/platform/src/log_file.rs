//! A log that several programs write at once, and that never outgrows its limit.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::Duration;

/// Adds `entry` to the file, which is made if need be. When it would pass `limit` bytes, its older
/// half goes first; so does any part of the entry that is past half the limit.
pub fn append_to_log(path: &Path, entry: &[u8], limit: usize) -> io::Result<()> {
    let half = limit / 2;
    let entry = &entry[..entry.len().min(half)];
    if let Some(folder) = path.parent() {
        fs::create_dir_all(folder)?;
    }
    let mut file = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(path)?;
    lock(&file)?;
    if file.seek(SeekFrom::End(0))? + entry.len() as u64 > limit as u64 {
        keep_last(&mut file, half)?;
    }
    file.write_all(entry)?;
    // Closing is not enough: a child that is being started may hold a copy of the descriptor.
    let _ = file.unlock();
    Ok(())
}

/// Gives up in the end, since the holder may have been suspended.
fn lock(file: &File) -> io::Result<()> {
    for _ in 0..1000 {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            // Where the file system has no locks, a muddled log is better than none.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(()),
        }
    }
    Err(io::ErrorKind::WouldBlock.into())
}

/// Leaves the whole lines among the last `bytes`.
fn keep_last(file: &mut File, bytes: usize) -> io::Result<()> {
    let mut last = Vec::new();
    file.seek(SeekFrom::End(-(bytes as i64)))?;
    file.read_to_end(&mut last)?;
    let mut parts = last.splitn(2, |&byte| byte == b'\n');
    file.set_len(0)?;
    file.rewind()?;
    file.write_all(parts.nth(1).unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_writers_leave_one_bounded_file_of_their_latest_whole_lines() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("logs/both.log");
        std::thread::scope(|scope| {
            for writer in ["a", "b"] {
                let path = &path;
                scope.spawn(move || {
                    for number in 0..500 {
                        let line = format!("{writer} {number}\n");
                        append_to_log(path, line.as_bytes(), 2000).unwrap();
                    }
                });
            }
        });
        let text = fs::read_to_string(&path).unwrap();
        assert!((990..=2000).contains(&text.len()), "{}", text.len());
        let mut counted = 0;
        for writer in ["a ", "b "] {
            let own = text.lines().filter_map(|line| line.strip_prefix(writer));
            let numbers: Vec<usize> = own.map(|number| number.parse().unwrap()).collect();
            assert_eq!(numbers, Vec::from_iter(500 - numbers.len()..500));
            counted += numbers.len();
        }
        assert_eq!(counted, text.lines().count());
        assert_eq!(fs::read_dir(path.parent().unwrap()).unwrap().count(), 1);
    }

    #[test]
    fn one_huge_entry_does_not_pass_the_limit() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("huge.log");
        for _ in 0..3 {
            append_to_log(&path, &[b'x'; 5000], 100).unwrap();
            assert!((50..=100).contains(&fs::metadata(&path).unwrap().len()));
        }
    }
}
