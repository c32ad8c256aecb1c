//! How a sheet, or JSON or YAML, is read: its first rows with a part for each column, and beside them
//! the questions that this gives.

mod declarations;
mod draft;
mod menus;
mod outcome;
mod results;
mod settings;
mod table;

use crate::later::Later;
use crate::parts;
use crate::route::UnsureFile;
use crate::screen::{Go, Screen};
use crate::services::Cue;
use crate::wording::{cards_in, in_file, name_of, questions_and_cards};
use declarations::{Control, Uses};
use draft::Draft;
use menus::Menu;
use outcome::Outcome;
use parlour_content::library::{Columns, Error};
use parlour_import::quiz::Separator;
use parlour_import::quiz::excerpt::{Excerpt, Part};
use parlour_platform::Task;
use parlour_protocol::prelude::*;
use std::path::PathBuf;

/// The next file or sheet comes up under the pointer, where a double click would confirm it unseen.
const REACTION: Duration = Duration::from_millis(500);
const MARGIN: f32 = 16.0;

enum Purpose {
    /// With how many more files of its folder are to come, and the reading once it is confirmed.
    Add(usize, Option<Box<Columns>>),
    Change,
}

pub(crate) struct ColumnsScreen {
    uses: Uses,
    path: PathBuf,
    purpose: Purpose,
    loading: Option<Task<Result<Excerpt, Error>>>,
    draft: Option<Draft>,
    outcome: Outcome,
    menu: Option<Menu>,
    deaf_until: Duration,
}

impl ColumnsScreen {
    pub fn adding(file: UnsureFile, uses: Uses) -> Self {
        Self {
            deaf_until: uses.window.now() + REACTION,
            draft: Some(Draft::new(file.excerpt)),
            ..Self::new(file.path, Purpose::Add(file.more, None), uses)
        }
    }

    pub fn changing(path: PathBuf, uses: Uses) -> Self {
        let mut screen = Self::new(path, Purpose::Change, uses);
        screen.load(None);
        screen
    }

    fn new(path: PathBuf, purpose: Purpose, uses: Uses) -> Self {
        Self {
            uses,
            path,
            purpose,
            loading: None,
            draft: None,
            outcome: Outcome::default(),
            menu: None,
            deaf_until: Duration::ZERO,
        }
    }

    fn load(&mut self, separator: Option<Separator>) {
        let decoder = self.uses.content.decoder.clone();
        let path = self.path.clone();
        self.loading = Some(
            self.uses
                .tasks
                .spawn(move || decoder.excerpt(&path, separator)),
        );
    }

    /// The widths of the table's side and of the questions'.
    fn widths(&self) -> (f32, f32) {
        let width = self.uses.window.width();
        let questions = (width * 0.33).clamp(240.0, 520.0).round();
        (width - questions - 1.0 - 2.0 * MARGIN, questions)
    }

    fn confirm(&mut self) -> Option<Go> {
        let columns = self.draft.as_ref()?.excerpt.columns().ok()?;
        if let Purpose::Add(_, answer) = &mut self.purpose {
            *answer = Some(Box::new(columns));
            return Some(Go::Back);
        }
        let uses = self.uses.clone();
        let content = uses.content.clone();
        let path = self.path.clone();
        let saving = uses
            .tasks
            .spawn(move || (content.change_reading(&path, &columns), path));
        Some(Go::When(Later::after(
            saving,
            move |(saved, path)| match saved {
                Ok(pack) => {
                    let what = questions_and_cards(pack.count.unwrap_or(0), cards_in(&pack.kinds));
                    uses.notices.inform(tr!("columns-saved", what = what));
                    uses.window.reload_content();
                    Go::Back
                }
                Err(error) => {
                    uses.notices.complain(in_file(&path, &error));
                    Go::Stay
                }
            },
        )))
    }

    fn edit(&mut self, control: Control) -> Option<()> {
        let page = table::page(self.widths().0, &self.uses);
        let draft = self.draft.as_mut()?;
        let before = draft.excerpt.columns();
        match (control, self.menu.take()) {
            (Control::Column(number), _) => self.menu = Some(Menu::Parts(number.checked_sub(1)?)),
            (Control::Separators, _) => self.menu = Some(Menu::Separators),
            (Control::Separator(key), _) => {
                let separator = Separator::ALL.into_iter().find(|it| it.key() == key);
                if separator != draft.excerpt.separator {
                    self.load(separator);
                }
            }
            (Control::Part(key), Some(Menu::Parts(column))) => {
                draft.set_part(column, Part::ALL.into_iter().find(|it| it.key() == key)?);
                self.outcome.outdate(draft, true, self.uses.window.now());
            }
            (control, _) => {
                if draft.clicked(&control, page) {
                    let has_changed = draft.excerpt.columns() != before;
                    self.outcome
                        .outdate(draft, has_changed, self.uses.window.now());
                }
            }
        }
        Some(())
    }

