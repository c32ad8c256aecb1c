//! Keys and the pointer: the active ball, the camera, and the actions that they lead to.

use crate::cheater;
use crate::rules::{Action, Mastermind};
use codebreak::Value;
use parlour_sdk::prelude::*;

/// Degrees for each pixel dragged.
const DRAG_TURN: f32 = 0.35;
/// Degrees for a key press, and for each of its repeats.
const KEY_TURN: (f32, f32) = (10.0, 3.0);
/// How much closer a notch of the wheel brings the board.
const ZOOM_STEP: f32 = 1.12;

/// Where the camera is.
#[derive(Clone, Copy, PartialEq)]
pub struct Orbit {
    pub yaw: f32,
    pub pitch: f32,
    /// 1 shows the whole board.
    pub zoom: f32,
}

impl Default for Orbit {
    fn default() -> Self {
        Self {
            yaw: 0.0,
            pitch: 56.0,
            zoom: 1.0,
        }
    }
}

impl Orbit {
    fn turn(&mut self, right: f32, up: f32) {
        self.yaw += right;
        self.pitch = (self.pitch + up).clamp(8.0, 89.0);
    }

    fn zoom_by(&mut self, notches: f32) {
        self.zoom = (self.zoom * ZOOM_STEP.powf(notches)).clamp(0.6, 2.5);
    }
}

/// What is not saved.
#[derive(Default)]
pub struct Ui {
    pub orbit: Orbit,
    /// While the board is dragged, the camera follows at once.
    pub dragging: bool,
    /// The row that `place` and `refused` were set on.
    row: usize,
    place: usize,
    refused: bool,
}

impl Ui {
    /// The active ball of the open row, from 0.
    pub fn active(&self, game: &Mastermind) -> usize {
        if self.row == game.rows().len() {
            self.place
        } else {
            0
        }
    }

    /// Whether the player has just tried to check an incomplete row.
    pub fn refused(&self, game: &Mastermind) -> bool {
        self.refused && self.row == game.rows().len() && game.draft().code().is_none()
    }

    pub fn handle(
        &mut self,
        game: &Mastermind,
        event: &Event,
        cx: &mut Context,
    ) -> Result<Option<Action>> {
        self.move_camera(event);
        let key = event.pressed();
        let clicked = event.clicked();
        if key == Some(Key::Char('r')) || clicked == Some("new-secret") {
            cx.request(Command::NewDeal);
            return Ok(None);
        }
        if game.ending().is_some() {
            return Ok(None);
        }
        (self.place, self.refused, self.row) =
            (self.active(game), self.refused(game), game.rows().len());
        if key == Some(Key::Char('o')) || clicked == Some("accuse") {
            return Ok(Some(Action::Accuse));
        }
        if key == Some(Key::Enter) || clicked == Some("check") {
            let Some(guess) = game.draft().code() else {
                self.refused = true;
                return Ok(None);
            };
            let cheat = cheater::consult(game, guess, cx.host)?;
            self.place = 0;
            return Ok(Some(Action::Check { cheat }));
        }
        let edit = match key {
            Some(key) => self.edit_by_key(game, key),
            None => self.edit_by_pointer(game, event),
        };
        self.refused &= edit.is_none();
        Ok(edit.map(|(place, value)| Action::Set { place, value }))
    }

    fn edit_by_key(&mut self, game: &Mastermind, key: Key) -> Option<(usize, Option<Value>)> {
        let length = game.shape().length();
        match key {
            Key::Space | Key::Right => self.place = (self.place + 1) % length,
            Key::Left => self.place = (self.place + length - 1) % length,
            Key::Backspace | Key::Delete => return Some((self.place, None)),
            _ => return Some((self.place, Some(game.shape().value(key.digit()?)?))),
        }
        None
    }

    fn edit_by_pointer(
        &mut self,
        game: &Mastermind,
        event: &Event,
    ) -> Option<(usize, Option<Value>)> {
        let shape = game.shape();
        let colour = |id: &str| shape.value(parse_id(id, "colour-")?);
        let ball =
            |id: &str| (0..shape.length()).find(|&place| id == ball_id(game.rows().len(), place));
        let (place, value) = match event {
            Event::RightClick { id } => {
                self.place = ball(id)?;
                return Some((self.place, None));
            }
            Event::Click { id } if ball(id).is_some() => {
                self.place = ball(id)?;
                return None;
            }
            Event::Click { id } => (self.place, colour(id)?),
            Event::Drop {
                id,
                target: Some(target),
            } => (ball(target)?, colour(id)?),
            _ => return None,
        };
        // Unlike the keys, the pointer has no Space at hand, so it moves on by itself.
        self.place = (place + 1) % shape.length();
        Some((place, Some(value)))
    }

    fn move_camera(&mut self, event: &Event) {
        match event {
            Event::Pointer { phase, by, .. } => {
                self.dragging = *phase == Phase::Drag;
                if self.dragging {
                    self.orbit.turn(-by.x * DRAG_TURN, by.y * DRAG_TURN);
                }
            }
            Event::Wheel { notches, .. } => self.orbit.zoom_by(*notches),
            Event::KeyDown {
                key: Key::Char('+' | '=') | Key::PageUp,
                ..
            } => self.orbit.zoom_by(1.0),
            Event::KeyDown {
                key: Key::Char('-') | Key::PageDown,
                ..
            } => self.orbit.zoom_by(-1.0),
            Event::KeyDown {
                key: key @ Key::Char(_),
                repeat,
            } => {
                let (across, down) = key.direction().unwrap_or_default();
                let step = if *repeat { KEY_TURN.1 } else { KEY_TURN.0 };
                self.orbit.turn(across as f32 * step, -down as f32 * step);
            }
            _ if event.pressed() == Some(Key::Home) || event.clicked() == Some("camera-home") => {
                self.orbit = Orbit::default();
            }
            _ => {}
        }
    }
}

/// The node of a ball; `row` and `place` count from 0.
pub fn ball_id(row: usize, place: usize) -> String {
    format!("ball-{}-{}", row + 1, place + 1)
}
