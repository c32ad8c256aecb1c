//! `game.toml`, and the manifest that it stands for.

use crate::folder::DECLARATION;
use crate::slip::{LoadError, at};
use parlour_import::text::line_at;
use parlour_protocol::quiz::Kind;
use parlour_protocol::wire::OptionKind;
use parlour_protocol::wording::syntax::Mistake;
use parlour_protocol::wording::{table, value};
use parlour_protocol::{Choice, GameOption, Manifest, Ranking, Text, phrase};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use std::collections::BTreeMap;
use toml::Spanned;

/// The version of all that a script game may use: the keys of `game.toml`, the functions that are
/// called and those that can be. It is raised when any is added, and none is ever taken away.
pub const API: u32 = 1;

const PLACES: u32 = 10;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "api")]
    _api: std::num::NonZeroU32,
    id: Spanned<String>,
    version: String,
    title: Option<String>,
    tagline: Option<String>,
    rules: Option<String>,
    #[serde(default)]
    controls: Vec<(String, String)>,
    #[serde(default)]
    open: bool,
    #[serde(default)]
    hints: bool,
    undo: Option<bool>,
    #[serde(default)]
    timed: bool,
    #[serde(default)]
    ranking: Order,
    #[serde(default)]
    option: Vec<Spanned<Setting>>,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Order {
    #[default]
    Wins,
    HighScore,
    LowScore,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Setting {
    key: String,
    kind: SettingKind,
    label: Option<String>,
    #[serde(default)]
    choices: Vec<String>,
    default: Option<toml::Value>,
    range: Option<(i64, i64)>,
    questions: Option<Vec<Kind>>,
    #[serde(default)]
    only_if: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    added: bool,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum SettingKind {
    Choice,
    Switch,
    Number,
    Seat,
    OptionalSeat,
    Packs,
    Pictures,
}

/// What `game.toml` says.
pub(crate) struct Declaration {
    pub manifest: Manifest,
    /// Whether every seat sees the whole state, so that it may be searched.
    pub is_open: bool,
}

impl Declaration {
    /// `messages` are the ids in the game's translations, which win over the file's own words.
    pub fn read(source: &str, messages: &[String]) -> Result<Self, LoadError> {
        /// All that is sure to be readable in a file for a later API.
        #[derive(Deserialize)]
        struct Needs {
            api: u32,
        }
        if parse::<Needs>(source)?.api > API {
            return Err(LoadError::TooNew);
        }
        let file: File = parse(source)?;
        let words = Words(messages);
        let mut manifest = heading(&file, words);
        let sound = |manifest: &Manifest, offset| match manifest.faults().into_iter().next() {
            Some(cause) => Err(fault(source, offset, in_own_terms(cause))),
            None => Ok(()),
        };
        sound(&manifest, file.id.span().start)?;
        for setting in &file.option {
            let offset = setting.span().start;
            let option = setting.get_ref().option(&manifest, words);
            manifest = manifest.option(option.map_err(|cause| fault(source, offset, cause))?);
            sound(&manifest, offset)?;
        }
        Ok(Self {
            manifest,
            is_open: file.open,
        })
    }

    /// The computer levels of all the seats.
    pub fn levels(&self) -> impl Iterator<Item = &str> {
        let seats = self.manifest.options.iter().filter(|option| option.seat);
        let levels = seats.flat_map(|option| match &option.kind {
            OptionKind::Choice { choices } => &choices[..],
            _ => &[],
        });
        levels.map(|level| level.key.as_str())
    }
}

fn heading(file: &File, words: Words) -> Manifest {
    let id = file.id.get_ref();
    let said = |id, plain: &Option<String>| words.text(id, plain.as_deref().unwrap_or(" ").trim());
    let mut manifest = Manifest::new(id, &file.version)
        .confined()
        .title(words.text("title", file.title.as_ref().unwrap_or(id)))
        .tagline(said("tagline", &file.tagline))
        .rules(said("rules", &file.rules))
        .ranking(match file.ranking {
            Order::Wins => Ranking::by_wins(),
            Order::HighScore => Ranking::by_high_score(PLACES),
            Order::LowScore => Ranking::by_score(PLACES),
        });
    for (input, effect) in &file.controls {
        manifest = manifest.control(words.text(input, input), words.text(effect, effect));
    }
    manifest.undo = file.undo.unwrap_or(true);
    manifest.hints = file.hints;
    manifest.timed = file.timed;
    manifest
}

impl Setting {
    /// `earlier` has the options that stand before it.
    fn option(&self, earlier: &Manifest, words: Words) -> Result<GameOption, Text> {
        let key = &*self.key;
        // The set-up that a script is given has that key already.
        if key == "seats" {
            return Err(table::key_is(key, table::unknown_key()));
        }
        let choices = self.choices.iter().map(String::as_str);
        let mut option = match self.kind {
            SettingKind::Choice => GameOption::choice(key, choices),
            SettingKind::Seat => GameOption::choice(key, choices).seat(),
            SettingKind::OptionalSeat => GameOption::choice(key, choices).optional_seat(),
            SettingKind::Switch => GameOption::switch(key),
            SettingKind::Number => {
                let missing = || value::reword("missing field `range`").unwrap_or_default();
                let (least, most) = self.range.ok_or_else(missing)?;
                GameOption::number(key, least..=most)
            }
            SettingKind::Packs => {
                let kinds = self.questions.as_deref().unwrap_or(Kind::SCORED);
                if kinds.is_empty() || kinds.contains(&Kind::Unknown) {
                    return Err(table::key_is("questions", table::must_be(KINDS)));
                }
                GameOption::quizzes(key, "programming").kinds(kinds)
            }
            // No option has an empty key, so this always holds: a script gets its pictures whole.
            SettingKind::Pictures => GameOption::picture(key).whole_if("", ""),
        };
        let id = format!("option-{key}");
        option.label = match &self.label {
            Some(label) => words.text(&id, label),
            None => Text::message(id).or(capitalised(key)),
        };
        if let OptionKind::Choice { choices } = &mut option.kind {
            choices.iter_mut().for_each(|it| words.label(it, key));
        }
        match &self.default {
            Some(toml::Value::String(default)) => option.default.clone_from(default),
            Some(default) => option.default = default.to_string(),
            None => {}
        }
        for (other, values) in &self.only_if {
            let is_known = earlier.options.iter().any(|it| it.key == **other);
            if !is_known || option.condition.is_some() {
                return Err(table::key_is(other, table::unknown_key()));
            }
            option.condition = Some((other.as_str().into(), values.clone()));
        }
        option.added = self.added;
        Ok(option)
    }
}

const KINDS: &str = "choice, true-false, typed, several, number, match, order, gaps, card";

/// The ids of a game's own messages.
#[derive(Clone, Copy)]
struct Words<'a>(&'a [String]);

impl Words<'_> {
    fn has(self, id: &str) -> bool {
        self.0.iter().any(|known| known == id)
    }

    fn text(self, id: &str, plain: &str) -> Text {
        match self.has(id) {
            true => Text::message(id).or(plain),
            false => plain.into(),
        }
    }

    /// The host has words for `easy`, `medium` and `hard` in all its languages.
    fn label(self, choice: &mut Choice, option: &str) {
        let own = format!("{option}-{}", choice.key);
        let about = format!("{own}-about");
        let id = match self.has(&own) {
            true => own,
            false => format!("difficulty-{}", choice.key),
        };
        choice.label = Text::message(id).or(capitalised(&choice.key));
        choice.about = self.has(&about).then(|| Text::message(about));
    }
}

