//! The stack of screens, and the front end's way in.

use crate::app::{App, Art, Config, Courier, Formulas, News, Task, WindowSize, Wish};
use crate::screen::{BACK, GameStatus, Go, Screen};
use crate::screens::{self, Imports, Launcher, ProfileEditor};
use crate::stage;
use parlour_content::library::Watcher;
use parlour_protocol::{Color, Event, Key, Node, tr};
use parlour_store::Store;
use parlour_ui::{Input, Modifiers, Ui};
use std::path::PathBuf;
use std::sync::mpsc;
use std::time::Duration;

/// The whole program, less the window. Every `now` is the time since any one moment.
pub struct Shell {
    pub(crate) app: App,
    /// The launcher is always at the bottom.
    stack: Vec<Box<dyn Screen>>,
    news: mpsc::Receiver<News>,
    courier: Courier,
    /// The watcher lives in the task's unread result.
    _watcher: Task<Option<Watcher>>,
}

impl Shell {
    /// A shell at the launcher, or asking for the first profile.
    pub fn new(config: Config) -> Result<Self, String> {
        let (sender, news) = mpsc::channel();
        let courier = Courier {
            sender,
            waker: config.waker.clone(),
        };
        let app = App::new(config)?;
        let folder = app.config.folders.content();
        let watching = courier.clone();
        let changed = move || {
            watching.send(News::ContentChanged);
        };
        // Without a watcher, content is still read afresh by each screen that opens.
        let watcher = app.spawn(move || Watcher::start(&folder, changed).ok());
        let pictures = app.content().pictures.clone();
        let database = app.config.folders.database();
        app.spawn(move || {
            pictures.prune(|| {
                Store::open(&database)
                    .and_then(|store| store.pictures_in_use())
                    .ok()
            })
        });
        let mut shell = Self {
            app,
            stack: vec![Box::new(Launcher::default())],
            news,
            courier,
            _watcher: watcher,
        };
        if shell.app.profiles.is_empty() {
            shell.go(Go::push(ProfileEditor::first()));
        }
        Ok(shell)
    }

    /// The laid-out scene.
    pub fn ui(&mut self) -> &mut Ui {
        &mut self.app.ui
    }

    /// Finds the images in it.
    pub fn art(&self) -> Art {
        self.app.art.clone()
    }

    /// A way to reach the shell from other threads.
    pub fn courier(&self) -> Courier {
        self.courier.clone()
    }

    /// What the front end should do.
    pub fn take_wishes(&mut self) -> Vec<Wish> {
        std::mem::take(&mut self.app.wishes)
    }

