//! The work that is too risky for the window's process, as messages, and the doing of it.

use crate::album_jobs::{Cut, Rewrite};
use crate::cues::{self, Cue};
use crate::excerpts;
use crate::formulas::{self, Typeset};
use crate::questions::{self, Draw, Drawn};
use crate::quiz_jobs::{QuizDone, QuizTask};
use crate::script::{Finding, Sample};
use crate::{PackContents, PictureSource, Scaled, rules, script};
use parlour_import::category::{self, Category};
use parlour_import::picture::{self, Decoded, Pixels, Room};
use parlour_import::quiz::{Columns, Options, class_list};
use parlour_import::{Cause, Error};
use parlour_platform::with_heap_limit;
use parlour_protocol::Rect;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use serde_json::Value;
use std::ffi::OsString;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The stack that [`Job::run`] needs: freeing a script's chain of closures recurses along it.
pub const JOB_STACK: usize = 256 << 20;

/// Enough for a picture of 80 megapixels, or for a dozen layers of the largest drawing.
const RENDER_HEAP: isize = 1 << 30;

/// One request of a [`Decoder`](crate::Decoder).
#[derive(Debug, Serialize, Deserialize)]
pub struct Job(pub(crate) Task);

/// What came of a [`Job`].
#[derive(Debug, Serialize, Deserialize)]
pub struct Outcome(pub(crate) Result<Done, Error>);

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Task {
    Quiz(Box<QuizTask>),
    Pack {
        path: OsString,
        limit: usize,
        columns: Option<Box<Columns>>,
        language: String,
    },
    Draw {
        path: OsString,
        draw: Draw,
        language: String,
    },
    QuestionsAt {
        path: OsString,
        places: Range<usize>,
        language: String,
    },
    Cues {
        path: OsString,
        language: String,
    },
    QuestionsAmong {
        path: OsString,
        places: Vec<u32>,
        language: String,
    },
    Excerpt(excerpts::Request),
    Fingerprint {
        path: OsString,
    },
    Category {
        path: OsString,
    },
    Cut(Cut),
    Rewrite(Rewrite),
    Scale {
        source: PictureSource,
        side: u32,
        png: bool,
    },
    Render {
        bytes: ByteBuf,
        room: Room,
    },
    Sample {
        path: OsString,
        crop: Rect,
        side: u32,
    },
    Script {
        path: OsString,
        function: String,
        args: Value,
        seed: u64,
    },
    Functions {
        path: OsString,
    },
    TryScript {
        path: OsString,
        samples: Vec<Sample>,
    },
    TryQuiz {
        path: OsString,
    },
    Typeset {
        sources: Vec<String>,
    },
    ClassFile {
        path: OsString,
    },
    ClassText(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Done {
    Quiz(Box<QuizDone>),
    Pack(Box<PackContents>),
    Drawn(Vec<Drawn>),
    Cues(Vec<Cue>),
    Excerpt(excerpts::Reply),
    Fingerprint(String),
    Category(Category),
    Rewritten(String),
    Scaled(Scaled),
    Pixels(Pixels),
    Colours(ByteBuf),
    Value(Value),
    Functions(Vec<String>),
    Names(Vec<String>),
    Tried(Finding),
    Typeset(Vec<Option<Typeset>>),
}

impl Task {
    /// The file that it reads.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Pack { path, .. }
            | Self::Draw { path, .. }
            | Self::QuestionsAt { path, .. }
            | Self::Cues { path, .. }
            | Self::QuestionsAmong { path, .. }
            | Self::Fingerprint { path }
            | Self::Category { path }
            | Self::Cut(Cut { path, .. })
            | Self::Rewrite(Rewrite { path, .. })
            | Self::Sample { path, .. }
            | Self::Script { path, .. }
            | Self::TryScript { path, .. }
            | Self::TryQuiz { path }
            | Self::ClassFile { path }
            | Self::Functions { path } => Some(path.as_ref()),
            Self::Excerpt(request) => Some(request.file()),
            Self::Scale {
                source: PictureSource::File(path),
                ..
            } => Some(path),
            Self::Quiz(task) => task.file(),
            Self::Scale { .. } | Self::Render { .. } | Self::Typeset { .. } => None,
            Self::ClassText(_) => None,
        }
    }
}

impl Outcome {
    /// The job was lost, with whatever was doing it.
    pub fn failed(reason: impl Into<parlour_protocol::Text>) -> Self {
        Self(Err(Error::worded(Cause::Other, reason.into())))
    }

    /// Whether the system would not let its file be opened.
    pub fn is_denied(&self) -> bool {
        let denial = || Error::from(io::Error::from(io::ErrorKind::PermissionDenied));
        self.0.as_ref().is_err_and(|error| *error == denial())
    }
}

impl Job {
    /// All that it may open: its file, and the reading and the folder of pictures that a pack has.
    pub fn reads(&self) -> Vec<PathBuf> {
        let Some(file) = self.0.file() else {
            return match &self.0 {
                // With `.`, an empty path is the current folder.
                Task::Quiz(task) => vec![Path::new(".").join(&task.path)],
                _ => Vec::new(),
            };
        };
        let folder = Path::new(".").join(file.parent().unwrap_or(file));
        vec![file.into(), Columns::file_beside(file), folder]
    }

