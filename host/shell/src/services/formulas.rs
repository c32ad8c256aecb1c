//! The formulas that views have asked for, which the decoder typesets off this thread.

use super::{Eyesight, Window, Words};
use parlour_content::{Content, Decoder};
use parlour_platform::{Task, Tasks};
use parlour_quiz::{Formula, Page};
use parlour_ui::inline_drawing;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

/// Past this many, those that are no longer on screen are forgotten.
const MANY: usize = 256;
/// How many are sent at once, which keeps a reply within the limit on messages.
const BATCH: usize = 12;

type Batch = Vec<(String, Formula)>;

#[derive(Clone)]
pub(crate) struct Formulas(Rc<State>);

struct State {
    /// Each with whether the latest view asked for it.
    known: RefCell<HashMap<String, (Formula, bool)>>,
    setting: RefCell<Option<Task<Batch>>>,
    decoder: Decoder,
    eyesight: Eyesight,
    tasks: Tasks,
    window: Window,
    words: Words,
}

impl Formulas {
    pub fn new(
        content: &Content,
        eyesight: &Eyesight,
        tasks: &Tasks,
        window: &Window,
        words: &Words,
    ) -> Self {
        Self(Rc::new(State {
            known: RefCell::default(),
            setting: RefCell::default(),
            decoder: content.decoder.clone(),
            eyesight: eyesight.clone(),
            tasks: tasks.clone(),
            window: window.clone(),
            words: words.clone(),
        }))
    }

    /// Lets `draw` show questions in this much room.
    pub fn with_page<T>(&self, room: (f32, f32), draw: impl FnOnce(Page) -> T) -> T {
        draw(Page {
            room,
            scale: self.0.window.text_scale(),
            wide_spacing: self.0.eyesight.legibility().wide_spacing,
            decimal_sign: parlour_content::decimal_sign(&self.0.words.language()),
            formulas: &|source| self.get(source),
        })
    }

    /// Takes in what has been set. Call it before the view is rebuilt.
    pub fn update(&self) {
        if let Some(set) = Task::finished(&mut self.0.setting.borrow_mut()) {
            let set = set.into_iter().map(|(source, it)| (source, (it, false)));
            self.0.known.borrow_mut().extend(set);
            self.0.window.redraw();
        }
    }

    /// Sends off what a new view lacks.
    pub fn request(&self) {
        let mut known = self.0.known.borrow_mut();
        let is_crowded = known.len() > MANY;
        known.retain(|_, (_, is_shown)| std::mem::take(is_shown) || !is_crowded);
        let pending = known.iter().filter(|(_, (it, _))| *it == Formula::Pending);
        let sources: Vec<String> = pending.take(BATCH).map(|it| it.0.clone()).collect();
        let mut setting = self.0.setting.borrow_mut();
        if sources.is_empty() || setting.is_some() {
            return;
        }
        let decoder = self.0.decoder.clone();
        *setting = Some(self.0.tasks.spawn(move || {
            let set = decoder.formulas(&sources).into_iter().map(|set| {
                set.map_or(Formula::Failed, |set| {
                    Formula::Set(inline_drawing(set.width, set.height, set.view, &set.body))
                })
            });
            sources.into_iter().zip(set).collect()
        }));
    }

    fn get(&self, source: &str) -> Formula {
        let mut known = self.0.known.borrow_mut();
        let entry = known.entry(source.into());
        let (formula, is_shown) = entry.or_insert((Formula::Pending, true));
        *is_shown = true;
        formula.clone()
    }
}
