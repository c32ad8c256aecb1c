//! A report as an Excel workbook, in which text is text whatever it says.

use super::report::{QuestionReport, Report, Row};
use crate::Result;
use parlour_platform::write_atomic;
use parlour_protocol::{Text, tr};
use parlour_store::fit_to_cell;
use rust_xlsxwriter::{Color, Format, Workbook, Worksheet, XlsxError};
use std::path::Path;
use std::time::Duration;

/// The widest that a column is made, in pixels.
const MAX_WIDTH: u32 = 360;
/// The most rows and columns in a sheet.
const MAX_ROWS: usize = 1 << 20;
const MAX_COLUMNS: usize = 1 << 14;

enum Cell {
    Empty,
    Text(String),
    Number(f64),
    /// The first of the second.
    Share(usize, usize),
    Time(Duration),
    Mark(bool),
}

type Table = Vec<Vec<Cell>>;

fn count(number: usize) -> Cell {
    Cell::Number(number as f64)
}

/// Makes the tables, with their words in the teacher's language.
struct Tables<'a> {
    report: &'a Report,
    say: &'a dyn Fn(&Text) -> String,
}

impl Report {
    /// Writes the sheets of marks, answers and questions. `say` words their headings.
    pub fn write_workbook(&self, file: &Path, say: &dyn Fn(&Text) -> String) -> Result<()> {
        let tables = Tables { report: self, say };
        let mut workbook = Workbook::new();
        let sheets = [
            (tr!("report-marks"), tables.marks()),
            (tr!("report-answers"), tables.answers()),
            (tr!("report-questions"), tables.questions()),
        ];
        for (name, table) in sheets {
            let filled = fill(workbook.add_worksheet(), &say(&name), &table);
            filled.map_err(std::io::Error::other)?;
        }
        let bytes = workbook.save_to_buffer().map_err(std::io::Error::other)?;
        Ok(write_atomic(file, &bytes)?)
    }
}

