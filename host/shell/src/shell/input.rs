//! Where a key, a click, a touch or a drop goes.

use super::Shell;
use crate::board;
use crate::controls::Common;
use crate::shortcut::{HostKey, Shortcut};
use parlour_protocol::{Event, Phase, tr};
use parlour_ui::{Contact, Input};
use std::path::PathBuf;
use std::time::Duration;

impl Shell {
    /// Says that the next input is aimed at a node by name, and so cannot be meant for what was there before.
    pub fn expect_input(&mut self) {
        self.stack.top_mut().expect_input();
    }

    /// Handles one input. Call [`update`](Self::update) afterwards.
    pub fn input(&mut self, input: Input, now: Duration) {
        self.services.window.set_now(now);
        self.gate.touch(now);
        if let Input::KeyDown {
            key,
            modifiers,
            repeat,
        } = input
            && let Some(key) = HostKey::of(key, modifiers, repeat, self.ui.is_editing())
        {
            if key == HostKey::Screen(Shortcut::Paste)
                && let Some(events) = self.ui.paste(now)
            {
                return self.events(events, now);
            }
            return self.press(key);
        }
        let is_press = match input {
            Input::Touch { contact, .. } => contact == Contact::Down,
            _ => matches!(input, Input::Press(_)),
        };
        if is_press && self.stack.top_mut().is_stray_press() {
            return;
        }
        if let Some((field, selected)) = self.ui.selection() {
            self.services.window.set_selection(field, selected);
        }
        let is_focus_lost = input == Input::FocusLost;
        let is_finger = matches!(input, Input::Touch { .. });
        let is_lift = match input {
            Input::Touch { contact, .. } => contact == Contact::Up,
            _ => matches!(input, Input::Release(_)),
        };
        for event in self.ui.input(input, now) {
            let event = match event {
                Event::Pointer {
                    phase: Phase::Release,
                    ..
                } if !is_lift => {
                    self.stack.top_mut().cancel_drag();
                    event
                }
                Event::RightClick { id } if is_finger => {
                    if self.stack.top_mut().long_press(&id) {
                        continue;
                    }
                    Event::Click { id }
                }
                _ => event,
            };
            self.events(vec![event], now);
        }
        if is_focus_lost {
            self.stack.top_mut().unattended(true);
            self.services.window.redraw();
        }
    }

    /// Handles events that the interface has made already, as it does for a screen reader.
    pub fn events(&mut self, events: Vec<Event>, now: Duration) {
        self.services.window.set_now(now);
        self.gate.touch(now);
        for event in events {
            if self.services.notices.event(&event) || self.services.imports.event(&event) {
                self.services.window.redraw();
            } else if let Some(go) = self.gate.ask_to_replace(&event) {
                self.on_top(|_| go);
            } else if Common::clicked(&event) == Some(Common::Back) {
                self.on_top(|screen| screen.back());
            } else if self.stack.top().game_status().is_some() && board::is_for_game(&event) {
                // The game's reply brings the next view, so there is nothing to rebuild yet.
                let go = self.stack.top_mut().event(&event);
                self.stack.go(go);
            } else {
                self.on_top(|screen| screen.event(&event));
            }
        }
    }

    /// Handles a file or folder dropped on the window.
    pub fn dropped(&mut self, path: PathBuf) {
        self.drops.add(path, &self.services);
    }

    /// Whether W, A, S and D are directions just now, and so should go by their places.
    pub fn steers(&self) -> bool {
        !self.ui.is_editing() && self.stack.top().steers()
    }

    fn press(&mut self, key: HostKey) {
        match key {
            HostKey::Screen(shortcut) => self.on_top(|screen| screen.shortcut(shortcut)),
            HostKey::Escape => self.on_top(|screen| screen.escape()),
            HostKey::Quit => self.quit(),
            HostKey::FullScreen => self.services.preferences.toggle_full_screen(),
            HostKey::TextSize(step) => {
                let percent = self.services.eyesight.step_text_size(step);
                self.services
                    .notices
                    .inform(tr!("text-size-now", percent = percent));
            }
            HostKey::Ignored => {}
        }
    }
}
