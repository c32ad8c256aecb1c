//! Reads questions from one pack, be it a file or a script. This runs in the decoder.

use crate::script::{Finding, Sample};
use crate::{PackContents, PictureSource, script};
use parlour_import::quiz::{self, Entry, Illustration, Options};
use parlour_import::{Cause, Error, Localised};
use parlour_protocol::quiz::{Kind, Question};
use parlour_protocol::wording::value;
use parlour_protocol::{Picture, Rng};
use serde::{Deserialize, Serialize};
use serde_json::json;
use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];

/// How many questions of each difficulty a script is tried on.
const SAMPLES: usize = 3;

/// How many it is tried on when it is checked: as many as a long game asks.
const TRIAL_SAMPLES: usize = 30;

/// Which questions are wanted.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Draw {
    pub difficulty: String,
    pub count: usize,
    pub seed: u64,
    /// Empty for a game that knows only what SDK 1.0 does.
    pub kinds: Vec<Kind>,
}

impl Draw {
    fn takes(&self, question: &Question) -> bool {
        match &self.kinds[..] {
            [] => is_basic(question),
            kinds => kinds.contains(&question.kind()),
        }
    }
}

/// Whether a game of SDK 1.0 can ask it.
fn is_basic(question: &Question) -> bool {
    Kind::BASIC.contains(&question.kind()) && question.figures.is_empty()
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Drawn {
    pub question: Question,
    pub picture: Option<PictureSource>,
    /// The picture of each of the question's figures.
    pub figures: Vec<PictureSource>,
    /// Whether it is meant for the difficulty that was asked for.
    pub suits: bool,
}

/// What a script's `pack` function returns.
#[derive(Default, Deserialize)]
#[serde(default)]
struct About {
    title: Option<Localised>,
    description: Option<Localised>,
    tags: Vec<String>,
}

pub(crate) fn is_script(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| ending.eq_ignore_ascii_case("rhai"))
}

pub(crate) fn contents(path: &Path, options: Options, limit: usize) -> Result<PackContents, Error> {
    if is_script(path) {
        return script_contents(path, limit);
    }
    let pack = quiz::read_with(path, options)?;
    let file = |picture: &Illustration| match picture {
        // Only a Unicode path can be sent back.
        Illustration::File(file) => file.to_str().map(PathBuf::from),
        Illustration::Bytes(_) => None,
    };
    let pictures = pack
        .questions
        .iter()
        .flat_map(|entry| entry.picture.iter().chain(&entry.figures));
    let mut pictures: BTreeSet<_> = pictures.filter_map(file).collect();
    if pack.format == quiz::Format::Toml && !pack.skipped.is_empty() {
        let unfinished = quiz::editing::unfinished_pictures(path)?.into_iter();
        pictures.extend(unfinished.filter(|it| it.to_str().is_some()));
    }
    let has_pictures = |entry: &Entry| entry.picture.is_some() || !entry.figures.is_empty();
    let is_illustrated = pack.questions.iter().any(has_pictures);
    let mut kinds = BTreeMap::new();
    for entry in &pack.questions {
        *kinds.entry(entry.question.kind()).or_default() += 1;
    }
    Ok(PackContents {
        pictures: pictures.into_iter().collect(),
        is_illustrated,
        kinds,
        basic_count: pack
            .questions
            .iter()
            .filter(|entry| is_basic(&entry.question))
            .count(),
        format: pack.format.name().into(),
        why_empty: pack.why_empty(),
        count: Some(pack.questions.len()),
        questions: pack
            .questions
            .into_iter()
            .take(limit)
            .map(|entry| entry.question)
            .collect(),
        reading: pack.reading,
        has_columns: pack.has_columns,
        web_pictures: pack.web_pictures.into_iter().collect(),
        title: pack.title,
        description: pack.description,
        tags: pack.tags,
        skipped: pack.skipped,
        warnings: pack.warnings,
        fault: None,
    })
}

fn script_contents(path: &Path, limit: usize) -> Result<PackContents, Error> {
    let mut about = About::default();
    if script::functions(path)?.iter().any(|name| name == "pack") {
        let value = script::call(path, "pack", &json!({}), 0)?;
        about = serde_json::from_value(value).map_err(|error| {
            Error::worded(Cause::Other, value::returned("pack", &error.to_string()))
        })?;
    }
    let mut questions = Vec::new();
    for (seed, difficulty) in (0..).zip(DIFFICULTIES) {
        let samples = draw(
            path,
            Options::default(),
            &Draw {
                difficulty: difficulty.into(),
                count: SAMPLES,
                seed,
                kinds: [Kind::SCORED, &[Kind::Card]].concat(),
            },
        )?;
        questions.extend(samples.into_iter().map(|drawn| drawn.question));
    }
    questions.truncate(limit);
    let About {
        title,
        description,
        tags,
    } = about;
    Ok(PackContents {
        format: "Rhai".into(),
        title,
        description,
        tags,
        questions,
        ..PackContents::default()
    })
}

