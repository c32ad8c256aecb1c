//! The blocking client of whatever does [`Job`]s: in the product, a process that we can afford to lose.

use crate::album_jobs::{Cut, Rewrite};
use crate::cues::Cue;
use crate::decoded::{PackContents, PictureSource, Scaled};
use crate::excerpts::{Reply, Request, Trial};
use crate::faults::log_detail;
use crate::formulas::Typeset;
use crate::jobs::{Done, Job, Outcome, Task};
use crate::questions::{self, Draw, Drawn};
use crate::quiz_jobs::{QuizDone, QuizTask, Work, mismatch};
use crate::script::{Finding, Sample};
use parlour_import::Error;
use parlour_import::category::Category;
use parlour_import::picture::{Pixels, Room};
use parlour_import::quiz::excerpt::{Excerpt, Tab};
use parlour_import::quiz::{Columns, Separator};
use parlour_protocol::Rect;
use serde_json::Value;
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, PoisonError, RwLock};
use std::thread;
use std::time::Duration;

/// Reads quizzes and pictures and runs scripts, so that a bad file costs only an error.
/// Every method blocks. It is cheap to clone, and clones may work at once on several threads.
#[derive(Clone)]
pub struct Decoder {
    send: Arc<dyn Fn(Job) -> Outcome + Send + Sync>,
    on_wait: fn(),
    /// Shared by its clones.
    language: Arc<RwLock<String>>,
}

macro_rules! finish {
    ($decoder:expr, $task:expr, $done:path) => {
        match $decoder.run($task)? {
            $done(result) => Ok(result),
            _ => Err(mismatch()),
        }
    };
}

impl Decoder {
    /// A decoder that has each job done by `send`.
    pub fn new(send: impl Fn(Job) -> Outcome + Send + Sync + 'static) -> Self {
        Self {
            send: Arc::new(send),
            on_wait: || {},
            language: Arc::new(RwLock::new("en".into())),
        }
    }

    /// Has a thread call `on_wait` a few times a second while it waits for jobs on other threads.
    #[must_use]
    pub fn while_waiting(self, on_wait: fn()) -> Self {
        Self { on_wait, ..self }
    }

