//! A question's text as nodes. They are decorative: whatever holds them gives the words as its label.

use super::pen::{Formula, Pen, Spacing, Style, row};
use crate::prose::{self, Block, GAP, Line, Span};
use parlour_protocol::prelude::*;

const CODE_PAPER: Color = Color::themed(0x2e2823, 0x15120f);
const CODE_INK: Color = Color::rgb(0xf4ebdf);

/// Makes the node for each gap in turn, in type of the given size.
pub(super) type Gaps<'a> = &'a mut dyn FnMut(Style) -> Node;

/// Sets the texts of one part of a question.
pub(super) struct Setter<'a> {
    pen: &'a Pen<'a>,
    gaps: Option<Gaps<'a>>,
}

/// A text that has no gaps.
pub(super) fn text(pen: &Pen, text: &str, style: Style) -> Node {
    Setter::new(pen, None).text(text, style)
}

/// A typed answer, or a word for a gap.
pub(super) fn word(pen: &Pen, word: &str, style: Style) -> Node {
    match prose::lone_formula(word, pen.question) {
        Some(source) => Setter::new(pen, None).formula(source, style),
        None => Node::text(word).text_size(style.size).decorative(),
    }
}

/// The length of the longest line, in letters.
pub(super) fn columns(code: &str) -> f32 {
    let length = |line: &str| line.chars().count() + 3 * line.matches('\t').count();
    code.lines().map(length).max().unwrap_or(0) as f32
}

impl<'a> Setter<'a> {
    pub fn new(pen: &'a Pen<'a>, gaps: Option<Gaps<'a>>) -> Self {
        Self { pen, gaps }
    }

    pub fn text(&mut self, text: &str, style: Style) -> Node {
        let blocks = prose::blocks(text, &self.pen.readable, self.gaps.is_some());
        let has_lines = blocks.len() > 1;
        let blocks = blocks.into_iter().map(|block| match block {
            Block::Line(line) if line.is_empty() => Node::rect().height(0.4 * style.em),
            Block::Line(line) if has_lines && is_displayed(&line) => self
                .line(&line, style)
                .justify(Align::Center)
                .padding_xy(0.0, 0.25 * style.em),
            Block::Line(line) => self.line(&line, style),
            Block::Item {
                marker,
                indent,
                line,
            } => self.item(marker, indent, &line, style),
            Block::Table(rows) => self.table(&rows, style),
            Block::Code(code) => self.code(code, style),
        });
        Node::column().gap(0.25 * style.em).children(blocks)
    }

    /// Code shrinks a little before its lines wrap.
    pub fn code(&mut self, code: &str, style: Style) -> Node {
        let scale = self.pen.page.scale;
        let fitting = (style.width - 28.0) / (columns(code).max(1.0) * style.spacing.mono);
        let em = fitting.min(style.em.min(16.0 * scale)).max(12.0 * scale);
        let size = TextSize::Exact(em);
        let mono = |text: String| Node::text(text).mono().text_size(size).decorative();
        let code = code.replace('\t', "    ");
        let lines = match self.gaps.is_some() && code.contains(GAP) {
            false => vec![mono(code)],
            true => Vec::from_iter(code.lines().map(|line| {
                let spans = prose::words_and_gaps(line, true).into_iter();
                let pieces = spans.map(|span| match span {
                    // Spaces at the end of a text would take no room.
                    Span::Words(words) => mono(words.replace(' ', "\u{a0}")),
                    _ => {
                        let mut gap = self.gap(Style { size, em, ..style });
                        gap.visit_mut(&mut |props| props.font.mono = true);
                        gap
                    }
                });
                Node::row().wrap().min_height(1.35 * em).children(pieces)
            })),
        };
        Node::column().children(lines).when(style.panels, |panel| {
            panel
                .padding(12.0)
                .radius(8.0)
                .fill(CODE_PAPER)
                .color(CODE_INK)
        })
    }

