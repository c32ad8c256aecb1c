//! How the report words and colours what stands in more than one of its parts.

use super::declarations::Uses;
use crate::services::Words;
use parlour_lesson::teacher::{GivenAnswer, QuestionReport, Report, Row};
use parlour_lesson::{GameResult, Part};
use parlour_protocol::prelude::*;
use parlour_protocol::wire::Column;

/// With which try it is, if there are several.
pub(super) fn name(row: &Row) -> String {
    match row.number {
        (_, 1) => row.name.clone(),
        (number, _) => format!("{} #{number}", row.name),
    }
}

/// The verdict of a game and the share of right answers, or whichever it has.
pub(super) fn result(report: &Report, row: &Row, part: usize, words: &Words) -> String {
    let Some((result, marks)) = row.game(part) else {
        return "–".into();
    };
    let share = format!("{}/{}", marks.right, marks.asked);
    let verdict = || words.say(&result.verdict_text());
    match report.lesson.parts[part].kit.is_deck {
        true => share,
        false if report.questions[part].is_empty() => verdict(),
        false => format!("{} · {share}", verdict()),
    }
}

/// What the game's ranking would show of a result.
pub(super) fn scores(result: &GameResult, part: &Part, uses: &Uses) -> String {
    let words = &uses.words;
    let mut scores = Vec::new();
    if let Some(plugin) = uses.games.get(&part.game) {
        let shown = |column: &Column| {
            let figure = result.measure(&column.measure).filter(|_| !column.clock)?;
            Some(format!(
                "{}: {figure}",
                words.say_for(&plugin, &column.label)
            ))
        };
        scores.extend(plugin.manifest.ranking.columns.iter().filter_map(shown));
    }
    let score = result.score().filter(|_| scores.is_empty());
    scores.extend(score.map(|it| words.say(&tr!("report-score", score = it))));
    scores.extend(result.had_help.then(|| words.say(&tr!("report-had-help"))));
    scores.join(" · ")
}

/// The start of its prompt, on one line.
pub(super) fn gist(question: &QuestionReport) -> String {
    parlour_import::excerpt(&question.question.prompt)
}

/// One of a question's texts, with its formulas set.
pub(super) fn typeset(
    question: &QuestionReport,
    text: &str,
    size: TextSize,
    width: f32,
    uses: &Uses,
) -> Node {
    let room = (width, uses.window.height());
    let set =
        |page: parlour_quiz::Page| parlour_quiz::typeset(&question.question, text, size, page);
    uses.formulas.with_page(room, set)
}

pub(super) fn question_state(question: &QuestionReport) -> Text {
    match question.is_dropped {
        true => tr!("report-dropped"),
        false => tr!(
            "report-right-of",
            right = question.right,
            asked = question.asked
        ),
    }
}

/// An icon and a colour, either of which tells.
pub(super) fn sign(answer: &GivenAnswer) -> (&'static str, Color) {
    match answer {
        GivenAnswer { is_right: true, .. } => ("check", Color::GOOD),
        GivenAnswer { parts, .. } if parts.is_empty() => ("minus", Color::WARNING),
        _ => ("x", Color::DANGER),
    }
}

pub(super) fn given(question: &QuestionReport, answer: &GivenAnswer) -> Text {
    match &answer.parts[..] {
        [] => tr!("report-no-answer"),
        [word] if question.question.is_true_false() && word == "True" => tr!("question-true"),
        [_] if question.question.is_true_false() => tr!("question-false"),
        _ => question.line(answer).into(),
    }
}
