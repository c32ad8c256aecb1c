//! Translations, tables, and the user's pictures and questions.

use super::rules::within;
use super::section::{Section, section};
use crate::call_context::{Deal, with_deal};
use crate::slip::{Refusal, Thrown, throw};
use crate::value::{map, text};
use parlour_protocol::quiz::{Question, Task};
use parlour_protocol::wire::OptionKind;
use parlour_protocol::{Arg, Artwork, Error, GameOption, Text, phrase};
use rhai::{Array, Dynamic, Engine, EvalAltResult, INT, Map, Position};
use serde::Deserialize;
use std::sync::Arc;

const MAX_PICTURES: usize = 64;
/// As many as a lesson holds.
const MAX_QUESTIONS: usize = parlour_content::MAX_KIT_QUESTIONS;

/// Any TOML table. Only the script knows what it should hold.
#[derive(Deserialize)]
#[serde(transparent)]
pub(crate) struct Table(toml::Table);

impl parlour_protocol::Table for Table {}

pub(super) const CONTENT: Section = section! { "Content";
    "tr(id, #{ count: 3 })": "A message of `lang/<code>.ftl`, for wherever a text is shown. The variables may be left out" =>
        |id: &str| Text::message(id),
        message;
    "table(name)": "In `start`: the file `<name>.toml` as a map, with the user's changes. Results rank apart if those differ" => table;
    "pictures(key, count)": "In `start`: up to `count` different pictures (64 at most) from the option `key`, each `#{ image, title }`" => pictures;
    "questions(key, count)": "In `start`: up to `count` different questions from the packs of the option `key`" => questions;
    "question.prompt()": "What a question asks, as a string" =>
        |question: Arc<Question>| question.plain_text();
    "question.terms()": "A list of `[term, answer]`: a matching question's pairs, or else its prompt and answer. It is empty where plain words would not do" =>
        |question: Arc<Question>| terms(&question);
};

/// A player's name or a picture's title is a text, and may be wanted in a plain string.
pub(super) fn let_texts_join_strings(engine: &mut Engine) {
    engine.register_fn("to_string", |text: &mut Text| text.to_string());
    engine.register_fn("+", |text: Text, rest: &str| format!("{text}{rest}"));
    engine.register_fn("+", |first: &str, text: Text| format!("{first}{text}"));
}

fn message(id: &str, variables: Map) -> Thrown<Text> {
    let mut message = Text::message(id);
    for (name, value) in &variables {
        let whole = value.as_int().map(Arg::from);
        let number = whole.or_else(|_| value.as_float().map(Arg::from));
        message = message.arg(name, number.or_else(|_| text(value).map(Arg::from))?);
    }
    Ok(message)
}

/// Content that is not there is no slip of the script's.
fn refused(error: Error) -> Box<EvalAltResult> {
    let refusal = Dynamic::from(Refusal(error.text().clone()));
    EvalAltResult::ErrorRuntime(refusal, Position::NONE).into()
}

fn table(name: &str) -> Thrown<Dynamic> {
    let read = |deal: &Deal| deal.host.table::<Table>(name).map_err(refused);
    rhai::serde::to_dynamic(with_deal("table", read)?.0)
}

fn option<'a>(
    deal: &'a Deal,
    key: &str,
    kind: &str,
    fits: fn(&OptionKind) -> bool,
) -> Thrown<&'a GameOption> {
    let mut options = deal.options.iter();
    let found = options.find(|option| option.key == key && fits(&option.kind));
    found.ok_or_else(|| {
        throw(phrase!(
            "script-no-option",
            "game.toml has no option `{key}` of the kind `{kind}`",
            key = key,
            kind = kind
        ))
    })
}

fn pictures(key: &str, count: INT) -> Thrown<Array> {
    let count = within("count", count, 1, MAX_PICTURES)? as u32;
    let artworks = with_deal("pictures", |deal| {
        option(deal, key, "pictures", |kind| *kind == OptionKind::Picture)?;
        deal.host.artworks(&deal.setup, key, count).map_err(refused)
    })?;
    let entry = |artwork: Artwork| {
        map([
            ("image", Dynamic::from(artwork.picture)),
            ("title", Dynamic::from(artwork.title)),
        ])
    };
    Ok(artworks.into_iter().map(entry).collect())
}

fn questions(key: &str, count: INT) -> Thrown<Array> {
    let count = within("count", count, 1, MAX_QUESTIONS)? as u32;
    let questions = with_deal("questions", |deal| {
        let is_packs = |kind: &OptionKind| matches!(kind, OptionKind::Quizzes { .. });
        let kinds = &option(deal, key, "packs", is_packs)?.kinds;
        let setup = &deal.setup;
        let difficulty = setup.option("difficulty");
        let drawn = deal.host.questions_of(kinds, setup, key, difficulty, count);
        drawn.map_err(refused)
    })?;
    let shared = questions.into_iter().map(Arc::new);
    Ok(shared.map(Dynamic::from).collect())
}

fn terms(question: &Question) -> Array {
    let is_plain = question.code.is_none()
        && question.picture.is_none()
        && !question.lacks_picture
        && question.figures.is_empty()
        && question.formulas.is_empty()
        && question.code_blocks.is_empty();
    let pairs = match &question.task {
        _ if !is_plain || question.keeps_order() || question.wildcards => Vec::new(),
        Task::Match { pairs, .. } => pairs.clone(),
        Task::One | Task::Card | Task::Number { .. } => {
            let answers = question.solution().into_iter();
            answers.map(|it| (question.prompt.clone(), it)).collect()
        }
        _ => Vec::new(),
    };
    let list = |(term, answer): (String, String)| vec![Dynamic::from(term), answer.into()].into();
    pairs.into_iter().map(list).collect()
}
