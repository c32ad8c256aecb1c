//! A page of the exercise book: a question, its verdict, or the last look before handing in.

use super::{marks, results};
use crate::input::{Ui, asking_id};
use crate::rules::{Feedback, Page, Paper, Quiz};
use parlour_sdk::prelude::*;
use parlour_sdk::quiz::Asking;

const WIDEST: f32 = 1200.0;
const TALLEST: f32 = 900.0;
/// The page is no wider than this many times its height.
const SHAPE: f32 = 1.35;
/// The strip with the rings.
const BINDING: f32 = 36.0;
const RING_GAP: f32 = 44.0;
const HEAD: f32 = 32.0;
const FOOT: f32 = 40.0;
const GAP: f32 = 12.0;
/// The last stretch of a test, in which its clock changes colour.
const HURRY: Duration = Duration::from_secs(60);

/// The page's size, and the room round what is on it.
#[derive(Clone, Copy)]
struct Book {
    width: f32,
    height: f32,
    padding: f32,
    /// Whether there is room beside it for the things on the desk.
    shows_desk: bool,
}

impl Book {
    fn of(view: &View) -> Self {
        let is_roomy = view.width > 900.0 && view.height > 640.0;
        let (margin, padding) = if is_roomy { (24.0, 28.0) } else { (8.0, 14.0) };
        let height = (view.height - 2.0 * margin).clamp(240.0, TALLEST);
        let width = (view.width - 2.0 * margin).clamp(240.0, (SHAPE * height).clamp(784.0, WIDEST));
        Self {
            width,
            height,
            padding,
            shows_desk: view.width - width > 240.0,
        }
    }

    fn question(self, number: usize, asking: Asking) -> Node {
        let width = self.width - BINDING - 2.0 * self.padding;
        let height = self.height - 2.0 * (self.padding + GAP) - HEAD - FOOT;
        let question = Node::question(asking_id(number), asking.filling(width, height));
        Node::column().grow(1.0).child(question)
    }

    fn on_desk(self, content: impl IntoIterator<Item = Node>) -> Node {
        let hole = Node::ellipse()
            .size(10.0, 10.0)
            .fill(Color::themed(0x2f6470, 0x0c1c21));
        let rings = Node::column()
            .width(BINDING - 2.0)
            .padding_xy(0.0, 24.0)
            .gap(RING_GAP - 10.0)
            .align(Align::Center)
            .justify(Align::Center)
            .children(vec![hole; (self.height / RING_GAP) as usize - 1]);
        let margin = Node::rect()
            .width(2.0)
            .fill(Color::themed(0xeeb1a6, 0x6e403a));
        let writing = Node::column().grow(1.0).padding(self.padding).gap(GAP);
        let page = Node::row()
            .size(self.width, self.height)
            .align(Align::Stretch)
            .fill(Color::SURFACE)
            .radius(14.0)
            .shadow(24.0)
            .children([rings.decorative(), margin, writing.children(content)]);
        let desk = Paint::vertical(
            Color::themed(0x4b8f9b, 0x1b3b43),
            Color::themed(0x2a5d6b, 0x0e2228),
        );
        Node::stack()
            .fill(desk)
            .children(
                self.shows_desk
                    .then(|| Node::image(Image::art("desk")).fit(Fit::Cover)),
            )
            .child(
                Node::column()
                    .align(Align::Center)
                    .justify(Align::Center)
                    .child(page),
            )
    }
}

