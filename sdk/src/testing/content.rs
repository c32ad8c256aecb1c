//! Stands in for the host's content.

use crate::quiz::{Gap, Kind, Question, Task};
use crate::wire::{Answer, Ask, CarriedFile, CodecError, Layer};
use crate::{Artwork, Picture, Rng};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// How many questions a whole deck has.
const PACK_SIZE: u32 = 10;

type Script = Arc<dyn Fn(&[u8], u64) -> Result<Vec<u8>, CodecError> + Send + Sync>;

#[derive(Clone, Default)]
pub(super) struct TestContent {
    carried: Vec<CarriedFile>,
    pub folders: Vec<PathBuf>,
    pub scripts: BTreeMap<String, Script>,
}

impl TestContent {
    pub fn carrying(carried: Vec<CarriedFile>) -> Self {
        Self {
            carried,
            ..Self::default()
        }
    }

    pub fn answer(&self, ask: Ask) -> Answer {
        let mut answer = Answer::default();
        match ask {
            Ask::Table { name } => answer.layers = self.layers(&format!("{name}.toml")),
            Ask::ScriptSource { name } => answer
                .layers
                .extend(self.layers(&format!("{name}.rhai")).pop()),
            Ask::Folder { name } => answer.names = self.tables_in(&name),
            Ask::Script {
                function,
                args,
                seed,
                ..
            } => {
                let missing = || {
                    Err(format!(
                        "stand in for the script function `{function}` with Playtest::script"
                    ))
                };
                match self.scripts.get(&function).map_or_else(missing, |script| {
                    script(&args, seed).map_err(|error| error.to_string())
                }) {
                    Ok(value) => answer.value = value.into(),
                    Err(cause) => answer.error = Some(cause.into()),
                }
            }
            Ask::Questions { count, kinds, .. } if kinds.is_empty() => {
                answer.questions = (0..count).map(question).collect();
            }
            Ask::Questions { count, kinds, .. } => {
                let in_turn = (0..count).zip(kinds.into_iter().cycle());
                answer.questions = in_turn.map(|(index, kind)| of_kind(index, kind)).collect();
            }
            Ask::Deck { deck, .. } => {
                let in_turn = (0..deck.count.unwrap_or(PACK_SIZE)).zip(deck.kinds.iter().cycle());
                answer.questions = in_turn.map(|(index, kind)| of_kind(index, *kind)).collect();
            }
            Ask::Artwork { .. } => {
                let artwork = answer.artwork.insert(Artwork::default());
                artwork.picture = Picture::new("0", 400, 300);
                artwork.title = "Test".into();
            }
            Ask::Artworks { count, .. } => {
                for number in 0..count.min(64) {
                    let mut artwork = Artwork::default();
                    artwork.picture = Picture::new(number.to_string(), 400, 300);
                    artwork.title = format!("Test {number}").into();
                    answer.artworks.push(artwork);
                }
            }
            Ask::Sample { side, .. } => {
                let mut rng = Rng::new(0);
                answer.value = (0..side * side * 3)
                    .map(|_| rng.below(256) as u8)
                    .collect::<Vec<_>>()
                    .into();
            }
            Ask::Report { problem } => eprintln!("{problem}"),
            Ask::CacheFolder | Ask::Wake | Ask::Unknown => {}
        }
        answer
    }

    fn layers(&self, path: &str) -> Vec<Layer> {
        let carried = self
            .carried
            .iter()
            .filter(|file| file.path == path)
            .map(|file| (path.into(), file.bytes.to_vec()));
        let files = self.folders.iter().map(|folder| folder.join(path));
        let read =
            files.filter_map(|file| Some((file.display().to_string(), std::fs::read(file).ok()?)));
        carried
            .chain(read)
            .map(|(file, bytes)| Layer {
                file,
                text: String::from_utf8_lossy(&bytes).into(),
            })
            .collect()
    }

    fn tables_in(&self, folder: &str) -> Vec<String> {
        let carried = self
            .carried
            .iter()
            .map(|file| PathBuf::from(&file.path))
            .filter(|path| path.parent() == Some(Path::new(folder)));
        let listed = self
            .folders
            .iter()
            .filter_map(|root| root.join(folder).read_dir().ok())
            .flatten()
            .flatten();
        let paths = carried.chain(listed.map(|entry| entry.path()));
        let names = paths.filter_map(|path| {
            Some(
                path.file_name()?
                    .to_str()?
                    .strip_suffix(".toml")?
                    .to_owned(),
            )
        });
        names.collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// A sum. Every third is typed, and the rest have choices.
fn question(index: u32) -> Question {
    let choices = if index % 3 == 2 {
        Vec::new()
    } else {
        (0..4).map(|offset| (index + offset).to_string()).collect()
    };
    Question::new(
        format!("What is {index} + 1?"),
        choices,
        vec![(index + 1).to_string()],
    )
}

/// A question of this kind, on the numbers from `index` up.
fn of_kind(index: u32, kind: Kind) -> Question {
    let number = |offset: u32| (index + offset).to_string();
    let numbers = |count: u32| (0..count).map(number).collect::<Vec<_>>();
    let sum = format!("What is {index} + 1?");
    let (prompt, choices, correct) = match kind {
        Kind::Choice => (sum, numbers(4), vec![number(1)]),
        Kind::TrueFalse => (
            format!("{index} + 1 is {}.", number(1)),
            vec!["True".into(), "False".into()],
            vec!["True".into()],
        ),
        Kind::Several => (
            format!("Which are under {}?", number(2)),
            numbers(4),
            numbers(2),
        ),
        Kind::Match => (format!("Add 1, from {index} on."), vec![], vec![]),
        Kind::Order => (format!("Count from {index}."), vec![], vec![]),
        Kind::Gaps => (format!("{index} + 1 is ___."), vec![], vec![]),
        _ => (sum, vec![], vec![number(1)]),
    };
    let task = match kind {
        Kind::Several => Task::Several,
        Kind::Number => Task::Number {
            value: f64::from(index + 1),
            tolerance: 0.0,
        },
        Kind::Match => Task::Match {
            pairs: (0..3)
                .map(|left| (number(left), number(left + 1)))
                .collect(),
            spare: Vec::new(),
        },
        Kind::Order => Task::Order { items: numbers(3) },
        Kind::Gaps => Task::Gaps {
            gaps: vec![Gap::new(vec![number(1)])],
        },
        Kind::Card => Task::Card,
        _ => Task::One,
    };
    let mut question = Question::new(prompt, choices, correct);
    question.task = task;
    question
}
