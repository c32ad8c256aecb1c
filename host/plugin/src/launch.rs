//! Starts runners, and tells them on their command line what they need to know.

pub(crate) use crate::mode::Mode;

use crate::log::{Log, Place};
use crate::mode::CONFINED;
use crate::{Death, Plugin, Runner, decoders};
use parlour_content::{Content, Layers, Loan, Supply};
use parlour_platform::Folders;
use parlour_platform::confinement::Strength;
use parlour_platform::process::{fatal_signal, spawn_tied};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;
use std::time::Duration;

/// How long a call may take, unless `PARLOUR_WATCHDOG_MS` says otherwise. There, 0 means for ever.
const CALL_LIMIT: Duration = Duration::from_secs(5);

/// Finds plugins and starts runners for them. It is cheap to clone, and works from any thread.
#[derive(Clone)]
pub struct Runners {
    pub(crate) folders: Folders,
    pub(crate) call_limit: Option<Duration>,
    bundled_content: PathBuf,
    content: Content,
    echo: bool,
    /// Whether it asks every library only under confinement.
    pub(crate) is_wary: bool,
    /// What its games get their content through, if they are a lesson's.
    loan: Option<Arc<Loan>>,
}

/// A user's game that has the id of a bundled one must not get that one's words and art.
pub(crate) fn own_layers(layers: Layers, game: &str, is_bundled: bool) -> Layers {
    match is_bundled || crate::is_reserved_id(game) {
        true => layers,
        false => layers.without_bundled_game(game),
    }
}

/// The arguments of a runner that serves a game, after its mode and parent.
pub(crate) struct Assignment {
    pub library: PathBuf,
    /// What the library is a copy of, unless it is bundled.
    pub original: Option<PathBuf>,
    pub game: String,
    pub folders: Folders,
    pub bundled_content: PathBuf,
    pub carried: Option<PathBuf>,
    /// Which language of a pack's to ask in.
    pub language: String,
    pub supply: Supply,
    pub is_confined: bool,
}

impl Assignment {
    /// The layers as its game sees them.
    pub fn layers(&self) -> Layers {
        let layers = self.runners().content.layers;
        let layers = layers.with_plugin(self.carried.clone());
        own_layers(layers, &self.game, self.original.is_none())
    }

    /// For mending, which must not let a confined game's code run free.
    pub fn runners(&self) -> Runners {
        Runners {
            is_wary: self.is_confined,
            ..Runners::new(&self.folders, &self.bundled_content)
        }
    }

    pub fn to_args(&self) -> [OsString; 12] {
        let [loan, order] = self.supply.to_args();
        let original = self.original.as_deref().unwrap_or(Path::new(""));
        let carried = self.carried.as_deref().unwrap_or(Path::new(""));
        [
            &self.library,
            original,
            Path::new(&self.game),
            self.folders.home(),
            self.folders.cache(),
            self.folders.system().unwrap_or(Path::new("")),
            &self.bundled_content,
            carried,
            Path::new(&self.language),
            Path::new(&loan),
            Path::new(&order),
            Path::new(if self.is_confined { CONFINED } else { "" }),
        ]
        .map(OsString::from)
    }

    /// Also gives the arguments that follow.
    pub fn from_args(args: &[OsString]) -> Option<(Self, &[OsString])> {
        let [
            library,
            original,
            game,
            home,
            cache,
            system,
            bundled_content,
            carried,
            language,
            loan,
            order,
            confined,
            rest @ ..,
        ] = args
        else {
            return None;
        };
        let assignment = Self {
            library: library.into(),
            original: (!original.is_empty()).then(|| original.into()),
            game: game.to_str()?.into(),
            folders: Folders::at(home)
                .with_cache(cache)
                .with_system((!system.is_empty()).then(|| system.into())),
            bundled_content: bundled_content.into(),
            carried: (!carried.is_empty()).then(|| carried.into()),
            language: language.to_str()?.into(),
            supply: Supply::from_args(loan, order),
            is_confined: confined == CONFINED,
        };
        Some((assignment, rest))
    }
}

impl Runners {
    /// Nothing starts until it is needed.
    pub fn new(folders: &Folders, bundled_content: &Path) -> Self {
        let call_limit = match std::env::var("PARLOUR_WATCHDOG_MS")
            .ok()
            .and_then(|ms| ms.parse().ok())
        {
            Some(0) => None,
            ms => Some(ms.map_or(CALL_LIMIT, Duration::from_millis)),
        };
        let decoder = decoders::pool(
            folders,
            bundled_content,
            Log {
                place: Place::Host("the decoder".into()),
                echo: false,
            },
            || {},
        );
        Self {
            folders: folders.clone(),
            call_limit,
            bundled_content: bundled_content.into(),
            content: Content::new(folders, bundled_content, decoder),
            echo: false,
            is_wary: false,
            loan: None,
        }
    }

