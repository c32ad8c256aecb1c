//! What the report shows: its tabs, a line on the class, and at most one dialog.

use super::declarations::{Control, Uses};
use super::grid::{Grid, Scroll};
use super::{files, pupil, questions};
use crate::flows::title_of;
use crate::parts;
use parlour_lesson::SittingId;
use parlour_lesson::teacher::{Report, Standing};
use parlour_protocol::prelude::*;

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Tab {
    #[default]
    Marks,
    Questions,
    Files,
}

pub(super) enum Dialog {
    Pupil(SittingId),
    /// With a name that is being typed.
    Moving(SittingId, String),
    /// By its number.
    Question(usize),
    Misses,
}

/// Where the teacher is in the report.
#[derive(Default)]
pub(super) struct View {
    pub tab: Tab,
    pub part: usize,
    pub dialog: Option<Dialog>,
    pub scroll: Scroll,
    /// The questions, the hardest first. A correction leaves them where they are.
    order: Vec<usize>,
    /// The place among those at which the page starts.
    pub first: usize,
}

/// The heights of the row of tabs, of that of the games, and of the line on the class.
fn heights(report: &Report, uses: &Uses) -> [f32; 3] {
    let [tabs, games, line] = match uses.window.is_cramped() {
        true => [36.0, 32.0, 0.0],
        false => [52.0, 44.0, 28.0],
    };
    let games = if report.lesson.parts.len() > 1 {
        games
    } else {
        0.0
    };
    [tabs, games, line].map(|it: f32| (it * uses.window.text_scale()).round())
}

impl View {
    pub fn sort(&mut self, report: &Report) {
        let hardest = report.hardest(self.part);
        self.order = hardest.iter().map(|it| it.place.question).collect();
        self.first = self
            .first
            .min(self.order.len().saturating_sub(1) / questions::PAGE * questions::PAGE);
        if self.order.is_empty() && self.tab == Tab::Questions {
            self.tab = Tab::Marks;
        }
    }

    pub fn turn_page(&mut self, is_forward: bool) {
        self.first = match is_forward {
            true if self.first + questions::PAGE >= self.order.len() => self.first,
            true => self.first + questions::PAGE,
            false => self.first.saturating_sub(questions::PAGE),
        };
    }

    pub fn grid<'a>(&self, report: &'a Report, uses: &'a Uses) -> Grid<'a> {
        Grid::new(
            report,
            self.part,
            heights(report, uses).iter().sum::<f32>() + 1.0,
            uses,
        )
    }

    /// The place of the row that the dialog is about.
    pub fn row(&self, report: &Report) -> Option<usize> {
        let (Dialog::Pupil(id) | Dialog::Moving(id, _)) = self.dialog.as_ref()? else {
            return None;
        };
        report.rows.iter().position(|row| row.work.id == *id)
    }

    pub fn body(&self, report: &Report, uses: &Uses) -> Node {
        let [of_tabs, of_games, of_line] = heights(report, uses);
        let strip = |height: f32| Node::row().height(height).padding_xy(16.0, 0.0).gap(8.0);
        let tab = |id: Control, tab: Tab, text: Text| parts::chip(id, text, self.tab == tab);
        let files = match report.left_out.len() {
            0 => tr!("report-files"),
            count => tr!("report-files-left-out", count = count),
        };
        let tabs = strip(of_tabs)
            .child(tab(Control::Marks, Tab::Marks, tr!("report-marks")))
            .children(
                (!self.order.is_empty())
                    .then(|| tab(Control::Questions, Tab::Questions, tr!("report-questions"))),
            )
            .child(tab(Control::Files, Tab::Files, files));
        let parts = &report.lesson.parts;
        let games = (parts.len() > 1).then(|| {
            let is_roomy =
                parts.len() as f32 * 170.0 * uses.window.text_scale() < uses.window.width();
            let chips = parts.iter().enumerate().map(|(place, part)| {
                let number = place + 1;
                let name = format!("{number}. {}", title_of(part, &uses.games, &uses.words));
                let text = if is_roomy || place == self.part {
                    name.clone()
                } else {
                    number.to_string()
                };
                parts::chip(Control::Game(number), text.into(), place == self.part).label(name)
            });
            strip(of_games).gap(4.0).align(Align::Start).children(chips)
        });
        let line = parts::caption(self.summary(report, uses)).id("host-report-summary");
        let line = strip(of_line)
            .align(Align::Start)
            .child(line.single_line().grow(1.0));
        let content = match self.tab {
            Tab::Marks if report.rows.is_empty() => waiting(report),
            Tab::Marks => self.grid(report, uses).view(&self.scroll),
            Tab::Questions => questions::page(report, self.part, &self.order, self.first, uses),
            Tab::Files => files::page(report),
        };
        Node::column()
            .child(tabs)
            .children(games)
            .children((of_line > 0.0).then_some(line))
            .child(parts::rule())
            .child(content.grow(1.0))
    }