pub fn scene(quiz: &Quiz, paper: &Paper, ui: &Ui, view: &View) -> Scene {
    let book = Book::of(view);
    if paper.is_sealed && paper.ended.is_some() {
        return Scene::new(book.on_desk([Node::text(tr!("end-sealed")).heading()]));
    }
    let judged = |number: usize| {
        let asking = quiz.asking(number).judged(&paper.response(number));
        [head(paper, number), book.question(number, asking)]
    };
    let content: Vec<_> = match (paper.ended, ui.reviewing, paper.page) {
        (Some(_), Some(number), _) if number < paper.count() => {
            let close = Node::button("close", tr!("back-to-score"));
            judged(number)
                .into_iter()
                .chain([foot([], close)])
                .collect()
        }
        (Some(_), ..) => vec![results::score(paper)],
        (None, _, Page::Verdict(number)) => {
            let is_last = number + 1 == paper.count();
            let next = Node::button("continue", tr!(if is_last { "finish" } else { "next" }));
            judged(number)
                .into_iter()
                .chain([foot([], next.primary().autofocus())])
                .collect()
        }
        (None, _, Page::Question(number)) => {
            let question = book.question(number, open(quiz, paper, number));
            let turning = (paper.feedback == Feedback::AtEnd).then(|| turning(quiz, paper, number));
            [head(paper, number), question]
                .into_iter()
                .chain(turning)
                .collect()
        }
        (None, _, Page::Overview) => overview(paper),
    };
    let scene = Scene::new(book.on_desk(content));
    match paper.ended {
        Some(_) => scene.summary(results::review(quiz, paper, ui)),
        None => status(paper, view).fold(scene, Scene::status),
    }
}

/// A question to be answered, or to be answered anew.
fn open(quiz: &Quiz, paper: &Paper, number: usize) -> Asking {
    let asking = quiz.asking(number).passable();
    match paper.feedback {
        Feedback::AtOnce => asking,
        Feedback::AtEnd => asking.provisional().starting_from(&paper.response(number)),
    }
}

fn status(paper: &Paper, view: &View) -> impl Iterator<Item = Node> {
    let left = paper.limit.map(|limit| {
        let left = limit.saturating_sub(Duration::from_secs(view.now.as_secs()));
        Node::stat("clock", tr!("time-left"), clock(left))
            .when(left <= HURRY, |it| it.color(Color::DANGER))
    });
    let count = match paper.shows_marks() {
        true => Node::stat("right", tr!("right"), paper.right().to_string()),
        false => Node::stat("answered", tr!("answered"), paper.answered().to_string()),
    };
    left.into_iter().chain([count])
}

fn head(paper: &Paper, number: usize) -> Node {
    let title = Node::text(tr!(
        "question-of",
        number = number + 1,
        count = paper.count()
    ))
    .id("number")
    .value((number + 1).to_string())
    .role(Role::Heading);
    let title = title.bold().single_line().color(Color::MUTED);
    Node::row()
        .min_height(HEAD)
        .gap(16.0)
        .child(title)
        .child(marks::strip(paper, number).grow(1.0))
}

fn foot(others: impl IntoIterator<Item = Node>, last: Node) -> Node {
    Node::row()
        .gap(8.0)
        .justify(Align::End)
        .children(others)
        .child(last)
}

/// The ways to other pages, and the answer that stands until another is given.
fn turning(quiz: &Quiz, paper: &Paper, number: usize) -> Node {
    let question = &quiz.deck[number];
    let standing = paper.responses[number].as_ref().map(|response| {
        let words = match Answer::marked(question, response).given {
            given if given.is_empty() => tr!("passed"),
            // A picture's text may be its place in the file, which gives a right order away.
            _ if !question.figures.is_empty() => tr!("standing-pictures"),
            given => tr!("standing-answer", answer = given),
        };
        Node::text(words)
            .id("standing")
            .single_line()
            .color(marks::INK)
            .grow(1.0)
    });
    let buttons = [
        Node::icon_button("previous", "chevron-left", tr!("previous")).enabled(number > 0),
        Node::icon_button("next", "chevron-right", tr!("next")),
    ];
    let overview = Node::button("overview", tr!("overview")).with_icon("layout-grid");
    foot(standing.into_iter().chain(buttons), overview)
}

fn overview(paper: &Paper) -> Vec<Node> {
    let about = match paper.count() - paper.answered() {
        0 => tr!("overview-complete"),
        // Only a lesson is sealed, and its host keeps what is left in a field.
        count if paper.is_sealed => tr!("overview-unconfirmed", count = count),
        count => tr!("overview-open", count = count),
    };
    let hand_in = Node::button("continue", tr!("hand-in"))
        .with_icon("send")
        .primary();
    vec![
        Node::text(tr!("overview-title")).heading(),
        Node::text(about)
            .id("unanswered")
            .role(Role::Alert)
            .color(Color::MUTED),
        Node::list("overview-list")
            .grow(1.0)
            .child(marks::grid(paper)),
        foot([Node::button("previous", tr!("previous"))], hand_in),
    ]
}
