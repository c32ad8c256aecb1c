//! What a player chooses at set-up.

use crate::phrase;
use crate::quiz::Kind;
use crate::table::Reader;
use crate::{Image, OptionKey, Table, Text};
use serde::{Deserialize, Serialize};

/// One thing to choose at set-up, or with `--set key=value`. Its label is the message
/// `option-<key>`, and a choice's is `<key>-<choice>`; the host has those for `difficulty`
/// (`easy`, `medium`, `hard`) and `opponent` in all its languages.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[must_use]
pub struct GameOption {
    #[doc(hidden)]
    pub key: OptionKey,
    #[doc(hidden)]
    pub label: Text,
    #[doc(hidden)]
    pub kind: OptionKind,
    /// Empty for the first choice.
    #[doc(hidden)]
    pub default: String,
    #[doc(hidden)]
    pub cosmetic: bool,
    #[doc(hidden)]
    pub seat: bool,
    /// The seat may stay empty, with the value `none`.
    #[doc(hidden)]
    pub optional: bool,
    /// The kinds of question that a quiz option takes; none for the basic ones.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub kinds: Vec<Kind>,
    /// What a number may be in place of one.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub word: Option<String>,
    /// Another option, and its values with which this one applies.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub condition: Option<(OptionKey, Vec<String>)>,
    /// Another option, and its value with which this one's packs are practised.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<(OptionKey, String)>,
    /// Another option, and its value with which this one's questions can be sealed.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub sealable: Option<(OptionKey, String)>,
    /// Another option, and its value with which this one's picture is not cut to a square.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "Option::is_none")]
    pub whole: Option<(OptionKey, String)>,
    /// Whether the game was published without it.
    #[doc(hidden)]
    #[serde(skip_serializing_if = "crate::wire::is_default")]
    pub added: bool,
    #[serde(skip)]
    #[doc(hidden)]
    pub reader: Option<Reader>,
}

/// Where an option's values come from.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "is", rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum OptionKind {
    Choice {
        choices: Vec<Choice>,
    },
    Switch,
    Number {
        min: i64,
        max: i64,
    },
    Levels {
        table: String,
    },
    LevelFiles {
        folder: String,
    },
    /// Pack ids, separated by commas.
    Quizzes {
        default_tag: String,
    },
    /// A category. It brings the keys `picture` (a file in it; empty draws one) and `crop` (0 to 100).
    Picture,
    /// From a newer SDK: always its default.
    #[default]
    #[serde(other)]
    Unknown,
}

/// One value of an option. A plain `&str` is one too.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
#[must_use]
pub struct Choice {
    #[doc(hidden)]
    pub key: String,
    #[doc(hidden)]
    pub label: Text,
    #[doc(hidden)]
    pub about: Option<Text>,
    #[doc(hidden)]
    pub image: Option<Image>,
}

impl Choice {
    /// The choice whose value is `key`.
    pub fn new(key: &str) -> Self {
        Self {
            key: key.into(),
            ..Self::default()
        }
    }

    /// Says plainly what choosing it means.
    pub fn about(self, about: impl Into<Text>) -> Self {
        Self {
            about: Some(about.into()),
            ..self
        }
    }

    /// Shows a picture with it.
    pub fn image(self, image: Image) -> Self {
        Self {
            image: Some(image),
            ..self
        }
    }

    pub(crate) fn labelled_for(self, option: &str) -> Self {
        Self {
            label: Text::message(format!("{option}-{}", self.key)).or(&self.key),
            ..self
        }
    }
}

impl From<&str> for Choice {
    fn from(key: &str) -> Self {
        Self::new(key)
    }
}

impl GameOption {
    fn of(key: &str, kind: OptionKind) -> Self {
        Self {
            key: key.into(),
            label: Text::message(format!("option-{key}")).or(key),
            kind,
            ..Default::default()
        }
    }

    /// One of a fixed list.
    pub fn choice(key: &str, choices: impl IntoIterator<Item = impl Into<Choice>>) -> Self {
        let choices = choices
            .into_iter()
            .map(|choice| choice.into().labelled_for(key))
            .collect();
        Self::of(key, OptionKind::Choice { choices })
    }

    /// `true` or `false`; off unless told otherwise.
    pub fn switch(key: &str) -> Self {
        Self::of(key, OptionKind::Switch).starts_as(false)
    }

    /// A whole number in `range`.
    pub fn number(key: &str, range: std::ops::RangeInclusive<i64>) -> Self {
        Self::of(
            key,
            OptionKind::Number {
                min: *range.start(),
                max: *range.end(),
            },
        )
        .starts_as(range.start())
    }

    /// One of the `[sections]` of `<table>.toml`, each a `T`; read it with
    /// `Host::level`. A user adds a level by adding a section, which may
    /// also have a `title`, a `description` and an `order`.
    pub fn levels<T: Table>(key: &str, table: &str) -> Self {
        Self {
            reader: Some(Reader::of::<T>()),
            ..Self::of(
                key,
                OptionKind::Levels {
                    table: table.into(),
                },
            )
        }
    }

