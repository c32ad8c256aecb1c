//! The idle runners that have no plugin. Each may read only the folders that it was started with.

use crate::log::Log;
use crate::mode::Mode;
use crate::process::Exchange;
use crate::{Death, lock};
use parlour_platform::Folders;
use parlour_platform::confinement::{Strength, strength};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// More are started while several threads wait at once, and ended afterwards.
const KEPT_IDLE: usize = 2;

pub struct Helper {
    pub process: Exchange,
    /// What it may read, with no link in any path.
    usual: Vec<PathBuf>,
    /// What it may read besides, for the job that it was started for.
    extra: Vec<PathBuf>,
}

fn is_among(folder: &Path, folders: &[PathBuf]) -> bool {
    folders.iter().any(|it| folder.starts_with(it))
}

/// A helper that has been let into a user's folder serves only for what it needs that for.
fn serves(usual: &[PathBuf], extra: &[PathBuf], needed: &[PathBuf]) -> bool {
    let unusual: Vec<_> = needed.iter().filter(|it| !is_among(it, usual)).collect();
    unusual.is_empty() == extra.is_empty() && unusual.iter().all(|it| is_among(it, extra))
}

pub struct Helpers {
    /// What each may read, so that one serves for nearly every job.
    usual: Vec<PathBuf>,
    log: Log,
    /// The one that has waited longest comes first.
    idle: Mutex<Vec<Helper>>,
}

/// The folders in which these files, or folders, really lie.
pub fn folders_of(paths: &[PathBuf]) -> Vec<PathBuf> {
    if strength() != Strength::Full {
        return Vec::new();
    }
    let real = paths.iter().filter_map(|path| path.canonicalize().ok());
    let folder = |mut path: PathBuf| {
        if !path.is_dir() {
            path.pop();
        }
        path
    };
    real.map(folder).collect()
}

impl Helpers {
    pub fn new(folders: &Folders, bundled_content: &Path, log: Log) -> Self {
        let mut usual = vec![
            bundled_content.into(),
            folders.cache().into(),
            folders.content(),
            folders.kept_pictures(),
        ];
        usual.extend(folders.system().map(|folder| folder.join("content")));
        // A formula takes letters that its own fonts lack from any that are installed.
        if let Some(home) = std::env::home_dir() {
            usual.extend([".fonts", ".local/share/fonts"].map(|fonts| home.join(fonts)));
        }
        Self {
            usual,
            log,
            idle: Mutex::default(),
        }
    }

    /// An idle one that may read all of `folders`.
    pub fn spare(&self, folders: &[PathBuf]) -> Option<Helper> {
        let mut idle = lock(&self.idle);
        idle.retain(|helper| helper.process.is_alive());
        let suits = |helper: &Helper| serves(&helper.usual, &helper.extra, folders);
        let place = idle.iter().rposition(suits)?;
        Some(idle.remove(place))
    }

    /// A new one that may.
    pub fn start(&self, folders: &[PathBuf]) -> Result<Helper, Death> {
        let usual = self.usual.iter().filter(|path| path.is_dir()).cloned();
        let usual = folders_of(&usual.collect::<Vec<_>>());
        let mut extra = folders.to_vec();
        extra.retain(|folder| !is_among(folder, &usual));
        let mut command = Mode::Decoder.command();
        command.args(&usual).args(&extra);
        let process = Exchange::start(command, self.log.clone())?;
        Ok(Helper {
            process,
            usual,
            extra,
        })
    }

    pub fn put_back(&self, helper: Helper) {
        let mut idle = lock(&self.idle);
        idle.push(helper);
        if idle.len() > KEPT_IDLE {
            idle.remove(0);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_helper_that_may_read_the_home_gets_no_job_that_can_do_without() {
        let [content, home, sheets] =
            ["/home/content", "/home", "/home/sheets"].map(|it| [PathBuf::from(it)]);
        assert!(serves(&content, &home, &sheets));
        assert!(!serves(&content, &home, &content) && !serves(&content, &home, &[]));
        assert!(serves(&content, &[], &content) && !serves(&content, &[], &sheets));
    }
}
