//! Turns commands into the input that a window would give, on a clock that only `wait` advances.

use super::clipboard::TextClipboard;
use super::command::{Command, Stroke};
use crate::frontend::{self, Desktop};
use crate::graphics;
use parlour_platform::termination;
use parlour_protocol::Point;
use parlour_render::{Gpu, Renderer};
use parlour_shell::{Pasted, Shell};
use parlour_ui::{Button, Clipboard, Contact, Input, Modifiers};
use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

/// Even `nowait` lets a game answer the input itself, which takes well under this.
const MOMENT: Duration = Duration::from_millis(50);

/// Whether a command waits for loading and thinking.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    Full,
    None,
}

pub struct Driver {
    pub shell: Shell,
    desktop: Headless,
    wakes: Receiver<()>,
    now: Duration,
    scale: f32,
}

#[derive(Default)]
struct Headless {
    has_quit: bool,
    text: TextClipboard,
    /// Made for the first screenshot.
    renderer: Option<Renderer>,
}

impl Desktop for Headless {
    fn quit(&mut self) {
        self.has_quit = true;
    }

    fn copy(&mut self, text: &str) {
        self.text.set(text);
    }

    fn reload_pictures(&mut self) {
        self.renderer.iter_mut().for_each(Renderer::forget_images);
    }
}

impl Driver {
    /// Waits for the first screen.
    pub fn start(shell: Shell, wakes: Receiver<()>, scale: f32) -> Result<Self, String> {
        let mut driver = Self {
            shell,
            desktop: Headless::default(),
            wakes,
            now: Duration::ZERO,
            scale,
        };
        let clipboard = driver.desktop.text.clone();
        driver.shell.ui().set_clipboard(Box::new(clipboard));
        driver.settle(Patience::Full)?;
        Ok(driver)
    }

    pub fn has_quit(&self) -> bool {
        self.desktop.has_quit
    }

    /// What the program has put on the clipboard since this was last asked.
    pub fn take_copied(&mut self) -> Option<String> {
        self.desktop.text.take_copied()
    }

    pub fn obey(&mut self, command: Command, patience: Patience) -> Result<(), String> {
        // Whatever has finished since the last reply is there to be clicked.
        self.shell.update(self.now);
        self.shell.ui().finish_transitions();
        match command {
            Command::Click(id) => self.click(&id, Button::Left, 1)?,
            Command::RightClick(id) => self.click(&id, Button::Right, 1)?,
            Command::DoubleClick(id) => self.click(&id, Button::Left, 2)?,
            Command::Drag(from, to) => self.drag(&from, &to)?,
            Command::Key(stroke) => self.tap(stroke),
            Command::KeyDown(stroke) => self.hold(stroke),
            Command::KeyUp(stroke) => self.send(Input::KeyUp(stroke.key)),
            Command::Pointer(point) => self.send(Input::PointerMove(point)),
            Command::Press => self.send(Input::Press(Button::Left)),
            Command::Release => self.send(Input::Release(Button::Left)),
            Command::Wheel(notches) => self.send(Input::Wheel(notches)),
            Command::Tap(id) => {
                let at = self.reach(&id)?;
                self.touch(1, Contact::Down, at);
                self.touch(1, Contact::Up, at);
            }
            Command::Touch(finger, contact, at) => self.touch(finger, contact, at),
            Command::Type(text) => self.type_text(text, patience)?,
            Command::Copy(text) => {
                self.copy(Pasted::Nothing);
                self.desktop.text.fill(text);
            }
            Command::Shift(shift) => self.send(Input::Modifiers(Modifiers {
                shift,
                ..Modifiers::default()
            })),
            Command::Drop(path) | Command::CopyFile(path) if !path.exists() => {
                return Err(format!("there is no file {}", path.display()));
            }
            Command::Drop(path) => self
                .shell
                .dropped(std::path::absolute(&path).unwrap_or(path)),
            Command::CopyFile(path) => {
                let path = std::path::absolute(&path).unwrap_or(path);
                self.copy(Pasted::Files(vec![path]));
            }
            Command::CopyPicture(path) => self.copy(Pasted::Png(read_png(&path)?)),
            Command::Resize(width, height) => {
                self.shell.resize(width as f32, height as f32, self.scale)
            }
            Command::Wait(time) => self.wait(time, patience)?,
            Command::Screenshot(path) => {
                self.settle(patience)?;
                self.screenshot(&path)?;
            }
            Command::Look => {}
        }
        self.settle(patience)
    }

    pub fn finish(&mut self) {
        frontend::finish(&mut self.shell, self.now);
    }

