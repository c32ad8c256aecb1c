//! The window as a screen knows it: its size, its time, and what can be asked of it.

use crate::{ClipboardReader, Pasted, WindowCommand, parts};
use parlour_platform::{Task, Tasks};
use parlour_play::Pace;
use std::cell::{Cell, RefCell};
use std::ops::Range;
use std::rc::Rc;
use std::time::Duration;

/// Larger text enlarges everything for as long as that leaves this much room, and from there on only text.
const LEAST_ROOM: (f32, f32) = (800.0, 500.0);
/// From this text scale on, screens leave out what they can do without.
const CROWDING_SCALE: f32 = 1.4;
/// A width in which, at the usual text size, a bar's buttons have no room for their words.
const CRAMPED_WIDTH: f32 = 440.0;
/// The least width and the greatest height of a laptop's window.
const WIDE: f32 = 1200.0;
const LOW: f32 = 900.0;

#[derive(Clone)]
pub(crate) struct Window(Rc<State>);

struct State {
    pace: Pace,
    now: Cell<Duration>,
    size: Cell<(f32, f32)>,
    /// The player's text size, where 1 is the usual.
    enlargement: Cell<f32>,
    bar_height: Cell<f32>,
    takes_drops: Cell<bool>,
    needs_view: Cell<bool>,
    needs_refresh: Cell<bool>,
    needs_content: Cell<bool>,
    commands: RefCell<Vec<WindowCommand>>,
    cues: RefCell<Vec<Cue>>,
    selection: Cell<Option<(String, Range<usize>)>>,
    clipboard: RefCell<Option<ClipboardReader>>,
}

/// Something for the interface to do just before the next view is set.
pub(crate) enum Cue {
    /// Have a screen reader say this.
    Announce(String),
    /// Bring the node with this id into view.
    Reveal(String),
    /// Give it the keyboard too.
    Focus(String),
    /// The same two in the view that is about to be set, and so just after it.
    RevealNew(String),
    FocusNew(String),
}

impl Window {
    pub fn new(pace: Pace) -> Self {
        Self(Rc::new(State {
            pace,
            now: Cell::default(),
            size: Cell::new((1280.0, 800.0)),
            enlargement: Cell::new(1.0),
            bar_height: Cell::new(parts::BAR_HEIGHT),
            takes_drops: Cell::new(true),
            needs_view: Cell::new(true),
            needs_refresh: Cell::new(true),
            needs_content: Cell::new(false),
            commands: RefCell::default(),
            cues: RefCell::default(),
            selection: Cell::default(),
            clipboard: RefCell::default(),
        }))
    }

    pub fn pace(&self) -> Pace {
        self.0.pace
    }

    /// The front end's time.
    pub fn now(&self) -> Duration {
        self.0.now.get()
    }

    /// In the pixels of a scene, which large text makes larger.
    pub fn width(&self) -> f32 {
        self.0.size.get().0 / self.zoom()
    }

    pub fn height(&self) -> f32 {
        self.0.size.get().1 / self.zoom()
    }

    /// What the bar at the top leaves, as it was last laid out.
    pub fn height_under_bar(&self) -> f32 {
        self.height() - self.0.bar_height.get()
    }

    /// What text is enlarged by, over and above those pixels.
    pub fn text_scale(&self) -> f32 {
        self.0.enlargement.get() / self.zoom()
    }

    /// Whether text is so large for the window that only what is needed should be shown.
    pub fn is_crowded(&self) -> bool {
        self.text_scale() >= CROWDING_SCALE
    }

    /// Whether it is crowded, and so narrow that a bar holds little more than a title.
    pub fn is_cramped(&self) -> bool {
        self.is_crowded() && self.width() < CRAMPED_WIDTH * self.text_scale()
    }

    /// Whether it is as low and wide as a laptop's screen, where things should stand side by side.
    pub fn is_low_and_wide(&self) -> bool {
        self.width() >= WIDE * self.text_scale() && self.height() < LOW
    }

    /// Whether the player has asked for text above the usual size.
    pub fn is_enlarged(&self) -> bool {
        self.0.enlargement.get() > 1.0
    }

    /// What everything is enlarged by.
    pub fn zoom(&self) -> f32 {
        let (width, height) = self.0.size.get();
        let most = (width / LEAST_ROOM.0).min(height / LEAST_ROOM.1);
        self.0.enlargement.get().min(most).max(1.0)
    }

    /// Whether files can be dropped on it. Where they cannot, no text may suggest it.
    pub fn takes_drops(&self) -> bool {
        self.0.takes_drops.get()
    }

    /// Has the view rebuilt.
    pub fn redraw(&self) {
        self.0.needs_view.set(true);
    }

    /// Has every screen read afresh what it shows.
    pub fn refresh(&self) {
        self.0.needs_refresh.set(true);
    }

    /// Has the theme, translations and pictures read again, and then every screen refreshed.
    pub fn reload_content(&self) {
        self.0.needs_content.set(true);
    }

    pub fn command(&self, command: WindowCommand) {
        self.0.commands.borrow_mut().push(command);
    }

    pub fn cue(&self, cue: Cue) {
        self.0.cues.borrow_mut().push(cue);
    }

    /// The field that last had the keyboard and what was selected in it, for a button to act on once.
    pub fn take_selection(&self) -> Option<(String, Range<usize>)> {
        self.0.selection.take()
    }

    /// Fetches the files or the picture on the clipboard.
    pub fn paste(&self, tasks: &Tasks) -> Task<Pasted> {
        let reader = self.0.clipboard.borrow().clone();
        tasks.spawn(move || reader.map(|read| read()).unwrap_or_default())
    }
}

/// The shell's side.
impl Window {
    pub fn set_clipboard_reader(&self, reader: ClipboardReader) {
        self.0.clipboard.replace(Some(reader));
    }

    pub fn refuse_drops(&self) {
        self.0.takes_drops.set(false);
        self.redraw();
    }

    pub fn set_selection(&self, field: &str, selected: Range<usize>) {
        self.0.selection.set(Some((field.into(), selected)));
    }

    pub fn set_now(&self, now: Duration) {
        self.0.now.set(now);
    }

    pub fn set_size(&self, width: f32, height: f32) {
        self.0.size.set((width, height));
        self.redraw();
    }

    pub fn set_enlargement(&self, enlargement: f32) {
        if self.0.enlargement.replace(enlargement) != enlargement {
            self.redraw();
        }
    }

    /// True if that is news.
    pub fn set_bar_height(&self, height: f32) -> bool {
        self.0.bar_height.replace(height.round()) != height.round()
    }

    pub fn is_outdated(&self) -> bool {
        self.0.needs_refresh.get() || self.0.needs_content.get()
    }

    pub fn take_redraw(&self) -> bool {
        self.0.needs_view.take()
    }

    pub fn take_refresh(&self) -> bool {
        self.0.needs_refresh.take()
    }

    pub fn take_reload(&self) -> bool {
        self.0.needs_content.take()
    }

    pub fn take_commands(&self) -> Vec<WindowCommand> {
        self.0.commands.take()
    }

    pub fn take_cues(&self) -> Vec<Cue> {
        self.0.cues.take()
    }
}