    pub fn dialog(&self, report: &Report, uses: &Uses) -> Option<Node> {
        Some(match self.dialog.as_ref()? {
            Dialog::Pupil(_) => pupil::dialog(report, self.row(report)?, self.part, uses),
            Dialog::Moving(_, typed) => {
                pupil::moving(report, &report.rows[self.row(report)?], typed, uses)
            }
            Dialog::Question(number) => questions::dialog(
                report,
                report.all_questions().nth(number.checked_sub(1)?)?,
                uses,
            ),
            Dialog::Misses => questions::misses(report),
        })
    }

    /// How many have handed in, how they did, and who has not.
    fn summary(&self, report: &Report, uses: &Uses) -> String {
        let counted = report
            .rows
            .iter()
            .filter(|row| row.standing == Standing::Counts);
        let mut pupils: Vec<_> = counted.clone().map(|row| &row.name).collect();
        pupils.dedup();
        let marks = counted.filter_map(|row| row.game(self.part).map(|it| it.1));
        let right: usize = marks.clone().map(|it| it.right).sum();
        let asked: usize = marks.map(|it| it.asked).sum();
        let missing = &report.missing;
        let extra = report
            .rows
            .iter()
            .filter(|it| it.standing == Standing::Extra);
        let mut extra: Vec<_> = extra.map(|row| row.name.clone()).collect();
        extra.dedup();
        // About so many letters of names fit on the line, beside the figures.
        let room = (uses.window.width() / (7.0 * uses.window.text_scale())) as usize;
        let room = room.saturating_sub(50) / (1 + usize::from(!extra.is_empty()));
        let facts = [
            Some(tr!("report-handed-in", count = pupils.len())),
            (asked > 0).then(|| {
                tr!(
                    "report-average",
                    percent = (100 * right + asked / 2) / asked
                )
            }),
            (!extra.is_empty()).then(|| {
                tr!(
                    "report-extra",
                    count = extra.len(),
                    names = first_names(&extra, room)
                )
            }),
            (!missing.is_empty()).then(|| {
                tr!(
                    "report-missing",
                    count = missing.len(),
                    names = first_names(missing, room)
                )
            }),
        ];
        let facts: Vec<_> = facts
            .iter()
            .flatten()
            .map(|it| uses.words.say(it))
            .collect();
        facts.join(" · ")
    }
}

/// As many as fit in `room` letters, but one at least.
fn first_names(names: &[String], room: usize) -> String {
    let mut line = String::new();
    for name in names {
        if line.is_empty() {
            line += name;
        } else if line.chars().count() + name.chars().count() < room {
            line += &format!(", {name}");
        } else {
            return line + ", …";
        }
    }
    line
}

fn waiting(report: &Report) -> Node {
    let words = match report.folders.first() {
        Some(folder) => tr!("report-empty", folder = folder.display().to_string()),
        None => tr!("report-empty-no-folder"),
    };
    let note = parts::empty("inbox", words)
        .up_to(560.0)
        .child(files::add_buttons().justify(Align::Center));
    Node::column().centered().child(note)
}