    fn actions(&self) -> impl Iterator<Item = Node> {
        let (label, more) = match self.purpose {
            Purpose::Add(more, _) => (tr!("content-add"), more),
            Purpose::Change => (tr!("columns-save"), 0),
        };
        let skip_all = Node::button(Control::SkipAll, tr!("columns-skip-all", count = more + 1));
        let cancel = match more {
            0 => tr!("cancel"),
            _ => tr!("columns-skip"),
        };
        let confirm = match self.draft.as_ref().and_then(Draft::unseen) {
            Some(_) => Node::button(Control::NextUnseen, tr!("columns-sheet-next"))
                .with_icon("chevron-right")
                .enabled(self.loading.is_none()),
            None => Node::button(Control::Confirm, label)
                .with_icon("check")
                .enabled(self.loading.is_none() && self.outcome.has_questions()),
        };
        let skip_all = (more > 0).then(|| skip_all.quiet());
        skip_all
            .into_iter()
            .chain([Node::button(Control::Cancel, cancel), confirm.primary()])
    }

    fn body(&self, draft: &Draft) -> Node {
        let uses = &self.uses;
        let (left, right) = self.widths();
        let trial = self
            .outcome
            .trial
            .value
            .as_ref()
            .and_then(|it| it.as_ref().ok());
        let reading = Node::list("host-columns-table")
            .padding(MARGIN)
            .gap(12.0)
            .children(settings::sheets(draft, left, uses))
            .children(draft.tab().is_used.then(|| settings::view(draft, trial)))
            .child(table::view(draft, trial, left, uses));
        let sides = Node::row().align(Align::Stretch).grow(1.0).children([
            reading.grow(1.0),
            Node::rect().width(1.0).fill(Color::LINE),
            results::view(draft, &self.outcome, right, uses).width(right),
        ]);
        Node::column().children(results::doubt(draft)).child(sides)
    }
}

impl Screen for ColumnsScreen {
    fn name(&self) -> &'static str {
        "columns"
    }

    fn is_for_teacher(&self) -> bool {
        true
    }

    fn view(&self) -> Node {
        let draft = self.draft.as_ref().filter(|_| self.loading.is_none());
        let title = tr!("columns-title", name = name_of(&self.path));
        let body = draft.map_or_else(parts::spinner, |draft| self.body(draft));
        let menu = self.menu.zip(draft).map(|(menu, draft)| menu.view(draft));
        Node::stack()
            .child(parts::page(title, self.actions(), body))
            .children(menu)
    }

    fn event(&mut self, event: &Event) -> Go {
        match Control::clicked(event) {
            Some(Control::Confirm) => return self.confirm().unwrap_or(Go::Stay),
            Some(Control::Cancel) => return Go::Back,
            Some(Control::SkipAll) => {
                self.uses.imports.leave_out_unsure();
                return Go::Back;
            }
            Some(Control::NextUnseen) => {
                self.deaf_until = self.uses.window.now() + REACTION;
                self.edit(Control::NextUnseen);
            }
            Some(control) => drop(self.edit(control)),
            None => {}
        }
        Go::Stay
    }

    fn escape(&mut self) -> Go {
        self.menu.take().map_or(Go::Back, |_| Go::Stay)
    }

    fn update(&mut self) -> Go {
        let uses = &self.uses;
        if let Some(loaded) = Task::finished(&mut self.loading) {
            uses.window.redraw();
            match loaded {
                Ok(excerpt) => {
                    self.draft = Some(Draft::new(excerpt));
                    self.outcome = Outcome::default();
                }
                Err(error) => uses.notices.complain(in_file(&self.path, &error)),
            }
        }
        let Some(draft) = &self.draft else {
            return self.loading.as_ref().map_or(Go::Back, |_| Go::Stay);
        };
        if self.outcome.update(draft, &self.path, uses) {
            uses.window.redraw();
            if self.outcome.trial.is_fresh() && self.outcome.count.is_fresh() {
                let summary = results::summary(&self.outcome);
                uses.window.cue(Cue::Announce(uses.words.say(&summary)));
            }
        }
        Go::Stay
    }

    fn close(&mut self) {
        if let Purpose::Add(_, answer) = &mut self.purpose {
            self.uses.imports.settle(answer.take().map(|it| *it));
        }
    }

    fn deadline(&self) -> Option<Duration> {
        self.draft.as_ref().and(self.outcome.deadline())
    }

    fn holds_attention(&self) -> bool {
        true
    }

    fn is_stray_press(&mut self) -> bool {
        self.uses.window.now() < self.deaf_until
    }

    fn expect_input(&mut self) {
        self.deaf_until = Duration::ZERO;
    }
}
