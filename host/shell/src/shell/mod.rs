//! The front end's way in: input and the time go in, and a laid-out scene comes out.

mod input;
mod quitting;
mod scene;

use crate::dialogs::FilePrompt;
use crate::drops::Drops;
use crate::front::{
    Browse, ClipboardReader, Config, EventSender, ShellEvent, WindowCommand, WindowSize,
};
use crate::gate::Gate;
use crate::opening::{self, FirstScreen, Opening};
use crate::screen::{GameStatus, Go, Screen};
use crate::screens::Launcher;
use crate::services::{Art, Place, Services};
use crate::stack::Stack;
use crate::{flows, parts, router};
use parlour_protocol::{Text, tr};
use parlour_ui::Ui;
use std::cell::Cell;
use std::rc::{Rc, Weak};
use std::sync::mpsc;
use std::time::Duration;

/// The whole program, less the window. Every `now` is the time since any one moment.
pub struct Shell {
    services: Rc<Services>,
    stack: Stack,
    gate: Rc<Gate>,
    ui: Ui,
    events: mpsc::Receiver<ShellEvent>,
    sender: EventSender,
    drops: Drops,
    /// The stack's edition when the system's file chooser was asked for, until that proves missing.
    browsing: Option<u64>,
    /// Alive while the question whether to quit is open.
    quit_question: Weak<()>,
    /// Whether the PIN has been given for quitting in a lesson.
    may_quit: Rc<Cell<bool>>,
}

impl Shell {
    /// A shell at the launcher. It blocks while the store is opened.
    pub fn new(config: Config) -> parlour_store::Result<Self> {
        let (sender, events) = mpsc::channel();
        let sender = EventSender {
            sender,
            waker: config.waker.clone(),
        };
        let services = Rc::new(Services::start(config, &sender)?);
        services.content_watch.start();

        let routing = services.clone();
        let router = Rc::new(move |route| router::follow(route, &routing));
        let gate = Rc::new(Gate::new(services.clone()));
        let mut shell = Self {
            stack: Stack::new(
                Launcher::new(services.as_ref().into()),
                router,
                gate.clone(),
            ),
            gate,
            services,
            ui: Ui::new(),
            events,
            sender,
            drops: Drops::default(),
            browsing: None,
            quit_question: Weak::new(),
            may_quit: Rc::default(),
        };
        shell.read_theme();
        Ok(shell)
    }

    /// Goes to the first screen. It blocks, so call it before the window opens.
    pub fn open(&mut self, mut opening: Opening) -> Result<(), Text> {
        // A backup is asked about over the first screen, as if it had been dropped there.
        if let FirstScreen::File(path) = &opening.screen
            && flows::is_backup_name(path)
            && path.exists()
        {
            self.dropped(path.clone());
            opening.screen = FirstScreen::Launcher;
        }
        self.stack.go(opening::open(opening, &self.services)?);
        Ok(())
    }

    /// Call this once the shell is no longer busy. It fails if the game that it was opened with refused
    /// to start or load; later refusals are shown on screen instead.
    pub fn finish_opening(&mut self) -> Result<(), Text> {
        self.services.notices.finish_start()
    }

    /// One of the shell's texts in the player's language.
    pub fn say(&self, text: &Text) -> String {
        self.services.words.say(text)
    }

    /// The laid-out scene.
    pub fn ui(&mut self) -> &mut Ui {
        &mut self.ui
    }

    /// Finds the images in it.
    pub fn art(&self) -> Art {
        self.services.art.clone()
    }

    /// A way to reach the shell from other threads.
    pub fn sender(&self) -> EventSender {
        self.sender.clone()
    }

    /// What has been asked of the front end since the last call. Call it after each update.
    pub fn take_commands(&mut self) -> Vec<WindowCommand> {
        let commands = self.services.window.take_commands();
        if commands
            .iter()
            .any(|it| matches!(it, WindowCommand::Browse(_)))
        {
            self.browsing = Some(self.stack.edition());
        }
        commands
    }

