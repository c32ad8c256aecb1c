//! The first rows as a table, with each column's part above it. A wide one shows a page at a time.

use super::declarations::{Control, Uses};
use super::draft::Draft;
use super::menus::{column_name, part_name};
use crate::parts;
use parlour_content::Trial;
use parlour_import::excerpt;
use parlour_import::quiz::excerpt::{Part, Tab};
use parlour_protocol::prelude::*;

/// How many rows are shown under the header, and above it.
const ROWS: usize = 12;
const ROWS_ABOVE: usize = 2;
/// Widths at the usual text size: of the rows' numbers, and the least of a column.
const GUTTER: f32 = 40.0;
const NARROWEST: f32 = 112.0;
/// The room that a letter takes, with its share of the margins.
const LETTER: f32 = 8.0;
/// How much of the spare width a column of long texts takes, at most, for each that a short one does.
const WIDEST_SHARE: usize = 60;

/// How many columns fit in `width`.
pub(super) fn page(width: f32, uses: &Uses) -> usize {
    let fitting = (width / uses.window.text_scale() - GUTTER) / NARROWEST;
    (fitting as usize).max(1)
}

fn colour(part: Part) -> Color {
    match part {
        Part::Question => Color::ACCENT,
        Part::Answer => Color::GOOD,
        Part::Choice => Color::themed(0x2f62b0, 0x8fb4f0),
        Part::Wrong => Color::DANGER,
        Part::Explanation | Part::Picture => Color::themed(0x7a4aa8, 0xc4a0ea),
        Part::Automatic => Color::TEXT,
        Part::Ignore => Color::MUTED,
    }
}

/// About as much of a text as fills two lines of a cell. A single line would shrink it instead.
fn two_lines(text: &str, width: f32) -> String {
    let most = (width / LETTER * 1.5) as usize;
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", text[..end].trim_end()),
        None => text.into(),
    }
}

/// A column that is on show.
struct Column {
    index: usize,
    part: Part,
    width: f32,
}

impl Column {
    fn cell(&self, content: Node) -> Node {
        let tint = if self.part == Part::Ignore { 0.0 } else { 0.06 };
        Node::row()
            .width(self.width)
            .align(Align::Stretch)
            .fill(colour(self.part).alpha(tint))
            .child(Node::rect().width(1.0).fill(Color::LINE))
            .child(content.grow(1.0))
    }
}

struct Table<'a> {
    tab: &'a Tab,
    columns: Vec<Column>,
    scale: f32,
    /// Of the tab's reading.
    trial: Option<&'a Trial>,
}

pub(super) fn view(draft: &Draft, trial: Option<&Trial>, width: f32, uses: &Uses) -> Node {
    let tab = draft.tab();
    let scale = uses.window.text_scale();
    let count = page(width, uses).min(tab.columns.len());
    let first = draft.first_column.min(tab.columns.len() - count);
    let lines = tab.lines();
    let below = tab.header_row().map_or(0, |row| row + 1);
    let rows = below.saturating_sub(ROWS_ABOVE + 1)..lines.len().min(below + ROWS);

    let shown = &tab.columns[first..first + count];
    let share = |&column: &usize| {
        let lengths = (below..rows.end).map(|row| tab.text(row, column).chars().count());
        lengths.max().unwrap_or(0).clamp(1, WIDEST_SHARE) as f32
    };
    let shares: f32 = shown.iter().map(share).sum();
    let spare = width - (GUTTER + NARROWEST * count as f32) * scale;
    let column = |index: &usize| Column {
        index: *index,
        part: if tab.is_used {
            tab.plan.part(*index)
        } else {
            Part::Ignore
        },
        width: NARROWEST * scale + spare * share(index) / shares,
    };
    let table = Table {
        tab,
        columns: shown.iter().map(column).collect(),
        scale,
        trial: trial.filter(|_| tab.is_used),
    };

    let more = tab.total - rows.end;
    let rows = rows.flat_map(|row| [parts::rule(), table.row(row, lines[row])]);
    let grid = Node::column()
        .fill(Color::SURFACE)
        .radius(12.0)
        .border(1.0, Color::LINE)
        .clip()
        .child(table.head())
        .children(rows);
    Node::column()
        .gap(8.0)
        .children((count < tab.columns.len()).then(|| pager(first, count, tab.columns.len())))
        .child(grid)
        .children((more > 0).then(|| parts::caption(tr!("columns-more-rows", count = more))))
}

