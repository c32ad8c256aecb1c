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
pub struct Catalogue {
    runners: Runners,
    bundled: Vec<PathBuf>,
    tasks: Tasks,
    discovery: Discovery,
    /// A game that is being written, in place of any with its id.
    adopted: Option<Plugin>,
    installed: Arc<Installed>,
    listing: Option<Task<Discovery>>,
    loading: Vec<(Library, Task<Verdict>)>,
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

    /// The game with this id. It blocks until that has loaded, or all libraries have.
    pub fn wait_for(&mut self, game: &GameId) -> Result<Plugin> {
        const GLANCE: std::time::Duration = std::time::Duration::from_millis(2);
        loop {
            self.update();
            match self.installed.get(game) {
                Some(plugin) => return Ok(plugin.clone()),
                None if self.loading.is_empty() => return Err(Error::NoGame(game.clone())),
                None => std::thread::sleep(GLANCE),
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
                |library: &Library| self.loading.iter().any(|(other, _)| other == library);
            let doubtful = discovery.unknown().chain(discovery.hung());
            let doubtful = doubtful
                .filter(|library| !is_loading(library))
                .cloned()
                .collect();
            self.discovery = discovery;
            self.load(doubtful);
            has_news = true;
        }
        let was_loading = !self.loading.is_empty();
        self.loading.retain(|(library, task)| {
            let Poll::Ready(verdict) = task.poll() else {
                return true;
            };
            if let Some(verdict) = verdict {
                self.discovery.settle(library, verdict);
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
            let (promise, task) = self.tasks.promise();
            self.loading.push((library.clone(), task));
            jobs.push((library, promise));
        }
        let runners = self.runners.clone();
        // Not a task itself, or one library that hangs would keep the program busy.
        let _ = std::thread::Builder::new()
            .name("discovery".into())
            .spawn(move || runners.examine_each(jobs, Promise::put_off, Promise::keep));
    }

    /// True if the result differs from the last.
    fn compile(&mut self) -> bool {
        let mut installed = self.discovery.installed();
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
