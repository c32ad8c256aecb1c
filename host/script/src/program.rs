//! A script game, compiled and checked, and the calling of its functions.

use crate::api::Table;
use crate::call_context::CallContext;
use crate::declaration::{API, Declaration};
use crate::engine::{define_constants, engine, limited};
use crate::folder::{DECLARATION, SCRIPT};
use crate::package::Package;
use crate::slip::{self, LoadError};
use parlour_protocol::wire::{Capabilities, CarriedFile, Description, PROTOCOL};
use parlour_protocol::{Error, Manifest, Result, Text, phrase};
use parlour_sdk::search::Strength;
use rhai::{AST, CallFnOptions, Dynamic, Engine, Scope};
use std::cell::RefCell;
use std::path::Path;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

/// The functions that the host calls, each with its parameters and whether every game must have it.
const CALLED: [(&str, &[&str], bool); 12] = [
    ("start", &["setup"], true),
    ("play", &["s", "move"], true),
    ("outcome", &["s"], true),
    ("view", &["s"], true),
    ("moves", &["s"], false),
    ("turn", &["s"], false),
    ("input", &["s", "event"], false),
    ("timer", &["s"], false),
    ("tick", &["s"], false),
    ("secret", &["s"], false),
    ("think", &["s", "level"], false),
    ("migrate", &["s", "version"], false),
];

/// Our functions by which a seed decides something.
const CHANCE: [&str; 5] = ["rand", "pick", "shuffled", "pictures", "questions"];

thread_local! {
    /// The SDK makes a manifest and reads a state with no argument that could say for which game.
    static CURRENT: RefCell<Option<Arc<Program>>> = const { RefCell::new(None) };
}

/// A script game that is ready to be played.
pub struct Program {
    pub(crate) manifest: Manifest,
    /// Whether knowing the seed could help.
    pub(crate) is_dealt: bool,
    /// Whether every seat sees the whole state.
    pub(crate) is_open: bool,
    /// Whether any move has been seen to draw on chance.
    pub(crate) has_luck: AtomicBool,
    content: Vec<CarriedFile>,
    engine: Engine,
    tree: AST,
    source: String,
    /// Each name with its number of parameters.
    functions: Vec<(String, usize)>,
    now: AtomicU64,
    /// The first one ends the game: most of the SDK's methods have no way to fail.
    slip: OnceLock<Text>,
}

impl Program {
    /// Reads the folder or zip at `path`, and runs the script's top level.
    pub fn open(path: &Path) -> Result<Arc<Self>, LoadError> {
        let package = Package::open(path)?;
        let declaration = Declaration::read(&package.text(DECLARATION)?, &package.messages())?;
        let source = package.text(SCRIPT)?;
        let mut engine = engine();
        let tree = engine.compile(&source);
        let tree = tree.map_err(|error| LoadError::Faulty(slip::mistyped(&error, &source)))?;
        define_constants(&mut engine, &tree)
            .map_err(|error| LoadError::Faulty(slip::failed(&error, &source, None)))?;

        // That one is the host's, which has a type for it.
        let tables = package.tables().filter(|name| *name != "points");
        let manifest = tables.fold(declaration.manifest.clone(), Manifest::table::<Table>);
        let mut words = source.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let functions = tree.iter_functions();
        let program = Self {
            manifest,
            is_dealt: words.any(|word| CHANCE.contains(&word)),
            is_open: declaration.is_open,
            has_luck: AtomicBool::new(false),
            content: package.into_content(),
            functions: functions
                .map(|function| (function.name.into(), function.params.len()))
                .collect(),
            engine,
            tree,
            source,
            now: AtomicU64::new(0),
            slip: OnceLock::new(),
        };
        program.check_functions().map_err(LoadError::Faulty)?;
        program
            .check_computer(&declaration)
            .map_err(LoadError::Faulty)?;
        Ok(Arc::new(program))
    }

    /// What a library's `describe` would give.
    pub fn description(&self) -> Description {
        Description {
            protocol: PROTOCOL,
            sdk: format!("script {API}"),
            capabilities: Capabilities::ALL,
            manifest: self.manifest.clone(),
            files: self.content.clone(),
            ..Description::default()
        }
    }

