//! A game's way to its content.

use crate::quiz::{Deck, Kind, Question};
use crate::wire::{Answer, Ask, Problem, decode, encode};
use crate::{Artwork, Picture, Rect, Result, Setup, Table, Text};
use parlour_protocol::table::{self, Fingerprint, Shape};
use parlour_protocol::wording;
use serde::{Serialize, de::DeserializeOwned};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

/// Tables, scripts, questions, pictures and a cache. It is cheap to clone, and works from any thread.
///
/// Names are relative to `content/games/<id>/`, without the file's ending. A user's file wins over the
/// game's own; the host reports a faulty one with file, line and cause, and falls back.
#[derive(Clone)]
pub struct Host {
    answer: Arc<dyn Fn(Ask) -> Answer + Send + Sync>,
    /// Of the rule values read so far.
    rules: Arc<Mutex<Fingerprint>>,
    /// What [`rank_in`](Self::rank_in) has said.
    division: Arc<OnceLock<String>>,
}

impl std::fmt::Debug for Host {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Host")
    }
}

impl Host {
    #[doc(hidden)]
    pub fn new(answer: Arc<dyn Fn(Ask) -> Answer + Send + Sync>) -> Self {
        Self {
            answer,
            rules: Arc::default(),
            division: Arc::default(),
        }
    }

    /// The same host, with nothing read yet.
    pub(crate) fn afresh(&self) -> Self {
        Self::new(self.answer.clone())
    }

    pub(crate) fn rules(&self) -> std::sync::MutexGuard<'_, Fingerprint> {
        self.rules.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What results must share, besides their options, to rank together.
    pub(crate) fn rules_name(&self) -> String {
        let hash = self.rules().hex();
        match self.division.get() {
            Some(division) => format!("{division}:{hash}"),
            None => hash,
        }
    }

    /// Ranks this game only with those of the same `division`, where something that is no option decides
    /// how hard it is. Call it once, in [`start`](crate::Game::start). The name is shown as it is in every
    /// language, so keep it to figures, such as `4×3`.
    pub fn rank_in(&self, division: &str) {
        self.division.get_or_init(|| division.into());
    }

    pub(crate) fn ask(&self, ask: Ask) -> Result<Answer> {
        let mut answer = (self.answer)(ask);
        answer
            .error
            .take()
            .map_or(Ok(answer), |error| Err(error.into()))
    }

    pub(crate) fn report(&self, problems: impl IntoIterator<Item = Problem>) {
        for problem in problems.into_iter().filter(|problem| !problem.warning) {
            (self.answer)(Ask::Report { problem });
        }
    }

    /// Reads `<name>.toml`, its layers merged key by key.
    pub fn table<T: Table>(&self, name: &str) -> Result<T> {
        self.read(name, Shape::Whole, "")
    }

    /// Reads the section `[key]` of a table of [levels](crate::GameOption::levels).
    pub fn level<T: Table>(&self, table: &str, key: &str) -> Result<T> {
        self.read(table, Shape::Levels, key)
    }

    /// Reads `<folder>/<key>.toml`, one of some [level files](crate::GameOption::level_files).
    pub fn level_file<T: Table>(&self, folder: &str, key: &str) -> Result<T> {
        self.read(&format!("{folder}/{key}"), Shape::Level, "")
    }

    /// The keys of the level files in `folder`, the user's among them.
    pub fn level_files(&self, folder: &str) -> Result<Vec<String>> {
        let name = folder.into();
        Ok(self.ask(Ask::Folder { name })?.names)
    }

    fn read<T: Table>(&self, name: &str, shape: Shape, key: &str) -> Result<T> {
        let layers = self.ask(Ask::Table { name: name.into() })?.layers;
        let (entries, problems) = table::read::<T>(&layers, shape);
        let entry = entries.into_iter().find(|entry| entry.key == key);
        let Some(entry) = entry else {
            let fault = problems.iter().find(|problem| !problem.warning);
            let missing = || wording::game::no_table(name);
            return Err(fault.map_or_else(missing, Problem::text).into());
        };
        self.report(problems);
        if T::IS_RULES {
            self.rules().add(&entry.fingerprint.hex());
        }
        Ok(entry.value)
    }

    /// Calls `function` in `<name>.rhai` with one map, made from the struct `args`. The script's
    /// `rand` starts from `seed`. If a user's script fails, the game's own answers.
    pub fn script<R: DeserializeOwned>(
        &self,
        name: &str,
        function: &str,
        args: &impl Serialize,
        seed: u64,
    ) -> Result<R> {
        self.script_where(name, function, args, seed, |_| Ok(()))
    }

    /// Like [`script`](Self::script), but an answer that `accept` objects to counts as the script's failure.
    pub fn script_where<R: DeserializeOwned>(
        &self,
        name: &str,
        function: &str,
        args: &impl Serialize,
        seed: u64,
        accept: impl Fn(&R) -> Result<(), String>,
    ) -> Result<R> {
        self.script_checked(name, function, args, seed, |value| Ok(accept(value)?))
    }

