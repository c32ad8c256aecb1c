//! `lesson report`, `correct`, `export-key` and `add-key`.

use super::printing;
use super::teacher::{HandIns, Teacher};
use crate::cli::{Outcome, print};
use parlour_lesson::SittingId;
use parlour_lesson::teacher::{self, Correction, QuestionReport};
use parlour_protocol::quiz::Task;
use std::path::PathBuf;

#[derive(clap::Args)]
pub struct Report {
    #[command(flatten)]
    hand_ins: HandIns,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Also write the marks, answers and questions as an Excel workbook
    #[arg(long, value_name = "FILE.xlsx")]
    to: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("decision").required(true).multiple(true))]
pub struct Correct {
    #[command(flatten)]
    hand_ins: HandIns,
    /// Count this answer to the question with this number as right
    #[arg(long, value_name = "N=ANSWER", value_parser = parse_pair, group = "decision")]
    accept: Vec<(String, String)>,
    /// Count this question for nobody
    #[arg(long, value_name = "N", group = "decision")]
    drop: Vec<String>,
    /// Give the result with this id, as the report prints it, to this pupil
    #[arg(long = "move", value_name = "ID=NAME", value_parser = parse_pair, group = "decision")]
    moves: Vec<(String, String)>,
    /// Do not count the result with this id
    #[arg(long, value_name = "ID", group = "decision")]
    set_aside: Vec<String>,
    /// Take these decisions back instead
    #[arg(long, conflicts_with = "moves")]
    undo: bool,
}

#[derive(clap::Args)]
pub struct ExportKey {
    /// The lesson file
    lesson: PathBuf,
    /// The file to write, such as rivers.lesson-key. Keep it from pupils
    #[arg(long, value_name = "FILE")]
    to: PathBuf,
}

#[derive(clap::Args)]
pub struct AddKey {
    /// The file that a colleague has exported
    file: PathBuf,
}

fn parse_pair(text: &str) -> Result<(String, String), String> {
    let (key, value) = text.split_once('=').ok_or("it needs an =")?;
    Ok((key.into(), value.trim().into()))
}

impl Report {
    pub fn run(self, teacher: &Teacher) -> Outcome {
        if let Some(file) = &self.to
            && !file
                .extension()
                .is_some_and(|it| it.eq_ignore_ascii_case("xlsx"))
        {
            return Err(format!(
                "{}: a workbook's name ends in .xlsx",
                file.display()
            ));
        }
        let report = teacher.markbook(&self.hand_ins)?.report();
        for (file, error) in &report.left_out {
            eprintln!("parlour: left out {}", teacher.fault(file, error));
        }
        if let Some(file) = &self.to {
            let written = report.write_workbook(file, &|text| teacher.words.text(text));
            written.map_err(|error| teacher.fault(file, &error))?;
        }
        print(match self.json {
            true => format!("{}\n", printing::json(&report, &teacher.words)),
            false => printing::text(&report, &teacher.words),
        })
    }
}

impl Correct {
    pub fn run(self, teacher: &Teacher) -> Outcome {
        let mut book = teacher.markbook(&self.hand_ins)?;
        let report = book.report();
        let is_made = !self.undo;
        let mut corrections = Vec::new();
        for (number, answer) in &self.accept {
            let question = question(&report, number)?;
            corrections.push(Correction::Accept(
                question.place,
                parts(question, answer)?,
                is_made,
            ));
        }
        for number in &self.drop {
            corrections.push(Correction::Drop(question(&report, number)?.place, is_made));
        }
        for (id, name) in &self.moves {
            corrections.push(Correction::Move(result(&report, id)?, name.clone()));
        }
        for id in &self.set_aside {
            corrections.push(Correction::SetAside(result(&report, id)?, is_made));
        }
        for correction in corrections {
            let kept = book.correct(correction);
            kept.map_err(|error| teacher.fault(&self.hand_ins.lesson, &error))?;
        }
        print(printing::text(&book.report(), &teacher.words))
    }
}

fn question<'a>(report: &'a teacher::Report, number: &str) -> Result<&'a QuestionReport, String> {
    let place = number
        .parse::<usize>()
        .ok()
        .and_then(|it| it.checked_sub(1));
    let found = place.and_then(|place| report.all_questions().nth(place));
    let count = report.all_questions().count();
    found.ok_or(format!(
        "there is no question `{number}`; the lesson has {count}"
    ))
}

/// An answer of several parts is named as the report prints it.
fn parts(question: &QuestionReport, answer: &str) -> Result<Vec<String>, String> {
    let mut given = question.answers.iter().filter(|it| !it.parts.is_empty());
    let asked = &question.question;
    let is_typed =
        asked.choices.is_empty() && matches!(asked.task, Task::One | Task::Number { .. });
    let is_choice = asked.task == Task::One && asked.choices.iter().any(|it| it == answer);
    match given.find(|it| question.line(it) == answer) {
        Some(given) => Ok(given.parts.clone()),
        None if (is_typed || is_choice) && !answer.is_empty() => Ok(vec![answer.into()]),
        None => Err(format!(
            "nobody answered `{answer}`; `lesson report --json` lists the answers"
        )),
    }
}

fn result(report: &teacher::Report, start: &str) -> Result<SittingId, String> {
    let ids = report.rows.iter().map(|row| &row.work.id);
    let mut ids: Vec<_> = ids.filter(|id| id.as_str().starts_with(start)).collect();
    ids.dedup();
    match ids[..] {
        [id] => Ok(id.clone()),
        _ => Err(format!(
            "`{start}` is not the id of one result; `lesson report` prints them"
        )),
    }
}

impl ExportKey {
    pub fn run(self, teacher: &Teacher) -> Outcome {
        let lesson = teacher.lesson(&self.lesson)?;
        teacher.may_write(&self.to)?;
        let written = teacher.shelf.export_key(&lesson, &self.to);
        written.map_err(|error| teacher.fault(&self.to, &error))?;
        print(format!(
            "Wrote {}. Keep it from pupils: it has the answers.\n",
            self.to.display()
        ))
    }
}

impl AddKey {
    pub fn run(self, teacher: &Teacher) -> Outcome {
        let lesson = teacher.shelf.import_key(&self.file);
        let lesson = lesson.map_err(|error| teacher.fault(&self.file, &error))?;
        print(format!("{:?} can now be marked here\n", lesson.title))
    }
}
