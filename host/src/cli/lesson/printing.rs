//! A class report as text and as JSON, whose fields may grow and never change.

use parlour_content::Translations;
use parlour_import::excerpt;
use parlour_lesson::teacher::{QuestionReport, Report, Row, Standing};
use parlour_protocol::{Verdict, clock};
use serde_json::{Value, json};
use std::fmt::Write;

/// How many of an id's digits the text gives, and how many of the hardest questions.
const SHORT_ID: usize = 8;
const HARDEST: usize = 10;

pub fn json(report: &Report, words: &Translations) -> Value {
    let pupil = |row: &Row| {
        let games = report.lesson.parts.iter().enumerate();
        let games = games.filter_map(|(place, part)| {
            let (result, marks) = row.game(place)?;
            let verdict = match result.verdict() {
                Some(_) if part.kit.is_deck => "finished",
                Some(Verdict::Won) => "won",
                Some(Verdict::Lost) => "lost",
                Some(Verdict::Draw) => "draw",
                None => "unfinished",
            };
            Some(json!({
                "game": part.game,
                "verdict": verdict,
                "score": if part.kit.is_deck { Some(marks.right as i64) } else { result.score() },
                "right": marks.right,
                "asked": marks.asked,
                "seconds": result.time().as_secs(),
                "helped": result.had_help,
            }))
        });
        let (right, asked) = row.total();
        json!({
            "name": row.name,
            "right": right,
            "asked": asked,
            "seconds": row.time().as_secs(),
            "id": row.work.id,
            "try": row.number.0,
            "counts": row.standing == Standing::Counts,
            "games": games.collect::<Vec<_>>(),
        })
    };
    let question = |question: &QuestionReport| {
        let answers = question.commonest().into_iter();
        let answers = answers
            .map(|it| json!({"given": question.line(it), "right": it.is_right, "count": it.count}));
        json!({
            "prompt": question.question.plain_text(),
            "right": question.right,
            "asked": question.asked,
            "number": report.number_of(question.place),
            "dropped": question.is_dropped,
            "answers": answers.collect::<Vec<_>>(),
        })
    };
    let left_out = report.left_out.iter();
    let left_out = left_out.map(
        |(file, error)| json!({"file": file.to_string_lossy(), "reason": words.text(&error.0)}),
    );
    json!({
        "title": report.lesson.title,
        "pupils": report.rows.iter().map(pupil).collect::<Vec<_>>(),
        "missing": report.missing,
        "questions": report.all_questions().map(question).collect::<Vec<_>>(),
        "left_out": left_out.collect::<Vec<_>>(),
    })
}

pub fn text(report: &Report, words: &Translations) -> String {
    let mut text = format!("{}\n\n", excerpt(&report.lesson.title));
    let width = report.rows.iter().map(|row| row.name.chars().count()).max();
    let width = width.unwrap_or(0);
    for row in &report.rows {
        let shares = report.games_with_questions().map(|part| row.total_in(part));
        let shares: Vec<_> = shares
            .map(|(right, asked)| format!("{right}/{asked}"))
            .collect();
        let share = shares.join("  ");
        let games = report.lesson.parts.iter().zip(&row.work.results);
        let games = games.filter(|(part, _)| !part.kit.is_deck);
        let games = games.map(|(_, result)| {
            let score = result.score().map(|it| format!(", score {it}"));
            words.text(&result.verdict_text()) + score.as_deref().unwrap_or_default()
        });
        let notes: Vec<_> = games
            .chain(row.notes().iter().map(|it| words.text(it)))
            .collect();
        let id = &row.work.id.as_str()[..SHORT_ID];
        let line = format!(
            "{id}  {:width$}  {share:>7}  {:>6}  {}",
            row.name,
            clock(row.time()),
            notes.join("; ")
        );
        let _ = writeln!(text, "{}", line.trim_end());
    }
    if report.rows.is_empty() {
        text += "Nobody has handed in.\n";
    }
    if !report.missing.is_empty() {
        let _ = writeln!(text, "\nMissing: {}", report.missing.join("; "));
    }
    for part in 0..report.questions.len() {
        let mut hardest = report.hardest(part);
        hardest.retain(|it| it.is_missed_by(0));
        if !hardest.is_empty() {
            text += "\nHardest questions:\n";
        }
        for question in hardest.into_iter().take(HARDEST) {
            let number = report.number_of(question.place);
            let share = format!("{}/{}", question.right, question.asked);
            let _ = writeln!(
                text,
                "{number:>4}  {share:>7}  {}",
                excerpt(&question.question.plain_text())
            );
        }
    }
    text
}