    /// The name of the screen.
    pub fn screen(&self) -> &'static str {
        self.stack.base().name()
    }

    /// How the game on screen stands.
    pub fn game_status(&self) -> Option<GameStatus> {
        self.stack.base().game_status()
    }

    /// How the window was last left, and whether it is to fill the screen.
    pub fn window(&self) -> (Option<WindowSize>, bool) {
        let settings = self.services.preferences.settings();
        (settings.window, settings.full_screen)
    }

    /// Remembers the window for the next launch.
    pub fn remember_window(&mut self, size: WindowSize) {
        self.services
            .preferences
            .change(|settings| settings.window = Some(size));
    }

    /// Sets the logical size, and the physical pixels to each logical one.
    pub fn resize(&mut self, width: f32, height: f32, scale: f32) {
        self.services.window.set_size(width, height);
        self.ui.set_viewport(width, height, scale);
    }

    /// Says that nothing can be dropped on this window, so that no screen suggests it.
    pub fn refuse_drops(&mut self) {
        self.services.window.refuse_drops();
    }

    /// Shows Parlour's own list of files, where the desktop has no chooser.
    pub fn list_files(&mut self, request: &Browse) {
        let all = self.services.clone();
        self.on_top(|screen| match screen.list_files(&all.tasks) {
            true => Go::Stay,
            false => Go::push(FilePrompt::standing_in(
                request,
                &all.folders,
                &all.window,
                &all.tasks,
            )),
        });
    }

    /// Says where screens get pasted files and pictures. Until then there are none.
    pub fn set_clipboard_reader(&mut self, reader: ClipboardReader) {
        self.services.window.set_clipboard_reader(reader);
    }

    /// Says that a picture's file could not be drawn.
    pub fn picture_failed(&mut self, image: &parlour_protocol::Image, cause: Text) {
        if let Some(file) = self.services.art.file(image) {
            let file = file.display().to_string();
            self.services
                .notices
                .complain(tr!("problem-in-file", file = file, cause = cause));
        } else {
            tracing::warn!("cannot draw a game's picture: {}", self.say(&cause));
        }
    }

    /// Takes in finished work, fires what is due and rebuilds the scene if need be. Call it after
    /// input, when the waker fires, and at the [deadline](Self::deadline).
    pub fn update(&mut self, now: Duration) {
        self.update_once(now);
        // Large text makes the bar taller, and a game has to be told what that leaves it.
        let height = self.ui.height_of(parts::BAR).unwrap_or(parts::BAR_HEIGHT);
        if self.services.window.set_bar_height(height) {
            self.services.window.redraw();
            self.update_once(now);
        }
    }

    fn update_once(&mut self, now: Duration) {
        let all = self.services.clone();
        all.window.set_now(now);
        all.tasks.begin_update();
        while let Ok(event) = self.events.try_recv() {
            self.handle(event);
        }
        all.games.update();
        if all.storage.update() {
            all.window.redraw();
        }
        self.quit_if_now_saved();
        all.hand_ins.update();
        all.profiles.update();
        all.notices.update();
        all.formulas.update();
        all.speech.update();
        loop {
            all.eyesight.update();
            all.window.set_enlargement(all.eyesight.enlargement());
            self.drops.update(&mut self.stack, &self.gate, &all);
            all.imports.update();
            if !self.stack.is_moving()
                && !self.stack.top().holds_attention()
                && let Some(file) = all.imports.take_unsure()
            {
                let go = self.gate.ask_for_unsure(file);
                self.on_top(|_| go);
            }
            if all.window.take_reload() {
                self.reload_content();
            }
            if all.window.take_refresh() {
                self.stack.refresh();
                all.window.redraw();
            }
            if self.stack.update() {
                all.window.redraw();
            } else if !all.window.is_outdated() {
                break;
            }
        }
        if self.may_quit.take() {
            self.quit_unless_unsaved();
        }
        if !self.stack.is_moving()
            && let Some(cover) = self.gate.update(self.stack.top())
        {
            self.on_top(|_| cover);
        }
        all.upkeep.update(self.place());
        self.present(now);
    }

    /// When an update is next due, if nothing wakes the shell before.
    pub fn deadline(&self) -> Option<Duration> {
        let screens = self.stack.screens().filter_map(Screen::deadline);
        let others = [
            self.services.notices.deadline(),
            self.services.hand_ins.deadline(),
            self.gate.deadline(),
        ];
        screens.chain(others.into_iter().flatten()).min()
    }

    /// Whether something is loading or thinking. The waker fires when that changes.
    pub fn is_busy(&self) -> bool {
        self.services.tasks.is_busy()
            || self.services.window.is_outdated()
            || self.stack.screens().any(Screen::is_busy)
    }

    fn place(&self) -> Option<Place> {
        (!self.stack.is_moving()).then(|| Place {
            screen: self.stack.top().name(),
            has_game: self.stack.is_in_lesson()
                || self.stack.screens().any(|it| it.game_status().is_some()),
        })
    }

    fn handle(&mut self, event: ShellEvent) {
        let all = &self.services;
        match event {
            ShellEvent::ContentChanged => all.window.reload_content(),
            ShellEvent::SystemDark(dark) => all
                .preferences
                .change(|settings| settings.system_dark = dark),
            ShellEvent::Picked(path) => self.on_top(|screen| screen.picked(path)),
            ShellEvent::NoChooser(request) => {
                // That can take seconds to find out, and the screen that asked may have gone.
                if self.browsing.take() == Some(self.stack.edition()) {
                    self.list_files(&request);
                }
            }
            ShellEvent::Built(plugin) => all.games.adopt(*plugin),
            ShellEvent::BuildOutput(output) => all.notices.set_build_output(output),
        }
    }

    fn on_top(&mut self, act: impl FnOnce(&mut dyn Screen) -> Go) {
        let go = act(self.stack.top_mut());
        self.stack.go(go);
        self.services.window.redraw();
    }

    fn reload_content(&mut self) {
        self.services.preferences.apply_language();
        self.read_theme();
        self.services.upkeep.sweep();
        self.services.window.command(WindowCommand::ReloadPictures);
        self.services.window.refresh();
    }
}
