//! The front end's way in: input and the time go in, and a laid-out scene comes out.

use crate::controls::Common;
use crate::dialogs::{Confirm, FilePrompt};
use crate::drops::Drops;
use crate::front::{
    Browse, ClipboardReader, Config, EventSender, ShellEvent, WindowCommand, WindowSize,
};
use crate::gate::Gate;
use crate::opening::{self, FirstScreen, Opening};
use crate::screen::{GameStatus, Go, Screen};
use crate::screens::Launcher;
use crate::services::{Art, Cue, Place, Services};
use crate::shortcut::{HostKey, Shortcut};
use crate::stack::Stack;
use crate::{board, flows, parts, router};
use parlour_games::store_error_text;
use parlour_platform::termination::LastResort;
use parlour_protocol::{Color, Event, Node, Phase, Text, tr};
use parlour_ui::{Contact, Input, Ui};
use std::cell::Cell;
use std::path::PathBuf;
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

    fn quit_unless_unsaved(&mut self) {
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

    /// Whether W, A, S and D are directions just now, and so should go by their places.
    pub fn steers(&self) -> bool {
        !self.ui.is_editing() && self.stack.top().steers()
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
        // With all written, the question has nothing left to ask.
        if self.quit_question.strong_count() > 0 && self.unsaved().is_none() {
            self.quit_question = Weak::new();
            all.window.command(WindowCommand::Quit);
        }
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
        let cues = all.window.take_cues().into_iter();
        let (late, early): (Vec<_>, Vec<_>) =
            cues.partition(|cue| matches!(cue, Cue::RevealNew(_) | Cue::FocusNew(_)));
        early.into_iter().for_each(|cue| self.follow(cue));
        if all.window.take_redraw() {
            self.show(now);
        }
        late.into_iter().for_each(|cue| self.follow(cue));
    }

    fn follow(&mut self, cue: Cue) {
        match cue {
            Cue::Announce(words) => self.ui.announce(words),
            Cue::Reveal(id) | Cue::RevealNew(id) => self.ui.reveal(&id),
            Cue::Focus(id) | Cue::FocusNew(id) => self.ui.focus_on(&id),
        }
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

    fn show(&mut self, now: Duration) {
        let all = &self.services;
        let base = self.stack.base();
        let top = self.stack.top();
        // Only one dialog shows at a time.
        let shown = [base].into_iter().chain(top.is_dialog().then_some(top));
        // The toast floats over the screens alone, so that it covers neither strip.
        let screens = Node::stack()
            .grow(1.0)
            .child(Node::stack().children(shown.map(Screen::view)))
            .children(all.notices.toast());
        let page = Node::column()
            .child(screens)
            .children(all.storage.strip())
            .children(all.imports.strip())
            .children(all.notices.strip());
        let mut root = Node::stack().fill(Color::BACKGROUND).child(page);
        root.visit_mut(&mut |props| all.words.translate(props));
        let grafts = base.grafts();
        all.formulas.request();

        self.ui.set_dark(all.preferences.is_dark());
        let legibility = all.eyesight.legibility();
        self.ui.set_high_contrast(legibility.high_contrast);
        self.ui.set_wide_spacing(legibility.wide_spacing);
        self.ui.set_zoom(all.window.zoom());
        self.ui.set_text_scale(all.window.text_scale());
        self.ui
            .set_reduced_motion(all.preferences.settings().reduced_motion);
        self.ui.set_takes_keys(top.takes_keys());
        self.ui.set_tab_start(top.tab_start());
        self.ui.set_grafted_scene(root, grafts, now);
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

    fn read_theme(&mut self) {
        let (theme, problems) = self.services.content.layers.table("theme.toml");
        self.ui.set_theme(theme.unwrap_or_default());
        self.services.notices.report(problems, None);
    }
}