    fn send(&mut self, input: Input) {
        self.shell.input(input, self.now);
        self.shell.update(self.now);
    }

    fn touch(&mut self, finger: u64, contact: Contact, at: Point) {
        self.send(Input::Touch {
            finger,
            contact,
            at,
        });
    }

    fn copy(&mut self, copied: Pasted) {
        self.desktop.text.fill(String::new());
        self.shell
            .set_clipboard_reader(Arc::new(move || copied.clone()));
    }

    fn reach(&mut self, id: &str) -> Result<Point, String> {
        self.shell.expect_input();
        self.shell
            .ui()
            .reach(id)
            .ok_or_else(|| format!("there is no node `{id}` on this screen"))
    }

    fn click(&mut self, id: &str, button: Button, times: u32) -> Result<(), String> {
        let point = self.reach(id)?;
        self.send(Input::PointerMove(point));
        for _ in 0..times {
            // With no update between, so that a game's answer cannot move the node from under the pointer.
            self.shell.input(Input::Press(button), self.now);
            self.shell.input(Input::Release(button), self.now);
        }
        Ok(())
    }

    fn drag(&mut self, from: &str, to: &str) -> Result<(), String> {
        self.reach(to)?;
        let start = self.reach(from)?;
        self.send(Input::PointerMove(start));
        self.send(Input::Press(Button::Left));
        let end = self.reach(to).unwrap_or(start);
        self.send(Input::PointerMove(Point::new(
            start.x.midpoint(end.x),
            start.y.midpoint(end.y),
        )));
        self.send(Input::PointerMove(end));
        self.send(Input::Release(Button::Left));
        Ok(())
    }

    fn hold(
        &mut self,
        Stroke {
            key,
            modifiers,
            text,
        }: Stroke,
    ) {
        self.shell.input(
            Input::KeyDown {
                key,
                modifiers,
                repeat: false,
            },
            self.now,
        );
        text.into_iter()
            .for_each(|text| self.shell.input(Input::Text(text), self.now));
    }

    fn tap(&mut self, stroke: Stroke) {
        let key = stroke.key;
        self.hold(stroke);
        self.send(Input::KeyUp(key));
    }

    /// Into a field all at once, as an input method would; otherwise key by key.
    fn type_text(&mut self, text: String, patience: Patience) -> Result<(), String> {
        if self.shell.ui().is_editing() {
            self.send(Input::Text(text));
            return Ok(());
        }
        for stroke in text
            .chars()
            .filter_map(|letter| Stroke::parse(letter.encode_utf8(&mut [0; 4])).ok())
        {
            self.tap(stroke);
            self.settle(patience)?;
        }
        Ok(())
    }

    fn wait(&mut self, time: Duration, patience: Patience) -> Result<(), String> {
        let end = self.now + time;
        self.settle(patience)?;
        while let Some(due) = self
            .shell
            .deadline()
            .filter(|due| *due < end && patience == Patience::Full)
        {
            self.now = due.max(self.now + Duration::from_millis(1)).min(end);
            self.settle(patience)?;
            if self.now == end || termination::is_requested() {
                return Ok(());
            }
        }
        self.now = end;
        Ok(())
    }

    fn settle(&mut self, patience: Patience) -> Result<(), String> {
        let began = Instant::now();
        loop {
            frontend::turn(&mut self.shell, self.now, &mut self.desktop)?;
            let is_impatient = patience == Patience::None && began.elapsed() >= MOMENT;
            if !self.shell.is_busy() || is_impatient || termination::is_requested() {
                break;
            }
            let _ = self.wakes.recv_timeout(MOMENT / 5);
        }
        self.shell.ui().finish_transitions();
        Ok(())
    }

    fn screenshot(&mut self, path: &Path) -> Result<(), String> {
        let renderer = match &mut self.desktop.renderer {
            Some(renderer) => renderer,
            none => none.insert(graphics::renderer(
                Gpu::open().map_err(|error| error.to_string())?,
                &self.shell,
                || {},
            )),
        };
        let saved = renderer
            .screenshot(&self.shell.ui().frame(self.now))
            .and_then(|screenshot| screenshot.save(path));
        graphics::report_failures(renderer, &mut self.shell);
        saved.map_err(|error| error.to_string())
    }
}

fn read_png(path: &Path) -> Result<Vec<u8>, String> {
    let file = path.display();
    let bytes = std::fs::read(path).map_err(|error| format!("cannot read {file}: {error}"))?;
    match bytes.starts_with(b"\x89PNG") {
        true => Ok(bytes),
        false => Err(format!("{file} is not a PNG file; use `copy-file`")),
    }
}
