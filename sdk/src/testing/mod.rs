//! Plays a game inside a test, with no host and no window.
//!
//! ```ignore
//! #[test]
//! fn survives_random_play() {
//!     Playtest::<MyGame>::new().check();
//! }
//! ```

mod content;
mod play;

pub use play::Play;

use crate::wire::{Runtime, abi};
use crate::{Game, Host};
use content::TestContent;
use parlour_protocol::checker;
use serde::{Serialize, de::DeserializeOwned};
use std::marker::PhantomData;
use std::sync::Arc;

/// The content and options that a test plays `G` with.
///
/// Tables come from the files that the manifest carries, and from [`content`](Self::content).
/// Questions and pictures are made up. There is no Rhai here: stand in for each function with
/// [`script`](Self::script), or use `parlour plugin check`, which runs the real thing.
#[must_use]
pub struct Playtest<G: Game> {
    content: TestContent,
    plan: checker::Plan,
    game: PhantomData<G>,
}

impl<G: Game> Default for Playtest<G> {
    fn default() -> Self {
        Self::new()
    }
}

impl<G: Game> Playtest<G> {
    /// The default options.
    pub fn new() -> Self {
        Self {
            content: TestContent::carrying(G::manifest().files),
            plan: checker::Plan::default(),
            game: PhantomData,
        }
    }

    /// Adds a folder of tables as a layer.
    pub fn content(mut self, folder: impl Into<std::path::PathBuf>) -> Self {
        self.content.folders.push(folder.into());
        self
    }

    /// Sets an option. For a seat, `profile` seats a person; `tutorial` may be set to `true`.
    pub fn set(mut self, key: &str, value: impl ToString) -> Self {
        self.plan.options.insert(key.into(), value.to_string());
        self
    }

    /// Answers calls to the script function `function` with `answer`, which also gets the call's seed.
    pub fn script<A: DeserializeOwned, R: Serialize>(
        mut self,
        function: &str,
        answer: impl Fn(A, u64) -> R + Send + Sync + 'static,
    ) -> Self {
        let answer =
            move |args: &[u8], seed| crate::wire::encode(&answer(crate::wire::decode(args)?, seed));
        self.content
            .scripts
            .insert(function.into(), Arc::new(answer));
        self
    }

    /// Sets how many games [`check`](Self::check) plays, and how many inputs in each at most.
    pub fn effort(mut self, games: u64, inputs: usize) -> Self {
        self.plan.games = games;
        self.plan.inputs = inputs;
        self
    }

    /// A host that serves this content, to call a game's methods with directly.
    pub fn host(&self) -> Host {
        let content = self.content.clone();
        Host::new(Arc::new(move |ask| content.answer(ask)))
    }

    /// Starts a game to play by hand.
    ///
    /// # Panics
    /// If the game refuses to start.
    pub fn start(&self, seed: u64) -> Play<G> {
        Play::start(Runtime::new(self.host()), &self.plan.options, seed)
    }

    /// Plays seeded random games, and checks that nothing panics, that the same seed and input give
    /// the same state, that every state survives saving and loading, that a damaged one does no harm,
    /// and that nodes have unique ids and controls have labels.
    ///
    /// # Panics
    /// With each finding and its remedy, if there are any.
    pub fn check(&self) {
        let mut open = || Ok(Box::new(Runtime::<G>::new(self.host())) as Box<dyn checker::Subject>);
        let findings = checker::check(&abi::description::<G>(), &mut open, &self.plan);
        let report: Vec<_> = findings.iter().map(ToString::to_string).collect();
        assert!(
            report.is_empty(),
            "the game failed its check:\n{}",
            report.join("\n")
        );
    }
}
