//! What a game says about itself. The host builds the launcher card, set-up, help and `--set` from it.

mod option;
mod ranking;

pub use option::{Choice, GameOption, OptionKind};
pub use ranking::{Column, Ranking, RankingKind};

use crate::phrase;
use crate::table::Reader;
use crate::wire::CarriedFile;
use crate::{GameId, Image, Table, Text};
use serde::{Deserialize, Serialize};

/// A game's description. Unless they are set here, its title, line and rules are the messages
/// `title`, `tagline` and `rules` of its translations, and its cover is `art/cover.svg`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[must_use]
pub struct Manifest {
    #[doc(hidden)]
    pub id: GameId,
    #[doc(hidden)]
    pub version: String,
    #[doc(hidden)]
    pub title: Text,
    #[doc(hidden)]
    pub tagline: Text,
    /// Paragraphs are separated by an empty line.
    #[doc(hidden)]
    pub rules: Text,
    #[doc(hidden)]
    pub cover: Option<Image>,
    /// What to press, and what it does.
    #[doc(hidden)]
    pub controls: Vec<(Text, Text)>,
    #[doc(hidden)]
    pub options: Vec<GameOption>,
    #[doc(hidden)]
    pub ranking: Ranking,
    #[doc(hidden)]
    pub undo: bool,
    #[doc(hidden)]
    pub hints: bool,
    #[doc(hidden)]
    pub timed: bool,
    #[doc(hidden)]
    pub tutorial: bool,
    #[doc(hidden)]
    pub save_extension: Option<String>,
    #[doc(hidden)]
    pub confined: bool,
    #[doc(hidden)]
    #[serde(skip)]
    pub files: Vec<CarriedFile>,
    #[serde(skip)]
    #[doc(hidden)]
    pub tables: Vec<(String, Reader)>,
}

impl Manifest {
    /// A game for one seat, with undo, that ranks by wins. The `id` is its name for good, in commands,
    /// folders and results: up to 48 lower-case letters, digits, `-` and `_`.
    pub fn new(id: &str, version: &str) -> Self {
        Self {
            id: id.into(),
            version: version.into(),
            title: Text::message("title").or(id),
            tagline: Text::message("tagline").or(" "),
            rules: Text::message("rules").or(" "),
            cover: Some(Image::art("cover")),
            undo: true,
            ..Self::default()
        }
    }

    /// Sets the title.
    pub fn title(self, title: impl Into<Text>) -> Self {
        Self {
            title: title.into(),
            ..self
        }
    }

    /// Sets the line on the launcher's card.
    pub fn tagline(self, tagline: impl Into<Text>) -> Self {
        Self {
            tagline: tagline.into(),
            ..self
        }
    }

    /// Sets the rules. An empty line separates paragraphs.
    pub fn rules(self, rules: impl Into<Text>) -> Self {
        Self {
            rules: rules.into(),
            ..self
        }
    }

    /// Sets the cover, which is shown at 8:5.
    pub fn cover(self, cover: Image) -> Self {
        Self {
            cover: Some(cover),
            ..self
        }
    }

    /// Adds a line to the list of controls: what to press, and what it does.
    pub fn control(mut self, input: impl Into<Text>, effect: impl Into<Text>) -> Self {
        self.controls.push((input.into(), effect.into()));
        self
    }

    /// Adds something to choose at set-up.
    pub fn option(mut self, option: GameOption) -> Self {
        self.options.push(option);
        self
    }

    /// Sets how results rank.
    pub fn ranking(self, ranking: Ranking) -> Self {
        Self { ranking, ..self }
    }

    /// Forbids undo.
    pub fn no_undo(self) -> Self {
        Self {
            undo: false,
            ..self
        }
    }

    /// Offers a Hint button, which calls `Game::think`.
    pub fn hints(self) -> Self {
        Self {
            hints: true,
            ..self
        }
    }

    /// Says that time matters: the game pauses when the window loses focus.
    pub fn timed(self) -> Self {
        Self {
            timed: true,
            ..self
        }
    }

    /// Offers a tutorial: a game with [`Setup::tutorial`](crate::Setup::tutorial) set and the default
    /// options, which is neither saved nor ranked.
    pub fn tutorial(self) -> Self {
        Self {
            tutorial: true,
            ..self
        }
    }

    /// Gives up files, the network and other programs, so that the game installs with no warning where
    /// the system can hold it to that. Threads and all that `Host` offers still work. Since SDK 1.1.
    pub fn confined(self) -> Self {
        Self {
            confined: true,
            ..self
        }
    }

    /// Sets the ending of save files, in place of `parlour`.
    pub fn save_extension(self, extension: &str) -> Self {
        Self {
            save_extension: Some(extension.into()),
            ..self
        }
    }

    /// Names a table that no option names, so that `parlour content check` reads it as a `T`.
    pub fn table<T: Table>(mut self, name: &str) -> Self {
        self.tables.push((name.into(), Reader::of::<T>()));
        self
    }

    /// Carries content inside the library, as paths and bytes; see [`carry!`](crate::carry).
    /// A user's files in `content/games/<id>/` still win.
    pub fn content(mut self, files: &[(&str, &[u8])]) -> Self {
        self.files
            .extend(files.iter().map(|(path, bytes)| CarriedFile {
                path: (*path).into(),
                bytes: bytes.to_vec().into(),
            }));
        self
    }

    /// What is wrong with the manifest, each with its remedy.
    #[doc(hidden)]
    pub fn faults(&self) -> Vec<Text> {
        let is_name = |name: &str| {
            (1..=48).contains(&name.len())
                && !name.starts_with('-')
                && name
                    .bytes()
                    .all(|b| b.is_ascii_lowercase() || b.is_ascii_digit() || b == b'-' || b == b'_')
        };
        let mut faults = Vec::new();
        let names = [self.id.as_str()]
            .into_iter()
            .chain(self.options.iter().map(|option| option.key.as_str()))
            .chain(self.save_extension.as_deref());
        for name in names.filter(|name| !is_name(name)) {
            faults.push(phrase!(
                "fault-manifest-name",
                "`{name}` is no valid name: use up to 48 lower-case letters, digits, `-` and `_`",
                name = name
            ));
        }
        for (index, option) in self.options.iter().enumerate() {
            if self.options[..index]
                .iter()
                .any(|earlier| earlier.key == option.key)
            {
                faults.push(phrase!(
                    "fault-manifest-twice",
                    "two options are called `{key}`: rename one",
                    key = option.key.as_str()
                ));
            }
            faults.extend(option.fault());
        }
        if self.options.iter().filter(|option| option.seat).count() > 7 {
            faults.push(phrase!(
                "fault-manifest-seats",
                "there are more than eight seats: remove some"
            ));
        }
        faults
    }
}

/// The named files of the crate's `content/` folder, for [`Manifest::content`]:
/// `carry!["lang/en.ftl", "difficulty.toml"]`.
#[macro_export]
macro_rules! carry {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/content/", $path)).as_slice())),*]
    };
}