impl Tables<'_> {
    fn words(&self, text: Text) -> Cell {
        Cell::Text((self.say)(&text))
    }

    fn marks(&self) -> Table {
        let report = self.report;
        // Not added up: in some games, who plays longer is asked more.
        let asking: Vec<_> = report.games_with_questions().collect();
        let games = || (report.lesson.parts.iter().enumerate()).filter(|it| !it.1.kit.is_deck);
        let counted = || report.all_questions().filter(|it| !it.is_dropped);
        let mut heading = vec![tr!("report-pupil"), tr!("report-try"), tr!("report-note")];
        heading.extend([tr!("report-started"), tr!("report-time")]);
        for &part in &asking {
            let game = format!("{}. {}", part + 1, report.lesson.parts[part].title);
            let figures = [tr!("report-right"), tr!("report-asked"), "%".into()];
            heading.extend(figures.map(|figure| match asking.len() {
                1 => figure,
                _ => format!("{game}: {}", (self.say)(&figure)).into(),
            }));
        }
        for (_, part) in games() {
            heading.push(Text::from(&part.title));
            heading.push(tr!("report-score-in", game = &part.title));
        }
        heading.extend(counted().map(|it| Text::from(report.number_of(it.place).to_string())));

        let line = |row: &Row| {
            let notes: Vec<_> = row.notes().iter().map(self.say).collect();
            let mut cells = vec![
                Cell::Text(row.name.clone()),
                count(row.number.0),
                Cell::Text(notes.join("; ")),
                Cell::Text(row.work.start().strftime("%Y-%m-%d %H:%M").to_string()),
                Cell::Time(row.time()),
            ];
            for (right, asked) in asking.iter().map(|part| row.total_in(*part)) {
                cells.extend([count(right), count(asked), Cell::Share(right, asked)]);
            }
            for (part, _) in games() {
                let result = row.work.results.get(part);
                let score = result.and_then(|it| it.score());
                cells.push(result.map_or(Cell::Empty, |it| self.words(it.verdict_text())));
                cells.push(score.map_or(Cell::Empty, |it| Cell::Number(it as f64)));
            }
            let marks = counted().map(|question| row.answer_to(question));
            cells.extend(marks.map(|it| it.map_or(Cell::Empty, |it| Cell::Mark(it.is_right))));
            cells
        };
        let missing = report.missing.iter().map(|name| {
            let note = self.words(tr!("report-not-handed-in"));
            vec![Cell::Text(name.clone()), Cell::Empty, note]
        });
        self.table(heading, report.rows.iter().map(line).chain(missing))
    }

    fn answers(&self) -> Table {
        let heading = vec![
            tr!("report-pupil"),
            tr!("report-try"),
            tr!("report-number"),
            tr!("report-question"),
            tr!("report-given"),
            tr!("report-right"),
        ];
        let line = |row: &Row, question: &QuestionReport| {
            let answer = row.answer_to(question)?;
            Some(vec![
                Cell::Text(row.name.clone()),
                count(row.number.0),
                count(self.report.number_of(question.place)),
                Cell::Text(question.question.plain_text()),
                Cell::Text(question.line(answer)),
                match question.is_dropped {
                    true => self.words(tr!("report-dropped")),
                    false => Cell::Mark(answer.is_right),
                },
            ])
        };
        let of_row = |row| (self.report.all_questions()).filter_map(move |it| line(row, it));
        self.table(heading, self.report.rows.iter().flat_map(of_row))
    }

    fn questions(&self) -> Table {
        let heading = vec![
            tr!("report-number"),
            tr!("report-question"),
            tr!("report-key"),
            tr!("report-right"),
            tr!("report-asked"),
            "%".into(),
            tr!("report-commonest-miss"),
            tr!("report-note"),
        ];
        let line = |question: &QuestionReport| {
            let mut answers = question.commonest().into_iter();
            let miss = answers.find(|it| !it.is_right && !it.parts.is_empty());
            vec![
                count(self.report.number_of(question.place)),
                Cell::Text(question.question.plain_text()),
                Cell::Text(question.question.key_line()),
                count(question.right),
                count(question.asked),
                Cell::Share(question.right, question.asked),
                miss.map_or(Cell::Empty, |it| Cell::Text(question.line(it))),
                match question.is_dropped {
                    true => self.words(tr!("report-dropped")),
                    false => Cell::Empty,
                },
            ]
        };
        self.table(heading, self.report.all_questions().map(line))
    }

    fn table(&self, heading: Vec<Text>, rows: impl Iterator<Item = Vec<Cell>>) -> Table {
        let heading = heading.into_iter().map(|it| self.words(it)).collect();
        [heading].into_iter().chain(rows).take(MAX_ROWS).collect()
    }
}

fn fill(sheet: &mut Worksheet, name: &str, table: &Table) -> std::result::Result<(), XlsxError> {
    let plain = Format::new();
    let bold = Format::new().set_bold();
    let percent = Format::new().set_num_format("0%");
    let minutes = Format::new().set_num_format("[m]:ss");
    let [wrong, right] =
        [0xf8d7d4, 0xd5efdb].map(|it| Format::new().set_background_color(Color::RGB(it)));
    sheet.set_name(name)?;
    for (row, cells) in (0..).zip(table) {
        for (column, cell) in (0..).zip(cells.iter().take(MAX_COLUMNS)) {
            let (number, format) = match cell {
                Cell::Empty | Cell::Share(_, 0) => continue,
                Cell::Text(text) => {
                    let format = if row == 0 { &bold } else { &plain };
                    sheet.write_string_with_format(row, column, fit_to_cell(text), format)?;
                    continue;
                }
                Cell::Number(number) => (*number, &plain),
                Cell::Share(some, all) => (*some as f64 / *all as f64, &percent),
                Cell::Time(time) => (time.as_secs() as f64 / 86_400.0, &minutes),
                Cell::Mark(true) => (1.0, &right),
                Cell::Mark(false) => (0.0, &wrong),
            };
            sheet.write_number_with_format(row, column, number, format)?;
        }
    }
    sheet.set_freeze_panes(1, 1)?;
    sheet.set_autofit_max_width(MAX_WIDTH).autofit();
    Ok(())
}