    fn check_functions(&self) -> Result<(), Text> {
        for (name, parameters, is_required) in CALLED {
            let is_needed = is_required
                || (name == "tick" && self.has("timer"))
                || (name == "timer" && self.has("tick"))
                || (name == "moves" && self.is_open);
            let fits =
                self.takes(name, parameters.len()) || (name == "view" && self.takes(name, 2));
            if !fits && (is_needed || self.has(name)) {
                let cause = phrase!(
                    "script-needs-function",
                    "the game needs `fn {function}`",
                    function = format!("{name}({})", parameters.join(", "))
                );
                return Err(self.in_function(name, cause));
            }
        }
        Ok(())
    }

    /// The search must never see what a seat cannot, so it is used only where the game allows it.
    fn check_computer(&self, declaration: &Declaration) -> Result<(), Text> {
        if self.is_open && self.has("secret") {
            let cause = phrase!(
                "script-open-secret",
                "a game with `secret` cannot have `open = true` in game.toml"
            );
            return Err(self.in_function("secret", cause));
        }
        let hint = self.manifest.hints.then_some("hard");
        let mut levels = declaration.levels().chain(hint);
        let is_served =
            |level| self.has("think") || (self.is_open && Strength::named(level).is_some());
        match levels.all(is_served) {
            true => Ok(()),
            false => Err(slip::at(
                DECLARATION,
                None,
                phrase!(
                    "script-needs-computer",
                    "hints and computer levels need `fn think(s, level)`, or else `open = true` and the levels `easy`, `medium` and `hard`"
                ),
            )),
        }
    }

    pub(crate) fn has(&self, function: &str) -> bool {
        self.functions.iter().any(|(name, _)| name == function)
    }

    pub(crate) fn takes(&self, function: &str, parameters: usize) -> bool {
        let mut functions = self.functions.iter();
        functions.any(|(name, count)| name == function && *count == parameters)
    }

    /// Calls a function, and has `read` make sense of its result. Any error but the script's own
    /// refusal has been [noted](Self::slipped).
    pub(crate) fn call<T>(
        &self,
        function: &str,
        args: Vec<Dynamic>,
        context: &mut CallContext,
        read: impl FnOnce(Dynamic) -> Result<T, Text>,
    ) -> Result<T> {
        if let Some(slip) = self.slip.get() {
            return Err(slip.into());
        }
        context.now = self.now.load(Ordering::Relaxed);
        let options = CallFnOptions::new().eval_ast(false);
        let scope = &mut Scope::new();
        let call = || {
            self.engine
                .call_fn_with_options::<Dynamic>(options, scope, &self.tree, function, args)
        };
        let error = match context.during(|| limited(call)) {
            Ok(value) => {
                return read(value.flatten()).map_err(|cause| self.slip_in(function, cause));
            }
            Err(error) => error,
        };
        match slip::refusal(&error).filter(|_| matches!(function, "start" | "input")) {
            Some(words) => Err(words.into()),
            None => {
                let line = slip::line_of(function, &self.source);
                Err(self.note(slip::failed(&error, &self.source, line)))
            }
        }
    }

    /// Notes a slip that belongs to a whole function.
    pub(crate) fn slip_in(&self, function: &str, cause: Text) -> Error {
        self.note(self.in_function(function, cause))
    }

    fn in_function(&self, function: &str, cause: Text) -> Text {
        slip::at(SCRIPT, slip::line_of(function, &self.source), cause)
    }

    fn note(&self, slip: Text) -> Error {
        self.slip.get_or_init(|| slip).into()
    }

    pub(crate) fn slipped(&self) -> Option<&Text> {
        self.slip.get()
    }

    pub(crate) fn set_now(&self, now: u64) {
        self.now.store(now, Ordering::Relaxed);
    }

    /// Makes this the game that the SDK means on this thread.
    pub(crate) fn make_current(self: &Arc<Self>) {
        CURRENT.set(Some(self.clone()));
    }

    pub(crate) fn current() -> Arc<Self> {
        let current = CURRENT.with_borrow(Option::clone);
        current.expect("an instance sets it before each request")
    }
}
