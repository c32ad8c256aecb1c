//! Sheets with a row for each choice, where a question is a stack of rows.

use super::names::{self, Role};
use super::table::{Cell, Item, Record, Table};
use super::{labels, marks, wording};
use crate::picture::is_picture_name;

/// The table with each stack as one record, whose differing cells are lists; or else as it was.
pub fn unstacked(table: Table) -> Table {
    let pictures = picture_column(&table);
    let Some(starts) = table
        .columns()
        .take(12)
        .find_map(|column| stacks(&table, column, pictures))
    else {
        return table;
    };
    let ends = starts[1..].iter().copied().chain([table.records.len()]);
    let stacks: Vec<&[Record]> = starts
        .iter()
        .zip(ends)
        .map(|(&start, end)| &table.records[start..end])
        .collect();
    let varies = |column: usize| {
        let varying = stacks.iter().filter(|stack| {
            let differs = |record: &Record| {
                !record.text(column).is_empty() && record.text(column) != stack[0].text(column)
            };
            stack[1..].iter().any(differs)
        });
        varying.count() * 4 > stacks.len()
    };
    let is_list: Vec<bool> = table.columns().map(varies).collect();
    let records = stacks.iter().map(|stack| merged(stack, &is_list)).collect();
    Table { records, ..table }
}

/// Where each stack starts, if `column` holds a question once for every few rows, or repeats it.
/// The same words with another picture are another question.
fn stacks(table: &Table, column: usize, pictures: Option<usize>) -> Option<Vec<usize>> {
    let mut starts = Vec::new();
    let mut current = "";
    let mut current_picture = "";
    for (at, record) in table.records.iter().enumerate() {
        let text = record.text(column);
        let picture = pictures.map_or("", |it| record.text(it));
        let is_other_picture =
            !picture.is_empty() && !current_picture.is_empty() && picture != current_picture;
        if !text.is_empty() && (text != current || is_other_picture) {
            current = text;
            current_picture = picture;
            starts.push(at);
        } else if current_picture.is_empty() {
            current_picture = picture;
        }
    }
    let sized = starts
        .windows(2)
        .filter(|pair| (2..=9).contains(&(pair[1] - pair[0])));
    let asking = starts
        .iter()
        .filter(|&&at| wording::asks(table.records[at].text(column)));
    let is_stacked =
        starts.len() > 1 && sized.count() * 10 >= (starts.len() - 1) * 9 && starts[0] == 0;
    let is_prompt =
        || names::role(&table.names[column]) == Role::Question || asking.count() * 2 > starts.len();
    (is_stacked
        && !super::familiar::is_template(&table.names)
        && is_prompt()
        && !has_whole_rows(table))
    .then_some(starts)
}

/// The column of the questions' pictures. Beside choices with flags, pictures that change with every
/// row are the choices' own.
fn picture_column(table: &Table) -> Option<usize> {
    let role = |column: usize| names::role(&table.names[column]);
    let texts = |column: usize| table.records.iter().map(move |it| it.text(column));
    let column = table.columns().find(|&column| {
        let mut filled = texts(column).filter(|text| !text.is_empty()).peekable();
        filled.peek().is_some()
            && match role(column) {
                Role::Picture => true,
                Role::Unknown => filled.all(is_picture_name),
                _ => false,
            }
    })?;
    let neighbours = || {
        let pairs = texts(column).zip(texts(column).skip(1));
        pairs.filter(|(one, next)| !one.is_empty() && !next.is_empty())
    };
    let holds_choices = |other: usize| {
        other != column
            && matches!(role(other), Role::Choice | Role::Answer | Role::Unknown)
            && texts(other).any(|text| marks::flag(text).is_none())
    };
    let are_of_choices = neighbours().next().is_some()
        && neighbours().all(|(one, next)| one != next)
        && has_flags(table)
        && table.columns().any(holds_choices);
    (!are_of_choices).then_some(column)
}

fn has_flags(table: &Table) -> bool {
    table.columns().any(|column| {
        let mut flags = table.records.iter().map(|it| marks::flag(it.text(column)));
        flags.clone().any(|it| it == Some(true)) && flags.all(|it| it.is_some())
    })
}

/// Rows that each have several choices, or a picture and no flag, are questions that happen to share a wording.
fn has_whole_rows(table: &Table) -> bool {
    let roles: Vec<Role> = table.names.iter().map(|name| names::role(name)).collect();
    let has_family = !super::families::among(&table.names, &roles, |_| true).is_empty();
    let is_words = |text: &&str| {
        marks::flag(text).is_none()
            && labels::single(text).is_none()
            && text.parse::<f64>().is_err()
    };
    let wordy = table.records.iter().filter(|it| {
        it.cells
            .iter()
            .flat_map(Cell::texts)
            .filter(is_words)
            .count()
            > 4
    });
    let is_throughout = |test: fn(&str) -> bool| {
        table
            .columns()
            .any(|column| table.records.iter().all(|it| test(it.text(column))))
    };
    let has_own_part = is_throughout(is_picture_name) || is_throughout(|text| text.contains('|'));
    has_family || wordy.count() * 2 > table.records.len() || (has_own_part && !has_flags(table))
}

fn merged<'a>(stack: &[Record<'a>], is_list: &[bool]) -> Record<'a> {
    let lists = || (0..is_list.len()).filter(|&column| is_list[column]);
    // The question may have a row to itself, above its choices.
    let choices = stack
        .iter()
        .filter(|record| lists().any(|column| !record.text(column).is_empty()));
    let cell = |column: usize| {
        if !is_list[column] {
            let mut texts = stack.iter().map(|record| record.text(column));
            return Cell::Text(texts.find(|text| !text.is_empty()).unwrap_or_default());
        }
        let item = |record: &Record<'a>| Item {
            right: record.marked.contains(&column).then_some(true),
            ..Item::new(record.text(column))
        };
        Cell::List(choices.clone().map(item).collect())
    };
    Record {
        line: stack[0].line,
        cells: (0..is_list.len()).map(cell).collect(),
        marked: &[],
        is_shifted: stack.iter().any(|record| record.is_shifted),
    }
}