/// Tries a script that makes questions: the first indexes many times, and then the others, which a
/// script that goes through a list need not have.
pub(crate) fn trial(path: &Path) -> Result<Finding, Error> {
    let first = (0..SAMPLES).cycle().take(TRIAL_SAMPLES);
    let indexes = first.chain(SAMPLES..TRIAL_SAMPLES);
    let asked = indexes.flat_map(|index| DIFFICULTIES.map(|level| (level, index)));
    let sample = |(seed, (difficulty, index))| Sample {
        function: "question".into(),
        args: json!({"difficulty": difficulty, "index": index}),
        seed,
        is_rare: index >= SAMPLES,
    };
    let samples: Vec<_> = (0..).zip(asked).map(sample).collect();
    script::try_on(path, &samples, |keys| {
        quiz::from_keys(keys, path.parent()).map(drop)
    })
}

/// Up to `count` different questions in random order, those that suit the difficulty first.
pub(crate) fn draw(path: &Path, options: Options, wanted: &Draw) -> Result<Vec<Drawn>, Error> {
    let mut rng = Rng::new(wanted.seed);
    let difficulty = wanted.difficulty.to_lowercase();
    let tagged = |entry: &Entry| entry.difficulty.contains(&difficulty);
    let suits =
        |entry: &Entry, any_will_do| any_will_do || entry.difficulty.is_empty() || tagged(entry);
    let mut any_will_do = false;
    let entries: Box<dyn Iterator<Item = Result<Entry, Error>>> = if is_script(path) {
        // A script may know fewer questions than are wanted, so the attempts are limited.
        Box::new((0..wanted.count * 8 + 20).map(move |index| {
            let args = json!({"difficulty": wanted.difficulty, "index": index});
            quiz::from_keys(
                &script::call(path, "question", &args, rng.seed())?,
                path.parent(),
            )
        }))
    } else {
        let mut pack = quiz::read_with(path, options)?;
        pack.why_empty().map_or(Ok(()), Err)?;
        // Before the shuffle, so that kinds which a game does not take cannot change its deal.
        pack.questions.retain(|entry| wanted.takes(&entry.question));
        // A pack cannot know of a level that a user has added, and must not lose out for that.
        any_will_do = !DIFFICULTIES.contains(&&*difficulty) && !pack.questions.iter().any(tagged);
        rng.shuffle(&mut pack.questions);
        pack.questions
            .sort_by_key(|entry| !suits(entry, any_will_do));
        Box::new(pack.questions.into_iter().map(Ok))
    };

    let mut drawn = Vec::new();
    let mut seen = HashSet::new();
    for entry in entries {
        let mut entry = entry?;
        // A game of SDK 1.0 could not show it.
        entry.question.lacks_picture &= !wanted.kinds.is_empty();
        if !wanted.takes(&entry.question) {
            continue;
        }
        let suits = suits(&entry, any_will_do);
        let next = Drawn::new(entry, suits);
        if seen.insert(next.identity()) {
            drawn.push(next);
        }
        if drawn.len() >= wanted.count {
            break;
        }
    }
    Ok(drawn)
}

/// A challenge code holds a hash of the dealt questions, so they say no more than release 1's did
/// where that would change nothing.
fn without_needless_order(mut question: Question) -> Question {
    let is_wanted = std::mem::take(&mut question.keep_order);
    question.keep_order = is_wanted && !question.keeps_order();
    question
}

/// The questions at these places in a file, with the sources of their pictures.
pub(crate) fn at(path: &Path, options: Options, places: Range<usize>) -> Result<Vec<Drawn>, Error> {
    let entries = quiz::read_with(path, options)?.questions.into_iter();
    let entries = entries.take(places.end).skip(places.start);
    Ok(entries.map(|entry| Drawn::new(entry, true)).collect())
}

fn source(picture: Illustration) -> PictureSource {
    match picture {
        Illustration::File(path) => PictureSource::File(path),
        Illustration::Bytes(bytes) => PictureSource::Bytes(bytes.to_vec()),
    }
}

impl Drawn {
    pub fn new(entry: Entry, suits: bool) -> Self {
        Self {
            question: without_needless_order(entry.question),
            picture: entry.picture.map(source),
            figures: entry.figures.into_iter().map(source).collect(),
            suits,
        }
    }

    /// The question with each of its pictures as `decode` gives it.
    pub fn illustrated<E>(
        self,
        decode: impl Fn(&PictureSource) -> Result<Picture, E>,
    ) -> Result<Question, E> {
        let mut question = self.question;
        question.picture = self.picture.as_ref().map(&decode).transpose()?;
        for (figure, source) in question.figures.iter_mut().zip(&self.figures) {
            figure.picture = decode(source)?;
        }
        Ok(question)
    }

    /// Equal for two that a player would call the same question.
    pub fn identity(&self) -> impl Eq + std::hash::Hash + use<> {
        let question = &self.question;
        // "Match the pairs" is the whole prompt of many a question, so the task counts too.
        let task = format!("{:?}", question.task);
        (
            question.plain_text(),
            question.correct.clone(),
            task,
            self.picture.clone(),
            self.figures.clone(),
        )
    }
}