    /// The name of the screen.
    pub fn screen(&self) -> &'static str {
        self.stack[self.base()].name()
    }

    /// How the game on screen stands.
    pub fn game_status(&self) -> Option<GameStatus> {
        self.stack[self.base()].game_status()
    }

    /// How the window was last left, and whether it is to fill the screen.
    pub fn window(&self) -> (Option<WindowSize>, bool) {
        (self.app.settings.window, self.app.settings.full_screen)
    }

    /// Remembers the window for the next launch.
    pub fn remember_window(&mut self, size: WindowSize) {
        self.app
            .change_settings(|settings| settings.window = Some(size));
    }

    /// Sets the logical size, and the physical pixels to each logical one.
    pub fn resize(&mut self, width: f32, height: f32, scale: f32) {
        self.app.size = (width, height);
        self.app.ui.set_viewport(width, height, scale);
        self.app.redraw();
    }

    /// Handles one input. Call [`update`](Self::update) afterwards.
    pub fn input(&mut self, input: Input, now: Duration) {
        self.app.now = now;
        if let Input::KeyDown {
            key,
            modifiers,
            repeat,
        } = input
            && self.shortcut(key, modifiers, repeat)
        {
            return;
        }
        if matches!(input, Input::Press(_))
            && self
                .stack
                .last_mut()
                .is_some_and(|top| top.is_stray_press(now))
        {
            return;
        }
        let lost = input == Input::FocusLost;
        let events = self.app.ui.input(input, now);
        self.events(events, now);
        if lost {
            self.on_top(|screen, app| {
                screen.unattended(true, app);
                Go::Stay
            });
        }
    }

    /// Handles events that the interface has made already, as it does for a screen reader.
    pub fn events(&mut self, events: Vec<Event>, now: Duration) {
        self.app.now = now;
        for event in events {
            if self.app.notices.event(&event) || self.app.imports.event(&event) {
                self.app.redraw();
            } else if event.clicked() == Some(BACK) {
                self.go(Go::Back);
            } else if self.is_playing() && stage::is_for_game(&event) {
                // The game's reply brings the next view, so there is nothing to rebuild yet.
                let dirty = self.app.dirty;
                self.on_top(|screen, app| screen.event(&event, app));
                self.app.dirty = dirty;
            } else {
                self.on_top(|screen, app| screen.event(&event, app));
            }
        }
    }

    /// Handles a file or folder dropped on the window.
    pub fn dropped(&mut self, path: PathBuf, now: Duration) {
        self.app.now = now;
        let go = screens::dropped(path, &mut self.app);
        self.go(go);
    }

    /// Says that a picture's file could not be drawn.
    pub fn picture_failed(&mut self, image: &parlour_protocol::Image, cause: &str) {
        if let Some(file) = self.app.art.file(image) {
            self.app.complain(tr!(
                "problem-in-file",
                file = file.display().to_string(),
                cause = cause
            ));
        }
    }

    /// Takes in finished work, fires what is due and rebuilds the scene if need be. Call it after
    /// input, when the waker fires, and at the [deadline](Self::deadline).
    pub fn update(&mut self, now: Duration) {
        self.app.now = now;
        self.app.workload.begin_update();
        while let Ok(news) = self.news.try_recv() {
            self.hear(news);
        }
        self.app.dirty |= self.app.notices.expire(now);
        Imports::update(&mut self.app);
        Formulas::receive(&mut self.app);
        let mut index = 0;
        while index < self.stack.len() {
            if std::mem::take(&mut self.app.outdated) {
                self.stack
                    .iter_mut()
                    .for_each(|screen| screen.refresh(&mut self.app));
                self.app.redraw();
            }
            match self.stack[index].update(&mut self.app) {
                Go::Stay => index += 1,
                go => {
                    self.close_above(index);
                    self.go(go);
                    index = 0;
                }
            }
        }
        if std::mem::take(&mut self.app.dirty) {
            let scene = self.view();
            Formulas::request(&mut self.app);
            self.app
                .ui
                .set_takes_keys(self.stack.last().is_some_and(|screen| screen.takes_keys()));
            let tab_start = self.stack.last().and_then(|screen| screen.tab_start());
            self.app.ui.set_tab_start(tab_start);
            self.app.ui.set_scene(scene, now);
        }
    }

    /// When an update is next due, if nothing wakes the shell before.
    pub fn deadline(&self) -> Option<Duration> {
        self.stack
            .iter()
            .filter_map(|screen| screen.deadline())
            .chain(self.app.notices.deadline())
            .min()
    }

    /// Whether something is loading or thinking. The waker fires when that changes.
    pub fn is_busy(&self) -> bool {
        self.app.workload.is_outstanding()
            || self.app.outdated
            || self.stack.iter().any(|screen| screen.is_busy())
    }

    /// Writes all that is unsaved.
    pub fn flush(&mut self, now: Duration) {
        self.app.now = now;
        self.stack
            .iter_mut()
            .for_each(|screen| screen.flush(&mut self.app));
    }

    /// The topmost screen that is no dialog.
    fn base(&self) -> usize {
        self.stack
            .iter()
            .rposition(|screen| !screen.is_dialog())
            .unwrap_or(0)
    }

    fn is_playing(&self) -> bool {
        self.stack
            .last()
            .is_some_and(|screen| screen.game_status().is_some())
    }

    fn view(&self) -> Node {
        // Only one dialog shows at a time.
        let dialog = self.stack.last().filter(|screen| screen.is_dialog());
        let shown = [&self.stack[self.base()]]
            .into_iter()
            .chain(dialog)
            .map(|screen| screen.view(&self.app));
        // The toast floats over the screens alone, so that it covers neither strip.
        let screens = Node::stack()
            .grow(1.0)
            .child(Node::stack().children(shown))
            .children(self.app.notices.toast());
        let page = Node::column()
            .child(screens)
            .children(self.app.imports.strip())
            .children(self.app.notices.strip());
        let mut root = Node::stack().fill(Color::BACKGROUND).child(page);
        root.visit_mut(&mut |props| stage::translate(props, self.app.words()));
        root
    }

    fn hear(&mut self, news: News) {
        match news {
            News::ContentChanged => self.app.reload_content(),
            News::SystemDark(dark) => self
                .app
                .change_settings(|settings| settings.system_dark = dark),
            News::Picked(path) => self.on_top(|screen, app| screen.picked(path, app)),
            News::Built(plugin) => self.app.adopt_plugin(*plugin),
            News::BuildOutput(output) => {
                self.app.notices.build_output = output;
                self.app.redraw();
            }
        }
    }

    /// True if the key was one of the host's.
    fn shortcut(&mut self, key: Key, modifiers: Modifiers, repeat: bool) -> bool {
        let chord = modifiers.ctrl && !modifiers.alt && !self.app.ui.is_editing();
        let id = match key {
            Key::Char('z') if chord && modifiers.shift => "redo",
            Key::Char('z') if chord => "undo",
            Key::Char('y') if chord => "redo",
            Key::Escape | Key::F(_) if repeat => return true,
            Key::Char('h') if chord && !repeat => "hint",
            Key::Char('s') if chord && !repeat => "host-save",
            Key::Char('o') if chord && !repeat => "host-open",
            Key::Char('n') if chord && !repeat => "host-new",
            Key::F(1) => "host-rules",
            Key::Char('q') if chord => {
                self.app.wishes.push(Wish::Quit);
                return true;
            }
            Key::F(11) => {
                self.app
                    .change_settings(|settings| settings.full_screen = !settings.full_screen);
                return true;
            }
            Key::Escape => {
                self.on_top(|screen, app| screen.escape(app));
                return true;
            }
            _ => return false,
        };
        self.on_top(|screen, app| screen.event(&Event::Click { id: id.into() }, app));
        true
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen, &mut App) -> Go) {
        if let Some(screen) = self.stack.last_mut() {
            let go = act(screen.as_mut(), &mut self.app);
            self.go(go);
        }
    }

    fn close_above(&mut self, index: usize) {
        for mut screen in self.stack.drain(index + 1..) {
            screen.flush(&mut self.app);
        }
    }

    pub(crate) fn go(&mut self, go: Go) {
        self.app.redraw();
        if !matches!(go, Go::Stay) {
            self.walk(go);
            if let Some(top) = self.stack.last_mut() {
                top.attended(&mut self.app);
                top.refresh(&mut self.app);
            }
        }
    }

    fn walk(&mut self, go: Go) {
        let below = self.stack.len().saturating_sub(2);
        match go {
            Go::Stay => {}
            Go::Back => self.close_above(below),
            Go::Push(screen) => {
                if let Some(top) = self.stack.last_mut() {
                    top.unattended(false, &mut self.app);
                }
                self.stack.push(screen);
            }
            Go::Replace(screen) => {
                self.close_above(below);
                self.stack.push(screen);
            }
            Go::BackThen(next) => {
                self.close_above(below);
                self.walk(*next);
            }
            Go::Later(decide) => {
                let next = decide(&mut self.app);
                self.walk(next);
            }
            Go::HomeThen(next) => {
                self.close_above(0);
                self.walk(*next);
            }
        }
    }
}