/// The SDK's remedy for a wrong default names a method of its own.
fn in_own_terms(fault: Text) -> Text {
    match (fault.message.as_deref(), &fault.args[..]) {
        (Some("fault-manifest-default"), [(_, key), (_, value)]) => phrase!(
            "script-default",
            "the option `{key}` cannot be `{value}`: correct its `default`",
            key = key.clone(),
            value = value.clone()
        ),
        _ => fault,
    }
}

fn capitalised(key: &str) -> String {
    let mut letters = key.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect::<String>().replace('_', " ")
}

fn fault(source: &str, offset: usize, cause: Text) -> LoadError {
    LoadError::Faulty(at(DECLARATION, Some(line_at(source, offset)), cause))
}

fn parse<T: DeserializeOwned>(source: &str) -> Result<T, LoadError> {
    let offset = |error: &toml::de::Error| error.span().map_or(0, |span| span.start);
    if let Err(error) = source.parse::<toml::Table>() {
        let line = source.lines().nth(line_at(source, offset(&error)) - 1);
        let mistake = Mistake::in_toml(error.message(), line.unwrap_or_default());
        return Err(fault(source, offset(&error), mistake.text()));
    }
    toml::from_str(source).map_err(|error| {
        let message = error.message().trim();
        let cause = value::reword(message).unwrap_or_else(|| message.into());
        fault(source, offset(&error), cause)
    })
}
