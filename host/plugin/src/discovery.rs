//! Finds the installed games. What a library said of itself is cached by file identity, so a warm
//! start runs no runner.

use crate::channel::FromRunner;
use crate::launch::Mode;
use crate::process::Exchange;
use crate::{Death, Reason, Refusal, Runners, format};
use parlour_platform::process::this_program;
use parlour_platform::{FileId, content_hash, is_content_hash, write_cache, write_folder_once};
use parlour_protocol::Manifest;
use parlour_protocol::wire::{Description, PROTOCOL, decode, encode};
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, io, thread};

/// How many new libraries are looked at at once.
const AT_ONCE: usize = 4;

const MAX_LIBRARY: u64 = 1 << 30;

/// A game that can be started.
#[derive(Clone, Debug, PartialEq)]
pub struct Plugin {
    /// What it says of itself. Its id is safe as a file name.
    pub manifest: Manifest,
    /// The library as it was found.
    pub path: PathBuf,
    /// Whether it came with Parlour.
    pub bundled: bool,
    /// The version of the SDK that it was built with.
    pub sdk: String,
    /// The hash of the library.
    pub hash: String,
    /// The copy that is loaded, which nothing overwrites.
    pub(crate) library: PathBuf,
    /// Its own layer of content.
    pub(crate) carried: Option<PathBuf>,
}

/// What was found.
#[derive(Clone, Debug, Default)]
pub struct Installed {
    /// The bundled games, then the user's by file name. No two share an id.
    pub plugins: Vec<Plugin>,
    /// The libraries that were left out.
    pub refused: Vec<Refusal>,
}

impl Installed {
    /// The game with this id.
    pub fn get(&self, id: &str) -> Option<&Plugin> {
        self.plugins.iter().find(|plugin| plugin.manifest.id == id)
    }
}

/// Whether a file is named as a library is on some operating system.
pub fn is_library_name(path: &Path) -> bool {
    path.extension().is_some_and(|ending| {
        ["so", "dll", "dylib"]
            .iter()
            .any(|known| ending.eq_ignore_ascii_case(known))
    })
}

/// The cached verdict on one library.
#[derive(Serialize, Deserialize)]
struct Note {
    /// Another release may read the same library differently.
    host: Option<FileId>,
    file: FileId,
    verdict: Result<Facts, Reason>,
}

#[derive(Serialize, Deserialize)]
struct Facts {
    manifest: Manifest,
    sdk: String,
    hash: String,
    carries: bool,
}

static HOST: LazyLock<Option<FileId>> =
    LazyLock::new(|| this_program().and_then(|path| FileId::of(&path)).ok());

fn unreadable(error: io::Error) -> Reason {
    Reason::Unreadable(error.to_string())
}

impl Runners {
    /// The games among the `bundled` libraries and in the user's `plugins/` folder.
    pub fn discover(&self, bundled: &[PathBuf]) -> Installed {
        let entries = fs::read_dir(self.folders.plugins())
            .into_iter()
            .flatten()
            .flatten();
        let visible =
            entries.filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
        let mut users: Vec<_> = visible
            .map(|entry| entry.path())
            .filter(|path| is_library_name(path))
            .collect();
        users.sort();
        let files = bundled
            .iter()
            .map(|path| (path, true))
            .chain(users.iter().map(|path| (path, false)));

        let mut found: Vec<_> = files
            .map(|(path, bundled)| (path, bundled, self.recall(path, bundled)))
            .collect();
        let mut new: Vec<_> = found
            .iter_mut()
            .filter(|(.., known)| known.is_none())
            .collect();
        let any_new = !new.is_empty();
        for batch in new.chunks_mut(AT_ONCE) {
            thread::scope(|scope| {
                for (path, bundled, known) in batch.iter_mut().map(|entry| &mut **entry) {
                    scope.spawn(|| *known = Some(self.examine(path, *bundled)));
                }
            });
        }

        let mut installed = Installed::default();
        for (path, verdict) in found
            .into_iter()
            .filter_map(|(path, _, verdict)| Some((path.clone(), verdict?)))
        {
            match verdict {
                Ok(plugin) if installed.get(&plugin.manifest.id).is_some() => {
                    installed.refused.push(Refusal {
                        path,
                        reason: Reason::Duplicate(plugin.manifest.id),
                    });
                }
                Ok(plugin) => installed.plugins.push(plugin),
                Err(reason) => installed.refused.push(Refusal { path, reason }),
            }
        }
        if any_new {
            self.prune(&installed);
        }
        installed
    }

