//! Quitting: the questions that come before it, and the last writes.

use super::Shell;
use crate::dialogs::Confirm;
use crate::front::WindowCommand;
use crate::screen::{Go, Screen};
use parlour_games::store_error_text;
use parlour_platform::termination::LastResort;
use parlour_protocol::{Text, tr};
use std::rc::{Rc, Weak};
use std::time::Duration;

impl Shell {
    /// Has the front end quit. If that would lose anything, the player is asked first, and asking twice is a yes.
    /// In a lesson, the PIN comes before that.
    pub fn quit(&mut self) {
        if !self.stack.is_in_lesson() || self.quit_question.strong_count() > 0 {
            return self.quit_unless_unsaved();
        }
        let may_quit = self.may_quit.clone();
        let allow = move || {
            may_quit.set(true);
            Go::Stay
        };
        if self.stack.top().name() != "locked" {
            self.on_top(|_| Go::with_pin_for(tr!("lesson-pin-leave"), allow));
        }
    }

    pub(super) fn quit_unless_unsaved(&mut self) {
        let window = self.services.window.clone();
        let is_asking = self.quit_question.strong_count() > 0;
        let Some(about) = self.unsaved().filter(|_| !is_asking) else {
            return window.command(WindowCommand::Quit);
        };
        let question = Rc::new(());
        self.quit_question = Rc::downgrade(&question);
        let quit = move || {
            drop(question);
            window.command(WindowCommand::Quit);
            Go::Stay
        };
        self.on_top(|_| Confirm::ask(tr!("quit-unsaved-title"), about, tr!("quit-unsaved"), quit));
    }

    /// With all written, the question whether to quit has nothing left to ask.
    pub(super) fn quit_if_now_saved(&mut self) {
        if self.quit_question.strong_count() > 0 && self.unsaved().is_none() {
            self.quit_question = Weak::new();
            self.services.window.command(WindowCommand::Quit);
        }
    }

    /// What quitting now would lose.
    fn unsaved(&self) -> Option<Text> {
        let cause = self
            .services
            .storage
            .arrears()
            .map(|it| store_error_text(&it.cause));
        let moves = cause.map(|cause| tr!("quit-unsaved-about", cause = cause));
        moves.or_else(|| self.stack.screens().find_map(Screen::unsaved))
    }

    /// Leaves any game and writes all that is unsaved. It blocks, for a few seconds if another program
    /// has locked the database.
    pub fn close(&mut self, now: Duration) -> Result<(), Text> {
        self.services.window.set_now(now);
        self.stack.close();
        self.services.speech.close();
        let closed = self.services.storage.close();
        closed.map_err(|error| tr!("store-unwritten", cause = store_error_text(&error)))
    }

    /// Closes the store from any thread, for when [`close`](Self::close) will never be reached.
    pub fn store_closer(&self) -> LastResort {
        let store = parlour_store::StoreThread::clone(&self.services.storage);
        Box::new(move || drop(store.close()))
    }
}