    fn gap(&mut self, style: Style) -> Node {
        match &mut self.gaps {
            Some(next) => next(style),
            None => Node::text(GAP).decorative(),
        }
    }

    /// A question in Arabic keeps to the right even where a line of it is in English.
    fn keeps_right(&self, line: &Line) -> bool {
        self.pen.right_to_left || runs_left(line)
    }

    fn line(&mut self, line: &Line, style: Style) -> Node {
        let runs_left = runs_left(line);
        let keeps_right = self.keeps_right(line);
        if let [Span::Words(words)] = line[..] {
            return words_node(words, runs_left, style)
                .when(keeps_right, |text| text.text_align(Align::End));
        }
        // Each group is what must stay on one line, such as a formula and the comma after it.
        let mut groups: Vec<Node> = Vec::new();
        let mut is_joined = false;
        for span in line {
            let pieces = match *span {
                Span::Words(words) => {
                    let pieces = pieces(words, runs_left).into_iter();
                    Vec::from_iter(pieces.map(|piece| {
                        let word = words_node(piece.trim(), runs_left, style);
                        (word, piece.ends_with(' '), piece.ends_with(is_ideographic))
                    }))
                }
                Span::Formula(source) => vec![(self.formula(source, style), false, false)],
                Span::Gap => vec![(self.gap(style), false, false)],
            };
            for (piece, has_space, may_break) in pieces {
                if !is_joined {
                    groups.push(row(runs_left).wrap().min_height(1.35 * style.em));
                }
                if let Some(group) = groups.last_mut() {
                    group.children.push(piece);
                    let side = if runs_left { 3 } else { 1 };
                    group.props.layout.padding[side] =
                        f32::from(has_space) * style.spacing.space * style.em;
                }
                is_joined = !has_space && !may_break;
            }
        }
        row(runs_left)
            .wrap()
            .when(keeps_right && !runs_left, |line| line.justify(Align::End))
            .children(groups)
    }

    fn formula(&mut self, source: &str, style: Style) -> Node {
        let source = match source.strip_suffix(GAP).filter(|_| self.gaps.is_some()) {
            // The field follows the formula, so one at its end needs no box to stand for it.
            Some(start) if !start.contains(GAP) && start.ends_with([' ', '=']) => {
                format!("{start}{{}}")
            }
            _ => source.replace(GAP, "{\\square}"),
        };
        let written = || Node::text(&source).mono().text_size(0.85 * style.em);
        let node = match (self.pen.page.formulas)(&source) {
            Formula::Set(drawing) => Node::image(drawing).text_size(style.size),
            Formula::Pending => written().opacity(0.0),
            Formula::Failed => {
                self.pen.has_failed.set(true);
                let tint = Color::WARNING.alpha(0.14);
                written().padding_xy(4.0, 0.0).radius(4.0).fill(tint)
            }
        };
        node.decorative()
    }

    fn item(&mut self, marker: &str, indent: usize, line: &Line, style: Style) -> Node {
        let keeps_right = self.keeps_right(line);
        let least = 1.0 + 0.5 * indent.min(12) as f32;
        let width =
            (least + style.spacing.letter * marker.chars().count().max(2) as f32) * style.em;
        let marker = words_node(marker, keeps_right, style)
            .color(Color::MUTED)
            .width(width - 0.5 * style.em)
            .text_align(if keeps_right {
                Align::Start
            } else {
                Align::End
            });
        let is_plain = matches!(line[..], [Span::Words(_)]);
        row(keeps_right)
            .gap(0.5 * style.em)
            .when(is_plain, |item| item.align(Align::Start))
            .child(marker)
            .child(self.line(line, style).grow(1.0))
    }