    /// How long to wait for it.
    pub fn time_limit(&self) -> Duration {
        let is_script = match &self.0 {
            Task::Quiz(_) => false,
            Task::Script { .. } | Task::Functions { .. } => true,
            Task::TryScript { .. } | Task::TryQuiz { .. } => true,
            Task::Pack { path, .. } | Task::Draw { path, .. } => {
                questions::is_script(Path::new(path))
            }
            Task::QuestionsAt { .. }
            | Task::Cues { .. }
            | Task::QuestionsAmong { .. }
            | Task::Excerpt(_)
            | Task::Fingerprint { .. }
            | Task::Category { .. }
            | Task::ClassFile { .. }
            | Task::ClassText(_)
            | Task::Cut(_)
            | Task::Rewrite(_)
            | Task::Scale { .. }
            | Task::Sample { .. } => false,
            Task::Render { .. } => return Duration::from_secs(20),
            Task::Typeset { .. } => return Duration::from_secs(10),
        };
        Duration::from_secs(if is_script { 15 } else { 90 })
    }

    /// Does the job here and now.
    pub fn run(self) -> Outcome {
        Outcome(match self.0 {
            Task::Quiz(task) => task.run().map(Box::new).map(Done::Quiz),
            Task::Pack {
                path,
                limit,
                columns,
                language,
            } => {
                let options = Options {
                    columns: columns.as_deref(),
                    ..in_language(&language)
                };
                questions::contents(path.as_ref(), options, limit)
                    .map(Box::new)
                    .map(Done::Pack)
            }
            Task::Draw {
                path,
                draw,
                language,
            } => questions::draw(path.as_ref(), in_language(&language), &draw).map(Done::Drawn),
            Task::QuestionsAt {
                path,
                places,
                language,
            } => questions::at(path.as_ref(), in_language(&language), places).map(Done::Drawn),
            Task::Cues { path, language } => {
                cues::read(path.as_ref(), in_language(&language)).map(Done::Cues)
            }
            Task::QuestionsAmong {
                path,
                places,
                language,
            } => cues::among(path.as_ref(), in_language(&language), &places).map(Done::Drawn),
            Task::Excerpt(request) => request.run().map(Done::Excerpt),
            Task::Fingerprint { path } => rules::of_pack(path.as_ref()).map(Done::Fingerprint),
            Task::Category { path } => category::read(path.as_ref()).map(Done::Category),
            Task::Cut(cut) => cut.run().map(Done::Scaled),
            Task::Rewrite(rewrite) => rewrite.run().map(Done::Rewritten),
            Task::Scale { source, side, png } => scale(&source, side, png).map(Done::Scaled),
            Task::Render { bytes, room } => {
                with_heap_limit(RENDER_HEAP, || picture::render(&bytes, room)).map(Done::Pixels)
            }
            Task::Sample { path, crop, side } => picture::read(path.as_ref(), 1024)
                .map(|picture| Done::Colours(mean_colours(&picture, crop, side).into())),
            Task::Script {
                path,
                function,
                args,
                seed,
            } => script::call(path.as_ref(), &function, &args, seed).map(Done::Value),
            Task::Functions { path } => script::functions(path.as_ref()).map(Done::Functions),
            Task::TryScript { path, samples } => {
                script::try_on(path.as_ref(), &samples, |_| Ok(())).map(Done::Tried)
            }
            Task::TryQuiz { path } => questions::trial(path.as_ref()).map(Done::Tried),
            Task::ClassFile { path } => class_list::read(path.as_ref()).map(Done::Names),
            Task::ClassText(text) => class_list::parse(&text).map(Done::Names),
            Task::Typeset { sources } => {
                let set = sources.iter().map(|source| formulas::typeset(source));
                Ok(Done::Typeset(set.collect()))
            }
        })
    }
}

fn in_language(language: &str) -> Options<'_> {
    Options {
        language: Some(language),
        ..Options::default()
    }
}

fn scale(source: &PictureSource, side: u32, png: bool) -> Result<Scaled, Error> {
    let picture = match source {
        PictureSource::File(path) => picture::read(path, side)?,
        PictureSource::Bytes(bytes) => picture::decode(bytes, side)?,
    };
    let bytes = if png {
        picture.to_png()?
    } else {
        picture.to_compact()?
    };
    Ok(Scaled {
        original: picture.original,
        width: picture.width,
        height: picture.height,
        bytes,
    })
}

/// `side` rows of `side` colours, three bytes each, with white behind what is transparent.
fn mean_colours(picture: &Decoded, crop: Rect, side: u32) -> Vec<u8> {
    // The pixels under one cell along one axis; always at least one.
    let span = |cell: u32, start: f32, length: f32, pixels: u32| {
        let edge = |cell: u32| {
            ((start + length * cell as f32 / side as f32) * pixels as f32).round() as u32
        };
        let first = edge(cell).min(pixels - 1);
        first..edge(cell + 1).clamp(first + 1, pixels)
    };
    let mut colours = Vec::new();
    for (row, column) in (0..side).flat_map(|row| (0..side).map(move |column| (row, column))) {
        let mut sums = [0u64; 3];
        let mut count = 0;
        for y in span(row, crop.y, crop.h, picture.height) {
            for x in span(column, crop.x, crop.w, picture.width) {
                let pixel = &picture.rgba[4 * (y * picture.width + x) as usize..][..4];
                let alpha = u64::from(pixel[3]);
                for channel in 0..3 {
                    sums[channel] += u64::from(pixel[channel]) * alpha + 255 * (255 - alpha);
                }
                count += 255;
            }
        }
        colours.extend(sums.map(|sum| (sum / count) as u8));
    }
    colours
}
