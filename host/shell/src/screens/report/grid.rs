//! Pupils by questions. It scrolls by itself, so that only the cells in sight are nodes.

use super::declarations::{Control, Uses};
use super::figures;
use crate::parts;
use parlour_lesson::teacher::{QuestionReport, Report, Row, Standing};
use parlour_protocol::prelude::*;
use std::ops::Range;

/// The room for a scroll bar, and round the whole.
const BAR: f32 = 16.0;
const MARGIN: f32 = 16.0;
/// How many rows a notch of the wheel moves.
const NOTCH: f32 = 2.0;

/// How far it has been scrolled.
#[derive(Default)]
pub(super) struct Scroll {
    x: f32,
    y: f32,
}

/// One game's grid, in the room that it has.
pub(super) struct Grid<'a> {
    report: &'a Report,
    part: usize,
    uses: &'a Uses,
    /// The side of a cell.
    cell: f32,
    /// The widths of the name, the result and the time, which stay where they are.
    fixed: [f32; 3],
    width: f32,
    /// That of the rows, under the heading.
    height: f32,
}

/// Those of `count` cells that can be seen in `room` from `offset` on.
fn in_sight(offset: f32, room: f32, cell: f32, count: usize) -> Range<usize> {
    (offset / cell) as usize..count.min(((offset + room) / cell).ceil() as usize)
}

impl<'a> Grid<'a> {
    /// `taken` is the height of what stands over it on the page.
    pub fn new(report: &'a Report, part: usize, taken: f32, uses: &'a Uses) -> Self {
        let scale = uses.window.text_scale();
        let cell = (32.0 * scale).round();
        let width = uses.window.width() - 2.0 * MARGIN - BAR;
        let result = match report.lesson.parts[part].kit.is_deck {
            true => 72.0,
            false if report.questions[part].is_empty() => 136.0,
            false => 184.0,
        };
        let name = (0.24 * width).clamp(150.0, 260.0) * scale.min(1.3);
        Self {
            report,
            part,
            uses,
            cell,
            fixed: [name, result * scale, 72.0 * scale],
            width,
            height: (uses.window.height_under_bar() - taken - 1.5 * cell - BAR - 8.0).max(cell),
        }
    }

