//! The question widget as the play screen uses it.

use crate::services::{Cue, Window, Words};
use parlour_protocol::Event;
use parlour_protocol::wire::SharedScene;
use parlour_quiz::{Handled, Lead, Widget};
use std::rc::Rc;

pub(super) struct Question {
    widget: Widget,
    /// The scene that the widget has seen.
    followed: Rc<SharedScene>,
    window: Window,
    words: Words,
}

impl Question {
    pub fn new(window: &Window, words: &Words) -> Self {
        Self {
            widget: Widget::default(),
            followed: Rc::default(),
            window: window.clone(),
            words: words.clone(),
        }
    }

    pub fn widget(&self) -> &Widget {
        &self.widget
    }

    pub fn widget_mut(&mut self) -> &mut Widget {
        &mut self.widget
    }

    /// Shows the widget the latest scene, and passes on what it has to say. A pause hides the question,
    /// from a screen reader too, so that waits until the board `is_live`. True if a question has just come up.
    pub fn follow(&mut self, scene: Option<&Rc<SharedScene>>, is_live: bool) -> bool {
        let mut is_new = false;
        if let Some(scene) = scene.filter(|scene| !Rc::ptr_eq(scene, &self.followed)) {
            self.followed = scene.clone();
            is_new = self.widget.follow(scene);
        }
        if let Some(id) = self.widget.first_field().filter(|_| is_new) {
            self.window.cue(Cue::FocusNew(id));
        }
        match self.widget.take_lead() {
            Some(Lead::Show(id)) => self.window.cue(Cue::Reveal(id)),
            Some(Lead::Focus(id)) => self.window.cue(Cue::Focus(id)),
            None => {}
        }
        if is_live && let Some(text) = self.widget.take_announcement() {
            self.window.cue(Cue::Announce(self.words.say(&text)));
        }
        is_new
    }

    /// Whether the widget took the event, and the answer for the game if it finished one.
    pub fn handle(&mut self, event: &Event) -> (bool, Option<Event>) {
        let now = self.window.now();
        let answer = match self.widget.handle(event, now) {
            Handled::No => return (false, None),
            Handled::Yes => None,
            Handled::Answered(answer) => Some(answer),
        };
        self.window.redraw();
        (true, answer)
    }

    /// False if there was nothing for Escape to close or let go of.
    pub fn escape(&mut self) -> bool {
        self.widget.escape()
    }
}
