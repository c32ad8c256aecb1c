//! The names, and under them the question whether the picked one is right.

use super::names::{Control, Names};
use crate::{delivery, parts};
use parlour_lesson::Destination;
use parlour_lesson::pupil::{Delivery, Parcel};
use parlour_protocol::prelude::*;

const WIDTH: f32 = 1120.0;

pub(super) struct View<'a> {
    pub names: &'a Names,
    /// The titles of the lesson's games.
    pub games: Vec<String>,
    pub destination: &'a Destination,
    pub parcels: &'a [(Parcel, Delivery)],
    pub is_starting: bool,
    pub scale: f32,
}

impl View<'_> {
    pub fn node(&self) -> Node {
        let names = self.names;
        let lesson = &names.lesson;
        let picked = names.picked();
        let tiles = (1..).zip(names.all());
        let tiles =
            tiles.map(|(number, name)| self.tile(number, name, Some(name) == picked.as_ref()));
        let games = self.games.join(" → ");
        let about = match lesson.is_sealed() {
            true => tr!("lesson-is-sealed", games = games),
            false => games.into(),
        };
        let heading = Node::column()
            .gap(4.0)
            .child(
                Node::text(tr!("lesson-who"))
                    .heading()
                    .text_size(TextSize::Title),
            )
            .child(parts::caption(about).id("host-lesson-games"));
        let own_name = match names.typed() {
            Some(typed) => Node::field(Control::Name, tr!("lesson-own-name"), typed)
                .autofocus()
                .up_to(420.0),
            None => Node::button(Control::Unlisted, tr!("lesson-unlisted")).quiet(),
        };
        let top = Node::column()
            .id("host-lesson-top")
            .gap(16.0)
            .children(delivery::view(self.parcels))
            .child(heading);
        let list = [
            top,
            Node::grid(184.0 * self.scale).gap(8.0).children(tiles),
            Node::row().child(own_name),
        ];
        let foot = Node::column().fill(Color::SURFACE).align(Align::Center);
        let body = Node::column()
            .child(parts::scrolling("host-names", WIDTH, list).grow(1.0))
            .child(parts::rule())
            .child(foot.child(self.confirmation(picked)));
        let report = Node::button(Control::Report, tr!("report")).with_icon("clipboard-list");
        parts::page(
            &lesson.title,
            names.can_be_marked.then(|| report.quiet()),
            body,
        )
    }

    fn tile(&self, number: usize, name: &str, is_picked: bool) -> Node {
        let is_waiting = |(parcel, delivery): &(Parcel, Delivery)| {
            parcel.pupil == name && *delivery != Delivery::Delivered
        };
        let state = self.names.of(name).and_then(|it| match it.game {
            Some(_) => Some(("circle-pause", Color::ACCENT, tr!("lesson-begun"))),
            None if it.tries == 0 => None,
            None if self.parcels.iter().any(is_waiting) => {
                Some(("clock", Color::WARNING, tr!("lesson-waiting")))
            }
            None => Some(("circle-check", Color::GOOD, tr!("lesson-finished"))),
        });
        let (paper, ink) = match is_picked {
            true => (Color::ACCENT, Color::ON_ACCENT),
            false => (Color::SURFACE, Color::TEXT),
        };
        let tile = Node::row()
            .pressable(Control::Pupil(number), name)
            .selected(is_picked)
            .min_height(48.0)
            .padding_xy(14.0, 8.0)
            .gap(8.0)
            .radius(12.0)
            .fill(paper)
            .border(1.0, if is_picked { paper } else { Color::LINE })
            .child(Node::text(name).bold().color(ink).grow(1.0).decorative());
        match state {
            Some((icon, color, words)) => {
                let icon = Node::icon(icon).text_size(20.0);
                tile.value(words)
                    .child(icon.color(if is_picked { ink } else { color }))
            }
            None => tile,
        }
    }

    fn confirmation(&self, picked: Option<String>) -> Node {
        let names = self.names;
        let attendance = picked.as_ref().and_then(|name| names.of(name));
        let is_begun = attendance.is_some_and(|it| it.game.is_some());
        let tries = attendance.map_or(0, |it| it.tries);
        let is_spent = picked.is_some() && !names.may_start();
        let question = match &picked {
            Some(name) if is_spent => tr!("lesson-no-tries", name = name),
            Some(name) => tr!("lesson-confirm", name = name),
            None => tr!("lesson-pick"),
        };
        let question = Node::text(question)
            .id("host-lesson-question")
            .role(Role::Alert);
        let most = names.lesson.tries;
        let count = (picked.is_some() && most > 1 && tries < most)
            .then(|| parts::caption(tr!("lesson-try", number = tries + 1, count = most)));
        let left = attendance.and_then(|it| self.games.get(it.game?..));
        let left = left.filter(|_| self.games.len() > 1).map(|games| {
            parts::caption(tr!("lesson-games-left", games = games.join(" → ")))
                .id("host-lesson-left")
        });
        let folder = self.destination.folder.display().to_string();
        let outside = (picked.as_ref())
            .filter(|_| self.destination.is_outside())
            .map(|name| {
                let words = Node::text(tr!("lesson-outside", name = name, folder = &folder));
                words.id("host-lesson-folder").text_size(TextSize::Small)
            });
        let words = Node::column()
            .grow(1.0)
            .gap(2.0)
            .child(question.when(picked.is_some(), Node::heading))
            .children(count)
            .children(left)
            .children(outside);

        let label = match is_begun {
            true => tr!("lesson-continue"),
            false => tr!("lesson-start"),
        };
        let start = Node::button(Control::Start, label)
            .with_icon("play")
            .primary();
        // The focus jumps here, past the words on the folder.
        let start = start.when(self.destination.is_outside(), |it| it.value(&folder));
        let start = start.enabled(names.may_start() && !self.is_starting);
        let save = Node::button(Control::SaveEarlier, tr!("lesson-save-hand-in")).with_icon("save");
        let has_hand_in = attendance.is_some_and(|it| it.hand_in.is_some());
        let buttons = [
            self.is_starting.then(|| parts::spinner().padding(0.0)),
            has_hand_in.then_some(save),
            Some(match is_spent {
                true => Node::button(Control::Excuse, tr!("lesson-another-try")),
                false => start,
            }),
        ];
        Node::row()
            .up_to(WIDTH)
            .padding_xy(24.0, 12.0)
            .gap(12.0)
            .child(words)
            .children(buttons.into_iter().flatten())
    }
}