    fn table(&mut self, rows: &[Vec<Line>], style: Style) -> Node {
        let count = rows.iter().map(Vec::len).max().unwrap_or(0);
        let widening = style.spacing.letter / Spacing::USUAL.letter;
        let ems: Vec<f32> = (0..count)
            .map(|column| {
                let cells = rows.iter().filter_map(|row| row.get(column));
                1.5 + widening * cells.map(width_in_ems).fold(1.5, f32::max)
            })
            .collect();
        let total: f32 = ems.iter().sum();
        let body = self.pen.style(TextSize::Body, style.width);
        let style = match style.size == TextSize::Small || total * body.em > 1.2 * style.width {
            true => self.pen.style(TextSize::Small, style.width),
            false => body,
        };
        let mut table = Node::column()
            .up_to(total * style.em)
            .radius(8.0)
            .border(1.0, Color::LINE)
            .clip();
        for (place, cells) in rows.iter().enumerate() {
            let mut line = self.pen.row().align(Align::Stretch);
            // One empty cell stands for all that a short row lacks.
            let lacking = (cells.len() < count).then(|| ems[cells.len()..].iter().sum());
            let shares = ems[..cells.len()].iter().copied().chain(lacking);
            for (column, share) in shares.enumerate() {
                let content = cells.get(column).map(|cell| self.line(cell, style));
                // It takes their padding and edges too, or the columns would not line up.
                let more = content.as_ref().map_or(count - column - 1, |_| 0) as f32;
                let across = 0.6 * style.em * (1.0 + more) + 0.5 * more;
                let cell = Node::column()
                    .justify(Align::Center)
                    .padding_xy(across, 0.3 * style.em)
                    .children(content);
                let edge = (column > 0).then(|| Node::rect().width(1.0).fill(Color::LINE));
                line = line.children(edge).child(cell.grow(share));
            }
            let edge = (place > 0).then(|| Node::rect().height(1.0).fill(Color::LINE));
            let line = line.when(place == 0, |head| head.fill(Color::LINE.alpha(0.35)));
            table = table.children(edge).child(line);
        }
        self.pen.row().padding_xy(0.0, 4.0).child(table)
    }
}

/// A formula that has a line to itself, but for a stop or a comma.
fn is_displayed(line: &Line) -> bool {
    matches!(
        line[..],
        [Span::Formula(_)] | [Span::Formula(_), Span::Words("." | "," | ";" | "?")]
    )
}

/// Whether the line's own words run from right to left.
fn runs_left(line: &Line) -> bool {
    let words = line.iter().filter_map(|span| match span {
        Span::Words(words) => Some(*words),
        _ => None,
    });
    prose::is_right_to_left(&words.collect::<Vec<_>>().join(" ")).unwrap_or(false)
}

fn words_node(words: &str, runs_left: bool, style: Style) -> Node {
    // Shaping takes a line's direction from its first letter, unless this mark comes before that.
    let mark = if runs_left && !words.is_empty() {
        "\u{200f}"
    } else {
        ""
    };
    Node::text(format!("{mark}{words}"))
        .text_size(style.size)
        .decorative()
}

/// About how wide a cell would like to be. A long one wraps.
fn width_in_ems(cell: &Line) -> f32 {
    let width = |span: &Span| match span {
        Span::Words(words) => {
            let wide = words
                .chars()
                .filter(|letter| is_ideographic(*letter))
                .count();
            0.62 * (words.chars().count() + wide) as f32
        }
        Span::Formula(source) => (0.5 * source.len() as f32).min(8.0),
        Span::Gap => 9.0,
    };
    cell.iter().map(width).sum::<f32>().min(24.0)
}

/// Chinese and Japanese lines may break after any letter.
fn is_ideographic(letter: char) -> bool {
    matches!(letter, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

/// The words, each with any space after it. Those that run against the line stay together, since
/// the line would reverse their order.
fn pieces(words: &str, runs_left: bool) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    let mut is_in_run = false;
    for word in words.split_inclusive(|letter| letter == ' ' || is_ideographic(letter)) {
        let runs_against = prose::is_right_to_left(word) == Some(!runs_left);
        match pieces.last_mut() {
            Some(last) if is_in_run && runs_against => last.push_str(word),
            _ => pieces.push(word.into()),
        }
        is_in_run = runs_against;
    }
    pieces
}