    fn questions(&self) -> &'a [QuestionReport] {
        &self.report.questions[self.part]
    }

    fn left(&self) -> f32 {
        self.fixed.iter().sum()
    }

    fn lines(&self) -> usize {
        self.report.rows.len() + self.report.missing.len()
    }

    /// How far it can be scrolled. A notice may take some of its height, so it goes a little past its end.
    fn reach(&self) -> Scroll {
        let below = self.lines() as f32 * self.cell - self.height;
        Scroll {
            x: (self.questions().len() as f32 * self.cell + self.left() - self.width).max(0.0),
            y: if below > 0.0 {
                below + 2.0 * self.cell
            } else {
                0.0
            },
        }
    }

    fn within_reach(&self, scroll: &Scroll) -> Scroll {
        let reach = self.reach();
        Scroll {
            x: scroll.x.clamp(0.0, reach.x),
            y: scroll.y.clamp(0.0, reach.y),
        }
    }

    /// Follows the wheel, a drag, the bars and the keys.
    pub fn scroll(&self, scroll: &mut Scroll, event: &Event) {
        let reach = self.reach();
        let is_held = |phase: &Phase| matches!(phase, Phase::Press | Phase::Drag);
        match (event, Control::of(event)) {
            (Event::Wheel { notches, .. }, control) => {
                let is_across = reach.y == 0.0 || control == Some(Control::Across);
                let offset = if is_across {
                    &mut scroll.x
                } else {
                    &mut scroll.y
                };
                *offset -= notches * NOTCH * self.cell;
            }
            (
                Event::Pointer {
                    phase: Phase::Drag,
                    by,
                    ..
                },
                Some(Control::Grid),
            ) => {
                scroll.x -= by.x;
                scroll.y -= by.y;
            }
            (Event::Pointer { phase, at, .. }, Some(Control::Down)) if is_held(phase) => {
                scroll.y = Bar::new(self.height, reach.y).offset_at(at.y);
            }
            (Event::Pointer { phase, at, .. }, Some(Control::Across)) if is_held(phase) => {
                scroll.x = Bar::new(self.width - self.left(), reach.x).offset_at(at.x);
            }
            (Event::KeyDown { key, .. }, _) => match key {
                Key::Up => scroll.y -= self.cell,
                Key::Down => scroll.y += self.cell,
                Key::Left => scroll.x -= 2.0 * self.cell,
                Key::Right => scroll.x += 2.0 * self.cell,
                Key::PageUp => scroll.y -= self.height - self.cell,
                Key::PageDown => scroll.y += self.height - self.cell,
                Key::Home => *scroll = Scroll::default(),
                Key::End => scroll.y = reach.y,
                _ => {}
            },
            _ => {}
        }
        *scroll = self.within_reach(scroll);
    }

    pub fn view(&self, scroll: &Scroll) -> Node {
        let Scroll { x, y } = self.within_reach(scroll);
        let (x, y) = (x.round(), y.round());
        let reach = self.reach();
        let head = 1.5 * self.cell;
        let across = self.width - self.left();
        let lines = in_sight(y, self.height, self.cell, self.lines()).map(|place| {
            let line = match self.report.rows.get(place) {
                Some(row) => self.row(place, row, x),
                None => self.missing(place - self.report.rows.len()),
            };
            let stripe = Color::SUNKEN.alpha(if place % 2 == 0 { 0.6 } else { 0.0 });
            line.at(0.0, place as f32 * self.cell - y, self.width, self.cell)
                .radius(6.0)
                .fill(stripe)
        });
        let rows = Node::stack().clip().at(0.0, head, self.width, self.height);
        let table = Node::stack()
            .id(Control::Grid)
            .tracks_pointer()
            .at(MARGIN, 8.0, self.width, head + self.height)
            .child(self.heading(x).at(0.0, 0.0, self.width, head))
            .child(rows.children(lines));
        let thumb = || Node::rect().radius(3.0).fill(Color::MUTED.alpha(0.6));
        let down = (reach.y > 0.0).then(|| {
            let (start, length) = Bar::new(self.height, reach.y).thumb(y);
            let track = Node::stack().id(Control::Down).tracks_pointer();
            let track = track.at(MARGIN + self.width, 8.0 + head, BAR + MARGIN, self.height);
            track.child(thumb().at(8.0, start, 6.0, length))
        });
        let along = (reach.x > 0.0).then(|| {
            let (start, length) = Bar::new(across, reach.x).thumb(x);
            let track = Node::stack().id(Control::Across).tracks_pointer();
            let track = track.at(MARGIN + self.left(), 8.0 + head + self.height, across, BAR);
            track.child(thumb().at(start, 5.0, length, 6.0))
        });
        Node::stack()
            .clip()
            .fill(Color::SURFACE)
            .child(table)
            .children(down)
            .children(along)
    }

    /// Large text wraps where small text shrinks, and a row has room for one line.
    fn shortened(&self, name: &str) -> String {
        let window = &self.uses.window;
        let room = ((self.fixed[0] - 16.0) / (7.5 * window.text_scale())) as usize;
        let letters: Vec<_> = name.chars().collect();
        if !window.is_crowded() || letters.len() <= room {
            return name.into();
        }
        // The end tells namesakes and tries apart.
        let (start, end) = (&letters[..room / 2], &letters[letters.len() - room / 3..]);
        start.iter().chain(&['…']).chain(end).collect()
    }

    /// The three texts that stay in place.
    fn fixed(&self, texts: [Node; 3], height: f32) -> impl Iterator<Item = Node> {
        let starts = [0.0, self.fixed[0], self.fixed[0] + self.fixed[1]];
        let places = starts.into_iter().zip(self.fixed);
        texts
            .into_iter()
            .zip(places)
            .map(move |(text, (x, width))| {
                let text = text.single_line().text_size(TextSize::Small).grow(1.0);
                Node::row()
                    .at(x, 0.0, width, height)
                    .padding_xy(8.0, 0.0)
                    .decorative()
                    .child(text)
            })
    }

    /// A node for each question in sight, where `cell` makes one.
    fn cells(&self, x: f32, height: f32, cell: impl Fn(&QuestionReport) -> Option<Node>) -> Node {
        let room = self.width - self.left();
        let places = in_sight(x, room, self.cell, self.questions().len());
        let cells = places.filter_map(|place| {
            let node = cell(&self.questions()[place])?;
            Some(node.at(
                place as f32 * self.cell - x + 2.0,
                2.0,
                self.cell - 4.0,
                height - 4.0,
            ))
        });
        Node::stack()
            .clip()
            .at(self.left(), 0.0, room, height)
            .children(cells)
    }

    fn heading(&self, x: f32) -> Node {
        let height = 1.5 * self.cell;
        let titles = [
            tr!("report-pupil"),
            tr!("report-result"),
            tr!("report-time"),
        ];
        let column = |question: &QuestionReport| {
            let number = self.report.number_of(question.place);
            let label = tr!(
                "report-question-number",
                number = number,
                prompt = figures::gist(question)
            );
            let share = question.right as f32 / question.asked.max(1) as f32;
            let done = Node::rect()
                .width(Length::Share(share))
                .height(4.0)
                .fill(Color::GOOD);
            let bar = Node::row()
                .height(4.0)
                .radius(2.0)
                .clip()
                .fill(Color::LINE)
                .child(done);
            let digits = Node::text(number.to_string())
                .text_size(12.0)
                .bold()
                .single_line()
                .centered();
            Some(
                Node::column()
                    .pressable(Control::Column(number), label)
                    .value(figures::question_state(question))
                    .justify(Align::Center)
                    .gap(4.0)
                    .radius(6.0)
                    .opacity(if question.is_dropped { 0.45 } else { 1.0 })
                    .children([digits.decorative(), bar]),
            )
        };
        Node::stack()
            .children(self.fixed(
                titles.map(|it| Node::text(it).bold().color(Color::MUTED)),
                height,
            ))
            .child(self.cells(x, height, column))
    }

    fn row(&self, place: usize, row: &Row, x: f32) -> Node {
        let words = &self.uses.words;
        let name = figures::name(row);
        let game = row.game(self.part);
        let result = figures::result(self.report, row, self.part, words);
        let time = game
            .map(|(result, _)| clock(result.time()))
            .unwrap_or_default();
        let ink = match row.standing {
            Standing::Counts => Color::TEXT,
            _ => Color::MUTED,
        };
        let notes: Vec<_> = row.notes().iter().map(|it| words.say(it)).collect();
        // The row's dialog says what the star is for.
        let starred = format!("{time}{}", if notes.is_empty() { "" } else { " *" });
        let label = [name.clone(), time.clone()]
            .into_iter()
            .chain(notes)
            .collect::<Vec<_>>()
            .join(", ");
        // Brackets tell a result that does not count where its colour cannot.
        let result = match row.standing {
            Standing::Counts => result,
            _ => format!("({result})"),
        };
        let texts = [
            Node::text(self.shortened(&name)),
            Node::text(&result).bold(),
            Node::text(starred),
        ];
        let mark = |question: &QuestionReport| {
            let answer = row.answer_to(question)?;
            let (icon, color) = match question.is_dropped {
                true => ("slash", Color::MUTED),
                false => figures::sign(answer),
            };
            let tint = if row.standing == Standing::Counts {
                0.16
            } else {
                0.05
            };
            Some(
                Node::icon(icon)
                    .text_size(16.0)
                    .color(color)
                    .radius(6.0)
                    .fill(color.alpha(tint)),
            )
        };
        let rest = match game.filter(|_| self.questions().is_empty()) {
            Some((result, _)) => {
                let scores =
                    figures::scores(result, &self.report.lesson.parts[self.part], self.uses);
                let watch = Node::icon_button(Control::Replay(place + 1), "play", tr!("replay"));
                Node::row()
                    .at(self.left(), 0.0, self.width - self.left(), self.cell)
                    .gap(8.0)
                    .children(
                        result
                            .has_replay()
                            .then(|| watch.size(self.cell, self.cell)),
                    )
                    .child(parts::caption(scores).single_line().grow(1.0))
            }
            None => self.cells(x, self.cell, mark).decorative(),
        };
        Node::stack()
            .pressable(Control::Row(place + 1), label)
            .value(result)
            .children(self.fixed(texts.map(|it| it.color(ink)), self.cell))
            .child(rest)
    }

    fn missing(&self, place: usize) -> Node {
        let name = &self.report.missing[place];
        let texts = [&*self.shortened(name), "", ""].map(|it| Node::text(it).color(Color::MUTED));
        let note = Node::row()
            .at(self.fixed[0], 0.0, self.width - self.fixed[0], self.cell)
            .padding_xy(8.0, 0.0);
        Node::stack()
            .id(format!("host-report-missing-{}", place + 1))
            .role(Role::Text)
            .label(name)
            .value(tr!("report-not-handed-in"))
            .children(self.fixed(texts, self.cell))
            .child(
                note.decorative()
                    .child(parts::caption(tr!("report-not-handed-in"))),
            )
    }
}

/// A scroll bar, along its one direction.
struct Bar {
    length: f32,
    thumb: f32,
    reach: f32,
}

impl Bar {
    fn new(length: f32, reach: f32) -> Self {
        let thumb = (length * length / (length + reach)).max(32.0).min(length);
        Self {
            length,
            thumb,
            reach,
        }
    }

    /// Where its thumb starts, and how long that is.
    fn thumb(&self, offset: f32) -> (f32, f32) {
        (offset / self.reach * (self.length - self.thumb), self.thumb)
    }

    /// The offset at which the middle of the thumb is at `position`.
    fn offset_at(&self, position: f32) -> f32 {
        (position - self.thumb / 2.0) / (self.length - self.thumb).max(1.0) * self.reach
    }
}