    /// Does `work`, which may use this decoder, for each of `items`, on a thread for each core. The
    /// results come in any order.
    pub(crate) fn each<T: Sync, R: Send>(
        &self,
        items: &[T],
        work: impl Fn(&T) -> R + Sync,
    ) -> Vec<R> {
        /// Each may hold a whole photo in a process of its own.
        const MAX_THREADS: usize = 6;
        const GLANCE: Duration = Duration::from_millis(100);
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let next = &AtomicUsize::new(0);
        let work = &work;
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, cores.min(MAX_THREADS).min(items.len())) {
                scope.spawn(move || {
                    while let Some(item) = items.get(next.fetch_add(1, Ordering::Relaxed)) {
                        let _ = sender.send(work(item));
                    }
                });
            }
            let mut results = Vec::new();
            loop {
                match receiver.recv_timeout(GLANCE) {
                    Ok(result) => results.push(result),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return results,
                }
                (self.on_wait)();
            }
        })
    }

    /// The code of the language that is kept where a pack gives a text in several.
    pub fn language(&self) -> String {
        self.language
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }

    /// Changes that language, for its clones too.
    pub fn set_language(&self, code: &str) {
        *self
            .language
            .write()
            .unwrap_or_else(PoisonError::into_inner) = code.into();
    }

    /// A decoder with no process of its own and no protection, for tests.
    pub fn in_process() -> Self {
        Self::new(|job| {
            let thread = thread::Builder::new()
                .stack_size(crate::JOB_STACK)
                .spawn(|| job.run());
            let outcome = thread.ok().and_then(|thread| thread.join().ok());
            outcome.unwrap_or_else(|| Outcome::failed("its reader panicked"))
        })
    }

    fn run(&self, task: Task) -> Result<Done, Error> {
        let file = task.file().map(Path::to_owned);
        let outcome = (self.send)(Job(task)).0;
        outcome.inspect_err(|error| log_detail(file.as_deref(), error))
    }

    /// The pupils' names in a sheet or a text file.
    pub fn class_in_file(&self, path: &Path) -> Result<Vec<String>, Error> {
        finish!(self, Task::ClassFile { path: path.into() }, Done::Names)
    }

    /// The same in a pasted text.
    pub fn class_in_text(&self, text: String) -> Result<Vec<String>, Error> {
        finish!(self, Task::ClassText(text), Done::Names)
    }

    /// Reads a `category.toml`.
    pub fn category(&self, path: &Path) -> Result<Category, Error> {
        finish!(self, Task::Category { path: path.into() }, Done::Category)
    }

    /// Reads a quiz file or a `.rhai` pack, and gives at most `limit` of its questions.
    pub fn pack(&self, path: &Path, limit: usize) -> Result<PackContents, Error> {
        self.pack_with(path, limit, None)
    }

    /// As [`pack`](Self::pack), with `columns` in place of any reading that is kept with it.
    pub fn pack_with(
        &self,
        path: &Path,
        limit: usize,
        columns: Option<&Columns>,
    ) -> Result<PackContents, Error> {
        let task = Task::Pack {
            path: path.into(),
            limit,
            columns: columns.cloned().map(Box::new),
            language: self.language(),
        };
        finish!(self, task, Done::Pack).map(|contents| *contents)
    }

    /// The first rows of a sheet, or of JSON or YAML, and how they are read. See [`Excerpt::read`].
    pub fn excerpt(&self, path: &Path, separator: Option<Separator>) -> Result<Excerpt, Error> {
        let request = Request::Read {
            path: path.into(),
            separator,
            language: self.language(),
        };
        match finish!(self, Task::Excerpt(request), Done::Excerpt)? {
            Reply::Read(excerpt) => Ok(excerpt),
            Reply::Tried(_) => Err(mismatch()),
        }
    }

    /// What its plan makes of one tab of the excerpt of `path`.
    pub fn trial(&self, path: &Path, tab: Tab) -> Result<Trial, Error> {
        let request = Request::Try {
            path: path.into(),
            tab: Box::new(tab),
        };
        match finish!(self, Task::Excerpt(request), Done::Excerpt)? {
            Reply::Tried(trial) => Ok(trial),
            Reply::Read(_) => Err(mismatch()),
        }
    }

    /// The picture as a PNG with neither side over `side`.
    pub fn png(&self, source: PictureSource, side: u32) -> Result<Scaled, Error> {
        finish!(
            self,
            Task::Scale {
                source,
                side,
                png: true
            },
            Done::Scaled
        )
    }

    /// The functions that a script defines, or its first syntax error. Nothing in it runs.
    pub fn script_functions(&self, path: &Path) -> Result<Vec<String>, Error> {
        finish!(self, Task::Functions { path: path.into() }, Done::Functions)
    }

    /// As [`pack_with`](Self::pack_with), and a script is also tried at length. A fault that players
    /// would meet is then its `fault`, and a rare one is among the warnings.
    pub fn checked_pack(
        &self,
        path: &Path,
        limit: usize,
        columns: Option<&Columns>,
    ) -> Result<PackContents, Error> {
        let mut contents = self.pack_with(path, limit, columns)?;
        if questions::is_script(path) {
            match finish!(self, Task::TryQuiz { path: path.into() }, Done::Tried) {
                Ok(Finding::Sound) => {}
                Ok(Finding::Rare(error)) => contents.warnings.push(error),
                Ok(Finding::Fault(error)) | Err(error) => contents.fault = Some(error),
            }
        }
        Ok(contents)
    }

    pub(crate) fn try_script(&self, path: &Path, samples: Vec<Sample>) -> Result<Finding, Error> {
        let path = path.into();
        finish!(self, Task::TryScript { path, samples }, Done::Tried)
    }

    /// Each piece of LaTeX as a drawing, or `None` where it cannot be set.
    pub fn formulas(&self, sources: &[String]) -> Vec<Option<Typeset>> {
        match self.typeset(sources.to_vec()) {
            Ok(set) => set,
            Err(_) if sources.len() == 1 => vec![None],
            // One that takes the decoder down must not take the others with it.
            Err(_) => sources
                .chunks(1)
                .flat_map(|one| self.formulas(one))
                .collect(),
        }
    }

    fn typeset(&self, sources: Vec<String>) -> Result<Vec<Option<Typeset>>, Error> {
        finish!(self, Task::Typeset { sources }, Done::Typeset)
    }

    pub(crate) fn compact(&self, source: PictureSource, side: u32) -> Result<Scaled, Error> {
        finish!(
            self,
            Task::Scale {
                source,
                side,
                png: false
            },
            Done::Scaled
        )
    }

    pub(crate) fn cut(&self, cut: Cut) -> Result<Scaled, Error> {
        finish!(self, Task::Cut(cut), Done::Scaled)
    }

    pub(crate) fn rewrite(&self, rewrite: Rewrite) -> Result<String, Error> {
        finish!(self, Task::Rewrite(rewrite), Done::Rewritten)
    }

    pub(crate) fn render(&self, bytes: Vec<u8>, room: Room) -> Result<Pixels, Error> {
        let bytes = bytes.into();
        finish!(self, Task::Render { bytes, room }, Done::Pixels)
    }

    pub(crate) fn sample(&self, path: &Path, crop: Rect, side: u32) -> Result<Vec<u8>, Error> {
        finish!(
            self,
            Task::Sample {
                path: path.into(),
                crop,
                side
            },
            Done::Colours
        )
        .map(|colours| colours.into_vec())
    }

    pub(crate) fn draw(&self, path: &Path, draw: Draw) -> Result<Vec<Drawn>, Error> {
        finish!(
            self,
            Task::Draw {
                path: path.into(),
                draw,
                language: self.language()
            },
            Done::Drawn
        )
    }

    pub(crate) fn cues(&self, pack: &Path) -> Result<Vec<Cue>, Error> {
        let task = Task::Cues {
            path: pack.into(),
            language: self.language(),
        };
        finish!(self, task, Done::Cues)
    }

    pub(crate) fn questions_among(&self, pack: &Path, places: &[u32]) -> Result<Vec<Drawn>, Error> {
        let task = Task::QuestionsAmong {
            path: pack.into(),
            places: places.into(),
            language: self.language(),
        };
        finish!(self, task, Done::Drawn)
    }

    /// Does the quiz editor's `work`, on a pack or a folder at `path`.
    pub(crate) fn quiz(&self, path: &Path, work: Work) -> Result<QuizDone, Error> {
        let task = QuizTask {
            path: path.into(),
            language: self.language(),
            work,
        };
        finish!(self, Task::Quiz(Box::new(task)), Done::Quiz).map(|done| *done)
    }

    pub(crate) fn fingerprint(&self, pack: &Path) -> Result<String, Error> {
        finish!(
            self,
            Task::Fingerprint { path: pack.into() },
            Done::Fingerprint
        )
    }

    pub(crate) fn questions_at(
        &self,
        path: &Path,
        places: Range<usize>,
    ) -> Result<Vec<Drawn>, Error> {
        let task = Task::QuestionsAt {
            path: path.into(),
            places,
            language: self.language(),
        };
        finish!(self, task, Done::Drawn)
    }

    pub(crate) fn script(
        &self,
        path: &Path,
        function: &str,
        args: &Value,
        seed: u64,
    ) -> Result<Value, Error> {
        let task = Task::Script {
            path: path.into(),
            function: function.into(),
            args: args.clone(),
            seed,
        };
        finish!(self, task, Done::Value)
    }
}