    /// Deletes old copies of libraries that are not installed. Another window may be using a recent one.
    fn prune(&self, installed: &Installed) {
        const GRACE: Duration = Duration::from_secs(7 * 24 * 60 * 60);
        for entry in fs::read_dir(self.home_of(""))
            .into_iter()
            .flatten()
            .flatten()
        {
            let name = entry.file_name().to_string_lossy().into_owned();
            let age = || entry.metadata().ok()?.modified().ok()?.elapsed().ok();
            if is_content_hash(&name)
                && installed.plugins.iter().all(|plugin| plugin.hash != name)
                && age() > Some(GRACE)
            {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
    }

    /// The game in any one library. This runs the library's code, in a runner.
    pub fn inspect(&self, path: &Path) -> Result<Plugin, Reason> {
        let path = std::path::absolute(path).map_err(unreadable)?;
        self.recall(&path, false)
            .unwrap_or_else(|| self.examine(&path, false))
    }

    /// Deletes the cached copy of a library that has been replaced or removed.
    pub fn forget(&self, plugin: &Plugin) {
        let _ = fs::remove_dir_all(self.home_of(&plugin.hash));
    }

    fn home_of(&self, hash: &str) -> PathBuf {
        self.folders.cache().join("plugins").join(hash)
    }

    /// A bundled library already lies in a content-hashed folder.
    fn library_of(&self, path: &Path, bundled: bool, hash: &str) -> PathBuf {
        if bundled {
            path.into()
        } else {
            self.home_of(hash)
                .join("game")
                .with_extension(std::env::consts::DLL_EXTENSION)
        }
    }

    fn note_of(&self, path: &Path) -> PathBuf {
        self.home_of("seen")
            .join(content_hash(path.as_os_str().as_encoded_bytes()))
    }

    fn plugin(&self, path: &Path, bundled: bool, facts: Facts) -> Plugin {
        let Facts {
            manifest,
            sdk,
            hash,
            carries,
        } = facts;
        let library = self.library_of(path, bundled, &hash);
        let carried = carries.then(|| self.home_of(&hash).join("content"));
        Plugin {
            manifest,
            path: path.into(),
            bundled,
            sdk,
            hash,
            library,
            carried,
        }
    }

    fn recall(&self, path: &Path, bundled: bool) -> Option<Result<Plugin, Reason>> {
        let note: Note = decode(&fs::read(self.note_of(path)).ok()?).ok()?;
        if note.host != *HOST || note.file != FileId::of(path).ok()? {
            return None;
        }
        let verdict = note.verdict.map(|facts| self.plugin(path, bundled, facts));
        let intact = |plugin: &Plugin| {
            fs::metadata(&plugin.library).is_ok_and(|copy| copy.len() == note.file.size())
                && plugin.carried.as_deref().is_none_or(Path::is_dir)
        };
        verdict.as_ref().map_or(true, intact).then_some(verdict)
    }

    fn examine(&self, path: &Path, bundled: bool) -> Result<Plugin, Reason> {
        let file = FileId::of(path).map_err(unreadable)?;
        if !path.is_file() || file.size() > MAX_LIBRARY {
            return Err(Reason::NotALibrary);
        }
        let note = Note {
            host: *HOST,
            file,
            verdict: self.learn(path, bundled),
        };
        if note.verdict.as_ref().err().is_none_or(Reason::is_lasting)
            && let Ok(bytes) = encode(&note)
        {
            let _ = write_cache(&self.note_of(path), &bytes);
        }
        Ok(self.plugin(path, bundled, note.verdict?))
    }

    fn learn(&self, path: &Path, bundled: bool) -> Result<Facts, Reason> {
        let bytes = fs::read(path).map_err(unreadable)?;
        format::check(&bytes)?;
        let hash = content_hash(&bytes);
        let library = self.library_of(path, bundled, &hash);
        if !fs::metadata(&library).is_ok_and(|copy| copy.len() == bytes.len() as u64) {
            write_cache(&library, &bytes).map_err(unreadable)?;
        }
        let Description {
            manifest,
            sdk,
            files,
            ..
        } = self.describe(&library)?;
        if !files.is_empty() {
            let names: Vec<_> = files
                .iter()
                .map(|file| format!("games/{}/{}", manifest.id, file.path))
                .collect();
            let carried = names
                .iter()
                .zip(&files)
                .map(|(name, file)| (name.as_str(), file.bytes.as_slice()));
            write_folder_once(&self.home_of(&hash).join("content"), carried).map_err(|error| {
                match error.kind() {
                    io::ErrorKind::InvalidInput => Reason::Manifest(error.to_string()),
                    _ => unreadable(error),
                }
            })?;
        }
        Ok(Facts {
            manifest,
            sdk,
            hash,
            carries: !files.is_empty(),
        })
    }

    fn describe(&self, library: &Path) -> Result<Description, Reason> {
        /// All that is sure to be readable in a description from a later protocol.
        #[derive(Deserialize)]
        struct Needs {
            #[serde(default)]
            protocol: u32,
        }

        let mut command = Mode::Describe.command();
        command.arg(library);
        // A first load may wait for a cold disk or a virus scanner.
        let limit = self.call_limit.map(|limit| limit * 2);
        let exchange = Exchange::start(command, self.loading_log(library)).map_err(Reason::Died)?;
        let frame = exchange.receive(limit, || {}).map_err(Reason::Died)?;
        let garbled = |cause: String| Reason::Died(Death::unreadable(cause));
        let bytes =
            match rmp_serde::from_slice(&frame).map_err(|error| garbled(error.to_string()))? {
                FromRunner::Reply(bytes) => bytes,
                FromRunner::Refused(reason) => return Err(reason),
                _ => return Err(garbled("no description".into())),
            };
        if decode::<Needs>(bytes).map_err(garbled)?.protocol > PROTOCOL {
            return Err(Reason::TooNew);
        }
        let description: Description = decode(bytes).map_err(garbled)?;
        if let Some(failure) = description.failure {
            return Err(Reason::Died(Death::Panic(failure.text.to_string())));
        }
        match description.manifest.faults().into_iter().next() {
            Some(fault) => Err(Reason::Manifest(fault)),
            None => Ok(description),
        }
    }
}