    /// Like [`levels`](Self::levels), with a file in `folder` for each; read it with
    /// `Host::level_file`.
    pub fn level_files<T: Table>(key: &str, folder: &str) -> Self {
        Self {
            reader: Some(Reader::of::<T>()),
            ..Self::of(
                key,
                OptionKind::LevelFiles {
                    folder: folder.into(),
                },
            )
        }
    }

    /// Quiz packs, by default the bundled ones tagged `default_tag`; draw on them with
    /// `Host::questions`.
    pub fn quizzes(key: &str, default_tag: &str) -> Self {
        Self::of(
            key,
            OptionKind::Quizzes {
                default_tag: default_tag.into(),
            },
        )
    }

    /// Says which kinds of question a [quiz option](Self::quizzes) takes, so that set-up can tell
    /// the player what is left out; draw on them with
    /// `Host::questions_of`. A Parlour that lacks the
    /// [question widget](crate::Node::question) refuses the game.
    pub fn kinds(self, kinds: &[Kind]) -> Self {
        Self {
            kinds: kinds.to_vec(),
            ..self
        }
    }

    /// A category, a picture in it and a square of that; get it with
    /// `Host::artwork`. It is [cosmetic](Self::cosmetic).
    pub fn picture(key: &str) -> Self {
        Self::of(key, OptionKind::Picture).cosmetic()
    }

    /// Says that the game uses all of its [picture](Self::picture) while the option `key` is `value`,
    /// so that set-up offers no square to move.
    pub fn whole_if(self, key: &str, value: &str) -> Self {
        Self {
            whole: Some((key.into(), value.into())),
            ..self
        }
    }

    /// Marks an option that an earlier version of the game lacked, and whose default plays as that did.
    /// Earlier challenge codes keep their meaning, and results at the default rank with earlier ones.
    /// It may stand anywhere in the manifest, but after those that were added before it.
    pub fn added(self) -> Self {
        Self {
            added: true,
            ..self
        }
    }

    /// Lets a [number](Self::number) be `word` instead, such as `all`, and makes that its default.
    /// Its label is the message `<key>-<word>`.
    pub fn or_word(self, word: &str) -> Self {
        Self {
            word: Some(word.into()),
            ..self.starts_as(word)
        }
    }

    /// Offers the option only while the option `key` has one of these `values`. Otherwise it is at
    /// its default.
    pub fn only_if(self, key: &str, values: &[&str]) -> Self {
        let values = values.iter().map(ToString::to_string).collect();
        Self {
            condition: Some((key.into(), values)),
            ..self
        }
    }

    /// While the option `key` is `value`, `Host::deck` gives what the player should practise of these
    /// [packs](Self::quizzes): misses first, then what is due, then what is new. The launcher says
    /// how much there is, a click at set-up chooses one pack alone, and packs on the Content screen
    /// offer the game.
    pub fn practised_if(self, key: &str, value: &str) -> Self {
        Self {
            practice: Some((key.into(), value.into())),
            ..self
        }
    }

    /// While the option `key` is `value`, a teacher may seal a lesson on these [packs](Self::quizzes).
    /// Its questions then have no key, and [`Setup::sealed`](crate::Setup::sealed) is set: show no
    /// verdict and no score. The teacher's computer marks the answers.
    pub fn sealable_if(self, key: &str, value: &str) -> Self {
        Self {
            sealable: Some((key.into(), value.into())),
            ..self
        }
    }

    /// Sets the default, in place of the first choice.
    pub fn starts_as(self, value: impl ToString) -> Self {
        Self {
            default: value.to_string(),
            ..self
        }
    }

    /// Lets results rank together whatever this option's value.
    pub fn cosmetic(self) -> Self {
        Self {
            cosmetic: true,
            ..self
        }
    }

    /// Makes the option fill the next seat: its choices, if any, are the computer's levels, and the
    /// host adds the other profiles. The value is the level, or `profile` for a person.
    pub fn seat(self) -> Self {
        Self { seat: true, ..self }
    }

    /// A [seat](Self::seat) that may stay empty, with the value `none`.
    pub fn optional_seat(self) -> Self {
        Self {
            optional: true,
            ..self.seat()
        }
    }

    pub(super) fn fault(&self) -> Option<Text> {
        let key = self.key.as_str();
        let default = &self.default;
        let allowed = match &self.kind {
            OptionKind::Choice { choices } if choices.is_empty() && !self.seat => {
                return Some(phrase!(
                    "fault-manifest-no-choices",
                    "the option `{key}` has no choices: give it some",
                    key = key
                ));
            }
            OptionKind::Choice { choices } => {
                default.is_empty()
                    || (self.optional && default == "none")
                    || choices.iter().any(|choice| choice.key == *default)
            }
            OptionKind::Switch => default.parse::<bool>().is_ok(),
            OptionKind::Number { .. } if self.word.as_ref() == Some(default) => true,
            OptionKind::Number { min, max } => default
                .parse()
                .is_ok_and(|value| (*min..=*max).contains(&value)),
            _ => true,
        };
        (!allowed).then(|| {
            phrase!(
                "fault-manifest-default",
                "the option `{key}` cannot be `{value}`: correct its `starts_as`",
                key = key,
                value = default
            )
        })
    }
}
