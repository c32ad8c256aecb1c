//! What is different about a game that is played in a lesson.

use super::declarations::Control;
use crate::delivery;
use crate::dialogs::Confirm;
use crate::route::Sitting;
use crate::screen::Go;
use crate::services::{Games, Lending};
use parlour_lesson::pupil::{Delivery, Keeper, Parcel};
use parlour_lesson::{Lesson, Seal, SittingId};
use parlour_play::SessionEvent;
use parlour_protocol::prelude::*;
use parlour_quiz::Widget;
use std::cell::Cell;
use std::rc::Rc;
use std::sync::Arc;

pub(super) struct InLesson {
    lesson: Arc<Lesson>,
    pupil: String,
    sitting: SittingId,
    part: usize,
    keeper: Arc<Keeper>,
    goes_on: Rc<Cell<bool>>,
    _lending: Option<Lending>,
    uses: delivery::Uses,
}

impl InLesson {
    pub fn new(sitting: Sitting, games: &Games, uses: delivery::Uses) -> Self {
        let Sitting {
            lesson,
            turn,
            goes_on,
            ..
        } = sitting;
        let has_files = !lesson.parts[turn.part].kit.files.is_empty();
        Self {
            _lending: has_files.then(|| games.lend(&turn.runners)),
            lesson,
            pupil: turn.pupil,
            sitting: turn.sitting,
            part: turn.part,
            keeper: turn.keeper,
            goes_on,
            uses,
        }
    }

    /// To the next game, or after the last to the names.
    fn go_on(&self) -> Go {
        self.goes_on.set(true);
        Go::Back
    }

    /// Whether these events lead straight back to the names, since a sealed test has nothing to show at
    /// its end. When time runs out they do not, or the keys that are on their way would land there.
    pub fn is_left_at(&self, events: &[SessionEvent]) -> bool {
        self.is_sealed()
            && events.contains(&SessionEvent::Ended)
            && !events.contains(&SessionEvent::Interrupted)
    }

    /// Whether the game is a sealed test.
    pub fn is_sealed(&self) -> bool {
        self.lesson.parts[self.part].seal == Seal::Sealed
    }

    /// What is left in a field counts when the bell rings, unless the game shows marks of its own.
    pub fn keep_draft(&self, widget: &Widget) {
        if let Some((question, parts)) = widget.draft().filter(|_| self.is_sealed()) {
            self.keeper.draft(question, parts);
        }
    }

    /// After a crash, what was left in a field is there again.
    pub fn take_up_draft(&self, widget: &mut Widget) {
        widget.take_up(|question| self.keeper.take_earlier_draft(question));
    }

    pub fn pupil(&self) -> &str {
        &self.pupil
    }

    /// With the pupil's name, so that a wrong one is noticed.
    pub fn title(&self, game: String) -> String {
        match self.lesson.parts.len() {
            1 => format!("{} · {game}", self.pupil),
            count => format!("{} · {game} ({}/{count})", self.pupil, self.part + 1),
        }
    }

    /// What a control does here, where that is not what it always does.
    pub fn press(&self, control: &Control) -> Option<Go> {
        let is_ended = self.keeper.is_ended();
        match control {
            Control::Undo | Control::Redo if is_ended => Some(Go::Stay),
            Control::NewGame | Control::Retry | Control::Restart => Some(Go::Stay),
            Control::Save | Control::Rankings | Control::Replay => Some(Go::Stay),
            Control::HandIn if is_ended => Some(Go::Back),
            Control::HandIn => {
                let keeper = self.keeper.clone();
                let give_up = move || {
                    keeper.give_up();
                    Go::Back
                };
                let title = tr!("lesson-give-up");
                Some(Confirm::ask(
                    title,
                    tr!("lesson-give-up-about"),
                    tr!("lesson-hand-in"),
                    give_up,
                ))
            }
            _ => None,
        }
    }

    /// Takes the clicks on what it shows at the end.
    pub fn event(&self, event: &Event) -> Option<Go> {
        match Control::clicked(event) {
            Some(Control::NewGame) => Some(self.go_on()),
            _ => delivery::event(event, &self.parcels(), &self.lesson, &self.uses),
        }
    }

    /// How the hand-in stands, once the last game has ended.
    pub fn status(&self) -> Option<Node> {
        delivery::view(&self.parcels()).filter(|_| self.is_last())
    }

    /// The way on from the end.
    pub fn buttons(&self) -> Node {
        let next = match self.is_last() {
            true => Node::button(Control::NewGame, tr!("lesson-to-names")).with_icon("users"),
            false => {
                Node::button(Control::NewGame, tr!("lesson-next-game")).with_icon("arrow-right")
            }
        };
        Node::column().padding(12.0).child(next.primary())
    }

    fn is_last(&self) -> bool {
        self.part + 1 == self.lesson.parts.len()
    }

    fn parcels(&self) -> Vec<(Parcel, Delivery)> {
        Vec::from_iter(self.uses.hand_ins.outbox.find(&self.sitting))
    }
}