fn pager(first: usize, count: usize, total: usize) -> Node {
    let range = tr!(
        "columns-page",
        first = first + 1,
        last = first + count,
        total = total
    );
    let step =
        |control, icon, label| Node::icon_button(control, icon, label).text_size(TextSize::Small);
    Node::row().gap(4.0).justify(Align::End).children([
        parts::caption(range).id("host-columns-page").bold(),
        step(Control::Previous, "chevron-left", tr!("columns-previous")).enabled(first > 0),
        step(Control::Next, "chevron-right", tr!("columns-next")).enabled(first + count < total),
    ])
}

impl Table<'_> {
    fn head(&self) -> Node {
        let chooser = |column: &Column| {
            let ink = colour(column.part);
            let name = Node::text(part_name(column.part))
                .text_size(TextSize::Small)
                .bold()
                .single_line()
                .grow(1.0);
            let button = Node::row()
                .pressable(
                    Control::Column(column.index + 1),
                    column_name(self.tab, column.index),
                )
                .value(part_name(column.part))
                .enabled(self.tab.is_used)
                .min_height(36.0)
                .padding_xy(6.0, 4.0)
                .gap(2.0)
                .radius(8.0)
                .fill(Color::SURFACE)
                .border(1.0, ink.alpha(0.6))
                .color(ink)
                .child(name.decorative())
                .child(Node::icon("chevron-down").text_size(14.0));
            let label = parts::caption(excerpt(&self.tab.label(column.index)))
                .single_line()
                .text_align(Align::Center)
                .decorative();
            column.cell(
                Node::column()
                    .padding(4.0)
                    .gap(2.0)
                    .children([button, label]),
            )
        };
        Node::row()
            .align(Align::Stretch)
            .child(Node::stack().width(GUTTER * self.scale))
            .children(self.columns.iter().map(chooser))
    }

    fn row(&self, row: usize, line: usize) -> Node {
        let header = self.tab.header_row();
        let is_header = header == Some(row);
        let is_above = header > Some(row);
        let mut faults = self.trial.iter().flat_map(|trial| &trial.skipped);
        let is_left_out =
            self.tab.row_on(line).is_some() && faults.any(|fault| fault.line == Some(line));
        let number = self.tab.row_number(row).to_string();
        let label = match (is_header, is_left_out) {
            (true, _) => tr!("columns-row-header", line = &number),
            (_, true) => tr!("columns-row-left-out", line = &number),
            _ => tr!("columns-row", line = &number),
        };

        let texts = self
            .columns
            .iter()
            .map(|it| excerpt(&self.tab.text(row, it.index)));
        let texts: Vec<String> = texts.collect();
        let cells = self.columns.iter().zip(&texts).map(|(column, text)| {
            let is_unread = is_above || column.part == Part::Ignore;
            let text = Node::text(two_lines(text, column.width / self.scale))
                .text_size(TextSize::Small)
                .color(if is_unread { Color::MUTED } else { Color::TEXT })
                .when(is_header, Node::bold)
                .grow(1.0);
            column.cell(Node::row().padding_xy(8.0, 6.0).child(text))
        });
        let spoken = self
            .columns
            .iter()
            .zip(&texts)
            .filter(|(_, text)| !text.is_empty());
        let spoken =
            spoken.map(|(column, text)| format!("{}: {text}", self.tab.label(column.index)));
        let cells = Node::row()
            .id(format!("host-row-{number}"))
            .role(Role::Text)
            .label(label)
            .value(spoken.collect::<Vec<_>>().join("; "))
            .align(Align::Stretch)
            .children(cells.map(Node::decorative));

        // The keyboard has the arrows above the table for this.
        let make_header = |gutter: Node| {
            let label = tr!("columns-header-here", line = &number);
            gutter
                .pressable(Control::HeaderAt(line), label)
                .selected(is_header)
                .unfocusable()
        };
        let figure = parts::caption(&number)
            .single_line()
            .when(is_left_out, |it| it.bold().color(Color::TEXT));
        let gutter = Node::stack()
            .width(GUTTER * self.scale)
            .centered()
            .when(is_left_out, |it| it.fill(Color::WARNING.alpha(0.3)))
            .when(self.tab.goes_by_lines() && self.tab.is_used, make_header)
            .child(figure.decorative());
        Node::row()
            .align(Align::Stretch)
            .when(is_header, |it| it.fill(Color::SUNKEN))
            .children([gutter, cells])
    }
}
