//! The kinds of question, the widget's node and its event, with every field filled in.
//! A sample that has been stored must keep its value: for a new field or variant, add a new sample.

use super::messages::{picture, text};
use super::{Sample, sample, with};
use parlour_sdk::prelude::*;
use parlour_sdk::quiz::{Asking, Feedback, Figure, Gap, Kind, Question, Response, Task};
use parlour_sdk::wire::Ask;
use parlour_sdk::wire::node::Layout;

fn texts(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&text| text.into()).collect()
}

fn question() -> Question {
    let feedback = with(|it: &mut Feedback| (it.answer, it.text) = ("a".into(), "No.".into()));
    let figure = with(|it: &mut Figure| {
        it.beside = "b".into();
        it.picture = picture();
        it.description = "A bee".into();
    });
    with(|it: &mut Question| {
        it.prompt = "$x$?".into();
        it.task = Task::Several;
        it.keep_order = true;
        it.choices = texts(&["a", "b"]);
        it.correct = texts(&["b"]);
        it.labels = texts(&["A", "B"]);
        it.feedback = vec![feedback];
        it.figures = vec![figure];
        it.code_blocks = texts(&["a"]);
        it.formulas = texts(&["x"]);
        it.picture_description = "A map".into();
    })
}

fn tasks() -> Vec<Task> {
    let gap = with(|it: &mut Gap| {
        it.accepted = texts(&["1"]);
        it.choices = texts(&["1", "2"]);
        it.tolerance = Some(0.5);
    });
    vec![
        Task::One,
        Task::Several,
        Task::Number {
            value: 9.75,
            tolerance: 0.25,
        },
        Task::Match {
            pairs: vec![("Eye".into(), "Sight".into())],
            spare: texts(&["Taste"]),
        },
        Task::Order {
            items: texts(&["a", "b"]),
        },
        Task::Gaps { gaps: vec![gap] },
        Task::Card,
    ]
}

fn pick() -> parlour_protocol::quiz::Pick {
    parlour_protocol::quiz::Pick {
        pack: "rivers".into(),
        place: 4,
    }
}

fn dealt_question() -> Question {
    with(|it: &mut Question| {
        it.provenance = Some(parlour_protocol::quiz::Provenance {
            pack: "rivers".into(),
            pictures: "0f".into(),
        });
    })
}

pub fn samples() -> Vec<Sample> {
    let kinds = vec![
        Kind::Choice,
        Kind::TrueFalse,
        Kind::Typed,
        Kind::Several,
        Kind::Number,
        Kind::Match,
        Kind::Order,
        Kind::Gaps,
        Kind::Card,
    ];
    let response = Response::new(texts(&["b"]), true);
    let asking = Asking::new(&question(), u64::MAX)
        .order([1, 0])
        .passable()
        .judged(&response)
        .headline(text())
        .brief()
        .room(640.0, 480.0);
    let id = "asking-1".into();
    vec![
        sample("all-tasks", tasks()),
        sample("kind-question", Node::question("q", asking).props.kind),
        sample("all-roles-of-protocol-2", Role::Checkbox),
        sample(
            "question-that-lacks-its-picture",
            with(|it: &mut Question| it.lacks_picture = true),
        ),
        sample("timed-asking", Asking::default().timed()),
        sample("projected-asking", Asking::default().projected()),
        sample(
            "provisional-asking-that-fills-its-room",
            Asking::default()
                .provisional()
                .starting_from(&response)
                .filling(640.0, 480.0),
        ),
        sample("question-with-provenance", dealt_question()),
        sample(
            "answer-with-provenance",
            Answer::marked(&dealt_question(), &response),
        ),
        sample(
            "option-with-word-condition-and-practice",
            with(|it: &mut GameOption| {
                let option = it.clone().or_word("all").only_if("mode", &["test"]);
                *it = option.practised_if("mode", "practice");
            }),
        ),
        sample(
            "option-added-and-whole",
            with(|it: &mut GameOption| *it = it.clone().added().whole_if("shape", "whole")),
        ),
        sample(
            "option-sealable",
            with(|it: &mut GameOption| *it = it.clone().sealable_if("mode", "test")),
        ),
        sample(
            "setup-sealed",
            with(|it: &mut parlour_sdk::Setup| it.sealed = true),
        ),
        sample(
            "setup-with-practice",
            with(|it: &mut parlour_sdk::Setup| it.practice = vec![pick()]),
        ),
        sample(
            "ask-deck",
            Ask::Deck {
                packs: vec!["rivers".into()],
                deck: parlour_sdk::quiz::Deck::of(&[Kind::Card])
                    .at_most(3)
                    .as_written(),
                seed: 2,
                picks: vec![pick()],
            },
        ),
        sample("default-asking", Asking::default()),
        sample("default-response", Response::default()),
        sample("event-answered", Event::Answered { id, response }),
        sample(
            "option-with-kinds",
            with(|it: &mut GameOption| it.kinds = vec![Kind::Order]),
        ),
        sample(
            "layout-right-to-left",
            with(|it: &mut Layout| it.right_to_left = true),
        ),
        sample(
            "ask-questions-of-all-kinds",
            Ask::Questions {
                packs: Vec::new(),
                difficulty: "easy".into(),
                count: 1,
                seed: 2,
                kinds,
            },
        ),
    ]
}
