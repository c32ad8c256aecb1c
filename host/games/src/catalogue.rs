//! The games that can be played, kept up without waiting for any library of the user's to load.

use crate::{Error, Result};
use parlour_platform::{Promise, Task, Tasks};
use parlour_plugin::{Discovery, Installed, Library, Plugin, Reason, Runners};
use parlour_protocol::GameId;
use std::path::PathBuf;
use std::sync::Arc;
use std::task::Poll;

type Verdict = std::result::Result<Plugin, Reason>;

/// What is installed. A library that is new appears when it has loaded.
///
/// Of two libraries with one id, only one is the game. So that none changes its build in mid-play, a game
/// does not appear while a [rival](Discovery::rivals) is awaited, and one that proves slow loses its place.
pub struct Catalogue {
    runners: Runners,
    bundled: Vec<PathBuf>,
    tasks: Tasks,
    discovery: Discovery,
    /// A game that is being written, in place of any with its id.
    adopted: Option<Plugin>,
    installed: Arc<Installed>,
    listing: Option<Task<Discovery>>,
    loading: Vec<Loading>,
    /// The libraries that have lost their place.
    slow: Vec<Library>,
}

struct Loading {
    library: Library,
    verdict: Task<Verdict>,
    /// Keeps the program busy until the library answers or proves slow.
    patience: Option<Task<()>>,
}

/// The other end of a [`Loading`].
struct Promises {
    verdict: Promise<Verdict>,
    patience: Option<Promise<()>>,
}

impl Catalogue {
    /// Blocks for the bundled games, if this is their first launch, and for nothing else that is slow.
    pub fn open(runners: &Runners, bundled: &[PathBuf], tasks: &Tasks) -> Self {
        let mut discovery = runners.remembered(bundled);
        let ours = discovery.unknown().filter(|library| library.bundled);
        runners.examine_all(ours.cloned().collect(), &mut discovery);
        let mut catalogue = Self {
            runners: runners.clone(),
            bundled: bundled.into(),
            tasks: tasks.clone(),
            discovery,
            adopted: None,
            installed: Arc::default(),
            listing: None,
            loading: Vec::new(),
            slow: Vec::new(),
        };
        catalogue.load(catalogue.discovery.unknown().cloned().collect());
        catalogue.compile();
        catalogue
    }

    /// The games and refusals so far.
    pub fn installed(&self) -> &Arc<Installed> {
        &self.installed
    }

    /// The bundled games' libraries.
    pub fn bundled(&self) -> &[PathBuf] {
        &self.bundled
    }

    /// The game with this id, once that has loaded or all libraries have.
    pub fn find(&self, game: &GameId) -> Poll<Result<Plugin>> {
        match self.installed.get(game) {
            Some(plugin) => Poll::Ready(Ok(plugin.clone())),
            None if self.listing.is_some() || !self.loading.is_empty() => Poll::Pending,
            None => Poll::Ready(Err(Error::NoGame(game.clone()))),
        }
    }

    /// The same, but it blocks.
    pub fn wait_for(&mut self, game: &GameId) -> Result<Plugin> {
        const GLANCE: std::time::Duration = std::time::Duration::from_millis(2);
        loop {
            self.update();
            match self.find(game) {
                Poll::Ready(found) => return found,
                Poll::Pending => std::thread::sleep(GLANCE),
            }
        }
    }

    /// Looks in the plugins folder again, and gives libraries that hung another chance.
    pub fn look_again(&mut self) {
        let runners = self.runners.clone();
        let bundled = self.bundled.clone();
        self.listing = Some(self.tasks.spawn(move || runners.remembered(&bundled)));
    }

    /// Offers a game that is being written, in place of any with its id.
    pub fn adopt(&mut self, plugin: Plugin) {
        self.adopted = Some(plugin);
        self.compile();
    }

    /// Takes in what has been found out. True if that changes what is installed.
    pub fn update(&mut self) -> bool {
        let mut has_news = false;
        if let Some(discovery) = Task::finished(&mut self.listing) {
            let is_loading =
                |library: &Library| self.loading.iter().any(|other| other.library == *library);
            let doubtful = discovery.unknown().chain(discovery.hung());
            let doubtful = doubtful
                .filter(|library| !is_loading(library))
                .cloned()
                .collect();
            self.discovery = discovery;
            for library in &self.slow {
                self.discovery.put_last(library);
            }
            self.load(doubtful);
            has_news = true;
        }
        let was_loading = !self.loading.is_empty();
        self.loading.retain_mut(|loading| {
            let is_late = loading.patience.is_none();
            // Asked before the verdict, since it also ends just after a prompt one.
            let ended = loading.patience.take_if(|task| task.poll().is_ready());
            has_news |= ended.is_some();
            let Poll::Ready(verdict) = loading.verdict.poll() else {
                return true;
            };
            if let Some(verdict) = verdict {
                if is_late && verdict.is_ok() {
                    self.discovery.put_last(&loading.library);
                    self.slow.push(loading.library.clone());
                }
                self.discovery.settle(&loading.library, verdict);
            }
            has_news = true;
            false
        });
        let is_changed = has_news && self.compile();
        if was_loading && self.loading.is_empty() {
            let runners = self.runners.clone();
            let installed = self.installed.clone();
            self.tasks.spawn(move || runners.prune(&installed));
        }
        is_changed
    }

    fn load(&mut self, libraries: Vec<Library>) {
        if libraries.is_empty() {
            return;
        }
        let mut jobs = Vec::new();
        for library in libraries {
            let (mut promise, verdict) = self.tasks.promise();
            promise.put_off();
            let (awaited, patience) = self.tasks.promise();
            self.loading.push(Loading {
                library: library.clone(),
                verdict,
                patience: Some(patience),
            });
            let promises = Promises {
                verdict: promise,
                patience: Some(awaited),
            };
            jobs.push((library, promises));
        }
        let runners = self.runners.clone();
        let slow = |promises: &mut Promises| drop(promises.patience.take());
        let done = |promises: Promises, verdict| promises.verdict.keep(verdict);
        // Not a task itself, or one library that hangs would keep the program busy.
        let _ = std::thread::Builder::new()
            .name("discovery".into())
            .spawn(move || runners.examine_each(jobs, slow, done));
    }

    /// Whether a library that is still awaited may turn out to have a better claim to `plugin`'s id.
    fn is_in_doubt(&self, plugin: &Plugin) -> bool {
        let mut awaited = self.loading.iter().filter(|it| it.patience.is_some());
        awaited.any(|loading| {
            let mut rivals = self.discovery.rivals(plugin);
            rivals.any(|library| *library == loading.library)
        })
    }

    /// True if the result differs from the last.
    fn compile(&mut self) -> bool {
        let mut installed = self.discovery.installed();
        installed
            .plugins
            .retain(|plugin| !self.is_in_doubt(plugin) || self.installed.plugins.contains(plugin));
        if let Some(adopted) = &self.adopted {
            installed
                .plugins
                .retain(|other| other.manifest.id != adopted.manifest.id);
            installed.plugins.push(adopted.clone());
        }
        let is_changed = installed != *self.installed;
        self.installed = Arc::new(installed);
        is_changed
    }
}