    /// The same, but games get their content through `loan`.
    pub fn lending(&self, loan: Arc<Loan>) -> Self {
        Self {
            loan: Some(loan),
            ..self.clone()
        }
    }

    /// The same, but what games print also goes to this process's stderr.
    pub fn echoing(self) -> Self {
        Self { echo: true, ..self }
    }

    /// The same, but no library is asked unconfined.
    pub(crate) fn wary(&self) -> Self {
        Self {
            is_wary: true,
            ..self.clone()
        }
    }

    /// The content, with a decoder that works in processes of its own.
    pub fn content(&self) -> &Content {
        &self.content
    }

    /// The layers as `plugin` sees them: for its art, its translations and its tables.
    pub fn layers(&self, plugin: &Plugin) -> Layers {
        let layers = self.content.layers.with_plugin(plugin.carried.clone());
        let layers = own_layers(layers, &plugin.manifest.id, plugin.bundled);
        self.loan
            .iter()
            .fold(layers, |layers, loan| loan.over(layers))
    }

    /// The file that holds what the game `id` has printed.
    pub fn log_file(&self, id: &str) -> PathBuf {
        self.folders.log(id)
    }

    /// Starts a runner for `plugin`; one that cannot start reports that as its death.
    /// `wake` is called, on another thread, whenever there is a new message.
    pub fn start(&self, plugin: &Plugin, wake: impl Fn() + Send + 'static) -> Runner {
        let log = Log {
            place: Place::File(self.log_file(&plugin.manifest.id)),
            echo: self.echo,
        };
        Runner::start(
            self.command(Mode::Game, plugin),
            plugin.capabilities.clone(),
            log,
            self.call_limit,
            Box::new(wake),
        )
    }

    /// Runs a plugin's tool on this process's own stdio, with no watchdog, and gives its exit status.
    /// It has already said on stderr why a status is not 0.
    pub fn tool(&self, plugin: &Plugin, args: &[String]) -> Result<u8, Death> {
        let mut command = self.command(Mode::Tool, plugin);
        command.args(args);
        let status = spawn_tied(command).and_then(|mut child| child.wait());
        let status = status.map_err(|error| Death::NotStarted(error.to_string()))?;
        match (fatal_signal(status), status.code().unwrap_or(1)) {
            (Some(signal), _) => Err(Death::Signal(signal)),
            (None, code) => u8::try_from(code).map_err(|_| Death::Exit(code)),
        }
    }

    /// Where the output goes of the runner that describes `library`.
    pub(crate) fn loading_log(&self, library: &Path) -> Log {
        Log {
            place: Place::Host(format!("loading {}", library.display())),
            echo: self.echo,
        }
    }

    /// The window's thread comes here, so it is the runner that mends what it loads.
    fn command(&self, mode: Mode, plugin: &Plugin) -> Command {
        let assignment = Assignment {
            library: plugin.library.clone(),
            original: (!plugin.bundled).then(|| plugin.path.clone()),
            game: plugin.manifest.id.to_string(),
            folders: self.folders.clone(),
            bundled_content: self.bundled_content.clone(),
            carried: plugin.carried.clone(),
            language: self.content.decoder.language(),
            supply: (self.loan.as_ref()).map_or(Supply::Own, |loan| loan.supply().clone()),
            is_confined: plugin.confinement.in_force() != Strength::Nothing,
        };
        let mut command = mode.command();
        command.args(assignment.to_args());
        command
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use parlour_protocol::Manifest;

    #[test]
    fn the_thread_that_starts_a_runner_leaves_a_lost_cache_to_it() {
        let home = tempfile::tempdir().unwrap();
        let folders = Folders::at(home.path());
        let runners = Runners::new(&folders, home.path());
        let path = home.path().join("game.so");
        std::fs::write(&path, "a library").unwrap();
        let hash = parlour_platform::content_hash(b"a library");
        let plugin = Plugin {
            manifest: Manifest::new("game", "1"),
            library: runners.home_of(&hash).join("game.so"),
            path,
            hash,
            bundled: false,
            confinement: crate::Confinement::Off,
            sdk: String::new(),
            capabilities: Default::default(),
            carried: None,
        };
        let command = runners.command(Mode::Game, &plugin);
        assert!(!folders.cache().exists());
        let args: Vec<_> = command.get_args().skip(3).map(OsString::from).collect();
        let (assignment, _) = Assignment::from_args(&args).unwrap();
        assert_eq!(assignment.original, Some(plugin.path));
    }
}
