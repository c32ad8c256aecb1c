//! From the window's events to the interface's input.

use super::keys;
use parlour_protocol::{Key, Point};
use parlour_ui::{Button, Contact, Input, Modifiers};
use std::collections::HashMap;
use winit::event::{Ime, KeyEvent, MouseButton, MouseScrollDelta, TouchPhase, WindowEvent};
use winit::keyboard::{ModifiersState, PhysicalKey};

/// How far a touchpad scrolls for one notch of a wheel.
const PIXELS_PER_NOTCH: f64 = 60.0;

#[derive(Default)]
pub struct Translator {
    modifiers: ModifiersState,
    /// A key comes up as what it went down as, whatever the layout or modifiers are by then.
    down: HashMap<PhysicalKey, Key>,
    focused: bool,
}

impl Translator {
    /// While the screen `steers`, W, A, S and D go by their places.
    pub fn inputs(&mut self, event: &WindowEvent, scale: f64, steers: bool) -> Vec<Input> {
        let point = |at: &winit::dpi::PhysicalPosition<f64>| {
            Point::new((at.x / scale) as f32, (at.y / scale) as f32)
        };
        let input = match event {
            WindowEvent::CursorMoved { position, .. } => Input::PointerMove(point(position)),
            WindowEvent::CursorLeft { .. } => Input::PointerLeave,
            WindowEvent::MouseInput {
                state,
                button: button @ (MouseButton::Left | MouseButton::Right),
                ..
            } => {
                let button = if *button == MouseButton::Left {
                    Button::Left
                } else {
                    Button::Right
                };
                if state.is_pressed() {
                    Input::Press(button)
                } else {
                    Input::Release(button)
                }
            }
            WindowEvent::MouseWheel {
                delta: MouseScrollDelta::LineDelta(_, notches),
                ..
            } => Input::Wheel(*notches),
            WindowEvent::MouseWheel {
                delta: MouseScrollDelta::PixelDelta(by),
                ..
            } => Input::Wheel((by.y / scale / PIXELS_PER_NOTCH) as f32),
            WindowEvent::Touch(touch) => Input::Touch {
                finger: touch.id,
                contact: match touch.phase {
                    TouchPhase::Started => Contact::Down,
                    TouchPhase::Moved => Contact::Move,
                    TouchPhase::Ended => Contact::Up,
                    TouchPhase::Cancelled => Contact::Cancel,
                },
                at: point(&touch.location),
            },
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                Input::Modifiers(self.held())
            }
            // Synthetic events are for keys that were down when the window gained focus.
            WindowEvent::KeyboardInput {
                event,
                is_synthetic: false,
                ..
            } => return self.key(event, steers),
            WindowEvent::Ime(Ime::Commit(text)) => Input::Text(text.clone()),
            WindowEvent::Ime(Ime::Preedit(text, _)) => Input::Preedit(text.clone()),
            // A window that never had the focus has not lost it.
            WindowEvent::Focused(focused)
                if std::mem::replace(&mut self.focused, *focused) && !focused =>
            {
                self.down.clear();
                Input::FocusLost
            }
            _ => return Vec::new(),
        };
        vec![input]
    }

    /// Command stands for Ctrl on a Mac.
    fn held(&self) -> Modifiers {
        Modifiers {
            shift: self.modifiers.shift_key(),
            ctrl: self.modifiers.control_key()
                || cfg!(target_os = "macos") && self.modifiers.super_key(),
            alt: self.modifiers.alt_key(),
        }
    }

    fn key(&mut self, event: &KeyEvent, steers: bool) -> Vec<Input> {
        if !event.state.is_pressed() {
            return self
                .down
                .remove(&event.physical_key)
                .map(Input::KeyUp)
                .into_iter()
                .collect();
        }
        // Elsewhere than on a Mac, a chord with that key is the desktop's.
        if self.modifiers.super_key() && !cfg!(target_os = "macos") {
            return Vec::new();
        }
        let modifiers = self.held();
        // Windows reports AltGr as Ctrl with Alt, and that types.
        let is_chord = modifiers.ctrl && !modifiers.alt;
        let mut meant = keys::meaning(&event.logical_key, event.physical_key, is_chord);
        if steers && !modifiers.ctrl {
            meant = keys::steering(meant, event.physical_key, modifiers.shift);
        }
        let key = *self.down.entry(event.physical_key).or_insert(meant);
        let pressed = (key != Key::Unknown).then_some(Input::KeyDown {
            key,
            modifiers,
            repeat: event.repeat,
        });
        let text = event
            .text
            .as_ref()
            .filter(|text| !is_chord && !text.chars().any(char::is_control));
        pressed
            .into_iter()
            .chain(text.map(|text| Input::Text(text.to_string())))
            .collect()
    }
}