    /// Like [`script_where`](Self::script_where), with an objection that is translated. Give its
    /// English with [`Text::or`], for the command line.
    pub fn script_checked<R: DeserializeOwned>(
        &self,
        name: &str,
        function: &str,
        args: &impl Serialize,
        seed: u64,
        check: impl Fn(&R) -> Result<()>,
    ) -> Result<R> {
        let args = encode(args)?;
        let call = |objection: Option<&Text>| {
            self.ask(Ask::Script {
                name: name.into(),
                function: function.into(),
                args: args.clone().into(),
                seed,
                rejected: objection.map(Text::to_string),
                objection: objection.cloned().map(Box::new),
            })
        };
        let read = |answer: Answer| -> Result<R> {
            let value = decode(&answer.value)
                .map_err(|error| wording::value::returned(function, &error.to_string()))?;
            check(&value)?;
            Ok(value)
        };
        read(call(None)?).or_else(|error| read(call(Some(error.text()))?))
    }

    /// In [`Game::start`](crate::Game::start), counts `<name>.rhai` among the rule values: results
    /// reached under another script then rank apart. Comment lines and spacing make no difference.
    pub fn rank_by_script(&self, name: &str) -> Result<()> {
        for layer in self.ask(Ask::ScriptSource { name: name.into() })?.layers {
            let code = layer
                .text
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            self.rules()
                .add(&code.flat_map(str::split_whitespace).collect::<String>());
        }
        Ok(())
    }

    /// Up to `count` different questions, in random order, from the packs chosen in the
    /// [quiz option](crate::GameOption::quizzes) `key`. Those that suit `difficulty` come first.
    /// They are all of the [basic kinds](Kind::BASIC).
    pub fn questions(
        &self,
        setup: &Setup,
        key: &str,
        difficulty: &str,
        count: u32,
    ) -> Result<Vec<Question>> {
        self.questions_of(&[], setup, key, difficulty, count)
    }

    /// Like [`questions`](Self::questions), of the `kinds` that the option
    /// [names](crate::GameOption::kinds). Show them with [`Node::question`](crate::Node::question).
    pub fn questions_of(
        &self,
        kinds: &[Kind],
        setup: &Setup,
        key: &str,
        difficulty: &str,
        count: u32,
    ) -> Result<Vec<Question>> {
        Ok(self
            .ask(Ask::Questions {
                packs: packs(setup, key),
                difficulty: difficulty.into(),
                count,
                seed: setup.seed,
                kinds: kinds.to_vec(),
            })?
            .questions)
    }

    /// The questions that `deck` asks for, whatever their difficulty, from the packs chosen in the
    /// [quiz option](crate::GameOption::quizzes) `key`; or those to
    /// [practise](crate::GameOption::practised_if).
    pub fn deck(&self, setup: &Setup, key: &str, deck: Deck) -> Result<Vec<Question>> {
        let ask = Ask::Deck {
            packs: packs(setup, key),
            deck,
            seed: setup.seed,
            picks: setup.practice.clone(),
        };
        Ok(self.ask(ask)?.questions)
    }

    /// The picture chosen in the [picture option](crate::GameOption::picture) `key`.
    pub fn artwork(&self, setup: &Setup, key: &str) -> Result<Artwork> {
        let answer = self.ask(Ask::Artwork {
            category: setup.option(key).into(),
            picture: chosen_picture(setup),
            seed: setup.seed,
        })?;
        let mut artwork = answer.artwork.ok_or_else(wording::game::no_pictures)?;
        let position = setup
            .parse::<u8>("crop")
            .map_or(0.5, |percent| f32::from(percent.min(100)) / 100.0);
        artwork.crop = artwork.picture.square(position);
        Ok(artwork)
    }

    /// Up to `count` different pictures (at most 64) from the category of the
    /// [picture option](crate::GameOption::picture) `key`, the chosen one first. Each crop is the
    /// middle square.
    pub fn artworks(&self, setup: &Setup, key: &str, count: u32) -> Result<Vec<Artwork>> {
        let answer = self.ask(Ask::Artworks {
            category: setup.option(key).into(),
            picture: chosen_picture(setup),
            count,
            seed: setup.seed,
        })?;
        let mut artworks = answer.artworks;
        for artwork in &mut artworks {
            artwork.crop = artwork.picture.square(0.5);
        }
        Ok(artworks)
    }

    /// The mean colours of `crop` of a picture, as `side` rows of `side` (at most 256).
    pub fn sample(&self, picture: &Picture, crop: Rect, side: u32) -> Result<Vec<[u8; 3]>> {
        let answer = self.ask(Ask::Sample {
            picture: picture.clone(),
            crop,
            side,
        })?;
        Ok(answer.value.as_chunks().0.to_vec())
    }
}

fn chosen_picture(setup: &Setup) -> Option<String> {
    let name = setup.option("picture");
    (!name.is_empty()).then(|| name.into())
}

fn packs(setup: &Setup, key: &str) -> Vec<parlour_protocol::PackId> {
    let ids = setup.option(key).split(',');
    ids.filter(|id| !id.is_empty()).map(Into::into).collect()
}
